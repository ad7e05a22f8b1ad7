//! The constants and structs that an engine's scripts share with its shaders.

use std::collections::HashMap;

use super::as_data::glsl_type;
use super::file::Result;

mod stroke {
    include!("../stroke/blocks.rs");
}

blocks! {
    /// Bindings, after the stroke pipeline's own.
    const LIST_INK = 18;
    const LIST_COLORS = 19;
    const BIND_FRAME = 20;
    const BIND_DEPTH = 21;
    ---
}

/// A struct's name, and the Rust type and the name of each of its fields.
pub type Block<'a> = (&'a str, &'a [(&'static str, &'static str)]);

/// The same with GLSL's types.
type Struct = (String, Vec<(String, &'static str)>);

fn in_glsl((name, fields): Block) -> Struct {
    (name.into(), fields.iter().map(|(kind, field)| (glsl_type(kind), *field)).collect())
}

/// What one engine declares. A struct comes after those that it holds.
pub struct Declarations {
    pub constants: Vec<(&'static str, u32)>,
    /// The structs that scripts fill.
    filled: Vec<String>,
    structs: Vec<Struct>,
}

/// A struct in the layout `std430`.
pub struct Layout<'a> {
    pub name: &'a str,
    pub size: u32,
    /// The name, the offset and the GLSL type of each.
    pub fields: Vec<(&'static str, u32, &'a str)>,
}

impl Declarations {
    /// What every host of the stroke pipeline has.
    pub fn of_strokes() -> Self {
        let page_pixels = {
            use crate::stroke::blocks::{RUNS_IN_BLOCK, THREADS};
            ("PAGE_PIXELS", THREADS * RUNS_IN_BLOCK * 32)
        };
        let constants = [stroke::CONSTANTS, CONSTANTS, &[page_pixels]].concat();
        let filled = ["StrokeView", "Step", "Subject", "Pen"].map(String::from).into();
        Self {
            constants,
            filled,
            structs: stroke::BLOCKS.iter().chain(BLOCKS).copied().map(in_glsl).collect(),
        }
    }

    /// Adds a struct that scripts fill.
    pub fn add(&mut self, block: Block) {
        self.filled.push(block.0.into());
        self.structs.push(in_glsl(block));
    }

    /// What its shaders include as `generated.glsl`.
    pub fn glsl(&self) -> String {
        let constants = self.constants.iter().map(|(name, value)| format!("const uint {name} = {value}u;\n"));
        let structs = self.structs.iter().map(|(name, fields)| {
            let fields: String = fields.iter().map(|(kind, field)| format!(" {kind} {field};")).collect();
            format!("struct {name} {{{fields} }};\n")
        });
        constants.chain(structs).collect()
    }

    /// The layouts of the structs that scripts fill.
    pub fn layouts(&self) -> Result<Vec<Layout<'_>>> {
        let (mut known, mut layouts) = (HashMap::<&str, (u32, u32)>::new(), Vec::new());
        for (name, members) in &self.structs {
            let (mut end, mut widest, mut fields) = (0_u32, 4, Vec::new());
            for (kind, field) in members {
                let (element, count) = kind.trim_end_matches(']').split_once('[').unwrap_or((kind, "1"));
                let (size, alignment) = match element {
                    "float" | "uint" | "int" => (4, 4),
                    "vec2" | "ivec2" | "uvec2" => (8, 8),
                    "vec3" => (12, 16),
                    "vec4" | "uvec4" => (16, 16),
                    "mat4" => (64, 16),
                    other => {
                        *known.get(other).ok_or_else(|| format!("{name}.{field}: no layout for {other}"))?
                    }
                };
                let offset = end.next_multiple_of(alignment);
                fields.push((*field, offset, &**kind));
                (end, widest) = (offset + size * count.parse::<u32>()?, widest.max(alignment));
            }
            let size = end.next_multiple_of(widest);
            known.insert(name, (size, widest));
            layouts.extend(self.filled.contains(name).then_some(Layout { name, size, fields }));
        }
        Ok(layouts)
    }
}
