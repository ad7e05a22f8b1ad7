//! What each frame in flight has to itself.

use std::time::Instant;

use crate::Result;
use crate::gpu::{Arena, Buffer, Commands, Gpu, Memory, Queries};
use crate::render::blocks::Status;
use crate::render::passes::hatch::PendingHatching;
use crate::render::passes::stroke::{Past, Pending};
use crate::render::{PassTime, Shot, Times, Want};

pub struct Slot {
    pub commands: Commands,
    pub queries: Queries,
    pub uploads: Arena,
    /// The passes recorded.
    pub names: Vec<&'static str>,
    pub status: Buffer,
    pub pixels: Option<Buffer>,
    pub layers: Option<Buffer>,
}

/// A frame that the GPU has been given.
pub struct Submitted {
    pub slot: Slot,
    pub shot: Shot,
    pub want: Want,
    /// What it went on from, in case it has to be drawn again.
    pub past: Past,
    pub strokes: Vec<Pending>,
    pub hatching: Option<PendingHatching>,
    pub size: [u32; 2],
    /// What it allowed users' effects.
    pub reach: f64,
    pub start: Instant,
    pub record_ms: f64,
    pub submit_ms: f64,
}

/// Adds up the device's ticks, which wrap, from one frame's start to the next.
#[derive(Default)]
pub struct Clock {
    tick: Option<u64>,
    ms: f64,
}

impl Slot {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let status = size_of::<Status>() as u64;
        Ok(Self {
            commands: Commands::new(gpu, "frame")?,
            queries: Queries::new(gpu)?,
            uploads: Arena::new(gpu, "frame data", "frame data", Memory::Upload),
            names: Vec::new(),
            status: Buffer::new(gpu, "readback", "status", status, Memory::Readback)?,
            pixels: None,
            layers: None,
        })
    }

    /// Waits for its frame, and gives what the GPU has to say about it.
    pub fn wait(&self) -> Result<Status> {
        self.commands.wait()?;
        Ok(bytemuck::pod_read_unaligned(&self.status.bytes()[..size_of::<Status>()]))
    }
}

impl Submitted {
    pub fn times(&self, clock: &mut Clock) -> Result<Times> {
        let queries = &self.slot.queries;
        let spans = queries.read()?;
        let first = spans.first().map(|([start, _], _)| *start).or(clock.tick).unwrap_or(0);
        clock.ms += queries.elapsed_ms(clock.tick.unwrap_or(first), first);
        clock.tick = spans.first().map(|_| first).or(clock.tick);
        let passes = self.slot.names.iter().zip(spans).map(|(name, ([start, end], statistics))| PassTime {
            name,
            start_ms: queries.elapsed_ms(first, start),
            ms: queries.elapsed_ms(start, end),
            statistics,
        });
        let passes: Vec<_> = passes.collect();
        Ok(Times {
            gpu_ms: passes.last().map_or(0.0, |last| last.start_ms + last.ms),
            passes,
            gpu_start_ms: clock.ms,
            record_ms: self.record_ms,
            submit_ms: self.submit_ms,
            cpu_start: self.start,
        })
    }
}
