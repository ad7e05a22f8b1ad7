//! From a renderer to an output file.

use super::apng::Apng;
use super::directions::{self, MAX_DIRECTIONS};
use super::gif::Gif;
use super::sequence::Sequence;
use super::sheet::{Sheet, grid};
use super::svg::Drawings;
use super::video::Video;
use super::{Film, Format, Paper, Sink, Target, Timeline};
use crate::asset::Image;
use crate::render::{Renderer, Shot, Want};
use crate::scene::View;
use crate::{Error, ErrorKind, Result};

/// How frames are stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Encoding {
    /// From 1 to 100: how much a GIF or a video may lose to be smaller.
    pub quality: u8,
    /// Whether the frames may have transparent pixels, which a video must know beforehand.
    pub transparent: bool,
    /// Whether `.png` files hold only the red channel, as grey.
    pub grey: bool,
    /// Frames in a row of a sprite sheet; by default it is about square.
    pub columns: Option<u32>,
    /// Gives a sprite sheet a row of all its frames for each of this many sides.
    pub directions: Option<u32>,
    /// Makes an SVG a [`plot`](super::plot) on this paper. Numbered files fit the whole frame, so that they line up.
    pub paper: Option<Paper>,
}

impl Default for Encoding {
    fn default() -> Self {
        Self { quality: 90, transparent: false, grey: false, columns: None, directions: None, paper: None }
    }
}

/// An output that is being written. Dropping it unfinished keeps any older file and leaves no partial one.
pub struct Recording {
    sink: Box<dyn Sink>,
    timeline: Timeline,
    size: [u32; 2],
    directions: Option<u32>,
    missing: usize,
    want: Want,
    /// The most memory that the encoder takes, in frames.
    copies: usize,
}

impl Recording {
    /// Says why these frames do not suit this output, without touching the disk.
    pub fn check(target: &Target, timeline: &Timeline, size: [u32; 2], encoding: &Encoding) -> Result<()> {
        let problem = if timeline.frames.is_empty() || size.contains(&0) {
            Some("there is nothing to write".into())
        } else if !(0.01..=1000.0).contains(&timeline.fps) {
            Some("the frame rate must be from 0.01 to 1000".into())
        } else if timeline.frames.len() > 1 && !target.is_animation() {
            Some(
                "this file holds one frame; number the files, as in frame%04d.png, \
                 or use .gif, .apng, .mp4, .webm or .sheet.png"
                    .into(),
            )
        } else if encoding.paper.is_some() && target.format() != Format::Svg {
            Some("--paper is for a plotter, and needs an output that ends in .svg".into())
        } else if encoding.directions.is_some() && target.format() != Format::Sheet {
            Some("--directions needs an output that ends in .sheet.png".into())
        } else if encoding.directions.is_some_and(|count| !(1..=MAX_DIRECTIONS).contains(&count)) {
            Some(format!("--directions must be from 1 to {MAX_DIRECTIONS}"))
        } else if encoding.directions.is_some() && (timeline.turntable || encoding.columns.is_some()) {
            Some("--directions gives each side one row and a camera that holds still; leave out --turntable and --columns".into())
        } else {
            let film = film(timeline, size, encoding);
            match target.format() {
                Format::Gif => Gif::problem(&film),
                Format::Sheet => Sheet::problem(&film),
                Format::Mp4 if encoding.transparent => {
                    Some("MP4 has no transparency; use .webm, or give the scene a background".into())
                }
                _ => None,
            }
        };
        problem.map_or(Ok(()), |problem| Err(Error::input(problem).in_file(target.path())))
    }

    /// Starts an output. It fails here, before any rendering, if the file cannot be written.
    pub fn new(target: &Target, timeline: &Timeline, size: [u32; 2], encoding: &Encoding) -> Result<Self> {
        Self::check(target, timeline, size, encoding)?;
        let (path, film) = (target.path(), film(timeline, size, encoding));
        let copies = match target.format() {
            Format::Svg => 1,
            Format::Mp4 | Format::WebM => 2,
            Format::Sheet => 1 + grid(&film)[0] as usize,
            // The frame, and compressed bytes in buffers that grow by doubling.
            Format::Png => 4,
            Format::Apng | Format::Gif => 6,
            // The layers, their channels, and the file.
            Format::Exr => 48,
        };
        let sink: Box<dyn Sink> = match target.format() {
            Format::Png | Format::Exr => Box::new(Sequence::new(target, film)?),
            Format::Svg => Box::new(Drawings::new(target, &film)?),
            Format::Sheet => Box::new(Sheet::new(path, film)?),
            Format::Apng => Box::new(Apng::new(path, film)?),
            Format::Gif => Box::new(Gif::new(path, film)?),
            Format::Mp4 | Format::WebM => Box::new(Video::new(path, target.format(), film)?),
        };
        let want = match target.format() {
            Format::Svg => Want::Marks,
            Format::Exr => Want::Layers,
            _ => Want::Pixels,
        };
        let (directions, missing) =
            (encoding.directions, timeline.frames.len() * encoding.directions.unwrap_or(1) as usize);
        Ok(Self { sink, want, copies, timeline: timeline.clone(), size, directions, missing })
    }

    /// Draws the timeline and encodes it. The renderer must have no frame in flight.
    ///
    /// If the scene has a traced outline, the frames before the first are replayed for its history.
    /// `progress` gets the frames done and their total, those included; an error from it stops the work.
    pub fn capture(
        &mut self,
        renderer: &mut Renderer,
        mut progress: impl FnMut(u32, u32) -> Result<()>,
    ) -> Result<()> {
        let Some(count) = self.directions else { return self.capture_from(renderer, None, progress) };
        (0..count).try_for_each(|side| {
            let view = directions::view(renderer.world(), self.size, directions::degrees(side, count));
            self.capture_from(renderer, Some(view), |done, total| {
                progress(side * total + done, count * total)
            })
        })
    }

    /// The timeline once, with `view` in place of its own.
    fn capture_from(
        &mut self,
        renderer: &mut Renderer,
        view: Option<View>,
        mut progress: impl FnMut(u32, u32) -> Result<()>,
    ) -> Result<()> {
        self.check_memory()?;
        renderer.cut();
        let wanted = self.timeline.frames.clone();
        let first = if renderer.has_history() { 0 } else { wanted.start };
        let mut unsent = first..wanted.end;
        for number in first..wanted.end {
            while renderer.in_flight() < Renderer::FRAMES_IN_FLIGHT
                && let Some(next) = unsent.next()
            {
                let want = if wanted.contains(&next) { self.want } else { Want::History };
                let shot = self.timeline.shot(next, renderer.world(), self.size);
                renderer.submit(&Shot { view: view.or(shot.view), ..shot }, want)?;
            }
            if number == wanted.start {
                self.check_memory()?;
            }
            let frame = renderer.receive()?;
            progress(number + 1 - first, wanted.end - first)?;
            if wanted.contains(&number) {
                self.count(&frame.image)?;
                self.sink.push_frame(frame, renderer.world())?;
            }
        }
        Ok(())
    }

    /// An encoder that finds no memory ends the process, so ask first: before drawing, to fail early, and again
    /// once the driver has taken its share.
    fn check_memory(&self) -> Result<()> {
        let [width, height] = self.size;
        let bytes = (width as usize * height as usize * 4).saturating_mul(self.copies);
        let mut room = Vec::<u8>::new();
        let granted = room.try_reserve_exact(bytes);
        // Or the compiler would take the answer for granted.
        std::hint::black_box(&room);
        granted.map_err(|_| {
            let cause = format_args!(
                "the computer is out of memory: encoding frames of {width}x{height} takes up to {} MiB more; \
                 try a smaller --size",
                bytes >> 20
            );
            Error::new(ErrorKind::OutOfMemory, cause)
        })
    }

    /// Adds the next frame, for pictures that do not come from [`Recording::capture`].
    pub fn push(&mut self, image: Image) -> Result<()> {
        self.count(&image)?;
        self.sink.push(image)
    }

    fn count(&mut self, image: &Image) -> Result<()> {
        let [width, height] = self.size;
        let bytes = width as usize * height as usize * 4;
        if self.missing == 0 || [image.width, image.height] != self.size || image.rgba.len() != bytes {
            let frames = self.timeline.frames.len() * self.directions.unwrap_or(1) as usize;
            return Err(Error::input(format_args!(
                "the recording takes {frames} frames of {width}x{height}"
            )));
        }
        self.missing -= 1;
        Ok(())
    }

    /// Completes the output. A GIF is compressed here, and calls `proceed` after each frame; an error stops it.
    pub fn finish(self, mut proceed: impl FnMut() -> Result<()>) -> Result<()> {
        if self.missing > 0 {
            return Err(Error::input(format_args!("the recording lacks {} frames", self.missing)));
        }
        self.sink.finish(&mut proceed)
    }
}

fn film(timeline: &Timeline, size: [u32; 2], encoding: &Encoding) -> Film {
    let encoding = Encoding { quality: encoding.quality.clamp(1, 100), ..encoding.clone() };
    Film { size, frames: timeline.frames.clone(), fps: timeline.fps, encoding }
}
