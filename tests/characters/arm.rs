//! One small rig in several formats, and where its skin should be.
//!
//! `hips` stands a metre up, `arm.L` half a metre above it and `hand` a metre along X from there. Each carries a triangle.

use glam::{DMat4, DQuat, DVec3};
use serde_json::json;

use super::writer::{Fbx, numbers, wholes};
use crate::command::Folder;
use crate::models::fixture::{F32, Gltf, U16};

pub const NAMES: [&str; 3] = ["hips", "arm.L", "hand"];
const BONES: [DVec3; 3] = [DVec3::Y, DVec3::new(0.0, 0.5, 0.0), DVec3::X];
const TRIANGLE: [DVec3; 3] = [DVec3::ZERO, DVec3::new(0.4, 0.0, 0.0), DVec3::new(0.0, 0.3, 0.1)];
/// What the morph target `smile` adds to every vertex.
pub const SMILE: DVec3 = DVec3::new(0.0, 0.0, 0.5);

/// A pose, in plain numbers.
#[derive(Default, Clone, Copy)]
pub struct Arm {
    pub step: DVec3,
    pub turns: [DQuat; 3],
    pub smile: f64,
}

pub fn about_z(degrees: f64) -> DQuat {
    DQuat::from_rotation_z(degrees.to_radians())
}

impl Arm {
    /// The clip `wave`: in two seconds the arm rises by 90°, and the hips go 2 m along Z.
    pub fn waving(time: f64) -> Self {
        Self { step: DVec3::Z * time, turns: [0.0, 45.0 * time, 0.0].map(about_z), ..Self::default() }
    }

    pub fn joints(self) -> [DMat4; 3] {
        let mut above = DMat4::from_translation(self.step);
        [0, 1, 2].map(|joint| {
            above *= DMat4::from_rotation_translation(self.turns[joint], BONES[joint]);
            above
        })
    }

    pub fn corners(self) -> Vec<DVec3> {
        self.joints()
            .iter()
            .flat_map(|joint| TRIANGLE.map(|it| joint.transform_point3(it + SMILE * self.smile)))
            .collect()
    }
}

/// The model, with the clips `wave` and `nod`, in which the hand turns by 60° in a second.
pub fn gltf() -> Gltf {
    let mut gltf = Gltf::square();
    let floats =
        |points: Vec<DVec3>| points.iter().flat_map(|it| it.as_vec3().to_array()).collect::<Vec<_>>();
    gltf.json["meshes"] = json!([{"primitives": [{"attributes": {}}], "extras": {"targetNames": ["smile"]}}]);
    gltf.attribute("POSITION", "VEC3", F32, &floats(Arm::default().corners()));
    gltf.attribute("JOINTS_0", "VEC4", U16, &(0..9_u16).flat_map(|it| [it / 3, 0, 0, 0]).collect::<Vec<_>>());
    gltf.attribute("WEIGHTS_0", "VEC4", F32, &[1.0_f32, 0.0, 0.0, 0.0].repeat(9));
    gltf.primitive()["targets"] = json!([{"POSITION": gltf.floats("VEC3", &floats(vec![SMILE; 9]))}]);
    gltf.material(json!({"doubleSided": true}));
    let binds = gltf.floats(
        "MAT4",
        Arm::default().joints().map(|it| it.inverse().as_mat4().to_cols_array()).as_flattened(),
    );
    gltf.json["skins"] = json!([{"joints": [1, 2, 3], "inverseBindMatrices": binds}]);
    gltf.json["nodes"] = json!([{"name": "body", "mesh": 0, "skin": 0}]);
    for joint in 0..3 {
        let children = Vec::from_iter((joint < 2).then_some(joint + 2));
        gltf.push(
            "nodes",
            json!({"name": NAMES[joint], "translation": BONES[joint].to_array(), "children": children}),
        );
    }
    gltf.json["scenes"] = json!([{"nodes": [0, 1]}]);
    let turns = |degrees| [about_z(0.0), about_z(degrees)].map(|it| it.as_quat().to_array()).concat();
    gltf.animate(2, "rotation", "LINEAR", &[0.0, 2.0], &turns(90.0));
    gltf.animate(1, "translation", "LINEAR", &[0.0, 2.0], &[0.0, 1.0, 0.0, 0.0, 1.0, 2.0]);
    join(&mut gltf, "wave");
    gltf.animate(3, "rotation", "LINEAR", &[0.0, 1.0], &turns(60.0));
    gltf.json["animations"][1]["name"] = json!("nod");
    gltf
}

/// Makes one clip of all.
pub fn join(gltf: &mut Gltf, name: &str) {
    let clips = gltf.json["animations"].as_array().unwrap();
    let samplers: Vec<_> = clips.iter().map(|it| &it["samplers"][0]).collect();
    let channels =
        clips.iter().zip(0..).map(|(it, nth)| json!({"sampler": nth, "target": it["channels"][0]["target"]}));
    gltf.json["animations"] =
        json!([{"name": name, "samplers": samplers, "channels": channels.collect::<Vec<_>>()}]);
}

/// The skeleton in centimetres, with a namespace and the clip `wave` from 1 s to 3 s; and the ids of its joints.
pub fn skeleton(namespace: &str, z_up: bool) -> (Fbx, [i64; 3]) {
    let mut fbx = Fbx::new(1.0, z_up);
    let holder = fbx.node("Armature", 0, &[("Lcl Rotation", &[if z_up { 90.0 } else { 0.0 }, 0.0, 0.0])]);
    let mut parent = holder;
    let joints = [0, 1, 2].map(|joint| {
        let name = format!("{namespace}{}", NAMES[joint]);
        parent = fbx.node(&name, parent, &[("Lcl Translation", &(BONES[joint] * 100.0).to_array())]);
        fbx.add(["NodeAttribute", "LimbNode"], "", Some(parent), &[], Vec::new());
        parent
    });
    fbx.take("Take 001", [0.0, 5.0]);
    let layer = fbx.take("mixamo.com", [1.0, 3.0]);
    fbx.animate(layer, (joints[1], "Lcl Rotation"), &[(0.0, [0.0, 0.0, -45.0]), (3.0, [0.0, 0.0, 90.0])]);
    fbx.animate(
        layer,
        (joints[0], "Lcl Translation"),
        &[(1.0, [0.0, 100.0, 0.0]), (3.0, [0.0, 100.0, 200.0])],
    );
    (fbx, joints)
}

/// The same with its skin.
pub fn fbx() -> Fbx {
    let (mut fbx, joints) = skeleton("mixamorig:", false);
    let points: Vec<_> = Arm::default().corners().iter().flat_map(|it| (*it * 100.0).to_array()).collect();
    let node = fbx.node("body", 0, &[]);
    let mesh = fbx.mesh(node, &points, &[0, 1, !2, 3, 4, !5, 6, 7, !8], Vec::new());
    let skin = fbx.add(["Deformer", "Skin"], "", Some(mesh), &[], Vec::new());
    for ((joint, rest), first) in joints.into_iter().zip(Arm::default().joints()).zip([0, 3, 6]) {
        let bound = DMat4::from_translation(rest.w_axis.truncate() * 100.0);
        let cluster = vec![
            wholes("Indexes", &[first, first + 1, first + 2]),
            numbers("Weights", &[0.5; 3]),
            numbers("Transform", &bound.inverse().to_cols_array()),
            numbers("TransformLink", &bound.to_cols_array()),
        ];
        let cluster = fbx.add(["Deformer", "Cluster"], "", Some(skin), &[], cluster);
        fbx.link(joint, cluster, "");
    }
    fbx
}

/// With `arm.glb` and `arm.fbx`.
pub fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("arm.glb", gltf().glb());
    folder.write("arm.fbx", fbx().binary());
    folder
}
