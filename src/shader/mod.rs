//! Users' GLSL, from text to checked SPIR-V. It knows no scene and no Vulkan.
//!
//! A file passes through `lexer`, `preprocess`, `unit` (uniforms and hooks), `emit`, `glslang` and `reflect`, and `user`
//! drives them. A hook is a row of [`crate::style::HOOKS`].

mod bounds;
mod condition;
mod emit;
pub mod foreign;
pub mod glslang;
mod includes;
pub mod lexer;
mod limits;
mod macros;
mod preprocess;
pub mod program;
pub mod reflect;
mod sources;
mod syntax;
mod uniform;
mod unit;
mod user;
mod word;

pub use bounds::check_bounds;
pub use includes::read;
pub use limits::MAX_EFFECT_BYTES;
pub use sources::{built_in, shader_sources};
pub use user::{compile, parse, validate};
