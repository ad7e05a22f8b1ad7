//! Clips that play together, and what they change besides transforms.

use glam::{DVec3, Vec2, Vec3, dvec3, vec2, vec4};
use serde_json::json;
use tensen::asset::{Alpha, Lens};
use tensen::style::Which;

use super::fixture::*;
use super::samples::{self, RED};

const VISIBLE: &str = "extensions/KHR_node_visibility/visible";

fn two_squares() -> Gltf {
    let mut gltf = Gltf::square();
    gltf.push("nodes", json!({"mesh": 0}));
    gltf.json["scenes"][0]["nodes"] = json!([0, 1]);
    gltf
}

#[test]
fn clips_with_targets_of_their_own_play_on_one_timeline() {
    let mut gltf = two_squares();
    gltf.push("animations", json!({}));
    gltf.animate(0, "translation", "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 4.0, 0.0, 0.0]);
    gltf.animate(1, "translation", "LINEAR", &[0.0, 4.0], &[0.0, 0.0, 0.0, 0.0, 8.0, 0.0]);
    gltf.animate(0, "translation", "STEP", &[9.0], &[50.0; 3]);
    gltf.animate(0, "scale", "STEP", &[0.0], &[1.0; 3]);
    let model = gltf.load();
    let clips = model.playing(&Which::First).unwrap();
    assert_eq!((&clips[..], model.duration(&clips)), (&[1, 2, 4][..], 4.0));
    for (time, x, y) in [(0.5, 2.0, 1.0), (2.5, 4.0, 5.0), (4.5, 2.0, 1.0)] {
        let places: Vec<_> = model.pose(&clips, time).parts.iter().map(|it| it.translation).collect();
        assert_eq!(places, [DVec3::X * x, DVec3::Y * y], "at {time}");
    }
    assert_eq!(model.bounds([1, 2]).max, dvec3(5.0, 9.0, 0.0));
    let reaches: Vec<_> = model.part_bounds([1, 2]).iter().map(|it| it.max).collect();
    assert_eq!(reaches, [dvec3(5.0, 1.0, 0.0), dvec3(1.0, 9.0, 0.0)]);
    assert_eq!(model.playing(&Which::Index(3)).unwrap()[..], [3]);
    assert!(model.playing(&Which::Off).unwrap().is_empty());
}

#[test]
fn a_clip_shows_and_hides_nodes_with_their_children() {
    let mut gltf = two_squares();
    gltf.json["nodes"][1] =
        json!({"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}});
    gltf.push("nodes", json!({"mesh": 0, "translation": [5, 0, 0]}));
    gltf.point_at(&[
        (&format!("/nodes/0/{VISIBLE}"), &[1.0, 0.0]),
        (&format!("/nodes/1/{VISIBLE}"), &[0.0, 1.0]),
    ]);
    gltf.animate(0, "translation", "STEP", &[3.0], &[0.0; 3]);
    let model = gltf.load();
    assert_eq!(model.pose(None, 0.0).visible, [true, false]);
    assert_eq!([1.9, 2.0].map(|time| model.pose([0, 1], time).visible), [[true, false], [false, true]]);
    assert_eq!([model.bounds(None).max.x, model.bounds([0, 1]).max.x], [1.0, 6.0]);
    assert!(model.part_bounds(None)[1].is_empty());
}

#[test]
fn a_camera_follows_its_parent_and_its_keys() {
    let mut gltf = Gltf::square();
    gltf.push("cameras", json!({"perspective": {"yfov": 1, "znear": 2, "zfar": 50}}));
    gltf.push("cameras", json!({"orthographic": {"ymag": 1}}));
    gltf.push("nodes", json!({"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}}));
    gltf.push("nodes", json!({"camera": 0, "translation": [0, 0, 4]}));
    gltf.push("nodes", json!({"camera": 1}));
    gltf.json["scenes"][0]["nodes"] = json!([0, 1, 3]);
    gltf.point_at(&[
        ("/nodes/1/rotation", &[0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1e-7]),
        ("/cameras/0/perspective/yfov", &[1.0, 2.0]),
        ("/cameras/0/perspective/znear", &[2.0, 4.0]),
        ("/cameras/1/orthographic/ymag", &[1.0, 5.0]),
    ]);
    let model = gltf.load();
    assert_eq!(model.camera(0, None, 1.0), model.cameras[0]);
    let camera = model.camera(0, Some(0), 1.0);
    assert_near(&[camera.position, camera.forward, camera.up], &[DVec3::X * 4.0, -DVec3::X, DVec3::Y], 1e-5);
    assert!(matches!(camera.lens, Lens::Perspective { fov } if (fov.to_radians() - 1.5).abs() < 1e-6));
    assert_eq!((model.cameras[0].near, camera.near, camera.far), (2.0, 3.0, Some(50.0)));
    assert_eq!(model.camera(1, Some(0), 1.0).lens, Lens::Orthographic { height: 6.0 });
}

#[test]
fn a_clip_changes_materials() {
    let placed = json!({"extensions": {"KHR_texture_transform": {"scale": [2, -3]}}});
    let mut gltf = Gltf::textured(
        &png(1, &[RED]),
        json!({
            "pbrMetallicRoughness": {"baseColorTexture": placed},
            "alphaMode": "MASK", "emissiveTexture": {"index": 0},
            "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
        }),
    );
    let transform = "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform";
    gltf.point_at(&[
        (&format!("{transform}/rotation"), &[0.0, std::f32::consts::PI]),
        (&format!("{transform}/offset"), &[0.0, 0.0, 1.0, 0.0]),
        ("/materials/0/pbrMetallicRoughness/baseColorFactor", &[1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0]),
        ("/materials/0/emissiveFactor", &[0.0, 0.0, 0.0, 0.0, 1.0, 0.0]),
        ("/materials/0/alphaCutoff", &[0.0, 0.5]),
        ("/materials/0/pbrMetallicRoughness/roughnessFactor", &[0.0, 1.0]),
    ]);
    let model = gltf.load();
    let pose = model.pose(Some(0), 1.0);
    let material = pose.material(&model, 0);
    assert_eq!((material.base_color, material.alpha), (vec4(0.5, 0.0, 0.5, 0.5), Alpha::Mask(0.25)));
    assert!(material.emissive == Vec3::Y * 2.0 && material.emissive_texture.is_some());
    let corner = material.base_texture.as_ref().unwrap().transform.transform_point2(Vec2::ONE);
    assert!(corner.abs_diff_eq(vec2(-2.5, -2.0), 1e-5), "{corner}");
    assert_eq!(model.pose(None, 1.0).material(&model, 0), &model.materials[0]);
}

#[test]
fn a_clip_changes_one_morph_weight() {
    let mut gltf = samples::morphed();
    gltf.point_at(&[("/nodes/0/weights/1", &[0.0, 1.0])]);
    let model = gltf.load();
    assert_eq!(model.pose(Some(1), 1.0).weights[0], [0.0, 0.5]);
    assert_eq!(model.playing(&Which::First).unwrap()[..], [0]);
    gltf.point_at(&[("/nodes/0/weights/2", &[0.0, 1.0])]);
    refused(&[("a.glb", &gltf.glb())], "morph target 2 is out of range");
}
