//! Reading and compiling a user's shader. It is first compiled beside nothing but `hooks.glsl`, so what passes can name
//! nothing else of a template's.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use super::emit::{CALL, Emitter, FILE, own_prefix};
use super::includes::{Read, Sources, plain};
use super::limits::TOKENS;
use super::program::{self, Code, VALUES};
use super::sources::built_in;
use super::unit::Unit;
use super::word::{Line, Mistake};
use super::{glslang, reflect};
use crate::style::{EffectFile, HOOKS, Hook, Hooks, Stage};
use crate::{Error, Result};

/// The compiler recurses over syntax trees, and a thread's usual stack is too small for the highest that are allowed.
const STACK_BYTES: usize = 64 << 20;
/// How deep calls of overloaded built-ins may nest in each other's arguments.
const OVERLOAD_ROUNDS: usize = 12;

/// Bodies for the functions that `hooks.glsl` only declares.
const PIXEL_STUBS: &str = "vec3 color_at(vec2 at) { return at.xxx; } vec3 normal_at(vec2 at) { return at.xxx; } \
    float alpha_at(vec2 at) { return at.x; } float depth_at(vec2 at) { return at.x; } \
    float inside_at(vec2 at) { return at.x; }";

/// Reads an effect from `text`. `name` is its name, or why its file's will not do.
pub fn parse(text: &str, path: &Path, name: Result<&'static str, String>) -> Result<EffectFile> {
    let text = plain(text);
    let mut sources = Sources::new(path, &text, None, &built_in);
    let unit = Unit::new(&text, &mut sources).map_err(|mistake| sources.error(mistake))?;
    let Some(first_hook) = unit.first_hook else {
        let hooks: Vec<_> = HOOKS.iter().map(ToString::to_string).collect();
        return Err(Error::input(format_args!("an effect needs one or more of `{}`", hooks.join("`, `")))
            .in_file(path));
    };
    let name = name.map_err(|cause| sources.error((first_hook, cause)))?;
    // If it does not compile, a renderer says so: a scene with a broken effect can still be opened and edited.
    let compiled = || compile_alone(&unit, 0, Stage::Fragment, &built_in).ok();
    let see_through =
        unit.hooks.surface && compiled().is_some_and(|(_, spirv)| reflect::writes_alpha(&spirv));
    Ok(EffectFile {
        name,
        path: path.into(),
        text,
        includes: sources.into_includes(),
        hooks: Hooks { cutout: unit.hooks.cutout || unit.discards(), ..unit.hooks },
        see_through,
        reads: unit.pixel_reads(),
        doc: unit.doc,
        params: unit.uniforms.iter().map(|it| it.param.clone()).collect(),
        images: unit.uniforms.iter().filter_map(|it| it.image).collect(),
        uniforms: unit.uniforms.into_iter().map(|it| it.uniform).collect(),
    })
}

/// Whether a file compiles, and keeps to what an effect may do, in each stage that would run it.
pub fn validate(file: &EffectFile, read: Read) -> Result<()> {
    let runs = |stage: &Stage| HOOKS.iter().any(|hook| hook.is_in(file.hooks) && hook.stages.contains(stage));
    [Stage::Fragment, Stage::Compute]
        .into_iter()
        .filter(runs)
        .try_for_each(|stage| validated(file, 0, stage, read).map(drop))
}

/// Compiles the preprocessed `text` of the template `name`, with the users' files of `program` in place of their markers.
pub fn compile(name: &str, mut text: String, program: &[Code], read: Read) -> Result<Vec<u32>> {
    let stage = if name.ends_with(".frag") { Stage::Fragment } else { Stage::Compute };
    let files = || program.iter().enumerate().filter_map(|(index, code)| Some((index, code.file()?)));
    for (index, file) in files() {
        if text.contains(&program::marker(index)) {
            text = text.replace(&program::marker(index), &validated(file, index, stage, read)?);
        }
    }
    translate(name, &text).map_err(|message| {
        files().fold(Error::input(first_line(&message)), |error, it| error.in_file(&it.1.path))
    })
}

/// The code of the file at `index` of a program, once it has passed.
pub(super) fn validated(file: &EffectFile, index: usize, stage: Stage, read: Read) -> Result<String> {
    // It is preprocessed again, since `--shaders` may have replaced a helper.
    let mut sources = Sources::new(&file.path, &file.text, Some(&file.includes), read);
    let unit = Unit::new(&file.text, &mut sources).map_err(|mistake| sources.error(mistake))?;
    let (text, spirv) = compile_alone(&unit, index, stage, read).map_err(|message| {
        let prefix = program::prefix(index);
        let message = message.replace(&own_prefix(&prefix), "").replace(&prefix, "");
        let mistake = message.lines().find_map(mistake);
        mistake.map_or_else(|| Error::input(first_line(&message)).in_file(&file.path), |it| sources.error(it))
    })?;
    reflect::validate(&spirv, file.images.len()).map_err(|cause| Error::input(cause).in_file(&file.path))?;
    Ok(text)
}

/// The unit's code for a template, and its SPIR-V with a `main` that calls each hook. An error is the compiler's.
fn compile_alone(unit: &Unit, index: usize, stage: Stage, read: Read) -> Result<(String, Vec<u32>), String> {
    let (prefix, params) =
        (program::prefix(index), Vec::from_iter(unit.uniforms.iter().map(|it| it.param.clone())));
    let mut head = format!("#version 460\n{}\n", read("include/hooks.glsl")?);
    for (slot, name) in program::images(&params).enumerate() {
        _ = writeln!(head, "layout(binding = {slot}) uniform sampler2D {prefix}{name};");
    }
    _ = writeln!(
        head,
        "struct Given {{{} uint spare; }} {prefix}{VALUES};",
        program::members(&params, "of_")
    );
    let call = |hook: &Hook| {
        format!(
            "{{ {}; {prefix}{}({}); }}",
            hook.parameter.trim_start_matches("inout "),
            hook.name,
            hook.argument()
        )
    };
    let calls: String = HOOKS.iter().filter(|hook| hook.is_in(unit.hooks)).map(call).collect();
    let is_fragment = stage == Stage::Fragment;
    let attempt = |built_in: &HashSet<usize>, probes| {
        let text = Emitter { unit, prefix: &prefix, is_fragment, built_in, probes }.text();
        let name = if is_fragment { "effect.frag" } else { "effect.comp" };
        translate(name, &format!("{head}{text}\n{PIXEL_STUBS}\nvoid main() {{ {calls} }}\n"))
            .map(|spirv| (text, spirv))
    };
    // The prefix parts a file's overload of `max` from GLSL's. A call that fits none of the file's is left to GLSL's.
    let (mut built_in, mut outcome) = (HashSet::new(), attempt(&HashSet::new(), false));
    let rounds = OVERLOAD_ROUNDS.min(2 * TOKENS / unit.words.len().max(1));
    for _ in 0..rounds * usize::from(outcome.as_ref().is_err_and(|message| message.contains(NO_OVERLOAD))) {
        let unmatched =
            attempt(&built_in, true).err().map_or(Vec::new(), |message| unmatched_calls(unit, &message));
        if unmatched.is_empty() {
            break;
        }
        built_in.extend(unmatched);
    }
    if !built_in.is_empty() {
        outcome = attempt(&built_in, false);
    }
    outcome
}

const NO_OVERLOAD: &str = "no matching overloaded function";

/// The calls that a probe's messages find no function for. One with such a call in its arguments may only seem so.
fn unmatched_calls(unit: &Unit, message: &str) -> Vec<usize> {
    let call = |line: &str| line.strip_prefix(CALL)?.split(':').nth(1)?.parse().ok();
    let lines = message.lines().filter(|line| line.contains(NO_OVERLOAD) && line.contains(&own_prefix("")));
    let mut calls: Vec<usize> = lines.filter_map(call).collect();
    calls.sort_unstable();
    calls.dedup();
    let is_innermost = |nth: &usize| {
        calls.get(nth + 1).is_none_or(|next| Some(next) > unit.syntax.ends.get(calls[*nth] + 1))
    };
    (0..calls.len()).filter(is_innermost).map(|nth| calls[nth]).collect()
}

fn translate(name: &str, text: &str) -> Result<Vec<u32>, String> {
    on_large_stack(|| glslang::translate(name, text, &glslang::plain_options()?))
}

pub(super) fn on_large_stack(
    work: impl FnOnce() -> Result<Vec<u32>, String> + Send,
) -> Result<Vec<u32>, String> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread
            .map_err(|error| error.to_string())?
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// A line of the compiler's messages, if it is an error in one of the user's files.
fn mistake(message: &str) -> Option<Mistake> {
    let (place, cause) = message.strip_prefix(FILE)?.split_once(": error: ")?;
    let (file, number) = place.split_once(':')?;
    let cause = cause.trim_start_matches("'' :").split_whitespace().collect::<Vec<_>>().join(" ");
    Some((Line { file: file.parse().ok()?, number: number.parse().ok()? }, cause.replacen("' : ", "': ", 1)))
}

fn first_line(message: &str) -> &str {
    let line = message.lines().next().unwrap_or_default();
    line.split_once("error: ").map_or(line, |(_, cause)| cause)
}
