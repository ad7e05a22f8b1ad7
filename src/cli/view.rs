//! `tensen view`

use tensen::render::Options;
use tensen::viewer::{self, Launch};

use super::args::{RendererArgs, SceneArgs, number};
use super::console::interrupt;
use super::outcome::Outcome;
use super::render::Layer;

const EXAMPLES: &str = "\
Examples:
  tensen view
  tensen view fox.glb --effect outline --effect hidden
  tensen init --shaders glsl && tensen view fox.glb --shaders glsl

F1 in the window lists the keys.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("size", |size| size.help("The window's size in pixels [default: to suit the screen]")))]
pub struct Args {
    /// What is shown at first
    #[arg(long, value_enum, default_value_t)]
    show: Layer,
    /// The time to start at
    #[arg(long, value_name = "SECONDS", default_value = "0", allow_negative_numbers = true,
          value_parser = |text: &str| number(text, -1e9, 1e9))]
    time: f64,
    /// Frames a second, when stepping with the arrow keys
    #[arg(long, value_name = "N", default_value = "30", value_parser = |text: &str| number(text, 0.01, 1000.0))]
    fps: f64,
    /// Start with time stopped
    #[arg(long)]
    paused: bool,
    /// Circle the camera's target once in 8 seconds
    #[arg(long)]
    turntable: bool,
    /// Do not wait for the display between frames
    #[arg(long)]
    no_vsync: bool,
    /// Print a line for each frame drawn, with the GPU memory in use
    #[arg(long)]
    log: bool,
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    renderer: RendererArgs,
}

pub fn run(args: &Args) -> Outcome {
    // A wrong option is wrong usage, as for the other commands.
    args.scene.scene()?;
    let overrides = args.scene.clone();
    let launch = Launch {
        input: args.scene.input.clone(),
        overrides: Some(Box::new(move |scene| overrides.apply(scene))),
        options: Options { show: args.show.into(), ..args.renderer.options() },
        size: args.renderer.size,
        time: args.time,
        fps: args.fps,
        paused: args.paused,
        turntable: args.turntable,
        vsync: !args.no_vsync,
        log: args.log,
        interrupt: Default::default(),
    };
    interrupt::end_at_second(launch.interrupt.clone());
    Ok(viewer::run(launch)?)
}
