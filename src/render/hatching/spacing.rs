//! Which level sets of a phase are strokes.

use glam::Vec2;

use crate::render::blocks::HatchPixel;

/// A stroke of the picture starts at this many pixels of width, and goes on down to less.
const THINNEST: [f32; 2] = [0.15, 0.04];
/// How much darker than its threshold the shade must be for a pen to start a stroke, and to go on with one.
const HYSTERESIS: [f32; 2] = [1.0, 0.9];
/// Strokes are traced a pixel at a time, so they keep this many apart.
const CLOSEST: f32 = 1.3;
/// A pen's strokes between its lasting ones come in by turns, as the shade passes these shares of the way to twice as dark.
const THRESHOLDS: [f32; 2] = [0.27, 0.75];

#[derive(Clone, Copy)]
pub enum Spacing {
    /// A period apart, and as wide as the tone needs.
    Picture,
    /// Of this many pixels in width, and as many as the tone needs.
    Pen(f32),
}

/// The place on a stroke that is nearest to a point.
pub struct Nearest {
    pub shift: Vec2,
    /// Of unit length.
    pub along: Vec2,
    pub width: f32,
}

/// One of a pair of halves.
pub fn half_of(pair: u32, nth: usize) -> f32 {
    half::f16::from_bits((pair >> (16 * nth)) as u16).to_f32()
}

impl Spacing {
    /// For a point that lies `aside` from a pixel's middle. None if there is no stroke to start, or to go on with.
    pub fn nearest(self, pixel: &HatchPixel, family: usize, aside: Vec2, goes_on: bool) -> Option<Nearest> {
        let slope = Vec2::new(half_of(pixel.across, family), half_of(pixel.down, family));
        let (phase, rate, share) =
            ({ pixel.phase }[family] + slope.dot(aside), slope.length(), half_of(pixel.shares, family));
        if !(share > 0.0 && rate > 1e-6 && rate < 1.0 / CLOSEST) {
            return None;
        }
        let (stroke, width) = match self {
            Self::Picture => {
                let (stroke, between) = (phase.round(), half_of(pixel.between, family));
                let width = 2.0 * share * if stroke % 2.0 == 0.0 { 1.0 - between } else { between } / rate;
                (width >= THINNEST[usize::from(goes_on)]).then_some((stroke, width))?
            }
            Self::Pen(width) => {
                // The smooth rate, since each facet would otherwise break strokes off.
                let gap = (width / share * HYSTERESIS[usize::from(goes_on)]).max(2.0 * CLOSEST)
                    * half_of(pixel.rates, family);
                let step = gap.log2().floor().exp2();
                let nth = (phase / step).round();
                let is_due = nth % 2.0 == 0.0
                    || 2.0 * step / gap - 1.0 > THRESHOLDS[(nth / 2.0).rem_euclid(2.0) as usize % 2];
                (is_due && step <= 32.0).then_some((nth * step, width))?
            }
        };
        Some(Nearest { shift: slope * ((stroke - phase) / (rate * rate)), along: slope.perp() / rate, width })
    }

    /// A stroke of fewer pixels is not worth drawing.
    pub fn shortest(self) -> f32 {
        match self {
            Self::Picture => 1.0,
            Self::Pen(width) => (4.0 * width).max(6.0),
        }
    }
}
