//! glTF animations as clips, with the properties that `KHR_animation_pointer` adds.

use std::collections::HashSet;

use super::accessor::Array;
use super::json::{self, Document, entry};
use super::material::{Materials, emissive_strength, is_unlit};
use super::source::Source;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::{Alpha, Animation, Channel, Interpolation, Lens, Map, ModelCamera, Property};

/// The file's indices of the nodes, cameras or materials of which any clip changes one of `properties`.
pub fn changed(document: &Document, properties: &[Property]) -> HashSet<usize> {
    let channels = document.animations.iter().flat_map(|animation| &animation.channels);
    let targets = channels.filter_map(|channel| target(&channel.target));
    targets.filter(|(_, property)| properties.contains(property)).map(|(index, _)| index).collect()
}

/// The property that a channel changes, and the file's index of its node, camera or material.
/// `None` for what has no part in a stylised picture.
fn target(target: &json::Target) -> Option<(usize, Property)> {
    let (list, index, path) = match target.extensions["KHR_animation_pointer"]["pointer"].as_str() {
        Some(pointer) => {
            let mut steps = pointer.strip_prefix('/')?.splitn(3, '/');
            (steps.next()?, steps.next()?.parse().ok()?, steps.next()?)
        }
        None => ("nodes", target.node?, target.path.as_str()),
    };
    let property = match (list, path) {
        ("nodes", "translation") => Property::Translation,
        ("nodes", "rotation") => Property::Rotation,
        ("nodes", "scale") => Property::Scale,
        ("nodes", "weights") => Property::Weights,
        ("nodes", "extensions/KHR_node_visibility/visible") => Property::Visible,
        ("nodes", _) => Property::Weight(path.strip_prefix("weights/")?.parse().ok()?),
        ("cameras", "perspective/yfov" | "orthographic/ymag") => Property::Lens,
        ("cameras", "perspective/znear" | "orthographic/znear") => Property::Near,
        ("cameras", "perspective/zfar" | "orthographic/zfar") => Property::Far,
        ("materials", "pbrMetallicRoughness/baseColorFactor") => Property::BaseColor,
        ("materials", "emissiveFactor") => Property::Emissive,
        ("materials", "extensions/KHR_materials_emissive_strength/emissiveStrength") => {
            Property::EmissiveStrength
        }
        ("materials", "alphaCutoff") => Property::Cutoff,
        ("materials", _) => {
            let (texture, key) = path.split_once("/extensions/KHR_texture_transform/")?;
            let map = match texture {
                "pbrMetallicRoughness/baseColorTexture" => Map::Base,
                "emissiveTexture" => Map::Emissive,
                _ => return None,
            };
            match key {
                "offset" => Property::UvOffset(map),
                "scale" => Property::UvScale(map),
                "rotation" => Property::UvRotation(map),
                _ => return None,
            }
        }
        _ => return None,
    };
    Some((index, property))
}

/// What the channels of a file can refer to.
pub struct Targets<'a> {
    pub source: &'a Source<'a>,
    /// Our index for each of the file's nodes.
    pub order: &'a [usize],
    /// For each of the file's cameras, ours that are made from it.
    pub cameras: Vec<Vec<&'a ModelCamera>>,
    pub materials: &'a Materials,
}

impl Targets<'_> {
    /// Reads a clip.
    pub fn read(&self, animation: &json::Animation) -> Result<Animation> {
        let (mut channels, mut defaults) = (Vec::new(), Vec::new());
        for (index, channel) in animation.channels.iter().enumerate() {
            self.add(animation, channel, &mut channels, &mut defaults).at(format_args!("channel {index}"))?;
        }
        let mut present: HashSet<_> = channels.iter().map(|it: &Channel| (it.node, it.property)).collect();
        channels.extend(defaults.into_iter().filter(|it| present.insert((it.node, it.property))));
        // These multiply what their partners have set.
        channels
            .sort_by_key(|it| matches!(it.property, Property::EmissiveStrength | Property::UvRotation(_)));
        channels.iter().try_for_each(Channel::check)?;
        let duration = channels.iter().flat_map(|it| it.times.last()).fold(0.0, |a: f32, &b| a.max(b));
        Ok(Animation { name: animation.name.clone(), duration: duration.into(), channels })
    }

    /// Adds our channels for one of the file's, and to `defaults` what they need if the clip lacks it.
    fn add(
        &self,
        animation: &json::Animation,
        channel: &json::Channel,
        channels: &mut Vec<Channel>,
        defaults: &mut Vec<Channel>,
    ) -> Result<()> {
        let Some((index, property)) = target(&channel.target) else { return Ok(()) };
        let (source, keys) = (self.source, entry(&animation.samplers, channel.sampler, "sampler")?);
        let times: Vec<f32> = Array::open(source, keys.input)?.floats(source, 1, None).at("times")?;
        let width = property.width().unwrap_or(1);
        let values = Array::open(source, keys.output)?.floats(source, width, None).at("values")?;
        if times.is_empty() {
            return Ok(());
        }
        let mut channel = Channel { node: index, property, interpolation: keys.interpolation, times, values };
        channel.check()?;
        if property == Property::Visible && channel.interpolation == Interpolation::Linear {
            channel.interpolation = Interpolation::Step;
        }
        if let Property::Weight(target) = property {
            let mesh = entry(&source.document.nodes, index, "node")?.mesh;
            let first = mesh.and_then(|mesh| source.document.meshes.get(mesh)?.primitives.first());
            entry(first.map_or(&[][..], |primitive| &primitive.targets), target.into(), "morph target")?;
        }
        if property.of_geometry() {
            channels.push(Channel { node: *entry(self.order, index, "node")?, ..channel });
        } else if !property.of_material() {
            for camera in entry(&self.cameras, index, "camera")? {
                source.reserve(size_of_val(&channel.values[..]) as u64 * 2)?;
                let unit = match (property, camera.lens) {
                    (Property::Lens, Lens::Perspective { .. }) => 1f32.to_degrees(),
                    (Property::Lens, Lens::Orthographic { .. }) => 2.0,
                    _ => 1.0,
                };
                let values = channel.values.iter().map(|value| value * unit).collect();
                channels.extend(camera.node.map(|node| Channel { node, values, ..channel.clone() }));
            }
        } else if let Some(ours) = self.materials.ours(index) {
            let file = &source.document.materials[index];
            if is_unlit(file) && matches!(property, Property::Emissive | Property::EmissiveStrength) {
                return Ok(());
            }
            channel.node = ours;
            self.adapt(file, &mut channel);
            defaults.extend(partner(file, property).map(|(property, values)| Channel {
                node: ours,
                property,
                interpolation: Interpolation::Step,
                times: vec![0.0],
                values,
            }));
            channels.push(channel);
        }
        Ok(())
    }

    /// Does to a material's keys what was done to its own values.
    fn adapt(&self, file: &json::Material, channel: &mut Channel) {
        let (material, rows) = (&self.materials.materials[channel.node], channel.rows());
        let colors = channel.values.as_chunks_mut::<4>().0.iter_mut();
        let blended = file.alpha_mode.as_ref().is_some_and(|mode| mode.eq_ignore_ascii_case("BLEND"));
        let given = file.pbr_metallic_roughness.base_color_factor.map_or(1.0, |color| color[3]);
        match channel.property {
            Property::UvRotation(_) => channel.values.iter_mut().for_each(|angle| *angle = -*angle),
            // Glass has an opacity that is not the file's.
            Property::BaseColor if blended && given > material.base_color.w => {
                colors.for_each(|color| color[3] *= material.base_color.w / given.min(1.0))
            }
            Property::BaseColor if !blended && !matches!(material.alpha, Alpha::Mask(_)) => {
                let opacity = if material.alpha == Alpha::Blend { material.base_color.w } else { 1.0 };
                colors
                    .zip(0..)
                    .for_each(|(color, row)| color[3] = if row % rows == rows / 2 { opacity } else { 0.0 })
            }
            _ => {}
        }
    }
}

/// The property that a material has multiplied into one value with `property`, and its value at rest.
fn partner(file: &json::Material, property: Property) -> Option<(Property, Vec<f32>)> {
    let transform = |map| {
        let usage = match map {
            Map::Base => &file.pbr_metallic_roughness.base_color_texture,
            Map::Emissive => &file.emissive_texture,
        };
        usage.as_ref().map(|usage| &usage.extensions.transform)
    };
    Some(match property {
        Property::Emissive => (Property::EmissiveStrength, vec![emissive_strength(file)]),
        Property::EmissiveStrength => (Property::Emissive, file.emissive_factor.into()),
        Property::UvScale(map) => (Property::UvRotation(map), vec![-transform(map)?.rotation]),
        Property::UvRotation(map) => {
            (Property::UvScale(map), transform(map)?.scale.unwrap_or([1.0; 2]).into())
        }
        _ => return None,
    })
}
