//! Image files.

use std::io::Cursor;
use std::path::Path;

use ::image::{ColorType, DynamicImage, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use basisu::{DecodeFlags, TargetFormat, Transcoder};

use super::files::{self, Context};
use super::{Image, limits};
use crate::{Error, Result};

const KTX2: &[u8] = b"\xabKTX 20";

/// Pixels in rows from the top, in linear light with straight alpha.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct HdrImage {
    /// Pixels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Red, green, blue and alpha.
    pub rgba: Vec<[f32; 4]>,
}

impl Image {
    /// Reads a PNG, JPEG, WebP, TGA, BMP, TIFF, GIF, KTX2 or HDR file.
    pub fn load(path: &Path) -> Result<Self> {
        files::read(path).and_then(|bytes| Self::decode(&bytes)).at(path.display())
    }

    /// Decodes the bytes of such a file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let mut image = decode(bytes)?;
        if is_linear(&image) {
            let mut encoded = image.into_rgba32f();
            encoded.pixels_mut().flat_map(|it| &mut it.0[..3]).for_each(|it| *it = srgb_from_linear(*it));
            image = encoded.into();
        }
        let image = image.into_rgba8();
        Ok(Self { width: image.width(), height: image.height(), rgba: image.into_raw() })
    }
}

impl HdrImage {
    /// Reads a Radiance HDR file, or an sRGB image in any format that [`Image::load`] takes.
    pub fn load(path: &Path) -> Result<Self> {
        let image = files::read(path).and_then(|bytes| decode(&bytes)).at(path.display())?;
        let channel = if is_linear(&image) { std::convert::identity } else { linear_from_srgb };
        let image = image.into_rgba32f();
        let finite = |value: f32| if value.is_finite() { value } else { 0.0 };
        let rgba = image.pixels().map(|p| [channel(p[0]), channel(p[1]), channel(p[2]), p[3]].map(finite));
        let rgba = rgba.collect();
        Ok(Self { width: image.width(), height: image.height(), rgba })
    }
}

/// Linear light from an sRGB value between 0 and 1.
pub(super) fn linear_from_srgb(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

/// The sRGB value of linear light.
pub(super) fn srgb_from_linear(value: f32) -> f32 {
    if value <= 0.003_130_8 { value * 12.92 } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 }
}

fn is_linear(image: &DynamicImage) -> bool {
    matches!(image.color(), ColorType::Rgb32F | ColorType::Rgba32F)
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(Error::input)?;
    // TGA has no signature, but few headers are possible.
    if let [_, 0 | 1, 1..=3 | 9..=11, _, _, _, _, _, _, _, _, _, _, _, _, _, 8 | 15 | 16 | 24 | 32, ..] =
        bytes
        && !reader.format().is_some_and(|format| format.reading_enabled())
    {
        reader.set_format(ImageFormat::Tga);
    }
    match reader.format() {
        Some(format) if format.reading_enabled() => {}
        Some(format) => {
            refuse!("{} images cannot be read; save it as PNG", format!("{format:?}").to_uppercase())
        }
        None if bytes.starts_with(b"8BPS") => refuse!("Photoshop's images cannot be read; save it as PNG"),
        None => refuse!("not a PNG, JPEG, WebP, TGA, BMP, TIFF, GIF, KTX2 or HDR image"),
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(limits::FILE_BYTES);
    reader.limits(limits);
    Ok(reader)
}

/// How many bytes an image decodes to, from its header alone.
pub(super) fn decoded_size(bytes: &[u8]) -> Result<u64> {
    let (width, height) = if bytes.starts_with(KTX2) {
        Transcoder::new(bytes).map_err(ktx2_error)?.base_dimensions()
    } else {
        reader(bytes)?.into_dimensions().map_err(explain)?
    };
    Ok(4 * limits::pixels(width, height)?)
}

fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    decoded_size(bytes)?;
    // The JPEG decoder would fill in what is missing with grey.
    if bytes.strip_prefix(b"\xff\xd8").is_some_and(|segments| !jpeg_ends(segments)) {
        refuse!("broken image: the JPEG is truncated");
    }
    if !bytes.starts_with(KTX2) {
        return reader(bytes)?.decode().map_err(explain);
    }
    let texture = Transcoder::new(bytes).map_err(ktx2_error)?;
    let (width, height) = texture.base_dimensions();
    let rgba = texture.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(ktx2_error)?;
    let image = RgbaImage::from_raw(width, height, rgba);
    image.map(DynamicImage::from).ok_or_else(|| ktx2_error(basisu::Error::Truncated))
}

/// Whether an end marker follows the first scan. A thumbnail before it has one of its own.
fn jpeg_ends(mut rest: &[u8]) -> bool {
    while let &[0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == b"\xff\xd9")
}

fn explain(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => {
            Error::input("its kind of colour or compression cannot be read; save it as RGB, or as PNG")
        }
        _ => Error::input(format_args!("broken image: {error}")),
    }
}

fn ktx2_error(error: basisu::Error) -> Error {
    let cause = match error {
        basisu::Error::Truncated => "truncated",
        _ => "broken, or is not Basis Universal",
    };
    Error::input(format_args!("the KTX2 image is {cause}"))
}

/// Decodes named images on all cores.
pub(super) fn decode_all(encoded: &[(String, impl AsRef<[u8]> + Sync)]) -> Result<Vec<Image>> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let shares = encoded.chunks(encoded.len().div_ceil(cores).max(1)).map(|share| {
            scope.spawn(|| {
                share.iter().map(|(name, bytes)| Image::decode(bytes.as_ref()).at(name)).collect::<Vec<_>>()
            })
        });
        let shares: Vec<_> = shares.collect();
        shares
            .into_iter()
            .flat_map(|share| share.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
