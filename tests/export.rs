//! The exported edge mesh, read back as an engine's material would read it.

mod godot;

use std::collections::BTreeSet;

use glam::{DAffine3, DQuat, DVec2, DVec3, Vec3Swizzles, dvec3};
use serde_json::Value;
use tensen::export::edges_glb;

use crate::command::Folder;
use crate::common::{scene, world};
use crate::models::fixture::Gltf;
use crate::models::samples;

fn document(glb: &[u8]) -> (Value, &[u8]) {
    let length = u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    (serde_json::from_slice(&glb[20..20 + length]).unwrap(), &glb[28 + length..])
}

/// A number cut to the 10 bits of a half float's fraction.
fn half(number: f32) -> f32 {
    f32::from_bits(number.to_bits() & !0x1fff)
}

fn unit(point: DVec2) -> DVec3 {
    let z = 1.0 - point.abs().element_sum();
    (point - point.signum() * (-z).max(0.0)).extend(z).normalize()
}

/// The ends, in the world, of the edges of a file's first node that are on its silhouette.
fn silhouette(glb: &[u8], eye: DVec3) -> Vec<[DVec3; 2]> {
    let (json, buffer) = document(glb);
    let numbers =
        |name: &str| -> Vec<f64> { serde_json::from_value(json["nodes"][0][name].clone()).unwrap() };
    let [scale, translation] = ["scale", "translation"].map(|name| DVec3::from_slice(&numbers(name)));
    let place = DAffine3::from_scale_rotation_translation(
        scale,
        DQuat::from_slice(&numbers("rotation")),
        translation,
    );
    let index = |value: &Value| value.as_u64().unwrap() as usize;
    let read = |name: &str, vertex: usize| {
        let accessor = &json["accessors"][index(&json["meshes"][0]["primitives"][0]["attributes"][name])];
        let width = if name == "POSITION" { 3 } else { 2 };
        let start =
            index(&json["bufferViews"][index(&accessor["bufferView"])]["byteOffset"]) + vertex * width * 4;
        let number = |i: usize| f32::from_le_bytes(buffer[start + i * 4..][..4].try_into().unwrap());
        DVec3::from(std::array::from_fn(|i| {
            f64::from(if width == 3 { number(i) } else { half(number(i % 2)) })
        }))
    };
    let edges = (0..index(&json["accessors"][0]["count"])).step_by(4).filter_map(|start| {
        let [first, second] = ["TEXCOORD_4", "TEXCOORD_5"].map(|name| unit(read(name, start).xy()));
        let length = read("TEXCOORD_3", start).x;
        let end = |vertex| {
            read("POSITION", vertex) - first * (2.0 * read("TEXCOORD_0", vertex).y - 1.0) * length / 64.0
        };
        let [a, b] = [end(start), end(start + 1)];
        assert!(a.distance(end(start + 2)) < length * 1e-3 && b.distance(end(start + 3)) < length * 1e-3);
        assert!(b.distance(a + unit(read("TEXCOORD_2", start).xy()) * length) < length * 4e-3);
        let to_eye = place.inverse().transform_point3(eye) - a;
        (first.dot(to_eye) * second.dot(to_eye) < 0.0)
            .then(|| [a, b].map(|point| place.transform_point3(point)))
    });
    edges.collect()
}

fn midpoints(edges: impl IntoIterator<Item = [DVec3; 2]>) -> BTreeSet<[i64; 3]> {
    edges.into_iter().map(|[a, b]| ((a + b) * 50.0).round().as_i64vec3().to_array()).collect()
}

#[test]
fn a_turned_and_mirrored_cube_keeps_its_silhouette_in_half_floats() {
    let text =
        "[[object]]\nshape = 'cube'\nposition = [1, 2, 3]\nrotation = [20, 30, 40]\nscale = [1, -2, 3]";
    let world = world(scene(text));
    let (glb, place) = (edges_glb(&world, 0.0).unwrap(), world.transform(0, 0.0));
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..50 {
        let eye = DVec3::from(std::array::from_fn(|_| random.f64() * 8.0 - 4.0));
        // The face at `side` of `axis` is seen from beyond its plane.
        let seen = |axis: usize, side: f64| eye[axis] * side > 0.25;
        let mut expected = Vec::new();
        for (axis, [u, v]) in
            (0..3).flat_map(|axis| [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]].map(|it| (axis, it)))
        {
            let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
            if seen(next, u) != seen(last, v) {
                expected.push([place.transform_point3(DVec3::AXES[next] * u + DVec3::AXES[last] * v); 2]);
            }
        }
        assert_eq!(midpoints(silhouette(&glb, place.transform_point3(eye))), midpoints(expected));
    }
}

#[test]
fn a_model_is_exported_in_its_pose_with_its_borders() {
    let folder = Folder::new();
    folder.write("skin.glb", samples::skinned().glb());
    folder.run("export skin.glb --time 0.5 -o edges.glb");
    let middles =
        [dvec3(0.0, -1.0, 0.0), dvec3(0.0, 1.5, 0.0), dvec3(-1.0, 0.25, 0.0), dvec3(1.0, 0.25, 0.0)];
    assert_eq!(
        midpoints(silhouette(&folder.read("edges.glb"), DVec3::Z)),
        midpoints(middles.map(|point| [point; 2]))
    );

    let mut far = Gltf::square();
    far.json["nodes"][0]["translation"] = serde_json::json!([1e8, 0.25, 0]);
    folder.write("far.glb", far.glb());
    folder.run("export far.glb -o edges.glb");
    assert!(midpoints(silhouette(&folder.read("edges.glb"), DVec3::Z)).contains(&[10_000_000_100, 25, 0]));
}

#[test]
fn outlined_objects_are_exported_with_their_style_and_share_meshes() {
    let text = "[[object]]\nshape = 'plane'\n\
                [[object]]\nname = 'a \"b\"'\nshape = 'cube'\noutline = { style = 'dashes', color = '#f00' }\n\
                [[object]]\nshape = 'cube'\noutline = { period = 40 }\n[[object]]\nshape = 'cube'\noutline = { period = 40 }";
    let glb = edges_glb(&world(scene(text)), 0.0).unwrap();
    let (json, buffer) = document(&glb);
    assert_eq!(["nodes", "meshes", "materials"].map(|list| json[list].as_array().unwrap().len()), [3, 2, 2]);
    assert_eq!((&json["nodes"][0]["name"], buffer.len()), (&"a \"b\"".into(), 12 * 232));
    let [dashed, sparse] = [0, 1].map(|index| &json["materials"][index]);
    assert_eq!((&dashed["extras"]["style"], &sparse["extras"]["period"]), (&"dashes".into(), &40.0.into()));
    assert_eq!(dashed["pbrMetallicRoughness"]["baseColorFactor"], serde_json::json!([1.0, 0.0, 0.0, 1.0]));
}

#[test]
fn a_failed_export_loses_nothing() {
    let (folder, mut points) = (Folder::new(), Gltf::square());
    points.primitive()["mode"] = 0.into();
    folder.write("points.glb", points.glb());
    folder.write("old.glb", "old");
    folder.fails("export points.glb -o old.glb", 1, "no edges");
    folder.fails("export gone.glb -o old.glb", 1, "gone.glb");
    folder.fails("export points.glb -o ./points.glb", 2, "the scene reads this file");
    folder.fails("export s.toml -o edges.fbx", 2, "must end in .glb");
    folder.fails("export -o old.glb", 2, "INPUT");
    assert_eq!((folder.read("old.glb"), folder.read("points.glb")), (b"old".into(), points.glb()));
}

#[test]
fn an_export_says_what_it_cannot_carry_over() {
    let (folder, mut moving) = (Folder::new(), Gltf::square());
    moving.animate(0, "translation", "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    folder.write("moving.glb", moving.glb());
    let notes = |line: &str| {
        let said = folder.command(&format!("export {line} -o edges.glb")).output().unwrap().stderr;
        ["`trace`", "frozen at 0.5 s"].map(|words| String::from_utf8_lossy(&said).contains(words))
    };
    assert_eq!(notes("s.toml --set cube.outline.method=edges --time 0.5"), [false, false]);
    assert_eq!(notes("s.toml --set cube.outline.method=trace"), [true, false]);
    assert_eq!(notes("moving.glb --time 0.5"), [false, true]);
}
