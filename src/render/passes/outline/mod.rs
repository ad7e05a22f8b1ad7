//! The dotted silhouette, and line art. Here tensen is the host of [`crate::outline`]: it fills the mask, runs the dispatches,
//! adds the strokes of the `edges` method, and inks them all.

#[allow(dead_code, reason = "some of it is read only by shaders")]
mod blocks {
    use crate::outline::Pen;
    use crate::render::blocks::{Object, Rect};
    include!("blocks.rs");
}
mod buffers;
mod draw;
mod figures;
mod found;
mod items;
mod layout;
mod lines;
mod marks;
mod mask;
mod pens;

use std::sync::Arc;

use self::buffers::{Buffers, Kept};
use self::figures::{Figure, Kind};
pub use self::found::Found;
use self::layout::{Layout, Meshes};
use self::lines::Lines;
use self::marks::MarkReadback;
use crate::Result;
use crate::gpu::{Buffer, Gpu};
use crate::outline::{History, List, Moment, Receipt, Tracker};
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::{Mark, Shot, Show};
use crate::scene::World;

/// What the outline keeps from frame to frame, whatever becomes of the world.
pub struct Outlines {
    figures: Vec<Figure>,
    tracker: Tracker,
    buffers: Buffers,
    lines: Lines,
    past: Past,
}

/// All that the next frame depends on. Going back to one draws the same frames again, to the byte.
#[derive(Default, Clone)]
pub struct Past {
    /// The last frame's; none after a cut.
    pub shot: Option<Shot>,
    history: History,
    kept: Kept,
    meshes: Arc<Meshes>,
    lines: lines::Past,
}

/// What the host is to hear of a frame's outlines or lines, once the GPU has finished it.
pub struct Pending {
    kind: Kind,
    receipt: Receipt,
    counters: Arc<Buffer>,
    marks: Option<MarkReadback>,
}

impl Outlines {
    pub fn new(gpu: &Gpu, world: &World) -> Self {
        let largest = gpu.adapter.limits.max_storage_buffer_range.into();
        let (tracker, lines) = (Tracker::new(largest), Lines::new(largest));
        Self {
            figures: figures::of(world),
            tracker,
            buffers: Buffers::default(),
            lines,
            past: Past::default(),
        }
    }

    /// Objects that are still there keep their marks.
    pub fn set_world(&mut self, world: &World) {
        self.figures = figures::of(world);
        if self.figures.is_empty() {
            (self.buffers, self.past) = Default::default();
            self.lines.free();
        }
    }

    pub fn past(&self) -> &Past {
        &self.past
    }

    /// The default is a cut.
    pub fn rewind(&mut self, past: Past) {
        self.past = past;
    }

    /// Finds the outlines and the lines, and places their marks: all that the next frame depends on.
    pub fn find(&mut self, recorder: &mut Recorder, stage: &FrameView, draws: &Draws) -> Result<Vec<Found>> {
        if self.figures.is_empty() {
            return Ok(Vec::new());
        }
        let (size, &Shot { time, wrap_in, .. }) = (stage.camera.size, stage.shot);
        let moment = Moment { size, time, wrap_in, other_strokes: 0 };
        let lines = self.lines.find(recorder, (stage, moment), &self.figures, &mut self.past.lines)?;
        Ok(lines.into_iter().chain(self.trace(recorder, (stage, moment), draws)?).collect())
    }

    fn trace(
        &mut self,
        recorder: &mut Recorder,
        (stage, moment): (&FrameView, Moment),
        draws: &Draws,
    ) -> Result<Option<Found>> {
        let layout = Layout::new(stage, draws, &self.figures, &self.past.meshes)?;
        let moment = Moment { other_strokes: layout.edge_strokes(), ..moment };
        self.tracker.rewind(self.past.history.clone());
        let job = self.tracker.plan(&moment, &layout.subjects)?;
        self.past.history = self.tracker.history().clone();
        (self.past.shot, self.past.meshes) = (Some(stage.shot.clone()), layout.meshes.clone());
        if layout.ink_area.is_empty() {
            return Ok(None);
        }

        let lists = self.buffers.prepare(recorder, (&layout, &job), stage.show, &mut self.past.kept)?;
        let block = lists.inking(layout.ink_area);
        let found = Found::new(recorder, Kind::Outline, layout, (lists, block), &job)?;
        if job.batches.is_empty() {
            recorder.commands.fill(found.lists.of(List::Words), 0);
            recorder.commands.fill(found.lists.ink, 0);
        }
        for batch in &job.batches {
            found.mask(recorder, stage, &job, batch)?;
            found.run(recorder, "outline.trace", &batch.trace, None)?;
            if stage.show == Show::Mask {
                found.show_mask(recorder, &job, batch)?;
            }
            // The ink takes the mask's place once that is traced, and is cleared while the marks are placed.
            let is_last = batch.figures.end == job.figures.len() && stage.show != Show::Mask;
            found.run(recorder, "outline.place", &batch.place, is_last.then_some(found.lists.ink))?;
        }
        Ok(Some(found))
    }

    /// Sends the counters back, and with `marks` the strokes too.
    pub fn read_back(
        &mut self,
        recorder: &mut Recorder,
        stage: &FrameView,
        found: Found,
        marks: bool,
    ) -> Result<Pending> {
        let marks = marks.then(|| found.read_marks(recorder, stage)).transpose()?;
        let source = found.lists.of(List::Words).slice(0, found.receipt.size());
        let counters = self.buffers.counters(recorder.gpu, source.size)?;
        recorder.commands.copy(source, counters.span());
        Ok(Pending { kind: found.kind, receipt: found.receipt, counters, marks })
    }

    /// Whether a finished frame's outlines fitted their lists. If not, they will the next time.
    pub fn learn(&mut self, pending: &Pending) -> Result<bool> {
        let tracker = if pending.kind == Kind::Lines { &mut self.lines.tracker } else { &mut self.tracker };
        tracker.learn(&pending.receipt, pending.words())
    }
}

impl Pending {
    fn words(&self) -> &[u32] {
        bytemuck::cast_slice(&self.counters.bytes()[..self.receipt.size() as usize])
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.marks.as_ref().map(|marks| marks.marks(self.words()[0] as usize)).unwrap_or_default()
    }
}
