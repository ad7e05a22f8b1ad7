//! From a style to a pen in this frame's pixels.

use super::blocks::Nib;
use super::marks::Label;
use crate::outline::{Pen, SHORTEST_PERIOD, STYLE_DASHES, STYLE_DOTS, STYLE_SOLID};
use crate::render::frame::view::FrameView;
use crate::render::{self, Halo, PenKind, Show};
use crate::style::{Lines, Outline, OutlineCap, OutlineStyle};
use crate::{Error, Result};

/// The most pixels of the frame that a width or an offset may come to.
const WIDEST: f64 = 1024.0;

/// The pen of visible lines, as an outline's style.
pub fn visible(lines: &Lines) -> Outline {
    let &Lines { style, color, width, period, dash, cap, speed, .. } = lines;
    Outline { style, color, width, period, dash, cap, speed, ..Outline::default() }
}

/// That of hidden lines, if they are drawn.
pub fn hidden(lines: &Lines) -> Option<Outline> {
    let pen = lines.hidden.as_ref()?;
    let (color, width) = (pen.color.unwrap_or(lines.color), pen.width.unwrap_or(lines.width / 2.0));
    let (style, period, dash, cap, speed) = (pen.style, pen.period, pen.dash, pen.cap, pen.speed);
    Some(Outline { style, color, width, period, dash, cap, speed, ..Outline::default() })
}

/// The pixels of halo round a mark `width` pixels wide.
pub fn halo_width(width: f32) -> f32 {
    (width * 0.3).max(1.0).min(width)
}

/// Refuses sizes, by their keys, that come to too many pixels.
pub fn check(stage: &FrameView, thing: usize, sizes: [(&str, f64); 2]) -> Result<()> {
    let mut sizes = sizes.into_iter().map(|(key, size)| (key, size * stage.pixel_scale));
    sizes.find(|(_, pixels)| *pixels > WIDEST).map_or(Ok(()), |(key, pixels)| {
        let name = stage.name(thing);
        Err(Error::input(format_args!(
            "{name}: {key} comes to {pixels:.0} pixels of this frame, past the limit of {WIDEST}; \
             lower it, or raise reference_height"
        )))
    })
}

/// Its marks shrink as a switch takes them away, and `outlined` goes from 1 to 0.
pub fn pen(stage: &FrameView, style: &Outline, label: u32, outlined: f64) -> Pen {
    let scale = stage.pixel_scale;
    let period = (style.period * scale).max(SHORTEST_PERIOD);
    let mut rate = style.speed * scale / period;
    // The phase must repeat with a loop. Traced marks only start from it, and keep their exact speed.
    if let Some(seconds) = stage.shot.loop_time
        && rate != 0.0
    {
        rate = (rate.abs() * seconds).round().max(1.0).copysign(rate) / seconds;
    }
    let pen = Pen {
        label,
        style: match style.style {
            OutlineStyle::Dots => STYLE_DOTS,
            OutlineStyle::Dashes => STYLE_DASHES,
            OutlineStyle::Solid => STYLE_SOLID,
        },
        flat_caps: (style.cap == OutlineCap::Flat).into(),
        radius: (style.width * scale * outlined / 2.0) as f32,
        period: period as f32,
        dash: style.dash as f32,
        phase: (rate * stage.shot.time).rem_euclid(1.0) as f32,
        speed: (style.speed * scale) as f32,
    };
    if stage.show == Show::Loops { Pen { style: STYLE_SOLID, radius: 1.0, ..pen } } else { pen }
}

/// What vector output is to know of a pen.
pub fn described(thing: usize, kind: PenKind, style: &Outline, nib: &Nib) -> Label {
    let pen = render::Pen {
        kind,
        style: style.style,
        color: style.color,
        width: nib.pen.radius * 2.0,
        cap: if style.style == OutlineStyle::Dashes { style.cap } else { OutlineCap::Round },
        halo: style.halo.map(|color| Halo { color, width: nib.halo }),
    };
    Label { thing, layer: nib.layer, pen, tapers: false }
}
