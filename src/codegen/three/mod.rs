//! The generated part of the three.js package: WGSL, the stroke pipeline's tables, and the parameters.

mod minify;

use std::fmt::Write;

use crate::stroke::schedule::INK;
use crate::style::{Glitch, Kind, Lines, Outline, Table, Value};
use serde_json::json;

use crate::codegen::blocks::{Declarations, Layout};
use crate::codegen::file::{File, Result, ToWgsl, Wgsl, capitalized};
use crate::codegen::sources::{GENERATED, THREE};
use crate::codegen::strokes::{self, Listing};

const FOLDER: &str = "ports/three/src/generated";

/// The package refuses any other key, so that a new one is not passed over in silence.
const OUTLINE_KEYS: &str = "style color halo width period dash cap offset speed holes xray group";
const GLITCH_KEYS: &str = "offset layers opacity jitter band fps seed left right xray";
const LINES_KEYS: &str = "kinds crease style color width period dash cap speed wobble wavelength perspective";
/// The kinds of line that `core/mesh_lines.glsl` draws.
const LINE_KINDS: [&str; 3] = ["contour", "crease", "border"];

/// WGSL has textures without samplers, and GLSL ES has none.
const FOR_WGSL: &str =
    "#extension GL_EXT_samplerless_texture_functions : require\n#define TEXTURE texture2D\n";
/// What node materials call in `lines.glsl`. Only functions that are called are translated.
const LINES_CALLS: [(&str, &str); 3] = [
    ("tensen_lines_vertex", "v.xyz, v, v.xy, 0, m, m, m, t, t, t, m, m, m, m, m"),
    ("tensen_lines_varying", "0"),
    ("tensen_lines_pixel", "v, v, v, v, v, v, m, m, m, m, m"),
];

pub fn files() -> Result<Vec<File>> {
    let declarations = Declarations::of_strokes();
    let source = |file: &str, samples: u32| -> Result<String> {
        let glsl =
            THREE.expanded(file)?.replace(&format!("#include \"{GENERATED}\"\n"), &declarations.glsl());
        Ok(glsl.replacen('\n', &format!("\n#define SAMPLES {samples}\n{FOR_WGSL}"), 1))
    };
    // A name that ends in a number is the variant for that many samples.
    let mut passes = vec![(format!("{} 4", INK.shader), source(INK.shader, 4)?)];
    for file in strokes::shaders().into_iter().chain(["pack.comp", "fringe.comp", "overlay.comp"]) {
        let name = if file.contains('/') { file } else { file.trim_end_matches(".comp") };
        passes.push((name.into(), source(file, 1)?));
    }
    let parameters = parameters(&Outline::default(), OUTLINE_KEYS)?
        + &parameters(&Glitch::default(), GLITCH_KEYS)?
        + &parameters(&Lines::default(), LINES_KEYS)?;
    let for_webgl = |name: &str| -> Result<String> {
        let glsl = THREE.expanded(&format!("{name}.glsl"))?.replace(", TEXTURE ", ", highp sampler2D ");
        let glsl = minify::glsl(&glsl.replace("(TEXTURE ", "(highp sampler2D "));
        Ok(format!("export const {} = `\n{glsl}`;\n", name.to_uppercase()))
    };
    Ok(vec![
        shaders(passes),
        lines()?,
        exact("glsl", "ports/three/shaders", &(for_webgl("lines")? + &for_webgl("fringe")?)),
        exact("blocks", "src/stroke", &blocks(&declarations)?),
        exact(
            "parameters",
            "src/style",
            &format!("import type {{ ColorRepresentation }} from \"three\";\n{parameters}"),
        ),
    ])
}

fn exact(stem: &str, origin: &str, text: &str) -> File {
    File::exact(
        format!("{FOLDER}/{stem}.ts"),
        format!("// Generated from {origin}. See docs/engines.md.\n\n{text}"),
    )
}

/// A module that exports each shader's WGSL, and the bindings that it uses, by name.
fn shaders(sources: Vec<(String, String)>) -> File {
    let all = sources.iter().map(|(name, glsl)| format!("{name}\n{glsl}")).collect();
    File::translated(
        format!("{FOLDER}/passes.ts"),
        "shaders/stroke and ports/three/shaders",
        all,
        move |to_wgsl| {
            let mut text =
                "export const passes: Record<string, { bindings: number[]; code: string }> = {\n".to_owned();
            for (name, glsl) in &sources {
                let Wgsl { code, bindings } =
                    wgsl(name, glsl, to_wgsl).map_err(|error| format!("{name}: {error}"))?;
                let code = minify::wgsl(&code, &[]);
                writeln!(text, "{name:?}: {{ bindings: {bindings:?}, code: `\n{code}` }},")?;
            }
            Ok(text + "};\n")
        },
    )
}

/// A module that exports the functions of `lines.glsl` as WGSL.
fn lines() -> Result<File> {
    let calls: String = LINES_CALLS.iter().map(|(name, arguments)| format!("{name}({arguments});")).collect();
    let glsl = format!(
        "#version 450\n{FOR_WGSL}{}layout(binding = 0) uniform TEXTURE t;\nvoid main() {{ mat4 m; vec4 v; {calls} }}\n",
        THREE.expanded("lines.glsl")?
    );
    let origin = "ports/three/shaders/lines.glsl";
    Ok(File::translated(format!("{FOLDER}/wgsl.ts"), origin, glsl.clone(), move |to_wgsl| {
        let code = wgsl("lines.glsl", &glsl, to_wgsl)?.code;
        let (functions, _) = code.split_once("\nfn main_1(").ok_or("naga wrote no main_1")?;
        let unbound = functions.lines().filter(|it| !it.starts_with("@group") && !it.starts_with("var t:"));
        let code: String = unbound.flat_map(|line| [line, "\n"]).collect();
        Ok(format!("export const LINES = `\n{}`;\n", minify::wgsl(&code, &LINES_CALLS.map(|it| it.0))))
    }))
}

fn wgsl(name: &str, glsl: &str, to_wgsl: ToWgsl) -> Result<Wgsl> {
    // Its default is Vulkan 1.0, whose SPIR-V has no instruction that naga lacks.
    let spirv = shaderc::Compiler::new()?.compile_into_spirv(
        glsl,
        shaderc::ShaderKind::Compute,
        name,
        "main",
        None,
    )?;
    to_wgsl(spirv.as_binary_u8())
}

fn blocks(declarations: &Declarations) -> Result<String> {
    let mut text = String::new();
    for (name, value) in &declarations.constants {
        writeln!(text, "export const {name} = {value};")?;
    }
    for Listing { name, doc, rows } in strokes::tables() {
        let rows: String = rows.iter().map(|row| format!("  {row},\n")).collect();
        writeln!(text, "\n/** {doc} */\nexport const {name} = [\n{rows}];")?;
    }
    text += "\n/** Each record's bytes, and the offset and the type of each of its fields. */\nexport const RECORDS = {\n";
    for Layout { name, size, fields } in declarations.layouts()? {
        let fields: String =
            fields.iter().map(|(field, offset, kind)| format!(" {field}: [{offset}, {kind:?}],")).collect();
        writeln!(text, "  {name}: {{ size: {size}, fields: {{{fields} }} }},")?;
    }
    Ok(text + "} as const;\n")
}

/// An effect's interface, and the table that checks its values.
fn parameters(table: &dyn Table, keys: &str) -> Result<String> {
    let (mut fields, mut rules) = (String::new(), String::new());
    for key in keys.split(' ') {
        let param =
            table.params().iter().find(|it| it.name == key).ok_or(format!("no parameter is called {key}"))?;
        let default = match table.get(key) {
            Some(Value::Number(number)) => json!(number),
            Some(Value::Flag(on)) => json!(on),
            Some(Value::Color(color)) => json!(color.to_string()),
            Some(Value::Text(text)) => json!(text),
            Some(Value::Texts(words)) => {
                json!(LINE_KINDS.iter().filter(|kind| words.iter().any(|it| it == *kind)).collect::<Vec<_>>())
            }
            _ => json!(null),
        };
        let (typed, rule) = match param.kind {
            Kind::Number => ("number".into(), json!({ "kind": "number", "range": param.range })),
            Kind::Whole => ("number".into(), json!({ "kind": "whole", "range": param.range })),
            Kind::Flag => ("boolean".into(), json!({ "kind": "choice", "words": [false, true] })),
            Kind::FlagOr(word) => {
                (format!("boolean | {word:?}"), json!({ "kind": "choice", "words": [false, true, word] }))
            }
            Kind::Color => ("ColorRepresentation".into(), json!({ "kind": "color" })),
            Kind::Text => ("string".into(), json!({ "kind": "text" })),
            Kind::Choice(words) => {
                (format!("\"{}\"", words.join("\" | \"")), json!({ "kind": "choice", "words": words }))
            }
            Kind::Choices(_) => (
                format!("readonly (\"{}\")[]", LINE_KINDS.join("\" | \"")),
                json!({ "kind": "choices", "words": LINE_KINDS }),
            ),
            other => return Err(format!("{key}: the package has no {other:?}").into()),
        };
        let typed = if default.is_null() { typed + " | null" } else { typed };
        let range =
            param.range.map_or(String::new(), |(least, most)| format!(" {least} to {most} {}", param.unit));
        let range = if range.is_empty() { range } else { format!("{}.", range.trim_end()) };
        writeln!(fields, "  /** {}{range} Default: {default}. */\n  {key}: {typed};", param.doc.trim())?;
        writeln!(rules, "  {key}: {{ default: {default}, {},", &rule.to_string()[1..])?;
    }
    let (name, upper) = (capitalized(table.name()), table.name().to_uppercase());
    Ok(format!(
        "\nexport interface {name}Style {{\n{fields}}}\n\nexport const {upper} = {{\n{rules}}} as const;\n"
    ))
}
