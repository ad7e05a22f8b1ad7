//! Leaves: an upright gradient, stop motion and cut-outs that last.

use tensen::asset::{self, Alpha};

use super::*;
use crate::common::pixel;

const CARD: &str = "it.leaves=true it.rotation=90,0,0 camera.position=0,0,3 camera.target=0,0,0";

/// A one-sided card whose texture has thin, short strokes over about a fifth of it.
fn textured_card() -> Scene {
    let (mut model, mut random) = (asset::shape("plane").unwrap(), fastrand::Rng::with_seed(3));
    let rgba = (0..256 * 64).flat_map(|_| [[255, 255, 255, if random.f32() < 0.2 { 255 } else { 0 }]; 4]);
    model.images.push(Image { width: 256, height: 256, rgba: rgba.flatten().collect() });
    let texture = Texture { image: 0, uv_set: 0, transform: Default::default(), sampler: Default::default() };
    model.materials[0] =
        asset::Material { base_texture: Some(texture), alpha: Alpha::Mask(0.5), ..Default::default() };
    let mut scene = alone("plane", CARD);
    scene.objects[0].geometry = Object::from_model(model).geometry;
    scene.objects[0].placement.shape = None;
    scene
}

#[test]
fn the_gradient_is_upright_from_any_side_and_under_any_light() {
    let mut studio = Studio::new([64, 64], 4);
    let scene =
        alone("sphere", "it.leaves.top=#f00 it.leaves.bottom=#00f it.leaves.gaps=0 camera.ortho_height=1");
    let red = |image: &Image, place: &dyn Fn(u32) -> [u32; 2]| {
        (16..48).map(place).map(|[x, y]| f64::from(pixel(image, x, y)[0])).sum::<f64>() / 32.0
    };
    for view in [
        "camera.position=0,0,3",
        "camera.position=-3,0,1 light.direction=0,1,0",
        "camera.position=1,0,-3 it.rotation=0,0,90",
    ] {
        let upright = studio.shoot(&with(&scene, view), 0.0);
        let rolled = studio.shoot(&with(&scene, &format!("{view} camera.up=0,-1,0")), 0.0);
        for row in [12, 22, 32, 42, 52] {
            let expected = 255.0 * (1.0 - f64::from(row) / 64.0);
            assert!((red(&upright, &|x| [x, row]) - expected).abs() < 26.0, "{view}, row {row}");
            assert!((red(&rolled, &|x| [x, 63 - row]) - expected).abs() < 26.0, "{view}, row {row}");
        }
    }
}

#[test]
fn bands_are_flat_colours() {
    let scene = alone("plane", &format!("{CARD} it.leaves.bands=3 it.leaves.variety=0 it.leaves.gaps=0"));
    let image = Studio::new([256, 256], 1).shoot(&scene, 0.0);
    let mut counts = std::collections::HashMap::<_, usize>::new();
    pixels(&image)
        .iter()
        .filter(|pixel| pixel[3] > 0)
        .for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    assert_eq!(counts.values().filter(|count| **count as f64 > 0.25 * covered(&image)).count(), 3);
}

#[test]
fn the_picture_holds_within_a_step_and_changes_between_steps() {
    let mut studio = Studio::new([96, 96], 4);
    for scene in [alone("sphere", "it.leaves=true"), textured_card()] {
        let mut last = studio.shoot(&with(&scene, "it.leaves.fps=5"), -0.1);
        for start in (0..8).map(|step| f64::from(step * 6) / 30.0) {
            let image = studio.again(start);
            assert!(differing(&last, &image, 8) > 50, "at {start}");
            assert_eq!(differing(&image, &studio.again(start + 0.199), 0), 0, "at {start}");
            last = image;
        }
    }
}

#[test]
fn coverage_holds_with_distance_and_from_behind() {
    for samples in [1, 4] {
        let mut studio = Studio::new([192, 192], samples);
        for (scene, range) in [(textured_card(), 0.16..0.24), (alone("plane", CARD), 0.9..1.01)] {
            for (side, height) in [(3, 1.0), (-3, 1.0), (3, 3.0), (3, 8.0)] {
                let view = format!("camera.position=0,0,{side} camera.ortho_height={height}");
                let share = covered(&studio.shoot(&with(&scene, &view), 0.0)) / f64::powi(192.0 / height, 2);
                assert!(range.contains(&share), "{share} with {view}");
            }
        }
    }
}

#[test]
fn the_leaves_go_with_a_surface_that_a_skin_or_a_node_moves() {
    for skinned in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let corners = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];
        let numbers =
            corners.into_iter().chain([1, 0, 0, 0].repeat(6)).chain([0, 2, 0, 0, 0, 2, 0, 0]).chain([0; 6]);
        let bytes: Vec<_> = numbers.flat_map(|it| (it as f32).to_le_bytes()).collect();
        std::fs::write(folder.path().join("card.bin"), &bytes).unwrap();
        let accessor = |at: u32, count: u32, kind: &str, component: u32| serde_json::json!({"bufferView": 0, "byteOffset": at * 4, "count": count, "type": kind, "componentType": component});
        let nodes = match skinned {
            true => serde_json::json!([{}, {"mesh": 0, "skin": 0}]),
            false => serde_json::json!([{"mesh": 0}]),
        };
        let file = serde_json::json!({
            "asset": {"version": "2.0"},
            "buffers": [{"uri": "card.bin", "byteLength": bytes.len()}],
            "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}],
            "accessors": [accessor(0, 6, "VEC3", 5126), accessor(18, 6, "VEC4", 5126), accessor(42, 2, "SCALAR", 5126),
                          accessor(44, 2, "VEC3", 5126), accessor(50, 6, "VEC4", 5121)],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 4}}]}],
            "skins": [{"joints": [0]}],
            "nodes": nodes,
            "animations": [{"samplers": [{"input": 2, "output": 3}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
        });
        std::fs::write(folder.path().join("card.gltf"), file.to_string()).unwrap();
        let scene = from_the_front([Object::model(folder.path().join("card.gltf")).named("it")], 6.0);
        let mut studio = Studio::new([192, 192], 1);
        // In a second it moves by 32 pixels.
        let (before, after) = (studio.shoot(&with(&scene, "it.leaves.fps=0"), 0.0), studio.again(1.0));
        let card = (64..128).flat_map(|y| (64..128).map(move |x| (x, y)));
        let moved = card.filter(|&(x, y)| apart(pixel(&before, x, y), pixel(&after, x + 32, y)) > 8).count();
        assert!(covered(&before) > 2000.0 && moved < 20, "{moved} pixels changed");
    }
}

#[test]
fn gaps_are_smooth_and_the_outline_goes_round_them() {
    let mut studio = Studio::new([128, 128], 4);
    let scene = alone(
        "plane",
        &format!("{CARD} camera.ortho_height=0.8 it.scale=1,2,3 it.leaves.size=0.1 it.leaves.gaps=1"),
    );
    let image = studio.shoot(&scene, 0.4);
    assert!(pixels(&image).iter().filter(|pixel| (1..255).contains(&pixel[3])).count() > 50);
    assert_outlines(&image, &studio.shoot(&with(&scene, RED_LINE), 0.4));
}
