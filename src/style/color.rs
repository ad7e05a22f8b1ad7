//! sRGB colours.

use std::fmt;
use std::str::FromStr;

use super::color_names::COLOR_NAMES;

/// An sRGB colour, as typed in a scene file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// `Color::hex(0x3366cc)` is `#3366cc`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// Red, green and blue in linear light.
    pub fn linear(self) -> [f32; 3] {
        self.0.map(|byte| {
            let value = f32::from(byte) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        })
    }

    /// The nearest colour to red, green and blue in linear light.
    pub fn from_linear(linear: [f32; 3]) -> Self {
        Self(linear.map(|channel| (Self::encode(channel) * 255.0).round() as u8))
    }

    /// One channel in linear light as sRGB, from 0 to 1.
    pub(crate) fn encode(linear: f32) -> f32 {
        if linear <= 0.0031308 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 }
    }

    /// The colour and the alpha of `#rrggbbaa` or `#rgba`. Any other colour is opaque.
    pub fn with_alpha(text: &str) -> Option<(Self, u8)> {
        if let Ok(color) = text.parse() {
            return Some((color, u8::MAX));
        }
        let hex = text.trim().trim_start_matches('#');
        let (color, alpha) =
            hex.split_at_checked(hex.len() / 4 * 3).filter(|_| matches!(hex.len(), 4 | 8))?;
        let Self([alpha, ..]) = format!("#{}", alpha.repeat(3)).parse().ok()?;
        Some((format!("#{color}").parse().ok()?, alpha))
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((_, rgb)) = COLOR_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(Self::hex(*rgb));
        }
        let hex = text.trim().trim_start_matches('#');
        let digits: Option<Vec<u8>> = hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(&[r, r2, g, g2, b, b2]) => Ok(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => Err(format!("{text:?} is not a colour such as \"#3366cc\", \"#36c\" or \"teal\"")),
        }
    }
}

impl Color {
    /// Its luminance, from 0 to 1.
    pub(crate) fn luminance(self) -> f32 {
        let [red, green, blue] = self.linear();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}

/// From one to [`Ramp::MOST`] colours, dark to light.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ramp(pub Vec<Color>);

impl Ramp {
    /// The most colours.
    pub const MOST: usize = 8;

    /// As `vec4[8]`: each colour in linear light, with their number. The last fills what is left.
    pub(super) fn words(&self) -> impl Iterator<Item = u32> {
        (0..Self::MOST).flat_map(|index| {
            let [r, g, b] = self.0.get(index).or(self.0.last()).map_or([0.0; 3], |color| color.linear());
            [r, g, b, self.0.len().min(Self::MOST) as f32].map(f32::to_bits)
        })
    }
}

/// What lies behind the scene.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Background {
    /// Near black, or paper for lines in a dark ink.
    Auto,
    /// Nothing: the picture keeps its alpha.
    Transparent,
    /// One flat colour.
    Color(Color),
}
