//! The share of the pen's width that an avatar's own outline asks for at each vertex.

use super::cuts::texels;
use super::rims::Channel;
use crate::asset::{Mesh, Model, Outline};

/// The least share that a material with an outline gets. A face's is often a fraction of the clothes', which at the
/// width of a pen would be under a pixel.
const THINNEST: f32 = 0.4;
/// The metres that the picture's height is taken to span, to compare the two kinds of width: a whole avatar.
const PICTURE: f32 = 2.0;

/// Empty if all are 1.
pub fn widths(model: &Model, mesh: &Mesh) -> Vec<f32> {
    let metres = |outline: &Outline| outline.width * if outline.on_screen { PICTURE } else { 1.0 };
    let widest = model.materials.iter().flat_map(|it| &it.outline).map(metres).fold(0.0, f32::max);
    if widest <= 0.0 {
        return Vec::new();
    }
    let material = &model.materials[mesh.material];
    let Some(outline) = &material.outline else {
        // Only MToon can ask for no outline.
        return if material.cel.is_some() { vec![0.0; mesh.positions.len()] } else { Vec::new() };
    };
    let share = (metres(outline) / widest).max(THINNEST);
    let Some(texture) = &outline.texture else {
        return if share < 1.0 { vec![share; mesh.positions.len()] } else { Vec::new() };
    };
    let mask =
        Channel { image: &model.images[texture.image], wrap: texture.sampler.wrap, channel: outline.channel };
    texels(mesh, texture, mask.size()).into_iter().map(|at| share * mask.sample(at) as f32).collect()
}
