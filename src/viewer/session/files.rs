//! Opening, saving and leaving, without losing edits.

use std::path::Path;

use super::{Dialog, Leave, Purpose, Session, Trouble};
use crate::Result;
use crate::output::Inputs;
use crate::style::EffectFile;
use crate::viewer::document::{Document, Overrides};

impl Session {
    /// Quits or opens another file, after asking about unsaved edits. An effect joins the scene instead.
    pub fn ask_to(&mut self, leave: Leave) {
        if let Leave::Open(path) = &leave
            && EffectFile::is_named(path)
        {
            return self.add_effect(path);
        }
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
            Leave::Open(path) => {
                let allow = self.document.scene().allow.clone();
                let allowed: Overrides = Box::new(move |scene| {
                    scene.allow.clone_from(&allow);
                    Ok(())
                });
                if let Some(document) =
                    self.report(Trouble::Command, Document::open(Some(&path), Some(allowed)))
                {
                    self.opening = Some(document);
                    self.loader.restart();
                }
            }
        }
    }

    /// Saves, and only if that works does `then`. A scene with no file asks for a name first.
    pub fn save(&mut self, over_file: bool, then: Option<Leave>) {
        if self.document.file().is_none() {
            return self.ask_for_name(then);
        }
        let outcome =
            Inputs::of(self.world()).spare(self.document.file()).and_then(|()| self.document.save(over_file));
        self.saved(outcome, then);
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
        let outcome = Inputs::of(self.world()).spare([path]).and_then(|()| self.document.save_as(path));
        self.saved(outcome, then);
    }

    fn saved(&mut self, outcome: Result<()>, then: Option<Leave>) {
        self.dialog = None;
        if self.report(Trouble::Command, outcome).is_some() {
            self.troubles.remove(&Trouble::SceneFile);
            self.watch_scene_file();
            self.tell(format!("saved {}", self.document.name()));
            then.into_iter().for_each(|leave| self.leave(leave));
        }
    }
}
