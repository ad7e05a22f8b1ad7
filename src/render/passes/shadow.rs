//! The sun's shadow maps.

use super::surface::{self, Purpose};
use crate::Result;
use crate::render::blocks::{BIND_FRAME, Frame};
use crate::render::draws::Draws;
use crate::render::pass::Recorder;
use crate::render::stage::Stage;

pub fn record(recorder: &mut Recorder, stage: &Stage, draws: &Draws) -> Result<()> {
    let targets = recorder.targets;
    let Some(atlas) = targets.cleared_shadow() else { return Ok(()) };
    recorder.render_pass("shadow", &[atlas], &[], |recorder| {
        for (map, casters) in draws.casters.iter().enumerate() {
            let clip_from_world = stage.for_gpu(draws.cascades.clip_from_world(map));
            recorder.uniform(BIND_FRAME, &[Frame { clip_from_world, samples: 1, ..recorder.block }])?;
            recorder.scissor(draws.cascades.area(map));
            surface::draw_all(recorder, stage, casters, Purpose::Shadow)?;
        }
        Ok(())
    })
}
