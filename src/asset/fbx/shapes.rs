//! Blend shapes. Each shape is a morph target; a channel with in-between shapes is an expression that drives several.

use std::collections::HashMap;

use glam::Vec3;

use super::nodes::{Tree, vector};
use crate::asset::{Expression, MorphBind, MorphTarget, Property, Rig};

/// What one blend channel's weight goes to: a property of a node.
pub type Drivers = HashMap<u32, Vec<(usize, Property)>>;

fn channels(mesh: &ufbx::Mesh) -> impl Iterator<Item = &ufbx::BlendChannel> {
    mesh.blend_deformers.iter().flat_map(|deformer| &deformer.channels)
}

/// Whether its weight is not simply that of one shape.
fn has_steps(channel: &ufbx::BlendChannel) -> bool {
    !matches!(channel.keyframes.as_ref(), [only] if only.target_weight == 1.0)
}

/// Maya puts the deformer's name before the channel's.
fn name(deformer: &ufbx::BlendDeformer, channel: &ufbx::BlendChannel) -> String {
    let own = channel.element.name.strip_prefix(&*deformer.element.name).and_then(|it| it.strip_prefix('.'));
    own.unwrap_or(&channel.element.name).into()
}

/// The shapes of a mesh, in the order of its morph targets.
pub fn shapes(mesh: &ufbx::Mesh) -> impl Iterator<Item = &ufbx::BlendShape> {
    channels(mesh).flat_map(|channel| &channel.keyframes).map(|key| &*key.shape)
}

/// Their names. The shapes of one channel share its name, which its expression then stands for.
pub fn names(mesh: &ufbx::Mesh) -> Vec<String> {
    let named = mesh.blend_deformers.iter().flat_map(|deformer| {
        deformer.channels.iter().flat_map(move |it| vec![name(deformer, it); it.keyframes.len()])
    });
    named.collect()
}

/// A shape's offsets for vertices that come from these control points, of which the mesh has `count`.
pub fn target(shape: &ufbx::BlendShape, name: &str, points: &[u32], count: usize) -> MorphTarget {
    let spread = |offsets: &[ufbx::Vec3]| {
        let mut all = vec![Vec3::ZERO; count];
        for (nth, (&point, &offset)) in shape.offset_vertices.iter().zip(offsets).enumerate() {
            let weight = shape.offset_weights.get(nth).copied().unwrap_or(1.0);
            all.get_mut(point as usize).into_iter().for_each(|it| *it += (vector(offset) * weight).as_vec3());
        }
        points.iter().map(|&point| all[point as usize]).collect()
    };
    let bends = shape.normal_offsets.iter().any(|&offset| vector(offset).length_squared() > 0.0);
    let normals = if bends { spread(&shape.normal_offsets) } else { Vec::new() };
    MorphTarget { name: name.into(), positions: spread(&shape.position_offsets), normals }
}

/// Gives the rig its weights at rest and its expressions.
pub fn bind(tree: &Tree, rig: &mut Rig) -> Drivers {
    let (mut drivers, mut expressions) = (Drivers::new(), HashMap::new());
    for (node, mesh) in
        tree.nodes.iter().enumerate().filter_map(|(index, it)| Some((index, it.mesh.as_ref()?)))
    {
        let (names, weights) = (names(mesh), &mut rig.nodes[node].weights);
        for channel in channels(mesh).filter(|channel| !channel.keyframes.is_empty()) {
            let (first, driven) = (weights.len(), drivers.entry(channel.element.element_id).or_default());
            if !has_steps(channel) {
                weights.push(channel.weight as f32);
                driven.extend(u16::try_from(first).map(|target| (node, Property::Weight(target))));
                continue;
            }
            weights.resize(first + channel.keyframes.len(), 0.0);
            let index = *expressions.entry(channel.element.element_id).or_insert_with(|| {
                driven.push((rig.expressions.len(), Property::Expression));
                let (name, weight) = (names[first].clone(), channel.weight as f32);
                rig.expressions.push(Expression { name, weight, ..Expression::default() });
                rig.expressions.len() - 1
            });
            rig.expressions[index].morphs.extend(in_betweens(channel, node, first));
        }
    }
    drivers
}

/// Each shape is whole at its own weight of the channel, and fades toward its neighbours'.
fn in_betweens(channel: &ufbx::BlendChannel, node: usize, first: usize) -> Vec<MorphBind> {
    let peaks: Vec<_> = channel.keyframes.iter().map(|key| key.target_weight as f32).collect();
    let mut stops = [&peaks[..], &[0.0]].concat();
    stops.sort_by(f32::total_cmp);
    stops.dedup();
    let bind = |(nth, peak): (usize, &f32)| {
        let at = stops.partition_point(|stop| stop < peak);
        let near = &stops[at.saturating_sub(2)..stops.len().min(at + 3)];
        let curve = near.iter().map(|stop| [*stop, f32::from(stop == peak)]).collect();
        MorphBind { node, target: first + nth, curve }
    };
    peaks.iter().enumerate().map(bind).collect()
}
