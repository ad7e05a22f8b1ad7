//! Measures tensen's headline figures, and prints each beside its target. `scripts/bench` builds and runs it.

mod glb;
mod gpu;
mod growth;
mod inputs;
mod levels;
mod meshes;
mod post;
mod processes;

use std::fmt::Display;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use tensen::output::Timeline;
use tensen::profile::Profile;
use tensen::render::{Options, Renderer};
use tensen::scene::{Scene, World};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Measures tensen's headline figures. The GPU targets are for an NVIDIA H100 or H200.
#[derive(Parser)]
struct Bench {
    /// The sections to run [default: all]
    sections: Vec<Section>,
    /// The model for the glitch section [default: a knot]
    #[arg(long)]
    model: Option<PathBuf>,
    /// The tensen binary [default: beside this program, or one folder up]
    #[arg(long)]
    tensen: Option<PathBuf>,
    /// A GPU from `tensen devices`
    #[arg(long)]
    device: Option<String>,
    /// Samples a pixel
    #[arg(long, default_value_t = 4)]
    samples: u32,
    /// Tiny frames, meshes and runs, to check the benchmark itself; the targets then do not apply
    #[arg(long)]
    quick: bool,
    /// Of growth, frames and viewer, only the cases whose names have this text; repeatable
    #[arg(long)]
    only: Vec<String>,
    /// The frame's width; its shape is 16:9 [default: 1920, or 320 in a quick run]
    #[arg(long)]
    width: Option<u32>,
    /// Also print the table of passes behind every figure
    #[arg(long)]
    passes: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Section {
    /// The showcase's passes, frame and CPU time; memory for one cube
    Showcase,
    /// The glitch fringe with three layers
    Glitch,
    /// The traced outline on knots of up to 10M triangles, on 256 objects and on fences
    Outline,
    /// Line art on a knot of 1M triangles
    Lines,
    /// Hatching on a knot of 1M triangles, and baking for it
    Hatch,
    /// A walk through towns of up to 10,000 houses and a crowd of 43M triangles, inked and shadowed
    Levels,
    /// A post effect and its distance field by area, bloom, and 256 lamps in a town
    Post,
    /// CPU time with 2,000 props of one model, each a thing of its own
    Parts,
    /// CPU time with 10,000 objects, and growth from 1,000
    Objects,
    /// Growth with the frame's size and an effect's area; unused effects
    Scaling,
    /// The showcase as 300 PNG files
    Sequence,
    /// A build against its own baseline, 20 times; then a pass that is 30% slower
    Baseline,
    /// Load time and peak memory at 1M and 10M triangles
    Load,
    /// Process start to PNG on the software driver, beside F3D
    Start,
    /// Each command on a level, an avatar, a scan, an assembly, foliage and a long animation, and on ten times as much
    Growth,
    /// Each animated format, and ten times the frames
    Frames,
    /// The viewer's longest stall in each thing that a user does, on the larger of those inputs
    Viewer,
}

impl Bench {
    /// `full`, or `small` in a quick run.
    fn pick<T>(&self, full: T, small: T) -> T {
        if self.quick { small } else { full }
    }

    fn size(&self) -> [u32; 2] {
        let width = self.width.unwrap_or(self.pick(1920, 320));
        [width, width * 9 / 16]
    }

    fn options(&self, size: [u32; 2]) -> Options {
        Options { size, samples: self.samples, device: self.device.clone(), ..Options::default() }
    }

    fn triangles(&self, full: usize) -> usize {
        self.pick(full, (full / 200).max(500))
    }

    /// Profiles `scene`; if `turning`, the camera circles by half a degree a frame.
    fn profile(&self, scene: Scene, size: [u32; 2], turning: bool) -> Result<Profile> {
        let mut renderer = Renderer::new(World::load(scene)?, &self.options(size))?;
        let timeline = Timeline {
            frames: 0..self.pick(Profile::default_frames(renderer.device()), 3),
            fps: if turning { 720.0 / Timeline::TURN } else { 30.0 },
            turntable: turning,
            ..Timeline::default()
        };
        let profile = Profile::measure(&mut renderer, &timeline)?;
        if self.passes {
            println!("\n{}", profile.report());
        }
        Ok(profile)
    }

    fn run(&self, section: Section) -> Result {
        match section {
            Section::Showcase => gpu::showcase(self),
            Section::Glitch => gpu::glitch(self),
            Section::Outline => gpu::outline(self),
            Section::Lines => gpu::lines(self),
            Section::Hatch => gpu::hatch(self),
            Section::Levels => levels::run(self),
            Section::Post => post::run(self),
            Section::Parts => gpu::parts(self),
            Section::Objects => gpu::objects(self),
            Section::Scaling => gpu::scaling(self),
            Section::Sequence => processes::sequence(self),
            Section::Baseline => processes::baseline(self),
            Section::Load => processes::load(self),
            Section::Start => processes::start(self),
            Section::Growth => growth::inputs(self),
            Section::Frames => growth::frames(self),
            Section::Viewer => growth::viewer(self),
        }
    }
}

/// What a figure should be.
#[derive(Clone, Copy)]
enum Goal {
    AtMost(f64),
    AtLeast(f64),
    None,
}

fn figure(what: impl Display, value: f64, unit: &str, goal: Goal) {
    let number =
        |value: f64| format!("{value:.*}", if value.fract() == 0.0 || value >= 100.0 { 0 } else { 3 });
    let verdict =
        |sign, limit, met| format!("{sign} {:<8} {}", number(limit), if met { "met" } else { "MISSED" });
    let goal = match goal {
        Goal::AtMost(limit) => verdict("<=", limit, value <= limit),
        Goal::AtLeast(limit) => verdict(">=", limit, value >= limit),
        Goal::None => String::new(),
    };
    println!("{}", format!("  {:62} {:>8} {unit:4} {goal}", what.to_string(), number(value)).trim_end());
}

fn main() -> Result {
    let bench = Bench::parse();
    for device in tensen::render::devices()? {
        println!("device {}: {} ({})", device.index, device.name, device.driver);
    }
    let [width, height] = bench.size();
    println!("{} cores, {width}x{height}, {} samples", std::thread::available_parallelism()?, bench.samples);
    let sections = if bench.sections.is_empty() { Section::value_variants() } else { &bench.sections };
    let mut failed = Vec::new();
    for &section in sections {
        println!("\n{section:?}");
        let start = std::time::Instant::now();
        match bench.run(section) {
            Ok(()) => println!("  ({:.0} s)", start.elapsed().as_secs_f64()),
            Err(error) => {
                println!("  failed: {error}");
                failed.push(section);
            }
        }
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("these sections did not finish: {failed:?}").into()) }
}
