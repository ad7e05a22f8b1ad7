//! Users' `post` functions, and bloom and grade.

use glam::DVec3;
use tensen::scene::{Part, World};
use tensen::style::{Custom, EffectFile, Post, Table, Value};

use super::*;

const SIZE: [u32; 2] = [96, 64];

/// Lists an effect in the scene, whose `post` has this body.
fn knowing(scene: &Scene, name: &str, uniforms: &str, body: &str) -> Scene {
    let (mut scene, path) = (scene.clone(), format!("{name}.glsl"));
    let file =
        EffectFile::parse(&format!("{uniforms}\nvoid post(inout Pixel p) {{ {body} }}"), &path).unwrap();
    scene.effects.push(tensen::scene::EffectEntry { path: path.into(), file: file.into() });
    scene
}

/// A knot `it` with a `bar` in front of it, in flat colours on black, at one pixel to a pixel of the scene.
fn stage() -> Scene {
    let knot = Object::shape("knot").named("it").scaled(1.6).at([-0.2, 0.0, 0.0]);
    let bar = Object::shape("cube").named("bar").stretched([0.2, 3.0, 0.2]).rotated([0.0, 0.0, 20.0]);
    let scene = from_the_front([knot, bar.at([0.0, 0.0, 2.0])], 2.0);
    with(&scene, "reference_height=64 background=#000 it.unlit.color=#36c bar.unlit.color=#888")
}

fn linear(byte: u8) -> f32 {
    tensen::style::Color([byte; 3]).linear()[0]
}

#[test]
fn the_articles_recipe_equals_the_exact_glitch_to_the_pixel() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/effects/fringe.glsl");
    assert!(std::fs::read_to_string(path).unwrap().lines().count() <= 10);
    let mut scene = stage();
    scene.load_effect(path).unwrap();
    for (samples, tolerance) in [(1, 0), (4, 1)] {
        let mut studio = Studio::new(SIZE, samples);
        for (offset, more) in [(7.0, ""), (2.6, "background=transparent"), (19.0, "it.position=1,0.3,0")] {
            // A sample's reach is known only to a part of a pixel, and the glitch rounds its offset up.
            let (scene, offset) = (with(&scene, more), if samples > 1 { f64::round(offset) } else { offset });
            let glitch = format!("it.glitch={{offset={offset},layers=1,opacity=1,jitter=0}}");
            let wanted = studio.shoot(&with(&scene, &glitch), 0.0);
            let found = studio.shoot(&with(&scene, &format!("it.fringe.reach={offset}")), 0.0);
            assert_eq!(differing(&found, &wanted, tolerance), 0, "{samples} samples, offset {offset}");
            assert!(differing(&found, &studio.shoot(&scene, 0.0), 50) > 100);
        }
    }
}

#[test]
fn distance_is_euclidean_and_an_effect_keeps_within_its_reach() {
    let body = "p.color = vec3(p.distance, -p.distance, 0.0) / 32.0 + vec3(0, 0, 1);";
    let scene = knowing(&stage(), "ruler", "uniform float reach = 9.0;", body);
    let scene = knowing(
        &scene,
        "flood",
        "uniform float reach = 5.0;",
        "p.color = vec3(0, 1, 0); if (p.pixel.y < 20.0) discard;",
    );
    let mut studio = Studio::new(SIZE, 1);
    for shape in ["knot", "sphere"] {
        let scene = with(&scene, &format!("it.shape={shape}"));
        let (plain, ruled) = (studio.shoot(&scene, 0.0), with(&scene, "it.ruler.reach=30"));
        let (stencil, found) = (studio.show(&ruled, 0.0, Show::Stencil), studio.shoot(&ruled, 0.0));
        let flooded = studio.shoot(&with(&scene, "it.flood=true"), 0.0);
        let is_in = |index: usize| pixels(&stencil)[index][0] == 1;
        let place = |index: usize| Vec2::new((index % 96) as f32, (index / 96) as f32);
        let is_edge = |at: &usize| {
            is_in(*at) && around(&plain, *at, 1).any(|it| !is_in(it) && place(it).distance(place(*at)) == 1.0)
        };
        let edge: Vec<_> = (0..96 * 64).filter(is_edge).map(place).collect();
        for (index, before) in pixels(&plain).iter().enumerate() {
            assert_eq!(is_in(index), *before == [0x33, 0x66, 0xcc, 255]);
            let away = edge.iter().map(|it| it.distance(place(index))).fold(f32::MAX, f32::min);
            let distance = if is_in(index) { -away } else { away } - 0.5;
            let color = Vec4::new(distance / 32.0, -distance / 32.0, 1.0, 1.0).clamp(Vec4::ZERO, Vec4::ONE);
            let wanted = if distance <= 30.0 { encoded(color) } else { *before };
            assert!(apart(pixels(&found)[index], wanted) <= 1, "{shape}: {distance} at {}", place(index));
            assert_eq!(
                pixels(&flooded)[index],
                if distance <= 5.0 && index >= 20 * 96 { [0, 255, 0, 255] } else { *before }
            );
        }
    }
}

#[test]
fn with_msaa_a_hard_rim_is_round_and_smooth_and_leaves_no_seam() {
    let body = "if (p.inside < 0.5 && p.distance < 8.0) p.color = vec3(1, 0, 0);";
    let scene = knowing(&stage(), "rim", "uniform float reach = 12.0;", body);
    let scene =
        with(&scene, "it.shape=sphere it.scale=1 it.position=0,0,0 it.unlit.color=#f00 bar.hidden=true");
    let mut studio = Studio::new(SIZE, 4);
    let radius =
        (covered(&studio.shoot(&with(&scene, "background=transparent"), 0.0)) / std::f64::consts::PI).sqrt();
    for behind in
        ["background=#00f", "sky={zenith='blue',middle='blue',horizon='blue',nadir='blue',clouds=false}"]
    {
        let image = studio.shoot(&with(&scene, &format!("it.rim=true {behind}")), 0.0);
        let (mut errors, mut between) = (Vec::new(), 0);
        for (index, found) in pixels(&image).iter().enumerate() {
            let away = Vec2::new((index % 96) as f32 - 47.5, (index / 96) as f32 - 31.5).length();
            let share = (radius as f32 + 8.5 - away).clamp(0.0, 1.0);
            assert!(
                away > radius as f32 + 6.0 || apart(*found, [255, 0, 0, 255]) <= 1,
                "{found:?} at {away}"
            );
            errors.extend((share.fract() > 0.0).then(|| (linear(found[0]) - share).abs()));
            between += usize::from((0.1..0.9).contains(&linear(found[0])));
        }
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(
            behind.starts_with("sky") || between > 80 && mean < 0.16,
            "{between} soft pixels, off by {mean}"
        );
    }
}

#[test]
fn a_hook_reads_the_depth_the_place_and_the_normal_of_a_sphere() {
    let ball = Object::shape("sphere").named("it").at([5.0, 1.0, 0.0]).scaled(2.0);
    let scene =
        with(&Scene::of([ball]), "camera.position=5,1,3.5 camera.target=5,1,0 camera.fov=40 background=#000");
    let body = "vec3 place = p.position - CAMERA_POSITION + vec3(0, 0, 3.5);
        vec3 normal = what == 1 ? normal_at(FRAME_SIZE - p.pixel) * vec3(-1, -1, 1) : p.normal;
        p.color = what == 2 ? vec3(p.depth / 4.0, p.uv) : (what == 3 ? place : normal) * 0.5 + 0.5;";
    let scene = knowing(&scene, "probe", "uniform int what = 0;", body);
    for samples in [1, 4] {
        let mut studio = Studio::new([48; 2], samples);
        for what in 0..4 {
            let wearer = if what % 2 == 0 { "it" } else { "post" };
            let image = studio.shoot(&with(&scene, &format!("{wearer}.probe.what={what}")), 0.0);
            for (index, found) in pixels(&image).iter().enumerate() {
                let uv = (Vec2::new((index % 48) as f32, (index / 48) as f32) + 0.5) / 48.0;
                let ray = ((uv - 0.5) * Vec2::new(2.0, -2.0) * 20_f32.to_radians().tan()).extend(-1.0);
                let root = 3.5 * 3.5 - ray.length_squared() * (3.5 * 3.5 - 1.0);
                let depth = (3.5 - root.sqrt()) / ray.length_squared();
                let normal = Vec3::Z * 3.5 + ray * depth;
                let wanted = if what == 2 { Vec3::new(depth / 4.0, uv.x, uv.y) } else { normal * 0.5 + 0.5 };
                let error = (Vec3::from([0, 1, 2].map(|it| linear(found[it]))) - wanted).abs().max_element();
                assert!(root < 0.2 || error < 0.015, "{what} is off by {error} at {uv} with {samples}");
            }
        }
    }
}

#[test]
fn effects_run_in_order_with_each_wearers_values_and_beside_a_glitch() {
    let scene = knowing(
        &stage(),
        "add",
        "uniform float amount = 0.25; float sum = 0.0;",
        "sum += amount; p.color.r += sum;",
    );
    let scene = with(&knowing(&scene, "half", "", "p.color.r /= 2.0;"), "*.unlit.color=#00f");
    let (mut studio, [on_it, on_bar, on_nothing]) = (Studio::new(SIZE, 4), [[24, 32], [48, 32], [1, 1]]);
    let scene = with(&scene, "it.shape=cube");
    let mut reds = |scene: &Scene, time| {
        let image = studio.shoot(scene, time);
        [on_it, on_bar, on_nothing]
            .map(|[x, y]| (linear(crate::common::pixel(&image, x, y)[0]) * 16.0).round())
    };
    assert_eq!(
        reds(&with(&scene, "it.add=true it.half=true bar.half=true bar.add.amount=0.5"), 0.0),
        [2.0, 8.0, 0.0]
    );
    assert_eq!(reds(&with(&scene, "post.half=true post.add=true it.add.amount=0.5"), 0.0), [8.0, 4.0, 4.0]);
    assert_eq!(reds(&with(&scene, "post.add=true post.half=true"), 0.0), [2.0; 3]);
    // The knot's glitch writes the stencil through the bar, and a hidden bar has a mask all the same.
    assert_eq!(reds(&with(&scene, "bar.add=true it.glitch={xray=true,offset=1}"), 0.0), [0.0, 4.0, 0.0]);
    assert_eq!(reds(&with(&scene, "bar.add=true bar.hidden=true"), 0.0), [0.0, 4.0, 0.0]);

    let keys = "key=[{time=0,value=0.25},{time=2,value=0.75}]";
    let tracks = format!(
        "[{{set='it.add.amount',{keys}}},{{set='post.half',key=[{{value=false}},{{time=2,value=true}}]}}]"
    );
    studio.shoot(&with(&scene, &format!("bar.add=true track={tracks}")), 0.0);
    for (time, wanted) in [(1.0, [8.0, 4.0]), (1.5, [10.0, 4.0]), (2.0, [6.0, 2.0]), (0.0, [4.0, 4.0])] {
        let image = studio.again(time);
        let red = |[x, y]: [u32; 2]| (linear(crate::common::pixel(&image, x, y)[0]) * 16.0).round();
        assert_eq!([red(on_it), red(on_bar)], wanted, "at {time}");
    }
}

#[test]
fn a_parts_effect_comes_on_top_of_its_objects_unless_it_does_without_that() {
    let scene = knowing(&alone("blob", "it.unlit=true"), "red", "", "p.color = vec3(1, 0, 0);");
    let mut scene = with(&knowing(&scene, "green", "", "p.color.g = 1.0;"), "it.red=true");
    let green = Custom::new(scene.effects[1].file.clone());
    scene.objects[0].parts.push(Part::named("eyes").with(green));
    let mut studio = Studio::new([64; 2], 1);
    let (image, spared) =
        (studio.shoot(&scene, 0.0), studio.shoot(&with(&scene, "it.part.eyes.red=false"), 0.0));
    assert!(pixels(&image).iter().zip(pixels(&spared)).all(|(one, other)| one == other || one[1] == 255));
    assert!(differing(&image, &spared, 100) > 10);
    let count = |color: [u8; 4]| pixels(&image).iter().filter(|it| **it == color).count();
    let [body, eyes] = [[255, 0, 0, 255], [255, 255, 0, 255]].map(count);
    assert!(eyes > 10 && body > eyes && body + eyes + count([0; 4]) == 64 * 64, "{body}, {eyes}");
}

#[test]
fn the_stencil_holds_255_settings_and_one_more_is_an_error() {
    let scene = knowing(&stage(), "grey", "uniform float tone = 0.0;", "p.color = vec3(tone / 255.0);");
    let row = |count: u32, more: &str| {
        let cube = |nth: u32| {
            let mut grey = Custom::new(scene.effects[0].file.clone());
            grey.set("tone", Value::Number(nth.into()));
            Object::shape("cube").named(format!("n{nth}")).at(DVec3::X * (f64::from(nth) - 127.5)).with(grey)
        };
        World::load(with(&from_the_front((0..count).map(cube), 1.0), more)).unwrap()
    };
    let mut studio = Studio::new([256, 1], 1);
    let image = studio.shoot(&row(255, "").scene, 0.0);
    for (nth, found) in pixels(&image)[..255].iter().enumerate() {
        assert!(apart(*found, encoded(Vec3::splat(nth as f32 / 255.0).extend(1.0))) <= 1, "{nth}");
    }
    for (world, words) in [(row(256, ""), "only 255 values"), (row(128, "n0.glitch=true"), "only 127 values")]
    {
        let message = studio.renderer().set_world(world).unwrap_err().to_string();
        assert!(message.contains(words) && message.contains("post effects"), "{message}");
    }
}

#[test]
fn only_what_a_scene_uses_takes_a_pass_or_memory() {
    let scene = knowing(&stage(), "plain", "", "p.color *= 0.5;");
    let scene =
        knowing(&scene, "all", "uniform float reach = 2.0;", "p.color = color_at(p.pixel + p.normal.xy);");
    let mut studio = Studio::new(SIZE, 4);
    let mut cost = |settings| {
        studio.renderer().set_world(world(with(&scene, settings))).unwrap();
        let passes = studio.renderer().render(&Shot::at(0.0)).unwrap().times.passes;
        let names = passes
            .iter()
            .map(|it| it.name)
            .filter(|it| !["clear", "unlit", "resolve", "encode", "readback"].contains(it));
        (names.collect::<Vec<_>>(), studio.renderer().memory().iter().any(|it| it.0 == "post" && it.1 > 0))
    };
    assert_eq!(cost(""), (vec![], false));
    assert_eq!(cost("it.plain=true"), (vec!["plain"], false));
    assert_eq!(cost("it.all=true it.position=9,0,0"), (vec![], false));
    assert_eq!(
        cost("it.all=true post.bloom=true"),
        (vec!["post.normals", "all.distance", "all", "bloom"], true)
    );
}

#[test]
fn bloom_spreads_exactly_the_light_above_white_at_any_size() {
    let lamp = Object::shape("cube").named("it").scaled(0.125);
    let scene =
        with(&from_the_front([lamp], 2.0), "background=#000 reference_height=64 post.bloom.radius=16");
    let mut spreads = Vec::new();
    for (side, samples) in [(64, 1), (128, 4)] {
        let mut studio = Studio::new([side; 2], samples);
        let white = with(&scene, "it.unlit=true");
        assert_eq!(
            differing(&studio.shoot(&white, 0.0), &studio.shoot(&with(&white, "post.bloom=false"), 0.0), 0),
            0
        );
        studio.renderer().set_world(world(with(&scene, "it.unlit={color='red',intensity=3}"))).unwrap();
        studio.renderer().submit(&Shot::at(0.0), tensen::render::Want::Layers).unwrap();
        let layers = studio.renderer().receive().unwrap().layers.unwrap();
        let (mut light, mut spread) = (Vec4::ZERO, 0.0);
        for index in 0..side * side {
            let color = Vec4::from(layers.pixel(index as usize).color) * (64.0 / side as f32).powi(2);
            let place = (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32 - 0.5;
            (light, spread) = (light + color, spread + color.x * place.length() * 64.0);
        }
        // Sixteen pixels of 3, and 2 of each again as glow.
        assert!((light.x - 16.0 * 5.0).abs() < 0.8 && light.y == 0.0, "{light}");
        spreads.push(spread / light.x);
    }
    assert!(spreads[0] > 2.0 && (spreads[0] / spreads[1] - 1.0).abs() < 0.1, "{spreads:?}");
}

#[test]
fn grade_follows_its_formula_also_for_see_through_light_above_white() {
    let glass = Material {
        base_color: Vec4::new(0.8, 0.4, 0.1, 0.5),
        alpha: tensen::asset::Alpha::Blend,
        ..Material::default()
    };
    let scene = from_the_front([Object::from_model(card(glass, Vec::new())).named("it")], 1.0);
    let (scene, mut studio) = (with(&scene, "it.unlit.intensity=4 background=#000"), Studio::new([4; 2], 4));
    let given = Vec3::new(1.6, 0.8, 0.2);
    let grey = Vec3::splat(given.dot(Vec3::new(0.2126, 0.7152, 0.0722)));
    for (keys, wanted) in [
        ("", given),
        ("exposure=-2,tint='#ff0'", given / 4.0 * Vec3::new(1.0, 1.0, 0.0)),
        ("contrast=0.5", (given / 0.18).powf(0.5) * 0.18),
        ("saturation=0.25,exposure=-1", grey.lerp(given, 0.25) / 2.0),
        ("lift='#00f',exposure=-1", (given / 2.0).with_z(1.0)),
        ("rolloff=1", 1.0 - (-given).exp()),
    ] {
        let found = pixels(&studio.shoot(&with(&scene, &format!("post.grade={{{keys}}}")), 0.0))[5];
        assert!(apart(found, encoded(wanted.min(Vec3::ONE).extend(1.0))) <= 1, "{keys}: {found:?}");
    }
}

#[test]
fn the_frames_effects_are_saved_in_order_and_a_users_file_wins_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) =
        (folder.path().join("s.toml"), "# Mine.\n[post.grade]\nexposure = 1\n\n[post.bloom]\n");
    std::fs::write(
        folder.path().join("bloom.glsl"),
        "uniform float own;\nvoid post(inout Pixel p) { p.color *= own; }",
    )
    .unwrap();
    std::fs::write(
        folder.path().join("fog.glsl"),
        "vec3 post(vec3 c) { return c; }\nvoid surface(inout Surface s) { s.color = post(s.color); }",
    )
    .unwrap();
    let mut scene = with(&Scene::parse(text, &path).unwrap(), "post.grade=false post.grade.contrast=2");
    assert_eq!(scene.post.iter().map(Post::name).collect::<Vec<_>>(), ["bloom", "grade"]);
    assert_eq!(Scene::parse(&scene.to_text(text).unwrap(), &path).unwrap(), scene);
    scene.add_post("bloom.glsl").unwrap();
    scene.set("post.bloom.own=2").unwrap();
    assert_eq!(Scene::parse(&scene.to_text(text).unwrap(), &path).unwrap(), scene);
    assert!(scene.add_post("fog.glsl").unwrap_err().to_string().contains("goes on an object"));
    let message = Scene::parse("\n[post.blom]", &path).unwrap_err().to_string();
    assert!(message.contains("s.toml:2: ") && message.contains("bloom"), "{message}");
    let early = "float near(vec2 at) {\n return depth_at(at);\n}\nbool cutout(Surface s) { return near(s.pixel) < 1.0; }";
    let message = EffectFile::parse(early, "a.glsl").unwrap_err().to_string();
    assert!(message.starts_with("a.glsl:2: only `post` can call `depth_at`"), "{message}");
    let broken = EffectFile::parse("void post(inout Pixel p) {\n p.colour = vec3(1);\n}", "a.glsl").unwrap();
    assert!(tensen::render::check_effect(&broken).unwrap_err().to_string().starts_with("a.glsl:2: "));
}
