//! The command line, through the binary.

mod drivers;
mod outputs;

use std::io::Cursor;

use serde_json::Value;
use tensen::scene::Scene;

use crate::command::{Folder, assert_failed};

#[test]
fn render_applies_size_effects_and_keys() {
    let folder = Folder::new();
    folder.run(
        "render s.toml --size 101x57 --set cube.unlit.color=#ff8000 --set background=transparent -o A.PNG",
    );
    let image = folder.image("A.PNG");
    assert_eq!([image.width, image.height], [101, 57]);
    assert_eq!(image.rgba[3], 0);
    assert!(image.rgba.chunks(4).any(|pixel| pixel == [255, 128, 0, 255]));

    folder.run("render s.toml --effect hidden --set *.glitch=false -o b.png");
    assert!(folder.image("b.png").rgba.chunks(4).all(|pixel| pixel == [0x10, 0x10, 0x18, 255]));
}

#[test]
fn the_stencil_is_a_grey_png_that_is_zero_where_nothing_is_marked() {
    let folder = Folder::new();
    folder.run("render s.toml --samples 1 --show stencil -o stencil.png");
    folder.run("render s.toml --samples 1 -o color.png");
    let reader = png::Decoder::new(Cursor::new(folder.read("stencil.png"))).read_info().unwrap();
    assert_eq!(reader.output_color_type(), (png::ColorType::Grayscale, png::BitDepth::Eight));
    let marked: Vec<_> = folder.image("stencil.png").rgba.chunks(4).map(|it| it[0] != 0).collect();
    let cube: Vec<_> =
        folder.image("color.png").rgba.chunks(4).map(|it| it == [0x33, 0x66, 0xcc, 255]).collect();
    assert!(marked == cube && cube.contains(&true));
}

#[test]
fn dark_lines_are_drawn_on_white_unless_a_background_is_given() {
    let folder = Folder::new();
    folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n");
    folder.write("lined.toml", "[[object]]\nshape = 'cube'\nlines = {}");
    let dark = [0x10, 0x10, 0x18];
    for (arguments, background) in [
        ("m.obj --effect lines", [255; 3]),
        ("m.obj --effect lines --set model.lines.color=white", dark),
        ("m.obj --effect lines --set background=#101018", dark),
        ("m.obj", dark),
        ("s.toml --effect lines", dark),
        ("lined.toml", [255; 3]),
        ("lined.toml --set cube.outline.color=white", [128; 3]),
        ("lined.toml --set cube.lines=false", dark),
    ] {
        folder.run(&format!("render {arguments} -o a.png"));
        assert_eq!(folder.image("a.png").rgba[..3], background, "{arguments}");
    }
}

#[test]
fn z_up_stands_a_model_upright() {
    let folder = Folder::new();
    folder.write("z.obj", "v 0 0 0\nv 1 0 0\nv 0 0 3\nf 1 2 3\n");
    folder.write("y.obj", "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n");
    for (input, output) in [("z.obj --z-up", "a"), ("y.obj", "b"), ("z.obj", "c")] {
        folder.run(&format!("render {input} --effect unlit -o {output}.png"));
    }
    assert!(folder.read("a.png") == folder.read("b.png") && folder.read("a.png") != folder.read("c.png"));
    folder.fails("render y.obj --camera 0 -o a.png", 1, "camera");
}

#[test]
fn wrong_usage_exits_2_and_says_what_is_right() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("", "--output"),
        ("-o a.jpg", ".png"),
        ("-o a.png --frames 3", "%04d"),
        ("-o a.gif --frames 5..5", "no frame"),
        ("-o a.gif --frames 2 --fps 60", "50"),
        ("-o a.mp4 --set background=transparent", ".webm"),
        ("-o a.sheet.png --turntable --size 1920x1080", "16384"),
        ("-o a.svg --effect outline --show depth", "--show"),
        ("-o a.png --size 0x4", "WIDTHxHEIGHT"),
        ("-o a.png --size 99999x4", "16384"),
        ("-o a.png --samples 2", "1, 4"),
        ("-o a.png --time nan", "a number"),
        ("-o a.png --fps 0", "a number"),
        ("-o a.png --effect glich", "glitch"),
        ("-o a.png --set cube.glitch.layers=99", "1 to 8"),
        ("-o a.png --set glitch.layers=2", "cube.glitch.layers"),
    ] {
        folder.fails(&format!("render s.toml {arguments}"), 2, words);
    }
    assert_eq!(folder.names(), ["s.toml"]);
}

#[test]
fn a_missing_or_broken_input_exits_1_and_keeps_the_output() {
    let folder = Folder::new();
    folder.write("a.png", "old");
    folder.write("cut.glb", b"glTF\x02\0\0\0\xff\xff\0\0");
    folder.write("bad.toml", "[[object]\n");
    for input in ["none.glb", "none.toml", "cut.glb", "bad.toml"] {
        folder.fails(&format!("render {input} -o a.png"), 1, input);
        folder.fails(&format!("profile {input} --json a.png"), 1, input);
    }
    folder.fails("render s.toml --device nonesuch -o a.png", 1, "nonesuch");
    assert_eq!(folder.read("a.png"), b"old");
}

#[test]
fn a_missing_driver_layer_or_ffmpeg_exits_1_and_says_what_to_install() {
    let folder = Folder::new();
    let without = |variables: &[&str], line: &str| {
        folder.command(line).envs(variables.iter().map(|name| (name, folder.path("none")))).output().unwrap()
    };
    let driver = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"];
    for line in ["render s.toml -o a.png", "profile s.toml", "devices"] {
        assert_failed(&without(&driver, line), 1, "mesa-vulkan-drivers");
    }
    assert_failed(&without(&["VK_LAYER_PATH"], "render s.toml -o a.png"), 1, "vulkan-validationlayers");
    assert_failed(&without(&["PATH"], "render s.toml -o a.mp4"), 1, "need ffmpeg");

    // With no driver either, only a check that comes before rendering can name the output.
    std::fs::create_dir(folder.path("d.png")).unwrap();
    assert_failed(&without(&driver, "render s.toml -o no/such/%04d.png"), 1, "no folder no");
    assert_failed(&without(&driver, "render s.toml -o no/a.gif"), 1, "no folder no");
    assert_failed(&without(&driver, "render s.toml -o d.png"), 1, "it is a folder");
    assert_failed(&without(&driver, "profile s.toml --trace no/a.json"), 1, "no folder no");
    assert_eq!(folder.names(), ["d.png", "s.toml"]);
}

#[test]
fn the_software_driver_is_noted_unless_it_was_asked_for() {
    let folder = Folder::new();
    let devices = tensen::render::devices().unwrap();
    let listed = folder.run("devices");
    assert!(devices.iter().all(|device| listed.contains(&format!("{}  {}", device.index, device.name))));
    let noted = |device: &[&str]| {
        let output =
            folder.command("").args(["render", "s.toml", "--size=8x8", "-o", "a.png"]).args(device).output();
        String::from_utf8_lossy(&output.unwrap().stderr).contains("software")
    };
    assert_eq!(noted(&[]), devices.iter().all(|it| it.software || it.unusable.is_some()));
    assert!(!noted(&["--device=lavapipe"]));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Folder::new();
    for line in ["effects", "devices", "completions bash", "--help", "profile s.toml --frames 1"] {
        let (_, writer) = std::io::pipe().unwrap();
        let status =
            folder.command(line).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert!(status.success(), "{line}: {status}");
    }
}

#[test]
fn help_completions_and_effects_list_everything() {
    let folder = Folder::new();
    for command in ["", "render", "profile", "init", "effects"] {
        assert!(folder.run(&format!("help {command}")).contains("Examples:\n  tensen"));
    }
    let (listing, script) = (folder.run("effects"), folder.run("completions fish"));
    for effect in tensen::style::effects() {
        assert!(listing.contains(effect.doc()) && script.contains(effect.name()));
        assert!(effect.params().iter().all(|param| listing.contains(&*param.doc)));
    }
    assert!(!folder.run("effects camera").contains("glitch"));
    assert!(
        serde_json::from_str::<Value>(&folder.run("effects --schema")).unwrap()["properties"].is_object()
    );
}

#[test]
fn init_writes_scenes_and_never_replaces_one() {
    let folder = Folder::new();
    folder.run("init");
    folder.run("render scene.toml -o a.png");
    folder.run("init --showcase stage.toml");
    assert_eq!(folder.read("stage.toml"), Scene::showcase().as_bytes());
    folder.write("scene.toml", "mine");
    folder.fails("init --showcase", 1, "exists already");
    folder.fails("init fox.glb", 2, ".toml");
    assert_eq!(folder.read("scene.toml"), b"mine");
}

#[test]
fn written_shaders_draw_the_same_picture_and_edits_are_kept_and_used() {
    let folder = Folder::new();
    folder.run("init --shaders glsl");
    folder.run("render s.toml -o a.png");
    folder.run("render s.toml --shaders glsl -o b.png");
    assert!(folder.read("a.png") == folder.read("b.png"));
    assert_eq!(folder.names(), ["a.png", "b.png", "glsl", "s.toml"]);

    let mut names = tensen::render::shader_sources().map(|(name, _)| name.to_string());
    let name = names.find(|name| name.starts_with("glitch")).unwrap();
    folder.write(&format!("glsl/{name}"), "#version 460\nbroken\n");
    folder.run("init --shaders glsl");
    folder.fails("render s.toml --shaders glsl -o b.png", 1, &name);
}

#[test]
fn profile_prints_and_saves_passes_that_add_up_to_the_frame() {
    let folder = Folder::new();
    let table =
        folder.run("profile s.toml --size 320x180 --frames 7 --json a.json --csv a.csv --trace t.json");
    let json: Value = serde_json::from_slice(&folder.read("a.json")).unwrap();
    assert_eq!(
        ["version", "width", "height", "samples", "frames"].map(|key| json[key].clone()),
        [1, 320, 180, 4, 7]
    );
    let (csv, trace) =
        (String::from_utf8(folder.read("a.csv")).unwrap(), String::from_utf8(folder.read("t.json")).unwrap());
    let passes = json["passes"].as_array().unwrap();
    for pass in passes {
        let name = pass["name"].as_str().unwrap();
        assert!([&table, &csv, &trace].iter().all(|text| text.contains(name)), "{name}");
        assert!(pass["median_ms"].as_f64().unwrap() <= pass["p95_ms"].as_f64().unwrap());
    }
    let shares: f64 = passes.iter().map(|pass| pass["share"].as_f64().unwrap()).sum();
    assert!(shares > 0.5 && shares < 1.0001, "{shares}");
    assert!(passes.iter().any(|pass| pass["statistics"]["fragments"].as_u64() > Some(0)));
    assert!(
        json["memory"][0]["bytes"].as_u64() > Some(0)
            && json["cpu"]["record"]["median_ms"].as_f64() > Some(0.0)
    );
    assert_eq!(table.contains("software"), json["software"] == true);
}

#[test]
fn budgets_and_baselines_exit_3_when_exceeded() {
    let folder = Folder::new();
    let line = |more: &str| format!("profile s.toml --frames 3 {more}");
    let json = folder.run(&line("--budget glitch=1e9 --budget frame=1e9 --budget throb=0 --json -"));
    folder.fails(&line("--budget glitch=0 --json over.json"), 3, "over budget: glitch");
    assert!(folder.path("over.json").exists());
    folder.fails(&line("--budget glich=1"), 2, "glich");

    let mut baseline: tensen::profile::Report = serde_json::from_str(&json).unwrap();
    let mut save = |ms: f64| {
        let times = baseline.passes.iter_mut().map(|pass| &mut pass.time).chain([&mut baseline.frame]);
        times.for_each(|time| (time.median_ms, time.noise_ms) = (ms, 0.0));
        folder.write("old.json", baseline.to_json());
    };
    save(1e9);
    assert!(folder.run(&line("--baseline old.json")).contains("faster"));
    folder.fails(&line("--baseline old.json --size 64x64"), 1, "another device or size");
    save(-1e9);
    folder.fails(&line("--baseline old.json"), 3, "slower than the baseline: frame");

    // A run may be the next one's baseline, unless it has failed.
    let failing = folder.read("old.json");
    folder.fails(&line("--baseline old.json --json ./old.json"), 3, "is kept");
    assert!(folder.read("old.json") == failing);
    folder.fails(&line("--baseline old.json --csv old.json"), 2, "names this file too");
    save(1e9);
    let passing = folder.read("old.json");
    folder.run(&line("--baseline old.json --json old.json"));
    assert!(folder.read("old.json") != passing);
    folder.fails(&line("--baseline s.toml"), 1, "not a profile");
}

#[test]
fn an_svg_follows_a_keyed_background_and_its_ink_shows_under_a_sky() {
    let folder = Folder::new();
    let track = "[[track]]\nset = 'background'\nkey = [{ value = 'red' }, { time = 1, value = 'white' }]";
    folder.write("lined.toml", format!("[[object]]\nshape = 'cube'\nlines = {{}}\n{track}"));
    let night = "sky={zenith='#003',middle='#003',horizon='#003',nadir='#003'}";
    for (arguments, fill) in [
        ("--time 0".into(), "#ff0000"),
        ("--time 1".into(), "#ffffff"),
        ("--set background=red --set sky=true".into(), "#ffb877"),
        ("--set background=red --set sky=true --set cube.lines.color=white".into(), "#f0449e"),
        (format!("--set background=red --set {night}"), "#ffffff"),
    ] {
        folder.run(&format!("render lined.toml {arguments} -o a.svg"));
        let svg = String::from_utf8(folder.read("a.svg")).unwrap();
        assert!(svg.lines().nth(1).unwrap().contains(&format!("fill=\"{fill}\"")), "{arguments}: {svg}");
    }
}
