//! FBX materials. ufbx has put each program's shaders into common terms.

use std::collections::HashMap;

use glam::{Affine2, Vec2, Vec3, vec2};
use ufbx::MaterialMap;

use crate::Result;
use crate::asset::files::Context;
use crate::asset::finder::{Finder, Name};
use crate::asset::polygons::maps::Maps;
use crate::asset::polygons::plain_material;
use crate::asset::{Alpha, Image, Material, Sampler, Texture, Wrap};

/// Our index for a material, and the names of the UV sets that it reads as 0 and 1.
pub type Use = (usize, [String; 2]);

/// The materials that have been asked for so far.
pub struct Materials<'a> {
    pub finder: &'a Finder<'a>,
    materials: Vec<Material>,
    known: HashMap<Option<u32>, Use>,
    maps: Maps<'a>,
    /// Our image for each embedded file.
    embedded: HashMap<u32, usize>,
}

impl<'a> Materials<'a> {
    pub fn new(scene: &ufbx::Scene, finder: &'a Finder<'a>) -> Self {
        for file in scene.texture_files.iter().filter(|file| file.content.is_empty()) {
            let names = [&file.raw_relative_filename, &file.raw_absolute_filename];
            names
                .iter()
                .filter(|it| !it.is_empty())
                .for_each(|it| finder.mention(finder.folder, Name::Path(it)));
        }
        let (known, embedded) = Default::default();
        Self { finder, materials: Vec::new(), known, maps: Maps::new(finder), embedded }
    }

    /// One of the file's materials, or the default.
    pub fn get(&mut self, source: Option<&ufbx::Material>) -> Result<Use> {
        let id = source.map(|it| it.element.typed_id);
        if !self.known.contains_key(&id) {
            let (material, sets) = match source {
                Some(it) => self.convert(it).at(format_args!("material {:?}", &*it.element.name))?,
                None => (plain_material(), Default::default()),
            };
            self.known.insert(id, (self.materials.len(), sets));
            self.materials.push(material);
        }
        Ok(self.known[&id].clone())
    }

    pub fn finish(mut self) -> (Vec<Material>, Vec<Image>) {
        self.materials.extend(self.materials.is_empty().then(plain_material));
        (self.materials, self.maps.images)
    }

    fn convert(&mut self, source: &ufbx::Material) -> Result<(Material, [String; 2])> {
        let (pbr, classic) = (&source.pbr, &source.fbx);
        let base = file(&pbr.base_color).or(file(&classic.diffuse_color));
        let glow = file(&pbr.emission_color);
        let mask = [&pbr.opacity, &classic.transparency_color, &classic.transparency_factor]
            .into_iter()
            .find_map(file);
        let sets = [base.or(mask), glow].map(|it| it.map_or(String::new(), |it| it.uv_set.to_string()));

        let mut base_texture = base.map(|it| self.texture(it, 0)).transpose()?;
        let emissive_texture =
            glow.map(|it| self.texture(it, usize::from(sets[0] != sets[1]))).transpose()?;
        let mut alpha = Alpha::Opaque;
        if let Some(mask) = mask {
            let mask = self.texture(mask, 0)?;
            (base_texture, alpha) = self.maps.masked(base_texture, mask, None)?;
        }
        // A map replaces its colour: exporters leave grey or black there.
        let diffuse =
            if base.is_some() { Vec3::ONE } else { color(&pbr.base_color, 1.0) * factor(&pbr.base_factor) };
        let emissive = if glow.is_some() { Vec3::ONE } else { color(&pbr.emission_color, 0.0) };
        let opacity = if mask.is_some() { 1.0 } else { opacity(source) };
        let material = Material {
            name: source.element.name.to_string(),
            base_color: diffuse.clamp(Vec3::ZERO, Vec3::ONE).extend(opacity),
            emissive: (emissive * factor(&pbr.emission_factor)).max(Vec3::ZERO),
            alpha: if opacity < 1.0 { Alpha::Blend } else { alpha },
            base_texture,
            emissive_texture,
            ..plain_material()
        };
        Ok((material, sets))
    }

    fn texture(&mut self, source: &ufbx::Texture, uv_set: usize) -> Result<Texture> {
        // The file's V runs up the image.
        let flip = Affine2::from_cols(Vec2::X, Vec2::NEG_Y, Vec2::Y);
        let m = &source.texture_to_uv;
        let [x, y, shift] =
            [(m.m00, m.m10), (m.m01, m.m11), (m.m03, m.m13)].map(|(u, v)| vec2(u as f32, v as f32));
        let transform = if source.has_uv_transform {
            flip * Affine2::from_cols(x, y, shift) * flip
        } else {
            Affine2::IDENTITY
        };
        let wrap = [source.wrap_u, source.wrap_v]
            .map(|it| if it == ufbx::WrapMode::Clamp { Wrap::Clamp } else { Wrap::Repeat });
        Ok(Texture {
            image: self.image(source)?,
            uv_set,
            transform,
            sampler: Sampler { wrap, ..Sampler::default() },
        })
    }

    fn image(&mut self, source: &ufbx::Texture) -> Result<usize> {
        let (relative, absolute) = (&source.raw_relative_filename[..], &source.raw_absolute_filename[..]);
        if !source.content.is_empty() {
            let key = if source.has_file { source.file_index } else { u32::MAX - source.element.typed_id };
            if !self.embedded.contains_key(&key) {
                let place = format_args!("the embedded image {:?}", &*source.relative_filename);
                self.embedded.insert(key, self.maps.decode(&source.content).at(place)?);
            }
            return Ok(self.embedded[&key]);
        }
        let (finder, folder) = (self.finder, self.finder.folder);
        let path = match relative {
            [] => finder.need(folder, Name::Path(absolute)),
            _ if absolute.is_empty() => finder.need(folder, Name::Path(relative)),
            _ => finder
                .need(folder, Name::Path(relative))
                .or_else(|error| finder.need(folder, Name::Path(absolute)).map_err(|_| error)),
        };
        self.maps.open(path?)
    }
}

/// The image of a map; of a layered or procedural one, the first that it uses.
fn file(map: &MaterialMap) -> Option<&ufbx::Texture> {
    let files = map.texture.as_ref().filter(|_| map.texture_enabled)?.file_textures.iter();
    files.map(|it| &**it).find(|it| it.has_file || !it.content.is_empty())
}

fn color(map: &MaterialMap, otherwise: f32) -> Vec3 {
    let ufbx::Vec4 { x, y, z, .. } = map.value_vec4;
    match map.value_components {
        _ if !map.has_value => Vec3::splat(otherwise),
        1 => Vec3::splat(x as f32),
        _ => Vec3::new(x as f32, y as f32, z as f32),
    }
}

fn factor(map: &MaterialMap) -> f32 {
    color(map, 1.0).x
}

fn opacity(source: &ufbx::Material) -> f32 {
    let (tint, share) = (&source.fbx.transparency_color, &source.fbx.transparency_factor);
    let opacity = match ufbx::find_prop(&source.element.props, "Opacity") {
        _ if source.pbr.opacity.has_value => color(&source.pbr.opacity, 1.0).element_sum() / 3.0,
        Some(given) => given.value_vec4.x as f32,
        None => 1.0 - color(tint, 1.0).element_sum() / 3.0 * color(share, 0.0).x,
    };
    // Programs disagree on which way transparency runs, and none means a surface to vanish.
    if opacity > 0.0 { opacity.min(1.0) } else { 1.0 }
}
