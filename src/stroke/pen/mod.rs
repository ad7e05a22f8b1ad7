//! The table of pens: from the parameters of `outline` and `lines` to the rows that shaders read.

mod layers;
mod lines;
mod numbers;

pub use self::layers::Layers;
pub use self::lines::{Wearer, row_of_color};
pub use self::numbers::PenNumbers;
use super::blocks::*;
use super::source::blocks::{JOINED_ROWS, LineStyle, ROW_BRUSH, ROW_HIDDEN, ROW_WOBBLE};
use super::vector::{Halo, Label, Pen as VectorPen, PenKind};
use crate::style::{Color, Outline, OutlineCap, OutlineMethod, OutlineStyle, PenFor};

/// The most pixels of the frame that a width or an offset may come to.
const WIDEST: f64 = 1024.0;
/// As in `plan.comp`.
const SHORTEST_PERIOD: f64 = 3.0;

/// How one subject is drawn.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// One of the `SOURCE_` constants.
    pub source: u32,
    /// Its pens, by their `ROW_` constants.
    pub rows: Vec<Option<Row>>,
}

/// One pen.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// With no layers, brush or phase yet.
    pen: Pen,
    lines: LineStyle,
    /// Whether its marks are meant to vary in width.
    varies: bool,
    speed: f64,
    period: f64,
    /// The table of the scene that has its parameters.
    table: &'static str,
    /// None for anchors, which are never drawn.
    ink: Option<Ink>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Ink {
    kind: PenKind,
    draws: Option<PenFor>,
    style: OutlineStyle,
    color: Color,
    halo: Option<Color>,
}

/// The frame that pens are for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Timing {
    /// Pixels of the frame to one of the scene.
    pub pixel_scale: f64,
    pub time: f64,
    /// In a looping sequence, its seconds.
    pub loop_time: Option<f64>,
}

impl Row {
    fn new(style: &Outline, kind: PenKind) -> Self {
        let table = match kind {
            PenKind::Outline => "outline",
            PenKind::Lines => "lines",
            PenKind::HiddenLines => "lines.hidden",
            PenKind::Hatch => "hatch",
        };
        let pen = Pen {
            style: match style.style {
                OutlineStyle::Dots => STYLE_DOTS,
                OutlineStyle::Dashes => STYLE_DASHES,
                OutlineStyle::Solid => STYLE_SOLID,
            },
            flat_caps: (style.cap == OutlineCap::Flat).into(),
            radius: (style.width / 2.0) as f32,
            period: style.period as f32,
            dash: style.dash as f32,
            speed: style.speed as f32,
            offset: style.offset as f32,
            holes: style.holes.into(),
            halo: style.halo.is_some().into(),
            where_seen: (!(style.xray && style.hidden_only)).into(),
            where_hidden: style.xray.into(),
            ..Pen::default()
        };
        let ink = Some(Ink { kind, draws: None, style: style.style, color: style.color, halo: style.halo });
        Self {
            pen,
            lines: LineStyle::default(),
            varies: false,
            speed: style.speed,
            period: style.period,
            table,
            ink,
        }
    }

    /// How far its marks have marched, in periods.
    fn phase(&self, Timing { pixel_scale, time, loop_time }: Timing) -> f32 {
        let mut rate = self.speed * pixel_scale / (self.period * pixel_scale).max(SHORTEST_PERIOD);
        // The phase must repeat with a loop. Tracked marks only start from it, and keep their exact speed.
        if let Some(seconds) = loop_time.filter(|_| rate != 0.0) {
            rate = (rate.abs() * seconds).round().max(1.0).copysign(rate) / seconds;
        }
        (rate * time).rem_euclid(1.0) as f32
    }
}

/// Refuses sizes, by their keys, that come to too many pixels.
fn check(sizes: [(&str, f64); 2], pixel_scale: f64) -> Result<(), String> {
    let mut sizes = sizes.into_iter().map(|(key, size)| (key, size * pixel_scale));
    sizes.find(|(_, pixels)| *pixels > WIDEST).map_or(Ok(()), |(key, pixels)| {
        Err(format!(
            "{key} comes to {pixels:.0} pixels of this frame, past the limit of {WIDEST}; lower it, or raise reference_height"
        ))
    })
}

impl Style {
    pub fn of_outline(outline: &Outline, pixel_scale: f64) -> Result<Self, String> {
        check([("outline.width", outline.width), ("outline.offset", outline.offset)], pixel_scale)?;
        let source = if outline.method == OutlineMethod::Edges { SOURCE_EDGES } else { SOURCE_SILHOUETTE };
        Ok(Self { source, rows: vec![Some(Row::new(outline, PenKind::Outline))] })
    }

    /// For the debug view of chains: every pen draws a thin line.
    pub fn thinned(mut self, pixel_scale: f64) -> Self {
        for Row { pen, .. } in self.rows.iter_mut().flatten() {
            (pen.style, pen.radius) = (STYLE_SOLID, (1.0 / pixel_scale) as f32);
        }
        self
    }

    fn pens(&self) -> impl Iterator<Item = &Pen> {
        self.rows.iter().flatten().map(|row| &row.pen)
    }

    /// Its `NEEDS_` bits.
    pub fn needs(&self) -> u32 {
        let (has_row, tracks) = (|row| self.row(row).is_some(), self.source != SOURCE_EDGES);
        let any = |has: fn(&LineStyle) -> bool| self.rows.iter().flatten().any(|row| has(&row.lines));
        let is_joined = |row: u32| {
            JOINED_ROWS >> row & 1 != 0 && self.row(row).is_some_and(|it| it.pen.style != STYLE_SOLID)
        };
        let needs = [
            (NEEDS_TRACING, self.source == SOURCE_SILHOUETTE),
            (NEEDS_EDGES, self.source == SOURCE_EDGES),
            (NEEDS_LINES, self.source == SOURCE_LINES),
            (NEEDS_OFFSET, self.pens().any(|pen| pen.offset > 0.0)),
            (NEEDS_MARKS, tracks && self.pens().any(|pen| pen.style != STYLE_SOLID)),
            (NEEDS_SOLID, tracks && self.pens().any(|pen| pen.style == STYLE_SOLID)),
            (NEEDS_JOINTS, self.source == SOURCE_LINES && (0..MOST_ROWS).any(is_joined)),
            (NEEDS_WOBBLE, has_row(ROW_WOBBLE)),
            (NEEDS_BRUSH, has_row(ROW_BRUSH)),
            (NEEDS_PENS, any(|it| it.pens | it.outer != 0)),
            (NEEDS_SIDES, any(|it| it.outer != 0 || it.tint > 0.0)),
            (NEEDS_WEIGHTS, self.source == SOURCE_LINES && any(|it| it.lit > 0.0 || it.paint != NONE)),
            (NEEDS_TINT, any(|it| it.tint > 0.0)),
        ];
        needs.into_iter().filter(|it| it.1).map(|it| it.0).sum()
    }

    /// Whether any of it shows where its subject is hidden.
    pub fn is_xray(&self) -> bool {
        match self.source {
            SOURCE_LINES => self.row(ROW_HIDDEN).is_some(),
            _ => self.pens().any(|pen| pen.where_hidden > 0.0),
        }
    }

    /// Whether its pens change with time.
    pub fn marches(&self) -> bool {
        self.pens().any(|pen| pen.speed != 0.0)
    }

    /// The same for equal styles.
    pub fn key(&self) -> impl std::hash::Hash + use<> {
        let row = |row: &Row| {
            let bytes = [bytemuck::bytes_of(&row.pen), bytemuck::bytes_of(&row.lines)].concat();
            (bytes, row.ink.map(|it| (it.color, it.halo)))
        };
        self.rows.iter().map(|it| it.as_ref().map(row)).collect::<Vec<_>>()
    }

    /// The table of the scene that has a row's parameters.
    pub fn table(&self, row: u32) -> Option<&'static str> {
        self.row(row).filter(|row| row.ink.is_some()).map(|row| row.table)
    }

    fn row(&self, row: u32) -> Option<&Row> {
        self.rows.get(row as usize)?.as_ref()
    }

    /// What a row has beside its pen.
    pub fn line_style(&self, row: u32) -> LineStyle {
        self.row(row).map(|row| row.lines).unwrap_or_default()
    }

    /// The width of its first pen, in pixels of the scene.
    pub fn width(&self) -> f32 {
        self.pens().next().map_or(0.0, |pen| pen.radius * 2.0)
    }

    /// A row as shaders read it. `brush` is the number of the style's brush, or 0.
    pub fn pen(&self, row: u32, brush: u32, layers: &Layers, timing: Timing) -> Pen {
        let Some(own) = self.row(row) else { return Pen { style: STYLE_NONE, ..Pen::default() } };
        let [layer, halo_layer] = own.ink.map_or([0; 2], |ink| layers.of(&ink));
        let is_brushed = |ink: Ink| ink.kind == PenKind::Lines && ink.style != OutlineStyle::Dots;
        let brush = if own.ink.is_some_and(is_brushed) { brush } else { 0 };
        Pen { layer, halo_layer, brush, phase: own.phase(timing), ..own.pen }
    }

    /// What vector output is to know of a row, as it is on a thing with this `scale` from the pen's pixels to the frame's.
    pub fn label(
        &self,
        row: u32,
        thing: usize,
        (layers, numbers): (&Layers, &PenNumbers),
        scale: f32,
    ) -> Option<Label> {
        let own @ Row { pen, ink: Some(ink), .. } = self.row(row)? else { return None };
        let width = pen.radius * 2.0 * scale;
        let pen = VectorPen {
            number: numbers.of(own)?,
            kind: ink.kind,
            draws: ink.draws,
            style: ink.style,
            color: ink.color,
            width,
            scene_width: pen.radius * 2.0,
            cap: if ink.style == OutlineStyle::Dashes && pen.flat_caps != 0 {
                OutlineCap::Flat
            } else {
                OutlineCap::Round
            },
            halo: ink.halo.map(|color| Halo { color, width: (width * 0.3).max(1.0).min(width) }),
        };
        Some(Label { thing, layer: layers.of(ink)[0], pen, varies: own.varies })
    }
}
