//! What vector output is given.

use crate::style::{Color, OutlineCap, OutlineStyle, PenFor};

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
    /// Its colour and alpha from each point to the next, or those of a dot; empty if it has its pen's all along.
    pub colors: Vec<(Color, u8)>,
    /// How far it is there, up to 1, as it fades in or out.
    pub presence: f32,
    /// What it is drawn with.
    pub pen: Pen,
}

/// How marks are drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pen {
    /// Its number for a plotter, from 1. It depends on the scene's pens, and not on what a frame shows.
    pub number: u32,
    /// Which lines it draws.
    pub kind: PenKind,
    /// Which of those, if it is a pen that they have to themselves.
    pub draws: Option<PenFor>,
    /// Dots, dashes or unbroken lines.
    pub style: OutlineStyle,
    /// The colour of its marks.
    pub color: Color,
    /// The thickness of a mark that is neither fading nor tapering, in pixels of the frame.
    pub width: f32,
    /// The same in pixels of the scene.
    pub scene_width: f32,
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
    /// The strokes of `hatch`.
    Hatch,
}

/// A rim round a mark, which lies under all marks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Halo {
    /// Its colour.
    pub color: Color,
    /// Its pixels on each side of a mark as thick as the pen. It shrinks with the mark.
    pub width: f32,
}
