//! Reading the files that a model names, and nothing but ordinary files.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use super::limits;
use crate::{Error, Result};

/// Says where in a file an error arose.
pub(super) trait Context<T> {
    /// Puts `place` in front of the error's message.
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|error| Error::input(format_args!("{place}: {error}")))
    }
}

/// An ordinary file, read in parts so that its header can be checked first. Errors do not name it.
pub(super) struct Input {
    file: File,
    /// Its length in bytes; never 0.
    pub size: u64,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        // Asked before opening, which would wait for ever on a pipe.
        let metadata = path.metadata().map_err(Error::input)?;
        if !metadata.is_file() {
            refuse!("this is a folder or a device, not an ordinary file");
        }
        if metadata.len() == 0 {
            refuse!("the file is empty");
        }
        limits::check(metadata.len(), limits::FILE_BYTES, "bytes")?;
        let input = Self { file: File::open(path).map_err(Error::input)?, size: metadata.len() };
        if input.part(0..64)?.starts_with(b"version https://git-lfs") {
            refuse!("this is a Git LFS pointer, not the file itself; run `git lfs pull`");
        }
        Ok(input)
    }

    /// As much of `range` as the file has.
    pub fn part(&self, range: Range<u64>) -> Result<Vec<u8>> {
        let length = range.end.min(self.size).saturating_sub(range.start);
        let (mut file, mut bytes) = (&self.file, Vec::with_capacity(length as usize));
        file.seek(SeekFrom::Start(range.start)).map_err(Error::input)?;
        file.take(length).read_to_end(&mut bytes).map_err(Error::input)?;
        Ok(bytes)
    }

    /// The file from its start, for a pass that keeps none of it.
    pub fn reader(&self) -> Result<impl BufRead> {
        (&self.file).rewind().map_err(Error::input)?;
        Ok(BufReader::new(&self.file))
    }

    pub fn all(&self) -> Result<Vec<u8>> {
        self.part(0..self.size)
    }
}

/// All of an [`Input`].
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    Input::open(path)?.all()
}

/// The text in `bytes`, without a byte-order mark. UTF-16 is refused.
pub(super) fn text_of(bytes: &[u8]) -> Result<&[u8]> {
    let zeros: Vec<bool> = bytes.iter().take(6).map(|&byte| byte == 0).collect();
    let unmarked = zeros.len() == 6 && zeros.windows(2).all(|pair| pair[0] != pair[1]);
    if unmarked || matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        refuse!("line 1: the text is UTF-16; save it as UTF-8");
    }
    Ok(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}
