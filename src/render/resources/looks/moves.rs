//! The order in which effects move vertices.

use std::collections::VecDeque;

use crate::render::resources::looks::surface_program::Shading;
use crate::scene::World;
use crate::style::{Effect, intern};

/// An effect that has a `vertex`, with its values.
pub struct Mover {
    pub pass: &'static str,
    pub shading: Shading,
    /// Its place among its look's effects.
    pub nth: usize,
    /// As [`Effect::reach`].
    pub reach: Option<f64>,
}

/// One mover at work on one deformer.
#[derive(Clone, Copy)]
pub struct Move {
    pub deformer: usize,
    pub mover: usize,
    /// What wears it.
    pub thing: usize,
    /// Whether no other has moved these vertices before it.
    pub first: bool,
}

impl Mover {
    pub fn new(world: &World, effect: &dyn Effect, nth: usize) -> Self {
        let (name, hooks) = (effect.name(), effect.recipe().hooks);
        let pass = if hooks.surface || hooks.cutout { intern(&format!("{name}.vertex")) } else { name };
        Self { pass, shading: Shading::of(world, &[effect]), nth, reach: effect.reach() }
    }
}

/// Deals the moves of each deformer, which must run in order, into rounds. All of a round have one effect, and can
/// run together. An effect waits for those that come before it anywhere, so that it seldom needs a second round.
pub fn rounds(chains: &[Vec<Move>], movers: &[Mover]) -> Vec<Vec<Move>> {
    let mut chains: Vec<_> =
        chains.iter().filter(|it| !it.is_empty()).map(|it| VecDeque::from(it.clone())).collect();
    let (mut rounds, pass) = (Vec::new(), |step: &Move| movers[step.mover].pass);
    while !chains.is_empty() {
        let mut ready: Vec<_> = chains.iter().map(|chain| pass(&chain[0])).collect();
        ready.sort_unstable();
        ready.dedup();
        let waits = |name| {
            chains.iter().any(|chain| pass(&chain[0]) != name && chain.iter().any(|it| pass(it) == name))
        };
        let next = ready.iter().copied().find(|name| !waits(*name)).unwrap_or(ready[0]);
        let mut round: Vec<_> =
            chains.iter_mut().filter_map(|chain| chain.pop_front_if(|it| pass(it) == next)).collect();
        round.sort_by_key(|step| step.mover);
        rounds.push(round);
        chains.retain(|chain| !chain.is_empty());
    }
    rounds
}
