//! Which palette entries may stand for each pixel. The compressor takes whichever is cheapest.

use glam::Vec3A;

use super::lzw::{self, Choices, Code};
use super::palette::{CLEAR, Palette, is_solid, point};
use crate::asset::Image;
use crate::output::delta::{Region, pixels};

/// An ordered pattern stays put between frames, where diffused error would crawl.
pub const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Some rows of a frame.
pub struct Band<'a> {
    pub image: &'a Image,
    pub previous: Option<&'a Image>,
    pub palette: &'a Palette,
    pub region: Region,
    pub quality: u8,
}

/// What one pixel may become.
struct Wish {
    color: Vec3A,
    /// The greatest squared distance from `color` that will do.
    tolerance: f32,
    best: u8,
    /// The entry that is showing, if it will do.
    kept: Option<u8>,
    /// Nothing but `kept` will do, as a still area must not shimmer.
    frozen: bool,
}

impl Wish {
    const SEE_THROUGH: Self =
        Self { color: Vec3A::ZERO, tolerance: 0.0, best: CLEAR, kept: Some(CLEAR), frozen: true };
}

impl Band<'_> {
    /// Compresses the band, and updates `canvas`, the whole rows that it lies in, to what a viewer then shows.
    pub fn compress(&self, canvas: &mut [u8]) -> Vec<Code> {
        let Region { columns, rows } = &self.region;
        let width = self.image.width as usize;
        let mut wishes = Vec::with_capacity(columns.len() * rows.len());
        for (y, shown) in rows.clone().zip(canvas.chunks(width)) {
            wishes.extend(columns.clone().map(|x| self.wish(x, y, shown[x])));
        }
        let (codes, chosen) = lzw::compress(&Wishes { wishes, points: &self.palette.points });
        let shown = canvas.chunks_mut(width).flat_map(|row| &mut row[columns.clone()]);
        shown.zip(chosen).filter(|(_, index)| *index != CLEAR).for_each(|(shown, index)| *shown = index);
        codes
    }

    /// The greatest distance from a pixel's colour to one of its four neighbours'.
    fn contrast(&self, x: usize, y: usize) -> f32 {
        let (width, source) = (self.image.width as usize, pixels(self.image));
        let at = y * width + x;
        let beside = [
            at - usize::from(x > 0),
            at + usize::from(x + 1 < width),
            if y > 0 { at - width } else { at },
            if at + width < source.len() { at + width } else { at },
        ];
        let differing = beside.into_iter().map(|other| source[other]).filter(|other| *other != source[at]);
        differing
            .map(|other| point_of(other).distance_squared(point_of(source[at])))
            .fold(0.0, f32::max)
            .sqrt()
    }

    fn wish(&self, x: usize, y: usize, shown: u8) -> Wish {
        let at = y * self.image.width as usize + x;
        let pixel = pixels(self.image)[at];
        if !is_solid(pixel) {
            return Wish::SEE_THROUGH;
        }
        let entry = |index: u8| self.palette.points[usize::from(index)];
        let (exact, [near, far]) = (point_of(pixel), self.palette.pair(pixel));
        let (contrast, loss) = (self.contrast(x, y), f32::from(100 - self.quality));

        // Dither is for gradients: it would fray an edge. It costs bytes, so it is gone by a quality of 60.
        let dither = if contrast > 8.0 { 0.0 } else { (1.0 - loss / 40.0).max(0.0) };
        let threshold = (f32::from(DITHER[y % 4][x % 4]) + 0.5) / 16.0;
        let color = exact + (entry(far) - entry(near)) * (threshold - 0.5) * dither;
        let error = |index: u8| entry(index).distance_squared(color);
        let best = if error(far) < error(near) { far } else { near };

        // An error hides beside an edge, and shows most in a flat fill, which therefore gets none.
        let slack =
            if entry(near) == exact { 0.012 * contrast.min(20.0) } else { 0.04 + 0.012 * contrast.min(50.0) };
        let tolerance = (error(best).sqrt() + slack * loss).powi(2) + 1e-3;

        let kept = (shown != CLEAR && error(shown) <= tolerance).then_some(shown);
        let still = self.previous.is_some_and(|previous| pixels(previous)[at] == pixel);
        Wish { color, tolerance, best, kept, frozen: still && kept.is_some() }
    }
}

fn point_of([r, g, b, _]: [u8; 4]) -> Vec3A {
    point([r, g, b])
}

struct Wishes<'a> {
    wishes: Vec<Wish>,
    points: &'a [Vec3A],
}

impl Choices for Wishes<'_> {
    fn count(&self) -> usize {
        self.wishes.len()
    }

    fn openings(&self, at: usize) -> [u8; 2] {
        let wish = &self.wishes[at];
        let own = wish.kept.filter(|_| wish.frozen).unwrap_or(wish.best);
        [if wish.kept.is_some() { CLEAR } else { own }, own]
    }

    fn error(&self, at: usize, index: u8) -> Option<f32> {
        let wish = &self.wishes[at];
        let shown = if index == CLEAR { wish.kept? } else { index };
        if wish.frozen {
            return (Some(shown) == wish.kept).then_some(0.0);
        }
        Some(self.points[usize::from(shown)].distance_squared(wish.color)).filter(|it| *it <= wish.tolerance)
    }
}
