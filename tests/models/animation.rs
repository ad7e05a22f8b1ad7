//! Clips, skins and morph targets, and the bounds over a clip.

use std::f64::consts::PI;

use glam::{DVec3, Quat, Vec3, dvec3};
use serde_json::json;
use tensen::asset::{Bounds, Model};
use tensen::style::Which;

use super::fixture::*;
use super::samples;

fn at(model: &Model, time: f64) -> Vec<DVec3> {
    posed(model, &model.pose(Some(0), time))
}

fn moving(path: &str, interpolation: &str, times: &[f32], values: &[f32]) -> Model {
    let mut gltf = Gltf::square();
    gltf.animate(0, path, interpolation, times, values);
    gltf.load()
}

#[test]
fn keys_are_interpolated_held_and_looped() {
    let along_z = |z: &[f32]| z.iter().flat_map(|&z| [0.0, 0.0, z]).collect::<Vec<_>>();
    let step = moving("translation", "STEP", &[1.0, 3.0], &along_z(&[2.0, 6.0]));
    let linear = moving("translation", "LINEAR", &[1.0, 3.0], &along_z(&[2.0, 6.0]));
    // The keys and slopes of z = t^3.
    let cubic =
        moving("translation", "CUBICSPLINE", &[1.0, 3.0], &along_z(&[9.0, 1.0, 3.0, 27.0, 27.0, 9.0]));
    for (time, expected) in
        [(0.5, [2.0, 2.0, 1.0]), (1.5, [2.0, 3.0, 3.375]), (5.0, [2.0, 4.0, 8.0]), (-1.0, [2.0, 4.0, 8.0])]
    {
        assert_eq!([&step, &linear, &cubic].map(|model| at(model, time)[0].z), expected, "at {time}");
    }
}

#[test]
fn rotation_takes_the_short_way_at_an_even_speed() {
    let keys = [Quat::IDENTITY, -Quat::from_rotation_z(2.0)].map(|q| q.to_array());
    let model = moving("rotation", "LINEAR", &[0.0, 1.0], keys.as_flattened());
    let angle = PI / 4.0 + 0.5;
    assert_near(&at(&model, 0.25)[2..3], &[dvec3(angle.cos(), angle.sin(), 0.0) * 2f64.sqrt()], 1e-6);
}

#[test]
fn a_skin_ignores_its_own_node_and_has_any_number_of_joints() {
    let model = samples::skinned().load();
    let raised: Vec<_> =
        square_corners().iter().map(|p| if p.y > 0.0 { p + DVec3::Y / 4.0 } else { *p }).collect();
    assert_near(&at(&model, 0.25), &raised, 1e-6);
    assert_eq!(model.bounds(Some(0)), Bounds { min: dvec3(-1.0, -1.0, 0.0), max: dvec3(1.0, 2.0, 0.0) });
    assert_eq!(model.bounds(None).max.y, 1.0);
}

#[test]
fn eight_weights_are_summed_to_one() {
    let mut gltf = samples::skinned();
    gltf.attribute("JOINTS_1", "VEC4", U16, &[299u16; 16]);
    gltf.attribute("WEIGHTS_1", "VEC4", F32, &[0.75f32; 16]);
    let model = gltf.load();
    assert_eq!(model.meshes[0].influences_of(0).iter().map(|pull| pull.weight).sum::<f32>(), 1.0);
    assert_eq!(at(&model, 0.5)[0].y, -1.0 + 0.5 * 0.75);
}

#[test]
fn morph_weights_come_from_the_clip_then_the_node_then_the_mesh() {
    let mut gltf = samples::morphed();
    gltf.json["meshes"][0]["weights"] = json!([0, 0.5]);
    assert_eq!(gltf.load().bounds(None).max.x, 1.5);
    gltf.json["nodes"][0]["weights"] = json!([0, 3]);
    let model = gltf.load();
    assert_eq!((model.bounds(None).max.x, at(&model, 0.25)[1].x), (4.0, 1.25));
    assert_eq!(model.meshes[0].targets[1].name, "wide");
}

#[test]
fn clips_are_chosen_by_name_or_index() {
    let mut gltf = samples::morphed();
    gltf.animate(0, "scale", "STEP", &[2.5], &[2.0; 3]);
    gltf.json["animations"][1]["channels"][0]["target"] =
        json!({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/0/scale"}}});
    let model = gltf.load();
    let choices = [Which::First, Which::Off, Which::Index(1), Which::Named("scale".into())];
    assert_eq!(
        choices.map(|choice| model.playing(&choice).unwrap().to_vec()),
        [&[0, 1][..], &[], &[1], &[1]]
    );
    assert_eq!((model.clips()[1].duration, model.bounds(Some(1)).max.x.round()), (2.5, 2.0));
    let error = model.playing(&Which::Named("walk".into())).unwrap_err().to_string();
    assert_eq!(error, "there is no animation \"walk\"; the model has 0 \"weights\", 1 \"scale\"");
}

#[test]
fn bounds_hold_every_moment_and_little_more() {
    let mut random = fastrand::Rng::with_seed(3);
    for round in 0..60 {
        let mut gltf = samples::skinned();
        gltf.json["animations"] = json!([]);
        gltf.json["nodes"][1]["children"] = json!([300]);
        let mut numbers = |count| (0..count).map(|_| random.f32() * 2.0 - 1.0).collect::<Vec<_>>();
        gltf.primitive()["targets"] = json!([{"POSITION": gltf.floats("VEC3", &numbers(12))}]);
        gltf.json["meshes"][0]["weights"] = json!(numbers(1));
        let (interpolation, rows) = [("STEP", 1), ("LINEAR", 1), ("CUBICSPLINE", 3)][round % 3];
        let (path, width) = [("translation", 3), ("rotation", 4), ("scale", 3), ("weights", 1)][round % 4];
        let node = if path == "weights" { 0 } else { 1 };
        gltf.animate(node, path, interpolation, &[0.0, 0.25, 1.0], &numbers(3 * rows * width));
        let model = gltf.load();
        let seen = Bounds::around((0..500).flat_map(|step| at(&model, f64::from(step) / 499.001)));
        let bounds = model.bounds(Some(0));
        assert!(bounds.grown(1e-6).contains(seen), "round {round}: {bounds:?} misses {seen:?}");
        // A last step is never seen, since the clip loops there.
        let close = interpolation == "STEP" || seen.grown(seen.radius() * 0.03).contains(bounds);
        assert!(close, "round {round}: {bounds:?} is loose round {seen:?}");
    }
}

#[test]
fn resting_bounds_are_of_the_vertices_not_of_a_turned_box() {
    let mut model = tensen::asset::shape("sphere").unwrap();
    model.parts[0].node_from_mesh = glam::DAffine3::from_axis_angle(Vec3::ONE.normalize().as_dvec3(), 1.0);
    assert!(model.bounds(None).size().abs_diff_eq(DVec3::ONE, 2e-3));
}
