//! Parts a surface into patches, and shares the work out among them.

use super::flats;
use super::parallel::in_parallel;
use super::patch::Patch;
use super::solve::stripes_of;
use super::stripes::Stripes;

/// The faces that a whole surface is solved for on, and the fewest for one patch.
const BUDGET: f64 = 16_000.0;
const LEAST_BUDGET: usize = 400;

#[derive(Clone, Copy)]
pub struct Options {
    /// Turns the strokes, in radians.
    pub angle: f64,
    /// The most of its faces that a surface is solved for on.
    pub detail: f64,
}

/// The stripes of a surface that has been cut along its creases.
pub fn stripes(surface: &Patch, Options { angle, detail }: Options) -> Stripes {
    let detail = detail.min(BUDGET / surface.faces() as f64);
    let groups = surface.groups(usize::MAX, |_, _| true);
    let budget = |faces: usize| ((faces as f64 * detail) as usize).max(LEAST_BUDGET);
    let (mut numbers, mut patches) = (vec![0; surface.faces()], Vec::new());
    for faces in groups {
        patches.push((surface.part(&faces, &mut numbers), faces));
    }
    let solve = |(patch, _): &(Patch, Vec<u32>)| {
        let mut patch = patch.clone();
        if !flats::rule(&mut patch) {
            let budget = budget(patch.faces());
            return stripes_of(&mut patch, budget, angle);
        }
        let mut whole = Stripes { corners: vec![0; patch.twins.len()], ..Stripes::default() };
        let mut numbers = vec![0; patch.faces()];
        for faces in patch.groups(usize::MAX, |_, _| true) {
            whole.take(&faces, stripes_of(&mut patch.part(&faces, &mut numbers), budget(faces.len()), angle));
        }
        whole
    };
    let mut whole = Stripes { corners: vec![0; surface.twins.len()], ..Stripes::default() };
    for (part, (_, faces)) in in_parallel(&patches, surface.faces(), solve).into_iter().zip(&patches) {
        whole.take(faces, part);
    }
    whole
}
