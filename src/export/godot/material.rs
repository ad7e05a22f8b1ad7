//! A model's own material, which the add-on's surfaces take their colours and textures from.

use glam::{Mat3, Vec3};

use super::text::{Properties, dictionary, number, numbers, properties, quoted, vector};
use crate::asset::{Alpha, Material, Texture, Wrap};
use crate::style::Color;

/// Of a `StandardMaterial3D`. `images` has the reference to each of the model's images that is used.
pub fn of(material: &Material, images: &[String]) -> Properties {
    let srgb = |color: Vec3, alpha| numbers("Color", color.map(Color::encode).extend(alpha).to_array());
    let mut all = properties![
        "resource_name" => quoted(&material.name),
        "albedo_color" => srgb(material.base_color.truncate(), material.base_color.w),
        "vertex_color_use_as_albedo" => true,
        "vertex_color_is_srgb" => true,
        "cull_mode" => if material.double_sided { 2 } else { 0 },
        "shading_mode" => u8::from(!material.unlit),
    ];
    all.extend(match material.alpha {
        Alpha::Blend => properties!["transparency" => 4],
        Alpha::Mask(cutoff) if cutoff > 0.0 => {
            properties!["transparency" => 2, "alpha_scissor_threshold" => number(cutoff)]
        }
        _ => Vec::new(),
    });
    // The add-on reads these as uniforms.
    let mut extras = Properties::new();
    if let Some(texture) = &material.base_texture {
        let (sampler, matrix) = (texture.sampler, texture.transform.matrix2);
        all.extend(properties![
            "albedo_texture" => images[texture.image],
            "texture_filter" => u8::from(!sampler.nearest_mag) + if sampler.no_mipmaps { 0 } else { 4 },
            "texture_repeat" => sampler.wrap != [Wrap::Clamp; 2],
            "uv1_scale" => vector(Vec3::new(matrix.x_axis.x, matrix.y_axis.y, 1.0)),
            "uv1_offset" => vector(texture.transform.translation.extend(0.0)),
        ]);
        extras.extend(properties!["material_base_uv" => uv_map(texture)]);
    }
    if material.emissive != Vec3::ZERO {
        all.extend(properties!["emission_enabled" => true, "emission" => srgb(material.emissive, 1.0), "emission_operator" => 1]);
    }
    if let Some(texture) = &material.emissive_texture {
        all.extend(properties!["emission_texture" => images[texture.image]]);
        extras.extend(properties!["material_emissive_uv" => uv_map(texture)]);
    }
    if let Some(cel) = &material.cel {
        extras.extend(properties![
            "material_cel" => true, "material_shade" => vector(cel.shade),
            "material_shift" => number(cel.shift), "material_sharpness" => number(cel.sharpness),
        ]);
        if let Some(texture) = &cel.shade_texture {
            extras.extend(
                properties!["shade_texture" => images[texture.image], "material_shade_uv" => uv_map(texture)],
            );
        }
        if let Some(texture) = &cel.shift_texture {
            extras.extend(properties![
                "shift_texture" => images[texture.image], "material_shift_uv" => uv_map(texture),
                "material_shift_scale" => number(cel.shift_scale),
            ]);
        }
    }
    all.extend((!extras.is_empty()).then(|| ("metadata/tensen".into(), dictionary(&extras))));
    all
}

fn uv_map(texture: &Texture) -> String {
    let mut map = Mat3::from(texture.transform);
    map.z_axis.z += texture.uv_set as f32;
    numbers("Basis", map.transpose().to_cols_array())
}
