//! Adds the strokes of the `edges` method, inks all strokes and lays the ink over the frame.

use super::blocks::{STROKE_PLACES, STROKE_THREADS};
use super::figures::Kind;
use super::found::Found;
use super::items;
use super::lines::brush;
use super::marks::MarkReadback;
use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::outline::List;
use crate::render::Show;
use crate::render::blocks::{BIND_CANVAS, BIND_DEPTH, BIND_EFFECT, GROUP, GROUPS_IN_ROW};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::variant::Constants;

impl Found {
    pub fn draw(&self, recorder: &mut Recorder, stage: &FrameView) -> Result<()> {
        let (layout, targets, commands) = (&self.layout, recorder.targets, recorder.commands);
        let debugging = matches!(stage.show, Show::Mask | Show::Loops);
        if stage.show == Show::Color && !layout.edges.is_empty() {
            self.edges(recorder)?;
        } else if stage.show != Show::Color && (!debugging || layout.subjects.is_empty()) {
            return Ok(());
        }

        let uses = [(&targets.depth_stencil, Use::Sampled), (targets.canvas(), Use::Storage)];
        let name = if self.kind == Kind::Lines { "lines.draw" } else { "outline.draw" };
        recorder.pass(name, &uses, |recorder| {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.block));
            recorder.bind(BIND_DEPTH, Descriptor::Sampled(&targets.depth_stencil, &stage.models.exact));
            recorder.bind(BIND_CANVAS, Descriptor::Storage(targets.canvas()));
            let inks = Constants { shows_chains: debugging, ..Constants::default() };
            if stage.show != Show::Mask {
                let occluders = layout.occluders && !debugging;
                recorder.specialised("outline/draw.comp", Constants { occluders, ..inks })?;
                commands.dispatch(self.stroke_groups(STROKE_THREADS));
                brush::draw(recorder, stage, &layout.brushes, self.stroke_groups(STROKE_THREADS))?;
            }
            recorder.specialised("outline/blend.comp", inks)?;
            commands.dispatch(layout.ink_area.groups());
            Ok(())
        })
    }

    /// Finds what is drawn of each stroke's middle line, and sends the strokes to the host.
    pub(super) fn read_marks(&self, recorder: &mut Recorder, stage: &FrameView) -> Result<MarkReadback> {
        let depths = &recorder.targets.depth_stencil;
        // The strokes of lines are cut already.
        if self.kind == Kind::Outline {
            recorder.pass("outline.sight", &[(depths, Use::Sampled)], |recorder| {
                recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.block));
                recorder.bind(BIND_DEPTH, Descriptor::Sampled(depths, &stage.models.exact));
                let occluders = self.layout.occluders;
                recorder
                    .specialised("outline/sight.comp", Constants { occluders, ..Constants::default() })?;
                recorder.commands.dispatch(self.stroke_groups(STROKE_PLACES));
                Ok(())
            })?;
        }
        MarkReadback::record(recorder, self.lists.of(List::Strokes), self.layout.labels.clone())
    }

    fn stroke_groups(&self, threads_each: u32) -> [u32; 2] {
        [self.lists.stroke_capacity().div_ceil(GROUP / threads_each).min(GROUPS_IN_ROW), 1]
    }

    fn edges(&self, recorder: &mut Recorder) -> Result<()> {
        recorder.pass("outline.edges", &[], |recorder| {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.block));
            recorder.commands.fill(self.lists.corners, 0);
            let (arguments, groups) = items::upload(recorder, &mut self.layout.edges.clone())?;
            for sum_corners in [true, false].into_iter().skip(usize::from(self.lists.corners.size == 0)) {
                recorder
                    .specialised("outline/edges.comp", Constants { sum_corners, ..Constants::default() })?;
                recorder.push(&arguments);
                recorder.commands.dispatch(groups);
            }
            Ok(())
        })
    }
}
