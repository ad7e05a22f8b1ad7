//! Reading scene files, `--set`, and what is generated from the declarations.

mod effects;
mod lines;
mod released;

use std::fs;
use std::path::{Path, PathBuf};

use tensen::scene::{self, Object, Scene, World};
use tensen::style::{Background, Color, Glitch, Kind, Outline, OutlineStyle, Scale, Value, Which};

const FULL: &str = r##"version = 1
background = "#3366cc"

[camera]
position = [0.0, 1.0, 5.0]
fov = 30.0

[light]
direction = [-1, -2, -1]

[[object]]
name = "ghost"
model = "models/new/ship.glb"
scale = [2, 2, 2]
animation = "Walk"
switch = "gate"

[object.hidden]
[object.outline]
period = 20.0

[[switch]]
name = "gate"
pressed = [{ from = 1, to = 2 }]
"##;

fn parse(text: &str) -> Scene {
    Scene::parse(text, "art/scene.toml").unwrap()
}

#[test]
fn every_key_reaches_the_scene() {
    let scene = parse(FULL);
    assert_eq!(scene.folder, Path::new("art"));
    assert_eq!(scene.settings.background, Background::Color(Color::hex(0x3366cc)));
    assert_eq!((scene.camera.position, scene.camera.fov), (Some([0.0, 1.0, 5.0]), 30.0));
    assert_eq!(scene.light.direction, Some([-1.0, -2.0, -1.0]));
    let Object { placement, look, .. } = &scene.objects[0];
    assert_eq!((placement.scale, &placement.animation), (Scale([2.0; 3]), &Which::Named("Walk".into())));
    assert_eq!(look.surface.table().name(), "hidden");
    assert_eq!(look.outline, Some(Outline { period: 20.0, ..Outline::default() }));
    assert_eq!(scene.switches[0].pressed[0].to, Some(2.0));
}

#[test]
fn files_as_people_save_them_give_the_same_scene() {
    let variants = [
        format!("\u{feff}{FULL}"),
        FULL.replace('\n', "\r\n"),
        FULL.replace("#3366cc", "#3366CC"),
        FULL.replace("#3366cc", "#36c"),
        FULL.replace(".0", ""),
        FULL.replace("[2, 2, 2]", "2"),
        FULL.replace('/', "\\"),
        FULL.replace("\"models/new/ship.glb\"", r"'models\new\ship.glb'"),
        FULL.replace("ship", r"\u0073hip"),
        FULL.replace("[object.hidden]\n[object.outline]\n", "hidden = {}\noutline."),
        FULL.replace("pressed = [{ from = 1, to = 2 }]", "[[switch.pressed]]\nfrom = 1\nto = 2"),
        FULL.replace('/', "\\\\"),
    ];
    for text in variants {
        assert_eq!(parse(&text), parse(FULL), "{text}");
    }
}

#[test]
fn errors_name_the_line_the_key_and_the_fix() {
    let cases = [
        (
            "period = 20.0",
            "period = 1",
            20,
            "\"ghost\": outline.period: must be a number from 2 to 512 px, not 1",
        ),
        ("period = 20.0", "period = nan", 20, "not NaN"),
        ("period = 20.0", "period = \"20\"", 20, "not the text \"20\""),
        ("period = 20.0", "peroid = 20", 20, "did you mean \"period\"?"),
        ("period = 20.0", "style = \"dot\"", 20, "did you mean \"dots\"?"),
        ("period = 20.0", "rotation = [0, 0, 0]", 20, "belongs in [[object]]"),
        ("[object.outline]", "[object.outlin]", 19, "did you mean \"outline\"?"),
        ("[object.outline]", "[outline]", 19, "belongs in [object.outline]"),
        ("[object.hidden]", "[object.hidden]\n[object.unlit]", 19, "one surface"),
        ("[0.0, 1.0, 5.0]", "[0, inf, 5]", 5, "camera.position: must be three numbers"),
        ("[0.0, 1.0, 5.0]", "[0, 1]", 5, "not a list of 2"),
        ("fov = 30.0", "target = [0, 1, 5]", 6, "must differ from position"),
        ("fov = 30.0", "yaw = 10", 6, "position places the camera already"),
        ("fov = 30.0", "fov = 30\northo_height = 2", 7, "not both"),
        ("[-1, -2, -1]", "[0, 0, 0]", 9, "must not be zero"),
        ("[2, 2, 2]", "[1, 0, 1]", 14, "must not be zero"),
        ("\"#3366cc\"", "#3366cc", 2, "a colour needs quotes"),
        ("\"#3366cc\"", "\"bleu\"", 2, "or \"transparent\""),
        ("model = \"models/new/ship.glb\"", "shape = \"cub\"", 13, "did you mean \"cube\"?"),
        ("model = \"models/new/ship.glb\"", "", 11, "needs model"),
        ("switch = \"gate\"", "switch = \"gat\"", 16, "did you mean \"gate\"?"),
        ("fov = 30.0", "fov =\u{a0}30", 6, "a special space"),
        ("[2, 2, 2]", "[2, .5, 2]", 14, "as in 0.5"),
        ("[[object]]", "[object]", 11, "double brackets"),
        ("[[switch]]", "[[object]]\nname = \"ghost\"\n[[switch]]", 23, "the same name"),
        ("to = 2", "to = 1", 24, "switch \"gate\": pressed 1: to: must be later"),
        ("version = 1", "fancy = 1\nversion = 2", 2, "update tensen"),
    ];
    for (good, bad, line, words) in cases {
        let message = Scene::parse(&FULL.replace(good, bad), "s.toml").unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("s.toml:{line}: ")) && message.contains(words),
            "{bad}: {message}"
        );
    }
}

#[test]
fn a_file_that_holds_no_scene_text_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.TOML");
    for (bytes, words) in [(&b" \r\n"[..], "empty"), (b"\xff\xfe#\0", "save it as UTF-8")] {
        fs::write(&path, bytes).unwrap();
        let message = Scene::open(&path).unwrap_err().to_string();
        assert!(message.contains("scene.TOML: ") && message.contains(words), "{message}");
    }
}

#[test]
fn mangled_files_give_a_scene_or_an_error_with_the_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces = ["\\", "\"", "[", "]", "=", "\n", "é", ".", "-", "9e99", "{", "#", ""];
    for _ in 0..2000 {
        let mut text = FULL.to_owned();
        for _ in 0..random.usize(1..4) {
            let at = text.floor_char_boundary(random.usize(..text.len()));
            text.replace_range(
                at..text.ceil_char_boundary(at + random.usize(..3)),
                random.choice(pieces).unwrap(),
            );
        }
        if let Err(error) = Scene::parse(&text, "s.toml") {
            assert!(error.to_string().starts_with("s.toml"), "{error}");
        }
    }
}

#[test]
fn set_does_what_the_same_edit_of_the_file_does() {
    let cases = [
        ("background=transparent", "\"#3366cc\"", "\"transparent\""),
        ("background=RebeccaPurple", "#3366cc", "#663399"),
        ("background=123456", "#3366cc", "#123456"),
        ("camera.position=1,2,3", "[0.0, 1.0, 5.0]", "[1, 2, 3]"),
        ("camera.position=auto", "position = [0.0, 1.0, 5.0]", ""),
        ("camera.yaw=10", "position = [0.0, 1.0, 5.0]", "yaw = 10"),
        ("light.direction=[1, 2, 3]", "[-1, -2, -1]", "[1, 2, 3]"),
        ("sky.zenith=#fff", "[light]", "[sky]\nzenith = \"#fff\"\n[light]"),
        ("ghost.scale=.5", "[2, 2, 2]", "0.5"),
        ("ghost.animation=2", "\"Walk\"", "2"),
        ("ghost.animation=\"2\"", "\"Walk\"", "\"2\""),
        ("ghost.animation=false", "\"Walk\"", "false"),
        ("ghost.shape=cube", "model = \"models/new/ship.glb\"", "shape = \"cube\""),
        ("*.outline.style=dashes", "period = 20.0", "period = 20\nstyle = \"dashes\""),
        ("ghost.glitch.layers=2", "[object.hidden]", "[object.hidden]\n[object.glitch]\nlayers = 2"),
        ("ghost.unlit.color=#f00", "[object.hidden]", "[object.unlit]\ncolor = \"#f00\""),
        ("ghost.outline=false", "[object.outline]\nperiod = 20.0", ""),
        ("switch.gate.pressed=[{from=3}]", "from = 1, to = 2", "from = 3"),
    ];
    for (assignment, old, new) in cases {
        let mut scene = parse(FULL);
        scene.set(assignment).unwrap();
        assert_eq!(scene, parse(&FULL.replace(old, new)), "{assignment}");
    }
}

#[test]
fn set_finds_objects_with_awkward_names() {
    let names = ["Cube", "Cube.001", "sky"];
    let mut scene = Scene::of(
        names.map(|name| Object::shape("cube").named(name)).into_iter().chain([Object::shape("plane")]),
    );
    for assignment in ["Cube.001.outline.style=solid", "sky.scale=3", "plane.scale=4"] {
        scene.set(assignment).unwrap();
    }
    let styles: Vec<_> = scene.objects.iter().map(|it| Some(it.look.outline.as_ref()?.style)).collect();
    assert_eq!(styles, [None, Some(OutlineStyle::Solid), None, None]);
    assert_eq!([2, 3].map(|it| scene.objects[it].placement.scale.0[0]), [3.0, 4.0]);
    assert_eq!(scene.sky, None);
}

#[test]
fn a_refused_set_says_why_and_changes_nothing() {
    let cases = [
        ("gost.scale=2", "did you mean \"ghost\"?"),
        ("ghost.glich.layers=2", "did you mean \"glitch\"?"),
        ("ghost.glitch.layer=2", "did you mean \"layers\"?"),
        ("ghost.glitch.layers=2.5", "a whole number from 1 to 8"),
        ("ghost.glitch.layers=-1", "a whole number from 1 to 8"),
        ("backgrond=#fff", "did you mean \"background\"?"),
        ("camera.fov=nan", "a number from"),
        ("camera.fov", "PATH=VALUE"),
    ];
    for (assignment, words) in cases {
        let mut scene = parse(FULL);
        let message = scene.set(assignment).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
        assert_eq!(scene, parse(FULL));
    }
}

#[test]
fn set_overrules_a_sky_and_a_moving_camera() {
    let mut scene = parse("[sky]\n[[camera.key]]\nposition = [0, 0, 5]\ntarget = [1, 0, 0]");
    scene.set("background=transparent").unwrap();
    scene.set("camera.position=1,1,1").unwrap();
    assert_eq!(
        scene,
        parse("background = 'transparent'\n[camera]\nposition = [1, 1, 1]\ntarget = [1, 0, 0]")
    );
}

#[test]
fn every_effect_parameter_is_settable_within_its_range_only() {
    for effect in tensen::style::effects() {
        for param in effect.params() {
            let mut scene = Scene::of([Object::shape("cube")]);
            let mut set = |value: &str| scene.set(&format!("cube.{}.{}={value}", effect.name(), param.name));
            let default = effect.get(param.name).unwrap();
            set(&if default == Value::Auto { String::new() } else { scene::literal(&default) }).unwrap();
            if let (Kind::Number | Kind::Whole, Some((min, max))) = (param.kind, param.range) {
                let taken = [min - 1.0, min, max, max + 1.0].map(|n| set(&n.to_string()).is_ok());
                assert_eq!(taken, [false, true, true, false], "{}.{}", effect.name(), param.name);
            }
        }
    }
}

#[test]
fn add_effect_keeps_tuned_values() {
    let mut scene = parse(FULL);
    scene.add_effect("outline").unwrap();
    assert_eq!(scene, parse(FULL));
    scene.add_effect("glitch").unwrap();
    assert_eq!(scene.objects[0].look.glitch, Some(Glitch::default()));
    assert!(scene.add_effect("glich").unwrap_err().to_string().contains("did you mean \"glitch\"?"));
}

#[test]
fn saving_changes_only_what_was_edited() {
    let text = "# My scene\n\n# the hero\n[[object]]\nshape   = 'cube'  # for now\n\n  [object.outline] # dots\n  period = 20   # px\n\n# the floor\n[[object]]\nshape = 'plane'\nunlit = { color = '#FFF' }\n# end\n";
    let expected = text
        .replace("20", "31.5")
        .replace("# px\n", "# px\n\n[object.glitch]\n")
        .replace("'#FFF'", "\"#ff0000\"")
        .replace("scene\n\n", "scene\n\nbackground = \"transparent\"\n\n");
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (text, expected) in [(text.to_owned(), expected.clone()), (windows(text), windows(&expected))] {
        let mut scene = parse(&text);
        assert_eq!(scene.to_text(&text).unwrap(), text);
        for edit in [
            "cube.outline.period=31.5",
            "cube.glitch=true",
            "plane.unlit.color=#f00",
            "background=transparent",
        ] {
            scene.set(edit).unwrap();
        }
        assert_eq!(scene.to_text(&text).unwrap(), expected);
    }
}

#[test]
fn any_edits_of_any_layout_come_back_from_the_saved_text() {
    let inline = "object = [{ name = 'ghost', shape = 'cube', outline.period = 9 }]\ncamera.fov = 9\nswitch = [{ name = 'gate' }]";
    let keyed = "[[camera.key]]\nposition = [1, 2, 3]\n[[object]]\nname = 'ghost'\nshape = 'cube'\n[sky]\n[[switch]]\nname = 'gate'";
    let edits = [
        "background=#123",
        "sky.zenith=#456",
        "light.direction=auto",
        "light.shadows=true",
        "camera.yaw=1e-7",
        "camera.position=1,2,3",
        "camera.ortho_height=2",
        "camera.fov=20",
        "ghost.scale=1,2,3",
        "ghost.scale=1e9",
        "camera.key=[{position=[1,1,1]},{time=2,position=[2,2,2]}]",
        "ghost.outline=false",
        "ghost.toon.bands=3",
        "ghost.outline.group=a \"b\" \\ #c",
        "ghost.unlit=true",
        "ghost.model=a b/é.glb",
        "ghost.animation=2",
        "switch.gate.pressed=[]",
        "switch.gate.pressed=[{from=1},{from=2,to=3}]",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for start in [FULL, inline, keyed].repeat(10) {
        let mut text = start.to_owned();
        for _ in 0..8 {
            let mut scene = parse(&text);
            (0..3).for_each(|_| scene.set(random.choice(edits).unwrap()).unwrap());
            if scene.camera.ortho_height.is_some() {
                scene.camera.fov = scene::Camera::default().fov;
            }
            text = scene.to_text(&text).unwrap();
            assert_eq!((parse(&text), parse(&scene.to_text("").unwrap())), (scene.clone(), scene), "{text}");
        }
    }
}

#[test]
fn the_scenes_in_the_repository_load() {
    for path in files_under(&root().join("scenes"), "toml") {
        assert!(!World::load(Scene::open(&path).unwrap()).unwrap().actors.is_empty(), "{}", path.display());
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

fn assert_current(path: &Path, expected: &str) {
    if fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n") != expected {
        assert!(
            std::env::var_os("TENSEN_BLESS").is_some(),
            "{} is stale; TENSEN_BLESS=1 rewrites it",
            path.display()
        );
        fs::write(path, expected).unwrap();
    }
}

#[test]
fn generated_schema_is_current() {
    assert_current(&root().join("scenes/scene.schema.json"), &scene::schema());
}

#[test]
fn generated_tables_in_the_manual_are_current() {
    const START: &str = "<!-- table: ";
    const END: &str = "<!-- end -->";
    let tables = scene::tables();
    for path in files_under(&root().join("docs"), "md") {
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let mut pieces = text.split(START);
        let mut expected = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(" -->").unwrap();
            let table = tables
                .iter()
                .find(|it| it.name() == name)
                .unwrap_or_else(|| panic!("{path:?}: no table {name}"));
            let (_, after) = rest.split_once(END).unwrap_or_else(|| panic!("{path:?}: {name} lacks {END}"));
            expected += &format!("{START}{name} -->\n{}{END}{after}", scene::reference(&**table));
        }
        assert_current(&path, &expected);
    }
}
