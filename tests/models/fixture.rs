//! Builds glTF files in memory, and reads models back.

use std::io::Cursor;
use std::path::Path;

use base64::Engine;
use glam::DVec3;
use serde_json::{Value, json};
use tensen::ErrorKind;
use tensen::asset::{LoadOptions, Model, Pose};

pub const I8: u32 = 5120;
pub const U8: u32 = 5121;
pub const I16: u32 = 5122;
pub const U16: u32 = 5123;
pub const U32: u32 = 5125;
pub const F32: u32 = 5126;

/// A square from -1 to 1 that faces +Z.
pub const SQUARE: [f32; 12] = [-1.0, -1.0, 0.0, 1.0, -1.0, 0.0, 1.0, 1.0, 0.0, -1.0, 1.0, 0.0];
pub const SQUARE_INDICES: [u32; 6] = [0, 1, 2, 0, 2, 3];
pub const SQUARE_UVS: [f32; 8] = [0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0];

/// A glTF document and its one buffer.
#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub bin: Vec<u8>,
}

impl Gltf {
    /// [`SQUARE`] on node 0: accessor 0 has its positions and accessor 1 its indices.
    pub fn square() -> Self {
        let json = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        });
        let mut gltf = Self { json, bin: Vec::new() };
        gltf.floats("VEC3", &SQUARE);
        gltf.accessor("SCALAR", U32, &SQUARE_INDICES);
        gltf
    }

    /// The square with a texture and a material, which `material` adds to.
    pub fn textured(image: &[u8], material: Value) -> Self {
        let mut gltf = Self::square();
        gltf.attribute("TEXCOORD_0", "VEC2", F32, &SQUARE_UVS);
        let view = gltf.view(image);
        gltf.push("images", json!({"bufferView": view}));
        gltf.push("samplers", json!({"magFilter": 9728, "wrapS": 33071, "wrapT": 33071}));
        gltf.push("textures", json!({"source": 0, "sampler": 0}));
        gltf.material(material);
        gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = json!(0);
        gltf
    }

    /// Appends to one of the document's lists, and returns the index.
    pub fn push(&mut self, list: &str, entry: Value) -> usize {
        let mut entries = self.json[list].as_array().cloned().unwrap_or_default();
        entries.push(entry);
        let index = entries.len() - 1;
        self.json[list] = entries.into();
        index
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn material(&mut self, material: Value) {
        self.primitive()["material"] = self.push("materials", material).into();
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bin.len(), "byteLength": bytes.len()});
        self.bin.extend(bytes);
        self.bin.resize(self.bin.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    pub fn accessor<T: bytemuck::Pod>(&mut self, shape: &str, component: u32, numbers: &[T]) -> usize {
        let width = match shape {
            "SCALAR" => 1,
            "MAT4" => 16,
            vector => vector[3..].parse().unwrap(),
        };
        let view = self.view(bytemuck::cast_slice(numbers));
        let count = numbers.len() / width;
        self.push(
            "accessors",
            json!({"bufferView": view, "type": shape, "componentType": component, "count": count}),
        )
    }

    pub fn floats(&mut self, shape: &str, numbers: &[f32]) -> usize {
        self.accessor(shape, F32, numbers)
    }

    /// Sets an attribute of the first primitive; integers other than joints are normalised.
    pub fn attribute<T: bytemuck::Pod>(
        &mut self,
        name: &str,
        shape: &str,
        component: u32,
        numbers: &[T],
    ) -> usize {
        let accessor = self.accessor(shape, component, numbers);
        self.json["accessors"][accessor]["normalized"] =
            (component != F32 && !name.starts_with("JOINTS")).into();
        self.primitive()["attributes"][name] = accessor.into();
        accessor
    }

    /// Adds a clip of one channel, named after its path.
    pub fn animate(&mut self, node: usize, path: &str, interpolation: &str, times: &[f32], values: &[f32]) {
        let shape = match path {
            "rotation" => "VEC4",
            "weights" => "SCALAR",
            _ => "VEC3",
        };
        let (input, output) = (self.floats("SCALAR", times), self.floats(shape, values));
        let samplers = json!([{"input": input, "output": output, "interpolation": interpolation}]);
        let channels = json!([{"sampler": 0, "target": {"node": node, "path": path}}]);
        self.push("animations", json!({"name": path, "samplers": samplers, "channels": channels}));
    }

    /// Adds a clip that changes what each pointer names, from its first value to its second over two seconds.
    pub fn point_at(&mut self, changes: &[(&str, &[f32])]) {
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for (pointer, values) in changes {
            let shape = ["SCALAR", "VEC2", "VEC3", "VEC4"][values.len() / 2 - 1];
            let extensions = json!({"KHR_animation_pointer": {"pointer": pointer}});
            channels.push(
                json!({"sampler": samplers.len(), "target": {"path": "pointer", "extensions": extensions}}),
            );
            samplers.push(
                json!({"input": self.floats("SCALAR", &[0.0, 2.0]), "output": self.floats(shape, values)}),
            );
        }
        self.push("animations", json!({"samplers": samplers, "channels": channels}));
        self.json["extensionsRequired"] = json!(["KHR_animation_pointer"]);
    }

    /// As text, with the buffer at `uri`.
    pub fn text(&self, uri: &str) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{"byteLength": self.bin.len(), "uri": uri}]);
        serde_json::to_vec_pretty(&json).unwrap()
    }

    pub fn embedded(&self) -> Vec<u8> {
        let data = base64::engine::general_purpose::STANDARD.encode(&self.bin);
        self.text(&format!("data:application/octet-stream;base64,{data}"))
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{"byteLength": self.bin.len()}]);
        let mut text = serde_json::to_vec(&json).unwrap();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let total = word(28 + text.len() + self.bin.len());
        [
            b"glTF",
            &word(2),
            &total,
            &word(text.len()),
            b"JSON",
            &text[..],
            &word(self.bin.len()),
            b"BIN\0",
            &self.bin,
        ]
        .concat()
    }

    pub fn load(&self) -> Model {
        load(&[("model.glb", &self.glb())]).unwrap()
    }
}

/// Writes `files` below `folder`.
pub fn write(folder: &Path, files: &[(&str, &[u8])]) {
    for (name, bytes) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }
}

/// Loads the first of `files`, with the rest beside it.
pub fn load(files: &[(&str, &[u8])]) -> tensen::Result<Model> {
    load_with(files, &LoadOptions::default())
}

pub fn load_with(files: &[(&str, &[u8])], options: &LoadOptions) -> tensen::Result<Model> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), files);
    Model::load(&folder.path().join(files[0].0), options)
}

/// Expects the first of `files` to be refused with its name and `cause`.
#[track_caller]
pub fn refused(files: &[(&str, &[u8])], cause: &str) {
    let Err(error) = load(files) else { panic!("it opened, despite: {cause}") };
    let message = error.to_string();
    assert!(message.contains(files[0].0) && message.contains(cause), "{message:?} lacks {cause:?}");
    assert_eq!(error.kind(), ErrorKind::Input);
}

/// The colour of a material's base texture at `uv`, with no filtering.
pub fn texel(model: &Model, material: usize, uv: [f32; 2]) -> [u8; 4] {
    let texture = model.materials[material].base_texture.as_ref().unwrap();
    let (image, uv) =
        (&model.images[texture.image], texture.transform.transform_point2(uv.into()).fract_gl());
    let [x, y] = [uv.x * image.width as f32, uv.y * image.height as f32].map(|it| it as u32);
    image.rgba.as_chunks().0[(y * image.width + x) as usize]
}

/// An image file of RGBA pixels, `width` in a row.
pub fn image(format: image::ImageFormat, width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    let image = image::RgbaImage::from_raw(width, pixels.len() as u32 / width, pixels.concat()).unwrap();
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(image).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png(width: u32, pixels: &[[u8; 4]]) -> Vec<u8> {
    image(image::ImageFormat::Png, width, pixels)
}

/// Where every index of every part is in `pose`.
pub fn posed(model: &Model, pose: &Pose) -> Vec<DVec3> {
    let parts = model.parts.iter().enumerate();
    let indices = parts.flat_map(|(i, part)| model.meshes[part.mesh].indices.iter().map(move |&v| (i, v)));
    indices.map(|(part, vertex)| model.posed_vertex(pose, part, vertex as usize)).collect()
}

pub fn corners(model: &Model) -> Vec<DVec3> {
    posed(model, &model.pose(None, 0.0))
}

/// The corners of the triangles of [`SQUARE`].
pub fn square_corners() -> Vec<DVec3> {
    SQUARE_INDICES.map(|index| glam::Vec3::from_slice(&SQUARE[index as usize * 3..]).as_dvec3()).into()
}

#[track_caller]
pub fn assert_near(actual: &[DVec3], expected: &[DVec3], tolerance: f64) {
    let near = actual.iter().zip(expected).all(|(a, b)| a.distance(*b) <= tolerance);
    assert!(near && actual.len() == expected.len(), "{actual:?}\nis not\n{expected:?}");
}
