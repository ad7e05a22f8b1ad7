//! Vulkan, one concept a file. This folder knows no effect and holds the crate's only `unsafe`.
//!
//! Every object keeps its device alive, and dropping one destroys it only after the GPU has finished
//! the work recorded so far. So a handle that a caller can borrow is always valid.

#![allow(unsafe_code)]

mod adapter;
mod arena;
mod barrier;
mod bindings;
mod buffer;
mod commands;
mod descriptor;
mod device;
mod error;
mod handle;
mod image;
mod instance;
mod memory;
mod pipeline;
mod query;
mod render_pass;
mod sampler;
#[cfg(feature = "viewer")]
mod surface;
#[cfg(feature = "viewer")]
mod swapchain;
mod system;
#[cfg(test)]
mod tests;
mod tuning;
mod upload;

pub use adapter::{DepthFormat, DeviceInfo, devices};
pub use arena::Arena;
pub use barrier::Use;
pub use buffer::{Buffer, Memory, Span};
pub use commands::Commands;
pub use descriptor::Descriptor;
pub use device::{Device, Gpu};
pub use image::{Image, ImageDesc};
pub use instance::Instance;
pub use pipeline::{Blend, GraphicsState, Layout, Pipeline, Streams, VertexStream};
pub use query::{Queries, Statistics};
pub use render_pass::{Attachment, Load, RenderPass};
pub use sampler::Sampler;
pub use tuning::Tuning;
pub use upload::Uploader;
#[cfg(feature = "viewer")]
pub use {
    surface::Surface,
    swapchain::{Acquired, Swapchain},
};
