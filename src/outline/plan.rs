//! Puts the source and the tracker together, frame after frame.

use glam::UVec2;

use super::blocks::*;
use super::history::{History, Moment, Passage, Sighting};
use super::job::{Batch, Dispatch, Job};
use super::list::List;
use super::room::{Needs, Receipt, Room, too_intricate};
use super::tracer::{self, Ranking, Shape};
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

/// The same, whatever its source.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Strand {
    pub id: u64,
    pub pen: Pen,
    pub sighting: Sighting,
    /// The points round its box, from which their number is first guessed.
    pub perimeter: u32,
    /// Whether it is given the same chains as the strand before it.
    pub follows: bool,
    /// Whether its points' flow is that of a rigid body.
    pub rigid: bool,
    /// The share of the usual pace at which its marks slide.
    pub pace: f32,
}

/// What a host's own source needs for its dispatches: the lists to run over, and the tracker's steps between them.
pub(crate) struct Stages {
    pub sides: Share,
    pub chains: Share,
    pub points: Share,
    pub marks: Share,
    pub ranking: Ranking,
    pub place: Vec<Dispatch>,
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
        let tile = |Subject { pen, shape, .. }: &Subject| {
            shape.tile(moment.size, f64::from(pen.period * 2.0 + pen.radius).min(2048.0) + 4.0)
        };
        let tiles: Vec<_> = subjects.iter().map(tile).collect();
        if tiles.iter().map(|tile| u64::from(tile.runs()) * 32).sum::<u64>() > MOST_PIXELS {
            return Err(Error::input(format_args!(
                "the traced outlines' objects cover more than {MOST_PIXELS} pixels between them; \
                 give some the same outline.group, or render a smaller frame"
            )));
        }
        let strands = subjects.iter().zip(&tiles).map(|(&Subject { id, pen, sighting, .. }, tile)| {
            let perimeter = tile.perimeter();
            (Strand { id, pen, sighting, perimeter, follows: false, rigid: false, pace: 1.0 }, tile.zoom)
        });
        let strands: Vec<_> = strands.collect();
        let (mut job, step, passage) = self.begin(moment, &strands);
        job.reserve(List::Tiles, tiles.len() as u64);
        job.tiles = tiles;
        while job.batches.last().map_or(0, |batch| batch.figures.end) < subjects.len() {
            add_batch(&mut job, step);
            self.check(&job)?;
        }
        self.end(passage, &strands, &job);
        Ok(job)
    }

    /// The same for a source of the host's own, which also makes the strokes. The job has no tiles and no batches.
    pub(crate) fn plan_strands(&mut self, moment: &Moment, strands: &[Strand]) -> Result<(Job, Stages)> {
        let strands: Vec<_> = strands.iter().map(|strand| (*strand, 1.0)).collect();
        let (mut job, step, passage) = self.begin(moment, &strands);
        let mut taken = Taken::default();
        for index in 0..strands.len() {
            take(&mut job, &mut taken, index);
            self.check(&job)?;
        }
        self.end(passage, &strands, &job);
        let step = Step { end_figure: strands.len() as u32, ..step };
        let Taken { sides, chains, points, marks, .. } = taken;
        let ranking = Ranking::new(step, &job.figures, sides);
        Ok((job, Stages { sides, chains, points, marks, ranking, place: taken.placing(step) }))
    }

    /// Gives each strand, whose points lie so many pixels apart, its figure and its room.
    fn begin(&self, moment: &Moment, strands: &[(Strand, f32)]) -> (Job, Step, Passage) {
        let mut passage = Passage::new(&self.history, moment);
        let mut job = Job { starts_loop: passage.starts_loop, ..Job::default() };
        let mut strokes = u64::from(moment.other_strokes);
        job.figures.reserve(strands.len());
        job.receipt.rooms.reserve(strands.len());
        for (place, (strand, spacing)) in strands.iter().enumerate() {
            let period = (strand.pen.style != STYLE_SOLID).then_some(strand.pen.period / spacing);
            let mut room = self.needs.room((place, strand.id), strand.perimeter, period);
            if let Some((_, first)) = job.receipt.rooms.last().filter(|_| strand.follows) {
                room = Room { sides: 0, chains: first.chains, points: first.points, ..room };
            }
            let mut figure = Figure { pen: strand.pen, rigid: strand.rigid.into(), ..Figure::default() };
            if period.is_some() {
                passage.carry((place, strand.id), &strand.sighting, &mut figure);
                figure.pace *= strand.pace;
            }
            strokes += most_strokes(&strand.pen, room);
            job.receipt.rooms.push((strand.id, room));
            job.figures.push(figure);
        }
        job.receipt.strokes = self.needs.strokes(strokes);
        job.reserve(List::Strokes, job.receipt.strokes.into());
        job.reserve(List::Words, job.receipt.size() / 4);
        job.reserve(List::Figures, strands.len() as u64);
        let step = Step {
            frame_size: UVec2::from(moment.size).as_vec2(),
            steering: passage.steering,
            stroke_capacity: job.receipt.strokes,
            ..Step::default()
        };
        (job, step, passage)
    }

    fn check(&self, job: &Job) -> Result<()> {
        let fits = List::ALL.iter().all(|list| job.size(*list) <= self.needs.largest_buffer);
        if fits { Ok(()) } else { Err(too_intricate()) }
    }

    fn end(&mut self, passage: Passage, strands: &[(Strand, f32)], job: &Job) {
        let seen =
            strands.iter().zip(&job.figures).map(|((it, _), figure)| (it.id, (it.sighting, figure.marks)));
        self.history = passage.end(seen.collect());
    }
}

/// Gives a figure its shares.
fn take(job: &mut Job, taken: &mut Taken, index: usize) {
    let mut figures = std::mem::take(&mut job.figures);
    taken.add(&mut figures[index], job.receipt.rooms[index].1, job);
    job.figures = figures;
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
        take(job, &mut taken, end);
        end += 1;
    }
    let (zeros, words) = tracer::lay_out(&mut job.tiles[first..end]);
    job.reserve(List::Mask, words.into());
    job.reserve(List::Sides, taken.sides.count.into());
    let step = Step { first_figure: first as u32, end_figure: end as u32, ..step };
    job.batches.push(Batch {
        figures: first..end,
        mask_size: u64::from(zeros) * 4,
        trace: tracer::dispatches(step, &job.tiles[first..end], &job.figures[first..end], taken.sides),
        place: taken.placing(step).into_iter().chain(taken.stroking(step)).collect(),
    });
}
