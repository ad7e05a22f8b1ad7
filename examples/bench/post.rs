//! Post effects and lamps.

use tensen::scene::{Camera, Object, Scene};
use tensen::style::{Color, Custom, EffectFile, Lamp};

use crate::gpu::median;
use crate::levels::town;
use crate::meshes::knot;
use crate::{Bench, Goal, Result, figure};

const RIM: &str = "uniform float reach = 12.0;
void post(inout Pixel p) { if (p.inside < 0.5 && p.distance < reach * PIXEL_SCALE) p.color = vec3(1.0, 0.5, 0.0); }";

pub fn run(bench: &Bench) -> Result {
    let rim = Custom::new(EffectFile::parse(RIM, "rim.glsl")?);
    let (knot, ball) =
        (Object::from_model(knot(bench.triangles(20_000))), Object::shape("sphere").scaled(2.0));
    let cases = [0.1, 0.5, 0.9].map(|share| ("knot", &knot, share));
    for (name, object, share) in cases.into_iter().chain([("sphere", &ball, 0.5), ("sphere", &ball, 0.9)]) {
        let mut scene = Scene::of([object.clone().with(rim.clone())]);
        scene.camera =
            Camera { ortho_height: Some(2.0 / share), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) };
        let profile = bench.profile(scene, bench.size(), false)?;
        let (what, field) =
            (format!("a {name} {share} of the frame high"), median(&profile, "rim.distance")?);
        figure(format_args!("a rim on {what}"), median(&profile, "rim")? - field, "ms", Goal::AtMost(0.05));
        figure("its distance field", field, "ms", Goal::AtMost(0.1));
    }

    let night = Scene::parse(include_str!("../../scenes/night.toml"), "night.toml")?;
    figure("bloom", median(&bench.profile(night, bench.size(), false)?, "bloom")?, "ms", Goal::AtMost(0.15));

    // Eight streets with a lamp on each tile, which is one unit wide.
    let mut scene = town(bench.pick(32, 5))?;
    let unlit = median(&bench.profile(scene.clone(), bench.size(), false)?, "frame")?;
    for range in [1.0, 2.0] {
        let lamp = |nth: i32| Lamp {
            position: [f64::from(nth % 8 * 3 - 12) + 0.3, 0.5, f64::from(nth / 8 - 16)],
            color: Color::hex(0xffc880),
            range,
            ..Lamp::default()
        };
        scene.lamps = (0..256).map(lamp).collect();
        let lit = median(&bench.profile(scene.clone(), bench.size(), false)?, "frame")?;
        figure(
            format_args!("GPU time that 256 lamps of range {range} add to a town"),
            lit - unlit,
            "ms",
            Goal::AtMost(0.5),
        );
    }
    Ok(())
}
