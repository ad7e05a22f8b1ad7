//! What the sources that read meshes need beside the portable records.

#[allow(dead_code, reason = "some of it is read only by shaders")]
pub mod blocks {
    use crate::stroke::blocks::{Chain, StrokeView};
    include!("blocks.rs");
}
