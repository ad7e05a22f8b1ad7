//! A scene as plain data.

use std::path::PathBuf;
use std::sync::Arc;

use super::camera::{Camera, CameraKey};
use super::object::Object;
use super::switch::Switch;
use super::track::Track;
use crate::asset::limits;
use crate::style::{Background, Color, EffectFile, Fog, Lamp, Light, Post, Sky, table};

/// The newest scene format that this build reads.
pub const VERSION: i64 = 1;
/// The most objects in a scene.
pub const MAX_OBJECTS: usize = 200_000;
/// The most triangles in a scene, counting each copy of a model.
pub const MAX_TRIANGLES: u64 = limits::DRAWN_TRIANGLES;
/// The most mesh instances in a scene, counting each copy of a model.
pub const MAX_PARTS: u64 = limits::INSTANCES;
/// The most effect files in a scene.
pub const MAX_EFFECTS: usize = 32;
/// The most tracks in a scene, and the most parts, files of clips, cues, morphs or joints of one object.
pub const MAX_ENTRIES: usize = 4096;
/// The most lamps in a scene, with those of its models that are on.
pub const MAX_LAMPS: usize = 16_384;
/// The most objects above one that is attached.
pub const MAX_ATTACHED_DEPTH: usize = 256;
/// The longest scene file, in bytes.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

table! {
    /// The keys at the top of a scene file.
    Settings "settings" {
        /// What lies behind the scene. Left out, the colour of the fog, or `#101018`, or white if `lines` or `hatch` have a dark ink. A sky covers a colour, and is left out of a transparent background.
        background: Background = Background::Auto;
        /// Sizes in pixels are for a frame this high, and scale with the frame.
        reference_height: f64 = 1080.0, [1.0, 16384.0] "px";
    }
}

/// Everything that a scene file says.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Scene {
    /// The top-level keys.
    pub settings: Settings,
    /// The users' effects that its objects may wear.
    pub effects: Vec<EffectEntry>,
    /// The camera.
    pub camera: Camera,
    /// The camera's move, in order of time; empty for a fixed camera.
    pub camera_keys: Vec<CameraKey>,
    /// The sun.
    pub light: Light,
    /// Point and spot lights.
    pub lamps: Vec<Lamp>,
    /// What far things fade into.
    pub fog: Option<Fog>,
    /// The sky, which replaces a background colour.
    pub sky: Option<Sky>,
    /// The effects of the whole frame, in the order in which they run.
    pub post: Vec<Post>,
    /// What is drawn.
    pub objects: Vec<Object>,
    /// What turns objects from solid to outline and back.
    pub switches: Vec<Switch>,
    /// What changes over time.
    pub tracks: Vec<Track>,
    /// The folder that relative paths start from.
    pub folder: PathBuf,
    /// Whether that is a scene file's folder, from which its models may read as from their own.
    pub from_file: bool,
    /// Other folders from which its models may read. The user gives these, never the scene file.
    pub allow: Vec<PathBuf>,
}

/// An entry of a scene's `effects`.
#[derive(Debug, Clone, PartialEq)]
pub struct EffectEntry {
    /// As the scene names it: relative to its folder.
    pub path: PathBuf,
    /// What was read there.
    pub file: Arc<EffectFile>,
}

impl Scene {
    /// These objects, framed and lit automatically.
    pub fn of(objects: impl IntoIterator<Item = Object>) -> Self {
        Self { objects: objects.into_iter().collect(), ..Self::default() }
    }

    /// Whether its pictures are written with alpha, and so with no sky.
    pub fn is_transparent(&self) -> bool {
        self.settings.background == Background::Transparent
    }

    /// The colour of an automatic background: near black, unless that would swallow the ink of its lines.
    pub(crate) fn backdrop(&self) -> Color {
        let looks = || self.objects.iter().flat_map(Object::looks);
        let hatches = || looks().filter_map(|look| Some(look.hatch.as_ref()?.color));
        let lines = || looks().filter_map(|look| Some(look.lines.as_ref()?.color)).chain(hatches());
        let mut inks = lines().chain(looks().filter_map(|look| Some(look.outline.as_ref()?.color)));
        match lines().any(|ink| ink.linear().iter().sum::<f32>() < 0.5) {
            false => Color::hex(0x101018),
            // Paper would swallow another.
            true if inks.any(|ink| ink.luminance() > 0.6) => Color::hex(0x808080),
            true => Color::hex(0xffffff),
        }
    }

    /// Its sky, unless a transparent background leaves that out.
    pub(crate) fn shown_sky(&self) -> Option<&Sky> {
        self.sky.as_ref().filter(|_| !self.is_transparent())
    }
}
