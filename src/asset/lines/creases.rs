//! The features along a surface's edges: creases, borders and seams.

use std::collections::HashMap;

use super::bends::{Bends, DENSE, at_junction};
use super::chains::{LEAST_STRAIGHTNESS, Nodes, chains, unlinked};
use super::sets::Sets;
use super::surface::{JOINED, Surface};
use super::{Feature, NONE, SHARP};
use crate::stroke::source::blocks::{FEATURE_BORDER, FEATURE_SEAM};

/// The least `crease` that a user may ask for.
const LEAST_CREASE: u32 = 10;
/// Lengths are in radii of a shell, where 0.01 is about 5 pixels if it fills a screen 1080 high.
/// Edges shorter than this zigzag along a line that the eye sees as straight.
const RAGGED: f32 = 0.04;
/// A figure of creases that is shorter than this may be noise in the surface.
const STUBBLE: f32 = 0.07;
/// A crease is drawn on through a gentler stretch as short as this,
const SHORT_DIP: f32 = 0.015;
/// and through one of any length that is only this many degrees gentler.
const SHALLOW_DIP: u32 = 4;

/// Joins the borders that go on in another mesh to its faces, and returns the sides where this mesh draws the seam.
pub fn join_seams(surface: &mut Surface) -> Vec<u32> {
    let key = |surface: &Surface, ends: [u32; 2]| {
        let [a, b] = ends.map(|vertex| surface.first[vertex as usize]);
        (a.min(b), a.max(b))
    };
    let seams: HashMap<_, _> =
        surface.mesh.seams.iter().map(|it| (key(surface, it.ends), it.beyond)).collect();
    let mut drawn = Vec::new();
    for side in surface.sides() {
        if surface.twins[side as usize] == NONE
            && let Some(beyond) = seams.get(&key(surface, surface.ends(side)))
        {
            surface.twins[side as usize] = JOINED;
            if let Some(beyond) = *beyond {
                surface.add_neighbour(side, beyond);
                drawn.push(side);
            }
        }
    }
    drawn
}

/// Finds and chains them. Where that changes what an edge counts as, `bends` is told.
pub fn find(surface: &Surface, bends: &mut Bends, seams: &[u32]) -> Vec<Feature> {
    let mut kinds: Vec<_> = bends.degrees.iter().map(|degrees| u16::from(*degrees)).collect();
    seams.iter().for_each(|side| kinds[*side as usize] |= FEATURE_SEAM as u16);
    let (mut all, mut sides) = (Vec::new(), Vec::new());
    for junction in &surface.junctions {
        let own = junction.iter().map(|side| std::mem::take(&mut kinds[*side as usize]));
        let degrees = own.fold(at_junction(surface, junction).into(), u16::max);
        all.push(unlinked(surface.ends(junction[0]), degrees.into(), [NONE; 2]));
        sides.push(junction[0]);
    }
    for (side, &twin) in surface.sides().zip(&surface.twins).filter(|(side, twin)| side < twin) {
        let kind = if twin == NONE { FEATURE_BORDER } else { kinds[side as usize].into() };
        if kind >= LEAST_CREASE {
            let faces = [side, surface.twin(side).unwrap_or(side)].map(|side| surface.seen_with(side));
            all.push(unlinked(surface.ends(side), kind, faces));
            sides.push(side);
        }
    }

    let nodes = Nodes { mesh: surface.mesh, first: &surface.first, points: &[] };
    // The size against which a feature may be noise; 0 if it cannot be.
    let scales: Vec<_> = (sides.iter().map(|side| surface.shell(*side)))
        .map(|shell| if shell.faces >= DENSE { shell.radius } else { 0.0 })
        .collect();
    let ragged: Vec<_> =
        all.iter().zip(&scales).map(|(it, scale)| nodes.length(it) < RAGGED * scale).collect();
    nodes.link(&mut all, |both, straightness| {
        // A true right angle was designed, however small it is.
        let zigzags = straightness > -0.5 && straightness.abs() > 1e-3 && both.iter().all(|it| ragged[*it]);
        zigzags || straightness > LEAST_STRAIGHTNESS
    });
    bridge_dips(nodes, &mut all, &scales);
    for index in stubble(nodes, &mut all, &scales, |index| bends.is_free_form(surface, sides[index])) {
        all[index].kind = u32::from(SHARP) - 1;
    }
    for (feature, side) in all.iter().zip(sides).skip(surface.junctions.len()) {
        bends.set_degrees(surface, side, feature.kind as u8);
    }
    for (feature, junction) in all.iter().zip(&surface.junctions) {
        for side in junction.iter().map(|side| *side as usize) {
            bends.degrees[side] = bends.degrees[side].min(feature.kind as u8);
        }
    }
    all
}

/// Sharpens the stretches of a chain where its angle dips, so that a scan's crease is not drawn in crumbs.
fn bridge_dips(nodes: Nodes, all: &mut [Feature], scales: &[f32]) {
    let sharp = u32::from(SHARP);
    for chain in chains(all).filter(|chain| scales[chain[0]] > 0.0) {
        let runs: Vec<_> = chain.chunk_by(|a, b| (all[*a].kind < sharp) == (all[*b].kind < sharp)).collect();
        for &dip in runs.iter().take(runs.len() - 1).skip(1) {
            let deep = dip.iter().map(|index| &all[*index]).filter(|it| it.kind + SHALLOW_DIP < sharp);
            if deep.map(|it| nodes.length(it)).sum::<f32>() < SHORT_DIP * scales[dip[0]] {
                dip.iter().for_each(|index| all[*index].kind = all[*index].kind.max(sharp));
            }
        }
    }
}

/// The creases in short figures that are on a scan, or have a loose end. A small thing that was modelled, such as a
/// stud, has none.
fn stubble(nodes: Nodes, all: &mut [Feature], scales: &[f32], is_scan: impl Fn(usize) -> bool) -> Vec<usize> {
    nodes.measure(all);
    let is_short =
        |index: &usize| all[*index].kind >= SHARP.into() && all[*index].extent < STUBBLE * scales[*index];
    let short: Vec<_> = (0..all.len()).filter(is_short).collect();
    let ends = |index: usize| all[index].ends.to_array().map(|end| nodes.of(end));
    let (mut figures, mut spokes) = (Sets::new(nodes.count()), vec![0_u32; nodes.count()]);
    for [a, b] in short.iter().map(|index| ends(*index)) {
        figures.unite(a, b);
        [a, b].into_iter().for_each(|node| spokes[node as usize] += 1);
    }
    let mut loose = vec![false; nodes.count()];
    for node in short.iter().flat_map(|index| ends(*index)).filter(|node| spokes[*node as usize] == 1) {
        loose[figures.find(node) as usize] = true;
    }
    let is_noise = |index: &usize| {
        all[*index].kind < FEATURE_BORDER
            && (is_scan(*index) || loose[figures.find(ends(*index)[0]) as usize])
    };
    short.into_iter().filter(is_noise).collect()
}
