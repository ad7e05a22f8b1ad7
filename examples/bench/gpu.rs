//! The figures that come from timestamps.

use std::sync::Arc;
use std::time::Instant;

use tensen::asset::HatchField;
use tensen::profile::Profile;
use tensen::scene::{Camera, Object, Scene};
use tensen::style::{Color, Glitch, Hatch, Hidden, HiddenLines, Lines, Outline, effects};

use crate::meshes::{fence, knot, level};
use crate::{Bench, Goal, Result, figure};

/// Passes shorter than this are mostly fixed cost, so their growth says nothing.
const MEASURABLE_MS: f64 = 0.005;

pub fn median(profile: &Profile, name: &str) -> Result<f64> {
    Ok(profile.cost(name).ok_or_else(|| format!("no `{name}` pass was timed"))?.median_ms)
}

pub fn cpu_ms(profile: &Profile) -> f64 {
    let cpu = profile.report().cpu;
    cpu.record.median_ms + cpu.submit.median_ms
}

/// The pass that grew most between two profiles, and by what factor.
fn worst_growth(small: &Profile, large: &Profile) -> (String, f64) {
    let growths = small.report().passes.into_iter().filter_map(|pass| {
        let factor = large.cost(&pass.name)?.median_ms / pass.time.median_ms.max(MEASURABLE_MS);
        Some((pass.name, factor))
    });
    growths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

pub fn showcase(bench: &Bench) -> Result {
    let profile = bench.profile(Scene::builtin(), bench.size(), false)?;
    if !bench.passes {
        println!("{}", profile.report());
    }
    figure("GPU time a frame", median(&profile, "frame")?, "ms", Goal::AtMost(2.0));
    figure("CPU time a frame", cpu_ms(&profile), "ms", Goal::AtMost(0.2));
    let cube = Scene::of([Object::shape("cube").with(Outline::default())]);
    let bytes: u64 = bench.profile(cube, bench.size(), false)?.memory.iter().map(|it| it.1).sum();
    figure("GPU memory for an outlined cube", bytes as f64 / f64::from(1 << 20), "MiB", Goal::AtMost(160.0));
    Ok(())
}

pub fn glitch(bench: &Bench) -> Result {
    let knot = || Object::from_model(knot(bench.triangles(100_000))).named("knot");
    let object = bench.model.as_ref().map_or_else(knot, Object::model);
    let what = format!("glitch passes on {}, three layers", object.name());
    let scene = Scene::of([object.with(Glitch { layers: 3, ..Glitch::default() })]);
    figure(what, median(&bench.profile(scene, bench.size(), false)?, "glitch")?, "ms", Goal::AtMost(0.06));
    Ok(())
}

/// Hidden objects with dots of 4 px every 16 px in a frame 540 high, seen from 3.2 away and 20 degrees up.
fn ghosts(objects: impl IntoIterator<Item = Object>) -> Scene {
    let dots = Outline { width: 4.0, period: 16.0, color: Color::hex(0xffffff), ..Outline::default() };
    let mut scene = Scene::of(objects.into_iter().map(|object| object.with(Hidden {}).with(dots.clone())));
    let (up, along) = 20f64.to_radians().sin_cos();
    scene.camera = Camera { fov: 40.0, ..Camera::looking([0.0, 3.2 * up, 3.2 * along], [0.0; 3]) };
    scene.settings.reference_height = 540.0;
    scene
}

pub fn outline(bench: &Bench) -> Result {
    let time = |scene| median(&bench.profile(scene, bench.size(), true)?, "outline");
    for (triangles, limit) in [(100_000, 0.25), (1_000_000, 0.25), (10_000_000, 2.0)] {
        let triangles = bench.triangles(triangles);
        let ms = time(ghosts([Object::from_model(knot(triangles))]))?;
        figure(format_args!("outline passes, knot of {triangles} triangles"), ms, "ms", Goal::AtMost(limit));
    }
    // The frame is 2.33 units high at the target, so 0.32 across is 150 of 1080 pixels.
    let small = Object::from_model(knot(bench.triangles(4000))).scaled(0.16);
    let crowd = (0..256).map(|index| {
        let [x, y, z] = [index % 8, index / 8 % 8, index / 64].map(f64::from);
        let position = [(x - 3.5 + z / 4.0) * 0.28, (y - 3.5) * 0.21, (z - 1.5) * 0.25];
        small.clone().at(position).rotated([x * 40.0, y * 50.0, z * 70.0])
    });
    figure("outline passes, 256 overlapping knots of 150 px", time(ghosts(crowd))?, "ms", Goal::AtMost(1.5));
    let [few, many] = [10, 100].map(|bars| time(ghosts([Object::from_model(fence(bars))])));
    figure(
        "outline passes, a fence of 100 bars a side against one of 10",
        many? / few?,
        "x",
        Goal::AtMost(12.0),
    );
    Ok(())
}

pub fn lines(bench: &Bench) -> Result {
    let triangles = bench.triangles(1_000_000);
    let mut scene = ghosts([Object::from_model(knot(triangles))]);
    scene.objects[0].look.outline = None;
    scene.objects[0].look.lines = Some(Lines { hidden: Some(HiddenLines::default()), ..Lines::default() });
    let directed = "kinds=contour,crease,border,material,wire,detail,tangent pen.outer.width=6 pen.crease.width=2 \
                    perspective=1 lit=0.5 paint=red tint=1 taper=12";
    for (what, edits, most) in
        [("visible and hidden", "", 1.5), ("directed", directed, 0.7), ("directed dots", "style=dots", 1.5)]
    {
        edits.split_whitespace().try_for_each(|edit| scene.set(&format!("*.lines.{edit}")))?;
        let ms = median(&bench.profile(scene.clone(), bench.size(), true)?, "lines")?;
        figure(
            format_args!("lines passes, {what}, knot of {triangles} triangles"),
            ms,
            "ms",
            Goal::AtMost(most),
        );
    }
    Ok(())
}

pub fn hatch(bench: &Bench) -> Result {
    let triangles = bench.triangles(1_000_000);
    let (model, start) = (knot(triangles), Instant::now());
    HatchField::bake(&model, 0, 0.0);
    let seconds = start.elapsed().as_secs_f64();
    figure(format_args!("baking a knot of {triangles} triangles"), seconds, "s", Goal::AtMost(2.0));
    let mut scene = ghosts([Object::from_model(model).with(Hatch::default())]);
    scene.objects[0].look.outline = None;
    let ms = median(&bench.profile(scene, bench.size(), true)?, "hatch")?;
    figure("hatch passes on it", ms, "ms", Goal::AtMost(0.4));
    Ok(())
}

pub fn parts(bench: &Bench) -> Result {
    let count = bench.pick(2000, 50);
    let level = Object::from_model(level(count)).named("level");
    for effect in ["coin", "glitch", "throb", "outline"] {
        let mut scene = Scene::of([level.clone()]);
        scene.set(&format!("level.part.prop*.{effect}=true"))?;
        scene.set("level.part.prop*.each=true")?;
        let ms = bench.profile(scene, bench.size(), true)?.report().cpu.record.median_ms;
        figure(
            format_args!("CPU time to record {count} props, each with {effect}"),
            ms,
            "ms",
            Goal::AtMost(2.0),
        );
    }
    Ok(())
}

pub fn objects(bench: &Bench) -> Result {
    let knot = Arc::new(knot(500));
    let field = |count: u32| {
        let side = f64::from(count).sqrt().ceil() as u32;
        Scene::of((0..count).map(|index| {
            let object =
                if index % 2 == 0 { Object::shape("cube") } else { Object::from_model(knot.clone()) };
            let mut object = object.at([f64::from(index % side) * 2.0, 0.0, f64::from(index / side) * 2.0]);
            object.placement.spin[1] = if index % 10 == 1 { 90.0 } else { 0.0 };
            if index % 10 == 0 { object.with(Glitch::default()) } else { object }
        }))
    };
    let many = bench.pick(10_000, 200);
    let [few, all] = [many / 10, many].map(|count| bench.profile(field(count), bench.size(), true));
    let (few, all) = (few?, all?);
    let what = format!("CPU time a frame, {many} objects, a tenth of them moving");
    figure(what, cpu_ms(&all), "ms", Goal::AtMost(2.0));
    let (pass, growth) = worst_growth(&few, &all);
    figure(
        format_args!("ten times the objects: most growth of a pass ({pass})"),
        growth,
        "x",
        Goal::AtMost(10.0),
    );
    Ok(())
}

pub fn scaling(bench: &Bench) -> Result {
    let [width, height] = bench.size();
    let [small, large] = [1, 2].map(|by| bench.profile(Scene::builtin(), [width * by, height * by], false));
    let (pass, growth) = worst_growth(&small?, &large?);
    figure(
        format_args!("four times the pixels: most growth of a pass ({pass})"),
        growth,
        "x",
        Goal::AtMost(4.0),
    );

    // A box that faces the camera and covers `share` of the frame.
    let panel = |share: f64, effects: &[&str]| -> Result<Profile> {
        let size = [f64::from(width) / f64::from(height), 1.0, 0.1].map(|side| side * share.sqrt());
        let mut scene = Scene::of([Object::shape("cube").stretched(size)]);
        scene.camera = Camera { ortho_height: Some(1.0), ..Camera::looking([0.0, 0.0, 3.0], [0.0; 3]) };
        effects.iter().try_for_each(|effect| scene.add_effect(effect))?;
        bench.profile(scene, bench.size(), false)
    };
    let [speck, wall] = [0.01, 0.9].map(|share| panel(share, &["glitch", "outline"]));
    let (speck, wall) = (speck?, wall?);
    for effect in ["toon", "glitch", "outline"] {
        let (little, much) = (median(&speck, effect)?, median(&wall, effect)?);
        let what = format!("{effect} on 1% of the frame against 90% ({little:.3} of {much:.3} ms)");
        figure(what, little / much, "x", Goal::None);
    }

    let plain = panel(0.5, &[])?;
    let unused = effects().into_iter().map(|effect| effect.name()).filter(|name| *name != "toon");
    let paid =
        unused.filter(|name| plain.cost(name).is_some() || plain.memory.iter().any(|it| it.0.contains(name)));
    figure(
        "unused effects with a pass or memory in a plain scene",
        paid.count() as f64,
        "",
        Goal::AtMost(0.0),
    );
    Ok(())
}
