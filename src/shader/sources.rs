//! tensen's own GLSL, as `build.rs` embedded it.

const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The built-in GLSL, as paths within a shader folder and their text.
#[doc(hidden)]
pub fn shader_sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    SOURCES.iter().copied()
}

/// The text of one of [`shader_sources`].
pub fn built_in(name: &str) -> Result<String, String> {
    let found = shader_sources().find(|source| source.0 == name);
    found.map(|source| source.1.into()).ok_or_else(|| "there is no such file".into())
}
