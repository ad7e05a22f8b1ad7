//! Shadows against rays cast on the CPU, in small scenes and in large ones.

use glam::{DVec3, dvec3};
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
