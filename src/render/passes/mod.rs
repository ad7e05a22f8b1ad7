//! One file for each effect's passes, and for those that effects share.

pub mod coin;
pub mod compose;
pub mod deform;
pub mod glitch;
pub mod leaves;
pub mod outline;
pub mod pipe;
pub mod shadow;
pub mod shaft;
pub mod sky;
pub mod surface;
pub mod throb;

use super::plan::Plan;
use crate::Result;
use crate::gpu::{Gpu, Sampler, Uploader};

/// What passes keep from frame to frame, for as long as the world stays the same.
pub struct Effects {
    pub shadow_sampler: Option<Sampler>,
    pub environments: coin::Environments,
    pub faceted: shaft::Faceted,
}

impl Effects {
    pub fn new(gpu: &Gpu, uploader: &mut Uploader, plan: &Plan) -> Result<Self> {
        Ok(Self {
            shadow_sampler: plan.shadows.then(|| shadow::sampler(gpu)).transpose()?,
            environments: coin::Environments::new(gpu, uploader, plan)?,
            faceted: shaft::Faceted::new(plan),
        })
    }
}
