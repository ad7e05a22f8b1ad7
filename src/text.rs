//! Users' text files, and errors that point into them or quote them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Error, Result};

/// The text of a scene or an effect, as `what` says, of up to `limit` bytes.
pub(crate) fn read_text(path: &Path, what: &str, limit: u64) -> Result<String> {
    let fail = |cause: String| Error::input(cause).in_file(path);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| fail(format!("cannot read the {what}: {error}")))?;
    if bytes.len() as u64 > limit {
        return Err(fail(format!("the {what} file may be at most {} MiB", limit >> 20)));
    }
    String::from_utf8(bytes).map_err(|_| fail("this is not UTF-8 text; save it as UTF-8".into()))
}

/// The number and the text of the line that holds a byte.
pub(crate) fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let before = &text[..text.floor_char_boundary(offset)];
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    (before.matches('\n').count() + 1, text[start..].lines().next().unwrap_or(""))
}

/// An error at a byte of a file, with the text of that line.
pub(crate) fn located(text: &str, path: &Path, offset: Option<usize>, message: &str) -> Error {
    match offset.map(|offset| line_at(text, offset)) {
        Some((number, line)) => Error::input(format_args!(
            "{}:{number}: {message}\n  line {number} | {}",
            path.display(),
            excerpt(line)
        )),
        None => Error::input(message).in_file(path),
    }
}

/// As [`located`], for a line that is counted from 1.
pub(crate) fn in_line(text: &str, path: &Path, line: usize, message: &str) -> Error {
    let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    located(text, path, Some(start), message)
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
