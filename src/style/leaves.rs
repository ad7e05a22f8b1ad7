use super::{Color, Effect, Hooks, Recipe, table};

table! {
    /// Foliage like an illustration: an upright gradient in place of light, and stop-motion leaves.
    Leaves "leaves" {
        /// Colour at the top of the object.
        top: Color = Color::hex(0xe4ff4f);
        /// Colour at its bottom.
        bottom: Color = Color::hex(0x00858f);
        /// Flat steps from bottom to top; 0 is a smooth gradient.
        bands: u32 = 0, [0.0, 16.0];
        /// Steps a second of the motion; 0 is still.
        fps: f64 = 6.0, [0.0, 120.0] "1/s";
        /// How far the leaves move.
        sway: f64 = 0.6, [0.0, 1.0];
        /// Length of a built-in leaf, as a share of the object's longest side.
        size: f64 = 0.14, [0.01, 1.0];
        /// How much built-in leaves differ in tone.
        variety: f64 = 0.5, [0.0, 1.0];
        /// How much of the space between built-in leaves is cut away.
        gaps: f64 = 0.85, [0.0, 1.0];
        /// How much of the model's own light and dark shows.
        detail: f64 = 0.6, [0.0, 1.0];
    }
}

impl Effect for Leaves {
    fn recipe(&self) -> Recipe<'_> {
        let (plain, holed) = (Recipe::surface("leaves.frag"), self.gaps > 0.0);
        let hooks = Hooks { cutout: true, ..plain.hooks };
        Recipe { hooks, cuts_out: holed, two_sided: holed, reads_box: true, ..plain }
    }

    fn steps_a_second(&self) -> f64 {
        self.fps
    }
}
