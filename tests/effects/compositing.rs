//! What a compositor gets: EXR layers, the ink alone, and depth.

use std::collections::BTreeMap;

use exr::prelude::{AttributeValue, read_all_flat_layers_from_file};
use tensen::output::{Encoding, Recording, Target, Timeline};

use super::*;

/// A bright wall at depth 9.5 with a ball in front of its right edge, and glass in front of its top.
fn stage() -> Scene {
    let glass = Material {
        base_color: Vec4::new(0.0, 0.0, 1.0, 0.4),
        alpha: tensen::asset::Alpha::Blend,
        ..Material::default()
    };
    let objects = [
        Object::shape("cube").named("wall").at([-1.0, 0.0, -1.5]).scaled(2.0),
        Object::shape("sphere").named("ball \"é\"").at([0.0, -0.5, 1.0]),
        Object::from_model(card(glass, Vec::new())).named("glass").at([0.0, 1.75, 3.0]),
    ];
    let lines = "wall.lines={color='#0f0',width=3}";
    with(
        &from_the_front(objects, 4.0),
        &format!("reference_height=64 wall.unlit={{color='red',intensity=3}} {lines}"),
    )
}

#[test]
fn an_exr_holds_light_depth_normals_ink_and_the_objects() {
    let (folder, mut studio) = (tempfile::tempdir().unwrap(), Studio::new([64; 2], 4));
    let ink = studio.show(&stage(), 0.0, Show::Ink);
    let picture = studio.shoot(&stage(), 0.0);
    let (target, timeline) = (
        Target::new(folder.path().join("%02d.exr")).unwrap(),
        Timeline { frames: 1..3, ..Timeline::default() },
    );
    let mut recording = Recording::new(&target, &timeline, [64; 2], &Encoding::default()).unwrap();
    recording.capture(studio.renderer(), |_, _| Ok(())).unwrap();
    recording.finish(|| Ok(())).unwrap();

    let layer = read_all_flat_layers_from_file(target.file(2)).unwrap().layer_data.remove(0);
    let read = |name: &str, index: usize| {
        let channel = layer.channel_data.list.iter().find(|it| it.name == *name).expect(name);
        channel.sample_data.value_by_flat_index(index).to_f32()
    };
    let rgba = |prefix: &str, index| {
        Vec4::from(["R", "G", "B", "A"].map(|it| read(&format!("{prefix}{it}"), index)))
    };
    let manifest = layer.attributes.other.iter().find(|it| *it.0 == *"cryptomatte/3ae39a5/manifest");
    let Some((_, AttributeValue::Text(manifest))) = manifest else { panic!("no manifest") };
    let manifest: BTreeMap<String, String> = serde_json::from_slice(manifest.bytes()).unwrap();
    let matte = |name: &str, index| {
        let id = u32::from_str_radix(&manifest[name], 16).unwrap();
        let ranks = (0..3).flat_map(|nth| {
            rgba(&format!("CryptoObject0{nth}."), index).to_array().as_chunks::<2>().0.to_vec()
        });
        ranks.filter(|rank| rank[0].to_bits() == id).map(|rank| rank[1]).sum::<f32>()
    };

    let (on_wall, on_ball, on_glass, on_nothing) = (32 * 64 + 12, 40 * 64 + 35, 18 * 64 + 24, 63 * 64 + 63);
    assert_eq!(rgba("", on_wall), Vec4::new(3.0, 0.0, 0.0, 1.0));
    assert!((read("Z", on_wall) - 9.5).abs() < 1e-4 && (read("Z", on_glass) - 9.5).abs() < 1e-4);
    assert_eq!((read("Z", on_nothing), read("N.Z", on_nothing), read("N.Z", on_wall)), (1e10, 0.0, 1.0));
    let (normal, aside) =
        (Vec3::from(["N.X", "N.Y", "N.Z"].map(|it| read(it, on_ball))), Vec2::new(3.5, -0.5) / 8.0);
    assert!(normal.distance(aside.extend((1.0 - aside.length_squared()).sqrt())) < 0.02, "{normal}");
    assert!((read("Z", on_ball) - (8.0 - 0.5 * normal.z)).abs() < 0.01);
    assert_eq!(
        [matte("wall", on_wall), matte("ball \"é\"", on_ball), matte("wall", on_ball)],
        [1.0, 1.0, 0.0]
    );
    assert!((matte("glass", on_glass) - 0.4).abs() < 0.005 && (matte("wall", on_glass) - 0.6).abs() < 0.005);
    for index in 0..64 * 64 {
        let (color, own_ink) = (rgba("", index), rgba("ink.", index));
        assert!(apart(encoded(own_ink), pixels(&ink)[index]) <= 1, "ink at {index}");
        assert!(encoded(color)[3].abs_diff(pixels(&picture)[index][3]) <= 1, "alpha at {index}");
        let objects: f32 = manifest.keys().map(|name| matte(name, index)).sum();
        assert!(own_ink.w > 0.0 || (objects - color.w).abs() < 0.005, "{objects} of {color} at {index}");
    }
    // The ball hides the wall's right edge, and the ink alone is hidden there too.
    assert_eq!(
        [25 * 64 + 32, 40 * 64 + 32, on_wall].map(|it| pixels(&ink)[it]),
        [[0, 255, 0, 255], [0; 4], [0; 4]]
    );
}

#[test]
fn depth_is_shown_from_the_nearest_to_the_farthest_that_is_seen() {
    let far = Object::shape("cube").at([900.0, 0.0, -900.0]);
    let image =
        Studio::new([64; 2], 4).show(&from_the_front([Object::shape("sphere"), far], 1.2), 0.0, Show::Depth);
    let tones: std::collections::BTreeSet<_> = pixels(&image).iter().map(|it| it[0]).collect();
    assert!(
        tones.len() > 150
            && tones.contains(&255)
            && tones.iter().nth(1).is_some_and(|it| it.abs_diff(25) <= 1),
        "{tones:?}"
    );
}
