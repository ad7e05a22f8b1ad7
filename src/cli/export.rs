//! `tensen export`

use std::path::PathBuf;

use clap::ValueHint;
use tensen::Error;
use tensen::export::{GodotProject, edges_glb, edges_notes};
use tensen::output::{check_writable, write_atomic};

use super::args::{SceneArgs, load, number, size};
use super::console::interrupt;
use super::render::spare_inputs;
use super::{Failure, Outcome, console};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tensen export scene.toml --engine godot -o game\n  tensen export crate.glb -o edges.glb\n  \
                  tensen export fox.glb --time 0.5 --set model.outline.style=dashes -o edges.glb",
    mut_arg("input", |input| input.required(true).help("A scene (.toml) or a model (.glb, .gltf, .vrm, .fbx, .obj, .stl, .ply)"))
)]
pub struct Args {
    /// The .glb of the edge mesh; or with --engine, the project's folder
    #[arg(short, long, value_hint = ValueHint::AnyPath)]
    output: PathBuf,
    /// Write a whole project that plays the scene in this engine
    #[arg(long, value_parser = ["godot"])]
    engine: Option<String>,
    /// The size of the project's window in pixels [default: 1920x1080]
    #[arg(long, value_name = "WxH", value_parser = size, requires = "engine")]
    size: Option<[u32; 2]>,
    /// The moment at which the edge mesh's animated objects are frozen
    #[arg(long, value_name = "SECONDS", default_value = "0", allow_negative_numbers = true, conflicts_with = "engine",
          value_parser = |text: &str| number(text, -1e9, 1e9))]
    time: f64,
    #[command(flatten)]
    scene: SceneArgs,
}

pub fn run(args: &Args) -> Outcome {
    interrupt::end_at_once();
    let notes = if args.engine.is_some() { project(args) } else { edge_mesh(args) }?;
    notes.iter().for_each(|note| console::say(format_args!("note: {note}")));
    console::say(format_args!("wrote {}", args.output.display()));
    Ok(())
}

fn project(args: &Args) -> Result<Vec<String>, Failure> {
    let world = load(args.scene.scene()?)?;
    let title = args.scene.input.as_ref().and_then(|path| path.file_stem()).unwrap_or_default();
    let project = GodotProject::new(&world, &title.to_string_lossy(), args.size.unwrap_or([1920, 1080]))?;
    spare_inputs(&world, &args.scene, None, project.paths(&args.output))?;
    project.write(&args.output)?;
    Ok(project.notes)
}

fn edge_mesh(args: &Args) -> Result<Vec<String>, Failure> {
    if !args.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("glb")) {
        return Err(Failure::Usage(
            Error::input("the output's name must end in .glb, or give --engine godot").in_file(&args.output),
        ));
    }
    check_writable(&args.output)?;
    let world = load(args.scene.scene()?)?;
    spare_inputs(&world, &args.scene, None, [&args.output])?;
    let glb = edges_glb(&world, args.time).map_err(|error| error.in_file(&args.output))?;
    write_atomic(&args.output, &glb)?;
    Ok(edges_notes(&world, args.time))
}
