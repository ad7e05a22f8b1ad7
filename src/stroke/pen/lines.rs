//! The rows of `lines`: its own pens, those of kinds of line, and those of a model's colours.

use super::{Row, Style, check};
use crate::stroke::blocks::*;
use crate::stroke::source::blocks::*;
use crate::stroke::vector::PenKind;
use crate::style::{Color, LinePen, Lines, Outline, PenFor, Table};

/// The pixels of the frame between the anchors of a brush. Closer ones could not follow a line in motion.
const ANCHORS: [f64; 2] = [24.0, 2048.0];

/// What a style has from the thing that wears it.
pub struct Wearer<'a> {
    /// Those of the outlines that its materials have.
    pub colors: &'a [Color],
    /// The width of the brush's image over its height, if there is one.
    pub brush: Option<f64>,
    /// Whether a `line` function may set its widths.
    pub hooked: bool,
}

/// The row of the pen for a material's own colour, among the `colors` of its subject. Those past the last row have the plain pen.
pub fn row_of_color(lines: &Lines, colors: &[Color], color: Option<Color>) -> u32 {
    let nth = colors.iter().position(|it| Some(*it) == color);
    let row = nth.map(|nth| ROW_OF_KINDS + (own_pens(lines).count() + nth) as u32);
    row.filter(|row| *row < MOST_ROWS).unwrap_or(ROW_VISIBLE)
}

fn own_pens(lines: &Lines) -> impl Iterator<Item = &LinePen> {
    PenFor::ALL.iter().filter_map(|draws| lines.pens.iter().find(|pen| pen.draws == *draws))
}

/// One of the `KIND_` constants; none for the outer line, which may be of any kind.
fn kind(draws: PenFor) -> Option<u32> {
    Some(match draws {
        PenFor::Detail => KIND_DETAIL,
        PenFor::Tangent => KIND_TANGENT,
        PenFor::Material => KIND_MATERIAL,
        PenFor::Intersection => KIND_INTERSECTION,
        PenFor::Wire => KIND_WIRE,
        PenFor::Crease => KIND_CREASE,
        PenFor::Border => KIND_BORDER,
        PenFor::Contour => KIND_CONTOUR,
        PenFor::Outer => return None,
    })
}

/// A pen as an outline's parameters.
fn as_outline(lines: &Lines) -> Outline {
    let &Lines { style, color, width, period, dash, cap, speed, .. } = lines;
    Outline { style, color, width, period, dash, cap, speed, ..Outline::default() }
}

/// The values of hidden lines, if they are drawn. No light falls on them, and no surface lies under them.
fn hidden(lines: &Lines) -> Option<Lines> {
    let pen = lines.hidden.as_ref()?;
    let (color, width) = (pen.color.unwrap_or(lines.color), pen.width.unwrap_or(lines.width / 2.0));
    let (style, period, dash, cap, speed) = (pen.style, pen.period, pen.dash, pen.cap, pen.speed);
    Some(Lines { style, color, width, period, dash, cap, speed, lit: 0.0, tint: 0.0, ..lines.clone() })
}

impl Row {
    /// `shared` has what all rows of the style have.
    fn of_lines(lines: &Lines, kind: PenKind, shared: LineStyle, hooked: bool, pixel_scale: f64) -> Self {
        let mut widest = lines.width * f64::from(MOST_MAGNIFIED).powf(lines.perspective.ceil());
        if hooked {
            widest = widest.max(WIDEST_DIRECTED.into());
        }
        let mut row = Self::new(&as_outline(lines), kind);
        row.pen.stray = (lines.wobble * 2.0 + lines.overshoot + (widest - lines.width) / 2.0) as f32;
        // Lines are cut where they are hidden before they are inked.
        row.pen.where_hidden = 1.0;
        row.varies = hooked || lines.paint.is_some() || lines.taper + lines.perspective + lines.lit > 0.0;
        row.lines = LineStyle {
            taper: (lines.taper * pixel_scale) as f32,
            wobble: (lines.wobble * pixel_scale) as f32,
            overshoot: (lines.overshoot * pixel_scale) as f32,
            perspective: lines.perspective as f32,
            lit: lines.lit as f32,
            paint: lines.paint.map_or(NONE, |channel| channel as u32),
            tint: lines.tint as f32,
            thinning: lines.thinning as f32,
            ..shared
        };
        row
    }

    fn anchors(period: f64, shared: LineStyle) -> Self {
        let pen = Pen { style: STYLE_DOTS, radius: 3.5, period: period as f32, ..Pen::default() };
        Self { pen, lines: shared, varies: false, speed: 0.0, period, table: "", ink: None }
    }
}

impl Style {
    /// A cut-out's rim is on no edge of its mesh, so line art has it traced.
    pub fn of_cut_outs(lines: &Lines) -> Self {
        let draws = [PenFor::Outer, PenFor::Contour].into_iter().find(|it| lines.drawn_with(*it).is_some());
        let own = draws.and_then(|draws| lines.drawn_with(draws));
        let mut row = Row::new(&as_outline(own.as_ref().unwrap_or(lines)), PenKind::Lines);
        row.ink.iter_mut().for_each(|ink| ink.draws = draws);
        Self { source: SOURCE_SILHOUETTE, rows: vec![Some(row)] }
    }

    pub fn of_lines(lines: &Lines, wearer: Wearer, pixel_scale: f64) -> Result<Self, String> {
        let own: Vec<_> =
            own_pens(lines).filter_map(|pen| Some((pen, lines.drawn_with(pen.draws)?))).collect();
        let hidden = hidden(lines);
        let most = |of: fn(&Lines) -> f64| {
            own.iter().map(|it| &it.1).chain(&hidden).map(of).fold(of(lines), f64::max)
        };
        check(
            [("lines.width", most(|it| it.width)), ("lines.overshoot", most(|it| it.overshoot))],
            pixel_scale,
        )?;
        // The image is as high as the line is wide, and keeps its shape.
        let image = wearer.brush.map(|aspect| lines.width * pixel_scale * aspect);
        let repeats = image.map_or(0.0, |length| (ANCHORS[0] / length).ceil());
        let mut shared = LineStyle {
            kinds: lines.kinds.bits(),
            overshoots: (most(|it| it.overshoot) > 0.0).into(),
            crease: if lines.kinds.crease { lines.crease.ceil() as u32 } else { 255 },
            repeats: repeats as f32,
            paint: NONE,
            ..LineStyle::default()
        };
        for (row, (pen, _)) in (ROW_OF_KINDS..).zip(&own) {
            match kind(pen.draws) {
                Some(kind) => shared.pens |= row << (kind * 4),
                None => shared.outer = row,
            }
        }

        let row = |lines: &Lines, kind| Row::of_lines(lines, kind, shared, wearer.hooked, pixel_scale);
        let mut rows = vec![None; ROW_OF_KINDS as usize];
        rows[ROW_VISIBLE as usize] = Some(row(lines, PenKind::Lines));
        rows[ROW_HIDDEN as usize] = hidden.as_ref().map(|it| row(it, PenKind::HiddenLines));
        rows[ROW_WOBBLE as usize] =
            (most(|it| it.wobble) > 0.0).then(|| Row::anchors(lines.wavelength / 2.0, shared));
        rows[ROW_BRUSH as usize] =
            image.map(|it| Row::anchors((it * repeats).min(ANCHORS[1]) / pixel_scale, shared));
        for (pen, values) in &own {
            let mut own = row(values, PenKind::Lines);
            own.ink.iter_mut().for_each(|ink| ink.draws = Some(pen.draws));
            if pen.speed.or(pen.period).is_some() {
                own.table = pen.name();
            }
            rows.push(Some(own));
        }
        rows.extend(
            wearer.colors.iter().map(|&color| Some(row(&Lines { color, ..lines.clone() }, PenKind::Lines))),
        );
        rows.truncate(MOST_ROWS as usize);
        while rows.pop_if(|row| row.is_none()).is_some() {}
        Ok(Self { source: SOURCE_LINES, rows })
    }
}
