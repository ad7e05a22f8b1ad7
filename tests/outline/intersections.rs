//! Lines where surfaces cut through each other, held against circles that are worked out on the CPU.

use std::f32::consts::{PI, TAU};

use glam::{Vec3, vec3};
use tensen::asset::shape;
use tensen::render::{Mark, PenKind, Want};
use tensen::style::{LineKinds, Lines};

use super::lines::{dotted, drawn, inked, share_beyond, solid, turning};
use super::meter::*;
use super::*;
use crate::common::renderer;

const MIDDLE: Vec2 = vec2(160.5, 120.0);

fn only_intersections(lines: Lines) -> Lines {
    let kinds = LineKinds {
        contour: false,
        crease: false,
        border: false,
        material: false,
        intersection: true,
        wire: false,
        detail: false,
        tangent: false,
    };
    Lines { kinds, ..lines }
}

fn marks(scene: &Scene) -> Vec<Mark> {
    let mut renderer = renderer(scene.clone(), &options(SIZE, 1));
    renderer.submit(&Shot::at(0.0), Want::Marks).unwrap();
    renderer.receive().unwrap().marks
}

fn points(mark: &Mark) -> Vec<Vec2> {
    mark.points.iter().map(|point| Vec2::from(*point)).collect()
}

fn length(mark: &Mark) -> f32 {
    points(mark).windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// Of radius 1, and so fine that it is a tenth of a pixel from round. Its poles lie on Z, and its equator is a ring of edges.
fn ball(middle: Vec3) -> Mesh {
    let at = |ring: u32, side: u32| {
        let (down, round) = (ring as f32 / 64.0 * PI, (side % 128) as f32 / 128.0 * TAU);
        middle + (Vec2::from_angle(round) * down.sin()).extend(down.cos())
    };
    let quad =
        |n: u32| [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)].map(|(a, b)| at(n / 128 + a, n % 128 + b));
    let positions: Vec<_> = (0..64 * 128).flat_map(quad).collect();
    Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() }
}

fn object(meshes: impl Into<Vec<Mesh>>) -> Object {
    Object::from_model(Model::from_meshes(meshes.into(), vec![]))
}

/// It faces the eye, through the origin.
fn wall() -> Object {
    Object::shape("plane").rotated([90.0, 0.0, 0.0]).scaled(40.0)
}

#[test]
fn a_ball_in_a_wall_has_one_true_circle_however_the_two_are_given() {
    let lines = only_intersections(solid());
    let sunk = ball(vec3(0.0, 0.0, -0.6));
    let mut pane = shape("plane").unwrap().meshes.remove(0);
    pane.positions.iter_mut().for_each(|it| *it = vec3(it.x, -it.z, 0.0) * 5.0);
    let positions: Vec<_> = [&sunk, &pane]
        .iter()
        .flat_map(|mesh| mesh.indices.iter().map(|it| mesh.positions[*it as usize]))
        .collect();
    let both = Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() };
    let lined = |object| drawn(object, lines.clone());
    for (name, radius, objects) in [
        ("both have lines", 80.0, vec![lined(object([sunk.clone()])), lined(wall())]),
        ("only the ball has", 80.0, vec![wall(), lined(object([sunk.clone()]))]),
        ("only the wall has", 80.0, vec![lined(wall()), object([sunk.clone()])]),
        ("mirrored", 80.0, vec![wall(), lined(object([sunk.clone()]).stretched([-1.0, 1.0, 1.0]))]),
        ("two parts", 80.0, vec![lined(object([sunk, pane]))]),
        ("one mesh", 80.0, vec![lined(object([both]))]),
        (
            "through vertices",
            50.0,
            vec![wall(), lined(object([ball(Vec3::ZERO)]).stretched([0.5, 0.5, 0.1]))],
        ),
    ] {
        let marks = marks(&staged(flat(), objects));
        assert!(marks.len() == 1 && marks[0].pen.kind == PenKind::Lines, "{name}: {} marks", marks.len());
        let points = points(&marks[0]);
        let worst = points.iter().map(|at| (at.distance(MIDDLE) - radius).abs()).fold(0.0, f32::max);
        assert!(points.first() == points.last() && worst < 0.1, "{name}: {worst}");
        assert!((length(&marks[0]) - radius * TAU).abs() < 1.0, "{name}");
    }
}

#[test]
fn the_far_half_of_an_intersection_is_in_the_hidden_pen() {
    let floor = Object::shape("plane").rotated([30.0, 0.0, 0.0]).scaled(3.0);
    let objects = [floor, object([ball(Vec3::ZERO)])].map(|it| drawn(it, only_intersections(solid())));
    let image = still(&staged(flat(), objects));
    let half = |way: f32| -> Vec<_> {
        (0..=300)
            .map(|n| MIDDLE + Vec2::from_angle(n as f32 / 300.0 * PI) * vec2(100.0, 50.0 * way))
            .collect()
    };
    for (ink, line) in [(inked(&image, 0), half(1.0)), (inked(&image, 1), half(-1.0))] {
        assert!(share_beyond(&ink, &line, 1.5) < 0.06 && share_beyond(&line, &ink, 1.0) < 0.06);
    }
}

#[test]
fn what_only_touches_has_no_intersection() {
    let cube = || Object::shape("cube").scaled(0.5).rotated([0.0, 17.0, 0.0]);
    let floor = || Object::shape("plane").scaled(3.0);
    for objects in [
        vec![floor(), cube().at([0.0, 0.25, 0.0])],
        vec![cube(), cube().at([0.0, 0.5, 0.0])],
        vec![floor(), floor().rotated([0.0, 30.0, 0.0])],
        vec![Object::from_model(Model::from_meshes(vec![tensen::asset::knot(8000)], vec![])).scaled(0.6)],
    ] {
        let scene = staged(oblique(), objects.into_iter().map(|it| drawn(it, only_intersections(solid()))));
        assert!(marks(&scene).is_empty(), "{}", scene.objects[0].name());
    }
}

#[test]
fn dots_go_along_with_an_intersection_and_give_the_same_bytes_every_time() {
    let mut moving = object([ball(vec3(0.0, 0.0, -0.6))]);
    moving.placement.velocity = [0.9, 0.0, 0.0];
    let scene = staged(flat(), [wall(), moving].map(|it| drawn(it, only_intersections(dotted()))));
    let images = film(&scene, ticks(6));
    assert!(images == film(&scene, ticks(6)));
    let (first, last) = (whole_dots(&images[0]), whole_dots(&images[5]));
    assert_eq!([first.len(), last.len()], [(80.0 * TAU / PERIOD).round() as usize; 2]);
    for carried in first.iter().map(|dot| dot.at + vec2(15.0, 0.0)) {
        assert!(nearest(&last, carried).distance(carried) < 0.3);
    }
}

#[test]
fn a_box_through_a_floor_keeps_one_stroke_as_it_turns() {
    let cube = Object::shape("cube").scaled(0.6).rotated([25.0, 0.0, 35.0]);
    let lines = only_intersections(Lines { hidden: None, ..solid() });
    let scene = staged(oblique(), [Object::shape("plane").scaled(3.0), drawn(cube, lines)]);
    let mut renderer = renderer(scene.clone(), &options(SIZE, 1));
    for shot in turning(&scene, 10) {
        renderer.submit(&shot, Want::Marks).unwrap();
        let marks = renderer.receive().unwrap().marks;
        assert!(marks.len() == 1 && length(&marks[0]) > 100.0, "{} marks", marks.len());
    }
}

#[test]
fn intersections_that_are_kept_between_frames_are_those_of_a_new_search() {
    let mut cube = Object::shape("cube").rotated([20.0, 30.0, 0.0]).with(only_intersections(solid()));
    cube.placement.spin = [0.0, 40.0, 0.0];
    let mut renderer = renderer(Scene::of([cube, Object::shape("torus")]), &options(SIZE, 1));
    let (world, mut last) = (renderer.world().clone(), Vec::new());
    for (time, degrees) in [(0.0, 0.0), (0.0, 15.0), (0.5, 15.0), (0.5, 30.0)] {
        let shot = Shot { view: Some(world.view(0.0, 1.0).orbited(degrees)), ..Shot::at(time) };
        let kept = renderer.render(&shot).unwrap().image.rgba;
        renderer.set_world(world.clone()).unwrap();
        assert!(kept == renderer.render(&shot).unwrap().image.rgba && kept != last, "{time} s, {degrees}°");
        last = kept;
    }
}

#[test]
fn too_many_triangles_to_search_are_refused() {
    let knot = Object::shape("knot").with(only_intersections(Lines::default()));
    let scene = staged(flat(), (0..320).map(|n| knot.clone().at([f64::from(n) / 1000.0, 0.0, 0.0])));
    let error = renderer(scene, &options(SIZE, 1)).render(&Shot::at(0.0)).map(drop).unwrap_err().to_string();
    assert!(error.contains("intersection") && error.contains("10000000"), "{error}");
}
