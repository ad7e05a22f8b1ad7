//! `tensen effects`

use tensen::Error;
use tensen::render::check_effect;
use tensen::scene::{Scene, literal, schema_with, tables};
use tensen::style::{EffectFile, Post, Table, Value, inner_tables};

use super::args::NameOrFile;
use super::console;
use super::outcome::{Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tensen effects outline\n  tensen effects camera light\n  \
                        tensen effects hologram.glsl\n  tensen effects --schema hologram.glsl > scene.schema.json")]
pub struct Args {
    /// Only these effects, other tables of a scene file, or .glsl files of your own
    #[arg(value_name = "NAME|FILE", value_parser = NameOrFile(tables))]
    names: Vec<String>,
    /// Print the JSON schema of scene files, with which editors complete keys, also those of each FILE
    #[arg(long)]
    schema: bool,
}

pub fn run(args: &Args) -> Outcome {
    let (mut scene, mut names) = (Scene::default(), Vec::new());
    for name in &args.names {
        if EffectFile::is_named(name.as_ref()) {
            names.push(scene.load_effect(name)?);
        } else if args.schema {
            return Err(Failure::Usage(Error::input(format_args!(
                "--schema takes .glsl files, not \"{name}\""
            ))));
        } else {
            names.push(tensen::scene::table(name).map_err(Failure::Usage)?.name());
        }
    }
    scene.effects.iter().try_for_each(|entry| check_effect(&entry.file))?;
    if args.schema {
        return console::print(schema_with(&scene));
    }
    let mut chosen = scene.wearable();
    chosen.extend(Post::built_in().map(|post| post.table().defaults()));
    if !names.is_empty() {
        let find = |name| tables().into_iter().chain(scene.wearable()).find(|it| it.name() == name);
        chosen = names.into_iter().filter_map(find).collect();
    }
    // All pens have the same keys.
    let is_shown = |name: &str| !name.starts_with("lines.pen.") || name == "lines.pen.outer";
    for inner in inner_tables().into_iter().rev().filter(|it| is_shown(it.name())) {
        let outer = chosen.iter().position(|it| inner.name().split('.').next() == Some(it.name()));
        if let Some(outer) = outer.filter(|_| chosen.iter().all(|it| it.name() != inner.name())) {
            chosen.insert(outer + 1, inner);
        }
    }
    console::print(chosen.iter().map(|table| describe(table.as_ref(), &scene)).collect::<Vec<_>>().join("\n"))
}

fn describe(table: &dyn Table, scene: &Scene) -> String {
    let name = table.name();
    let role = if scene.is_surface(name) {
        " (surface)"
    } else if scene.wearable().iter().any(|effect| effect.name() == name) {
        " (add-on)"
    } else if name.starts_with("post.") {
        " (on the frame)"
    } else {
        ""
    };
    let params = table.params().iter().map(|param| {
        let default = match table.get(param.name) {
            None | Some(Value::Auto) => param.name.into(),
            Some(value) => format!("{} = {}", param.name, literal(&value)),
        };
        format!("  {default:26} {} ({})\n", param.doc, param.allowed())
    });
    format!("{name}{role}: {}\n{}", table.doc(), params.collect::<String>())
}
