//! The meshes among which intersections are looked for, and the bounding volume hierarchy over their triangles.

use std::collections::HashMap;

use super::buffers::Scratch;
use super::instances::Instances;
use super::part::Part;
use crate::asset::{Leaf, clustered};
use crate::gpu::Span;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::stroke::blocks::{Counts, NEEDS_CROSSINGS, NONE, POOL_CHORDS, Step, THREADS};
use crate::stroke::lists;
use crate::stroke::schedule::groups;
use crate::stroke::source::blocks::{Body, Bound, Bvh, ChordHeader};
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
    /// Whether the vertices of any may move.
    deform: bool,
}

/// What the last search found, and among what.
#[derive(Default)]
pub struct Chords {
    buffer: Scratch,
    searched: Option<(Vec<Body>, u32)>,
}

/// One frame's work.
#[derive(Clone, Copy)]
pub struct Search {
    pub bvh: Bvh,
    /// The header of the chords, if they have to be looked for again.
    stale: Option<Span>,
    capacity: u32,
}

impl Chords {
    /// For a new world, or after a recording that never ran.
    pub fn forget(&mut self) {
        self.searched = None;
    }

    /// `bounds` is room for the tree.
    pub fn plan(
        &mut self,
        recorder: &mut Recorder,
        bodies: Bodies,
        bounds: Span,
        capacities: &Counts,
    ) -> Result<Search> {
        let (header, capacity) = (size_of::<ChordHeader>() as u64, capacities[POOL_CHORDS as usize]);
        let ([chords], _) =
            self.buffer.take(recorder.gpu, "intersections", [lists::CHORDS.size(capacities)])?;
        let bvh = Bvh {
            bodies: recorder.uploads.push(&bodies.all)?.address,
            bounds: bounds.address,
            chord_header: chords.address,
            chords: chords.address + header,
            body_count: bodies.all.len() as u32,
            first_leaf: bodies.leaves.start,
            end_leaf: bodies.leaves.end,
        };
        let is_same = |(all, room): &(Vec<Body>, u32)| {
            *room == capacity
                && bytemuck::cast_slice::<_, u8>(all) == bytemuck::cast_slice::<_, u8>(&bodies.all)
        };
        let is_stale = bodies.deform || !self.searched.as_ref().is_some_and(is_same);
        self.searched = Some((bodies.all, capacity));
        Ok(Search { bvh, stale: is_stale.then(|| chords.slice(0, header)), capacity })
    }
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
        let deform = sized.iter().any(|(part, _)| part.batch(view).deformer.is_some());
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
        Ok(Self { all, leaves: first..first + groups * THREADS, deform })
    }

    /// The bytes of the tree.
    pub fn size(&self) -> u64 {
        (self.leaves.start as usize / 3 + self.leaves.len()) as u64 * size_of::<Bound>() as u64
    }
}

/// Makes nodes of the intersections, and first finds them if anything has moved.
pub fn intersect(recorder: &mut Recorder, Search { bvh, stale, capacity }: Search) -> Result<()> {
    if let Some(header) = stale {
        recorder.commands.fill(header, 0);
        search(recorder, bvh)?;
    }
    recorder.dispatch("stroke/lines/chords.comp", &Step::default(), groups(capacity.into()))
}

/// Refits the tree from the leaves up, and searches it.
fn search(recorder: &mut Recorder, bvh: Bvh) -> Result<()> {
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
