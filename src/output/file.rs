//! Files that appear whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::unfinished::unfinished;
use crate::{Error, ErrorKind, Result};

/// Writes `bytes` to `path`. If that fails, an existing file is left as it was.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::holding(path, bytes)?.commit()
}

/// Like [`write_atomic`], but fails if `path` exists.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    let taken = || cannot_write(path, "it exists already; choose another name");
    if path.symlink_metadata().is_ok() {
        return Err(taken());
    }
    let Draft { hidden, destination, .. } = Draft::holding(path, bytes)?;
    let mut hidden = hidden.ok_or_else(taken)?;
    hidden.take().persist_noclobber(destination).map_err(|cause| cannot_write(path, cause.error))
}

/// Fails as [`write_atomic`] would fail to begin, and changes nothing. Call it before long work.
pub fn check_writable(path: &Path) -> Result<()> {
    if is_stream(path) { Ok(()) } else { Draft::create(path).map(drop) }
}

pub(super) fn cannot_write(path: &Path, cause: impl Display) -> Error {
    Error::new(ErrorKind::Output, format_args!("cannot write {}: {cause}", path.display()))
}

/// The folder that holds `path`.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where writing to `path` puts the bytes, also if a link leads to a file that is not there yet.
pub(super) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    // As many as Linux follows.
    for _ in 0..40 {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(next);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// A pipe or a device, which must be written to and never replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// A hidden file beside its destination, which it replaces on `commit`. Dropping it deletes it.
pub(super) struct Draft {
    pub file: File,
    /// The destination as the user named it.
    pub path: PathBuf,
    /// The same, behind any links.
    destination: PathBuf,
    /// None for a stream.
    hidden: Option<Hidden>,
}

/// A draft's file, which is listed as unfinished for as long as this lives.
struct Hidden {
    path: PathBuf,
    file: Option<TempPath>,
}

impl Hidden {
    fn create(folder: &Path) -> io::Result<(File, Self)> {
        let mut unfinished = unfinished();
        // Opened here, as tempfile's own files are private to the user whatever the umask.
        let (file, path) = tempfile::Builder::new()
            .prefix(".tensen-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        unfinished.drafts.insert(path.to_path_buf());
        Ok((file, Self { path: path.to_path_buf(), file: Some(path) }))
    }

    fn take(&mut self) -> TempPath {
        self.file.take().expect("a draft is moved once")
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        self.file = None;
        unfinished().drafts.remove(&self.path);
    }
}

impl Draft {
    pub fn create(path: &Path) -> Result<Self> {
        let destination = behind_links(path).map_err(|cause| cannot_write(path, cause))?;
        let folder = folder_of(&destination);
        if path.is_dir() {
            return Err(cannot_write(path, "it is a folder; name a file in it"));
        }
        // Or only the last step of a long render would fail.
        let name = destination.file_name().unwrap_or_default().to_string_lossy();
        if cfg!(windows) && name.contains(['<', '>', ':', '"', '|', '?', '*']) {
            return Err(cannot_write(path, "Windows allows none of < > : \" | ? * in a name"));
        }
        if let Some(cause) =
            destination.metadata().err().filter(|it| it.kind() == io::ErrorKind::InvalidFilename)
        {
            return Err(cannot_write(path, cause));
        }
        if !folder.is_dir() {
            let cause = format_args!("there is no folder {}; create it first", folder.display());
            return Err(cannot_write(path, cause));
        }
        Self::open(path, destination)
            .map_err(|cause| cannot_write(path, format_args!("{cause}; choose another place")))
    }

    pub fn holding(path: &Path, bytes: &[u8]) -> Result<Self> {
        let mut draft = Self::create(path)?;
        draft.file.write_all(bytes).map_err(|cause| cannot_write(path, cause))?;
        Ok(draft)
    }

    /// Where the bytes are until `commit`, for another program to write them.
    pub fn location(&self) -> &Path {
        self.hidden.as_ref().map_or(&self.path, |hidden| &hidden.path)
    }

    fn open(path: &Path, destination: PathBuf) -> io::Result<Self> {
        if is_stream(path) {
            let file = File::options().write(true).open(path)?;
            return Ok(Self { file, path: path.into(), destination, hidden: None });
        }
        let old = fs::metadata(&destination).ok().map(|it| it.permissions());
        if old.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let (file, hidden) = Hidden::create(folder_of(&destination))?;
        if let Some(permissions) = old {
            // Some file systems have no permissions to keep.
            file.set_permissions(permissions).ok();
        }
        Ok(Self { file, path: path.into(), destination, hidden: Some(hidden) })
    }

    pub fn commit(self) -> Result<()> {
        Self::commit_together([self])
    }

    /// An interrupt finds all of them in place, or none.
    ///
    /// Windows refuses to replace a file that a player or an editor has open. Finished work is then kept under a free
    /// name, as are the drafts after it, so that they still belong together.
    pub fn commit_together<const N: usize>(mut drafts: [Self; N]) -> Result<()> {
        for draft in drafts.iter().filter(|draft| draft.hidden.is_some()) {
            draft.file.sync_all().map_err(|cause| cannot_write(&draft.path, cause))?;
        }
        let _held = unfinished();
        let (mut refusal, mut kept) = (None, Vec::new());
        for Self { hidden, destination, path, .. } in &mut drafts {
            let Some(mut finished) = hidden.as_mut().map(Hidden::take) else { continue };
            // From here on, no failure deletes it.
            finished.disable_cleanup(true);
            if refusal.is_none() {
                refusal = fs::rename(&finished, &destination).err().map(|cause| (path.clone(), cause));
            }
            if refusal.is_some() && finished.exists() {
                kept.push(keep_beside(finished, destination).display().to_string());
            }
        }
        match refusal {
            None => Ok(()),
            Some((path, cause)) if kept.is_empty() => Err(cannot_write(&path, cause)),
            Some((path, cause)) => Err(cannot_write(
                &path,
                format_args!(
                    "{cause}; another program may have it open. The result is kept as {}",
                    kept.join(" and ")
                ),
            )),
        }
    }
}

/// Moves a file to a free name like that of `taken`, as `fox-new.mp4` is to `fox.mp4`, and says where it is then.
fn keep_beside(mut file: TempPath, taken: &Path) -> PathBuf {
    let name = taken.file_name().unwrap_or_default().to_string_lossy();
    let (stem, endings) = name.split_at(name.find('.').unwrap_or(name.len()));
    for number in 1..1000 {
        let number = if number == 1 { String::new() } else { number.to_string() };
        let free = taken.with_file_name(format!("{stem}-new{number}{endings}"));
        match file.persist_noclobber(&free) {
            Ok(()) => return free,
            Err(failure) => file = failure.path,
        }
    }
    file.to_path_buf()
}
