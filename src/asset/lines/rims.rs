//! The lines along which a texture's alpha passes a level, in texels.

use std::collections::HashMap;

use glam::{DVec2, IVec2, ivec2};

use crate::asset::{Image, Wrap};

/// How far a simplified rim may stray, in texels. The stairs of a hard edge are within this of a straight line.
const STRAY: f64 = 1.05;
/// The most texels that a rim may pass before it is simplified.
const MOST_STEPS: usize = 2_000_000;
/// Simplifying takes time with the square of a rim's length at worst, so long ones are done in pieces.
const PIECE: usize = 1024;

/// One channel of an image, as it repeats. A texel's middle has whole coordinates.
#[derive(Clone, Copy)]
pub struct Channel<'a> {
    pub image: &'a Image,
    pub wrap: [Wrap; 2],
    pub channel: usize,
}

impl Channel<'_> {
    pub fn size(self) -> DVec2 {
        DVec2::new(self.image.width.into(), self.image.height.into())
    }

    fn wrapped(self, axis: usize, at: i32) -> usize {
        let size = [self.image.width, self.image.height][axis] as i32;
        (match self.wrap[axis] {
            Wrap::Repeat => at.rem_euclid(size),
            Wrap::Mirror => at.rem_euclid(2 * size).min(2 * size - 1 - at.rem_euclid(2 * size)),
            Wrap::Clamp => at.clamp(0, size - 1),
        }) as usize
    }

    fn texel(self, at: IVec2) -> f64 {
        let index = self.wrapped(1, at.y) * self.image.width as usize + self.wrapped(0, at.x);
        f64::from(self.image.rgba[index * 4 + self.channel]) / 255.0
    }

    /// Filtered linearly.
    pub fn sample(self, at: DVec2) -> f64 {
        let (low, share) = (at.floor().as_ivec2(), at - at.floor());
        let texel = |x, y| self.texel(low.saturating_add(ivec2(x, y)));
        let row = |y| texel(0, y) * (1.0 - share.x) + texel(1, y) * share.x;
        row(0) * (1.0 - share.y) + row(1) * share.y
    }

    /// The rims between the texels `min` and `max`, by marching squares; `None` if they are too long.
    /// A closed one ends where it starts.
    pub fn rims(self, level: f64, min: IVec2, max: IVec2) -> Option<Vec<Vec<DVec2>>> {
        let least = (level * 255.0).ceil() as u16;
        let columns: Vec<_> = (min.x..=max.x).map(|x| self.wrapped(0, x) * 4 + self.channel).collect();
        let row = |y: i32| -> Vec<bool> {
            let bytes = &self.image.rgba[self.wrapped(1, y) * self.image.width as usize * 4..];
            columns.iter().map(|column| u16::from(bytes[*column]) >= least).collect()
        };
        // A step leads from one pair of texels to the next. A pair goes by the sum of their coordinates.
        const CORNERS: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];
        let (mut steps, mut above) = (Vec::new(), row(min.y));
        for y in min.y..max.y {
            let below = row(y + 1);
            for ((above, below), x) in above.windows(2).zip(below.windows(2)).zip(min.x..) {
                let solid = [above[0], above[1], below[1], below[0]];
                if solid == [solid[0]; 4] {
                    continue;
                }
                let pair = |side: usize| ivec2(x, y) * 2 + CORNERS[side % 4] + CORNERS[(side + 1) % 4];
                for from in (0..4).filter(|side| solid[*side] && !solid[(side + 1) % 4]) {
                    let to = (from + 1..from + 4).find(|side| solid[(side + 1) % 4]);
                    steps.extend(to.map(|to| (pair(from), pair(to))));
                }
            }
            if steps.len() > MOST_STEPS {
                return None;
            }
            above = below;
        }

        let place = |pair: IVec2| {
            let (low, high): (IVec2, IVec2) = (pair >> 1, (pair + 1) >> 1);
            let share = (level - self.texel(low)) / (self.texel(high) - self.texel(low));
            low.as_dvec2().lerp(high.as_dvec2(), share)
        };
        let mut next: HashMap<_, _> = steps.iter().copied().collect();
        let starts = steps.iter().map(|step| step.0);
        let open = starts.clone().filter(|pair| pair.cmpeq(min * 2).any() || pair.cmpeq(max * 2).any());
        let rims = open.chain(starts).filter_map(|start| {
            let second = next.remove(&start)?;
            let onward = std::iter::successors(Some(second), |pair| next.remove(pair));
            Some([start].into_iter().chain(onward).map(place).collect::<Vec<_>>())
        });
        Some(rims.map(|rim| simplified(&rim)).collect())
    }
}

/// By Douglas and Peucker's method.
fn simplified(line: &[DVec2]) -> Vec<DVec2> {
    let last = line.len() - 1;
    let mut waiting: Vec<_> =
        (0..last).step_by(PIECE).rev().map(|from| (from, last.min(from + PIECE))).collect();
    let mut kept = vec![line[0]];
    while let Some((from, to)) = waiting.pop() {
        let along = line[to] - line[from];
        let stray = |index: usize| {
            let out = line[index] - line[from];
            out.distance(along * (out.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0))
        };
        match (from + 1..to).map(|index| (stray(index), index)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((stray, index)) if stray > STRAY => waiting.extend([(index, to), (from, index)]),
            _ => kept.push(line[to]),
        }
    }
    kept
}
