//! `tensen init`

use std::path::{Path, PathBuf};

use clap::ValueHint;
use tensen::output::write_new;
use tensen::render::shader_sources;
use tensen::scene::Scene;
use tensen::style::EffectFile;
use tensen::{Error, ErrorKind};

use super::console;
use super::outcome::{Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "An existing file is never replaced.\n\nExamples:\n  tensen init\n  \
                        tensen init --showcase stage.toml\n  tensen init --effect stripes.glsl\n  tensen init --shaders shaders")]
pub struct Args {
    /// The scene file to write [default: scene.toml]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Write the showcase instead of the small starter scene
    #[arg(long)]
    showcase: bool,
    /// Write an effect of your own to start from
    #[arg(long, value_name = "NAME.glsl", value_hint = ValueHint::FilePath)]
    effect: Option<PathBuf>,
    /// Write the built-in shaders' sources into this folder, for the --shaders of other commands
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    shaders: Option<PathBuf>,
}

pub fn run(args: &Args) -> Outcome {
    if let Some(path) = &args.effect {
        if !EffectFile::is_named(path) {
            return Err(Failure::Usage(Error::input("an effect's name must end in .glsl").in_file(path)));
        }
        EffectFile::check_name(path).map_err(Failure::Usage)?;
        write_new(path, EffectFile::starter().as_bytes())?;
        console::say(format_args!("wrote {0}; try it with: tensen view MODEL --effect {0}", path.display()));
    }
    if (args.shaders.is_none() && args.effect.is_none()) || args.file.is_some() || args.showcase {
        let path = args.file.as_deref().unwrap_or(Path::new("scene.toml"));
        if !Scene::is_scene_file(path) {
            return Err(Failure::Usage(Error::input("a scene's name must end in .toml").in_file(path)));
        }
        write_new(path, if args.showcase { Scene::showcase() } else { Scene::starter() }.as_bytes())?;
        console::say(format_args!("wrote {0}; open it with: tensen view {0}", path.display()));
    }
    args.shaders.as_deref().map_or(Ok(()), fill)
}

/// Adds the shaders that the folder lacks.
fn fill(folder: &Path) -> Outcome {
    let (mut written, mut kept) = (0, 0);
    for (name, text) in shader_sources() {
        let path = folder.join(name);
        if path.exists() {
            kept += 1;
            continue;
        }
        let parent = path.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent).map_err(|cause| {
            Error::new(ErrorKind::Output, format_args!("cannot make the folder: {cause}")).in_file(parent)
        })?;
        write_new(&path, text.as_bytes())?;
        written += 1;
    }
    let kept = if kept > 0 { format!(", and kept the {kept} that were there") } else { String::new() };
    console::say(format_args!("wrote {written} shaders to {}{kept}", folder.display()));
    Ok(())
}
