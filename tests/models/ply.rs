//! PLY, as each of its writers spells it.

use glam::{Vec3, Vec4, vec4};
use tensen::asset::{Model, Topology};

use super::fixture::*;
use super::samples::{self, BLUE, RED};

const FACES: &str = "element face 1\nproperty list uchar int vertex_indices\n";

fn clean() -> String {
    String::from_utf8(samples::ply("ascii")).unwrap()
}

fn open(text: &str) -> Model {
    load(&[("a.ply", text.as_bytes())]).unwrap()
}

/// The square, with three more properties of this type and these values on each vertex.
fn with_properties(kind: &str, names: [&str; 3], values: &str) -> String {
    let properties = names.map(|name| format!("property {kind} {name}\n")).concat();
    clean()
        .replace("element face", &format!("{properties}element face"))
        .replace(" 0\n", &format!(" 0 {values}\n"))
}

#[test]
fn headers_and_numbers_vary() {
    let clean = clean();
    for text in [
        clean.replace("\n1 1 0", "\n+1. .1e1 -0.\n").replace("4 0 1 2 3", "4.0 0 1.0 2 3 "),
        clean.replace("ascii 1.0\n", "ascii 1\nCreated by hand\nobj_info caf\u{e9}\ncomment\n\n"),
        clean.replace("float ", "float32 ").replace("uchar int vertex_indices", "uint8 int64 vertex_index"),
        clean.replace(
            "end_header",
            "element camera 0\nproperty float view-px\nelement nothing 99999\nend_header",
        ),
        clean.replace("vertex 4", "vertex 5").replace("\n4 0", "\nnan -nan(ind) 1.#INF\n4 0"),
        clean.replace("face 1", "face 3").replace("\n4 0", "\n0\n2 0 1\n4 0"),
        clean
            .replace(FACES, "")
            .replace("element vertex", &format!("{FACES}element vertex"))
            .replace("4 0 1 2 3\n", "")
            .replace("header\n", "header\n4 0 1 2 3\n"),
        with_properties("float", ["nx", "ny", "nz"], "0 0 1").replacen("0 0 0 1", "0 nan nan nan", 1),
        with_properties("float", ["s", "t", "scalar_Height_(m)"], "nan inf nan"),
    ] {
        let model = open(&text);
        model.check().unwrap();
        assert_eq!(
            (corners(&model), &model.meshes[0].normals[..]),
            (square_corners(), &[Vec3::Z; 4][..]),
            "{text}"
        );
    }
}

#[test]
fn binary_numbers_have_any_size() {
    for (format, big) in [("little", false), ("big", true)] {
        let header = format!(
            "ply\r\nformat binary_{format}_endian 1.0\r\nelement vertex 1\r\nproperty int64 x\r\nproperty uint64 label\r\n\
            property float16 y\r\nproperty list ushort double extra\r\nproperty char z\r\nend_header\r\n"
        );
        let mut bytes = header.into_bytes();
        for value in [&(-3i64).to_le_bytes()[..], &[10; 8], &[0, 0x3e], &[1, 0], &[13; 8], &[0xfe]] {
            bytes.extend(if big { value.iter().rev().copied().collect() } else { value.to_vec() });
        }
        assert_eq!(corners(&load(&[("a.ply", &bytes)]).unwrap()), [glam::dvec3(-3.0, 1.5, -2.0)]);
    }
}

#[test]
fn colours_have_any_range() {
    let rgb = ["red", "green", "blue"];
    for (kind, names, values) in [
        ("uchar", rgb, "255 188 0"),
        ("char", rgb, "-1 -68 0"),
        ("double", rgb, "1 .737 0"),
        ("float", rgb, "255 188 0"),
        ("ushort", rgb, "255 188 0"),
        ("ushort", rgb, "65535 48316 0"),
        ("int", ["diffuse_red", "diffuse_green", "diffuse_blue"], "255 188 0"),
        ("float", ["f_dc_0", "f_dc_1", "f_dc_2"], "9 0.841 -9"),
    ] {
        let color = open(&with_properties(kind, names, values)).meshes[0].colors[0];
        assert!(color.abs_diff_eq(vec4(1.0, 0.503, 0.0, 1.0), 1e-3), "{kind} {values}: {color}");
    }
    let faces = with_properties("uchar", rgb, "255 255 255")
        .replace("end_header", "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header")
        .replace("2 3\n", "2 3 0 0 255\n");
    assert_eq!(open(&faces).meshes[0].colors[0], Vec4::Z + Vec4::W);
}

#[test]
fn strips_edges_and_clouds() {
    let strips = clean().replace("face 1", "tristrips 1").replace("4 0 1 2 3", "9 0 1 3 2 -1\n0 0 1 -1");
    let mesh = open(&strips).meshes.remove(0);
    assert_eq!((mesh.triangles().len(), mesh.normals), (2, vec![Vec3::Z; 4]));

    let edges = clean().replace(FACES, "element edge 1\nproperty int vertex1\nproperty int vertex2\n");
    let model = open(&edges.replace("4 0 1 2 3", "0 1"));
    assert_eq!((model.meshes[0].topology, &corners(&model)[..]), (Topology::Lines, &square_corners()[..2]));

    let cloud = open(&clean().replace(FACES, "").replace("-1 -1 0", "nan nan nan")).meshes.remove(0);
    assert_eq!((cloud.topology, cloud.positions.len()), (Topology::Points, 3));
}

#[test]
fn each_face_chooses_its_texture() {
    let text = clean()
        .replace("element vertex", "comment TextureFile A b.png\ncomment TextureFile c.png\nelement vertex")
        .replace("face 1", "face 3")
        .replace("end_header", "property list uchar double texcoord\nproperty int texnumber\nend_header")
        .replace("4 0 1 2 3", "3 0 1 2 6 0 0 1 0 1 .5 1\n3 0 2 3 6 0 0 1 1 0 1 0\n3 0 1 3 0 -1");
    let (red, blue) = (png(1, &[RED]), png(1, &[BLUE]));
    let model = load(&[("a.ply", text.as_bytes()), ("A b.png", &red), ("c.png", &blue)]).unwrap();
    let [bare, first, second] = &model.meshes[..] else { panic!("{:?}", model.meshes) };
    assert!(model.materials[bare.material].base_texture.is_none());
    assert_eq!([first, second].map(|mesh| texel(&model, mesh.material, [0.0; 2])), [RED, BLUE]);
    assert_eq!((second.positions[2], second.uvs[0][2]), (Vec3::X + Vec3::Y, glam::vec2(1.0, 0.5)));
    refused(
        &[("a.ply", text.replace("0 1 0\n", "0 1 2\n").as_bytes()), ("c.png", &blue)],
        "texture 2 is out of range",
    );
}
