//! The pools that shaders allocate from, and the size of each list that holds their entries.

use super::blocks::*;
use super::source::blocks::{Band, Chord, ChordHeader, Crossing, Curve, Joint, Node, Probe, Sample};
use crate::{Error, Result};

/// What a host has to know of a pool.
#[derive(Debug, Clone, Copy)]
pub struct Pool {
    /// It is empty unless the subjects have one of these `NEEDS_` bits.
    pub needs: u32,
    /// Its least capacity, for a frame whose width and height add up to 1,000 pixels.
    pub least: u32,
    /// The most entries that a frame may have.
    pub most: u32,
}

const fn pool(needs: u32, least: u32, most: u32) -> Pool {
    Pool { needs, least, most }
}

const MOST: u32 = 1 << 23;
const FROM_MESHES: u32 = NEEDS_TRACING | NEEDS_LINES;

/// Each pool, by its `POOL_` constant.
pub const ALL_POOLS: [Pool; POOLS as usize] = [
    // The subjects and their figures are the host's to count.
    pool(0, 0, 0),
    pool(0, 0, 0),
    pool(NEEDS_TRACING, 200, 1 << 17),
    pool(NEEDS_TRACING, 200, 1 << 14),
    pool(NEEDS_OFFSET | NEEDS_SECTORS, 8000, 1 << 26),
    pool(FROM_MESHES, 20_000, 1 << 25),
    pool(NEEDS_LINES, 8000, MOST),
    pool(NEEDS_TRACING, 5000, MOST),
    pool(NEEDS_CROSSINGS, 8000, MOST),
    pool(NEEDS_LINES, 8000, MOST),
    pool(NEEDS_LINES, 2000, MOST),
    pool(NEEDS_LINES, 16_000, MOST * 2),
    pool(NEEDS_LINES, 48_000, MOST * 4),
    pool(NEEDS_TRACING | NEEDS_MARKS, 1000, MOST),
    pool(NEEDS_TRACING | NEEDS_MARKS, 5000, MOST),
    pool(NEEDS_MARKS, 2000, MOST / 2),
    pool(NEEDS_MARKS, 2000, MOST / 2),
    pool(NEEDS_MARKS, 1000, MOST / 4),
    pool(FROM_MESHES | NEEDS_EDGES, 5000, MOST),
];

/// A buffer of the GPU's own, whose size follows from the pools' capacities.
#[derive(Debug, Clone, Copy)]
pub struct List {
    /// The bytes of its header.
    pub header: usize,
    /// Each pool that it serves, with its bytes for an entry.
    pub entries: &'static [(u32, usize)],
}

impl List {
    const fn of(entries: &'static [(u32, usize)]) -> Self {
        Self { header: 0, entries }
    }

    /// Its bytes.
    pub fn size(&self, capacities: &Counts) -> u64 {
        let part = |(pool, bytes): &(u32, usize)| u64::from(capacities[*pool as usize]) * *bytes as u64;
        self.header as u64 + self.entries.iter().map(part).sum::<u64>()
    }
}

/// The lists. `WORDS` and `MASK` must start as zeros; `STATES` and `MARKS` become the next frame's old ones.
#[allow(missing_docs, reason = "each is named for the records that it holds")]
pub mod lists {
    use super::*;

    pub const STATES: List =
        List { header: size_of::<StateHeader>(), entries: &[(POOL_SUBJECTS, size_of::<SubjectState>())] };
    pub const FIGURES: List = List::of(&[(POOL_FIGURES, size_of::<Figure>())]);
    pub const WORDS: List = List {
        header: HEADER_WORDS as usize * 4,
        entries: &[
            (POOL_FIGURES, TALLY_WORDS as usize * 4),
            (POOL_PAGES, 4),
            (POOL_SLOTS, SLOT_WORDS as usize * 4),
            (POOL_MARKS, 4),
            (POOL_POINTS, 1),
        ],
    };
    pub const MASK: List = List::of(&[(POOL_MASK, PAGE_WORDS as usize * 4)]);
    pub const SIDES: List = List::of(&[(POOL_SIDES, size_of::<Side>())]);
    pub const RANKS: List =
        List::of(&[(POOL_SIDES, size_of::<[Rank; 2]>()), (POOL_NODES, size_of::<[Rank; 2]>())]);
    pub const CHAINS: List = List::of(&[(POOL_CHAINS, size_of::<Chain>())]);
    pub const POINTS: List = List::of(&[(POOL_POINTS, size_of::<Point>())]);
    pub const CANDIDATES: List =
        List::of(&[(POOL_SLOTS, size_of::<[Candidate; 2]>()), (POOL_LANDINGS, size_of::<Candidate>())]);
    pub const MARKS: List = List::of(&[(POOL_MARKS, size_of::<Mark>())]);
    pub const STROKES: List = List::of(&[(POOL_STROKES, size_of::<Stroke>())]);

    pub(crate) const VERTICES: List = List::of(&[(POOL_VERTICES, 16)]);
    pub(crate) const BANDS: List = List::of(&[(POOL_BANDS, size_of::<Band>())]);
    pub(crate) const PIECES: List = List::of(&[(POOL_PIECES, 8)]);
    pub(crate) const CHORDS: List =
        List { header: size_of::<ChordHeader>(), entries: &[(POOL_CHORDS, size_of::<Chord>())] };
    pub(crate) const NODES: List = List::of(&[(POOL_NODES, size_of::<Node>())]);
    pub(crate) const NODE_TABLE: List = List::of(&[(POOL_NODES, 4)]);
    pub(crate) const CROSSINGS: List = List::of(&[(POOL_NODES, size_of::<Crossing>())]);
    pub(crate) const CURVES: List = List::of(&[(POOL_CURVES, size_of::<Curve>())]);
    pub(crate) const SAMPLES: List = List::of(&[(POOL_SAMPLES, size_of::<Sample>())]);
    pub(crate) const JOINTS: List = List::of(&[(POOL_SAMPLES, size_of::<Joint>())]);
    pub(crate) const JOINT_WORDS: List = List { header: 4, entries: &[(POOL_SAMPLES, 1)] };
    pub(crate) const PROBES: List = List::of(&[(POOL_PROBES, size_of::<Probe>())]);

    /// Those that a host without buffer addresses binds, by their `LIST_` constants.
    pub const BOUND: [(u32, List); 11] = [
        (LIST_STATES, STATES),
        (LIST_FIGURES, FIGURES),
        (LIST_WORDS, WORDS),
        (LIST_MASK, MASK),
        (LIST_SIDES, SIDES),
        (LIST_RANKS, RANKS),
        (LIST_CHAINS, CHAINS),
        (LIST_POINTS, POINTS),
        (LIST_CANDIDATES, CANDIDATES),
        (LIST_MARKS, MARKS),
        (LIST_STROKES, STROKES),
    ];
}

/// The capacities that the last frame to come back has asked for.
#[derive(Debug, Default, Clone)]
pub struct Budget {
    wanted: Counts,
}

impl Budget {
    /// For a frame of this size, whose subjects have these `NEEDS_` bits and `rows` pens each.
    pub fn capacities(&self, size: [u32; 2], needs: u32, subjects: u32, rows: u32) -> Counts {
        let mut all = Counts::default();
        for ((capacity, pool), wanted) in all.iter_mut().zip(ALL_POOLS).zip(self.wanted) {
            // A small frame may still hold a fine mesh.
            let least = pool.least * (size[0] + size[1]).max(1000) / 1000;
            *capacity = if pool.needs & needs != 0 { wanted.max(least).min(pool.most) } else { 0 };
        }
        (all[POOL_SUBJECTS as usize], all[POOL_FIGURES as usize]) = (subjects, subjects * rows);
        all
    }

    /// Takes the header of a frame's words, and says whether the frame fitted the capacities that it had.
    pub fn learn(&mut self, header: &[u32; HEADER_WORDS as usize], capacities: &Counts) -> Result<bool> {
        self.wanted[..POOLS as usize].copy_from_slice(&header[WANTED as usize..][..POOLS as usize]);
        let overflows = header[OVERFLOWS as usize];
        if overflows & TOO_MANY_CROSSINGS != 0 {
            return Err(Error::input(
                "lines.kinds has \"intersection\", and a triangle is past the limit of about 10,000 others that may cut it; \
                 leave that kind out for this object",
            ));
        }
        let is_past_limit = |pool: &usize| {
            overflows >> pool & 1 != 0 && header[*pool].max(capacities[*pool] + 1) > ALL_POOLS[*pool].most
        };
        match (0..POOLS as usize).find(is_past_limit).map(|pool| pool as u32) {
            None => Ok(overflows == 0),
            Some(POOL_PAGES) => Err(Error::input(format_args!(
                "the traced outlines' objects cover more than the limit of {} pixels between them; \
                 give some the same outline.group, or render a smaller frame",
                ALL_POOLS[POOL_PAGES as usize].most * 4096
            ))),
            Some(_) => Err(Error::input(
                "the outlines or lines are past the limit of what one frame can hold; give fewer objects an outline or \
                 lines, or use a smaller frame or a longer period",
            )),
        }
    }
}

/// The batches in which a frame's tiles are drawn and traced.
pub fn batches(capacities: &Counts) -> u32 {
    capacities[POOL_PAGES as usize].div_ceil(BATCH_PAGES)
}
