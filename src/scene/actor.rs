//! What was loaded for an object, and the things that its effects cover.

use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use super::gist::Gist;
use crate::asset::{Bounds, Model, Pose};

/// What was loaded for one object.
#[derive(Debug, Clone)]
pub struct Actor {
    /// Shared by objects with the same file or shape.
    pub model: Arc<Model>,
    /// The clip that plays.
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
        self.model.pose(self.clip, time)
    }

    /// Equal for two actors whose poses are the same at every time.
    pub fn pose_key(&self) -> impl Hash + Eq + Clone + use<> {
        (Arc::as_ptr(&self.model).addr(), self.clip)
    }

    /// Whether [`Actor::pose`] depends on time.
    pub fn is_animated(&self) -> bool {
        self.clip.is_some()
    }

    pub(super) fn gist(&self) -> &Gist {
        self.gist.get_or_init(|| Gist::of(&self.model, self.clip, self.bounds))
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
