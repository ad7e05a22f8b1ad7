//! One frame's outlines on the GPU, and how the plain dispatches of [`crate::outline`] run there.

use super::buffers::Lists;
use super::layout::Layout;
use crate::Result;
use crate::gpu::{Descriptor, Span};
use crate::outline::{Dispatch, List, Receipt};
use crate::render::pass::Recorder;

/// One frame's outlines, between being found and being drawn.
pub struct Found {
    pub(super) layout: Layout,
    pub(super) lists: Lists,
    /// The `Inking` block.
    pub(super) block: Span,
    pub(super) receipt: Receipt,
}

impl Found {
    /// A timed pass of the tracer's or the tracker's dispatches, which can clear another buffer meanwhile.
    pub(super) fn run(
        &self,
        recorder: &mut Recorder,
        name: &'static str,
        dispatches: &[Dispatch],
        clear: Option<Span>,
    ) -> Result<()> {
        recorder.pass(name, &[], |recorder| {
            for list in List::ALL {
                recorder.bind_portable(list as u32, Descriptor::Buffer(self.lists.of(list)));
            }
            if let Some(span) = clear {
                recorder.commands.fill(span, 0);
                recorder.commands.independent();
            }
            for dispatch in dispatches {
                let step = recorder.uploads.push(&[dispatch.step])?;
                recorder.bind_portable(0, Descriptor::Uniform(step));
                recorder.portable(dispatch.shader)?;
                recorder.commands.dispatch(dispatch.groups);
            }
            Ok(())
        })
    }
}
