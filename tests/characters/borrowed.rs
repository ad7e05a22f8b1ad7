//! Clips from other files, matched by the names of joints.

use glam::DVec3;
use serde_json::json;

use super::arm::{self, Arm, about_z};
use super::{corners, refused, world};
use crate::models::fixture::assert_near;

#[test]
fn a_clip_fits_whatever_its_format_namespace_units_and_axes() {
    let folder = arm::folder();
    folder.write("mixamo.fbx", arm::skeleton("mixamorig1:", false).0.binary());
    folder.write("max.fbx", arm::skeleton("Rig|", true).0.text());
    // As Blender writes glTF of a Mixamo rig: in centimetres, below a node that stands it upright.
    let mut lying = arm::gltf();
    let back = glam::DQuat::from_rotation_x(-90_f64.to_radians());
    let holder = lying.push("nodes", json!({"name": "Armature", "children": [1], "scale": [0.01, 0.01, 0.01], "rotation": back.inverse().to_array()}));
    lying.json["scenes"][0]["nodes"][1] = holder.into();
    for (node, place) in [(1, [0.0, 0.0, -100.0]), (2, [0.0, 50.0, 0.0]), (3, [100.0, 0.0, 0.0])] {
        lying.json["nodes"][node]["translation"] = json!(place);
    }
    lying.json["nodes"][1]["rotation"] = json!(back.to_array());
    let binds = Arm::default()
        .joints()
        .map(|it| (glam::DMat4::from_scale(DVec3::splat(100.0)) * it.inverse()).as_mat4().to_cols_array());
    lying.json["skins"][0]["inverseBindMatrices"] = lying.floats("MAT4", binds.as_flattened()).into();
    lying.json["animations"] = json!([]);
    folder.write("lying.glb", lying.glb());

    for model in ["arm.glb", "arm.fbx", "lying.glb"] {
        for (file, name) in [("mixamo.fbx", "mixamo"), ("max.fbx", "max"), ("arm.glb", "wave")] {
            let world = world(&folder, &format!("[[object]]\nmodel = '{model}'\nclips = ['{file}']"));
            let actor = &world.actors[0];
            assert_eq!(actor.model.clips()[actor.clips[0]].name, name, "the first borrowed clip plays");
            assert!(world.notes().is_empty() && world.files().contains_key(&folder.path(file)));
            for time in [0.0, 0.61, 1.9] {
                println!("{file} on {model} at {time}");
                assert_near(&corners(&world, 0, time), &Arm::waving(time).corners(), 1e-5);
            }
        }
    }
}

#[test]
fn a_joint_that_the_model_lacks_still_carries_those_below_it() {
    let (folder, mut longer) = (arm::folder(), arm::gltf());
    let elbow = longer.push("nodes", json!({"name": "twist", "children": [3]}));
    longer.json["nodes"][2]["children"] = json!([elbow]);
    longer.json["skins"][0]["joints"] = json!([1, 2, 3, elbow]);
    longer.json["animations"] = json!([]);
    longer.animate(
        elbow,
        "rotation",
        "LINEAR",
        &[0.0, 1.0],
        [0.0, 80.0].map(|it| about_z(it).as_quat().to_array()).as_flattened(),
    );
    longer.animate(0, "weights", "LINEAR", &[0.0, 1.0], &[0.0, 1.0]);
    longer.json["nodes"][0]["name"] = json!("another body");
    arm::join(&mut longer, "Take");
    folder.write("bend.glb", longer.glb());
    let world = world(&folder, "[[object]]\nmodel = 'arm.glb'\nclips = 'bend.glb'\nanimation = 'bend'");
    let expected = Arm { turns: [0.0, 40.0, 0.0].map(about_z), smile: 0.5, ..Arm::default() };
    assert_near(&corners(&world, 0, 0.5)[6..], &expected.corners()[6..], 1e-5);
    assert!(world.notes().iter().any(|note| note.contains("\"twist\"")), "{:?}", world.notes());
}

#[test]
fn a_model_of_another_build_keeps_its_bones() {
    let (folder, mut long) = (arm::folder(), arm::gltf());
    long.json["nodes"][3]["translation"] = json!([3.0, 0.0, 0.0]);
    long.json["animations"] = json!([]);
    long.animate(3, "translation", "LINEAR", &[0.0, 1.0], &[3.0, 0.0, 0.0, 3.0, 0.0, 0.0]);
    folder.write("long.glb", long.glb());
    let world = world(&folder, "[[object]]\nmodel = 'arm.glb'\nclips = ['long.glb']");
    assert_near(&corners(&world, 0, 0.5), &Arm::default().corners(), 1e-6);
}

#[test]
fn a_clip_that_matches_nothing_shows_both_sets_of_names() {
    let (folder, mut other) = (arm::folder(), arm::gltf());
    (1..4).for_each(|node| other.json["nodes"][node]["name"] = format!("tail{node}").into());
    folder.write("fish.glb", other.glb());
    let scene = |file: &str| format!("[[object]]\nmodel = 'arm.fbx'\nclips = ['{file}']");
    refused(&folder, &scene("fish.glb"), &["fish.glb", "\"tail2\"", "\"mixamorig:arm.L\""]);
    other.json["animations"] = json!([]);
    folder.write("still.glb", other.glb());
    refused(&folder, &scene("still.glb"), &["still.glb", "no clip"]);
    refused(&folder, &scene("gone.fbx"), &["gone.fbx"]);
    refused(&folder, &scene("s.toml"), &["s.toml", ".vrma"]);
    folder.write(".hidden.glb", arm::gltf().glb());
    refused(&folder, &scene(".hidden.glb"), &["--allow"]);
}
