//! Keeps the world in step with the document, and the document with its files.

use std::path::Path;

use super::{Session, Trouble, say};
use crate::Result;
use crate::scene::{Presses, World};
use crate::viewer::disk::Draft;
use crate::viewer::document::Document;
use crate::viewer::job::Job;
use crate::viewer::watch::Watch;

impl Session {
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Whether [`Session::advance`] has more to do.
    pub fn is_loading(&self) -> bool {
        self.errand.is_some() || self.is_opening() || !self.loader.is_done(self.document.scene())
    }

    pub fn is_slow(&self) -> bool {
        self.loader.is_slow() || self.errand.as_ref().is_some_and(Job::is_slow)
    }

    /// Looks for changed files, and says whether there were any.
    pub fn poll(&mut self) -> bool {
        // Our own save is no news, and an effect must not change under it.
        if self.errand.is_some() {
            return self.poll_work();
        }
        let effect_changed = self.effect_files.poll();
        if effect_changed {
            self.reload_effects();
        }
        // The scene file may have been waiting for a uniform that it names.
        let scene_changed =
            self.scene_file.poll() || effect_changed && self.troubles.contains_key(&Trouble::SceneFile);
        if scene_changed {
            self.reload(false);
        }
        self.loader.poll() | self.poll_work() | scene_changed | effect_changed
    }

    fn reload_effects(&mut self) {
        let outcome = self.document.reload_effects();
        for name in self.report(Trouble::EffectFile, outcome).into_iter().flatten() {
            self.tell(format!("reloaded {name}"));
        }
    }

    /// Moves loading on, and says whether a load or an errand ended. It fails only if the first file cannot be opened.
    pub fn advance(&mut self) -> Result<bool> {
        let is_back = Job::finished(&mut self.errand).map(|finish| finish(self)).is_some();
        let old = self.world().clone();
        // What comes of an errand belongs to the document that it started with.
        if self.errand.is_some() && self.is_opening() {
            return Ok(is_back);
        }
        let Some(outcome) = self.loader.advance(self.opening.as_ref().unwrap_or(&self.document).scene())
        else {
            return Ok(is_back);
        };
        match (self.opening.take(), outcome) {
            (Some(_), Err(error)) if !self.started => return Err(error),
            (Some(_), Err(error)) => drop(self.report::<()>(Trouble::Command, Err(error))),
            (Some(document), Ok(())) => self.begin(document),
            (None, Err(error)) if self.refuse_model(&error) => {}
            (None, outcome) => {
                if outcome.is_ok() && !self.is_loading() {
                    self.on_trial.clear();
                    self.set_down();
                }
                self.report(Trouble::Assets, outcome);
                self.carry_over(&old);
            }
        }
        self.effect_files.add(self.document.scene().effects.iter().flat_map(|entry| entry.file.paths()));
        if self.world().notes() != old.notes() {
            self.notes = self.world().notes().into_iter().map(Into::into).collect();
            self.notes.iter().for_each(|note| say(format_args!("note: {note}")));
        }
        Ok(true)
    }

    fn begin(&mut self, document: Document) {
        if std::mem::replace(&mut self.started, true) {
            self.time = 0.0;
        }
        self.select((document.scene().objects.len() == 1).then_some(0), None);
        (self.copied, self.reach, self.render_job.seconds) = (None, 0.0, None);
        self.render_job.path.clear();
        self.on_trial.clear();
        self.falling.clear();
        self.document = document;
        self.troubles.retain(|about, _| *about == Trouble::Shaders);
        (self.presses, self.timings) = Default::default();
        self.follow_scene_camera();
        self.watch_scene_file();
        // The files may have been saved again while its models loaded.
        self.effect_files = Watch::default();
        self.reload_effects();
        if !self.document.is_as_read() {
            self.reload(false);
        }
        self.tell(format!("opened {}", self.document.name()));
    }

    pub(super) fn watch_scene_file(&mut self) {
        self.scene_file = Watch::default();
        self.scene_file.add(self.document.file().map(Into::into));
    }

    /// Keeps the view and the selection through a change of world.
    fn carry_over(&mut self, old: &World) {
        let new = self.world().clone();
        if (&old.scene.camera, &old.scene.camera_keys) != (&new.scene.camera, &new.scene.camera_keys)
            // Automatic framing makes room for what the user has just added.
            || self.selection.is_some_and(|index| (old.actors.len()..new.actors.len()).contains(&index))
        {
            self.own_view.take_if(|_| !self.moved_by_hand);
        } else if self.own_view.is_none() && !old.actors.is_empty() {
            // Automatic framing would jump with every change of size or place.
            self.own_view = Some(self.scene_view(old)).filter(|view| *view != self.scene_view(&new));
        }
        let (before, after) = (&old.scene.objects, &new.scene.objects);
        if let Some(name) = self.selection.and_then(|index| before.get(index)).map(|it| it.name())
            && self.selection.and_then(|index| after.get(index)).is_none_or(|it| it.name() != name)
        {
            let renamed = self.selection.filter(|_| before.len() == after.len());
            self.selection = after.iter().position(|it| it.name() == name).or(renamed);
            self.piece.take_if(|_| self.selection.is_none());
        }
        let is_same = |it: &usize| {
            before.get(*it).is_none_or(|old| after.get(*it).is_some_and(|new| new.name() == old.name()))
        };
        self.others.retain(|it| is_same(it) && Some(*it) != self.selection);
        let actor = self.selection.and_then(|index| new.actors.get(index));
        if let Some(((bounds, piece), actor)) = self.piece.as_mut().zip(actor) {
            *bounds = piece.bounds(actor);
        }
        if old.scene.switches != new.scene.switches {
            self.presses = Presses::default();
        }
    }

    pub fn reload(&mut self, over_edits: bool) {
        self.finish_errands();
        let Some(path) = self.document.file().map(Path::to_owned) else { return };
        self.run_errand(move || Draft::read(Some(&path)), move |it, draft| it.reloaded(draft, over_edits));
    }

    fn reloaded(&mut self, draft: Result<Draft>, over_edits: bool) {
        let outcome = draft.and_then(|draft| self.document.reload(draft, over_edits));
        if let Some(folder) = self.document.file().and_then(Path::parent).filter(|_| outcome.is_err()) {
            // The mistake may be in an effect file that only the new text names.
            self.scene_file.add_tree(folder, 1);
        }
        let recovered = self.troubles.contains_key(&Trouble::SceneFile);
        if self.report(Trouble::SceneFile, outcome).is_some_and(|changed| changed || recovered) {
            self.troubles.remove(&Trouble::Command);
            self.tell(format!("reloaded {}", self.document.name()));
        } else if self.document.conflict {
            say(format_args!("{} has changed on disk, and there are unsaved edits", self.document.name()));
        }
    }
}
