//! The order of the passes. Each does nothing, and costs nothing, if the scene does not use it.

pub mod compose;
pub mod deform;
pub mod glitch;
pub mod shadow;
pub mod sky;
pub mod stroke;
pub mod surface;

use crate::Result;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::shadow::KeptShadows;
use crate::render::passes::stroke::{Pending, Strokes};
use crate::render::{Show, Want};

pub fn record(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &Draws,
    (strokes, shadows): (&mut Strokes, &mut KeptShadows),
    want: Want,
) -> Result<Vec<Pending>> {
    // Vertices, once for all that follows, and the silhouettes and lines that they make.
    deform::record(recorder, view)?;
    let occluders = draws.in_view.iter().any(|draw| draw.is_solid(view));
    let found = strokes.find(recorder, view, occluders, want)?;
    if want == Want::History {
        return strokes.read_back(recorder, view, found, false);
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
    strokes.draw(recorder, view, &found)?;
    sky::record(recorder, view)?;
    compose::encode(recorder, view)?;

    let marks = want == Want::Marks && view.show == Show::Color;
    strokes.read_back(recorder, view, found, marks)
}
