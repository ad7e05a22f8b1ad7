//! The files of the Godot add-on. Its materials, its nodes, and the shaders and records of its compositor are generated.

mod blocks;
mod decompile;
mod materials;
mod nodes;
pub mod own;
mod passes;
mod post;

use std::fmt::Write;

pub use self::nodes::{property, vector_type};
use super::file::{File, NOTICE, Result};
use crate::style::{self, Look, Post};

/// Where a project has it.
const FOLDER: &str = "addons/tensen";
/// The effects that it has a node for.
pub const EFFECTS: [&str; 12] = [
    "toon", "unlit", "hidden", "coin", "leaves", "pipe", "shaft", "glitch", "outline", "lines", "hatch",
    "throb",
];

macro_rules! embedded {
    ($($folder:literal: $($name:literal)+, $extension:literal;)+) => {
        &[$($((
            concat!($folder, $name, ".", $extension),
            include_str!(concat!("../../../ports/godot/addons/tensen/", $folder, $name, ".", $extension)),
        ),)+)+]
    };
}

/// The files that are not generated.
const WRITTEN: &[(&str, &str)] = embedded! {
    "": "README", "md";
    "core/": "clock" "coat" "drawable" "edge_mesh" "effect" "fixtures" "fringes" "geometry" "ghosts" "globals", "gd";
    "core/": "gpu" "grid" "line_art" "line_pens" "material_watch" "mesh_cache" "outfit" "outlines", "gd";
    "core/": "own_material" "painter" "passes" "patrol" "pens" "piece" "pose" "posts" "raster" "record", "gd";
    "core/": "region" "rest_pose", "gd";
    "core/": "screen" "sensor" "shapes" "stage" "subject" "subjects" "survey" "table" "variants" "view", "gd";
    "core/": "warm_up" "warnings", "gd";
    "icons/": "effect" "lines" "surface", "svg";
    "play/": "attachment" "joint" "placement" "playback" "rate" "sequence" "shape", "gd";
};

pub fn files() -> Result<Vec<File>> {
    let file = |(path, text)| File::exact(format!("ports/godot/{FOLDER}/{path}"), text);
    Ok(generated()?.into_iter().map(file).collect())
}

/// Each file's path in a project, and its text.
pub fn add_on() -> Vec<(String, String)> {
    let written = WRITTEN.iter().map(|(path, text)| ((*path).into(), (*text).into()));
    let all =
        generated().expect("it is made from nothing but tensen's own sources").into_iter().chain(written);
    all.map(|(path, text)| (format!("{FOLDER}/{path}"), text)).collect()
}

fn generated() -> Result<Vec<(String, String)>> {
    let mut files = vec![
        ("generated/blocks.gd".into(), blocks::script()?),
        ("generated/shaders.tres".into(), passes::resource()?),
        ("LICENSE-APACHE".into(), include_str!("../../../LICENSE-APACHE").into()),
        ("LICENSE-MIT".into(), include_str!("../../../LICENSE-MIT").into()),
    ];
    files.extend(materials::others()?.into_iter().map(|(name, text)| (format!("materials/{name}"), text)));
    for name in EFFECTS {
        let mut look = Look::default();
        look.add(name);
        let effect = look.effects().into_iter().find(|it| it.name() == name).ok_or("no such effect")?;
        files.push((
            format!("nodes/{name}.gd"),
            nodes::built_in(effect, look.surface.table().name() == name)?,
        ));
        if let style::Shader::BuiltIn(file) = effect.recipe().shader
            && effect.recipe().hooks.surface
        {
            files.push((format!("materials/{name}.gdshader"), materials::built_in(effect, file)?));
        }
    }
    for post in Post::built_in() {
        files.push((format!("nodes/{}.gd", post.name()), nodes::of_frame(&post)?));
    }
    let paths = files.iter().map(|it| &*it.0).chain(WRITTEN.iter().map(|it| it.0));
    files.push(("generated/files.tres".into(), dependencies(paths)?));
    Ok(files)
}

/// A resource that depends on every script and shader, for a scene to depend on in turn.
fn dependencies<'a>(paths: impl Iterator<Item = &'a str>) -> Result<String> {
    let mut text = format!("[gd_resource type=\"Resource\" format=3]\n\n; {NOTICE}\n");
    for (id, path) in paths.enumerate() {
        let kind = match path.rsplit('.').next() {
            Some("gd") => "Script",
            Some("gdshader") => "Shader",
            Some("gdshaderinc") => "ShaderInclude",
            Some("tres") => "Resource",
            _ => continue,
        };
        writeln!(text, "[ext_resource type=\"{kind}\" path=\"res://{FOLDER}/{path}\" id=\"{id}\"]")?;
    }
    Ok(text + "\n[resource]\n")
}
