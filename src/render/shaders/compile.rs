//! GLSL to SPIR-V through shaderc, for `build.rs` and for `--shaders`.

use shaderc::{CompileOptions, EnvVersion, ResolvedInclude, ShaderKind, TargetEnv};

/// The include that `build.rs` writes from the parameters and blocks.
pub const GENERATED: &str = "generated.glsl";

/// Bit `n` of a shader's flags defines `FLAGS[n]`.
pub const FLAGS: [&str; 6] = ["MULTISAMPLED", "BLENDED", "COVERAGE", "SHADOWED", "CUT", "POST_DEPTH"];

/// Shaders that other hosts run too. Their translators lack the instructions of SPIR-V 1.4.
const PORTABLE: [&str; 2] = ["outline/tracer/", "outline/tracker/"];

/// Gives the text of a file, by its path within the shader folder.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<String, String>;

pub struct Compiler<'a> {
    shaderc: shaderc::Compiler,
    generated: &'a str,
    read: Read<'a>,
}

pub fn stage(name: &str) -> Option<ShaderKind> {
    match name.rsplit_once('.')?.1 {
        "vert" => Some(ShaderKind::Vertex),
        "frag" => Some(ShaderKind::Fragment),
        "comp" => Some(ShaderKind::Compute),
        _ => None,
    }
}

impl<'a> Compiler<'a> {
    pub fn new(generated: &'a str, read: Read<'a>) -> Result<Self, String> {
        Ok(Self { shaderc: shaderc::Compiler::new().map_err(message)?, generated, read })
    }

    /// An error names the file and the line.
    pub fn compile(&self, name: &str, flags: u32) -> Result<Vec<u32>, String> {
        let stage = stage(name).ok_or(format!("{name} is not a shader"))?;
        let (source, mut options) = (self.source(name)?, self.options(flags)?);
        if PORTABLE.iter().any(|folder| name.starts_with(folder)) {
            options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_1 as u32);
        }
        let spirv = self.shaderc.compile_into_spirv(&source, stage, name, "main", Some(&options));
        Ok(spirv.map_err(message)?.as_binary().to_vec())
    }

    /// The flags that make a difference to a shader.
    #[allow(dead_code, reason = "only build.rs compiles every variant")]
    pub fn heeded(&self, name: &str) -> Result<u32, String> {
        let source = self.source(name)?;
        let text = |flags| {
            let text = self.shaderc.preprocess(&source, name, "main", Some(&self.options(flags)?));
            Ok::<_, String>(text.map_err(message)?.as_text())
        };
        let plain = text(0)?;
        (0..FLAGS.len()).map(|bit| Ok(u32::from(text(1 << bit)? != plain) << bit)).sum()
    }

    fn source(&self, name: &str) -> Result<String, String> {
        let text = (self.read)(name).map_err(|cause| format!("{name}: {cause}"))?;
        Ok(text.trim_start_matches('\u{feff}').into())
    }

    fn options(&self, flags: u32) -> Result<CompileOptions<'_>, String> {
        let mut options = CompileOptions::new().map_err(message)?;
        options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_2 as u32);
        options.set_warnings_as_errors();
        for (_, flag) in FLAGS.iter().enumerate().filter(|(bit, _)| flags >> bit & 1 == 1) {
            options.add_macro_definition(flag, None);
        }
        options.set_include_callback(|name, _, _, depth| {
            let resolved_name = format!("include/{name}");
            let content = match name {
                _ if depth > 32 => return Err(format!("{name} includes itself")),
                GENERATED => self.generated.into(),
                _ => self.source(&resolved_name)?,
            };
            Ok(ResolvedInclude { resolved_name, content })
        });
        Ok(options)
    }
}

fn message(error: shaderc::Error) -> String {
    match error {
        shaderc::Error::CompilationError(_, text) => text.trim_end().into(),
        other => other.to_string(),
    }
}
