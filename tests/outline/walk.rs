//! A skinned character, whose legs cross and part faster than the eye follows a mark.

use std::f32::consts::TAU;

use glam::{DAffine3, DVec3, Quat, Vec3};
use tensen::asset::{Animation, Channel, Influence, Interpolation, Node, Property, Rig, Skin, shape};
use tensen::scene::Cue;

use super::meter::*;
use super::*;

/// A body, a head and four legs that bend at the hip and the knee, with a stride of `seconds`.
pub fn walker(seconds: f32) -> Object {
    let (ball, mut mesh) = (shape("sphere").unwrap(), Mesh::default());
    let mut add = |middle: Vec3, size: Vec3, joints: [u32; 2]| {
        let first = mesh.positions.len() as u32;
        mesh.indices.extend(ball.meshes[0].indices.iter().map(|index| first + index));
        for position in &ball.meshes[0].positions {
            let lower = (0.5 - position.y * 4.0).clamp(0.0, 1.0);
            mesh.positions.push(middle + position * size);
            mesh.influences.extend(
                [(joints[0], 1.0 - lower), (joints[1], lower)]
                    .map(|(joint, weight)| Influence { joint, weight }),
            );
        }
    };
    add(Vec3::new(0.0, 0.35, 0.0), Vec3::new(1.9, 0.7, 0.6), [0; 2]);
    add(Vec3::new(1.0, 0.7, 0.0), Vec3::new(0.7, 0.55, 0.5), [0; 2]);
    let mut rig = Rig { nodes: vec![Node::default()], ..Rig::default() };
    let (mut joints, mut channels) = (vec![(0, DAffine3::IDENTITY)], Vec::new());
    for (x, z, phase) in [(0.55, 0.2, 0.0), (0.55, -0.2, 0.5), (-0.55, 0.2, 0.55), (-0.55, -0.2, 0.05)] {
        let (hip, first) = (Vec3::new(x, 0.3, z), rig.nodes.len());
        add(hip - Vec3::Y * 0.6, Vec3::new(0.24, 1.3, 0.24), [first as u32, first as u32 + 1]);
        let knee = DVec3::NEG_Y * 0.6;
        for (node, parent, translation, place, lag) in
            [(first, 0, hip.into(), hip.into(), 0.0), (first + 1, first, knee, hip.as_dvec3() + knee, 0.25)]
        {
            rig.nodes.push(Node { parent: Some(parent), translation, ..Node::default() });
            joints.push((node, DAffine3::from_translation(-place)));
            let shares = (0..=24).map(|key| key as f32 / 24.0);
            let turn =
                |share: f32| Quat::from_rotation_z(0.5 * ((share + phase + lag) * TAU).sin()).to_array();
            channels.push(Channel {
                node,
                property: Property::Rotation,
                interpolation: Interpolation::Linear,
                times: shares.clone().map(|share| share * seconds).collect(),
                values: shares.flat_map(turn).collect(),
            });
        }
    }
    rig.skins.push(Skin { joints });
    rig.animations.push(Animation { name: "walk".into(), duration: seconds.into(), channels });
    let mut model = Model { rig, ..Model::from_meshes(vec![mesh], vec![]) };
    model.parts[0].skin = Some(0);
    Object::from_model(model).named("walker")
}

/// Whether a place is more than a period from every stretch that differs between two silhouettes.
fn is_calm(place: Vec2, one: &[Vec<Vec2>], other: &[Vec<Vec2>]) -> bool {
    [(one, other), (other, one)].into_iter().all(|(from, to)| {
        let near = from.iter().flatten().step_by(3).filter(|point| point.distance(place) < PERIOD);
        near.into_iter().all(|point| distance(to, *point) < 1.5)
    })
}

#[test]
fn a_walk_and_a_run_stay_even_and_whole_and_their_calm_marks_steady() {
    // The last breaks into a run, with a cross-fade that lasts for most of the film.
    let faster = [Cue::default(), Cue { at: Some(0.1), blend: 0.35, speed: 2.0, ..Cue::default() }];
    for (seconds, play) in [(1.2, &[][..]), (0.5, &[]), (1.3, &faster)] {
        let camera = Camera { ortho_height: Some(2.4), ..Camera::looking([3.0, 1.0, 9.0], [0.1, 0.0, 0.0]) };
        let scene =
            staged(camera, [ghost(play.iter().cloned().fold(walker(seconds), Object::playing), dots())]);
        let marks: Vec<_> = film(&scene, ticks(16)).iter().map(blobs).collect();
        let curves: Vec<_> = film(&filled(&scene), ticks(16)).iter().map(contours).collect();
        let (mut spreads, mut pops, mut jitters) = (vec![], vec![], vec![]);
        for frame in 2..15 {
            let (now, outer) = (&marks[frame], curves[frame].iter().max_by_key(|it| it.len()).unwrap());
            assert!(now.iter().all(|mark| mark.area < DOT * 1.2), "marks have fused: {now:?}");
            // Where two legs touch, a mark gives way, and leaves a gap of two periods.
            let mut gaps = gaps(outer, now);
            let all = gaps.len();
            gaps.retain(|gap| *gap < PERIOD * 1.6);
            assert!(gaps.len() * 10 >= all * 9 && (mean(&gaps) / PERIOD - 1.0).abs() < 0.06, "{gaps:?}");
            spreads.push(spread(&gaps));
            for mark in now {
                if [frame - 1, frame + 1]
                    .iter()
                    .all(|other| is_calm(mark.at, &curves[frame], &curves[*other]))
                {
                    let [before, after] =
                        [frame - 1, frame + 1].map(|other| nearest(&marks[other], mark.at) - mark.at);
                    let popped = before.length().max(after.length()) > PERIOD / 4.0;
                    pops.push(f32::from(popped));
                    jitters.extend((!popped).then(|| (before + after).length()));
                }
            }
        }
        let whole: Vec<_> = marks.iter().flatten().map(|mark| f32::from(mark.area > DOT * 0.75)).collect();
        let [spread, whole, popped, jitter] = [&spreads, &whole, &pops, &jitters].map(|values| mean(values));
        let good = spread <= 0.08 && whole >= 0.95 && pops.len() > 150 && popped <= 0.04 && jitter <= 0.35;
        assert!(
            good,
            "{seconds} s: spread {spread}, whole {whole}, pops {popped} of {}, jitter {jitter}",
            pops.len()
        );
    }
}
