//! The options that several commands share.

use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tensen::output::Timeline;
use tensen::render::{MAX_FRAME_SIDE, Options, Renderer};
use tensen::scene::{Scene, World};
use tensen::style::{EffectFile, Table, effects};
use tensen::{Error, Result};

use super::console;
use super::outcome::{Failure, Outcome};

/// The most frames in a run: over nine hours at 30 a second.
pub const MAX_FRAMES: u32 = 1_000_000;

/// What to draw.
#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Scene")]
pub struct SceneArgs {
    /// A scene (.toml) or a model (.glb, .gltf, .vrm, .fbx, .obj, .stl, .ply) [default: the showcase]
    #[arg(value_hint = ValueHint::FilePath, help_heading = None::<&str>)]
    pub input: Option<PathBuf>,
    /// Give every object this effect, or your own from a .glsl file; repeatable
    #[arg(long, value_name = "NAME|FILE", value_delimiter = ',', value_parser = NameOrFile(effects))]
    pub effect: Vec<String>,
    /// Give the whole frame this effect, or your own from a .glsl file; repeatable, and run in order
    #[arg(long, value_name = "bloom|grade|FILE", value_delimiter = ',', value_hint = ValueHint::FilePath)]
    pub post: Vec<String>,
    /// Set a scene key, such as model.outline.period=20 or background=transparent; repeatable
    #[arg(long, value_name = "PATH=VALUE")]
    pub set: Vec<String>,
    /// The models were made with Z up; stand them upright
    #[arg(long)]
    pub z_up: bool,
    /// Look through a camera of the model's own
    #[arg(long, value_name = "INDEX|NAME")]
    pub camera: Option<String>,
    /// Let models read files in this folder too, beyond their own and the scene's; repeatable
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, value_parser = folder)]
    pub allow: Vec<PathBuf>,
}

impl SceneArgs {
    /// Makes the options' changes to a scene; `--set` has the last word.
    pub fn apply(&self, scene: &mut Scene) -> Result<()> {
        scene.allow.clone_from(&self.allow);
        for object in scene.objects.iter_mut().filter(|object| object.placement.model.is_some()) {
            object.placement.z_up |= self.z_up;
        }
        if let Some(camera) = &self.camera {
            scene.set(&format!("camera.from_model={camera}"))?;
        }
        let mut surface = None;
        for typed in &self.effect {
            let name =
                if EffectFile::is_named(typed.as_ref()) { scene.load_effect(typed)? } else { typed.as_str() };
            if scene.is_surface(name)
                && let Some(first) = surface.replace(name).filter(|first| *first != name)
            {
                return Err(Error::input(format_args!(
                    "--effect {first} and --effect {name} are both surfaces, and an object has one; keep one"
                )));
            }
            scene.add_effect(name)?;
        }
        self.post.iter().try_for_each(|name| scene.add_post(name))?;
        self.set.iter().try_for_each(|assignment| scene.set(assignment))
    }

    /// The input with the options applied. Its models are not read yet.
    pub fn scene(&self) -> Outcome<Scene> {
        let mut scene = self.input.as_ref().map_or_else(|| Ok(Scene::builtin()), Scene::open)?;
        // A mistake in a file is no wrong usage.
        for file in self.effect.iter().chain(&self.post).filter(|name| EffectFile::is_named(name.as_ref())) {
            scene.load_effect(file)?;
        }
        self.apply(&mut scene).map_err(Failure::Usage)?;
        Ok(scene)
    }
}

/// Takes any text, and offers the names of some tables for help and completion.
#[derive(Clone)]
pub struct NameOrFile(pub fn() -> Vec<Box<dyn Table>>);

impl TypedValueParser for NameOrFile {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        clap::builder::NonEmptyStringValueParser::new().parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0().into_iter().map(|table| PossibleValue::new(table.name()))))
    }
}

/// What draws it.
#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Renderer")]
pub struct RendererArgs {
    /// The picture's size in pixels [default: 1920x1080]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Samples a pixel (MSAA)
    #[arg(long, value_name = "N", default_value = "4",
          value_parser = PossibleValuesParser::new(["1", "4"]).try_map(|it| it.parse::<u32>()))]
    pub samples: u32,
    /// A GPU from `tensen devices`, by its index or part of its name [default: the best]
    #[arg(long, value_name = "INDEX|NAME")]
    pub device: Option<String>,
    /// Run the Khronos validation layer with synchronisation checks; any message fails the run
    #[arg(long)]
    pub validate: bool,
    /// Compile the shaders from this folder, which `tensen init --shaders` fills
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub shaders: Option<PathBuf>,
}

impl RendererArgs {
    pub fn options(&self) -> Options {
        Options {
            size: self.size.unwrap_or([1920, 1080]),
            samples: self.samples,
            device: self.device.clone(),
            validate: self.validate,
            shaders: self.shaders.clone(),
            ..Options::default()
        }
    }
}

/// Reads the scene's models, and passes on what is amiss with them.
pub fn load(scene: Scene) -> Result<World> {
    let world = World::load(scene)?;
    world.notes().into_iter().for_each(|note| console::say(format_args!("note: {note}")));
    Ok(world)
}

/// Reads the scene's models and makes a renderer for them.
pub fn start(scene: Scene, options: &Options) -> Result<Renderer> {
    let renderer = Renderer::new(load(scene)?, options)?;
    let device = renderer.device();
    if device.software && options.device.is_none() {
        console::say(format_args!(
            "note: no GPU found; using the software driver {}, which is slow",
            device.name
        ));
    }
    Ok(renderer)
}

/// When to draw it.
#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Time")]
pub struct TimeArgs {
    /// The time of frame 0
    #[arg(long, value_name = "SECONDS", default_value = "0", allow_negative_numbers = true,
          value_parser = |text: &str| number(text, -1e9, 1e9))]
    pub time: f64,
    /// Frames 0 to N-1, or A to B-1; frame k is at time + k / fps
    #[arg(long, value_name = "N|A..B", value_parser = frames)]
    pub frames: Option<Range<u32>>,
    /// Frames a second
    #[arg(long, value_name = "N", default_value = "30", value_parser = |text: &str| number(text, 0.01, 1000.0))]
    pub fps: f64,
    /// Circle the camera's target once in 8 seconds
    #[arg(long)]
    pub turntable: bool,
}

impl TimeArgs {
    /// One frame, unless `--frames` is given.
    pub fn timeline(&self) -> Timeline {
        let frames = self.frames.clone().unwrap_or(0..1);
        Timeline { start: self.time, fps: self.fps, frames, turntable: self.turntable, period: None }
    }
}

pub fn number(text: &str, min: f64, max: f64) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|it| (min..=max).contains(it));
    number.ok_or_else(|| format!("expected a number from {min} to {max}"))
}

fn folder(text: &str) -> Result<PathBuf, String> {
    if Path::new(text).is_dir() { Ok(text.into()) } else { Err("there is no such folder".into()) }
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_FRAME_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT, such as 1280x720, each from 1 to {MAX_FRAME_SIDE}"))
}

fn frames(text: &str) -> Result<Range<u32>, String> {
    let (start, end) = text.split_once("..").unwrap_or(("0", text));
    match (start.trim().parse(), end.trim().parse()) {
        (Ok(start), Ok(end)) if start >= end => Err("that is no frame at all; A..B stops before B".into()),
        (Ok(start), Ok(end)) if end <= MAX_FRAMES => Ok(start..end),
        _ => Err(format!("expected a count such as 60 or a range such as 30..60, up to {MAX_FRAMES}")),
    }
}
