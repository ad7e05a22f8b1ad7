//! What is wrong with a scene, and where.

use std::fmt;

/// A mistake, with the way to it from the top of the scene. The parser turns the way into a line.
#[derive(Debug)]
pub(crate) struct Fault {
    /// Innermost step first.
    pub steps: Vec<Step>,
    pub message: String,
}

#[derive(Debug)]
pub(crate) enum Step {
    Key(String),
    /// An entry of a list, with its name if it has one.
    Entry(usize, String),
}

pub(crate) type Checked<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { steps: Vec::new(), message: message.into() }
    }

    /// A fault in the value of `key`.
    pub fn at(key: &str, message: impl Into<String>) -> Self {
        Self::new(message).under(key)
    }

    pub fn under(mut self, key: &str) -> Self {
        self.steps.push(Step::Key(key.into()));
        self
    }

    pub fn in_entry(mut self, list: &str, index: usize, name: &str) -> Self {
        self.steps.push(Step::Entry(index, name.into()));
        self.under(list)
    }
}

/// For example `object "ghost": outline.period: must be …`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for step in self.steps.iter().rev() {
            match step {
                Step::Key(key) => write!(f, "{separator}{}", excerpt(key))?,
                Step::Entry(index, name) if name.is_empty() => write!(f, " {}", index + 1)?,
                Step::Entry(_, name) => write!(f, " \"{}\"", excerpt(name))?,
            }
            separator = if matches!(step, Step::Key(_)) { "." } else { ": " };
        }
        write!(f, "{}{}", if self.steps.is_empty() { "" } else { ": " }, self.message)
    }
}

/// The start of a user's text, fit for one line of a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 100;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// Says that `word` is no known `what`, with the nearest of `known` or else a list of them.
pub(crate) fn unknown<'a>(what: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 32;
    let known: Vec<_> = known.into_iter().filter(|name| !name.is_empty()).collect();
    let word = excerpt(word);
    let typed = word.to_lowercase();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&typed, &excerpt(name).to_lowercase());
    let nearest = known.iter().rev().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    let hint = match nearest {
        None => "there are none".into(),
        Some((likeness, name)) if likeness >= 0.55 => format!("did you mean \"{name}\"?"),
        Some(_) if known.len() > LISTED => format!("expected one of {}, …", known[..LISTED].join(", ")),
        Some(_) => format!("expected one of {}", known.join(", ")),
    };
    format!("unknown {what} \"{word}\"; {hint}")
}
