//! Large scenes: culling, levels of detail and lasting tables save work, and change no picture.

use glam::{DVec3, dvec3};
use tensen::render::{Frame, Options, Shot};
use tensen::scene::{Camera, Object, Scene};
use tensen::style::{Color, Unlit};

use crate::common::{frames, options, picture, pixel, scene};

fn counting(size: [u32; 2], samples: u32) -> Options {
    Options { statistics: true, ..options(size, samples) }
}

/// The triangles that the passes with this name took.
fn triangles(frame: &Frame, name: &str) -> u64 {
    let passes = frame.times.passes.iter().filter(|pass| pass.name == name);
    passes.map(|pass| pass.statistics.unwrap().primitives).sum()
}

/// Boxes, as their middles and sizes: a few walls near the origin, and thousands of crates beyond them along -Z.
fn yard() -> Vec<(DVec3, DVec3)> {
    let mut random = fastrand::Rng::with_seed(26);
    let walls = [(-2.4, -3.0), (2.5, -3.5), (-1.0, -7.0), (2.3, -9.0)]
        .map(|(x, z)| (dvec3(x, 0.0, z), dvec3(3.6, 9.0, 0.2)));
    let mut any = || {
        let far = 10.0 + 30.0 * random.f64();
        (
            dvec3((random.f64() - 0.5) * far, (random.f64() - 0.5) * far * 0.6, -far),
            DVec3::splat(0.2 + random.f64()),
        )
    };
    let (mut boxes, crates) = (walls.to_vec(), (0..5000).map(|_| any()));
    // A slit between the far walls shows some of the crates.
    boxes[2].1.x = 1.2;
    boxes.extend(crates);
    boxes
}

fn color(index: usize) -> [u8; 3] {
    [index % 20, index / 20 % 20, index / 400].map(|it| 12 + 12 * it as u8)
}

fn unlit(boxes: &[(DVec3, DVec3)]) -> Scene {
    // Its mesh is not the first in its buffer.
    let mut model = tensen::asset::shape("cube").unwrap();
    model.meshes.insert(0, tensen::asset::knot(50));
    model.parts[0].mesh = 1;
    let cube = Object::from_model(model);
    let cube = |(index, (at, size)): (usize, &(DVec3, DVec3))| {
        cube.clone().at(*at).stretched(*size).with(Unlit { color: Color(color(index)), ..Unlit::default() })
    };
    Scene::of(boxes.iter().enumerate().map(cube))
}

#[test]
fn hidden_instances_are_not_drawn_and_every_pixel_shows_what_a_ray_meets() {
    let (boxes, size) = (yard(), [131, 75]);
    let mut scene = unlit(&boxes);
    scene.camera = Camera { fov: 40.0, ..Camera::looking([0.0; 3], [0.0, 0.0, -1.0]) };
    let met = |x: f64, y: f64| {
        let way = dvec3(x - 65.5, 37.5 - y, -37.5 / 20f64.to_radians().tan());
        let hit = |(at, size): &(DVec3, DVec3)| {
            let [one, other] = [-0.5, 0.5].map(|side| (at + size * side) / way);
            Some(one.min(other).max_element()).filter(|entry| *entry < one.max(other).min_element())
        };
        let hits = boxes.iter().enumerate().filter_map(|(index, it)| Some((hit(it)?, index)));
        hits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    };
    let at = |index: u32| (index % size[0], index / size[0]);
    let truth: Vec<_> = (0..size[0] * size[1])
        .map(at)
        .map(|(x, y)| met(f64::from(x) + 0.5001, f64::from(y) + 0.5001))
        .collect();
    assert!(
        truth.iter().flatten().filter(|it| **it > 4).collect::<std::collections::HashSet<_>>().len() > 20
    );

    let frame = frames(scene, &counting(size, 1), [0.0; 2].map(Shot::at)).remove(1);
    let is_wrong = |(index, met): &(u32, &Option<usize>)| {
        let ((x, y), right) = (at(*index), met.map(color));
        right.is_some_and(|right| pixel(&frame.image, x, y).iter().zip(right).any(|(a, b)| a.abs_diff(b) > 1))
    };
    // Only where a ray grazes an edge.
    assert!((0..).zip(&truth).filter(is_wrong).count() <= 6);
    assert!(triangles(&frame, "unlit") < 12 * 2000, "{}", triangles(&frame, "unlit"));
}

#[test]
fn a_frame_of_a_walk_is_the_same_bytes_as_its_still() {
    let mut level = scene(
        "light = { direction = [-1, -2, -0.5], shadows = true }\n[camera]\nkey = [\
         { time = 0, position = [0, 0, 0], target = [0, 0, -2] }, { time = 1, position = [0.4, 1, -8], target = [3, 0, -12] }]\n\
         [[object]]\nshape = 'sphere'\nposition = [0.3, 0, -11]\nbob = 1\nbob_period = 0.7",
    );
    // Each crate lies in the very place of another, so their order shows.
    let crates = yard().into_iter().take(1500).flat_map(|it| [it; 2]).collect::<Vec<_>>();
    level.objects.extend(unlit(&crates).objects.into_iter().enumerate().map(|(nth, mut object)| {
        object.look.surface = if nth % 3 == 0 { object.look.surface } else { Default::default() };
        object
    }));
    let (options, shot) = (options([160, 90], 4), |frame: u32| Shot::at(f64::from(frame) / 24.0));
    let walked = frames(level.clone(), &options, (0..12).map(shot));
    assert!(walked[3].times.passes.iter().any(|pass| pass.name == "cull.instances"));
    for frame in [3, 11] {
        assert!(
            frames(level.clone(), &options, [shot(frame)])[0].image == walked[frame as usize].image,
            "{frame}"
        );
    }
}

#[test]
fn a_level_of_detail_is_off_by_less_than_a_pixel() {
    for height in [1.5, 5.0, 15.0] {
        let knots = |count: u32| {
            let mut scene =
                Scene::of((0..count).map(|nth| Object::shape("knot").at([f64::from(nth) * 99.0, 0.0, 0.0])));
            scene.camera =
                Camera { ortho_height: Some(height), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) };
            scene.set("background=transparent").unwrap();
            frames(scene, &counting([160; 2], 4), [0.0; 2].map(Shot::at)).remove(1)
        };
        // A mesh that is placed once is not simplified.
        let (full, simplified) = (knots(1), knots(4));
        assert!(triangles(&simplified, "toon") * 2 < triangles(&full, "toon"), "{height}");
        let is_off = |(x, y): &(u32, u32), channel: usize| {
            let value = |[r, g, b, a]: [u8; 4]| {
                [r, g, b, 255].map(|it| (u32::from(it) * u32::from(a) / 255) as u8)[channel]
            };
            let near = || (0..9).map(|it| value(pixel(&full.image, x + it % 3 - 1, y + it / 3 - 1)));
            let range = near().min().unwrap().saturating_sub(32)..=near().max().unwrap().saturating_add(32);
            !range.contains(&value(pixel(&simplified.image, *x, *y)))
        };
        let all = || (1..159).flat_map(|y| (1..159).map(move |x| (x, y)));
        assert!(!all().any(|it| is_off(&it, 3)), "the silhouette is off at {height}");
        // Where two bands of shade all but touch, the least change of a normal moves them far.
        assert!(
            all().filter(|it| (0..3).any(|channel| is_off(it, channel))).count() <= 8,
            "the shade is off at {height}"
        );
    }
}

const COURT: &str = "camera = { position = [0, 5, 7], target = [0, 0.5, 0] }\nlight = { direction = [0.5, -1, -0.3], shadows = true }\n\
                     [[object]]\nshape = 'plane'\nscale = 12\n";

#[test]
fn a_track_gives_each_frame_its_still_and_a_colour_draws_no_shadow_again() {
    let objects = "[[object]]\nname = 'it'\nshape = 'sphere'\nposition = [-1.5, 1, 0]\nscale = 2\nEFFECT\n\
                   [[object]]\nname = 'twin'\nshape = 'sphere'\nposition = [1.5, 1, 0]\nscale = 2\nEFFECT\n";
    // Each passes through the value that the twin has, at which the two share what they can.
    for (effect, set, values) in [
        ("", "it.toon.color", ["'#f00'", "'#fff'", "'#00f'"]),
        ("toon.threshold = 0.3", "it.toon.threshold", ["0.1", "0.3", "0.7"]),
        ("glitch.offset = 20", "it.glitch.offset", ["60", "20", "0"]),
        ("throb = { breath = 0.1, breath_period = 1 }", "it.throb.breath", ["0", "0.1", "0.5"]),
        ("", "it.position", ["[-2, 1, 0]", "[-1.5, 1, 0]", "[0, 3, 1]"]),
    ] {
        let keys = (0..)
            .zip(values)
            .map(|(nth, value)| format!("{{ time = {}, value = {value} }}", f64::from(nth) / 8.0));
        let track = format!("[[track]]\nset = '{set}'\nkey = [{}]", keys.collect::<Vec<_>>().join(", "));
        let scene = scene(&format!("{COURT}{}{track}", objects.replace("EFFECT", effect)));
        let (options, shot) = (counting([96, 64], 1), |frame: u32| Shot::at(f64::from(frame) / 32.0));
        let run = frames(scene.clone(), &options, (0..8).map(shot));
        for frame in [2, 4, 7] {
            let still = frames(scene.clone(), &options, [shot(frame)]).remove(0);
            assert!(still.image == run[frame as usize].image, "{set} in frame {frame}");
        }
        assert!(run[7].image != run[2].image, "{set}");
        assert!(!set.contains("toon") || triangles(&run[7], "shadow") == 0, "{set}");
    }
}

#[test]
fn how_far_an_effect_once_moved_its_vertices_changes_no_later_frame() {
    let folder = tempfile::tempdir().unwrap();
    let settle =
        "void vertex(inout Vertex v) { v.position += v.normal * v.size * max(3.0 - 9.0 * TIME, 0.0); }";
    std::fs::write(folder.path().join("settle.glsl"), settle).unwrap();
    let text = format!(
        "effects = ['settle.glsl']\n{COURT}[[object]]\nshape = 'torus'\nposition = [0, 1, 0]\nsettle = {{}}"
    );
    let mut scene = Scene::parse(&text, folder.path().join("scene.toml")).unwrap();
    let options = options([160, 90], 1);
    let run = frames(scene.clone(), &options, [0.0, 0.25, 0.5].map(Shot::at));
    assert!(frames(scene.clone(), &options, [Shot::at(0.25)])[0].image == run[1].image);
    assert!(frames(scene.clone(), &options, [Shot::at(0.5)])[0].image == run[2].image);
    scene.objects.pop();
    assert!(picture(scene, &options) != run[2].image);
}

#[test]
fn a_world_keeps_its_depth_format_wherever_the_camera_goes() {
    let seen_from = |z: f64| {
        scene(&format!("camera.position = [0, 1, {z}]\n[[object]]\nshape = 'cube'\nscale = [1, 1, 9]"))
    };
    let mut renderer = crate::common::renderer(seen_from(20.0), &options([64; 2], 4));
    let built = [20.0, 4.0, 20.0].map(|z| {
        renderer.set_world(crate::common::world(seen_from(z))).unwrap();
        let own = renderer.render(&Shot::at(0.0)).unwrap().image;
        assert!(own == picture(seen_from(z), &options([64; 2], 4)));
        let (view, pipelines) = (renderer.world().view(0.0, 1.0), renderer.pipeline_count());
        for z in [50.0, 4.6, 1.0] {
            renderer
                .render(&Shot {
                    view: Some(tensen::scene::View { position: dvec3(0.0, 0.6, z), ..view }),
                    ..Shot::at(0.0)
                })
                .unwrap();
        }
        assert_eq!(renderer.pipeline_count(), pipelines);
        renderer.memory().into_iter().find(|it| it.0 == "targets").unwrap().1
    });
    assert_eq!(built[0] < built[1], renderer.depth_formats().contains(&tensen::render::DepthFormat::D24S8));
    renderer.finish().unwrap();
}
