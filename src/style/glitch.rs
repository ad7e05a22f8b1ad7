use super::{Color, Effect, Recipe, table};

table! {
    /// A colour-split fringe to the left and right of the object, cut from the stencil attachment.
    Glitch "glitch" {
        /// How far the first layer reaches to each side.
        offset: f64 = 7.0, [0.0, 128.0] "px";
        /// Copies of the fringe; each reaches `offset` further and is fainter.
        layers: u32 = 3, [1.0, 8.0];
        /// Opacity of the first layer.
        opacity: f64 = 0.9, [0.0, 1.0];
        /// How much bands of rows tear away from `offset`; 0 is steady.
        jitter: f64 = 0.4, [0.0, 1.0];
        /// Height of a band of rows that tears as one.
        band: f64 = 14.0, [1.0, 256.0] "px";
        /// How often the tears change.
        fps: f64 = 12.0, [0.0, 120.0] "1/s";
        /// Chooses another pattern of tears.
        seed: u32 = 0, [0.0, 65535.0];
        /// Colour on the left.
        left: Color = Color::hex(0x00ffff);
        /// Colour on the right.
        right: Color = Color::hex(0xff00ff);
        /// Fringe the whole object, also where other objects hide it; `"only"` fringes just the hidden part.
        xray: bool = false => "only" hidden_only;
    }
}

impl Effect for Glitch {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::NONE
    }
}

impl Glitch {
    /// Whether `xray` is `"only"`.
    pub fn is_hidden_only(&self) -> bool {
        self.xray && self.hidden_only
    }
}
