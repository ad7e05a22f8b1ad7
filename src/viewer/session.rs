//! Everything that the user has open and has set, with no window and no Vulkan.

mod editing;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::document::{Document, Overrides};
use super::launch::Launch;
use super::loader::Loader;
use super::orbit;
use super::order::{Order, Work, short};
use super::pieces::Piece;
use super::timings::Timings;
use super::watch::Watch;
use crate::asset::Bounds;
use crate::output::Inputs;
use crate::render::{Shot, Show};
use crate::scene::{Camera, Lane, Lens, Presses, Scene, View, World};
use crate::style::EffectFile;
use crate::{ErrorKind, Result};

/// Seconds for one turn of the turntable, which is also the timeline's least length.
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
    New,
    Open(PathBuf),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Dialog {
    Unsaved(Leave),
    Browse { purpose: Purpose, folder: PathBuf, name: String },
    Rename(String),
    Render,
}

/// What a file is chosen for.
#[derive(Debug, Clone, PartialEq)]
pub enum Purpose {
    Open,
    AddModel,
    /// And what follows if the save works.
    SaveAs(Option<Leave>),
    Effect,
    NewEffect,
    Output,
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
    /// The chosen piece of that object, with its box in model space.
    pub piece: Option<(Bounds, Piece)>,
    /// The chosen key of the timeline.
    pub key: Option<(Lane, usize)>,
    /// The object whose look was copied, and its name then.
    copied: Option<(usize, String)>,
    /// Models that were added and have yet to load.
    on_trial: Vec<PathBuf>,
    pub order: Order,
    pub work: Option<Work>,
    /// The latest time that the user has asked the timeline to hold.
    pub reach: f64,
    pub presses: Presses,
    /// The view, once it has left the scene's camera.
    own_view: Option<View>,
    pub moved_by_hand: bool,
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
            piece: None,
            key: None,
            copied: None,
            on_trial: Vec::new(),
            order: Order::new(&launch.options, launch.fps),
            work: None,
            reach: 0.0,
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
        self.loader.poll() | self.poll_work() | scene_changed | effect_changed
    }

    /// Says whether a render was under way.
    fn poll_work(&mut self) -> bool {
        let Some(work) = &mut self.work else { return false };
        let (Some(outcome), path) = (work.outcome(), work.path.clone()) else { return true };
        self.work = None;
        if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {
            self.tell(format!("cancelled {path}"));
        } else if let Some(notes) = self.report(Trouble::Command, outcome) {
            self.tell(format!("wrote {path}"));
            self.notes = [format!("Wrote {path}")].into_iter().chain(notes).collect();
        }
        true
    }

    pub fn ask_to_render(&mut self) {
        if self.order.path.is_empty() {
            let ending = if self.world().loop_time().is_some() { ".gif" } else { ".png" };
            self.order.path = short(&self.document.free_path(ending));
        }
        self.dialog = Some(Dialog::Render);
    }

    /// Starts the order in the background.
    pub fn render(&mut self) {
        // The last good world of a scene that does not load is not what the user asks for.
        if let Some(cause) = self.troubles.get(&Trouble::Assets) {
            let error = crate::Error::input(format_args!("not rendered: {cause}"));
            self.report::<()>(Trouble::Command, Err(error));
            return;
        }
        let input = self.document.source().map(Into::into);
        self.work = Some(Work::start(self.order.clone(), self.world().clone(), input));
    }

    fn reload_effects(&mut self) {
        let outcome = self.document.reload_effects();
        for name in self.report(Trouble::EffectFile, outcome).into_iter().flatten() {
            self.tell(format!("reloaded {name}"));
        }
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
            (None, Err(error)) if self.refuse_model(&error) => {}
            (None, outcome) => {
                if outcome.is_ok() && !self.is_loading() {
                    self.on_trial.clear();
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
        (self.copied, self.reach, self.order.seconds) = (None, 0.0, None);
        self.order.path.clear();
        self.on_trial.clear();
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
        let actor = self.selection.and_then(|index| new.actors.get(index));
        if let Some(((bounds, piece), actor)) = self.piece.as_mut().zip(actor) {
            *bounds = piece.bounds(actor);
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
            Purpose::Output if !self.order.path.is_empty() => self.order.path.clone().into(),
            _ => self.document.free_path(".toml"),
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        let name = match purpose {
            Purpose::Open | Purpose::AddModel | Purpose::Effect => String::new(),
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

    /// How long one loop of the scene takes.
    pub fn loop_time(&self) -> f64 {
        self.world().loop_time().filter(|_| !self.turntable).unwrap_or(TURN_TIME)
    }

    /// There is room after the last key, for the next.
    pub fn timeline_length(&self) -> f64 {
        let room = if self.has_keys() { 1.25 } else { 1.0 };
        (self.world().loop_time().unwrap_or(0.0) * room).max(self.reach).max(TURN_TIME).ceil()
    }

    fn has_keys(&self) -> bool {
        let scene = self.document.scene();
        !scene.tracks.is_empty() || !scene.camera_keys.is_empty()
    }

    /// The time on the timeline. Time itself runs on past the end, since not everything in a scene loops together.
    pub fn playhead(&self) -> f64 {
        let length = self.timeline_length();
        if (0.0..=length).contains(&self.time) { self.time } else { self.time.rem_euclid(length) }
    }

    /// Lets time pass. A shot whose keys do not repeat starts over at its end, as its animation would.
    pub fn play(&mut self, seconds: f64) {
        let scene = self.document.scene();
        let ends = scene.tracks.iter().any(|it| it.target.period.is_none())
            || (!scene.camera_keys.is_empty() && !scene.camera.r#loop);
        self.time += seconds;
        if ends {
            self.time %= self.loop_time();
        }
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

    /// Whether a render would be seen from elsewhere.
    pub fn is_off_camera(&self) -> bool {
        self.view() != self.world().view(self.time, self.aspect)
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
}

#[cfg(test)]
mod tests;
