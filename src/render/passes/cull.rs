//! Occlusion culling against a hierarchical depth buffer: the depth pyramid.

use ash::vk::Format;
use glam::UVec2;

use crate::Result;
use crate::gpu::{Descriptor, Span, Use};
use crate::render::blocks::*;
use crate::render::frame::recorder::{Recorder, in_rows};
use crate::render::frame::view::FrameView;

/// This many levels are made side by side from the one below them, which saves barriers.
const LEVELS_AT_ONCE: u32 = 3;

/// Builds the pyramid from the depth attachment, and `with_inked` from what [`keep_inked`] kept too.
pub fn pyramid(recorder: &mut Recorder, view: &FrameView, with_inked: bool) -> Result<()> {
    let pyramid = &recorder.targets.depth_pyramid;
    recorder.pass("cull.pyramid", &[], |recorder| {
        finest(recorder, view, pyramid.block.distances, if with_inked { pyramid.inked } else { 0 })?;
        for source in (0..PYRAMID_LEVELS - 1).step_by(LEVELS_AT_ONCE as usize) {
            recorder.compute("cull/reduce.comp")?;
            recorder.push(&ReduceArgs { source, levels: LEVELS_AT_ONCE });
            let cells =
                (1..=LEVELS_AT_ONCE).map(|up| pyramid.block.cells >> (2 * (source + up))).sum::<u32>();
            recorder.commands.dispatch(in_rows(cells.div_ceil(GROUP)));
        }
        Ok(())
    })
}

/// Keeps what the depth attachment hides now for a later pyramid.
pub fn keep_inked(recorder: &mut Recorder, view: &FrameView) -> Result<()> {
    finest(recorder, view, recorder.targets.depth_pyramid.inked, 0)
}

/// More than the depth attachment's rounding.
pub fn depth_step(recorder: &Recorder, view: &FrameView) -> f32 {
    match recorder.targets.depth_stencil.desc.format {
        Format::D16_UNORM_S8_UINT => 2f32.powi(-15),
        Format::D32_SFLOAT_S8_UINT if !view.camera.orthographic => 0.0,
        _ => 2f32.powi(-21),
    }
}

fn finest(recorder: &mut Recorder, view: &FrameView, target: u64, nearer: u64) -> Result<()> {
    let depth = &recorder.targets.depth_stencil;
    let step = depth_step(recorder, view);
    recorder.pass("cull.pyramid", &[(depth, Use::Sampled)], |recorder| {
        recorder.bind(BIND_DEPTH, Descriptor::Sampled(depth, &view.models.exact));
        let groups = UVec2::from(view.camera.size).map(|side| side.div_ceil(PYRAMID_CELL * 8));
        recorder.dispatch("cull/finest.comp", &FinestArgs { target, nearer, step }, groups.into())
    })
}

/// Fills a wave's draws with those of their instances that the pyramid does not hide, in their order.
pub fn wave(recorder: &mut Recorder, (arguments, bits): (CullArgs, Span)) -> Result<()> {
    recorder.pass("cull.instances", &[], |recorder| {
        recorder.commands.fill(bits, 0);
        let groups = in_rows(arguments.count.div_ceil(GROUP));
        recorder.dispatch("cull/test.comp", &arguments, groups)?;
        recorder.dispatch("cull/compact.comp", &arguments, groups)
    })
}
