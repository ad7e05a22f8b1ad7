//! Takes as clips. ufbx bakes their layers, Euler angles and pivots into straight keys.

use std::collections::HashSet;

use ufbx::{ApertureMode, BakeOpts, BakedProp};

use super::nodes::{Tree, vector};
use super::parse::{bounded, explain};
use super::shapes::{self, Drivers};
use crate::Result;
use crate::asset::files::Context;
use crate::asset::finder::Finder;
use crate::asset::{Animation, Channel, Interpolation, Property, Rig};

/// The nodes, with a clip for each take that is not empty.
pub fn rig(scene: &ufbx::Scene, tree: &Tree, finder: &Finder) -> Result<Rig> {
    let mut rig = tree.rig(scene);
    let drivers = shapes::bind(tree, &mut rig);
    for take in &scene.anim_stacks {
        let clip = read(scene, take, tree, &drivers, finder);
        let clip = clip.at(format_args!("take {:?}", &*take.element.name))?;
        rig.animations.extend((!clip.channels.is_empty()).then_some(clip));
    }
    Ok(rig)
}

fn read(
    scene: &ufbx::Scene,
    take: &ufbx::AnimStack,
    tree: &Tree,
    drivers: &Drivers,
    finder: &Finder,
) -> Result<Animation> {
    let options = BakeOpts {
        temp_allocator: bounded(),
        result_allocator: bounded(),
        trim_start_time: true,
        resample_rate: 60.0,
        max_keyframe_segments: 256,
        key_reduction_enabled: true,
        ..BakeOpts::default()
    };
    let baked = ufbx::bake_anim(scene, &take.anim, options).map_err(explain)?;
    let duration = if baked.playback_duration > 0.0 { baked.playback_duration } else { baked.key_time_max };
    let mut clip =
        Animation { name: take.element.name.to_string(), duration: duration.max(0.0), channels: Vec::new() };
    let props = take.layers.iter().flat_map(|layer| &layer.anim_props);
    let keyed: HashSet<_> = props.map(|it| (it.element.element_id, &*it.prop_name)).collect();

    for keys in &baked.nodes {
        let Some(node) = tree.index(keys.typed_id) else { continue };
        let rest = &tree.nodes[node].local_transform;
        let vectors = |keys: &[ufbx::BakedVec3], property| {
            channel(node, property, keys.iter().map(|key| (key.time, vector(key.value).to_array())))
        };
        let turn = |it: ufbx::Quat| [it.x, it.y, it.z, it.w];
        let turns = keys.rotation_keys.iter().map(|key| (key.time, turn(key.value)));
        let all = [
            (
                "Lcl Translation",
                vectors(&keys.translation_keys, Property::Translation),
                &vector(rest.translation).to_array()[..],
            ),
            ("Lcl Rotation", channel(node, Property::Rotation, turns), &turn(rest.rotation)),
            ("Lcl Scaling", vectors(&keys.scale_keys, Property::Scale), &vector(rest.scale).to_array()),
        ];
        for (name, channel, rest) in all {
            // ufbx bakes all three if one has a curve. Another model that borrows the clip keeps its own of the others.
            let moves =
                channel.values.iter().zip(rest.iter().cycle()).any(|(key, rest)| *key != *rest as f32);
            clip.channels.extend((moves || keyed.contains(&(keys.element_id, name))).then_some(channel));
        }
    }
    for element in &baked.elements {
        for prop in &element.props {
            for channel in property(scene, tree, drivers, element.element_id, prop) {
                finder.reserve(8 * channel.times.len() as u64)?;
                clip.channels.push(channel);
            }
        }
    }
    clip.channels.retain(|channel| !channel.times.is_empty());
    for channel in &mut clip.channels {
        finder.reserve(4 * (channel.times.len() + channel.values.len()) as u64)?;
        channel.check()?;
        crop(channel, clip.duration);
    }
    Ok(clip)
}

fn channel<const N: usize>(
    node: usize,
    property: Property,
    keys: impl Iterator<Item = (f64, [f64; N])>,
) -> Channel {
    let (times, values): (_, Vec<_>) =
        keys.map(|(time, value)| (time as f32, value.map(|it| it as f32))).unzip();
    let interpolation =
        if property == Property::Visible { Interpolation::Step } else { Interpolation::Linear };
    Channel { node, property, interpolation, times, values: values.into_flattened() }
}

/// The channels for a property that is no part of a transform.
fn property<'a>(
    scene: &'a ufbx::Scene,
    tree: &'a Tree,
    drivers: &'a Drivers,
    element: u32,
    prop: &'a BakedProp,
) -> Box<dyn Iterator<Item = Channel> + 'a> {
    let numbers = move |node, property, convert: &dyn Fn(f64) -> f64| {
        channel(node, property, prop.keys.iter().map(|key| (key.time, [convert(key.value.x)])))
    };
    let owner = &scene.elements[element as usize];
    match (owner.type_, &*prop.name) {
        (ufbx::ElementType::BlendChannel, "DeformPercent") => {
            let driven = drivers.get(&element).into_iter().flatten();
            Box::new(driven.map(move |&(node, property)| numbers(node, property, &|percent| percent / 100.0)))
        }
        (ufbx::ElementType::Node, "Visibility") => {
            let node = tree.index(owner.typed_id).into_iter();
            Box::new(node.map(move |node| numbers(node, Property::Visible, &|value| value)))
        }
        (ufbx::ElementType::Camera, name) => {
            let camera = &scene.cameras[owner.typed_id as usize];
            let (ruling, slope): (_, fn(f64) -> f64) = match camera.aperture_mode {
                ApertureMode::FocalLength => ("FocalLength", f64::recip),
                ApertureMode::HorizontalAndVertical => ("FieldOfViewY", |it| (it / 2.0).to_radians().tan()),
                _ => ("FieldOfView", |it| (it / 2.0).to_radians().tan()),
            };
            let rest = ufbx::find_prop(&owner.props, name).map_or(0.0, |it| it.value_vec4.x);
            let zooms =
                name == ruling && rest > 0.0 && camera.projection_mode == ufbx::ProjectionMode::Perspective;
            let fov =
                move |it| 2.0 * (camera.field_of_view_tan.y * slope(it) / slope(rest)).atan().to_degrees();
            let nodes = owner.instances.iter().filter(move |_| zooms);
            Box::new(
                nodes.filter_map(move |it| {
                    Some(numbers(tree.index(it.element.typed_id)?, Property::Lens, &fov))
                }),
            )
        }
        _ => Box::new(std::iter::empty()),
    }
}

/// A take may be a stretch of longer curves.
fn crop(channel: &mut Channel, duration: f64) {
    let end = duration as f32;
    if channel.times.iter().all(|time| (0.0..=end).contains(time)) {
        return;
    }
    let inside = channel.times.iter().copied().filter(|time| *time > 0.0 && *time < end);
    let times: Vec<_> = [0.0].into_iter().chain(inside).chain([end]).collect();
    let (mut values, mut value) = (Vec::new(), Vec::new());
    for &time in &times {
        channel.sample(time.into(), &mut value);
        values.extend(value.iter().map(|&number| number as f32));
    }
    (channel.times, channel.values) = (times, values);
}
