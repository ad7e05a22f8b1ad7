//! A model's materials as shaders read them.

use std::borrow::Cow;

use ash::vk::{self, Format};
use glam::{Vec2, Vec3, Vec4, vec2};

use crate::Result;
use crate::asset::{self, Alpha, Material, Model, Texture, Wrap};
use crate::gpu::{Gpu, Sampler};
use crate::render::blocks::{
    self, BIND_BASE_TEXTURE, BIND_COVER_TEXTURE, BIND_EMISSIVE_TEXTURE, BIND_SHADE_TEXTURE,
    BIND_SHIFT_TEXTURE, UvMap,
};
use crate::style::Color;

/// A blended surface counts as covering a pixel, for stencil and outline, from this opacity on.
const FAINTEST: f32 = 0.04;

/// What is made of an image for the GPU.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Treatment {
    Plain,
    Premultiplied,
    /// The red channel alone, as numbers and not as sRGB.
    Red,
    /// White where alpha is at least this, and black elsewhere.
    Cover(u16),
}

impl Treatment {
    pub fn apply(self, rgba: &[u8]) -> (Format, Cow<'_, [u8]>) {
        match self {
            Self::Plain => (Format::R8G8B8A8_SRGB, rgba.into()),
            Self::Premultiplied => (Format::R8G8B8A8_SRGB, premultiply(rgba).into()),
            Self::Red => (Format::R8_UNORM, rgba.iter().step_by(4).copied().collect()),
            Self::Cover(least) => {
                let passes = |texel: &[u8; 4]| if u16::from(texel[3]) >= least { 255 } else { 0 };
                (Format::R8_UNORM, rgba.as_chunks().0.iter().map(passes).collect())
            }
        }
    }
}

/// Its textures, each with its binding.
pub fn textures(material: &Material) -> [(u32, Option<&Texture>, Treatment); 5] {
    let (base, least) = (material.base_texture.as_ref(), least_alpha(material));
    let shade = material.cel.as_ref().and_then(|cel| cel.shade_texture.as_ref());
    let shift = material.cel.as_ref().and_then(|cel| cel.shift_texture.as_ref());
    [
        (
            BIND_BASE_TEXTURE,
            base,
            if cutoff(material) > 0.0 { Treatment::Premultiplied } else { Treatment::Plain },
        ),
        (BIND_EMISSIVE_TEXTURE, material.emissive_texture.as_ref(), Treatment::Plain),
        (BIND_SHADE_TEXTURE, shade, Treatment::Plain),
        (BIND_SHIFT_TEXTURE, shift, Treatment::Red),
        (BIND_COVER_TEXTURE, base.filter(|_| least.is_some()), Treatment::Cover(least.unwrap_or(0))),
    ]
}

fn cutoff(material: &Material) -> f32 {
    match material.alpha {
        Alpha::Opaque => 0.0,
        Alpha::Mask(cutoff) => cutoff,
        Alpha::Blend => FAINTEST,
    }
}

/// The least alpha of a texel that a mask keeps, if it cuts any away.
fn least_alpha(material: &Material) -> Option<u16> {
    let Alpha::Mask(cutoff) = material.alpha else { return None };
    (cutoff > 0.0).then(|| (255.0 * cutoff / material.base_color.w).ceil().min(256.0) as u16)
}

/// Filtering straight alpha would bleed the colour of invisible texels into a dark fringe.
fn premultiply(rgba: &[u8]) -> Vec<u8> {
    let linear: [f32; 256] = std::array::from_fn(|byte| Color([byte as u8; 3]).linear()[0]);
    let halfway: Vec<f32> = linear.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
    let mut faded = rgba.to_vec();
    for [color @ .., alpha] in faded.as_chunks_mut::<4>().0.iter_mut().filter(|texel| texel[3] < 255) {
        for channel in color {
            let value = linear[usize::from(*channel)] * f32::from(*alpha) / 255.0;
            *channel = halfway.partition_point(|step| *step < value) as u8;
        }
    }
    faded
}

/// `resting` is the material before a clip changed it, which its images were made for.
pub fn block(model: &Model, material: &Material, resting: &Material) -> blocks::Material {
    let map = |texture: Option<&Texture>| {
        let Some(texture) = texture else { return UvMap::default() };
        let mut from = [Vec4::ZERO; 2];
        from[texture.uv_set] = Vec4::from(texture.transform.matrix2.to_cols_array());
        UvMap { from_first: from[0], from_second: from[1], shift: texture.transform.translation }
    };
    let [base_uv, emissive_uv, shade_uv, shift_uv, _] =
        textures(material).map(|(_, texture, _)| map(texture));
    let (shade, shift, sharpness) =
        material.cel.as_ref().map_or((Vec3::ZERO, 0.0, 0.0), |cel| (cel.shade, cel.shift, cel.sharpness));
    let has_cover = least_alpha(material).is_some_and(|least| Some(least) == least_alpha(resting));
    let cover =
        material.base_texture.as_ref().filter(|_| has_cover).map(|texture| &model.images[texture.image]);
    blocks::Material {
        base_color: material.base_color,
        emissive: material.emissive,
        cutoff: cutoff(material),
        base_uv,
        emissive_uv,
        unlit: material.unlit.into(),
        premultiplied: (cutoff(resting) > 0.0).into(),
        cover_size: cover.map_or(Vec2::ZERO, |image| vec2(image.width as f32, image.height as f32)),
        shade,
        shade_uv,
        shift,
        sharpness,
        shift_scale: material
            .cel
            .as_ref()
            .filter(|cel| cel.shift_texture.is_some())
            .map_or(0.0, |cel| cel.shift_scale),
        shift_uv,
    }
}

pub fn sampler(gpu: &Gpu, sampler: asset::Sampler, anisotropy: bool) -> Result<Sampler> {
    let filter = |nearest| if nearest { vk::Filter::NEAREST } else { vk::Filter::LINEAR };
    let [u, v] = sampler.wrap.map(|wrap| match wrap {
        Wrap::Repeat => vk::SamplerAddressMode::REPEAT,
        Wrap::Mirror => vk::SamplerAddressMode::MIRRORED_REPEAT,
        Wrap::Clamp => vk::SamplerAddressMode::CLAMP_TO_EDGE,
    });
    let smooth = !(sampler.nearest_mag || sampler.nearest_min || sampler.no_mipmaps);
    let info = vk::SamplerCreateInfo::default()
        .mag_filter(filter(sampler.nearest_mag))
        .min_filter(filter(sampler.nearest_min))
        .mipmap_mode(if sampler.no_mipmaps {
            vk::SamplerMipmapMode::NEAREST
        } else {
            vk::SamplerMipmapMode::LINEAR
        })
        // A limit just above zero keeps the first level, yet still tells reducing from enlarging.
        .max_lod(if sampler.no_mipmaps { 0.25 } else { vk::LOD_CLAMP_NONE })
        .address_mode_u(u)
        .address_mode_v(v)
        .max_anisotropy(if smooth && anisotropy { 8.0 } else { 1.0 });
    Sampler::new(gpu, "texture", info)
}
