//! What line art needs to know of a mesh: how its faces join, where it is smooth, and its lines in long chains.

mod bends;
mod between;
mod bevels;
mod chains;
mod copies;
mod creases;
mod cuts;
mod gaps;
mod leaves;
mod motion;
mod nearby;
mod rims;
mod sectors;
mod sets;
mod surface;
#[cfg(test)]
mod tests;
mod widths;

use std::collections::HashSet;

use glam::Vec4;

use self::bends::Bends;
pub(super) use self::between::joined_sides;
use self::chains::{LEAST_STRAIGHTNESS, Nodes, unlinked};
pub use self::leaves::{Leaf, clustered, leaves};
use self::surface::Surface;
use super::{Model, Topology};
use crate::stroke::source::blocks::{FEATURE_WIRE, Feature, SurfacePoint};

/// No twin, no next feature, or no one face.
const NONE: u32 = u32::MAX;
/// The default `crease`. An edge that bends by this many degrees is never smooth.
const SHARP: u8 = 40;

/// A triangle's corner, and the side that starts at it.
#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Corner {
    /// The corners round a vertex that no hard edge parts are one sector, and share a normal.
    pub sector: u32,
    /// The same side in the face beyond.
    pub twin: u32,
}

/// Whether a material's alpha cuts a mesh.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cuts {
    #[default]
    None,
    /// It does, and the sharp rims are among the features.
    Baked,
    /// It may, but its rims are not among the features.
    TooFine,
}

/// A mesh, baked for line art.
#[derive(Debug, Default)]
pub struct Adjacency {
    /// The faces that contours are found on; empty if they are the mesh's own.
    pub triangles: Vec<[u32; 3]>,
    /// Three for each of those.
    pub corners: Vec<Corner>,
    /// For each of those, a byte for each side: 0, or if it is hard, one more than the degrees that it counts as.
    pub hard_sides: Vec<u32>,
    /// Sector `n` has the corners `sector_corners[sector_starts[n]..sector_starts[n + 1]]`.
    pub sector_starts: Vec<u32>,
    pub sector_corners: Vec<u32>,
    /// For each sector, the plane through its vertex that has the mean of its faces' normals.
    pub planes: Vec<Vec4>,
    pub features: Vec<Feature>,
    pub points: Vec<SurfacePoint>,
    /// For each vertex, its share of the pen's width; empty if all are 1.
    pub widths: Vec<f32>,
    pub cuts: Cuts,
}

impl Adjacency {
    pub fn new(model: &Model, mesh: usize) -> Self {
        let mesh = &model.meshes[mesh];
        let mut baked = Self { widths: widths::widths(model, mesh), ..Self::default() };
        let mut surface = Surface::new(mesh);
        let seams = creases::join_seams(&mut surface);
        let mut bends = Bends::new(&surface);
        if mesh.topology == Topology::Triangles {
            baked.features = creases::find(&surface, &mut bends, &seams);
            bevels::add(&mut baked, &surface, &bends);
            baked.cuts = cuts::add(&mut baked, model, &surface);
        } else if mesh.topology == Topology::Lines {
            baked.features = wires(Nodes { mesh, first: &surface.first, points: &[] });
        }
        sectors::fill(&mut baked, &surface, &bends);
        Nodes { mesh, first: &surface.first, points: &baked.points }.measure(&mut baked.features);
        baked
    }
}

/// A mesh's line primitives, each once.
fn wires(nodes: Nodes) -> Vec<Feature> {
    let mut seen = HashSet::new();
    let is_new = |ends: &&[u32; 2]| {
        let [a, b] = ends.map(|end| nodes.of(end));
        a != b && seen.insert((a.min(b), a.max(b)))
    };
    let lines = nodes.mesh.indices.as_chunks().0.iter().filter(is_new);
    let mut all: Vec<_> = lines.map(|ends| unlinked(*ends, FEATURE_WIRE, [NONE; 2])).collect();
    nodes.link(&mut all, |_, straightness| straightness > LEAST_STRAIGHTNESS);
    all
}
