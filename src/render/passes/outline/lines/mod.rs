//! Line art: contours, creases, borders and intersections, found on the mesh, chained on the GPU and given to the outline's tracker.

#[allow(dead_code, reason = "some of it is read only by shaders")]
mod blocks {
    use crate::render::blocks::Rect;
    include!("blocks.rs");
}
mod bodies;
pub mod brush;
mod passes;
mod sheet;

use std::sync::Arc;

use self::passes::Scratch;
use self::sheet::{Sheet, Views};
use super::buffers::{Buffers, Kept};
use super::figures::Figure;
use super::found::Found;
use crate::Result;
use crate::outline::{History, Moment, Tracker};
use crate::render::Show;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;

/// What line art keeps from frame to frame.
pub struct Lines {
    pub tracker: Tracker,
    buffers: Buffers,
    scratch: Scratch,
}

/// All that its next frame depends on.
#[derive(Default, Clone)]
pub struct Past {
    history: History,
    kept: Kept,
    views: Arc<Views>,
}

impl Lines {
    pub fn new(largest_buffer: u64) -> Self {
        Self {
            tracker: Tracker::new(largest_buffer),
            buffers: Buffers::default(),
            scratch: Scratch::default(),
        }
    }

    pub fn free(&mut self) {
        (self.buffers, self.scratch) = Default::default();
    }

    /// Finds the lines of these figures, and makes their strokes.
    pub fn find(
        &mut self,
        recorder: &mut Recorder,
        (stage, moment): (&FrameView, Moment),
        figures: &[Figure],
        past: &mut Past,
    ) -> Result<Option<Found>> {
        let mut sheet = Sheet::new(stage, figures, &past.views)?;
        self.tracker.rewind(past.history.clone());
        let (mut job, stages) = self.tracker.plan_strands(&moment, &sheet.strands)?;
        (past.history, past.views) =
            (self.tracker.history().clone(), std::mem::take(&mut sheet.views).into());
        if sheet.strands.is_empty() {
            return Ok(None);
        }
        job.tiles.push(sheet.tile(stage));
        let lists = self.buffers.prepare(recorder, (&sheet.layout, &job), Show::Color, &mut past.kept)?;
        self.scratch.record(recorder, stage, sheet, (lists, &job, &stages)).map(Some)
    }
}
