//! Where things are at one time. What does not move is not worked out again.

use glam::DAffine3;

use super::looks::Looks;
use super::options::Shot;
use super::plan::Plan;
use crate::asset::{Bounds, Pose};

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
    /// The things whose objects move or have a switch.
    restless: Vec<usize>,
}

/// A thing in this frame.
#[derive(Clone, Copy)]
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
    /// For when values have changed.
    pub fn forget_places(&mut self) {
        self.placed.clear();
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

        if !self.placed.is_empty() && self.reach == reach {
            for &thing in &self.restless {
                self.placed[thing] = self.place(looks, thing, shot);
            }
            return;
        }
        self.reach = reach;
        self.placed.clear();
        self.restless.clear();
        for (index, thing) in world.things().iter().enumerate() {
            self.placed.push(self.place(looks, index, shot));
            let actor = &world.actors[thing.object];
            self.restless.extend((!actor.still || actor.switch.is_some()).then_some(index));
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
