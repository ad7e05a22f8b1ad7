//! The meshes among which intersections are looked for, and the bounding volume hierarchy over their triangles.

use std::collections::HashMap;

use super::instances::Instances;
use super::part::Part;
use crate::asset::{Leaf, clustered};
use crate::gpu::Span;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::stroke::blocks::{NEEDS_CROSSINGS, NONE, Step, THREADS};
use crate::stroke::schedule::groups;
use crate::stroke::source::blocks::{Body, Bound, Bvh};
use crate::{Error, Result};

/// The most triangles that may be searched, counting every instance.
const MOST_TRIANGLES: u64 = 10_000_000;
/// What rounding may do to a place, as a share of its distance from the GPU's origin.
const SLACK: f64 = 2e-6;

#[derive(Default)]
pub struct Bodies {
    pub all: Vec<Body>,
    /// As branches of the tree. They begin at a power of 4.
    leaves: std::ops::Range<u32>,
}

impl Bodies {
    /// Whatever hides lines in view can cut through what has them, but for cut-outs, whose triangles are not their shape.
    pub fn new(view: &FrameView, instances: &Instances) -> Result<Self> {
        if instances.needs & NEEDS_CROSSINGS == 0 {
            return Ok(Self::default());
        }
        let present = (0..).zip(instances.origins.iter().zip(instances.table.records()));
        let present = present.filter(|(_, (_, record))| record.id != 0);
        let askers = present.clone().filter(|(_, (origin, _))| origin.intersects(view));
        let askers: HashMap<_, _> = askers.map(|(index, (origin, _))| (origin.part, index)).collect();
        let parts =
            present.filter(|(_, (_, record))| record.raster != NONE).map(|(_, (origin, _))| origin.part);
        let parts = parts
            .filter(|part| !part.may_be_clear(view) && view.camera.may_see(view.placed[part.object].bounds));
        let mut sized: Vec<_> =
            parts.map(|part| (part, body(view, part, askers.get(&part).copied()))).collect();
        sized.retain(|(_, body)| body.count > 0);
        if sized.iter().map(|(_, body)| u64::from(body.count)).sum::<u64>() > MOST_TRIANGLES {
            return Err(Error::input(format_args!(
                "lines.kinds has \"intersection\", and the objects that could cut through each other are past the \
                 limit of {MOST_TRIANGLES} triangles between them"
            )));
        }
        // A ball that rolls through a floor takes the line's marks along.
        sized.sort_by_cached_key(|(part, body)| (body.instance == NONE, size(view, *part).to_bits()));
        let mut all = clustered(sized.into_iter().zip(0..).map(|((part, body), precedence)| {
            let middle = view.placed[part.object].bounds.center() - view.origin();
            (middle.as_vec3(), Body { precedence, ..body })
        }));
        let mut groups = 0;
        for body in &mut all {
            body.first_group = groups;
            groups += body.count.div_ceil(THREADS);
        }
        let first = 1 << (groups * THREADS).next_power_of_two().ilog2().next_multiple_of(2);
        Ok(Self { all, leaves: first..first + groups * THREADS })
    }

    /// The bytes of the tree.
    pub fn size(&self) -> u64 {
        (self.leaves.start as usize / 3 + self.leaves.len()) as u64 * size_of::<Bound>() as u64
    }

    pub fn bvh(&self, bodies: Span, bounds: Span) -> Bvh {
        let (body_count, first_leaf, end_leaf) = (self.all.len() as u32, self.leaves.start, self.leaves.end);
        Bvh { bodies: bodies.address, bounds: bounds.address, body_count, first_leaf, end_leaf }
    }
}

/// Refits the tree from the leaves up, and searches it.
pub fn intersect(recorder: &mut Recorder, bvh: Bvh) -> Result<()> {
    let leaves = groups((bvh.end_leaf - bvh.first_leaf).into());
    recorder.dispatch("stroke/lines/leaves.comp", &Step::default(), leaves)?;
    let levels = std::iter::successors(Some(bvh.first_leaf / 4), |first| Some(first / 4));
    for round in levels.take_while(|first| *first > 0) {
        recorder.dispatch(
            "stroke/lines/branches.comp",
            &Step { round, ..Step::default() },
            groups(round.into()),
        )?;
    }
    recorder.dispatch("stroke/lines/crossings.comp", &Step::default(), leaves)
}

fn body(view: &FrameView, part: Part, instance: Option<u32>) -> Body {
    let batch = part.batch(view);
    let (mesh, bounds) = (view.mesh(batch), view.placed[part.object].bounds);
    let leaves = mesh.leaves.expect("they were loaded with the world");
    Body {
        count: (leaves.size / size_of::<Leaf>() as u64) as u32,
        world_from_mesh: view.centered(part.world_from_mesh(view)),
        positions: view.vertices(batch)[0].address,
        indices: mesh.indices.address,
        leaves: leaves.address,
        instance: instance.unwrap_or(NONE),
        winding: part.winding(view),
        slack: ((bounds.center().distance(view.origin()) + bounds.radius()) * SLACK).max(1e-30) as f32,
        ..Body::default()
    }
}

/// That of its whole object, which neither turning nor a pose changes.
fn size(view: &FrameView, part: Part) -> f32 {
    let sides = view.thing(part.object).bounds.size();
    let axes = view.placed[part.object].world_from_model.matrix3;
    (axes.x_axis.length() * sides.x + axes.y_axis.length() * sides.y + axes.z_axis.length() * sides.z) as f32
}
