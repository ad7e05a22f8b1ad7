//! The dots of stipple.

use std::f32::consts::TAU;

use glam::Vec2;

use super::spacing::half_of;
use super::trace::Phases;

/// A dot of a smaller radius in pixels leaves no trace.
const SMALLEST: f32 = 0.15;

/// The place and the radius of the dot whose middle is nearer to this pixel's than to any other's.
pub fn at(phases: &Phases, middle: Vec2) -> Option<(Vec2, f32)> {
    let pixel =
        |place: Vec2| phases.index(place).map(|index| &phases.pixels[index]).filter(|it| it.thing != 0);
    let own = pixel(middle)?;
    let (way, radius) = (own.phase, half_of(own.shares, 0));
    // Neighbours place a dot a little differently, so they settle it among themselves. The earlier wins a tie.
    let is_nearest = |nth: i32| {
        let other = pixel(middle + Vec2::new((nth % 3 - 1) as f32, (nth / 3 - 1) as f32));
        other.is_none_or(|other| (way.length(), 4) <= ({ other.phase }.length(), nth))
    };
    if !(radius >= SMALLEST && way.length() < 1.0 && (0..9).all(is_nearest)) {
        return None;
    }
    // A circle cannot be cut, so one at the rim shrinks until it fits.
    let fits = |reach: &f32| {
        (0..8).all(|nth| {
            pixel(middle + way + Vec2::from_angle(nth as f32 * TAU / 8.0) * (reach - 0.7).max(0.0)).is_some()
        })
    };
    Some((middle + way, (1..=8).rev().map(|eighths| radius * eighths as f32 / 8.0).find(fits)?))
}

/// What a pen of this width draws for a dot: a spiral, one touch, or for some of those that are smaller, nothing.
pub fn filled(place: Vec2, radius: f32, width: f32) -> Option<Vec<Vec2>> {
    let reach = radius - width / 2.0;
    if reach < 0.15 * width {
        // Multiples of the plastic number's powers spread the thresholds evenly.
        let threshold = place.floor().dot(Vec2::new(0.754_877_7, 0.569_840_3)).fract();
        return (threshold < (2.0 * radius / width).powi(2)).then(|| vec![place]);
    }
    let turns = (reach / width - 0.5).max(0.0).ceil();
    let steps = 12.0 + (2.0 * reach).ceil();
    let point = |step: u32| {
        let turn = step as f32 / steps;
        place
            + Vec2::from_angle(turn * TAU)
                * reach
                * ((turn + 0.5) / (turns + 0.5)).clamp(f32::from(turns == 0.0), 1.0)
    };
    Some((0..=((turns + 1.0) * steps) as u32).map(point).collect())
}
