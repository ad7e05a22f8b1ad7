//! Joins a mesh's faces as a person would.

use super::surface::Surface;
use super::{copies, gaps};
use crate::asset::Mesh;

pub fn mended(mesh: &Mesh) -> Surface<'_> {
    let mut surface = Surface::loose(mesh);
    copies::join(&mut surface);
    gaps::close(&mut surface);
    surface.orient();
    surface.pair_at_junctions();
    surface
}
