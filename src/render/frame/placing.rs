//! Where things are at one time. What does not move is not worked out again.

use glam::DAffine3;

use crate::asset::{Bounds, Pose};
use crate::render::options::Shot;
use crate::render::resources::looks::Looks;
use crate::render::resources::plan::Plan;
use crate::scene::Thing;

/// How far a user's effect is taken to move vertices, in lengths of its object, unless a frame shows otherwise.
pub const LEAST_REACH: f64 = 0.5;

/// What a frame is allowed, if its vertices moved this far past [`LEAST_REACH`]; 0 if none did. Boxes, the order of draws
/// and the shadow maps go by it, so a frame that was allowed anything else, more too, is drawn again.
pub fn reach_for(moved: f32) -> f64 {
    f64::from(moved).log2().ceil().exp2().max(LEAST_REACH)
}

#[derive(Default)]
pub struct Placing {
    /// One for each of `Plan::posed`.
    pub poses: Vec<Pose>,
    /// The same models with no clip playing.
    pub rests: Vec<Pose>,
    /// One for each thing.
    pub placed: Vec<Placed>,
    /// What effects whose reach is not known were allowed, in lengths of their things.
    pub reach: f64,
    pub changes: Changes,
    /// The things that such effects move.
    pub swaying: Vec<usize>,
    /// The things whose objects move, play a clip, are deformed or have a switch.
    restless: Vec<usize>,
}

/// What has changed since the last frame that was recorded. Tables on the GPU are patched by it.
#[derive(Default)]
pub struct Changes {
    /// Anything may have, even the number of things and batches, and the lists below say nothing. It is also set
    /// after a recording that was never submitted.
    pub all: bool,
    /// The things whose placement, bounds, pose, vertices or switch may have changed, in order.
    pub moved: Vec<usize>,
    /// The things whose effects have other values, in order.
    pub restyled: Vec<usize>,
}

/// A thing in this frame.
#[derive(Clone, Copy, PartialEq)]
pub struct Placed {
    pub world_from_model: DAffine3,
    /// In model space, with room for all that effects move.
    pub own_bounds: Bounds,
    /// The same in world space.
    pub bounds: Bounds,
    /// How much of its surface a switch leaves it, from 0 to 1.
    pub solid: f64,
    /// How much of its outline.
    pub outlined: f64,
}

impl Placing {
    /// For when the looks are new.
    pub fn forget_places(&mut self) {
        self.placed.clear();
    }

    pub fn restyle(&mut self, things: Vec<usize>) {
        self.changes.restyled.extend(things);
        self.changes.restyled.sort_unstable();
        self.changes.restyled.dedup();
    }

    pub fn advance(&mut self, plan: &Plan, looks: &Looks, shot: &Shot, reach: f64) {
        let (world, posed) = (&looks.world, || plan.posed.iter().map(|object| &looks.world.actors[*object]));
        if self.rests.is_empty() {
            self.rests = posed().map(|actor| actor.model.pose(None, 0.0)).collect();
            self.poses = posed()
                .map(|actor| if actor.is_animated() { Pose::default() } else { actor.pose(0.0) })
                .collect();
        }
        for (pose, actor) in self.poses.iter_mut().zip(posed()).filter(|(_, actor)| actor.is_animated()) {
            *pose = actor.pose(shot.time);
        }

        let deforms = |thing: usize| {
            let Thing { object, parts, .. } = &world.things()[thing];
            let is_moved = |deformer: usize| !looks.chains[deformer].is_empty();
            world.actors[*object].is_animated()
                || parts.iter().any(|part| plan.roles[*object].deformers[*part].is_some_and(is_moved))
        };
        if !self.placed.is_empty() && self.reach == reach {
            for &thing in &self.restless {
                let placed = self.place(looks, thing, shot);
                if std::mem::replace(&mut self.placed[thing], placed) != placed || deforms(thing) {
                    self.changes.moved.push(thing);
                }
            }
            self.changes.moved.sort_unstable();
            self.changes.moved.dedup();
            return;
        }
        (self.reach, self.changes.all) = (reach, true);
        self.placed.clear();
        self.restless.clear();
        self.swaying = (0..looks.extents.len()).filter(|thing| looks.extents[*thing].sway > 0.0).collect();
        for (index, thing) in world.things().iter().enumerate() {
            self.placed.push(self.place(looks, index, shot));
            let actor = &world.actors[thing.object];
            self.restless.extend((!actor.still || actor.switch.is_some() || deforms(index)).then_some(index));
        }
    }

    /// Objects come before their parts, which go by them.
    fn place(&self, looks: &Looks, thing: usize, shot: &Shot) -> Placed {
        let (world, extent) = (&looks.world, looks.extents[thing]);
        let object = world.things()[thing].object;
        let world_from_model = match thing == object {
            true => world.transform_pressed(object, shot.time, &shot.presses),
            false => self.placed[object].world_from_model,
        };
        let solidity = world.solidity(object, shot.time, &shot.presses);
        let (solid, outlined) = solidity.map_or((1.0, 1.0), |solid| (solid, 1.0 - solid));
        let own_bounds = extent.bounds.grown(extent.sway * self.reach);
        Placed {
            world_from_model,
            own_bounds,
            bounds: own_bounds.transformed(world_from_model),
            solid,
            outlined,
        }
    }
}
