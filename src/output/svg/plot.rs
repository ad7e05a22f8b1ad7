//! An SVG for a pen plotter.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use glam::{DVec2, Vec2};

use super::polyline::{clipped, data, ends_and_corners, simplified};
use super::tour::toured;
use crate::output::Paper;
use crate::render::{Frame, Pen, PenKind};

/// A dot is a stroke of this many millimetres: plotters skip one of no length, and draw a circle as a ring.
const DOT: f32 = 0.1;

/// What one pen draws, in pixels.
struct Layer {
    pen: Pen,
    lines: Vec<Vec<Vec2>>,
}

/// The marks of a frame that was rendered with [`Want::Marks`](crate::render::Want::Marks), as an SVG for a pen
/// plotter: in millimetres, as large as the margin allows, with a layer for each pen and its strokes in an
/// order that keeps the pen's travel short.
pub fn plot(frame: &Frame, paper: &Paper) -> String {
    let layers = layers(frame);
    let points = || layers.iter().flat_map(|layer| layer.lines.iter().flatten().copied());
    let bounds = [points().reduce(Vec2::min), points().reduce(Vec2::max)].map(Option::unwrap_or_default);
    sheet(&layers, bounds, paper)
}

/// Fits the frame and not the drawing, so that the sheets of an animation line up.
pub fn plot_whole_frame(frame: &Frame, paper: &Paper) -> String {
    sheet(&layers(frame), [Vec2::ZERO, corner(frame)], paper)
}

fn corner(frame: &Frame) -> Vec2 {
    Vec2::new(frame.image.width as f32, frame.image.height as f32)
}

fn layers(frame: &Frame) -> Vec<Layer> {
    let mut layers = BTreeMap::new();
    // A pen cannot fade, so a mark is drawn in full or not at all.
    for mark in frame.marks.iter().filter(|mark| mark.width >= mark.pen.width / 2.0) {
        let (pen, points) = (mark.pen, mark.points.iter().copied().map(Vec2::from).collect::<Vec<_>>());
        for line in clipped(&points, corner(frame)) {
            layers
                .entry(pen.number)
                .or_insert(Layer { pen, lines: Vec::new() })
                .lines
                .push(simplified(&line));
        }
    }
    layers.into_values().collect()
}

fn sheet(layers: &[Layer], [low, high]: [Vec2; 2], paper: &Paper) -> String {
    let size = DVec2::from(paper.size()).as_vec2();
    let room = size - paper.margin() as f32 * 2.0 - DOT;
    let scale = (room / (high - low).max(Vec2::ONE)).min_element();
    let mut text = String::new();
    document(&mut text, layers, paper, (scale, size / 2.0 - low.midpoint(high) * scale))
        .expect("a string takes any text");
    text
}

fn document(out: &mut String, layers: &[Layer], paper: &Paper, (scale, shift): (f32, Vec2)) -> fmt::Result {
    let [width, height] = paper.size();
    let spaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;
    writeln!(out, r#"<svg {spaces} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#)?;
    for Layer { pen: pen @ Pen { number, .. }, lines } in layers {
        let name = match pen.kind {
            PenKind::Outline => "outline",
            PenKind::Lines => "lines",
            PenKind::HiddenLines => "hidden lines",
        };
        // Plotting programs take a layer's number from the start of its label.
        let layer =
            format!(r#"id="layer{number}" inkscape:groupmode="layer" inkscape:label="{number} {name}""#);
        let paint = format!(r#"fill="none" stroke="{}" stroke-width="{:.3}""#, pen.color, pen.width * scale);
        writeln!(out, "<g {layer} {paint} {}>", ends_and_corners(pen))?;
        let on_paper = lines.iter().map(|line| line.iter().map(|point| *point * scale + shift).collect());
        for line in toured(on_paper.collect()) {
            let is_dot = line.iter().all(|point| point.distance(line[0]) < DOT / 2.0);
            let dot = [-DOT, DOT].map(|side| line[0] + Vec2::X * side / 2.0);
            writeln!(out, r#"<path d="{}"/>"#, data(if is_dot { &dot } else { &line }, 3))?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
