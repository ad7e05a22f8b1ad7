//! What comes back from a frame.

use std::time::Instant;

use super::Statistics;
use crate::asset::Image;
use crate::style::{Color, OutlineCap, OutlineStyle};

/// A rendered frame.
#[derive(Debug, Clone)]
pub struct Frame {
    /// The picture; empty unless it was asked for.
    pub image: Image,
    /// What it cost.
    pub times: Times,
    /// The marks of outlines and lines, in the order of painting; empty unless they were asked for.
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

/// One dot, dash or unbroken stretch of a line, in pixels from the top left corner. All of it can be seen.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    /// The index of the object whose style it has; past the objects, of a part in [`World::things`](crate::scene::World::things).
    pub object: usize,
    /// Its middle line. A dot has one point, and a loop ends with its first.
    pub points: Vec<[f32; 2]>,
    /// Its greatest thickness.
    pub width: f32,
    /// Its thickness from each point to the next; empty if that is `width` all along.
    pub widths: Vec<f32>,
    /// What it is drawn with.
    pub pen: Pen,
}

/// How marks are drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pen {
    /// Which lines it draws.
    pub kind: PenKind,
    /// Dots, dashes or unbroken lines.
    pub style: OutlineStyle,
    /// The colour of its marks.
    pub color: Color,
    /// The thickness of a mark that is neither fading nor tapering, in pixels of the frame.
    pub width: f32,
    /// The ends of its marks; flat only for dashes.
    pub cap: OutlineCap,
    /// The rim round each of its marks.
    pub halo: Option<Halo>,
}

/// Which lines a [`Pen`] draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PenKind {
    /// The silhouette of `outline`.
    Outline,
    /// What can be seen of `lines`.
    Lines,
    /// Those of `lines.hidden`.
    HiddenLines,
}

/// A rim round a mark, which lies under all marks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Halo {
    /// Its colour.
    pub color: Color,
    /// Its pixels on each side of a mark as thick as the pen. It shrinks with the mark.
    pub width: f32,
}
