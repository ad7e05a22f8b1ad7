//! Each effect's parameters. `build.rs` reads this folder too, so it uses nothing but `std`.

mod basic;
mod coin;
mod color;
mod color_names;
mod custom;
mod effect;
mod environment;
pub(crate) mod file;
mod glitch;
mod leaves;
mod lines;
mod look;
mod outline;
pub(crate) mod param;
mod pipe;
mod shaft;
mod throb;

pub use basic::{Hidden, Toon, Unlit};
pub use coin::{Coin, CoinMapping};
pub use color::{Background, Color, Ramp};
pub(crate) use color_names::COLOR_NAMES;
pub use custom::Custom;
pub use effect::{Effect, Recipe, Shader};
pub use environment::{Light, Sky};
pub(crate) use file::intern;
pub use file::{EffectFile, Hooks, ImageUse, Include, MAX_IMAGES, MAX_UNIFORMS};
pub use glitch::Glitch;
pub use leaves::Leaves;
pub use lines::{HiddenLines, LineKinds, Lines};
pub use look::{Look, Surface, effects, inner_tables};
pub use outline::{Outline, OutlineCap, OutlineMethod, OutlineStyle};
pub use param::{Kind, Param, Patterns, Scale, Table, Value, Which};
pub(crate) use param::{choice, table};
pub use pipe::Pipe;
pub use shaft::{Shaft, ShaftParallax, ShaftShape};
pub use throb::Throb;
