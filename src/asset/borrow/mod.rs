//! Clips from another file, for a model that has the same skeleton.

mod gaze;
mod joints;
mod link;

use std::collections::{BTreeSet, HashMap};

use super::finder::Finder;
use super::posture::bare;
use super::rig::ClipFile;
use super::{Animation, Channel, Model, Morph, Property};
use crate::Result;
use crate::text::excerpt;
use joints::Matching;

/// Names in a message.
const LISTED: usize = 24;

/// Adds those of the file's clips that move anything of the model.
pub(super) fn add(model: &mut Model, mut file: ClipFile, finder: &Finder) -> Result<()> {
    file.rig.check_nodes()?;
    file.rig.animations.retain(|clip| !clip.channels.is_empty());
    if file.rig.animations.is_empty() {
        refuse!("there is no clip in it");
    }
    let (matching, morphs) = (Matching::new(&model.rig, &file.rig), model.morphs());
    let loose = morphs.iter().rev().map(|(name, morph)| (bare(name), morph));
    let morphs: HashMap<_, _> =
        loose.chain(morphs.iter().map(|(name, morph)| (name.clone(), morph))).collect();
    let (mut clips, mut idle) = (Vec::new(), Vec::new());
    for clip in &file.rig.animations {
        let mut channels = matching.channels(clip, finder)?;
        for channel in &clip.channels {
            for (column, name) in weights(&file, channel) {
                let driven = match morphs.get(name).or_else(|| morphs.get(&bare(name))) {
                    _ if name.is_empty() => Vec::from_iter(unnamed(&matching, channel, column)),
                    found => found.map_or(Vec::new(), |morph| driven(morph)),
                };
                for (node, property) in driven {
                    finder.reserve(16 * channel.times.len() as u64)?;
                    channels.push(Channel { node, property, ..single(channel, column) });
                }
            }
        }
        let looking =
            clip.channels.iter().rfind(|it| Some(it.node) == file.gaze && it.property == Property::Rotation);
        if let Some((gaze, source)) = model.rig.gaze.zip(looking) {
            finder.reserve(1024 * source.times.len() as u64)?;
            channels.extend(gaze.channels(&model.rig, source));
        }
        channels.iter().try_for_each(Channel::check)?;
        match channels.is_empty() {
            true => idle.push(clip.name.as_str()),
            false => clips.push(Animation { name: clip.name.clone(), duration: clip.duration, channels }),
        }
    }

    let moved: BTreeSet<_> = file
        .rig
        .animations
        .iter()
        .flat_map(|clip| &clip.channels)
        .filter(|it| it.property.of_geometry())
        .map(|it| it.node)
        .collect();
    let name = |node: usize| file.rig.nodes[node].name.as_str();
    let moved_joints: Vec<_> =
        file.rig.all_joints().into_iter().filter(|node| moved.contains(node)).collect();
    if clips.is_empty() {
        let moved = if moved_joints.is_empty() { Vec::from_iter(moved) } else { moved_joints };
        let channels = file.rig.animations.iter().flat_map(|clip| &clip.channels);
        let weighed: BTreeSet<_> = channels.flat_map(|it| weights(&file, it)).map(|it| it.1).collect();
        let joints = model.rig.poseable().into_iter().map(|node| model.rig.nodes[node].name.as_str());
        refuse!(
            "none of its joints is the model's. It moves {}; the model has {}",
            listed(moved.iter().map(|&node| name(node)).chain(weighed)),
            listed(joints)
        );
    }
    let strays: Vec<_> = moved_joints.into_iter().filter(|node| matching.misses(*node)).map(name).collect();
    if !strays.is_empty() {
        finder
            .note(format_args!("the model lacks these joints that it moves: {}", listed(strays.into_iter())));
    }
    if !idle.is_empty() {
        finder.note(format_args!("these clips move nothing of the model: {}", listed(idle.into_iter())));
    }
    if let [only] = &mut clips[..] {
        only.name = finder.model.file_stem().unwrap_or_default().to_string_lossy().into();
    }
    model.rig.borrowed += clips.len();
    model.rig.animations.extend(clips);
    Ok(())
}

/// The morphs that a channel weighs: which number of its values each is, and its name.
fn weights<'a>(file: &'a ClipFile, channel: &Channel) -> Vec<(usize, &'a str)> {
    let name = |target: usize| file.targets[channel.node].get(target).map_or("", String::as_str);
    match channel.property {
        Property::Weights => (0..channel.width()).map(|target| (target, name(target))).collect(),
        Property::Weight(target) => vec![(0, name(target.into()))],
        Property::Expression => vec![(0, &file.rig.expressions[channel.node].name)],
        _ => Vec::new(),
    }
}

/// A morph target with no name goes by its node and its place.
fn unnamed(matching: &Matching, channel: &Channel, column: usize) -> Option<(usize, Property)> {
    let property = match channel.property {
        Property::Weights => Property::Weight(column.try_into().ok()?),
        Property::Expression => return None,
        one => one,
    };
    Some((matching.ours[channel.node]?, property))
}

fn driven(morph: &Morph) -> Vec<(usize, Property)> {
    match morph {
        Morph::Expressions(all) => all.iter().map(|&index| (index, Property::Expression)).collect(),
        Morph::Targets(all) => all
            .iter()
            .filter_map(|&(node, target)| Some((node, Property::Weight(target.try_into().ok()?))))
            .collect(),
    }
}

/// One number of each of a channel's values.
fn single(channel: &Channel, column: usize) -> Channel {
    let values = channel.values.iter().copied().skip(column).step_by(channel.width()).collect();
    Channel { times: channel.times.clone(), values, ..*channel }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    let first: Vec<_> = names.iter().take(LISTED).map(|name| format!("{:?}", excerpt(name))).collect();
    match names.len() {
        0 => "nothing with a name".into(),
        count if count > LISTED => format!("{} and {} more", first.join(", "), count - LISTED),
        _ => first.join(", "),
    }
}
