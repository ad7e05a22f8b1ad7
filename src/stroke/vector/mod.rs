//! Makes marks of strokes that have been read back, for vector output: cut where hidden, joined, and each line once.

mod cut;
mod doubles;
mod fades;
mod join;
mod mark;
mod path;

use std::collections::{HashMap, HashSet};

use glam::Vec2;

use self::doubles::Ink;
pub use self::mark::{Halo, Mark, Pen, PenKind};
use self::path::{Path, Segment};
use super::blocks::{STROKE_PLACES, Stroke};
use crate::style::{Color, OutlineCap, OutlineStyle};

/// Ends this many pixels apart are one point but for rounding.
const TOUCHING: f32 = 0.02;

/// What the strokes of one figure are.
#[derive(Debug, Clone, Copy)]
pub struct Label {
    /// The thing whose style they have.
    pub thing: usize,
    /// Later layers lie on top.
    pub layer: u32,
    pub pen: Pen,
    /// Whether a mark is meant to vary in width.
    pub varies: bool,
}

/// The marks of these strokes, in the order of painting. `labels` has an entry for each figure that they name.
pub fn marks(strokes: &[Stroke], labels: &HashMap<u32, Label>) -> Vec<Mark> {
    let drawn = strokes.iter().filter(|it| it.radius > 0.0 && it.from.is_finite() && it.to.is_finite());
    let mut strokes: Vec<_> = drawn.copied().collect();
    // Lines on the rim of a cut-out have a figure of their own, but the pen of the others.
    let pen = |stroke: &Stroke| {
        let label = &labels[&{ stroke.figure }];
        (label.layer, label.thing, label.pen.kind, label.pen.draws)
    };
    strokes.sort_by_cached_key(|it| (pen(it), it.figure, { it.mark }.to_array(), it.order));
    // From the top down, so that a visible line wins over a hidden one.
    let (mut inks, mut pens) = (HashMap::<_, Ink>::new(), Vec::new());
    for strokes in strokes.chunk_by(|one, next| one.figure == next.figure || pen(one) == pen(next)).rev() {
        let label = &labels[&{ strokes[0].figure }];
        let ink = inks.entry((label.thing, label.pen.kind == PenKind::Outline)).or_default();
        pens.push(marks_of_pen(label, strokes, ink));
    }
    pens.into_iter().rev().flatten().collect()
}

fn marks_of_pen(label: &Label, strokes: &[Stroke], ink: &mut Ink) -> Vec<Mark> {
    let pen = &label.pen;
    let follows = |one: &Stroke, next: &Stroke| {
        let same_mark = (one.figure, one.mark) == (next.figure, next.mark) && one.order + 1 == next.order;
        same_mark && one.to.distance(next.from) < TOUCHING
    };
    let (mut paths, mut dots) = (Vec::<Path>::new(), Vec::new());
    for run in strokes.chunk_by(follows) {
        let mut path: Path = run.iter().flat_map(segments).collect();
        let first = path[0];
        path.retain(|segment| segment.from != segment.to);
        if !path.is_empty() {
            paths.push(path);
        } else if first.shown && pen.style != OutlineStyle::Solid && pen.cap == OutlineCap::Round {
            dots.push(first);
        }
    }
    // The GPU lists and names marks in no particular order.
    paths.sort_by(|one, other| one.iter().map(Segment::key).cmp(other.iter().map(Segment::key)));
    paths.dedup();
    dots.sort_by_key(Segment::key);
    let bits = |point: Vec2| point.to_array().map(f32::to_bits);
    let mut inked: HashSet<_> = paths.iter().flat_map(|it| path::ends(it)).map(bits).collect();
    dots.retain(|dot| inked.insert(bits(dot.from)));

    let paths = join::joined(paths, TOUCHING).iter().flat_map(|path| cut::shown(path, pen)).collect();
    let mut paths = join::joined(paths, TOUCHING);
    if pen.style == OutlineStyle::Solid {
        paths = doubles::without(paths, ink);
    }
    let paths: Vec<_> = paths.into_iter().filter_map(|path| fades::evened(path, label)).collect();
    paths.iter().map(|path| &path[..]).chain(dots.chunks(1)).map(|path| mark(label, path)).collect()
}

/// A stroke, split wherever it goes out of sight or comes back.
fn segments(stroke: &Stroke) -> impl Iterator<Item = Segment> {
    let seen = stroke.seen;
    let shown = move |place: u32| seen >> place & 1 != 0;
    // On a fine grid, a corner that two edges work out separately is one point.
    let at = |place: u32| {
        (stroke.from.lerp(stroke.to, place as f32 / STROKE_PLACES as f32) * 256.0).round() / 256.0
    };
    let end_of = move |start: u32| {
        let unlike = if shown(start) { !seen } else { seen };
        (start + (unlike >> start).trailing_zeros()).min(STROKE_PLACES)
    };
    std::iter::successors(Some(0), move |start| Some(end_of(*start)).filter(|end| *end < STROKE_PLACES)).map(
        move |start| Segment {
            from: at(start),
            to: at(end_of(start)),
            radius: stroke.radius,
            weight: stroke.weight,
            color: stroke.color,
            shown: shown(start),
        },
    )
}

fn mark(label: &Label, path: &[Segment]) -> Mark {
    let mut points: Vec<_> =
        [path[0].from].into_iter().chain(path.iter().map(|it| it.to)).map(Into::into).collect();
    if path.len() == 1 {
        points.dedup();
    }
    let mut widths: Vec<_> = path.iter().map(|it| it.radius * 2.0).collect();
    let width = widths.iter().copied().fold(0.0, f32::max);
    if widths.iter().all(|it| *it == width) {
        widths = Vec::new();
    }
    let color = |segment: &Segment| match segment.color.to_le_bytes() {
        [0, 0, 0, 0] => (label.pen.color, u8::MAX),
        [red, green, blue, alpha] => (Color([red, green, blue]), alpha),
    };
    let colors =
        if path.iter().all(|it| it.color == 0) { Vec::new() } else { path.iter().map(color).collect() };
    let presence = path.iter().map(Segment::unweighted).fold(0.0, f32::max) * 2.0 / label.pen.width;
    Mark { object: label.thing, points, width, widths, colors, presence, pen: label.pen }
}
