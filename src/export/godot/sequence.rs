//! A routine as Godot plays it: stretches that each show a clip, or a cross-fade that was baked by sampling poses.

use std::collections::HashSet;

use glam::{DQuat, DVec3};

use super::clips::Animation;
use super::mesh;
use super::text::numbers;
use crate::asset::{Layer, Model, Moment, Posture, Property, Routine, Stint};

/// A baked animation has this many keys a second, and no more than this in all.
const RATE: f64 = 60.0;
const MOST_KEYS: f64 = 20_000.0;

/// What plays from some time on.
pub enum Stretch<'a> {
    Rest,
    Clip(&'a Stint),
    /// Until this time.
    Fade(f64),
}

/// Each with the time at which it begins. The first begins at 0.
pub fn stretches<'a>(model: &Model, routine: &'a Routine) -> Vec<(f64, Stretch<'a>)> {
    let mut starts: Vec<_> =
        routine.stints.iter().flat_map(|it| [it.at, it.at + it.blend]).chain([0.0]).collect();
    starts.sort_by(f64::total_cmp);
    starts.dedup_by(|next, last| *next - *last < 1e-6);
    let stretch = |(nth, &start): (usize, &f64)| {
        let end = starts.get(nth + 1).copied().unwrap_or(start + 1.0);
        let begun = routine.stints.partition_point(|stint| stint.at < start.midpoint(end));
        (
            start,
            match routine.layers(model, start.midpoint(end))[..] {
                [] => Stretch::Rest,
                [Layer { weight: 1.0, .. }] => Stretch::Clip(&routine.stints[begun - 1]),
                _ => Stretch::Fade(end),
            },
        )
    };
    starts.iter().enumerate().map(stretch).collect()
}

/// A model, with the names that its scene gives to its nodes and its parts.
pub struct Sampler<'a> {
    pub model: &'a Model,
    pub bones: &'a [String],
    pub parts: &'a [String],
}

impl Sampler<'_> {
    /// All that the routine changes, between two of its times. The end is taken a little early, before any jump there.
    pub fn between(&self, routine: &Routine, [start, end]: [f64; 2]) -> Animation {
        let steps = ((end - start) * RATE).ceil().clamp(1.0, MOST_KEYS);
        let times = (0..=steps as usize).map(|step| (end - start) * step as f64 / steps);
        let keys =
            times.map(|time| (time, routine.layers(self.model, (start + time).min(end - 1e-6).max(start))));
        self.sample(routine, keys.collect())
    }

    /// The same things at rest.
    pub fn rest(&self, routine: &Routine) -> Animation {
        self.sample(routine, vec![(0.0, Vec::new())])
    }

    fn sample(&self, routine: &Routine, keys: Vec<(f64, Vec<Layer>)>) -> Animation {
        let (model, posture) = (self.model, Posture::default());
        let (times, moments): (Vec<_>, Vec<_>) =
            keys.into_iter().map(|(time, layers)| (time, Moment { layers, posture: &posture })).unzip();
        let mut animation = Animation { length: times[times.len() - 1], ..Animation::default() };
        let mut add = |kind: &str, path: String, value: &dyn Fn(usize) -> Vec<f64>| {
            let rows =
                times.iter().enumerate().flat_map(|(key, time)| [vec![*time, 1.0], value(key)].concat());
            animation.add(kind, &path, true, numbers("PackedFloat32Array", rows));
        };
        let changed = changed(model, routine);
        let locals: Vec<Vec<(DVec3, DQuat, DVec3)>> = moments.iter().map(|it| model.locals_at(it)).collect();
        for (node, bone) in self.bones.iter().enumerate() {
            let tracks: [(_, _, &dyn Fn(usize) -> Vec<f64>); 3] = [
                (Property::Translation, "position_3d", &|key| locals[key][node].0.to_array().into()),
                (Property::Rotation, "rotation_3d", &|key| locals[key][node].1.to_array().into()),
                (Property::Scale, "scale_3d", &|key| locals[key][node].2.to_array().into()),
            ];
            for (_, kind, value) in tracks.into_iter().filter(|it| changed.contains(&(node, it.0))) {
                add(kind, format!("Skeleton:{bone}"), value);
            }
        }
        let poses: Vec<_> = moments.iter().map(|it| model.pose_at(it)).collect();
        for (index, part) in model.parts.iter().enumerate() {
            let is_weighed = |target: usize| {
                let properties = [Property::Weights, Property::Weight(target as u16)];
                part.node.is_some_and(|node| properties.iter().any(|it| changed.contains(&(node, *it))))
            };
            for (target, shape) in
                mesh::shapes(&model.meshes[part.mesh]).iter().enumerate().filter(|it| is_weighed(it.0))
            {
                add("blend_shape", format!("{}:{shape}", self.parts[index]), &|key| {
                    vec![poses[key].weights[index][target].into()]
                });
            }
        }
        for (index, path) in
            self.parts.iter().enumerate().filter(|_| changed.iter().any(|it| it.1 == Property::Visible))
        {
            let mut keys: Vec<_> = times
                .iter()
                .zip(&poses)
                .map(|(time, pose)| (*time, pose.visible[index].to_string()))
                .collect();
            keys.dedup_by(|next, last| next.1 == last.1);
            animation.add_values(&format!("{path}:visible"), &keys);
        }
        animation
    }
}

/// The properties of nodes that a routine's clips change, and the joints that it turns.
fn changed(model: &Model, routine: &Routine) -> HashSet<(usize, Property)> {
    let clips: HashSet<_> = routine.stints.iter().flat_map(|stint| &stint.clips).collect();
    let mut changed: HashSet<_> =
        routine.postures[0].turns.iter().map(|it| (it.0, Property::Rotation)).collect();
    for channel in clips.into_iter().flat_map(|clip| &model.clips()[clip].channels) {
        if channel.property == Property::Expression {
            let binds = model.rig.expressions[channel.node].morphs.iter();
            changed.extend(binds.map(|bind| (bind.node, Property::Weight(bind.target as u16))));
        } else {
            changed.insert((channel.node, channel.property));
        }
    }
    changed
}
