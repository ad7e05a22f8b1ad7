//! One input of each kind that people bring, as files. Each grows in proportion to a number.

use std::fmt::Write;
use std::path::Path;

use glam::{Quat, Vec3, Vec4, vec3};
use serde_json::{Value, json};
use tensen::asset::{Mesh, knot};

use crate::Result;
use crate::glb::{Glb, write_glb};
use crate::levels::{grid, house};

/// Writes its models into a folder, and gives the text of a scene that shows them.
type Maker = fn(&Path, usize) -> Result<String>;

/// Each kind, what its number counts, and that number for the small input.
pub const KINDS: [(&str, &str, usize, Maker); 6] = [
    ("level", "objects", 1_000, level),
    ("avatar", "triangles", 20_000, avatar),
    ("scan", "triangles", 100_000, scan),
    ("assembly", "parts", 300, assembly),
    ("foliage", "tufts", 500, foliage),
    ("animation", "keys", 2_000, animation),
];

const MODEL: &str = "[[object]]\nname = 'it'\nmodel = 'it.glb'\n";

fn side(count: usize) -> i32 {
    (count as f64).sqrt().round() as i32
}

/// Houses that are each an object.
fn level(folder: &Path, objects: usize) -> Result<String> {
    (1..=4).try_for_each(|storeys| {
        write_glb(&folder.join(format!("{storeys}.glb")), &house(storeys).meshes[0])
    })?;
    let mut text = "[camera]\nposition = [1, 0.4, 0]\ntarget = [1, 0.4, -5]\n".to_owned();
    for (x, z, dice) in grid(side(objects)) {
        let name = if (x, z) == (0, -2) { "it".into() } else { format!("house {x} {z}") };
        writeln!(
            text,
            "[[object]]\nname = '{name}'\nmodel = '{}.glb'\nposition = [{}, 0, {z}]",
            dice % 4 + 1,
            2 * x
        )?;
    }
    Ok(text)
}

/// A clip that sways the nodes from 1 on.
fn sway(glb: &mut Glb, joints: usize, keys: usize) -> Value {
    let times: Vec<_> = (0..keys).map(|key| key as f32 / 30.0).collect();
    let input = glb.floats(&times);
    let mut sampler = |joint: usize| {
        let turn = |time: &f32| Quat::from_rotation_z((time * 2.0 + joint as f32).sin() / joints as f32);
        json!({"input": input, "output": glb.floats(&Vec::from_iter(times.iter().map(turn)))})
    };
    let channel = |joint: usize| json!({"sampler": joint, "target": {"node": joint + 1, "path": "rotation"}});
    let (samplers, channels) = ((0..joints).map(&mut sampler), (0..joints).map(channel));
    json!({"samplers": Vec::from_iter(samplers), "channels": Vec::from_iter(channels)})
}

/// A skinned mesh with a chain of joints, morph targets and a clip.
fn character(folder: &Path, mesh: &Mesh, joints: usize, morphs: usize, keys: usize) -> Result<String> {
    let mut glb = Glb::default();
    let mut primitive = glb.primitive(mesh);
    let places = mesh.positions.iter().map(|it| (it.y + 1.0) / 2.0 * (joints - 1) as f32);
    let pairs: Vec<_> =
        places.clone().map(|it| [it as u16, (it as u16 + 1).min(joints as u16 - 1), 0, 0]).collect();
    let weights: Vec<_> = places.map(|it| Vec4::new(1.0 - it.fract(), it.fract(), 0.0, 0.0)).collect();
    primitive["attributes"]["JOINTS_0"] = glb.put(&pairs, 5123, "VEC4").into();
    primitive["attributes"]["WEIGHTS_0"] = glb.floats(&weights).into();
    let mut target = |nth: usize| {
        let bulge = |(at, normal): (&Vec3, &Vec3)| *normal * 0.03 * (at.x * nth as f32).sin().max(0.0);
        json!({"POSITION": glb.floats(&Vec::from_iter(mesh.positions.iter().zip(&mesh.normals).map(bulge)))})
    };
    primitive["targets"] = (1..=morphs).map(&mut target).collect();
    let joint = |nth| json!({"name": format!("joint{nth}"), "children": Vec::from_iter((nth < joints).then_some(nth + 1))});
    let document = json!({
        "nodes": Vec::from_iter([json!({"mesh": 0, "skin": 0})].into_iter().chain((1..=joints).map(joint))),
        "meshes": [{"primitives": [primitive], "weights": vec![0.2; morphs]}],
        "skins": [{"joints": Vec::from_iter(1..=joints)}],
        "animations": [sway(&mut glb, joints, keys)],
    });
    glb.write(&folder.join("it.glb"), document, 2)?;
    Ok(MODEL.into())
}

fn avatar(folder: &Path, triangles: usize) -> Result<String> {
    character(folder, &knot(triangles), 120, 24, 60)
}

/// A long clip, and a track and a camera's move of as many keys.
fn animation(folder: &Path, keys: usize) -> Result<String> {
    let list = |key: &dyn Fn(f64) -> String| {
        (0..keys).map(|nth| key(nth as f64 / 30.0)).collect::<Vec<_>>().join(",\n")
    };
    let places = list(&|time| format!("{{ time = {time}, value = [{}, 0, 0] }}", time.sin() / 4.0));
    let views =
        list(&|time| format!("{{ time = {time}, position = [{}, 1, 4], target = [0, 0, 0] }}", time.sin()));
    let object = character(folder, &knot(5_000), 60, 1, keys)?;
    Ok(format!("[camera]\nkey = [{views}]\n{object}[[track]]\nset = 'it.position'\nkey = [{places}]\n"))
}

/// One rough surface, as a binary PLY with no normals.
fn scan(folder: &Path, triangles: usize) -> Result<String> {
    let (mesh, mut dice) = (knot(triangles), fastrand::Rng::with_seed(1));
    let mut bytes = format!(
        "ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float x\nproperty float y\n\
         property float z\nelement face {}\nproperty list uchar uint vertex_indices\nend_header\n",
        mesh.positions.len(),
        mesh.triangles().len()
    )
    .into_bytes();
    for (at, normal) in mesh.positions.iter().zip(&mesh.normals) {
        let height = (*at * 30.0).map(f32::sin).element_product() * 0.01
            + dice.f32() * 0.3 / (triangles as f32).sqrt();
        bytes.extend(bytemuck::bytes_of(&(*at + *normal * height)));
    }
    mesh.triangles().iter().for_each(|corners| bytes.extend([&[3], bytemuck::bytes_of(corners)].concat()));
    std::fs::write(folder.join("it.ply"), bytes)?;
    Ok(MODEL.replace("glb", "ply"))
}

/// Parts with sharp edges, each a mesh of its own, in a block.
fn assembly(folder: &Path, parts: usize) -> Result<String> {
    let (mut glb, side) = (Glb::default(), (parts as f64).cbrt().ceil() as usize);
    let (mut meshes, mut nodes) = (Vec::new(), Vec::new());
    for nth in 0..parts {
        let mut mesh = house(1 + (nth % 2) as u8).meshes[0].clone();
        mesh.positions.iter_mut().for_each(|it| it.x *= 1.0 - nth as f32 / parts as f32 / 3.0);
        meshes.push(json!({"primitives": [glb.primitive(&mesh)]}));
        let place = [nth % side, nth / side % side, nth / side / side];
        nodes.push(json!({"name": format!("part{nth}"), "mesh": nth, "translation": place}));
    }
    glb.write(&folder.join("it.glb"), json!({"nodes": nodes, "meshes": meshes}), parts)?;
    Ok(MODEL.into())
}

/// Blades of grass, each two open faces, in one mesh.
fn foliage(folder: &Path, tufts: usize) -> Result<String> {
    let (mut mesh, mut dice) = (Mesh::default(), fastrand::Rng::with_seed(1));
    for (x, z, _) in grid(side(tufts)) {
        for _ in 0..8 {
            let (root, turn) =
                (vec3(x as f32 + dice.f32(), 0.0, z as f32) * 0.3, Quat::from_rotation_y(dice.f32() * 6.3));
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|it| mesh.positions.len() as u32 + it));
            let corners = [Vec3::ZERO, vec3(-0.02, 0.15, 0.03), vec3(0.02, 0.15, 0.03), vec3(0.0, 0.3, 0.12)];
            mesh.positions.extend(corners.map(|it| root + turn * it));
            mesh.normals.extend([turn * Vec3::Z; 4]);
        }
    }
    write_glb(&folder.join("it.glb"), &mesh)?;
    Ok(format!("[camera]\nposition = [0, 0.8, 3]\ntarget = [0, 0, 0]\n{MODEL}"))
}

/// Writes an input into a new folder, with its scene as `scene.toml`.
pub fn make(maker: Maker, count: usize) -> Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("scene.toml"), maker(folder.path(), count)?)?;
    Ok(folder)
}
