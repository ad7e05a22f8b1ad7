//! A render job: which frames of a world go to which file, and the work of writing them.

use std::path::Path;

use super::{Drafting, Encoding, Format, Inputs, Paper, Recording, Target, Timeline, svg, write_atomic};
use crate::render::{Options, Renderer, Show};
use crate::scene::{Scene, World};
use crate::{Error, Result};

/// All that `tensen render` and the viewer's render dialog ask for, apart from the scene.
#[derive(Debug, Clone)]
pub struct RenderJob {
    /// Where the frames go.
    pub target: Target,
    /// Which frames are drawn.
    pub timeline: Timeline,
    /// Those of the renderer that draws them.
    pub options: Options,
    /// See [`Encoding::quality`].
    pub quality: u8,
    /// See [`Encoding::columns`].
    pub columns: Option<u32>,
    /// See [`Encoding::directions`].
    pub directions: Option<u32>,
    /// See [`Encoding::paper`].
    pub paper: Option<Paper>,
    /// The views and the scale on that paper.
    pub drafting: Drafting,
}

/// What a [`RenderJob`] is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Drawing frames, including those that are only replayed for an outline's history.
    Rendering,
    /// Compressing a GIF, which waits until all its frames are known.
    Compressing,
}

impl RenderJob {
    /// Says why the settings do not suit each other or the scene, without touching the disk.
    pub fn check(&self, scene: &Scene) -> Result<()> {
        if self.target.format() == Format::Svg && self.options.show != Show::Color {
            let cause = "an SVG holds only outlines and lines; --show needs a picture, such as .png";
            return Err(Error::input(cause).in_file(self.target.path()));
        }
        if self.drafting.is_wanted() && (self.paper.is_none() || self.target.is_animation()) {
            let cause = "--views and --scale make one sheet; they need --paper, and a name such as sheet.svg";
            return Err(Error::input(cause).in_file(self.target.path()));
        }
        if self.target.format() == Format::Exr && self.options.show != Show::Color {
            let cause = "an EXR has depth, normals and ink as layers of its own; leave out --show";
            return Err(Error::input(cause).in_file(self.target.path()));
        }
        if self.target.format() == Format::Mp4 && self.options.show == Show::Ink {
            let cause = "the ink lies on nothing, and MP4 has no transparency; use .webm";
            return Err(Error::input(cause).in_file(self.target.path()));
        }
        Recording::check(&self.target, &self.timeline, self.options.size, &self.encoding(scene))
    }

    /// Fails if the output cannot be begun. Call it before a long load.
    pub fn try_output(&self, scene: &Scene) -> Result<()> {
        self.recording(scene).map(drop)
    }

    /// Fails if the job would replace a file that the world reads, a shader, or `input`, the scene's own file.
    pub fn spare_inputs(&self, world: &World, input: Option<&Path>) -> Result<()> {
        let inputs = Inputs::of(world).and(input).and_shaders(self.options.shaders.as_deref());
        inputs.spare(self.target.files(self.timeline.frames.clone()))
    }

    /// Draws and writes the frames, with a renderer that has the job's options.
    ///
    /// `progress` gets the steps of each phase that are done, and their total. An error from it stops the work.
    pub fn run(
        &self,
        mut renderer: Renderer,
        mut progress: impl FnMut(Phase, u32, u32) -> Result<()>,
    ) -> Result<()> {
        let mut recording = self.recording(&renderer.world().scene)?;
        if let Some(paper) = self.paper.filter(|_| self.drafting.is_wanted()) {
            svg::check(renderer.world(), &self.target)?;
            let shot = self.timeline.shot(self.timeline.frames.start, renderer.world(), self.options.size);
            let sheet = self.drafting.draw(&mut renderer, &shot, &paper);
            let sheet = sheet.map_err(|error| error.in_file(self.target.path()))?;
            renderer.finish()?;
            return write_atomic(self.target.path(), sheet.as_bytes());
        }
        recording.capture(&mut renderer, |done, total| progress(Phase::Rendering, done, total))?;
        renderer.finish()?;
        let (mut done, total) = (0, self.steps_to_compress());
        recording.finish(|| {
            done = total.min(done + 1);
            progress(Phase::Compressing, done, total)
        })
    }

    /// The total of [`Phase::Compressing`].
    pub fn steps_to_compress(&self) -> u32 {
        if self.target.format() == Format::Gif { self.timeline.frames.len() as u32 } else { 0 }
    }

    fn recording(&self, scene: &Scene) -> Result<Recording> {
        self.check(scene)?;
        Recording::new(&self.target, &self.timeline, self.options.size, &self.encoding(scene))
    }

    fn encoding(&self, scene: &Scene) -> Encoding {
        Encoding {
            quality: self.quality,
            transparent: scene.is_transparent() || self.options.show == Show::Ink,
            grey: self.options.show == Show::Stencil,
            columns: self.columns,
            directions: self.directions,
            paper: self.paper,
        }
    }
}
