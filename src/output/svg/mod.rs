//! Marks as SVG, for the screen or for a plotter.

mod drafting;
mod nearest;
mod plot;
mod polyline;
mod ribbon;
mod screen;
mod tour;

pub use self::drafting::{Drafting, Side};
pub use self::plot::plot;
use self::plot::{first_width, fitted};
pub use self::screen::svg;
use super::{Film, Paper, Proceed, Sink, Target, write_atomic};
use crate::asset::Image;
use crate::render::Frame;
use crate::scene::World;
use crate::{Error, Result};

/// A file for each frame.
pub(super) struct Drawings {
    target: Target,
    paper: Option<Paper>,
    next: u32,
}

impl Drawings {
    pub fn new(target: &Target, film: &Film) -> Result<Self> {
        target.prepare(film.frames.start)?;
        Ok(Self { target: target.clone(), paper: film.encoding.paper, next: film.frames.start })
    }
}

/// Refuses a world that has nothing for an SVG to hold.
pub(super) fn check(world: &World, target: &Target) -> Result<()> {
    let mut looks = world.scene.objects.iter().flat_map(|object| object.looks());
    if looks.all(|look| look.outline.is_none() && look.lines.is_none() && look.hatch.is_none()) {
        let cause = "an SVG holds outlines, lines and hatching, and no object has any; \
                     add --effect outline, --effect lines or --effect hatch";
        return Err(Error::input(cause).in_file(target.path()));
    }
    Ok(())
}

impl Sink for Drawings {
    fn push(&mut self, _: Image) -> Result<()> {
        Err(Error::input("an SVG is made from marks, not from a picture").in_file(self.target.path()))
    }

    fn push_frame(&mut self, frame: Frame, world: &World) -> Result<()> {
        check(world, &self.target)?;
        let text = match &self.paper {
            Some(paper) => fitted(&frame, self.target.is_animation(), paper, first_width(world)),
            None => svg(&frame, world),
        };
        self.next += 1;
        write_atomic(&self.target.file(self.next - 1), text.as_bytes())
    }

    fn finish(self: Box<Self>, _: Proceed) -> Result<()> {
        Ok(())
    }
}
