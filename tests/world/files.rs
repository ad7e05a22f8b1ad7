//! What a world takes from model files, and from where it may read them.

use serde_json::json;

use super::*;
use crate::command::Folder;

/// Two triangles, each with a clip of its own, and a camera that a third clip moves.
pub fn truck(uri: &str) -> (String, Vec<u8>) {
    let numbers = [0f32, 0., 0., 1., 0., 0., 0., 1., 0., 0., 2., 0., 0., 0., 0., 0., 8.];
    let floats = |start: u32, count: u32, shape: &str| json!({ "bufferView": 0, "byteOffset": 4 * start, "count": count, "type": shape, "componentType": 5126 });
    let clip = |name: &str, node: u32| {
        let channel = json!({ "sampler": 0, "target": { "node": node, "path": "translation" } });
        json!({ "name": name, "samplers": [{ "input": 1, "output": 2 }], "channels": [channel] })
    };
    let mesh = |name: &str, material: u32| json!({ "name": name, "primitives": [{ "attributes": { "POSITION": 0 }, "material": material }] });
    let gltf = json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "uri": uri, "byteLength": 68 }],
        "bufferViews": [{ "buffer": 0, "byteLength": 68 }],
        "accessors": [floats(0, 3, "VEC3"), floats(9, 2, "SCALAR"), floats(11, 2, "VEC3")],
        "materials": [{ "name": "paint" }, { "name": "rubber" }],
        "meshes": [mesh("shell", 0), mesh("tyre", 1)],
        "cameras": [{ "name": "chase", "type": "perspective", "perspective": { "yfov": 1, "znear": 0.25 } }],
        "nodes": [
            { "name": "Body", "mesh": 0 },
            { "name": "Axle", "children": [3, 4] },
            { "name": "Eye", "camera": 0 },
            { "name": "Wheel.L", "mesh": 1, "translation": [-3, 0, 0] },
            { "name": "Wheel.R", "mesh": 1, "translation": [3, 0, 0] },
        ],
        "scenes": [{ "nodes": [0, 1, 2] }],
        "animations": [clip("drive", 0), clip("reverse", 0), clip("roll", 1), clip("follow", 2)],
    });
    (gltf.to_string(), bytemuck::cast_slice(&numbers).into())
}

pub fn garage() -> Folder {
    let (folder, (gltf, data)) = (Folder::new(), truck("truck.bin"));
    folder.write("truck.gltf", gltf);
    folder.write("truck.bin", data);
    folder
}

pub fn loaded(folder: &Folder, text: &str) -> tensen::Result<World> {
    World::load(Scene::parse(text, folder.path("scene.toml"))?)
}

#[test]
fn clips_that_share_no_target_play_together_and_move_the_camera() {
    let world =
        loaded(&garage(), "camera.from_model = true\n[[object]]\nmodel = 'truck.gltf'\nscale = 2").unwrap();
    assert!(world.actors[0].pose(0.5).parts.iter().all(|part| part.translation.z == 2.0));
    let view = world.view(0.5, 1.0);
    assert_eq!((view.position, view.near, world.loop_time()), (DVec3::Z * 4.0, Some(0.5), Some(2.0)));
}

#[test]
fn a_model_reads_beyond_its_folder_only_in_the_scenes_or_an_allowed_one() {
    let (folder, (gltf, data)) = (Folder::new(), truck("../../data/notes.txt"));
    ["models/truck", "data", "looks"].iter().for_each(|it| fs::create_dir_all(folder.path(it)).unwrap());
    folder.write("models/truck/truck.gltf", gltf);
    folder.write("data/notes.txt", data);
    folder.write("s.toml", "[[object]]\nmodel = 'models/truck/truck.gltf'");
    folder.write("looks/s.toml", "[[object]]\nmodel = '../models/truck/truck.gltf'");
    folder.run("info s.toml");
    for input in ["models/truck/truck.gltf", "looks/s.toml"] {
        folder.fails(&format!("export {input} -o out.glb"), 1, "--allow FOLDER");
        folder.run(&format!("export {input} -o out.glb --allow data"));
    }
}

#[cfg(unix)]
#[test]
fn a_scene_cannot_pass_off_another_file_as_a_model_or_an_effect() {
    let (folder, other) = (Folder::new(), Folder::new());
    other.write("diary.txt", "dear diary");
    for (link, text) in [("a.obj", "[[object]]\nmodel = 'a.obj'"), ("a.glsl", "effects = ['a.glsl']")] {
        std::os::unix::fs::symlink(other.path("diary.txt"), folder.path(link)).unwrap();
        let message = loaded(&folder, text).unwrap_err().to_string();
        assert!(
            message.contains("--allow") != message.contains("ends in .glsl") && !message.contains("dear")
        );
    }
}

#[test]
fn a_model_made_in_memory_is_checked() {
    let mut model = tensen::asset::shape("cube").unwrap();
    model.meshes[0].indices[0] = 1 << 20;
    let message = World::load(Scene::of([Object::from_model(model).named("bad")])).unwrap_err().to_string();
    assert!(message.starts_with("object \"bad\": "), "{message}");
}

#[test]
fn info_lists_what_can_be_named() {
    let folder = garage();
    let facts: serde_json::Value = serde_json::from_str(&folder.run("info truck.gltf --json")).unwrap();
    let names = |list: &str| facts[list].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
    let mut nodes: Vec<_> = names("nodes").collect();
    nodes.sort();
    assert_eq!(nodes, ["Axle", "Body", "Eye", "Wheel.L", "Wheel.R"]);
    assert!(["paint", "rubber"].iter().all(|name| names("materials").any(|it| it == *name)));
    assert!(names("clips").eq(["drive", "reverse", "roll", "follow"]) && names("cameras").eq(["chase"]));
    assert_eq!(facts["triangles"], 3);
    assert!(folder.run("info truck.gltf").contains("\n  \"Axle\"\n    \"Wheel."));
}

#[test]
fn a_newcomers_slips_get_their_fix() {
    let folder = garage();
    folder.fails("truck.gltf", 2, "tensen render truck.gltf");
    folder.fails("render truck.gltf --effect coin --effect pipe -o a.png", 2, "both surfaces");
    folder.fails("init --effect toon.glsl", 2, "built-in");
    folder.run("init --effect stripes.glsl");
    assert!(folder.run("effects stripes.glsl").starts_with("stripes (surface): Stripes that climb"));
    assert!(folder.run("effects --schema stripes.glsl").contains("Stripes that pass each second."));
    folder.fails("init --effect stripes.glsl", 1, "stripes.glsl");
}

#[test]
fn nothing_hidden_is_read_unless_its_folder_is_allowed() {
    let (folder, (gltf, data)) = (Folder::new(), truck(".keys/truck.bin"));
    fs::create_dir(folder.path(".keys")).unwrap();
    folder.write("truck.gltf", gltf);
    folder.write(".keys/truck.bin", data);
    folder.write(".keys/truck.gltf", truck("truck.bin").0);
    folder.write("scene.toml", "[[object]]\nmodel = '.keys/truck.gltf'");
    for input in ["truck.gltf", "scene.toml"] {
        folder.fails(&format!("export {input} -o out.glb"), 1, "is hidden; if you trust it");
        folder.run(&format!("export {input} -o out.glb --allow .keys"));
    }
    // What the user names is not hidden from them.
    folder.run("export .keys/truck.gltf -o out.glb");
}
