//! The renderer: a [`World`](crate::scene::World) and a moment in, pixels and pass times out.

/// Declares what Rust and GLSL share. GLSL's scalar layout is C's with an alignment of 4.
macro_rules! blocks {
    ($($(#[$constant_doc:meta])* const $constant:ident = $value:literal;)*
     ---
     $($(#[$doc:meta])* struct $block:ident { $($(#[$field_doc:meta])* $field:ident: $type:ident,)+ })*) => {
        use glam::*;

        /// Where a buffer starts, or zero.
        type Address = u64;

        $($(#[$constant_doc])* pub const $constant: u32 = $value;)*
        $(
            $(#[$doc])*
            #[derive(Debug, Default, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C, packed(4))]
            pub struct $block {
                $($(#[$field_doc])* pub $field: $type,)+
            }
        )*
    };
}

mod blanks;
#[allow(dead_code, reason = "some of it is read only by shaders")]
mod blocks;
mod camera;
mod cascades;
mod frame;
mod layers;
mod materials;
mod models;
mod options;
mod pass;
mod passes;
mod pipelines;
mod plan;
mod rect;
mod renderer;
mod report;
mod shaders;
mod slot;
mod stage;
mod targets;

pub use camera::near_plane;
pub use options::{MAX_FRAME_SIDE, Options, Shot, Show, Want};
pub use renderer::Renderer;
pub use report::{Frame, Mark, PassTime, Times};
#[cfg(feature = "viewer")]
pub(crate) use shaders::builtin_shader;
pub use shaders::shader_sources;

pub use crate::gpu::{DepthFormat, DeviceInfo, Statistics, devices};
