//! The viewer's render job: its settings, the command that does the same, and its run in the background.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::job::Job;
use crate::export::GodotProject;
use crate::output::{
    Drafting, Encoding, Format, Inputs, Paper, Phase, RenderJob, Side, Target, Timeline, command_line,
};
use crate::render::{Options, Renderer, Show};
use crate::scene::World;
use crate::{Error, ErrorKind, Result};

/// What can be written, and how its name ends.
pub const FORMATS: &[(&str, &str)] = &[
    ("PNG picture", ".png"),
    ("SVG drawing", ".svg"),
    ("EXR with layers", ".exr"),
    ("GIF", ".gif"),
    ("Animated PNG", ".apng"),
    ("MP4 video", ".mp4"),
    ("WebM video", ".webm"),
    ("Sprite sheet", ".sheet.png"),
    ("Numbered PNGs", "-%04d.png"),
    ("Numbered SVGs", "-%04d.svg"),
    ("Numbered EXRs", "-%04d.exr"),
    ("Godot project", GODOT),
];
const GODOT: &str = "-godot";

/// What the render dialog edits.
#[derive(Debug, Clone)]
pub struct JobSettings {
    pub path: String,
    /// With the frame's size, and what it shows.
    pub options: Options,
    /// The time of a still, or of an animation's first frame.
    pub time: f64,
    pub fps: f64,
    /// The scene's own length if none.
    pub seconds: Option<f64>,
    pub turntable: bool,
    /// Outline marks meet at its ends.
    pub looped: bool,
    pub quality: u8,
    /// The sides of a sprite sheet.
    pub directions: u32,
    /// Makes an SVG one for a pen plotter.
    pub paper: Option<&'static str>,
    /// What is on that paper, and the millimetres of its pen.
    pub drafting: Drafting,
    pub pen: Option<f64>,
}

/// A path as short as the working folder allows, which no command takes for an option.
pub fn short(path: &Path) -> String {
    let inside = std::env::current_dir().ok().and_then(|folder| path.strip_prefix(folder).ok());
    let text = inside.filter(|it| *it != Path::new("")).unwrap_or(path).display().to_string();
    if text.starts_with('-') { format!("./{text}") } else { text }
}

impl JobSettings {
    pub fn new(options: &Options, fps: f64) -> Self {
        Self {
            path: String::new(),
            options: Options { size: [1920, 1080], show: Show::Color, ..options.clone() },
            time: 0.0,
            fps,
            seconds: None,
            turntable: false,
            looped: false,
            quality: Encoding::default().quality,
            directions: 1,
            paper: None,
            drafting: Drafting::default(),
            pen: None,
        }
    }

    /// The entry of [`FORMATS`] that the name asks for.
    pub fn format(&self) -> Option<(&'static str, &'static str)> {
        let name = self.path.to_ascii_lowercase();
        FORMATS.iter().copied().filter(|it| name.ends_with(it.1)).max_by_key(|it| it.1.len())
    }

    pub fn set_ending(&mut self, ending: &str) {
        self.path.truncate(self.path.len() - self.format().map_or(0, |it| it.1.len()));
        self.path += ending;
    }

    pub fn is_animation(&self) -> bool {
        Target::new(&self.path).is_ok_and(|target| target.is_animation())
    }

    pub fn is_godot(&self) -> bool {
        self.format().is_some_and(|it| it.1 == GODOT)
    }

    pub fn is_svg(&self) -> bool {
        Target::new(&self.path).is_ok_and(|target| target.format() == Format::Svg)
    }

    fn paper(&self) -> Option<&'static str> {
        self.paper.filter(|_| self.is_svg())
    }

    fn drafting(&self) -> Drafting {
        self.paper().filter(|_| !self.is_animation()).map(|_| self.drafting.clone()).unwrap_or_default()
    }

    pub fn is_sheet(&self) -> bool {
        Target::new(&self.path).is_ok_and(|target| target.format() == Format::Sheet)
    }

    fn directions(&self) -> Option<u32> {
        Some(self.directions).filter(|count| *count > 1 && self.is_sheet() && !self.turntable)
    }

    pub fn has_quality(&self) -> bool {
        Target::new(&self.path)
            .is_ok_and(|it| matches!(it.format(), Format::Gif | Format::Mp4 | Format::WebM))
    }

    pub fn seconds(&self, world: &World) -> f64 {
        self.seconds.or(self.turntable.then_some(Timeline::TURN)).or(world.loop_time()).unwrap_or(2.0)
    }

    pub fn timeline(&self, world: &World) -> Timeline {
        let still = Timeline { start: self.time, ..Timeline::default() };
        if !self.is_animation() {
            return still;
        }
        let seconds = self.seconds(world);
        let frames = 0..((seconds * self.fps).round() as u32).max(1);
        Timeline {
            fps: self.fps,
            frames,
            turntable: self.turntable,
            period: self.looped.then_some(seconds),
            ..still
        }
    }

    /// Whether a file that it writes is there already. Of a long sequence, the first are looked for.
    pub fn replaces(&self, world: &World) -> Result<bool> {
        if self.is_godot() {
            return Ok(Path::new(&self.path).exists());
        }
        Ok(Target::new(&self.path)?.files(self.timeline(world).frames).take(64).any(|file| file.exists()))
    }

    /// The command line that writes the same from the saved `input`.
    pub fn command(&self, world: &World, input: &Path) -> String {
        let (timeline, options) = (self.timeline(world), &self.options);
        let mut words =
            vec!["tensen".to_owned(), if self.is_godot() { "export" } else { "render" }.into(), short(input)];
        let mut option = |name: &str, value: Option<String>| {
            words
                .extend(value.into_iter().flat_map(|value| [name.into(), value]).filter(|it| !it.is_empty()));
        };
        let unless = |value: String, usual: &str| (value != usual).then_some(value);
        option("--size", unless(format!("{}x{}", options.size[0], options.size[1]), "1920x1080"));
        if self.is_godot() {
            option("--engine", Some("godot".into()));
        } else {
            option("--time", unless(timeline.start.to_string(), "0"));
            option("--frames", self.is_animation().then(|| timeline.frames.end.to_string()));
            option("--fps", unless(timeline.fps.to_string(), "30"));
            option("--turntable", timeline.turntable.then(String::new));
            option("--loop", timeline.period.map(|it| it.to_string()));
            let quality = unless(self.quality.to_string(), &Encoding::default().quality.to_string());
            option("--quality", quality.filter(|_| self.has_quality()));
            option("--show", unless(format!("{:?}", options.show).to_lowercase(), "color"));
            option("--samples", unless(options.samples.to_string(), "4"));
            option("--device", options.device.clone());
            option("--shaders", options.shaders.as_deref().map(short));
            option("--directions", self.directions().map(|it| it.to_string()));
            option("--paper", self.paper().map(Into::into));
            let Drafting { views, scale } = self.drafting();
            let views: Vec<_> = Side::ALL.iter().filter(|it| views.contains(&it.0)).map(|it| it.1).collect();
            option("--views", unless(views.join(","), ""));
            option("--scale", scale.map(Drafting::scale_name));
            option("--pen", self.paper().and(self.pen).map(|it| it.to_string()));
        }
        world.scene.allow.iter().for_each(|folder| option("--allow", Some(short(folder))));
        option("-o", Some(short(self.path.as_ref())));
        command_line(std::env::consts::OS, &words)
    }

    /// Returns what the user should know of the result.
    fn write(&self, world: Arc<World>, input: Option<PathBuf>, progress: &Progress) -> Result<Vec<String>> {
        if self.is_godot() {
            let (folder, title) = (Path::new(&self.path), input.as_deref().and_then(Path::file_stem));
            let project =
                GodotProject::new(&world, &title.unwrap_or_default().to_string_lossy(), self.options.size)?;
            Inputs::of(&world).and(input).spare(project.paths(folder))?;
            progress.reach(0)?;
            project.write(folder)?;
            return Ok(project.notes);
        }
        let paper = |name| self.pen.into_iter().try_fold(Paper::named(name, Paper::MARGIN)?, Paper::with_pen);
        let job = RenderJob {
            target: Target::new(&self.path)?,
            timeline: self.timeline(&world),
            options: self.options.clone(),
            quality: self.quality,
            columns: None,
            directions: self.directions(),
            paper: self.paper().map(paper).transpose()?,
            drafting: self.drafting(),
        };
        job.spare_inputs(&world, input.as_deref())?;
        job.try_output(&world.scene)?;
        // One bar covers both phases.
        job.run(Renderer::new(world, &job.options)?, |phase, done, total| match phase {
            Phase::Rendering => {
                progress.total.store(total + job.steps_to_compress(), Relaxed);
                progress.reach(done)
            }
            Phase::Compressing => progress.reach(progress.total.load(Relaxed) - total + done),
        })?;
        Ok(Vec::new())
    }
}

#[derive(Default)]
struct Progress {
    done: AtomicU32,
    total: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    fn reach(&self, done: u32) -> Result<()> {
        self.done.store(done, Relaxed);
        match self.cancelled.load(Relaxed) {
            true => Err(Error::new(ErrorKind::Interrupted, "cancelled")),
            false => Ok(()),
        }
    }
}

/// A render job under way, on a device of its own, so that editing goes on.
pub struct RunningJob {
    pub path: String,
    progress: Arc<Progress>,
    job: Option<Job<Result<Vec<String>>>>,
}

impl RunningJob {
    /// `input` is the scene's own file, which the output must spare.
    pub fn start(order: JobSettings, world: Arc<World>, input: Option<PathBuf>) -> Self {
        let (path, progress) = (order.path.clone(), Arc::<Progress>::default());
        let shared = progress.clone();
        Self { path, progress, job: Some(Job::spawn(move || order.write(world, input, &shared))) }
    }

    pub fn share(&self) -> f32 {
        self.progress.done.load(Relaxed) as f32 / self.progress.total.load(Relaxed).max(1) as f32
    }

    pub fn cancel(&self) {
        self.progress.cancelled.store(true, Relaxed);
    }

    pub fn outcome(&mut self) -> Option<Result<Vec<String>>> {
        Job::finished(&mut self.job)
    }
}

impl Drop for RunningJob {
    /// Waits, so that no partial file is left.
    fn drop(&mut self) {
        self.cancel();
        self.job.take().map(Job::wait);
    }
}
