//! What a stylised picture keeps of a physical material's other layers: a metal's colour, and glass.

use glam::{Vec3, Vec4};

use super::source::Source;
use super::textures::Images;
use crate::Result;
use crate::asset::bake::bake;
use crate::asset::image::{linear_from_srgb, srgb_from_linear};
use crate::asset::{Alpha, Material, Texture};

/// The opacity of fully transmissive glass, which is drawn blended so that what is behind it shows.
const GLASS: f32 = 0.3;

/// A layer over a material's base colour. Its textures have the file's numbers.
#[derive(Debug, Clone)]
pub enum Layer {
    /// Specular-glossiness keeps a metal's colour here, and makes its diffuse colour black.
    Specular { color: Vec3, texture: Option<Texture> },
    /// Light passes where there is transmission, in red, and no metal, in blue.
    Glass { transmission: f32, metallic: f32, textures: [Option<Texture>; 2] },
}

impl Layer {
    /// Puts the layer into `material`'s colour. If it varies over the surface, it is returned, to be
    /// [baked](Layer::bake) once there are images.
    pub fn apply(mut self, material: &mut Material) -> Option<Self> {
        let base_set = material.base_texture.as_ref().map(|base| base.uv_set);
        let set = base_set.or(self.texture().map(|texture| texture.uv_set));
        let elsewhere = |texture: &Option<Texture>| texture.as_ref().is_some_and(|it| Some(it.uv_set) != set);
        match &mut self {
            Self::Specular { texture, .. } if elsewhere(texture) => None,
            Self::Specular { color, texture: None } => {
                let diffuse = material.base_color.truncate();
                // One grey over a painted surface is a shine that an exporter made up, not a metal.
                if base_set.is_some() && (color.max_element() > color.min_element() || diffuse == Vec3::ZERO)
                {
                    return (metal_share(Vec3::ZERO, *color) > 0.0).then_some(self);
                }
                if base_set.is_none() {
                    material.base_color =
                        diffuse.lerp(*color, metal_share(diffuse, *color)).extend(material.base_color.w);
                }
                None
            }
            // Only some of the surface is glass, and it is safer to keep the rest solid.
            Self::Glass { textures: [clear, _], .. } if elsewhere(clear) => None,
            Self::Glass { transmission, metallic, textures: [clear, metal] } => {
                if elsewhere(metal) || *metallic == 0.0 {
                    (*metallic, *metal) = (0.0, None);
                }
                let most = *transmission * if metal.is_some() { 1.0 } else { 1.0 - *metallic };
                if most == 0.0 || clear.is_some() || metal.is_some() {
                    return (most > 0.0).then_some(self);
                }
                let own = if material.alpha == Alpha::Blend { material.base_color.w } else { 1.0 };
                // An opaque material's texture may have any alpha.
                if material.alpha == Alpha::Opaque && base_set.is_some() {
                    return Some(self);
                }
                (material.base_color.w, material.alpha) = (own * opacity(most), Alpha::Blend);
                None
            }
            Self::Specular { .. } => Some(self),
        }
    }

    /// The first of its textures.
    pub fn texture(&self) -> Option<&Texture> {
        match self {
            Self::Specular { texture, .. } => texture.as_ref(),
            Self::Glass { textures, .. } => textures.iter().flatten().next(),
        }
    }

    /// The base colour, texture and alpha of `material` with this layer in them.
    pub fn bake(
        &self,
        source: &Source,
        images: &mut Images,
        material: &Material,
    ) -> Result<(Vec4, Texture, Alpha)> {
        let mut adopt =
            |texture: &Option<Texture>| texture.as_ref().map(|it| images.adopt(source, it)).transpose();
        let (base, factor) = (material.base_texture.as_ref(), material.base_color);
        let mut maps = match self {
            Self::Specular { texture, .. } => [adopt(texture)?, None],
            Self::Glass { textures: [clear, metal], .. } => [adopt(clear)?, adopt(metal)?],
        };
        let images = &mut images.decoded;
        let mapped = maps.each_ref().map(Option::is_some);
        if let [Some(clear), Some(metal)] = &maps {
            maps = [
                Some(bake(source.finder, images, Some(clear), metal, |it, metal| it.with_z(metal.z))?),
                None,
            ];
        }
        let Some(map) = maps.iter().flatten().next().or(base) else { refuse!("there is nothing to bake") };
        match *self {
            Self::Specular { color, .. } => {
                let table: [f32; 256] = std::array::from_fn(|byte| linear_from_srgb(byte as f32 / 255.0));
                let linear =
                    |texel: Vec4| texel.truncate().map(|value| table[(value * 255.0 + 0.5) as usize]);
                let texture = bake(source.finder, images, base, map, |base, map| {
                    let diffuse = linear(base) * factor.truncate();
                    let specular = if mapped[0] { linear(map) * color } else { color };
                    match metal_share(diffuse, specular) {
                        0.0 if factor.truncate() == Vec3::ONE => base,
                        share => diffuse.lerp(specular, share).map(srgb_from_linear).extend(base.w),
                    }
                })?;
                Ok((Vec3::ONE.extend(factor.w), texture, material.alpha))
            }
            Self::Glass { transmission, metallic, .. } => {
                let blended = material.alpha == Alpha::Blend;
                let texture = bake(source.finder, images, base, map, |base, map| {
                    let [clear, metal] =
                        [(mapped[0], map.x), (mapped[1], map.z)].map(|it| if it.0 { it.1 } else { 1.0 });
                    let own = if blended { base.w } else { 1.0 };
                    base.with_w(own * opacity(transmission * clear * (1.0 - metallic * metal)))
                })?;
                Ok((if blended { factor } else { factor.with_w(1.0) }, texture, Alpha::Blend))
            }
        }
    }
}

fn opacity(transmission: f32) -> f32 {
    1.0 - transmission * (1.0 - GLASS)
}

/// How far a surface is a metal: it reflects more than any paint or stone does, and has little diffuse colour.
fn metal_share(diffuse: Vec3, specular: Vec3) -> f32 {
    let bright = (specular.max_element() - 0.08) / 0.17;
    let dark = (0.25 - diffuse.max_element()) / 0.2;
    bright.clamp(0.0, 1.0) * dark.clamp(0.0, 1.0)
}
