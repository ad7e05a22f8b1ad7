//! A stroke whose width swells and narrows, as one filled shape.

use glam::Vec2;

use super::polyline::simplified;

/// The loop round a line that has one width for each of its segments.
pub fn ribbon(points: &[Vec2], widths: &[f32]) -> Vec<Vec2> {
    let side = |sign: f32| {
        let edge = |index: usize| {
            let (before, after) = (index.saturating_sub(2), (index + 2).min(points.len() - 1));
            let width = widths[index.saturating_sub(1)].midpoint(widths[index.min(widths.len() - 1)]);
            points[index] + (points[after] - points[before]).normalize_or_zero().perp() * sign * width / 2.0
        };
        simplified(&(0..points.len()).map(edge).collect::<Vec<_>>())
    };
    let mut outline = side(1.0);
    outline.extend(side(-1.0).into_iter().rev().chain([outline[0]]));
    outline
}
