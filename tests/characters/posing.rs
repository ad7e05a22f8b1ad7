//! `play`, `morph` and `joint`.

use glam::{DQuat, DVec3};
use tensen::render::Shot;
use tensen::scene::{Cue, Object, Scene, World};

use super::arm::{self, Arm, about_z};
use super::{corners, refused, world};
use crate::common;
use crate::models::fixture::assert_near;

const HERO: &str = "[[object]]\nname = 'hero'\nmodel = 'arm.glb'\n";
const PLAY: &str = "play = [{ clip = 'wave' }, { clip = 'nod', at = 2.5, blend = 0.5, loop = false }]\n";
const TRACKS: &str = "[[track]]\nset = 'hero.joint.arm.L'\nperiod = 3\nkey = [{ value = [0, 0, 0] }, { time = 3, value = [0, 0, 330] }]\n\
                      [[track]]\nset = 'hero.morph.smile'\nkey = [{ value = 0 }, { time = 2, value = 3 }]\n";

/// What [`PLAY`] should give.
fn played(time: f64) -> Arm {
    let (share, wave) = (((time - 2.5) / 0.5).clamp(0.0, 1.0), time % 2.0);
    let turns = [0.0, 45.0 * wave * (1.0 - share), 60.0 * (time - 2.5).clamp(0.0, 1.0) * share].map(about_z);
    Arm { step: DVec3::Z * wave * (1.0 - share), turns, ..Arm::default() }
}

#[test]
fn a_sequence_loops_fades_and_holds() {
    let folder = arm::folder();
    let timed = world(&folder, &format!("{HERO}{PLAY}"));
    for time in [0.0, 1.2, 2.2, 2.5, 2.6, 2.75, 2.99, 3.2, 9.0] {
        assert_near(&corners(&timed, 0, time), &played(time).corners(), 1e-5);
    }
    assert_eq!(timed.loop_time(), Some(3.5));

    // With no `at`, a fade ends with the clip before. The object's own clock runs the whole sequence.
    let play = "play = [{ clip = 'nod', speed = 0.5 }, { clip = false, blend = 1 }]\nanimation_start = 1";
    let expected = Arm { turns: [0.0, 0.0, 45.0 / 2.0].map(about_z), ..Arm::default() };
    assert_near(&corners(&world(&folder, &format!("{HERO}{play}")), 0, 0.5), &expected.corners(), 1e-5);
}

#[test]
fn a_pose_lies_on_the_clip_and_tracks_key_it() {
    let folder = arm::folder();
    let mut scene = Scene::parse(&format!("{HERO}animation = 'wave'"), folder.path("scene.toml")).unwrap();
    ["hero.joint.arm.L=30,0,60", "hero.joint.\"HAND\"=0,0,-10", "hero.morph.smile=0.5"]
        .iter()
        .for_each(|it| scene.set(it).unwrap());
    let mut expected = Arm { smile: 0.5, ..Arm::waving(1.0) };
    expected.turns[1] *= about_z(60.0) * DQuat::from_rotation_x(30_f64.to_radians());
    expected.turns[2] = about_z(-10.0);
    assert_near(&corners(&World::load(scene).unwrap(), 0, 1.0), &expected.corners(), 1e-5);

    let keyed = world(&folder, &format!("{HERO}animation = false\n{TRACKS}"));
    let expected = Arm { smile: 1.5, turns: [0.0, 110.0, 0.0].map(about_z), ..Arm::default() };
    for world in [&keyed, &keyed.at(1.0).unwrap()] {
        assert_near(&corners(world, 0, 1.0), &expected.corners(), 1e-5);
    }
    assert_eq!(keyed.clone().advance(1.0).poses, [0]);
}

#[test]
fn the_bounds_hold_every_fade_and_pose() {
    let (folder, mut random) = (arm::folder(), fastrand::Rng::with_seed(8));
    for text in [PLAY, TRACKS, &format!("{PLAY}{TRACKS}"), "joint.hips = [170, 0, 0]\nmorph.smile = -4"] {
        let world = world(&folder, &format!("{HERO}{text}"));
        let seen = tensen::asset::Bounds::around(
            (0..2000).flat_map(|_| corners(&world, 0, random.f64() * 12.0 - 1.0)),
        );
        assert!(world.bounds.grown(1e-6).contains(seen), "{text}: {seen:?} in {:?}", world.bounds);
        assert!(world.bounds.radius() < 1.6 * seen.radius(), "{text}");
    }
}

#[test]
fn each_object_is_drawn_in_its_own_pose_of_the_moment() {
    let (folder, options) = (arm::folder(), common::options([96, 64], 1));
    let scene = |first: &str, rest: &str| {
        let twin = "[[object]]\nmodel = 'arm.glb'\nanimation = false\nposition = [-2, 0, 0]\nunlit = {}\n";
        let text = format!(
            "camera = {{ position = [0, 1.5, 9], target = [0, 1.5, 0] }}\n{HERO}unlit = {{}}\n{first}\n{twin}{rest}"
        );
        Scene::parse(&text, folder.path("scene.toml")).unwrap()
    };
    let keyed = common::frames(scene("animation = false", TRACKS), &options, [0.0, 1.0].map(Shot::at));
    let fixed = common::picture(
        scene("animation = false\njoint.'arm.L' = [0, 0, 110]\nmorph.smile = 1.5", ""),
        &options,
    );
    assert!(keyed[1].image == fixed && keyed[0].image != fixed);
}

#[test]
fn mistakes_are_named() {
    let folder = arm::folder();
    for (text, words) in [
        ("morph.smlie = 1", &["hero", "did you mean \"smile\""][..]),
        ("joint.leg = [0, 0, 1]", &["unknown joint \"leg\"", "arm.L"]),
        ("joint.hand = 3", &["scene.toml:4", "three numbers"]),
        ("play = [{ clip = 'run' }]", &["play.0.clip", "\"nod\""]),
        ("play = [{ clip = 0, at = 2 }, { clip = 1, at = 1 }]", &["play.1.at", "later"]),
        ("play = [{ clip = 0 }, { clip = 1 }, { clip = 0, at = 1 }]", &["play.2.at", "2.000 s"]),
        ("clips = 3", &["list of paths"]),
    ] {
        refused(&folder, &format!("{HERO}{text}"), words);
    }
}

#[test]
fn every_key_is_set_saved_and_read_back() {
    let folder = arm::folder();
    let text = format!(
        "{HERO}[object.joint]\narm.L = [0, 0, 5]\nhips = [1, 0, 0] # lean\n[[object]]\nshape = 'cube'\n"
    );
    let mut scene = Scene::parse(&text, folder.path("scene.toml")).unwrap();
    for edit in [
        "hero.clips=a.fbx,b c.vrma",
        "hero.play=[{ clip = 'a' }, { clip = 'b c' }]",
        "hero.play.1.blend=0.5",
        "hero.joint.arm.L=0,0,60",
        "hero.morph={ smile = 1, 'a.b' = 2 }",
        "hero.morph.smile=auto",
        "cube.attach.to=hero",
        "cube.attach.joint=arm.L",
    ] {
        scene.set(edit).unwrap();
        let saved = scene.to_text(&text).unwrap();
        assert!(
            Scene::parse(&saved, folder.path("scene.toml")).unwrap() == scene && saved.contains("# lean"),
            "{saved}"
        );
    }
    let hero =
        Object::model("arm.glb").named("hero").with_clips("a.fbx").with_clips("b c.vrma").morphed("a.b", 2.0);
    let hero = hero.playing(Cue::named("a")).playing(Cue { blend: 0.5, ..Cue::named("b c") });
    let hero = hero.posed("hips", [1.0, 0.0, 0.0]).posed("arm.L", [0.0, 0.0, 60.0]);
    assert_eq!(scene.objects, [hero, Object::shape("cube").attached("hero", Some("arm.L"))]);

    let saved = scene.to_text(&text).unwrap();
    ["hero.clips=", "hero.animation=nod", "hero.morph=false", "hero.joint=false", "cube.attach=false"]
        .iter()
        .for_each(|it| scene.set(it).unwrap());
    assert!(scene.objects.iter().all(|it| it.character == Default::default()));
    assert_eq!(Scene::parse(&scene.to_text(&saved).unwrap(), folder.path("scene.toml")).unwrap(), scene);
}

#[test]
fn an_effect_of_the_same_name_wins() {
    let folder = arm::folder();
    folder.write("morph.glsl", "uniform float by;\nvoid vertex(inout Vertex v) { v.position.x += by; }");
    let mut scene = world(&folder, &format!("effects = ['morph.glsl']\n{HERO}morph.by = 2")).scene.clone();
    scene.set("hero.morph.by=3").unwrap();
    assert!(scene.objects[0].character.morph.is_empty() && scene.objects[0].look.custom.len() == 1);
}
