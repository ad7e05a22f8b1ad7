//! Compiles tensen's shaders and preprocesses its templates, for `build.rs`, for `--shaders` and for users' effects.

use std::cell::Cell;

use shaderc::{CompileOptions, EnvVersion, ResolvedInclude, TargetEnv};

use super::glslang::{compiler, message, plain_options, stage, translate};
use super::program::{self, Code, EFFECT, Source};
use super::variant::FLAGS;

/// The include that `build.rs` writes from the parameters and blocks.
pub const GENERATED: &str = "generated.glsl";

/// Shaders that other hosts run too. Their translators lack the instructions of SPIR-V 1.4.
const PORTABLE: [&str; 2] = ["outline/tracer/", "outline/tracker/"];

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

impl<'a> Compiler<'a> {
    pub fn new(generated: &'a str, read: Read<'a>) -> Self {
        Self { generated, read }
    }

    /// For a program of built-ins. An error names the file and the line.
    pub fn compile(&self, variant: Variant) -> Result<Vec<u32>, String> {
        let name = self.entry(variant)?;
        let mut options = self.options(variant)?;
        if PORTABLE.iter().any(|folder| name.starts_with(folder)) {
            options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_1 as u32);
        }
        translate(name, &self.source(name)?, &options)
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
    fn entry<'b>(&self, variant: Variant<'b>) -> Result<&'b str, String> {
        match variant.program.first().map(|code| &code.source) {
            Some(Source::BuiltIn(file))
                if stage(file) == stage(variant.name) && self.source(file)?.starts_with("#version") =>
            {
                Ok(file)
            }
            _ => Ok(variant.name),
        }
    }

    fn options(&self, Variant { program, flags, .. }: Variant) -> Result<CompileOptions<'_>, String> {
        let mut options = plain_options()?;
        options.set_warnings_as_errors();
        let needs = [
            ("READS_BOX", program.iter().any(|code| code.reads_box)),
            ("WRITES_ALPHA", program.iter().any(|code| code.writes_alpha)),
        ];
        let flags = FLAGS.iter().map(|(flag, name)| (*name, flags & flag != 0));
        flags
            .chain(needs)
            .filter(|(_, on)| *on)
            .for_each(|(name, _)| options.add_macro_definition(name, None));
        let effect = program::glsl(program).map_err(|error| error.to_string())?;
        // The compiler goes on after an error, and would try every way round a cycle.
        let has_cycled = Cell::new(false);
        options.set_include_callback(move |name, _, _, depth| {
            has_cycled.set(has_cycled.get() || depth > 32);
            let resolved_name = name.strip_prefix("../").map_or(format!("include/{name}"), String::from);
            let content = match name {
                _ if has_cycled.get() => return Err(format!("{name} includes itself")),
                GENERATED => self.generated.into(),
                EFFECT => effect.clone(),
                _ => self.source(&resolved_name)?,
            };
            Ok(ResolvedInclude { resolved_name, content })
        });
        Ok(options)
    }
}
