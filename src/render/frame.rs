//! The order of the passes. Each does nothing, and costs nothing, if the scene does not use it.

use super::pass::Recorder;
use super::passes::outline::MarkReadback;
use super::passes::{Effects, compose, deform, glitch, shadow, sky, surface, throb};
use super::stage::Stage;
use super::{Show, Want};
use crate::Result;

pub fn record(
    recorder: &mut Recorder,
    stage: &Stage,
    effects: &mut Effects,
    want: Want,
) -> Result<Option<MarkReadback>> {
    // Vertices, once for all that follows, and the silhouettes that they make.
    deform::record(recorder, stage)?;
    throb::record(recorder, stage)?;
    let outlines = effects.outlines.find(recorder, stage)?;
    if want == Want::History {
        return Ok(None);
    }

    // Surfaces. The opaque ones write the stencil as they draw.
    recorder.targets.discard();
    shadow::record(recorder, stage)?;
    compose::clear(recorder)?;
    surface::opaque(recorder, stage, effects)?;
    glitch::mark(recorder, stage)?;
    compose::in_bands(recorder, stage, |recorder, band| {
        surface::translucent(recorder, stage, effects, band)?;

        // Image space, in compute.
        compose::resolve(recorder, stage, band)?;
        glitch::fringe(recorder, stage, band)
    })?;
    outlines.iter().try_for_each(|found| found.draw(recorder, stage))?;
    sky::record(recorder, stage)?;
    compose::encode(recorder, stage)?;

    let marks = outlines.filter(|_| want == Want::Marks && stage.show == Show::Color);
    marks.map(|found| effects.outlines.read_back(recorder, &found)).transpose()
}
