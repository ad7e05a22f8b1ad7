//! Solves for the stripes of a dense patch on a coarse one, as a progressive mesh: half-edge collapses make it, and
//! undoing them carries the phases back.

use glam::{Vec2, Vec3};

use super::patch::{NONE, Patch};
use super::stripes::{HatchPoint, Jump, Stripes};
use crate::asset::lines::surface::{following, preceding};

/// A vertex with more faces than this stays, and takes on no more.
const MOST_FACES: usize = 24;
/// The longest side that may collapse grows by this much from round to round.
const GROWTH: f32 = 1.3;
const MOST_ROUNDS: usize = 32;
/// The cosine by which a face may lean from the surface that it replaces, and by which a border may bend.
const UPRIGHT: f32 = 0.75;
const STRAIGHT: f32 = 0.9;

/// Calls `solve` with the patch on about `budget` faces, and leaves the patch as it was.
pub fn solved(
    patch: &mut Patch,
    budget: usize,
    solve: impl Fn(&Patch) -> Option<Stripes>,
) -> Option<Stripes> {
    if patch.faces() <= budget + budget / 4 {
        return solve(patch);
    }
    let (collapses, left) = simplify(patch, budget);
    let coarse = solve(&patch.part(&left, |face| Some(left.binary_search(&face).ok()? as u32)));
    let sides = patch.twins.len();
    let mut stripes = coarse.map(|coarse| {
        let mut fine = Stripes {
            points: Vec::with_capacity(patch.positions.len() * 9 / 8),
            corners: vec![0; sides],
            jumps: vec![Jump::NONE; sides],
        };
        let kept = left.iter().flat_map(|face| face * 3..face * 3 + 3);
        kept.zip(&coarse.jumps).for_each(|(side, jump)| fine.jumps[side as usize] = *jump);
        fine.take(&left, coarse);
        fine
    });
    for &side in collapses.iter().rev() {
        split(patch, side);
        stripes.iter_mut().for_each(|stripes| interpolate(patch, stripes, side));
    }
    stripes
}

/// The sides that were collapsed, each from its start to its end, and the faces that are left.
fn simplify(patch: &mut Patch, budget: usize) -> (Vec<u32>, Vec<u32>) {
    let (mut collapses, mut faces) = (Vec::new(), patch.faces());
    let (mut fans, mut gone) = (patch.fans(), vec![false; faces]);
    let mut reach = 4.0 * patch.size() as f32 / (faces as f32).sqrt();
    let (mut vertices, mut fan): (Vec<_>, _) = ((0..fans.len()).collect(), Vec::new());
    let mut rounds = vec![usize::MAX; fans.len()];
    for round in 0..MOST_ROUNDS {
        vertices.retain(|&vertex| {
            if rounds[vertex] == round {
                return true;
            }
            fan.clear();
            fan.extend(patch.fan(patch.first_of_fan(fans[vertex])).take(MOST_FACES));
            let Some(side) = collapsible(patch, &fans, &fan, reach) else { return true };
            let end = patch.vertex(following(side));
            rounds[end] = round;
            fan.iter().for_each(|corner| patch.vertices[*corner as usize] = end as u32);
            for own in [side].into_iter().chain(patch.twin(side)) {
                let [after, before] = [following(own), preceding(own)].map(|it| patch.twins[it as usize]);
                for (one, other) in [(after, before), (before, after)].into_iter().filter(|it| it.0 != NONE) {
                    patch.twins[one as usize] = other;
                    [one, following(one)].into_iter().for_each(|corner| fans[patch.vertex(corner)] = corner);
                }
                (gone[own as usize / 3], faces) = (true, faces - 1);
            }
            // The faces that are gone remember what they were.
            for corner in [side].into_iter().chain(patch.twin(side).map(following)) {
                patch.vertices[corner as usize] = vertex as u32;
            }
            collapses.push(side);
            false
        });
        if faces <= budget {
            break;
        }
        reach *= GROWTH;
    }
    (collapses, (0..gone.len() as u32).filter(|face| !gone[*face as usize]).collect())
}

/// The shortest side of a fan, if the patch keeps its shape and its topology without it.
fn collapsible(patch: &Patch, fans: &[u32], fan: &[u32], reach: f32) -> Option<u32> {
    let (here, is_open) = (patch.place(fan[0]), patch.twin(fan[0]).is_none());
    let length = |side: &u32| patch.place(following(*side)).distance_squared(here);
    let choices = if is_open { &fan[..1] } else { fan };
    let side = *choices.iter().min_by(|one, other| length(one).total_cmp(&length(other)))?;
    if length(&side) > reach * reach || !(2..MOST_FACES).contains(&fan.len()) {
        return None;
    }
    let (end, there) = (patch.vertex(following(side)), patch.place(following(side)));
    let behind = patch.place(preceding(fan[fan.len() - 1]));
    if is_open && (here - behind).normalize_or_zero().dot((there - here).normalize_or_zero()) < STRAIGHT {
        return None;
    }
    let far = |corner: u32| [following(corner), preceding(corner)];
    let area = |corner: u32, apex: Vec3| {
        let [left, right] = far(corner).map(|it| (patch.place(it) - apex) / reach);
        left.cross(right)
    };
    let normal = fan.iter().map(|corner| area(*corner, here)).sum::<Vec3>().normalize_or_zero();
    let stays = |corner: &&u32| far(**corner).iter().all(|it| patch.vertex(*it) != end);
    let is_upright = |corner: &u32| {
        let (area, [left, right]) = (area(*corner, there), far(*corner).map(|it| patch.place(it)));
        let least =
            0.05 * (left.distance_squared(there) * right.distance_squared(there)).sqrt() / (reach * reach);
        area.dot(normal) > (UPRIGHT * area.length()).max(least)
    };
    if !fan.iter().filter(stays).all(is_upright) {
        return None;
    }
    // The link condition: the two ends share no neighbours but the corners of the faces between them.
    let tips = [Some(side), patch.twin(side)].map(|it| it.map(|it| patch.vertex(preceding(it))));
    let is_near = |vertex: usize| {
        fan.iter().any(|it| patch.vertex(following(*it)) == vertex)
            || vertex == patch.vertex(preceding(fan[fan.len() - 1]))
    };
    let mut around = patch.fan(patch.first_of_fan(fans[end]));
    let is_apart = around
        .by_ref()
        .take(MOST_FACES)
        .flat_map(far)
        .map(|it| patch.vertex(it))
        .all(|it| tips.contains(&Some(it)) || !is_near(it));
    (is_apart && around.next().is_none() && tips[0] != tips[1]).then_some(side)
}

/// Undoes a collapse.
fn split(patch: &mut Patch, side: u32) {
    for own in [side].into_iter().chain(patch.twin(side)) {
        for inner in [following(own), preceding(own)] {
            patch.twin(inner).into_iter().for_each(|outer| patch.twins[outer as usize] = inner);
        }
    }
    let (vertex, mut corner) = (patch.vertices[side as usize], side);
    while let Some(next) = patch.twin(preceding(corner)).filter(|next| *next != side) {
        (patch.vertices[next as usize], corner) = (vertex, next);
    }
}

/// Gives points to the corners that [`split`] has just brought back.
fn interpolate(patch: &Patch, stripes: &mut Stripes, side: u32) {
    // Each new face joins the chart of its neighbour in the fan, and takes over that neighbour's jump.
    let faces = [(preceding(side), following(side))].into_iter();
    for (inner, outer) in faces.chain(patch.twin(side).map(|twin| (following(twin), preceding(twin)))) {
        let neighbour = patch.twins[inner as usize];
        stripes.corners[inner as usize] = stripes.corners[following(neighbour) as usize];
        stripes.corners[following(inner) as usize] = stripes.corners[neighbour as usize];
        stripes.jumps[outer as usize] = std::mem::replace(&mut stripes.jumps[neighbour as usize], Jump::NONE);
    }
    stripes.corners[following(side) as usize] = stripes.corners[side as usize];
    if let Some(twin) = patch.twin(side) {
        stripes.corners[twin as usize] = stripes.corners[following(twin) as usize];
    }

    let (here, mut jump) = (patch.place(side), Jump::NONE);
    let (mut total, mut phase, mut offset, mut slopes) = (0.0, Vec2::ZERO, Vec3::ZERO, [Vec3::ZERO; 2]);
    let origin = stripes.points[stripes.corners[side as usize] as usize].phase;
    let scale = patch.place(following(side)).distance(here).max(f32::MIN_POSITIVE).recip();
    for corner in patch.fan(side) {
        jump = jump.then(stripes.jumps[corner as usize]);
        let (back, is_last) = (jump.inverse(), patch.twin(preceding(corner)).is_none());
        for &other in &[following(corner), preceding(corner)][..1 + usize::from(is_last)] {
            let point = back.apply(stripes.points[stripes.corners[other as usize] as usize]);
            let step = here - patch.place(other);
            let weight = 1.0 / ((step * scale).length_squared() + 1e-6);
            // The trapezoid rule: half of the step at the neighbour's slope, and half at that of the new point.
            phase += (point.phase - origin + point.rise(step) / 2.0) * weight;
            (total, offset) = (total + weight, offset + step * weight);
            slopes = [0, 1].map(|family| slopes[family] + point.slopes[family] * weight);
        }
    }
    if let Some(twin) = patch.twin(side) {
        (stripes.jumps[side as usize], stripes.jumps[twin as usize]) = (jump.inverse(), jump);
    }
    let mut point = HatchPoint { phase: origin + phase / total, slopes: slopes.map(|it| it / total) };
    point.phase += point.rise(offset / total) / 2.0;
    for corner in patch.fan(side) {
        if corner != side {
            point = stripes.jumps[corner as usize].apply(point);
        }
        stripes.corners[corner as usize] = stripes.add(point);
    }
}
