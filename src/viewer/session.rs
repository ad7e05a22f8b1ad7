//! Everything that the user has open and has set, with no window and no Vulkan.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use glam::DVec2;

use super::document::{Document, Overrides};
use super::launch::Launch;
use super::loader::Loader;
use super::timings::Timings;
use super::watch::Watch;
use super::{orbit, pick};
use crate::Result;
use crate::output::Inputs;
use crate::render::{Shot, Show};
use crate::scene::{Camera, Lens, Presses, Scene, View, World};
use crate::style::EffectFile;

/// Seconds for one turn of the turntable, which is also the timeline's length when nothing loops.
const TURN_TIME: f64 = 8.0;

/// What an error on screen is about. It stays until the same thing succeeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    SceneFile,
    EffectFile,
    Assets,
    Shaders,
    Upload,
    Frame,
    /// The user's last command.
    Command,
}

/// What the user asked for that would lose unsaved edits.
#[derive(Debug, Clone, PartialEq)]
pub enum Leave {
    Quit,
    Open(PathBuf),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dialog {
    Unsaved(Leave),
    SaveAs { path: String, then: Option<Leave> },
    Open { path: String },
}

pub struct Session {
    pub document: Document,
    /// Takes the document's place once its models have loaded.
    opening: Option<Document>,
    /// Whether any document has loaded yet.
    started: bool,
    loader: Loader,
    scene_file: Watch,
    effect_files: Watch,
    pub troubles: BTreeMap<Trouble, String>,
    /// The world's notes, until they are dismissed.
    pub notes: Vec<String>,
    pub status: String,
    pub dialog: Option<Dialog>,
    pub quit: bool,
    /// The chosen object; with none, the panel shows the scene's own tables.
    pub selection: Option<usize>,
    pub presses: Presses,
    /// The view, once it has left the scene's camera.
    own_view: Option<View>,
    moved_by_hand: bool,
    pub aspect: f64,
    pub turntable: bool,
    pub time: f64,
    pub playing: bool,
    /// Steps a second, when stepping by frames.
    pub fps: f64,
    pub show: Show,
    pub vsync: bool,
    pub wants_screenshot: bool,
    pub timings: Timings,
}

/// Tells the terminal too, if anyone is listening.
pub fn say(message: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}

impl Session {
    pub fn new(launch: &mut Launch) -> Result<Self> {
        Ok(Self {
            document: Document::default(),
            opening: Some(Document::open(launch.input.as_deref(), launch.overrides.take())?),
            started: false,
            loader: Loader::new()?,
            scene_file: Watch::default(),
            effect_files: Watch::default(),
            troubles: BTreeMap::new(),
            notes: Vec::new(),
            status: String::new(),
            dialog: None,
            quit: false,
            selection: None,
            presses: Presses::default(),
            own_view: None,
            moved_by_hand: false,
            aspect: 1.0,
            turntable: launch.turntable,
            time: launch.time,
            playing: !launch.paused,
            fps: launch.fps,
            show: launch.options.show,
            vsync: launch.vsync,
            wants_screenshot: false,
            timings: Timings::default(),
        })
    }

    pub fn world(&self) -> &std::sync::Arc<World> {
        &self.loader.world
    }

    pub fn title(&self) -> String {
        let document = self.opening.as_ref().unwrap_or(&self.document);
        format!("{}{} - tensen", document.name(), if document.is_dirty() { " *" } else { "" })
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Whether [`Session::advance`] has more to do.
    pub fn is_loading(&self) -> bool {
        self.is_opening() || !self.loader.is_done(self.document.scene())
    }

    pub fn is_slow(&self) -> bool {
        self.loader.is_slow()
    }

    /// Shows an error, or clears the one that this success makes out of date.
    pub fn report<T>(&mut self, about: Trouble, outcome: Result<T>) -> Option<T> {
        match &outcome {
            Ok(_) => drop(self.troubles.remove(&about)),
            Err(error) if self.troubles.insert(about, error.to_string()) == Some(error.to_string()) => {}
            Err(error) => say(format_args!("error: {error}")),
        }
        outcome.ok()
    }

    pub fn tell(&mut self, status: String) {
        say(&status);
        self.status = status;
    }

    /// Looks for changed files, and says whether there were any.
    pub fn poll(&mut self) -> bool {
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
        self.loader.poll() | scene_changed | effect_changed
    }

    fn reload_effects(&mut self) {
        let outcome = self.document.reload_effects();
        for name in self.report(Trouble::EffectFile, outcome).into_iter().flatten() {
            self.tell(format!("reloaded {name}"));
        }
    }

    /// Gives the selected object, or else every one, the effect in a file.
    fn add_effect(&mut self, path: &Path) {
        let selection = self.selection;
        self.edit(|scene| {
            let name = scene.load_effect(path)?;
            let objects = (0..scene.objects.len()).filter(|it| selection.is_none_or(|chosen| chosen == *it));
            scene.dress(objects.map(|object| (object, None)), name);
            Ok(())
        });
    }

    /// Moves loading on, and says whether a load ended. It fails only if the first file cannot be opened.
    pub fn advance(&mut self) -> Result<bool> {
        let old = self.world().clone();
        let Some(outcome) = self.loader.advance(self.opening.as_ref().unwrap_or(&self.document).scene())
        else {
            return Ok(false);
        };
        match (self.opening.take(), outcome) {
            (Some(_), Err(error)) if !self.started => return Err(error),
            (Some(_), Err(error)) => drop(self.report::<()>(Trouble::Command, Err(error))),
            (Some(document), Ok(())) => self.begin(document),
            (None, outcome) => {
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
        self.selection = (document.scene().objects.len() == 1).then_some(0);
        self.document = document;
        self.troubles.retain(|about, _| *about == Trouble::Shaders);
        (self.presses, self.timings) = Default::default();
        self.follow_scene_camera();
        self.watch_scene_file();
        // The files may have been saved again while its models loaded.
        self.effect_files = Watch::default();
        self.reload_effects();
        self.reload(false);
        self.tell(format!("opened {}", self.document.name()));
    }

    fn watch_scene_file(&mut self) {
        self.scene_file = Watch::default();
        self.scene_file.add(self.document.file().map(Into::into));
    }

    /// Keeps the view and the selection through a change of world.
    fn carry_over(&mut self, old: &World) {
        let new = self.world().clone();
        if (&old.scene.camera, &old.scene.camera_keys) != (&new.scene.camera, &new.scene.camera_keys) {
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
        }
        if old.scene.switches != new.scene.switches {
            self.presses = Presses::default();
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Scene) -> Result<()>) {
        let before = (self.document.scene().camera.clone(), self.document.scene().camera_keys.clone());
        let outcome = self.document.edit(change);
        self.report(Trouble::Command, outcome);
        if (&before.0, &before.1) != (&self.document.scene().camera, &self.document.scene().camera_keys) {
            self.moved_by_hand = false;
        }
    }

    pub fn reload(&mut self, over_edits: bool) {
        let before = self.document.scene().clone();
        let outcome = self.document.reload(over_edits);
        if let Some(folder) = self.document.file().and_then(Path::parent).filter(|_| outcome.is_err()) {
            // The mistake may be in an effect file that only the new text names.
            self.scene_file.add_tree(folder, 1);
        }
        let recovered = self.troubles.contains_key(&Trouble::SceneFile);
        if self.report(Trouble::SceneFile, outcome).is_some()
            && (recovered || before != *self.document.scene())
        {
            self.troubles.remove(&Trouble::Command);
            self.tell(format!("reloaded {}", self.document.name()));
        } else if self.document.conflict {
            say(format_args!("{} has changed on disk, and there are unsaved edits", self.document.name()));
        }
    }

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
        self.dialog =
            Some(Dialog::SaveAs { path: self.document.free_path(".toml").display().to_string(), then });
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

    /// The length of the timeline.
    pub fn loop_time(&self) -> f64 {
        self.world().loop_time().filter(|_| !self.turntable).unwrap_or(TURN_TIME)
    }

    /// Pauses, on the frame `frames` away.
    pub fn step(&mut self, frames: f64) {
        self.playing = false;
        self.time = ((self.time * self.fps).round() + frames) / self.fps;
    }

    fn scene_view(&self, world: &World) -> View {
        if self.turntable { world.turntable_view(self.aspect) } else { world.view(self.time, self.aspect) }
    }

    fn turn(&self) -> f64 {
        if self.turntable { 360.0 * self.time / TURN_TIME } else { 0.0 }
    }

    pub fn view(&self) -> View {
        let view = self.own_view.unwrap_or_else(|| self.scene_view(self.world()));
        if self.turntable { view.orbited(self.turn()) } else { view }
    }

    pub fn shot(&self) -> Shot {
        Shot { view: Some(self.view()), presses: self.presses.clone(), ..Shot::at(self.time) }
    }

    pub fn move_view(&mut self, change: impl FnOnce(View) -> View) {
        self.own_view = Some(View { near: None, ..change(self.view()).orbited(-self.turn()) });
        self.moved_by_hand = true;
    }

    pub fn has_own_view(&self) -> bool {
        self.own_view.is_some()
    }

    pub fn follow_scene_camera(&mut self) {
        (self.own_view, self.moved_by_hand) = (None, false);
    }

    /// Makes the view the scene's camera.
    pub fn keep_view(&mut self) {
        let (view, fov) = (self.view(), self.document.scene().camera.fov);
        (self.turntable, self.own_view) = (false, Some(view));
        self.edit(|scene| {
            scene.fix_camera(orbit::to_camera(&view));
            if scene.camera.ortho_height.is_some() {
                scene.camera.fov = fov;
            }
            Ok(())
        });
    }

    /// Fills the frame with one object, or all, from where we look now.
    pub fn frame(&mut self, object: Option<usize>) {
        let (view, world) = (self.view(), self.world().clone());
        let [_, up, back] = view.axes();
        let mut camera = Camera { up: up.into(), ..Camera::default() };
        camera.yaw = Some(back.x.atan2(back.z).to_degrees());
        camera.pitch = Some(back.y.clamp(-1.0, 1.0).asin().to_degrees());
        if let Lens::Perspective { fov } = view.lens {
            camera.fov = fov;
        }
        let framed = world.frame(object.filter(|it| *it < world.actors.len()), &camera, self.aspect);
        self.move_view(|view| match view.lens {
            Lens::Perspective { .. } => framed,
            Lens::Orthographic { .. } => orbit::other_lens(framed, camera.fov),
        });
    }

    /// Selects what is at a screen position, and presses it if it is a button.
    pub fn click(&mut self, at: DVec2) {
        let world = self.world().clone();
        self.selection = pick::pick(&world, self.time, &self.presses, orbit::ray(&self.view(), at));
        if let Some(switch) = self.selection.and_then(|object| world.actors[object].button) {
            self.presses.hold(switch, Some(!world.is_pressed(switch, self.time, &self.presses)));
        }
    }
}

#[cfg(test)]
mod tests;
