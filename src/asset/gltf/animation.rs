//! glTF animations as clips.

use super::accessor::Array;
use super::json::{self, entry};
use super::source::Source;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::{Animation, Channel, Interpolation, Property};

/// Reads a clip. `order` gives our index for each of the file's nodes.
pub fn read(source: &Source, animation: &json::Animation, order: &[usize]) -> Result<Animation> {
    let mut channels = Vec::new();
    for (index, channel) in animation.channels.iter().enumerate() {
        channels.extend(read_channel(source, animation, channel, order).at(format_args!("channel {index}"))?);
    }
    let duration = channels.iter().flat_map(|channel| channel.times.last()).fold(0.0, |a: f32, &b| a.max(b));
    Ok(Animation { name: animation.name.clone(), duration: duration.into(), channels })
}

/// The node and property that a channel moves, also by `KHR_animation_pointer`; `None` for anything else.
fn target(target: &json::Target) -> Option<(usize, Property)> {
    let (node, path) = match target.extensions["KHR_animation_pointer"]["pointer"].as_str() {
        Some(pointer) => {
            let (node, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
            (node.parse().ok()?, path)
        }
        None => (target.node?, target.path.as_str()),
    };
    let property = match path {
        "translation" => Property::Translation,
        "rotation" => Property::Rotation,
        "scale" => Property::Scale,
        "weights" => Property::Weights,
        _ => return None,
    };
    Some((node, property))
}

fn read_channel(
    source: &Source,
    animation: &json::Animation,
    channel: &json::Channel,
    order: &[usize],
) -> Result<Option<Channel>> {
    let Some((node, property)) = target(&channel.target) else { return Ok(None) };
    let node = *entry(order, node, "node")?;
    let keys = entry(&animation.samplers, channel.sampler, "sampler")?;
    let times: Vec<f32> = Array::open(source, keys.input)?.floats(source, 1, None).at("times")?;
    if !times.is_sorted() {
        refuse!("its times are out of order");
    }
    let width = property.width().unwrap_or(1);
    let values: Vec<f32> = Array::open(source, keys.output)?.floats(source, width, None).at("values")?;
    if times.is_empty() {
        return Ok(None);
    }
    let rows = times.len() * if keys.interpolation == Interpolation::CubicSpline { 3 } else { 1 };
    let fits = if property == Property::Weights {
        values.len().is_multiple_of(rows)
    } else {
        values.len() == rows * width
    };
    if !fits {
        refuse!("it has {} values for {} times", values.len() / width, times.len());
    }
    Ok(Some(Channel { node, property, interpolation: keys.interpolation, times, values }))
}
