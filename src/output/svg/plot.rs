//! An SVG for a pen plotter.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::ops::Range;

use glam::{DVec2, Vec2};

use super::polyline::{clipped, data, ends_and_corners, name, simplified};
use super::tour::toured;
use crate::output::Paper;
use crate::render::{Frame, Mark, Pen, PenKind};
use crate::scene::World;

/// A dot is a stroke of this many millimetres: plotters skip one of no length, and draw a circle as a ring.
const DOT: f32 = 0.1;

/// Unless a pen's width is given, `lines` has this many millimetres for each pixel of the scene: 0.5 for its default.
const LINES_MILLIMETRES: f32 = 1.0 / 6.0;
/// A pen cannot thin, so it leaves out what has less than this share of its width.
const THINNEST: f32 = 1.0 / 6.0;

/// What each pen draws, by its number.
#[derive(Default)]
pub struct Plot(BTreeMap<u32, (Pen, Vec<Vec<Vec2>>)>);

/// The marks of a frame that was rendered with [`Want::Marks`](crate::render::Want::Marks), as an SVG for a pen
/// plotter: in millimetres, as large as the margin allows, with a layer for each pen and its strokes in an
/// order that keeps the pen's travel short. [`Paper::with_pen`] gives the width of the first of those pens.
pub fn plot(frame: &Frame, paper: &Paper) -> String {
    let pens = frame.marks.iter().map(|mark| &mark.pen).chain(frame.hatching.pens());
    fitted(frame, false, paper, pens.min_by_key(|pen| pen.number).map(|pen| pen.scene_width))
}

/// The SVG, with the drawing as large as the margin allows. If that is to go by the `whole` frame, the sheets of an
/// animation line up.
pub fn fitted(frame: &Frame, whole: bool, paper: &Paper, first_width: Option<f32>) -> String {
    let mut plot = Plot::of(frame);
    let [low, high] = whole.then(|| [Vec2::ZERO, corner(frame)]).or(plot.bounds()).unwrap_or_default();
    let size = DVec2::from(paper.size()).as_vec2();
    let room = size - paper.margin() as f32 * 2.0 - DOT;
    let (mut on_paper, scale) = (Plot::default(), (room / (high - low).max(Vec2::ONE)).min_element());
    // A pen of a given width takes another number of strokes for the same tone.
    if let Some(pen) = frame.hatching.pens().next().filter(|_| paper.pen().is_some()) {
        let wider = pen.scene_width * millimetres(paper, first_width) / (pen.width * scale);
        plot = Plot::within(frame, wider, [low, high]);
    }
    on_paper.add(plot, scale, size / 2.0 - low.midpoint(high) * scale);
    on_paper.text(paper, first_width)
}

/// The width of a scene's `lines`, or else of its outline or its hatching, which [`Paper::with_pen`] is for.
pub fn first_width(world: &World) -> Option<f32> {
    let looks = || world.scene.objects.iter().flat_map(|object| object.looks());
    let lines = looks().find_map(|look| Some(look.lines.as_ref()?.width));
    let outline = || looks().find_map(|look| Some(look.outline.as_ref()?.width));
    Some(lines.or_else(outline).or_else(|| looks().find_map(|look| Some(look.hatch.as_ref()?.pen_width())))?
        as f32)
}

/// Those of a pen for each pixel of the scene.
pub fn millimetres(paper: &Paper, first_width: Option<f32>) -> f32 {
    paper.pen().zip(first_width).map_or(LINES_MILLIMETRES, |(pen, width)| pen as f32 / width)
}

fn corner(frame: &Frame) -> Vec2 {
    Vec2::new(frame.image.width as f32, frame.image.height as f32)
}

/// The stretches of a mark that are wide enough to draw. A pen cannot fade, so they are drawn in full or not at all.
fn drawn(mark: &Mark) -> Vec<Vec<Vec2>> {
    let is_wide = |width: &f32| {
        mark.presence >= 0.5 && (*width >= mark.pen.width * THINNEST || mark.pen.kind == PenKind::Hatch)
    };
    let points = |range: Range<usize>| mark.points[range].iter().copied().map(Vec2::from).collect();
    if mark.widths.is_empty() {
        return Vec::from_iter(is_wide(&mark.width).then(|| points(0..mark.points.len())));
    }
    let (mut end, runs) = (0, mark.widths.chunk_by(|one, next| is_wide(one) == is_wide(next)));
    let stretch = |run: &[f32]| {
        end += run.len();
        is_wide(&run[0]).then(|| points(end - run.len()..end + 1))
    };
    runs.filter_map(stretch).collect()
}

impl Plot {
    /// In the frame's pixels.
    pub fn of(frame: &Frame) -> Self {
        Self::within(frame, 1.0, [Vec2::ZERO, corner(frame)])
    }

    /// What lies between two corners, if the pens of hatching are `wider` times as wide as their own.
    fn within(frame: &Frame, wider: f32, [low, high]: [Vec2; 2]) -> Self {
        let mut plot = Self::default();
        for mark in frame.marks.iter().chain(&frame.hatching.plotted(wider)) {
            for line in drawn(mark).iter().flat_map(|points| clipped(points, [low, high])) {
                plot.0.entry(mark.pen.number).or_insert((mark.pen, Vec::new())).1.push(simplified(&line));
            }
        }
        plot
    }

    /// Its least and its greatest corner, unless it is empty.
    pub fn bounds(&self) -> Option<[Vec2; 2]> {
        let points = || self.0.values().flat_map(|it| it.1.iter().flatten().copied());
        Some([points().reduce(Vec2::min)?, points().reduce(Vec2::max)?])
    }

    /// Adds another, scaled and then shifted.
    pub fn add(&mut self, other: Self, scale: f32, shift: Vec2) {
        for (number, (pen, lines)) in other.0 {
            let own = self.0.entry(number).or_insert((Pen { width: pen.width * scale, ..pen }, Vec::new()));
            own.1.extend(lines.iter().map(|line| line.iter().map(|point| *point * scale + shift).collect()));
        }
    }

    /// The SVG of one that is in millimetres.
    pub fn text(self, paper: &Paper, first_width: Option<f32>) -> String {
        let mut text = String::new();
        document(&mut text, self, paper, millimetres(paper, first_width)).expect("a string takes any text");
        text
    }
}

fn document(out: &mut String, plot: Plot, paper: &Paper, millimetres: f32) -> fmt::Result {
    let [width, height] = paper.size();
    let spaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;
    writeln!(out, r#"<svg {spaces} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#)?;
    for (number, (pen, lines)) in plot.0 {
        let is_fixed = paper.pen().is_some() || matches!(pen.kind, PenKind::Lines | PenKind::HiddenLines);
        let (name, width) = (name(&pen), if is_fixed { pen.scene_width * millimetres } else { pen.width });
        // Plotting programs take a layer's number from the start of its label.
        let layer =
            format!(r#"id="layer{number}" inkscape:groupmode="layer" inkscape:label="{number} {name}""#);
        let paint = format!(r#"fill="none" stroke="{}" stroke-width="{width:.3}""#, pen.color);
        writeln!(out, "<g {layer} {paint} {}>", ends_and_corners(&pen))?;
        for line in toured(lines) {
            let is_dot = line.iter().all(|point| point.distance(line[0]) < DOT / 2.0);
            let dot = [-DOT, DOT].map(|side| line[0] + Vec2::X * side / 2.0);
            writeln!(out, r#"<path d="{}"/>"#, data(if is_dot { &dot } else { &line }, 3))?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
