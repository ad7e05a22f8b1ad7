//! Shadows against rays cast on the CPU, in small scenes and in large ones.

use glam::{DVec3, dvec3};
use tempfile::TempDir;
use tensen::scene::{Lens, View};

use super::*;

const SIZE: u32 = 384;
const LIGHT: DVec3 = dvec3(0.6, -1.0, 0.35);
const FLOORS: [&str; 4] = [
    "shape = 'plane'\nscale = 6",
    "shape = 'plane'\nscale = 1000",
    "shape = 'cube'\nscale = [1000, 1, 1000]\nposition = [0, -0.5, 0]",
    // It has too many faces to be known for convex.
    "shape = 'sphere'\nscale = [1000, 0.001, 1000]",
];

/// Cubes of side 1 at `places`, over a floor at height 0. They are pure green.
fn yard(floor: &str, places: &[DVec3]) -> Scene {
    let cube = |at: &DVec3| format!("[[object]]\nshape = 'cube'\nposition = {at}\nunlit.color = '#0f0'\n");
    let cubes: String = places.iter().map(cube).collect();
    scene(&format!(
        "background = '#0f0'\n[light]\ndirection = {LIGHT}\nshadows = true\n\
         [[object]]\n{floor}\ntoon = {{ shade = '#000', bands = 1 }}\n{cubes}"
    ))
}

fn is_shadowed(point: DVec3, places: &[DVec3]) -> bool {
    places.iter().any(|at| {
        let [one, other] = [-0.5, 0.5].map(|side| (*at + side - point) / -LIGHT);
        one.min(other).max_element() < one.max(other).min_element()
    })
}

fn through(studio: &mut Studio, view: View) -> Image {
    studio.renderer().render(&Shot { view: Some(view), ..Shot::at(0.0) }).unwrap().image
}

/// The pixels of the floor that are wrongly lit or dark, for each pixel along the true shadows' edges.
fn error(image: &Image, view: View, places: &[DVec3]) -> f64 {
    let forward = (view.target - view.position).normalize();
    let right = forward.cross(DVec3::Y).normalize();
    let truth: Vec<_> = (0..SIZE * SIZE)
        .map(|index| {
            let [x, y] = [index % SIZE, index / SIZE].map(|it| (f64::from(it) + 0.5) / f64::from(SIZE) - 0.5);
            let aside = right * x + forward.cross(right) * y;
            let (from, way) = match view.lens {
                Lens::Perspective { fov } => {
                    (view.position, forward + aside * 2.0 * (fov / 2.0).to_radians().tan())
                }
                Lens::Orthographic { height } => (view.position + aside * height, forward),
            };
            way.y < 0.0 && is_shadowed(from - way * from.y / way.y, places)
        })
        .collect();
    let floor = || (0..truth.len()).filter(|it| pixels(image)[*it][0] == pixels(image)[*it][1]);
    let edge = floor().filter(|it| truth[*it] && around(image, *it, 1).any(|near| !truth[near])).count();
    assert!(edge > 100, "the shadows are out of sight");
    floor().filter(|it| (pixels(image)[*it][0] < 128) != truth[*it]).count() as f64 / edge as f64
}

#[test]
fn shadows_lie_within_a_pixel_of_the_truth_on_any_floor_and_all_over_a_level() {
    let mut studio = Studio::new([SIZE; 2], 1);
    let one = [dvec3(0.0, 1.0, 0.0)];
    let level: Vec<_> = (0..10)
        .map(|it| dvec3(0.0, 1.0, 0.0) + dvec3(0.3, 0.0, -1.0) * (2f64.powi(it) - 1.0) * 0.9)
        .collect();
    let scenes = FLOORS
        .map(|floor| (floor, &one[..]))
        .into_iter()
        .chain(FLOORS[1..].iter().map(|it| (*it, &level[..])));
    for (floor, places) in scenes {
        studio.shoot(&yard(floor, places), 0.0);
        for lens in [
            Lens::Perspective { fov: 40.0 },
            Lens::Perspective { fov: 90.0 },
            Lens::Orthographic { height: 4.0 },
        ] {
            let view = View::new(dvec3(1.5, 2.5, 5.0), dvec3(0.5, 0.5, 0.0), DVec3::Y, lens);
            let error = error(&through(&mut studio, view), view, places);
            assert!(error < 0.35, "{error} pixels off with {lens:?}, {} cubes and {floor}", places.len());
        }
    }
}

#[test]
fn shadows_do_not_shimmer_as_the_camera_moves() {
    let mut studio = Studio::new([SIZE; 2], 1);
    studio.shoot(&yard(FLOORS[3], &[dvec3(0.0, 1.0, 0.0), dvec3(300.0, 1.0, 300.0)]), 0.0);
    // Two pixels a step, which is no whole number of texels.
    let pictures = [0.0, 1.0, 2.0, 3.0].map(|step| {
        let aside = DVec3::X * step * 2.0 * 12.0 / f64::from(SIZE);
        through(
            &mut studio,
            View::new(aside + dvec3(0.0, 9.0, 3.0), aside, DVec3::Y, Lens::Orthographic { height: 12.0 }),
        )
    });
    for [before, after] in pictures.array_windows() {
        let kept = (0..pixels(after).len()).filter(|index| *index as u32 % SIZE < SIZE - 2);
        let worst = kept.map(|index| apart(pixels(after)[index], pixels(before)[index + 2])).max().unwrap();
        assert!(worst <= 16, "{worst}");
    }
}

#[test]
fn a_one_sided_face_casts_a_shadow_when_it_faces_the_light() {
    let (mut studio, view) = (Studio::new([64, 64], 1), "camera.position=0,6,4 camera.target=0,0,0");
    let mut scene = with(&yard(FLOORS[0], &[]), view);
    let mut dark =
        |scene: &Scene| pixels(&studio.shoot(scene, 0.0)).iter().filter(|it| it[..3] == [0; 3]).count();
    assert_eq!(dark(&scene), 0);
    scene.objects.push(
        Object::from_model(card(Material::default(), Vec::new()))
            .rotated([-90.0, 0.0, 0.0])
            .at([0.0, 1.5, 0.0]),
    );
    assert!(dark(&scene) > 100);
}

/// A floor whose shadows are black. `objects` may wear `slide.glsl` and `blink.glsl`.
fn court(folder: &TempDir, objects: &str) -> Scene {
    let slide =
        "uniform float by = 0.0;\nvoid vertex(inout Vertex v) { v.position += by * vec3(1.0, 0.0, 1.0); }";
    let blink = "bool cutout(Surface s) { return fract(s.box.x * 2.0 + TIME) < 0.5; }";
    for (name, text) in [("slide.glsl", slide), ("blink.glsl", blink)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let text = format!(
        "effects = ['slide.glsl', 'blink.glsl']\nbackground = '#0f0'\n\
         camera = {{ position = [0, 9, 9], target = [0, 0, 0], ortho_height = 12 }}\n\
         light = {{ direction = [0.4, -1, 0.1], shadows = true }}\n\
         [[object]]\nshape = 'plane'\nscale = 30\ntoon = {{ shade = '#000', bands = 1 }}\n{objects}"
    );
    Scene::parse(&text, folder.path().join("scene.toml")).unwrap_or_else(|error| panic!("{error}"))
}

/// Still things. The posts hold the map in its place, and the slab lies under whatever stands in the middle.
const YARD: &str = "[[object]]\nshape = 'torus'\nposition = [-5, 4, -5]\n[[object]]\nshape = 'cone'\nposition = [5, 0.5, 5]\n\
                    [[object]]\nname = 'slab'\nshape = 'cube'\nposition = [1, 1, 0]\nscale = [2, 0.2, 1]\n";

/// A frame's picture, and the triangles that its shadows took.
fn cast(renderer: &mut Renderer, time: f64) -> (Image, u64) {
    let frame = renderer.render(&Shot::at(time)).unwrap();
    let shadow = frame.times.passes.iter().find(|pass| pass.name == "shadow").unwrap();
    (frame.image, shadow.statistics.map_or(0, |it| it.primitives))
}

#[test]
fn kept_shadows_are_those_that_a_fresh_frame_has() {
    let (folder, mut kept, mut fresh) =
        (tempfile::tempdir().unwrap(), Studio::new([160; 2], 1), Studio::new([160; 2], 1));
    for restless in [
        "shape = 'cube'\nspin = [0, 200, 90]",
        "shape = 'sphere'\nbob = 0.4\nbob_period = 0.5",
        "shape = 'blob'\nthrob = { breath = 0.3, breath_period = 0.7 }",
        "shape = 'crown'\nleaves.sway = 1",
        "shape = 'sphere'\nblink = {}",
        "shape = 'cube'\nswitch = 'it'\n[[switch]]\nname = 'it'\nperiod = 2\npressed = [{ from = 0, to = 0.2 }]",
        "shape = 'cube'\nname = 'it'\nleaves = { fps = 0, size = 0.5 }\n[[track]]\nset = 'it.leaves.gaps'\nkey = [{ time = 0, value = 0.1 }, { time = 0.2, value = 1 }]",
    ] {
        let scene =
            court(&folder, &format!("{YARD}[[object]]\nposition = [0, 2.5, 0]\nscale = 2\n{restless}"));
        let first = kept.shoot(&scene, 0.0);
        let changes = (1..14).filter(|frame| {
            let time = f64::from(*frame) / 30.0;
            let image = kept.again(time);
            assert!(image == fresh.shoot(&scene, time), "frame {frame} of {restless}");
            let is_dark =
                |image: &Image| pixels(image).iter().map(|it| it[..3] == [0; 3]).collect::<Vec<_>>();
            is_dark(&image) != is_dark(&first)
        });
        assert!(changes.count() > 5, "the shadow of {restless} holds still");
    }
}

#[test]
fn only_what_is_near_a_change_casts_its_shadow_again() {
    let (folder, mut studio) = (tempfile::tempdir().unwrap(), Studio::new([160; 2], 1));
    let still = court(&folder, YARD);
    let spun = with(&still, "slab.spin=0,90,0");
    studio.shoot(&spun, 0.0);
    let renderer = studio.renderer();
    renderer.set_statistics(true);
    // The slab's twelve, and the floor's two.
    assert_eq!(cast(renderer, 0.1).1, 14);
    renderer.set_world(world(still.clone())).unwrap();
    let [(whole, all), (again, none)] = [0.2, 0.3].map(|time| cast(renderer, time));
    assert!(all > 100 && none == 0 && whole == again, "{all}, {none}");
}

#[test]
fn what_an_effect_moves_keeps_all_of_its_shadow() {
    let (folder, mut studio) = (tempfile::tempdir().unwrap(), Studio::new([160; 2], 1));
    let mut shoot = |object: &str, time| {
        let object = format!(
            "{YARD}[[object]]\nshape = 'sphere'\nrotation = [0, 45, 0]\nunlit.color = '#0f0'\n{object}"
        );
        studio.shoot(&court(&folder, &object), time)
    };
    let slid = shoot("position = [-3, 3, 0]\nscale = 2\nslide.by = 0.5", 0.0);
    let placed = shoot(&format!("position = [{}, 3, 0]\nscale = 2", 2f64.sqrt() - 3.0), 0.0);
    assert!(differing(&slid, &placed, 64) < 8, "{}", differing(&slid, &placed, 64));

    let swollen = shoot("position = [-3, 3, 0]\nscale = 2\nthrob = { breath = 0.5, pulse = 0 }", 1.0);
    let scaled = shoot(&format!("position = [-3, 3, 0]\nscale = [3, {}, 3]", 2.0 + 0.7f64.cos()), 0.0);
    assert!(differing(&swollen, &scaled, 64) < 8, "{}", differing(&swollen, &scaled, 64));
}
