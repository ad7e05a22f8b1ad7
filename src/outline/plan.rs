//! Puts the source and the tracker together, frame after frame.

use glam::UVec2;

use super::blocks::*;
use super::history::{History, Moment, Passage, Sighting};
use super::job::{Batch, Job};
use super::list::List;
use super::room::{Needs, Receipt, too_intricate};
use super::tracer::{self, Shape};
use super::tracker::{Taken, most_strokes};
use crate::{Error, Result};

/// Marks cannot be told apart if they are closer than this many pixels.
pub const SHORTEST_PERIOD: f64 = 3.0;

/// The most pixels that all tiles may have together: about 250 frames of 1920×1080.
const MOST_PIXELS: u64 = 1 << 29;
/// A batch takes no further tile once it would have more runs than this, which is about 45 MiB of mask.
const BATCH_RUNS: u32 = 1 << 19;

/// Something to outline in one frame.
#[derive(Debug, Clone, Copy)]
pub struct Subject {
    /// Names it from frame to frame. No two in a frame may have the same.
    pub id: u64,
    /// Its marks. Changing it keeps them.
    pub pen: Pen,
    /// Its marks are carried by the change in this.
    pub sighting: Sighting,
    /// Its mask.
    pub shape: Shape,
}

/// Plans the outlines of one frame after another.
#[derive(Debug)]
pub struct Tracker {
    history: History,
    needs: Needs,
}

impl Tracker {
    /// For a device that can bind `largest_buffer` bytes at once, which is at least 128 MiB.
    pub fn new(largest_buffer: u64) -> Self {
        Self { history: History::default(), needs: Needs::new(largest_buffer) }
    }

    /// What the next frame will go on from.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Goes back to an earlier history; the host does the same with old marks and guides. The default is a cut.
    pub fn rewind(&mut self, history: History) {
        self.history = history;
    }

    /// Takes a frame's counters, and says whether all of it fitted. Later frames have room for what did not.
    pub fn learn(&mut self, receipt: &Receipt, words: &[u32]) -> Result<bool> {
        self.needs.learn(receipt, words)
    }

    /// The next frame's work. It fails if that is past a limit.
    pub fn plan(&mut self, moment: &Moment, subjects: &[Subject]) -> Result<Job> {
        let passage = Passage::new(&self.history, moment);
        let mut job = Job { starts_loop: passage.starts_loop, ..Job::default() };
        let mut strokes = u64::from(moment.other_strokes);
        for Subject { id, pen, sighting, shape } in subjects {
            let tile = shape.tile(moment.size, f64::from(pen.period * 2.0 + pen.radius).min(2048.0) + 4.0);
            let period = (pen.style != STYLE_SOLID).then_some(pen.period / tile.zoom);
            let (room, mut figure) =
                (self.needs.room(*id, tile.perimeter(), period), Figure { pen: *pen, ..Figure::default() });
            if period.is_some() {
                passage.carry(*id, sighting, &mut figure);
            }
            strokes += most_strokes(pen, room);
            job.receipt.rooms.push((*id, room));
            job.figures.push(figure);
            job.tiles.push(tile);
        }
        if job.tiles.iter().map(|tile| u64::from(tile.runs()) * 32).sum::<u64>() > MOST_PIXELS {
            return Err(Error::input(format_args!(
                "the traced outlines' objects cover more than {MOST_PIXELS} pixels between them; \
                 give some the same outline.group, or render a smaller frame"
            )));
        }
        job.receipt.strokes = self.needs.strokes(strokes);
        job.reserve(List::Strokes, job.receipt.strokes.into());
        job.reserve(List::Words, job.receipt.size() / 4);
        job.reserve(List::Figures, subjects.len() as u64);
        job.reserve(List::Tiles, subjects.len() as u64);

        let step = Step {
            frame_size: UVec2::from(moment.size).as_vec2(),
            steering: passage.steering,
            stroke_capacity: job.receipt.strokes,
            ..Step::default()
        };
        while job.batches.last().map_or(0, |batch| batch.figures.end) < subjects.len() {
            add_batch(&mut job, step);
            if List::ALL.iter().any(|list| job.size(*list) > self.needs.largest_buffer) {
                return Err(too_intricate());
            }
        }
        let seen = subjects.iter().zip(&job.figures).map(|(it, figure)| (it.id, (it.sighting, figure.marks)));
        self.history = passage.end(seen.collect());
        Ok(job)
    }
}

/// Takes the next figures, as many as the scratch lists should hold and at least one.
fn add_batch(job: &mut Job, step: Step) {
    let first = job.batches.last().map_or(0, |batch| batch.figures.end);
    let (mut end, mut runs, mut taken) = (first, 0, Taken::default());
    while let Some((_, room)) = job.receipt.rooms.get(end).copied() {
        runs += job.tiles[end].runs();
        if end > first && (runs > BATCH_RUNS || !taken.has_room_for(room)) {
            break;
        }
        let mut figure = job.figures[end];
        taken.add(&mut figure, room, job);
        job.figures[end] = figure;
        end += 1;
    }
    let (zeros, words) = tracer::lay_out(&mut job.tiles[first..end]);
    job.reserve(List::Mask, words.into());
    job.reserve(List::Sides, taken.sides.count.into());
    job.reserve(List::Ranks, u64::from(taken.sides.count) * 2);
    let step = Step { first_figure: first as u32, end_figure: end as u32, ..step };
    job.batches.push(Batch {
        figures: first..end,
        mask_size: u64::from(zeros) * 4,
        trace: tracer::dispatches(step, &job.tiles[first..end], &job.figures[first..end], taken.sides),
        place: taken.dispatches(step),
    });
}
