//! Pictures and animations as files.
//!
//! A [`Target`] names a file and its format, a [`Timeline`] says which frames go into it, and a
//! [`Recording`] takes them from a renderer and encodes them. A [`RenderJob`] does all of that, as `tensen render` does.

mod apng;
mod delta;
mod directions;
mod exr;
mod file;
mod gif;
mod inputs;
mod job;
mod paper;
mod png;
mod recording;
mod sequence;
mod sheet;
#[cfg(feature = "viewer")]
mod shell;
mod svg;
mod target;
mod timeline;
mod unfinished;
mod video;

pub use self::exr::write_exr;
pub use self::png::{write_grey_png, write_png};
pub use directions::MAX_DIRECTIONS;
#[doc(hidden)]
pub use file::{check_writable, write_atomic, write_new};
#[doc(hidden)]
pub use inputs::{Inputs, is_same_file};
pub use job::{Phase, RenderJob};
pub use paper::Paper;
pub use recording::{Encoding, Recording};
#[cfg(feature = "viewer")]
pub(crate) use shell::command_line;
pub use svg::{Drafting, Side, plot, svg};
pub use target::{Format, Target};
pub use timeline::Timeline;
pub use unfinished::abandon_outputs;

use crate::Result;
use crate::asset::Image;
use crate::render::Frame;
use crate::scene::World;

/// What every encoder knows before its first frame.
#[derive(Debug, Clone)]
struct Film {
    size: [u32; 2],
    frames: std::ops::Range<u32>,
    fps: f64,
    encoding: Encoding,
}

/// Asked between the steps of slow work; an error stops it.
type Proceed<'a> = &'a mut dyn FnMut() -> Result<()>;

/// An encoder. Dropping it unfinished leaves no partial file.
trait Sink {
    /// Takes the next frame.
    fn push(&mut self, image: Image) -> Result<()>;

    /// Takes the next frame, with all that the renderer knows of it.
    fn push_frame(&mut self, frame: Frame, _world: &World) -> Result<()> {
        self.push(frame.image)
    }

    /// Completes the output and moves it into place.
    fn finish(self: Box<Self>, proceed: Proceed) -> Result<()>;
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
