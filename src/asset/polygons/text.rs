//! Lines, words and numbers in text files, read as bytes so that names need no encoding.

use crate::Result;
use crate::asset::files::text_of;
use crate::asset::names;

/// The lines of a text, without the space around them.
pub struct Lines<'a> {
    /// What follows the last line that was read.
    pub rest: &'a [u8],
    /// That line's number, from 1.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        Ok(Self { rest: text_of(bytes)?, number: 0 })
    }

    /// The next line that is not blank.
    pub fn next(&mut self) -> Result<Option<&'a [u8]>> {
        while !self.rest.is_empty() {
            let end = self.rest.iter().position(|&byte| byte == b'\n').unwrap_or(self.rest.len());
            let line = trim(&self.rest[..end]);
            self.rest = self.rest.get(end + 1..).unwrap_or_default();
            self.number += 1;
            // One in a comment hides nothing but the comment's end.
            let harmless = usize::from(line.starts_with(b"#"));
            if line.contains(&b'\r') && line.iter().filter(|&&byte| byte == b'\r').count() > harmless {
                refuse!(
                    "line {} ends with a carriage return (CR) alone; save the file with LF or CRLF line endings",
                    self.number
                );
            }
            if !line.is_empty() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// Control characters count as space: files end in zeros, or in DOS's end mark.
fn is_space(byte: &u8) -> bool {
    *byte <= b' '
}

pub fn trim(bytes: &[u8]) -> &[u8] {
    let start = bytes.iter().position(|byte| !is_space(byte)).unwrap_or(bytes.len());
    &bytes[start..bytes.iter().rposition(|byte| !is_space(byte)).map_or(start, |last| last + 1)]
}

/// The first word of a trimmed line, and the rest.
pub fn first_word(line: &[u8]) -> (&[u8], &[u8]) {
    let (word, rest) = line.split_at(line.iter().position(is_space).unwrap_or(line.len()));
    (word, trim(rest))
}

pub fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    line.split(is_space).filter(|word| !word.is_empty())
}

/// A line of numbers without its comment. The `#` in `1.#QNAN` begins none.
pub fn uncommented(line: &[u8]) -> &[u8] {
    let comment = (0..line.len()).find(|&at| line[at] == b'#' && !line[..at].ends_with(b"1."));
    &line[..comment.unwrap_or(line.len())]
}

/// A number as C, Fortran or Microsoft's libraries print it.
pub fn number(word: &[u8]) -> Result<f64> {
    let word = names::text(word);
    if let Ok(number) = word.parse() {
        return Ok(number);
    }
    let lower = word.to_ascii_lowercase();
    if ["nan", "1.#"].iter().any(|start| lower.trim_start_matches(['-', '+']).starts_with(start)) {
        return Ok(f64::NAN);
    }
    let shown: String = word.chars().take(40).collect();
    match lower.replace('d', "e").parse() {
        Ok(number) => Ok(number),
        Err(_) if lower.ends_with(',') => refuse!("{shown:?} ends in a comma; only spaces may part numbers"),
        Err(_) if lower.contains(',') => {
            refuse!("{shown:?} has a decimal comma; export the file again with decimal points")
        }
        Err(_) => refuse!("{shown:?} is not a number"),
    }
}

/// The first `N` numbers on a line, with zeros for those that it lacks, and how many it has of them.
pub fn numbers<const N: usize>(line: &[u8]) -> Result<([f64; N], usize)> {
    let (mut values, mut count) = ([0.0; N], 0);
    for (value, word) in values.iter_mut().zip(words(uncommented(line))) {
        (*value, count) = (number(word)?, count + 1);
    }
    Ok((values, count))
}

pub fn unquoted(name: &[u8]) -> &[u8] {
    name.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(name)
}
