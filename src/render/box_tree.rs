//! A bounding volume hierarchy over numbered boxes, split at medians and refitted as they move.

use glam::{Affine3A, Vec3A};

/// The boxes in a leaf.
const LEAF: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Aabb {
    pub min: Vec3A,
    pub max: Vec3A,
}

/// Its shape depends on where the boxes were when it was built, so no picture may depend on the order of a visit.
#[derive(Default)]
pub struct BoxTree {
    /// Each box with its number, leaf by leaf.
    items: Vec<(Aabb, u32)>,
    /// For each number, its index in `items`.
    places: Vec<u32>,
    /// A complete binary tree. Node 1 is the root, node `n` has `2n` and `2n + 1`, and the second half are the leaves.
    nodes: Vec<Aabb>,
}

impl Aabb {
    pub const EMPTY: Self = Self { min: Vec3A::MAX, max: Vec3A::MIN };

    pub fn around(center: Vec3A, half_size: Vec3A) -> Self {
        Self { min: center - half_size, max: center + half_size }
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmple(self.max).all()
    }

    pub fn center(self) -> Vec3A {
        self.min * 0.5 + self.max * 0.5
    }

    pub fn half_size(self) -> Vec3A {
        self.max * 0.5 - self.min * 0.5
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn touches(self, other: Self) -> bool {
        (self.min.cmple(other.max) & other.min.cmple(self.max)).all()
    }

    /// Holds this box after `transform`, with room for rounding.
    pub fn transformed(self, transform: Affine3A) -> Self {
        let (center, half_size) =
            (transform.transform_point3a(self.center()), transform.matrix3.abs() * self.half_size());
        Self::around(center, half_size + (center.abs() + half_size).max_element() * 1e-6)
    }

    /// The least and the greatest dot product of a point in it with `way`.
    pub fn along(self, way: Vec3A) -> [f32; 2] {
        let (middle, reach) = (self.center().dot(way), self.half_size().dot(way.abs()));
        [middle - reach, middle + reach]
    }
}

impl BoxTree {
    pub fn new(boxes: impl IntoIterator<Item = Aabb>) -> Self {
        let mut items: Vec<_> = boxes.into_iter().zip(0..).collect();
        let leaves = items.len().div_ceil(LEAF).next_power_of_two();
        split(&mut items, leaves * LEAF);
        let mut places = vec![0; items.len()];
        items.iter().zip(0..).for_each(|((_, number), place)| places[*number as usize] = place);
        Self { items, places, nodes: vec![Aabb::EMPTY; 2 * leaves] }.fitted()
    }

    /// A tree of the same shape with other boxes, which is quicker than building one.
    pub fn with_boxes(&self, of: impl Fn(usize) -> Aabb) -> Self {
        let items = self.items.iter().map(|&(_, number)| (of(number as usize), number)).collect();
        Self { items, places: self.places.clone(), nodes: self.nodes.clone() }.fitted()
    }

    fn fitted(mut self) -> Self {
        (1..self.nodes.len()).rev().for_each(|node| self.nodes[node] = self.fit(node));
        self
    }

    fn leaf(&self, node: usize) -> Option<&[(Aabb, u32)]> {
        let start = (node.checked_sub(self.nodes.len() / 2)? * LEAF).min(self.items.len());
        Some(&self.items[start..(start + LEAF).min(self.items.len())])
    }

    fn fit(&self, node: usize) -> Aabb {
        match self.leaf(node) {
            Some(items) => items.iter().fold(Aabb::EMPTY, |all, item| all.union(item.0)),
            None => self.nodes[2 * node].union(self.nodes[2 * node + 1]),
        }
    }

    pub fn get(&self, number: usize) -> Aabb {
        self.items[self.places[number] as usize].0
    }

    pub fn set(&mut self, number: usize, bounds: Aabb) {
        let place = self.places[number] as usize;
        self.items[place].0 = bounds;
        let mut node = self.nodes.len() / 2 + place / LEAF;
        while node > 0 && self.nodes[node] != self.fit(node) {
            self.nodes[node] = self.fit(node);
            node /= 2;
        }
    }

    /// Holds them all.
    pub fn bounds(&self) -> Aabb {
        self.nodes.get(1).copied().unwrap_or(Aabb::EMPTY)
    }

    /// Calls `found` for each box that passes `test`, which must also pass whatever holds such a box.
    pub fn visit(&self, test: impl Fn(Aabb) -> bool, mut found: impl FnMut(usize, Aabb)) {
        let passes = |bounds: Aabb| !bounds.is_empty() && test(bounds);
        let mut node = usize::from(!self.nodes.is_empty());
        while node > 0 {
            if passes(self.nodes[node]) {
                let Some(items) = self.leaf(node) else {
                    node *= 2;
                    continue;
                };
                items.iter().filter(|item| passes(item.0)).for_each(|item| found(item.1 as usize, item.0));
            }
            // Up past every second child, and on to the next sibling.
            node >>= node.trailing_ones();
            node += usize::from(node > 0);
        }
    }

    /// The numbers of those boxes, in order. Tables are far quicker to read in that than leaf by leaf.
    pub fn select(&self, test: impl Fn(Aabb) -> bool) -> Vec<usize> {
        let (mut words, mut numbers) = (vec![0u64; self.items.len().div_ceil(64)], Vec::new());
        self.visit(test, |number, _| words[number / 64] |= 1 << (number % 64));
        for (index, mut word) in words.into_iter().enumerate() {
            while word != 0 {
                numbers.push(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        numbers
    }
}

/// Orders `items` for a subtree that has room for `capacity`.
fn split(items: &mut [(Aabb, u32)], capacity: usize) {
    let half = capacity / 2;
    if items.len() <= LEAF {
        return;
    }
    if items.len() > half {
        let centers = items.iter().map(|item| Aabb::around(item.0.center(), Vec3A::ZERO));
        let axis = centers.fold(Aabb::EMPTY, Aabb::union).half_size().max_position();
        items.select_nth_unstable_by(half, |one, other| {
            one.0.center()[axis].total_cmp(&other.0.center()[axis])
        });
    }
    items.chunks_mut(half).for_each(|side| split(side, half));
}

#[test]
fn a_visit_finds_what_a_search_of_every_box_does_also_after_moves() {
    let mut random = fastrand::Rng::with_seed(26);
    let mut any = |size: f32| Aabb::around(Vec3A::from([0; 3].map(|_| random.f32())), Vec3A::splat(size));
    for count in [0, 1, 8, 9, 100, 1000] {
        let mut boxes: Vec<_> =
            (0..count).map(|at| if at % 7 == 3 { Aabb::EMPTY } else { any(0.02) }).collect();
        let mut tree = BoxTree::new(boxes.clone());
        for moved in (0..count).step_by(5).chain([count]) {
            let wanted = any(0.3);
            let found = tree.select(|bounds| bounds.touches(wanted));
            assert_eq!(found, (0..count).filter(|it| boxes[*it].touches(wanted)).collect::<Vec<_>>());
            if moved < count {
                boxes[moved] = any(0.05);
                tree.set(moved, boxes[moved]);
            }
        }
    }
}
