//! What a compositor gets of a frame.

use glam::UVec2;
use half::f16;

use super::blocks::LayerPixel;
use crate::{Error, ErrorKind, Result};

/// A frame's colour, depth, normals, ink and objects. Pixels are numbered in rows from the top left.
#[derive(Debug, Clone)]
pub struct Layers {
    /// Width and height.
    pub size: [u32; 2],
    samples: usize,
    pixels: Vec<LayerPixel>,
}

/// One pixel of [`Layers`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Layered {
    /// The finished frame, linear and premultiplied.
    pub color: [f32; 4],
    /// Of the nearest solid surface, along the camera's axis in the scene's units; 1e10 where there is none.
    pub depth: f32,
    /// Its unit normal in the world; zero where there is none.
    pub normal: [f32; 3],
    /// The ink of outlines and lines alone, linear and premultiplied.
    pub ink: [f32; 4],
}

fn halves(words: UVec2) -> [f32; 4] {
    [words.x, words.x >> 16, words.y, words.y >> 16].map(|bits| f16::from_bits(bits as u16).into())
}

impl Layers {
    /// From the bytes of a `LayerPixel` for each pixel, and perhaps more.
    pub(super) fn new(size: [u32; 2], samples: u32, bytes: &[u8]) -> Result<Self> {
        let (count, mut pixels) = (size[0] as usize * size[1] as usize, Vec::new());
        pixels.try_reserve_exact(count).map_err(|_| {
            Error::new(ErrorKind::OutOfMemory, "the computer is out of memory; try a smaller --size")
        })?;
        pixels.extend_from_slice(bytemuck::cast_slice(&bytes[..count * size_of::<LayerPixel>()]));
        Ok(Self { size, samples: samples as usize, pixels })
    }

    /// The pixel with this number.
    pub fn pixel(&self, index: usize) -> Layered {
        let LayerPixel { color, ink, normal, depth, .. } = self.pixels[index];
        let [x, y, z, _] = halves(normal);
        Layered { color: halves(color), depth, normal: [x, y, z], ink: halves(ink) }
    }

    /// The objects that show in a pixel, by their indices in the scene, each with its share of it, from the greatest
    /// share down. Of see-through objects, only the nearest at each sample counts.
    pub fn objects(&self, index: usize) -> Vec<(usize, f32)> {
        let (LayerPixel { solids, veils, .. }, mut shares) = (self.pixels[index], Vec::<(usize, f32)>::new());
        for sample in 0..self.samples {
            let opacity = (veils[sample] & 255) as f32 / 255.0;
            for (number, share) in [(veils[sample] >> 8, opacity), (solids[sample], 1.0 - opacity)] {
                let Some(object) = (number as usize).checked_sub(1).filter(|_| share > 0.0) else { continue };
                match shares.iter_mut().find(|it| it.0 == object) {
                    Some(known) => known.1 += share / self.samples as f32,
                    None => shares.push((object, share / self.samples as f32)),
                }
            }
        }
        shares.sort_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
        shares
    }
}
