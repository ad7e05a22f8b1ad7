//! A frame's work, as a host is given it.

use std::ops::Range;

use super::Receipt;
use super::blocks::*;

/// A storage buffer. Its value is its binding; binding 0 is a uniform buffer that holds a dispatch's [`Step`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u32)]
pub enum List {
    /// [`Job::figures`], read only.
    Figures = LIST_FIGURES,
    /// Everything that is changed atomically, but the mask. It starts with the counters.
    Words = LIST_WORDS,
    /// What a source gives the tracker.
    Chains = LIST_CHAINS,
    /// The chains' points.
    Points = LIST_POINTS,
    /// The tracker's scratch.
    Seats = LIST_SEATS,
    /// The last frame's [`List::Marks`], read only.
    OldMarks = LIST_OLD_MARKS,
    /// [`List::Marks`] of the first frame of a loop, read only.
    Guides = LIST_GUIDES,
    /// This frame's marks.
    Marks = LIST_MARKS,
    /// What to draw.
    Strokes = LIST_STROKES,
    /// [`Job::tiles`], read only.
    Tiles = LIST_TILES,
    /// The tiles, which the host fills. It is free once the last batch is traced.
    Mask = LIST_MASK,
    /// The tracer's scratch.
    Sides = LIST_SIDES,
    /// More of it.
    Ranks = LIST_RANKS,
}

impl List {
    /// Every list, in the order of their bindings.
    pub const ALL: [Self; 13] = {
        use List::*;
        [Figures, Words, Chains, Points, Seats, OldMarks, Guides, Marks, Strokes, Tiles, Mask, Sides, Ranks]
    };

    /// The bytes of one entry.
    pub const fn stride(self) -> u64 {
        (match self {
            Self::Figures => size_of::<Figure>(),
            Self::Words | Self::Mask => size_of::<u32>(),
            Self::Chains => size_of::<Chain>(),
            Self::Points => size_of::<Point>(),
            Self::Seats => size_of::<Seat>(),
            Self::OldMarks | Self::Guides | Self::Marks => size_of::<Bead>(),
            Self::Strokes => size_of::<Stroke>(),
            Self::Tiles => size_of::<Tile>(),
            Self::Sides => size_of::<Side>(),
            Self::Ranks => size_of::<Rank>(),
        }) as u64
    }
}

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
    pub(super) fn over(shader: &'static str, step: Step, entries: Share, threads: u32) -> Option<Self> {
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
