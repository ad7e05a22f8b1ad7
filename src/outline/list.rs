//! The buffers that the shaders bind.

use super::blocks::*;

/// A storage buffer. Its value is its binding; binding 0 is a uniform buffer that holds a dispatch's [`Step`](super::Step).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u32)]
pub enum List {
    /// [`Job::figures`](super::Job::figures), read only.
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
    /// [`Job::tiles`](super::Job::tiles), read only.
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
