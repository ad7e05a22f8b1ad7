//! Gathers what a compositor gets of a frame, once its picture is encoded. It uses up the canvas and the depth.

use super::surface::{self, Purpose};
use crate::Result;
use crate::gpu::{Descriptor, Span, Use};
use crate::render::blocks::*;
use crate::render::frame::draws::{Draw, Draws};
use crate::render::frame::order::Pick;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::variant::Constants;

/// The size of the layers of a frame.
pub fn bytes(size: [u32; 2]) -> u64 {
    Rect::of_size(size).pixels() * size_of::<LayerPixel>() as u64
}

/// `ink` lays the frame's ink over the canvas.
pub fn record(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &Draws,
    ink: impl FnOnce(&mut Recorder) -> Result<()>,
) -> Result<()> {
    // Each object has draws of its own here, since a draw is told its number.
    let (object, mut apart) = (|it: &Pick| draws.instances.entries[it.instance as usize].object, Vec::new());
    for picks in draws.waves.iter().flat_map(|wave| wave.chunk_by(|one, other| object(one) == object(other)))
    {
        apart.extend(Draw::all(view, draws.instances, picks, recorder.uploads)?);
    }
    surface::normals(recorder, view, &apart, Purpose::Normals, view.frame_rect())?;
    gather(recorder, view, LAYER_SOLIDS)?;
    wipe(recorder, view)?;
    ink(recorder)?;
    gather(recorder, view, LAYER_INK)?;
    surface::normals(recorder, view, &apart, Purpose::Veils, view.frame_rect())?;
    gather(recorder, view, LAYER_VEILS)
}

fn gather(recorder: &mut Recorder, view: &FrameView, layer_part: u32) -> Result<()> {
    let (targets, exact) = (recorder.targets, &view.models.exact);
    let (normals, pixels) =
        (targets.post.normals(recorder.gpu)?, targets.post.scratch(recorder.gpu, bytes(view.camera.size))?);
    let uses =
        [(targets.canvas(), Use::Storage), (&targets.depth_stencil, Use::Sampled), (normals, Use::Sampled)];
    recorder.pass("post.layers", &uses, |recorder| {
        recorder.bind(BIND_CANVAS, Descriptor::Storage(targets.canvas()));
        recorder.bind(BIND_DEPTH, Descriptor::Sampled(&targets.depth_stencil, exact));
        recorder.bind(BIND_NORMALS, Descriptor::Sampled(normals, exact));
        recorder.specialised("post/layers.comp", Constants { layer_part, ..Constants::default() })?;
        recorder.push(&LayerArgs { background: view.backdrop(), pixels: pixels.address });
        recorder.commands.dispatch(view.frame_rect().groups());
        Ok(())
    })
}

/// Empties the canvas, so that the ink lies on nothing.
pub fn wipe(recorder: &mut Recorder, view: &FrameView) -> Result<()> {
    let canvas = recorder.targets.canvas();
    recorder.pass("clear.canvas", &[(canvas, Use::Storage)], |recorder| {
        recorder.bind(BIND_CANVAS, Descriptor::Storage(canvas));
        recorder.compute("post/wipe.comp")?;
        recorder.commands.dispatch(view.frame_rect().groups());
        Ok(())
    })
}

/// Copies what [`record`] gathered to the host's memory.
pub fn read_back(recorder: &mut Recorder, target: Span) -> Result<()> {
    let pixels = recorder.targets.post.scratch(recorder.gpu, target.size)?;
    recorder.pass("readback.layers", &[], |recorder| {
        recorder.commands.copy(pixels, target);
        Ok(())
    })
}
