//! Leaves out what would be inked twice.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use glam::{IVec2, Vec2};

use super::join::{joined, joined_where};
use super::path::{self, CRUMB, Measured, Path};

/// Pixels between the places at which a path is tested.
const STEP: f32 = 0.5;
/// A place this near to another is on it: lines half a pixel apart, and a little more once simplified.
const ON: f32 = 0.65;
/// Places that are closer than this along a path are neighbours, and not a fold.
const FOLD: f32 = 1.4;
/// Lines that run together for fewer pixels than this only cross, and stay whole.
const CROSSING: f32 = 3.0;
/// A crumb is left out if most of it is within its width of other ink, and within this many pixels.
const BESIDE: f32 = 2.0;
/// Ends are joined across a gap of the first many pixels, or of the second if a line that was left out ran there.
const NEAR: f32 = 1.0;
const MENDED: f32 = 5.0;

#[derive(Clone, Copy)]
struct Place {
    point: Vec2,
    radius: f32,
    arc: f32,
}

/// Places by pixel. Few are added that lie on others, so a pixel has few.
#[derive(Default)]
pub struct Ink(HashMap<IVec2, Vec<Place>>);

impl Ink {
    fn add(&mut self, place: Place) {
        self.0.entry(place.point.floor().as_ivec2()).or_default().push(place);
    }

    /// Those within `reach` of a place that are about as wide, or wider.
    fn over(&self, place: Place, reach: f32) -> impl Iterator<Item = &Place> {
        let near = path::cells(place.point, reach).filter_map(|cell| self.0.get(&cell)).flatten();
        near.filter(move |it| it.point.distance(place.point) < reach && it.radius > place.radius * 0.8)
    }
}

/// The paths, without the stretches that lie on `ink`, on a longer path or on an earlier part of their own,
/// and joined anew. What is left of them is added to `ink`.
pub fn without(mut paths: Vec<Path>, ink: &mut Ink) -> Vec<Path> {
    paths.sort_by_cached_key(|it| std::cmp::Reverse(path::length(it).to_bits()));
    let (mut kept, mut visited) = (Vec::new(), HashSet::new());
    for path in &paths {
        let measured = Measured::new(path);
        let steps = (measured.length() / STEP).ceil().max(1.0);
        let arc_at = |step: f32| measured.length() * (step / steps);
        let place = |arc| Place { point: measured.point(arc), radius: measured.radius(arc), arc };
        let places: Vec<_> = (0..steps as u32).map(|step| place(arc_at(step as f32 + 0.5))).collect();
        visited.extend(places.iter().map(|it| (it.point / STEP).floor().as_ivec2()));
        let [start, end] = path::ends(path);
        for stretch in fresh(&places, (start == end).then(|| measured.length()), ink) {
            let arcs = arc_at(stretch.start as f32)..arc_at(stretch.end as f32);
            let places = &places[stretch];
            let is_beside = |it: &&Place| ink.over(**it, (it.radius * 2.0).min(BESIDE)).next().is_some();
            if arcs.end - arcs.start >= CRUMB
                || places.iter().filter(is_beside).count() * 4 < places.len() * 3
            {
                places.iter().for_each(|place| ink.add(*place));
                kept.extend(measured.part(arcs));
            }
        }
    }
    let was_drawn = |point: Vec2| path::cells(point / STEP, 1.0).any(|cell| visited.contains(&cell));
    joined_where(joined(kept, NEAR), MENDED, |from, to| {
        (1..8u8).all(|it| was_drawn(from.lerp(to, f32::from(it) / 8.0)))
    })
}

/// The runs of one path's places that are on no ink, with the crossings between them. A loop has a `perimeter`.
fn fresh(places: &[Place], perimeter: Option<f32>, ink: &Ink) -> Vec<Range<usize>> {
    let (mut own, mut runs) = (Ink::default(), Vec::<Range<usize>>::new());
    for (index, &place) in places.iter().enumerate() {
        let is_fold = |earlier: &Place| {
            let apart = place.arc - earlier.arc;
            perimeter.map_or(apart, |all| apart.min(all - apart)) > FOLD
        };
        if ink.over(place, ON).next().is_some() || own.over(place, ON).any(is_fold) {
            continue;
        }
        own.add(place);
        // A path that folds back comes out near where it went in, and is better joined straight across.
        let crosses = |last: Place| {
            let apart = place.arc - last.arc;
            apart < CROSSING && last.point.distance(place.point) > apart * 0.8
        };
        match runs.last_mut() {
            Some(run) if run.end == index || crosses(places[run.end - 1]) => run.end = index + 1,
            _ => runs.push(index..index + 1),
        }
    }
    runs
}
