use std::path::PathBuf;

use super::{Color, Effect, ImageUse, Recipe, choice, table};

table! {
    /// Metal without lights: a reflected environment, tinted by the base colour.
    Coin "coin" {
        /// Colour of the metal, multiplied with the model's own base colour. Where that is dark, the metal is darker but never black.
        color: Color = Color::hex(0xffc61f);
        /// How much of the model's own colour is used.
        base: f64 = 1.0, [0.0, 1.0];
        /// A PNG, JPEG or HDR image to reflect. Left out, a built-in studio.
        environment: Option<PathBuf> = None;
        /// How that image is laid out; `auto` takes one at least 1.5 times as wide as high for a panorama.
        mapping: CoinMapping = CoinMapping::Auto;
        /// Brightens or darkens the environment.
        exposure: f64 = 0.0, [-8.0, 8.0] "stops";
        /// Turns the environment: a panorama about the vertical, any other about the line of sight.
        turn: f64 = 0.0, [-360.0, 360.0] "°";
        /// How much flat faces reflect as if they were domed, so that highlights sweep across them.
        dome: f64 = 0.25, [0.0, 1.0];
    }
}

choice! {
    /// The layout of an environment image.
    CoinMapping {
        /// Told from its proportions.
        Auto = "auto",
        /// A picture of a ball, which turns with the camera.
        Matcap = "matcap",
        /// A panorama of longitude and latitude, which stays with the world.
        Equirectangular = "equirectangular",
    }
}

impl Effect for Coin {
    fn recipe(&self) -> Recipe<'_> {
        Recipe { reads_box: true, tinted: true, ..Recipe::surface("coin.frag") }
    }

    fn image_use(&self, _n: usize) -> ImageUse {
        ImageUse { color: true, repeat: [true, false], ..ImageUse::DATA }
    }
}
