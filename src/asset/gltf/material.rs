//! glTF materials.

use std::collections::{HashMap, HashSet};

use glam::{Vec3, Vec4};

use super::json::{self, entry};
use super::layers::Layer;
use super::source::Source;
use super::textures::{Images, texture};
use crate::Result;
use crate::asset::files::Context;
use crate::asset::{Alpha, Cel, Image, Material, Outline, limits};

/// The materials that have been asked for so far. Their textures have the file's numbers for their images.
pub struct Materials {
    pub materials: Vec<Material>,
    by_index: HashMap<Option<usize>, (usize, [usize; 2])>,
    /// The file's indices of those whose emission a clip changes.
    glowing: HashSet<usize>,
    /// What is still to be baked into a material's base texture, which will read this one of its UV sets.
    layers: Vec<(usize, Layer, usize)>,
}

impl Materials {
    pub fn new(glowing: HashSet<usize>) -> Self {
        Self { materials: Vec::new(), by_index: HashMap::new(), glowing, layers: Vec::new() }
    }

    /// Our index for one of the file's materials, if anything has it.
    pub fn ours(&self, index: usize) -> Option<usize> {
        self.by_index.get(&Some(index)).map(|known| known.0)
    }

    /// Our index for one of the file's materials or for the default, and the file's UV sets that it reads as 0 and 1.
    pub fn get(&mut self, source: &Source, index: Option<usize>) -> Result<(usize, [usize; 2])> {
        if let Some(&known) = self.by_index.get(&index) {
            return Ok(known);
        }
        let (mut material, layer) = match index {
            Some(index) => {
                let material = entry(&source.document.materials, index, "material")?;
                convert(source, material, self.glowing.contains(&index))
                    .at(format_args!("material {index}"))?
            }
            None => (Material::default(), None),
        };
        let layer_set = layer.as_ref().and_then(Layer::texture).map(|texture| texture.uv_set);
        let wanted: Vec<_> = layer_set.into_iter().chain(material.textures().map(|it| it.uv_set)).collect();
        let mut sets = [0, 1];
        if wanted.iter().any(|&set| set > 1) {
            sets = [wanted[0], wanted.iter().copied().find(|&set| set != wanted[0]).unwrap_or(0)];
        }
        let slot = |set: usize| usize::from(set == sets[1]);
        material.textures_mut().for_each(|texture| texture.uv_set = slot(texture.uv_set));
        self.layers.extend(layer.map(|layer| (self.materials.len(), layer, slot(wanted[0]))));
        self.materials.push(material);
        Ok(*self.by_index.entry(index).or_insert((self.materials.len() - 1, sets)))
    }

    /// The materials, and their images decoded.
    pub fn finish(mut self, source: &Source) -> Result<(Vec<Material>, Vec<Image>)> {
        let mut images = Images::of(source, &mut self.materials)?;
        let mut known = HashMap::new();
        for (index, layer, uv_set) in self.layers {
            let material = &mut self.materials[index];
            let recipe =
                format!("{:?}", (&layer, material.base_color, &material.base_texture, material.alpha));
            match known.entry(recipe).or_insert_with(|| layer.bake(source, &mut images, material)).clone() {
                Ok((color, mut texture, alpha)) => {
                    texture.uv_set = uv_set;
                    (material.base_color, material.base_texture, material.alpha) =
                        (color, Some(texture), alpha);
                }
                Err(error) => source.finder.note(format_args!("{error}; that map is left out")),
            }
        }
        Ok((self.materials, images.decoded))
    }
}

/// What a material's emission is multiplied by.
pub fn emissive_strength(material: &json::Material) -> f32 {
    let extensions = &material.extensions;
    extensions.emission.emissive_strength.or(extensions.old_emission.emissive_strength).unwrap_or(1.0)
}

/// Whether it ignores light. Beside MToon, unlit is only a stand-in for programs that lack that.
pub fn is_unlit(material: &json::Material) -> bool {
    material.extensions.unlit.is_some() && material.extensions.mtoon.is_none()
}

/// A material, and what is still to be baked into it.
fn convert(source: &Source, file: &json::Material, glowing: bool) -> Result<(Material, Option<Layer>)> {
    let (extensions, unlit) = (&file.extensions, is_unlit(file));
    let surface = extensions.specular_glossiness.as_ref().unwrap_or(&file.pbr_metallic_roughness);
    let alpha = match file.alpha_mode.as_deref().map(str::to_ascii_uppercase).as_deref() {
        None | Some("OPAQUE") => Alpha::Opaque,
        Some("MASK") => Alpha::Mask(file.alpha_cutoff.unwrap_or(0.5).clamp(0.0, 2.0)),
        Some("BLEND") => Alpha::Blend,
        Some(other) => refuse!("{other:?} is not an alpha mode"),
    };
    let strength = if unlit { 0.0 } else { emissive_strength(file) };
    let emissive = (Vec3::from(file.emissive_factor) * strength).max(Vec3::ZERO);
    limits::check_numbers(&emissive.to_array())?;
    let emits = emissive != Vec3::ZERO || glowing && !unlit;
    let cel = extensions.mtoon.as_ref().map(|mtoon| {
        let shift_texture = mtoon.shading_shift_texture.as_ref();
        let shift_scale = shift_texture.and_then(|texture| texture.scale).unwrap_or(1.0);
        limits::check_numbers(&[
            mtoon.shading_shift_factor,
            shift_scale,
            mtoon.shading_toony_factor.unwrap_or_default(),
        ])?;
        Result::<_>::Ok(Cel {
            shade: Vec3::from(mtoon.shade_color_factor).clamp(Vec3::ZERO, Vec3::ONE),
            shade_texture: texture(source, mtoon.shade_multiply_texture.as_ref())?,
            shift: mtoon.shading_shift_factor,
            shift_texture: texture(source, shift_texture)?,
            shift_scale,
            sharpness: mtoon.shading_toony_factor.unwrap_or(0.9).clamp(0.0, 1.0),
        })
    });
    let outlined = extensions.mtoon.as_ref().filter(|mtoon| {
        matches!(&*mtoon.outline_width_mode, "worldCoordinates" | "screenCoordinates")
            && mtoon.outline_width_factor > 0.0
    });
    let mut material = Material {
        name: file.name.clone(),
        base_color: surface.base_color_factor.map_or(Vec4::ONE, Vec4::from).clamp(Vec4::ZERO, Vec4::ONE),
        base_texture: texture(source, surface.base_color_texture.as_ref())?,
        emissive,
        emissive_texture: texture(source, file.emissive_texture.as_ref().filter(|_| emits))?,
        alpha,
        double_sided: file.double_sided,
        unlit,
        cel: cel.transpose()?,
        outline_color: outlined.map(|mtoon| mtoon.outline_color_factor.map(|it| it.clamp(0.0, 1.0))),
        outline: outlined.map(|mtoon| outline(source, mtoon)).transpose()?,
    };
    let layer = if unlit || material.cel.is_some() { None } else { layer(source, file, alpha)? };
    let layer = layer.and_then(|layer| layer.apply(&mut material));
    Ok((material, layer))
}

fn outline(source: &Source, mtoon: &json::MToon) -> Result<Outline> {
    limits::check_numbers(&[mtoon.outline_width_factor])?;
    Ok(Outline {
        width: mtoon.outline_width_factor,
        on_screen: mtoon.outline_width_mode == "screenCoordinates",
        texture: texture(source, mtoon.outline_width_multiply_texture.as_ref())?,
        channel: if mtoon.outline_width_is_red { 0 } else { 1 },
    })
}

fn layer(source: &Source, file: &json::Material, alpha: Alpha) -> Result<Option<Layer>> {
    let (glass, old) = (&file.extensions.transmission, &file.extensions.specular_glossiness);
    if glass.transmission_factor > 0.0 && !matches!(alpha, Alpha::Mask(_)) {
        let surface = &file.pbr_metallic_roughness;
        let metallic =
            if old.is_some() { 0.0 } else { surface.metallic_factor.unwrap_or(1.0).clamp(0.0, 1.0) };
        let clear = texture(source, glass.transmission_texture.as_ref())?;
        let textures = [clear, texture(source, surface.metallic_roughness_texture.as_ref())?];
        return Ok(Some(Layer::Glass {
            transmission: glass.transmission_factor.min(1.0),
            metallic,
            textures,
        }));
    }
    let Some(surface) = old else { return Ok(None) };
    let texture = texture(source, surface.specular_glossiness_texture.as_ref())?;
    // A file that says nothing of it does not mean the default, which is a mirror.
    let color = surface.specular_factor.map(Vec3::from).or(texture.as_ref().map(|_| Vec3::ONE));
    Ok(color.map(|color| Layer::Specular { color: color.clamp(Vec3::ZERO, Vec3::ONE), texture }))
}
