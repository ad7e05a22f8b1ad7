//! An SVG that looks like the picture.

use std::fmt::{self, Write};

use glam::Vec2;

use super::polyline::{data, ends_and_corners, is_loop, simplified};
use crate::asset::Image;
use crate::render::{Frame, Mark, PenKind};
use crate::scene::World;
use crate::style::{Background, Color, OutlineCap};

/// The pixels by which the widths along one path may differ.
const EVEN: f32 = 0.2;

/// The marks of a frame that was rendered with [`Want::Marks`](crate::render::Want::Marks), over the
/// scene's background colour: a circle for each dot, a path for each dash or line, a group for each pen of each object.
pub fn svg(frame: &Frame, world: &World) -> String {
    let mut text = String::new();
    document(&mut text, frame, world).expect("a string takes any text");
    text
}

fn document(out: &mut String, frame: &Frame, world: &World) -> fmt::Result {
    let Image { width, height, .. } = frame.image;
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">"#)?;
    if let Some(color) = backdrop(frame, world) {
        writeln!(out, r#"<rect id="background" {size} fill="{color}"/>"#)?;
    }
    for kind in frame.marks.chunk_by(|one, next| one.pen.kind == next.pen.kind) {
        let pens = || kind.chunk_by(|one, next| one.object == next.object);
        for (marks, halo) in pens().filter_map(|marks| Some((marks, marks[0].pen.halo?))) {
            group(out, world, marks, "-halo", halo.color, halo.width / marks[0].pen.width)?;
        }
        for marks in pens() {
            let suffix = match marks[0].pen.kind {
                PenKind::Outline => "",
                PenKind::Lines => "-lines",
                PenKind::HiddenLines => "-hidden-lines",
            };
            group(out, world, marks, suffix, marks[0].pen.color, 0.0)?;
        }
    }
    writeln!(out, "</svg>")
}

/// The background at the frame's time. For a sky, the first of its colours against which every ink can be read.
fn backdrop(frame: &Frame, world: &World) -> Option<Color> {
    /// WCAG's least ratio for graphics.
    const READABLE: f32 = 3.0;
    let (background, sky) = world.surroundings(frame.time);
    let Background::Color(flat) = background else { return None };
    let Some(sky) = sky else { return Some(flat) };
    let contrast = |paper: &Color| {
        let ratios = frame
            .marks
            .chunk_by(|one, next| one.pen.color == next.pen.color)
            .map(|marks| (marks[0].pen.color.luminance() + 0.05) / (paper.luminance() + 0.05));
        ratios.map(|ratio| ratio.max(1.0 / ratio)).fold(READABLE, f32::min)
    };
    let papers = [sky.horizon, sky.middle, sky.zenith, sky.nadir, Color::hex(0xffffff), Color::hex(0)];
    papers.into_iter().min_by(|one, other| contrast(other).total_cmp(&contrast(one)))
}

/// The marks of one pen, each grown all round by `rim` times its width.
fn group(
    out: &mut String,
    world: &World,
    marks: &[Mark],
    suffix: &str,
    color: Color,
    rim: f32,
) -> fmt::Result {
    let Mark { object, pen, .. } = &marks[0];
    writeln!(out, r#"<g id="object-{object}{suffix}" color="{color}" {}>"#, ends_and_corners(pen))?;
    writeln!(out, "<title>{}</title>", escaped(world.scene.objects[world.things()[*object].object].name()))?;
    let grown = 1.0 + rim * 2.0;
    for mark in marks {
        if let [[x, y]] = mark.points[..] {
            let radius = mark.width * grown / 2.0;
            writeln!(out, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" fill="currentColor"/>"#)?;
            continue;
        }
        let mut points: Vec<_> = mark.points.iter().copied().map(Vec2::from).collect();
        if pen.cap == OutlineCap::Flat && !is_loop(&points) {
            lengthen(&mut points, rim * mark.width);
        }
        for (run, width) in even_runs(&points, mark) {
            let paint = format!(r#"fill="none" stroke="currentColor" stroke-width="{:.2}""#, width * grown);
            writeln!(out, r#"<path d="{}" {paint}/>"#, data(&simplified(run), 2))?;
        }
    }
    writeln!(out, "</g>")
}

fn lengthen(points: &mut [Vec2], pixels: f32) {
    for (end, inner) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        points[end] += (points[end] - points[inner]).normalize_or_zero() * pixels;
    }
}

/// A path has one width, so a mark that tapers becomes several.
fn even_runs<'a>(points: &'a [Vec2], mark: &Mark) -> Vec<(&'a [Vec2], f32)> {
    let (mut runs, mut start) = (Vec::new(), 0);
    let [mut least, mut most] = [*mark.widths.first().unwrap_or(&mark.width); 2];
    for (index, &width) in mark.widths.iter().enumerate() {
        if most.max(width) - least.min(width) > EVEN {
            runs.push((&points[start..=index], least.midpoint(most)));
            (start, least, most) = (index, width, width);
        }
        (least, most) = (least.min(width), most.max(width));
    }
    runs.push((&points[start..], least.midpoint(most)));
    runs
}

/// XML has no way to write most control characters, so they are left out.
fn escaped(text: &str) -> String {
    let allowed: String =
        text.chars().filter(|c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
