//! Cuts away what is hidden.

use std::f32::consts::FRAC_PI_4;
use std::ops::Range;

use super::mark::Pen;
use super::path::{Measured, Path, Segment};
use crate::style::OutlineCap;

/// A gap or a glimpse of fewer pixels than this is noise in the depths.
const LEAST: f32 = 1.5;

/// The stretches of a path that are drawn. Each stops short of a cut, so that it is its ink that ends there.
pub fn shown(path: &[Segment], pen: &Pen) -> Vec<Path> {
    let measured = Measured::new(path);
    let shown = path.iter().zip(measured.arcs.windows(2)).filter(|(segment, _)| segment.shown);
    let stretches = bridged(shown.map(|(_, arcs)| arcs[0]..arcs[1]));
    // A round cap has as much ink as this much more line.
    let cap = if pen.cap == OutlineCap::Round { FRAC_PI_4 } else { 0.0 };
    let overhang = cap + pen.halo.map_or(0.0, |halo| halo.width * 2.0 / pen.width);
    let parts = stretches.into_iter().filter_map(|stretch| {
        let (length, radius) = (stretch.end - stretch.start, measured.radius(stretch.start));
        let [first, last] = [stretch.start > 0.0, stretch.end < measured.length()].map(f32::from);
        if first + last == 2.0 && length < radius.max(LEAST) {
            return None;
        }
        let back = (overhang * radius).min(length * 0.9 / (first + last).max(1.0));
        measured.part(stretch.start + back * first..stretch.end - back * last)
    });
    parts.collect()
}

/// Stretches in rising order, made one across the gaps that are noise.
fn bridged(stretches: impl Iterator<Item = Range<f32>>) -> Vec<Range<f32>> {
    let mut all = Vec::<Range<f32>>::new();
    for stretch in stretches {
        match all.last_mut() {
            Some(last) if stretch.start - last.end < LEAST => last.end = stretch.end,
            _ => all.push(stretch),
        }
    }
    all
}
