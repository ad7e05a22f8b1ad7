//! One frame's outlines on the GPU, and how the plain dispatches of [`crate::outline`] run there.

use super::blocks::Inking;
use super::buffers::Lists;
use super::figures::Kind;
use super::layout::Layout;
use crate::Result;
use crate::gpu::{Descriptor, Span};
use crate::outline::{Dispatch, Job, List, Receipt};
use crate::render::frame::recorder::Recorder;

/// One frame's outlines or lines, between being found and being drawn.
pub struct Found {
    pub(super) kind: Kind,
    pub(super) layout: Layout,
    pub(super) lists: Lists,
    /// The `Inking` block.
    pub(super) block: Span,
    pub(super) receipt: Receipt,
}

impl Found {
    /// `block` lacks only the nibs and the colours.
    pub(super) fn new(
        recorder: &mut Recorder,
        kind: Kind,
        layout: Layout,
        (lists, block): (Lists, Inking),
        job: &Job,
    ) -> Result<Self> {
        let block = Inking {
            nibs: recorder.upload(&layout.nibs)?,
            colors: recorder.upload(&layout.colors)?,
            ..block
        };
        Ok(Self {
            kind,
            block: recorder.uploads.push(&[block])?,
            layout,
            lists,
            receipt: job.receipt.clone(),
        })
    }

    /// A timed pass of the tracer's or the tracker's dispatches, which can clear another buffer meanwhile.
    pub(super) fn run(
        &self,
        recorder: &mut Recorder,
        name: &'static str,
        dispatches: &[Dispatch],
        clear: Option<Span>,
    ) -> Result<()> {
        recorder.pass(name, &[], |recorder| {
            if let Some(span) = clear {
                recorder.commands.fill(span, 0);
                recorder.commands.independent();
            }
            self.dispatch(recorder, dispatches)
        })
    }

    pub(super) fn dispatch(&self, recorder: &mut Recorder, dispatches: &[Dispatch]) -> Result<()> {
        for list in List::ALL {
            recorder.bind_portable(list as u32, Descriptor::Buffer(self.lists.of(list)));
        }
        for dispatch in dispatches {
            let step = recorder.uploads.push(&[dispatch.step])?;
            recorder.bind_portable(0, Descriptor::Uniform(step));
            recorder.portable(dispatch.shader)?;
            recorder.commands.dispatch(dispatch.groups);
        }
        Ok(())
    }
}
