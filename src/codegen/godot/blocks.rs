//! The constants and records that the add-on's GDScript and GLSL share, in the layout `std430`.

use std::fmt::Write;

use crate::codegen::blocks::{Declarations, Layout};
use crate::codegen::file::{NOTICE, Result, capitalized};
use crate::codegen::strokes::{self, Listing};
use crate::style::{Glitch, Grade, Leaves, Table, Throb};

mod render {
    include!("../../render/blocks.rs");
}

/// What is used of the renderer's.
const BORROWED: [&str; 14] = [
    "GROUP",
    "GROUP_SIDE",
    "FREE_ROWS",
    "RATE_PIXEL",
    "RATE_EDGES",
    "RATE_SAMPLE",
    "Rect",
    "Fringe",
    "GlitchArgs",
    "Mask",
    "Field",
    "PostArgs",
    "BloomArgs",
    "EncodeArgs",
];

blocks! {
    /// Bindings, after those that every engine has.
    const BIND_CANVAS = 22;
    const BIND_STENCIL = 23;
    const BIND_SAMPLES = 24;
    const BIND_FRINGES = 25;
    const BIND_GLITCHES = 26;
    const BIND_PIECES = 27;
    const BIND_POSES = 28;
    const BIND_INSTANCES = 29;
    const BIND_COPIES = 30;
    const BIND_EFFECT = 31;
    const BIND_PICTURE = 32;
    const BIND_NORMALS = 33;
    const BIND_VIEW_NORMALS = 34;
    const BIND_WORDS = 35;
    const BIND_INTS = 36;
    const BIND_HALVES = 37;
    /// The first of a post effect's own.
    const BIND_IMAGES = 38;
    ---
    struct Frame {
        view_from_world: Mat4,
        /// For the glitch's stencil.
        clip_from_view: Mat4,
        /// Depth `d` lies at the distance `(x d + y) / (z d + w)`.
        distance: Vec4,
        size: IVec2,
        /// Pixels of the depth attachment to one of the frame.
        depth_scale: Vec2,
        pixel_scale: f32,
        time: f32,
        time_before: f32,
        cull_mask: u32,
        glitch: GlitchArgs,
        /// For post effects.
        eye: Vec3,
        origin: Vec3,
        right: Vec3,
        up: Vec3,
        forward: Vec3,
        to_light: Vec3,
        light_color: Vec3,
        light_level: f32,
        focal: f32,
        orthographic: u32,
    }

    /// One surface of a mesh, in its subject's space, now and a frame ago.
    struct Piece {
        model_from_mesh: Mat4,
        before_from_mesh: Mat4,
        leaves_from_mesh: Mat4,
        /// Its throb's box, whose size is zero if it has none.
        mesh_from_box: Mat4,
        half_size: Vec3,
        subject: u32,
        throb_values: Throb,
        leaves_values: Leaves,
        uv_scale: Vec2,
        uv_offset: Vec2,
        cutoff: f32,
        textured: u32,
        /// Godot draws it if the camera has one of these layers, and its middle lies between these distances.
        layers: u32,
        middle: Vec3,
        seen_between: Vec2,
        grow: f32,
        billboard: u32,
        /// Where its pose begins. The last frame's follows that.
        is_posed: u32,
        pose: u32,
        /// Where the floats of its `MultiMesh` begin, and how many each copy has.
        copies: u32,
        copy_floats: u32,
        /// How many it has of each.
        vertices: u32,
        shapes: u32,
        joints: u32,
        influences: u32,
        /// Where each begins in its mesh's words.
        normals: u32,
        uvs: u32,
        bones: u32,
        weights: u32,
    }

    /// Pieces that share a mesh's surface, as instances.
    struct Draw {
        /// The corner and the size of the part of each tile that the attachment stands for, in its own pixels.
        pane: Vec4,
        first_instance: u32,
        batch: u32,
        stencil: u32,
        /// If so, the instances are the copies of one piece.
        is_copied: u32,
    }
}

/// How a mesh is shaded, as macros for the materials.
pub fn shadings() -> String {
    let shadings = render::CONSTANTS.iter().filter(|it| it.0.starts_with("SHADING_"));
    shadings.map(|(name, value)| format!("#define {name} {value}u\n")).collect()
}

pub fn declarations() -> Declarations {
    let mut all = Declarations::of_strokes();
    all.constants.extend(render::CONSTANTS.iter().filter(|it| BORROWED.contains(&it.0)).chain(CONSTANTS));
    for table in [&Glitch::default() as &dyn Table, &Leaves::default(), &Throb::default(), &Grade::default()]
    {
        let fields: Vec<_> =
            table.params().iter().filter_map(|param| Some((param.glsl?, param.name))).collect();
        all.add((&capitalized(table.name().trim_start_matches("post.")), &fields));
    }
    for block in render::BLOCKS.iter().filter(|it| BORROWED.contains(&it.0)).chain(BLOCKS) {
        all.add(*block);
    }
    all
}

pub fn script() -> Result<String> {
    let declarations = declarations();
    let mut text = format!(
        "# {NOTICE}\nextends RefCounted\n## What the add-on's scripts share with tensen's shaders.\n\n"
    );
    for (name, value) in &declarations.constants {
        writeln!(text, "const {name}: int = {value}")?;
    }
    for Listing { name, doc, rows } in strokes::tables() {
        let rows: String = rows.iter().map(|row| format!("\t{row},\n")).collect();
        writeln!(text, "\n## {doc}\nconst {name}: Array[Dictionary] = [\n{rows}]")?;
    }
    writeln!(text, "\n## Each record's bytes, and the offset and the type of each of its fields.")?;
    writeln!(text, "const RECORDS: Dictionary = {{")?;
    for Layout { name, size, fields } in declarations.layouts()? {
        let fields: String = fields
            .iter()
            .map(|(field, offset, kind)| format!("\t\t&\"{field}\": [{offset}, &\"{kind}\"],\n"))
            .collect();
        writeln!(text, "\t&\"{name}\": [{size}, {{\n{fields}\t}}],")?;
    }
    Ok(text + "}\n")
}
