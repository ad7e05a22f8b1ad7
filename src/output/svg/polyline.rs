//! Lists of points, and how SVG writes them.

use glam::Vec2;

use crate::render::{Pen, PenKind};
use crate::style::OutlineCap;

/// The pixels by which a simplified line may stray: a tenth, less what writing its points rounds off.
const TOLERANCE: f32 = 0.09;
/// Simplifying this many points at a time keeps the work linear for any shape.
const STRETCH: usize = 4096;

pub fn is_loop(points: &[Vec2]) -> bool {
    points.len() > 2 && points.first() == points.last()
}

/// Douglas and Peucker's method: keeps the point furthest from a chord until every chord is near enough.
pub fn simplified(points: &[Vec2]) -> Vec<Vec2> {
    let (mut kept, mut start) = (vec![points[0]], 0);
    let mut ends: Vec<_> = (1..points.len()).rev().step_by(STRETCH).collect();
    while let Some(&end) = ends.last() {
        let (from, chord) = (points[start], points[end] - points[start]);
        let away = |point: Vec2| {
            let share = (point - from).dot(chord) / chord.length_squared().max(f32::MIN_POSITIVE);
            point.distance(from + chord * share.clamp(0.0, 1.0))
        };
        let between = (start + 1..end).map(|index| (away(points[index]), index));
        match between.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((distance, index)) if distance > TOLERANCE => ends.push(index),
            _ => {
                kept.push(points[end]);
                ends.pop();
                start = end;
            }
        }
    }
    kept
}

/// The stretches of a line that lie between two corners.
pub fn clipped(points: &[Vec2], [low, high]: [Vec2; 2]) -> Vec<Vec<Vec2>> {
    let inside = |point: Vec2| point.clamp(low, high);
    if points.iter().all(|point| inside(*point) == *point) {
        return vec![points.to_vec()];
    }
    let mut stretches = Vec::<Vec<Vec2>>::new();
    for pair in points.windows(2) {
        let (from, along) = (pair[0], pair[1] - pair[0]);
        let along = Vec2::select(along.cmpeq(Vec2::ZERO), Vec2::splat(1e-20), along);
        let (one, other) = ((low - from) / along, (high - from) / along);
        let (enters, leaves) = (one.min(other).max_element().max(0.0), one.max(other).min_element().min(1.0));
        if enters < leaves {
            let [from, to] = [enters, leaves].map(|share| inside(pair[0] * (1.0 - share) + pair[1] * share));
            match stretches.last_mut() {
                Some(last) if last.last() == Some(&from) => last.push(to),
                _ => stretches.push(vec![from, to]),
            }
        }
    }
    stretches
}

/// A path's `d`.
pub fn data(points: &[Vec2], decimals: usize) -> String {
    let (points, close) = if is_loop(points) { (&points[..points.len() - 1], "z") } else { (points, "") };
    let pairs: Vec<_> = points.iter().map(|it| format!("{:.decimals$} {:.decimals$}", it.x, it.y)).collect();
    format!("M{}{close}", pairs.join(" "))
}

/// The attributes that shape a pen's ends and corners.
pub fn ends_and_corners(pen: &Pen) -> String {
    let cap = if pen.cap == OutlineCap::Flat { "butt" } else { "round" };
    format!(r#"stroke-linecap="{cap}" stroke-linejoin="round""#)
}

/// What a pen draws, for the name of its group or its layer.
pub fn name(pen: &Pen) -> String {
    match (pen.kind, pen.draws) {
        (PenKind::Outline, _) => "outline".into(),
        (PenKind::Lines, None) => "lines".into(),
        (PenKind::Lines, Some(draws)) => format!("{} lines", draws.word()),
        (PenKind::HiddenLines, _) => "hidden lines".into(),
        (PenKind::Hatch, _) => "hatch".into(),
    }
}
