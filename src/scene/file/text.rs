//! Users' text files, and errors that point into them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::fault::excerpt;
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
