//! The sky, painted under whatever the canvas holds.

use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::Show;
use crate::render::blocks::{BIND_CANVAS, BIND_EFFECT};
use crate::render::pass::Recorder;
use crate::render::stage::Stage;
use crate::style::{Background, Table};

pub fn record(recorder: &mut Recorder, stage: &Stage) -> Result<()> {
    let canvas = recorder.targets.canvas();
    let wanted = stage.show == Show::Color && stage.background != Background::Transparent;
    let Some(sky) = stage.sky.filter(|_| wanted) else { return Ok(()) };
    recorder.pass("sky", &[(canvas, Use::Storage)], |recorder| {
        recorder.uniform(BIND_EFFECT, &sky.words())?;
        recorder.bind(BIND_CANVAS, Descriptor::Storage(canvas));
        recorder.compute("sky.comp", &[])?;
        recorder.commands.dispatch(stage.frame_rect().groups());
        Ok(())
    })
}
