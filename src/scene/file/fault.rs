//! What is wrong with a scene, and where.

use std::fmt;

use crate::text::excerpt;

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
        let (mut separator, mut list) = ("", "");
        for step in self.steps.iter().rev() {
            match step {
                Step::Key(key) => write!(f, "{separator}{}", excerpt(key))?,
                // As `--set` counts and spells them.
                Step::Entry(index, _) if ["track", "key", "play"].contains(&list) => write!(f, ".{index}")?,
                Step::Entry(index, name) if name.is_empty() => write!(f, " {}", index + 1)?,
                Step::Entry(_, name) => write!(f, " \"{}\"", excerpt(name))?,
            }
            (separator, list) = match step {
                Step::Key(key) => (".", key.as_str()),
                Step::Entry(..) if ["track", "key", "play"].contains(&list) => (".", ""),
                Step::Entry(..) => (": ", ""),
            };
        }
        write!(f, "{}{}", if self.steps.is_empty() { "" } else { ": " }, self.message)
    }
}
