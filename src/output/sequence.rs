//! PNG or EXR files, one for each frame, compressed on every core while the next frames are drawn.

use std::collections::VecDeque;
use std::panic::resume_unwind;
use std::path::Path;
use std::thread::{self, JoinHandle};

use super::{Film, Format, Proceed, Sink, Target, cores, write_exr, write_grey_png, write_png};
use crate::asset::Image;
use crate::render::Frame;
use crate::scene::World;
use crate::{Error, Result};

/// The most bytes of pixels that may wait to be compressed.
const BACKLOG: usize = 512 << 20;

pub(super) struct Sequence {
    target: Target,
    film: Film,
    /// Oldest first.
    writers: VecDeque<JoinHandle<Result<()>>>,
}

impl Sequence {
    pub fn new(target: &Target, film: Film) -> Result<Self> {
        target.prepare(film.frames.start)?;
        Ok(Self { target: target.clone(), film, writers: VecDeque::new() })
    }

    /// Has another thread write the next file, which holds about `bytes` of memory meanwhile.
    fn start(
        &mut self,
        bytes: usize,
        write: impl FnOnce(&Path) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        // Twice the cores, as a writer spends part of its time waiting for the disk.
        self.wait_until((2 * cores() - 1).min(BACKLOG / bytes))?;
        let path = self.target.file(self.film.frames.start);
        self.film.frames.start += 1;
        self.writers.push_back(thread::spawn(move || write(&path)));
        Ok(())
    }

    fn wait_until(&mut self, writers: usize) -> Result<()> {
        while self.writers.len() > writers
            && let Some(oldest) = self.writers.pop_front()
        {
            oldest.join().unwrap_or_else(|panic| resume_unwind(panic))?;
        }
        Ok(())
    }
}

impl Sink for Sequence {
    fn push(&mut self, image: Image) -> Result<()> {
        if self.target.format() == Format::Exr {
            let cause = "an EXR needs the layers of a frame, which only a renderer has";
            return Err(Error::input(cause).in_file(self.target.path()));
        }
        let write = if self.film.encoding.grey { write_grey_png } else { write_png };
        self.start(image.rgba.len(), move |path| write(path, &image))
    }

    fn push_frame(&mut self, frame: Frame, world: &World) -> Result<()> {
        let Some(layers) = frame.layers else { return self.push(frame.image) };
        let names: Vec<_> = world.scene.objects.iter().map(|object| object.name().to_owned()).collect();
        self.start(frame.image.rgba.len() * 32, move |path| write_exr(path, &layers, &names))
    }

    fn finish(mut self: Box<Self>, _: Proceed) -> Result<()> {
        self.wait_until(0)
    }
}

impl Drop for Sequence {
    /// A writer that the process outran would leave its hidden file behind.
    fn drop(&mut self) {
        while self.wait_until(0).is_err() {}
    }
}
