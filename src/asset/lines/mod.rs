//! What line art needs to know of a mesh: how its faces join, where it is smooth, and its lines in long chains.

mod adjacency;
pub(super) mod bends;
mod between;
mod bevels;
mod chains;
mod copies;
pub(super) mod creases;
mod curvature;
mod cuts;
mod details;
mod gaps;
mod leaves;
pub(super) mod mend;
mod motion;
mod nearby;
mod rims;
mod sectors;
mod sets;
pub(super) mod surface;
mod tangents;
#[cfg(test)]
mod tests;
mod trace;
mod walk;
mod widths;

use std::collections::HashSet;

pub use self::adjacency::{Adjacency, Corner, Cuts, Extras};
use self::adjacency::{NONE, SHARP};
use self::bends::Bends;
pub(super) use self::between::joined_sides;
use self::chains::{LEAST_STRAIGHTNESS, Nodes, unlinked};
pub use self::leaves::{Leaf, clustered, leaves};
use super::{Model, Topology};
use crate::stroke::source::blocks::{FEATURE_WIRE, Feature, SurfacePoint};

impl Adjacency {
    pub fn new(model: &Model, mesh: usize, extras: Extras) -> Self {
        let mesh = &model.meshes[mesh];
        let mut baked = Self { widths: widths::widths(model, mesh), ..Self::default() };
        let mut surface = mend::mended(mesh);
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
        if extras.tangents {
            tangents::add(&mut baked, &surface, &bends);
        }
        if extras.details {
            details::add(&mut baked, &surface, &bends);
        }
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
