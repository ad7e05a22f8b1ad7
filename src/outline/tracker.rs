//! The tracker: a figure's shares of its lists, and its dispatches. It takes chains from any source.

use super::blocks::*;
use super::job::{Dispatch, Job};
use super::list::List;
use super::room::Room;

/// What the figures of a batch have taken so far.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Taken {
    pub sides: Share,
    pub chains: Share,
    pub points: Share,
    slots: Share,
    landings: Share,
    pub marks: Share,
    solid: bool,
}

impl Taken {
    /// Gives a figure its room. Words and marks outlast the batch; the rest is scratch.
    pub fn add(&mut self, figure: &mut Figure, room: Room, job: &mut Job) {
        figure.sides = self.sides.extend(room.sides);
        figure.chains = self.chains.extend(room.chains);
        figure.points = self.points.extend(room.points);
        figure.slots = self.slots.extend(room.slots);
        figure.landings = self.landings.extend(figure.old_marks.count + figure.guides.count);
        figure.marks = job.append(List::Marks, room.marks);
        self.marks =
            Share { first: figure.marks.first - self.marks.count, count: self.marks.count + room.marks };
        figure.slot_words = job.append(List::Words, room.slots * SLOT_WORDS).first;
        figure.point_grid = job.append(List::Words, room.points / 8 + 1);
        figure.mark_grid = job.append(List::Words, room.marks + 1);
        self.solid |= figure.pen.style == STYLE_SOLID;

        job.reserve(List::Ranks, u64::from(self.sides.count) * 2);
        job.reserve(List::Chains, self.chains.count.into());
        job.reserve(List::Points, self.points.count.into());
        job.reserve(List::Seats, (self.slots.count * 2 + self.landings.count).into());
    }

    /// Whether a batch has enough in it.
    pub fn has_room_for(&self, room: Room) -> bool {
        self.sides.count + room.sides.max(room.points) <= 1 << 20 && self.slots.count + room.slots <= 1 << 18
    }

    /// From a batch's chains to its marks.
    pub fn placing(&self, step: Step) -> Vec<Dispatch> {
        let step = Step { slots: self.slots.count, ..step };
        let steps = [
            ("outline/tracker/land.comp", self.landings),
            ("outline/tracker/seat.comp", self.landings),
            (
                "outline/tracker/weigh.comp",
                if self.landings.count > 0 { self.slots } else { Share::default() },
            ),
            ("outline/tracker/pull.comp", self.slots),
            ("outline/tracker/place.comp", self.slots),
        ];
        steps.into_iter().filter_map(|(shader, entries)| Dispatch::over(shader, step, entries, 1)).collect()
    }

    /// From its marks and its solid lines to strokes.
    pub fn stroking(&self, step: Step) -> impl Iterator<Item = Dispatch> {
        let lines = if self.solid { self.points } else { Share::default() };
        let steps = [("outline/tracker/strokes.comp", self.marks), ("outline/tracker/lines.comp", lines)];
        steps.into_iter().filter_map(move |(shader, entries)| Dispatch::over(shader, step, entries, 1))
    }
}

/// The most strokes that a figure with this room gives.
pub(super) fn most_strokes(pen: &Pen, room: Room) -> u64 {
    let [points, marks] = [room.points, room.marks].map(u64::from);
    match pen.style {
        STYLE_DOTS => marks,
        STYLE_DASHES => points + marks * 2,
        _ => points,
    }
}
