//! The sky, painted under whatever the canvas holds.

use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::blocks::{BIND_CANVAS, BIND_EFFECT, SQUARES_OF_AIR, SQUARES_OF_HORIZON, SQUARES_OF_SEA};
use crate::render::pass::Recorder;
use crate::render::shaders::variant::Constants;
use crate::render::stage::Stage;
use crate::render::{Show, squares};
use crate::style::Table;

pub fn record(recorder: &mut Recorder, stage: &Stage) -> Result<()> {
    let canvas = recorder.targets.canvas();
    let Some(sky) = stage.sky.filter(|_| stage.show == Show::Color) else { return Ok(()) };
    recorder.pass("sky", &[(canvas, Use::Storage)], |recorder| {
        recorder.uniform(BIND_EFFECT, &sky.words())?;
        recorder.bind(BIND_CANVAS, Descriptor::Storage(canvas));
        recorder.compute("squares/sky.comp")?;
        recorder.commands.dispatch(squares::columns(stage.frame_rect()));
        for list in [SQUARES_OF_SEA, SQUARES_OF_HORIZON, SQUARES_OF_AIR] {
            // No square is in two of them.
            if list != SQUARES_OF_SEA {
                recorder.commands.independent();
            }
            recorder.specialised("sky.comp", Constants { squares: list, ..Constants::default() })?;
            recorder.targets.squares.dispatch(recorder.commands, list);
        }
        Ok(())
    })
}
