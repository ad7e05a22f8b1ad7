//! A small file for each feature.

use serde_json::json;

use super::fixture::*;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];

pub fn interleaved() -> Gltf {
    let mut gltf = Gltf::square();
    let vertices: Vec<f32> = SQUARE.chunks(3).flat_map(|p| [0.0, 0.0, 1.0, p[0], p[1], p[2], 9.0]).collect();
    let view = gltf.view(bytemuck::cast_slice(&vertices));
    gltf.json["bufferViews"][view]["byteStride"] = json!(28);
    for (name, offset) in [("NORMAL", 0), ("POSITION", 12)] {
        let accessor = json!({"bufferView": view, "byteOffset": offset, "type": "VEC3", "componentType": F32, "count": 4});
        gltf.primitive()["attributes"][name] = gltf.push("accessors", accessor).into();
    }
    gltf
}

pub fn quantized() -> Gltf {
    let mut gltf = Gltf::square();
    gltf.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    // The most negative value stands for -1 too.
    gltf.attribute("POSITION", "VEC3", I16, &SQUARE.map(|value| (value * 32768.0) as i16));
    gltf.attribute("NORMAL", "VEC3", I8, [[0i8, 0, 127]; 4].as_flattened());
    gltf.primitive()["indices"] =
        gltf.accessor("SCALAR", U8, &SQUARE_INDICES.map(|index| index as u8)).into();
    gltf
}

/// Sparse positions over `base`, or over nothing.
pub fn sparse(base: bool) -> Gltf {
    let mut gltf = Gltf::square();
    let first = if base { 2 } else { 0 };
    let (indices, values) =
        (gltf.view(&[0, 1, 2, 3][first..]), gltf.view(bytemuck::cast_slice(&SQUARE[first * 3..])));
    gltf.bin[24..48].fill(0);
    gltf.json["accessors"][0]["bufferView"] = json!(base.then_some(0));
    gltf.json["accessors"][0]["sparse"] = json!({
        "count": 4 - first, "indices": {"bufferView": indices, "componentType": U8}, "values": {"bufferView": values},
    });
    gltf
}

pub fn meshopt() -> Gltf {
    let mut gltf = Gltf::square();
    gltf.json["extensionsRequired"] = json!(["EXT_meshopt_compression"]);
    gltf.attribute("NORMAL", "VEC3", I8, &[0i8; 12]);
    // The exponential filter's form: an exponent of 0 above a 24-bit integer.
    let positions = SQUARE.map(|value| value as i32 as u32 & 0xff_ffff);
    let normals = meshopt::encode_filter_oct::<i8>(&[[0.0, 0.0, 1.0, 0.0]; 4], 8);
    let streams = [
        (meshopt::encode_vertex_buffer(positions.as_chunks::<3>().0), "ATTRIBUTES", "EXPONENTIAL", 12, 4),
        (meshopt::encode_index_buffer(&SQUARE_INDICES, 4), "TRIANGLES", "NONE", 4, 6),
        (meshopt::encode_vertex_buffer(&normals), "ATTRIBUTES", "OCTAHEDRAL", 4, 4),
    ];
    for (index, (bytes, mode, filter, stride, count)) in streams.into_iter().enumerate() {
        let view = gltf.view(&bytes.unwrap());
        let mut packed = gltf.json["bufferViews"][view].clone();
        [packed["mode"], packed["filter"]] = [json!(mode), json!(filter)];
        [packed["byteStride"], packed["count"]] = [json!(stride), json!(count)];
        let extensions = json!({"EXT_meshopt_compression": packed});
        gltf.json["bufferViews"][index] =
            json!({"buffer": 1, "byteStride": stride, "extensions": extensions});
    }
    gltf
}

/// Draco's simplest form: sequential, with raw indices and values.
pub fn draco() -> Gltf {
    let mut gltf = Gltf::square();
    let (header, counts) = (b"DRACO\x02\x02\x01\0\0\0", [2, 4, 1]);
    let one_attribute_of_three_floats_with_id_7 = [1, 1, 0, 9, 3, 0, 7, 0];
    let indices = SQUARE_INDICES.map(|index| index as u8);
    let view = gltf.view(
        &[
            &header[..],
            &counts,
            &indices,
            &one_attribute_of_three_floats_with_id_7,
            bytemuck::cast_slice(&SQUARE),
        ]
        .concat(),
    );
    gltf.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    gltf.primitive()["extensions"] =
        json!({"KHR_draco_mesh_compression": {"bufferView": view, "attributes": {"POSITION": 7}}});
    (0..2).for_each(|accessor| gltf.json["accessors"][accessor]["bufferView"] = json!(null));
    gltf
}

/// A 4x4 KTX2 image: one UASTC block of one colour.
pub fn ktx2(color: [u8; 4]) -> Vec<u8> {
    let header = [0, 1, 4, 4, 0, 0, 1, 1, 0, 104, 44, 0, 0, 0, 0, 0, 0];
    let level = [160, 0, 16, 0, 16, 0];
    let descriptor = [44, 0, 0x0028_0002, 0x0002_01a6, 0x0303, 16, 0, 0x037f_0000, 0, 0, u32::MAX, 0, 0, 0];
    let block = 0x17 | u128::from(u32::from_le_bytes(color)) << 5;
    let words = [&header[..], &level, &descriptor].concat();
    [b"\xabKTX 20\xbb\r\n\x1a\n", bytemuck::cast_slice::<u32, u8>(&words), &block.to_le_bytes()].concat()
}

/// The square's top follows joint 299, which rises by 1 in a second. Its own node is far away, and must not count.
pub fn skinned() -> Gltf {
    let mut gltf = Gltf::square();
    gltf.attribute(
        "JOINTS_0",
        "VEC4",
        U16,
        [[0u16, 9999, 0, 0], [0; 4], [299, 0, 0, 0], [299, 0, 0, 0]].as_flattened(),
    );
    gltf.attribute("WEIGHTS_0", "VEC4", U8, [[255u8, 0, 0, 0]; 4].as_flattened());
    let mut nodes = vec![json!({"translation": [0, 5, 0]}); 301];
    nodes[0] = json!({"mesh": 0, "skin": 0, "translation": [100, 0, 0]});
    gltf.json["nodes"] = nodes.into();
    let unbind = glam::Mat4::from_translation(glam::vec3(0.0, -5.0, 0.0)).to_cols_array();
    let matrices = gltf.floats("MAT4", &unbind.repeat(300));
    gltf.push("skins", json!({"joints": (1..=300).collect::<Vec<_>>(), "inverseBindMatrices": matrices}));
    gltf.animate(300, "translation", "LINEAR", &[0.0, 1.0], &[0.0, 5.0, 0.0, 0.0, 6.0, 0.0]);
    gltf
}

/// The square's right side moves right by 1 in a second.
pub fn morphed() -> Gltf {
    let mut gltf = Gltf::square();
    let offsets = gltf.floats("VEC3", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    gltf.primitive()["targets"] = json!([{}, {"POSITION": offsets}]);
    gltf.json["meshes"][0]["extras"] = json!({"targetNames": ["none", "wide"]});
    gltf.animate(0, "weights", "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 1.0]);
    gltf
}

/// Two squares of half the size, at x = -1 and 1.
pub fn instanced() -> Gltf {
    let mut gltf = Gltf::square();
    let (places, scales) =
        (gltf.floats("VEC3", &[-1.0, 0.0, 0.0, 1.0, 0.0, 0.0]), gltf.floats("VEC3", &[0.5; 6]));
    let attributes = json!({"TRANSLATION": places, "SCALE": scales});
    gltf.json["nodes"][0]["extensions"] = json!({"EXT_mesh_gpu_instancing": {"attributes": attributes}});
    gltf
}

pub const OBJ: &str =
    "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

pub fn text_stl() -> String {
    let facet = |corners: &[glam::DVec3]| {
        let vertices: String = corners.iter().map(|p| format!("vertex {} {} {}\n", p.x, p.y, p.z)).collect();
        format!("facet normal 0 0 1\nouter loop\n{vertices}endloop\nendfacet\n")
    };
    format!("solid square\n{}endsolid square\n", square_corners().chunks(3).map(facet).collect::<String>())
}

pub fn binary_stl() -> Vec<u8> {
    let mut bytes = format!("{:79}\n\x02\0\0\0", "solid though binary").into_bytes();
    for triangle in square_corners().chunks(3) {
        bytes.extend([0; 12]);
        bytes.extend(
            triangle.iter().flat_map(|corner| corner.as_vec3().to_array()).flat_map(f32::to_le_bytes),
        );
        bytes.extend([0; 2]);
    }
    bytes
}

pub fn ply(format: &str) -> Vec<u8> {
    let axes = "property float x\nproperty float y\nproperty float z";
    let faces = "element face 1\nproperty list uchar int vertex_indices";
    let mut bytes =
        format!("ply\nformat {format} 1.0\nelement vertex 4\n{axes}\n{faces}\nend_header\n").into_bytes();
    if format == "ascii" {
        bytes.extend(b"-1 -1 0\n1 -1 0\n1 1 0\n-1 1 0\n4 0 1 2 3\n");
    } else {
        let word = if format == "binary_big_endian" { u32::to_be_bytes } else { u32::to_le_bytes };
        bytes.extend(SQUARE.map(f32::to_bits).map(word).concat());
        bytes.push(4);
        bytes.extend([0, 1, 2, 3].map(word).concat());
    }
    bytes
}

/// Glass and a camera, with a clip that changes them.
fn pointed() -> Gltf {
    let glass = json!({"transmissionFactor": 1, "transmissionTexture": {"index": 0}});
    let material = json!({"pbrMetallicRoughness": {"metallicFactor": 0.5}, "extensions": {"KHR_materials_transmission": glass}});
    let mut gltf = Gltf::textured(&png(2, &[RED, GREEN]), material);
    gltf.push("cameras", json!({"perspective": {"yfov": 1, "znear": 1, "zfar": 9}}));
    gltf.json["nodes"][0]["camera"] = json!(0);
    gltf.point_at(&[
        ("/cameras/0/perspective/yfov", &[1.0, 2.0]),
        ("/materials/0/emissiveFactor", &[0.5; 6]),
        ("/nodes/0/extensions/KHR_node_visibility/visible", &[1.0, 0.0]),
    ]);
    gltf
}

/// Every glTF sample.
pub fn documents() -> Vec<(&'static str, Gltf)> {
    let unlit = json!({"extensions": {"KHR_materials_unlit": {}}, "alphaMode": "MASK"});
    vec![
        ("square", Gltf::square()),
        ("square-interleaved", interleaved()),
        ("square-quantized", quantized()),
        ("square-sparse", sparse(true)),
        ("square-sparse-alone", sparse(false)),
        ("square-meshopt", meshopt()),
        ("square-draco", draco()),
        ("png", Gltf::textured(&png(2, &[RED, GREEN, BLUE, WHITE]), unlit)),
        ("ktx2", Gltf::textured(&ktx2(RED), json!({"alphaMode": "BLEND", "emissiveFactor": [0, 0, 1]}))),
        ("skinned", skinned()),
        ("morphed", morphed()),
        ("instanced", instanced()),
        ("pointed", pointed()),
    ]
}

/// Every sample as a file. Those whose names begin with `square` are twins.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let others = [
        ("square.gltf", Gltf::square().embedded()),
        ("square.OBJ", OBJ.into()),
        ("square-text.stl", text_stl().into()),
        ("square.STL", binary_stl()),
        ("square-text.ply", ply("ascii")),
        ("square-little.Ply", ply("binary_little_endian")),
        ("square-big.ply", ply("binary_big_endian")),
    ];
    let documents = documents().into_iter().map(|(name, gltf)| (format!("{name}.glb"), gltf.glb()));
    documents.chain(others.map(|(name, bytes)| (name.into(), bytes))).collect()
}
