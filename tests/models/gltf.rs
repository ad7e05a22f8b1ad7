//! glTF's features, as data.

use glam::{DVec3, Vec2, Vec3, Vec4, dvec3, vec2, vec4};
use image::ImageFormat;
use serde_json::json;
use tensen::asset::{Alpha, HdrImage, Image, Lens, LoadOptions, Sampler, SceneChoice, Topology, Wrap};

use super::fixture::*;
use super::samples::{self, GREEN, RED};

#[test]
fn every_encoding_gives_the_same_square() {
    for (name, bytes) in samples::files().iter().filter(|(name, _)| name.starts_with("square")) {
        let model = load(&[(name, bytes)]).unwrap();
        assert_eq!(corners(&model), square_corners(), "{name}");
        assert!(model.meshes[0].normals.iter().all(|normal| normal.abs_diff_eq(Vec3::Z, 1e-6)), "{name}");
    }
    assert_eq!(samples::meshopt().load().meshes[0].normals.len(), 4);
    assert!(Gltf::square().load().meshes[0].normals.is_empty(), "glTF asks for flat shading");
}

#[test]
fn every_mode_becomes_a_list() {
    use Topology::*;
    let expected: [(Topology, &[u32]); 7] = [
        (Points, &[0, 1, 2, 3]),
        (Lines, &[0, 1, 2, 3]),
        (Lines, &[0, 1, 1, 2, 2, 3, 3, 0]),
        (Lines, &[0, 1, 1, 2, 2, 3]),
        (Triangles, &[0, 1, 2]),
        (Triangles, &[0, 1, 2, 1, 3, 2]),
        (Triangles, &[1, 2, 0, 2, 3, 0]),
    ];
    for (mode, expected) in expected.into_iter().enumerate() {
        let mut gltf = Gltf::square();
        *gltf.primitive() = json!({"attributes": {"POSITION": 0}, "mode": mode});
        let mesh = &gltf.load().meshes[0];
        assert_eq!((mesh.topology, &mesh.indices[..]), expected);
    }
}

#[test]
fn a_primitive_keeps_only_its_own_share_of_an_array() {
    let mut gltf = Gltf::square();
    gltf.primitive()["indices"] = gltf.accessor("SCALAR", U16, &[3u16, 0, 2]).into();
    gltf.bin[12..16].copy_from_slice(&f32::NAN.to_le_bytes());
    let model = gltf.load();
    assert_eq!(model.meshes[0].positions.len(), 3);
    assert_eq!(corners(&model), [dvec3(-1.0, 1.0, 0.0), dvec3(-1.0, -1.0, 0.0), dvec3(1.0, 1.0, 0.0)]);
}

#[test]
fn zero_normals_come_from_the_faces() {
    let mut gltf = Gltf::square();
    gltf.attribute("NORMAL", "VEC3", F32, [[0.0f32; 3], [0.0, 3.0, 0.0], [0.0; 3], [0.0; 3]].as_flattened());
    assert_eq!(gltf.load().meshes[0].normals, [Vec3::Z, Vec3::Y, Vec3::Z, Vec3::Z]);
}

#[test]
fn attributes_that_are_not_numbers_are_mended() {
    for bad in [f32::NAN, f32::INFINITY, f32::MAX] {
        let mut gltf = samples::skinned();
        gltf.attribute("NORMAL", "VEC3", F32, [[bad; 3], [0.0, 1.0, 0.0], [bad; 3], [bad; 3]].as_flattened());
        gltf.attribute("TEXCOORD_0", "VEC2", F32, &[bad, 0.5].repeat(4));
        gltf.attribute("COLOR_0", "VEC3", F32, &[bad, 0.5, 0.0].repeat(4));
        gltf.attribute("WEIGHTS_0", "VEC4", F32, &[bad; 16]);
        gltf.json["accessors"][0]["min"] = json!(["bad", 0, 0]);
        gltf.json["nodes"][0]["name"] = json!("\"NaN");
        let text = String::from_utf8(gltf.embedded()).unwrap().replace("\"bad\"", "NaN");
        let model = load(&[("a.gltf", text.as_bytes())]).unwrap();
        let mesh = &model.meshes[0];
        model.check().unwrap();
        assert_eq!(mesh.normals, [Vec3::Z, Vec3::Y, Vec3::Z, Vec3::Z]);
        assert_eq!((mesh.uvs[0][0], mesh.colors[0]), (vec2(0.0, 0.5), vec4(1.0, 0.5, 0.0, 1.0)));
        assert_eq!(model.rig.nodes[0].name, "\"NaN");
    }
}

#[test]
fn names_are_kept() {
    let mut gltf = Gltf::square();
    gltf.material(json!({"name": "glass"}));
    gltf.json["meshes"][0]["name"] = json!("Pane");
    gltf.json["nodes"] = json!([{"name": "House", "children": [1]}, {"name": "Window", "mesh": 0}]);
    let model = gltf.load();
    let node = &model.rig.nodes[model.parts[0].node.unwrap()];
    let names = [
        &model.rig.nodes[node.parent.unwrap()].name,
        &node.name,
        &model.meshes[0].name,
        &model.materials[0].name,
    ];
    assert_eq!(names, ["House", "Window", "Pane", "glass"]);
}

#[test]
fn scenes_are_chosen_and_a_node_is_drawn_once() {
    let mut gltf = Gltf::square();
    gltf.json["nodes"] = json!([
        {"mesh": 0},
        {"children": [0, 3], "translation": [5, 0, 0]},
        {"mesh": 0, "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 7, 0, 1]},
        {"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}},
    ]);
    gltf.json["scenes"] = json!([{"name": "up", "nodes": [2]}, {"nodes": [1, 0]}]);
    gltf.json["scene"] = json!(1);
    let open = |scene| load_with(&[("a.glb", &gltf.glb())], &LoadOptions { scene, ..Default::default() });
    let default = open(None).unwrap();
    assert_eq!((default.parts.len(), default.bounds(None).center()), (1, dvec3(5.0, 0.0, 0.0)));
    for choice in [SceneChoice::Index(0), SceneChoice::Named("up".into())] {
        assert_eq!(open(Some(choice)).unwrap().bounds(None).max, dvec3(2.0, 9.0, 0.0));
    }
    let error = open(Some(SceneChoice::Index(2))).unwrap_err().to_string();
    assert!(error.ends_with("there is no scene 2; the file has 0 \"up\", 1"), "{error}");
}

#[test]
fn cameras_and_meshes_stand_upright_from_z_up() {
    let mut gltf = Gltf::square();
    gltf.push("cameras", json!({"perspective": {"yfov": std::f64::consts::FRAC_PI_2}}));
    gltf.push("cameras", json!({"name": "plan", "orthographic": {"ymag": 3}}));
    gltf.push("nodes", json!({"name": "eye", "camera": 0, "translation": [0, 0, 4], "scale": [2, 2, 2]}));
    gltf.push("nodes", json!({"camera": 1}));
    gltf.json["scenes"][0]["nodes"] = json!([0, 1, 2]);
    let model =
        load_with(&[("a.glb", &gltf.glb())], &LoadOptions { z_up: true, ..Default::default() }).unwrap();
    assert_eq!(corners(&model)[2], dvec3(1.0, 0.0, -1.0));
    let [eye, plan] = &model.cameras[..] else { panic!("{:?}", model.cameras) };
    assert_eq!((eye.position, eye.forward, eye.up), (DVec3::Y * 4.0, -DVec3::Y, -DVec3::Z));
    assert_eq!((&*eye.name, eye.lens), ("eye", Lens::Perspective { fov: 90.0 }));
    assert_eq!((&*plan.name, plan.lens), ("plan", Lens::Orthographic { height: 6.0 }));
}

#[test]
fn uris_are_found_as_people_write_them() {
    let gltf = Gltf::square();
    for (uri, file) in [
        ("a%20b.bin", "a b.bin"),
        ("a b.bin", "a b.bin"),
        ("%E2%9D%A4.bin", "❤.bin"),
        ("❤.bin", "❤.bin"),
        ("100%25.bin", "100%25.bin"),
        ("Data\\MESH.bin", "data/mesh.bin"),
    ] {
        let text = ["\u{feff}".as_bytes(), &gltf.text(uri)].concat();
        let model = load(&[("a.GLTF", &text), (file, &gltf.bin)]).unwrap();
        assert_eq!(corners(&model), square_corners());
        assert!(model.files[0].ends_with("a.GLTF") && model.files[1].ends_with(file), "{:?}", model.files);
    }
}

#[test]
fn instances_share_their_mesh() {
    let model = samples::instanced().load();
    assert_eq!((model.meshes.len(), model.parts.len(), model.triangle_count()), (1, 2, 4));
    assert_eq!(model.bounds(None).max, dvec3(1.5, 0.5, 0.0));

    let mut gltf = samples::instanced();
    let places: Vec<f32> = (0..100_000).flat_map(|i| [i as f32, 0.0, 0.0]).collect();
    let attributes = json!({"TRANSLATION": gltf.floats("VEC3", &places)});
    gltf.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = attributes;
    let model = gltf.load();
    assert_eq!((model.meshes.len(), model.parts.len(), model.bounds(None).max.x), (1, 100_000, 100_000.0));
}

#[test]
fn materials_keep_what_stylised_shading_uses() {
    let transform =
        json!({"offset": [0.5, 0], "rotation": std::f32::consts::FRAC_PI_2, "scale": [2, 3], "texCoord": 1});
    let mut gltf = Gltf::textured(
        &png(1, &[RED]),
        json!({
            "pbrMetallicRoughness": {
                "baseColorFactor": [0.5, 0.25, 1, 0.5],
                "baseColorTexture": {"extensions": {"KHR_texture_transform": transform}},
            },
            "emissiveFactor": [0.25, 0, 0], "emissiveTexture": {"index": 0},
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}, "VENDOR_optional": {}},
            "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
        }),
    );
    gltf.json["samplers"][0] = json!({"magFilter": 9728, "minFilter": 9729, "wrapS": 33648});
    gltf.attribute("TEXCOORD_1", "VEC2", U16, &[65535u16; 8]);
    gltf.attribute("COLOR_0", "VEC3", U8, [[255u8, 0, 51]; 4].as_flattened());
    let model = gltf.load();
    let (mesh, material) = (&model.meshes[0], &model.materials[0]);
    assert_eq!(
        (mesh.uvs[0][0], mesh.uvs[1][0], mesh.colors[0]),
        (Vec2::Y, Vec2::ONE, vec4(1.0, 0.0, 0.2, 1.0))
    );
    assert_eq!((material.base_color, material.emissive), (vec4(0.5, 0.25, 1.0, 0.5), Vec3::X / 2.0));
    assert_eq!((material.alpha, material.double_sided, model.images.len()), (Alpha::Mask(0.25), true, 1));
    let texture = material.base_texture.as_ref().unwrap();
    assert!(texture.transform.transform_point2(Vec2::ONE).abs_diff_eq(vec2(3.5, -2.0), 1e-6));
    let sampler = Sampler {
        nearest_mag: true,
        nearest_min: false,
        no_mipmaps: true,
        wrap: [Wrap::Mirror, Wrap::Repeat],
    };
    assert_eq!((texture.uv_set, texture.sampler), (1, sampler));
}

#[test]
fn a_third_uv_set_takes_the_place_of_an_unused_one() {
    let mut gltf = Gltf::textured(
        &png(1, &[RED]),
        json!({"pbrMetallicRoughness": {"baseColorTexture": {"texCoord": 3}}}),
    );
    gltf.attribute("TEXCOORD_3", "VEC2", F32, &[7.0f32; 8]);
    let model = gltf.load();
    assert_eq!(
        model.meshes[0].uvs[model.materials[0].base_texture.as_ref().unwrap().uv_set],
        [Vec2::splat(7.0); 4]
    );
}

#[test]
fn lighting_extensions_may_be_required() {
    let open = |name: &str, extension| {
        let mut gltf = Gltf::square();
        gltf.json["extensionsRequired"] = json!([name]);
        gltf.material(json!({"extensions": {name: extension}}));
        let material = gltf.load().materials.remove(0);
        (material.base_color, material.alpha)
    };
    let green = json!({"diffuseFactor": [0, 1, 0, 1]});
    assert_eq!(open("KHR_materials_pbrSpecularGlossiness", green), (vec4(0.0, 1.0, 0.0, 1.0), Alpha::Opaque));
    assert_eq!(open("KHR_materials_sheen", json!({})), (Vec4::ONE, Alpha::Opaque));
}

#[test]
fn every_image_format_decodes() {
    let color = [200, 100, 50, 255];
    let encoded = |format| image(format, 4, &[color; 16]);
    for (bytes, extension) in [
        (encoded(ImageFormat::Png), None),
        (encoded(ImageFormat::Jpeg), None),
        (encoded(ImageFormat::Tga), None),
        (encoded(ImageFormat::Bmp), None),
        (encoded(ImageFormat::Tiff), None),
        (encoded(ImageFormat::Gif), None),
        (encoded(ImageFormat::WebP), Some("EXT_texture_webp")),
        (samples::ktx2(color), Some("KHR_texture_basisu")),
    ] {
        let mut gltf = Gltf::textured(&bytes, json!({}));
        if let Some(name) = extension {
            gltf.json["textures"][0] = json!({"extensions": {name: {"source": 0}}});
            gltf.json["extensionsRequired"] = json!([name]);
        }
        let image = &gltf.load().images[0];
        assert_eq!((image.width, image.height), (4, 4));
        assert!(image.rgba.iter().zip(color.repeat(16)).all(|(a, b)| a.abs_diff(b) <= 2), "{image:?}");
    }
}

#[test]
fn images_load_as_stored_or_as_linear_light() {
    let folder = tempfile::tempdir().unwrap();
    let radiance = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\0\x83";
    write(folder.path(), &[("a.png", &png(1, &[[188, 0, 255, 51], GREEN])), ("b.hdr", radiance)]);
    assert_eq!(Image::load(&folder.path().join("a.png")).unwrap().rgba[4..], GREEN);
    for (name, expected) in [("a.png", vec4(0.503, 0.0, 1.0, 0.2)), ("b.hdr", vec4(4.0, 2.0, 0.0, 1.0))] {
        let pixel = Vec4::from(HdrImage::load(&folder.path().join(name)).unwrap().rgba[0]);
        assert!(pixel.abs_diff_eq(expected, 1e-3), "{name}: {pixel}");
    }
}

#[test]
fn a_far_mesh_is_moved_onto_its_origin() {
    let mut gltf = Gltf::square();
    gltf.attribute("POSITION", "VEC3", F32, &SQUARE.map(|value| value + 4e6));
    let model = gltf.load();
    assert!(model.meshes[0].positions.iter().all(|position| position.length() < 2.0));
    assert_eq!(corners(&model), square_corners().iter().map(|p| p + 4e6).collect::<Vec<_>>());
}

#[test]
fn loosely_written_json_is_read() {
    let mut gltf = Gltf::square();
    gltf.json["accessors"][0]["count"] = json!(4.0);
    gltf.json["nodes"][0]["name"] = json!(null);
    gltf.primitive()["attributes"]["NORMAL"] = json!(-1);
    assert_eq!(corners(&gltf.load()), square_corners());
}
