//! Which files a model may read. One that was downloaded could otherwise name any file on the computer.

use std::path::{Path, PathBuf};

use super::files::Context;
use crate::Result;

/// The extensions of images.
pub(super) const IMAGES: &[&str] =
    &["png", "jpg", "jpeg", "webp", "tga", "bmp", "tif", "tiff", "gif", "ktx2", "hdr"];

/// Refuses `path`, named by a file that lies in `folder`, unless it may be read. With links resolved, that is
/// anything in or below one of `allow`; what is not hidden in or below `folder`; and below the parent of `folder`,
/// images, `.bin` and `.mtl` that are not hidden. A file that is missing is an error too.
pub fn check_readable(path: &Path, folder: &Path, allow: &[PathBuf]) -> Result<()> {
    Access::new(folder, None, allow).resolve(path).map(drop)
}

/// The rule of [`check_readable`], with its folders resolved.
pub(super) struct Access {
    allowed: Vec<PathBuf>,
    /// The model's folder and the scene's.
    own: Vec<PathBuf>,
    parent: Option<PathBuf>,
}

impl Access {
    pub fn new(folder: &Path, scene_folder: Option<&Path>, allow: &[PathBuf]) -> Self {
        // The empty path is the current folder.
        let real = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
        Self {
            allowed: allow.iter().filter_map(|folder| real(folder)).collect(),
            own: [folder].into_iter().chain(scene_folder).filter_map(real).collect(),
            parent: real(folder).as_deref().and_then(Path::parent).map(Path::to_owned),
        }
    }

    /// Where `path` leads, if that may be read.
    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        const OUTSIDE: &str = "lies outside the model's and the scene's folders";
        let real = path.canonicalize().at(path.display())?;
        let why = match self.parent.as_ref().filter(|parent| real.starts_with(parent)) {
            _ if self.allowed.iter().any(|folder| real.starts_with(folder)) => return Ok(real),
            _ if self.own.iter().any(|folder| is_visible_in(&real, folder)) => return Ok(real),
            _ if self.own.iter().any(|folder| real.starts_with(folder)) => "is hidden".into(),
            None => OUTSIDE.into(),
            Some(parent) if !is_visible_in(&real, parent) => format!("{OUTSIDE} and is hidden"),
            Some(_) if has_extension(&real, IMAGES) || has_extension(&real, &["bin", "mtl"]) => {
                return Ok(real);
            }
            Some(_) => format!("{OUTSIDE} and is not an image, a .bin or an .mtl"),
        };
        let real = plain(real);
        let leads = if real == path { String::new() } else { format!(" ({})", real.display()) };
        refuse!(
            "{}{leads} {why}; if you trust it, name its folder with --allow FOLDER, as in --allow {:?}",
            path.display(),
            real.parent().unwrap_or(&real)
        )
    }
}

/// A canonical path as a user would type it. On Windows it starts with `\\?\`, and quoting doubles its backslashes.
fn plain(real: PathBuf) -> PathBuf {
    match real.to_str().and_then(|text| text.strip_prefix(r"\\?\")) {
        Some(rest) => rest
            .strip_prefix("UNC")
            .map_or(rest.into(), |share| format!("/{share}"))
            .replace('\\', "/")
            .into(),
        None => real,
    }
}

/// Whether `path` lies in or below `folder`, with nothing hidden on the way there. Neither has links in it.
pub(crate) fn is_visible_in(path: &Path, folder: &Path) -> bool {
    path.starts_with(folder) && !path.ancestors().take_while(|step| *step != folder).any(is_hidden)
}

/// By its name, or by the flag with which Windows hides `AppData` and macOS `Library`.
fn is_hidden(path: &Path) -> bool {
    #[cfg(windows)]
    let flagged =
        path.metadata().is_ok_and(|it| std::os::windows::fs::MetadataExt::file_attributes(&it) & 0x2 != 0);
    #[cfg(target_os = "macos")]
    let flagged =
        path.metadata().is_ok_and(|it| std::os::macos::fs::MetadataExt::st_flags(&it) & 0x8000 != 0);
    #[cfg(not(any(windows, target_os = "macos")))]
    let flagged = false;
    flagged || path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether `path` has one of `extensions`, in any letter case.
pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
}
