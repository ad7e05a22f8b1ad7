//! A copy of unsaved edits on disk. A broken display, Cmd+Q or a closed console ends the process with no
//! chance to write one, so it is there beforehand.

use std::path::PathBuf;

use super::document::Document;
use super::job::Job;
use super::session::say;
use crate::output::is_same_file;
use crate::scene::Scene;
use crate::{Error, Result};

#[derive(Default)]
pub struct Autosave {
    /// The scene that was last written, and where to.
    kept: Option<(Scene, Result<PathBuf>)>,
    /// The next of those.
    writing: Option<Job<(Scene, Result<PathBuf>)>>,
}

impl Autosave {
    /// Whether [`Autosave::follow`] should be called again soon.
    pub fn is_busy(&self) -> bool {
        self.writing.is_some()
    }

    /// Starts to bring the copy up to date, or deletes it once nothing is unsaved.
    pub fn follow(&mut self, document: &Document) {
        Job::finished(&mut self.writing).into_iter().for_each(|written| self.keep(written));
        if self.is_busy() {
            return;
        }
        // The user may have opened the copy, or saved under its name.
        if self.path().zip(document.file()).is_some_and(|(copy, file)| is_same_file(copy, file)) {
            self.kept = None;
        }
        if !document.is_dirty() {
            self.discard();
        } else if self.kept.as_ref().is_none_or(|(scene, _)| scene != document.scene()) {
            let path = self.path().cloned().unwrap_or_else(|| document.free_path(".unsaved.toml"));
            let elsewhere = std::env::temp_dir().join(format!("tensen-{}.unsaved.toml", std::process::id()));
            let draft = document.draft();
            self.writing = Some(Job::spawn(move || {
                let write = |path: PathBuf| draft.write(&path).map(|_| path);
                let written = write(path).or_else(|_: Error| write(elsewhere));
                (draft.scene, written)
            }));
        }
    }

    fn keep(&mut self, (scene, written): (Scene, Result<PathBuf>)) {
        if let Some(path) = written.as_ref().ok().filter(|path| self.path() != Some(path)) {
            say(format_args!("note: until you save, a copy of your edits is in {}", path.display()));
        }
        self.kept = Some((scene, written));
    }

    /// As [`Autosave::follow`], but waits for the disk.
    pub fn catch_up(&mut self, document: &Document) {
        self.follow(document);
        while let Some(written) = self.writing.take().and_then(Job::wait) {
            self.keep(written);
            self.follow(document);
        }
    }

    /// The viewer ends; `asked` if the user has had the chance to save.
    pub fn end(&mut self, document: &Document, asked: bool) {
        self.kept.take_if(|(_, written)| written.is_err());
        self.catch_up(document);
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
    use super::disk::{Draft, Saved};

    let folder = tempfile::tempdir().unwrap();
    let [path, earlier, copy] =
        ["a.toml", "a.unsaved.toml", "a-2.unsaved.toml"].map(|name| folder.path().join(name));
    std::fs::write(&path, "[[object]]\nshape = 'cube'\n").unwrap();
    std::fs::write(&earlier, "from a crash").unwrap();
    let document = Document::new(Some(&path), Draft::read(Some(&path)).unwrap(), None);
    let (mut document, mut autosave) = (document.unwrap(), Autosave::default());
    let save = |document: &mut Document, path: &PathBuf| match document.draft().save_as(path.clone()) {
        Ok(Saved::Written { path, before, after }) => document.note_saved(&path, &before, *after),
        _ => panic!("it was not saved"),
    };
    let edit = |document: &mut Document, autosave: &mut Autosave, scale: u32| {
        document.edit(|scene| scene.set(&format!("cube.scale={scale}"))).unwrap();
        autosave.catch_up(document);
        assert!(Scene::open(&copy).unwrap().objects == document.scene().objects);
    };
    edit(&mut document, &mut autosave, 2);
    edit(&mut document, &mut autosave, 3);
    save(&mut document, &path);
    autosave.follow(&document);
    assert!(!copy.exists());

    edit(&mut document, &mut autosave, 4);
    autosave.end(&document, true);
    assert!(!copy.exists());

    edit(&mut document, &mut autosave, 5);
    save(&mut document, &copy);
    autosave.end(&document, true);
    assert!(copy.exists() && std::fs::read(&earlier).unwrap() == b"from a crash");
}
