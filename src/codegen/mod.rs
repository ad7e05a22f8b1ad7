//! The generator of `ports/`: tensen's shaders, records and parameters in other engines' languages.
//!
//! All that it reads is built into the library. `scripts/ports` writes its [`files`], and a test fails on a stale one.

#[macro_use]
#[path = "../blocks/as_data.rs"]
mod as_data;

mod blocks;
mod file;
pub(crate) mod godot;
mod items;
mod sources;
mod strokes;
mod three;
pub mod unreal;

pub use file::{File, Result, ToWgsl, Wgsl};

/// Every generated file.
pub fn files() -> Result<Vec<File>> {
    Ok([unreal::files()?, three::files()?, godot::files()?].into_iter().flatten().collect())
}
