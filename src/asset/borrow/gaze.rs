//! VRM's `lookAt`: how a direction of gaze turns an avatar's eyes, or weighs its expressions.

use glam::{DQuat, EulerRot};

use crate::asset::rig::rotation;
use crate::asset::{Channel, Gaze, Interpolation, Property, Rig};

/// Keys a second, and the most between two of the clip's.
const RATE: f32 = 30.0;
const MOST_STEPS: usize = 32;

impl Gaze {
    /// What the keys of a gaze's rotation, from straight ahead, do to the avatar that `rig` is.
    pub(super) fn channels(&self, rig: &Rig, source: &Channel) -> Vec<Channel> {
        let between = source.times.windows(2).flat_map(|span| {
            let steps = (((span[1] - span[0]) * RATE) as usize).clamp(1, MOST_STEPS);
            (0..steps).map(move |step| span[0] + (span[1] - span[0]) * step as f32 / steps as f32)
        });
        let (mut times, mut value): (Vec<_>, _) =
            (between.chain(source.times.last().copied()).collect(), Vec::new());
        times.sort_by(f32::total_cmp);
        // To the avatar's left, and down.
        let angles = times.iter().map(|&time| {
            source.sample(time.into(), &mut value);
            let (yaw, pitch, _) = rotation(&value).to_euler(EulerRot::YXZ);
            [yaw, pitch].map(f64::to_degrees)
        });
        let angles: Vec<_> = angles.collect();
        let interpolation = if source.interpolation == Interpolation::Step {
            Interpolation::Step
        } else {
            Interpolation::Linear
        };
        let channel =
            |node, property, values| Channel { node, property, interpolation, times: times.clone(), values };
        let mapped = |range: usize, degrees: f64| {
            let [most, full] = self.ranges[range];
            (degrees / most.max(1e-6)).clamp(0.0, 1.0) * full
        };
        if !self.by_joints {
            let ways = [
                ("lookLeft", 1, 0, 1.0),
                ("lookRight", 1, 0, -1.0),
                ("lookDown", 2, 1, 1.0),
                ("lookUp", 3, 1, -1.0),
            ];
            let weighed = ways.into_iter().filter_map(|(name, range, axis, sign)| {
                let weights =
                    angles.iter().map(|it| mapped(range, it[axis] * sign).min(1.0) as f32).collect();
                Some(channel(
                    rig.expressions.iter().position(|it| it.name == name)?,
                    Property::Expression,
                    weights,
                ))
            });
            return weighed.collect();
        }
        let rest = rig.at_rest();
        let turned = [("leftEye", 1, 0), ("rightEye", 0, 1)].into_iter().filter_map(|(name, left, right)| {
            let node = *rig.humanoid.get(name)?;
            let axes = rotation(&rest[node].to_scale_rotation_translation().1.to_array());
            let turns = angles.iter().flat_map(|&[yaw, pitch]| {
                let [yaw, pitch] =
                    [mapped(left, yaw) - mapped(right, -yaw), mapped(2, pitch) - mapped(3, -pitch)];
                let turn = DQuat::from_euler(EulerRot::YXZ, yaw.to_radians(), pitch.to_radians(), 0.0);
                (rig.nodes[node].rotation * axes.inverse() * turn * axes).as_quat().to_array()
            });
            Some(channel(node, Property::Rotation, turns.collect()))
        });
        turned.collect()
    }
}
