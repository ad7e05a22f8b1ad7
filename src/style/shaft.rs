use super::{Color, Effect, Recipe, choice, table};

table! {
    /// An endless pit behind each flat face. Lengths are in widths of the opening's shorter side.
    Shaft "shaft" {
        /// The outline of the opening, and of the platforms.
        shape: ShaftShape = ShaftShape::Square;
        /// Width of the floor left around the opening, as a share of the face's shorter side.
        rim: f64 = 0.04, [0.0, 0.4];
        /// Colour of that floor.
        floor: Color = Color::hex(0xfff3dc);
        /// Colour of the walls at the top.
        wall: Color = Color::hex(0x2a1480);
        /// Colour that the fog passes through on the way down.
        glow: Color = Color::hex(0xf02fb4);
        /// Colour of the fog where it hides everything.
        fog: Color = Color::hex(0xffe9a8);
        /// How far down the fog hides everything.
        depth: f64 = 3.0, [0.1, 50.0];
        /// How much lighter and darker the walls are on different sides.
        shading: f64 = 0.4, [0.0, 1.0];
        /// Dots along one width of wall.
        dots: u32 = 8, [1.0, 64.0];
        /// Diameter of a dot, as a share of the distance between dots.
        dot_size: f64 = 0.5, [0.0, 0.9];
        /// Colour of a dot that is lit.
        dot_on: Color = Color::hex(0x5cffe4);
        /// Colour of a dot that is not.
        dot_off: Color = Color::hex(0x5a35d6);
        /// The share of its time for which a dot is lit.
        lit: f64 = 0.35, [0.0, 1.0];
        /// Time after which the blinking and floating repeat.
        period: f64 = 4.0, [0.1, 600.0] "s";
        /// Layers with a floating platform, which wind down like a stair.
        platforms: u32 = 6, [0.0, 16.0];
        /// Depth from one layer to the next.
        platform_gap: f64 = 0.16, [0.02, 4.0];
        /// Width of a platform.
        platform_size: f64 = 0.2, [0.02, 0.7];
        /// Colour of a platform's top.
        platform_top: Color = Color::hex(0xffe23d);
        /// Colour of its sides.
        platform_side: Color = Color::hex(0xff7a3d);
        /// How far platforms float up and down, as a share of `platform_gap`.
        bob: f64 = 0.12, [0.0, 0.35];
        /// How a platform's layer is placed.
        parallax: ShaftParallax = ShaftParallax::Exact;
        /// Chooses another pattern of blinks and platforms.
        seed: u32 = 0, [0.0, 65535.0];
    }
}

choice! {
    /// A shaft's cross-section.
    ShaftShape {
        /// A rectangle that fills the face.
        Square = "square",
        /// The ellipse within it.
        Round = "round",
    }
}

choice! {
    /// How a layer below the surface is found.
    ShaftParallax {
        /// Where the ray meets the layer's plane.
        Exact = "exact",
        /// The surface point, moved by the view direction times the depth.
        Bump = "bump",
    }
}

impl Effect for Shaft {
    fn recipe(&self) -> Recipe<'_> {
        Recipe { reads_box: true, facets: true, ..Recipe::surface("shaft.frag") }
    }
}
