//! glTF textures, and their images.

use std::borrow::Cow;
use std::collections::HashMap;

use glam::{Affine2, Vec2};

use super::json::{self, entry};
use super::source::Source;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::{Image, Material, Sampler, Texture, Wrap, image, limits};

/// A texture with the file's own numbers for its image and UV set.
pub fn texture(source: &Source, usage: Option<&json::TextureUse>) -> Result<Option<Texture>> {
    let (document, Some(usage)) = (source.document, usage) else { return Ok(None) };
    let texture = entry(&document.textures, usage.index, "texture")?;
    let Some(image) = texture.extensions.webp.source.or(texture.source).or(texture.extensions.basis.source)
    else {
        source
            .finder
            .note(format_args!("texture {} has no image that can be read, so it is white", usage.index));
        return Ok(None);
    };
    let sampler = texture.sampler.map(|index| entry(&document.samplers, index, "sampler")).transpose()?;
    let moved = &usage.extensions.transform;
    let scale = moved.scale.map_or(Vec2::ONE, Vec2::from);
    // The angle is counter-clockwise with V pointing down.
    let transform = Affine2::from_scale_angle_translation(scale, -moved.rotation, moved.offset.into());
    limits::check_numbers(&transform.to_cols_array())?;
    let uv_set = moved.tex_coord.unwrap_or(usage.tex_coord);
    Ok(Some(Texture { image, uv_set, transform, sampler: sampler.map(convert_sampler).unwrap_or_default() }))
}

/// The images that have been decoded.
#[derive(Default)]
pub struct Images {
    pub decoded: Vec<Image>,
    /// Our index for each of the file's.
    by_index: HashMap<usize, usize>,
}

impl Images {
    /// Decodes the images of `materials`, and gives their textures our numbers for them.
    pub fn of(source: &Source, materials: &mut [Material]) -> Result<Self> {
        let mut images = Self::default();
        images.add(source, materials.iter().flat_map(Material::textures).map(|texture| texture.image))?;
        materials
            .iter_mut()
            .flat_map(Material::textures_mut)
            .for_each(|it| it.image = images.by_index[&it.image]);
        Ok(images)
    }

    /// The same for one more texture.
    pub fn adopt(&mut self, source: &Source, texture: &Texture) -> Result<Texture> {
        self.add(source, [texture.image].into_iter())?;
        Ok(Texture { image: self.by_index[&texture.image], ..texture.clone() })
    }

    fn add(&mut self, source: &Source, indices: impl Iterator<Item = usize>) -> Result<()> {
        let (mut encoded, mut added) = (Vec::new(), HashMap::new());
        for index in indices.filter(|index| !self.by_index.contains_key(index)) {
            if *added.entry(index).or_insert(self.decoded.len() + encoded.len())
                == self.decoded.len() + encoded.len()
            {
                encoded.push(fetch(source, index)?);
            }
        }
        self.decoded.extend(image::decode_all(&encoded)?);
        self.by_index.extend(added);
        Ok(())
    }
}

/// An image's name for messages, and its bytes.
fn fetch<'a>(source: &'a Source, index: usize) -> Result<(String, Cow<'a, [u8]>)> {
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
    Ok((name, bytes))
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
