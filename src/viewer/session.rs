//! Everything that the user has open and has set, with no window and no Vulkan.

mod editing;
mod files;
mod loading;
mod moving;
mod playback;
mod rendering;
mod view;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

pub use moving::Held;

use super::disk::Draft;
use super::document::Document;
use super::job::Job;
use super::launch::Launch;
use super::loader::Loader;
use super::pieces::Piece;
use super::render_job::{JobSettings, RunningJob};
use super::timings::Timings;
use super::watch::Watch;
use crate::Result;
use crate::asset::Bounds;
use crate::render::Show;
use crate::scene::{Lane, Presses, Scene, View, World};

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
    Clips,
    /// And what follows if the save works.
    SaveAs(Option<Leave>),
    Effect,
    NewEffect,
    Post,
    Output,
}

/// What is left to do on the window's thread, once a file has been read or written.
type Finish = Box<dyn FnOnce(&mut Session) + Send>;

pub struct Session {
    pub document: Document,
    /// Takes the document's place once its models have loaded.
    opening: Option<Document>,
    /// Whether any document has loaded yet.
    started: bool,
    loader: Loader,
    /// The scene file is being read or written.
    errand: Option<Job<Finish>>,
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
    /// The objects that are selected with it.
    others: Vec<usize>,
    /// The chosen piece of that object, with its box in model space.
    pub piece: Option<(Bounds, Piece)>,
    /// The chosen key of the timeline.
    pub key: Option<(Lane, usize)>,
    /// The object whose look was copied, and its name then.
    copied: Option<(usize, String)>,
    /// Models that were added and have yet to load.
    on_trial: Vec<PathBuf>,
    /// The names of new objects that have yet to be set down.
    falling: Vec<String>,
    pub render_job: JobSettings,
    pub work: Option<RunningJob>,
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
        let input = launch.input.as_deref();
        Ok(Self {
            document: Document::default(),
            opening: Some(Document::new(input, Draft::read(input)?, launch.overrides.take())?),
            started: false,
            loader: Loader::new()?,
            errand: None,
            scene_file: Watch::default(),
            effect_files: Watch::default(),
            troubles: BTreeMap::new(),
            notes: Vec::new(),
            status: String::new(),
            dialog: None,
            quit: false,
            selection: None,
            others: Vec::new(),
            falling: Vec::new(),
            piece: None,
            key: None,
            copied: None,
            on_trial: Vec::new(),
            render_job: JobSettings::new(&launch.options, launch.fps),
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

    pub fn edit(&mut self, change: impl FnOnce(&mut Scene) -> Result<()>) {
        let before = (self.document.scene().camera.clone(), self.document.scene().camera_keys.clone());
        let outcome = self.document.edit(change);
        self.report(Trouble::Command, outcome);
        if (&before.0, &before.1) != (&self.document.scene().camera, &self.document.scene().camera_keys) {
            self.moved_by_hand = false;
        }
    }
}

#[cfg(test)]
mod file_tests;
#[cfg(test)]
mod tests;
