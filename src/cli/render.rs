//! `tensen render`

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ValueEnum, ValueHint, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tensen::Error;
use tensen::output::{
    Drafting, Encoding, Inputs, MAX_DIRECTIONS, Paper, Phase, RenderJob, Side, Target, Timeline,
};
use tensen::render::{Options, Show};
use tensen::scene::World;

use super::args::{MAX_FRAMES, RendererArgs, SceneArgs, TimeArgs, number, start};
use super::console::interrupt;
use super::{Failure, Outcome, console};

const EXAMPLES: &str = "\
Examples:
  tensen render fox.glb --effect outline --effect hidden -o fox.png
  tensen render fox.glb --effect glitch --set background=transparent -o fox.png
  tensen render fox.glb --effect outline --turntable --size 640x360 -o fox.gif
  tensen render fox.glb --effect outline --paper A4 -o fox.svg
  tensen render nut.stl --effect lines --paper A4 --views front,top,right,iso --scale 2:1 -o nut.svg
  tensen render scene.toml --frames 300..600 -o frames/%04d.png
  tensen render fox.glb --frames 16 --size 256x256 --directions 8 -o walk.sheet.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A .png, .exr or .svg (numbered if it holds %04d), .gif, .apng, .mp4, .webm or .sheet.png
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// What is written; stencil is the attachment's raw values, as grey
    #[arg(long, value_name = "WHAT", value_enum, default_value_t)]
    show: Layer,
    /// How faithful a GIF or a video is, from 1 to 100; lower is smaller
    #[arg(long, value_name = "N", default_value_t = Encoding::default().quality,
          value_parser = value_parser!(u8).range(1..=100))]
    quality: u8,
    /// Frames in a row of a sprite sheet [default: about square]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// Gives a sprite sheet a row for each of this many sides, from the front round
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_DIRECTIONS)))]
    directions: Option<u32>,
    /// Makes the SVG one for a pen plotter: A4, A3, letter, or a size such as 297x210mm
    #[arg(long, value_name = "SIZE")]
    paper: Option<String>,
    /// Millimetres left blank along each side of the paper
    #[arg(long, value_name = "MM", default_value_t = Paper::MARGIN, requires = "paper", allow_negative_numbers = true)]
    margin: f64,
    /// Views on one sheet, aligned in third angle: any of front, top, right, left, back, bottom and iso
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "paper")]
    views: Vec<Side>,
    /// A unit of the model is a millimetre on the paper, times this, as in 1:2 [default: as large as fits]
    #[arg(long, value_name = "A:B", requires = "paper", value_parser = Drafting::parse_scale)]
    scale: Option<f64>,
    /// Millimetres for the width of lines; other pens keep their proportion [default: 0.5 for a width of 3]
    #[arg(long, value_name = "MM", requires = "paper", allow_negative_numbers = true,
          value_parser = |text: &str| number(text.trim().trim_end_matches("mm"), 0.01, 20.0))]
    pen: Option<f64>,
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    time: TimeArgs,
    /// The scene repeats after this long: write one loop, with outline marks that meet at its ends
    #[arg(long = "loop", value_name = "SECONDS", value_parser = |text: &str| number(text, 0.01, 1000.0))]
    period: Option<f64>,
    #[command(flatten)]
    renderer: RendererArgs,
}

/// What can be shown.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Layer {
    #[default]
    Color,
    Stencil,
    Depth,
    Normals,
    Ink,
    Wireframe,
    Mask,
    Loops,
}

impl From<Layer> for Show {
    fn from(layer: Layer) -> Self {
        match layer {
            Layer::Color => Self::Color,
            Layer::Stencil => Self::Stencil,
            Layer::Depth => Self::Depth,
            Layer::Normals => Self::Normals,
            Layer::Ink => Self::Ink,
            Layer::Wireframe => Self::Wireframe,
            Layer::Mask => Self::Mask,
            Layer::Loops => Self::Loops,
        }
    }
}

impl Args {
    /// An animation with no `--frames` is one loop, or else lasts the scene's `seconds`.
    fn timeline(&self, target: &Target, seconds: Option<f64>) -> Timeline {
        let mut timeline = Timeline { period: self.period, ..self.time.timeline() };
        if self.time.frames.is_none() && target.is_animation() {
            let own = seconds.map(|seconds| (seconds * timeline.fps).round() as u32);
            timeline.frames = 0..timeline.loop_frames().or(own).unwrap_or(1).max(1);
        }
        timeline
    }
}

pub fn run(args: &Args) -> Outcome {
    interrupt::end_at_once();
    render(args).inspect_err(|_| interrupt::end_if_caught())
}

fn render(args: &Args) -> Outcome {
    let target = Target::new(&args.output).map_err(Failure::Usage)?;
    let paper = args.paper.as_ref().map(|size| Paper::named(size, args.margin));
    let paper = paper.map(|paper| args.pen.into_iter().try_fold(paper?, Paper::with_pen));
    let mut job = RenderJob {
        timeline: args.timeline(&target, None),
        target,
        options: Options { show: args.show.into(), ..args.renderer.options() },
        quality: args.quality,
        columns: args.columns,
        directions: args.directions,
        paper: paper.transpose().map_err(Failure::Usage)?,
        drafting: Drafting { views: args.views.clone(), scale: args.scale },
    };
    let scene = args.scene.scene()?;
    job.check(&scene).map_err(Failure::Usage)?;
    job.try_output(&scene)?;

    let renderer = start(scene, &job.options)?;
    let world = renderer.world();
    job.timeline = args.timeline(&job.target, world.loop_time());
    if job.timeline.frames.end > MAX_FRAMES {
        let cause = format_args!("the scene lasts more than {MAX_FRAMES} frames; choose some with --frames");
        return Err(Failure::Usage(Error::input(cause)));
    }
    if args.time.frames.is_none()
        && job.target.is_animation()
        && job.timeline.frames.len() == 1
        && args.directions.is_none()
    {
        console::say("note: writing one frame; --frames, --turntable or --loop gives more");
    }
    job.check(&world.scene).map_err(Failure::Usage)?;
    job.spare_inputs(world, args.scene.input.as_deref()).map_err(Failure::Usage)?;

    let bar = progress_bar(job.timeline.frames.end > 1 || args.directions.is_some());
    Ok(job.run(renderer, |phase, done, total| {
        if phase == Phase::Compressing && done == 1 {
            bar.set_message("compressing");
            bar.reset();
        }
        if total > 0 {
            bar.set_length(total.into());
            bar.set_position(done.into());
        }
        Ok(())
    })?)
}

/// Refuses outputs that would replace the scene, a file that it or its models name, or one of `shaders`.
pub fn spare_inputs(
    world: &World,
    scene: &SceneArgs,
    shaders: Option<&Path>,
    outputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Outcome {
    Inputs::of(world).and(&scene.input).and_shaders(shaders).spare(outputs).map_err(Failure::Usage)
}

/// It is drawn only on a terminal.
fn progress_bar(wanted: bool) -> ProgressBar {
    if !wanted {
        return ProgressBar::hidden();
    }
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left").expect("a valid template");
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_message("rendering")
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
