//! The order of the passes. Each does nothing, and costs nothing, if the scene does not use it.

use super::draws::Draws;
use super::pass::Recorder;
use super::passes::outline::{Outlines, Pending};
use super::passes::shadow::KeptShadows;
use super::passes::{compose, deform, glitch, shadow, sky, surface};
use super::stage::Stage;
use super::{Show, Want};
use crate::Result;

pub fn record(
    recorder: &mut Recorder,
    stage: &Stage,
    draws: &Draws,
    (outlines, shadows): (&mut Outlines, &mut KeptShadows),
    want: Want,
) -> Result<Vec<Pending>> {
    // Vertices, once for all that follows, and the silhouettes and lines that they make.
    deform::record(recorder, stage)?;
    let found = outlines.find(recorder, stage, draws)?;
    if want == Want::History {
        return found.into_iter().map(|found| outlines.read_back(recorder, stage, found, false)).collect();
    }

    // Surfaces. The opaque ones write the stencil as they draw.
    recorder.targets.discard();
    shadow::record(recorder, stage, draws, shadows)?;
    compose::clear(recorder)?;
    surface::opaque(recorder, stage, draws)?;
    glitch::stencil(recorder, stage, draws)?;
    compose::in_bands(recorder, stage, |recorder, band| {
        surface::translucent(recorder, stage, draws, band)?;

        // Image space, in compute.
        compose::resolve(recorder, stage, band)?;
        glitch::fringe(recorder, stage, band)
    })?;
    found.iter().try_for_each(|found| found.draw(recorder, stage))?;
    sky::record(recorder, stage)?;
    compose::encode(recorder, stage)?;

    let marks = want == Want::Marks && stage.show == Show::Color;
    found.into_iter().map(|found| outlines.read_back(recorder, stage, found, marks)).collect()
}
