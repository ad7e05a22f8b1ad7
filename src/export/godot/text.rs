//! Godot's text format for scenes and resources.

use std::collections::HashSet;
use std::fmt::{Debug, Display, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{DAffine3, DVec3};

use crate::asset::Bounds;

/// Keys, and their values as Godot writes them.
pub type Properties = Vec<(String, String)>;

/// `properties!["key" => value, …]`
macro_rules! properties {
    ($($key:expr => $value:expr),* $(,)?) => { vec![$(($key.to_string(), $value.to_string())),*] };
}
pub(super) use properties;

pub fn quoted(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\0' => char::REPLACEMENT_CHARACTER.into(),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// A name for a file that every system accepts.
pub fn file_name(index: usize, name: &str) -> String {
    let plain = name
        .chars()
        .take(40)
        .map(|it| if it.is_ascii_alphanumeric() { it.to_ascii_lowercase() } else { '_' });
    format!("{index}_{}", plain.collect::<String>())
}

pub fn node_path(path: &str) -> String {
    format!("NodePath({})", quoted(path))
}

pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for (nth, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if nth > 0 { ", " } else { "" });
    }
    text
}

/// A long clip has millions, so each is written in place.
fn float(value: impl Into<f64>) -> impl Display {
    let value = value.into() as f32;
    let value = if value.is_nan() { 0.0 } else { value.clamp(f32::MIN, f32::MAX) + 0.0 };
    std::fmt::from_fn(move |out| Debug::fmt(&value, out))
}

pub fn number(value: impl Into<f64>) -> String {
    float(value).to_string()
}

/// Such as `Vector3(1.0, 2.0, 3.0)`.
pub fn numbers(kind: &str, values: impl IntoIterator<Item = impl Into<f64>>) -> String {
    format!("{kind}({})", joined(values.into_iter().map(float)))
}

pub fn vector(value: impl Into<DVec3>) -> String {
    numbers("Vector3", value.into().to_array())
}

pub fn color(value: crate::style::Color) -> String {
    numbers("Color", value.0.map(|byte| f64::from(byte) / 255.0).into_iter().chain([1.0]))
}

pub fn transform(value: DAffine3) -> String {
    let rows = value.matrix3.transpose().to_cols_array();
    numbers("Transform3D", rows.into_iter().chain(value.translation.to_array()))
}

/// An empty one has a negative size.
pub fn aabb(bounds: Bounds) -> String {
    let [corner, size] =
        if bounds.is_empty() { [DVec3::ZERO, DVec3::NEG_ONE] } else { [bounds.min, bounds.size()] };
    numbers("AABB", [corner, size].into_iter().flat_map(|it| it.to_array()))
}

pub fn bytes(data: &[u8]) -> String {
    format!("PackedByteArray(\"{}\")", BASE64_STANDARD.encode(data))
}

pub fn dictionary(entries: &Properties) -> String {
    let lines = entries.iter().map(|(key, value)| format!("{}: {value}", quoted(key)));
    format!("{{\n{}\n}}", lines.collect::<Vec<_>>().join(",\n"))
}

/// Names for siblings: of nodes, bones, clips or blend shapes.
#[derive(Default)]
pub struct Names(HashSet<String>, usize);

impl Names {
    pub fn besides(taken: &[&str]) -> Self {
        Self(taken.iter().map(|it| (*it).into()).collect(), 0)
    }

    /// As near to `wanted` as Godot allows, and unlike any before it.
    pub fn take(&mut self, wanted: &str, unnamed: &str) -> String {
        let plain = wanted.trim().replace(|it: char| it.is_control() || ".:@/\"%,[".contains(it), "_");
        let plain = if plain.is_empty() { unnamed } else { &plain };
        let mut name = plain.to_owned();
        while !self.0.insert(name.clone()) {
            self.1 += 1;
            name = format!("{plain}_{}", self.1);
        }
        name
    }
}

/// A scene or a resource, in the order in which Godot reads one.
#[derive(Default)]
pub struct Document {
    externals: String,
    known: HashSet<String>,
    resources: String,
    count: usize,
    nodes: String,
}

fn section(head: impl Display, properties: &Properties) -> String {
    let line = |(key, value): &(String, String)| {
        let is_plain = key.chars().all(|it| it.is_ascii_alphanumeric() || "_/".contains(it));
        format!("{} = {value}\n", if is_plain { key.clone() } else { quoted(key) })
    };
    format!("\n[{head}]\n{}", properties.iter().map(line).collect::<String>())
}

impl Document {
    /// The reference to another file of the project.
    pub fn external(&mut self, kind: &str, path: &str) -> String {
        let id = path.replace(['/', '.'], "_");
        if self.known.insert(id.clone()) {
            self.externals += &format!("[ext_resource type=\"{kind}\" path=\"res://{path}\" id=\"{id}\"]\n");
        }
        format!("ExtResource(\"{id}\")")
    }

    /// Adds a resource, and gives the reference to it.
    pub fn resource(&mut self, kind: &str, properties: &Properties) -> String {
        self.count += 1;
        self.resources +=
            &section(format_args!("sub_resource type=\"{kind}\" id=\"{}\"", self.count), properties);
        format!("SubResource(\"{}\")", self.count)
    }

    /// The first is the root, and `path` leads from there. `kind` is a class, the reference to a scene, or
    /// nothing for a node that such a scene has already.
    pub fn node(&mut self, path: &str, kind: &str, properties: &Properties) {
        let (parent, name) = path.rsplit_once('/').unwrap_or((".", path));
        let parent =
            if self.nodes.is_empty() { String::new() } else { format!(" parent={}", quoted(parent)) };
        let kind = match kind {
            "" => String::new(),
            scene if scene.contains('(') => format!(" instance={scene}"),
            class => format!(" type=\"{class}\""),
        };
        self.nodes += &section(format_args!("node name={}{parent}{kind}", quoted(name)), properties);
    }

    /// `editable` are the instances some of whose nodes were changed.
    pub fn scene(self, editable: impl Iterator<Item = String>) -> String {
        let editable: String =
            editable.map(|path| format!("\n[editable path={}]\n", quoted(&path))).collect();
        ["[gd_scene format=4]\n\n", &self.externals, &self.resources, &self.nodes, &editable].concat()
    }

    /// As the file of one resource.
    pub fn finish(self, kind: &str, properties: &Properties) -> String {
        format!(
            "[gd_resource type=\"{kind}\" format=4]\n{}{}",
            self.resources,
            section("resource", properties)
        )
    }
}
