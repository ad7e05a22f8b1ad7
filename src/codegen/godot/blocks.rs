//! The constants and records that the add-on's GDScript and GLSL share, in the layout `std430`.

use std::collections::HashMap;
use std::fmt::Write;

use crate::codegen::as_data::glsl_type;
use crate::codegen::blocks as tracker;
use crate::codegen::file::{NOTICE, Result, capitalized};
use crate::style::{Glitch, Leaves, Table, Throb};

type Fields = Vec<(&'static str, &'static str)>;

mod inking {
    include!("../../render/passes/outline/blocks.rs");
}
mod render {
    include!("../../render/blocks.rs");
}

/// What is used of the renderer's.
const BORROWED: [&str; 8] =
    ["GROUP", "GROUP_SIDE", "GROUPS_IN_ROW", "Rect", "Fringe", "GlitchArgs", "Nib", "Inking"];
/// The files whose plain constants the add-on's planner reads.
const PLANNER: [&str; 4] = [
    include_str!("../../outline/history.rs"),
    include_str!("../../outline/plan.rs"),
    include_str!("../../outline/room.rs"),
    include_str!("../../outline/tracer.rs"),
];

blocks! {
    /// Bindings, after the tracker's lists.
    const BIND_FRAME = 20;
    const BIND_CANVAS = 21;
    const BIND_DEPTH = 22;
    const BIND_STENCIL = 23;
    const BIND_SAMPLES = 24;
    const BIND_FRINGES = 25;
    const BIND_GLITCHES = 26;
    const BIND_NIBS = 27;
    const BIND_COLORS = 28;
    const BIND_PIECES = 29;
    const BIND_POSES = 30;
    const BIND_TARGETS = 31;
    ---
    struct Frame {
        /// Depth `d` lies at the distance `(x d + y) / (z d + w)`.
        distance: Vec4,
        size: IVec2,
        orthographic: u32,
        focal: f32,
        pixel_scale: f32,
        time: f32,
        inking: Inking,
        glitch: GlitchArgs,
    }

    /// One surface of a mesh. Its box is its throb's, if it has one.
    struct Piece {
        world_from_box: Mat4,
        before_from_box: Mat4,
        leaves_from_box: Mat4,
        /// Zero without throb.
        half_size: Vec3,
        time_before: f32,
        throb_values: Throb,
        leaves_values: Leaves,
        uv_scale: Vec2,
        uv_offset: Vec2,
        cutoff: f32,
        textured: u32,
        /// Where its poses begin.
        pose: u32,
        pose_before: u32,
        /// How many it has of each.
        vertices: u32,
        shapes: u32,
        joints: u32,
        influences: u32,
        /// Where each begins in its mesh's words.
        uvs: u32,
        bones: u32,
        weights: u32,
    }

    /// A tile or a glitch.
    struct Target {
        clip_from_world: Mat4,
        /// From the last frame's world, had its figure stood as it does now.
        clip_from_before: Mat4,
        /// The plane that gives distance along the view.
        distance: Vec4,
        /// Of the attachment, in pixels of the frame.
        half_size: Vec2,
    }

    struct Draw {
        piece_index: u32,
        target_index: u32,
        stencil: u32,
        unused: u32,
    }
}

/// How a mesh is shaded, as macros for the materials.
pub fn shadings() -> String {
    let shadings = render::CONSTANTS.iter().filter(|it| it.0.starts_with("SHADING_"));
    shadings.map(|(name, value)| format!("#define {name} {value}u\n")).collect()
}

fn constants() -> impl Iterator<Item = &'static (&'static str, u32)> {
    let borrowed = render::CONSTANTS.iter().filter(|it| BORROWED.contains(&it.0));
    tracker::CONSTANTS.iter().chain(inking::CONSTANTS).chain(borrowed).chain(CONSTANTS)
}

/// Each after those that it holds, with the GLSL type and the name of each field.
fn structs() -> Vec<(String, Vec<(String, &'static str)>)> {
    let tables: [&dyn Table; 3] = [&Glitch::default(), &Leaves::default(), &Throb::default()];
    let values = tables.map(|table| {
        let fields = table.params().iter().filter_map(|param| Some((param.glsl?, param.name)));
        (capitalized(table.name()), fields.collect::<Fields>())
    });
    let borrowed = render::BLOCKS.iter().chain(inking::BLOCKS).filter(|it| BORROWED.contains(&it.0));
    let blocks = tracker::BLOCKS.iter().chain(borrowed).chain(BLOCKS).map(|it| (it.0.into(), it.1.to_vec()));
    let in_glsl = |(kind, field)| (glsl_type(kind), field);
    values
        .into_iter()
        .chain(blocks)
        .map(|(name, fields)| (name, fields.into_iter().map(in_glsl).collect()))
        .collect()
}

pub fn glsl() -> Result<String> {
    let mut text = String::new();
    for (name, value) in constants() {
        writeln!(text, "const uint {name} = {value}u;")?;
    }
    for (name, fields) in structs() {
        let fields: String = fields.iter().map(|(kind, field)| format!(" {kind} {field};")).collect();
        writeln!(text, "struct {name} {{{fields} }};")?;
    }
    Ok(text)
}

pub fn script() -> Result<String> {
    let mut text = format!(
        "# {NOTICE}\nextends RefCounted\n## What the add-on's scripts share with tensen's shaders.\n\n"
    );
    for (name, value) in constants() {
        writeln!(text, "const {name}: int = {value}")?;
    }
    for file in PLANNER {
        for line in file.lines() {
            let Some(constant) = line.trim_start_matches("pub ").strip_prefix("const ") else { continue };
            let constant = constant.trim_end_matches(';').replace("f64", "float").replace("f32", "float");
            writeln!(text, "const {}", constant.replace("u32", "int").replace("u64", "int"))?;
        }
    }
    writeln!(text, "\n## Each record's bytes, and the offset and the type of each of its fields.")?;
    writeln!(text, "const RECORDS: Dictionary = {{")?;
    let mut known = HashMap::<String, (u32, u32)>::new();
    for (name, fields) in structs() {
        let (mut end, mut widest, mut entries) = (0_u32, 4, String::new());
        for (kind, field) in fields {
            let (size, alignment) = match &*kind {
                "float" | "uint" | "int" => (4, 4),
                "vec2" | "ivec2" | "uvec2" => (8, 8),
                "vec3" => (12, 16),
                "vec4" => (16, 16),
                "mat4" => (64, 16),
                record => {
                    *known.get(record).ok_or_else(|| format!("{name}.{field}: no layout for {record}"))?
                }
            };
            let offset = end.next_multiple_of(alignment);
            writeln!(entries, "\t\t&\"{field}\": [{offset}, &\"{kind}\"],")?;
            (end, widest) = (offset + size, widest.max(alignment));
        }
        let size = end.next_multiple_of(widest);
        writeln!(text, "\t&\"{name}\": [{size}, {{\n{entries}\t}}],")?;
        known.insert(name, (size, widest));
    }
    Ok(text + "}\n")
}
