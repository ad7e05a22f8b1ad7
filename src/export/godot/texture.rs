//! Images, with their mipmaps.

use glam::Vec4;
use image::ExtendedColorType;
use image::codecs::webp::WebPEncoder;

use super::text::{Document, Properties, bytes, dictionary, properties, quoted};
use crate::asset::{HdrImage, Image};
use crate::style::Color;
use crate::{Error, Result};

const PORTABLE: &str = "PortableCompressedTexture2D";

/// Each smaller mipmap of an image in linear light, down to one pixel.
fn mipmaps(size: [u32; 2], texel: impl Fn(usize) -> Vec4) -> impl Iterator<Item = HdrImage> {
    let first = halved(size, &texel);
    std::iter::successors(first, |last| halved([last.width, last.height], &|at| last.rgba[at].into()))
}

fn halved([across, down]: [u32; 2], texel: &dyn Fn(usize) -> Vec4) -> Option<HdrImage> {
    let (width, height) = ((across / 2).max(1), (down / 2).max(1));
    let mean = |at: u32| {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| {
            texel(
                ((at / width * 2 + y).min(down - 1) * across + (at % width * 2 + x).min(across - 1)) as usize,
            )
        });
        // What cannot be seen has next to no say in the colour.
        let sum: Vec4 = corners.iter().map(|it| it.with_w(1.0) * (it.w + 1e-4)).sum();
        (sum / sum.w).with_w(corners.iter().sum::<Vec4>().w / 4.0).to_array()
    };
    (across * down > 1).then(|| HdrImage { width, height, rgba: (0..width * height).map(mean).collect() })
}

/// Adds a model's texture, without loss, and gives the reference to it.
pub fn add(document: &mut Document, image: &Image) -> Result<String> {
    Ok(document.resource(PORTABLE, &portable(image)?))
}

/// The file of an effect's image, which is in linear light if it `is_color` and otherwise as it was stored.
pub fn file(image: &HdrImage, is_color: bool) -> Result<String> {
    let stored =
        |texel: &[f32; 4]| if is_color { encoded(texel) } else { texel.map(|it| (it * 255.0).round() as u8) };
    let image = Image {
        width: image.width,
        height: image.height,
        rgba: image.rgba.iter().flat_map(stored).collect(),
    };
    Ok(Document::default().finish(PORTABLE, &portable(&image)?))
}

fn encoded(&[r, g, b, a]: &[f32; 4]) -> [u8; 4] {
    let [r, g, b] = Color::from_linear([r, g, b]).0;
    [r, g, b, (a * 255.0).round() as u8]
}

fn portable(image: &Image) -> Result<Properties> {
    const LOSSLESS_WEBP: u32 = 3 << 16;
    const RGBA8: u32 = 5;
    let linear: [f32; 256] = std::array::from_fn(|byte| Color([byte as u8; 3]).linear()[0]);
    let texel = |at: usize| {
        let [r, g, b, a] = image.rgba.as_chunks().0[at];
        Vec4::new(
            linear[usize::from(r)],
            linear[usize::from(g)],
            linear[usize::from(b)],
            f32::from(a) / 255.0,
        )
    };
    let smaller = mipmaps([image.width, image.height], texel).map(|it| Image {
        width: it.width,
        height: it.height,
        rgba: it.rgba.iter().flat_map(encoded).collect(),
    });
    let smaller: Vec<_> = smaller.collect();
    let head = [LOSSLESS_WEBP, RGBA8, smaller.len() as u32 + 1, image.width, image.height];
    let mut data = head.map(u32::to_le_bytes).concat();
    for level in [image].into_iter().chain(&smaller) {
        let mut webp = Vec::new();
        WebPEncoder::new_lossless(&mut webp)
            .encode(&level.rgba, level.width, level.height, ExtendedColorType::Rgba8)
            .map_err(|cause| Error::input(format_args!("a texture cannot be exported: {cause}")))?;
        data.extend((webp.len() as u32).to_le_bytes().into_iter().chain(webp));
    }
    Ok(properties!["keep_compressed_buffer" => true, "_data" => bytes(&data)])
}

/// The file of an image that may be brighter than white.
pub fn environment(image: &HdrImage) -> String {
    let smaller: Vec<_> = mipmaps([image.width, image.height], |at| image.rgba[at].into()).collect();
    let texels = [image].into_iter().chain(&smaller).flat_map(|level| &level.rgba);
    let data: Vec<_> = texels.flat_map(|texel| shared_exponent(*texel).to_le_bytes()).collect();
    let pixels = properties![
        "data" => bytes(&data), "format" => quoted("RGBE9995"), "mipmaps" => true,
        "width" => image.width, "height" => image.height,
    ];
    let mut document = Document::default();
    let image = document.resource("Image", &properties!["data" => dictionary(&pixels)]);
    document.finish("ImageTexture", &properties!["image" => image])
}

/// Nine bits each of red, green and blue, and five of their exponent.
fn shared_exponent(texel: [f32; 4]) -> u32 {
    let color = Vec4::from(texel).truncate().map(|it| it.clamp(0.0, 65408.0));
    let exponent = (color.max_element() * (512.0 / 511.5)).log2().floor().max(-16.0) + 16.0;
    let [r, g, b] = (color / (exponent - 24.0).exp2()).round().as_uvec3().to_array();
    r | g << 9 | b << 18 | (exponent as u32) << 27
}
