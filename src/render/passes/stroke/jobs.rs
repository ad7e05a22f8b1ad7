//! Room for the lists of jobs that deal instances out to workgroups. The GPU fills them with what is in view.

use super::instances::Instances;
use crate::gpu::Tuning;
use crate::render::resources::table::Table;
use crate::stroke::blocks::THREADS;
use crate::stroke::source::blocks::{JOBS_IN_CHUNK, JOBS_RASTER};

pub struct Jobs {
    /// Each list's first job, and last the number of them all.
    pub firsts: Table<u32>,
    /// Triangles or edges for each thread of a job.
    pub share: u32,
    /// An instance, and which of its chunks of jobs.
    pub chunks: Table<[u32; 2]>,
}

impl Jobs {
    pub fn new() -> Self {
        Self { firsts: Table::new("first jobs"), share: 1, chunks: Table::new("chunks of jobs") }
    }

    pub fn rebuild(&mut self, instances: &Instances, tuning: &Tuning) {
        // A thread takes several triangles, to spread the cost of reading its instance, once there are threads enough.
        self.share = (instances.triangles / tuning.busy_threads).clamp(1, 8) as u32;
        let (mut rooms, mut chunks) =
            (vec![0; JOBS_RASTER as usize + instances.rasters.len() + 1], Vec::new());
        for (index, (origin, record)) in (0..).zip(instances.origins.iter().zip(instances.table.records())) {
            let mut most = 1;
            for (list, count) in origin.work(record) {
                let jobs = count.div_ceil(THREADS * self.share);
                rooms[list as usize] += jobs;
                most = most.max(jobs);
            }
            chunks.extend((0..most.div_ceil(JOBS_IN_CHUNK)).map(|nth| [index, nth]));
        }
        let first = |next: &mut u32, room: u32| {
            *next += room;
            Some(*next - room)
        };
        self.firsts.reset(rooms.into_iter().scan(0, first));
        self.chunks.reset(chunks);
    }

    /// The bytes of all jobs.
    pub fn size(&self) -> u64 {
        self.firsts.records().last().map_or(0, |count| u64::from(*count) * 8)
    }
}
