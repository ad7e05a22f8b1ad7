//! The plain surfaces.

use super::{Color, Effect, Ramp, Recipe, table};

table! {
    /// Flat bands of light and shade.
    Toon "toon" {
        /// Multiplied with the model's own base colour.
        color: Color = Color::hex(0xffffff);
        /// How much of the model's own colour is used.
        base: f64 = 1.0, [0.0, 1.0];
        /// Multiplied in where the light does not reach.
        shade: Color = Color::hex(0x9884e0);
        /// Steps from shade to full light.
        bands: u32 = 2, [1.0, 8.0];
        /// Where shade begins, as the cosine of the angle to the light.
        threshold: f64 = 0.08, [-1.0, 1.0];
        /// Width of the blend between two bands, as a share of a band; 0 is a hard edge.
        softness: f64 = 0.0, [0.0, 1.0];
        /// A colour for each band, dark to light, multiplied in exactly. It replaces `shade` and `bands`.
        ramp: Option<Ramp> = None;
        /// How far shade shifts toward a deeper hue of the base colour; 0 is none.
        deepen: f64 = 0.75, [0.0, 1.0];
        /// Strength of the light line along the lit edge.
        rim: f64 = 0.2, [0.0, 1.0];
        /// Strength of the hard highlight.
        gloss: f64 = 0.0, [0.0, 1.0];
    }
}

impl Effect for Toon {
    fn recipe(&self) -> Recipe<'_> {
        Recipe { tinted: true, shadowed: true, ..Recipe::surface("toon.frag") }
    }
}

table! {
    /// The base colour as it is, with no light.
    Unlit "unlit" {
        /// Multiplied with the model's own base colour.
        color: Color = Color::hex(0xffffff);
        /// How much of the model's own colour is used.
        base: f64 = 1.0, [0.0, 1.0];
        /// Multiplies its light. What that takes above white glows under `bloom`.
        intensity: f64 = 1.0, [0.0, 64.0];
    }
}

impl Effect for Unlit {
    fn recipe(&self) -> Recipe<'_> {
        Recipe { tinted: true, ..Recipe::surface("unlit.frag") }
    }
}

table! {
    /// No surface: nothing is drawn and nothing is hidden.
    Hidden "hidden" {}
}

impl Effect for Hidden {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::NONE
    }
}
