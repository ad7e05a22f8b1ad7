//! The GLSL that the ports are made from.

use std::collections::BTreeSet;

use super::blocks::{BLOCKS, CONSTANTS};
use super::file::{Result, read};

/// A file of the project with its includes pasted in, each once. The tracker's declarations stand for the generated one.
pub fn expanded(path: &str) -> Result<String> {
    expanded_after(path, &mut BTreeSet::new())
}

/// The same, without the includes that are in `seen` already.
pub fn expanded_after(path: &str, seen: &mut BTreeSet<String>) -> Result<String> {
    let line = |line: &str| match included(line) {
        Some(name) if !seen.insert(name.into()) => Ok(String::new()),
        Some("generated.glsl") => Ok(declarations()),
        Some(name) => expanded_after(&format!("shaders/include/{name}"), seen),
        None => Ok(format!("{line}\n")),
    };
    read(path)?.lines().map(line).collect()
}

/// The file that a line includes.
pub fn included(line: &str) -> Option<&str> {
    line.strip_prefix("#include \"")?.strip_suffix('"')
}

/// The lines that `build.rs` wrote for the tracker's constants and structs.
fn declarations() -> String {
    let constants = CONSTANTS.iter().map(|(name, _)| format!("const uint {name} "));
    let starts: Vec<_> = constants.chain(BLOCKS.iter().map(|(name, _)| format!("struct {name} "))).collect();
    let lines = include_str!(concat!(env!("OUT_DIR"), "/generated.glsl")).split_inclusive('\n');
    lines.filter(|line| starts.iter().any(|start| line.starts_with(start))).collect()
}
