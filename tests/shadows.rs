//! Shadows are as clean as ink: straight, shut and smooth. `effects::shadows` has where they lie, and what is kept.

use glam::{DVec3, Vec3, dvec3};
use tensen::asset::{Image, Material, Mesh, Model};
use tensen::scene::{Camera, Object, Scene};

use crate::common::{options, picture, pixel};

/// What is lit is white, and the rest black.
fn stark(objects: impl IntoIterator<Item = Object>, light: DVec3, camera: Camera) -> Scene {
    let mut scene = Scene::of(objects);
    scene.camera = camera;
    let light = format!("light.direction={},{},{}", light.x, light.y, light.z);
    for setting in
        ["light.shadows=true", &light, "background=#000000", "*.toon.ramp=#000000,#ffffff", "*.toon.rim=0"]
    {
        scene.set(setting).unwrap_or_else(|error| panic!("{error}"));
    }
    scene
}

fn lit(image: &Image, x: u32, y: u32) -> f64 {
    tensen::style::Color([pixel(image, x, y)[0]; 3]).linear()[0].into()
}

fn wall() -> Object {
    Object::shape("cube").named("wall").stretched([40.0, 40.0, 1.0]).at([0.0, 0.0, -0.5])
}

#[test]
fn a_straight_eave_casts_a_straight_edge_even_where_the_light_grazes() {
    // A texel is about eight pixels long down the wall.
    let (light, camera) =
        (dvec3(0.3, -1.0, -0.25), Camera { fov: 40.0, ..Camera::looking([0.0, 0.0, 3.0], [0.0; 3]) });
    let pixels_in_unit = 450.0 / 3.0 / 20f64.to_radians().tan();
    for degrees in [0.0, 1.0, 7.0, 16.0, -25.0] {
        let eave = Object::shape("cube")
            .stretched([30.0, 0.1, 1.0])
            .at([0.0, 2.0, 0.0])
            .rotated([0.0, 0.0, degrees]);
        let image = picture(stark([wall(), eave], light, camera.clone()), &options([300, 900], 4));
        // The lower front edge of the eave, carried along the light to the wall.
        let (sine, cosine) = f64::to_radians(degrees).sin_cos();
        let on_edge = dvec3(0.05 * sine, 2.0 - 0.05 * cosine, 0.5) + light * 2.0;
        for x in 0..300 {
            let height = on_edge.y + ((f64::from(x) - 149.5) / pixels_in_unit - on_edge.x) * sine / cosine;
            let dark: f64 = (200..700).map(|y| 1.0 - lit(&image, x, y)).sum();
            let error = 200.0 + dark - (450.0 - height * pixels_in_unit);
            assert!(error.abs() < 0.15, "{error} pixels off in column {x} at {degrees} degrees");
        }
    }
}

#[test]
fn a_sheet_casts_its_shadow_from_either_side() {
    for turn in [0.0, 180.0] {
        let sheet = Object::from_model(sheet()).at([2.0, 0.0, 2.0]).rotated([0.0, turn, 0.0]);
        let camera = Camera { ortho_height: Some(4.0), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) };
        let image = picture(stark([wall(), sheet], dvec3(-1.0, 0.0, -1.0), camera), &options([64; 2], 1));
        assert_eq!([lit(&image, 32, 32), lit(&image, 4, 32)], [0.0, 1.0], "{turn}");
    }
}

fn sheet() -> Model {
    let positions =
        [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|[x, y]| Vec3::new(x, y, 0.0)).into();
    Model::from_meshes(
        vec![Mesh { positions, indices: vec![0, 1, 2, 0, 2, 3], ..Mesh::default() }],
        Vec::new(),
    )
}

#[test]
fn no_light_leaks_into_a_shut_room_whose_walls_have_no_thickness() {
    let mut random = fastrand::Rng::with_seed(26);
    for _ in 0..6 {
        let mut room = tensen::asset::shape("cube").unwrap();
        room.materials[0] = Material { double_sided: true, ..Material::default() };
        let light = dvec3(random.f64() * 2.0 - 1.0, -1.0, -0.3 - random.f64());
        let camera =
            Camera { fov: 70.0, ..Camera::looking([0.3, -0.2, 1.5], [random.f64() - 0.5, 1.0, -2.0]) };
        let objects = [Object::from_model(room).scaled(4.0), wall().at([0.0, 0.0, -9.0])];
        let image = picture(stark(objects, light, camera), &options([240, 135], 4));
        let leak: f64 = (0..240 * 135).map(|it| lit(&image, it % 240, it / 240)).sum();
        // The seams are about 250 pixels long.
        assert!(leak < 4.0, "{leak} pixels are lit from {light}");
    }
}

#[test]
fn a_coarse_ball_keeps_the_shade_line_that_it_has_without_shadows() {
    let corner = |it: u32| {
        let (round, down) = ((it % 12) as f32 * 30f32.to_radians(), (it / 12) as f32 * 30f32.to_radians());
        Vec3::new(down.sin() * round.cos(), down.cos(), down.sin() * round.sin())
    };
    let positions: Vec<_> = (0..12 * 7).map(corner).collect();
    let quad = |it: u32| [it, it / 12 * 12 + (it + 1) % 12].map(|top| [top, top + 12]);
    let indices = (0..12 * 6).map(quad).flat_map(|[[a, b], [c, d]]| [a, c, d, a, d, b]).collect();
    let ball = Mesh { normals: positions.clone(), positions, indices, ..Mesh::default() };
    let ball = Object::from_model(Model::from_meshes(vec![ball], Vec::new()));
    for light in [dvec3(-1.0, -0.6, 0.1), dvec3(0.4, -1.0, 0.2), dvec3(1.0, 0.2, -0.3)] {
        let mut scene = stark([ball.clone()], light, Camera::looking([0.7, 0.6, 4.0], [0.0; 3]));
        let shadowed = picture(scene.clone(), &options([256; 2], 4));
        scene.light.shadows = false;
        let plain = picture(scene, &options([256; 2], 4));
        let lost: f64 = (0..256 * 256)
            .map(|it| (lit(&plain, it % 256, it / 256) - lit(&shadowed, it % 256, it / 256)).abs())
            .sum();
        assert!(lost < 4.0, "{lost} pixels differ from {light}");
    }
}

#[test]
fn an_object_or_a_part_that_declines_shadows_gets_none_and_still_casts() {
    let robot = Object::shape("robot").named("robot").at([0.0, 0.0, 1.0]).scaled(2.0);
    let blind = Object::shape("cube").stretched([1.0, 4.0, 0.1]).at([9.0, 0.0, 10.0]);
    let camera = Camera { ortho_height: Some(4.0), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) };
    let scene = stark([wall(), robot, blind], dvec3(-1.0, 0.0, -1.0), camera);
    // The light on the robot's upper and lower half, and on the wall behind it.
    let light = |setting: &str| {
        let mut scene = scene.clone();
        scene.set(setting).unwrap();
        let image = picture(scene, &options([64; 2], 1));
        [(28..36, 18..28), (28..36, 36..42), (14..19, 20..44)].map(|(columns, rows)| {
            rows.flat_map(|y| columns.clone().map(move |x| (x, y)))
                .map(|(x, y)| lit(&image, x, y))
                .sum::<f64>()
        })
    };
    let [all, head, none] =
        ["robot.receive_shadow=true", "robot.part.head.receive_shadow=false", "robot.receive_shadow=false"]
            .map(light);
    assert!(
        head[0] > all[0] + 10.0 && head[1] == all[1] && none[1] > all[1] + 10.0,
        "{all:?} {head:?} {none:?}"
    );
    assert!(
        none[2] < light("light.shadows=false")[2] / 2.0
            && light("wall.receive_shadow=false")[2] > 2.0 * all[2]
    );
}
