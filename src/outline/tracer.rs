//! The source that traces a mask: its tiles and its dispatches.

use glam::{DVec2, IVec2};

use super::blocks::*;
use super::job::Dispatch;

/// A larger tile is traced at a coarser grain, so that it fits a buffer of 128 MiB. A frame of 7680×4320 does as it is.
const MOST_TILE_PIXELS: f64 = 44e6;
/// So is one with a wider offset, whose cost grows with its square.
const WIDEST_DISC: f64 = 256.0;
/// A round of ranking looks at most this many times as far along a chain as the one before.
const MOST_RADIX: u32 = 16;

/// What a host will draw into a figure's tile.
#[derive(Debug, Default, Clone, Copy)]
pub struct Shape {
    /// The corners of a box of pixels that holds it, on or off the frame.
    pub cover: [DVec2; 2],
    /// If the host gives nearness and flow too, the distances along the view between which the shape lies.
    pub depths: Option<[f32; 2]>,
    /// Pixels from the silhouette outward to the line.
    pub offset: f64,
    /// Whether see-through holes, and the islands in them, have lines.
    pub holes: bool,
}

impl Shape {
    /// Its tile, with no place in the mask yet. Chains end at the tile's rim, which lies `guard` pixels out of sight.
    pub(super) fn tile(&self, frame: [u32; 2], guard: f64) -> Tile {
        let reach = guard + self.offset;
        let in_reach =
            |point: DVec2| point.max(DVec2::splat(-reach)).min(DVec2::from(frame.map(f64::from)) + reach);
        let [low, high] = [self.cover[0] - self.offset, self.cover[1] + self.offset].map(in_reach);
        let size = (high - low).max(DVec2::ZERO);
        let coarse = (size.element_product() / MOST_TILE_PIXELS).sqrt().max(self.offset / WIDEST_DISC);
        let zoom = f64::from((coarse.ceil().min(1e9) as u32).next_power_of_two());
        // Cells keep their places on the screen, or their steps would crawl.
        let origin = ((low / zoom).floor().as_ivec2() - 2) & !3;
        let end = ((low + size) / zoom).ceil().as_ivec2() + 2;
        let [near, far] = self.depths.unwrap_or_default();
        Tile {
            origin,
            size: (end - origin + IVec2::new(31, 3)) & !IVec2::new(31, 3),
            cells: if self.depths.is_some() { 0 } else { NONE },
            zoom: zoom as f32,
            flow_step: (frame[1] as f32 / 1080.0).max(1.0) / 16.0,
            near,
            far,
            offset: (self.offset / zoom) as f32,
            holes: self.holes.into(),
            ..Tile::default()
        }
    }
}

impl Tile {
    pub(super) fn runs(&self) -> u32 {
        let size = self.size.as_uvec2();
        size.x / 32 * size.y
    }

    pub(super) fn perimeter(&self) -> u32 {
        self.size.element_sum() as u32 * 2
    }
}

/// Gives a batch's tiles their places: all the samples, then the cells, then the crossings.
/// Returns the words that must start as zeros, and all the words.
pub(super) fn lay_out(tiles: &mut [Tile]) -> (u32, u32) {
    let mut blocks = Share::default();
    tiles.iter_mut().for_each(|tile| tile.blocks = blocks.extend(tile.runs() / RUNS_IN_BLOCK));
    let mut words = Share { first: 0, count: blocks.count * RUNS_IN_BLOCK * WORDS_IN_RUN };
    for tile in tiles.iter_mut().filter(|tile| tile.cells != NONE) {
        tile.cells = words.extend(tile.runs() * CELL_WORDS_IN_RUN).first;
    }
    let zeros = words.count;
    tiles
        .iter_mut()
        .for_each(|tile| tile.crossings = words.extend(tile.runs() * CROSSING_WORDS_IN_RUN).first);
    (zeros, words.count)
}

/// The rounds of pointer jumping that are enough for a chain of `sides`, and the least radix that will do.
fn ranking(sides: u32) -> (u32, u32) {
    let rounds = sides.ilog(MOST_RADIX) + 1;
    (rounds, (2..MOST_RADIX).find(|radix| radix.pow(rounds) >= sides).unwrap_or(MOST_RADIX))
}

/// From a batch's mask to its chains. No step walks a whole chain in one thread.
pub(super) fn dispatches(step: Step, tiles: &[Tile], figures: &[Figure], sides: Share) -> Vec<Dispatch> {
    let blocks = Share { first: 0, count: tiles.last().map_or(0, |tile| tile.blocks.end()) };
    let mut all = Vec::new();
    let mut run = |shader, step, entries, threads| all.extend(Dispatch::over(shader, step, entries, threads));
    let grows = tiles.iter().any(|tile| tile.offset > 0.0);
    for counter in [COUNT_INNER_SIDES, COUNT_SIDES].into_iter().skip(usize::from(!grows)) {
        let step = Step { counter, ..step };
        run("outline/tracer/count.comp", step, blocks, 1);
        run("outline/tracer/link.comp", step, sides, 1);
        if counter == COUNT_INNER_SIDES {
            run("outline/tracer/grow.comp", step, sides, DISC_THREADS);
        }
    }

    let ranking = Ranking::new(step, figures, sides);
    all.extend(Dispatch::over("outline/tracer/measure.comp", ranking.before, sides, 1));
    all.extend(ranking.rounds);
    if let Some(last) = all.last_mut() {
        last.shader = "outline/tracer/chains.comp";
    }
    all.extend(Dispatch::over("outline/tracer/order.comp", ranking.after, sides, 1));
    all
}

/// Pointer jumping, which puts the linked pieces of any source in order.
#[derive(Debug, Clone)]
pub struct Ranking {
    /// For the shader that writes the first ranks.
    pub before: Step,
    /// Its dispatches.
    pub rounds: Vec<Dispatch>,
    /// For the shaders that read the last.
    pub after: Step,
}

impl Ranking {
    pub(super) fn new(step: Step, figures: &[Figure], sides: Share) -> Self {
        let (count, radix) = ranking(figures.iter().map(|figure| figure.sides.count).fold(1, u32::max));
        // The two halves of the ranks take turns.
        let swapped = |step: Step| Step { source: step.target, target: step.source, ..step };
        let before = Step { counter: COUNT_SIDES, source: sides.count, target: 0, ..step };
        let (mut step, mut rounds) = (before, Vec::new());
        for round in 0..count {
            step = Step { span: radix.pow(round), radix, ..swapped(step) };
            rounds.extend(Dispatch::over("outline/tracer/rank.comp", step, sides, 1));
        }
        Self { before, rounds, after: swapped(step) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranking_reaches_round_the_longest_chain() {
        for sides in (0..23).flat_map(|bits| [(1 << bits), (1 << bits) + 1, 3 << bits >> 1]) {
            let (rounds, radix) = ranking(sides);
            assert!(u64::from(radix).pow(rounds) >= u64::from(sides) && rounds <= 6, "{sides}");
        }
    }

    #[test]
    fn a_tile_of_any_size_fits_the_least_buffer_that_a_device_has() {
        let shape = Shape {
            cover: [DVec2::NEG_INFINITY, DVec2::INFINITY],
            depths: Some([0.0, 1.0]),
            ..Shape::default()
        };
        for (frame, zoom) in [([7680, 4320], 1.0), ([8000, 5300], 2.0), ([16384, 16384], 4.0)] {
            let mut tiles = [shape.tile(frame, 200.0)];
            assert!(lay_out(&mut tiles).1 <= 32 << 20 && { tiles[0].zoom } == zoom, "{frame:?}");
        }
    }
}
