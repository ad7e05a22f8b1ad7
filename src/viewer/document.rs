//! The scene being edited, its history and its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::output::write_atomic;
use crate::scene::Scene;
use crate::style::EffectFile;
use crate::{Error, ErrorKind, Result};

const UNDO_STEPS: usize = 200;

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
    undo: Vec<Scene>,
    redo: Vec<Scene>,
    /// Edits in one drag are one step of undo.
    in_gesture: bool,
    /// The file has changed under unsaved edits, and the user has to choose.
    pub conflict: bool,
}

impl Document {
    pub fn open(source: Option<&Path>, overrides: Option<Overrides>) -> Result<Self> {
        let (text, scene) = match source {
            None => (Scene::showcase().into(), Scene::builtin()),
            Some(path) if Scene::is_scene_file(path) => {
                let text = Scene::read_text(path)?;
                let scene = Scene::parse(&text, path)?;
                (text, scene)
            }
            Some(model) => (String::new(), Scene::open(model)?),
        };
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
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.redo.clear();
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
        self.redo.extend(self.undo.pop().map(|scene| std::mem::replace(&mut self.scene, scene)));
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        self.undo.extend(self.redo.pop().map(|scene| std::mem::replace(&mut self.scene, scene)));
    }

    /// Reads the file again. Unsaved edits make a conflict instead, unless `over_edits`.
    pub fn reload(&mut self, over_edits: bool) -> Result<()> {
        let Some(path) = self.file() else { return Ok(()) };
        let text = Scene::read_text(path)?;
        let read = Scene { allow: self.scene.allow.clone(), ..Scene::parse(&text, path)? };
        let scene = overridden(read, self.overrides.as_ref())?;
        // A change of comments or layout alone cannot clash with an edit.
        let same = scene == self.clean && !over_edits;
        self.conflict = !same && !over_edits && self.is_dirty() && scene != self.scene;
        if !self.conflict {
            self.text = text;
            if !same {
                self.end_gesture();
                self.clean = scene.clone();
                self.step_to(scene);
            }
        }
        Ok(())
    }

    /// Reads the effect files again, and returns the names of those that changed. That is no edit, so
    /// every step of the history takes them.
    pub fn reload_effects(&mut self) -> Result<Vec<&'static str>> {
        let files = self.scene.effects.iter().map(|entry| Ok((EffectFile::open(&entry.file.path)?, entry)));
        let changed =
            files.collect::<Result<Vec<_>>>()?.into_iter().filter(|(new, entry)| *new != *entry.file);
        let changed: Vec<_> = changed.map(|(new, _)| Arc::new(new)).collect();
        for scene in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.clean, &mut self.scene]) {
            changed.iter().for_each(|file| scene.replace_effect(file));
        }
        Ok(changed.iter().map(|file| file.name).collect())
    }

    /// Writes the scene to its own file. A change made there by someone else makes a conflict
    /// instead, unless `over_file`.
    pub fn save(&mut self, over_file: bool) -> Result<()> {
        let path = self.file().ok_or_else(|| Error::input("the scene has no file yet"))?.to_owned();
        if path.exists() && Scene::read_text(&path).ok().as_ref() != Some(&self.text) {
            let readable = self.reload(false).is_ok();
            self.conflict |= !readable;
            if self.conflict && !over_file {
                return Err(Error::new(ErrorKind::Output, "not saved, as the file has changed on disk")
                    .in_file(&path));
            }
            if readable {
                self.text = Scene::read_text(&path)?;
            }
        }
        self.save_as(&path)
    }

    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        self.text = self.write(path)?;
        let folder = path.parent().unwrap_or(path);
        self.undo
            .iter_mut()
            .chain(&mut self.redo)
            .chain([&mut self.scene])
            .for_each(|scene| scene.move_to(folder));
        // As the file gives it back, so that reading our own save is no change.
        self.scene = self.scene.parse_saved(&self.text, path)?;
        (self.clean, self.overridden) = (self.scene.clone(), false);
        (self.source, self.overrides, self.conflict) = (Some(path.into()), None, false);
        Ok(())
    }

    /// Writes a copy and returns its text.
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
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const TEXT: &str = "[[object]]\nshape = \"cube\"\nscale = 2 # big\n";

    fn opened(sets: &'static [&str]) -> (tempfile::TempDir, PathBuf, Document) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scene.toml");
        fs::write(&path, TEXT).unwrap();
        let overrides =
            Some(Box::new(|scene: &mut Scene| sets.iter().try_for_each(|it| scene.set(it))) as Overrides);
        let document = Document::open(Some(&path), overrides).unwrap();
        (folder, path, document)
    }

    fn set_scale(document: &mut Document, scale: u32) {
        document.edit(|scene| scene.set(&format!("cube.scale={scale}"))).unwrap();
    }

    fn scale(document: &Document) -> f64 {
        document.scene().objects[0].placement.scale.0[0]
    }

    #[test]
    fn a_drag_is_one_step_of_undo() {
        let (_folder, _, mut document) = opened(&[]);
        (2..6).for_each(|scale| set_scale(&mut document, scale));
        document.end_gesture();
        set_scale(&mut document, 9);
        assert!(document.edit(|scene| scene.set("cube.scale=0")).is_err());
        document.undo();
        assert_eq!(scale(&document), 5.0);
        document.undo();
        assert!(!document.is_dirty() && !document.can_undo());
        document.redo();
        assert_eq!(scale(&document), 5.0);
    }

    #[test]
    fn neither_side_of_a_conflict_is_lost_unasked() {
        for theirs in [TEXT.replace('2', "7"), "broken".into()] {
            let (_folder, path, mut document) = opened(&[]);
            set_scale(&mut document, 3);
            fs::write(&path, &theirs).unwrap();
            assert!(document.save(false).is_err() && document.conflict);
            assert_eq!((scale(&document), fs::read_to_string(&path).unwrap()), (3.0, theirs));
            document.save(true).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), TEXT.replace('2', "3"));
        }
    }

    #[test]
    fn taking_the_file_can_be_undone() {
        let (_folder, path, mut document) = opened(&[]);
        set_scale(&mut document, 3);
        fs::write(&path, TEXT.replace('2', "7")).unwrap();
        document.reload(false).unwrap();
        assert_eq!((scale(&document), document.conflict), (3.0, true));
        document.reload(true).unwrap();
        assert_eq!((scale(&document), document.conflict, document.is_dirty()), (7.0, false, false));
        document.undo();
        assert_eq!(scale(&document), 3.0);
    }

    #[test]
    fn a_new_comment_on_disk_joins_unsaved_edits() {
        let (_folder, path, mut document) = opened(&[]);
        set_scale(&mut document, 3);
        fs::write(&path, TEXT.replace("big", "huge")).unwrap();
        document.save(false).unwrap();
        assert!(fs::read_to_string(&path).unwrap().ends_with("scale = 3 # huge\n"));
    }

    #[test]
    fn overrides_hold_through_reloads_until_saved() {
        let (_folder, path, mut document) = opened(&["cube.scale=4"]);
        fs::write(&path, format!("{TEXT}bob = 1\n")).unwrap();
        document.reload(false).unwrap();
        assert_eq!((scale(&document), document.is_dirty()), (4.0, false));
        document.save(false).unwrap();
        fs::write(&path, TEXT).unwrap();
        document.reload(false).unwrap();
        assert_eq!(scale(&document), 2.0);
    }

    #[test]
    fn a_model_is_saved_as_a_new_scene_that_finds_it() {
        let (folder, ..) = opened(&[]);
        let mut document = Document::open(Some(&folder.path().join("scene.glb")), None).unwrap();
        assert_eq!(document.free_path(".toml"), folder.path().join("scene-2.toml"));
        assert!(document.save_as(&folder.path().join("scene.glb")).is_err());
        let path = folder.path().join("looks/a.toml");
        fs::create_dir(folder.path().join("looks")).unwrap();
        document.save_as(&path).unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            "[[object]]\nname = \"model\"\nmodel = \"../scene.glb\"\n"
        );
    }
}
