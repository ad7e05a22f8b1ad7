//! What an output's name asks for.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::file::{check_writable, folder_of};
use crate::{Error, Result};

/// A kind of output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `.png`: a file for each frame.
    Png,
    /// `.exr`: colour, depth, normals, ink and a Cryptomatte for a compositor, a file for each frame.
    Exr,
    /// `.svg`: the marks of outlines and lines, a file for each frame.
    Svg,
    /// `.sheet.png`: the frames in a grid, described by a `.sheet.json` beside it.
    Sheet,
    /// `.apng`: a lossless animation with full transparency.
    Apng,
    /// `.gif`
    Gif,
    /// `.mp4`: H.264, through ffmpeg.
    Mp4,
    /// `.webm`: VP9 with transparency, through ffmpeg.
    WebM,
}

/// The first ending that fits decides.
const ENDINGS: &[(&str, Format)] = &[
    (".sheet.png", Format::Sheet),
    (".png", Format::Png),
    (".exr", Format::Exr),
    (".svg", Format::Svg),
    (".apng", Format::Apng),
    (".gif", Format::Gif),
    (".mp4", Format::Mp4),
    (".webm", Format::WebM),
];

impl Format {
    /// Whether each frame is a file of its own.
    pub fn is_still(self) -> bool {
        matches!(self, Self::Png | Self::Exr | Self::Svg)
    }
}

/// Where frames go: one file, or numbered files if the name holds `%d` or a form such as `%04d`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Target {
    path: PathBuf,
    format: Format,
    numbering: Option<Numbering>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Numbering {
    before: String,
    digits: usize,
    after: String,
}

impl Numbering {
    fn find(name: &str) -> Option<Self> {
        name.rmatch_indices('%').find_map(|(at, _)| {
            let (digits, after) = name[at + 1..].split_once('d')?;
            // A single digit, so that a name such as `my%20dog.png` stays a name.
            let digits = match digits.as_bytes() {
                [b'0', digit @ b'1'..=b'9'] => usize::from(digit - b'0'),
                // The `d` begins a word, as in `50%discount.png`.
                _ if after.starts_with(|next: char| next.is_lowercase() || next.is_uppercase()) => {
                    return None;
                }
                [] => 0,
                [digit @ b'1'..=b'9'] => usize::from(digit - b'0'),
                _ => return None,
            };
            Some(Self { before: name[..at].into(), digits, after: after.into() })
        })
    }
}

impl Target {
    /// Chooses the format by the ending of `path`, in any letter case.
    pub fn new(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(&(_, format)) = ENDINGS.iter().find(|(ending, _)| name.to_lowercase().ends_with(ending))
        else {
            let endings: Vec<_> = ENDINGS.iter().map(|(ending, _)| *ending).collect();
            let cause = format_args!("the name must end in one of {}", endings.join(", "));
            return Err(Error::input(cause).in_file(&path));
        };
        let numbering = Numbering::find(&name).filter(|_| format.is_still());
        if numbering.is_some() && path.file_name().is_some_and(|name| name.to_str().is_none()) {
            return Err(Error::input("the name of numbered files must be UTF-8").in_file(&path));
        }
        Ok(Self { path, format, numbering })
    }

    /// The name as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The format that the name asks for.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether it can take more than one frame.
    pub fn is_animation(&self) -> bool {
        self.numbering.is_some() || !self.format.is_still()
    }

    /// Checks that the file of frame `number` can be written.
    pub(super) fn prepare(&self, number: u32) -> Result<()> {
        if self.is_animation() {
            // A sequence often has a folder of its own. If that cannot be made, the check says that it is missing.
            std::fs::create_dir(folder_of(self.path())).ok();
        }
        check_writable(&self.file(number))
    }

    /// The file that frame `number` goes to.
    pub fn file(&self, number: u32) -> PathBuf {
        match &self.numbering {
            Some(Numbering { before, digits, after }) => {
                self.path.with_file_name(format!("{before}{number:0digits$}{after}"))
            }
            None => self.path.clone(),
        }
    }

    /// Every file that these frames are written to.
    pub fn files(&self, frames: Range<u32>) -> impl Iterator<Item = PathBuf> {
        let count = if self.numbering.is_some() { frames.len() } else { 1 };
        let index = (self.format == Format::Sheet).then(|| index_of(&self.path));
        frames.take(count).map(|number| self.file(number)).chain(index)
    }
}

/// The JSON beside a sprite sheet.
pub(super) fn index_of(sheet: &Path) -> PathBuf {
    sheet.with_extension("json")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_pattern_in_the_file_name_is_replaced() {
        for (name, seventh) in [
            ("out/f%04d.png", "out/f0007.png"),
            ("%d.PNG", "7.PNG"),
            ("50%_%3d.png", "50%_007.png"),
            ("my%20dog.png", "my%20dog.png"),
            ("50%discount.png", "50%discount.png"),
            ("50%détail.svg", "50%détail.svg"),
            ("100%3dprint.png", "100%3dprint.png"),
            ("%d_50%discount.png", "7_50%discount.png"),
            ("%02dfinal.png", "07final.png"),
            ("%d枚目.png", "7枚目.png"),
            ("%04d/a.png", "%04d/a.png"),
            ("100%done.gif", "100%done.gif"),
        ] {
            assert_eq!(Target::new(name).unwrap().file(7), Path::new(seventh));
        }
    }
}
