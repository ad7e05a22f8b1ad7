//! The nearest of a shrinking set of points.

use std::ops::Range;

use glam::Vec2;

/// A k-d tree in one list: the middle of each range is the node that splits it.
pub struct Nearest<T> {
    nodes: Vec<Node<T>>,
}

struct Node<T> {
    point: Vec2,
    value: T,
    /// The corners of the box round this node and all below it.
    bounds: [Vec2; 2],
    taken: bool,
    /// Whether all below it are taken too.
    spent: bool,
}

impl<T: Copy> Nearest<T> {
    pub fn new(points: impl Iterator<Item = (Vec2, T)>) -> Self {
        let node = |(point, value)| Node { point, value, bounds: [point; 2], taken: false, spent: false };
        let mut nodes: Vec<_> = points.map(node).collect();
        split(&mut nodes);
        Self { nodes }
    }

    /// Removes the nearest point that is still `wanted`. What is unwanted once must stay so.
    pub fn take(&mut self, from: Vec2, wanted: impl Fn(T) -> bool) -> Option<T> {
        let mut best = None;
        self.search(0..self.nodes.len(), from, &wanted, &mut best);
        let node = &mut self.nodes[best?.1];
        node.taken = true;
        Some(node.value)
    }

    /// The square of the distance to a range's box, unless nothing is left in it.
    fn reach(&self, range: &Range<usize>, from: Vec2) -> Option<f32> {
        let node = self.nodes[range.clone()].get(range.len() / 2).filter(|node| !node.spent)?;
        Some(from.distance_squared(from.clamp(node.bounds[0], node.bounds[1])))
    }

    fn search(
        &mut self,
        range: Range<usize>,
        from: Vec2,
        wanted: &impl Fn(T) -> bool,
        best: &mut Option<(f32, usize)>,
    ) {
        let beats = |distance: f32, best: &Option<(f32, usize)>| best.is_none_or(|best| distance < best.0);
        if !self.reach(&range, from).is_some_and(|distance| beats(distance, best)) {
            return;
        }
        let middle = range.start + range.len() / 2;
        let node = &mut self.nodes[middle];
        node.taken |= !wanted(node.value);
        if !node.taken && beats(node.point.distance_squared(from), best) {
            *best = Some((node.point.distance_squared(from), middle));
        }
        let mut halves = [range.start..middle, middle + 1..range.end];
        if self.reach(&halves[1], from) < self.reach(&halves[0], from) {
            halves.reverse();
        }
        halves.iter().for_each(|half| self.search(half.clone(), from, wanted, best));
        let is_bare = halves.iter().all(|half| self.reach(half, from).is_none());
        self.nodes[middle].spent = self.nodes[middle].taken && is_bare;
    }
}

fn split<T>(nodes: &mut [Node<T>]) {
    let points = || nodes.iter().map(|node| node.point);
    let Some((low, high)) = points().reduce(Vec2::min).zip(points().reduce(Vec2::max)) else { return };
    let axis = (high - low).max_position();
    let (before, middle, after) = nodes
        .select_nth_unstable_by(nodes.len() / 2, |one, other| one.point[axis].total_cmp(&other.point[axis]));
    middle.bounds = [low, high];
    split(before);
    split(after);
}
