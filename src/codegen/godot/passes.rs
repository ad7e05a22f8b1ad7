//! The GLSL that the add-on's compositor compiles: tensen's own passes, and the files that give them their buffers.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::blocks;
use crate::codegen::file::{NOTICE, Result};
use crate::codegen::sources::{GODOT, included};
use crate::render::shader_sources;

/// Whole folders of `shaders/`, and single files.
const FOLDERS: [&str; 2] = ["outline/tracer", "outline/tracker"];
const PASSES: [&str; 3] = ["outline/draw.comp", "outline/blend.comp", "glitch.comp"];

/// One resource, so that an exported game has them with no import step.
pub fn resource() -> Result<String> {
    let mut wanted: Vec<String> =
        PASSES.iter().chain(&["piece.vert", "piece.frag"]).map(|it| (*it).into()).collect();
    let in_folder = |name: &&str| FOLDERS.iter().any(|folder| name.starts_with(folder));
    wanted.extend(shader_sources().map(|it| it.0).filter(in_folder).map(Into::into));
    let mut files = BTreeMap::new();
    while let Some(name) = wanted.pop() {
        let text = portable(&if name == "generated.glsl" { blocks::glsl() } else { GODOT.read(&name) }?);
        wanted
            .extend(text.lines().filter_map(included).filter(|it| !files.contains_key(*it)).map(Into::into));
        files.insert(name, text);
    }
    let mut text =
        format!("[gd_resource type=\"Resource\" format=3]\n\n; {NOTICE}\n[resource]\nmetadata/files = {{\n");
    for (name, source) in files {
        writeln!(text, "\"{name}\": \"{}\",", source.replace('\\', "\\\\").replace('"', "\\\""))?;
    }
    Ok(text + "}\n")
}

/// A step becomes a push constant, and `List(address).at[i]` is a macro's call.
fn portable(text: &str) -> String {
    let mut text = text.replace("binding = LIST_STEP, std140", "push_constant, std430");
    while let Some(at) = text.rfind(").at[") {
        let mut depth = 0;
        let closes = |letter| {
            depth += i32::from(letter == '[') - i32::from(letter == ']');
            depth == 0
        };
        let (Some(open), Some(close)) = (text[..at].rfind('('), text[at + 4..].find(closes)) else { break };
        let call = format!("_at{}, {})", &text[open..at], &text[at + 5..at + 4 + close]);
        text.replace_range(open..=at + 4 + close, &call);
    }
    text
}
