//! The files that no output may replace.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::render::shader_sources;
use crate::scene::World;
use crate::{Error, Result};

/// Files to keep, known by what they are and not by how their names are spelt.
#[derive(Debug, Default, Clone)]
pub struct Inputs(HashMap<Identity, PathBuf>);

impl Inputs {
    /// Every file that the world's objects and models name, whether or not it was opened.
    pub fn of(world: &World) -> Self {
        Self::default().and(world.files().into_keys())
    }

    /// With these too, such as the scene's own file.
    pub fn and(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let known = |path: &Path| Some((identity(path)?, path.to_owned()));
        self.0.extend(paths.into_iter().filter_map(|path| known(path.as_ref())));
        self
    }

    /// With the shaders that a renderer would read from `folder`.
    pub fn and_shaders(self, folder: Option<&Path>) -> Self {
        self.and(folder.into_iter().flat_map(|folder| shader_sources().map(|(name, _)| folder.join(name))))
    }

    /// Fails if writing any of `outputs` would replace one of the files.
    pub fn spare(&self, outputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
        outputs.into_iter().try_for_each(|output| {
            let output = output.as_ref();
            let Some(input) = identity(output).and_then(|it| self.0.get(&it)) else { return Ok(()) };
            let alias = if input == output { String::new() } else { format!(" as {}", input.display()) };
            let cause = format_args!(
                "the scene reads this file{alias}, and the output would replace it; name another"
            );
            Err(Error::input(cause).in_file(output))
        })
    }
}

/// Whether two names lead to one file, which need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path| {
        let path = super::file::behind_links(path).ok()?;
        Some((identity(super::file::folder_of(&path))?, path.file_name()?.to_owned()))
    };
    match (identity(one), identity(other)) {
        (None, None) => place(one).is_some_and(|it| Some(it) == place(other)),
        (one, other) => one == other,
    }
}

/// The device and the inode, which also see through a second mount and a disk that ignores letter case.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|it| (it.dev(), it.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}
