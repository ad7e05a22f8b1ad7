//! The scene being edited, its history and its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::Draft;
use super::history::History;
use crate::Result;
use crate::scene::Scene;
use crate::style::EffectFile;

/// The command line's changes to a scene. They apply again on every reload, until a save writes them
/// into the file.
pub type Overrides = Box<dyn Fn(&mut Scene) -> Result<()>>;

fn overridden(mut scene: Scene, overrides: Option<&Overrides>) -> Result<Scene> {
    overrides.map_or(Ok(()), |apply| apply(&mut scene))?;
    scene.check()?;
    Ok(scene)
}

#[derive(Default)]
pub struct Document {
    /// What was opened or last saved: a scene file, a model, or nothing for the showcase.
    source: Option<PathBuf>,
    /// With no source: it began empty, not as the showcase.
    blank: bool,
    /// The overrides changed something that the file does not have yet.
    overridden: bool,
    /// The last good text of the file, whose comments and layout a save keeps.
    text: String,
    overrides: Option<Overrides>,
    /// The scene as it was opened, reloaded or saved.
    clean: Scene,
    scene: Scene,
    undo: History,
    redo: History,
    /// Edits in one drag are one step of undo.
    in_gesture: bool,
    /// The file has changed under unsaved edits, and the user has to choose.
    pub conflict: bool,
}

impl Document {
    /// `draft` is what was read from `source`.
    pub fn new(
        source: Option<&Path>,
        Draft { text, scene }: Draft,
        overrides: Option<Overrides>,
    ) -> Result<Self> {
        let (read, scene) = (scene.clone(), overridden(scene, overrides.as_ref())?);
        Ok(Self {
            overridden: scene != Scene { allow: scene.allow.clone(), ..read },
            source: source.map(Into::into),
            text,
            overrides,
            clean: scene.clone(),
            scene,
            ..Self::default()
        })
    }

    /// An empty scene, whose models may read from the folders `allow`.
    pub fn blank(allow: Vec<PathBuf>) -> Self {
        let scene = Scene { allow, ..Scene::default() };
        Self { blank: true, clean: scene.clone(), scene, ..Self::default() }
    }

    pub fn source(&self) -> Option<&Path> {
        self.source.as_deref()
    }

    pub fn is_showcase(&self) -> bool {
        self.source.is_none() && !self.blank
    }

    /// Whether a command that opens its source gets this very scene.
    pub fn is_on_disk(&self) -> bool {
        self.source.is_some() && !self.overridden && !self.is_dirty()
    }

    fn path(&self) -> &Path {
        self.source().unwrap_or(Path::new(if self.blank { "untitled" } else { "showcase" }))
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The scene file, if there is one yet.
    pub fn file(&self) -> Option<&Path> {
        self.source.as_deref().filter(|path| Scene::is_scene_file(path))
    }

    pub fn name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The first free name among `fox.toml`, `fox-2.toml` and so on, for the suffix `.toml`.
    pub fn free_path(&self, suffix: &str) -> PathBuf {
        let source = self.path();
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        let name = |n: u32| if n == 1 { format!("{stem}{suffix}") } else { format!("{stem}-{n}{suffix}") };
        (1..)
            .map(|n| source.with_file_name(name(n)))
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default()
    }

    pub fn is_dirty(&self) -> bool {
        self.scene != self.clean
    }

    /// Applies `change`, unless it would make the scene invalid.
    pub fn edit(&mut self, change: impl FnOnce(&mut Scene) -> Result<()>) -> Result<()> {
        let mut scene = self.scene.clone();
        change(&mut scene)?;
        scene.check()?;
        if std::mem::replace(&mut self.in_gesture, true) {
            self.scene = scene;
        } else {
            self.in_gesture = self.step_to(scene);
        }
        Ok(())
    }

    /// Adds a change to the last edit, so that one undo takes both back.
    pub fn amend(&mut self, change: impl FnOnce(&mut Scene)) {
        let mut scene = self.scene.clone();
        change(&mut scene);
        if scene.check().is_ok() {
            self.scene = scene;
        }
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    fn step_to(&mut self, scene: Scene) -> bool {
        let differs = scene != self.scene;
        if differs {
            self.undo.push(std::mem::replace(&mut self.scene, scene));
            self.redo = History::default();
        }
        differs
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        self.undo
            .pop()
            .into_iter()
            .for_each(|scene| self.redo.push(std::mem::replace(&mut self.scene, scene)));
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        self.redo
            .pop()
            .into_iter()
            .for_each(|scene| self.undo.push(std::mem::replace(&mut self.scene, scene)));
    }

    /// Whether its file still has the text that was last read or written.
    pub fn is_as_read(&self) -> bool {
        self.file().is_none_or(|path| Scene::read_text(path).is_ok_and(|text| text == self.text))
    }

    /// Takes what its file holds now, and says whether the scene changed. Unsaved edits make a conflict instead, unless `over_edits`.
    pub fn reload(&mut self, Draft { text, scene }: Draft, over_edits: bool) -> Result<bool> {
        let scene = overridden(Scene { allow: self.scene.allow.clone(), ..scene }, self.overrides.as_ref())?;
        // A change of comments or layout alone cannot clash with an edit.
        let same = scene == self.clean && !over_edits;
        self.conflict = !same && !over_edits && self.is_dirty() && scene != self.scene;
        if !self.conflict {
            self.text = text;
            if !same {
                self.end_gesture();
                self.clean = scene.clone();
                return Ok(self.step_to(scene));
            }
        }
        Ok(false)
    }

    /// Reads the effect files again, and returns the names of those that changed. That is no edit, so
    /// every step of the history takes them.
    pub fn reload_effects(&mut self) -> Result<Vec<&'static str>> {
        let files = self.scene.effects.iter().map(|entry| Ok((EffectFile::open(&entry.file.path)?, entry)));
        let changed =
            files.collect::<Result<Vec<_>>>()?.into_iter().filter(|(new, entry)| *new != *entry.file);
        let changed: Vec<_> = changed.map(|(new, _)| Arc::new(new)).collect();
        for scene in self.scenes_mut() {
            changed.iter().for_each(|file| scene.replace_effect(file));
        }
        Ok(changed.iter().map(|file| file.name).collect())
    }

    fn scenes_mut(&mut self) -> impl Iterator<Item = &mut Scene> {
        self.undo.scenes_mut().chain(self.redo.scenes_mut()).chain([&mut self.clean, &mut self.scene])
    }

    /// What a save would write.
    pub fn draft(&self) -> Draft {
        Draft { text: self.text.clone(), scene: self.scene.clone() }
    }

    /// The scene `before` is now in the file at `path`, which reads as `after`. Later edits stay unsaved.
    pub fn note_saved(&mut self, path: &Path, before: &Scene, after: Draft) {
        let is_edited = self.scene != *before;
        self.scenes_mut().for_each(|scene| scene.move_to(path.parent().unwrap_or(path)));
        // As the file gives it back, so that reading our own save is no change.
        if !is_edited {
            self.scene = after.scene.clone();
        }
        (self.clean, self.text, self.overridden) = (after.scene, after.text, false);
        (self.source, self.overrides, self.conflict) = (Some(path.into()), None, false);
    }
}
