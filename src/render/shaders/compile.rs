//! Compiles tensen's shaders and preprocesses its templates, for `build.rs`, for `--shaders` and for users' effects.

use std::cell::Cell;

use shaderc::{CompileOptions, ResolvedInclude};

use super::glslang::{compiler, message, plain_options, stage, translate};
use super::program::{self, Code, EFFECT, Source};
use super::variant::FLAGS;

/// The include that `build.rs` writes from the parameters and blocks.
pub const GENERATED: &str = "generated.glsl";

/// Gives the text of a file, by its path within the shader folder.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<String, String>;

pub struct Compiler<'a> {
    generated: &'a str,
    read: Read<'a>,
}

/// One way of compiling a shader.
#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub name: &'a str,
    /// What it includes as [`EFFECT`], if it is a template.
    pub program: &'a [Code],
    pub flags: u32,
}

impl Variant<'_> {
    /// The macros that it defines.
    pub fn macros(&self) -> Vec<&'static str> {
        let needs = [
            ("READS_BOX", self.program.iter().any(|code| code.reads_box)),
            ("WRITES_ALPHA", self.program.iter().any(|code| code.writes_alpha)),
        ];
        let flags = FLAGS.iter().map(|(flag, name)| (*name, self.flags & flag != 0));
        flags.chain(needs).filter(|(_, on)| *on).map(|(name, _)| name).collect()
    }
}

impl<'a> Compiler<'a> {
    pub fn new(generated: &'a str, read: Read<'a>) -> Self {
        Self { generated, read }
    }

    /// For a program of built-ins. An error names the file and the line.
    pub fn compile(&self, variant: Variant) -> Result<Vec<u32>, String> {
        let name = self.entry(variant)?;
        translate(name, &self.source(name)?, &self.options(variant)?)
    }

    /// The text with no includes or macros left.
    pub fn preprocess(&self, variant: Variant) -> Result<String, String> {
        let name = self.entry(variant)?;
        let text = compiler()?.preprocess(&self.source(name)?, name, "main", Some(&self.options(variant)?));
        Ok(text.map_err(message)?.as_text())
    }

    pub fn source(&self, name: &str) -> Result<String, String> {
        let text = (self.read)(name).map_err(|cause| format!("{name}: {cause}"))?;
        if text.contains('\0') {
            return Err(format!("{name} holds a NUL byte, so it is damaged or is UTF-16; save it as UTF-8"));
        }
        Ok(text.trim_start_matches('\u{feff}').into())
    }

    /// A surface whose file starts with a version is a whole shader, and does without the template.
    pub fn entry<'b>(&self, variant: Variant<'b>) -> Result<&'b str, String> {
        match variant.program.first().map(|code| &code.source) {
            Some(Source::BuiltIn(file))
                if stage(file) == stage(variant.name) && self.source(file)?.starts_with("#version") =>
            {
                Ok(file)
            }
            _ => Ok(variant.name),
        }
    }

    /// The path and the text of what a shader includes as `name`.
    pub fn included(&self, variant: Variant, name: &str) -> Result<(String, String), String> {
        let path = name.strip_prefix("../").map_or(format!("include/{name}"), String::from);
        let text = match name {
            GENERATED => self.generated.into(),
            EFFECT => program::glsl(variant.program).map_err(|error| error.to_string())?,
            _ => self.source(&path)?,
        };
        Ok((path, text))
    }

    fn options<'b>(&'b self, variant: Variant<'b>) -> Result<CompileOptions<'b>, String> {
        let mut options = plain_options()?;
        options.set_warnings_as_errors();
        variant.macros().into_iter().for_each(|name| options.add_macro_definition(name, None));
        // The compiler goes on after an error, and would try every way round a cycle.
        let has_cycled = Cell::new(false);
        options.set_include_callback(move |name, _, _, depth| {
            has_cycled.set(has_cycled.get() || depth > 32);
            if has_cycled.get() {
                return Err(format!("{name} includes itself"));
            }
            self.included(variant, name)
                .map(|(resolved_name, content)| ResolvedInclude { resolved_name, content })
        });
        Ok(options)
    }
}
