//! Leaves out what would be inked twice.

use std::collections::HashMap;

use glam::{IVec2, Vec2};

use super::path::{self, Measured, Path, bridged};

/// Pixels between the places at which a path is tested.
const STEP: f32 = 0.5;
/// A place this near to another is on it. Lines half a pixel apart have places no further apart than this.
const ON: f32 = 0.56;
/// Lines that run together for fewer pixels than this only cross or touch, and stay whole.
const CROSSING: f32 = 4.0;
/// What is left of a line between its doubled stretches must be this long to be worth a stroke.
const CRUMB: f32 = 3.0;

#[derive(Clone, Copy)]
struct Place {
    point: Vec2,
    radius: f32,
    path: usize,
    arc: f32,
}

/// The paths, without the stretches that lie on a longer path or on an earlier part of their own.
pub fn without(mut paths: Vec<Path>) -> Vec<Path> {
    paths.sort_by_cached_key(|it| std::cmp::Reverse(path::length(it).to_bits()));
    // By pixel. Only places that are on no other are kept, so a pixel has few.
    let mut inked = HashMap::<IVec2, Vec<Place>>::new();
    let mut kept = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let measured = Measured::new(path);
        let (length, [start, end]) = (measured.length(), path::ends(path));
        let steps = (length / STEP).ceil().max(1.0);
        let arc_at = |step: f32| length * (step / steps);
        let is_far = |one: f32, other: f32| {
            let apart = (one - other).abs();
            apart > CRUMB && (start != end || length - apart > CRUMB)
        };
        let fresh = (0..steps as u32).map(|step| step as f32).filter(|step| {
            let arc = arc_at(step + 0.5);
            let place = Place { point: measured.point(arc), radius: measured.radius(arc), path: index, arc };
            let doubled =
                path::cells(place.point, ON).filter_map(|cell| inked.get(&cell)).flatten().any(|it| {
                    let covers = it.point.distance(place.point) < ON && it.radius > place.radius * 0.9;
                    covers && (it.path != index || is_far(it.arc, arc))
                });
            if !doubled {
                inked.entry(place.point.floor().as_ivec2()).or_default().push(place);
            }
            !doubled
        });
        for mut stretch in bridged(fresh.map(|step| arc_at(step)..arc_at(step + 1.0)), CROSSING) {
            // An end that only touches another line still reaches it.
            if stretch.start < STEP * 2.5 {
                stretch.start = 0.0;
            }
            if length - stretch.end < STEP * 2.5 {
                stretch.end = length;
            }
            if stretch.end - stretch.start >= CRUMB.min(length) {
                kept.extend(measured.part(stretch));
            }
        }
    }
    kept
}
