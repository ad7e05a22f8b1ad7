//! What was loaded for an object, and the things that its effects cover.

use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

use super::acting::Acting;
use super::mount::Mount;
use super::partition::Partition;
use super::proxy::Proxy;
use crate::asset::{Bounds, Clips, Model, Moment, Pose, Routine};
use crate::scene::data::object::Placement;

/// What was loaded for one object.
#[derive(Debug, Clone)]
pub struct Actor {
    /// Shared by objects with the same file or shape.
    pub model: Arc<Model>,
    /// The clips that play, on one timeline; of a sequence, the first.
    pub clips: Clips,
    /// Of what is ever visible, in model space, over the whole clip, without throb.
    pub bounds: Bounds,
    /// Whether its transform ignores time.
    pub still: bool,
    /// The switch that rules it.
    pub switch: Option<usize>,
    /// The switch whose button it is.
    pub button: Option<usize>,
    pub(crate) clock: ClipClock,
    pub(crate) acting: Arc<Acting>,
    /// What carries it.
    pub(crate) mount: Option<Mount>,
    pub(crate) partition: Arc<Partition>,
    /// The thing that is the first group of its partition.
    pub(crate) first_group: usize,
    /// The farthest that throb ever moves its surface.
    pub(crate) reach: f64,
}

/// How the scene's time becomes the clips'.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ClipClock {
    speed: f64,
    start: f64,
    /// The object, if tracks change its clock.
    pub keyed: Option<usize>,
}

impl ClipClock {
    pub fn new(placement: &Placement, keyed: Option<usize>) -> Self {
        Self { speed: placement.animation_speed, start: placement.animation_start, keyed }
    }

    pub fn clip_time(self, time: f64) -> f64 {
        self.start + self.speed * time
    }
}

impl Actor {
    /// The model at `time` of the scene.
    pub fn pose(&self, time: f64) -> Pose {
        self.with_moment(self.clock, time, |moment| self.model.pose_at(moment))
    }

    pub(crate) fn with_moment<T>(&self, clock: ClipClock, time: f64, look: impl FnOnce(&Moment) -> T) -> T {
        let layers = self.routine().layers(&self.model, clock.clip_time(time));
        look(&Moment { layers, posture: &self.acting.posture(time) })
    }

    /// All that its model does over time.
    pub fn routine(&self) -> &Routine {
        &self.acting.routine
    }

    /// Equal for two actors whose poses are the same at every time.
    pub fn pose_key(&self) -> impl Hash + Eq + Clone + use<> {
        let ClipClock { speed, start, keyed } = self.clock;
        let clock = keyed.ok_or([speed, start].map(f64::to_bits));
        let tracks = self.acting.is_keyed().then(|| Arc::as_ptr(&self.acting).addr());
        (
            Arc::as_ptr(&self.model).addr(),
            self.acting.routine.clone(),
            tracks,
            self.is_animated().then_some(clock),
        )
    }

    /// Whether it plays a clip, or tracks change its pose.
    pub fn is_animated(&self) -> bool {
        !self.routine().stints.is_empty() || self.acting.is_keyed()
    }

    /// Seconds after which its clips repeat, or its sequence has played; 0 if it has none.
    pub fn loop_time(&self) -> f64 {
        let speed = if self.clock.keyed.is_some() { 1.0 } else { self.clock.speed.abs() };
        if speed > 0.0 { self.routine().duration(&self.model) / speed } else { 0.0 }
    }

    /// The things that its parts make.
    pub(crate) fn groups(&self) -> Range<usize> {
        self.first_group..self.first_group + self.partition.groups.len()
    }

    /// The things that wear the look of one of its parts, or with none, that of the `object` that it is.
    pub(crate) fn things(&self, object: usize, part: Option<usize>) -> Range<usize> {
        let before =
            |part| self.first_group + self.partition.groups.partition_point(|group| group.selector < part);
        part.map_or(object..object + 1, |part| before(part)..before(part + 1))
    }

    pub(crate) fn proxy(&self) -> &Proxy {
        self.partition.proxy(&self.model, self.routine())
    }
}

/// What effects treat as one: an object, a part of one, or one node of a part with `each`.
#[derive(Debug, Clone)]
pub struct Thing {
    /// The object that it is, or is a part of.
    pub object: usize,
    /// Which of the object's [`parts`](crate::scene::Object::parts) gives it its look, if it is not the object.
    pub source: Option<usize>,
    /// The parts of the object's model that it holds and that are visible.
    pub parts: Vec<usize>,
    /// In model space, over the whole clip, without throb.
    pub bounds: Bounds,
}
