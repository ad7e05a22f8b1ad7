//! An SVG that looks like the picture.

use std::collections::HashMap;
use std::fmt::{self, Write};

use glam::Vec2;

use super::polyline::{data, ends_and_corners, is_loop, name, simplified};
use super::ribbon::ribbon;
use crate::asset::Image;
use crate::render::{Frame, Mark, PenKind};
use crate::scene::World;
use crate::style::{Background, Color, OutlineCap};

/// The pixels by which the widths along one path may differ, and the steps of a byte by which its colours may.
const EVEN: f32 = 0.2;
const ALIKE: u8 = 8;

/// A colour and its alpha.
type Ink = (Color, u8);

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
    let marks = [frame.hatching.marks(), frame.marks.clone()].concat();
    if let Some(color) = backdrop(&marks, frame.time, world) {
        writeln!(out, r#"<rect id="background" {size} fill="{color}"/>"#)?;
    }
    let mut uses = HashMap::new();
    let mut id = |marks: &[Mark], suffix: &str| {
        let id = format!("object-{}{suffix}", marks[0].object);
        match *uses.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => id,
            nth => format!("{id}-{nth}"),
        }
    };
    for kind in marks.chunk_by(|one, next| one.pen.kind == next.pen.kind) {
        let pens =
            || kind.chunk_by(|one, next| (one.object, one.pen.number) == (next.object, next.pen.number));
        for (marks, halo) in pens().filter_map(|marks| Some((marks, marks[0].pen.halo?))) {
            group(out, world, marks, &id(marks, "-halo"), halo.color, halo.width / marks[0].pen.width)?;
        }
        for marks in pens() {
            let pen = &marks[0].pen;
            let suffix = if pen.kind == PenKind::Outline {
                String::new()
            } else {
                format!("-{}", name(pen).replace(' ', "-"))
            };
            group(out, world, marks, &id(marks, &suffix), pen.color, 0.0)?;
        }
    }
    writeln!(out, "</svg>")
}

/// The background at the frame's time. For a sky, the first of its colours against which every ink can be read.
fn backdrop(marks: &[Mark], time: f64, world: &World) -> Option<Color> {
    /// WCAG's least ratio for graphics.
    const READABLE: f32 = 3.0;
    let (background, sky) = world.surroundings(time);
    let Background::Color(flat) = background else { return None };
    let Some(sky) = sky else { return Some(flat) };
    let contrast = |paper: &Color| {
        let ratios = marks
            .chunk_by(|one, next| one.pen.color == next.pen.color)
            .map(|marks| (marks[0].pen.color.luminance() + 0.05) / (paper.luminance() + 0.05));
        ratios.map(|ratio| ratio.max(1.0 / ratio)).fold(READABLE, f32::min)
    };
    let papers = [sky.horizon, sky.middle, sky.zenith, sky.nadir, Color::hex(0xffffff), Color::hex(0)];
    papers.into_iter().min_by(|one, other| contrast(other).total_cmp(&contrast(one)))
}

/// The marks of one pen, each grown all round by `rim` times its width.
fn group(out: &mut String, world: &World, marks: &[Mark], id: &str, color: Color, rim: f32) -> fmt::Result {
    let Mark { object, pen, .. } = &marks[0];
    writeln!(out, r#"<g id="{id}" color="{color}" {}>"#, ends_and_corners(pen))?;
    writeln!(out, "<title>{}</title>", escaped(world.scene.objects[world.things()[*object].object].name()))?;
    let grown = 1.0 + rim * 2.0;
    for mark in marks {
        if let [[x, y]] = mark.points[..] {
            let radius = mark.width * grown / 2.0;
            writeln!(
                out,
                r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {}/>"#,
                paint("fill", mark.colors.first())
            )?;
            continue;
        }
        let mut points: Vec<_> = mark.points.iter().copied().map(Vec2::from).collect();
        if pen.kind == PenKind::Hatch {
            let widths =
                if mark.widths.is_empty() { &vec![mark.width; points.len() - 1] } else { &mark.widths };
            writeln!(out, r#"<path d="{}" fill="currentColor"/>"#, data(&ribbon(&points, widths), 2))?;
            continue;
        }
        if pen.cap == OutlineCap::Flat && !is_loop(&points) {
            lengthen(&mut points, rim * mark.width);
        }
        for (run, width, color) in even_runs(&points, mark) {
            let paint =
                format!(r#"fill="none" {} stroke-width="{:.2}""#, paint("stroke", color), width * grown);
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

/// The attributes that paint a fill or a stroke in a colour of its own, or else in its group's.
fn paint(what: &str, color: Option<&Ink>) -> String {
    match color {
        None => format!(r#"{what}="currentColor""#),
        Some((color, u8::MAX)) => format!(r#"{what}="{color}""#),
        Some((color, alpha)) => {
            format!(r#"{what}="{color}" {what}-opacity="{:.3}""#, f32::from(*alpha) / 255.0)
        }
    }
}

/// A path has one width and one colour, so a mark that varies in those becomes several.
fn even_runs<'a>(points: &'a [Vec2], mark: &'a Mark) -> Vec<(&'a [Vec2], f32, Option<&'a Ink>)> {
    let (mut runs, mut start) = (Vec::new(), 0);
    let width_at = |index: usize| *mark.widths.get(index).unwrap_or(&mark.width);
    let bytes = |index: usize| mark.colors.get(index).map_or([0; 4], |&(Color([r, g, b]), a)| [r, g, b, a]);
    let [mut least, mut most] = [width_at(0); 2];
    for (index, width) in (0..points.len() - 1).map(|index| (index, width_at(index))) {
        let is_alike = bytes(start).iter().zip(bytes(index)).all(|(one, other)| one.abs_diff(other) <= ALIKE);
        if most.max(width) - least.min(width) > EVEN || !is_alike {
            runs.push((&points[start..=index], least.midpoint(most), mark.colors.get(start.midpoint(index))));
            (start, least, most) = (index, width, width);
        }
        (least, most) = (least.min(width), most.max(width));
    }
    runs.push((&points[start..], least.midpoint(most), mark.colors.get(start.midpoint(points.len() - 1))));
    runs
}

/// XML has no way to write most control characters, so they are left out.
fn escaped(text: &str) -> String {
    let allowed: String =
        text.chars().filter(|c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
