//! A frame's hatching as vectors. The GPU leaves the phase of each pixel that shows it, and strokes are traced through
//! those, so they are the picture's own and end wherever something hides them.

mod dots;
mod spacing;
mod trace;

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use self::spacing::Spacing;
use self::trace::Phases;
use super::blocks::{HatchPixel, Rect};
use crate::stroke::vector::{Mark, Pen, PenKind};
use crate::style::{Hatch, HatchStyle, OutlineCap, OutlineStyle};

/// The hatching of a frame that was rendered with [`Want::Marks`](super::Want::Marks).
#[derive(Debug, Clone, Default)]
pub struct Hatching {
    phases: Phases,
    /// By thing.
    pens: BTreeMap<usize, Pen>,
}

/// A pen for each thing's hatching, numbered on from `last`. Those of one colour and width share a number.
pub(super) fn pens<'a>(
    hatches: impl Iterator<Item = (usize, &'a Hatch)>,
    pixel_scale: f64,
    last: u32,
) -> BTreeMap<usize, Pen> {
    let mut numbers = std::collections::HashMap::new();
    let pen = |(thing, hatch): (usize, &Hatch)| {
        let (width, next) = (hatch.pen_width(), last + 1 + numbers.len() as u32);
        let pen = Pen {
            number: *numbers.entry((hatch.color, width.to_bits())).or_insert(next),
            kind: PenKind::Hatch,
            style: if hatch.style == HatchStyle::Dots { OutlineStyle::Dots } else { OutlineStyle::Solid },
            color: hatch.color,
            width: (width * pixel_scale) as f32,
            scene_width: width as f32,
            draws: None,
            cap: OutlineCap::Round,
            halo: None,
        };
        (thing, pen)
    };
    hatches.map(pen).collect()
}

impl Hatching {
    pub(super) fn new(area: Rect, pixels: &[HatchPixel], pens: BTreeMap<usize, Pen>) -> Self {
        Self { phases: Phases { corner: area.min, size: area.size(), pixels: pixels.into() }, pens }
    }

    /// The pen of each thing that has any, in their order.
    pub fn pens(&self) -> impl Iterator<Item = &Pen> {
        self.pens.values()
    }

    /// The strokes and the dots of the picture, with their widths, thing by thing.
    pub fn marks(&self) -> Vec<Mark> {
        self.traced(|_| Spacing::Picture, |place, radius, _| Some((vec![place], radius * 2.0)))
    }

    /// The same for pens of one width, which is `scale` times their own. There are as many strokes as give the
    /// picture's tone, and each dot is filled in.
    pub fn plotted(&self, scale: f32) -> Vec<Mark> {
        let spacing = |pen: &Pen| Spacing::Pen(pen.width * scale);
        self.traced(spacing, |place, radius, pen| {
            Some((dots::filled(place, radius, pen.width * scale)?, pen.width * scale))
        })
    }

    fn traced(
        &self,
        spacing: impl Fn(&Pen) -> Spacing,
        dot: impl Fn(Vec2, f32, &Pen) -> Option<(Vec<Vec2>, f32)>,
    ) -> Vec<Mark> {
        let pen = |pixel: &HatchPixel| self.pens.get(&(pixel.thing as usize).checked_sub(1)?);
        let mark = |pixel: &HatchPixel, pen: &Pen, points: Vec<Vec2>, width: f32, widths: Vec<f32>| Mark {
            object: pixel.thing as usize - 1,
            points: points.into_iter().map(|point| (point + self.phases.corner.as_vec2()).into()).collect(),
            width,
            widths,
            colors: Vec::new(),
            presence: 1.0,
            pen: *pen,
        };
        let (mut marks, mut inked) = (Vec::new(), vec![0; self.phases.pixels.len()]);
        for (index, pixel) in (0..).zip(&self.phases.pixels) {
            let Some(pen) = pen(pixel) else { continue };
            let middle = IVec2::new(index % self.phases.size.x, index / self.phases.size.x).as_vec2() + 0.5;
            if pen.style == OutlineStyle::Dots {
                let found =
                    dots::at(&self.phases, middle).and_then(|(place, radius)| dot(place, radius, pen));
                marks.extend(found.map(|(points, width)| mark(pixel, pen, points, width, Vec::new())));
                continue;
            }
            for family in 0..2 {
                let Some(stroke) = self.phases.stroke_from(middle, family, spacing(pen), &mut inked) else {
                    continue;
                };
                let mut widths: Vec<_> =
                    stroke.windows(2).map(|pair| pair[0].1.midpoint(pair[1].1)).collect();
                let width = widths.iter().copied().fold(0.0, f32::max);
                if widths.iter().all(|it| *it == width) {
                    widths.clear();
                }
                marks.push(mark(pixel, pen, stroke.into_iter().map(|it| it.0).collect(), width, widths));
            }
        }
        marks.sort_by_key(|mark| mark.object);
        marks
    }
}
