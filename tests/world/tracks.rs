//! Values that change over time.

use tensen::render::Shot;

use super::files::{garage, loaded};
use super::*;
use crate::common;

const GHOST: &str = "[[object]]\nname = 'ghost'\nshape = 'cube'\n";

fn track(path: &str, keys: &str) -> String {
    format!("[[track]]\nset = '{path}'\nkey = [{keys}]\n")
}

fn two_keys(path: &str, from: &str, to: &str) -> String {
    track(path, &format!("{{ time = 1, value = {from} }}, {{ time = 3, value = {to} }}"))
}

#[test]
fn a_value_eases_holds_and_repeats() {
    let offsets = |ease: &str, period: &str| {
        let keys = format!("{{ time = 1, value = 0 }}, {{ time = 3, value = 32, ease = '{ease}' }}");
        let world = world(&format!("{GHOST}{}{period}", track("ghost.glitch.offset", &keys)));
        let offset = |time| world.at(time).unwrap().look(0).glitch.as_ref().unwrap().offset.round();
        ([-2.5, 1.5, 3.0, 3.5, 5.5].map(offset), world.loop_time().unwrap())
    };
    for (ease, early) in [("linear", 8.0), ("smooth", 5.0), ("in", 2.0), ("out", 14.0), ("step", 0.0)] {
        assert_eq!(offsets(ease, ""), ([0.0, early, 32.0, 32.0, 32.0], 3.0), "{ease}");
        assert_eq!(offsets(ease, "period = 4"), ([early, early, 32.0, 32.0, early], 4.0), "{ease}");
    }
}

#[test]
fn a_keyed_still_is_the_picture_that_set_gives() {
    let stage = format!(
        "reference_height = 80\n[camera]\nposition = [1, 2, 4]\ntarget = [0, 0, 0]\n{GHOST}\
         [[object]]\nshape = 'plane'\nscale = 3\nposition = [0, -1, 0]\n"
    );
    let cases = [
        ("ghost.glitch.offset", "0", "8", "4"),
        ("ghost.glitch.layers", "2", "8", "2"),
        ("ghost.toon.color", "'red'", "'#00f'", "#bc00bc"),
        ("ghost.outline.style", "'solid'", "'dots'", "solid"),
        ("ghost.throb", "false", "true", "false"),
        ("ghost.rotation", "[0, 0, 0]", "[0, 60, 20]", "0,30,10"),
        ("ghost.scale", "1", "[1, 2, 0.5]", "1,1.5,0.75"),
        ("light.direction", "[0, -1, 0]", "[-2, -1, -1]", "-1,-1,-0.5"),
        ("sky.spread", "10", "50", "30"),
        ("camera.fov", "30", "60", "45"),
    ];
    let (mut keyed, mut set) = (stage.clone(), common::scene(&stage));
    for (path, from, to, halfway) in cases {
        keyed += &two_keys(path, from, to);
        set.set(&format!("{path}={halfway}")).unwrap();
    }
    let options = common::options([96, 64], 4);
    let still = |scene, time| common::frames(scene, &options, [Shot::at(time)]).remove(0).image.rgba;
    let differing = |a: &[u8], b: &[u8]| a.iter().zip(b).filter(|(a, b)| a.abs_diff(**b) > 1).count();
    let expected = still(set, 2.0);
    assert_eq!(differing(&still(common::scene(&keyed), 2.0), &expected), 0);
    assert!(differing(&still(common::scene(&keyed), 1.0), &expected) > 1000);
}

#[test]
fn a_wrong_track_names_its_line() {
    let cases = [
        ("ghost.glitch.offset", "time = 0, value = 1", 8, "must be later than the key before"),
        ("ghost.glitch.offset", "time = 1, value = 999", 8, "from 0 to 128 px, not 999"),
        ("ghost.glitch.offset", "time = 1", 8, "every key needs one"),
        ("ghost.glitch.offset", "time = 5, value = 1", 8, "the track's period"),
        ("ghost.glitch.offset", "time = 1, value = 1, ease = 'smoth'", 8, "did you mean \"smooth\"?"),
        ("ghost.scale", "time = 1, value = 0", 8, "must not be zero"),
        ("ghost.glitch.ofset", "time = 1, value = 1", 5, "did you mean \"offset\"?"),
        ("gost.scale", "time = 1, value = 1", 5, "did you mean \"ghost\"?"),
        ("ghost.model", "time = 1, value = 'a.glb'", 5, "cannot change over time"),
        ("ghost.coin.environment", "time = 1, value = 'a.hdr'", 5, "cannot change over time"),
        ("ghost.coin", "time = 1, value = true", 5, "cannot change over time"),
    ];
    for (path, key, line, words) in cases {
        let text = format!("{GHOST}{}period = 4", track(path, &format!("\n{{ value = 1 }},\n{{ {key} }}")));
        let message = Scene::parse(&text, "s.toml").unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("s.toml:{line}: track.0")) && message.contains(words),
            "{message}"
        );
    }
    let both =
        [GHOST, &two_keys("ghost.coin.dome", "0", "1"), &two_keys("ghost.pipe.rim", "0", "1")].concat();
    assert!(Scene::parse(&both, "s.toml").unwrap_err().to_string().contains("a later track overrules"));
}

#[test]
fn set_has_the_last_word_and_tracks_are_saved() {
    let paths = ["ghost.glitch.offset", "ghost.toon.rim", "camera.yaw", "sky.stars"];
    let text = GHOST.to_owned() + &paths.map(|path| two_keys(path, "0", "1")).concat();
    for (edit, lost) in [
        ("*.glitch.offset=3", Some(0)),
        ("ghost.glitch=false", Some(0)),
        ("ghost.coin.dome=1", Some(1)),
        ("camera.position=1,2,3", Some(2)),
        ("background=#000", Some(3)),
        ("ghost.glitch=true", None),
        ("camera.pitch=10", None),
        ("track.0.key.1.value=20", None),
        ("track.3.key=[{value=0},{time=1,value=1,ease='in'}]", None),
    ] {
        let mut scene = common::scene(&text);
        scene.set(edit).unwrap();
        let gone: Vec<_> =
            (0..4).filter(|it| scene.tracks.iter().all(|track| track.target.set != paths[*it])).collect();
        assert_eq!(gone, Vec::from_iter(lost), "{edit}");
        for start in [text.as_str(), ""] {
            assert_eq!(common::scene(&scene.to_text(start).unwrap()), scene, "{edit}");
        }
    }
}

#[test]
fn bounds_and_frame_hold_keyed_objects_at_every_time() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..12 {
        let mut text = GHOST.to_owned();
        for (key, reach, period) in [("position", 4.0, 3.0), ("rotation", 360.0, 3.7), ("scale", 2.0, 5.0)] {
            let [from, to] = [(); 2].map(|()| format!("{:?}", vector(&mut random, reach).to_array()));
            text += &two_keys(&format!("ghost.{key}"), &from, &to);
            text += &if round % 2 == 0 { format!("period = {period}\n") } else { String::new() };
        }
        let world = world(&text);
        for _ in 0..50 {
            let now = vertices(&world, random.f64() * 80.0 / f64::from(1 + 19 * (round % 2)));
            assert!(world.bounds.contains(Bounds::around(now.iter().copied())));
            let (min, max) = on_screen(&now, world.view(0.0, 1.5), 1.5);
            assert!(max.max(-min).max_element() < 0.95);
        }
    }
}

#[test]
fn a_clip_has_a_speed_and_a_start() {
    let truck =
        "[[object]]\nname = 'a'\nmodel = 'truck.gltf'\nanimation_speed = -0.5\nanimation_start = 1.5\n";
    let driven = |world: &World| world.actors[0].pose(2.0).parts[0].translation.z;
    let world = loaded(&garage(), truck).unwrap();
    assert_eq!((driven(&world), world.loop_time()), (2.0, Some(4.0)));
    let keyed = loaded(&garage(), &(truck.to_owned() + &two_keys("a.animation_start", "1", "3"))).unwrap();
    assert_eq!(driven(&keyed.at(2.0).unwrap()), 4.0);
}

#[test]
fn a_switch_fades_from_the_moment_that_it_moves() {
    let world = world(&format!(
        "{GHOST}switch = 'gate'\n[[switch]]\nname = 'gate'\nperiod = 4\nfade = 1\npressed = [{{ from = 1, to = 3.5 }}]"
    ));
    let solidity = |time| world.solidity(0, time, &Presses::default()).unwrap();
    assert_eq!(
        [0.75, 1.0, 1.25, 2.0, 3.5, 3.75, 4.25, 4.5].map(solidity),
        [0.0, 0.0, 0.25, 1.0, 1.0, 0.75, 0.25, 0.0]
    );
}
