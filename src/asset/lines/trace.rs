//! Traces the curves on which something passes through zero, by marching triangles, and makes long, smooth lines of them.

use std::collections::HashMap;

use glam::Vec3;

use super::NONE;
use super::curvature::Smoothed;
use super::nearby::Nearby;

/// In scales: the widest gap that a line goes on across, and the way from one point of a finished line to the next.
const GAP: f32 = 3.0;
const SPACING: f32 = 0.4;
/// A loop would shrink, so it has half as many.
const SMOOTHING_ROUNDS: usize = 28;

/// Where a curve crosses an edge.
pub struct Crossing {
    /// Of the way from its first end.
    pub share: f32,
    pub strength: f32,
    /// A piece is kept if this is above 0 for its two ends together.
    pub merit: f32,
    pub lean: Vec3,
}

/// A point of a line.
#[derive(Clone, Copy)]
pub struct Point {
    pub place: Vec3,
    pub strength: f32,
    pub lean: Vec3,
    /// One of the smoothed surface's faces that it is on or near.
    pub face: u32,
}

#[derive(Clone)]
pub struct Line {
    pub points: Vec<Point>,
    pub closed: bool,
}

pub fn trace(surface: &Smoothed, crossing: impl Fn([usize; 2]) -> Option<Crossing>) -> Vec<Line> {
    let (mut known, mut points, mut links) = (HashMap::new(), Vec::new(), Vec::<[u32; 2]>::new());
    for (&[a, b, c], face) in surface.faces.iter().zip(0..) {
        let edges = [[a, b], [b, c], [c, a]].map(|[from, to]| [from.min(to) as usize, from.max(to) as usize]);
        let mut crossed = edges.into_iter().filter_map(|edge| Some((edge, crossing(edge)?)));
        let [Some(one), Some(other), None] = [(); 3].map(|()| crossed.next()) else { continue };
        if one.1.merit + other.1.merit <= 0.0 {
            continue;
        }
        let ends = [one, other].map(|(edge, Crossing { share, strength, lean, .. })| {
            *known.entry(edge).or_insert_with(|| {
                points.push(Point {
                    place: surface.places[edge[0]].lerp(surface.places[edge[1]], share),
                    strength,
                    lean,
                    face,
                });
                links.push([NONE; 2]);
                points.len() as u32 - 1
            })
        });
        link(&mut links, ends);
    }
    bridge(&points, &mut links);
    let line = |(run, closed): (Vec<u32>, bool)| Line {
        points: run.iter().map(|it| points[*it as usize]).collect(),
        closed,
    };
    runs(&links).into_iter().map(line).filter_map(|line| line.smoothed()).collect()
}

/// Links two points, if both have room for that.
fn link(links: &mut [[u32; 2]], [a, b]: [u32; 2]) {
    let free = [a, b].map(|at| links[at as usize].iter().position(|it| *it == NONE));
    if let ([Some(one), Some(other)], false) = (free, links[a as usize].contains(&b)) {
        (links[a as usize][one], links[b as usize][other]) = (b, a);
    }
}

/// The linked points in order, and whether they close.
fn runs(links: &[[u32; 2]]) -> Vec<(Vec<u32>, bool)> {
    let (mut walked, mut runs, all) = (vec![false; links.len()], Vec::new(), 0..links.len() as u32);
    for start in all.clone().filter(|at| links[*at as usize][1] == NONE).chain(all) {
        let (mut run, mut next) = (Vec::new(), Some(start).filter(|it| !walked[*it as usize]));
        while let Some(at) = next {
            walked[at as usize] = true;
            run.push(at);
            next = links[at as usize].into_iter().find(|it| *it != NONE && !walked[*it as usize]);
        }
        runs.extend((run.len() > 1).then(|| (run, links[start as usize][1] != NONE)));
    }
    runs
}

/// Links the ends of runs that point at each other across a gap, the nearest first.
fn bridge(points: &[Point], links: &mut [[u32; 2]]) {
    let mut ends = Vec::new();
    for (run, _) in runs(links).into_iter().filter(|(run, closed)| !closed && run.len() > 2) {
        let (last, back) = (run.len() - 1, (run.len() - 1).min(4));
        for (end, inner) in [(run[0], run[back]), (run[last], run[last - back])] {
            let place = points[end as usize].place;
            ends.push((end, place, (place - points[inner as usize].place).normalize_or_zero()));
        }
    }
    let (nearby, mut pairs) = (Nearby::new(ends.iter().map(|it| it.1).zip(0..).collect()), Vec::new());
    for &(end, place, way) in &ends {
        nearby.along([place; 2], GAP, |_, other| {
            let (other, there, their_way) = ends[other as usize];
            let (gap, onward) = (there.distance(place), (there - place).normalize_or_zero());
            let is_ahead = gap < 1.0 || onward.dot(way).min(-onward.dot(their_way)) > 0.4;
            pairs.extend(
                (end < other && gap < GAP && is_ahead && way.dot(their_way) < 0.0)
                    .then_some((gap, [end, other])),
            );
            true
        });
    }
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    pairs.into_iter().for_each(|(_, ends)| link(links, ends));
}

impl Line {
    pub fn length(&self) -> f32 {
        self.steps().map(|[from, to]| from.place.distance(to.place)).sum()
    }

    pub fn steps(&self) -> impl Iterator<Item = [Point; 2]> {
        let next = self.points.iter().skip(1).chain(self.points.first().filter(|_| self.closed));
        self.points.iter().zip(next).map(|(from, to)| [*from, *to])
    }

    /// The points before and after one. At an open end both are that one.
    pub fn around(&self, at: usize) -> [Point; 2] {
        let count = self.points.len();
        let is_end = !self.closed && (at == 0 || at == count - 1);
        [count - 1, 1].map(|step| self.points[if is_end { at } else { (at + step) % count }])
    }

    /// With even steps, and without the zigzag of the triangles. None if next to nothing is left.
    fn smoothed(&self) -> Option<Self> {
        let (mut line, mut ahead) = (Self { points: Vec::new(), closed: self.closed }, 0.0);
        for [from, to] in self.steps() {
            let length = from.place.distance(to.place);
            while ahead < length {
                let nearer = if ahead < length / 2.0 { from } else { to };
                line.points.push(Point { place: from.place.lerp(to.place, ahead / length), ..nearer });
                ahead += SPACING;
            }
            ahead -= length;
        }
        (line.points.len() > 4).then_some(())?;
        for _ in 0..SMOOTHING_ROUNDS >> usize::from(self.closed) {
            let mean = |(at, own): (usize, &Point)| {
                let [before, after] = line.around(at);
                Point {
                    place: own.place.midpoint(before.place.midpoint(after.place)),
                    strength: own.strength.midpoint(before.strength.midpoint(after.strength)),
                    lean: own.lean.midpoint(before.lean.midpoint(after.lean)),
                    face: own.face,
                }
            };
            line.points = line.points.iter().enumerate().map(mean).collect();
        }
        Some(line)
    }
}
