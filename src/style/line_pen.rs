//! The pens that kinds of line may have to themselves.

use super::{Color, OutlineCap, OutlineStyle, choice, table};

table! {
    /// A pen for one kind of line. A key that is left out is that of `lines`.
    LinePen "lines.pen" => LinePen::key {
        /// The kind of mark.
        style: Option<OutlineStyle> = None;
        /// Colour of the lines.
        color: Option<Color> = None;
        /// Thickness of a line.
        width: Option<f64> = None, [0.25, 64.0] "px";
        /// Distance from one dot or dash to the next.
        period: Option<f64> = None, [2.0, 512.0] "px";
        /// Length of a dash, caps included, as a share of `period`.
        dash: Option<f64> = None, [0.05, 0.95];
        /// The ends of a dash.
        cap: Option<OutlineCap> = None;
        /// How fast dots and dashes march along the line.
        speed: Option<f64> = None, [-500.0, 500.0] "px/s";
        /// The length over which a stroke thins toward each end.
        taper: Option<f64> = None, [0.0, 128.0] "px";
        /// How far a stroke wanders from its line.
        wobble: Option<f64> = None, [0.0, 32.0] "px";
        /// How far a stroke runs past each end.
        overshoot: Option<f64> = None, [0.0, 64.0] "px";
        /// How far width follows depth.
        perspective: Option<f64> = None, [0.0, 1.0];
        /// The share of its width that a line loses in full light.
        lit: Option<f64> = None, [0.0, 1.0];
        /// The channel of the vertex colours that multiplies the width.
        paint: Option<VertexChannel> = None;
        /// How far the ink takes a dark tone of the surface under it.
        tint: Option<f64> = None, [0.0, 1.0];
        /// How far lines thin out where they are dense.
        thinning: Option<f64> = None, [0.0, 1.0];
    }
    /// The lines that it draws.
    draws: PenFor;
}

choice! {
    /// One channel of a mesh's vertex colours.
    VertexChannel {
        /// The first.
        Red = "red",
        /// The second.
        Green = "green",
        /// The third.
        Blue = "blue",
        /// The fourth.
        Alpha = "alpha",
    }
}

macro_rules! pens_for {
    ($($(#[$meta:meta])+ $variant:ident = $word:literal,)+) => {
        /// The lines that a [`LinePen`] draws. Where pens meet, the later one lies on top.
        #[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum PenFor {
            $($(#[$meta])+ $variant,)+
        }

        impl PenFor {
            /// All, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The last part of its table's name.
            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }
        }

        impl LinePen {
            fn key(&self) -> &'static str {
                match self.draws { $(PenFor::$variant => concat!("lines.pen.", $word),)+ }
            }
        }
    };
}

pens_for! {
    /// Folds and hollows.
    Detail = "detail",
    /// The edges of fillets.
    Tangent = "tangent",
    /// Where two materials meet.
    Material = "material",
    /// Where surfaces cut through each other.
    Intersection = "intersection",
    /// A file's own lines.
    Wire = "wire",
    /// Sharp edges.
    Crease = "crease",
    /// Where a surface ends.
    Border = "border",
    /// Where a surface turns away from the eye, along a crease too.
    Contour = "contour",
    /// Any line that has the background or another object on one side.
    #[default]
    Outer = "outer",
}

impl LinePen {
    /// A pen that differs in nothing yet.
    pub fn new(draws: PenFor) -> Self {
        Self { draws, ..Self::default() }
    }

    /// One for each kind.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        PenFor::ALL.iter().map(|draws| Self::new(*draws))
    }
}
