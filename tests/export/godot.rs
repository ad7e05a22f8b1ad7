//! The exported Godot project, read as text. `scripts/test-godot` plays it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use tensen::export::GodotProject;
use tensen::scene::{Object, Scene};
use tensen::style::{Kind, Look, Value};

use crate::command::Folder;
use crate::common::{scene, world};
use crate::models::samples;

const EXPORT: &str = "export s.toml --engine godot -o game";

type Files = BTreeMap<String, String>;

fn files(folder: &Path) -> Files {
    let entry = |entry: std::io::Result<fs::DirEntry>| {
        let (path, name) = entry.map(|it| (it.path(), it.file_name().into_string().unwrap())).unwrap();
        match path.is_dir() {
            true => files(&path).into_iter().map(|(inner, text)| (format!("{name}/{inner}"), text)).collect(),
            false => vec![(name, fs::read_to_string(path).unwrap())],
        }
    };
    folder.read_dir().unwrap().flat_map(entry).collect()
}

fn export(scene: Scene) -> (Files, Vec<String>) {
    let (project, folder) = (GodotProject::new(&world(scene), "", [64, 48]).unwrap(), Folder::new());
    project.write(&folder.path("game")).unwrap();
    (files(&folder.path("game")), project.notes)
}

/// The lines of the first section that has `words`.
#[track_caller]
fn section<'a>(text: &'a str, words: &str) -> &'a str {
    text.split("\n\n").find(|it| it.contains(words)).unwrap_or_else(|| panic!("no {words} in {text}"))
}

/// The numbers after `key`, to the end of that line.
#[track_caller]
fn numbers(text: &str, key: &str) -> Vec<f64> {
    let line = text.split_once(key).unwrap_or_else(|| panic!("no {key} in {text}")).1.lines().next().unwrap();
    line.split([' ', '(', ')', '[', ']', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// What Godot makes of the value track for `path` at a time.
fn played(main: &str, path: &str, time: f64) -> f64 {
    let animation = section(main, &format!("NodePath(\"{path}\")"));
    let track = animation.split_once(&format!("\"{path}\"")).unwrap().1;
    let [length, loops] = ["length =", "loop_mode ="].map(|key| numbers(animation, key)[0]);
    let time = if loops == 1.0 { time % length } else { time.min(length) };
    let (times, values) = (numbers(track, "\"times\":"), numbers(track, "\"values\":"));
    let at = times.partition_point(|key| *key <= time) - 1;
    match times.get(at + 1).filter(|_| numbers(track, "interp =") == [1.0]) {
        Some(next) => values[at] + (values[at + 1] - values[at]) * (time - times[at]) / (next - times[at]),
        None => values[at],
    }
}

#[test]
fn a_project_has_the_whole_add_on_and_every_file_that_it_names() {
    let folder = Folder::new();
    folder.run(&format!("{EXPORT} --size 320x200"));
    let written = files(&folder.path("game"));
    let mut add_on = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("ports/godot/addons"));
    add_on.retain(|name, _| !name.ends_with(".uid"));
    assert_eq!(files(&folder.path("game/addons")), add_on);
    for text in ["main.tscn", "tensen.tscn", "project.godot"].map(|name| &written[name]) {
        let named: Vec<_> = text.split("res://").skip(1).filter_map(|it| it.split('"').next()).collect();
        assert!(!named.is_empty() && named.iter().all(|name| written.contains_key(*name)), "{named:?}");
    }
    let settings = ["viewport_width=", "viewport_height=", "reference_height="];
    assert_eq!(settings.map(|key| numbers(&written["project.godot"], key)[0]), [320.0, 200.0, 200.0]);
}

#[test]
fn every_tuned_number_reaches_a_property_of_its_node() {
    for name in ["toon", "unlit", "coin", "leaves", "pipe", "shaft", "glitch", "outline", "throb"] {
        let (mut look, mut wanted) = (Look::default(), Vec::new());
        let table = look.add(name).unwrap();
        for (param, nth) in table.params().to_vec().into_iter().zip(1..) {
            let Some((low, high)) = param.range.filter(|_| param.kind != Kind::Vector) else { continue };
            let value = low + (high.min(64.0) - low) * f64::from(nth) / 32.0;
            let value = if param.kind == Kind::Whole { value.ceil() } else { value };
            assert!(table.set(param.name, Value::Number(value)));
            wanted.push((param.name, value));
        }
        let (files, _) = export(Scene::of([Object { look, ..Object::shape("cube") }]));
        let node = section(&files["tensen.tscn"], &format!("[node name=\"{name}\""));
        for (key, value) in wanted {
            assert!((numbers(node, &format!("\n{key} ="))[0] - value).abs() < 1e-5, "{name}.{key}");
            assert!(files[&format!("addons/tensen/nodes/{name}.gd")].contains(&format!("var {key}:")));
        }
    }
}

#[test]
fn tracks_and_switches_keep_their_own_loops() {
    let (files, _) = export(scene(
        r#"object = [{ shape = "cube", switch = "s" }]
        switch = [{ name = "s", period = 3, fade = 0.5, pressed = [{ from = 1, to = 2 }] }]
        [[track]]
        set = "cube.glitch.offset"
        period = 2.5
        key = [{ time = 0, value = 0 }, { time = 2, value = 30, ease = "smooth" }]
        [[track]]
        set = "cube.glitch.layers"
        key = [{ time = 1, value = 1 }, { time = 4, value = 5 }]
        [[track]]
        set = "camera.fov"
        period = 7
        key = [{ time = 0, value = 20 }, { time = 5, value = 70 }]"#,
    ));
    for time in (0..200).map(|step| 0.02 + f64::from(step) * 0.1) {
        let (t, down) =
            ((time % 2.5 / 2.0).min(1.0), |edge: f64| ((time % 3.0 - edge) / 0.5).clamp(0.0, 1.0));
        for (path, value, slack) in [
            ("cube/Model/glitch:offset", 30.0 * t * t * (3.0 - 2.0 * t), 0.05),
            ("cube/Model/glitch:layers", if time < 4.0 { 1.0 } else { 5.0 }, 0.0),
            ("cube/Model/toon:presence", down(1.0) - down(2.0), 0.001),
            ("cube/Model/outline:presence", 1.0 - down(1.0) + down(2.0), 0.001),
            ("Camera:fov", 20.0 + 10.0 * (time % 7.0).min(5.0), 0.001),
        ] {
            assert!((played(&files["tensen.tscn"], path, time) - value).abs() <= slack, "{path} at {time}");
        }
    }
}

#[test]
fn a_mesh_keeps_its_vertices_and_is_wound_clockwise() {
    let (files, _) = export(Scene::of([Object::shape("sphere")]));
    let model = &files["models/0_sphere.tscn"];
    let data =
        |key| BASE64_STANDARD.decode(model.split_once(key).unwrap().1.split('"').nth(2).unwrap()).unwrap();
    let mesh = &tensen::asset::shape("sphere").unwrap().meshes[0];
    assert!(data("vertex_data").starts_with(bytemuck::cast_slice(&mesh.positions)));
    let indices: Vec<u16> = bytemuck::pod_collect_to_vec(&data("index_data"));
    assert_eq!(indices.len(), mesh.indices.len());
    for corners in indices.as_chunks::<3>().0 {
        let [a, b, c] = corners.map(|index| mesh.positions[usize::from(index)]);
        assert!((b - a).cross(c - a).dot(a) <= 1e-9);
    }
}

#[test]
fn every_sample_model_exports_with_its_skins_and_clips() {
    let folder = Folder::new();
    samples::files().into_iter().for_each(|(name, bytes)| folder.write(&name, bytes));
    let is_model =
        |name: &String| [".glb", ".gltf", ".obj", ".stl", ".ply"].iter().any(|it| name.ends_with(it));
    for name in folder.names().into_iter().filter(is_model) {
        let scene = Scene::of([Object::model(folder.path(&name)).named("it")]);
        let (model, (files, _)) = (world(scene.clone()).actors[0].model.clone(), export(scene));
        let count = |kind: &str| files["models/0_it.tscn"].matches(&format!("type=\"{kind}\"")).count();
        assert_eq!(
            (count("MeshInstance3D"), count("Skin")),
            (model.parts.len(), model.rig.skins.len()),
            "{name}"
        );
        assert!(count("Animation") >= model.rig.animations.len(), "{name}");
    }
}

#[test]
fn names_stay_text() {
    let odd = "../a\" type=\"X\"]\n[node \\ é";
    let names = [odd, "Camera", "a.b", "a:b"];
    let (files, _) = export(Scene::of(names.map(|name| Object::shape("cube").named(name))));
    let main = &files["tensen.tscn"];
    assert!(main.contains(r#"metadata/name = "../a\" type=\"X\"]\u000a[node \\ é""#), "{main}");
    let mut children: Vec<_> = main.lines().filter(|line| line.contains("parent=\".\"")).collect();
    children.iter_mut().for_each(|line| *line = line.split('"').nth(1).unwrap());
    assert_eq!(children, ["Camera", "Background", r"___a_ type=_X_]__node \\ é", "Camera_1", "a_b", "a_b_2"]);
    assert!(files.keys().all(|path| path.is_ascii() && !path.contains("..")));
}

#[test]
fn what_is_not_carried_is_named() {
    assert!(export(Scene::of([Object::shape("cube")])).1.is_empty());
    let folder = Folder::new();
    folder.write("part.glsl", "\nvec3 wide(vec2 at) {\n    mat2x3 m = mat2x3(at.x);\n    return m * at;\n}");
    folder.write(
        "haze.glsl",
        "#include \"part.glsl\"\nvoid surface(inout Surface s) { s.color = wide(s.uv); }\n\
         void vertex(inout Vertex v) { v.position.x *= 2; }\n\nvoid line(inout Line l) { l.width = 2.0; }",
    );
    let sets = "--set cube.outline.method=edges --effect haze.glsl --effect lines --set cube.lines.taper=9";
    let output = folder.command(&format!("{EXPORT} {sets}")).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    for words in [
        "`edges` outlines are traced instead (\"cube\")",
        "`toon` stands in for `haze`",
        "part.glsl:3: Godot's shaders lack matrices that are not square",
        "haze.glsl:5: Godot has no such hook",
        "`lines.taper` is not carried",
    ] {
        assert!(output.status.success() && said.contains(words), "{words} in {said}");
    }
    let written = files(&folder.path("game"));
    assert!(written["effects/haze.gd"].contains("hooks = [\"vertex\"]"));
    assert!(
        ["toon", "haze", "lines"].iter().all(|it| written["tensen.tscn"].contains(&format!("name=\"{it}\"")))
    );
}

#[test]
fn a_users_uniforms_are_properties_and_their_help_stays_text() {
    let folder = Folder::new();
    folder.write(
        "2 tone.glsl",
        "/// Ends */ a comment\nuniform vec2 scale = vec2(1, 2);\n\
         uniform int mode : hint_enum(\"a\", \"b:4\") = 0;\n\
         void surface(inout Surface s) { s.color.rg *= scale * mode; }",
    );
    let sets = ["--effect", "2 tone.glsl", "--set", "cube.2 tone.scale=3,4", "--set", "cube.2 tone.mode=b"];
    assert!(folder.command(EXPORT).args(sets).status().unwrap().success());
    let written = files(&folder.path("game"));
    let node = section(&written["tensen.tscn"], "[node name=\"2 tone\"");
    assert!(node.contains("scale_ = Vector2(3.0, 4.0)") && node.contains("mode = \"b\""), "{node}");
    let script = &written["effects/effect2_tone.gd"];
    assert!(
        script.contains("var scale_: Vector2 = Vector2(1, 2)") && script.contains("\"b\": 4"),
        "{script}"
    );
    assert_eq!(written["effects/effect2_tone.gdshaderinc"].matches("*/").count(), 2);
}

#[test]
fn every_example_effect_is_carried_but_for_the_hook_of_lines() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/effects");
    let paths = examples.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "glsl")) {
        let (folder, name) = (Folder::new(), path.file_stem().unwrap().to_str().unwrap());
        let output = folder.command(EXPORT).arg("--effect").arg(&path).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        let is_of_lines = fs::read_to_string(&path).unwrap().contains("void line(");
        assert!(output.status.success() && said.contains("not carried") == is_of_lines, "{name}: {said}");
        assert_eq!(folder.path(&format!("game/effects/{name}.gd")).exists(), !is_of_lines, "{name}");
    }
}

#[test]
fn lines_keep_their_pens_and_leave_out_parts_that_decline_them() {
    let (files, notes) = export(scene(
        r#"camera = { position = [0, 3, 4], target = [0, 0, 0] }
        [[object]]
        shape = "cube"
        lines = { width = 5, pen = { crease = { style = "dashes" } }, hidden = { period = 9 } }
        [[object]]
        shape = "sphere"
        lines = {}
        part = [{ name = "*", without = ["lines"] }]"#,
    ));
    let [cube, sphere] = ["cube", "sphere"]
        .map(|it| section(&files["tensen.tscn"], &format!("name=\"lines\" parent=\"{it}/Model\"")));
    let lines = [
        "width = 5.0",
        "pen_crease_style = \"dashes\"",
        "hidden = true",
        "hidden_period = 9.0",
        "reference_depth = 5.0",
    ];
    assert!(notes.is_empty() && lines.iter().all(|line| cube.lines().any(|it| it == *line)), "{cube}");
    assert!(sphere.contains("targets = Array[NodePath]([NodePath(\".\")])") && !cube.contains("targets"));
}

#[test]
fn an_export_replaces_only_what_it_wrote_and_nobody_has_changed() {
    let folder = Folder::new();
    fs::create_dir(folder.path("game")).unwrap();
    let refused = |line: &str, name| {
        let before = files(&folder.path("game"));
        folder.fails(line, 1, name);
        assert_eq!(files(&folder.path("game")), before);
    };
    folder.write("game/project.godot", "mine");
    refused(EXPORT, "project.godot");
    fs::rename(folder.path("game/project.godot"), folder.path("game/notes.txt")).unwrap();
    folder.run(EXPORT);

    // The scene and the settings are the user's. Other changes stand while the export has none for that file.
    let edited = ["main.tscn", "project.godot", "models/0_cube.tscn"];
    edited.iter().for_each(|name| folder.write(&format!("game/{name}"), "edited"));
    folder.run(&format!("{EXPORT} --set cube.glitch.offset=21 --size 100x100"));
    let now = files(&folder.path("game"));
    assert!(now["tensen.tscn"].contains("offset = 21.0"));
    assert!(edited.iter().all(|name| now[*name] == "edited") && now["notes.txt"] == "mine");
    refused(&format!("{EXPORT} --set cube.shape=knot"), "0_cube.tscn");

    #[cfg(unix)]
    {
        fs::rename(folder.path("game/tensen.tscn"), folder.path("elsewhere")).unwrap();
        std::os::unix::fs::symlink("../elsewhere", folder.path("game/tensen.tscn")).unwrap();
        refused(EXPORT, "tensen.tscn");
    }
    folder.fails("export s.toml --engine godot -o game/notes.txt", 1, "it is a file");
}

#[test]
fn each_track_has_only_its_own_keys_and_rates_are_listed() {
    let track = |path: &str, end: f64| {
        format!("[[track]]\nset = '{path}'\nkey = [{{ value = 2 }}, {{ time = {end}, value = 8 }}]\n")
    };
    let objects = (0..40).map(|n| {
        format!("[[object]]\nname = 'o{n}'\nshape = 'cube'\n")
            + &track(&format!("o{n}.bob"), 2.0 + f64::from(n) / 7.0)
    });
    let others = ["reference_height", "o0.animation_speed", "o0.outline.period", "o0.shaft.period"]
        .map(|path| track(path, 2.0));
    let (files, notes) = export(scene(&objects.chain(others).collect::<String>()));
    let main = &files["tensen.tscn"];
    assert!(notes.is_empty(), "{notes:?}");
    for path in ["o0:bob", ".:reference_height", "o0:animation_speed"] {
        assert!((played(main, path, 1.0) - 5.0).abs() < 1e-4, "{path}");
    }
    assert!(numbers(main.split_once("\"o39:bob\"").unwrap().1, "\"times\":").len() < 30);
    let rates = main.lines().find(|line| line.starts_with("metadata/rates")).unwrap();
    assert_eq!(rates.matches("NodePath").count(), 2, "{rates}");
    assert!(
        rates.contains("o0:animation_speed\"): \"Speed\"") && rates.contains("shaft:period\"): \"Period\""),
        "{rates}"
    );
}

/// A limit on the size of files stands for a full disk.
#[cfg(unix)]
#[test]
fn an_export_that_ran_out_of_room_does_not_make_a_later_one_refuse() {
    let (folder, other) = (Folder::new(), format!("{EXPORT} --size 100x100 --set cube.shape=knot"));
    let cut_short = |line: &str| {
        let limited = format!("trap '' XFSZ; ulimit -f 40; exec \"$0\" {line}");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &limited, env!("CARGO_BIN_EXE_tensen")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        crate::command::assert_failed(&output, 1, "cannot write");
    };
    cut_short(EXPORT);
    folder.run(EXPORT);
    cut_short(&other);
    // It never reached this file, so only the other export clashes with an edit of it.
    folder.write("game/tensen.tscn", "edited");
    folder.fails(&other, 1, "changed since: tensen.tscn;");
    folder.run(EXPORT);
    assert_eq!(folder.read("game/tensen.tscn"), b"edited");
}
