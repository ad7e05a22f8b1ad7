//! VRM 0.x, whose materials are Unity's, in the terms of VRM 1.0.

use serde_json::Value;

use super::json::{Document, MToon, Material, TextureUse};
use crate::asset::image::linear_from_srgb;

/// Whether the model faces -Z, as VRM 0.x avatars do.
pub fn faces_away(document: &Document) -> bool {
    document.extensions.old_vrm.is_some() && document.extensions.vrm.is_none()
}

/// Rewrites the materials that VRM 0.x describes. Those in the file are stand-ins for other programs.
pub fn upgrade(document: &mut Document) {
    let Some(vrm) = &document.extensions.old_vrm else { return };
    for (material, unity) in document.materials.iter_mut().zip(&vrm.material_properties) {
        let alpha = match unity["shader"].as_str().unwrap_or_default() {
            "VRM/MToon" if material.extensions.mtoon.is_none() => {
                upgrade_surface(material, unity);
                upgrade_mtoon(material, unity);
                continue;
            }
            "VRM/UnlitTexture" => "OPAQUE",
            "VRM/UnlitCutout" => "MASK",
            "VRM/UnlitTransparent" | "VRM/UnlitTransparentZWrite" => "BLEND",
            _ => continue,
        };
        upgrade_surface(material, unity);
        (material.alpha_mode, material.extensions.unlit) = (Some(alpha.into()), Some(Value::Null));
    }
}

fn upgrade_surface(material: &mut Material, unity: &Value) {
    let surface = &mut material.pbr_metallic_roughness;
    surface.base_color_factor = color(unity, "_Color").or(surface.base_color_factor);
    surface.base_color_texture = texture(unity, "_MainTex").or(surface.base_color_texture.take());
    material.alpha_cutoff = number(unity, "_Cutoff").or(material.alpha_cutoff);
}

fn upgrade_mtoon(material: &mut Material, unity: &Value) {
    // Unity keeps this colour, which may be brighter than white, in linear light.
    if let Some([red, green, blue, _]) = vector(unity, "_EmissionColor") {
        material.emissive_factor = [red, green, blue];
    }
    material.emissive_texture = texture(unity, "_EmissionMap").or(material.emissive_texture.take());
    if let Some(mode) = number(unity, "_BlendMode") {
        material.alpha_mode = Some(["OPAQUE", "MASK", "BLEND"][(mode as usize).min(2)].into());
    }
    // Nothing here hides front faces alone.
    material.double_sided = number(unity, "_CullMode").map_or(material.double_sided, |mode| mode != 2.0);
    // The light rises between these two cosines.
    let dark = number(unity, "_ShadeShift").unwrap_or(0.0);
    let lit = 1.0 + (dark - 1.0) * number(unity, "_ShadeToony").unwrap_or(0.9);
    let [red, green, blue, _] =
        color(unity, "_ShadeColor").unwrap_or([0.97, 0.81, 0.86, 1.0].map(linear_from_srgb));
    // Unity's widths are in centimetres, or in hundredths of half the picture's height.
    let (mode, unit) = match number(unity, "_OutlineWidthMode") {
        Some(1.0) => ("worldCoordinates", 0.01),
        Some(2.0) => ("screenCoordinates", 0.005),
        _ => ("none", 0.0),
    };
    let [outline_color @ .., _] = color(unity, "_OutlineColor").unwrap_or_default();
    material.extensions.mtoon = Some(MToon {
        shade_color_factor: [red, green, blue],
        shade_multiply_texture: texture(unity, "_ShadeTexture"),
        shading_shift_factor: -(lit + dark) / 2.0,
        shading_shift_texture: None,
        shading_toony_factor: Some(1.0 - (lit - dark) / 2.0),
        outline_width_mode: mode.into(),
        outline_width_factor: unit * number(unity, "_OutlineWidth").unwrap_or(0.5),
        outline_width_multiply_texture: texture(unity, "_OutlineWidthTexture"),
        outline_color_factor: outline_color,
        outline_width_is_red: true,
    });
}

fn number(unity: &Value, name: &str) -> Option<f32> {
    Some(unity["floatProperties"][name].as_f64()? as f32)
}

fn vector(unity: &Value, name: &str) -> Option<[f32; 4]> {
    serde::Deserialize::deserialize(&unity["vectorProperties"][name]).ok()
}

/// An sRGB colour in linear light.
fn color(unity: &Value, name: &str) -> Option<[f32; 4]> {
    let [red, green, blue, alpha] = vector(unity, name)?;
    Some([linear_from_srgb(red), linear_from_srgb(green), linear_from_srgb(blue), alpha])
}

fn texture(unity: &Value, name: &str) -> Option<TextureUse> {
    let index = unity["textureProperties"][name].as_u64()? as usize;
    let mut usage = TextureUse { index, ..TextureUse::default() };
    // Every texture lies as the main one does, and Unity's V runs up the image.
    if let Some([right, up, width, height]) = vector(unity, "_MainTex") {
        let transform = &mut usage.extensions.transform;
        (transform.offset, transform.scale) = ([right, 1.0 - height - up], Some([width, height]));
    }
    Some(usage)
}
