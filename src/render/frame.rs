//! The order of the passes. Each does nothing, and costs nothing, if the scene does not use it.

use super::pass::Recorder;
use super::passes::outline::{Outlines, Pending};
use super::passes::{Effects, compose, deform, glitch, shadow, sky, surface, throb};
use super::stage::Stage;
use super::{Show, Want};
use crate::Result;

/// Vertices, once for all that follows.
pub fn vertices(recorder: &mut Recorder, stage: &Stage) -> Result<()> {
    deform::record(recorder, stage)?;
    throb::record(recorder, stage)
}

pub fn record(
    recorder: &mut Recorder,
    stage: &Stage,
    (effects, outlines): (&Effects, &mut Outlines),
    want: Want,
) -> Result<Option<Pending>> {
    vertices(recorder, stage)?;
    let found = outlines.find(recorder, stage)?;
    if want == Want::History {
        return found.map(|found| outlines.read_back(recorder, found, false)).transpose();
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
    found.iter().try_for_each(|found| found.draw(recorder, stage))?;
    sky::record(recorder, stage)?;
    compose::encode(recorder, stage)?;

    let marks = want == Want::Marks && stage.show == Show::Color;
    found.map(|found| outlines.read_back(recorder, found, marks)).transpose()
}
