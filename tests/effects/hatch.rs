//! Hatching against the geometry of simple solids: its tone, its spacing, its direction and its steadiness.

mod vectors;

use glam::{Affine2, Quat};
use tensen::asset::Alpha;

use super::*;

const SIDE: u32 = 160;
/// A ball is this much of the frame's height across, from near and from far.
const NEAR_AND_FAR: [f32; 2] = [1.6, 0.8];
const TO_LIGHT: Vec3 = Vec3::new(-0.6, 0.64, 0.48);

/// Black strokes alone, seen along -Z in a view that is `height` high, so that alpha is the share of ink.
fn inked(object: Object, height: f32, settings: &str) -> Scene {
    let common = format!(
        "reference_height={SIDE} light.direction=0.6,-0.64,-0.48 light.shadows=false it.hidden=true \
         it.hatch.color=#000 it.hatch.period=8 it.hatch.darkness=0.5 {settings}"
    );
    with(&from_the_front([object.named("it")], height.into()), &common)
}

fn ball(size: f32, settings: &str) -> Scene {
    inked(Object::shape("sphere"), 1.0 / size, settings)
}

/// A card that fills the frame, and that no light falls on.
fn wall(model: Model, settings: &str) -> Scene {
    inked(Object::from_model(model), 2.0, &format!("light.direction=0,0,1 {settings}"))
}

fn plain_wall(settings: &str) -> Scene {
    wall(card(Material::default(), Vec::new()), settings)
}

fn ink(image: &Image, x: u32, y: u32) -> f32 {
    f32::from(pixels(image)[(y * image.width + x) as usize][3]) / 255.0
}

/// The mean over a square.
fn mean(corner: [u32; 2], side: u32, value: impl Fn(u32, u32) -> f32) -> f32 {
    (0..side * side).map(|at| value(corner[0] + at % side, corner[1] + at / side)).sum::<f32>()
        / (side * side) as f32
}

fn tone(image: &Image, corner: [u32; 2], side: u32) -> f32 {
    mean(corner, side, |x, y| ink(image, x, y))
}

/// The normal that a pixel shows of a ball of this size, away from its rim.
fn normal_on_ball(size: f32, x: u32, y: u32) -> Option<Vec3> {
    let flat = (Vec2::new(x as f32, y as f32) + 0.5 - SIDE as f32 / 2.0) * Vec2::new(2.0, -2.0)
        / (size * SIDE as f32);
    (flat.length() < 0.92).then(|| flat.extend((1.0 - flat.length_squared()).sqrt()))
}

/// How many strokes a run of pixels crosses.
fn crossings(inks: impl Iterator<Item = f32>) -> usize {
    inks.collect::<Vec<_>>().windows(2).filter(|pair| pair[0] < 0.5 && pair[1] >= 0.5).count()
}

/// Those of the middle row and of the middle column, over 80 pixels.
fn crossed(image: &Image) -> [usize; 2] {
    [crossings((40..120).map(|x| ink(image, x, 80))), crossings((40..120).map(|y| ink(image, 80, y)))]
}

#[test]
fn the_share_of_ink_follows_the_light_in_each_style_from_near_and_far() {
    let mut studio = Studio::new([SIDE; 2], 4);
    for style in ["lines", "cross", "dots"] {
        for size in NEAR_AND_FAR {
            let image = studio.shoot(&ball(size, &format!("it.hatch.style={style}")), 0.0);
            let wanted = |x, y| {
                normal_on_ball(size, x, y).map_or(f32::NAN, |it| 0.5 * (1.0 - it.dot(TO_LIGHT).max(0.0)))
            };
            let corners = (0..16 * 16).map(|at| [at % 16 * 8, at / 16 * 8]);
            let errors = corners.map(|corner| (tone(&image, corner, 32) - mean(corner, 32, wanted)).abs());
            let errors: Vec<_> = errors.filter(|error| error.is_finite()).collect();
            let error = errors.iter().sum::<f32>() / errors.len() as f32;
            assert!(errors.len() > 20 && error < 0.025, "{style} at {size} is off by {error}");
        }
    }
}

#[test]
fn strokes_go_round_a_rod_a_period_apart_at_any_distance_and_turn_with_angle() {
    let mut studio = Studio::new([SIDE; 2], 1);
    let rod = |height, settings: &str| {
        inked(Object::shape("cylinder"), height, &format!("light.direction=0,0,1 {settings}"))
    };
    for height in [0.003, 0.11, 0.37, 0.5, 1.3] {
        let [along, across] = crossed(&studio.shoot(&rod(height, ""), 0.0));
        assert!(along == 0 && (7..=14).contains(&across), "{along} and {across} at {height}");
    }
    let [along, across] = crossed(&studio.shoot(&rod(0.5, "it.hatch.angle=90"), 0.0));
    assert!(across == 0 && (7..=14).contains(&along), "{along} and {across}");
}

#[test]
fn a_flat_face_has_straight_strokes_along_its_longer_edges_whatever_its_triangles() {
    let mut studio = Studio::new([SIDE; 2], 4);
    let mut tall = card(Material::default(), Vec::new());
    tall.meshes[0].positions.iter_mut().for_each(|it| it.y *= 3.0);
    let image = studio.shoot(&wall(tall, ""), 0.0);
    assert!(
        (0..SIDE * SIDE)
            .all(|at| (ink(&image, at % SIDE, at / SIDE) - ink(&image, at % SIDE, 0)).abs() < 0.01)
    );
    assert!(crossed(&image)[0] >= 7 && (tone(&image, [0, 0], SIDE) - 0.5).abs() < 0.02);

    // Anticlockwise, so they rise to the right.
    let image = studio.shoot(&plain_wall("it.hatch.angle=45"), 0.0);
    assert!(
        (1..SIDE).all(|at| (ink(&image, at, 70) - ink(&image, at - 1, 71)).abs() < 0.02)
            && crossed(&image)[0] >= 5
    );
}

/// The share of the solid ink of `before` that has none where `moved` takes it in `after`.
fn slip(before: &Image, after: &Image, moved: impl Fn(u32, u32) -> Option<Vec2>) -> f32 {
    let solid = (0..SIDE * SIDE).map(|at| (at % SIDE, at / SIDE)).filter(|(x, y)| ink(before, *x, *y) > 0.9);
    let places = solid
        .filter_map(|(x, y)| moved(x, y))
        .filter(|it| it.min_element() > 0.0 && it.max_element() < SIDE as f32);
    let lost: Vec<_> = places.map(|it| ink(after, it.x as u32, it.y as u32) < 0.2).collect();
    assert!(lost.len() > 500);
    lost.iter().filter(|it| **it).count() as f32 / lost.len() as f32
}

#[test]
fn strokes_stay_on_a_surface_that_turns_nears_or_bends() {
    let mut studio = Studio::new([SIDE; 2], 1);
    let before = studio.shoot(&ball(0.9, "it.rotation=40,0,0"), 0.0);
    for (degrees, size) in [(44.0_f32, 0.9), (40.0, 0.94)] {
        let after = studio.shoot(&ball(size, &format!("it.rotation={degrees},0,0")), 0.0);
        let moved = |x, y| {
            let turned = Quat::from_rotation_x((degrees - 40.0).to_radians()) * normal_on_ball(0.9, x, y)?;
            Some((turned.truncate() * Vec2::new(size, -size) + 1.0) * SIDE as f32 / 2.0)
        };
        let still = slip(&before, &after, |x, y| Some(Vec2::new(x as f32, y as f32) + 0.5));
        assert!(slip(&before, &after, moved) < 0.02 && still > 0.1, "at {degrees} and {size}");
    }

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lift.glsl");
    std::fs::write(&file, "void vertex(inout Vertex v) { v.position.y += TIME * (v.position.x + 1.0); }")
        .unwrap();
    let mut scene = plain_wall("");
    scene.add_effect(file.to_str().unwrap()).unwrap();
    let (before, after) = (studio.shoot(&scene, 0.0), studio.again(0.1));
    let lifted = |x, y| Some(Vec2::new(x as f32 + 0.5, y as f32 + 0.5 - 0.1 * x as f32));
    assert!(slip(&before, &after, lifted) < 0.02 && differing(&before, &after, 128) > 5000);
}

#[test]
fn shadows_lamps_and_the_models_own_colour_count() {
    let mut studio = Studio::new([SIDE; 2], 4);
    // The light is at 45 degrees, so the cube at the top left shades the top right.
    let mut scene = plain_wall("light.direction=1,0,-1 light.shadows=true");
    scene.objects.push(Object::shape("cube").named("cube").at([-0.5, 0.5, 1.0]).scaled(0.6));
    let image = studio.shoot(&with(&scene, "cube.hidden=true cube.hatch=true"), 0.0);
    let [shaded, lit] = [[104, 24], [104, 104]].map(|corner| tone(&image, corner, 32));
    assert!((shaded - 0.5).abs() < 0.04 && (lit - 0.146).abs() < 0.02, "{shaded} {lit}");

    let mut scene = plain_wall("");
    scene.lamps =
        crate::common::scene("[[lamp]]\nposition = [0.5, 0.5, 1]\nrange = 1.5\nintensity = 9").lamps;
    let image = studio.shoot(&scene, 0.0);
    assert!(tone(&image, [104, 24], 32) < 0.01 && tone(&image, [0, 128], 32) > 0.45);

    let image =
        Image { width: 64, height: 1, rgba: [[0, 0, 0, 255], [255; 4]].map(|it| it.repeat(32)).concat() };
    let painted = card(Material { base_texture: first_texture(), ..Material::default() }, vec![image]);
    let image = studio.shoot(&wall(painted, "light.direction=0,0,-1 it.hatch.base=1"), 0.0);
    assert!(tone(&image, [24, 64], 32) > 0.45 && tone(&image, [104, 64], 32) == 0.0);
}

#[test]
fn strokes_are_hidden_by_what_hides_lines_and_leave_holes_open() {
    let mut studio = Studio::new([SIDE; 2], 4);
    let behind = |settings: &str| {
        let mut scene = plain_wall("");
        scene.objects.push(Object::shape("cube").named("cube").at([0.0, 0.0, 1.0]));
        with(&scene, settings)
    };
    let is_white = |image: &Image| (60..100).all(|y| pixels(image)[(y * SIDE + 80) as usize] == [255; 4]);
    assert!(is_white(&studio.shoot(&behind("cube.unlit=true"), 0.0)));
    assert_eq!(tone(&studio.shoot(&behind("cube.hidden=true cube.lines=true"), 0.0), [60, 60], 40), 0.0);
    assert!(tone(&studio.shoot(&behind("cube.hidden=true"), 0.0), [60, 60], 40) > 0.45);

    let image =
        Image { width: 64, height: 1, rgba: [[255, 255, 255, 0], [255; 4]].map(|it| it.repeat(32)).concat() };
    let base_texture =
        first_texture().map(|it| Texture { transform: Affine2::from_translation(Vec2::X * 0.5), ..it });
    let holed = card(Material { base_texture, alpha: Alpha::Mask(0.5), ..Material::default() }, vec![image]);
    let image = studio.shoot(&wall(holed, ""), 0.0);
    assert!(tone(&image, [24, 64], 32) > 0.45 && tone(&image, [104, 64], 32) == 0.0);
}

#[test]
fn the_ink_over_a_surface_is_the_same_as_over_none_but_for_parts_that_go_without() {
    let mut studio = Studio::new([SIDE; 2], 4);
    let alone = studio.shoot(&plain_wall(""), 0.0);
    assert_eq!(differing(&studio.show(&plain_wall("it.coin=true"), 0.0, Show::Ink), &alone, 2), 0);

    let mut pair = card(Material::default(), Vec::new());
    let positions = pair.meshes[0].positions.iter().map(|it| *it + Vec3::new(1.0, 0.0, 0.1)).collect();
    pair.meshes.push(Mesh { name: "right".into(), positions, ..pair.meshes[0].clone() });
    let pair = Model::from_meshes(pair.meshes, Vec::new());
    let image = studio.show(&wall(pair, "it.unlit=true it.part.right.hatch=false"), 0.0, Show::Ink);
    assert!(tone(&image, [24, 64], 32) > 0.4 && tone(&image, [104, 64], 32) == 0.0);
}

#[test]
fn more_large_triangles_than_there_is_room_for_at_first_change_nothing() {
    let place = |at: u32| Vec3::new((at % 17) as f32 / 8.0 - 1.0, (at / 17) as f32 / 8.0 - 1.0, 0.0);
    let cells = (0..16 * 17).filter(|at| at % 17 < 16);
    let indices = cells.flat_map(|at| [at, at + 1, at + 18, at, at + 18, at + 17]).collect();
    let mesh = Mesh { positions: (0..17 * 17).map(place).collect(), indices, ..Mesh::default() };
    let mut scene = wall(Model::from_meshes(vec![mesh], Vec::new()), "");
    let front = scene.objects[0].clone();
    scene.objects.extend(
        (1..140).map(|nth| front.clone().named(nth.to_string()).at([0.0, 0.01, -0.01 * f64::from(nth)])),
    );
    // A GPU's threads draw only smaller triangles than these.
    let options =
        tensen::render::Options { tuning: Some(tensen::render::Tuning::GPU), ..options([SIDE; 2], 1) };
    let [stack, single] = [scene, plain_wall("")].map(|scene| crate::common::picture(scene, &options));
    assert_eq!(differing(&stack, &single, 2), 0);
}

#[test]
fn a_floor_that_runs_behind_the_eye_is_hatched_evenly_and_the_same_every_time() {
    let floor = inked(Object::shape("plane").scaled(200.0), 1.0, "light.direction=0,1,0 it.hatch.angle=30");
    let scene = Scene { camera: Camera::looking([0.0, 1.0, 0.0], [0.0, 0.0, -2.0]), ..floor };
    let [image, again] = [(); 2].map(|()| Studio::new([SIDE; 2], 4).shoot(&scene, 0.0));
    assert!(image == again);
    for corner in [[0, 20], [110, 20], [0, 110], [55, 60], [110, 110]] {
        assert!((tone(&image, corner, 50) - 0.5).abs() < 0.04, "{corner:?}");
    }
}
