//! Animations, and a model's clips as such.

use std::collections::{HashMap, HashSet};

use glam::DVec4;

use super::mesh;
use super::text::{Document, Properties, dictionary, joined, node_path, number, numbers, properties, quoted};
use crate::asset::{Channel, Interpolation, Model, Property};
use crate::scene::Rate;

/// Straight pieces that stand for the curve between two keys.
pub const PIECES: u32 = 24;

#[derive(Default)]
pub struct Animation {
    pub length: f64,
    pub loops: bool,
    pub tracks: Vec<Properties>,
    /// Those of its tracks of values.
    pub paths: HashSet<String>,
    /// The paths of the tracks that the player adds up over time.
    pub rates: Vec<(String, Rate)>,
}

impl Animation {
    pub fn add(&mut self, kind: &str, path: &str, blends: bool, keys: String) {
        self.tracks.push(properties![
            "type" => quoted(kind), "path" => node_path(path), "interp" => u8::from(blends), "loop_wrap" => false, "keys" => keys,
        ]);
    }

    /// A track for any property, with its values as Godot writes them. Only numbers, and what is made of them, blend.
    pub fn add_values(&mut self, path: &str, keys: &[(f64, String)]) {
        let is_fraction = |value: &str| value.parse::<f64>().is_ok() && value.parse::<i64>().is_err();
        let is_vector =
            |value: &str| ["Vector3(", "Color(", "Transform3D("].iter().any(|it| value.starts_with(it));
        let blends = keys.iter().all(|key| is_fraction(&key.1) || is_vector(&key.1));
        let keys = properties![
            "times" => numbers("PackedFloat32Array", keys.iter().map(|key| key.0)),
            "update" => u8::from(!blends),
            "values" => format!("[{}]", joined(keys.iter().map(|key| &key.1))),
        ];
        self.paths.insert(path.into());
        self.add("value", path, blends, dictionary(&keys));
    }

    fn properties(self) -> Properties {
        let tracks = self.tracks.into_iter().enumerate().flat_map(|(index, track)| {
            track.into_iter().map(move |(key, value)| (format!("tracks/{index}/{key}"), value))
        });
        let head =
            properties!["length" => number(self.length.max(0.001)), "loop_mode" => u8::from(self.loops)];
        let rates = self.rates.iter().map(|(path, rate)| format!("{}: \"{rate:?}\"", node_path(path)));
        let rates =
            (!self.rates.is_empty()).then(|| ("metadata/rates".into(), format!("{{{}}}", joined(rates))));
        head.into_iter().chain(rates).chain(tracks).collect()
    }
}

/// Adds a player, whose tracks' paths start from its parent.
pub fn add_player<'a>(document: &mut Document, path: &str, all: impl Iterator<Item = (&'a str, Animation)>) {
    let all = all
        .map(|(name, it)| format!("&{}: {}", quoted(name), document.resource("Animation", &it.properties())));
    let all = format!("{{{}}}", joined(all));
    let library = document.resource("AnimationLibrary", &properties!["_data" => all]);
    document.node(path, "AnimationPlayer", &properties!["libraries/" => library]);
}

/// A model, with the names that its scene gives to its nodes and its parts.
pub struct ClipWriter<'a> {
    model: &'a Model,
    bones: &'a [String],
    parts: &'a [String],
    /// The parts on each node.
    held: HashMap<usize, Vec<usize>>,
}

impl<'a> ClipWriter<'a> {
    pub fn new(model: &'a Model, bones: &'a [String], parts: &'a [String]) -> Self {
        let mut held = HashMap::<_, Vec<_>>::new();
        for (index, part) in model.parts.iter().enumerate() {
            part.node.into_iter().for_each(|node| held.entry(node).or_default().push(index));
        }
        Self { model, bones, parts, held }
    }

    pub fn animation(&self, clips: &[usize]) -> Animation {
        let length = self.model.duration(clips.iter().copied());
        let (mut animation, mut blinks) =
            (Animation { length, loops: true, ..Animation::default() }, Vec::new());
        for channel in clips.iter().flat_map(|clip| &self.model.rig.animations[*clip].channels) {
            let kind = match channel.property {
                Property::Translation => "position_3d",
                Property::Rotation => "rotation_3d",
                Property::Scale => "scale_3d",
                Property::Weights | Property::Weight(_) => "blend_shape",
                Property::Visible => {
                    blinks.extend(channel.times.iter().map(|time| f64::from(*time)));
                    continue;
                }
                _ => continue,
            };
            let keys = keys(channel);
            for (path, columns) in self.targets(channel) {
                let row = |(time, value): &(f64, Vec<f64>)| {
                    let values = columns.clone().map(|at| value.get(at).copied().unwrap_or(0.0));
                    [*time, 1.0].into_iter().chain(values).collect::<Vec<_>>()
                };
                let blends = channel.interpolation != Interpolation::Step;
                animation.add(kind, &path, blends, numbers("PackedFloat32Array", keys.iter().flat_map(row)));
            }
        }
        self.add_visibility(&mut animation, clips, blinks);
        animation
    }

    /// The path of each track that a channel becomes, and which of its numbers that takes.
    fn targets(&self, channel: &Channel) -> Vec<(String, std::ops::Range<usize>)> {
        let shapes = self.held.get(&channel.node).into_iter().flatten().flat_map(|&part| {
            let names = mesh::shapes(&self.model.meshes[self.model.parts[part].mesh]).into_iter();
            names.map(move |name| format!("{}:{name}", self.parts[part])).enumerate()
        });
        match channel.property {
            Property::Weights => shapes.map(|(at, path)| (path, at..at + 1)).collect(),
            Property::Weight(only) => {
                shapes.filter(|it| it.0 == usize::from(only)).map(|it| (it.1, 0..1)).collect()
            }
            other => vec![(format!("Skeleton:{}", self.bones[channel.node]), 0..other.width().unwrap_or(0))],
        }
    }

    /// A bone cannot be hidden, so each part below it is.
    fn add_visibility(&self, animation: &mut Animation, clips: &[usize], mut times: Vec<f64>) {
        times.extend(times.first().map(|_| 0.0));
        times.sort_by(f64::total_cmp);
        times.dedup();
        times.retain(|time| *time < animation.length || *time == 0.0);
        let shown: Vec<_> =
            times.iter().map(|time| self.model.pose(clips.iter().copied(), *time).visible).collect();
        for (part, path) in self.parts.iter().enumerate().filter(|_| !times.is_empty()) {
            let mut keys: Vec<_> =
                times.iter().zip(&shown).map(|(time, all)| (*time, all[part].to_string())).collect();
            keys.dedup_by(|next, last| next.1 == last.1);
            animation.add_values(&format!("{path}:visible"), &keys);
        }
    }
}

/// Its own keys, with more between them if it is a curve.
fn keys(channel: &Channel) -> Vec<(f64, Vec<f64>)> {
    let is_curve = channel.interpolation == Interpolation::CubicSpline;
    let between = channel.times.windows(2).flat_map(|pair| {
        let (from, span) = (f64::from(pair[0]), f64::from(pair[1]) - f64::from(pair[0]));
        let pieces = if is_curve { ((span * 60.0) as u32).clamp(1, PIECES * 2) } else { 1 };
        (0..pieces).map(move |piece| from + span * f64::from(piece) / f64::from(pieces))
    });
    let key = |time| {
        let mut value = Vec::new();
        channel.sample(time, &mut value);
        if channel.property == Property::Rotation {
            value = DVec4::from_slice(&value).normalize_or(DVec4::W).to_array().into();
        }
        (time, value)
    };
    between.chain(channel.times.last().map(|time| f64::from(*time))).map(key).collect()
}
