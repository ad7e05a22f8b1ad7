//! The cuts that open a patch into one chart, and the unknowns of a phase over it.
//!
//! Across a cut a phase may change its sign and jump. Round a vertex the jumps must cancel, which a tree-cotree
//! decomposition solves: one free jump is left for each handle, hole and singular point.

use glam::DQuat;

use super::directions::Direction;
use super::patch::{NONE, Patch};
use crate::asset::lines::surface::{following, preceding};

/// Unknowns, each with its factor.
pub type Sum = Vec<(u32, f64)>;

/// Which way each face's direction points.
pub struct Combing {
    /// For each side: -1 if the direction beyond it is the other way round, and otherwise 1.
    pub signs: Vec<f64>,
    /// For each side, whether the spanning tree of the faces crosses it.
    crossed: Vec<bool>,
    /// For each vertex, the first corner of its fan.
    pub fans: Vec<u32>,
}

/// A phase at each corner, in terms of the unknowns: first those of vertices, then the jumps.
pub struct Chart {
    pub corners: Vec<Sum>,
    /// For each side: the phase in its face is its sign times the phase beyond, plus this.
    pub jumps: Vec<Sum>,
    pub first_jump: usize,
    pub unknowns: usize,
    /// For each vertex, whether the phase has no one slope there.
    pub singular: Vec<bool>,
}

impl Combing {
    /// Turns directions round, so that they agree across as many sides as they can.
    pub fn new(patch: &Patch, directions: &mut [Direction]) -> Self {
        let sign = |directions: &[Direction], side: u32, twin: u32| {
            let [own, other] = [side.min(twin), side.max(twin)].map(|it| directions[it as usize / 3]);
            (DQuat::from_rotation_arc(own.normal, other.normal) * own.along).dot(other.along).signum()
        };
        let (mut crossed, mut reached) = (vec![false; patch.twins.len()], vec![false; patch.faces()]);
        let mut queue = std::collections::VecDeque::from([0]);
        reached[0] = true;
        while let Some(face) = queue.pop_front() {
            for (side, twin) in (face * 3..face * 3 + 3).filter_map(|side| Some((side, patch.twin(side)?))) {
                if !std::mem::replace(&mut reached[twin as usize / 3], true) {
                    directions[twin as usize / 3].along *= sign(directions, side, twin);
                    (crossed[side as usize], crossed[twin as usize]) = (true, true);
                    queue.push_back(twin / 3);
                }
            }
        }
        let signs =
            patch.sides().map(|side| patch.twin(side).map_or(1.0, |twin| sign(directions, side, twin)));
        Self { signs: signs.collect(), crossed, fans: patch.fans() }
    }
}

/// `sum` times `factor`, plus `other`.
fn combined(sum: &Sum, factor: f64, other: &Sum) -> Sum {
    let mut result = other.clone();
    for &(unknown, own) in sum {
        match result.iter_mut().find(|it| it.0 == unknown) {
            Some(term) => term.1 += own * factor,
            None => result.push((unknown, own * factor)),
        }
    }
    result.retain(|term| term.1 != 0.0);
    result
}

impl Chart {
    /// None if it takes more than `most_jumps`.
    pub fn new(
        patch: &Patch,
        combing: &Combing,
        directions: &[Direction],
        most_jumps: usize,
    ) -> Option<Self> {
        let Combing { signs, crossed, fans } = combing;
        let is_closed = |vertex: usize| patch.twin(fans[vertex]).is_some();
        let turns_over = |vertex: usize| {
            is_closed(vertex) && patch.fan(fans[vertex]).map(|it| signs[it as usize]).product::<f64>() < 0.0
        };
        let flips: Vec<_> = (0..fans.len()).map(turns_over).collect();
        let is_pole = |vertex: usize| {
            is_closed(vertex) && !flips[vertex] && is_source(patch, combing, directions, vertex)
        };
        let poles: Vec<_> = (0..fans.len()).map(is_pole).collect();
        let singular: Vec<_> = flips.iter().zip(&poles).map(|(flips, pole)| flips | pole).collect();

        // A forest of the cut sides, rooted where the jumps need not cancel. Each other vertex has the side to its parent.
        let mut order: Vec<_> = (0..fans.len()).filter(|it| singular[*it] || !is_closed(*it)).collect();
        order.extend(order.is_empty().then_some(0));
        let (mut reached, mut parents, mut done) = (vec![false; fans.len()], vec![NONE; fans.len()], 0);
        order.iter().for_each(|root| reached[*root] = true);
        while let Some(&vertex) = order.get(done) {
            done += 1;
            for side in patch.fan(fans[vertex]).filter(|side| !crossed[*side as usize]) {
                let end = patch.vertex(following(side));
                if let Some(twin) = patch.twin(side).filter(|_| !reached[end]) {
                    (reached[end], parents[end]) = (true, twin);
                    order.push(end);
                }
            }
        }

        let own_unknowns = |vertex: usize| if poles[vertex] { patch.fan(fans[vertex]).count() } else { 1 };
        let first_jump = (0..fans.len()).filter(|it| !flips[*it]).map(own_unknowns).sum::<usize>();
        let (mut jumps, mut unknowns) = (vec![Sum::new(); signs.len()], first_jump);
        let set = |jumps: &mut [Sum], side: u32, jump: Sum| {
            jumps[patch.twins[side as usize] as usize] = combined(&jump, -signs[side as usize], &Sum::new());
            jumps[side as usize] = jump;
        };
        for (side, twin) in patch.pairs().filter(|(side, _)| !crossed[*side as usize]) {
            if parents[patch.vertex(side)] != side && parents[patch.vertex(twin)] != twin {
                set(&mut jumps, side, vec![(unknowns as u32, 1.0)]);
                unknowns += 1;
            }
        }
        if unknowns - first_jump > most_jumps {
            return None;
        }
        let enter = |jumps: &[Sum], phase: &Sum, side: u32| {
            combined(phase, signs[side as usize], &jumps[side as usize])
        };
        let round = |jumps: &[Sum], first: u32| {
            let sides = patch.fan(first).skip(1).chain([first]);
            sides.fold(Sum::new(), |phase, side| enter(jumps, &phase, side))
        };
        for side in order.iter().rev().map(|vertex| parents[*vertex]).filter(|side| *side != NONE) {
            let jump = combined(&round(&jumps, side), -1.0, &Sum::new());
            set(&mut jumps, side, jump);
        }

        let (mut corners, mut next) = (vec![Sum::new(); signs.len()], 0..);
        let mut fresh = || Sum::from_iter(next.next().map(|unknown| (unknown, 1.0)));
        for (vertex, &first) in fans.iter().enumerate() {
            // Where the phase turns over, it has the one value that this leaves as it is.
            let mut phase =
                if flips[vertex] { combined(&round(&jumps, first), 0.5, &Sum::new()) } else { fresh() };
            for corner in patch.fan(first) {
                if corner != first {
                    phase = if poles[vertex] { fresh() } else { enter(&jumps, &phase, corner) };
                }
                corners[corner as usize] = phase.clone();
            }
        }
        Some(Self { corners, jumps, first_jump, unknowns, singular })
    }
}

/// Whether strokes run out of a vertex on all sides, as from a globe's pole.
fn is_source(patch: &Patch, combing: &Combing, directions: &[Direction], vertex: usize) -> bool {
    let (first, mut sign, mut flux, mut girth) = (combing.fans[vertex], 1.0, 0.0, 0.0);
    for corner in patch.fan(first) {
        sign *= combing.signs[corner as usize];
        let outward = (patch.along(corner).normalize_or_zero()
            - patch.along(preceding(corner)).normalize_or_zero())
        .normalize_or_zero();
        let angle = patch.along(corner).angle_between(-patch.along(preceding(corner)));
        flux += sign * angle * directions[corner as usize / 3].along.dot(outward);
        girth += angle;
    }
    flux.abs() > 0.45 * girth
}
