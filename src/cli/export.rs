//! `tensen export`

use std::path::PathBuf;

use clap::ValueHint;
use tensen::Error;
use tensen::export::{edges_glb, edges_notes};
use tensen::output::{check_writable, write_atomic};

use super::args::{SceneArgs, load, number};
use super::console::interrupt;
use super::render::spare_inputs;
use super::{Failure, Outcome, console};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tensen export crate.glb -o edges.glb\n  \
                  tensen export fox.glb --time 0.5 --set model.outline.style=dashes -o edges.glb",
    mut_arg("input", |input| input.required(true).help("A scene (.toml) or a model (.glb, .gltf, .obj, .stl, .ply)")),
    mut_arg("camera", |camera| camera.hide(true))
)]
pub struct Args {
    /// The .glb to write
    #[arg(short, long, value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// The moment at which animated objects are frozen
    #[arg(long, value_name = "SECONDS", default_value = "0", allow_negative_numbers = true,
          value_parser = |text: &str| number(text, -1e9, 1e9))]
    time: f64,
    #[command(flatten)]
    scene: SceneArgs,
}

pub fn run(args: &Args) -> Outcome {
    interrupt::end_at_once();
    if !args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("glb")) {
        return Err(Failure::Usage(Error::input("the output's name must end in .glb").in_file(&args.output)));
    }
    check_writable(&args.output)?;
    let world = load(args.scene.scene()?)?;
    spare_inputs(&world, &args.scene, None, [&args.output])?;
    let glb = edges_glb(&world, args.time).map_err(|error| error.in_file(&args.output))?;
    write_atomic(&args.output, &glb)?;
    edges_notes(&world, args.time).iter().for_each(|note| console::say(format_args!("note: {note}")));
    console::say(format_args!("wrote {}", args.output.display()));
    Ok(())
}
