//! The traced outline, free of any renderer: what to allocate and what to dispatch, as plain data.
//!
//! It has two halves. A *source* gives chains of points, open or closed, with depth and motion; the one here
//! traces a mask. The *tracker* carries marks along those chains from frame to frame, and gives [`Stroke`]s.
//! Their shaders bind a few buffers and use nothing that WebGPU lacks.
//!
//! For each frame a host asks [`Tracker::plan`] for a [`Job`], and then:
//!
//! 1. makes each [`List`] at least as large as [`Job::size`] says, uploads [`Job::figures`] and [`Job::tiles`],
//!    and fills [`List::Words`] with zeros;
//! 2. for each [`Batch`], clears the mask, draws each figure into its [`Tile`] and runs the dispatches in order;
//! 3. draws the strokes, whose number is the first word;
//! 4. keeps [`List::Marks`] as the next frame's [`List::OldMarks`], and as its guides if [`Job::starts_loop`];
//! 5. whenever the frame's first words have come back, gives them to [`Tracker::learn`].
//!
//! Each figure has its own share of every list. One that outgrows its share misses that frame and keeps its
//! marks, and the others never notice. A host that can wait may instead [`Tracker::rewind`] and draw the frame again.
//!
//! ```
//! use glam::{DMat3, DVec2};
//! use tensen::outline::{List, Moment, Pen, Shape, Sighting, Subject, Tracker};
//!
//! let ball = Subject {
//!     id: 1,
//!     pen: Pen { radius: 2.0, period: 16.0, ..Pen::default() },
//!     sighting: Sighting { view_from_model: DMat3::IDENTITY, middle: Some((DVec2::splat(100.0), 50.0)) },
//!     shape: Shape { cover: [DVec2::splat(50.0), DVec2::splat(150.0)], holes: true, ..Shape::default() },
//! };
//! let job = Tracker::new(128 << 20).plan(&Moment { size: [640, 360], ..Moment::default() }, &[ball])?;
//! assert!(job.size(List::Mask) >= 100 * 100 * 2);
//! assert!(job.batches[0].place.iter().any(|dispatch| dispatch.shader.ends_with("strokes.comp")));
//! # Ok::<(), tensen::Error>(())
//! ```

#[allow(dead_code, missing_docs, reason = "the shaders' own records need no more than they have")]
mod blocks;
mod history;
mod job;
mod list;
mod plan;
mod room;
mod roster;
mod tracer;
mod tracker;

pub use blocks::{Figure, NONE, Pen, STYLE_DASHES, STYLE_DOTS, STYLE_SOLID, Step, Stroke, Tile};
pub(crate) use blocks::{Share, THREADS};
pub use history::{History, Moment, Sighting};
pub use job::{Batch, Dispatch, Job};
pub use list::List;
pub use plan::{SHORTEST_PERIOD, Subject, Tracker};
pub(crate) use plan::{Stages, Strand};
pub use room::Receipt;
pub use tracer::Shape;
