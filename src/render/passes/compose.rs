//! The passes that begin a frame, merge its samples and layers, and encode it.

use glam::{Vec3, Vec4};

use crate::Result;
use crate::gpu::{Descriptor, Image, Use};
use crate::render::blocks::*;
use crate::render::pass::Recorder;
use crate::render::shaders::variant::Constants;
use crate::render::stage::Stage;
use crate::render::targets::Targets;
use crate::render::{Show, layers, squares};
use crate::style::Background;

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
    recorder.layers.into_iter().try_for_each(|layers| {
        recorder.pass("clear.layers", &[], |recorder| {
            recorder.commands.fill(layers.heads, 0);
            Ok(())
        })
    })
}

/// Calls `record` for each band of rows whose see-through layers fit in memory together. Nearly always there is one;
/// more are timed as one pass.
pub fn in_bands(
    recorder: &mut Recorder,
    stage: &Stage,
    mut record: impl FnMut(&mut Recorder, Rect) -> Result<()>,
) -> Result<()> {
    let mut bands = layers::bands(recorder.layers, stage.frame_rect());
    let Some(room) = recorder.layers.filter(|_| bands.len() > 1) else {
        return record(recorder, stage.frame_rect());
    };
    recorder.pass("layers", &[], |recorder| {
        bands.try_for_each(|band| {
            recorder.commands.barrier(&[]);
            recorder.commands.fill(room.heads.slice(0, 4), 0);
            recorder.commands.fill(recorder.targets.squares.span(), 0);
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
pub fn bind_samples(recorder: &Recorder, stage: &Stage) {
    let targets = recorder.targets;
    if targets.resolved.is_some() {
        recorder.bind(BIND_COLOR, Descriptor::Sampled(&targets.color, &stage.models.exact));
    }
    recorder.bind(BIND_CANVAS, Descriptor::Storage(targets.canvas()));
}

pub fn resolve(recorder: &mut Recorder, stage: &Stage, area: Rect) -> Result<()> {
    let targets = recorder.targets;
    if targets.resolved.is_none() && recorder.layers.is_none() {
        return Ok(());
    }
    recorder.pass("resolve", &sample_uses(targets), |recorder| {
        bind_samples(recorder, stage);
        if targets.resolved.is_some() {
            recorder.dispatch("resolve.comp", &ResolveArgs { area }, area.groups())?;
            if recorder.layers.is_some() {
                recorder.commands.independent();
            }
        }
        if recorder.layers.is_some() {
            recorder.dispatch("squares/layers.comp", &ResolveArgs { area }, squares::columns(area))?;
            recorder.specialised("resolve.comp", Constants { has_layers: true, ..Constants::default() })?;
            targets.squares.dispatch(recorder.commands, SQUARES_OF_LAYERS);
        }
        Ok(())
    })
}

pub fn encode(recorder: &mut Recorder, stage: &Stage) -> Result<()> {
    let (targets, exact) = (recorder.targets, &stage.models.exact);
    let background = match (stage.show, stage.background) {
        (Show::Color, Background::Color(color)) => Vec3::from(color.linear()).extend(1.0),
        (Show::Color, Background::Transparent) => Vec4::ZERO,
        _ => Vec4::W,
    };
    let (shader, source) = match stage.show {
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
        recorder.bind(BIND_PICTURE, Descriptor::Storage(&targets.picture));
        recorder.specialised(
            shader,
            Constants {
                shows_depth: stage.show == Show::Depth,
                validates: stage.validate,
                ..Constants::default()
            },
        )?;
        recorder.push(&EncodeArgs { background });
        recorder.commands.dispatch(stage.frame_rect().groups());
        Ok(())
    })
}
