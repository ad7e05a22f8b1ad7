//! The GLSL that the ports are made from.

use std::collections::BTreeSet;

use super::file::Result;
use super::items::items_of;
use crate::shader::shader_sources;

/// An engine's own files. One that has the name of a file in `shaders/include/` stands in for it.
#[derive(Clone, Copy)]
pub struct Sources(&'static [(&'static str, &'static str)]);

macro_rules! embedded {
    ($($folder:literal: $($name:literal)+;)+) => {
        Sources(&[$($(($name, include_str!(concat!("../../ports/", $folder, "/", $name))),)+)+])
    };
}

/// The include that each engine makes from its declarations.
pub const GENERATED: &str = "generated.glsl";

pub const TENSEN: Sources = Sources(&[]);
pub const THREE: Sources = embedded! {
    "shaders": "stroke/host.glsl";
    "three/shaders": "common.glsl" "stroke/scene.glsl" "fringe.comp" "overlay.comp" "pack.comp";
    "three/shaders": "fringe.glsl" "lines.glsl";
};
pub const GODOT: Sources = embedded! {
    "shaders": "stroke/host.glsl";
    "godot/source": "stroke/scene.glsl" "common.glsl" "oit_resolve.glsl" "samples.glsl" "tile_lists.glsl";
    "godot/source": "piece.glsl" "piece.vert" "piece.frag" "billboard.glsl";
    "godot/source": "post/pass.glsl" "post/normals.glsl" "effect.glsl" "hatch.gdshaderinc";
    "godot/source": "material.gdshader" "sky.gdshader" "lines.gdshader" "glitch.gdshader" "overlay.gdshader";
    "godot/source": "clock.gdshaderinc" "color.gdshaderinc" "hooks.gdshaderinc" "shape.gdshaderinc" "throb.gdshaderinc";
};

impl Sources {
    /// A shader by its path in `shaders/`, or an include by the name that it is included as.
    pub fn read(self, name: &str) -> Result<String> {
        if let Some((_, own)) = self.0.iter().find(|it| it.0 == name) {
            return own.lines().map(taken).collect();
        }
        let path = match name.strip_prefix("../") {
            None if name.ends_with(".glsl") => format!("include/{name}"),
            path => path.unwrap_or(name).into(),
        };
        let found = shader_sources().find(|it| it.0 == path);
        Ok(found.ok_or_else(|| format!("shaders/ has no {path}"))?.1.into())
    }

    /// A file with its includes pasted in, each once, but for the generated one.
    pub fn expanded(self, name: &str) -> Result<String> {
        self.expanded_after(name, &mut BTreeSet::new())
    }

    /// The same, without the includes that are in `seen` already.
    pub fn expanded_after(self, name: &str, seen: &mut BTreeSet<String>) -> Result<String> {
        let line = |line: &str| match included(line) {
            Some(name) if !seen.insert(name.into()) => Ok(String::new()),
            Some(name) if name != GENERATED => self.expanded_after(name, seen),
            _ => Ok(format!("{line}\n")),
        };
        self.read(name)?.lines().map(line).collect()
    }
}

/// The file that a line includes.
pub fn included(line: &str) -> Option<&str> {
    line.strip_prefix("#include \"")?.strip_suffix('"')
}

/// A line of an engine's own file; for `#pragma take FILE NAMES`, those items of tensen's file.
fn taken(line: &str) -> Result<String> {
    let Some((file, names)) = line.strip_prefix("#pragma take ").and_then(|it| it.split_once(' ')) else {
        return Ok(format!("{line}\n"));
    };
    let items = items_of(&TENSEN.read(file)?);
    let item = |wanted| {
        let item = items.iter().find(|item| item.name() == Some(wanted));
        Ok(format!("{}\n\n", item.ok_or_else(|| format!("{file} has no {wanted} to take"))?.text().trim()))
    };
    names.split(' ').map(item).collect()
}
