//! One joint's keys, from the space of the file that has them to the model's.

use std::collections::HashMap;

use glam::{DAffine3, DQuat, DVec3};

use crate::Result;
use crate::asset::finder::Finder;
use crate::asset::rig::rotation;
use crate::asset::{Channel, Interpolation, Node, Property, Rig};

/// Keys a second, and the most between two of the file's, where its own do not go straight.
const RATE: f32 = 60.0;
const MOST_STEPS: usize = 64;

/// Kept in parts, since a matrix does not say which of its axes is mirrored.
#[derive(Clone, Copy)]
pub struct Transform {
    pub translation: DVec3,
    pub rotation: DQuat,
    pub scale: DVec3,
}

impl Transform {
    pub fn of(matrix: DAffine3) -> Self {
        if !matrix.matrix3.determinant().is_normal() {
            return Self { translation: matrix.translation, rotation: DQuat::IDENTITY, scale: DVec3::ONE };
        }
        let (scale, turn, translation) = matrix.to_scale_rotation_translation();
        Self { translation, rotation: rotation(&turn.to_array()), scale }
    }

    pub fn local(node: &Node) -> Self {
        Self { translation: node.translation, rotation: node.rotation, scale: node.scale }
    }

    pub fn affine(self) -> DAffine3 {
        DAffine3::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    /// Its mean scale.
    pub fn size(self) -> f64 {
        self.scale.element_product().abs().cbrt()
    }

    /// With a child's.
    pub fn then(self, child: Self) -> Self {
        Self {
            translation: self.translation + self.rotation * (self.scale * child.translation),
            rotation: self.rotation * child.rotation,
            scale: self.scale * child.scale,
        }
    }
}

/// How one of the model's nodes follows one of the file's, whose transform is taken within its anchor.
pub struct Link {
    pub theirs: usize,
    pub ours: usize,
    /// What lies between the anchor and the node: a fixed transform, then the nodes that the model lacks.
    pub base: Transform,
    pub chain: Vec<usize>,
    /// What the rotation is multiplied by, on the left and on the right.
    pub turns: [DQuat; 2],
    /// What becomes of the translation and of the scale, if they are taken.
    pub moves: Option<DAffine3>,
    pub scales: Option<DVec3>,
}

impl Link {
    /// The node's parent within the anchor.
    pub fn upper(&self, mut local: impl FnMut(usize) -> Transform) -> Transform {
        self.chain.iter().fold(self.base, |parent, &node| parent.then(local(node)))
    }

    /// `keyed` has a clip's channels of transforms, by the file's nodes.
    pub fn channels(
        &self,
        file: &Rig,
        keyed: &HashMap<usize, Vec<&Channel>>,
        finder: &Finder,
    ) -> Result<Vec<Channel>> {
        let of = |node: &usize| keyed.get(node).into_iter().flatten().copied();
        let (above, mut value): (Vec<_>, _) = (self.chain.iter().flat_map(of).collect(), Vec::new());
        let mut at = |time: f32| {
            let mut local = |node: usize| {
                let mut local = Transform::local(&file.nodes[node]);
                for channel in of(&node) {
                    channel.sample(time.into(), &mut value);
                    match channel.property {
                        Property::Translation => local.translation = DVec3::from_slice(&value),
                        Property::Rotation => local.rotation = rotation(&value),
                        _ => local.scale = DVec3::from_slice(&value),
                    }
                }
                local
            };
            self.upper(&mut local).then(local(self.theirs))
        };
        let mut channels = Vec::new();
        let taken = [
            (Property::Translation, self.moves.is_some()),
            (Property::Rotation, true),
            (Property::Scale, self.scales.is_some()),
        ];
        for (property, _) in taken.into_iter().filter(|it| it.1) {
            let carries = |it: &&Channel| it.property == property || property == Property::Translation;
            let own = of(&self.theirs).filter(|it| it.property == property);
            let sources: Vec<_> = above.iter().copied().filter(carries).chain(own).collect();
            let (times, interpolation) = times(&sources, property);
            finder.reserve(20 * (times.len() * (1 + self.chain.len())) as u64)?;
            let mut values = Vec::new();
            for now in times.iter().map(|&time| at(time)) {
                match property {
                    Property::Translation => values.extend(
                        self.moves.unwrap_or_default().transform_point3(now.translation).as_vec3().to_array(),
                    ),
                    Property::Rotation => {
                        values.extend((self.turns[0] * now.rotation * self.turns[1]).as_quat().to_array())
                    }
                    _ => values.extend((self.scales.unwrap_or(DVec3::ONE) * now.scale).as_vec3().to_array()),
                }
            }
            channels.extend((!times.is_empty()).then_some(Channel {
                node: self.ours,
                property,
                interpolation,
                times,
                values,
            }));
        }
        Ok(channels)
    }
}

/// The keys that it takes to follow all of `sources`.
fn times(sources: &[&Channel], property: Property) -> (Vec<f32>, Interpolation) {
    if let [only] = sources
        && only.property == property
        && only.interpolation != Interpolation::CubicSpline
    {
        // Two keys at one time are a jump, and sampling there would give the later twice.
        let jumps =
            only.times.iter().enumerate().map(|(at, &time)| {
                if only.times.get(at + 1) == Some(&time) { time.next_down() } else { time }
            });
        let mut times: Vec<_> = jumps.collect();
        times.sort_by(f32::total_cmp);
        return (times, only.interpolation);
    }
    let mut times = Vec::new();
    for channel in sources {
        times.extend(&channel.times);
        for span in channel.times.windows(2) {
            let steps = match channel.interpolation {
                Interpolation::Step => 1,
                _ => (((span[1] - span[0]) * RATE).round() as usize).clamp(1, MOST_STEPS),
            };
            times.extend((1..steps).map(|step| span[0] + (span[1] - span[0]) * step as f32 / steps as f32));
            times.extend((channel.interpolation == Interpolation::Step).then(|| span[1].next_down()));
        }
    }
    times.sort_by(f32::total_cmp);
    times.dedup();
    (times, Interpolation::Linear)
}
