//! How long each figure's share of each list is. It follows the figure's own counters, and changes no result.

use super::blocks::*;
use super::list::List;
use super::roster::Roster;
use crate::{Error, Result};

/// The most sides of one figure, and the most strokes of a frame.
const MOST_ENTRIES: u64 = 1 << 23;
/// The most slots of one figure, two for each mark.
const MOST_SLOTS: u32 = 1 << 20;

/// Entries of each list.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Room {
    pub sides: u32,
    pub chains: u32,
    pub points: u32,
    pub slots: u32,
    pub marks: u32,
}

impl Room {
    fn to_array(self) -> [u32; 5] {
        [self.sides, self.chains, self.points, self.slots, self.marks]
    }

    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let [sides, chains, points, slots, marks] =
            std::array::from_fn(|list| join(self.to_array()[list], other.to_array()[list]));
        Self { sides, chains, points, slots, marks }
    }

    fn fits(self, room: Self) -> bool {
        self.zip(room, u32::saturating_sub).to_array() == [0; 5]
    }
}

/// What a frame was given, to hold its counters against.
#[derive(Debug, Default, Clone)]
pub struct Receipt {
    pub(super) rooms: Vec<(u64, Room)>,
    pub(super) strokes: u32,
}

impl Receipt {
    /// The bytes at the start of [`List::Words`] that hold the counters.
    pub fn size(&self) -> u64 {
        (self.rooms.len() as u64 + 1) * u64::from(TALLY_WORDS) * 4
    }
}

/// What recent frames have needed.
#[derive(Debug)]
pub(super) struct Needs {
    figures: Roster<Room>,
    strokes: u32,
    /// In bytes.
    pub largest_buffer: u64,
}

pub(super) fn too_intricate() -> Error {
    Error::input(
        "the outlines are too intricate for this frame; give fewer objects an outline or lines, or use a smaller frame or a longer period",
    )
}

/// Enough to go on growing for the frames that it takes to hear of it.
fn ahead(count: u32) -> u32 {
    count.saturating_add(count / 2)
}

impl Needs {
    pub fn new(largest_buffer: u64) -> Self {
        Self { figures: Roster::default(), strokes: 0, largest_buffer }
    }

    fn most(&self, list: List, copies: u64) -> u32 {
        (self.largest_buffer / (list.stride() * copies)).min(MOST_ENTRIES) as u32
    }

    /// What one figure can be given at most. Seats are two for a slot, and one for each old mark and guide.
    fn limit(&self) -> Room {
        let (sides, slots) = (self.most(List::Ranks, 2), self.most(List::Seats, 4).min(MOST_SLOTS));
        Room { sides, chains: sides / 4, points: self.most(List::Points, 1), slots, marks: slots }
    }

    /// For a figure whose box is `perimeter` points round, with a mark every `period` points or none.
    pub fn room(&self, (place, id): (usize, u64), perimeter: u32, period: Option<f32>) -> Room {
        let guess = Room { sides: perimeter * 2, points: perimeter * 2, ..Room::default() };
        let known = self.figures.get(place, id).copied().unwrap_or(guess);
        let [sides, points] = [known.sides, known.points].map(|count| ahead(count.max(perimeter)));
        let chains = ahead(known.chains).saturating_add(points / 256 + 4);
        let slots = period.map_or(0, |period| {
            ahead(known.slots).max(((points as f32 * 2.0 / period) as u32).saturating_add(chains))
        });
        let marks = period.map_or(0, |_| ahead(known.marks).max(slots - slots / 4));
        Room { sides, chains, points, slots, marks }.zip(self.limit(), u32::min)
    }

    /// For a frame that should have no more strokes than `expected`.
    pub fn strokes(&self, expected: u64) -> u32 {
        expected.max(ahead(self.strokes).into()).min(self.most(List::Strokes, 1).into()) as u32
    }

    /// Whether everything fitted.
    pub fn learn(&mut self, receipt: &Receipt, words: &[u32]) -> Result<bool> {
        if (size_of_val(words) as u64) < receipt.size() {
            return Err(Error::input("the outline's counters are cut short"));
        }
        // Needs fade slowly, so that what comes and goes does not overflow each time.
        let remember = |known: u32, count: u32| count.max(known - known / 16);
        let strokes = words[COUNT_STROKES as usize];
        self.strokes = remember(self.strokes, strokes);
        let (mut fitted, mut possible) = (strokes <= receipt.strokes, strokes <= self.most(List::Strokes, 1));
        let mut figures = Vec::with_capacity(receipt.rooms.len());
        for ((id, room), tally) in receipt.rooms.iter().zip(words.chunks(TALLY_WORDS as usize).skip(1)) {
            let [sides, inner_sides, chains, points, slots, marks] =
                [COUNT_SIDES, COUNT_INNER_SIDES, COUNT_CHAINS, COUNT_POINTS, COUNT_SLOTS, COUNT_MARKS]
                    .map(|counter| tally[counter as usize]);
            let mut count = Room { sides: sides.max(inner_sides), chains, points, slots, marks };
            fitted &= count.fits(*room);
            possible &= count.fits(self.limit());
            if count.sides > room.sides {
                // The later steps never ran.
                (count.points, count.chains) = (count.sides, count.sides / 64);
            }
            let known = self.figures.get(figures.len(), *id);
            figures.push((*id, known.map_or(count, |known| known.zip(count, remember))));
        }
        self.figures = figures.into_iter().collect();
        if possible { Ok(fitted) } else { Err(too_intricate()) }
    }
}
