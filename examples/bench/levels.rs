//! Whole levels: a walk down a street of a town, and through a crowd. As in a game, most of each is far away or hidden.

use std::sync::Arc;

use glam::{Vec3, vec3};
use tensen::asset::{Material, Mesh, Model};
use tensen::scene::{Object, Scene};
use tensen::style::{Color, Toon};

use crate::gpu::{cpu_ms, median};
use crate::meshes::knot;
use crate::{Bench, Goal, Result, figure};

/// Boxes, each as its middle and half its size, with a normal for each face.
fn boxes(boxes: impl IntoIterator<Item = (Vec3, Vec3)>) -> Arc<Model> {
    let mut mesh = Mesh::default();
    for (middle, half) in boxes {
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let [out, across, up] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|it| mesh.positions.len() as u32 + it));
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            mesh.positions.extend(corners.map(|[x, y]| middle + half * ((out + across * x) * sign + up * y)));
            mesh.normals.extend([out * sign; 4]);
        }
    }
    Model::from_meshes(vec![mesh], vec![Material::default()]).into()
}

/// One unit wide, with an eave over each storey, and a sill and a hood for each window.
pub fn house(storeys: u8) -> Arc<Model> {
    let storey = |nth: u8| {
        let floor = f32::from(nth) * 0.45;
        let windows = [-1.0, 1.0].into_iter().flat_map(|side| {
            [vec3(side * 0.42, 0.0, 0.2), vec3(side * 0.42, 0.0, -0.2), vec3(0.0, 0.0, side * 0.42)]
        });
        let ledges = windows.flat_map(move |at| {
            [0.14, 0.33].map(|up| (at + Vec3::Y * (floor + up), vec3(0.06, 0.012, 0.06)))
        });
        ledges.chain([
            (Vec3::Y * (floor + 0.21), vec3(0.42, 0.21, 0.42)),
            (Vec3::Y * (floor + 0.435), vec3(0.49, 0.015, 0.49)),
        ])
    };
    boxes((0..storeys).flat_map(storey))
}

/// The camera walks along -Z at the height `eye`, and turns a little.
fn walk(objects: impl Iterator<Item = Object>, eye: f64, pace: f64) -> Result<Scene> {
    let text = format!(
        "light = {{ direction = [-1, -2, -1], shadows = true }}\n[camera]\nloop = false\nkey = [\
         {{ time = 0, position = [0, {eye}, 0], target = [0, {eye}, {}] }}, \
         {{ time = 10, position = [0, {eye}, {}], target = [{pace}, {eye}, {}] }}]\n[[object]]\nshape = 'cube'",
        -2.0 * pace,
        -4.0 * pace,
        -6.0 * pace
    );
    let mut scene = Scene::parse(&text, "walk.toml")?;
    scene.objects = objects.collect();
    Ok(scene)
}

pub fn grid(side: i32) -> impl Iterator<Item = (i32, i32, usize)> {
    (0..side * side).map(move |it| {
        (it % side - side / 2, it / side - side / 2, (it as usize).wrapping_mul(2654435761) >> 9)
    })
}

/// Two rows of houses between each two streets.
pub fn town(side: i32) -> Result<Scene> {
    let lamp =
        [(vec3(0.4, 0.27, 0.0), vec3(0.012, 0.25, 0.012)), (vec3(0.33, 0.52, 0.0), vec3(0.08, 0.01, 0.02))];
    let slabs = [(0.0, vec3(0.5, 0.01, 0.5)), (-0.42, vec3(0.08, 0.03, 0.5)), (0.42, vec3(0.08, 0.03, 0.5))];
    let (street, houses) =
        (boxes(slabs.map(|(x, half)| (Vec3::X * x, half)).into_iter().chain(lamp)), [1, 2, 3, 4].map(house));
    let tile = |(x, z, dice): (i32, i32, usize)| {
        let model = if x % 3 == 0 { &street } else { &houses[dice % 4] };
        let color = Color::hex([0xf2a07b, 0x8fc9b9, 0xf5e2b0][dice / 4 % 3]);
        Object::from_model(model.clone())
            .at([x.into(), 0.0, z.into()])
            .with(Toon { color, ..Toon::default() })
    };
    walk(grid(side).map(tile), 0.35, 1.0)
}

fn crowd(side: i32, triangles: usize) -> Result<Scene> {
    let one = Object::from_model(knot(triangles)).scaled(1.3);
    let place = |(x, z, dice): (i32, i32, usize)| {
        one.clone().at([f64::from(x) * 4.0 + 2.0, 1.6, f64::from(z) * 4.0]).rotated([
            0.0,
            (dice % 360) as f64,
            0.0,
        ])
    };
    walk(grid(side).map(place), 1.7, 4.0)
}

pub fn run(bench: &Bench) -> Result {
    let side = |full: i32| bench.pick(full, 3 + full / 20);
    let levels = [
        ("town", town(side(10))?, 4.0),
        ("town", town(side(32))?, 4.5),
        ("town", town(side(100))?, 6.0),
        ("crowd", crowd(side(40), bench.triangles(27_000))?, 8.0),
    ];
    for (name, level, limit) in levels {
        for ink in [None, Some("lines"), Some("outline"), Some("hatch")] {
            let mut scene = level.clone();
            ink.iter().try_for_each(|effect| scene.add_effect(effect))?;
            let what = format!("{name} of {} objects with {}", scene.objects.len(), ink.unwrap_or("no ink"));
            let profile = bench.profile(scene, bench.size(), false)?;
            let bytes: u64 = profile.memory.iter().map(|it| it.1).sum();
            figure(format_args!("{what}: GPU time"), median(&profile, "frame")?, "ms", Goal::AtMost(limit));
            figure(format_args!("{what}: CPU time"), cpu_ms(&profile), "ms", Goal::AtMost(0.5));
            figure(
                format_args!("{what}: GPU memory"),
                bytes as f64 / f64::from(1 << 20),
                "MiB",
                Goal::AtMost(400.0),
            );
        }
    }

    let mut scene = town(side(45))?;
    let still = cpu_ms(&bench.profile(scene.clone(), bench.size(), false)?);
    let track = "[[object]]\nname = 'it'\nshape = 'cube'\nposition = [0, 0.3, -9]\nscale = 0.2\n\
                 [[track]]\nset = 'it.toon.color'\nkey = [{ time = 0, value = '#f00' }, { time = 9, value = '#00f' }]";
    let keyed = Scene::parse(track, "track.toml")?;
    scene.objects.extend(keyed.objects);
    scene.tracks = keyed.tracks;
    let what = format!("CPU time that one track adds to {} objects", scene.objects.len());
    figure(what, cpu_ms(&bench.profile(scene, bench.size(), false)?) - still, "ms", Goal::AtMost(0.1));
    Ok(())
}
