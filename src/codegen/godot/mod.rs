//! The generated files of the Godot add-on: its materials, its nodes, and the shaders and records of its compositor.

mod blocks;
mod materials;
mod nodes;
mod passes;

use super::file::{File, Result};
use crate::style::{self, Look};

const ADD_ON: &str = "ports/godot/addons/tensen";
/// The effects that the add-on has.
const EFFECTS: [&str; 10] =
    ["toon", "unlit", "hidden", "coin", "leaves", "pipe", "shaft", "glitch", "outline", "throb"];

pub fn files() -> Result<Vec<File>> {
    let mut files = vec![
        ("generated/blocks.gd".into(), blocks::script()?),
        ("generated/shaders.tres".into(), passes::resource()?),
        ("materials/sky.gdshader".into(), materials::sky()?),
    ];
    for name in EFFECTS {
        let mut look = Look::default();
        look.add(name);
        let effect = look.effects().into_iter().find(|it| it.name() == name).ok_or("no such effect")?;
        files.push((format!("nodes/{name}.gd"), nodes::script(effect, look.surface.table().name() == name)?));
        if let style::Shader::BuiltIn(file) = effect.recipe().shader
            && effect.recipe().hooks.surface
        {
            files.push((format!("materials/{name}.gdshader"), materials::shader(effect, file)?));
        }
    }
    Ok(files.into_iter().map(|(path, text)| File::exact(format!("{ADD_ON}/{path}"), text)).collect())
}
