//! Reads the strokes back and joins them into marks, for vector output.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};

use super::blocks::{SEEN_HIDDEN, SEEN_SHOWN};
use super::found::Found;
use crate::Result;
use crate::gpu::{Buffer, Memory};
use crate::outline::{List, Stroke};
use crate::render::Mark;
use crate::render::blocks::Rect;
use crate::render::pass::Recorder;

/// A frame's strokes and ink, on their way to the host.
pub struct MarkReadback {
    strokes: Buffer,
    ink: Buffer,
    ink_area: Rect,
    /// For each pen: the object whose style it has, and its layer.
    pens: Vec<(usize, u32)>,
}

impl MarkReadback {
    pub fn record(recorder: &mut Recorder, found: &Found, objects: Vec<usize>) -> Result<Self> {
        let sources = [found.lists.of(List::Strokes), found.lists.ink];
        let [strokes, ink] =
            sources.map(|it| Buffer::new(recorder.gpu, "readback", "marks", it.size, Memory::Readback));
        let (strokes, ink) = (strokes?, ink?);
        recorder.pass("readback.marks", &[], |recorder| {
            recorder.commands.copy(sources[0], strokes.span());
            recorder.commands.copy(sources[1], ink.span());
            Ok(())
        })?;
        let pens = objects.into_iter().zip(found.layout.nibs.iter().map(|nib| nib.layer)).collect();
        Ok(Self { strokes, ink, ink_area: found.layout.ink_area, pens })
    }

    /// Call once the frame has finished, with the strokes that it counted.
    pub fn marks(&self, count: usize) -> Vec<Mark> {
        let all =
            bytemuck::cast_slice::<_, Stroke>(&self.strokes.bytes()[..self.strokes.span().size as usize]);
        let mut strokes = all[..count.min(all.len())].to_vec();
        strokes.retain(|stroke| stroke.seen != 0);
        let name = |stroke: &Stroke| (stroke.label, { stroke.mark }.to_array());
        strokes.sort_by_key(|stroke| (name(stroke), stroke.order));
        let marks = strokes.chunk_by(|one, next| name(one) == name(next) && one.order + 1 == next.order);
        let mut marks: Vec<_> = marks.filter_map(|strokes| self.mark(strokes)).collect();
        // The GPU lists them in no particular order.
        marks.sort_by(|one, other| {
            (one.object, &one.points)
                .partial_cmp(&(other.object, &other.points))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        marks.dedup();
        marks
    }

    fn mark(&self, strokes: &[Stroke]) -> Option<Mark> {
        let (first, seen) = (strokes[0], strokes.iter().fold(0, |seen, stroke| seen | stroke.seen));
        let mut points: Vec<_> =
            [first.from].into_iter().chain(strokes.iter().map(|it| it.to)).map(Into::into).collect();
        points.dedup();
        (seen & SEEN_SHOWN != 0).then(|| Mark {
            object: self.pens[first.label as usize].0,
            points,
            width: first.radius * 2.0,
            visible: (seen & SEEN_HIDDEN != 0).then(|| self.inked_runs(strokes)),
        })
    }

    /// The runs of pixels around these strokes that have their ink.
    fn inked_runs(&self, strokes: &[Stroke]) -> Vec<[u32; 3]> {
        let (area, layer) = (self.ink_area, self.pens[strokes[0].label as usize].1);
        let ink = bytemuck::cast_slice::<_, u32>(&self.ink.bytes()[..self.ink.span().size as usize]);
        let mut pixels = BTreeSet::new();
        for stroke in strokes.iter().filter(|stroke| stroke.seen & SEEN_SHOWN != 0) {
            let pixel = |point: Vec2| point.floor().as_ivec2();
            let (from, to, radius) = (stroke.from, stroke.to, stroke.radius);
            let near = Rect { min: pixel(from.min(to) - radius), max: pixel(from.max(to) + radius) + 1 }
                .within(area);
            for (y, x) in (near.min.y..near.max.y).flat_map(|y| (near.min.x..near.max.x).map(move |x| (y, x)))
            {
                let at = IVec2::new(x, y) - area.min;
                let mut layers = ink
                    .chunks(area.size().element_product() as usize)
                    .map(|plane| plane[(at.y * area.size().x + at.x) as usize]);
                if layers.any(|ink| ink >> 8 == layer && ink & 255 != 0) {
                    pixels.insert((y as u32, x as u32));
                }
            }
        }
        let pixels: Vec<_> = pixels.into_iter().collect();
        let runs = pixels.chunk_by(|one, next| (one.0, one.1 + 1) == *next);
        runs.map(|run| [run[0].1, run[0].0, run.len() as u32]).collect()
    }
}
