//! The passes that begin a frame, merge its samples and layers, and encode it.

use crate::Result;
use crate::gpu::{Descriptor, Image, Use};
use crate::render::Show;
use crate::render::blocks::*;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::resources::targets::Targets;
use crate::render::resources::targets::oit;
use crate::render::resources::targets::tile_lists;
use crate::render::shaders::variant::Constants;

pub fn clear(recorder: &mut Recorder) -> Result<()> {
    let targets = recorder.targets;
    let attachments = targets.cleared();
    if !targets.clears_by_copy() {
        recorder.render_pass("clear", &attachments, &[], |_| Ok(()))?;
    } else {
        recorder.pass("clear", &attachments.map(|it| (it.image, Use::CopyTarget)), |recorder| {
            let pairs = targets.blanks.iter().zip(attachments);
            pairs.for_each(|(blank, attachment)| recorder.commands.copy_image(blank, attachment.image));
            Ok(())
        })?;
    }
    recorder.oit.into_iter().try_for_each(|lists| {
        recorder.pass("clear.layers", &[], |recorder| {
            recorder.commands.fill(lists.heads, 0);
            Ok(())
        })
    })
}

/// Calls `record` for each band of rows whose see-through layers fit in memory together. Nearly always there is one;
/// more are timed as one pass.
pub fn in_bands(
    recorder: &mut Recorder,
    view: &FrameView,
    mut record: impl FnMut(&mut Recorder, Rect) -> Result<()>,
) -> Result<()> {
    let mut bands = oit::bands(recorder.oit, view.frame_rect());
    let Some(lists) = recorder.oit.filter(|_| bands.len() > 1) else {
        return record(recorder, view.frame_rect());
    };
    recorder.pass("layers", &[], |recorder| {
        bands.try_for_each(|band| {
            recorder.commands.barrier(&[]);
            recorder.commands.fill(lists.heads.slice(0, 4), 0);
            recorder.commands.fill(recorder.targets.tile_lists.span(), 0);
            record(recorder, band)
        })
    })
}

/// The uses of a pass that paints on the canvas and calls `scene_samples`.
pub fn sample_uses(targets: &Targets) -> Vec<(&Image, Use)> {
    let sampled = targets.resolved.iter().map(|_| &targets.color);
    sampled.map(|image| (image, Use::Sampled)).chain([(targets.canvas(), Use::Storage)]).collect()
}

/// Binds the images of [`sample_uses`].
pub fn bind_samples(recorder: &Recorder, view: &FrameView) {
    let targets = recorder.targets;
    if targets.resolved.is_some() {
        recorder.bind(BIND_COLOR, Descriptor::Sampled(&targets.color, &view.models.exact));
    }
    recorder.bind(BIND_CANVAS, Descriptor::Storage(targets.canvas()));
}

pub fn resolve(recorder: &mut Recorder, view: &FrameView, area: Rect) -> Result<()> {
    let targets = recorder.targets;
    if targets.resolved.is_none() && recorder.oit.is_none() {
        return Ok(());
    }
    recorder.pass("resolve", &sample_uses(targets), |recorder| {
        bind_samples(recorder, view);
        if targets.resolved.is_some() {
            recorder.dispatch("resolve.comp", &ResolveArgs { area }, area.groups())?;
            if recorder.oit.is_some() {
                recorder.commands.independent();
            }
        }
        if recorder.oit.is_some() {
            recorder.dispatch("tile_lists/layers.comp", &ResolveArgs { area }, tile_lists::columns(area))?;
            recorder.specialised("resolve.comp", Constants { has_layers: true, ..Constants::default() })?;
            targets.tile_lists.dispatch(recorder.commands, TILES_OF_LAYERS);
        }
        Ok(())
    })
}

pub fn encode(recorder: &mut Recorder, view: &FrameView) -> Result<()> {
    let (targets, exact) = (recorder.targets, &view.models.exact);
    let (shader, source) = match view.show {
        Show::Stencil | Show::Depth => ("inspect.comp", (&targets.depth_stencil, Use::Sampled)),
        _ => ("encode.comp", (targets.canvas(), Use::Storage)),
    };
    recorder.pass("encode", &[source, (&targets.picture, Use::Storage)], |recorder| {
        if source.1 == Use::Sampled {
            recorder.bind(BIND_DEPTH, Descriptor::Sampled(source.0, exact));
            recorder.bind(BIND_STENCIL, Descriptor::Stencil(source.0, exact));
        } else {
            recorder.bind(BIND_CANVAS, Descriptor::Storage(source.0));
        }
        if view.show == Show::Depth {
            recorder.compute("depth_range.comp")?;
            recorder.commands.dispatch(tile_lists::columns(view.frame_rect()));
        }
        recorder.bind(BIND_PICTURE, Descriptor::Storage(&targets.picture));
        recorder.specialised(
            shader,
            Constants {
                shows_depth: view.show == Show::Depth,
                validates: view.validate,
                ..Constants::default()
            },
        )?;
        recorder.push(&EncodeArgs { background: view.backdrop() });
        recorder.commands.dispatch(view.frame_rect().groups());
        Ok(())
    })
}
