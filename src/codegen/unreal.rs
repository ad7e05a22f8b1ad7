//! `ports/unreal/` holds each file of `shaders/include/core/` as HLSL for a Custom node.
//! Translating one needs `glslangValidator` and `spirv-cross`.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::file::{File, Result, capitalized};
use super::sources::TENSEN;
use crate::shader::shader_sources;

pub fn files() -> Result<Vec<File>> {
    let port = |stem: &'static str| {
        let origin = format!("shaders/include/core/{stem}.glsl");
        let glsl = TENSEN.expanded(&format!("core/{stem}.glsl"))?;
        Ok(File::translated(format!("ports/unreal/{stem}.ush"), &origin, glsl.clone(), move |_| {
            generate(stem, &glsl)
        }))
    };
    let stems =
        shader_sources().filter_map(|(name, _)| name.strip_prefix("include/core/")?.strip_suffix(".glsl"));
    stems.map(port).collect()
}

struct Function {
    name: String,
    /// Their declarations, without `in` and `out`.
    parameters: Vec<String>,
    comment: String,
}

/// The functions that `glsl` defines: each starts a line with its type and name.
fn functions(glsl: &str) -> Vec<Function> {
    let (mut found, mut comment, mut rest) = (Vec::new(), String::new(), glsl);
    while let Some((line, after)) = rest.split_once('\n') {
        if line.starts_with(char::is_alphabetic)
            && let Some((head, _)) = line.split_once('(')
            && let [_, name] = head.split_whitespace().collect::<Vec<_>>()[..]
        {
            let list = &rest[head.len() + 1..rest.find(')').unwrap()];
            let bare = |parameter: &str| {
                let words = parameter
                    .split_whitespace()
                    .filter(|word| !["in", "out", "inout", "const"].contains(word));
                Some(words.collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
            };
            found.push(Function {
                name: name.into(),
                parameters: list.split(',').filter_map(bare).collect(),
                comment: comment.clone(),
            });
        }
        comment = if line.starts_with("//") { format!("{comment}{line}\n") } else { String::new() };
        rest = after;
    }
    found
}

/// Runs a tool on `source`, saved as `name`, and returns what it prints.
pub fn tool(folder: &Path, name: &str, source: &[u8], command: &str) -> Result<String> {
    fs::write(folder.join(name), source)?;
    let words: Vec<_> = command.split(' ').collect();
    let output = Command::new(words[0]).args(&words[1..]).arg(name).current_dir(folder).output();
    let output = output.map_err(|error| format!("{} is needed: {error}", words[0]))?;
    let said = String::from_utf8([output.stdout, output.stderr].concat())?.replace("\r\n", "\n");
    if output.status.success() { Ok(said) } else { Err(format!("{command} {name}: {said}").into()) }
}

/// `text` with each float literal in the fewest digits that mean the same.
fn shortened(text: &str) -> String {
    let in_number = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
    let word = |word: &str| {
        let number =
            word.split_once('f').and_then(|(digits, rest)| Some((digits.parse::<f32>().ok()?, rest)));
        number.map_or(word.into(), |(number, rest)| format!("{number:?}f{rest}"))
    };
    text.split_inclusive(|c| !in_number(c)).map(word).collect()
}

pub fn struct_name(stem: &str) -> String {
    format!("Tensen{}", capitalized(stem))
}

/// The functions become methods of one struct, so that their names cannot clash with the engine's.
fn generate(stem: &str, glsl: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    let functions = functions(glsl);
    // Only functions that are called are translated.
    let calls = functions.iter().map(|Function { name, parameters, .. }| {
        let names: Vec<_> = parameters.iter().map(|it| it.split([' ', '[']).nth(1).unwrap()).collect();
        format!("{{ {}; {name}({}); }}\n", parameters.join("; "), names.join(", "))
    });
    let shader = format!("#version 450\n{glsl}\nvoid main() {{\n{}}}\n", calls.collect::<String>());
    tool(folder, &format!("{stem}.frag"), shader.as_bytes(), "glslangValidator -V -o all.spv")?;
    let hlsl =
        tool(folder, "all.spv", &fs::read(folder.join("all.spv"))?, "spirv-cross --hlsl --shader-model 50")?;

    let (mut types, mut methods) = (String::new(), Vec::new());
    let hlsl = shortened(&hlsl[..hlsl.find("void frag_main()").unwrap()]);
    let (constants, code): (Vec<_>, Vec<_>) =
        hlsl.split_inclusive('\n').partition(|line| line.starts_with("static "));
    for item in code.concat().split_inclusive("\n}").map(|item| item.trim_start_matches(['\n', ';'])) {
        if item.starts_with("struct ") {
            types += &format!("{item};\n\n");
        } else if let Some((head, body)) = item.split_once("\n{\n") {
            let comment = functions
                .iter()
                .find(|it| head.contains(&format!(" {}(", it.name)))
                .map_or("", |it| &it.comment);
            // Constant tables have only numbers for names, so each method gets its own.
            let used = constants.iter().filter(|line| body.contains(line.split([' ', '[']).nth(3).unwrap()));
            let tables: String = used.map(|line| line.replacen("static", "   ", 1)).collect();
            let method = format!("{comment}{head}\n{{\n{tables}{body}");
            methods.push(method.lines().map(|line| format!("    {line}\n")).collect::<String>());
        }
    }
    if let Some(lost) = functions.iter().find(|it| !methods.concat().contains(&format!(" {}(", it.name))) {
        return Err(format!("{} was not translated", lost.name).into());
    }
    Ok(format!("#pragma once\n\n{types}struct {}\n{{\n{}}};\n", struct_name(stem), methods.join("\n")))
}
