//! Opening a user's effect file, which scenes know by its stem.

use std::path::{Path, PathBuf};

use super::reference::tables;
use crate::style::{EffectFile, intern};
use crate::{Error, Result, shader};

/// The most letters in an effect's name.
const LONGEST: usize = 64;
/// Names of passes and of keys that no table has. An effect's table, passes and budget go by its name.
const RESERVED: [&str; 8] = ["part", "track", "frame", "clear", "deform", "resolve", "encode", "readback"];
/// Names that files could have before they were those of built-ins. The file wins.
const NEWER: &[&str] = &["fog", "lamp", "lamps"];

impl EffectFile {
    /// Whether `path` ends in `.glsl`.
    #[doc(hidden)]
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("glsl"))
    }

    /// Whether an effect can be named after `path`.
    #[doc(hidden)]
    pub fn check_name(path: &Path) -> Result<()> {
        name(path).map(drop).map_err(|cause| Error::input(cause).in_file(path))
    }

    /// The text of a small, commented effect to start from.
    #[doc(hidden)]
    pub fn starter() -> &'static str {
        include_str!("../../../scenes/starter.glsl")
    }

    /// Reads an effect. Mistakes that only the compiler finds are reported when a renderer is given it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        // Errors quote the file, so a scene must not lead to any other kind through a link.
        if !Self::is_named(path) || path.canonicalize().is_ok_and(|real| !Self::is_named(&real)) {
            return Err(Error::input("an effect is a file whose name ends in .glsl").in_file(path));
        }
        Self::parse(&shader::read(path)?, path)
    }

    /// Reads an effect from `text`. `path` gives its name, and the folder of what it includes.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self> {
        shader::parse(text, path.as_ref(), name(path.as_ref()))
    }

    /// The file, then those that it includes.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        [&self.path].into_iter().chain(self.includes.iter().map(|it| &it.path)).cloned()
    }
}

/// The name of the effect in `path`.
fn name(path: &Path) -> Result<&'static str, String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let tables = tables();
    let mut keyed = tables.iter().filter(|table| matches!(table.name(), "object" | "object.part"));
    let cause = if !name.chars().all(|c| c.is_alphanumeric() || "_- ()".contains(c)) {
        "may hold only letters, digits, spaces, round brackets, - and _".into()
    } else if !(1..=LONGEST).contains(&name.chars().count()) {
        format!("must have 1 to {LONGEST} letters")
    } else if NEWER.contains(&&*name) {
        return Ok(intern(&name));
    } else if tables.iter().any(|table| table.name() == name) {
        "is that of a built-in".into()
    } else if RESERVED.contains(&&*name) || keyed.any(|table| table.get(&name).is_some()) {
        "is that of a built-in key or pass".into()
    } else {
        return Ok(intern(&name));
    };
    Err(format!("an effect is named after its file, and the name \"{name}\" {cause}; rename the file"))
}
