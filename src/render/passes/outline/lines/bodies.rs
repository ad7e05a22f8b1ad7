//! The meshes among which intersections are looked for, and the tree of boxes over their triangles.

use std::collections::HashMap;

use super::blocks::{Body, Bound};
use crate::asset::{Leaf, clustered};
use crate::outline::{Dispatch, NONE, Share, Step, THREADS};
use crate::render::frame::view::FrameView;
use crate::render::passes::outline::items::Piece;
use crate::{Error, Result};

/// The most triangles that may be searched, counting every instance.
const MOST_TRIANGLES: u64 = 10_000_000;
/// What rounding may do to a place, as a share of its distance from the GPU's origin.
const SLACK: f64 = 2e-6;

/// By object and part: the wire that asks for a piece's intersections.
pub type Askers = HashMap<(usize, usize), u32>;

#[derive(Default)]
pub struct Bodies {
    pub all: Vec<Body>,
    /// As branches of the tree. They begin at a power of 4.
    pub leaves: Share,
}

impl Bodies {
    /// Whatever hides lines can cut through what has them, but for cut-outs, whose triangles are not their shape.
    pub fn new(stage: &FrameView, occluders: &[Piece], askers: &Askers) -> Result<Self> {
        if askers.is_empty() {
            return Ok(Self::default());
        }
        let mut sized: Vec<_> = occluders
            .iter()
            .filter(|it| !it.is_cut_out(stage))
            .map(|it| (it, body(stage, it, askers)))
            .collect();
        sized.retain(|(_, body)| body.count > 0);
        if sized.iter().map(|(_, body)| u64::from(body.count)).sum::<u64>() > MOST_TRIANGLES {
            return Err(Error::input(format_args!(
                "lines.kinds has \"intersection\", and the objects that could cut through each other are past the \
                 limit of {MOST_TRIANGLES} triangles between them"
            )));
        }
        // A ball that rolls through a floor takes the line's marks along.
        sized.sort_by_cached_key(|(piece, body)| (body.wire == NONE, size(stage, piece).to_bits()));
        let mut all = clustered(sized.into_iter().zip(0..).map(|((piece, body), precedence)| {
            let middle = stage.placed[piece.object].bounds.center() - stage.origin();
            (middle.as_vec3(), Body { precedence, ..body })
        }));
        let mut groups = 0;
        for body in &mut all {
            body.first_group = groups;
            groups += body.count.div_ceil(THREADS);
        }
        let count = groups * THREADS;
        Ok(Self {
            all,
            leaves: Share { first: 1 << count.next_power_of_two().ilog2().next_multiple_of(2), count },
        })
    }

    /// The bytes of the tree.
    pub fn size(&self) -> u64 {
        u64::from(self.leaves.first / 3 + self.leaves.count) * size_of::<Bound>() as u64
    }

    /// They fit the tree, from the leaves up, and search it.
    pub fn dispatches(&self, step: Step) -> Vec<Dispatch> {
        let levels = std::iter::successors(Some(self.leaves.first / 4), |first| Some(first / 4));
        let branches = levels.take_while(|first| *first > 0).map(|first| Share { first, count: first });
        let all = [("lines/leaves.comp", self.leaves)]
            .into_iter()
            .chain(branches.map(|level| ("lines/branches.comp", level)))
            .chain([("lines/crossings.comp", self.leaves)]);
        all.filter_map(|(shader, entries)| Dispatch::over(shader, step, entries, 1)).collect()
    }
}

fn body(stage: &FrameView, piece: &Piece, askers: &Askers) -> Body {
    let batch = stage.batch(piece.object, piece.part);
    let (mesh, bounds) = (stage.mesh(batch), stage.placed[piece.object].bounds);
    let leaves = mesh.leaves.expect("they were loaded with the world");
    Body {
        count: (leaves.size / size_of::<Leaf>() as u64) as u32,
        world_from_mesh: stage.centered(piece.world_from_mesh),
        positions: stage.vertices(batch)[0].address,
        indices: mesh.indices.address,
        leaves: leaves.address,
        wire: askers.get(&(piece.object, piece.part)).copied().unwrap_or(NONE),
        winding: if stage.is_mirrored(piece.object, piece.part) { -1.0 } else { 1.0 },
        slack: ((bounds.center().distance(stage.origin()) + bounds.radius()) * SLACK).max(1e-30) as f32,
        ..Body::default()
    }
}

/// That of its whole object, which neither turning nor a pose changes.
fn size(stage: &FrameView, piece: &Piece) -> f32 {
    let sides = stage.thing(piece.object).bounds.size();
    let axes = stage.placed[piece.object].world_from_model.matrix3;
    (axes.x_axis.length() * sides.x + axes.y_axis.length() * sides.y + axes.z_axis.length() * sides.z) as f32
}
