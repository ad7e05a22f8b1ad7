//! The order of the passes. Each does nothing, and costs nothing, if the scene does not use it.

pub mod compose;
pub mod deform;
pub mod glitch;
pub mod outline;
pub mod shadow;
pub mod sky;
pub mod surface;

use crate::Result;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::outline::{Outlines, Pending};
use crate::render::passes::shadow::KeptShadows;
use crate::render::{Show, Want};

pub fn record(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &Draws,
    (outlines, shadows): (&mut Outlines, &mut KeptShadows),
    want: Want,
) -> Result<Vec<Pending>> {
    // Vertices, once for all that follows, and the silhouettes and lines that they make.
    deform::record(recorder, view)?;
    let found = outlines.find(recorder, view, draws)?;
    if want == Want::History {
        return found.into_iter().map(|found| outlines.read_back(recorder, view, found, false)).collect();
    }

    // Surfaces. The opaque ones write the stencil as they draw.
    recorder.targets.discard();
    shadow::record(recorder, view, draws, shadows)?;
    compose::clear(recorder)?;
    surface::opaque(recorder, view, draws)?;
    glitch::stencil(recorder, view, draws)?;
    compose::in_bands(recorder, view, |recorder, band| {
        surface::translucent(recorder, view, draws, band)?;

        // Image space, in compute.
        compose::resolve(recorder, view, band)?;
        glitch::fringe(recorder, view, band)
    })?;
    found.iter().try_for_each(|found| found.draw(recorder, view))?;
    sky::record(recorder, view)?;
    compose::encode(recorder, view)?;

    let marks = want == Want::Marks && view.show == Show::Color;
    found.into_iter().map(|found| outlines.read_back(recorder, view, found, marks)).collect()
}
