//! The distance to the edge of a mask. See `post/field.glsl`.

use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::blocks::*;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::variant::Constants;

/// Works out a field over each area, and tells the arguments where that is.
pub fn record(
    recorder: &mut Recorder,
    view: &FrameView,
    name: &'static str,
    areas: &mut [PostArgs],
    whole_frame: bool,
) -> Result<()> {
    let bit_bytes = |area: Rect| (area.size().x as u64).div_ceil(32) * area.size().y as u64 * 4;
    let all_bits: u64 = areas.iter().map(|it| bit_bytes(it.field.area)).sum();
    let all_words: u64 = areas.iter().map(|it| it.field.area.pixels() * 8).sum();
    let memory = recorder.targets.post.scratch(recorder.gpu, all_bits + all_words)?;
    let (mut bits, mut words) = (memory.address, memory.address + all_bits);
    for PostArgs { field, .. } in areas.iter_mut() {
        let plane = field.area.pixels() * 4;
        *field = Field { edge_bits: bits, in_row: words, nearest: words + plane, ..*field };
        (bits, words) = (bits + bit_bytes(field.area), words + 2 * plane);
    }

    let depth_stencil = &recorder.targets.depth_stencil;
    recorder.pass(name, &[(depth_stencil, Use::Sampled)], |recorder| {
        recorder.bind(BIND_DEPTH, Descriptor::Sampled(depth_stencil, &view.models.exact));
        recorder.bind(BIND_STENCIL, Descriptor::Stencil(depth_stencil, &view.models.exact));
        recorder.commands.fill(memory.slice(0, all_bits), 0);
        recorder.specialised("post/edges.comp", Constants { whole_frame, ..Constants::default() })?;
        over_each(recorder, areas, Rect::groups);
        recorder.compute("post/rows.comp")?;
        over_each(recorder, areas, Rect::groups);
        let columns =
            Constants { software: recorder.gpu.adapter.tuning.indexes_uniforms, ..Constants::default() };
        recorder.specialised("post/columns.comp", Constants { is_first: true, ..columns })?;
        over_each(recorder, areas, |area| {
            let rows = (area.size().y as u32).div_ceil(FREE_ROWS) + 1;
            [area.groups()[0], rows.div_ceil(GROUP_SIDE)]
        });
        recorder.specialised("post/columns.comp", columns)?;
        over_each(recorder, areas, Rect::groups);
        Ok(())
    })
}

/// Runs the shader in force over areas that do not overlap.
pub fn over_each(recorder: &Recorder, areas: &[PostArgs], groups: impl Fn(Rect) -> [u32; 2]) {
    for (nth, arguments) in areas.iter().enumerate() {
        if nth > 0 {
            recorder.commands.independent();
        }
        recorder.push(arguments);
        recorder.commands.dispatch(groups(arguments.field.area));
    }
}
