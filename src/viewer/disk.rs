//! Reading and writing a scene's file. A level takes tenths of a second, so this needs nothing of the window's thread.

use std::path::{Path, PathBuf};

use crate::output::write_atomic;
use crate::scene::Scene;
use crate::{Error, ErrorKind, Result};

/// A scene, and the text whose comments and layout a save of it keeps.
#[derive(Clone, Default)]
pub struct Draft {
    pub text: String,
    pub scene: Scene,
}

/// How a save ended, if not with an error.
pub enum Saved {
    /// `before` is the scene that was to be saved, and `after` is that as the file gives it back.
    Written { path: PathBuf, before: Box<Scene>, after: Box<Draft> },
    /// Someone else has changed the file, which is left alone. This is what it holds.
    Overtaken(Result<Box<Draft>>),
}

impl Draft {
    /// A scene file, a model, or with none the showcase.
    pub fn read(source: Option<&Path>) -> Result<Self> {
        Ok(match source {
            None => Self { text: Scene::showcase().into(), scene: Scene::builtin() },
            Some(path) if Scene::is_scene_file(path) => {
                let text = Scene::read_text(path)?;
                Self { scene: Scene::parse(&text, path)?, text }
            }
            Some(model) => Self { text: String::new(), scene: Scene::open(model)? },
        })
    }

    /// Writes it, and gives the text.
    pub fn write(&self, path: &Path) -> Result<String> {
        if !Scene::is_scene_file(path) {
            return Err(Error::new(ErrorKind::Output, "a scene's name must end in .toml").in_file(path));
        }
        let mut scene = self.scene.clone();
        scene.move_to(path.parent().unwrap_or(path));
        let text = scene.to_text(&self.text)?;
        write_atomic(path, text.as_bytes())?;
        Ok(text)
    }

    /// Writes it to the file that its text came from. A change made there since stops that, unless `over_file`.
    pub fn save(mut self, path: PathBuf, over_file: bool) -> Result<Saved> {
        if path.exists() && Scene::read_text(&path).ok().as_ref() != Some(&self.text) {
            let theirs = Self::read(Some(&path));
            if !over_file {
                return Ok(Saved::Overtaken(theirs.map(Box::new)));
            }
            self.text = theirs.map_or(self.text, |it| it.text);
        }
        self.save_as(path)
    }

    pub fn save_as(self, path: PathBuf) -> Result<Saved> {
        let text = self.write(&path)?;
        let after = Self { scene: self.scene.parse_saved(&text, &path)?, text };
        Ok(Saved::Written { path, before: self.scene.into(), after: after.into() })
    }
}
