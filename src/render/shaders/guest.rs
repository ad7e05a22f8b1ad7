//! A user's file on its way into a template. It is preprocessed by itself, its global names get a prefix, and it is
//! compiled beside nothing but `hooks.glsl`. What passes that can name nothing else of the template's.

use std::collections::HashSet;
use std::path::Path;

use shaderc::ResolvedInclude;

use super::compile::{self, Compiler, Variant};
use super::program::{self, Code};
use super::vet;
use crate::style::EffectFile;
use crate::{Error, Result};

/// In a compute shader, a point has no neighbours.
const NO_FRAGMENT: &str = "#define dFdx(x) (0.0 * (x))\n#define dFdy dFdx\n#define fwidth dFdx\n\
    #define dFdxFine dFdx\n#define dFdyFine dFdx\n#define fwidthFine dFdx\n\
    #define dFdxCoarse dFdx\n#define dFdyCoarse dFdx\n#define fwidthCoarse dFdx\n\
    #define discard do {} while (false)\n";

/// A user's file is the file `0`, and its includes count on from there.
const OWN: &str = "own file ";

/// Compiles a template whose program has users' files.
pub fn compile(compiler: &Compiler, variant: Variant) -> Result<Vec<u32>> {
    let mut text = compiler.preprocess(variant).map_err(Error::input)?;
    let files = || {
        variant.program.iter().map(Code::file).enumerate().filter_map(|(index, file)| Some((index, file?)))
    };
    for (index, file) in files() {
        if text.contains(&program::marker(index)) {
            text = text.replace(&program::marker(index), &admit(compiler, file, index, variant.name)?);
        }
    }
    let options = compile::plain_options().map_err(Error::input)?;
    compiler.translate(variant.name, &text, &options).map_err(|message| match files().next() {
        Some((index, file)) => blame(file, index, &message),
        None => Error::input(message),
    })
}

/// The text of the file at `index` of a program, for a template called `template`, once it has been checked.
pub fn admit(compiler: &Compiler, file: &EffectFile, index: usize, template: &str) -> Result<String> {
    let (blame, prefix) = (|message: String| blame(file, index, &message), program::prefix(index));
    let text = preprocess(compiler, file, template).map_err(blame)?;
    let text = renamed(&text, file, &prefix).map_err(blame)?;

    let hooks = compiler.source("include/hooks.glsl").map_err(Error::input)?;
    let sampler = |(slot, name)| format!("layout(binding = {slot}) uniform sampler2D {prefix}{name};\n");
    let images: String = program::images(&file.params).enumerate().map(sampler).collect();
    let calls = [
        (file.hooks.surface, "surface(s)"),
        (file.hooks.cutout, "cutout(s)"),
        (file.hooks.vertex, "vertex(v)"),
    ];
    let calls: String = calls.iter().filter(|it| it.0).map(|it| format!("{prefix}{};", it.1)).collect();
    let alone = format!(
        "#version 460\n{hooks}\n{images}struct Given {{{} uint spare; }} {prefix}given_values;\n{text}\n\
         void main() {{ Surface s; Vertex v; {calls} }}\n",
        program::members(&file.params, "of_")
    );
    let spirv =
        compiler.translate(template, &alone, &compile::plain_options().map_err(blame)?).map_err(blame)?;
    vet::check(&spirv, file.images.len()).map_err(|cause| Error::input(cause).in_file(&file.path))?;
    Ok(text)
}

fn preprocess(compiler: &Compiler, file: &EffectFile, template: &str) -> Result<String, String> {
    let mut options = compile::plain_options()?;
    options.set_include_callback(|name, _, from, depth| {
        let own = |number: usize, text: &str| ResolvedInclude { resolved_name: format!("{OWN}{number}"), content: format!("{text}\n") };
        if from == template {
            return Ok(own(0, &file.glsl));
        }
        let beside = number(from).and_then(|number| file.includes.get(number.checked_sub(1)?)).map_or("", |it| &it.name);
        let places = [within(beside, name), within("", name)];
        let found = places.iter().find_map(|place| file.includes.iter().position(|it| Some(&it.name) == place.as_ref()));
        let helper = within("", name).and_then(|name| {
            let path = if name.starts_with("core/") { format!("include/{name}") } else { format!("include/helpers/{name}") };
            Some(ResolvedInclude { content: compiler.source(&path).ok()?, resolved_name: path })
        });
        match (found.filter(|_| number(from).is_some()), helper) {
            _ if depth > 32 => Err(format!("{name} includes itself")),
            (Some(found), _) => Ok(own(found + 1, &file.includes[found].text)),
            (None, Some(helper)) => Ok(helper),
            (None, None) => Err(format!(
                "{name} is neither a GLSL file in the effect's own folder nor one of tensen's helpers, such as noise.glsl"
            )),
        }
    });
    let stand_ins = if template.ends_with(".frag") { "" } else { NO_FRAGMENT };
    let text = format!(
        "#version 460\n#define PARAMETER(name) given_values.of_##name\n#define EFFECT_IMAGE(slot, name)\n{stand_ins}#include \"effect\"\n"
    );
    Ok(compiler
        .shaderc
        .preprocess(&text, template, "main", Some(&options))
        .map_err(compile::message)?
        .as_text())
}

/// The path of `name` when the file `beside` includes it, unless that leaves the folder.
fn within(beside: &str, name: &str) -> Option<String> {
    let mut steps: Vec<_> = beside.split('/').collect();
    steps.pop();
    for step in name.split(['/', '\\']).filter(|step| !["", "."].contains(step)) {
        if step == ".." { _ = steps.pop()? } else { steps.push(step) }
    }
    Some(steps.join("/"))
}

fn number(name: &str) -> Option<usize> {
    name.strip_prefix(OWN)?.parse().ok()
}

/// A word or a sign of preprocessed GLSL, or a whole `#line`.
struct Token<'a> {
    text: &'a str,
    /// With the spaces and line ends that follow it.
    whole: &'a str,
}

fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let length = match text.chars().next()? {
            '#' => text.find('\n'),
            first if is_word(first) => text.find(|c| !is_word(c)),
            first => Some(first.len_utf8()),
        };
        let length = length.unwrap_or(text.len());
        let whole;
        (whole, text) = text.split_at(text.len() - text[length..].trim_start().len());
        Some(Token { text: &whole[..length], whole })
    })
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

/// `text` with `prefix` before each name that it declares at the top level, and with no directive but `#line`.
fn renamed(text: &str, file: &EffectFile, prefix: &str) -> Result<String, String> {
    let code: Vec<_> = tokens(text).map(|token| token.text).filter(|text| !text.starts_with('#')).collect();
    let mut globals: HashSet<_> = program::images(&file.params).chain(["given_values"]).collect();
    let (mut members, mut depth, mut struct_depth) = (HashSet::new(), 0, None);
    for (index, token) in code.iter().enumerate() {
        let at =
            |offset| index.checked_add_signed(offset).and_then(|it| code.get(it)).copied().unwrap_or(";");
        let typed = is_name(at(-1)) && !["const", "precise", "highp", "mediump", "lowp"].contains(&at(-1));
        let placed = typed || [",", "]"].contains(&at(-1)) || (at(-1) == "}" && at(1) != "[");
        match *token {
            "{" | "(" | "[" => {
                depth += 1;
                struct_depth =
                    struct_depth.or((*token == "{" && [at(-1), at(-2)].contains(&"struct")).then_some(depth));
            }
            "}" | ")" | "]" => {
                struct_depth.take_if(|it| *it == depth);
                depth -= 1;
            }
            name if is_name(name) && placed && ["(", "=", ";", ",", "[", "{"].contains(&at(1)) => {
                if depth == 0 {
                    globals.insert(name);
                } else if struct_depth == Some(depth) {
                    members.insert(index);
                }
            }
            _ => {}
        }
    }

    let (mut out, mut index) = (String::new(), 0);
    let (mut source, mut line) = ("", 0);
    for Token { text, whole } in tokens(text) {
        let refuse = |cause: &str| Err(format!("{source}:{line}: error: {cause}"));
        if let Some(place) = text.strip_prefix("#line ") {
            let (number, name) = place.split_once(' ').unwrap_or((place, source));
            (source, line) =
                (name.trim().trim_matches('"'), number.trim().parse().unwrap_or(1_usize).saturating_sub(1));
            out += &format!("\n#line {} \"{source}\"{}", line + 1, &whole[text.len()..]);
        } else if text.starts_with('#') {
            if text.starts_with("#extension") && number(source).is_some() {
                return refuse("an effect cannot turn extensions on");
            }
            out += &whole[text.len()..];
        } else {
            let is_member = members.contains(&index) || (index > 0 && code[index - 1] == ".");
            if let Some(cause) = refusal(text) {
                return refuse(&cause);
            }
            out += if globals.contains(text) && !is_member { prefix } else { "" };
            out += whole;
            index += 1;
        }
        line += whole.matches('\n').count();
    }
    Ok(out)
}

/// Why a word cannot stand in an effect. [`vet`] would find these too, but not their lines.
fn refusal(word: &str) -> Option<String> {
    match word {
        "buffer" | "shared" | "layout" | "uniform" | "imageStore" => Some(format!(
            "`{word}` is not allowed: an effect has plain uniforms, and no pointers, storage or image writes"
        )),
        _ if word.starts_with("gl_") => {
            Some(format!("`{word}` is not available: an effect reads its `Surface` or `Vertex`"))
        }
        _ => None,
    }
}

/// The compiler's first message, as an error in the user's file.
fn blame(file: &EffectFile, index: usize, message: &str) -> Error {
    let message = message.replace(&program::prefix(index), "");
    let parse = |line: &'_ str| {
        let (place, cause) = line.split_once(": error: ")?;
        let (source, line) = place.rsplit_once(':')?;
        let cause = cause.trim_start_matches("'' :").split_whitespace().collect::<Vec<_>>().join(" ");
        Some((number(source)?, line.parse::<usize>().ok()?, cause.replacen("' : ", "': ", 1)))
    };
    let in_file =
        |path: &Path| Error::input(message.lines().next().unwrap_or_default().replace(OWN, "")).in_file(path);
    match message.lines().find_map(parse) {
        Some((0, line, cause)) => file.error(line, &cause),
        Some((number, line, cause)) => {
            file.includes.get(number - 1).map_or_else(|| in_file(&file.path), |it| it.error(line, &cause))
        }
        None => in_file(&file.path),
    }
}
