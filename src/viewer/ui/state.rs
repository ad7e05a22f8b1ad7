//! What the panels share.

use super::browser::Listing;
use super::tree::Tree;
use crate::viewer::gizmo::{Grip, Tool};
use crate::viewer::session::Held;

/// The picture's texture, which the painter supplies.
pub const PICTURE: egui::TextureId = egui::TextureId::User(0);

/// What the panels say about the renderer.
#[derive(Default)]
pub struct Facts {
    pub device: String,
    pub timestamps: bool,
    pub gpu_bytes: u64,
    /// The size of the picture on screen, in pixels.
    pub size: [u32; 2],
    /// Whether the renderer has been away for a while, uploading or compiling.
    pub slow: bool,
}

#[derive(Default)]
pub struct Panels {
    pub(super) hidden: bool,
    pub(super) help: bool,
    pub(super) tool: Tool,
    pub(super) snap: bool,
    pub(super) grip: Option<Grip>,
    /// What that grip moves.
    pub(super) held: Vec<Held>,
    /// The picture has the shape of the render.
    pub(super) guide: bool,
    pub(super) tree: Tree,
    pub(super) listing: Listing,
}
