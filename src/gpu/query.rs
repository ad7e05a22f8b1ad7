//! A timestamp pair, and optionally pipeline statistics, for each span of commands.

use ash::vk;

use super::handle::Owned;
use super::{Commands, Gpu};
use crate::Result;

const SPANS_IN_PAGE: u32 = 64;

/// What the GPU counted during a pass.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Statistics {
    /// Vertices fetched.
    pub vertices: u64,
    /// Points, lines and triangles assembled.
    pub primitives: u64,
    /// Fragment shader invocations.
    pub fragments: u64,
    /// Compute shader invocations.
    pub compute_invocations: u64,
}

pub struct Queries {
    gpu: Gpu,
    /// As many as the longest frame has needed.
    pages: Vec<Page>,
    spans: u32,
    counting: bool,
}

struct Page {
    timestamps: Option<Owned<vk::QueryPool>>,
    statistics: Option<Owned<vk::QueryPool>>,
}

/// Milliseconds from tick `start` to tick `end` of a counter that has `bits` bits and may have wrapped.
pub(super) fn elapsed_ms(start: u64, end: u64, bits: u32, period_ns: f32) -> f64 {
    let mask = u64::MAX.checked_shr(64 - bits).unwrap_or(0);
    (end.wrapping_sub(start) & mask) as f64 * f64::from(period_ns) / 1e6
}

impl Page {
    fn new(gpu: &Gpu) -> Result<Self> {
        use vk::QueryPipelineStatisticFlags as Count;
        let pool = |name, kind, count, counters| {
            let info = vk::QueryPoolCreateInfo::default().query_type(kind).query_count(count);
            // SAFETY: the device has this kind of query.
            unsafe { gpu.raw.create_query_pool(&info.pipeline_statistics(counters), None) }
                .map(|raw| Owned::new(gpu, name, raw))
        };
        let counters = Count::INPUT_ASSEMBLY_VERTICES
            | Count::INPUT_ASSEMBLY_PRIMITIVES
            | Count::FRAGMENT_SHADER_INVOCATIONS
            | Count::COMPUTE_SHADER_INVOCATIONS;
        let timestamps = (gpu.adapter.info.timestamps)
            .then(|| pool("timestamps", vk::QueryType::TIMESTAMP, SPANS_IN_PAGE * 2, Count::empty()));
        let statistics = (gpu.adapter.features.pipeline_statistics_query == vk::TRUE)
            .then(|| pool("statistics", vk::QueryType::PIPELINE_STATISTICS, SPANS_IN_PAGE, counters));
        Ok(Self { timestamps: timestamps.transpose()?, statistics: statistics.transpose()? })
    }
}

impl Queries {
    /// What the device cannot measure reads as zero ticks and no statistics.
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { gpu: gpu.clone(), pages: vec![Page::new(gpu)?], spans: 0, counting: false })
    }

    /// Starts a frame, which has statistics only if `counting`.
    pub fn reset(&mut self, commands: &Commands, counting: bool) {
        (self.spans, self.counting) = (0, counting);
        self.reset_page(commands);
    }

    fn reset_page(&self, commands: &Commands) {
        let [timestamps, counters] = self.pools(self.spans);
        for (pool, count) in [(timestamps, SPANS_IN_PAGE * 2), (counters, SPANS_IN_PAGE)] {
            if let Some(pool) = pool {
                // SAFETY: the commands are being recorded, and the range is the whole pool.
                unsafe { self.gpu.raw.cmd_reset_query_pool(commands.raw(), pool.raw, 0, count) };
            }
        }
    }

    /// Call outside a render pass: inside one, a driver may time only its own bookkeeping.
    pub fn begin(&mut self, commands: &Commands) {
        let query = self.spans % SPANS_IN_PAGE;
        if query == 0 && self.spans > 0 {
            if self.pages.len() == (self.spans / SPANS_IN_PAGE) as usize {
                self.pages.extend(Page::new(&self.gpu).map_err(|error| commands.fail(error)));
            }
            self.reset_page(commands);
        }
        self.stamp(commands, query * 2);
        if let [_, Some(pool)] = self.pools(self.spans) {
            // SAFETY: the query is in the pool, was reset, and no other is active.
            unsafe { self.gpu.raw.cmd_begin_query(commands.raw(), pool.raw, query, Default::default()) };
        }
    }

    pub fn end(&mut self, commands: &Commands) {
        let query = self.spans % SPANS_IN_PAGE;
        if let [_, Some(pool)] = self.pools(self.spans) {
            // SAFETY: `begin` started this query.
            unsafe { self.gpu.raw.cmd_end_query(commands.raw(), pool.raw, query) };
        }
        self.stamp(commands, query * 2 + 1);
        self.spans += 1;
    }

    /// Those that hold a span's timestamps and its statistics.
    fn pools(&self, span: u32) -> [Option<&Owned<vk::QueryPool>>; 2] {
        let Some(page) = self.pages.get((span / SPANS_IN_PAGE) as usize) else { return [None; 2] };
        [page.timestamps.as_ref(), page.statistics.as_ref().filter(|_| self.counting)]
    }

    fn stamp(&self, commands: &Commands, query: u32) {
        if let [Some(pool), _] = self.pools(self.spans) {
            let stage = vk::PipelineStageFlags2::ALL_COMMANDS;
            // SAFETY: the query is in the pool and was reset.
            unsafe { self.gpu.raw.cmd_write_timestamp2(commands.raw(), stage, pool.raw, query) };
        }
    }

    /// Each span's first and last tick and its statistics, once its submission has finished.
    pub fn read(&self) -> Result<Vec<([u64; 2], Option<Statistics>)>> {
        let mut spans = Vec::new();
        for first in (0..self.spans).step_by(SPANS_IN_PAGE as usize) {
            let ([timestamps, counters], length) =
                (self.pools(first), (self.spans - first).min(SPANS_IN_PAGE));
            let (mut ticks, mut counts) = (vec![0; length as usize * 2], vec![[0; 4]; length as usize]);
            self.fetch(timestamps, &mut ticks)?;
            self.fetch(counters, &mut counts)?;
            let statistics =
                counts.into_iter().map(|[vertices, primitives, fragments, compute_invocations]| {
                    counters.map(|_| Statistics { vertices, primitives, fragments, compute_invocations })
                });
            spans.extend(ticks.as_chunks().0.iter().copied().zip(statistics));
        }
        Ok(spans)
    }

    fn fetch<T>(&self, pool: Option<&Owned<vk::QueryPool>>, results: &mut [T]) -> Result<()> {
        if let Some(pool) = pool {
            let flags = vk::QueryResultFlags::TYPE_64 | vk::QueryResultFlags::WAIT;
            // SAFETY: one `T` holds one query's 64-bit results, and each of these queries was submitted.
            unsafe { self.gpu.raw.get_query_pool_results(pool.raw, 0, results, flags) }?;
        }
        Ok(())
    }

    pub fn elapsed_ms(&self, start: u64, end: u64) -> f64 {
        elapsed_ms(start, end, self.gpu.adapter.timestamp_bits, self.gpu.adapter.limits.timestamp_period)
    }
}
