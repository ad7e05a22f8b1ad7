use super::{Effect, Recipe, table};

table! {
    /// A see-through rainbow tube with a thick wall, which fades with distance.
    Pipe "pipe" {
        /// Distance from the camera at which it starts to fade. Left out, the object's front.
        fade_start: Option<f64> = None, [0.0, 1e12];
        /// Distance at which nothing is left. Left out, the object's back.
        fade_end: Option<f64> = None, [0.0, 1e12];
        /// Opacity through the middle; the wall is denser.
        opacity: f64 = 0.7, [0.0, 1.0];
        /// Opacity of the far wall, as a share of the near one's. At 0 it is not drawn, which halves the cost.
        far_wall: f64 = 0.4, [0.0, 1.0];
        /// Thickness of the wall, as a share of the radius.
        thickness: f64 = 0.24, [0.02, 0.9];
        /// Strength of the light lines on the outside and the inside of the wall.
        rim: f64 = 0.8, [0.0, 1.0];
        /// Where the rainbow starts, in turns of the colour wheel.
        hue: f64 = 0.0, [0.0, 1.0];
        /// Rainbows along the object's longest side.
        cycles: f64 = 1.0, [0.0, 64.0];
        /// How far the hue moves from the middle to the edge, in turns.
        iridescence: f64 = 0.25, [-4.0, 4.0];
        /// Rainbows that flow past each second.
        flow: f64 = 0.25, [-10.0, 10.0] "1/s";
        /// 0 is white and 1 is the full rainbow.
        saturation: f64 = 1.0, [0.0, 1.0];
        /// How much of the model's own light and dark shows.
        detail: f64 = 0.4, [0.0, 1.0];
    }
}

impl Effect for Pipe {
    fn recipe(&self) -> Recipe<'_> {
        Recipe {
            see_through: true,
            two_sided: self.far_wall > 0.0,
            reads_box: true,
            ..Recipe::surface("pipe.frag")
        }
    }
}
