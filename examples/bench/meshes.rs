//! The test meshes, and GLB files for the sections that time loading.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use glam::{DVec3, Vec3};
use serde_json::json;
use tensen::asset::{Bounds, Material, Mesh, Model, Node, Part};

use crate::Result;

/// A closed knotted tube within 1 of the origin.
pub fn knot(triangles: usize) -> Model {
    Model::from_meshes(vec![tensen::asset::knot(triangles)], vec![Material::default()])
}

/// Writes the positions, normals and triangles of the model's first mesh.
pub fn write_glb(path: &Path, model: &Model) -> Result {
    let mesh = &model.meshes[0];
    let bounds = Bounds::around(mesh.positions.iter().map(|it| it.as_dvec3()));
    let arrays: [&[u8]; 3] = [
        bytemuck::cast_slice(&mesh.positions),
        bytemuck::cast_slice(&mesh.normals),
        bytemuck::cast_slice(&mesh.indices),
    ];
    let before = |index: usize| arrays[..index].iter().map(|array| array.len()).sum::<usize>();
    let views =
        [0, 1, 2].map(|it| json!({"buffer": 0, "byteOffset": before(it), "byteLength": arrays[it].len()}));
    let mut text = json!({
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": mesh.positions.len(),
             "min": bounds.min.to_array(), "max": bounds.max.to_array()},
            {"bufferView": 1, "componentType": 5126, "type": "VEC3", "count": mesh.normals.len()},
            {"bufferView": 2, "componentType": 5125, "type": "SCALAR", "count": mesh.indices.len()},
        ],
        "bufferViews": views,
        "buffers": [{"byteLength": before(3)}],
    })
    .to_string()
    .into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');

    let word = |number: usize| (number as u32).to_le_bytes();
    let head = [*b"glTF", word(2), word(28 + text.len() + before(3)), word(text.len()), *b"JSON"];
    let binary_head = [word(before(3)), *b"BIN\0"];
    let mut file = File::create(path)?;
    for bytes in [head.as_flattened(), &text, binary_head.as_flattened()].into_iter().chain(arrays) {
        file.write_all(bytes)?;
    }
    Ok(())
}

/// A square grid of flat bars, two units across.
pub fn fence(bars: u16) -> Model {
    let step = 2.0 / f32::from(bars);
    let rows = (0..bars).flat_map(|bar| {
        let (low, high) = (f32::from(bar) * step - 1.0, (f32::from(bar) + 0.4) * step - 1.0);
        [(-1.0, low), (1.0, low), (1.0, high), (-1.0, low), (1.0, high), (-1.0, high)]
    });
    let positions: Vec<_> =
        rows.clone().chain(rows.map(|(x, y)| (y, x))).map(|(x, y)| Vec3::new(x, y, 0.0)).collect();
    Model::from_meshes(
        vec![Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() }],
        vec![],
    )
}

/// Named props on a grid, which share 20 meshes.
pub fn level(props: usize) -> Model {
    let mut model =
        Model::from_meshes((0..20).map(|nth| tensen::asset::knot(200 + nth * 20)).collect(), vec![]);
    let place = |index: usize| DVec3::new((index % 50) as f64, 0.0, (index / 50) as f64) * 2.5;
    let node = |index| Node { name: format!("prop{index}"), translation: place(index), ..Node::default() };
    model.rig.nodes = (0..props).map(node).collect();
    model.parts =
        (0..props).map(|index| Part { mesh: index % 20, node: Some(index), ..Part::default() }).collect();
    model
}
