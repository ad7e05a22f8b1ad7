//! Lines as lists of segments, and places along them.

use std::ops::Range;

use glam::{IVec2, Vec2};

/// A stroke of fewer pixels than this is a crumb.
pub const CRUMB: f32 = 12.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Segment {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// As those of a stroke.
    pub weight: f32,
    pub color: u32,
    pub shown: bool,
}

/// Never empty. Each segment starts where the last one ends.
pub type Path = Vec<Segment>;

impl Segment {
    /// To sort by.
    pub fn key(&self) -> ([u32; 6], u32) {
        let numbers = [self.from.x, self.from.y, self.to.x, self.to.y, -self.radius, self.shown.into()];
        (numbers.map(f32::to_bits), self.color)
    }

    /// The radius that it would have if it only faded in and out.
    pub fn unweighted(&self) -> f32 {
        self.radius / self.weight
    }
}

pub fn ends(path: &[Segment]) -> [Vec2; 2] {
    [path[0].from, path[path.len() - 1].to]
}

pub fn reverse(path: &mut [Segment]) {
    path.reverse();
    path.iter_mut().for_each(|it| (it.from, it.to) = (it.to, it.from));
}

pub fn length(path: &[Segment]) -> f32 {
    path.iter().map(|it| it.from.distance(it.to)).sum()
}

/// A path whose places are named by the pixels from its start.
pub struct Measured<'a> {
    path: &'a [Segment],
    /// Where each segment starts, and the last one ends.
    pub arcs: Vec<f32>,
}

impl<'a> Measured<'a> {
    pub fn new(path: &'a [Segment]) -> Self {
        let mut arcs = vec![0.0];
        for segment in path {
            arcs.push(arcs[arcs.len() - 1] + segment.from.distance(segment.to));
        }
        Self { path, arcs }
    }

    pub fn length(&self) -> f32 {
        self.arcs[self.path.len()]
    }

    fn index(&self, arc: f32) -> usize {
        self.arcs[1..self.path.len()].partition_point(|start| *start <= arc)
    }

    pub fn radius(&self, arc: f32) -> f32 {
        self.path[self.index(arc)].radius
    }

    pub fn point(&self, arc: f32) -> Vec2 {
        let index = self.index(arc);
        let Segment { from, to, .. } = self.path[index];
        if arc >= self.length() { to } else { from.move_towards(to, arc - self.arcs[index]) }
    }

    /// One stretch, all of it shown; none if it has no length.
    pub fn part(&self, range: Range<f32>) -> Option<Path> {
        let mut part = self.path.get(self.index(range.start)..=self.index(range.end))?.to_vec();
        part.first_mut()?.from = self.point(range.start);
        part.last_mut()?.to = self.point(range.end);
        part.retain(|segment| segment.from != segment.to);
        part.iter_mut().for_each(|segment| segment.shown = true);
        (range.start < range.end && !part.is_empty()).then_some(part)
    }
}

/// The squares of a unit grid that come within `reach` of a point along both axes.
pub fn cells(point: Vec2, reach: f32) -> impl Iterator<Item = IVec2> {
    let [low, high] = [point - reach, point + reach].map(|corner| corner.floor().as_ivec2());
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
}
