//! The generator of `ports/`: tensen's shaders, records and parameters in other engines' languages.
//!
//! All that it reads is built into the library. `scripts/ports` writes its [`files`], and a test fails on a stale one.

#[macro_use]
#[path = "../blocks/as_data.rs"]
mod as_data;

mod file;
mod godot;
mod items;
mod layout;
mod plans;
mod sources;
mod three;
pub mod unreal;

mod blocks {
    include!("../outline/blocks.rs");
}

pub use file::{File, Result, ToWgsl, Wgsl};

/// Every generated file.
pub fn files() -> Result<Vec<File>> {
    Ok([unreal::files()?, vec![plans::file()?], three::files()?, godot::files()?]
        .into_iter()
        .flatten()
        .collect())
}
