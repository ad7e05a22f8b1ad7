//! glTF's metals and glass, and VRM's materials.

use glam::{DVec3, Vec2, Vec3, Vec4, vec2, vec3, vec4};
use serde_json::{Value, json};
use tensen::asset::{Alpha, Material, Model};

use super::fixture::*;
use super::samples::{BLUE, GREEN, RED, WHITE};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const HALVES: [[f32; 2]; 2] = [[0.25, 0.5], [0.75, 0.5]];

/// A square with this material, and a texture of each row of texels.
fn square(material: Value, textures: &[&[[u8; 4]]]) -> Gltf {
    let mut gltf = Gltf::square();
    for (source, texels) in textures.iter().enumerate() {
        let view = gltf.view(&png(texels.len() as u32, texels));
        gltf.push("images", json!({"bufferView": view}));
        gltf.push("textures", json!({"source": source}));
    }
    gltf.material(material);
    gltf
}

fn halves(model: &Model) -> [[u8; 4]; 2] {
    HALVES.map(|uv| texel(model, 0, uv))
}

#[test]
fn a_specular_metal_has_its_specular_colour_and_paint_keeps_its_own() {
    let open = |layer, textures: &[&[[u8; 4]]]| {
        square(json!({"extensions": {"KHR_materials_pbrSpecularGlossiness": layer}}), textures).load()
    };
    for (diffuse, specular, expected) in [
        ([0.0; 3], [1.0, 0.75, 0.25], [1.0, 0.75, 0.25]),
        ([0.0; 3], [0.04; 3], [0.0; 3]),
        ([0.5, 0.0, 0.0], [0.5; 3], [0.5, 0.0, 0.0]),
    ] {
        let model = open(
            json!({"diffuseFactor": Vec3::from(diffuse).extend(1.0).to_array(), "specularFactor": specular}),
            &[],
        );
        assert_eq!(model.materials[0].base_color.truncate(), expected.into());
    }
    let (gold, dull) = ([255, 227, 157, 9], [56, 56, 56, 9]);
    let (painted, mapped): (&[_], &[_]) = (&[BLACK, BLUE], &[gold, dull]);
    let model = open(
        json!({"diffuseTexture": {"index": 0}, "specularGlossinessTexture": {"index": 1}}),
        &[painted, mapped],
    );
    assert_eq!((halves(&model), model.images.len()), ([[255, 227, 157, 255], BLUE], 1));
    let model = open(json!({"diffuseTexture": {"index": 0}, "specularFactor": [0.5, 0.5, 0.5]}), &[painted]);
    assert_eq!(halves(&model), [BLACK, BLUE]);
}

#[test]
fn light_passes_through_glass_where_it_is_no_metal() {
    let open = |surface, glass, textures| {
        let material =
            json!({"pbrMetallicRoughness": surface, "extensions": {"KHR_materials_transmission": glass}});
        square(material, textures).load()
    };
    for (surface, opacity) in
        [(json!({"metallicFactor": 0}), 0.3), (json!({"metallicFactor": 0.5}), 0.65), (json!({}), 1.0)]
    {
        let Material { base_color, alpha, .. } =
            open(surface, json!({"transmissionFactor": 1}), &[]).materials[0];
        assert!((base_color.w - opacity).abs() < 1e-6 && (alpha == Alpha::Blend) == (opacity < 1.0));
    }
    let maps: &[&[_]] = &[&[RED, BLUE], &[[9, 9, 9, 0]], &[WHITE]];
    let (all, some) = (
        json!({"transmissionFactor": 1}),
        |map| json!({"transmissionFactor": 1, "transmissionTexture": {"index": map}}),
    );
    for (mut surface, glass) in [
        (json!({"metallicFactor": 0}), some(0)),
        (json!({"metallicRoughnessTexture": {"index": 0}}), all),
        (json!({"metallicRoughnessTexture": {"index": 0}}), some(2)),
    ] {
        surface["baseColorTexture"] = json!({"index": 1});
        let model = open(surface, glass, maps);
        assert_eq!(
            (halves(&model), model.materials[0].alpha),
            ([[9, 9, 9, 77], [9, 9, 9, 255]], Alpha::Blend)
        );
    }
}

#[test]
fn a_texture_with_no_readable_image_gets_a_note() {
    let mut gltf = Gltf::textured(&png(1, &[RED]), json!({}));
    gltf.json["textures"][0] = json!({"extensions": {"EXT_texture_avif": {"source": 0}}});
    assert!(gltf.load().notes[0].contains("texture 0 has no image"));
}

#[test]
fn mtoon_wins_over_its_unlit_stand_in() {
    let mtoon = json!({
        "shadeColorFactor": [0.5, 0.25, 1], "shadeMultiplyTexture": {"index": 0, "texCoord": 2},
        "shadingShiftFactor": -0.25, "shadingToonyFactor": 0.75,
        "shadingShiftTexture": {"index": 1, "scale": -0.5},
    });
    let extensions = json!({"KHR_materials_unlit": {}, "VRMC_materials_mtoon": mtoon});
    let mut gltf =
        square(json!({"emissiveFactor": [1, 0, 0], "extensions": extensions}), &[&[GREEN], &[RED]]);
    gltf.attribute("TEXCOORD_2", "VEC2", F32, &[7.0f32; 8]);
    gltf.attribute("COLOR_0", "VEC3", F32, &[0.0f32; 12]);
    gltf.json["extensions"] = json!({"VRMC_vrm": {}});
    let model = gltf.load();
    let (mesh, material) = (&model.meshes[0], &model.materials[0]);
    let cel = material.cel.as_ref().unwrap();
    let texture = cel.shade_texture.as_ref().unwrap();
    assert_eq!((material.unlit, material.emissive), (false, Vec3::X));
    assert_eq!((cel.shade, cel.shift, cel.sharpness), (vec3(0.5, 0.25, 1.0), -0.25, 0.75));
    assert_eq!(
        (&model.images[texture.image].rgba[..], mesh.uvs[texture.uv_set][0]),
        (&GREEN[..], Vec2::splat(7.0))
    );
    let shifts = cel.shift_texture.as_ref().unwrap();
    assert_eq!((&model.images[shifts.image].rgba[..], cel.shift_scale), (&RED[..], -0.5));
    assert_ne!(shifts.uv_set, texture.uv_set);
    assert!(mesh.colors.is_empty() && corners(&model) == square_corners());
}

#[test]
fn an_avatars_outline_is_read_from_either_version() {
    let newer = |mode: &str| {
        let mtoon = json!({
            "outlineWidthMode": mode, "outlineWidthFactor": 0.005, "outlineColorFactor": [1, 0, 0.214],
            "outlineWidthMultiplyTexture": {"index": 1},
        });
        square(json!({"extensions": {"VRMC_materials_mtoon": mtoon}}), &[&[RED], &[GREEN]]).load()
    };
    let older = |mode: u32, width: f32| {
        let mut gltf = square(json!({}), &[&[RED], &[GREEN]]);
        gltf.json["extensions"]["VRM"]["materialProperties"] = json!([{
            "shader": "VRM/MToon",
            "floatProperties": {"_OutlineWidthMode": mode, "_OutlineWidth": width},
            "vectorProperties": {"_OutlineColor": [1, 0, 0.5, 1]},
            "textureProperties": {"_OutlineWidthTexture": 1},
        }]);
        load(&[("a.vrm", &gltf.glb())]).unwrap()
    };
    for (model, on_screen, channel) in [
        (newer("worldCoordinates"), false, 1),
        (newer("screenCoordinates"), true, 1),
        (older(1, 0.5), false, 0),
        (older(2, 1.0), true, 0),
    ] {
        let material = &model.materials[0];
        let outline = material.outline.as_ref().unwrap();
        assert_eq!((outline.width, outline.on_screen, outline.channel), (0.005, on_screen, channel));
        assert_eq!(model.images[outline.texture.as_ref().unwrap().image].rgba, GREEN);
        assert!(Vec3::from(material.outline_color.unwrap()).abs_diff_eq(vec3(1.0, 0.0, 0.214), 1e-3));
    }
    for model in [newer("none"), older(0, 0.5), older(1, 0.0)] {
        assert_eq!((&model.materials[0].outline, model.materials[0].outline_color), (&None, None));
    }
}

#[test]
fn an_older_avatar_is_turned_round_and_shaded_alike() {
    let mut gltf = square(json!({"extensions": {"KHR_materials_unlit": {}}}), &[&[RED], &[GREEN]]);
    gltf.json["extensions"]["VRM"]["materialProperties"] = json!([{
        "shader": "VRM/MToon",
        "floatProperties": {"_ShadeShift": -0.5, "_ShadeToony": 0.5, "_BlendMode": 1, "_Cutoff": 0.25, "_CullMode": 0},
        "vectorProperties": {
            "_Color": [1, 0.5, 0, 0.5], "_ShadeColor": [0.5, 0, 1, 1], "_EmissionColor": [2, 0.5, 0, 1],
            "_MainTex": [0.5, 0.25, 2, 0.5],
        },
        "textureProperties": {"_MainTex": 0, "_ShadeTexture": 1},
    }]);
    let model = load(&[("a.vrm", &gltf.glb())]).unwrap();
    let turned: Vec<_> = square_corners().iter().map(|it| it * DVec3::new(-1.0, 1.0, -1.0)).collect();
    assert_eq!(corners(&model), turned);
    let material = &model.materials[0];
    let cel = material.cel.as_ref().unwrap();
    // The light rises between the cosines -0.5 and 0.25.
    assert_eq!([cel.sharpness - 1.0 - cel.shift, 1.0 - cel.sharpness - cel.shift], [-0.5, 0.25]);
    assert!(material.base_color.abs_diff_eq(vec4(1.0, 0.214, 0.0, 0.5), 1e-3));
    assert!(cel.shade.extend(1.0).abs_diff_eq(Vec4::new(0.214, 0.0, 1.0, 1.0), 1e-3));
    assert_eq!((material.emissive, material.alpha), (vec3(2.0, 0.5, 0.0), Alpha::Mask(0.25)));
    assert!(material.double_sided && !material.unlit && texel(&model, 0, [0.0; 2]) == RED);
    let shade = cel.shade_texture.as_ref().unwrap();
    assert_eq!(
        (&model.images[shade.image].rgba[..], shade.transform.transform_point2(Vec2::Y)),
        (&GREEN[..], vec2(0.5, 0.75))
    );
}
