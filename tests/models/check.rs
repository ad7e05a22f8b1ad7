//! A model built by hand is refused if anything in it could be read out of bounds.

use glam::{DQuat, DVec3, Vec2, Vec3};
use serde_json::json;
use tensen::asset::{Cel, HdrImage, Image, Model, Property, Seam, Topology, limits};

use super::fixture::*;
use super::samples::{self, RED};

type Damage = fn(&mut Model);

#[track_caller]
fn refuses(gltf: &Gltf, damages: &[(Damage, &str)]) {
    gltf.load().check().unwrap();
    for (damage, cause) in damages {
        let mut model = gltf.load();
        damage(&mut model);
        let error = model.check().expect_err(cause).to_string();
        assert!(error.contains(cause), "{error:?} lacks {cause:?}");
    }
}

#[test]
fn meshes_and_parts() {
    refuses(
        &samples::morphed(),
        &[
            (|it| it.meshes[0].indices[5] = 4, "mesh 0: index 4 is out of range"),
            (|it| it.meshes[0].indices.truncate(5), "5 indices"),
            (|it| it.meshes[0].indices.clear(), "0 indices"),
            (|it| it.meshes[0].positions.clear(), "there are 0"),
            (|it| (it.meshes[0].topology, it.meshes[0].indices) = (Topology::Lines, vec![0; 3]), "Lines"),
            (|it| it.meshes[0].positions[1].y = f32::NAN, "positions: NaN"),
            (|it| it.meshes[0].normals = vec![Vec3::Z; 3], "normals: it has 3"),
            (|it| it.meshes[0].uvs[1] = vec![Vec2::ZERO; 5], "UV set 1: it has 5"),
            (|it| it.meshes[0].colors = vec![Default::default()], "colors: it has 1"),
            (|it| it.meshes[0].targets[1].positions.clear(), "morph target 1: it has 0"),
            (|it| it.meshes[0].targets[0].normals = vec![Vec3::Z], "morph target 0: normals"),
            (|it| it.meshes[0].seams.push(Seam { ends: [0, 1], beyond: Some(4) }), "seam's vertex 4"),
            (|it| it.materials.clear(), "material 0 is out of range"),
            (|it| it.parts[0].mesh = 1, "part 0: mesh 1 is out of range"),
            (|it| it.parts[0].node = Some(1), "part 0: node 1 is out of range"),
            (|it| it.parts[0].skin = Some(0), "skin 0 is out of range"),
            (|it| it.parts[0].node_from_mesh.translation.x = f64::INFINITY, "not a finite number"),
            (
                |it| (it.meshes[0].indices, it.parts) = (vec![0; 60_003], vec![it.parts[0].clone(); 10_000]),
                "counting instances",
            ),
        ],
    );
}

#[test]
fn rigs_and_clips() {
    refuses(
        &samples::skinned(),
        &[
            (|it| it.meshes[0].influences.clear(), "no influences"),
            (|it| it.meshes[0].influences.truncate(15), "15 influences"),
            (|it| it.meshes[0].influences[0].joint = 300, "joint 300 is out of range"),
            (|it| it.meshes[0].influences[0].weight = f32::NAN, "weights of vertex 0"),
            (|it| it.rig.skins[0].joints[0].0 = 999, "node 999 is out of range"),
            (|it| it.rig.nodes[1].parent = Some(1), "cycle"),
            (|it| it.rig.nodes[1].rotation = DQuat::from_array([0.0; 4]), "unit length"),
            (|it| it.rig.nodes[1].scale = DVec3::NAN, "node 1: NaN"),
            (|it| it.rig.animations[0].duration = f64::INFINITY, "cannot last"),
            (|it| it.rig.animations[0].channels[0].node = 999, "node 999 is out of range"),
            (|it| it.rig.animations[0].channels[0].times.clear(), "no keys"),
            (|it| it.rig.animations[0].channels[0].times.reverse(), "out of order"),
            (|it| it.rig.animations[0].channels[0].property = Property::Rotation, "1 values for 2 times"),
            (
                |it| it.rig.animations[0].channels[0].property = Property::Emissive,
                "material 300 is out of range",
            ),
        ],
    );
}

#[test]
fn materials_images_and_cameras() {
    let mut gltf = Gltf::textured(&png(1, &[RED]), json!({}));
    gltf.push("cameras", json!({"perspective": {"yfov": 1}}));
    gltf.json["nodes"][0]["camera"] = json!(0);
    let shaded: Damage = |it| {
        let shade_texture = it.materials[0].base_texture.take();
        it.materials[0].cel = Some(Cel {
            shade: Vec3::ONE,
            shade_texture,
            shift: 0.0,
            shift_texture: None,
            shift_scale: 1.0,
            sharpness: 1.0,
        });
        it.images.clear();
    };
    refuses(
        &gltf,
        &[
            (|it| it.images.clear(), "image 0 is out of range"),
            (shaded, "image 0 is out of range"),
            (|it| it.images[0].width = 2, "4 bytes, and needs 8"),
            (|it| it.images[0] = Image::default(), "0x0"),
            (|it| it.images[0] = Image { width: 1 << 30, height: 1, rgba: Vec::new() }, "the limit"),
            (|it| it.materials[0].base_texture.as_mut().unwrap().uv_set = 2, "UV set 2"),
            (|it| it.materials[0].base_color.w = f32::NAN, "base_color"),
            (|it| it.cameras[0].node = Some(1), "camera 0: node 1"),
            (|it| it.cameras[0].up = it.cameras[0].forward, "two different directions"),
            (|it| it.cameras[0].near = -1.0, "see nothing"),
        ],
    );
    let sky = |height, value| HdrImage { width: 1, height, rgba: vec![[value; 4]] }.check().is_ok();
    assert_eq!([sky(1, 9.0), sky(2, 9.0), sky(1, f32::NAN)], [true, false, false]);
}

#[test]
fn a_model_within_its_limits_fits_in_a_scene() {
    assert_eq!(
        (limits::DRAWN_TRIANGLES, limits::INSTANCES),
        (tensen::scene::MAX_TRIANGLES, tensen::scene::MAX_PARTS)
    );
}
