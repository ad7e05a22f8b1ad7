//! glTF materials, and the images that they use.

use std::borrow::Cow;
use std::collections::HashMap;

use glam::{Affine2, Vec2, Vec3, Vec4};

use super::json::{self, entry};
use super::source::Source;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::{Alpha, Image, Material, Sampler, Texture, Wrap, image, limits};

/// The opacity of fully transmissive glass, which is drawn blended so that what is behind it shows.
const GLASS: f32 = 0.3;

/// The materials that have been asked for so far.
#[derive(Default)]
pub struct Materials {
    materials: Vec<Material>,
    by_index: HashMap<Option<usize>, (usize, [usize; 2])>,
    /// The file's index for each image that is used.
    images: Vec<usize>,
}

impl Materials {
    /// Our index for one of the file's materials or for the default, and the file's UV sets that it reads as 0 and 1.
    pub fn get(&mut self, document: &json::Document, index: Option<usize>) -> Result<(usize, [usize; 2])> {
        if let Some(&known) = self.by_index.get(&index) {
            return Ok(known);
        }
        let mut material = match index {
            Some(index) => {
                let material = entry(&document.materials, index, "material")?;
                self.convert(document, material).at(format_args!("material {index}"))?
            }
            None => Material::default(),
        };
        let mut textures: Vec<_> = material.textures_mut().collect();
        let mut sets = [0, 1];
        if textures.iter().any(|texture| texture.uv_set > 1) {
            for (slot, texture) in textures.iter_mut().enumerate() {
                sets[slot] = std::mem::replace(&mut texture.uv_set, slot);
            }
        }
        self.materials.push(material);
        Ok(*self.by_index.entry(index).or_insert((self.materials.len() - 1, sets)))
    }

    fn convert(&mut self, document: &json::Document, material: &json::Material) -> Result<Material> {
        let extensions = &material.extensions;
        let surface = extensions.specular_glossiness.as_ref().unwrap_or(&material.pbr_metallic_roughness);
        let mut base_color =
            surface.base_color_factor.map_or(Vec4::ONE, Vec4::from).clamp(Vec4::ZERO, Vec4::ONE);
        let mut alpha = match material.alpha_mode.as_deref() {
            None | Some("OPAQUE") => Alpha::Opaque,
            Some("MASK") => Alpha::Mask(material.alpha_cutoff.unwrap_or(0.5).clamp(0.0, 2.0)),
            Some("BLEND") => Alpha::Blend,
            Some(other) => refuse!("{other:?} is not an alpha mode"),
        };
        let glass = &extensions.transmission;
        // With a texture only some of the surface is glass, and it is safer to keep the rest solid.
        if glass.transmission_factor > 0.0
            && glass.transmission_texture.is_none()
            && !matches!(alpha, Alpha::Mask(_))
        {
            let opacity = 1.0 - glass.transmission_factor.min(1.0) * (1.0 - GLASS);
            base_color.w = if alpha == Alpha::Blend { base_color.w * opacity } else { opacity };
            alpha = Alpha::Blend;
        }
        let unlit = extensions.unlit.is_some();
        let strength = if unlit { 0.0 } else { extensions.emission.emissive_strength.unwrap_or(1.0) };
        let emissive = (Vec3::from(material.emissive_factor) * strength).max(Vec3::ZERO);
        limits::check_numbers(&emissive.to_array())?;
        let emissive_texture = material.emissive_texture.as_ref().filter(|_| emissive != Vec3::ZERO);
        let mut texture = |usage: Option<_>| usage.map(|usage| self.texture(document, usage)).transpose();
        Ok(Material {
            name: material.name.clone(),
            base_color,
            base_texture: texture(surface.base_color_texture.as_ref())?.flatten(),
            emissive,
            emissive_texture: texture(emissive_texture)?.flatten(),
            alpha,
            double_sided: material.double_sided,
            unlit,
            cel: None,
        })
    }

    fn texture(&mut self, document: &json::Document, usage: &json::TextureUse) -> Result<Option<Texture>> {
        let texture = entry(&document.textures, usage.index, "texture")?;
        let source = texture.extensions.webp.source.or(texture.source).or(texture.extensions.basis.source);
        let Some(source) = source else { return Ok(None) };
        let image = self.images.iter().position(|&used| used == source).unwrap_or_else(|| {
            self.images.push(source);
            self.images.len() - 1
        });
        let sampler = texture.sampler.map(|index| entry(&document.samplers, index, "sampler")).transpose()?;
        let moved = &usage.extensions.transform;
        let scale = moved.scale.map_or(Vec2::ONE, Vec2::from);
        // The angle is counter-clockwise with V pointing down.
        let transform = Affine2::from_scale_angle_translation(scale, -moved.rotation, moved.offset.into());
        limits::check_numbers(&transform.to_cols_array())?;
        let uv_set = moved.tex_coord.unwrap_or(usage.tex_coord);
        Ok(Some(Texture {
            image,
            uv_set,
            transform,
            sampler: sampler.map(convert_sampler).unwrap_or_default(),
        }))
    }

    /// The materials, and their images decoded.
    pub fn finish(self, source: &Source) -> Result<(Vec<Material>, Vec<Image>)> {
        let mut encoded = Vec::new();
        for index in self.images {
            let image = entry(&source.document.images, index, "image")?;
            let mut name = format!("image {index}");
            let bytes: Cow<[u8]> = match (&image.uri, image.buffer_view) {
                (_, Some(view)) => source.view(view).at(&name)?.0.into(),
                (Some(uri), _) => source.fetch(uri).at(&name)?.into(),
                _ => refuse!("{name} has no data"),
            };
            if let Some(uri) = image.uri.as_ref().filter(|uri| !uri.starts_with("data:")) {
                name = format!("{name} ({uri})");
            }
            source.reserve(image::decoded_size(&bytes).at(&name)?)?;
            encoded.push((name, bytes));
        }
        Ok((self.materials, image::decode_all(&encoded)?))
    }
}

fn convert_sampler(sampler: &json::Sampler) -> Sampler {
    const NEAREST: u32 = 9728;
    const LINEAR: u32 = 9729;
    const NEAREST_MIPMAP_NEAREST: u32 = 9984;
    const NEAREST_MIPMAP_LINEAR: u32 = 9986;
    const CLAMP_TO_EDGE: u32 = 33071;
    const MIRRORED_REPEAT: u32 = 33648;
    Sampler {
        nearest_mag: sampler.mag_filter == NEAREST,
        nearest_min: matches!(sampler.min_filter, NEAREST | NEAREST_MIPMAP_NEAREST | NEAREST_MIPMAP_LINEAR),
        no_mipmaps: matches!(sampler.min_filter, NEAREST | LINEAR),
        wrap: [sampler.wrap_s, sampler.wrap_t].map(|code| match code {
            CLAMP_TO_EDGE => Wrap::Clamp,
            MIRRORED_REPEAT => Wrap::Mirror,
            _ => Wrap::Repeat,
        }),
    }
}
