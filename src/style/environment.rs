//! What surrounds the objects.

use super::{Color, table};

table! {
    /// The sun.
    Light "light" {
        /// The way the light travels. Left out, it comes over the camera's left shoulder.
        direction: Option<[f64; 3]> = None, [-1e6, 1e6];
        /// Colour of the light.
        color: Color = Color::hex(0xffffff);
        /// Strength of the light.
        intensity: f64 = 1.0, [0.0, 16.0];
        /// Whether objects cast shadows.
        shadows: bool = false;
    }
}

impl Light {
    /// How bright shade is, from 0 to 1. It dims with the light, and with a colour so dark that shade would outshine it.
    pub fn level(&self) -> f64 {
        /// The luminance of the default shade where it is lightest, with a margin.
        const SHADE: f64 = 0.4;
        self.intensity.min(1.0)
            * (f64::from(self.color.luminance()) * self.intensity.max(1.0) / SHADE).min(1.0)
    }
}

table! {
    /// A point light, or with `direction` a spot. It casts no shadow.
    Lamp "lamp" {
        /// How `--set` and tracks refer to it. Its index does too.
        name: String = String::new();
        /// Where it is.
        position: [f64; 3] = [0.0; 3], [-1e12, 1e12];
        /// Colour of its light.
        color: Color = Color::hex(0xffffff);
        /// Strength of its light. At 1, what faces it from close by shows its own colour.
        intensity: f64 = 1.0, [0.0, 64.0];
        /// The distance at which its light has faded to nothing.
        range: f64 = 5.0, [0.0, 1e12];
        /// The way a spot shines. Left out, the lamp shines all round.
        direction: Option<[f64; 3]> = None, [-1e6, 1e6];
        /// From a spot's axis to the edge of its cone.
        angle: f64 = 30.0, [0.1, 180.0] "°";
        /// The share of `angle` over which a spot fades toward that edge.
        blend: f64 = 0.25, [0.0, 1.0];
    }
}

table! {
    /// Blends surfaces and ink evenly into one colour with depth.
    Fog "fog" {
        /// Its colour. Left out, that of the sky's horizon, or else of the background.
        color: Option<Color> = None;
        /// The depth at which it begins. Left out, the front of the scene.
        start: Option<f64> = None, [-1e12, 1e12];
        /// The depth from which it hides everything. Left out, the back of the scene.
        end: Option<f64> = None, [0.0, 1e12];
    }
}

impl Fog {
    /// Where it starts and ends, for a scene that lies between two depths.
    pub(crate) fn depths(&self, [front, back]: [f64; 2]) -> [f64; 2] {
        let start = self.start.unwrap_or(self.end.filter(|end| *end <= front).map_or(front, |_| 0.0));
        [start, self.end.unwrap_or(back).max(start + 1e-6 * (back - front))]
    }
}

table! {
    /// A painted sky in place of the background.
    Sky "sky" {
        /// Colour straight up.
        zenith: Color = Color::hex(0x3a22c4);
        /// Colour between the zenith and the horizon.
        middle: Color = Color::hex(0xf0449e);
        /// Colour at the horizon.
        horizon: Color = Color::hex(0xffb877);
        /// Colour straight down, which the nearer clouds take on.
        nadir: Color = Color::hex(0x4519b8);
        /// Height above the horizon at which the zenith's colour is reached.
        spread: f64 = 24.0, [2.0, 80.0] "°";
        /// How far the horizon lies below eye level, so that a camera that looks down sees sky.
        dip: f64 = 12.0, [-45.0, 60.0] "°";
        /// Colour of the sun.
        sun: Color = Color::hex(0xfff2a6);
        /// Its radius; 0 is no sun.
        sun_size: f64 = 8.0, [0.0, 30.0] "°";
        /// Where it sets: 0 is toward -Z and 90 toward +X.
        sun_bearing: f64 = 0.0, [-360.0, 360.0] "°";
        /// Colour of the farthest clouds.
        cloud: Color = Color::hex(0xffd9e6);
        /// Whether there are clouds in the sky, and a sea of them below the horizon.
        clouds: bool = true;
        /// Height of the towers on the horizon; 0 is none.
        skyline: f64 = 6.0, [0.0, 30.0] "°";
        /// How many stars there are.
        stars: f64 = 0.5, [0.0, 1.0];
        /// Time after which its motion repeats.
        period: f64 = 8.0, [0.1, 3600.0] "s";
    }
}
