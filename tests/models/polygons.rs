//! OBJ, STL and PLY, as exporters and people write them.

use glam::{DVec3, Vec2, Vec3, Vec4, dvec3, vec2, vec4};
use tensen::asset::{self, Alpha, Mesh, Model, Topology, Wrap};

use super::fixture::*;
use super::samples::{self, BLUE, OBJ, RED, WHITE};

fn open(name: &str, text: &str) -> Model {
    load(&[(name, text.as_bytes())]).unwrap()
}

/// A mesh's triangles as an OBJ without normals.
fn as_obj(mesh: &Mesh) -> String {
    let vertices = mesh.positions.iter().map(|p| format!("v {} {} {}\n", p.x, p.y, p.z));
    vertices
        .chain(mesh.triangles().iter().map(|[a, b, c]| format!("f {} {} {}\n", a + 1, b + 1, c + 1)))
        .collect()
}

#[test]
fn text_as_people_save_it_reads_the_same() {
    let ply = String::from_utf8(samples::ply("ascii")).unwrap();
    for (name, clean) in [("a.obj", OBJ), ("a.stl", &samples::text_stl()), ("a.ply", &ply)] {
        for text in [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace(' ', " \t"),
            clean.replace('\n', " \n"),
            clean.to_uppercase(),
            clean.trim_end().into(),
        ] {
            let model = open(name, &text);
            assert_eq!(corners(&model), square_corners(), "{text:?}");
            assert!(model.materials[0].double_sided);
        }
    }
    let latin1 =
        [b"# caf\xe9\n", OBJ.replace("2/2 ", "-3/-3 \\\n").replace("0\n", "0 # note\n").as_bytes()].concat();
    assert_eq!(corners(&load(&[("a.obj", &latin1)]).unwrap()), square_corners());
    let two_solids = samples::text_stl().replace(" square", "").replace("0 0 1", "nan nan nan").repeat(2);
    assert_eq!(open("a.stl", &two_solids).triangle_count(), 4);
}

#[test]
fn missing_normals_are_smooth_up_to_a_crease() {
    for name in ["cube", "cylinder", "sphere", "torus"] {
        let exact = asset::shape(name).unwrap().meshes.remove(0);
        let made = open("a.obj", &as_obj(&exact)).meshes.remove(0);
        for (&a, &b) in exact.indices.iter().zip(&made.indices) {
            let angle = exact.normals[a as usize].angle_between(made.normals[b as usize]).to_degrees();
            assert!(angle < 2.0, "{name}: a normal is {angle} degrees out");
        }
        assert!(made.positions.len() <= exact.positions.len(), "{name} is not welded");
    }
}

#[test]
fn a_concave_polygon_is_filled_exactly() {
    let outline = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)];
    for start in 0..outline.len() {
        let vertices: String =
            outline.iter().cycle().skip(start).take(8).map(|(x, z)| format!("v {x} 0 {z}\n")).collect();
        let corners = corners(&open("a.obj", &format!("{vertices}f 1 2 3 4 5 6 7 8")));
        let area: f64 = corners.chunks(3).map(|t| (t[1] - t[0]).cross(t[2] - t[0]).length() / 2.0).sum();
        assert_eq!(area, 7.0, "from corner {start}");
    }
}

#[test]
fn obj_has_lines_points_colours_and_mixed_faces() {
    let model = open("a.obj", &format!("{OBJ}v 0 0 1 1 0.5 0 1\ng other\nf 1 2 5\nl 1 2 3\np 5\n"));
    let summary: Vec<_> =
        model.meshes.iter().map(|m| (m.topology, m.indices.len(), !m.uvs[0].is_empty())).collect();
    use Topology::*;
    assert_eq!(summary, [(Points, 1, false), (Lines, 4, false), (Triangles, 3, false), (Triangles, 6, true)]);
    assert!(model.meshes[0].colors[0].abs_diff_eq(vec4(1.0, 0.214, 0.0, 1.0), 1e-3));
    assert_eq!((model.meshes[3].colors[0], model.meshes[3].uvs[0][0]), (Vec4::ONE, Vec2::Y));
}

#[test]
fn mtl_gives_colours_and_textures() {
    let obj =
        format!("mtllib My Props.MTL\nusemtl leaf\n{OBJ}usemtl glass\nf 1 2 3\nusemtl unknown\nf 1 2 4\n");
    let mtl = "newmtl glass\r\nkd 0.5\r\nKa spectral a.rfl\r\nTr 0.75\r\nKe 0 1 0\r\n\
        newmtl leaf\nKd 0 0 0\nmap_Kd -s 2 2 1 -clamp on C:\\art\\Big Leaf.PNG\nmap_d -s 2 2 maps\\cut.png\nbump gone.png";
    let model = load(&[
        ("a.obj", obj.as_bytes()),
        ("my props.mtl", mtl.as_bytes()),
        ("big leaf.png", &png(2, &[RED, BLUE])),
        ("maps/cut.png", &png(2, &[WHITE, [0, 0, 0, 255]])),
    ]);
    let model = model.unwrap();
    let [glass, leaf, unknown] = &model.materials[..] else { panic!("{:?}", model.materials) };
    assert_eq!(
        (glass.base_color, glass.alpha, glass.emissive),
        (vec4(0.5, 0.5, 0.5, 0.25), Alpha::Blend, Vec3::Y)
    );
    assert_eq!((leaf.base_color, leaf.alpha, unknown.base_color), (Vec4::ONE, Alpha::Mask(0.5), Vec4::ONE));
    let texture = leaf.base_texture.as_ref().unwrap();
    assert_eq!(
        (texture.transform.transform_point2(vec2(0.5, 0.5)), texture.sampler.wrap[0]),
        (Vec2::X, Wrap::Clamp)
    );
    assert_eq!((&model.images[0].rgba[..], model.images.len()), (&[255, 0, 0, 255, 0, 0, 255, 0][..], 1));

    let alone = open("a.obj", &obj);
    assert!(alone.notes[0].contains("My Props.MTL is missing"), "{:?}", alone.notes);
}

#[test]
fn ply_has_point_clouds_colours_and_textures() {
    let header = "ply\nformat ascii 1.0\ncomment TextureFile Skin.png\nelement vertex 3\n\
        property float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n";
    let vertices = "end_header\n0 0 0 255 0 0\n1 0 0 0 188 0\n0 1 0 0 0 0\n";
    let cloud = open("a.ply", &format!("{header}{vertices}")).meshes.remove(0);
    assert_eq!((cloud.topology, cloud.indices.len()), (Topology::Points, 3));
    assert!(cloud.colors[1].abs_diff_eq(vec4(0.0, 0.503, 0.0, 1.0), 1e-3));

    let faces = "element face 1\nproperty list uchar uint vertex_index\nproperty list uchar float texcoord\n";
    let text = format!("{header}{faces}{vertices}3 0 1 2 6 0 0 1 0 0 1\n");
    let model = load(&[("a.ply", text.as_bytes()), ("Skin.png", &png(1, &[RED]))]).unwrap();
    assert_eq!(
        (&model.meshes[0].uvs[0][..], &model.images[0].rgba[..]),
        (&[Vec2::Y, Vec2::ONE, Vec2::ZERO][..], &RED[..])
    );
}

#[test]
fn stl_is_read_as_its_writers_spell_it() {
    let clean = samples::text_stl();
    for text in [
        clean.replace("endsolid", "end solid"),
        clean
            .replace("endfacet", "end facet")
            .replace("endloop", "end loop")
            .replace("outer loop", "outerloop"),
        clean.replace('\n', " "),
        clean.replace("square", "vertex 1 facet caf\u{e9}"),
        clean.replace("solid square\nfacet", "facet"),
        clean.replace("0 0 1", "-1.#IND00e+000 1.#QNAN0 -nan(ind)"),
        clean.replace(" 1", " +1.0D+00").replace(" 0\n", " -.0\n"),
        clean.replace("endloop", "color 1 0 0\nendloop") + "\x1a\0\0",
        "solid\nfacet\nvertex -1 -1 0\nvertex 1 -1 0\nvertex 1 1 0\nvertex -1 1 0\nendfacet\nendsolid".into(),
    ] {
        let model = open("a.stl", &text);
        assert_eq!((corners(&model), model.notes), (square_corners(), vec![]), "{text}");
    }
    let unfinished = open("a.stl", &clean.replace("endsolid square\n", ""));
    assert!(unfinished.triangle_count() == 2 && unfinished.notes[0].contains("may be truncated"));

    let mut uncounted = samples::binary_stl();
    uncounted[80] = 0;
    for bytes in [uncounted, [samples::binary_stl(), vec![b'\n'; 7]].concat()] {
        assert_eq!(corners(&load(&[("a.stl", &bytes)]).unwrap()), square_corners());
    }
}

#[test]
fn survey_coordinates_keep_their_millimetres() {
    let points =
        [DVec3::ZERO, DVec3::X, DVec3::Y].map(|p| p * 0.001 + dvec3(512_345.678, 5_412_345.678, 310.0));
    let lines = |start: &str| points.map(|p| format!("{start}{} {} {}\n", p.x, p.y, p.z)).concat();
    let ply = "ply\nformat ascii 1.0\nelement vertex 3\nproperty double x\nproperty double y\nproperty double z\nend_header\n";
    for (name, text) in [
        ("a.obj", lines("v ") + "f 1 2 3"),
        ("a.stl", format!("solid\nfacet\nouter loop\n{}endloop\nendfacet\nendsolid", lines("vertex "))),
        ("a.ply", format!("{ply}{}", lines(""))),
    ] {
        assert_near(&corners(&open(name, &text)), &points, 1e-8);
    }
}
