//! What comes back from a frame.

use std::time::Instant;

use super::hatching::Hatching;
use super::{Layers, Statistics};
use crate::asset::Image;
use crate::stroke::vector::Mark;

/// A rendered frame.
#[derive(Debug, Clone)]
pub struct Frame {
    /// The picture; empty unless it was asked for.
    pub image: Image,
    /// The time of its shot, in seconds.
    pub time: f64,
    /// What it cost.
    pub times: Times,
    /// The marks of outlines and lines, in the order of painting; empty unless they were asked for.
    pub marks: Vec<Mark>,
    /// What a compositor takes, if that was asked for.
    pub layers: Option<Layers>,
    /// Its hatching, which lies under the marks; empty unless marks were asked for.
    pub hatching: Hatching,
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
