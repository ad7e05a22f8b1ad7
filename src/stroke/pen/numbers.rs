//! The numbers by which a plotter knows pens.

use std::collections::HashMap;

use super::{Row, Style};
use crate::stroke::vector::PenKind;
use crate::style::{Color, OutlineStyle, PenFor};

/// What a plotter tells its pens apart by: their lines, colour, width and cap.
type Identity = (PenKind, Option<PenFor>, Color, u32, bool);

fn identity(row: &Row) -> Option<Identity> {
    let ink = row.ink?;
    let is_flat = ink.style == OutlineStyle::Dashes && row.pen.flat_caps != 0;
    Some((ink.kind, ink.draws, ink.color, row.pen.radius.to_bits(), is_flat))
}

/// A number for each pen of a scene, whatever a frame shows of it.
pub struct PenNumbers(HashMap<Identity, u32>);

impl PenNumbers {
    /// Pens of visible lines are odd and those of hidden lines even, so adding hidden lines moves no other. Outlines follow.
    pub fn new<'a>(styles: impl Iterator<Item = &'a Style>) -> Self {
        let (mut ranks, mut counts) = (HashMap::new(), [0, 0, 0]);
        for pen in styles.flat_map(|style| style.rows.iter().flatten()).filter_map(identity) {
            ranks.entry(pen).or_insert_with(|| {
                counts[pen.0 as usize] += 1;
                counts[pen.0 as usize]
            });
        }
        let pairs = counts[PenKind::Lines as usize].max(counts[PenKind::HiddenLines as usize]);
        for (pen, rank) in &mut ranks {
            *rank = match pen.0 {
                PenKind::Lines => *rank * 2 - 1,
                PenKind::HiddenLines => *rank * 2,
                PenKind::Outline | PenKind::Hatch => *rank + pairs * 2,
            };
        }
        Self(ranks)
    }

    /// The highest, or 0.
    pub fn last(&self) -> u32 {
        self.0.values().copied().max().unwrap_or(0)
    }

    pub(super) fn of(&self, row: &Row) -> Option<u32> {
        Some(self.0[&identity(row)?])
    }
}
