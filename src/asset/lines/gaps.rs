//! Closing the cracks that no one meant: corners that nearly meet, and T-junctions. Only borders are touched, so a
//! closed plate stays one however thin it is.

use std::collections::HashMap;

use glam::Vec3;

use super::motion::moves_with;
use super::nearby::Nearby;
use super::sets::Sets;
use super::surface::{Face, Surface, rounding};
use super::{NONE, copies};
use crate::asset::Bounds;

/// The widest crack, in radii of the mesh: a fortieth of a pixel where the mesh fills the screen.
const WIDEST: f32 = 5e-5;
/// And as a share of the sides beside it, since a mesh may be a whole level with gaps in its smallest things.
const WIDEST_BY_SIDE: f32 = 0.01;
/// Cracks this much narrower are closed first. If no cracks are left then, a plate that is thinner than the widest stays one.
const NARROW: f32 = 0.125;
/// The most corners that are tried round one, and the most cuts for each side on average, where a real mesh has under
/// one. They keep the time linear where thousands of borders lie on each other.
const MOST_NEAR: usize = 64;
const MOST_CUTS: usize = 4;

pub fn close(surface: &mut Surface) {
    if !surface.twins.contains(&NONE) {
        return;
    }
    let places = surface.sides().map(|side| surface.place(side).as_dvec3());
    let widest = WIDEST * Bounds::around(places).radius() as f32;
    let mut borders = Borders::new(surface, widest);
    for pairs in borders.near_corners(surface) {
        let is_crack = |pair: &[u32; 2]| {
            let [a, b] = pair.map(|vertex| surface.first[vertex as usize] as usize);
            a != b && borders.reach[a].max(borders.reach[b]) > 0.0
        };
        if !pairs.iter().any(is_crack) {
            continue;
        }
        let mut clusters = Sets(surface.first.clone());
        pairs.into_iter().for_each(|[one, other]| clusters.unite(one, other));
        for first in &mut surface.first {
            let least = clusters.find(*first);
            // A row of corners, each near the next, is not one corner.
            let [here, there] = [*first, least].map(|vertex| surface.mesh.positions[vertex as usize]);
            if here.distance(there) <= 2.0 * (widest + rounding(here)) {
                *first = least;
            }
        }
        copies::join(surface);
        borders = Borders::new(surface, widest);
    }
    let cuts = borders.corners_on_sides(surface);
    if !cuts.is_empty() {
        split(surface, &cuts);
        copies::join(surface);
    }
}

struct Borders {
    sides: Vec<u32>,
    /// For each welded vertex, the widest crack there; 0 if it is on no border.
    reach: Vec<f32>,
    corners: Nearby,
}

impl Borders {
    fn new(surface: &Surface, widest: f32) -> Self {
        // A face may be joined to its own copy, or to a third face, and still have a crack to the one beyond.
        let is_open = |side: &u32| surface.twin(*side).is_none() || surface.is_folded(*side);
        let mut sides: Vec<_> = surface.sides().filter(is_open).collect();
        let mut reach = vec![0.0; surface.first.len()];
        for &side in &sides {
            let length = surface.along(side).length();
            let noise = rounding(surface.place(side)).min(length / 4.0);
            let own = widest.min(WIDEST_BY_SIDE * length) + noise;
            for vertex in surface.ends(side).map(|vertex| surface.first[vertex as usize] as usize) {
                reach[vertex] = own.max(reach[vertex]);
            }
        }
        sides.retain(|side| surface.twins[*side as usize] == NONE);
        let corners = surface.mesh.positions.iter().copied().zip(0..).filter(|it| reach[it.1 as usize] > 0.0);
        Self { corners: Nearby::new(corners.collect()), sides, reach }
    }

    /// The pairs of corners across narrow cracks, and across any.
    fn near_corners(&self, surface: &Surface) -> [Vec<[u32; 2]>; 2] {
        let mut pairs = [Vec::new(), Vec::new()];
        for &(place, vertex) in &self.corners.points {
            let (mut least, mut tried) = ([vertex; 2], 0);
            self.corners.along([place; 2], self.reach[vertex as usize], |there, other| {
                let reach = self.reach[vertex as usize].min(self.reach[other as usize]);
                for (least, share) in least.iter_mut().zip([NARROW, 1.0]) {
                    if other < *least
                        && there.distance(place) <= reach * share
                        && moves_with(surface.mesh, vertex, [other; 2], 0.0)
                    {
                        *least = other;
                    }
                }
                tried += 1;
                tried < MOST_NEAR
            });
            for (pairs, other) in pairs.iter_mut().zip(least).filter(|(_, other)| *other != vertex) {
                pairs.push([vertex, other]);
            }
        }
        pairs
    }

    /// For each border side that has corners of other borders on it, those in order.
    fn corners_on_sides(&self, surface: &Surface) -> HashMap<u32, Vec<u32>> {
        let (mut cuts, mut found) = (HashMap::new(), Vec::new());
        let mut budget = MOST_CUTS * self.sides.len();
        for &side in &self.sides {
            let own = surface.face(side).vertices.map(|vertex| surface.first[vertex as usize]);
            let ends = surface.ends(side).map(|vertex| surface.first[vertex as usize]);
            let [from, to] = ends.map(|vertex| surface.mesh.positions[vertex as usize]);
            let reach = self.reach[ends[0] as usize].min(self.reach[ends[1] as usize]);
            let along = (to - from).as_dvec3();
            self.corners.along([from, to], reach, |place: Vec3, vertex| {
                let out = place.as_dvec3() - from.as_dvec3();
                let share = out.dot(along) / along.length_squared();
                if share > 0.0
                    && share < 1.0
                    && out.distance(along * share) as f32 <= reach.min(self.reach[vertex as usize])
                    && !own.contains(&vertex)
                    && moves_with(surface.mesh, vertex, ends, share as f32)
                {
                    found.push((share, vertex));
                }
                found.len() < budget
            });
            budget -= found.len().min(budget);
            if !found.is_empty() {
                found.sort_by(|one, other| one.0.total_cmp(&other.0));
                cuts.insert(side, found.drain(..).map(|(_, vertex)| vertex).collect());
            }
        }
        cuts
    }
}

/// Cuts faces into fans, so that the corners on their sides become their own.
fn split(surface: &mut Surface, cuts: &HashMap<u32, Vec<u32>>) {
    fn fan(face: Face, on_sides: [&[u32]; 3], pieces: &mut Vec<Face>) {
        let Some(nth) = on_sides.iter().position(|it| !it.is_empty()) else { return pieces.push(face) };
        let [from, to, tip] = [0, 1, 2].map(|step| face.vertices[(nth + step) % 3]);
        let [rim, after, before] = [0, 1, 2].map(|step| on_sides[(nth + step) % 3]);
        for step in 0..=rim.len() {
            let (a, before) = if step == 0 { (from, before) } else { (rim[step - 1], &[][..]) };
            let (b, after) = rim.get(step).map_or((to, after), |next| (*next, &[][..]));
            fan(Face { vertices: [a, b, tip], ..face }, [&[], after, before], pieces);
        }
    }
    for (face, index) in std::mem::take(&mut surface.faces).into_iter().zip(0..) {
        let on_sides = [0, 1, 2].map(|nth| cuts.get(&(index * 3 + nth)).map_or(&[][..], Vec::as_slice));
        fan(face, on_sides, &mut surface.faces);
    }
}
