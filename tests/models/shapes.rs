//! The plain built-in shapes.

use std::f32::consts::PI;

use glam::DVec3;
use tensen::asset::{self, Edge, Mesh, bake_edges};

fn closed(mesh: &Mesh) -> bool {
    bake_edges(mesh).iter().all(|edge| edge.right != Edge::BORDER)
}

#[test]
fn shapes_are_centred_closed_and_face_outward() {
    let volumes = [1.0, PI / 6.0, 0.0, PI / 4.0, PI / 12.0, 2.0 * PI * PI * 0.35 * 0.15 * 0.15];
    for (i, name) in ["cube", "sphere", "plane", "cylinder", "cone", "torus", "knot"].into_iter().enumerate()
    {
        let model = asset::shape(name).unwrap();
        let (mesh, bounds) = (&model.meshes[0], model.bounds(None));
        assert!(
            bounds.center().abs_diff_eq(DVec3::ZERO, 1e-6)
                && (bounds.size().max_element() - 1.0).abs() < 1e-6,
            "{name}"
        );
        assert_eq!([closed(mesh), !model.materials[0].double_sided], [name != "plane"; 2], "{name}");
        assert_eq!([mesh.normals.len(), mesh.uvs[0].len()], [mesh.positions.len(); 2]);
        let mut volume = 0.0;
        for triangle in mesh.triangles() {
            let [a, b, c] = triangle.map(|vertex| mesh.positions[vertex as usize]);
            let normal = (b - a).cross(c - a).normalize();
            assert!(
                triangle.iter().all(|&vertex| mesh.normals[vertex as usize].dot(normal) > 0.98),
                "{name}"
            );
            volume += a.dot(b.cross(c)) / 6.0;
        }
        assert!(
            volumes.get(i).is_none_or(|exact| (volume - exact).abs() <= exact * 0.01),
            "{name}: {volume}"
        );
    }
}

#[test]
fn every_shape_is_sound_and_its_pieces_have_names() {
    for name in asset::SHAPES {
        let model = asset::shape(name).unwrap();
        model.check().unwrap();
        let named = |part: &asset::Part| part.node.is_some_and(|node| !model.rig.nodes[node].name.is_empty());
        assert!(model.parts.len() == 1 || model.parts.iter().all(named), "{name}");
    }
}

#[test]
fn the_knot_has_about_the_triangles_asked_for() {
    for wanted in [1_000, 100_000] {
        let knot = asset::knot(wanted);
        assert!(knot.triangles().len().abs_diff(wanted) <= wanted / 100 && closed(&knot));
        assert!(
            (knot.positions[0].x - 1.0).abs() < 1e-6 && knot.positions.iter().all(|p| p.length() < 1.000_01)
        );
    }
}
