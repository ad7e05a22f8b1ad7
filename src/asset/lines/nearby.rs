//! Finding the vertices near a point or a segment.

use glam::Vec3;

const LEAF: usize = 8;

/// A k-d tree. Node `n` has the children `2n + 1` and `2n + 2`, each with half of its points.
pub struct Nearby {
    pub points: Vec<(Vec3, u32)>,
    boxes: Vec<[Vec3; 2]>,
}

impl Nearby {
    pub fn new(mut points: Vec<(Vec3, u32)>) -> Self {
        fn build(points: &mut [(Vec3, u32)], node: usize, boxes: &mut [[Vec3; 2]]) {
            let grow = |[min, max]: [Vec3; 2], it: &(Vec3, u32)| [min.min(it.0), max.max(it.0)];
            boxes[node] = points.iter().fold([Vec3::MAX, Vec3::MIN], grow);
            if points.len() > LEAF {
                let (axis, half) = ((boxes[node][1] - boxes[node][0]).max_position(), points.len() / 2);
                points.select_nth_unstable_by(half, |one, other| one.0[axis].total_cmp(&other.0[axis]));
                let (low, high) = points.split_at_mut(half);
                build(low, 2 * node + 1, boxes);
                build(high, 2 * node + 2, boxes);
            }
        }
        let mut boxes = vec![[Vec3::ZERO; 2]; 2 * points.len().div_ceil(LEAF).next_power_of_two()];
        build(&mut points, 0, &mut boxes);
        Self { points, boxes }
    }

    /// Visits all that are within `reach` of the segment, and some more, until `visit` returns false.
    pub fn along(&self, [from, to]: [Vec3; 2], reach: f32, mut visit: impl FnMut(Vec3, u32) -> bool) {
        let (half, low, high) = ((to - from) / 2.0, from.min(to) - reach, from.max(to) + reach);
        // Each level leaves one node waiting, and there are fewer than 32.
        let (mut waiting, mut count) = ([(0, 0, self.points.len() as u32); 33], 1);
        while count > 0 {
            count -= 1;
            let (node, start, end) = waiting[count];
            let [min, max] = self.boxes[node as usize];
            if min.cmpgt(high).any() || max.cmplt(low).any() {
                continue;
            }
            // The axes across the segment, which part a long slanting one from most of what is in its box.
            let (size, size_of) = ((max - min) / 2.0 + reach, half.abs());
            let turned = |it: Vec3| Vec3::new(it.y, it.z, it.x);
            let room = turned(size) * turned(turned(size_of)) + turned(turned(size)) * turned(size_of);
            if half.cross(min - from + (max - min) / 2.0).abs().cmpgt(room * 1.001).any() {
                continue;
            }
            if (end - start) as usize > LEAF {
                let middle = start + (end - start) / 2;
                waiting[count..count + 2]
                    .copy_from_slice(&[(2 * node + 2, middle, end), (2 * node + 1, start, middle)]);
                count += 2;
                continue;
            }
            for &(place, vertex) in &self.points[start as usize..end as usize] {
                if place.cmpge(low).all() && place.cmple(high).all() && !visit(place, vertex) {
                    return;
                }
            }
        }
    }
}
