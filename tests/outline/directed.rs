//! Pens for kinds of line, and what directs a line's width and colour, measured across the ink.

use std::ops::Range;

use glam::{Vec3, vec3, vec4};
use tensen::style::{LinePen, Lines, PenFor, VertexChannel};

use super::lines::{drawn, inked};
use super::meter::{alpha, pixels};
use super::*;
use crate::common::pixel;
use crate::effects::own::folder;

const MIDDLE: i32 = 160;

/// The ink in a stretch of a row.
fn across(image: &Image, y: i32, columns: Range<i32>) -> f32 {
    columns.map(|x| alpha(image, x, y)).sum()
}

/// The width of an upright line near a column.
fn width_at(image: &Image, x: i32, y: i32) -> f32 {
    across(image, y, x - 12..x + 13)
}

#[track_caller]
fn assert_near<const N: usize>(found: [f32; N], expected: [f32; N], within: f32) {
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= within), "{found:?}, not {expected:?}");
}

fn edited(mut scene: Scene, edits: &str) -> Scene {
    edits.split_whitespace().for_each(|edit| scene.set(&format!("*.{edit}")).unwrap());
    scene
}

fn thin() -> Lines {
    Lines { width: 2.0, ..Lines::default() }
}

/// Seen [`flat`], it has upright edges in the middle and 71 pixels to each side.
fn corner_on() -> Object {
    Object::shape("cube").rotated([0.0, 45.0, 0.0])
}

fn card(low: [f32; 2], high: [f32; 2]) -> Object {
    bars([[low.into(), high.into()]])
}

#[test]
fn the_outer_pen_wins_then_the_contours_and_a_key_left_out_is_that_of_lines() {
    let cube = staged(flat(), [drawn(corner_on(), thin())]);
    for (edits, widths) in [
        ("lines.pen.crease.width=4", [2.0, 4.0, 2.0]),
        ("lines.pen.contour.width=4", [4.0, 2.0, 4.0]),
        ("lines.pen.contour.width=8 lines.pen.outer.width=5 lines.pen.crease.color=red", [5.0, 2.0, 5.0]),
    ] {
        let image = still(&edited(cube.clone(), edits));
        assert_near([-71, 0, 71].map(|x| width_at(&image, MIDDLE + x, 120)), widths, 0.15);
        assert_eq!(pixel(&image, 160, 120)[0] > 200, edits.contains("red"));
    }
}

#[test]
fn a_line_is_outer_before_another_object_and_inner_before_its_own() {
    let lines = Lines { pens: vec![LinePen { width: Some(6.0), ..LinePen::new(PenFor::Outer) }], ..thin() };
    let (small, large) = (card([-0.4, -0.4], [0.4, 0.4]), card([-1.0, -1.0], [1.0, 1.0]));
    let apart =
        [drawn(small.clone(), lines.clone()), drawn(large.clone().at([0.0, 0.0, -3.0]), lines.clone())];
    let mut meshes = [small, large].map(|it| it.geometry.unwrap().0.meshes[0].clone());
    meshes[1].positions.iter_mut().for_each(|it| it.z = -3.0);
    let whole = drawn(Object::from_model(Model::from_meshes(meshes.into(), vec![])), lines);
    for (scene, inner) in [(staged(flat(), apart), 6.0), (staged(flat(), [whole]), 2.0)] {
        let image = still(&scene);
        assert_near([40, 100].map(|x| width_at(&image, MIDDLE + x, 120)), [inner, 6.0], 0.15);
    }
}

#[test]
fn a_stroke_that_changes_pens_stays_joined_and_eases() {
    // The tall card's right side has the wide one behind it from row 60 to row 180.
    let mut mesh = bars([[vec2(-1.0, -1.1), vec2(0.0, 1.1)], [vec2(-0.5, -0.6), vec2(1.2, 0.6)]])
        .geometry
        .unwrap()
        .0
        .meshes[0]
        .clone();
    mesh.positions[6..].iter_mut().for_each(|it| it.z = -1.0);
    let cards = drawn(Object::from_model(Model::from_meshes(vec![mesh], vec![])), thin());
    let image = still(&edited(staged(flat(), [cards]), "lines.pen.outer.width=8"));
    let widths: Vec<_> =
        (30..210).map(|y| across(&image, y, MIDDLE - 12..MIDDLE) * 2.0 + alpha(&image, MIDDLE, y)).collect();
    assert_near([widths[0], widths[90], widths[179]], [8.0, 2.0, 8.0], 0.15);
    assert!(widths.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.6), "{widths:?}");
}

#[test]
fn width_goes_as_one_over_depth_and_keeps_its_ink_under_a_pixel() {
    let camera = Camera::looking([0.0, 0.0, 4.0], [0.0; 3]);
    for (perspective, depth, width) in [(1.0, 2.0, 8.0), (1.0, 4.0, 4.0), (0.5, 16.0, 2.0), (1.0, 40.0, 0.4)]
    {
        let wall = card([0.0, -20.0], [40.0, 20.0]).at([0.0, 0.0, 4.0 - depth]);
        let lines = Lines { width: 4.0, perspective, ..Lines::default() };
        assert_near(
            [width_at(&still(&staged(camera.clone(), [drawn(wall, lines)])), MIDDLE, 120)],
            [width],
            0.06,
        );
    }
}

#[test]
fn a_vertex_colour_multiplies_the_width() {
    let mut mesh = card([0.0, -1.0], [1.0, 1.0]).geometry.unwrap().0.meshes[0].clone();
    mesh.colors = mesh.positions.iter().map(|it| vec4(0.0, (it.y + 1.0) / 2.0, 0.0, 1.0)).collect();
    let painted = Object::from_model(Model::from_meshes(vec![mesh], vec![]));
    let with =
        |paint| still(&staged(flat(), [drawn(painted.clone(), Lines { width: 8.0, paint, ..thin() })]));
    let image = with(Some(VertexChannel::Green));
    assert_near([70, 120, 170].map(|y| width_at(&image, MIDDLE, y)), [6.0, 4.0, 2.0], 0.2);
    assert!(inked(&with(Some(VertexChannel::Red)), 3).is_empty());
}

#[test]
fn a_line_loses_width_in_the_light_and_keeps_it_in_shadow() {
    let ball =
        Object::shape("sphere").with(Lines { width: 8.0, lit: 0.75, color: Color::hex(0xff00ff), ..thin() });
    let mut scene = edited(staged(flat(), [ball]), "unlit.color=black");
    scene.light.direction = Some([-0.8, 0.0, -0.6]);
    let widths = |scene: &Scene| {
        let image = still(scene);
        let ink = |x: u32| {
            Color(pixel(&image, x, 120)[..3].try_into().unwrap()).linear()[0] * alpha(&image, x as i32, 120)
        };
        [100..120, 200..220].map(|columns| columns.map(ink).sum())
    };
    assert_near(widths(&scene), [8.0, 8.0 * (1.0 - 0.75 * 0.8)], 0.3);
    scene.light.shadows = true;
    scene.objects.push(Object::shape("cube").at([4.0, 0.0, 3.0]).scaled(2.0));
    assert_near(widths(&scene), [8.0; 2], 0.3);
}

#[test]
fn tinted_ink_is_a_dark_tone_of_its_own_surface_and_not_of_what_is_behind() {
    let mut scene = staged(
        flat(),
        [card([-1.0, -0.5], [0.0, 0.5]).named("a"), card([-2.0, -2.0], [2.0, 2.0]).named("b")],
    );
    let edits = "a.unlit.color=#ff8000 b.unlit.color=#0000ff b.position=0,0,-0.01 a.lines.width=6 a.lines.color=black";
    edits.split(' ').for_each(|edit| scene.set(edit).unwrap());
    let [half, whole] = [0.5, 1.0].map(|tint| {
        scene.set(&format!("a.lines.tint={tint}")).unwrap();
        Vec3::from(Color(pixel(&still(&scene), 161, 120)[..3].try_into().unwrap()).linear())
    });
    assert!(
        (0.05..0.2).contains(&whole.x) && whole.y < whole.x * 0.25 && whole.y > 0.0 && whole.z == 0.0,
        "{whole}"
    );
    assert!((half * 2.0).abs_diff_eq(whole, 0.005), "{half} {whole}");
}

#[test]
fn dense_lines_thin_out_and_a_lone_one_does_not() {
    let slats = (0..20).map(|nth| [vec2(nth as f32 * 0.06 - 1.5, -1.0), vec2(nth as f32 * 0.06 - 1.47, 1.0)]);
    let fence = drawn(bars(slats.chain([[vec2(0.8, -1.0), vec2(3.0, 1.0)]])), Lines::default());
    let cover = |thinning: f64| {
        let image = still(&edited(staged(flat(), [fence.clone()]), &format!("lines.thinning={thinning}")));
        [across(&image, 120, 40..100) / 60.0, width_at(&image, MIDDLE + 80, 120)]
    };
    assert_near(cover(1.0), [0.36, 3.0], 0.05);
    assert!(cover(0.0)[0] > 0.9);
}

#[test]
fn line_functions_read_their_surface_and_run_in_order_with_their_own_values() {
    let first = "uniform float gain = 1.0;\nvoid line(inout Line l) {\n\
                 l.width = gain * (l.local.y + 1.5) * 2.0 * abs(l.direction.y);\n\
                 l.color = vec3(l.position.x / 2.0, l.depth / 32.0, l.kind == LINE_BORDER ? l.normal.z : 0.0);\n}";
    let second = "void line(inout Line l) { l.width += 1.0; l.alpha = 0.5; }";
    let folder = folder(&[("first.glsl", first), ("second.glsl", second)]);
    let wall = |x: f64, name| card([0.0, -1.0], [0.4, 1.0]).at([x, 0.0, 1.0]).named(name).with(Hidden {});
    let mut scene = staged(flat(), [wall(0.0, "a"), wall(1.0, "b"), drawn(wall(-1.0, "c"), thin())]);
    ["first.glsl", "second.glsl"]
        .into_iter()
        .for_each(|name| _ = scene.load_effect(folder.path().join(name)).unwrap());
    let track = "track=[{ set = 'b.first.gain', key = [{ value = 1 }, { time = 1, value = 2 }] }]";
    ["a.first=true", "a.second=true", track].into_iter().for_each(|edit| scene.set(edit).unwrap());
    let frames = frames(scene, &options(SIZE, 4), [0.0, 1.0].map(Shot::at));
    let image = &frames[1].image;
    let places = [(0, 70), (0, 170), (100, 70), (100, 170), (-100, 120)];
    assert_near(places.map(|(x, y)| width_at(image, MIDDLE + x, y)), [2.5, 1.5, 8.0, 4.0, 2.0], 0.15);
    assert_near([width_at(&frames[0].image, MIDDLE + 100, 70)], [4.0], 0.15);
    assert_near(Color(pixel(image, 260, 120)[..3].try_into().unwrap()).linear(), [0.5, 0.25, 1.0], 0.02);
    let passes: Vec<_> = frames[0].times.passes.iter().map(|pass| pass.name).collect();
    assert!(passes.contains(&"first") && passes.contains(&"second"), "{passes:?}");
}

#[test]
fn a_helper_or_a_uniform_may_be_named_line() {
    for other in [
        "uniform float line = 1.0;",
        "float line(vec2 p) { return p.x; }",
        "struct Line { float a; };\nvoid line(inout Line l) {}",
    ] {
        let text = format!("{other}\nvoid surface(inout Surface s) {{}}");
        let file = tensen::style::EffectFile::parse(&text, "old.glsl").unwrap();
        assert!(!file.hooks.line);
        tensen::render::check_effect(&file).unwrap();
    }
}

#[test]
fn a_part_goes_without_its_objects_add_ons_and_still_hides_lines() {
    let mesh = |name: &str, x: f32, z: f32| {
        let mut mesh = card([x, -0.5], [x + 1.0, 0.5]).geometry.unwrap().0.meshes[0].clone();
        mesh.positions.iter_mut().for_each(|it| *it += vec3(0.0, 0.0, z));
        Mesh { name: name.into(), ..mesh }
    };
    let scene = |meshes| staged(flat(), [Object::from_model(Model::from_meshes(meshes, vec![]))]);
    let both = scene(vec![mesh("hair", -1.0, 0.0), mesh("face", -0.2, 1.0)]);
    let image = still(&edited(both, "hidden=true lines.width=2 part.face.lines=false"));
    assert_near(
        [-100, -20, 0, 80].map(|x| across(&image, 120, MIDDLE + x - 5..MIDDLE + x + 5)),
        [2.0, 0.0, 0.0, 0.0],
        0.1,
    );

    // Right of the middle there is only the face.
    let apart = scene(vec![mesh("hair", -1.5, 0.0), mesh("face", 0.4, 0.0)]);
    let right = |image: &Image| {
        Vec::from_iter(
            pixels(image).filter(|it| it.0 > MIDDLE).map(|(x, y)| pixel(image, x as u32, y as u32)),
        )
    };
    let plain = right(&still(&apart));
    for add_on in ["outline", "glitch", "throb"] {
        let track = format!(
            "track=[{{ set = '*.part.face.without', key = [{{ value = '' }}, {{ time = 0.2, value = '{add_on}' }}] }}]"
        );
        let mut scene = edited(apart.clone(), &format!("{add_on}=true"));
        scene.set(&track).unwrap();
        let images = film(&scene, [0.1, 0.3].map(Shot::at));
        assert!(right(&images[0]) != plain && right(&images[1]) == plain, "{add_on}");
    }
}
