//! The example scenes against the pictures in `tests/golden`. `TENSEN_BLESS=1` writes those anew.

use std::collections::HashSet;
use std::path::Path;

use super::*;

/// How far a channel may lie outside what the other picture has nearby.
const TOLERANCE: u8 = 24;
/// The most wrong pixels that may touch each other.
const LARGEST_FLAW: usize = 12;

/// Drivers differ in how they smooth an edge, so a pixel is wrong only if it lies outside the range of those
/// around it in the other picture. A few scattered ones pass; a run of them, such as a lost line, does not.
pub fn compare(one: &Image, other: &Image) -> Result<(), String> {
    if (one.width, one.height) != (other.width, other.height) {
        return Err("the sizes differ".into());
    }
    let is_outside = |image: &Image, reference: &Image, index: usize| {
        (0..4).any(|channel| {
            let near = || around(reference, index, 1).map(|near| pixels(reference)[near][channel]);
            let value = pixels(image)[index][channel];
            near().all(|near| value.saturating_add(TOLERANCE) < near)
                || near().all(|near| value.saturating_sub(TOLERANCE) > near)
        })
    };
    let count = pixels(one).len();
    let mut wrong: HashSet<_> =
        (0..count).filter(|&it| is_outside(one, other, it) || is_outside(other, one, it)).collect();
    let total = wrong.len();
    for start in 0..count {
        let mut flaw = Vec::from_iter(wrong.take(&start));
        let mut done = 0;
        while let Some(&next) = flaw.get(done) {
            flaw.extend(around(one, next, 1).filter(|near| wrong.remove(near)));
            done += 1;
        }
        if flaw.len() > LARGEST_FLAW {
            let width = one.width as usize;
            return Err(format!(
                "{} pixels are wrong from ({}, {}) on",
                flaw.len(),
                start % width,
                start / width
            ));
        }
    }
    let error: usize =
        pixels(one).iter().zip(pixels(other)).map(|(one, other)| usize::from(apart(*one, *other))).sum();
    if total * 500 > count || error > 2 * count {
        return Err(format!(
            "{total} pixels are wrong, and the mean error is {:.2}",
            error as f64 / count as f64
        ));
    }
    Ok(())
}

#[test]
fn the_gate_fails_a_lost_thin_line_or_a_changed_colour_but_passes_a_softer_edge() {
    let drawn = |value: &dyn Fn(u32, u32) -> u8| {
        let rgba =
            (0..200 * 200).map(|index| value(index % 200, index / 200)).flat_map(|it| [it, it, it, 255]);
        Image { width: 200, height: 200, rgba: rgba.collect() }
    };
    let edge = |x: u32| if x < 100 { 40 } else { 200 };
    let plain = drawn(&|x, _| edge(x));
    let lined = drawn(&|x, y| if x == y && (20..35).contains(&x) { 80 } else { edge(x) });
    assert!(compare(&plain, &lined).is_err() && compare(&lined, &plain).is_err());
    assert!(compare(&plain, &drawn(&|x, _| edge(x) + 4)).is_err());
    assert_eq!(compare(&plain, &drawn(&|x, _| if x == 100 { 120 } else { edge(x) })), Ok(()));
}

#[test]
fn the_example_scenes_look_as_they_did() {
    let (mut studio, mut failures) = (Studio::new([480, 270], 4), Vec::new());
    let examples = "coin glitch hatch leaves lines night outline pipe shaft showcase surfaces throb";
    let examples = examples.split(' ').map(|name| ("scenes", name));
    for (folder, name) in examples.chain([("tests/outline/scenes", "line-pens")]) {
        let scene = Scene::open(Path::new(&format!("{folder}/{name}.toml")));
        let scene = scene.unwrap_or_else(|error| panic!("{error}"));
        let image = studio.shoot(&scene, 0.1);
        let save = |folder: &str| {
            std::fs::create_dir_all(folder).unwrap();
            let path = format!("{folder}/{name}.png");
            image::save_buffer(path, &image.rgba, image.width, image.height, image::ColorType::Rgba8)
                .unwrap();
        };
        let golden =
            Image::load(Path::new(&format!("tests/golden/{name}.png"))).map_err(|error| error.to_string());
        match golden.and_then(|golden| compare(&image, &golden)) {
            Ok(()) => {}
            Err(_) if std::env::var_os("TENSEN_BLESS").is_some() => save("tests/golden"),
            Err(cause) => {
                save("target/golden");
                failures.push(format!("{name}: {cause}"));
            }
        }
    }
    assert!(failures.is_empty(), "see target/golden; TENSEN_BLESS=1 accepts those pictures: {failures:#?}");
}
