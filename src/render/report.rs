//! What comes back from a frame.

use std::time::Instant;

use super::Statistics;
use crate::asset::Image;

/// A rendered frame.
#[derive(Debug, Clone)]
pub struct Frame {
    /// The picture; empty unless it was asked for.
    pub image: Image,
    /// What it cost.
    pub times: Times,
    /// The outline's visible marks; empty unless they were asked for.
    pub marks: Vec<Mark>,
}

/// The cost of a frame.
#[derive(Debug, Clone)]
pub struct Times {
    /// Its passes, in order. They do not overlap.
    pub passes: Vec<PassTime>,
    /// From the start of the first pass to the end of the last.
    pub gpu_ms: f64,
    /// When the first pass started, by the device's clock, since the renderer's first frame did.
    pub gpu_start_ms: f64,
    /// CPU time to lay the frame out and record its commands.
    pub record_ms: f64,
    /// CPU time to hand them to the driver.
    pub submit_ms: f64,
    /// When recording began.
    pub cpu_start: Instant,
}

/// The GPU cost of one pass.
#[derive(Debug, Clone, PartialEq)]
pub struct PassTime {
    /// Its effect's name, perhaps followed by a dot and a step.
    pub name: &'static str,
    /// Since the start of the frame.
    pub start_ms: f64,
    /// How long it took.
    pub ms: f64,
    /// What it processed, if that was asked for and the device counts it.
    pub statistics: Option<Statistics>,
}

/// One dot, dash or unbroken stretch of an outline, in pixels from the top left corner.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    /// The index of the object whose style it has; past the objects, of a part in [`World::things`](crate::scene::World::things).
    pub object: usize,
    /// Its middle line; a dot has one point.
    pub points: Vec<[f32; 2]>,
    /// Its thickness.
    pub width: f32,
    /// If something hides part of it, the runs of pixels where it shows, as x, y and length.
    pub visible: Option<Vec<[u32; 3]>>,
}
