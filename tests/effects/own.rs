//! Users' own effects: what their hooks do to the picture, and what their code is refused.

use std::path::Path;

use glam::vec4;
use tempfile::TempDir;
use tensen::render::check_effect;
use tensen::style::EffectFile;

use super::*;
use crate::common::pixel;

const FRONT: &str = "background = 'transparent'\nreference_height = 128\n\
                     camera = { position = [0, 0, 9], target = [0, 0, 0], ortho_height = 4 }";

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// A scene with the effects `names` of a folder, seen from the front, 4 units high.
pub fn staged(folder: &TempDir, names: &[&str], objects: &str) -> Scene {
    let files: Vec<_> = names.iter().map(|name| format!("{name}.glsl")).collect();
    let text = format!("effects = {files:?}\n{FRONT}\n{objects}");
    Scene::parse(&text, folder.path().join("scene.toml")).unwrap_or_else(|error| panic!("{error}"))
}

fn passes(studio: &mut Studio) -> Vec<&'static str> {
    studio.renderer().render(&Shot::at(0.0)).unwrap().times.passes.iter().map(|pass| pass.name).collect()
}

/// The least and greatest column in which anything is.
fn columns(image: &Image) -> [u32; 2] {
    let used = || (0..image.width).filter(|x| (0..image.height).any(|y| pixel(image, *x, y)[3] > 127));
    [used().next().unwrap(), used().next_back().unwrap()]
}

#[test]
fn every_kind_of_uniform_and_image_reaches_the_shader() {
    let text = r#"
        uniform vec3 color : source_color = vec3(0.2, 0.4, 0.8);
        uniform sampler2D picture : source_color;
        uniform bool on = false;
        uniform int mode : hint_enum("a", "b", "c") = 0;
        uniform sampler2D data;
        uniform vec2 pair = vec2(0.0);
        uniform float spare = 0.5;
        float half_spare = spare / 2.0;
        void surface(inout Surface s) {
            if (s.pixel.x < 8.0) s.color = color;
            else if (s.pixel.x < 16.0) s.color = texture(picture, s.uv).rgb;
            else if (s.pixel.x < 24.0) s.color = texture(data, s.uv).rgb;
            else s.color = vec3(on ? half_spare : 0.0, float(mode) / 4.0, pair.y + TIME);
        }"#;
    let folder = folder(&[("kinds.glsl", text)]);
    image::RgbImage::from_pixel(2, 2, [51, 102, 204].into()).save(folder.path().join("flat.png")).unwrap();
    let values =
        "kinds = { picture = 'flat.png', data = 'flat.png', on = true, mode = 'c', pair = [0, 0.5] }";
    let scene = staged(&folder, &["kinds"], &format!("[[object]]\nshape = 'cube'\nscale = 5\n{values}"));
    let image = Studio::new([32, 32], 1).shoot(&scene, 0.25);
    let right = [
        [51, 102, 204, 255],
        [51, 102, 204, 255],
        encoded(vec4(0.2, 0.4, 0.8, 1.0)),
        encoded(vec4(0.25, 0.5, 0.75, 1.0)),
    ];
    for (x, right) in [4, 12, 20, 28].into_iter().zip(right) {
        assert!(apart(pixel(&image, x, 16), right) <= 1, "{x}: {:?}", pixel(&image, x, 16));
    }
}

#[test]
fn a_surface_reads_its_place_and_may_be_solid_here_and_see_through_there() {
    let text = "void surface(inout Surface s) {
        s.color = vec3(fract(s.position.x), s.local.y + 0.5, s.normal.z * s.view.z);
        s.alpha = s.box.x < 0.0 ? 1.0 : 0.5;
    }";
    let folder = folder(&[("place.glsl", text)]);
    let objects = "[[object]]\nshape = 'cube'\nscale = 2\nposition = [1, 0, 0]\nplace = {}\n\
                   [[object]]\nshape = 'cube'\nscale = 9\nposition = [0, 0, -9]\nunlit.color = '#000'";
    let mut studio = Studio::new([32, 32], 4);
    let image = studio.shoot(&staged(&folder, &["place"], objects), 0.0);
    let color = Vec3::new(0.3125, 0.71875, 1.0);
    assert!(apart(pixel(&image, 18, 12), encoded(color.extend(1.0))) <= 1);
    assert!(apart(pixel(&image, 26, 12), encoded((color / 2.0).extend(1.0))) <= 1);
    assert!(["place", "place.blend"].iter().all(|name| passes(&mut studio).contains(name)));
}

#[test]
fn shadows_the_stencil_and_the_outline_follow_cutout_and_vertex() {
    let hole = "uniform float radius = 0.25;\n\
                bool cutout(Surface s) { return length(s.local.xy) < radius + 0.0 * fwidth(s.uv.x); }";
    let folder = folder(&[
        ("hole.glsl", hole),
        ("push.glsl", "void vertex(inout Vertex v) { v.position.x += 0.375; }"),
    ]);
    let object = "[[object]]\nname = 'it'\nshape = 'cube'\nscale = [2, 2, 0.02]\nhole = {}\npush = {}\n";
    let (scene, mut studio) = (staged(&folder, &["hole", "push"], object), Studio::new([128, 128], 4));
    let image = studio.shoot(&scene, 0.0);
    assert_eq!(columns(&image), [56, 119]);
    assert!((covered(&image) - 64.0 * 64.0 + std::f64::consts::PI * 256.0).abs() < 20.0);
    assert!(["hole", "push"].iter().all(|name| passes(&mut studio).contains(name)));
    assert_outlines(&image, &studio.shoot(&with(&scene, RED_LINE), 0.0));

    let agrees = |other: &Image, is_in: &dyn Fn([u8; 4]) -> bool| {
        let pairs = pixels(&image).iter().zip(pixels(other));
        pairs.filter(|(own, other)| matches!(own[3], 0 | 255) && (own[3] == 255) != is_in(**other)).count()
            < 30
    };
    for look in ["it.glitch=true", "it.glitch=true it.hidden=true"] {
        assert!(agrees(&studio.show(&with(&scene, look), 0.0, Show::Stencil), &|it| it[0] == 1), "{look}");
    }
    // From behind the camera's back, it casts its own picture on a wall.
    let wall = "[[object]]\nshape = 'cube'\nscale = [5, 5, 0.1]\ntoon.ramp = ['#000', '#fff']";
    let scene = staged(&folder, &["hole", "push"], &format!("{object}position = [0, 0, 12]\n{wall}"));
    let shadow = studio.shoot(&with(&scene, "light.shadows=true light.direction=0,0,-1"), 0.0);
    assert!(agrees(&shadow, &|it| it[0] < 128));
}

#[test]
fn moves_are_chained_in_order_and_may_go_far_past_the_bounds() {
    let folder = folder(&[
        ("grow.glsl", "void vertex(inout Vertex v) { v.position *= 2.0; }"),
        (
            "push.glsl",
            "uniform float by = 0.5;\nvoid vertex(inout Vertex v) { v.position += vec3(by, 0, by / 8.0); }",
        ),
    ]);
    let mut studio = Studio::new([128, 128], 1);
    let scene = |rest: &str| {
        staged(&folder, &["grow", "push"], &format!("[[object]]\nname = 'it'\nshape = 'cube'\n{rest}"))
    };
    assert_eq!(columns(&studio.shoot(&scene("grow = {}\npush = {}"), 0.0)), [48, 111]);
    assert_eq!(columns(&studio.shoot(&scene("push = {}\ngrow = {}"), 0.0)), [64, 127]);

    let far = scene("position = [-40, 0, 0]\npush.by = 40");
    let image = studio.shoot(&far, 0.0);
    assert_eq!(columns(&image), [48, 79]);
    assert_outlines(&image, &studio.shoot(&with(&far, RED_LINE), 0.0));
    assert!(columns(&studio.shoot(&with(&far, "it.glitch.jitter=0"), 0.0))[0] < 44);
}

#[test]
fn a_mesh_without_normals_swells_along_smooth_ones() {
    let faces = [[0, 2, 4], [2, 1, 4], [1, 3, 4], [3, 0, 4], [2, 0, 5], [1, 2, 5], [3, 1, 5], [0, 3, 5]];
    let corners = [Vec3::X, -Vec3::X, Vec3::Y, -Vec3::Y, Vec3::Z, -Vec3::Z];
    let positions = faces.as_flattened().iter().map(|corner| corners[*corner]).collect();
    let gem = Model::from_meshes(
        vec![Mesh { positions, indices: (0..24).collect(), ..Mesh::default() }],
        Vec::new(),
    );
    let file =
        EffectFile::parse("void vertex(inout Vertex v) { v.position += v.normal / 2.0; }", "swell.glsl")
            .unwrap();
    let mut object = Object::from_model(gem);
    object.look.wear(tensen::style::Custom::new(file));
    let image = Studio::new([64, 64], 4).shoot(&from_the_front([object], 4.0), 0.0);
    assert!((covered(&image) - 2.0 * 24.0 * 24.0).abs() < 30.0, "{}", covered(&image));
}

#[test]
fn a_file_may_use_any_name_that_the_template_or_another_file_does() {
    let names = r#"
        #include "noise.glsl"
        #include "parts/more.glsl"
        #define emit(x) (x)
        uniform float frame = 1.0;
        uniform vec3 position;
        struct Material { float frame, cover[2]; } material;
        const float SOLID = 0.0, CUT = 0.5;
        float random(vec2 at) { float args = 0.0, job = noise(at); return emit(args * job); }
        void main() {}
        bool cutout(Surface s) { material.frame = frame; return s.position.x * material.frame + random(s.uv) > unit(); }"#;
    let folder = folder(&[
        ("one.glsl", names),
        ("two.glsl", &names.replace("s.position.x", "s.position.y")),
        ("parts/more.glsl", "#include \"../last.glsl\"\nfloat unit() { return last; }"),
        ("last.glsl", "const float last = 0.0;"),
    ]);
    let scene = staged(
        &folder,
        &["one", "two"],
        "[[object]]\nname = 'it'\nshape = 'cube'\nscale = 2\none = {}\ntwo = {}",
    );
    let mut studio = Studio::new([128, 128], 4);
    let image = studio.shoot(&scene, 0.0);
    assert_eq!(covered(&image), 32.0 * 32.0);
    assert_outlines(&image, &studio.shoot(&with(&scene, RED_LINE), 0.0));
}

#[test]
fn a_mistake_or_a_reach_past_the_hooks_is_refused_with_its_line() {
    let folder =
        folder(&[("effects/wrong.glsl", "\n\nfloat wrong() { return nonsense; }"), ("outside.glsl", "")]);
    let error = |line: &str, body: &str| {
        let text = format!(
            "/// Help.\nuniform float a : hint_range(\n0, 1);\n{line}\nvoid surface(inout Surface s) {{\n{body}\n}}\n"
        );
        let file = EffectFile::parse(&text, folder.path().join("effects/mine.glsl"));
        file.and_then(|file| check_effect(&file)).expect_err(line).to_string()
    };
    for body in [
        "s.color = nonsense;",
        "s.color = a;",
        "s.color = frame.eye;",
        "Words(uvec2(0)).at[0] = 1u;",
        "add_fragment(ivec2(0), 1u, 0.0, vec2(0), vec4(0));",
        "gl_FragDepth = 0.0;",
    ] {
        let error = error("", body);
        assert!(
            error.contains("mine.glsl:6: ") && error.contains(body) && !error.contains("file0"),
            "{error}"
        );
    }
    for line in [
        "layout(binding = 1) buffer B { uint n; };",
        "#extension GL_EXT_buffer_reference : require",
        "#include \"common.glsl\"",
        "#include \"../outside.glsl\"",
        "#include \"core/../common.glsl\"",
        "float b = 1.0 +;",
    ] {
        let error = error(line, "");
        assert!(error.contains("mine.glsl:4: ") && error.contains(line), "{error}");
    }
    assert!(error("#include \"wrong.glsl\"", "").contains("wrong.glsl:3: 'nonsense'"));
    assert!(error("#define JOIN(a, b) a##b\nJOIN(uni, form) image2D target;", "").contains("mine.glsl:5: "));
    assert!(error("void emit(vec3 color, float alpha);", "emit(s.color, 1.0);").contains("mine.glsl"));
}

#[test]
fn a_new_value_builds_and_uploads_nothing_and_a_broken_file_keeps_the_old_world() {
    let text = "uniform float grey = 0.0;\nuniform sampler2D paint;\n\
                void surface(inout Surface s) { s.color = grey * texture(paint, s.uv).rgb; }";
    let folder = folder(&[("plain.glsl", text)]);
    image::RgbImage::from_pixel(512, 512, [255; 3].into()).save(folder.path().join("white.png")).unwrap();
    let scene =
        || staged(&folder, &["plain"], "[[object]]\nname = 'it'\nshape = 'cube'\nplain.paint = 'white.png'");
    let mut studio = Studio::new([32, 32], 1);
    assert_eq!(pixel(&studio.shoot(&scene(), 0.0), 16, 16), [0, 0, 0, 255]);
    let renderer = studio.renderer();
    let cost = |it: &Renderer| (it.pipeline_count(), it.memory().into_iter().find(|it| it.0 == "textures"));
    let before = cost(renderer);
    renderer.set_world(renderer.world().reload(with(&scene(), "it.plain.grey=1")).unwrap()).unwrap();
    assert_eq!(cost(renderer), before);
    assert_eq!(pixel(&renderer.render(&Shot::at(0.0)).unwrap().image, 16, 16), [255; 4]);
    assert_eq!(cost(renderer), before);

    std::fs::write(folder.path().join("plain.glsl"), text.replace("grey *", "gray *")).unwrap();
    assert!(renderer.set_world(world(scene())).unwrap_err().to_string().contains("plain.glsl:3: 'gray'"));
    assert_eq!(pixel(&studio.again(0.0), 16, 16), [255; 4]);
}

#[test]
fn the_examples_are_short_and_each_has_a_pass() {
    let mut studio = Studio::new([96, 54], 4);
    for name in ["hologram", "halftone", "dissolve", "slices"] {
        let scene = Scene::open(Path::new(&format!("examples/effects/{name}.toml")))
            .unwrap_or_else(|error| panic!("{error}"));
        studio.shoot(&with(&scene, "light.shadows=true"), 0.3);
        assert!(
            std::fs::read_to_string(format!("examples/effects/{name}.glsl")).unwrap().lines().count() < 40
        );
        assert!(passes(&mut studio).contains(&name), "{name}");
    }
}
