//! The order of the passes. Each does nothing, and costs nothing, if the scene does not use it.

pub mod compose;
pub mod cull;
pub mod deform;
pub mod glitch;
pub mod hatch;
pub mod layers;
pub mod post;
pub mod shadow;
pub mod sky;
pub mod stroke;
pub mod surface;

use crate::Result;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::hatch::Hatcher;
use crate::render::passes::shadow::KeptShadows;
use crate::render::passes::stroke::{Occluders, Pending, Strokes};
use crate::render::passes::surface::Purpose;
use crate::render::{Show, Want};

/// Draws what is solid, or in a frame with no picture as little of it as the pyramid takes.
fn solids(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &Draws,
    want: Want,
    occluders: Occluders,
) -> Result<()> {
    recorder.targets.discard();
    let with_inked = occluders == Occluders::SolidAndInked && !draws.inked.is_empty();
    if with_inked {
        compose::clear(recorder)?;
        surface::inked(recorder, view, draws)?;
        cull::keep_inked(recorder, view)?;
    }
    if want != Want::History || occluders != Occluders::None {
        compose::clear(recorder)?;
        surface::opaque(
            recorder,
            view,
            draws,
            if want == Want::History { Purpose::Depth } else { Purpose::Opaque },
        )?;
    }
    if occluders != Occluders::None {
        cull::pyramid(recorder, view, with_inked)?;
    }
    Ok(())
}

pub fn record(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &Draws,
    (strokes, hatcher, shadows): (&mut Strokes, &mut Hatcher, &KeptShadows),
    want: Want,
) -> Result<Vec<Pending>> {
    // Vertices, once for all that follows. Then the opaque surfaces, which write the stencil as they draw.
    deform::record(recorder, view)?;
    shadow::record(recorder, view, draws, shadows)?;
    let in_pyramid = strokes.update(recorder, view, want)?;
    solids(recorder, view, draws, want, in_pyramid)?;

    let occluders = draws.in_view.iter().any(|draw| draw.is_solid(view));
    let found = strokes.find(recorder, view, occluders, want)?;
    if want == Want::History {
        return strokes.read_back(recorder, view, found, false);
    }

    let last_pen = (want == Want::Marks).then(|| strokes.pen_numbers().last());
    let hatched = hatcher.find(recorder, view, draws, in_pyramid != Occluders::None, last_pen)?;
    let hatch =
        |recorder: &mut Recorder, band| hatched.iter().try_for_each(|it| it.draw(recorder, view, band));
    glitch::stencil(recorder, view, draws)?;
    post::tag(recorder, view, draws)?;
    compose::in_bands(recorder, view, |recorder, band| {
        surface::translucent(recorder, view, draws, band)?;

        // Image space, in compute.
        compose::resolve(recorder, view, band)?;
        hatch(recorder, band)?;
        glitch::fringe(recorder, view, band)
    })?;
    if view.show == Show::Ink {
        layers::wipe(recorder, view)?;
        hatch(recorder, view.frame_rect())?;
    }
    strokes.draw(recorder, view, &found)?;
    sky::record(recorder, view)?;
    post::record(recorder, view, draws)?;
    compose::encode(recorder, view)?;
    if want == Want::Layers {
        layers::record(recorder, view, draws, |recorder| {
            hatch(recorder, view.frame_rect())?;
            strokes.draw(recorder, view, &found)
        })?;
    }

    let marks = want == Want::Marks && view.show == Show::Color;
    strokes.read_back(recorder, view, found, marks)
}
