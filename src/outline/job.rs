//! A frame's work, as a host is given it.

use std::ops::Range;

use super::blocks::*;
use super::list::List;
use super::room::Receipt;

/// One run of a compute shader. It depends on all before it.
#[derive(Debug, Clone, Copy)]
pub struct Dispatch {
    /// Its path in `shaders/`.
    pub shader: &'static str,
    /// Its uniform buffer.
    pub step: Step,
    /// Workgroups along X and Y.
    pub groups: [u32; 2],
}

impl Dispatch {
    /// Gives `threads` threads to each of `entries`. None if there are none.
    pub(crate) fn over(shader: &'static str, step: Step, entries: Share, threads: u32) -> Option<Self> {
        let all = entries.count * threads;
        let groups = [all.min(THREADS_IN_ROW).div_ceil(THREADS), all.div_ceil(THREADS_IN_ROW)];
        (all > 0).then_some(Self {
            shader,
            step: Step { first: entries.first, count: entries.count, ..step },
            groups,
        })
    }
}

/// Figures that are traced together. Batches take turns with the same scratch lists.
#[derive(Debug, Clone)]
pub struct Batch {
    /// Indices into the subjects, the figures and the tiles alike.
    pub figures: Range<usize>,
    /// The bytes at the start of the mask to fill with zeros, before drawing into it.
    pub mask_size: u64,
    /// From the mask to chains.
    pub trace: Vec<Dispatch>,
    /// From chains to marks and their strokes.
    pub place: Vec<Dispatch>,
}

/// All that a frame's outlines need.
#[derive(Debug, Clone, Default)]
pub struct Job {
    /// One for each subject.
    pub figures: Vec<Figure>,
    /// One for each subject; `shaders/include/outline/tile.glsl` says how to draw into it.
    pub tiles: Vec<Tile>,
    /// In the order to run them.
    pub batches: Vec<Batch>,
    /// Whether this frame's marks become the guides.
    pub starts_loop: bool,
    /// For [`Tracker::learn`](super::Tracker::learn).
    pub receipt: Receipt,
    pub(super) entries: [u64; List::ALL.len()],
}

impl Job {
    /// The bytes that a list needs. Old marks and guides keep the size that they had.
    pub fn size(&self, list: List) -> u64 {
        self.entries[list as usize - 1].max(1) * list.stride()
    }

    /// Makes a list at least this long.
    pub(super) fn reserve(&mut self, list: List, entries: u64) {
        let length = &mut self.entries[list as usize - 1];
        *length = entries.max(*length);
    }

    /// Adds a share to a list that all batches fill together.
    pub(super) fn append(&mut self, list: List, count: u32) -> Share {
        let length = &mut self.entries[list as usize - 1];
        *length += u64::from(count);
        // A job whose lists are too long for this is refused before any of it runs.
        Share { first: (*length - u64::from(count)) as u32, count }
    }
}

impl Share {
    pub(super) fn end(self) -> u32 {
        self.first + self.count
    }

    /// Grows by `count` entries, and gives those.
    pub(super) fn extend(&mut self, count: u32) -> Self {
        self.count += count;
        Self { first: self.end() - count, count }
    }
}
