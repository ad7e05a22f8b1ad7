//! The GLSL that the add-on's compositor compiles: tensen's own passes, and the files that give them their buffers.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::blocks;
use crate::codegen::file::{NOTICE, Result};
use crate::codegen::sources::{GENERATED, GODOT, included};
use crate::codegen::strokes;

/// The shaders that it runs beside the schedule's.
const PASSES: [&str; 4] = ["stroke/ink/blend.comp", "glitch.comp", "piece.vert", "piece.frag"];
const POST: [&str; 8] = ["edges", "rows", "columns", "hook", "copy", "bloom_down", "bloom_up", "grade"];

/// One resource, so that an exported game has them with no import step.
pub fn resource() -> Result<String> {
    let mut wanted: Vec<String> = strokes::shaders().into_iter().chain(PASSES).map(Into::into).collect();
    wanted.extend(POST.map(|name| format!("post/{name}.comp")));
    let mut files = BTreeMap::new();
    while let Some(name) = wanted.pop() {
        let text =
            if name == GENERATED { blocks::declarations().glsl() } else { portable(GODOT.read(&name)?) };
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

/// `List(address).at[i]` becomes a macro's call.
fn portable(mut text: String) -> String {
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
