//! A user's `post` function, as the add-on's compositor takes it. Godot compiles GLSL there, so its code stays as it is.

use std::fmt::Write;

use super::nodes::quoted;
use crate::codegen::file::Result;
use crate::shader::foreign;
use crate::shader::program::{self, VALUES};
use crate::style::{EffectFile, Kind, Stage};

/// The GDScript of `TensenEffect.post`. `property` names each uniform's.
pub fn description(file: &EffectFile, property: fn(&str) -> String) -> Result<String> {
    let (own, reads) = (program::prefix(0), file.reads);
    let mut code =
        "layout(binding = BIND_EFFECT, std430) readonly buffer ValueList { vec4 value_list[]; };\n"
            .to_owned();
    let mut images = String::new();
    for (slot, (name, read)) in program::images(&file.params).zip(&file.images).enumerate() {
        writeln!(code, "layout(binding = BIND_IMAGES + {slot}) uniform sampler2D {own}{name};")?;
        let [r, g, b, a] = read.missing;
        write!(
            images,
            "\n\t\t\t{{&\"key\": &\"{}\", &\"missing\": Color({r}, {g}, {b}, {a}), &\"is_color\": {}, \
             &\"is_nearest\": {}, &\"repeats\": {}}},",
            property(name),
            read.color,
            read.nearest,
            read.repeat[0]
        )?;
    }
    let given = file.params.iter().enumerate().filter(|it| it.1.kind != Kind::File);
    let values: String =
        given.filter_map(|(nth, param)| Some(format!("{}(value_list[{nth}]), ", param.glsl?))).collect();
    writeln!(code, "struct Values {{{} uint spare; }};", program::members(&file.params, "of_"))?;
    writeln!(code, "Values {own}{VALUES} = Values({values}0u);")?;
    // The lines of its files mean nothing to Godot.
    let lines = foreign::code(file, Stage::Compute)?;
    code.extend(
        lines.lines().filter(|it| !it.starts_with("#line") && !it.is_empty()).flat_map(|it| [it, "\n"]),
    );
    writeln!(code, "void run_post(inout Pixel p) {{ {own}post(p); }}")?;

    let reads_normals = reads.normal || reads.other_normals;
    let rate = if reads.distance || reads.depth || reads_normals { 2 } else { u8::from(reads.inside) };
    let lines: Vec<_> = code.lines().map(|line| format!("\n\t\t\t{},", quoted(line))).collect();
    Ok(format!(
        "{{\n\t\t&\"rate\": {rate},\n\t\t&\"in_place\": {},\n\t\t&\"reads_distance\": {},\n\t\t&\"reads_normals\": {reads_normals},\n\
         \t\t&\"images\": [{images}\n\t\t],\n\t\t&\"code\": \"\\n\".join([{}\n\t\t]),\n\t}}",
        !reads.other_colors,
        reads.distance,
        lines.concat()
    ))
}
