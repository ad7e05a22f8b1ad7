//! Users' GLSL means what it means to a compiler, and no file makes one run away.

use tensen::render::check_effect;
use tensen::style::EffectFile;

use super::own::{folder, staged};
use super::*;
use crate::common::pixel;

fn read(text: &str) -> tensen::Result<EffectFile> {
    EffectFile::parse(text, "mine.glsl").and_then(|file| check_effect(&file).map(|()| file))
}

fn surface(before: &str, body: &str) -> String {
    format!("{before}\nvoid surface(inout Surface s) {{\n{body}\n}}\n")
}

/// The middle of a cube that wears the effect.
fn middle(studio: &mut Studio, text: &str) -> [u8; 4] {
    let folder = folder(&[("mine.glsl", text), ("once.glsl", "#pragma once\nconst float ONE = 1.0;")]);
    pixel(
        &studio.shoot(&staged(&folder, &["mine"], "[[object]]\nshape = 'cube'\nscale = 3\nmine = {}"), 0.0),
        4,
        4,
    )
}

#[test]
fn alpha_is_found_however_it_is_written_and_only_then() {
    for (before, body, written) in [
        ("#define ALPHA s.alpha", "ALPHA = 0.3;", true),
        ("#define FADE(it, by) (it).alpha *= by", "FADE(s, 0.3);", true),
        ("void fade(out highp float a) { a = 0.3; }", "fade(s.alpha);", true),
        ("", "s.alpha--;", true),
        ("", "(s.alpha) = 0.3;", true),
        ("", "s.alpha.x = 0.3;", true),
        ("", "modf(0.5, s.alpha);", true),
        (
            "struct Pair { Surface both[2]; };",
            "Pair p = Pair(Surface[](s, s)); p.both[1].alpha = 0.3; s = p.both[1];",
            true,
        ),
        (
            "",
            "s = Surface(s.color, 0.3, s.position, s.local, s.box, s.normal, s.view, s.uv, s.pixel, s.light, s.front);",
            true,
        ),
        ("struct Ink { float alpha; };", "Ink ink; ink.alpha = 0.3; s.color *= ink.alpha * s.alpha;", false),
        ("void unused(inout Surface s) { s.alpha = 0.3; }", "", false),
        ("", "#if 0\ns.alpha = 0.3;\n#endif", false),
    ] {
        assert_eq!(read(&surface(before, body)).unwrap().see_through, written, "{before} {body}");
    }
    let text = surface("#define ALPHA s.alpha", "s.color = vec3(1, 0, 0); ALPHA = 0.2;");
    assert_eq!(middle(&mut Studio::new([8, 8], 1), &text), [255, 0, 0, 51]);
}

#[test]
fn directives_and_overloads_work_as_in_glsl() {
    let mut studio = Studio::new([8, 8], 1);
    for (before, red) in [
        ("#ifdef WOBBLE\nvoid vertex(inout Vertex v) { é }\n#endif", "1.0"),
        (
            "#define TOP 2\n#if TOP > 1\nuniform float a : hint_range(0, TOP) = 1;\n#else\nuniform float a = 0;\n#endif",
            "a",
        ),
        ("#define SLIDER(name) uniform float name##_size = 1.0;\nSLIDER(dot)", "dot_size"),
        ("#pragma once\n#include \"once.glsl\"\n#include <./once.glsl>", "ONE"),
        ("float max(vec3 v) { return max(v.x, max(v.y, v.z)); }", "max(vec3(0, max(max(vec3(1)), 0.5), 0))"),
        (
            "vec3 pow(vec3 v, float e) { return pow(v, vec3(e)); }\nconst float K = pow(1.0, 2.0);",
            "pow(pow(vec3(K), 2.0).x, 3.0)",
        ),
        // The template has a `min` too, which stays GLSL's.
        ("float min(float a, float b) { return a + b; }", "min(0.5, 0.5)"),
        (
            "float cutout(float x) { return x; }\nbool cutout(const in Surface s) { return false; }",
            "cutout(1.0)",
        ),
    ] {
        let text = surface(before, &format!("s.color = vec3({red}, 0, 0);"));
        assert_eq!(middle(&mut studio, &text), [255, 0, 0, 255], "{before}");
    }
    let made = read(
        "#define HOOK(name, Type) void name(inout Type it)\nHOOK(vertex, Vertex) {}\n#if 0\nHOOK(surface, Surface) {}\n#endif",
    );
    assert!(made.is_ok_and(|file| file.hooks.vertex && !file.hooks.surface));
    let wrong =
        read(&surface("float max(vec3 v) { return v.x; }", "s.alpha = max(s.uv);")).unwrap_err().to_string();
    assert!(wrong.starts_with("mine.glsl:3: 'max': no matching"), "{wrong}");
}

#[test]
fn discard_cuts_the_shadow_and_the_outline_too() {
    // The global must start afresh for each sample, and only the `discard` ends the loop.
    let discards = "uniform sampler2D paint;\nfloat radius = 0.125, unused[2] = float[](1, 2);\n\
                    void cut(vec2 at) { radius *= 2.0; while (length(at) < radius) discard; }";
    let cuts = "bool cutout(Surface s) { return length(s.local.xy) < 0.25; }";
    let folder = folder(&[
        (
            "one.glsl",
            &surface(
                discards,
                "cut(s.local.xy); s.color = texture(paint, s.uv, 1.0).rgb * vec3(0, radius, 1);",
            ),
        ),
        ("other.glsl", &surface(cuts, "s.color = vec3(0, 0.25, 1);")),
    ]);
    let wall = "[[object]]\nshape = 'cube'\nscale = [5, 5, 0.1]\nposition = [0, 0, -1]\ntoon.ramp = ['#000', '#fff']";
    let mut studio = Studio::new([64, 64], 4);
    let [one, other] = ["one", "other"].map(|name| {
        let object =
            format!("[[object]]\nname = 'it'\nshape = 'cube'\nscale = [2, 2, 0.02]\n{name} = {{}}\n{wall}");
        let settings = "light.shadows=true light.direction=1,0,-1 it.outline.style=solid it.outline.width=2";
        studio.shoot(&with(&staged(&folder, &[name], &object), settings), 0.0)
    });
    assert!(pixel(&one, 32, 32)[1] != pixel(&one, 20, 20)[1]);
    assert_eq!(differing(&one, &other, 1), 0);
}

#[test]
fn code_that_would_crash_or_run_away_is_refused_with_its_line() {
    let doubling = |first: &str, next: &dyn Fn(usize, usize) -> String| {
        (1..40).fold(first.to_owned(), |text, n| text + "\n" + &next(n, n - 1))
    };
    let sum = |terms: usize| format!("s.alpha = s.uv.x{};", " + s.light".repeat(terms));
    for (before, body, words) in [
        ("\0".into(), String::new(), "NUL byte"),
        (String::new(), sum(50_000), "operators"),
        (String::new(), format!("s.alpha = 1.0{};", ", s.light".repeat(50_000)), "operators"),
        (String::new(), "if (s.front) {} else ".repeat(9000) + ";", "operators"),
        (String::new(), "(".repeat(50_000), "nest"),
        ("#define F(x) x".into(), format!("{}1{};", "F(".repeat(500), ")".repeat(500)), "nest"),
        (format!("#if {}1\n#endif", "!".repeat(50_000)), String::new(), "nest"),
        (doubling("#define A0 1.0", &|n, m| format!("#define A{n} (A{m} + A{m})")), "A39;".into(), "tokens"),
        (doubling("#define A0", &|n, m| format!("#define A{n} A{m} A{m}")), "A39".into(), "tokens"),
        (
            doubling("#define A0(x) x##x", &|n, m| format!("#define A{n}(x) A{m}(x##x)")),
            "A39(a);".into(),
            "tokens",
        ),
        (
            doubling("void f0() {}", &|n, m| format!("void f{n}() {{ f{m}(); f{m}(); }}")),
            "f39();".into(),
            "inlined",
        ),
        (
            doubling("struct S0 { int a; };", &|n, m| format!("struct S{n} {{ S{m} a, b; }};")),
            "S39 a;".into(),
            "inlined",
        ),
        (
            (1..3000)
                .fold("void f0() {}".into(), |text, n| text + &format!("void f{n}() {{ f{}(); }}", n - 1)),
            String::new(),
            "inlined",
        ),
        ("#include \"mine.glsl\"".into(), String::new(), "includes itself"),
    ] {
        let error = read(&surface(&before, &body)).expect_err(words).to_string();
        assert!(
            error.starts_with("mine.glsl:") && error.contains(words) && error.contains("\n  line "),
            "{error}"
        );
    }
    assert!(
        read(&surface("", "float a[100000000]; s.alpha = a[int(s.light)];"))
            .unwrap_err()
            .to_string()
            .contains("an array")
    );
    let table = format!("const float TABLE[] = float[](0.0{});", ", 1.0".repeat(10_000));
    read(&surface(&table, &sum(2000))).unwrap();

    let folder = folder(&[
        ("a.inc", "#include \"b.inc\"\n#include \"a.inc\""),
        ("b.inc", "#include \"a.inc\"\n#include \"b.inc\""),
    ]);
    let error =
        EffectFile::parse(&surface("#include \"a.inc\"", ""), folder.path().join("mine.glsl")).unwrap_err();
    assert!(
        error.to_string().contains(".inc:1: ") && error.to_string().contains("includes itself"),
        "{error}"
    );
}

#[test]
fn a_shader_folder_is_held_to_the_same_limits() {
    let folder = crate::command::Folder::new();
    let doubling: String = (1..40).map(|n| format!("#define A{n} A{0} A{0}\n", n - 1)).collect();
    std::fs::create_dir(folder.path("own")).unwrap();
    for (before, words) in [
        (doubling + "A39", "toon.frag:40: "),
        ("\0".into(), "NUL byte"),
        ("#include \"../toon.frag\"\n".repeat(2), "includes itself"),
    ] {
        folder.write("own/toon.frag", surface(&before, ""));
        folder.fails("render s.toml --shaders own --set cube.toon=true -o a.png", 1, words);
    }
}
