//! The dispatches of a frame, in order. They are the same in every frame: shaders plan the rest.

use super::blocks::*;
use super::source::blocks::{JOBS_CONTOURS, JOBS_FEATURES, JOBS_SECTORS};

/// One run of a compute shader. It depends on all before it, unless it overlaps.
#[derive(Debug, Clone, Copy)]
pub struct Dispatch {
    /// Its path in `shaders/`.
    pub shader: &'static str,
    /// What its threads stand for.
    pub over: Over,
    /// Its threads for each entry of a pool.
    pub threads: u32,
    /// See [`Step::round`].
    pub round: u32,
    /// It runs only if the subjects have all of these `NEEDS_` bits.
    pub needs: u32,
    /// Whether it may run beside the one before it in the list, if that runs.
    pub overlaps: bool,
}

/// What the threads of a [`Dispatch`] stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Over {
    /// The entries of a pool. Threads past its count do nothing, so a host may dispatch its whole capacity.
    Pool(u32),
    /// A list of jobs on meshes.
    Jobs(u32),
    /// One workgroup.
    Once,
}

const fn each(pool: u32, shader: &'static str) -> Dispatch {
    Dispatch { shader, over: Over::Pool(pool), threads: 1, round: 0, needs: 0, overlaps: false }
}

const fn jobs(list: u32, shader: &'static str) -> Dispatch {
    Dispatch { over: Over::Jobs(list), ..each(0, shader) }
}

impl Dispatch {
    const fn threads(self, threads: u32) -> Self {
        Self { threads, ..self }
    }

    const fn round(self, round: u32) -> Self {
        Self { round, ..self }
    }

    const fn needs(self, needs: u32) -> Self {
        Self { needs, ..self }
    }

    const fn overlapping(self) -> Self {
        Self { overlaps: true, ..self }
    }

    /// Its `Step`.
    pub fn step(&self, batch: u32) -> Step {
        let pool = match self.over {
            Over::Pool(number) | Over::Jobs(number) => number,
            Over::Once => 0,
        };
        Step { pool, threads: self.threads, round: self.round, batch }
    }
}

/// Workgroups along X and Y for this many threads.
pub fn groups(threads: u64) -> [u32; 2] {
    let row = u64::from(THREADS_IN_ROW);
    [threads.min(row).div_ceil(THREADS.into()), threads.div_ceil(row)].map(|it| it as u32)
}

/// Starts a frame.
pub const PLAN: &[Dispatch] = &[each(POOL_SUBJECTS, "stroke/plan.comp")];

/// From the mask to chains, for each batch once the host has drawn it.
pub const TRACE: &[Dispatch] = &[
    each(POOL_PAGES, "stroke/silhouette/count.comp").threads(THREADS).round(OFFSET_ROUND).needs(NEEDS_OFFSET),
    each(POOL_SIDES, "stroke/silhouette/link.comp").round(OFFSET_ROUND).needs(NEEDS_OFFSET),
    each(POOL_SIDES, "stroke/silhouette/grow.comp")
        .threads(DISC_THREADS)
        .round(OFFSET_ROUND)
        .needs(NEEDS_OFFSET),
    each(POOL_PAGES, "stroke/silhouette/count.comp").threads(THREADS),
    each(POOL_SIDES, "stroke/silhouette/link.comp"),
    each(POOL_SIDES, "stroke/silhouette/measure.comp"),
    each(POOL_SIDES, "stroke/rank.comp").round(0),
    each(POOL_SIDES, "stroke/rank.comp").round(1),
    each(POOL_SIDES, "stroke/rank.comp").round(2),
    each(POOL_SIDES, "stroke/silhouette/chains.comp").round(3),
    each(POOL_SIDES, "stroke/silhouette/order.comp"),
];

/// The tracker: from the chains of any source, and the last frame's marks, to this frame's.
pub const TRACK: &[Dispatch] = &[
    each(POOL_LANDINGS, "stroke/tracker/land.comp").needs(NEEDS_MARKS),
    each(POOL_LANDINGS, "stroke/tracker/claim.comp").needs(NEEDS_MARKS),
    each(POOL_SLOTS, "stroke/tracker/weigh.comp").needs(NEEDS_MARKS),
    each(POOL_SLOTS, "stroke/tracker/pull.comp").needs(NEEDS_MARKS),
    each(POOL_SLOTS, "stroke/tracker/place.comp").needs(NEEDS_MARKS),
];

/// From the marks and the chains of silhouettes to strokes.
pub const SILHOUETTE_STROKES: &[Dispatch] = &[
    each(POOL_MARKS, "stroke/silhouette/marks.comp").needs(NEEDS_MARKS),
    each(POOL_POINTS, "stroke/silhouette/solid.comp").needs(NEEDS_SOLID).overlapping(),
];

/// Comes after all strokes are made.
pub const BUDGET: &[Dispatch] = &[Dispatch { over: Over::Once, ..each(0, "stroke/budget.comp") }];

/// From the strokes of any source to ink.
pub const INK: Dispatch = each(POOL_STROKES, "stroke/ink/draw.comp").threads(STROKE_THREADS);

/// The `edges` method goes from meshes straight to strokes.
pub(crate) const EDGES: &[Dispatch] = &[
    jobs(JOBS_FEATURES, "stroke/mesh/edges.comp").round(OFFSET_ROUND).needs(NEEDS_OFFSET),
    jobs(JOBS_FEATURES, "stroke/mesh/edges.comp"),
];

/// From meshes to the nodes of their lines.
pub(crate) const FIND_LINES: &[Dispatch] = &[
    jobs(JOBS_SECTORS, "stroke/lines/sectors.comp").needs(NEEDS_SECTORS),
    jobs(JOBS_CONTOURS, "stroke/lines/pieces.comp"),
    jobs(JOBS_FEATURES, "stroke/lines/features.comp").overlapping(),
    each(POOL_PIECES, "stroke/lines/contours.comp"),
];

/// From nodes to curves, their samples and the probes of those.
pub(crate) const CHAIN_LINES: &[Dispatch] = &[
    each(POOL_NODES, "stroke/lines/link.comp"),
    each(POOL_NODES, "stroke/lines/folds.comp"),
    each(POOL_NODES, "stroke/lines/measure.comp"),
    each(POOL_NODES, "stroke/rank.comp").round(0),
    each(POOL_NODES, "stroke/rank.comp").round(1),
    each(POOL_NODES, "stroke/rank.comp").round(2),
    each(POOL_NODES, "stroke/lines/chains.comp").round(3),
    each(POOL_NODES, "stroke/lines/order.comp"),
    each(POOL_SAMPLES, "stroke/lines/samples.comp"),
];

/// From probes that have been cast to the tracker's chains.
pub(crate) const SORT_LINES: &[Dispatch] =
    &[each(POOL_SAMPLES, "stroke/lines/occlusion.comp"), each(POOL_SAMPLES, "stroke/lines/visibility.comp")];

/// From the curves that visible dots and dashes are on to the tracker's chains.
pub(crate) const JOIN_LINES: &[Dispatch] = &[
    each(POOL_SAMPLES, "stroke/lines/ends.comp"),
    each(POOL_SAMPLES, "stroke/lines/pairs.comp"),
    each(POOL_SAMPLES, "stroke/lines/joints.comp"),
    each(POOL_SAMPLES, "stroke/lines/strands.comp"),
    each(POOL_SAMPLES, "stroke/lines/points.comp"),
];

/// Gives samples the dark tone of the surface under them.
pub(crate) const TINT_LINES: Dispatch = each(POOL_SAMPLES, "stroke/lines/tint.comp");

/// Gives samples the widths that light and vertex colours ask for, or runs a `line` function on them.
pub(crate) const WEIGH_LINES: Dispatch = each(POOL_SAMPLES, "stroke/lines/weigh.comp");

/// Once all ink is laid, finds the colour of the stroke that has laid it at each pixel.
pub(crate) const RECOLOR: Dispatch = Dispatch { shader: "stroke/ink/recolor.comp", ..INK };

/// From samples and marks to strokes.
pub(crate) const LINE_STROKES: &[Dispatch] = &[
    each(POOL_SAMPLES, "stroke/lines/widths.comp"),
    each(POOL_MARKS, "stroke/lines/wobble.comp").needs(NEEDS_WOBBLE),
    each(POOL_MARKS, "stroke/lines/grain.comp").needs(NEEDS_BRUSH),
    each(POOL_SAMPLES, "stroke/lines/solid.comp").needs(NEEDS_SOLID),
    each(POOL_MARKS, "stroke/lines/marks.comp").needs(NEEDS_MARKS).overlapping(),
];

/// For the debug view of a batch's mask.
pub(crate) const SHOW_MASK: Dispatch = each(POOL_PAGES, "stroke/ink/show_mask.comp").threads(THREADS);

/// For vector output: what is drawn of each stroke of an outline.
pub(crate) const VISIBLE: Dispatch = each(POOL_STROKES, "stroke/ink/visible.comp").threads(STROKE_PLACES);
