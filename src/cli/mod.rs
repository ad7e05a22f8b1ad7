//! The command line: a file for each command.

mod args;
mod console;
mod devices;
mod effects;
mod export;
mod info;
mod init;
mod outcome;
mod profile;
mod render;
#[cfg(feature = "viewer")]
mod view;

use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};
use outcome::{Failure, Outcome};
use tensen::ErrorKind;

const EXAMPLES: &str = "\
Examples:
  tensen render -o showcase.png
  tensen render fox.glb --effect outline --effect hidden -o fox.png
  tensen render fox.glb --effect glitch --turntable --size 640x360 -o fox.gif
  tensen profile fox.glb --effect outline --budget outline=0.5
  tensen init && tensen view scene.toml

Exit status: 0 done, 1 failed, 2 wrong usage, 3 over a time budget.";

/// Stylised game effects on your own models, with the GPU cost of every pass.
#[derive(Parser)]
#[command(name = "tensen", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Open a window and tune the look live
    #[cfg(feature = "viewer")]
    View(view::Args),
    /// Write a picture or an animation; needs no display
    Render(render::Args),
    /// Measure the GPU time of each pass; needs no display
    Profile(profile::Args),
    /// Write a Godot project, or the outline's edge mesh for any engine
    Export(export::Args),
    /// List what a model or a scene has: nodes, materials, clips and cameras
    Info(info::Args),
    /// Write a scene or an effect to start from, or the shaders' sources
    Init(init::Args),
    /// List the effects and their parameters
    Effects(effects::Args),
    /// List the GPUs
    Devices,
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  tensen completions bash > ~/.local/share/bash-completion/completions/tensen"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Answers `tensen fox.glb` with the commands that take a file.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|mut error| {
        if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
            && (Path::new(word).extension().is_some() || Path::new(word).is_file())
        {
            let input = if word.ends_with(".glsl") { format!("MODEL --effect {word}") } else { word.clone() };
            let view =
                cfg!(feature = "viewer").then(|| format!("to open it in a window: tensen view {input}"));
            let tips =
                view.into_iter().chain([format!("to write a picture: tensen render {input} -o picture.png")]);
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips.map(Into::into).collect()));
        }
        error.exit()
    })
}

pub fn main() -> ExitCode {
    let outcome = match parse().command {
        #[cfg(feature = "viewer")]
        Command::View(args) => view::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Profile(args) => profile::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Info(args) => info::run(&args),
        Command::Init(args) => init::run(&args),
        Command::Effects(args) => effects::run(&args),
        Command::Devices => devices::run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tensen", &mut script);
            console::print(String::from_utf8_lossy(&script))
        }
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // What a shell reports for Ctrl-C.
        Err(Failure::Failed(error)) if error.kind() == ErrorKind::Interrupted => (130, error.to_string()),
        Err(Failure::Failed(error)) => (1, format!("error: {error}")),
        Err(Failure::Usage(error)) => (2, format!("error: {error}")),
        Err(Failure::OverBudget(lines)) => (3, lines.join("\n")),
    };
    console::say(message);
    ExitCode::from(status)
}

#[test]
fn the_arguments_are_consistent() {
    Cli::command().debug_assert();
}
