//! Loaded scenes: motion, switches, cameras, framing and reloading.

mod files;
mod parts;
mod rates;
mod tracks;

use std::fs;
use std::sync::Arc;

use glam::{DVec2, DVec3};
use tensen::asset::Bounds;
use tensen::scene::{Lens, MAX_OBJECTS, Object, Presses, Scene, View, World};
use tensen::style::Outline;

fn world(text: &str) -> World {
    World::load(Scene::parse(text, "scene.toml").unwrap()).unwrap()
}

fn vertices(world: &World, time: f64) -> Vec<DVec3> {
    let each = world.actors.iter().enumerate().flat_map(|(index, actor)| {
        let (transform, mesh) = (world.transform(index, time), &actor.model.meshes[0]);
        mesh.positions.iter().map(move |position| transform.transform_point3(position.as_dvec3()))
    });
    each.collect()
}

/// The least and greatest corner of `points` on a screen that runs from -1 to 1.
fn on_screen(points: &[DVec3], view: View, aspect: f64) -> (DVec2, DVec2) {
    let axes = view.axes();
    let bounds = Bounds::around(points.iter().map(|point| {
        let [x, y, z] = axes.map(|axis| axis.dot(*point - view.position));
        assert!(z < 0.0, "a point is behind the camera");
        let half = match view.lens {
            Lens::Perspective { fov } => -z * (fov / 2.0).to_radians().tan(),
            Lens::Orthographic { height } => height / 2.0,
        };
        DVec3::new(x / aspect, y, 0.0) / half
    }));
    (bounds.min.truncate(), bounds.max.truncate())
}

fn vector(random: &mut fastrand::Rng, reach: f64) -> DVec3 {
    DVec3::from([(); 3].map(|()| (random.f64() * 2.0 - 1.0) * reach))
}

fn scatter(random: &mut fastrand::Rng) -> Scene {
    let size = 10_f64.powi(random.i32(-3..4));
    let far = vector(random, 1e4 * size);
    Scene::of((0..random.usize(1..4)).map(|_| {
        Object::shape(random.choice(["cube", "sphere", "plane", "torus"]).unwrap())
            .at(far + vector(random, 2.0 * size))
            .rotated(vector(random, 180.0))
            .stretched((vector(random, 0.7) + 1.0) * size)
    }))
}

#[test]
fn automatic_framing_fills_the_frame_and_is_centred() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let (world, aspect) = (World::load(scatter(&mut random)).unwrap(), 0.3 + 3.0 * random.f64());
        let (min, max) = on_screen(&vertices(&world, 0.0), world.view(0.0, aspect), aspect);
        let reach = max.max(-min).max_element();
        assert!((0.65..0.92).contains(&reach) && (min + max).abs().max_element() < 0.1, "{min} {max}");
    }
}

#[test]
fn a_turntable_stays_in_frame() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let (world, aspect) = (World::load(scatter(&mut random)).unwrap(), 0.3 + 3.0 * random.f64());
        let (points, view) = (vertices(&world, 0.0), world.turntable_view(aspect));
        let turn = (0..36).map(|step| on_screen(&points, view.orbited(f64::from(step) * 10.0), aspect));
        let reach = turn.map(|(min, max)| max.max(-min).max_element()).fold(0.0, f64::max);
        assert!((0.65..0.92).contains(&reach), "{reach}");
    }
}

#[test]
fn a_flat_model_is_seen_from_its_front() {
    let mut random = fastrand::Rng::with_seed(3);
    let square =
        [[0.0; 3], [90.0, 0.0, 0.0], [-90.0, 0.0, 0.0], [180.0, 0.0, 0.0], [0.0, 0.0, 90.0]].map(DVec3::from);
    for rotation in square.into_iter().chain((0..100).map(|_| vector(&mut random, 180.0))) {
        let world = World::load(Scene::of([Object::shape("plane").rotated(rotation)])).unwrap();
        let facing = world.transform(0, 0.0).transform_vector3(DVec3::Y).dot(world.view(0.0, 1.5).axes()[2]);
        assert!(facing > 0.6, "{rotation}: {facing}");
    }
}

#[test]
fn a_partial_camera_still_frames_the_scene() {
    for keys in [
        "fov = 10",
        "fov = 90",
        "ortho_height = 2",
        "yaw = 90\npitch = 0",
        "pitch = 90",
        "target = [4, 0, 0]",
    ] {
        let world = world(&format!("[camera]\n{keys}\n[[object]]\nshape = 'cube'\nposition = [5, 0, 0]"));
        let (min, max) = on_screen(&vertices(&world, 0.0), world.view(0.0, 1.5), 1.5);
        assert!((0.5..0.92).contains(&max.max(-min).max_element()), "{keys}: {min} {max}");
    }
    let side = world("[camera]\nyaw = 90\npitch = 0").view(0.0, 1.0);
    assert!(side.axes()[2].abs_diff_eq(DVec3::X, 1e-9));
    let above = world("[camera]\nposition = [0, 5, 0]\ntarget = [0, 0, 0]").view(0.0, 1.0);
    assert_eq!(above.axes(), [DVec3::X, DVec3::NEG_Z, DVec3::Y]);
}

#[test]
fn framing_and_bounds_leave_room_for_throb() {
    let world = world("[[object]]\nshape = 'sphere'\nthrob = { breath = 0.5, pulse = 0.5 }");
    let swollen: Vec<_> = vertices(&world, 0.0).iter().map(|point| *point * 3.0).collect();
    assert!(world.bounds.grown(1e-5).contains(Bounds::around(swollen.iter().copied())));
    let (min, max) = on_screen(&swollen, world.view(0.0, 1.0), 1.0);
    assert!(max.max(-min).max_element() < 0.92);
}

#[test]
fn objects_turn_travel_and_bob() {
    let at = |keys: &str, time| {
        world(&format!("[[object]]\nshape = 'cube'\n{keys}")).transform(0, time).transform_point3(DVec3::Y)
    };
    assert!(at("rotation = [90, 90, 0]", 0.0).abs_diff_eq(DVec3::X, 1e-9));
    assert!(
        at("rotation = [90, 0, 0]\nspin = [0, 45, 0]\nposition = [5, 0, 0]", 2.0)
            .abs_diff_eq(DVec3::X * 6.0, 1e-9)
    );
    assert!(at("velocity = [2, 0, 0]\nlap = 4", 5.0).abs_diff_eq(DVec3::new(2.0, 1.0, 0.0), 1e-9));
    assert!(at("bob = 3\nbob_period = 8\nbob_phase = 0.125", 1.0).abs_diff_eq(DVec3::Y * 4.0, 1e-9));
}

#[test]
fn bounds_and_frame_hold_moving_objects_at_every_time() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..30 {
        let mut scene = scatter(&mut random);
        let placement = &mut scene.objects[0].placement;
        let size = placement.scale.0[0];
        (placement.spin, placement.bob) = (vector(&mut random, 200.0).into(), size);
        placement.velocity = vector(&mut random, size * 0.1).into();
        let world = World::load(scene).unwrap();
        for _ in 0..20 {
            let now = vertices(&world, random.f64() * 200.0 - 100.0);
            assert!(world.bounds.grown(size * 1e-6).contains(Bounds::around(now.iter().copied())));
            let (min, max) = on_screen(&now, world.view(0.0, 1.5), 1.5);
            assert!(max.max(-min).max_element() < 0.95);
        }
    }
}

#[test]
fn the_camera_runs_smoothly_through_its_keys_and_loops() {
    let keys = [(1.0, [0.0, 1.0, 5.0], 30.0), (2.0, [5.0, 2.0, 0.0], 50.0), (5.0, [-4.0, 1.0, -3.0], 40.0)];
    let key = |(time, position, fov): (f64, [f64; 3], f64)| {
        format!("[[camera.key]]\ntime = {time}\nposition = {position:?}\nfov = {fov}\n")
    };
    let open = keys.map(key).concat();
    let closed = open.clone() + &key((7.0, keys[0].1, keys[0].2));
    for world in [world(&open), world(&closed)] {
        let eye = |time| world.view(time, 1.0).position;
        for (time, position, fov) in keys {
            assert!([-6.0, 0.0, 6.0].iter().all(|lap| eye(time + lap).abs_diff_eq(position.into(), 1e-9)));
            assert_eq!(world.view(time, 1.0).lens, Lens::Perspective { fov });
            let [before, after] =
                [eye(time) - eye(time - 1e-5), eye(time + 1e-5) - eye(time)].map(|it| it / 1e-5);
            assert!(before.abs_diff_eq(after, 1e-2) && before.length() > 0.5, "{before} {after}");
        }
    }
}

#[test]
fn a_camera_can_ease_cut_and_stop() {
    let path = |keys: &str, ease: &str| {
        let to = format!("{{ time = 3, position = [8, 0, 5], ease = '{ease}' }}");
        let world = world(&format!("[camera]\n{keys}\nkey = [{{ time = 1, position = [0, 0, 5] }}, {to}]"));
        [0.0, 1.5, 3.0, 9.0].map(|time| (world.view(time, 1.0).position.x * 1e6).round() / 1e6)
    };
    for (ease, early) in [("linear", 2.0), ("smooth", 1.25), ("in", 0.5), ("out", 3.5), ("step", 0.0)] {
        assert_eq!(path("loop = false", ease), [0.0, early, 8.0, 8.0], "{ease}");
    }
    assert_eq!(path("", "step"), [4.0, 0.0, 8.0, 0.0]);
}

#[test]
fn switches_rule_their_objects_and_sink_their_button() {
    let world = world(
        "object = [
            { name = 'pad', shape = 'cube', scale = 2 },
            { shape = 'cube', switch = 'gate' },
            { shape = 'cube', switch = 'gate', inverted = true },
        ]
        switch = [{ name = 'gate', button = 'pad', depth = 0.5, period = 4, pressed = [{ from = 3, to = 5 }] }]",
    );
    let mut presses = Presses::default();
    for (time, down) in [(0.5, true), (1.0, false), (2.9, false), (3.0, true), (8.5, true), (-2.0, false)] {
        assert_eq!([0, 1, 2].map(|it| world.switched(it, time, &presses)), [None, Some(down), Some(!down)]);
    }
    assert_eq!([2.0, 3.5].map(|time| world.transform(0, time).translation.y), [0.0, -1.0]);
    assert_eq!((world.bounds.min.y, world.actors[0].still), (-2.0, false));
    assert!(world.scene.objects[1].look.outline.is_some());
    presses.hold(0, Some(true));
    assert_eq!(world.switched(1, 2.0, &presses), Some(true));
    assert_eq!(world.transform_pressed(0, 2.0, &presses).translation.y, -1.0);
}

#[test]
fn scenes_built_in_code_are_checked_too() {
    let thin = Object::shape("cube").named("a").with(Outline { width: f64::NAN, ..Outline::default() });
    let message = World::load(Scene::of([thin])).unwrap_err().to_string();
    assert!(message.starts_with("object \"a\": outline.width: must be a number from"), "{message}");
    let crowd = Scene::of(vec![Object::shape("cube"); MAX_OBJECTS + 1]);
    assert!(World::load(crowd).unwrap_err().to_string().contains("limit"));
    let mut heavy = tensen::asset::shape("cube").unwrap();
    heavy.meshes[0].indices = heavy.meshes[0].indices.repeat(10_000);
    let heavy = Scene::of(vec![Object::from_model(heavy); 2000]);
    assert!(World::load(heavy).unwrap_err().to_string().contains("triangles"));
}

#[test]
fn ten_thousand_objects_share_one_model() {
    let object =
        |n| format!("[[object]]\nname = 'n{n}'\nshape = 'sphere'\nposition = [{n}, 0, 0]\n[object.glitch]\n");
    let world = world(&(0..10_000).map(object).collect::<String>());
    assert!(Arc::ptr_eq(&world.actors[0].model, &world.actors[9999].model));
    let (min, max) = on_screen(&world.bounds.corners(), world.view(0.0, 2.0), 2.0);
    assert!(max.max(-min).max_element() < 0.92);
}

#[test]
fn a_reload_reads_only_the_files_that_changed() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, size: u32| {
        fs::write(folder.path().join(name), format!("v 0 0 0\nv {size} 0 0\nv 0 1 0\nf 1 2 3\n")).unwrap()
    };
    write("a.obj", 1);
    write("b.obj", 1);
    let scene = Scene { folder: folder.path().into(), ..Scene::of(["a.obj", "b.obj"].map(Object::model)) };
    let old = World::load(scene.clone()).unwrap();
    assert_eq!(
        old.files().into_keys().collect::<Vec<_>>(),
        ["a.obj", "b.obj"].map(|it| folder.path().join(it))
    );
    write("b.obj", 20);
    let new = old.reload(scene).unwrap();
    assert!(Arc::ptr_eq(&old.actors[0].model, &new.actors[0].model));
    assert_eq!(new.actors[1].bounds.max.x, 20.0);
}
