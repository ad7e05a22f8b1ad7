//! The table of pens: from the parameters of `outline` and `lines` to the rows that shaders read.

use std::collections::HashMap;

use super::blocks::*;
use super::source::blocks::{LineStyle, ROW_BRUSH, ROW_HIDDEN, ROW_OF_MODEL, ROW_VISIBLE, ROW_WOBBLE};
use super::vector::{Halo, Label, Pen as VectorPen, PenKind};
use crate::style::{Color, Lines, Outline, OutlineCap, OutlineMethod, OutlineStyle};

/// The most pixels of the frame that a width or an offset may come to.
const WIDEST: f64 = 1024.0;
/// As in `plan.comp`.
const SHORTEST_PERIOD: f64 = 3.0;
/// The pixels of the frame between the anchors of a brush. Closer ones could not follow a line in motion.
const ANCHORS: [f64; 2] = [24.0, 2048.0];

/// How one subject is drawn.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    /// One of the `SOURCE_` constants.
    pub source: u32,
    /// Its pens, by their `ROW_` constants.
    pub rows: Vec<Option<Row>>,
    pub lines: LineStyle,
}

/// One pen.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// With no layers, brush or phase yet.
    pen: Pen,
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
        let ink = Some(Ink { kind, style: style.style, color: style.color, halo: style.halo });
        Self { pen, speed: style.speed, period: style.period, table, ink }
    }

    fn anchors(period: f64) -> Self {
        let pen = Pen { style: STYLE_DOTS, radius: 3.5, period: period as f32, ..Pen::default() };
        Self { pen, speed: 0.0, period, table: "", ink: None }
    }

    /// What a plotter tells its pens apart by.
    fn identity(&self) -> Option<(PenKind, Color, u32, bool)> {
        let ink = self.ink?;
        Some((
            ink.kind,
            ink.color,
            self.pen.radius.to_bits(),
            ink.style == OutlineStyle::Dashes && self.pen.flat_caps != 0,
        ))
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

/// The pen of visible lines, as an outline's parameters.
fn visible(lines: &Lines) -> Outline {
    let &Lines { style, color, width, period, dash, cap, speed, .. } = lines;
    Outline { style, color, width, period, dash, cap, speed, ..Outline::default() }
}

/// That of hidden lines, if they are drawn.
fn hidden(lines: &Lines) -> Option<Outline> {
    let pen = lines.hidden.as_ref()?;
    let (color, width) = (pen.color.unwrap_or(lines.color), pen.width.unwrap_or(lines.width / 2.0));
    let (style, period, dash, cap, speed) = (pen.style, pen.period, pen.dash, pen.cap, pen.speed);
    Some(Outline { style, color, width, period, dash, cap, speed, ..Outline::default() })
}

/// The row of the pen for a material's own colour, among the `colors` of its subject. Past a dozen they have the plain pen.
pub fn row_of_color(colors: &[Color], color: Option<Color>) -> u32 {
    let row = colors.iter().position(|it| Some(*it) == color).map(|nth| ROW_OF_MODEL + nth as u32);
    row.filter(|row| *row < MOST_ROWS).unwrap_or(ROW_VISIBLE)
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
        Ok(Self {
            source,
            rows: vec![Some(Row::new(outline, PenKind::Outline))],
            lines: LineStyle::default(),
        })
    }

    /// A cut-out's rim is on no edge of its mesh, so line art has it traced.
    pub fn of_cut_outs(lines: &Lines) -> Self {
        let rows = vec![Some(Row::new(&visible(lines), PenKind::Lines))];
        Self { source: SOURCE_SILHOUETTE, rows, lines: LineStyle::default() }
    }

    /// `brush` is the width of the brush's image over its height, if there is one. `colors` are those of the
    /// outlines that its materials have.
    pub fn of_lines(
        lines: &Lines,
        colors: &[Color],
        brush: Option<f64>,
        pixel_scale: f64,
    ) -> Result<Self, String> {
        let hidden = hidden(lines);
        let widest = hidden.as_ref().map_or(lines.width, |pen| pen.width.max(lines.width));
        check([("lines.width", widest), ("lines.overshoot", lines.overshoot)], pixel_scale)?;
        let row = |style: &Outline, kind| {
            let row = Row::new(style, kind);
            // Lines are cut where they are hidden before they are inked.
            Row {
                pen: Pen {
                    stray: (lines.wobble * 2.0 + lines.overshoot) as f32,
                    where_hidden: 1.0,
                    ..row.pen
                },
                ..row
            }
        };
        // The image is as high as the line is wide, and keeps its shape.
        let image = brush.map(|aspect| lines.width * pixel_scale * aspect);
        let repeats = image.map_or(0.0, |length| (ANCHORS[0] / length).ceil());

        let mut rows = vec![None; MOST_ROWS as usize];
        rows[ROW_VISIBLE as usize] = Some(row(&visible(lines), PenKind::Lines));
        rows[ROW_HIDDEN as usize] = hidden.map(|pen| row(&pen, PenKind::HiddenLines));
        rows[ROW_WOBBLE as usize] = (lines.wobble > 0.0).then(|| Row::anchors(lines.wavelength / 2.0));
        rows[ROW_BRUSH as usize] = image.map(|it| Row::anchors((it * repeats).min(ANCHORS[1]) / pixel_scale));
        for (slot, &color) in rows[ROW_OF_MODEL as usize..].iter_mut().zip(colors) {
            *slot = Some(row(&Outline { color, ..visible(lines) }, PenKind::Lines));
        }
        while rows.pop_if(|row| row.is_none()).is_some() {}
        let lines = LineStyle {
            kinds: lines.kinds.bits(),
            pens: ROW_VISIBLE,
            crease: if lines.kinds.crease { lines.crease.ceil() as u32 } else { 255 },
            taper: (lines.taper * pixel_scale) as f32,
            wobble: (lines.wobble * pixel_scale) as f32,
            overshoot: (lines.overshoot * pixel_scale) as f32,
            repeats: repeats as f32,
        };
        Ok(Self { source: SOURCE_LINES, rows, lines })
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
        let needs = [
            (NEEDS_TRACING, self.source == SOURCE_SILHOUETTE),
            (NEEDS_EDGES, self.source == SOURCE_EDGES),
            (NEEDS_LINES, self.source == SOURCE_LINES),
            (NEEDS_OFFSET, self.pens().any(|pen| pen.offset > 0.0)),
            (NEEDS_MARKS, tracks && self.pens().any(|pen| pen.style != STYLE_SOLID)),
            (NEEDS_SOLID, tracks && self.pens().any(|pen| pen.style == STYLE_SOLID)),
            (NEEDS_WOBBLE, has_row(ROW_WOBBLE)),
            (NEEDS_BRUSH, has_row(ROW_BRUSH)),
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
        let row = |row: &Row| (bytemuck::bytes_of(&row.pen).to_vec(), row.ink.map(|it| (it.color, it.halo)));
        (
            self.rows.iter().map(|it| it.as_ref().map(row)).collect::<Vec<_>>(),
            bytemuck::bytes_of(&self.lines).to_vec(),
        )
    }

    /// The table of the scene that has a row's parameters.
    pub fn table(&self, row: u32) -> Option<&'static str> {
        self.row(row).filter(|row| row.ink.is_some()).map(|row| row.table)
    }

    fn row(&self, row: u32) -> Option<&Row> {
        self.rows.get(row as usize)?.as_ref()
    }

    /// A row as shaders read it. `brush` is the number of the style's brush, or 0.
    pub fn pen(&self, row: u32, brush: u32, layers: &Layers, timing: Timing) -> Pen {
        let Some(own) = self.row(row) else { return Pen { style: STYLE_NONE, ..Pen::default() } };
        let [layer, halo_layer] = own.ink.map_or([0; 2], |ink| layers.of(&ink));
        let brush = if own.ink.is_some_and(|ink| ink.kind == PenKind::Lines) { brush } else { 0 };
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
            number: numbers.0[&own.identity()?],
            kind: ink.kind,
            style: ink.style,
            color: ink.color,
            width,
            cap: if ink.style == OutlineStyle::Dashes && pen.flat_caps != 0 {
                OutlineCap::Flat
            } else {
                OutlineCap::Round
            },
            halo: ink.halo.map(|color| Halo { color, width: (width * 0.3).max(1.0).min(width) }),
        };
        Some(Label { thing, layer: layers.of(ink)[0], pen, tapers: self.lines.taper > 0.0 })
    }
}

/// A number for each pen of a scene, whatever a frame shows of it.
pub struct PenNumbers(HashMap<(PenKind, Color, u32, bool), u32>);

impl PenNumbers {
    /// Pens of visible lines are odd and those of hidden lines even, so adding hidden lines moves no other. Outlines follow.
    pub fn new<'a>(styles: impl Iterator<Item = &'a Style>) -> Self {
        let (mut ranks, mut counts) = (HashMap::new(), [0, 0, 0]);
        for pen in styles.flat_map(|style| style.rows.iter().flatten()).filter_map(Row::identity) {
            ranks.entry(pen).or_insert_with(|| {
                counts[pen.0 as usize] += 1;
                counts[pen.0 as usize]
            });
        }
        let pairs = counts[PenKind::Lines as usize].max(counts[PenKind::HiddenLines as usize]);
        for (pen, rank) in &mut ranks {
            *rank = match pen.0 {
                PenKind::Lines => *rank * 2 - 1,
                PenKind::HiddenLines => *rank * 2,
                PenKind::Outline => *rank + pairs * 2,
            };
        }
        Self(ranks)
    }
}

/// The layers of ink. Marks of one colour fuse, later colours lie on top, and halos and hidden lines lie below them all.
#[derive(Debug, Default)]
pub struct Layers {
    /// By its colour, and whether it lies below.
    numbers: HashMap<(Color, bool), u32>,
    pub colors: Vec<[f32; 4]>,
}

impl Ink {
    fn layers(&self) -> [Option<(Color, bool)>; 2] {
        [Some((self.color, self.kind == PenKind::HiddenLines)), self.halo.map(|color| (color, true))]
    }
}

impl Layers {
    /// For these styles, in order.
    pub fn new<'a>(styles: impl Iterator<Item = &'a Style>) -> Self {
        let inks = styles.flat_map(|style| style.rows.iter().flatten()).filter_map(|row| row.ink);
        let mut wanted: Vec<_> = inks.flat_map(|ink| ink.layers()).flatten().collect();
        wanted.sort_by_key(|(_, below)| !below);
        let mut layers = Self::default();
        for key in wanted {
            layers.numbers.entry(key).or_insert_with(|| {
                let [red, green, blue] = key.0.linear();
                layers.colors.push([red, green, blue, 1.0]);
                layers.colors.len() as u32 - 1
            });
        }
        layers
    }

    fn of(&self, ink: &Ink) -> [u32; 2] {
        ink.layers().map(|key| key.map_or(0, |key| self.numbers[&key]))
    }
}
