use std::path::PathBuf;

use super::param::Field;
use super::{
    Color, Effect, ImageUse, Kind, LinePen, OutlineCap, OutlineStyle, PenFor, Recipe, Table, Value,
    VertexChannel, table,
};

table! {
    /// A line drawing of the object: its contours, creases and borders.
    Lines "lines" {
        /// Which lines are drawn.
        kinds: LineKinds = LineKinds::default();
        /// The least angle between two faces' normals that makes a crease.
        crease: f64 = 40.0, [10.0, 180.0] "°";
        /// The kind of mark.
        style: OutlineStyle = OutlineStyle::Solid;
        /// Colour of the lines.
        color: Color = Color::hex(0x101018);
        /// Thickness of a line.
        width: f64 = 3.0, [0.5, 64.0] "px";
        /// Distance from one dot or dash to the next.
        period: f64 = 22.0, [2.0, 512.0] "px";
        /// Length of a dash, caps included, as a share of `period`.
        dash: f64 = 0.6, [0.05, 0.95];
        /// The ends of a dash.
        cap: OutlineCap = OutlineCap::Round;
        /// How fast dots and dashes march along the line.
        speed: f64 = 0.0, [-500.0, 500.0] "px/s";
        /// The length over which a stroke thins toward each end.
        taper: f64 = 0.0, [0.0, 128.0] "px";
        /// How far a stroke wanders from its line, as if drawn by hand.
        wobble: f64 = 0.0, [0.0, 32.0] "px";
        /// The length of one wobble.
        wavelength: f64 = 100.0, [8.0, 1024.0] "px";
        /// How far a stroke runs past each end.
        overshoot: f64 = 0.0, [0.0, 64.0] "px";
        /// An image laid along each stroke, as high as `width`. Its alpha is the ink, or if it has none, its darkness.
        brush: Option<PathBuf> = None;
        /// How far width follows depth. At 1 it goes as one over depth, and is `width` at the camera's target.
        perspective: f64 = 0.0, [0.0, 1.0];
        /// The share of its width that a line loses in full light.
        lit: f64 = 0.0, [0.0, 1.0];
        /// The channel of the vertex colours that multiplies the width.
        paint: Option<VertexChannel> = None;
        /// How far the ink takes a dark tone of the surface under it.
        tint: f64 = 0.0, [0.0, 1.0];
        /// How far lines thin out where they are so dense that they would clot.
        thinning: f64 = 1.0, [0.0, 1.0];
    }
    /// The pen of lines that something hides; without it, they are not drawn.
    hidden: Option<HiddenLines>;
    /// The pens that some kinds of line have to themselves.
    pens: Vec<LinePen>;
}

table! {
    /// With this table, the lines that something hides are drawn too.
    HiddenLines "lines.hidden" {
        /// The kind of mark.
        style: OutlineStyle = OutlineStyle::Dashes;
        /// Colour of the marks. Left out, that of the lines.
        color: Option<Color> = None;
        /// Thickness of a mark. Left out, half that of the lines.
        width: Option<f64> = None, [0.25, 64.0] "px";
        /// Distance from one dot or dash to the next.
        period: f64 = 18.0, [2.0, 512.0] "px";
        /// Length of a dash, caps included, as a share of `period`.
        dash: f64 = 0.6, [0.05, 0.95];
        /// The ends of a dash.
        cap: OutlineCap = OutlineCap::Round;
        /// How fast dots and dashes march along the line.
        speed: f64 = 0.0, [-500.0, 500.0] "px/s";
    }
}

impl Lines {
    /// The pen of some lines, which is added if they have none.
    pub fn pen_mut(&mut self, draws: PenFor) -> &mut LinePen {
        if let Some(index) = self.pens.iter().position(|pen| pen.draws == draws) {
            return &mut self.pens[index];
        }
        self.pens.insert_mut(self.pens.partition_point(|pen| pen.draws < draws), LinePen::new(draws))
    }

    /// The values with which some lines are drawn, if they have a pen of their own.
    pub fn drawn_with(&self, draws: PenFor) -> Option<Self> {
        let (pen, mut lines) = (self.pens.iter().find(|pen| pen.draws == draws)?, self.clone());
        for key in pen.params().iter().map(|param| param.name) {
            pen.get(key).filter(|it| *it != Value::Auto).map(|value| lines.set(key, value));
        }
        Some(lines)
    }
}

impl Effect for Lines {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::NONE
    }

    fn image_use(&self, _n: usize) -> ImageUse {
        ImageUse { repeat: [true, false], ..ImageUse::DATA }
    }
}

/// The kinds of line that are drawn. Shaders see a bit for each, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LineKinds {
    /// Where the surface turns away from the eye.
    pub contour: bool,
    /// Where two faces meet at a sharp angle.
    pub crease: bool,
    /// Where the surface ends.
    pub border: bool,
    /// Where two materials meet.
    pub material: bool,
    /// Where a surface cuts through another, or through itself.
    pub intersection: bool,
    /// The lines that a model's file has as such.
    pub wire: bool,
    /// The folds and hollows that an inker adds to a smooth form.
    pub detail: bool,
    /// Where a flat face meets a fillet.
    pub tangent: bool,
}

impl Default for LineKinds {
    fn default() -> Self {
        Self::of(|word| ["contour", "crease", "border", "wire"].contains(&word))
    }
}

impl LineKinds {
    const WORDS: [&str; 8] =
        ["contour", "crease", "border", "material", "intersection", "wire", "detail", "tangent"];

    fn of(has: impl Fn(&str) -> bool) -> Self {
        let [contour, crease, border, material, intersection, wire, detail, tangent] = Self::WORDS.map(has);
        Self { contour, crease, border, material, intersection, wire, detail, tangent }
    }

    pub(crate) fn bits(self) -> u32 {
        self.flags().into_iter().zip(0..).map(|(on, bit)| u32::from(on) << bit).sum()
    }

    fn flags(self) -> [bool; 8] {
        [
            self.contour,
            self.crease,
            self.border,
            self.material,
            self.intersection,
            self.wire,
            self.detail,
            self.tangent,
        ]
    }
}

impl Field for LineKinds {
    const KIND: Kind = Kind::Choices(&Self::WORDS);
    const GLSL: Option<(&'static str, usize)> = Some(("uint", 1));

    fn value(&self) -> Value {
        Value::Texts(
            Self::WORDS.iter().zip(self.flags()).filter(|it| it.1).map(|it| it.0.to_string()).collect(),
        )
    }

    fn from_value(value: Value) -> Option<Self> {
        let Value::Texts(words) = value else { return None };
        let known = words.iter().all(|word| Self::WORDS.contains(&word.as_str()));
        known.then(|| Self::of(|word| words.iter().any(|it| it == word)))
    }

    fn pack(&self, words: &mut Vec<u32>) {
        words.push(self.bits());
    }
}
