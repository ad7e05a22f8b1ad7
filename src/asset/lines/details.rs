//! The lines that an inker adds to a smooth form: valleys, ridges and suggestive contours. They are baked into the
//! surface, so they cannot flicker; a suggestive contour lies on an inflection, and shows from that one's convex side.

use std::collections::HashMap;

use glam::{IVec3, Mat2, Vec3, vec2};

use super::bends::Bends;
use super::chains::unlinked;
use super::curvature::Smoothed;
use super::surface::Surface;
use super::trace::{Crossing, Line, Point, trace};
use super::{Adjacency, Feature, NONE, SurfacePoint};
use crate::asset::Bounds;
use crate::stroke::source::blocks::{FEATURE_DETAIL, FEATURE_RIDGE};

/// The scale of eyes and toes, in radii of the mesh, and the least that it is in lengths of a side.
const FINE: f32 = 0.008;
const FINE_IN_SIDES: f32 = 0.4;
/// That of the folds of limbs, as a factor of the first.
const BROAD: f32 = 3.75;
/// In radii of the mesh. One whose sides need a larger scale has facets, and no curvature.
const LARGEST: f32 = 0.045;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Valley,
    Ridge,
    Inflection,
}

/// What a kind of line must have, at its scale.
struct Rule {
    kind: Kind,
    is_broad: bool,
    /// The curvature below which it ends; for an inflection, the slope of the curvature.
    least: f32,
    /// The sum of what it has above that along its length, and that length.
    least_sum: f32,
    shortest: f32,
}

const RULES: [Rule; 5] = [
    Rule { kind: Kind::Valley, is_broad: false, least: 0.075, least_sum: 0.6, shortest: 6.0 },
    Rule { kind: Kind::Ridge, is_broad: false, least: 0.18, least_sum: 1.0, shortest: 12.0 },
    Rule { kind: Kind::Valley, is_broad: true, least: 0.07, least_sum: 0.45, shortest: 5.0 },
    Rule { kind: Kind::Ridge, is_broad: true, least: 0.25, least_sum: 0.7, shortest: 8.0 },
    Rule { kind: Kind::Inflection, is_broad: true, least: 0.045, least_sum: 0.15, shortest: 5.0 },
];

/// A line that may be drawn.
struct Candidate<'a> {
    line: Line,
    rule: &'a Rule,
    smoothed: &'a Smoothed,
    scale: f32,
    sum: f32,
}

pub fn add(baked: &mut Adjacency, surface: &Surface, bends: &Bends) {
    let radius = Bounds::around(surface.mesh.positions.iter().map(|it| it.as_dvec3())).radius() as f32;
    let sides: f64 = surface.sides().map(|side| f64::from(surface.along(side).length())).sum();
    let fine = (FINE * radius).max(FINE_IN_SIDES * (sides / surface.twins.len() as f64) as f32);
    let scales = [fine, fine * BROAD].map(|scale| (scale > 0.0 && scale < LARGEST * radius).then_some(scale));
    let levels = scales.map(|scale| Some((Smoothed::new(surface, bends, scale?), scale?)));

    let mut candidates = Vec::new();
    for rule in &RULES {
        let Some((smoothed, scale)) = &levels[usize::from(rule.is_broad)] else { continue };
        let lines =
            if rule.kind == Kind::Inflection { inflections(smoothed, rule) } else { crests(smoothed, rule) };
        candidates.extend(lines.into_iter().map(|line| Candidate {
            sum: rule.sum(&line),
            line,
            rule,
            smoothed,
            scale: *scale,
        }));
    }
    candidates.retain(|it| it.rule.admits(&it.line));
    // Where two say the same, the stronger is drawn.
    let is_inflection = |it: &Candidate| it.rule.kind == Kind::Inflection;
    candidates.sort_by(|one, other| {
        is_inflection(one).cmp(&is_inflection(other)).then(other.sum.total_cmp(&one.sum))
    });
    let mut drawn = Drawn { cell: fine * BROAD * 2.0, points: HashMap::new() };
    for candidate in &candidates {
        for line in drawn.beside(candidate).into_iter().filter(|line| candidate.rule.admits(line)) {
            drawn.add(candidate, &line);
            bake(baked, surface, candidate, &line);
        }
    }
}

impl Rule {
    fn sum(&self, line: &Line) -> f32 {
        line.steps().map(|[from, to]| from.place.distance(to.place) * (from.strength - self.least)).sum()
    }

    fn admits(&self, line: &Line) -> bool {
        line.length() >= self.shortest && self.sum(line) >= self.least_sum
    }
}

/// Crest lines, after Ohtake: where a principal curvature is greatest along its own direction.
fn crests(surface: &Smoothed, rule: &Rule) -> Vec<Line> {
    let (own, sign) = if rule.kind == Kind::Ridge { (0, 1.0) } else { (1, -1.0) };
    let bends: Vec<_> = surface.curvatures.iter().map(|it| it[own] * sign).collect();
    let (gradients, usual) = (surface.gradients(&bends), surface.blurred(bends.clone(), 2.5));
    // A bump or a pit has no direction, and a tube has no crest, however thin it is.
    let strength = |at: usize| {
        (bends[at] - (surface.curvatures[at][1 - own] * sign).max(0.0)).min((bends[at] - usual[at]) * 6.0)
    };
    trace(surface, |[a, b]| {
        let [one, other] = [a, b].map(|at| surface.directions[at][own]);
        let other = other * one.dot(other).signum();
        let slopes = [gradients[a].dot(one), gradients[b].dot(other)];
        let share = zero_between(slopes).filter(|_| one.dot(other) > 0.5)?;
        let strength = strength(a) * (1.0 - share) + strength(b) * share;
        let merit = (slopes[0] - slopes[1]) * (surface.places[b] - surface.places[a]).dot(one + other);
        let lean = if rule.kind == Kind::Ridge { surface.normals[a] } else { Vec3::ZERO };
        (strength > rule.least).then_some(Crossing { share, strength, merit, lean })
    })
}

/// Where the surface turns from concave to convex, along the way in which it does so fastest.
fn inflections(surface: &Smoothed, rule: &Rule) -> Vec<Line> {
    let gradients = surface.gradients(&Vec::from_iter(surface.curvatures.iter().map(|it| it[0] + it[1])));
    let across = |at: usize| {
        let way = gradients[at].normalize_or_zero();
        [0, 1]
            .map(|nth| surface.curvatures[at][nth] * surface.directions[at][nth].dot(way).powi(2))
            .iter()
            .sum()
    };
    trace(surface, |[a, b]| {
        let share = zero_between([across(a), across(b)])?;
        let lean = gradients[a].lerp(gradients[b], share);
        (lean.length() > rule.least).then_some(Crossing { share, strength: lean.length(), merit: 1.0, lean })
    })
}

fn zero_between([from, to]: [f32; 2]) -> Option<f32> {
    ((from > 0.0) != (to > 0.0)).then(|| from / (from - to))
}

/// The points of the lines so far, in the mesh's units, by the cells of a grid.
struct Drawn {
    cell: f32,
    points: HashMap<IVec3, Vec<Inked>>,
}

#[derive(Clone, Copy)]
struct Inked {
    place: Vec3,
    way: Vec3,
    normal: Vec3,
    scale: f32,
}

impl Inked {
    fn of(Candidate { smoothed, scale, .. }: &Candidate, line: &Line, at: usize) -> Self {
        let ([before, after], own) = (line.around(at.clamp(1, line.points.len() - 2)), line.points[at]);
        let normal = smoothed.normals[smoothed.faces[own.face as usize][0] as usize];
        Self {
            place: own.place * scale,
            way: (after.place - before.place).normalize_or_zero(),
            normal,
            scale: *scale,
        }
    }
}

impl Drawn {
    fn cell_of(&self, place: Vec3) -> IVec3 {
        (place / self.cell).floor().as_ivec3()
    }

    fn add(&mut self, candidate: &Candidate, line: &Line) {
        for inked in (0..line.points.len()).map(|at| Inked::of(candidate, line, at)) {
            self.points.entry(self.cell_of(inked.place)).or_default().push(inked);
        }
    }

    /// The stretches of a line that do not run along one that is drawn.
    fn beside(&self, candidate: &Candidate) -> Vec<Line> {
        let (line, reach) =
            (&candidate.line, if candidate.rule.kind == Kind::Inflection { 2.0 } else { 1.0 });
        let is_free = |at: usize| {
            let own = Inked::of(candidate, line, at);
            let cells =
                (0..27).map(|nth| self.cell_of(own.place) + IVec3::new(nth % 3, nth / 3 % 3, nth / 9) - 1);
            !cells.filter_map(|cell| self.points.get(&cell)).flatten().any(|other| {
                let is_near = other.place.distance(own.place) < reach * own.scale.max(other.scale);
                is_near && other.way.dot(own.way).abs() > 0.7 && other.normal.dot(own.normal) > 0.0
            })
        };
        let marked: Vec<_> =
            line.points.iter().enumerate().map(|(at, point)| (is_free(at), *point)).collect();
        let free = marked.chunk_by(|one, next| one.0 == next.0).filter(|run| run[0].0);
        let whole = |run: &[_]| line.closed && run.len() == marked.len();
        free.map(|run| Line { points: run.iter().map(|it| it.1).collect(), closed: whole(run) }).collect()
    }
}

/// Adds a line as a chain of features.
fn bake(baked: &mut Adjacency, surface: &Surface, candidate: &Candidate, line: &Line) {
    let (count, length, rule) = (line.points.len() as u32, line.length(), candidate.rule);
    let (first_end, first) = ((surface.first.len() + baked.points.len()) as u32, baked.features.len() as u32);
    for (nth, point) in (0..).zip(&line.points) {
        // A stroke swells where its fold is deep, and runs out at its ends.
        let to_end =
            if line.closed { length } else { length * u32::min(nth, count - 1 - nth) as f32 / count as f32 };
        let width = (0.3 + 0.3 * point.strength / rule.least).clamp(0.6, 1.0)
            * (0.25 + to_end / (length / 3.0).min(4.0)).min(1.0);
        baked.points.push(SurfacePoint { width, ..anchored(surface, candidate, point) });
    }
    let kind = FEATURE_DETAIL | if rule.kind == Kind::Ridge { FEATURE_RIDGE } else { 0 };
    let steps = count - u32::from(!line.closed);
    baked.features.extend((0..steps).map(|nth| Feature {
        next: if line.closed || nth + 1 < steps { first + (nth + 1) % count } else { NONE },
        extent: length * candidate.scale,
        ..unlinked([first_end + nth, first_end + (nth + 1) % count], kind, [NONE; 2])
    }));
}

/// A point by three of the mesh's own vertices, so that it moves as they do.
fn anchored(surface: &Surface, Candidate { smoothed, scale, .. }: &Candidate, point: &Point) -> SurfacePoint {
    let vertices = smoothed.faces[point.face as usize].map(|cluster| smoothed.vertices[cluster as usize]);
    let [a, b, c] =
        vertices.map(|it| (surface.mesh.positions[it as usize] - surface.mesh.positions[0]) / *scale);
    let (one, other) = (b - a, c - a);
    // The damping keeps the weights small on a sliver.
    let gram = Mat2::from_cols(vec2(one.dot(one), one.dot(other)), vec2(one.dot(other), other.dot(other)));
    let inverse = (gram + Mat2::IDENTITY * 1e-3).inverse();
    let up = one.cross(other).normalize_or_zero() / one.length().max(1e-3);
    let measured = |way: Vec3| (inverse * vec2(one.dot(way), other.dot(way))).extend(up.dot(way));
    let (place, lean) = (measured(point.place - a), measured(point.lean.normalize_or_zero()));
    SurfacePoint { vertices: vertices.into(), weights: place.truncate(), lift: place.z, width: 1.0, lean }
}
