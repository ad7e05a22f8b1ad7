//! Which ink lies on top of which.

use std::collections::HashMap;

use super::{Ink, Style};
use crate::stroke::vector::PenKind;
use crate::style::Color;

/// The layers of ink. Marks of one colour fuse, later colours lie on top, and halos and hidden lines lie below them all.
#[derive(Debug, Default)]
pub struct Layers {
    /// By its colour, and whether it lies below.
    numbers: HashMap<(Color, bool), u32>,
    pub colors: Vec<[f32; 4]>,
}

impl Ink {
    fn layers(&self) -> [Option<(Color, bool)>; 2] {
        [Some((self.color, self.kind == PenKind::HiddenLines)), self.halo.map(|color| (color, true))]
    }
}

impl Layers {
    /// For these styles, in order.
    pub fn new<'a>(styles: impl Iterator<Item = &'a Style>) -> Self {
        let inks = styles.flat_map(|style| style.rows.iter().flatten()).filter_map(|row| row.ink);
        let mut wanted: Vec<_> = inks.flat_map(|ink| ink.layers()).flatten().collect();
        wanted.sort_by_key(|(_, below)| !below);
        let mut layers = Self::default();
        for key in wanted {
            layers.numbers.entry(key).or_insert_with(|| {
                let [red, green, blue] = key.0.linear();
                layers.colors.push([red, green, blue, 1.0]);
                layers.colors.len() as u32 - 1
            });
        }
        layers
    }

    pub(super) fn of(&self, ink: &Ink) -> [u32; 2] {
        ink.layers().map(|key| key.map_or(0, |key| self.numbers[&key]))
    }
}
