//! Details and tangent edges, on shapes whose folds and fillets are known.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Quat, Vec3, vec3};
use tensen::style::Lines;

use super::lines::{drawn, inked, share_beyond};
use super::*;
use crate::effects::own::folder;

/// A closed sheet of quads round an axis.
fn lofted([columns, rows]: [u32; 2], place: impl Fn(u32, u32) -> Vec3) -> Object {
    let positions = (0..=rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    let quad = |(column, row): (u32, u32)| {
        let at = |across: u32, down: u32| (row + down) * columns + (column + across) % columns;
        [at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)]
    };
    let indices = positions.clone().filter(|it| it.1 < rows).flat_map(quad).collect();
    let mesh = Mesh {
        positions: positions.map(|(column, row)| place(column, row)).collect(),
        indices,
        ..Mesh::default()
    };
    Object::from_model(Model::from_meshes(vec![mesh], vec![]))
}

fn only(kinds: &str) -> impl Fn(Object) -> Scene {
    move |object| {
        let mut scene = staged(flat(), [drawn(object, Lines { width: 2.0, ..Lines::default() })]);
        scene.set(&format!("*.lines.kinds={kinds}")).unwrap();
        scene
    }
}

/// A ball with a smooth groove of this depth round its equator.
fn grooved(depth: f32) -> Object {
    lofted([100, 100], |column, row| {
        let latitude = FRAC_PI_2 - row as f32 / 100.0 * PI;
        let radius = 1.0 - depth * (-(latitude / 0.07).powi(2)).exp();
        Quat::from_rotation_y(column as f32 / 100.0 * TAU)
            * vec3(0.0, latitude.sin(), latitude.cos())
            * radius
    })
}

#[test]
fn a_groove_has_one_line_that_rides_on_it_as_it_turns_and_bends() {
    let folder = folder(&[(
        "bend.glsl",
        "void vertex(inout Vertex v) { v.position.y += TIME * v.position.x * v.position.x; }",
    )]);
    let mut scene = only("detail")(grooved(0.04));
    scene.add_effect(folder.path().join("bend.glsl").to_str().unwrap()).unwrap();
    scene.set("*.spin=0,0,60").unwrap();
    let times = [0.0, 0.1, 0.2];
    for (image, time) in film(&scene, times.map(Shot::at)).iter().zip(times.map(|it| it as f32)) {
        let on_groove = |x: f32| {
            Vec2::from_angle((time * 60.0).to_radians()).rotate(vec2(x, time * x * x)) * vec2(100.0, -100.0)
        };
        let groove: Vec<_> = (-96..=96).map(|x| on_groove(x as f32 / 100.0) + vec2(160.5, 120.0)).collect();
        let ink = inked(image, 3);
        assert!(
            share_beyond(&groove[10..183], &ink, 1.2) == 0.0 && share_beyond(&ink, &groove, 2.0) < 0.02,
            "at {time}"
        );
    }
}

#[test]
fn forms_with_no_fold_have_no_details_and_round_ones_no_tangent_edges() {
    let shapes =
        ["torus", "cube", "cylinder", "cone"].map(|name| Object::shape(name).rotated([40.0, 20.0, 0.0]));
    for (nth, object) in shapes.into_iter().chain([grooved(0.0)]).enumerate() {
        assert!(inked(&still(&only("detail,tangent")(object)), 3).is_empty(), "shape {nth}");
    }
}

#[test]
fn a_fillet_has_a_line_on_each_side_and_none_on_its_facets() {
    // From a narrow bevel to a face that is no broader than the facets beside it.
    for (radius, steps) in [(0.06, 3), (0.3, 8), (0.3, 2), (0.64, 8), (0.3, 40)] {
        let prism = lofted([4 * (steps + 1), 1], |column, row| {
            let (corner, step) = (column / (steps + 1), column % (steps + 1));
            let arc = Quat::from_rotation_y(step as f32 / steps as f32 * FRAC_PI_2) * Vec3::Z * radius;
            Quat::from_rotation_y(corner as f32 * FRAC_PI_2)
                * (vec3(0.7 - radius, 1.0 - 2.0 * row as f32, 0.7 - radius) + arc)
        });
        let image = still(&only("tangent")(prism.rotated([0.0, -30.0, 0.0])));
        let expected = [(radius - 0.7, 0.7), (0.7 - radius, 0.7), (0.7, 0.7 - radius), (0.7, radius - 0.7)]
            .map(|(x, z)| {
                vec2(160.5 + 100.0 * (Quat::from_rotation_y(-30_f32.to_radians()) * vec3(x, 0.0, z)).x, 120.5)
            });
        let row: Vec<_> = inked(&image, 3).into_iter().filter(|it| it.y == 120.5).collect();
        assert!(
            share_beyond(&expected, &row, 1.0) == 0.0 && share_beyond(&row, &expected, 1.6) == 0.0,
            "{radius} {steps}: {row:?}"
        );
    }
}
