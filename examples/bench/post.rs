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
    let rimmed = Object::from_model(knot(bench.triangles(20_000))).with(rim);
    for share in [0.1, 0.5, 0.9] {
        let mut scene = Scene::of([rimmed.clone()]);
        scene.camera =
            Camera { ortho_height: Some(2.0 / share), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) };
        let profile = bench.profile(scene, bench.size(), false)?;
        let (what, field) = (format!("a knot {share} of the frame high"), median(&profile, "rim.distance")?);
        figure(format_args!("a rim on {what}"), median(&profile, "rim")? - field, "ms", Goal::AtMost(0.05));
        figure("its distance field", field, "ms", Goal::AtMost(0.1));
    }

    let night = Scene::parse(include_str!("../../scenes/night.toml"), "night.toml")?;
    figure("bloom", median(&bench.profile(night, bench.size(), false)?, "bloom")?, "ms", Goal::AtMost(0.15));

    // Eight streets with a lamp on each tile, which reaches the next.
    let mut scene = town(bench.pick(32, 5))?;
    let unlit = median(&bench.profile(scene.clone(), bench.size(), false)?, "frame")?;
    let lamp = |nth: i32| Lamp {
        position: [f64::from(nth % 8 * 3 - 12) + 0.3, 0.5, f64::from(nth / 8 - 16)],
        color: Color::hex(0xffc880),
        range: 1.0,
        ..Lamp::default()
    };
    scene.lamps = (0..256).map(lamp).collect();
    let lit = median(&bench.profile(scene, bench.size(), false)?, "frame")?;
    figure("GPU time that 256 lamps add to a town", lit - unlit, "ms", Goal::AtMost(0.5));
    Ok(())
}
