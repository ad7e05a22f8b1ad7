//! The renderer: a [`World`](crate::scene::World) and a moment in, pixels and pass times out.

#[allow(dead_code, reason = "some of it is read only by shaders")]
mod blocks;
mod box_tree;
mod frame;
mod hatching;
mod layers;
mod options;
mod passes;
mod rect;
mod renderer;
mod report;
mod resources;
mod shaders;

pub use frame::camera::near_plane;
pub use hatching::Hatching;
pub use layers::{Layered, Layers};
pub use options::{MAX_FRAME_SIDE, Options, Shot, Show, Want};
pub use renderer::Renderer;
pub use report::{Frame, PassTime, Times};
#[cfg(feature = "viewer")]
pub(crate) use shaders::builtin_shader;
#[cfg(feature = "viewer")]
pub(crate) use shaders::variant::Constants;
pub use shaders::{check_effect, shader_sources};

pub use crate::gpu::{DepthFormat, DeviceInfo, Statistics, Tuning, devices};
pub use crate::stroke::vector::{Halo, Mark, Pen, PenKind};
