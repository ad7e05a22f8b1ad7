//! The outline's visible marks as SVG.

use std::fmt::{self, Write};

use super::{Film, Proceed, Sink, Target, write_atomic};
use crate::asset::Image;
use crate::render::{Frame, Mark};
use crate::scene::World;
use crate::style::{Background, OutlineCap, OutlineStyle};
use crate::{Error, Result};

/// The marks of a frame that was rendered with [`Want::Marks`](crate::render::Want::Marks), over the
/// scene's background colour: a circle for each dot, a path for each dash or line, a group for each object.
pub fn svg(frame: &Frame, world: &World) -> String {
    let mut text = String::new();
    document(&mut text, frame, world).expect("a string takes any text");
    text
}

fn document(out: &mut String, frame: &Frame, world: &World) -> fmt::Result {
    let Image { width, height, .. } = frame.image;
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">"#)?;
    if let Background::Color(color) = world.scene.settings.background {
        writeln!(out, r#"<rect id="background" {size} fill="{color}"/>"#)?;
    }
    for marks in frame.marks.chunk_by(|one, next| one.object == next.object) {
        group(out, marks[0].object, world, marks)?;
    }
    writeln!(out, "</svg>")
}

fn group(out: &mut String, index: usize, world: &World, marks: &[Mark]) -> fmt::Result {
    let object = &world.scene.objects[world.things()[index].object];
    let style = world.look(index).outline.clone().unwrap_or_default();
    let flat = style.style == OutlineStyle::Dashes && style.cap == OutlineCap::Flat;
    let (color, cap) = (style.color, if flat { "butt" } else { "round" });
    writeln!(
        out,
        r#"<g id="object-{index}" color="{color}" stroke-linecap="{cap}" stroke-linejoin="round">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(object.name()))?;
    for (nth, mark) in marks.iter().enumerate() {
        let mut clip = String::new();
        if let Some(runs) = &mark.visible {
            let boxes: String =
                runs.iter().map(|[x, y, length]| format!("M{x} {y}h{length}v1h-{length}z")).collect();
            writeln!(out, r#"<clipPath id="seen-{index}-{nth}"><path d="{boxes}"/></clipPath>"#)?;
            clip = format!(r#" clip-path="url(#seen-{index}-{nth})""#);
        }
        if let [[x, y]] = mark.points[..] {
            let radius = mark.width / 2.0;
            writeln!(out, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" fill="currentColor"{clip}/>"#)?;
        } else {
            let points: Vec<_> =
                simplified(&mark.points).iter().map(|[x, y]| format!("{x:.2} {y:.2}")).collect();
            let (points, width) = (points.join(" "), mark.width);
            let close = if mark.points.first() == mark.points.last() { "z" } else { "" };
            let paint = format!(r#"fill="none" stroke="currentColor" stroke-width="{width:.2}""#);
            writeln!(out, r#"<path d="M{points}{close}" {paint}{clip}/>"#)?;
        }
    }
    writeln!(out, "</g>")
}

/// A traced line has a point for each pixel. Drops those that a straight line passes within a tenth of a pixel of.
fn simplified(points: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let is_straight = |stretch: &[[f32; 2]]| {
        let [from, to] = [stretch[0], stretch[stretch.len() - 1]].map(glam::Vec2::from);
        let along = (to - from).normalize_or(glam::Vec2::X);
        stretch.iter().all(|point| along.perp_dot(glam::Vec2::from(*point) - from).abs() < 0.1)
    };
    let (mut kept, mut start) = (vec![points[0]], 0);
    for end in 2..points.len() {
        if !is_straight(&points[start..=end]) {
            start = end - 1;
            kept.push(points[start]);
        }
    }
    kept.extend(points.last());
    kept
}

/// XML has no way to write most control characters, so they are left out.
fn escaped(text: &str) -> String {
    let allowed: String =
        text.chars().filter(|c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A file for each frame.
pub(super) struct Drawings {
    target: Target,
    next: u32,
}

impl Drawings {
    pub fn new(target: &Target, film: &Film) -> Result<Self> {
        target.prepare(film.frames.start)?;
        Ok(Self { target: target.clone(), next: film.frames.start })
    }
}

impl Sink for Drawings {
    fn push(&mut self, _: Image) -> Result<()> {
        Err(Error::input("an SVG is made from outline marks, not from a picture").in_file(self.target.path()))
    }

    fn push_frame(&mut self, frame: Frame, world: &World) -> Result<()> {
        if world.scene.objects.iter().all(|object| object.look.outline.is_none()) {
            let cause = "an SVG holds outline marks, and no object has an outline; add --effect outline";
            return Err(Error::input(cause).in_file(self.target.path()));
        }
        self.next += 1;
        write_atomic(&self.target.file(self.next - 1), svg(&frame, world).as_bytes())
    }

    fn finish(self: Box<Self>, _: Proceed) -> Result<()> {
        Ok(())
    }
}
