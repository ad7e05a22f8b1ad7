//! Writes GLB files, for the sections that time loading.

use std::path::Path;

use bytemuck::Pod;
use serde_json::{Value, json};
use tensen::asset::{Bounds, Mesh};

use crate::Result;

const FLOAT: u32 = 5126;

#[derive(Default)]
pub struct Glb {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Glb {
    /// The number of a new accessor.
    pub fn put<T: Pod>(&mut self, items: &[T], component: u32, kind: &str) -> usize {
        let (number, bytes) = (self.views.len(), bytemuck::cast_slice(items));
        self.views.push(json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()}));
        self.accessors.push(
            json!({"bufferView": number, "componentType": component, "type": kind, "count": items.len()}),
        );
        self.bytes.extend(bytes);
        number
    }

    pub fn floats<T: Pod>(&mut self, items: &[T]) -> usize {
        self.put(items, FLOAT, ["SCALAR", "VEC2", "VEC3", "VEC4"][size_of::<T>() / 4 - 1])
    }

    /// The positions, normals and triangles of a mesh.
    pub fn primitive(&mut self, mesh: &Mesh) -> Value {
        let (positions, normals) = (self.floats(&mesh.positions), self.floats(&mesh.normals));
        let bounds = Bounds::around(mesh.positions.iter().map(|it| it.as_dvec3()));
        self.accessors[positions]["min"] = json!(bounds.min.to_array());
        self.accessors[positions]["max"] = json!(bounds.max.to_array());
        let indices = self.put(&mesh.indices, 5125, "SCALAR");
        json!({"attributes": {"POSITION": positions, "NORMAL": normals}, "indices": indices})
    }

    /// `document` has the nodes and what they name. The first `roots` of them are the scene.
    pub fn write(self, path: &Path, mut document: Value, roots: usize) -> Result {
        document["asset"] = json!({"version": "2.0"});
        document["scenes"] = json!([{"nodes": Vec::from_iter(0..roots)}]);
        document["buffers"] = json!([{"byteLength": self.bytes.len()}]);
        (document["accessors"], document["bufferViews"]) = (self.accessors.into(), self.views.into());
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let head = [*b"glTF", word(2), word(28 + text.len() + self.bytes.len()), word(text.len()), *b"JSON"];
        let binary_head = [word(self.bytes.len()), *b"BIN\0"];
        Ok(std::fs::write(
            path,
            [head.as_flattened(), &text, binary_head.as_flattened(), &self.bytes].concat(),
        )?)
    }
}

/// A file of one mesh.
pub fn write_glb(path: &Path, mesh: &Mesh) -> Result {
    let mut glb = Glb::default();
    let document = json!({"nodes": [{"mesh": 0}], "meshes": [{"primitives": [glb.primitive(mesh)]}]});
    glb.write(path, document, 1)
}
