//! A phase whose level sets follow a field of directions: a seamless parameterisation, by least squares.
//!
//! The spacing of the level sets is nearly free, since strokes are thinned out to the period as they are drawn. Jumps
//! are rounded to multiples of large powers of two, so that strokes meet across each cut however many are left out.

use glam::DVec3;

use super::charts::{Chart, Sum};
use super::cholesky::{Cholesky, dissected};
use super::directions::Direction;
use super::patch::Patch;
use crate::asset::lines::surface::following;

/// Each round weighs the faces anew. Jumps are free in the first ones, and stay as they were rounded in the last.
const ROUNDS: usize = 5;
const FREE_ROUNDS: usize = 1;
const FIXED_ROUNDS: usize = 1;
/// A face whose slope is below this share of its aim is held to that up to this much harder in the next round.
const WEAK: f64 = 0.7;
const PROP: f64 = 6.0;
/// How much more a wrong direction costs than a wrong spacing: anywhere, and on top of that where the form is firm.
const LOOSE: f64 = 6.0;
const FIRM: f64 = 12.0;
/// The root of the energy that rounding one jump may cost, in sizes of the patch.
const SLACK: f64 = 0.15;
/// The same for one that moves no singular point, and whose cost is therefore spread thin.
const SPREAD_SLACK: f64 = 0.6;

/// One family of strokes over a patch.
pub struct Phase {
    pub corners: Vec<f64>,
    /// As [`Chart::jumps`].
    pub jumps: Vec<f64>,
    /// For each face.
    pub slopes: Vec<DVec3>,
    pub singular: Vec<bool>,
}

pub fn phase(patch: &Patch, chart: Chart, directions: &[Direction], is_hurried: bool) -> Phase {
    // For each corner, the gradient of its barycentric coordinate.
    let basis = |corner: u32| {
        let face = &directions[corner as usize / 3];
        face.normal.cross(patch.along(following(corner))) / (2.0 * face.area)
    };
    let bases: Vec<_> = patch.sides().map(basis).collect();
    let (size, mut densities) = (patch.size(), vec![1.0_f64; patch.faces()]);
    let (mut order, mut rounded) = (Vec::new(), vec![0.0; chart.unknowns - chart.first_jump]);
    let mut slacks = vec![SPREAD_SLACK; chart.unknowns];
    for corner in patch.sides().filter(|corner| chart.singular[patch.vertex(*corner)]) {
        chart.corners[corner as usize].iter().for_each(|term| slacks[term.0 as usize] = SLACK);
    }
    let mut props = vec![1.0_f64; patch.faces()];
    let (mut values, mut slopes) = (Vec::new(), Vec::<DVec3>::new());
    let value = |values: &[f64], sum: &Sum| {
        sum.iter().map(|(unknown, factor)| values[*unknown as usize] * factor).sum()
    };
    for round in 0..if is_hurried { FREE_ROUNDS + 1 } else { ROUNDS } {
        let mut entries: Vec<_> =
            (0..chart.unknowns as u32).map(|unknown| (unknown, unknown, 1e-9)).collect();
        let (mut right, mut terms) = (vec![0.0; chart.unknowns], Vec::<(u32, DVec3)>::new());
        for (face, direction) in directions.iter().enumerate() {
            terms.clear();
            for (&basis, sum) in bases[face * 3..][..3].iter().zip(&chart.corners[face * 3..]) {
                for &(unknown, factor) in sum {
                    match terms.iter_mut().find(|term| term.0 == unknown) {
                        Some(term) => term.1 += basis * factor,
                        None => terms.push((unknown, basis * factor)),
                    }
                }
            }
            // Errors count in proportion to the slope, so that it does not pay to let that vanish.
            let (along, across) = (direction.along, direction.normal.cross(direction.along));
            let weight = direction.area / densities[face].powi(2);
            let stiffness = LOOSE + FIRM * direction.firmness;
            for (nth, &(row, own)) in terms.iter().enumerate() {
                right[row as usize] += weight * props[face] * densities[face] * own.dot(across);
                let force = (across * (own.dot(across) * props[face]) + along * (own.dot(along) * stiffness))
                    * weight;
                entries.extend(terms[..=nth].iter().map(|(column, other)| (row, *column, force.dot(*other))));
            }
        }
        if order.is_empty() {
            order = dissected(chart.first_jump, &entries);
            order.extend(chart.first_jump as u32..chart.unknowns as u32);
        }
        values = Cholesky::new(order.clone(), &entries).solve_with(&right, |unknown, best, stiffness| {
            let Some(jump) = unknown.checked_sub(chart.first_jump).filter(|_| round >= FREE_ROUNDS) else {
                return best;
            };
            if round < ROUNDS - FIXED_ROUNDS {
                rounded[jump] = roundest(best, size * (slacks[unknown] / stiffness.sqrt()).min(4.0));
            }
            rounded[jump]
        });
        let slope = |face: usize| {
            (face * 3..face * 3 + 3)
                .map(|corner| bases[corner] * value(&values, &chart.corners[corner]))
                .sum()
        };
        slopes = (0..patch.faces()).map(slope).collect();
        // Local stiffening, wherever the phase all but stands still or runs backward.
        for (face, direction) in directions.iter().enumerate() {
            let share = slopes[face].dot(direction.normal.cross(direction.along)) / densities[face];
            props[face] *= 1.0 + PROP * (1.0 - share / WEAK).clamp(0.0, 1.0);
        }
        densities = next_densities(patch, directions, &slopes);
    }
    let all = |sums: &[Sum]| sums.iter().map(|sum| value(&values, sum)).collect();
    Phase { corners: all(&chart.corners), jumps: all(&chart.jumps), slopes, singular: chart.singular }
}

/// The slopes to aim for: those that there are, smoothed and drawn toward 1.
fn next_densities(patch: &Patch, directions: &[Direction], slopes: &[DVec3]) -> Vec<f64> {
    let (mut sums, mut total) = (vec![[0.0; 2]; patch.positions.len()], [0.0; 2]);
    for corner in patch.sides() {
        let Direction { along, normal, area, .. } = directions[corner as usize / 3];
        let density = slopes[corner as usize / 3].dot(normal.cross(along));
        for sum in [&mut sums[patch.vertex(corner)], &mut total] {
            *sum = [sum[0] + area * density, sum[1] + area];
        }
    }
    let mean = (total[0] / total[1]).max(1e-9);
    let at_vertex = |corner: u32| sums[patch.vertex(corner)][0] / sums[patch.vertex(corner)][1] / mean;
    let density =
        |face: u32| ((face * 3..face * 3 + 3).map(at_vertex).sum::<f64>() / 3.0).clamp(0.25, 16.0).powf(0.7);
    (0..patch.faces() as u32).map(density).collect()
}

/// The multiple of the largest power of two that lies within `reach` of `value`.
fn roundest(value: f64, reach: f64) -> f64 {
    let steps = (0..24).rev().map(|up| (reach.log2().floor() + f64::from(up)).exp2());
    steps.map(|step| (value / step).round() * step).find(|it| (it - value).abs() <= reach).unwrap_or(value)
}
