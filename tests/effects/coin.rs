//! The coin: unlit, tinted, and true to its environment.

use std::path::Path;

use super::*;
use crate::common::pixel;

/// A white coin that reflects an image written to `path`.
fn reflecting(path: &Path, image: impl Into<image::DynamicImage>) -> Scene {
    image.into().save(path).unwrap();
    let mut scene = alone("sphere", "it.coin.color=#fff camera.target=0,0,0");
    scene.set(&format!("it.coin.environment={}", path.display())).unwrap();
    scene
}

#[test]
fn no_light_changes_one_byte() {
    let mut studio = Studio::new([64, 64], 4);
    let scene = alone("coin", "it.coin=true");
    let first = studio.shoot(&scene, 0.0);
    for light in ["light.direction=0,1,0 light.color=#f00", "light.direction=1,-0.1,-0.2 light.shadows=true"]
    {
        assert_eq!(differing(&first, &studio.shoot(&with(&scene, light), 0.0), 0), 0, "{light}");
    }
}

#[test]
fn the_reflection_takes_its_colour_from_color() {
    let mut studio = Studio::new([64, 64], 4);
    for (channel, color) in ["#f00", "#0f0", "#00f"].into_iter().enumerate() {
        let image = studio.shoot(&alone("sphere", &format!("it.coin.color={color}")), 0.0);
        let solid = || pixels(&image).iter().filter(|pixel| pixel[3] == 255);
        assert!(
            solid().all(|pixel| (0..3).all(|other| other == channel || pixel[other] + 60 < pixel[channel]))
        );
        let own = || solid().map(|pixel| pixel[channel]);
        assert!(own().max().unwrap() - own().min().unwrap() > 50, "{color} is flat");
    }
}

#[test]
fn a_black_tyre_is_gold_too_and_darker_than_its_hub() {
    let mut studio = Studio::new([32, 32], 1);
    let [tyre, hub] = [0.01, 0.8].map(|grey| {
        let mut model = tensen::asset::shape("sphere").unwrap();
        model.materials[0].base_color = glam::Vec4::new(grey, grey, grey, 1.0);
        let wheel = tensen::scene::Object::from_model(model).with(tensen::style::Coin::default());
        pixel(&studio.shoot(&Scene::of([wheel]), 0.0), 16, 16)
    });
    assert!(tyre[0] > 120 && tyre[0] > tyre[1] && tyre[1] > tyre[2] + 60, "{tyre:?}");
    assert!(hub[0] > tyre[0] + 40, "{hub:?} against {tyre:?}");
}

#[test]
fn a_matcap_does_not_warp_at_the_edge_of_the_frame_or_pinch_from_above() {
    let folder = tempfile::tempdir().unwrap();
    let ramp = image::RgbImage::from_fn(256, 256, |x, y| [x as u8, y as u8, 0].into());
    let scene = reflecting(&folder.path().join("ball.png"), ramp);
    let mut studio = Studio::new([129, 129], 1);
    for position in ["0,0,3", "0,3,0", "2,-1,-2"] {
        let image =
            studio.shoot(&with(&scene, &format!("camera.position={position} camera.ortho_height=1")), 0.0);
        for (x, y) in [(64, 64), (20, 64), (64, 110), (96, 32)] {
            assert!(
                apart(pixel(&image, x, y), [x as u8 * 2, y as u8 * 2, 0, 255]) <= 4,
                "{position}: {x}, {y}"
            );
        }
    }
    // Far off the axis, the point that faces the eye still shows the middle of the image.
    let aside =
        studio.shoot(&with(&scene, "camera.position=0,0,2 camera.fov=90 it.position=1.24,1.24,0"), 0.0);
    assert!(apart(pixel(&aside, 104, 24), [128, 128, 0, 255]) <= 5, "{:?}", pixel(&aside, 104, 24));
}

#[test]
fn a_panorama_stays_with_the_world_and_has_no_seam() {
    let folder = tempfile::tempdir().unwrap();
    // Each texel holds its own direction, four times as bright as white.
    let directions = image::Rgb32FImage::from_fn(256, 128, |x, y| {
        let [around, down] = [x as f32 - 127.5, y as f32 + 0.5].map(|it| it * std::f32::consts::PI / 128.0);
        [around.sin() * down.sin(), down.cos(), -around.cos() * down.sin()].map(|it| 2.0 + 2.0 * it).into()
    });
    let scene = with(&reflecting(&folder.path().join("room.hdr"), directions), "it.coin.exposure=-2");
    let mut studio = Studio::new([65, 65], 1);
    for (position, expected) in
        [("0,0,3", [188, 188, 255]), ("3,0,0", [255, 188, 188]), ("0,3,0", [188, 255, 188])]
    {
        let image =
            studio.shoot(&with(&scene, &format!("camera.position={position} camera.ortho_height=1")), 0.0);
        let [r, g, b] = expected;
        assert!(apart(pixel(&image, 32, 32), [r, g, b, 255]) <= 4, "{position}: {:?}", pixel(&image, 32, 32));
        assert!((24..40).all(|x| apart(pixel(&image, x, 30), pixel(&image, x + 1, 30)) < 12), "{position}");
    }
}
