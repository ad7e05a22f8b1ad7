//! Compiles `shaders/` to SPIR-V, after generating the GLSL side of the parameters and blocks.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use compile::{Compiler, Variant};
use program::{Code, Source};
use variant::{BLENDED, COVERAGE, CUT, Constants, FLAGS, POST_DEPTH, SHADOWED};

#[path = "src/render/shaders/compile.rs"]
mod compile;
#[path = "src/shader/glslang.rs"]
mod glslang;
#[path = "src/shader/program.rs"]
#[allow(dead_code)]
mod program;
#[allow(dead_code, unused_imports)]
#[path = "src/style/mod.rs"]
mod style;
#[path = "src/render/shaders/variant.rs"]
#[allow(dead_code)]
mod variant;

include!("src/blocks/as_data.rs");
#[path = "src/render/blocks.rs"]
mod blocks;
#[path = "src/stroke/source/blocks.rs"]
mod source_blocks;
#[path = "src/stroke/blocks.rs"]
mod stroke_blocks;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=shaders");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("shaders");
    let generated = generate()?;
    fs::write(out.join(compile::GENERATED), &generated)?;

    let read = |name: &str| fs::read_to_string(root.join(name)).map_err(|error| error.to_string());
    let compiler = Compiler::new(&generated, &read);
    let (mut sources, mut modules, effects) = (String::new(), String::new(), effects());
    for name in files(&root, "")? {
        writeln!(sources, "({name:?}, include_str!({:?})),", root.join(&name))?;
        let is_effect =
            effects.iter().any(|code| matches!(code.source, Source::BuiltIn(file) if file == name));
        if glslang::stage(&name).is_none() || is_effect {
            continue;
        }
        let fail = |error: String| -> ! {
            eprintln!("In shaders/: {error}");
            std::process::exit(1)
        };
        // A template is compiled by itself, and with each effect that has a hook for it.
        let fitting = effects.iter().filter(|code| match &*name {
            program::SURFACE => code.hooks.surface,
            program::VERTEX => code.hooks.vertex,
            program::RASTER => code.hooks.cutout,
            _ => false,
        });
        for program in [&[][..]].into_iter().chain(fitting.map(std::slice::from_ref)) {
            let (variant, effect) =
                (Variant { name: &name, program, flags: 0 }, program.first().map_or("", |it| it.name));
            let heeded = heeded(&compiler, variant).unwrap_or_else(|error| fail(error));
            for flags in (0..=heeded).filter(|flags| flags & !heeded == 0 && is_used(*flags)) {
                let spirv =
                    compiler.compile(Variant { flags, ..variant }).unwrap_or_else(|error| fail(error));
                let path = out.join(format!("{}.{effect}{flags}.spv", name.replace('/', "-")));
                fs::write(&path, spirv.iter().flat_map(|word| word.to_ne_bytes()).collect::<Vec<_>>())?;
                writeln!(modules, "({name:?}, {effect:?}, {heeded}, {flags}, include_bytes!({path:?})),")?;
            }
        }
    }
    fs::write(out.join("sources.rs"), format!("&[{sources}]"))?;
    fs::write(out.join("modules.rs"), format!("&[{modules}]"))?;
    Ok(())
}

/// The built-in effects that have GLSL for a template.
fn effects() -> Vec<Code> {
    let code = |name| {
        let mut look = style::Look::default();
        look.add(name);
        look.effects().into_iter().find(|effect| effect.name() == name).and_then(Code::of)
    };
    style::effects().iter().filter_map(|table| code(table.name())).collect()
}

/// The flags that make a difference to a shader.
fn heeded(compiler: &Compiler, plain: Variant) -> Result<u32, String> {
    let (text, with) = (compiler.preprocess(plain)?, |flags| compiler.preprocess(Variant { flags, ..plain }));
    FLAGS.iter().map(|&(flag, _)| Ok(if with(flag)? == text { 0 } else { flag })).sum()
}

/// False for flags that no draw combines.
fn is_used(flags: u32) -> bool {
    let has = |all| flags & all == all;
    let never =
        [BLENDED | COVERAGE, BLENDED | CUT, COVERAGE | SHADOWED, POST_DEPTH | COVERAGE, POST_DEPTH | CUT];
    !never.into_iter().any(has)
}

/// Every shader source under `root/folder`, by its path from `root`.
fn files(root: &Path, folder: &str) -> std::io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            names.extend(files(root, &format!("{name}/"))?);
        } else if name.ends_with(".glsl") || glslang::stage(&name).is_some() {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

fn generate() -> Result<String, std::fmt::Error> {
    let mut glsl = String::new();
    let mut tables = style::effects();
    tables.push(Box::new(style::Sky::default()));
    tables.push(Box::new(style::Grade::default()));
    for table in tables {
        let fields = program::members(table.params(), "");
        for param in table.params() {
            if let style::Kind::Choice(words) = param.kind {
                for (index, word) in words.iter().enumerate() {
                    let name = format!("{}_{}_{word}", table.name(), param.name).to_uppercase();
                    writeln!(glsl, "const uint {name} = {index}u;")?;
                }
            }
        }
        if !fields.is_empty() {
            let (first, rest) = table.name().trim_start_matches("post.").split_at(1);
            structure(&mut glsl, &format!("{}{rest}", first.to_uppercase()), &fields)?;
        }
    }
    declare(&mut glsl, blocks::CONSTANTS, blocks::BLOCKS)?;
    writeln!(glsl, "#ifdef SPECIALISED")?;
    for (id, (rust_type, name)) in Constants::FIELDS.iter().enumerate() {
        let (kind, name) = (glsl_type(rust_type), name.to_uppercase());
        writeln!(glsl, "layout(constant_id = {id}) const {kind} {name} = {kind}(0);")?;
    }
    writeln!(glsl, "#endif\n#ifdef STROKE_BLOCKS")?;
    declare(&mut glsl, stroke_blocks::CONSTANTS, stroke_blocks::BLOCKS)?;
    declare(&mut glsl, source_blocks::CONSTANTS, source_blocks::BLOCKS)?;
    writeln!(glsl, "#endif")?;
    Ok(glsl)
}

type Block<'a> = (&'a str, &'a [(&'a str, &'a str)]);

fn declare(glsl: &mut String, constants: &[(&str, u32)], blocks: &[Block]) -> std::fmt::Result {
    for (name, value) in constants {
        writeln!(glsl, "const uint {name} = {value}u;")?;
    }
    for (name, members) in blocks {
        let mut fields = String::new();
        for (rust_type, field) in *members {
            write!(fields, " {} {field};", glsl_type(rust_type))?;
        }
        structure(glsl, name, &fields)?;
    }
    Ok(())
}

/// A struct, and `NameArray(address).at[i]` to reach an array of them.
fn structure(glsl: &mut String, name: &str, fields: &str) -> std::fmt::Result {
    writeln!(glsl, "struct {name} {{{fields} }};\nARRAY({name}Array, {name});")
}
