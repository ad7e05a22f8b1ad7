//! The showcase's cast.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use super::builder::{circle, grid, join};
use super::sculpt::*;
use crate::asset::{Animation, Channel, Interpolation, Material, Mesh, Model, MorphTarget, Node, Property};

/// The blob's radius at a height from 0 to 1.6: a dome that slumps into a skirt.
fn girth(height: f32) -> f32 {
    let share = (height / 1.6).clamp(0.0, 1.0);
    (1.0 - share.powf(2.5)).sqrt() * (0.92 + 0.1 * (1.0 - share).powi(3))
}

/// A patch on the blob's face. `place` takes a point of the unit disc to one of the front view.
fn feature(layer: f32, place: impl Fn(Vec2) -> Vec2) -> Mesh {
    grid([20, 3], |uv| {
        let at = place(circle(uv.x) * uv.y);
        let point = at.extend((girth(at.y).powi(2) - at.x * at.x).sqrt());
        let outward = (point - Vec3::Y * 0.55).normalize();
        (point + outward * (0.012 + 0.01 * layer), outward)
    })
}

/// The whites of the blob's eyes and its teeth, the dark parts of its face, and its tongue.
fn face(shut: f32) -> [Mesh; 3] {
    let (mut light, mut dark) = (Vec::new(), Vec::new());
    for (center, size) in [(vec2(-0.32, 0.93), 0.27), (vec2(0.33, 0.89), 0.21)] {
        // A shut eye is its dark border, pressed into an arch.
        let mut part = |is_light: bool, layer, offset: Vec2, radii: Vec2, left: f32| {
            let patch = feature(layer - 8.0 * shut * f32::from(is_light), |disc| {
                let open = offset + disc * radii;
                center + size * open.lerp(vec2(open.x, open.y * left + 0.2 - 0.45 * open.x * open.x), shut)
            });
            if is_light { light.push(patch) } else { dark.push(patch.paint(INK)) }
        };
        part(false, 0.0, Vec2::ZERO, vec2(1.0, 1.12), 0.2);
        part(true, 1.0, Vec2::ZERO, vec2(0.85, 0.97), 0.0);
        part(false, 2.0, vec2(0.14, -0.05), vec2(0.44, 0.56), 0.0);
        part(true, 3.0, vec2(0.0, 0.2), vec2(0.16, 0.18), 0.0);
    }
    let lip = |x: f32| 0.52 + 0.42 * x * x;
    let mouth = |disc: Vec2| {
        vec2(disc.x * 0.43, lip(disc.x * 0.43) + disc.y * if disc.y > 0.0 { 0.01 } else { 0.27 })
    };
    dark.push(feature(0.0, mouth).paint(INK));
    let tongue = feature(1.0, |disc| vec2(0.02, 0.335) + disc * vec2(0.17, 0.06));
    for x in [-0.22, 0.2] {
        light.push(feature(2.0, |disc| {
            let across = x + disc.x * 0.075 * (1.0 + 0.6 * disc.y.min(0.0));
            vec2(across, lip(across) - 0.005 + 0.13 * disc.y.min(0.0) + 0.004 * disc.y)
        }));
    }
    [join(light), join(dark), tongue]
}

/// A grinning lump of slime, white so that `color` paints it. Its morph target `blink` shuts its eyes.
pub fn blob() -> Model {
    let skin = sheet([48, 22], |uv| {
        let around = -circle(uv.x + 1.0);
        let height = 0.1 + 1.5 * (uv.y / 0.86 * PI / 2.0).cos().max(0.0);
        let under = ((uv.y - 0.86) / 0.14).max(0.0);
        let frill = (0.14 + 0.1 * (uv.x * TAU * 7.0).cos()) * (1.0 - (height - 0.1) / 0.2).max(0.0).powi(2);
        let radius = (girth(height) + frill) * (1.0 - under.powi(4));
        vec3(around.y * radius, height - 0.1 * (under * 1.5).min(1.0), around.x * radius)
    });
    let spots =
        [(-70.0, 0.6, 0.17), (-84.0, 1.05, 0.11), (75.0, 0.55, 0.13), (120.0, 1.0, 0.2), (200.0, 0.7, 0.24)];
    let body =
        join(
            [
                skin,
                rod([-0.38, 1.35, 0.0], [-0.56, 1.8, 0.0], [0.17, 0.06]),
                ball(12, 0.15).at(-0.58, 1.86, 0.0),
                rod([0.4, 1.35, 0.0], [0.56, 1.64, 0.0], [0.16, 0.05]),
                ball(12, 0.11).at(0.58, 1.68, 0.0),
            ]
            .into_iter()
            .chain(spots.map(|(turn, y, size)| {
                ball(12, size).at(0.0, y, girth(y) - size * 0.3).turned(0.0, turn, 0.0)
            })),
        );
    let meshes = |shut| {
        let [light, dark, tongue] = face(shut);
        [
            join([body.clone().paint(WHITE), dark]),
            Mesh { material: 1, ..light },
            Mesh { material: 2, ..tongue },
        ]
    };
    let blinking = meshes(0.0).into_iter().zip(meshes(1.0)).map(|(open, shut)| {
        let positions = shut.positions.iter().zip(&open.positions).map(|(to, from)| *to - *from).collect();
        Mesh { targets: vec![MorphTarget { name: "blink".into(), positions, normals: Vec::new() }], ..open }
    });
    // The whites and the tongue give off their own light, so `color` leaves them as they are.
    let glowing =
        |hex| Material { base_color: Vec4::W, emissive: linear(hex).truncate(), ..Material::default() };
    Model::from_meshes(blinking.collect(), vec![Material::default(), glowing(WHITE), glowing(PINK)])
}

/// The player: a hovering robot with a screen for a face.
pub fn robot() -> Model {
    let eye = |x| decal(&rectangle(0.17, 0.34, 0.085), CYAN, 2).at(x, 0.05, 0.0);
    let smile = curve(16, |turn| circle(turn) * vec2(0.13, if turn < 0.5 { 0.01 } else { 0.11 }));
    let head = join([
        slab(&rectangle(1.5, 1.15, 0.36), 1.0, 0.16).paint(CREAM),
        decal(&rectangle(1.14, 0.8, 0.24), INK, 1),
        eye(-0.27),
        eye(0.27),
        decal(&smile, CYAN, 2).at(0.0, -0.15, 0.0),
        rod([-0.72, 0.0, -0.5], [0.72, 0.0, -0.5], [0.24; 2]).paint(PINK),
        rod([0.1, 0.5, -0.5], [0.25, 0.95, -0.5], [0.04; 2]).paint(INK),
        ball(12, 0.14).at(0.27, 1.02, -0.5).paint(YELLOW),
    ]);
    let head = head.at(0.0, 0.0, 0.5).turned(-6.0, 0.0, 7.0).at(0.0, 1.62, 0.0);
    let body = join([
        spun(20, &[[0.0, 0.3], [0.5, 0.3], [0.38, 1.05], [0.0, 1.05]], 0.2).paint(PINK),
        ball(12, 0.14).sized(1.0, 1.0, 0.4).at(0.0, 0.7, 0.43).paint(YELLOW),
    ]);
    let arms = join([
        rod([-0.4, 0.85, 0.0], [-0.78, 0.55, 0.1], [0.09; 2]).paint(INK),
        ball(12, 0.19).at(-0.82, 0.5, 0.12).paint(CREAM),
        rod([0.4, 0.85, 0.0], [0.95, 1.05, 0.2], [0.09; 2]).paint(INK),
        ball(12, 0.19).at(1.03, 1.13, 0.22).paint(CREAM),
    ]);
    let feet = join([
        rod([-0.24, 0.17, -0.02], [-0.3, 0.17, 0.2], [0.17; 2]).paint(CREAM),
        rod([0.24, 0.2, -0.05], [0.3, 0.17, 0.14], [0.17; 2]).paint(CREAM),
    ]);
    Model::from_meshes(vec![head, body, arms, feet], Vec::new())
}

/// A spouting whale that faces -X and swims one stroke in two seconds.
pub fn whale() -> Model {
    let body = sheet([24, 32], |uv| {
        // From the blunt head, back along a tail that curls up.
        let along = 0.5 - 0.5 * (uv.y * PI).cos();
        let taper = 1.0 - 0.8 * ((along - 0.25) / 0.6).clamp(0.0, 1.0).powf(1.3);
        let radius = (1.0 - (1.0 - (along / 0.28).min(1.0)).powi(2)).sqrt() * taper * (1.0 - along.powi(40));
        let rise = (along - 0.5).max(0.0);
        let (center, lean) =
            (vec2(along * 3.9 - 2.0 * rise * rise, 4.6 * rise * rise - 0.9 * rise), 2.0 * rise);
        let around = circle(uv.x + 1.0) * radius;
        (center + Vec2::from_angle(lean).perp() * around.x).extend(-around.y * 0.85)
    });
    let fin = |length: f32| ball(16, 1.0).sized(0.36 * length, length, 0.14).at(0.0, 0.8 * length, 0.0);
    let drop =
        |turn: f32| rod([0.0; 3], [0.0, 0.55, 0.0], [0.1, 0.22]).turned(0.0, 0.0, turn).at(1.0, 1.45, 0.0);
    let mut mesh = join([
        body.paint(CYAN),
        fin(0.62).turned(0.0, 0.0, 32.0).at(3.35, 0.55, 0.0).paint(CYAN),
        fin(0.62).turned(0.0, 0.0, -72.0).at(3.3, 0.55, 0.0).paint(CYAN),
        fin(0.55).turned(25.0, 0.0, -140.0).at(1.35, -0.62, 0.5).paint(CREAM),
        fin(0.55).turned(-25.0, 0.0, -140.0).at(1.35, -0.62, -0.5).paint(CREAM),
        rod([1.0, 0.9, 0.0], [1.0, 1.45, 0.0], [0.1, 0.13]).paint(WHITE),
        drop(62.0).paint(WHITE),
        drop(-62.0).paint(WHITE),
        ball(12, 0.1).at(0.6, 0.0, 0.72).paint(INK),
        ball(12, 0.1).at(0.6, 0.0, -0.72).paint(INK),
    ]);
    // A wave that runs down the body is two standing ones, a quarter of a stroke apart.
    let wave = |shift: f32| {
        let lift =
            |point: &Vec3| Vec3::Y * (0.05 + 0.022 * point.x * point.x) * (point.x * 0.9 + shift).sin();
        MorphTarget { positions: mesh.positions.iter().map(lift).collect(), ..MorphTarget::default() }
    };
    mesh.targets = vec![wave(0.0), wave(-PI / 2.0)];
    let mut model = Model::from_meshes(vec![mesh], Vec::new());
    let keys = || (0..=32).map(|key| key as f32 / 32.0);
    let stroke = Channel {
        node: 0,
        property: Property::Weights,
        interpolation: Interpolation::Linear,
        times: keys().map(|share| share * 2.0).collect(),
        values: keys().flat_map(|share| circle(share).to_array()).collect(),
    };
    model.parts[0].node = Some(0);
    model.rig.nodes.push(Node::default());
    model.rig.animations.push(Animation { name: "Swim".into(), duration: 2.0, channels: vec![stroke] });
    model
}
