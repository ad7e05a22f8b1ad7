//! What each pass costs on the GPU, and whether that is within a budget or worse than before.
//!
//! [`Profile::measure`] collects the times of many frames; a [`Report`] sums them up and is what is saved.

mod baseline;
mod budget;
mod report;
mod summary;
mod table;
mod trace;

use std::time::{Duration, Instant};

pub use baseline::{Change, Comparison};
pub use budget::Budget;
pub use report::{Counts, Cpu, Memory, Pass, Report, VERSION};
pub use summary::Summary;

use crate::output::Timeline;
use crate::render::{DeviceInfo, Options, Renderer, Times, Want};

use crate::{Error, ErrorKind, Result};

/// How long a GPU is kept busy first, for its clocks to rise and settle.
const WARM_UP: Duration = Duration::from_millis(500);

/// The most that a driver may take to start a frame and report its end.
const LATENCY_MS: f64 = 1.0;

/// The times of a run of frames.
#[derive(Debug, Clone)]
pub struct Profile {
    /// What drew them.
    pub device: DeviceInfo,
    /// The renderer's options.
    pub options: Options,
    /// The measured frames, in order.
    pub frames: Vec<Times>,
    /// The frames of the warm-up, which have pipeline statistics if the device counts them.
    pub counted: Vec<Times>,
    /// The wall clock's time for the measured frames, divided by their number.
    pub wall_ms: f64,
    /// Bytes of GPU memory by purpose.
    pub memory: Vec<(&'static str, u64)>,
}

impl Profile {
    /// The number of frames that is worth waiting for on a device.
    pub fn default_frames(device: &DeviceInfo) -> u32 {
        if device.software { 10 } else { 200 }
    }

    /// Warms up, then times the frames of `timeline`. The renderer must have no frame in flight.
    pub fn measure(renderer: &mut Renderer, timeline: &Timeline) -> Result<Self> {
        if timeline.frames.is_empty() {
            return Err(Error::input("a profile needs at least one frame"));
        }
        let (device, options) = (renderer.device().clone(), renderer.options().clone());
        // Counting can slow a pass, so it is done while warming up.
        renderer.set_statistics(true);
        let again = || timeline.frames.clone().cycle();
        // The first frames compile shaders and grow buffers.
        let mut counted = run(renderer, timeline, again().take(2))?;
        if !device.software {
            let start = Instant::now();
            counted.extend(run(renderer, timeline, again().take_while(|_| start.elapsed() < WARM_UP))?);
        }
        renderer.set_statistics(false);
        let start = Instant::now();
        let frames = run(renderer, timeline, timeline.frames.clone())?;
        let wall_ms = start.elapsed().as_secs_f64() * 1e3 / frames.len() as f64;
        renderer.set_statistics(options.statistics);
        Ok(Self { device, options, frames, counted, wall_ms, memory: renderer.memory() })
    }

    /// Measures until no pass is slower than in `baseline`, three times at most, and returns the last run.
    /// A slower build is slow every time; another program on the GPU rarely is.
    pub fn measure_against(
        baseline: &Report,
        mut measure: impl FnMut() -> Result<Self>,
    ) -> Result<(Self, Comparison)> {
        let mut runs = 0;
        loop {
            let profile = measure()?;
            profile.check_times()?;
            let comparison = profile.report().compare(baseline)?;
            runs += 1;
            if comparison.slower().next().is_none() || runs == 3 {
                return Ok((profile, comparison));
            }
        }
    }

    /// Fails if the passes' times leave out most of the work, so that they would meet any budget.
    /// MoltenVK before macOS 15 takes timestamps late, and passes may read nothing there.
    fn check_times(&self) -> Result<()> {
        let median =
            |ms: fn(&Times) -> f64| Summary::of(self.frames.iter().map(ms)).unwrap_or_default().median_ms;
        let passes = median(|frame| frame.passes.iter().map(|pass| pass.ms).sum());
        // A light frame's wall time is mostly latency, and a software driver's is shared with other programs.
        let waited = self.wall_ms - median(|frame| frame.record_ms + frame.submit_ms) - LATENCY_MS;
        let frame = median(|frame| frame.gpu_ms).max(if self.device.software { 0.0 } else { waited });
        if !self.device.timestamps || passes > frame / 4.0 {
            return Ok(());
        }
        let cause = format_args!(
            "the passes add up to {passes:.3} ms of a frame's {:.3} ms, so their times cannot pass a gate: \
             the driver's timestamps miss work, or another program is using the GPU",
            self.wall_ms
        );
        Err(Error::new(ErrorKind::Unsupported, cause))
    }

    /// The time of the passes that `name` covers, over the frames in which any of them ran.
    ///
    /// `name` is `frame`, a pass, or the part of pass names before a dot, such as an effect.
    pub fn cost(&self, name: &str) -> Option<Summary> {
        match name {
            "frame" if self.device.timestamps => Summary::of(self.frames.iter().map(|frame| frame.gpu_ms)),
            "frame" => Summary::of([self.wall_ms]),
            _ => Summary::of(self.sums(|pass| covers(name, pass))),
        }
    }

    /// For each frame in which a chosen pass ran, the time of the chosen passes together.
    fn sums(&self, chosen: impl Fn(&str) -> bool) -> Vec<f64> {
        let timed = self.frames.iter().filter(|_| self.device.timestamps);
        let sum = |frame: &Times| {
            frame.passes.iter().filter(|it| chosen(it.name)).map(|it| it.ms).reduce(|a, b| a + b)
        };
        timed.filter_map(sum).collect()
    }
}

/// Draws frames back to back.
fn run(
    renderer: &mut Renderer,
    timeline: &Timeline,
    numbers: impl Iterator<Item = u32>,
) -> Result<Vec<Times>> {
    let mut times = Vec::new();
    for number in numbers {
        if renderer.in_flight() == Renderer::FRAMES_IN_FLIGHT {
            times.push(renderer.receive()?.times);
        }
        renderer.submit(&timeline.shot(number, renderer.world(), renderer.options().size), Want::Times)?;
    }
    while renderer.in_flight() > 0 {
        times.push(renderer.receive()?.times);
    }
    Ok(times)
}

fn covers(name: &str, pass: &str) -> bool {
    pass.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
