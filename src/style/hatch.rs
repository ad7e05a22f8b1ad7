use super::{Color, Effect, Recipe, choice, table};

choice! {
    /// What the shade is drawn with.
    HatchStyle {
        /// One family of strokes.
        Lines = "lines",
        /// A second family across the first, in the deeper shade.
        Cross = "cross",
        /// Rows of dots.
        Dots = "dots",
    }
}

table! {
    /// Shade drawn in strokes that wrap round the form, as in an engraving.
    Hatch "hatch" {
        /// What the shade is drawn with.
        style: HatchStyle = HatchStyle::Lines;
        /// Colour of the ink.
        color: Color = Color::hex(0x101018);
        /// Distance from one stroke to the next, however far off the object is.
        period: f64 = 8.0, [2.0, 128.0] "px";
        /// The share of ink where no light falls.
        darkness: f64 = 0.5, [0.0, 1.0];
        /// Shade fainter than this is left bare.
        highlight: f64 = 0.06, [0.0, 1.0];
        /// How far the model's own dark colours count as shade.
        base: f64 = 0.0, [0.0, 1.0];
        /// Turns the strokes anticlockwise on the surface. Each whole degree is baked by itself.
        angle: f64 = 0.0, [-180.0, 180.0] "°";
        /// How gradually a stroke narrows away where strokes crowd.
        taper: f64 = 0.45, [0.0, 1.0];
        /// How far strokes wander, as if drawn by hand.
        wobble: f64 = 0.0, [0.0, 16.0] "px";
        /// Thickness of the plotter's pen, with `--paper`. Left out, a fifth of `period`.
        width: Option<f64> = None, [0.25, 64.0] "px";
    }
}

impl Effect for Hatch {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::NONE
    }
}

impl Hatch {
    /// The degrees that its field is baked for.
    pub fn baked_angle(&self) -> i32 {
        (self.angle.round() as i32).rem_euclid(180)
    }

    /// All that decides what is baked for it: that angle, and whether it reads textures.
    pub(crate) fn bakes(&self) -> (i32, bool) {
        (self.baked_angle(), self.base > 0.0)
    }

    /// That of the plotter's pen, in pixels.
    pub fn pen_width(&self) -> f64 {
        self.width.unwrap_or(self.period / 5.0)
    }
}
