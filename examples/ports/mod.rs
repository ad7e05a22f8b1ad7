//! Every file of `ports/` that is generated. `main.rs` writes them, and `tests/ports.rs` fails on a stale one.

mod file;
mod glsl;
mod layout;
mod plans;
mod three;
pub mod unreal;

pub use file::{File, Result, in_project};

/// Reads the tracker's constants and structs as data, as `build.rs` does.
macro_rules! blocks {
    ($($(#[$constant_doc:meta])* const $constant:ident = $value:literal;)*
     ---
     $($(#[$doc:meta])* struct $block:ident { $($(#[$field_doc:meta])* $field:ident: $type:ident,)+ })*) => {
        pub const CONSTANTS: &[(&str, u32)] = &[$((stringify!($constant), $value)),*];
        /// Each struct's name, and the Rust type and the name of each of its fields.
        pub const BLOCKS: &[(&str, &[(&str, &str)])] =
            &[$((stringify!($block), &[$((stringify!($type), stringify!($field))),+])),*];
    };
}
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
