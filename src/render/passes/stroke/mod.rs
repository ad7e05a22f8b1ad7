//! tensen as a host of the [stroke pipeline](crate::stroke): it keeps the records of `outline` and `lines`, gives each frame
//! its memory, and runs the dispatches in timed passes.

mod bodies;
mod buffers;
mod direct;
mod drawing;
mod find;
mod hooks;
mod ink;
mod instances;
mod jobs;
mod part;
mod place;
mod run;
mod styles;
mod subjects;

use std::collections::HashMap;
use std::sync::Arc;

use self::drawing::{Drawing, Kept};
use self::part::AddOn;
use self::run::Run;
use crate::Result;
use crate::gpu::{Buffer, Memory};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::{Shot, Want};
use crate::stroke::blocks::{Counts, HEADER_WORDS, NEEDS_MARKS, POOL_STROKES};
use crate::stroke::pen::PenNumbers;
use crate::stroke::vector::{self, Label, Mark};

/// Up to so many instances, or baked lines, a depth pyramid costs more than it saves.
const FEW_INSTANCES: usize = 48;
const FEW_FEATURES: u64 = 20_000;

/// What the depth pyramid is to hold when lines and outlines are looked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occluders {
    /// It is not made.
    None,
    /// All that is solid in the picture.
    Solid,
    /// That, and what has a hidden surface but lines.
    SolidAndInked,
}

/// What outlines and lines keep from frame to frame, whatever becomes of the world.
pub struct Strokes {
    /// By their [`AddOn`]s, in the order of painting.
    drawings: [Drawing; 2],
    past: Past,
}

/// All that the next frame depends on. Going back to one draws the same frames again, to the byte.
#[derive(Default, Clone)]
pub struct Past {
    /// The last frame's; none after a cut.
    pub shot: Option<Shot>,
    kept: [Kept; 2],
}

/// One frame's strokes on the GPU, between being found and being inked.
pub struct Found(Vec<(AddOn, Run)>);

/// What the host is to hear of one add-on, once the GPU has finished a frame.
pub struct Pending {
    add_on: AddOn,
    capacities: Counts,
    header: Arc<Buffer>,
    strokes: Option<(Buffer, HashMap<u32, Label>)>,
}

impl Default for Strokes {
    fn default() -> Self {
        Self { drawings: [AddOn::Lines, AddOn::Outline].map(Drawing::new), past: Past::default() }
    }
}

impl Strokes {
    pub fn past(&self) -> &Past {
        &self.past
    }

    /// The default is a cut.
    pub fn rewind(&mut self, past: Past) {
        self.past = past;
    }

    /// Brings the lasting records up to this frame, and says what they want in the depth pyramid.
    pub fn update(&mut self, recorder: &Recorder, view: &FrameView, want: Want) -> Result<Occluders> {
        for (drawing, kept) in self.drawings.iter_mut().zip(&mut self.past.kept) {
            // Only marks are carried from frame to frame.
            drawing.runs = drawing.update(recorder, view)?
                && (want != Want::History || drawing.subjects.needs() & NEEDS_MARKS != 0);
            if !drawing.runs {
                *kept = Kept::default();
            }
        }
        let [lines, outlines] = self.drawings.each_ref().map(|it| &it.subjects.instances);
        let [many_lines, many_outlines] = [lines, outlines].map(|it| it.origins.len() > FEW_INSTANCES);
        // It goes by the scene and not by the view, so that it never changes as the camera moves.
        let culls = [many_lines || lines.features > FEW_FEATURES || lines.has_shaded_alpha, many_outlines];
        self.drawings.iter_mut().zip(culls).for_each(|(drawing, culls)| drawing.culls = culls);
        Ok(match self.drawings.each_ref().map(|it| it.runs && it.culls) {
            // A hidden surface hides lines, but no outline.
            [true, _] if many_lines && !many_outlines => Occluders::SolidAndInked,
            [false, false] => Occluders::None,
            _ => Occluders::Solid,
        })
    }

    /// Finds the outlines and the lines, and places their marks: all that the next frame depends on.
    pub fn find(
        &mut self,
        recorder: &mut Recorder,
        view: &FrameView,
        occluders: bool,
        want: Want,
    ) -> Result<Found> {
        let mut found = Vec::new();
        for (drawing, kept) in self.drawings.iter_mut().zip(&mut self.past.kept).filter(|it| it.0.runs) {
            let run = drawing.prepare(recorder, view, occluders, kept)?;
            match drawing.add_on {
                AddOn::Lines => find::lines(recorder, view, drawing, &run, want)?,
                AddOn::Outline => find::outlines(recorder, view, drawing, &run)?,
            }
            found.push((drawing.add_on, run));
        }
        self.past.shot = (!found.is_empty()).then(|| view.shot.clone());
        Ok(Found(found))
    }

    pub fn draw(&self, recorder: &mut Recorder, view: &FrameView, found: &Found) -> Result<()> {
        let styles = |add_on| &self.drawings[add_on as usize].subjects.styles;
        found.0.iter().try_for_each(|(add_on, run)| ink::draw(recorder, view, *add_on, styles(*add_on), run))
    }

    pub fn pen_numbers(&self) -> PenNumbers {
        PenNumbers::new(self.drawings.iter().flat_map(|it| it.subjects.all_styles()))
    }

    /// Sends the counts back, and with `marks` the strokes too.
    pub fn read_back(
        &mut self,
        recorder: &mut Recorder,
        view: &FrameView,
        found: Found,
        marks: bool,
    ) -> Result<Vec<Pending>> {
        let numbers = marks.then(|| self.pen_numbers());
        let read = |(add_on, run): (AddOn, Run)| {
            let (drawing, mut strokes) = (&mut self.drawings[add_on as usize], None);
            if let Some(numbers) = &numbers {
                // The strokes of lines are cut already.
                if add_on == AddOn::Outline {
                    ink::find_visible(recorder, view, &run)?;
                }
                let copy =
                    Buffer::new(recorder.gpu, "readback", "marks", run.spans.strokes.size, Memory::Readback)?;
                recorder.pass("readback.marks", &[], |recorder| {
                    recorder.commands.copy(run.spans.strokes, copy.span());
                    Ok(())
                })?;
                strokes = Some((copy, drawing.subjects.labels(view, numbers)));
            }
            let header = drawing.header(recorder)?;
            recorder.commands.copy(run.spans.words.slice(0, u64::from(HEADER_WORDS) * 4), header.span());
            Ok(Pending { add_on, capacities: run.capacities, header, strokes })
        };
        found.0.into_iter().map(read).collect()
    }

    /// Whether a finished frame fitted its pools. If not, it will the next time.
    pub fn learn(&mut self, pending: &Pending) -> Result<bool> {
        self.drawings[pending.add_on as usize].budget.learn(&pending.header(), &pending.capacities)
    }
}

impl Pending {
    fn header(&self) -> [u32; HEADER_WORDS as usize] {
        let words = bytemuck::cast_slice(self.header.bytes());
        std::array::from_fn(|index| words[index])
    }

    pub fn marks(&self) -> Vec<Mark> {
        let Some((strokes, labels)) = &self.strokes else { return Vec::new() };
        let pool = POOL_STROKES as usize;
        let bytes = self.header()[pool].min(self.capacities[pool]) as usize
            * size_of::<crate::stroke::blocks::Stroke>();
        vector::marks(bytemuck::cast_slice(&strokes.bytes()[..bytes]), labels)
    }
}
