//! A user's effect as files of a project: a node, the code of its hooks, and for a surface a shader.

use std::fmt::Write;
use std::sync::Arc;

use super::decompile::{Lack, Names, decompile};
use super::materials::{self, ADD_ONS};
use super::nodes::{Script, quoted};
use super::post;
use crate::codegen::file::Result;
use crate::codegen::items::items_of;
use crate::codegen::sources::{GODOT, TENSEN};
use crate::shader::foreign;
use crate::shader::lexer::lex;
use crate::shader::program::{self, VALUES};
use crate::style::{Custom, Effect, EffectFile, HOOKS, Hidden, Hook, Kind, Param, Table, Value};

/// The hooks that a spatial shader runs.
const SPATIAL: [&str; 3] = ["surface", "cutout", "vertex"];
/// What a property cannot be called: GDScript's words, and the members of `Node3D` and of `TensenEffect`.
const TAKEN: &str = "and as assert await break breakpoint class class_name const continue elif else enum extends false \
    for func if in is match namespace not null or pass preload return self signal static super trait true var void when \
    while yield bool float int value script name owner multiplayer ready renamed position rotation scale quaternion basis \
    transform visible top_level rotation_order rotation_degrees rotation_edit_mode visibility_parent process_mode \
    process_priority editor_description scene_file_path global_position global_rotation global_basis global_transform \
    targets bounds presence kind shader include hooks prefix see_through cuts_out facets reads_sun outfits box \
    is_faceted serial post whole_frame warm_up refresh is_on roots values settings uniforms";

/// What a project gets for an effect.
pub struct Translation {
    /// Each file's path and text. The first is the node's script; there are none if nothing could be carried.
    pub files: Vec<(String, String)>,
    /// Whether the node is a surface.
    pub is_surface: bool,
    /// For each hook that is not carried: why, with the file and the line.
    pub losses: Vec<String>,
}

/// The property that stands for a uniform.
pub fn property(uniform: &str) -> String {
    let is_taken =
        TAKEN.split_whitespace().any(|it| it == uniform) || !uniform.starts_with(char::is_lowercase);
    format!("{uniform}{}", if is_taken { "_" } else { "" })
}

/// `name` is an identifier that no other effect of the project has.
pub fn translate(file: &Arc<EffectFile>, name: &str) -> Result<Translation> {
    let effect = Custom::new(file.clone());
    let template = materials::surface(&effect, &Hidden::default(), "", true)?;
    let others = materials::others()?;
    let mut words = others.iter().map(|it| &it.1).chain([&template]).flat_map(|text| lex(text));
    let clashes = words.any(|word| word.text.starts_with(&format!("{name}_")));
    let prefix = format!("{}{name}_", if clashes { "own_" } else { "" });

    let (mut code, mut hooks, mut losses) = (uniforms(&effect, &prefix)?, Vec::new(), Vec::new());
    for hook in HOOKS.iter().filter(|hook| hook.is_in(file.hooks) && hook.name != "post") {
        let translated = match SPATIAL.contains(&hook.name) {
            true => spatial(file, hook, &prefix)?,
            false => Err(foreign::error_in_hook(file, hook.name, "Godot has no such hook").to_string()),
        };
        match translated {
            Ok(text) => (code, hooks) = (code + &text, [hooks, vec![hook.name]].concat()),
            Err(cause) => losses.push(format!("its `{}` is not carried: {cause}", hook.name)),
        }
    }
    let is_surface = hooks.contains(&"surface");
    if hooks.is_empty() && !file.hooks.post {
        return Ok(Translation { files: Vec::new(), is_surface, losses });
    }

    let path = |extension| format!("effects/{name}.{extension}");
    let notice = format!("Exported by tensen from {}.glsl.", file.name);
    let mut script = Script::default();
    let (kind, mut files) = (if hooks.is_empty() { "post" } else { "add_on" }, Vec::new());
    script.set("kind", format_args!("&\"{}\"", if is_surface { "surface" } else { kind }));
    if file.hooks.post {
        script.set("post", post::description(file, property)?);
    }
    if !hooks.is_empty() {
        script.set("prefix", quoted(&prefix));
        script.set("include", format_args!("preload(\"res://{}\")", path("gdshaderinc")));
        script
            .set("hooks", format_args!("{:?}", Vec::from_iter(hooks.iter().filter(|it| **it != "surface"))));
        files.push((path("gdshaderinc"), format!("// {notice}\n{code}")));
    }
    if is_surface {
        script.set("shader", format_args!("preload(\"res://{}\")", path("gdshader")));
        files.push((
            path("gdshader"),
            format!("// {notice}\n{}", shader(&effect, &prefix, &hooks, &path("gdshaderinc"))?),
        ));
    }
    for (param, uniform) in file.params.iter().zip(&file.uniforms) {
        script.add(&property(param.name), param, uniform.default.clone(), &uniform.numbers)?;
    }
    let icon = Script::icon(if is_surface { "surface" } else { "effect" });
    files.insert(0, (path("gd"), format!("# {notice}\n@tool\n{icon}{}", script.finish(&file.doc))));
    Ok(Translation { files, is_surface, losses })
}

/// It works in a `ShaderMaterial` by itself. A node defines the macros, for all the effects on a mesh.
fn shader(effect: &Custom, prefix: &str, hooks: &[&str], include: &str) -> Result<String> {
    let code = format!(
        "void surface(inout Surface s) {{\n    s.color += emission();\n    {prefix}surface(s, given);\n}}\n"
    );
    let mut own = format!("#include \"res://{include}\"\n#ifndef TENSEN_NODE\n");
    own.extend(hooks.contains(&"vertex").then(|| format!("#define MOVE_VERTEX {prefix}vertex(v, given);\n")));
    own.extend(hooks.contains(&"cutout").then(|| format!("#define IS_CUT || {prefix}cutout(s, given)\n")));
    Ok(materials::surface(effect, &Hidden::default(), &code, true)?
        .replace(ADD_ONS, &format!("{own}#endif\n{ADD_ONS}")))
}

fn uniforms(effect: &Custom, prefix: &str) -> Result<String> {
    let mut text = format!("group_uniforms {};\n", prefix.trim_end_matches('_'));
    let mut images = effect.images().into_iter();
    for (param, uniform) in effect.params().iter().zip(&effect.file().uniforms) {
        let (name, kind) = (format!("{prefix}{}", property(param.name)), param.glsl.unwrap_or_default());
        let number = |it: &f64| match kind.chars().next() {
            Some('u') => format!("{it}u"),
            Some('i') => it.to_string(),
            _ => format!("{:?}", *it as f32),
        };
        let bytes = |bytes: &[u8]| {
            bytes.iter().map(|it| number(&(f64::from(*it) / 255.0))).collect::<Vec<_>>().join(", ")
        };
        let declaration = match (param.kind, &uniform.default) {
            (Kind::File, _) => {
                let read = images.next().ok_or("an image has a use")?.1;
                let missing = match read.missing {
                    [0.0, _, _, 0.0] => "hint_default_transparent",
                    [0.0, ..] => "hint_default_black",
                    [0.5, ..] => "hint_normal",
                    _ => "hint_default_white",
                };
                format!(
                    "sampler2D {name} : {}{missing}, filter_{}_mipmap, repeat_{}",
                    if read.color { "source_color, " } else { "" },
                    if read.nearest { "nearest" } else { "linear" },
                    if read.repeat[0] { "enable" } else { "disable" }
                )
            }
            (_, Value::Flag(on)) => format!("bool {name} = {on}"),
            (_, Value::Color(color)) => format!("vec3 {name} : source_color = vec3({})", bytes(&color.0)),
            (_, Value::Rgba(color, alpha)) => {
                format!("vec4 {name} : source_color = vec4({}, {})", bytes(&color.0), bytes(&[*alpha]))
            }
            (Kind::Choice(words), Value::Text(word)) => {
                let plain = |word: &str| word.replace(|it: char| !it.is_alphanumeric(), " ");
                let entries = words
                    .iter()
                    .zip(&uniform.numbers)
                    .map(|(word, nth)| format!("\"{}:{nth}\"", plain(word)));
                let chosen = uniform.numbers[words.iter().position(|it| it == word).unwrap_or(0)];
                format!("int {name} : hint_enum({}) = {chosen}", entries.collect::<Vec<_>>().join(", "))
            }
            (_, Value::Number(value)) => {
                let range =
                    param.range.filter(|(low, high)| kind == "float" || kind == "int" && high - low < 4e9);
                let hint = range.map_or(String::new(), |(low, high)| {
                    format!(" : hint_range({}, {})", number(&low), number(&high))
                });
                format!("{kind} {name}{hint} = {}", number(value))
            }
            (_, value) => {
                let numbers = value.numbers().iter().map(number).collect::<Vec<_>>();
                format!("{kind} {name} = {kind}({})", numbers.join(", "))
            }
        };
        // Nothing in a comment may end it, or look like a directive or a line's continuation.
        writeln!(
            text,
            "/** {} */\nuniform {declaration};",
            param.doc.replace(['*', '#', '\\', '"', '\n'], " ")
        )?;
    }
    Ok(text + "group_uniforms;\n\n")
}

/// The function `PREFIXhook(argument, Given)` with all that it needs; or else why Godot cannot have it.
fn spatial(file: &EffectFile, hook: &Hook, prefix: &str) -> Result<std::result::Result<String, String>> {
    let (own, Hook { name, result, parameter, .. }, argument) = (program::prefix(0), hook, hook.argument());
    let given = items_of(&GODOT.read("hooks.gdshaderinc")?).into_iter().find(|it| it.name() == Some("Given"));
    let given = given.ok_or("the template has no Given")?;
    let fields = given
        .code()
        .windows(2)
        .filter(|it| it[1].1 == ";" && it[0].1 != "}")
        .map(|it| it[0].1.to_owned())
        .collect::<Vec<_>>();
    let mut head =
        format!("{}\n{}\nGiven given;\nbool started = (", TENSEN.read("hooks.glsl")?, given.text());
    fields.iter().try_for_each(|field| write!(head, "{} = given.{field}, ", field.to_uppercase()))?;
    writeln!(
        head,
        "true);\nstruct Values {{{} uint spare; }} {own}{VALUES};",
        program::members(&file.params, "of_")
    )?;
    let images: Vec<_> = program::images(&file.params)
        .zip(&file.images)
        .map(|(image, read)| (format!("{own}{image}"), format!("{prefix}{}", property(image)), read.color))
        .collect();
    for (slot, image) in images.iter().enumerate() {
        writeln!(head, "layout(binding = {slot}) uniform sampler2D {};", image.0)?;
    }
    let (asks, kind) =
        (*result == "bool", parameter.trim_start_matches("inout ").split(' ').next().unwrap_or_default());
    let call = format!("{}{own}{name}(argument);", if asks { "answer = " } else { "" });
    let tail = format!("{kind} argument; bool answer;\nvoid main() {{ {call} }}\n");

    let inner = format!("{prefix}{name}_");
    let names = Names { prefix: &inner, known: &["Surface", "Vertex", "Given"], images: &images };
    let decompiled = match decompile(&foreign::compile(file, hook.stages[0], &head, &tail)?, &names) {
        Ok(decompiled) => decompiled,
        Err(Lack { what, place }) => {
            let cause = format!("Godot's shaders lack {what}");
            let known = place.and_then(|(source, line)| foreign::error_at(file, &source, line, &cause));
            return Ok(Err(known.unwrap_or_else(|| foreign::error_in_hook(file, name, &cause)).to_string()));
        }
    };
    let mut text = format!(
        "{}{result} {prefix}{name}({parameter}, Given given) {{\n    {inner}State state;\n",
        decompiled.code
    );
    let values = format!("{own}{VALUES}_");
    for param in file.params.iter().filter(|_| decompiled.variables.contains(&values)) {
        if let Some(value) = read(param, prefix) {
            writeln!(text, "    state.{values}.of_{}_ = {value};", param.name)?;
        }
    }
    writeln!(text, "    state.given_ = given;\n    state.argument_ = {argument};\n    {inner}main(state);")?;
    let end = if asks { "return state.answer_".into() } else { format!("{argument} = state.argument_") };
    Ok(Ok(format!("{text}    {end};\n}}\n\n")))
}

/// A uniform as tensen's shaders have it. An image is no value.
fn read(param: &Param, prefix: &str) -> Option<String> {
    let function = if matches!(param.kind, Kind::Color | Kind::Rgba) { "from_source" } else { param.glsl? };
    Some(format!("{function}({prefix}{})", property(param.name)))
}
