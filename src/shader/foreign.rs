//! A user's file on its way into another engine's language.

use shaderc::{EnvVersion, TargetEnv};

use super::emit::FILE;
use super::glslang;
use super::includes::Sources;
use super::sources::built_in;
use super::unit::Unit;
use super::user::{on_large_stack, validated};
use super::word::Line;
use crate::style::{EffectFile, Stage};
use crate::{Error, Result};

/// Its checked code, as the first file of a program.
pub(crate) fn code(file: &EffectFile, stage: Stage) -> Result<String> {
    validated(file, 0, stage, &built_in)
}

/// SPIR-V 1.0 of that code between two texts, with names and lines, and not optimised.
pub(crate) fn compile(file: &EffectFile, stage: Stage, head: &str, tail: &str) -> Result<Vec<u32>> {
    let text = format!("#version 460\n{head}{}\n{tail}", code(file, stage)?);
    let translated = on_large_stack(|| {
        let mut options = glslang::plain_options()?;
        options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_0 as u32);
        options.set_generate_debug_info();
        glslang::translate(
            if stage == Stage::Fragment { "effect.frag" } else { "effect.comp" },
            &text,
            &options,
        )
    });
    translated.map_err(|message| Error::input(message).in_file(&file.path))
}

/// An error that quotes a line of what the SPIR-V calls `source`, if that is the file or one that it includes.
pub(crate) fn error_at(file: &EffectFile, source: &str, number: u32, cause: &str) -> Option<Error> {
    let line = Line { file: source.strip_prefix(FILE)?.parse().ok()?, number };
    located(file, cause, |_| Some(line))
}

/// An error that quotes the first line of a hook.
pub(crate) fn error_in_hook(file: &EffectFile, hook: &str, cause: &str) -> Error {
    let line = |unit: &Unit| {
        unit.syntax.functions.iter().map(|at| &unit.words[*at]).find(|it| it.is(hook)).map(|it| it.line)
    };
    located(file, cause, line).unwrap_or_else(|| Error::input(cause).in_file(&file.path))
}

fn located(file: &EffectFile, cause: &str, line: impl Fn(&Unit) -> Option<Line>) -> Option<Error> {
    let mut sources = Sources::new(&file.path, &file.text, Some(&file.includes), &built_in);
    let line = line(&Unit::new(&file.text, &mut sources).ok()?)?;
    Some(sources.error((line, cause.into())))
}
