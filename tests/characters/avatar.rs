//! VRM: expressions, the humanoid, and its animations.

use glam::{DQuat, DVec3};
use serde_json::{Value, json};

use super::arm::{self, Arm, about_z};
use super::{corners, world};
use crate::command::Folder;
use crate::models::fixture::{Gltf, assert_near};

const BONES: [&str; 3] = ["hips", "leftUpperArm", "leftHand"];

fn humanoid() -> Value {
    json!({"humanBones": Value::from_iter(BONES.into_iter().zip(1..).map(|(bone, node)| (bone, json!({"node": node}))))})
}

/// With `new.vrm` and `old.vrm`. The old one is turned round as it loads.
pub fn folder() -> Folder {
    let (folder, mut avatar) = (Folder::new(), arm::gltf());
    avatar.json["animations"] = json!([]);
    let bind = |weight: f64| json!([{"node": 0, "index": 0, "weight": weight}]);
    let blush = json!([{"material": 0, "type": "color", "targetValue": [1, 0, 0, 1]}]);
    avatar.json["extensions"] = json!({"VRMC_vrm": {"humanoid": humanoid(), "expressions": {
        "preset": {
            "happy": {"morphTargetBinds": bind(0.8), "materialColorBinds": blush, "overrideBlink": "blend"},
            "blink": {"morphTargetBinds": bind(0.1)},
        },
        "custom": {"wink": {"morphTargetBinds": bind(0.3), "isBinary": true}},
    }}});
    folder.write("new.vrm", avatar.glb());
    let bones: Vec<_> =
        BONES.iter().zip(1..).map(|(bone, node)| json!({"bone": bone, "node": node})).collect();
    let groups =
        json!([{"name": "Joy", "presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 80}]}]);
    avatar.json["extensions"] =
        json!({"VRM": {"humanoid": {"humanBones": bones}, "blendShapeMaster": {"blendShapeGroups": groups}}});
    folder.write("old.vrm", avatar.glb());
    folder
}

fn turned_round(points: Vec<DVec3>) -> Vec<DVec3> {
    points.into_iter().map(|it| it * DVec3::new(-1.0, 1.0, -1.0)).collect()
}

#[test]
fn expressions_add_up_override_each_other_and_tint_materials() {
    let folder = folder();
    let smiling = |smile| Arm { smile, ..Arm::default() }.corners();
    for (morphs, smile) in [
        ("happy = 0.5", 0.4),
        ("happy = 0.5, blink = 1, smile = 0.2", 0.65),
        ("wink = 0.4", 0.0),
        ("wink = 0.6", 0.3),
    ] {
        let world = world(&folder, &format!("[[object]]\nmodel = 'new.vrm'\nmorph = {{ {morphs} }}"));
        assert_near(&corners(&world, 0, 0.0), &smiling(smile), 1e-6);
        let green = world.actors[0].pose(0.0).material(&world.actors[0].model, 0).base_color.y;
        assert_eq!(green, if morphs.starts_with("happy") { 0.5 } else { 1.0 });
    }
    let old = world(&folder, "[[object]]\nmodel = 'old.vrm'\nmorph.happy = 1");
    assert_near(&corners(&old, 0, 0.0), &turned_round(smiling(0.8)), 1e-6);

    let facts: Value = serde_json::from_str(&folder.run("info old.vrm --json")).unwrap();
    let names = |list: &str, key: &str| {
        facts[list].as_array().unwrap().iter().map(|it| it[key].clone()).collect::<Vec<_>>()
    };
    assert_eq!(names("morphs", "name"), ["happy", "smile"]);
    assert_eq!(
        (names("joints", "name"), names("joints", "humanoid")),
        (arm::NAMES.map(Value::from).into(), BONES.map(Value::from).into())
    );
}

#[test]
fn a_vrm_animation_fits_by_the_humanoid_whatever_its_joints_axes_and_its_height() {
    let (folder, mut clip) = (folder(), Gltf::square());
    let [hips, arm] = [DQuat::from_rotation_y(1.0), DQuat::from_rotation_x(-2.0)];
    clip.json["nodes"] = json!([
        {"name": "weight"},
        {"name": "a", "children": [2], "translation": [0, 2, 0], "rotation": hips.to_array()},
        {"name": "b", "children": [3], "translation": [0, 1, 0], "rotation": (hips.inverse() * arm).to_array()},
        {"name": "c", "translation": [0, 5, 0]},
    ]);
    let turns = [0.0, 90.0].map(|degrees| (hips.inverse() * about_z(degrees) * arm).as_quat().to_array());
    clip.animate(2, "rotation", "LINEAR", &[0.0, 2.0], turns.as_flattened());
    clip.animate(1, "translation", "LINEAR", &[0.0, 2.0], &[0.0, 2.0, 0.0, 0.0, 2.0, 4.0]);
    clip.animate(0, "translation", "LINEAR", &[0.0, 2.0], &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    arm::join(&mut clip, "");
    clip.json["extensions"] = json!({"VRMC_vrm_animation": {"humanoid": humanoid(), "expressions": {"preset": {"happy": {"node": 0}}}}});
    folder.write("wave.vrma", clip.glb());
    let scene = |model: &str, more: &str| {
        world(&folder, &format!("[[object]]\nmodel = '{model}'\nclips = ['wave.vrma']\n{more}"))
    };
    let (new, old) = (scene("new.vrm", "play = [{ clip = 'wave' }]"), scene("old.vrm", "morph.happy = 0"));
    for time in [0.0, 0.7, 1.6] {
        assert_near(&corners(&new, 0, time), &Arm { smile: 0.4 * time, ..Arm::waving(time) }.corners(), 1e-5);
        // The same turn and step in the world are the opposite ones in the old file's space.
        assert_near(&corners(&old, 0, time), &turned_round(Arm::waving(-time).corners()), 1e-5);
    }
}

#[test]
fn the_eyes_follow_a_gaze_as_joints_or_as_expressions() {
    let (folder, mut clip, mut avatar) = (Folder::new(), Gltf::square(), arm::gltf());
    let turns =
        [0.0, 60.0_f64].map(|degrees| DQuat::from_rotation_y(degrees.to_radians()).as_quat().to_array());
    clip.animate(0, "rotation", "LINEAR", &[0.0, 2.0], turns.as_flattened());
    clip.json["extensions"] = json!({"VRMC_vrm_animation": {"lookAt": {"node": 0}}});
    folder.write("left.vrma", clip.glb());
    let eyed = Arm {
        turns: [0.0, 0.0, 10.0_f64].map(|it| DQuat::from_rotation_y(it.to_radians())),
        ..Arm::default()
    };
    for (kind, scale, expected) in
        [("bone", 20.0, eyed), ("expression", 0.8, Arm { smile: 0.4, ..Arm::default() })]
    {
        avatar.json["extensions"] = json!({"VRMC_vrm": {
            "humanoid": {"humanBones": {"leftEye": {"node": 3}}},
            "expressions": {"preset": {"lookLeft": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}},
            "lookAt": {"type": kind, "rangeMapHorizontalOuter": {"inputMaxValue": 60, "outputScale": scale}},
        }});
        folder.write("a.vrm", avatar.glb());
        let world = world(&folder, "[[object]]\nmodel = 'a.vrm'\nclips = ['left.vrma']");
        assert_near(&corners(&world, 0, 1.0), &expected.corners(), 1e-5);
    }
}
