//! A GIF's pixel is there or not. Edges are cut where they are half covered, and glass becomes a fine mesh.

use super::band::DITHER;
use crate::asset::Image;

/// The least alpha at which a thin line or the rim of a glass is drawn.
const FAINTEST: u8 = 16;

/// Makes every pixel's alpha 0 or 255.
pub fn harden(image: &mut Image) {
    let (width, height) = (image.width as usize, image.height as usize);
    let pixels = image.rgba.as_chunks_mut::<4>().0;
    let is_partial = |alpha: u8| !matches!(alpha, 0 | 255);
    if !pixels.iter().any(|pixel| is_partial(pixel[3])) {
        return;
    }
    let alphas: Vec<u8> = pixels.iter().map(|pixel| pixel[3]).collect();
    for (at, &alpha) in alphas.iter().enumerate().filter(|(_, alpha)| is_partial(**alpha)) {
        let (x, y) = (at % width, at / width);
        let near = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
        let around = || near(y, height).flat_map(|row| &alphas[row * width..][near(x, width)]).copied();
        let solid = match around().all(is_partial) {
            true => alpha > 16 * DITHER[y % 4][x % 4] + 3,
            false => alpha >= FAINTEST && around().all(|other| alpha > other / 2),
        };
        pixels[at][3] = if solid { 255 } else { 0 };
    }
}
