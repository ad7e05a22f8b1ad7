//! Every file of `ports/` that is generated. `main.rs` writes them, and `tests/ports.rs` fails on a stale one.

mod file;
mod glsl;
mod layout;
mod plans;
mod three;
pub mod unreal;

pub use file::{File, Result, in_project};

include!("../../src/blocks/as_data.rs");
#[path = "../../src/outline/blocks.rs"]
mod blocks;
// It reads blocks of its own with the macro.
mod godot;

pub fn files() -> Result<Vec<File>> {
    Ok([unreal::files()?, vec![plans::file()?], three::files()?, godot::files()?]
        .into_iter()
        .flatten()
        .collect())
}

fn capitalized(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}
