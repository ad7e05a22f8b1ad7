//! OBJ and MTL, as each exporter writes them.

use glam::{Vec2, Vec3, Vec4, vec4};
use image::ImageFormat;
use tensen::asset::{self, Alpha, Edge, LoadOptions, Model, Topology, bake_all_edges};

use super::fixture::*;
use super::samples::{BLUE, GREEN, OBJ, RED, WHITE};

fn open(text: &str) -> Model {
    load(&[("a.obj", text.as_bytes())]).unwrap()
}

/// The square, with a material of these lines.
fn with_material(lines: &str, images: &[(&str, &[u8])]) -> Model {
    let (obj, mtl) = (format!("mtllib a.mtl\nusemtl a\n{OBJ}"), format!("newmtl a\n{lines}"));
    load(&[&[("a.obj", obj.as_bytes()), ("a.mtl", mtl.as_bytes())], images].concat()).unwrap()
}

#[test]
fn numbers_and_faces_are_read_as_exporters_spell_them() {
    let normals = "vn 0 0 1\nvn -1.#IND 1.#QNAN -nan(ind)\nf";
    for text in [
        OBJ.replace("v 1 1 0", "v +1. 0.1E+001 -.0 1.0"),
        OBJ.replace("vt 1 1", "vt nan inf nan").replace("vt 0 0", "vt 0"),
        OBJ.replace("f 1/1 2/2 3/3 4/4", &format!("{normals} 1//1 2//2 3//1 4//1#quad")),
        OBJ.replace("f 1/1 2/2 3/3 4/4", "f 1/1/1 2/2/2 3/3/3 4/4/4"),
        OBJ.replace("f ", "f 1 2\nf\nv nan nan nan\nv 1e300 0 0\nf "),
        format!("f 1 2 3 4\n{}\x1a", OBJ.replace("f ", "# ")),
        format!("v nan nan nan\n{}", OBJ.replace("1/1 2/2 3/3 4/4", "2 3 4 5")),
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
fn vertices_with_no_faces_are_points() {
    let cloud = open("v 0 0 0 255 0 0\nv nan 0 0 9 9 9\nv 1 0 0\nv 2 0 0 0 0 255\n").meshes.remove(0);
    assert_eq!((cloud.topology, cloud.indices), (Topology::Points, vec![0, 1, 2]));
    assert_eq!(cloud.colors, [Vec4::X + Vec4::W, Vec4::ONE, Vec4::Z + Vec4::W]);
}

#[test]
fn polypaint_colours_the_vertices_before_it() {
    let model =
        open("v 0 0 0\nv 1 0 0\nv 0 1 0\n#MRGB 00ff0000\n#MRGB ff00FF00\nv 0 0 1\n#MRGB ff0000ff\np 1 2 3 4");
    assert_eq!(model.meshes[0].colors, [Vec3::ONE, Vec3::X, Vec3::Y, Vec3::Z].map(|rgb| rgb.extend(1.0)));
}

#[test]
fn a_scan_with_a_texture_is_not_coloured_twice() {
    let obj = format!(
        "mtllib a.mtl\n{}",
        OBJ.replace(" 0\nv", " 0 0.5 0.5 0.5\nv").replace("vt 0 0 0.5 0.5 0.5", "vt 0 0")
    );
    let files =
        [("a.obj", obj.as_bytes()), ("a.mtl", b"newmtl scan\nmap_Kd t.png"), ("t.png", &png(1, &[RED]))];
    let model = load(&files).unwrap();
    assert!(model.meshes[0].colors.is_empty() && texel(&model, 0, [0.0; 2]) == RED);
    assert_eq!(open(&obj).meshes[0].colors.len(), 4);
}

#[test]
fn a_library_that_is_present_is_found() {
    for (line, file, noted) in [
        ("", "a.mtl", false),
        ("mtllib", "A.MTL", false),
        ("mtllib before renaming.mtl", "a.mtl", false),
        ("mtllib \"my props.mtl\"", "my props.mtl", false),
        ("mtllib my_props.mtl # from the exporter", "my props.mtl", false),
        ("mtllib C:\\me\\b.mtl", "b.mtl", false),
        ("mtllib b.mtl", "materials/b.mtl", true),
        ("mtllib ???.mtl", "椅子.mtl", true),
    ] {
        let obj = format!("{line}\nusemtl Material #25\n{OBJ}");
        let model = load(&[("a.obj", obj.as_bytes()), (file, b"newmtl material_#25\nKd 1 0 0")]).unwrap();
        assert_eq!(
            (model.materials[0].base_color, model.notes.len()),
            (vec4(1.0, 0.0, 0.0, 1.0), noted.into()),
            "{line}"
        );
    }
}

#[test]
fn a_material_that_is_not_found_gets_a_note() {
    for line in ["", "mtllib a.mtl"] {
        let obj = format!("{line}\nusemtl oak\n{OBJ}");
        let model = load(&[("a.obj", obj.as_bytes()), ("a.mtl", b"newmtl pine")]).unwrap();
        assert!(model.notes[0].contains("a.obj: no MTL file has the material \"oak\""), "{:?}", model.notes);
    }
    assert!(open(&format!("usemtl (null)\n{OBJ}")).notes.is_empty());
}

#[test]
fn textures_come_in_older_formats_too() {
    // Rows from the bottom, blue first, and no signature.
    let tga =
        [&[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 24, 0][..], &[255, 0, 0, 0, 0, 255]].concat();
    let [packed, bmp, tiff] =
        [ImageFormat::Tga, ImageFormat::Bmp, ImageFormat::Tiff].map(|it| image(it, 1, &[RED, BLUE]));
    for (name, bytes) in [("t.tga", tga), ("t.TGA", packed), ("t.bmp", bmp), ("t.tif", tiff)] {
        let model = with_material(&format!("map_Kd -bm 1 {name} -o 0 0 # wood"), &[(name, &bytes)]);
        assert_eq!(model.images[0].rgba, [RED, BLUE].concat(), "{name}");
    }
}

#[test]
fn an_opacity_map_makes_glass_or_a_cut_out() {
    let grey = |level| [level, level, level, 255];
    // A leaf with a soft edge.
    let leaf: Vec<_> =
        (0..256).map(|at| grey([255, 170, 85, 0][(at % 16usize).saturating_sub(7).min(3)])).collect();
    let images = [
        ("red.png", png(1, &[RED])),
        ("grey.png", png(1, &[grey(102)])),
        ("faint.png", png(1, &[[0, 255, 0, 51]])),
        ("leaf.png", png(16, &leaf)),
        ("stripes.png", png(2, &[GREEN, BLUE])),
    ];
    let images = images.each_ref().map(|(name, bytes)| (*name, &bytes[..]));
    for (lines, color, alpha) in [
        ("map_Kd red.png\nmap_d grey.png", [255, 0, 0, 102], Alpha::Blend),
        ("map_Kd red.png\nmap_Tr faint.png\nd 0", [255, 0, 0, 51], Alpha::Blend),
        ("map_Kd faint.png\nmap_d faint.png", [0, 255, 0, 51], Alpha::Blend),
        ("map_Kd red.png\nmap_d red.png", RED, Alpha::Opaque),
        ("map_d grey.png", [255, 255, 255, 102], Alpha::Blend),
        ("map_d -imfchan b stripes.png", WHITE, Alpha::Mask(0.5)),
        ("map_Kd red.png\nmap_d leaf.png", [255, 0, 0, 0], Alpha::Mask(0.5)),
        ("map_Kd red.png\nmap_d -o 0.5 0 leaf.png", RED, Alpha::Mask(0.5)),
    ] {
        let model = with_material(lines, &images);
        let material = &model.materials[0];
        assert_eq!(
            (texel(&model, 0, [0.8, 0.5]), material.alpha, material.base_color.w),
            (color, alpha, 1.0),
            "{lines}"
        );
    }
    assert_eq!(with_material("Kd 0 0 1\nmap_d grey.png", &images).materials[0].base_color, Vec4::Z + Vec4::W);
    for (lines, opacity) in
        [("illum 4\nTf 0.25 0.25 0.25", 0.25), ("d -halo .5\nTr 0.1", 0.5), ("Tf 0.5\nmap_Kd .", 1.0)]
    {
        assert_eq!(with_material(lines, &[]).materials[0].base_color.w, opacity, "{lines}");
    }
}

fn apart(text: &str, patterns: &[&str]) -> Model {
    let apart = patterns.iter().map(|&it| it.into()).collect();
    load_with(&[("a.obj", text.as_bytes())], &LoadOptions { apart, ..Default::default() }).unwrap()
}

#[test]
fn objects_and_groups_are_nodes_with_parts_on_request() {
    let text = format!(
        "g default\n{}o Truck\nf 1 2 3\ng Wheel 1\nf 1 2 3 4\ng Cab\nf 1 2 4\ng Wheel 1\nf 2 3 4\n",
        OBJ.replace("f ", "# ")
    );
    let parts = |patterns| {
        let model = apart(&text, patterns);
        let nodes: Vec<_> = model.rig.nodes.iter().map(|node| (&*node.name, node.parent)).collect();
        assert_eq!(nodes, [("Truck", None), ("Wheel 1", Some(0)), ("Cab", Some(0))]);
        model.parts.iter().map(|it| (it.node, model.meshes[it.mesh].triangles().len())).collect::<Vec<_>>()
    };
    assert_eq!(parts(&[]), [(None, 5)]);
    assert_eq!(parts(&["Wh*l ?"]), [(None, 2), (Some(1), 3)]);
    assert_eq!(parts(&["Truck"]), [(Some(0), 5)]);
    assert_eq!(parts(&["*"]), [(Some(0), 1), (Some(1), 3), (Some(2), 1)]);
}

#[test]
fn cutting_groups_apart_changes_no_normal_and_no_edge() {
    let torus = asset::shape("torus").unwrap().meshes.remove(0);
    let vertices = torus.positions.iter().map(|p| format!("v {} {} {}\n", p.x, p.y, p.z));
    let faces = torus
        .triangles()
        .iter()
        .zip(0..)
        .map(|([a, b, c], i)| format!("g {}\nf {} {} {}\n", i / 7, a + 1, b + 1, c + 1));
    let text: String = vertices.chain(faces).collect();
    let [whole, cut] = [apart(&text, &[]), apart(&text, &["*"])];
    assert_eq!((whole.meshes.len(), cut.meshes.len()), (1, torus.triangles().len().div_ceil(7)));
    let summary = |model: &Model| {
        let (mut normals, mut edges) = (Vec::new(), Vec::new());
        for mesh in &model.meshes {
            normals.extend(mesh.indices.iter().map(|&vertex| mesh.normals[vertex as usize]));
            for Edge { a, b, left, right } in bake_all_edges(mesh) {
                let mut corners = [a, b, left, right]
                    .map(|it| (mesh.positions[it as usize] + 0.0).to_array().map(f32::to_bits));
                corners.sort();
                edges.push(corners);
            }
        }
        edges.sort();
        (normals, edges)
    };
    assert!(summary(&whole) == summary(&cut));
}

#[test]
fn a_group_is_measured_without_its_neighbours() {
    let model = apart("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 5 0\ng lid\nf 1 2 3\ng pot\nf 2 4 3", &["*"]);
    assert_eq!(model.part_bounds(None).iter().map(|it| it.max.x).collect::<Vec<_>>(), [1.0, 5.0]);
}

#[test]
fn many_groups_stay_one_mesh() {
    let faces: String = (0..100_000).map(|group| format!("g {group}\nf 1/1 2/2 3/3\n")).collect();
    let model = apart(&format!("{OBJ}{faces}"), &["77"]);
    assert_eq!((model.rig.nodes.len(), model.parts.len(), model.meshes[1].uvs[0][0]), (100_000, 2, Vec2::Y));
}
