//! What to render, and how.

use std::path::PathBuf;

use super::{DepthFormat, Tuning};
use crate::scene::{Presses, View};
use crate::{Error, Result};

/// The most pixels along either side of a frame.
pub const MAX_FRAME_SIDE: u32 = 16384;

/// The settings of a [`Renderer`](super::Renderer).
#[derive(Debug, Clone, PartialEq)]
pub struct Options {
    /// Width and height in pixels.
    pub size: [u32; 2],
    /// Samples a pixel: 1 or 4.
    pub samples: u32,
    /// A device's index or part of its name; the best one if none.
    pub device: Option<String>,
    /// Run under the Khronos layer, with synchronisation checks; any message is an error.
    pub validate: bool,
    /// What the picture shows.
    pub show: Show,
    /// A folder whose GLSL replaces the built-in files of the same names.
    pub shaders: Option<PathBuf>,
    /// Count vertices, fragments and invocations in each pass, if the device can.
    /// A software driver counts from the second frame on.
    pub statistics: bool,
    /// Keep textures sharp at a slant. Each GPU does that in its own way, so pictures agree more closely without.
    pub anisotropy: bool,
    /// The depth-stencil format. If none, a world takes 24 bits where those tell apart two millionths of any distance from
    /// the camera that its scene places, and otherwise the most precise format that the device has.
    pub depth_format: Option<DepthFormat>,
    /// Clear attachments by copying cleared images, not by load operations; as suits the device if none.
    pub clear_by_copy: Option<bool>,
    /// Has [`Renderer::new`](super::Renderer::new) draw as on another kind of device; as suits the device if none.
    pub tuning: Option<Tuning>,
    /// Never draw a frame again for an outline, as a game cannot. If outlines suddenly need much more memory,
    /// they then miss a few frames, and keep their marks.
    pub live: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: [1920, 1080],
            samples: 4,
            device: None,
            validate: false,
            show: Show::Color,
            shaders: None,
            statistics: false,
            anisotropy: true,
            depth_format: None,
            clear_by_copy: None,
            tuning: None,
            live: false,
        }
    }
}

impl Options {
    pub(super) fn check(&self) -> Result<()> {
        let [width, height] = self.size;
        if width.min(height) == 0 || width.max(height) > MAX_FRAME_SIDE {
            let limit = format!("each side must be from 1 to {MAX_FRAME_SIDE} pixels");
            return Err(Error::input(format_args!("cannot render {width}x{height}: {limit}")));
        }
        match self.samples {
            1 | 4 => Ok(()),
            samples => Err(Error::input(format_args!("cannot render {samples} samples a pixel: use 1 or 4"))),
        }
    }
}

/// What a picture shows.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Show {
    /// The finished frame.
    #[default]
    Color,
    /// The stencil attachment's raw values, at each pixel's first sample.
    Stencil,
    /// Distance from the camera, white for the nearest that is seen, dark grey for the farthest and black where there is nothing.
    Depth,
    /// World-space normals, from -1 as 0 to 1 as 255.
    Normals,
    /// The ink of outlines and lines alone, hidden as it is in the finished frame, on a transparent background.
    Ink,
    /// The triangles' edges.
    Wireframe,
    /// The masks that the outline traces.
    Mask,
    /// The traced loops, each in its own colour.
    Loops,
}

/// One moment of a scene.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Shot {
    /// Seconds.
    pub time: f64,
    /// The scene's own camera if none.
    pub view: Option<View>,
    /// Switches pressed by hand.
    pub presses: Presses,
    /// In a looping sequence, the frames until it is back at its first: 1 on its last frame.
    /// The outline steers its marks so that they meet the first frame's.
    pub wrap_in: Option<u32>,
    /// In a looping sequence, its seconds. Marks on `edges` then march by a whole number of periods in it.
    pub loop_time: Option<f64>,
}

impl Shot {
    /// The scene at `time` seconds, through its own camera.
    pub fn at(time: f64) -> Self {
        Self { time, ..Self::default() }
    }
}

/// What a submitted frame is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// Its picture.
    Pixels,
    /// Its picture and the geometry of its outline marks.
    Marks,
    /// Its picture and its [`Layers`](super::Layers). It keeps light above white.
    Layers,
    /// Its pass times; the picture stays on the GPU.
    Times,
    /// Only that the traced outline has seen it.
    History,
}
