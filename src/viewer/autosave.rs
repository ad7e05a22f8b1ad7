//! A copy of unsaved edits on disk. A broken display, Cmd+Q or a closed console ends the process with no
//! chance to write one, so it is there beforehand.

use std::path::PathBuf;

use super::document::Document;
use super::session::say;
use crate::output::is_same_file;
use crate::scene::Scene;
use crate::{Error, Result};

#[derive(Default)]
pub struct Autosave {
    /// The scene that was last written, and where to.
    kept: Option<(Scene, Result<PathBuf>)>,
}

impl Autosave {
    /// Brings the copy up to date, or deletes it once nothing is unsaved.
    pub fn follow(&mut self, document: &Document) {
        // The user may have opened the copy, or saved under its name.
        if self.path().zip(document.file()).is_some_and(|(copy, file)| is_same_file(copy, file)) {
            self.kept = None;
        }
        if !document.is_dirty() {
            self.discard();
        } else if self.kept.as_ref().is_none_or(|(scene, _)| scene != document.scene()) {
            let known = self.path().cloned();
            let write = |path: PathBuf| document.write(&path).map(|_| path);
            let elsewhere = std::env::temp_dir().join(format!("tensen-{}.unsaved.toml", std::process::id()));
            let written = write(known.clone().unwrap_or_else(|| document.free_path(".unsaved.toml")))
                .or_else(|_: Error| write(elsewhere));
            if let Some(path) = written.as_ref().ok().filter(|path| known.as_ref() != Some(path)) {
                say(format_args!("note: until you save, a copy of your edits is in {}", path.display()));
            }
            self.kept = Some((document.scene().clone(), written));
        }
    }

    /// The viewer ends; `asked` if the user has had the chance to save.
    pub fn end(&mut self, document: &Document, asked: bool) {
        self.kept.take_if(|(_, written)| written.is_err());
        self.follow(document);
        match &self.kept {
            _ if asked => self.discard(),
            Some((_, Ok(path))) => say(format_args!("your unsaved edits are in {}", path.display())),
            Some((_, Err(error))) => say(format_args!("error: your unsaved edits are lost: {error}")),
            None => {}
        }
    }

    fn path(&self) -> Option<&PathBuf> {
        self.kept.as_ref()?.1.as_ref().ok()
    }

    fn discard(&mut self) {
        if let Some((_, Ok(path))) = self.kept.take() {
            std::fs::remove_file(path).ok();
        }
    }
}

#[test]
fn the_copy_lasts_as_long_as_the_edits_are_unsaved_and_never_costs_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let [path, earlier, copy] =
        ["a.toml", "a.unsaved.toml", "a-2.unsaved.toml"].map(|name| folder.path().join(name));
    std::fs::write(&path, "[[object]]\nshape = 'cube'\n").unwrap();
    std::fs::write(&earlier, "from a crash").unwrap();
    let (mut document, mut autosave) = (Document::open(Some(&path), None).unwrap(), Autosave::default());
    let edit = |document: &mut Document, autosave: &mut Autosave, scale: u32| {
        document.edit(|scene| scene.set(&format!("cube.scale={scale}"))).unwrap();
        autosave.follow(document);
        assert!(Scene::open(&copy).unwrap().objects == document.scene().objects);
    };
    edit(&mut document, &mut autosave, 2);
    edit(&mut document, &mut autosave, 3);
    document.save(false).unwrap();
    autosave.follow(&document);
    assert!(!copy.exists());

    edit(&mut document, &mut autosave, 4);
    autosave.end(&document, true);
    assert!(!copy.exists());

    edit(&mut document, &mut autosave, 5);
    document.save_as(&copy).unwrap();
    autosave.end(&document, true);
    assert!(copy.exists() && std::fs::read(&earlier).unwrap() == b"from a crash");
}
