//! The plain surfaces.

use super::{Color, Effect, Recipe, table};

table! {
    /// Flat bands of light and shade.
    Toon "toon" {
        /// Multiplied with the model's own base colour.
        color: Color = Color::hex(0xffffff);
        /// Multiplied in where the light does not reach.
        shade: Color = Color::hex(0x9884e0);
        /// Steps from shade to full light.
        bands: u32 = 2, [1.0, 8.0];
        /// Strength of the light line along the lit edge.
        rim: f64 = 0.2, [0.0, 1.0];
        /// Strength of the hard highlight.
        gloss: f64 = 0.0, [0.0, 1.0];
    }
}

impl Effect for Toon {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::surface("toon.frag")
    }
}

table! {
    /// The base colour as it is, with no light.
    Unlit "unlit" {
        /// Multiplied with the model's own base colour.
        color: Color = Color::hex(0xffffff);
    }
}

impl Effect for Unlit {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::surface("unlit.frag")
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
