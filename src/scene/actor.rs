//! What was loaded for an object, and the things that its effects cover.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use super::gist::Gist;
use crate::asset::{Bounds, Clips, Model, ModelCamera, Pose};

/// What was loaded for one object.
#[derive(Debug, Clone)]
pub struct Actor {
    /// Shared by objects with the same file or shape.
    pub model: Arc<Model>,
    /// The clips that play, on one timeline.
    pub clips: Clips,
    /// The first of them.
    pub clip: Option<usize>,
    /// In model space, over the whole clip, without throb.
    pub bounds: Bounds,
    /// Whether its transform ignores time.
    pub still: bool,
    /// The switch that rules it.
    pub switch: Option<usize>,
    /// The switch whose button it is.
    pub button: Option<usize>,
    pub(super) gist: Arc<OnceLock<Gist>>,
}

impl Actor {
    /// The model at `time` of the scene.
    pub fn pose(&self, time: f64) -> Pose {
        self.model.pose(&self.clips, time)
    }

    /// One of the model's cameras at `time` of the scene.
    pub fn camera(&self, index: usize, time: f64) -> ModelCamera {
        self.model.camera(index, &self.clips, time)
    }

    /// Seconds after which its poses repeat; 0 if it has only one.
    pub fn loop_time(&self) -> f64 {
        self.model.duration(&self.clips)
    }

    /// Equal for two actors whose poses are the same at every time.
    pub fn pose_key(&self) -> impl Hash + Eq + Clone + use<> {
        (Arc::as_ptr(&self.model).addr(), self.clips.clone())
    }

    /// Whether [`Actor::pose`] depends on time.
    pub fn is_animated(&self) -> bool {
        !self.clips.is_empty()
    }

    pub(super) fn gist(&self) -> &Gist {
        self.gist.get_or_init(|| Gist::of(&self.model, &self.clips, self.bounds))
    }
}

/// What effects treat as one: an object, or a part of one.
#[derive(Debug, Clone)]
pub struct Thing {
    /// The object that it is, or is a part of.
    pub object: usize,
    /// The parts of the object's model that it holds and that are visible.
    pub parts: Vec<usize>,
    /// In model space, over the whole clip, without throb.
    pub bounds: Bounds,
}
