//! Lamps and fog, against the same sums on the CPU.

use std::collections::BTreeSet;

use glam::DVec3;
use tensen::style::{Color, Custom, EffectFile, Lamp};

use super::*;

const SIDE: u32 = 64;

/// A white wall in the plane Z = 0 that fills the frame, with the sun off.
fn wall() -> Scene {
    let wall = Object::from_model(card(Material::default(), Vec::new())).named("it").scaled(4.0);
    with(&from_the_front([wall], 8.0), "light.intensity=0 light.direction=0,0,1")
}

fn point(index: usize) -> DVec3 {
    let [x, y] = [index as u32 % SIDE, index as u32 / SIDE].map(|it| (f64::from(it) + 0.5) / 8.0 - 4.0);
    DVec3::new(x, -y, 0.0)
}

fn strength(lamp: &Lamp, at: DVec3) -> f64 {
    let way = DVec3::from(lamp.position) - at;
    let cone = lamp.direction.map_or(1.0, |axis| {
        let [inner, outer] = [1.0 - lamp.blend, 1.0].map(|it| (it * lamp.angle).to_radians().cos());
        ((DVec3::from(axis).angle_between(-way).cos() - outer) / (inner - outer)).clamp(0.0, 1.0)
    });
    way.normalize().z.max(0.0) * cone * (1.0 - (way.length() / lamp.range).powi(2)).max(0.0).powi(2)
}

#[test]
fn a_users_surface_gets_the_sum_of_hundreds_of_lamps() {
    let (mut scene, mut random) = (wall(), fastrand::Rng::with_seed(5));
    let mut between = |low: f64, high: f64| low + (high - low) * random.f64();
    let lamp = |nth: usize| Lamp {
        position: [between(-5.0, 5.0), between(-5.0, 5.0), between(-0.2, 0.8)],
        color: Color::hex([0xff0000, 0x00ff00, 0xffff00][nth % 3]),
        intensity: between(0.0, 0.4),
        range: between(0.3, 1.8),
        direction: nth.is_multiple_of(2).then(|| [between(-1.0, 1.0), between(-1.0, 1.0), -1.0]),
        angle: between(20.0, 100.0),
        ..Lamp::default()
    };
    scene.lamps = (0..300).map(lamp).collect();
    let text = "void surface(inout Surface s) { s.color = vec3(LAMP_LIGHT.rg, s.light); }";
    scene.objects[0].look.wear(Custom::new(EffectFile::parse(text, "lit.glsl").unwrap()));
    let image = Studio::new([SIDE; 2], 1).shoot(&scene, 0.0);
    for (index, found) in pixels(&image).iter().enumerate() {
        let light =
            |it: &Lamp| Vec3::from(it.color.linear()) * (it.intensity * strength(it, point(index))) as f32;
        let sum = scene.lamps.iter().map(light).sum::<Vec3>().min(Vec3::ONE);
        let wanted = encoded(sum.with_z(sum.max_element()).extend(1.0));
        assert!(apart(*found, wanted) <= 1, "{found:?} for {wanted:?} at {index}");
    }
    assert!(pixels(&image).iter().filter(|it| it[2] > 40).count() > 1500);
}

#[test]
fn toon_takes_a_lamp_in_flat_bands_with_smooth_edges_and_tracks_move_it() {
    let mut studio = Studio::new([SIDE; 2], 4);
    for bands in [1, 3] {
        let scene = with(&wall(), &format!("lamp.a.position=0,0,1.5 lamp.a.range=4 it.toon.bands={bands}"));
        let (image, mut tones, mut between) = (studio.shoot(&scene, 0.0), BTreeSet::new(), 0);
        let band = |index| {
            let steps = (strength(&scene.lamps[0], point(index)) - 0.08) / 0.75 * f64::from(bands);
            steps.ceil().clamp(0.0, bands.into()) as f32 / bands as f32
        };
        for (index, found) in pixels(&image).iter().enumerate() {
            let is_flat = apart(*found, encoded(Vec3::splat(band(index)).extend(1.0))) <= 1;
            assert!(is_flat || around(&image, index, 1).any(|it| band(it) != band(index)), "at {index}");
            tones.insert(band(index).to_bits());
            between += usize::from(!is_flat);
        }
        assert!(tones.len() == bands as usize + 1 && between > 60, "{tones:?}, {between}");
    }
    // Each lamp has bands of its own, whatever others reach a pixel or its neighbours.
    let lamps = ["-1,1,1],color='red'", "1,0,0.5],color='#0f0'", "0,-2,1.5],color='blue'"]
        .map(|it| format!("{{range=3,position=[{it}}}"));
    let all = studio.shoot(&with(&wall(), &format!("lamp=[{}]", lamps.join(","))), 0.0);
    for (channel, lamp) in lamps.iter().enumerate() {
        let one = studio.shoot(&with(&wall(), &format!("lamp=[{lamp}]")), 0.0);
        assert!(
            pixels(&all).iter().zip(pixels(&one)).all(|(all, one)| all[channel] == one[channel]),
            "{lamp}"
        );
    }
    let keys = "[{time=0,value=[-2,0,1]},{time=1,value=[2,0,1]}]";
    let keyed = with(&wall(), &format!("lamp=[{{range=3}}] track=[{{set='lamp.0.position',key={keys}}}]"));
    let (first, last) = (studio.shoot(&keyed, 0.0), studio.again(1.0));
    let fixed = studio.shoot(&with(&keyed, "lamp.0.position=2,0,1"), 0.0);
    assert!(differing(&last, &fixed, 0) == 0 && differing(&first, &last, 50) > 500);
    let keys = "[{time=0,value='red'},{time=1,value='white'}]";
    let red = studio.shoot(
        &with(&keyed, &format!("lamp.0.position=2,0,1 track=[{{set='lamp.0.color',key={keys}}}]")),
        0.0,
    );
    assert!(differing(&studio.again(1.0), &fixed, 0) == 0 && differing(&red, &fixed, 50) > 200);
}

#[test]
fn a_files_own_lights_shine_when_asked_and_follow_their_object() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"{"asset":{"version":"2.0"},
        "extensions":{"KHR_lights_punctual":{"lights":[{"type":"spot","color":[1,0,0],"intensity":900,"range":3,
            "spot":{"innerConeAngle":0.39269908,"outerConeAngle":0.78539816}},{"type":7}]}},
        "nodes":[{"mesh":0},{"translation":[0,0.5,1],"extensions":{"KHR_lights_punctual":{"light":0}}},
            {"extensions":{"KHR_lights_punctual":{"light":1}}}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
        "accessors":[{"componentType":5126,"count":3,"type":"VEC3"}]}"#;
    std::fs::write(folder.path().join("torch.gltf"), text).unwrap();
    let (mut scene, mut studio) = (wall(), Studio::new([SIDE; 2], 1));
    scene.objects.push(Object::model(folder.path().join("torch.gltf")).at([1.0, 0.0, 0.0]).scaled(2.0));
    let dark = studio.shoot(&scene, 0.0);
    assert!(pixels(&dark).iter().all(|it| it[0] == 0));
    let own = studio.shoot(&with(&scene, "torch.lamps=true"), 0.0);
    let twin = "lamp.a={position=[1,1,2],color='red',range=6,direction=[0,0,-1],angle=45,blend=0.5}";
    assert_eq!(differing(&own, &studio.shoot(&with(&scene, twin), 0.0), 1), 0);
    assert!(differing(&own, &dark, 50) > 300);
}

#[test]
fn fog_blends_solid_and_see_through_surfaces_evenly_with_depth() {
    let mut studio = Studio::new([SIDE; 2], 1);
    for alpha in [1.0, 0.5] {
        let mut material = Material { base_color: Vec4::new(1.0, 0.0, 0.0, alpha), ..Material::default() };
        material.alpha = tensen::asset::Alpha::Blend;
        let slope = Object::from_model(card(material, Vec::new())).named("it").rotated([0.0, 45.0, 0.0]);
        let scene = from_the_front([slope.scaled(6.0)], 8.0);
        let image = studio.shoot(&with(&scene, "it.unlit=true fog={color='blue',start=7,end=12}"), 0.0);
        for (index, found) in pixels(&image).iter().enumerate() {
            let share = ((9.0 + point(index).x - 7.0) / 5.0).clamp(0.0, 1.0) as f32;
            let wanted = encoded(Vec4::new(1.0 - share, 0.0, share, 1.0) * alpha);
            assert!(apart(*found, wanted) <= 1, "{found:?} for {wanted:?} at {index}");
        }
    }
}

#[test]
fn fog_takes_every_kind_of_ink_with_it() {
    // Their fronts are at depths 8.75 and 11.75, and their backs a hundredth further.
    let cube = |at: [f64; 3]| Object::shape("cube").at(at).stretched([2.0, 2.0, 0.01]);
    let scene = from_the_front([cube([-2.0, 0.0, 0.25]), cube([2.0, 0.0, -2.75])], 8.0);
    let scene = with(&scene, "reference_height=64 *.hidden=true fog={color='blue',start=7.75,end=12.75}");
    let mut studio = Studio::new([SIDE; 2], 1);
    for ink in ["lines={", "outline={style='solid',halo='red',", "outline={method='edges',period=9,"] {
        let image = studio.shoot(&with(&scene, &format!("*.{ink}color='red',width=4}}")), 0.0);
        let inked: Vec<_> = pixels(&image).iter().enumerate().filter(|it| it.1[3] == 255).collect();
        for (index, found) in &inked {
            let share = if point(*index).x < 0.0 { 0.2 } else { 0.8 };
            assert!(
                apart(**found, encoded(Vec4::new(1.0 - share, 0.0, share, 1.0))) <= 2,
                "{ink}: {found:?}"
            );
        }
        assert!(inked.len() > 60, "{ink}: {}", inked.len());
    }
}

#[test]
fn lamps_and_fog_are_set_checked_and_saved_and_leave_their_names_to_objects() {
    let text = "[[object]]\nname = 'lamp'\nshape = 'cube'\n";
    let mut lit = with(&scene(text), "lamp.position=1,0,0 lamp.outline=true fog.end=9");
    assert!(lit.lamps.is_empty() && lit.objects[0].look.outline.is_some());
    let track = "track=[{set='lamp.2.range',key=[{value=7}]}]";
    lit = with(&lit, &format!("lamp=[{{name='a'}},{{}},{{}}] lamp.*.intensity=2 {track} lamp.a=false"));
    assert!(lit.lamps.len() == 2 && lit.lamps[1].intensity == 2.0);
    assert_eq!(lit.tracks[0].target.set, "lamp.1.range");
    assert_eq!(scene(&lit.to_text(text).unwrap()), lit);
    for (wrong, words) in [
        ("[[lamp]]\ndirection = [0, 0, 0]", "test.toml:2: "),
        ("[[lamp]]\nname = 'a'\n[[lamp]]\nname = 'a'", "same name"),
        ("[fog]\nstart = 5\nend = 2", "test.toml:3: "),
    ] {
        let message = Scene::parse(wrong, "test.toml").unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert!(wall().set("lamp.dor.range=2").unwrap_err().to_string().contains("lamp.NAME.position"));
}
