//! Opening, saving and leaving, without losing edits.

use std::path::{Path, PathBuf};

use super::{Dialog, Finish, Leave, Purpose, Session, Trouble};
use crate::output::Inputs;
use crate::style::EffectFile;
use crate::viewer::disk::{Draft, Saved};
use crate::viewer::document::{Document, Overrides};
use crate::viewer::job::Job;
use crate::{Error, ErrorKind, Result};

impl Session {
    /// Does `work` on another thread, and then `finish` on this one. Errands run in turn.
    pub(super) fn run_errand<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.finish_errands();
        self.errand = Some(Job::spawn(move || {
            let outcome = work();
            Box::new(move |session: &mut Self| finish(session, outcome)) as Finish
        }));
    }

    /// Waits until no file is being read or written.
    pub fn finish_errands(&mut self) {
        while let Some(finish) = self.errand.take().and_then(Job::wait) {
            finish(self);
        }
    }

    /// Quits or opens another file, after asking about unsaved edits. An effect joins the scene instead.
    pub fn ask_to(&mut self, leave: Leave) {
        if let Leave::Open(path) = &leave
            && EffectFile::is_named(path)
        {
            return self.add_effect(path);
        }
        self.finish_errands();
        // Edits that were discarded for the file that is opening need no second question.
        if self.document.is_dirty() && !self.is_opening() {
            self.dialog = Some(Dialog::Unsaved(leave));
        } else {
            self.leave(leave);
        }
    }

    pub fn leave(&mut self, leave: Leave) {
        self.dialog = None;
        match leave {
            Leave::Quit => self.quit = true,
            Leave::New => {
                self.opening = Some(Document::blank(self.document.scene().allow.clone()));
                self.playing = false;
                self.loader.restart();
            }
            Leave::Open(path) => self.run_errand(
                move || (Draft::read(Some(&path)), path),
                |it, (draft, path)| it.open(&path, draft),
            ),
        }
    }

    fn open(&mut self, path: &Path, draft: Result<Draft>) {
        let allow = self.document.scene().allow.clone();
        let allowed: Overrides = Box::new(move |scene| {
            scene.allow.clone_from(&allow);
            Ok(())
        });
        let document = draft.and_then(|draft| Document::new(Some(path), draft, Some(allowed)));
        if let Some(document) = self.report(Trouble::Command, document) {
            self.opening = Some(document);
            self.loader.restart();
        }
    }

    /// Saves, and only if that works does `then`. A scene with no file asks for a name first.
    pub fn save(&mut self, over_file: bool, then: Option<Leave>) {
        self.finish_errands();
        match self.document.file().map(Path::to_owned) {
            Some(path) => self.write(&path, then, move |draft, path| draft.save(path, over_file)),
            None => self.ask_for_name(then),
        }
    }

    pub fn ask_for_name(&mut self, then: Option<Leave>) {
        self.browse(Purpose::SaveAs(then));
    }

    /// Asks for a file, starting beside the scene.
    pub fn browse(&mut self, purpose: Purpose) {
        let path = match purpose {
            Purpose::Output if !self.render_job.path.is_empty() => self.render_job.path.clone().into(),
            _ => self.document.free_path(".toml"),
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        let name = match purpose {
            Purpose::Open | Purpose::AddModel | Purpose::Clips | Purpose::Effect | Purpose::Post => {
                String::new()
            }
            Purpose::NewEffect => "my_effect.glsl".into(),
            _ => path.file_name().unwrap_or_default().to_string_lossy().into(),
        };
        self.dialog = Some(Dialog::Browse { purpose, folder: path.parent().unwrap_or(&path).into(), name });
    }

    pub fn save_as(&mut self, path: &Path, then: Option<Leave>) {
        self.finish_errands();
        self.write(path, then, Draft::save_as);
    }

    fn write(
        &mut self,
        path: &Path,
        then: Option<Leave>,
        save: impl FnOnce(Draft, PathBuf) -> Result<Saved> + Send + 'static,
    ) {
        self.dialog = None;
        let (world, draft, path) = (self.world().clone(), self.document.draft(), path.to_owned());
        let work = move || Inputs::of(&world).spare([&path]).and_then(|()| save(draft, path));
        self.run_errand(work, |session, saved| session.saved(saved, then));
    }

    fn saved(&mut self, outcome: Result<Saved>, then: Option<Leave>) {
        match self.report(Trouble::Command, outcome) {
            Some(Saved::Written { path, before, after }) => {
                self.document.note_saved(&path, &before, *after);
                self.troubles.remove(&Trouble::SceneFile);
                self.watch_scene_file();
                self.tell(format!("saved {}", self.document.name()));
                // It asks again if there has been an edit since.
                then.into_iter().for_each(|leave| self.ask_to(leave));
            }
            Some(Saved::Overtaken(theirs)) => {
                self.document.conflict |= theirs.and_then(|it| self.document.reload(*it, false)).is_err();
                match self.document.file().filter(|_| self.document.conflict) {
                    Some(path) => {
                        let error =
                            Error::new(ErrorKind::Output, "not saved, as the file has changed on disk");
                        self.report::<()>(Trouble::Command, Err(error.in_file(path)));
                    }
                    None => self.save(false, then),
                }
            }
            None => {}
        }
    }
}
