//! Toon does as it is told: where shade begins, what colour each band has, and how much of the model's own shows.

use std::collections::BTreeSet;

use glam::vec4;

use super::*;
use crate::common::pixel;

/// A ball that fills the frame, lit from the right, so that the cosine to the light is a pixel's place along X.
fn ball(settings: &str) -> Scene {
    let view = "camera.position=0,0,3 camera.ortho_height=1 light.direction=-1,0,0 it.toon.rim=0";
    alone("sphere", &format!("{view} {settings}"))
}

#[test]
fn a_ramp_gives_exactly_its_colours_and_the_threshold_places_the_first_step() {
    let mut studio = Studio::new([200, 200], 1);
    for threshold in [-0.5, 0.0, 0.6] {
        let image = studio.shoot(
            &ball(&format!("it.toon.ramp=#102080,#c04040,#ffe0a0 it.toon.threshold={threshold}")),
            0.0,
        );
        let row: Vec<_> = (2..198).map(|x| pixel(&image, x, 100)).collect();
        let bands = row.chunk_by(|one, other| one == other).filter(|band| band.len() > 2);
        let bands: Vec<_> = bands.map(|band| (band[0], band.len())).collect();
        let colors: Vec<_> = bands.iter().map(|band| band.0).collect();
        assert_eq!(colors, [[0x10, 0x20, 0x80, 255], [0xc0, 0x40, 0x40, 255], [0xff, 0xe0, 0xa0, 255]]);
        assert!(
            (bands[0].1 as f64 + 2.0 - 100.0 * (1.0 + threshold)).abs() < 2.0,
            "{bands:?} at {threshold}"
        );
    }
}

#[test]
fn softness_widens_the_step() {
    let mut studio = Studio::new([200, 200], 1);
    let mut greys = |softness: f64| {
        let image = studio.shoot(&ball(&format!("it.toon.ramp=#000,#fff it.toon.softness={softness}")), 0.0);
        (2..198).map(|x| pixel(&image, x, 100)[0]).collect::<BTreeSet<_>>().len()
    };
    assert!(greys(0.0) <= 4 && (30..45).contains(&greys(0.5)));
}

#[test]
fn without_deepen_shade_is_the_base_times_its_colour_and_intensity_scales_the_light() {
    let mut studio = Studio::new([64, 64], 1);
    let image = studio.shoot(&ball("it.toon.color=#ff8040 it.toon.shade=#0000ff it.toon.deepen=0"), 0.0);
    assert!(apart(pixel(&image, 10, 32), [0, 0, 0x40, 255]) <= 1);
    let image = studio.shoot(&ball("it.toon.ramp=#000,#fff light.intensity=0.25"), 0.0);
    assert_eq!(pixel(&image, 54, 32), encoded(vec4(0.25, 0.25, 0.25, 1.0)));
}

#[test]
fn with_no_base_a_black_model_looks_like_a_white_one() {
    let mut studio = Studio::new([16, 16], 1);
    for effect in ["toon", "unlit", "coin"] {
        let [black, white] = [(0.0, 0), (1.0, 1)].map(|(grey, base)| {
            let material = Material { base_color: Vec3::splat(grey).extend(1.0), ..Material::default() };
            let scene = from_the_front([Object::from_model(card(material, Vec::new())).named("it")], 1.0);
            studio.shoot(&with(&scene, &format!("it.{effect}.color=#fc2 it.{effect}.base={base}")), 0.0)
        });
        assert!(black == white && pixel(&black, 8, 8)[0] > 100, "{effect}");
    }
}

#[test]
fn dimming_the_light_dims_shade_too_and_never_leaves_it_the_lighter() {
    let mut studio = Studio::new([64, 64], 1);
    for look in ["it.toon.rim=0.2", "it.toon.ramp=#888,#ccc,#fff"] {
        // The luminance on the rim in shade, in shade, and in light.
        let mut tones = |light: &str| {
            let image = studio.shoot(&ball(&format!("{look} {light}")), 0.0);
            let linear = |x| tensen::style::Color(pixel(&image, x, 32)[..3].try_into().unwrap()).linear();
            [1, 16, 54].map(|x| Vec3::from(linear(x)).dot(Vec3::new(0.2126, 0.7152, 0.0722)))
        };
        let full = Vec3::from(tones(""));
        for intensity in [0.0, 0.15, 0.6] {
            let dimmed = Vec3::from(tones(&format!("light.intensity={intensity}")));
            assert!(dimmed.abs_diff_eq(full * intensity, 0.01), "{look}: {dimmed} at {intensity}");
        }
        assert_eq!(tones("light.color=#d0c0a0")[1], full[1]);
        let [_, shade, lit] = tones("light.color=#404050");
        assert!(shade < lit, "{look}");
    }
}
