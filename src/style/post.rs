//! The effects of the whole frame.

use super::{Color, Custom, Table, table};

table! {
    /// A glow round whatever is brighter than white.
    Bloom "post.bloom" {
        /// How much of that light is spread round it.
        intensity: f64 = 1.0, [0.0, 8.0];
        /// About how far the glow reaches.
        radius: f64 = 120.0, [2.0, 1024.0] "px";
        /// Only light above this glows; 1 is white.
        threshold: f64 = 1.0, [0.0, 16.0];
    }
}

table! {
    /// Colour grading, in the order of these keys. The defaults change nothing.
    Grade "post.grade" {
        /// Each stop doubles the light.
        exposure: f64 = 0.0, [-8.0, 8.0] "stops";
        /// Multiplied with every colour.
        tint: Color = Color::hex(0xffffff);
        /// Above 1, tones move away from middle grey.
        contrast: f64 = 1.0, [0.1, 4.0];
        /// 0 is grey.
        saturation: f64 = 1.0, [0.0, 4.0];
        /// What black becomes. White stays.
        lift: Color = Color::hex(0x000000);
        /// The share of the range, from white down, that eases toward white where light would be clipped.
        rolloff: f64 = 0.0, [0.0, 1.0];
    }
}

/// An effect on the whole frame.
#[derive(Debug, Clone, PartialEq)]
pub enum Post {
    /// See [`Bloom`].
    Bloom(Bloom),
    /// See [`Grade`].
    Grade(Grade),
    /// A user's file with a `post` function.
    Custom(Custom),
}

impl Post {
    /// The built-in ones, with their defaults.
    pub fn built_in() -> [Self; 2] {
        [Self::Bloom(Bloom::default()), Self::Grade(Grade::default())]
    }

    /// Its key within `[post]`.
    pub fn name(&self) -> &'static str {
        self.table().name().trim_start_matches("post.")
    }

    /// Its parameters.
    pub fn table(&self) -> &dyn Table {
        match self {
            Self::Bloom(it) => it,
            Self::Grade(it) => it,
            Self::Custom(it) => it,
        }
    }

    /// Its parameters, to change.
    pub fn table_mut(&mut self) -> &mut dyn Table {
        match self {
            Self::Bloom(it) => it,
            Self::Grade(it) => it,
            Self::Custom(it) => it,
        }
    }

    /// Itself, if it is a user's.
    pub fn custom(&self) -> Option<&Custom> {
        if let Self::Custom(it) = self { Some(it) } else { None }
    }
}
