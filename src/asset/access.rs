//! Which files a model may read. One that was downloaded could otherwise name any file on the computer.

use std::path::{Path, PathBuf};

use super::files::Context;
use crate::Result;

/// The extensions of images.
pub(super) const IMAGES: &[&str] =
    &["png", "jpg", "jpeg", "webp", "tga", "bmp", "tif", "tiff", "gif", "ktx2", "hdr"];

/// Refuses `path`, named by a file that lies in `folder`, unless it may be read. With links resolved, that is
/// anything in or below `folder` or one of `allow`; and below the parent of `folder`, images, `.bin` and `.mtl`
/// that are not hidden. A file that is missing is an error too.
pub fn check_readable(path: &Path, folder: &Path, allow: &[PathBuf]) -> Result<()> {
    Access::new(folder, allow).resolve(path).map(drop)
}

/// The rule of [`check_readable`], with its folders resolved.
pub(super) struct Access {
    open: Vec<PathBuf>,
    parent: Option<PathBuf>,
}

impl Access {
    pub fn new<'a>(folder: &Path, allow: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        // The empty path is the current folder.
        let real = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
        let own = real(folder);
        Self {
            parent: own.as_deref().and_then(Path::parent).map(Path::to_owned),
            open: allow.into_iter().filter_map(|folder| real(folder)).chain(own).collect(),
        }
    }

    /// Where `path` leads, if that may be read.
    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        let real = path.canonicalize().at(path.display())?;
        let nearby = self.parent.as_ref().and_then(|parent| real.strip_prefix(parent).ok());
        let hidden = |rest: &Path| rest.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        let why = match nearby {
            _ if self.open.iter().any(|folder| real.starts_with(folder)) => return Ok(real),
            None => "",
            Some(rest) if hidden(rest) => " and is hidden",
            Some(_) if has_extension(&real, IMAGES) || has_extension(&real, &["bin", "mtl"]) => {
                return Ok(real);
            }
            Some(_) => " and is not an image, a .bin or an .mtl",
        };
        let leads = if real == path { String::new() } else { format!(" ({})", real.display()) };
        refuse!(
            "{}{leads} lies outside the model's and the scene's folders{why}; if you trust it, name its \
             folder with --allow FOLDER, as in --allow {:?}",
            path.display(),
            real.parent().unwrap_or(&real)
        )
    }
}

/// Whether `path` has one of `extensions`, in any letter case.
pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
}
