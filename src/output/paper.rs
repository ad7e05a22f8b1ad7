//! The sheet that a plotter draws on.

use crate::{Error, Result};

/// The most millimetres along a side.
const LONGEST: f64 = 10_000.0;

/// A sheet of paper and the margin that stays blank, in millimetres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paper {
    size: [f64; 2],
    margin: f64,
    pen: Option<f64>,
}

// Its numbers are never NaN.
impl Eq for Paper {}

impl Paper {
    /// The usual margin.
    pub const MARGIN: f64 = 10.0;

    /// A sheet of this width and height.
    pub fn new(size: [f64; 2], margin: f64) -> Result<Self> {
        let [width, height] = size;
        if !size.iter().all(|side| (1.0..=LONGEST).contains(side)) {
            return Err(Error::input(format_args!(
                "paper of {width}x{height}mm: each side must be from 1 to {LONGEST} mm"
            )));
        }
        let most = (width.min(height) - 1.0) / 2.0;
        if !(0.0..=most).contains(&margin) {
            return Err(Error::input(format_args!(
                "a margin of {margin} mm does not suit paper of {width}x{height}mm: it must be from 0 to {most}"
            )));
        }
        Ok(Self { size, margin, pen: None })
    }

    /// `A4`, `A3` or `letter`, all upright, or a width and a height such as `297x210mm`.
    pub fn named(name: &str, margin: f64) -> Result<Self> {
        let measured = |text: &str| {
            let (width, height) = text.strip_suffix("mm")?.split_once(['x', '×'])?;
            let width = width.trim_end().trim_end_matches("mm");
            Some([width.trim().parse().ok()?, height.trim().parse().ok()?])
        };
        let size = match name.trim().to_lowercase().as_str() {
            "a4" => Some([210.0, 297.0]),
            "a3" => Some([297.0, 420.0]),
            "letter" => Some([215.9, 279.4]),
            text => measured(text),
        };
        let unknown = || {
            Error::input(format_args!(
                "{name:?} is no paper; give A4, A3, letter, or a size in millimetres such as 297x210mm"
            ))
        };
        Self::new(size.ok_or_else(unknown)?, margin)
    }

    /// The same, with `lines` this many millimetres wide. Other pens keep their proportion to that.
    pub fn with_pen(self, pen: f64) -> Result<Self> {
        if !(0.01..=20.0).contains(&pen) {
            return Err(Error::input(format_args!("a pen of {pen} mm: it must be from 0.01 to 20")));
        }
        Ok(Self { pen: Some(pen), ..self })
    }

    /// What [`Paper::with_pen`] gave it.
    pub fn pen(&self) -> Option<f64> {
        self.pen
    }

    /// Its width and height.
    pub fn size(&self) -> [f64; 2] {
        self.size
    }

    /// What stays blank along each side.
    pub fn margin(&self) -> f64 {
        self.margin
    }
}
