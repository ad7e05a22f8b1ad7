//! The glitch fringe, from pixels.

use std::collections::HashSet;

use tensen::asset::Image;
use tensen::render::{Options, Shot, Show};
use tensen::scene::{Camera, Object, Scene};
use tensen::style::{Background, Color, Glitch, Outline, Throb, Unlit};

use crate::common::{frames, options, picture, pixel};

const SIZE: [u32; 2] = [121, 64];
const CYAN: [u8; 4] = [0, 255, 255, 255];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

fn exact(offset: f64) -> Glitch {
    Glitch { offset, layers: 1, opacity: 1.0, jitter: 0.0, ..Glitch::default() }
}

/// A black stage on which a unit is a pixel, with the origin at the bottom left.
fn stage(objects: impl IntoIterator<Item = Object>) -> Scene {
    let [x, y] = SIZE.map(|side| f64::from(side) / 2.0);
    let camera = Camera { ortho_height: Some(2.0 * y), ..Camera::looking([x, y, 200.0], [x, y, 0.0]) };
    let mut scene = Scene { camera, ..Scene::of(objects) };
    scene.settings.reference_height = 2.0 * y;
    scene.settings.background = Background::Color(Color::hex(0));
    scene
}

/// A white bar that fills these columns from top to bottom.
fn bar(left: f64, right: f64) -> Object {
    let bar =
        Object::shape("cube").at([(left + right) / 2.0, 32.0, 0.0]).stretched([right - left, 200.0, 1.0]);
    bar.with(Unlit::default())
}

fn row(image: &Image, y: u32) -> Vec<[u8; 4]> {
    (0..image.width).map(|x| pixel(image, x, y)).collect()
}

/// Runs of equal pixels, as colour and length.
fn runs(image: &Image, y: u32) -> Vec<([u8; 4], usize)> {
    row(image, y).chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

/// Holds a frame against the rule, given its own stencil and the same frame without the effect.
/// Returns how many pixels are left, right and mixed fringe.
#[track_caller]
fn check_rule(scene: &Scene, size: [u32; 2], time: f64, offset: i64) -> [usize; 3] {
    let draw = |scene: &Scene, show| {
        frames(scene.clone(), &Options { show, ..options(size, 1) }, [Shot::at(time)]).remove(0).image
    };
    let mut plain = scene.clone();
    plain.objects.iter_mut().for_each(|object| object.look.glitch = None);
    let (shown, stencil, plain) =
        (draw(scene, Show::Color), draw(scene, Show::Stencil), draw(&plain, Show::Color));
    let mut counts = [0; 3];
    for (x, y) in (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (x, y))) {
        let inside =
            |dx| u32::try_from(i64::from(x) + dx).is_ok_and(|x| x < size[0] && pixel(&stencil, x, y)[0] != 0);
        let got = pixel(&shown, x, y);
        let (kind, right) = match (inside(0), inside(offset), inside(-offset)) {
            (false, true, false) => (Some(0), got == CYAN),
            (false, false, true) => (Some(1), got == MAGENTA),
            (false, true, true) => {
                (Some(2), got[0] == got[1] && (100..200).contains(&got[0]) && got[2..] == [255; 2])
            }
            _ => (None, got == pixel(&plain, x, y)),
        };
        assert!(right, "{got:?} at {x}, {y} is not fringe of kind {kind:?}");
        kind.into_iter().for_each(|kind| counts[kind] += 1);
    }
    counts
}

/// A knot with narrow gaps behind an unmarked bar, a ball off each side of the frame, and a lit wall.
fn busy(glitch: &Glitch) -> Scene {
    let ball = |x| Object::shape("sphere").at([x, 30.0, 0.0]).scaled(24.0).with(glitch.clone());
    stage([
        Object::shape("knot").at([60.0, 32.0, 0.0]).scaled(60.0).with(glitch.clone()),
        ball(-3.0),
        ball(119.0),
        Object::shape("cube").at([55.0, 30.0, 50.0]).stretched([5.0, 90.0, 5.0]).rotated([0.0, 20.0, 30.0]),
        Object::shape("sphere").at([60.0, 20.0, -90.0]).scaled(90.0),
    ])
}

#[test]
fn one_steady_layer_follows_the_rule_pixel_for_pixel() {
    for (offset, xray) in [(1, false), (7, false), (7, true), (40, false)] {
        let counts = check_rule(&busy(&Glitch { xray, ..exact(offset as f64) }), SIZE, 0.0, offset);
        assert!(counts[0] > 50 && counts[1] > 50 && (offset != 7 || counts[2] > 10), "{counts:?}");
    }
    assert_eq!(check_rule(&busy(&exact(0.0)), SIZE, 0.0, 0), [0; 3]);
    assert_eq!(check_rule(&busy(&exact(128.0)), SIZE, 0.0, 128), [0; 3]);
}

#[test]
fn the_rule_holds_on_any_background_and_scales_with_the_frame() {
    let mut scene = busy(&exact(4.0));
    scene.settings.background = Background::Transparent;
    assert!(check_rule(&scene, [SIZE[0] * 2, SIZE[1] * 2], 0.0, 8)[0] > 400);
    scene.sky = Some(Default::default());
    assert!(check_rule(&scene, [59, SIZE[1] / 2], 0.0, 2)[0] > 25);
}

#[test]
fn the_fringe_follows_throb() {
    let blob = Object::shape("sphere").at([60.0, 32.0, 0.0]).scaled(36.0).with(exact(5.0));
    let scene = stage([blob.with(Throb { breath: 0.3, ..Throb::default() })]);
    let counts = [0.0, 0.6, 1.3].map(|time| check_rule(&scene, SIZE, time, 5));
    assert!(counts[0] != counts[1] && counts[1] != counts[2], "{counts:?}");
}

#[test]
fn further_layers_reach_further_and_are_fainter() {
    let scene = stage([bar(45.0, 75.0).with(Glitch { layers: 4, opacity: 0.9, ..exact(6.0) })]);
    let runs = runs(&picture(scene, &options(SIZE, 1)), 20);
    assert_eq!(runs.iter().map(|run| run.1).collect::<Vec<_>>(), [21, 6, 6, 6, 6, 30, 6, 6, 6, 6, 22]);
    for layer in 1..=4 {
        let (left, right, further) = (runs[5 - layer].0, runs[5 + layer].0, runs[4 - layer].0);
        assert!(
            left == [0, left[2], left[2], 255] && right == [left[2], 0, left[2], 255] && further[2] < left[2]
        );
    }
    // Nine tenths of full light, in sRGB.
    assert_eq!(runs[4].0[2], 243);
}

#[test]
fn jitter_tears_by_bands_of_rows_in_steps_of_time_from_a_seed() {
    let draw = |jitter, seed, times: &[f64]| -> Vec<Image> {
        let glitch = Glitch { jitter, seed, band: 4.0, fps: 10.0, ..exact(12.0) };
        let shots = times.iter().map(|time| Shot::at(*time));
        frames(stage([bar(45.0, 75.0).with(glitch)]), &options(SIZE, 1), shots)
            .into_iter()
            .map(|it| it.image)
            .collect()
    };
    let torn = draw(0.5, 1, &[0.3, 0.399, 0.4, 0.3]);
    assert!(torn[0] == torn[1] && torn[0] != torn[2] && torn[0] == torn[3]);
    assert!(draw(0.5, 2, &[0.3])[0] != torn[0]);
    let steady = draw(0.0, 1, &[0.3, 0.4]);
    assert!(steady[0] == steady[1]);

    let reach = |y| row(&torn[0], y).iter().filter(|pixel| **pixel == CYAN).count();
    let reaches: Vec<_> = (0..SIZE[1]).map(reach).collect();
    assert!(reaches.iter().all(|reach| (6..=18).contains(reach)), "{reaches:?}");
    assert!(reaches.iter().collect::<HashSet<_>>().len() >= 3, "{reaches:?}");
    assert!(reaches.chunk_by(|a, b| a == b).count() <= SIZE[1] as usize / 3, "{reaches:?}");
}

#[test]
fn touching_styles_keep_their_own_fringes_and_one_style_has_no_inner_edge() {
    const WHITE: [u8; 4] = [255; 4];
    let other = Glitch { left: Color::hex(0xff0000), right: Color::hex(0x00ff00), ..exact(3.0) };
    let draw = |second| {
        let scene = stage([bar(30.0, 60.0).with(exact(5.0)), bar(60.0, 90.0).with(second)]);
        runs(&picture(scene, &options(SIZE, 1)), 20)
    };
    let (red, green) = ([255, 0, 0, 255], [0, 255, 0, 255]);
    assert_eq!(
        draw(other),
        [(BLACK, 25), (CYAN, 5), (WHITE, 27), (red, 3), (MAGENTA, 5), (WHITE, 25), (green, 3), (BLACK, 28)]
    );
    assert_eq!(draw(exact(5.0)), [(BLACK, 25), (CYAN, 5), (WHITE, 60), (MAGENTA, 5), (BLACK, 26)]);
}

#[test]
fn under_msaa_the_fringe_is_as_smooth_as_the_geometry_and_leaves_no_seam() {
    // With everything white, object and fringes together must look like one wider bar.
    let white = Glitch { left: Color::hex(0xffffff), right: Color::hex(0xffffff), ..exact(6.0) };
    let slanted = |x: f64| bar(x - 10.0, x + 10.0).rotated([0.0, 0.0, 17.0]);
    for background in [Background::Color(Color::hex(0)), Background::Transparent] {
        let draw = |mut scene: Scene| {
            scene.settings.background = background;
            picture(scene, &options(SIZE, 4))
        };
        let fringed = draw(stage([slanted(60.0).with(white.clone())]));
        let wider = draw(stage([54.0, 60.0, 66.0].map(slanted)));
        let shades: HashSet<_> = fringed.rgba.chunks(4).collect();
        assert_eq!(shades.len(), 5);
        let differing = fringed.rgba.chunks(4).zip(wider.rgba.chunks(4)).filter(|(a, b)| a != b);
        assert_eq!(differing.count(), 0);
    }
}

#[test]
fn a_scene_pays_nothing_for_effects_that_it_does_not_use() {
    let cost = |object: Object| {
        let mut renderer = crate::common::renderer(stage([object]), &options(SIZE, 4));
        let passes: Vec<_> =
            renderer.render(&Shot::at(0.0)).unwrap().times.passes.iter().map(|it| it.name).collect();
        let cost = (passes, renderer.pipeline_count(), renderer.memory());
        renderer.finish().unwrap();
        cost
    };
    let plain = Object::shape("cube").at([60.0, 32.0, 0.0]).scaled(30.0).with(Unlit::default());
    let (passes, pipelines, memory) = cost(plain.clone());
    let unused =
        tensen::style::effects().into_iter().map(|effect| effect.name()).filter(|name| *name != "unlit");
    for name in unused.chain(["deform", "shadow", "sky"]) {
        let purposes = memory.iter().map(|(purpose, _)| purpose);
        assert!(!passes.iter().chain(purposes).any(|it| it.contains(name)), "{name}: {passes:?} {memory:?}");
    }
    // Every pipeline belongs to a pass that ran, and each effect brings its own.
    assert!(pipelines <= passes.len(), "{pipelines} for {passes:?}");

    let with = [
        plain.clone().with(exact(5.0)),
        plain.clone().with(Outline::default()),
        plain.with(Throb::default()),
    ];
    for (more_passes, more_pipelines, _) in with.map(cost) {
        assert!(more_passes.len() > passes.len() && more_pipelines > pipelines, "{more_passes:?}");
    }
}

#[test]
fn xray_only_fringes_just_what_a_wall_hides() {
    const WHITE: [u8; 4] = [255; 4];
    const GREY: [u8; 4] = [99, 99, 99, 255];
    let ghost = |left, right| bar(left, right).with(Glitch { xray: true, hidden_only: true, ..exact(5.0) });
    let mut wall = bar(40.0, 80.0).with(Unlit { color: Color::hex(0x636363), ..Unlit::default() });
    wall.placement.position[2] = 9.0;
    for samples in [1, 4] {
        let seen = |ghost| runs(&picture(stage([ghost, wall.clone()]), &options(SIZE, samples)), 32);
        assert_eq!(seen(ghost(10.0, 20.0)), [(BLACK, 10), (WHITE, 10), (BLACK, 20), (GREY, 40), (BLACK, 41)]);
        assert_eq!(
            seen(ghost(30.0, 60.0)),
            [(BLACK, 30), (WHITE, 10), (GREY, 20), (MAGENTA, 5), (GREY, 15), (BLACK, 41)]
        );
        assert_eq!(seen(ghost(42.0, 78.0)), [(BLACK, 40), (CYAN, 2), (GREY, 36), (MAGENTA, 2), (BLACK, 41)]);
    }
}
