//! One line along the middle of each bevel: a narrow strip of small steps between two broad faces.

use std::collections::{HashMap, HashSet};

use glam::{Vec3, vec2};

use super::bends::{Bends, whole};
use super::chains::{LEAST_STRAIGHTNESS, Nodes, append, chains, point_in, unlinked};
use super::surface::{Surface, following};
use super::walk::walk;
use super::{Adjacency, NONE, SHARP};
use crate::stroke::source::blocks::FEATURE_BEVEL;

/// A bevel turns by at least this many degrees for each radius of its shell that it is wide: a right angle within a
/// tenth. Anything broader is seen as a round form.
const LEAST_RATE: f32 = 900.0;
/// One with more edges than this was meant to look round, and must be narrower still.
const FEW_EDGES: usize = 5;
const LEAST_RATE_IF_FINE: f32 = 1250.0;
/// It turns by less than this. Half a turn is the round rim of a plate, which has its contour.
const MOST_TURN: f32 = 140.0;
/// An edge that bends by fewer degrees than this is no step.
const LEAST_STEP: f32 = 1.5;
/// The faces beside it are flat for this many of its steps, and for half of its width.
const FLANK: f32 = 2.5;
/// The cosine of the angle within which its steps run along it.
const PARALLEL: f32 = 0.97;

/// A way across a bevel.
struct Section {
    /// The sides between which its middle lies, which may be one. Both run the same way.
    middle: [u32; 2],
    /// A side of each broad face.
    flanks: [u32; 2],
    turn: f32,
    /// The straight distance across.
    chord: f32,
}

pub fn add(baked: &mut Adjacency, surface: &Surface, bends: &Bends) {
    let count = surface.first.len() as u32;
    let (mut found, mut chords, mut known, mut seen) =
        (Vec::new(), Vec::new(), HashMap::new(), HashSet::new());
    let points = &mut baked.points;
    for Section { middle, flanks, turn, chord } in
        surface.sides().filter_map(|side| section(surface, bends, side))
    {
        let ends = [middle, middle.map(following)].map(|corners| {
            let [a, b] = corners.map(|corner| surface.welded(corner));
            if a == b {
                return a;
            }
            *known.entry((a.min(b), a.max(b))).or_insert_with(|| {
                points.push(point_in([a, b, b], vec2(0.5, 0.0)));
                count + points.len() as u32 - 1
            })
        });
        if seen.insert((ends[0].min(ends[1]), ends[0].max(ends[1]))) {
            let kind = u32::from(whole(turn)) | FEATURE_BEVEL;
            found.push(unlinked(ends, kind, flanks.map(|side| surface.face(side).source)));
            chords.push(chord);
        }
    }
    if found.is_empty() {
        return;
    }

    let nodes = Nodes { mesh: surface.mesh, first: &surface.first, points };
    nodes.link(&mut found, |_, straightness| straightness > LEAST_STRAIGHTNESS);
    // The round corner where bevels meet looks like a bevel too, from any side, but is no longer than it is wide.
    let (mut kept, mut long) = (vec![false; found.len()], Vec::new());
    for chain in chains(&found) {
        if chain.iter().map(|index| nodes.length(&found[*index]) / chords[*index]).sum::<f32>() > 2.0 {
            chain.iter().for_each(|index| kept[*index] = true);
            long.extend([(chain[0], 0), (chain[chain.len() - 1], 1)]);
        }
    }

    // A line that stops short at such a corner runs on to where it meets the others.
    let mut spokes = vec![0_u32; nodes.count()];
    let creases = baked.features.iter().filter(|it| it.kind >= SHARP.into());
    for feature in found.iter().zip(&kept).filter(|it| *it.1).map(|it| it.0).chain(creases) {
        feature.ends.as_ref().iter().for_each(|end| spokes[nodes.of(*end) as usize] += 1);
    }
    let between =
        |end: u32| end.checked_sub(count).map_or([end; 3], |it| nodes.points[it as usize].vertices.into());
    let mut onward = Vec::new();
    for (index, which) in long {
        let (end, back) = (found[index].ends[which], found[index].ends[1 - which]);
        let [a, b, _] = between(end);
        if spokes[end as usize] == 1 && (a == end || spokes[a as usize] + spokes[b as usize] == 0) {
            let way = nodes.place(end) - nodes.place(back);
            let from = |vertex: u32| nodes.place(a) - nodes.place(vertex);
            let straightness = |vertex: &u32| from(*vertex).normalize_or_zero().dot(way);
            let behind = between(back).into_iter().max_by(|a, b| straightness(a).total_cmp(&straightness(b)));
            let Some(behind) = behind.filter(|it| *it != a) else { continue };
            let weights = vec2(0.5, -chords[index] / 2.0 / from(behind).length());
            onward.push((index, which, point_in([a, b, behind], weights)));
        }
    }
    for (index, which, point) in onward {
        let (mut more, at) = (found[index], found.len() as u32);
        more.ends[1 - which] = more.ends[which];
        more.ends[which] = count + points.len() as u32;
        more.next = if which == 0 { index as u32 } else { NONE };
        if which == 1 {
            found[index].next = at;
        }
        points.push(point);
        found.push(more);
    }
    append(&mut baked.features, &found, |index| kept.get(index) != Some(&false));
}

/// The section of the bevel whose first step is the face of `start`.
fn section(surface: &Surface, bends: &Bends, start: u32) -> Option<Section> {
    let first = bends.angles[start as usize];
    let is_step = |angle: f32| angle.abs() >= LEAST_STEP;
    let is_small = |angle: f32| whole(angle) < SHARP && angle * first > 0.0;
    // A scan has no flat faces, and its noise would pass for steps.
    if !(is_step(first) && is_small(first)) || bends.is_free_form(surface, start) {
        return None;
    }
    // The first edge has only half of a step's turn. Nearly every side of a smooth mesh fails here.
    let (radius, step) = (surface.shell(start).radius, surface.height(start));
    if 2.1 * first.abs() * radius < LEAST_RATE * step {
        return None;
    }
    let (origin, axis) =
        (surface.place(start) + surface.along(start) * 0.49, surface.along(start).normalize());
    let flat_for = |side: u32, from: Vec3, least: f32| {
        let mut beyond = walk(surface, side, origin, axis);
        let end = beyond.find(|(side, place)| {
            place.distance(from) >= least
                || is_step(bends.angles[*side as usize])
                || surface.twin(*side).is_none()
        });
        end.is_some_and(|(_, place)| place.distance(from) >= least)
    };
    let flank = surface.twin(start)?;
    if !flat_for(flank, origin, FLANK * step) {
        return None;
    }

    // Each step's side, as the face after it has it, and the whole turn up to there.
    let (mut steps, mut turn, mut width, mut last) = (vec![(start, first.abs())], first.abs(), 0.0, origin);
    for (side, place) in walk(surface, start, origin, axis) {
        let angle = bends.angles[side as usize];
        if steps.len() > 1 && place.distance(last) >= FLANK * width / (steps.len() - 1) as f32 {
            break;
        }
        let twin = surface.twin(side)?;
        if is_step(angle) {
            (turn, width, last) = (turn + angle.abs(), width + place.distance(last), place);
            if !is_small(angle) || turn > MOST_TURN || surface.along(twin).normalize().dot(axis) < PARALLEL {
                return None;
            }
            steps.push((twin, turn));
        }
    }
    let (end, least) = (steps[steps.len() - 1].0, width * (FLANK / (steps.len() - 1) as f32).max(0.5));
    if whole(turn) < SHARP
        || turn * radius < width * if steps.len() > FEW_EDGES { LEAST_RATE_IF_FINE } else { LEAST_RATE }
        || !(flat_for(flank, origin, least) && flat_for(end, last, least))
    {
        return None;
    }
    // The middle is a step's face if half of the turn is made by then, and otherwise an edge.
    let slack = turn / steps.len() as f32 / 4.0;
    let nth = steps.iter().position(|(_, so_far)| *so_far > turn / 2.0 - slack)?;
    let after = if steps[nth].1 < turn / 2.0 + slack { nth + 1 } else { nth };
    let middle = [steps[nth].0, steps.get(after)?.0];
    Some(Section { middle, flanks: [flank, end], turn, chord: last.distance(origin) })
}
