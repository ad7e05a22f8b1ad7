//! The stroke pipeline, free of scenes and of Vulkan: it finds lines, carries marks along them, and inks them.
//!
//! A *source* gives chains of points: the silhouette traced from a mask, or the lines found on a mesh. The *tracker*
//! carries marks along any chains from frame to frame. *Pens* turn chains and marks into strokes, which become *ink* or
//! *vectors*. Shaders plan all of it, and every subject allocates from the same pools.
//!
//! A host keeps one [`Subject`](blocks::Subject) for each object and one [`Pen`](blocks::Pen) for each style, and changes
//! only those that changed. For a frame of outlines, it then:
//!
//! 1. takes the pools' capacities from its [`Budget`], makes each of the [`lists`] that large, and fills the words with zeros;
//! 2. writes the [`StrokeView`](blocks::StrokeView), and runs [`schedule::PLAN`];
//! 3. for each of the [`batches`], clears the mask, draws each subject whose [`Tile`](blocks::Tile) is of that batch into
//!    it, and runs [`schedule::TRACE`];
//! 4. runs [`schedule::TRACK`], [`schedule::SILHOUETTE_STROKES`], [`schedule::BUDGET`] and [`schedule::INK`];
//! 5. keeps the states and the marks as the next frame's old ones, and gives the words' header to [`Budget::learn`]
//!    whenever it has come back.
//!
//! If a pool was too small, the frame has no lines and its marks coast. A host that can wait draws it again from the same
//! old states and marks, so capacities change no picture.
//!
//! ```
//! use tensen::stroke::blocks::{NEEDS_MARKS, NEEDS_TRACING};
//! use tensen::stroke::{Budget, batches, lists};
//!
//! let capacities = Budget::default().capacities([640, 360], NEEDS_TRACING | NEEDS_MARKS, 1, 1);
//! assert!(lists::MASK.size(&capacities) >= 640 * 360 * 2 && batches(&capacities) == 1);
//! ```

#[allow(dead_code, missing_docs, reason = "the shaders' own records need no more than they have")]
pub mod blocks {
    //! The constants and records that a host shares with the shaders.

    /// A number for each pool.
    pub type Counts = [u32; 20];
    include!("blocks.rs");
}
pub(crate) mod pen;
mod pool;
pub mod schedule;
pub(crate) mod source;
pub(crate) mod vector;

pub use pool::{ALL_POOLS, Budget, List, Pool, batches, lists};
