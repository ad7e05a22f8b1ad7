//! Tangent edges: where a flat face runs into a fillet. No normal breaks there, so they are told by the steps beside them.

use super::bends::{Bends, pairs, whole};
use super::chains::{LEAST_STRAIGHTNESS, Nodes, append, unlinked};
use super::sets::Sets;
use super::surface::Surface;
use super::walk::walk;
use super::{Adjacency, SHARP};
use crate::stroke::source::blocks::FEATURE_TANGENT;

/// Faces that bend by fewer degrees than this lie in one plane but for rounding.
const FLAT: f32 = 0.15;
/// A face is broad if it is this many times as wide as the facet beside it.
const BROAD: f32 = 2.2;
/// An edge is on no arc if it bends by less than this share of what the arc beyond it would. A tangent one has a half or less.
const OFF_THE_ARC: f32 = 0.62;

/// A flat stretch of a section.
struct Facet {
    width: f32,
    /// The degrees of the edge at its far end, and that edge's side in the face beyond.
    angle: f32,
    beyond: Option<u32>,
}

pub fn add(baked: &mut Adjacency, surface: &Surface, bends: &Bends) {
    let mut planes = Sets::new(surface.faces.len());
    for (side, twin) in pairs(surface).filter(|it| bends.angles[it.0 as usize].abs() < FLAT) {
        planes.unite(side / 3, twin / 3);
    }
    let mut sizes = vec![(0.0, 0_u32); surface.faces.len()];
    for side in surface.sides().step_by(3) {
        let (area, faces) = &mut sizes[planes.find(side / 3) as usize];
        (*area, *faces) = (*area + surface.along(side).length() * surface.height(side), *faces + 1);
    }

    let mut found = Vec::new();
    for (side, twin) in pairs(surface) {
        let angle = bends.angles[side as usize];
        if angle.abs() < FLAT || whole(angle) >= SHARP || bends.is_free_form(surface, side) {
            continue;
        }
        let mut ends_flat = |[own, other]: [u32; 2]| {
            let [(area, faces), (beyond, _)] = [own, other].map(|it| sizes[planes.find(it / 3) as usize]);
            // One large triangle among small ones is only the luck of a free triangulation.
            area > beyond * if faces > 1 { 0.5 } else { 10.0 }
                && is_tangent(surface, bends, [own, other], area / beyond)
        };
        if ends_flat([side, twin]) || ends_flat([twin, side]) {
            found.push(unlinked(
                surface.ends(side),
                FEATURE_TANGENT,
                [side, twin].map(|it| surface.seen_with(it)),
            ));
        }
    }
    let nodes = Nodes { mesh: surface.mesh, first: &surface.first, points: &[] };
    nodes.link(&mut found, |_, straightness| straightness > LEAST_STRAIGHTNESS);
    nodes.measure(&mut found);
    append(&mut baked.features, &found, |_| true);
}

/// Whether the face of `own` is flat, and that of `other` a fillet's first facet. Their planes have areas in this ratio.
fn is_tangent(surface: &Surface, bends: &Bends, [own, other]: [u32; 2], ratio: f32) -> bool {
    let (origin, axis) = (surface.place(own) + surface.along(own) * 0.49, surface.along(own).normalize());
    let facet = |start: u32| {
        let share = (origin - surface.place(start)).dot(axis) / surface.along(start).dot(axis);
        let (from, mut facet) = (surface.place(start) + surface.along(start) * share, None);
        for (side, place) in walk(surface, start, origin, axis) {
            let (angle, beyond) = (bends.angles[side as usize], surface.twin(side));
            facet = Some(Facet { width: place.distance(from), angle, beyond });
            if angle.abs() >= FLAT {
                break;
            }
        }
        facet
    };
    let (angle, Some(flat), Some(first)) = (bends.angles[own as usize], facet(own), facet(other)) else {
        return false;
    };
    let is_step = first.angle * angle > 0.0 && first.angle.abs() < f32::max(SHARP.into(), angle.abs() * 2.5);
    let Some(second) = first.beyond.filter(|_| is_step).and_then(facet) else { return false };

    let is_broad = flat.width > BROAD * first.width && ratio > BROAD * 0.8;
    let is_chamfer = second.width > BROAD * first.width && whole(angle + first.angle) >= SHARP;
    // On an arc, an edge bends in proportion to the two facets beside it.
    let on_arc = first.angle.abs() * (flat.width + first.width) / (first.width + second.width);
    let is_half_step =
        (angle / first.angle - 0.5).abs() < 0.05 && (second.width / first.width - 1.0).abs() < 0.1;
    is_broad && is_chamfer || angle.abs() < OFF_THE_ARC * on_arc && (is_broad || is_half_step)
}
