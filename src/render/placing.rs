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

        let anew = self.placed.is_empty() || self.reach != reach;
        let (world_from_model, bounds) = (DAffine3::ZERO, Bounds::EMPTY);
        self.reach = reach;
        self.placed.resize(
            looks.extents.len(),
            Placed { world_from_model, own_bounds: bounds, bounds, solid: 0.0, outlined: 0.0 },
        );
        for (index, (thing, extent)) in world.things().iter().zip(&looks.extents).enumerate() {
            // Objects come before their parts.
            let mut placed = self.placed[thing.object];
            let moves = anew || !world.actors[thing.object].still;
            if index == thing.object {
                let solidity = world.solidity(index, shot.time, &shot.presses);
                (placed.solid, placed.outlined) = solidity.map_or((1.0, 1.0), |solid| (solid, 1.0 - solid));
                if moves {
                    placed.world_from_model = world.transform_pressed(index, shot.time, &shot.presses);
                }
            }
            (placed.own_bounds, placed.bounds) = (self.placed[index].own_bounds, self.placed[index].bounds);
            if moves {
                placed.own_bounds = extent.bounds.grown(extent.sway * reach);
                placed.bounds = placed.own_bounds.transformed(placed.world_from_model);
            }
            self.placed[index] = placed;
        }
    }
}
