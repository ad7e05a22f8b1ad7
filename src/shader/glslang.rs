//! The GLSL compiler, through shaderc. `build.rs` reads this file too.

use std::sync::LazyLock;

use shaderc::{CompileOptions, Compiler, EnvVersion, ShaderKind, TargetEnv};

/// There is one for the process. Its tables of GLSL's built-ins take longer to make than a shader does.
pub fn compiler() -> Result<&'static Compiler, String> {
    static SHADERC: LazyLock<Result<Compiler, String>> = LazyLock::new(|| Compiler::new().map_err(message));
    Ok(SHADERC.as_ref()?)
}

pub fn stage(name: &str) -> Option<ShaderKind> {
    match name.rsplit_once('.')?.1 {
        "vert" => Some(ShaderKind::Vertex),
        "frag" => Some(ShaderKind::Fragment),
        "comp" => Some(ShaderKind::Compute),
        _ => None,
    }
}

pub fn plain_options<'a>() -> Result<CompileOptions<'a>, String> {
    let mut options = CompileOptions::new().map_err(message)?;
    options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_2 as u32);
    Ok(options)
}

/// Compiles `text` for the stage that the extension of `name` gives.
pub fn translate(name: &str, text: &str, options: &CompileOptions) -> Result<Vec<u32>, String> {
    let stage = stage(name).ok_or(format!("{name} is not a shader"))?;
    let spirv = compiler()?.compile_into_spirv(text, stage, name, "main", Some(options));
    Ok(spirv.map_err(message)?.as_binary().to_vec())
}

pub fn message(error: shaderc::Error) -> String {
    match error {
        shaderc::Error::CompilationError(_, text) => text.trim_end().into(),
        other => other.to_string(),
    }
}
