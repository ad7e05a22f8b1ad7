//! The viewer in a real window, driven with the mouse and the keys, under validation.

mod desktop;

use std::process::Command;

use desktop::{Desktop, SCREEN};
use tensen::asset::Image;
use tensen::render::Shot;
use tensen::scene::Scene;

use crate::common;

const SCENE: &str = r##"# A cube to tune.
background = "#204060"

[[object]]
shape = "cube"   # keep me

[object.unlit]
color = "#ff0000"
[object.glitch]
offset = 7       # and me
"##;
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const SLIDER: [u8; 3] = [0x8c, 0x6c, 0xf5];
const ERROR: [u8; 3] = [0xff, 0x6b, 0x81];
const WARNING: [u8; 3] = [0xff, 0xc8, 0x57];

fn opened() -> Desktop {
    let mut desktop = Desktop::new(SCENE);
    desktop.view("scene.toml --paused --size 1000x600 --samples 1", 1.0);
    shows(&desktop, RED);
    desktop
}

/// Waits until the cube is on screen in this colour.
fn shows(desktop: &Desktop, color: [u8; 3]) {
    desktop.wait("the cube's colour", || desktop.find(color).len() > 5000);
}

/// Drags the inspector's third slider, which is the glitch's offset, to the right.
fn drag_a_slider(desktop: &Desktop) {
    let mut sliders = desktop.find(SLIDER).into_iter().filter(|[x, _]| *x > SCREEN[0] - 336);
    let [_, first] = sliders.next().unwrap();
    let [x, y] = sliders.find(|[_, y]| *y > first + 35).unwrap();
    desktop.drag([x + 10, y + 1], [x + 90, y + 1]);
    desktop.wait_for_title("scene.toml * - tensen");
}

#[test]
fn a_day_of_tuning() {
    let mut desktop = opened();
    let before = desktop.find(RED);
    desktop.drag([400, 300], [460, 340]);
    desktop.wait("the orbit", || desktop.find(RED) != before);

    drag_a_slider(&desktop);
    desktop.act("key ctrl+z");
    desktop.wait_for_title("scene.toml - tensen");
    desktop.act("key ctrl+shift+z");
    desktop.act("key ctrl+s");
    desktop.wait_for_line("saved scene.toml", 1);
    let saved = desktop.read("scene.toml");
    let offset = common::scene(&saved).objects[0].look.glitch.as_ref().unwrap().offset;
    assert!(offset > 7.0);
    assert_eq!(saved, SCENE.replace("= 7", &format!("= {offset}")));

    desktop.wait_until_idle();
    let cube = desktop.find(RED);
    desktop.save("scene.toml", &saved.replace("#ff0000", "#00ff00"));
    desktop.wait("a reload under the same camera", || desktop.find(GREEN) == cube);

    desktop.save("scene.toml", &saved.replace("offset", "ofset"));
    desktop.wait_for_line("scene.toml:10: ", 1);
    desktop.wait("the error on screen", || !desktop.find(ERROR).is_empty());
    shows(&desktop, GREEN);
    desktop.save("scene.toml", &saved);
    desktop.wait("the recovery", || desktop.find(RED) == cube && desktop.find(ERROR).is_empty());

    desktop.act("key 1 key 5 key c key ctrl+s");
    desktop.wait_for_line("saved scene.toml", 2);
    let camera = common::scene(&desktop.read("scene.toml")).camera;
    assert!(camera.ortho_height.is_some() && camera.position.unwrap()[..2] == camera.target.unwrap()[..2]);

    let mut random = fastrand::Rng::with_seed(1);
    let storm: Vec<_> =
        (0..60).map(|_| format!("windowsize %w {} {}", random.u32(1..1000), random.u32(1..600))).collect();
    storm.chunks(6).for_each(|burst| desktop.act(&burst.join(" ")));
    for (width, height) in [(1, 1), (1, 500), (620, 240), (900, 500)] {
        desktop.xdotool(&format!("windowsize %w {width} {height}"));
        desktop.wait("the new size", || desktop.frame().size == format!("{width}x{height}"));
    }
    desktop.xdotool("windowunmap --sync %w windowmap --sync %w windowfocus --sync %w");
    shows(&desktop, RED);
    desktop.quit();
}

#[test]
fn a_saved_effect_reloads_and_a_broken_one_leaves_the_last_picture() {
    const EFFECT: &str = "uniform float gain : hint_range(0, 1);\n\
                          void surface(inout Surface s) { s.color = vec3(gain, 0, 0); }";
    let mut desktop = Desktop::new("[[object]]\nshape = 'cube'");
    desktop.save("paint.glsl", EFFECT);
    desktop.view(
        "scene.toml --effect paint.glsl --set cube.paint.gain=1 --paused --size 1000x600 --samples 1",
        1.0,
    );
    shows(&desktop, RED);
    desktop.save("paint.glsl", &EFFECT.replace("vec3(gain, 0, 0)", "oops"));
    desktop.wait_for_line("paint.glsl:2: ", 1);
    desktop.wait("the error on screen", || !desktop.find(ERROR).is_empty());
    shows(&desktop, RED);
    desktop.save("paint.glsl", &format!("uniform vec2 first;\n{}", EFFECT.replace("gain, 0", "0, gain")));
    shows(&desktop, GREEN);
    desktop.wait("the error to go", || desktop.find(ERROR).is_empty());
    desktop.quit();
}

#[test]
fn the_window_shows_the_pixels_of_render_and_rests_when_paused() {
    let scene = SCENE.replace("unlit", "toon") + "[object.outline]";
    for scale in [1.0, 1.5] {
        let mut desktop = Desktop::new(&scene);
        desktop.view("scene.toml --paused --time 0.5 --size 333x201", scale);
        let expected =
            common::frames(common::scene(&scene), &common::options([333, 201], 4), [Shot::at(0.5)])
                .remove(0)
                .image;
        let same = |screen: Vec<[u8; 3]>| {
            (0..201).all(|y| {
                (0..333).all(|x| {
                    common::pixel(&expected, x, y)[..3] == screen[y as usize * SCREEN[0] + x as usize]
                })
            })
        };
        desktop.wait("the pixels of render", || same(desktop.screen()));
        desktop.act("key F12");
        desktop.wait_for_line("wrote scene.png", 1);
        assert!(Image::load(&desktop.path("scene.png")).unwrap() == expected);
        desktop.wait_until_idle();

        desktop.act("key Right");
        desktop.wait("a step", || desktop.frame().time == 0.533);
        desktop.act("key space");
        desktop.wait("time to run", || desktop.frame().time > 0.7);
        desktop.quit();
    }
}

#[test]
fn every_debug_view_and_the_help_draw() {
    let mut desktop = Desktop::new(&format!("{SCENE}[object.outline]"));
    desktop.view("scene.toml --paused --size 1000x600 --samples 1", 1.0);
    shows(&desktop, RED);
    let middle = || {
        desktop.screen()[SCREEN[0] * 150..SCREEN[0] * 450]
            .chunks(SCREEN[0])
            .map(|row| row[260..640].to_vec())
            .collect::<Vec<_>>()
    };
    for _ in ["stencil", "depth", "normals", "wireframe", "mask", "loops"] {
        let before = middle();
        desktop.act("key v");
        desktop.wait("another view", || middle() != before);
    }
    desktop.act("key v");
    shows(&desktop, RED);
    desktop.act("key F1");
    desktop.wait("the help", || desktop.find(RED).len() < 5000);
    desktop.act("key Escape");
    shows(&desktop, RED);
    desktop.quit();
}

#[test]
fn unsaved_edits_survive_a_changed_file_a_close_and_a_kill() {
    let mut desktop = opened();
    drag_a_slider(&desktop);
    let theirs = SCENE.replace("#ff0000", "#00ff00");
    desktop.save("scene.toml", &theirs);
    desktop.wait("the question on screen", || !desktop.find(WARNING).is_empty());
    for keys in ["key ctrl+q", "key Return"] {
        desktop.act(keys);
        desktop.wait_until_idle();
    }
    desktop.wait_for_line("not saved", 1);
    desktop.terminate_viewer();
    desktop.expect_exit(130);
    assert_eq!(desktop.read("scene.toml"), theirs);
    let rescued = Scene::open(desktop.path("scene.unsaved.toml")).unwrap();
    assert!(rescued.objects[0].look.glitch.as_ref().unwrap().offset > 7.0);
}

#[test]
fn a_model_is_given_an_effect_and_saved_as_a_scene_on_closing() {
    let mut desktop = Desktop::new("");
    desktop.save("part.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    desktop.view("part.obj --paused --size 1000x600 --samples 1", 1.0);
    // "Add effect", and the second surface in its menu.
    for step in ["mousemove 950 53", "click 1", "mousemove 950 122", "click 1"] {
        desktop.act(step);
    }
    desktop.wait_for_title("part.obj * - tensen");
    for keys in ["key ctrl+q", "key Return"] {
        desktop.act(keys);
        desktop.wait_until_idle();
    }
    desktop.xdotool("key Return");
    desktop.expect_exit(0);
    assert_eq!(
        desktop.read("part.toml"),
        "[[object]]\nname = \"model\"\nmodel = \"part.obj\"\n\n[object.unlit]\n"
    );
}

#[test]
fn shaders_reload_and_a_broken_one_keeps_the_picture() {
    let mut desktop = Desktop::new(SCENE);
    std::fs::create_dir(desktop.path("glsl")).unwrap();
    desktop.view("scene.toml --paused --size 400x230 --samples 1 --shaders glsl", 1.0);
    shows(&desktop, RED);
    desktop.save("glsl/unlit.frag", "#version 460\nvoid main() {\n    nonsense;\n}\n");
    desktop.wait_for_line("unlit.frag:3", 1);
    desktop.wait("the error on screen", || !desktop.find(ERROR).is_empty() && !desktop.find(RED).is_empty());
    let green = "#version 460\n#include \"surface.glsl\"\nvoid main() { emit(base_color().grb, 1.0); }\n";
    desktop.save("glsl/unlit.frag", green);
    shows(&desktop, GREEN);
    desktop.quit();
}

#[test]
fn memory_returns_to_where_it_began() {
    const CYCLES: usize = 200;
    let mut desktop = Desktop::new(SCENE);
    desktop.view("scene.toml --size 96x64 --samples 1 --no-vsync", 1.0);
    let other = SCENE.replace("cube", "torus").replace("[object.glitch]", "[object.throb]\n[object.outline]");
    let mut reloads = 0;
    let mut churn = |cycles: usize| {
        for cycle in (0..cycles).rev() {
            let until = desktop.frame().number + 10;
            desktop.save("scene.toml", if cycle % 2 == 0 { SCENE } else { &other });
            desktop.xdotool(&format!("windowsize %w {} {}", 96 + cycle % 50, 64 + cycle % 30));
            reloads += 1;
            desktop.wait_for_line("reloaded scene.toml", reloads);
            desktop.wait("ten frames", || desktop.frame().number >= until);
        }
        let until = desktop.frame().number + 20;
        desktop.wait("the old frames to retire", || desktop.frame().number >= until);
        (desktop.frame().gpu_bytes, desktop.resident_kib())
    };
    // The first cycles build the pipelines and grow the allocators' pools. Lavapipe 26 also compiles and
    // keeps code for each size of sampled image, so there they pass through every size.
    let per_size = tensen::render::devices().unwrap().iter().any(|it| it.driver.contains("Mesa 26"));
    let (before, after) = (churn(if per_size { CYCLES } else { 10 }), churn(CYCLES));
    println!("GPU bytes and resident KiB: {before:?}, then {after:?} at frame {}", desktop.frame().number);
    assert!(after.0 <= before.0 && after.1 < before.1 + before.1 / 10, "{before:?} grew to {after:?}");
    desktop.quit();
}

#[test]
fn with_no_display_it_points_to_render() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tensen"));
    let output = command
        .arg("view")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && message.contains("tensen render") && !message.contains(".rs"),
        "{message}"
    );
}

#[test]
fn a_shot_is_built_from_nothing_and_rendered_as_the_command_line_would() {
    let mut desktop = opened();
    let click = |x: usize, y: usize| {
        desktop.steps(&[&format!("mousemove {x} {y}"), "click 1"]);
        desktop.wait_until_idle();
    };
    desktop.act("key ctrl+n");
    desktop.wait_for_line("opened untitled", 1);
    // A cube, a sphere and a torus from the Add menu.
    for y in [77, 101, 197] {
        click(118, 16);
        click(124, y);
    }
    // The tip of the gizmo's Y arrow, upward.
    desktop.wait_until_idle();
    let [x, y] = *desktop.find([0x8b, 0xdc, 0x3c]).first().expect("the gizmo is shown");
    desktop.drag([x, y + 8], [x, y - 40]);
    // A glitch, a key of its offset, and another offset six frames on.
    [(950, 53), (950, 282), (687, 395)].into_iter().for_each(|(x, y)| click(x, y));
    desktop.steps(&["key Right Right Right Right Right Right"]);
    // A slider takes a press only if a frame sees it, and on a busy machine frames are slow.
    for step in ["mousemove 885 395", "mousedown 1", "mouseup 1"] {
        desktop.wait_until_idle();
        desktop.steps(&[step]);
    }
    desktop.wait_until_idle();
    desktop.steps(&["key ctrl+s", "type shot", "key Return"]);
    desktop.wait_for_line("saved shot.toml", 1);
    let scene = common::scene(&desktop.read("shot.toml"));
    assert_eq!(Vec::from_iter(scene.objects.iter().map(|it| it.name())), ["cube", "sphere", "torus"]);
    assert!(scene.objects[2].placement.position[1] > 0.3);
    let [track] = &scene.tracks[..] else { panic!("{:?}", scene.tracks) };
    assert_eq!(track.target.set, "torus.glitch.offset");
    assert_eq!(Vec::from_iter(track.keys.iter().map(|key| key.time)), [0.0, 0.2]);
    assert_ne!(track.keys[0].value, track.keys[1].value);

    desktop.steps(&["key ctrl+o", "type shot.toml", "key Return"]);
    desktop.wait_for_line("opened shot.toml", 1);
    desktop.steps(&["key ctrl+r"]);
    for (x, side) in [(349, "type 96"), (395, "type 54")] {
        click(x, 237);
        desktop.steps(&[side, "key Return"]);
    }
    desktop.steps(&["key Return"]);
    desktop.wait_for_line("wrote shot.gif", 1);
    let status = Command::new(env!("CARGO_BIN_EXE_tensen"))
        .args("render shot.toml --size 96x54 --samples 1 -o line.gif --device".split(' '))
        .arg(common::device())
        .current_dir(desktop.folder.path())
        .status();
    assert!(status.unwrap().success());
    let [ours, theirs] = ["shot.gif", "line.gif"].map(|name| std::fs::read(desktop.path(name)).unwrap());
    assert!(ours == theirs);
    desktop.quit();
}
