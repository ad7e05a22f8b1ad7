//! The sun's shadow maps.

use ash::vk;

use super::surface::{self, Purpose};
use crate::Result;
use crate::gpu::{Gpu, Sampler};
use crate::render::blocks::{BIND_FRAME, Frame};
use crate::render::pass::Recorder;
use crate::render::stage::Stage;

pub fn record(recorder: &mut Recorder, stage: &Stage) -> Result<()> {
    let targets = recorder.targets;
    let Some(atlas) = targets.cleared_shadow() else { return Ok(()) };
    recorder.render_pass("shadow", &[atlas], &[], |recorder| {
        for (map, casters) in stage.casters.iter().enumerate() {
            let clip_from_world = stage.for_gpu(stage.cascades.clip_from_world(map));
            recorder.uniform(BIND_FRAME, &[Frame { clip_from_world, samples: 1, ..recorder.block }])?;
            recorder.scissor(stage.cascades.area(map));
            casters.iter().try_for_each(|draw| surface::draw(recorder, stage, draw, Purpose::Shadow))?;
        }
        Ok(())
    })
}

/// Gives how much of the light reaches a depth.
pub fn sampler(gpu: &Gpu) -> Result<Sampler> {
    let info = vk::SamplerCreateInfo::default()
        .mag_filter(vk::Filter::LINEAR)
        .min_filter(vk::Filter::LINEAR)
        .address_mode_u(vk::SamplerAddressMode::CLAMP_TO_EDGE)
        .address_mode_v(vk::SamplerAddressMode::CLAMP_TO_EDGE)
        .compare_enable(true)
        .compare_op(vk::CompareOp::GREATER_OR_EQUAL);
    Sampler::new(gpu, "shadow", info)
}
