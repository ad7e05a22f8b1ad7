//! Users' effect files: what is read from them, and their tables in scenes.

use tensen::style::{Custom, EffectFile, Table};

use super::*;

const HOLOGRAM: &str = r#"/// Scan lines
/// that drift upward.

/// Colour of the lines.
uniform vec3 tint : source_color = vec3(0.2, 0.8, 1.0);
/// Lines in one unit.
uniform float lines : hint_range(1, 200) = 40.0;
uniform int mode : hint_enum("Flat", "wavy:5") = 5; /// How they run.
uniform bool steady;
// uniform float old;
/* uniform float older; */ uniform highp ivec2 shift
    : hint_range(-8, 8) = ivec2(-2, 3);
uniform vec4 veil : source_color = vec4(1);
uniform sampler2D noise : filter_nearest, repeat_disable;
uniform float turn = -PI / 2.;

void surface(inout Surface s) {
    s.alpha = step(0.5, fract(s.position.y * lines - TIME));
}
"#;
const SWAY: &str = "uniform float reach : hint_range(1, 2);\nvoid vertex(inout Vertex v) {}";
const SCENE: &str = "effects = [\"fx/hologram.glsl\", \"sway.glsl\"] # mine\n\n[[object]]\nshape = \"cube\"\n\n\
                     [object.hologram]\nlines = 60 # dense\nnoise = \"fx/noise.png\"\n\n[object.sway]\n";

fn hologram(text: &str) -> EffectFile {
    EffectFile::parse(text, "hologram.glsl").unwrap()
}

/// A folder with both effects, and the path of a scene in it.
fn project() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("fx")).unwrap();
    fs::write(folder.path().join("fx/hologram.glsl"), HOLOGRAM).unwrap();
    fs::write(folder.path().join("sway.glsl"), SWAY).unwrap();
    let path = folder.path().join("scene.toml");
    (folder, path)
}

fn worn(scene: &Scene, key: &str) -> Option<Value> {
    scene.objects[0].look.surface.table().get(key)
}

#[test]
fn uniforms_become_parameters_and_words() {
    let windows = format!("\u{feff}{}", HOLOGRAM.replace('\n', "\r\n"));
    for text in [HOLOGRAM, &windows] {
        let effect = Custom::new(hologram(text));
        let rows = effect.params().iter().map(|it| {
            format!("{} = {} {}", it.name, scene::literal(&effect.get(it.name).unwrap()), it.doc)
                .trim()
                .to_owned()
        });
        assert_eq!(
            rows.collect::<Vec<_>>(),
            [
                "tint = \"#33ccff\" Colour of the lines.",
                "lines = 40 Lines in one unit.",
                "mode = \"wavy\" How they run.",
                "steady = false",
                "shift = [-2, 3]",
                "veil = \"#ffffffff\"",
                "noise = auto",
                "turn = -1.5707963267948966",
            ]
        );
        assert_eq!(effect.doc(), "Scan lines that drift upward.");
        let words = effect.words();
        assert!((f32::from_bits(words[1]) - 0.6038).abs() < 1e-4, "colours are in linear light");
        assert_eq!((&words[3..8], words.len()), (&[40f32.to_bits(), 5, 0, -2i32 as u32, 3][..], 13));
        let file = effect.file();
        assert!(file.see_through && file.hooks.surface && !file.hooks.vertex && file.images[0].nearest);
    }
    assert!(!hologram(&HOLOGRAM.replace("s.alpha = ", "s.color.r = s.alpha * ")).see_through);
}

#[test]
fn a_mistake_names_its_file_and_quotes_its_line() {
    let cases = [
        ("hint_range(1, 200)", "hint_rnage(1, 200)", 7, "did you mean \"hint_range\"?"),
        ("hint_range(1, 200)", "hint_range(200, 1)", 7, "a min below its max"),
        ("hint_range(1, 200)", "hint_range(1)", 7, "(min, max)"),
        ("hint_range(1, 200)", "source_color", 7, "source_color is for"),
        ("= 40.0", "= 400.0", 7, "must be a number from 1 to 200, not 400"),
        ("= 40.0;", "= 40.0", 7, "expected `;`"),
        ("= 40.0", "= 1e99", 7, "does not fit a float"),
        ("= 40.0", "=\u{a0}40.0", 7, "special space"),
        ("float lines", "float TIME", 7, "built-in name"),
        ("float lines", "float tint", 7, "an earlier uniform"),
        ("float lines", "mat4 lines", 7, "cannot be of type `mat4`"),
        ("0.8, 1.0)", "0.8)", 5, "one number or 3"),
        ("0.8, 1.0)", "0.8, 255)", 5, "from 0 to 1"),
        ("= 5;", "= 1;", 8, "one of [0, 5]"),
        ("bool steady", "float steady[4]", 9, "an array"),
        ("ivec2(-2, 3)", "ivec2(0.5)", 12, "must be whole"),
        ("inout Surface", "Surface", 17, "must be `void surface(inout Surface s)`"),
        ("older; */", "older;", 11, "never closed"),
    ];
    for (good, bad, line, words) in cases {
        let text = HOLOGRAM.replace(good, bad);
        let message = EffectFile::parse(&text, "fx/a.glsl").unwrap_err().to_string();
        let quoted = message.ends_with(text.lines().nth(line - 1).unwrap());
        assert!(
            message.starts_with(&format!("fx/a.glsl:{line}: ")) && message.contains(words) && quoted,
            "{message}"
        );
    }
    for name in ["toon", "outline", "scale", "part", "sky", "frame", "a.b"] {
        let message = EffectFile::parse(HOLOGRAM, format!("{name}.glsl")).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{name}.glsl:17: ")) && message.contains("rename"), "{message}");
    }
    assert!(EffectFile::parse("", "a.glsl").unwrap_err().to_string().contains("needs one or more of"));
}

#[test]
fn mangled_effects_are_read_or_give_an_error_with_the_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces =
        ["\\\n", "\"", "(", ")", "=", "\n", "é", ".", ":", "/*", "///", "\n#version", "uniform ", ""];
    for _ in 0..600 {
        let mut text = HOLOGRAM.to_owned();
        for _ in 0..random.usize(1..4) {
            let at = text.floor_char_boundary(random.usize(..text.len()));
            text.replace_range(
                at..text.ceil_char_boundary(at + random.usize(..3)),
                random.choice(pieces).unwrap(),
            );
        }
        match EffectFile::parse(&text, "a.glsl") {
            Ok(file) => assert!(file.hooks.surface && file.text == text),
            Err(error) => assert!(error.to_string().starts_with("a.glsl"), "{error}"),
        }
    }
}

#[test]
fn only_files_of_its_own_folder_are_read_for_an_include() {
    let (folder, _) = project();
    fs::write(
        folder.path().join("fx/body.glsl"),
        "#pragma once\n#include \"body.glsl\"\nbool cutout(Surface s) {}",
    )
    .unwrap();
    fs::write(folder.path().join("fx/.secret.h"), "").unwrap();
    let including = |name| {
        EffectFile::parse(&format!("#include \"{name}\"\n{HOLOGRAM}"), folder.path().join("fx/hologram.glsl"))
    };
    for name in ["../sway.glsl", ".secret.h"] {
        assert!(including(name).unwrap_err().to_string().contains("hologram.glsl:1: "), "{name}");
    }
    let file = including("./body.glsl").unwrap();
    assert_eq!(file.includes.iter().map(|it| &it.name).collect::<Vec<_>>(), ["body.glsl"]);
    assert!(file.hooks.cutout && !file.hooks.vertex);
}

#[test]
fn an_effect_has_a_table_like_any_other() {
    let (_folder, path) = project();
    let mut scene = Scene::parse(SCENE, &path).unwrap();
    assert_eq!(Scene::parse(&SCENE.replace('/', "\\"), &path).unwrap(), scene);
    for edit in ["lines=70", "mode=flat", "shift=1,-1", "veil=#f008", "tint=Teal", "noise="] {
        scene.set(&format!("cube.hologram.{edit}")).unwrap();
    }
    let saved = scene.to_text(SCENE).unwrap();
    let table =
        "lines = 70 # dense\ntint = \"#008080\"\nmode = \"Flat\"\nshift = [1, -1]\nveil = \"#ff000088\"\n";
    assert_eq!(saved, SCENE.replace("lines = 60 # dense\nnoise = \"fx/noise.png\"\n", table));
    assert_eq!(Scene::parse(&scene.to_text("").unwrap(), &path).unwrap(), scene);

    for (good, bad, line, words) in [
        ("60", "0", 7, "hologram.lines: must be a number from 1 to 200, not 0"),
        ("lines = 60", "line = 60", 7, "did you mean \"lines\"?"),
        ("lines = 60", "shift = [1.5, 0]", 7, "2 whole numbers"),
        ("[object.sway]", "[object.unlit]", 10, "one surface"),
        ("[object.sway]", "[object.melt]", 10, "effects = [\"melt.glsl\"]"),
        ("sway.glsl", "melt.glsl", 1, "there is no file"),
        ("sway.glsl", "fx/hologram.glsl", 1, "named hologram too"),
    ] {
        let message = Scene::parse(&SCENE.replace(good, bad), &path).unwrap_err().to_string();
        assert!(message.contains(&format!("scene.toml:{line}: ")) && message.contains(words), "{message}");
    }
}

#[test]
fn an_added_file_is_saved_by_its_path_from_the_scene() {
    let (folder, path) = project();
    let text = "[[object]]\nshape = 'cube'\n";
    let mut scene = Scene::parse(text, &path).unwrap();
    (0..2).for_each(|_| scene.add_effect(folder.path().join("sway.glsl").to_str().unwrap()).unwrap());
    scene.move_to(&folder.path().join("fx"));
    assert_eq!(
        scene.to_text(text).unwrap(),
        format!("effects = [\"../sway.glsl\"]\n\n{text}\n[object.sway]\n")
    );
}

#[test]
fn a_newer_file_keeps_the_values_that_it_still_has() {
    let (_folder, path) = project();
    let mut scene = Scene::parse(SCENE, &path).unwrap();
    let mut save = |text: String| {
        scene.replace_effect(&hologram(&text).into());
        assert!(scene.to_text(SCENE).unwrap().contains("# mine"));
        ["lines", "turn"].map(|key| worn(&scene, key).map(|it| it.numbers()[0].round()))
    };
    assert_eq!(save(HOLOGRAM.replace("40.0", "41.0").replace("-PI / 2.", "7")), [Some(60.0), Some(7.0)]);
    assert_eq!(save(HOLOGRAM.replace("float lines", "float rows")), [None, Some(-2.0)]);
    assert_eq!(save(HOLOGRAM.replace("200", "50")), [Some(50.0), Some(-2.0)]);
}

#[test]
fn an_image_that_is_no_colour_is_read_as_stored() {
    let (folder, path) = project();
    image::RgbImage::from_pixel(1, 1, [128, 0, 255].into()).save(folder.path().join("fx/noise.png")).unwrap();
    let world = World::load(Scene::parse(SCENE, &path).unwrap()).unwrap();
    assert!((world.raw_image("fx/noise.png").unwrap().rgba[0][0] - 128.0 / 255.0).abs() < 1e-5);
    assert!(world.files().contains_key(&folder.path().join("sway.glsl")));
}
