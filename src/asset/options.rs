//! The choices that reading a model file offers.

use std::path::PathBuf;

/// How to read a model file.
#[derive(Debug, Default, Clone, PartialEq, Eq, Hash)]
pub struct LoadOptions {
    /// The file's up is Z, as in most CAD programs: stand it upright.
    pub z_up: bool,
    /// Which of a glTF file's scenes, in place of its default.
    pub scene: Option<SceneChoice>,
    /// The folder of the scene file that names the model, which the model may read from as from its own.
    pub scene_folder: Option<PathBuf>,
    /// Other folders that it may read from; see [`check_readable`](super::check_readable).
    pub allow: Vec<PathBuf>,
    /// [Patterns](super::matches) for those of an OBJ's objects and groups that get parts of their own.
    /// The others are nodes too, but their faces are merged by material, which is faster to draw.
    pub apart: Vec<String>,
}

/// One of a glTF file's scenes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum SceneChoice {
    /// The scene at this index.
    Index(usize),
    /// The scene with this name.
    Named(String),
}
