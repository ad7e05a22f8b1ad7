//! Nodes, skins and animation clips.

use std::collections::BTreeMap;

use glam::{DAffine3, DQuat, DVec3};

use super::Expression;

/// What moves a model's parts.
#[derive(Debug, Default, Clone)]
pub struct Rig {
    /// Applied to everything, last.
    pub model_from_file: DAffine3,
    /// Parents come before their children.
    pub nodes: Vec<Node>,
    /// The skeletons.
    pub skins: Vec<Skin>,
    /// The clips.
    pub animations: Vec<Animation>,
    /// How many of the last clips came from other files.
    pub borrowed: usize,
    /// The nodes that the file calls joints. If it is empty, those of the skins are.
    pub joints: Vec<usize>,
    /// A VRM avatar's nodes, by their names in the humanoid of VRM 1.0.
    pub humanoid: BTreeMap<String, usize>,
    /// Weights that drive several morph targets, or materials.
    pub expressions: Vec<Expression>,
    /// How a VRM avatar's eyes follow the gaze of a clip that it borrows.
    pub gaze: Option<Gaze>,
}

/// How an avatar's eyes follow a gaze.
#[derive(Debug, Clone, Copy)]
pub struct Gaze {
    /// Whether the eyes are joints. Otherwise `lookLeft` and the like move them.
    pub by_joints: bool,
    /// Inward, outward, down and up: the degrees of gaze at which the eyes stop, and their degrees or weight there.
    pub ranges: [[f64; 2]; 4],
}

/// A file that is read for its clips alone.
pub(super) struct ClipFile {
    pub rig: Rig,
    /// For each node, the names of its morph targets.
    pub targets: Vec<Vec<String>>,
    /// The node whose rotation is a VRM animation's gaze.
    pub gaze: Option<usize>,
}

/// A transform in a hierarchy, at rest.
#[derive(Debug, Clone)]
pub struct Node {
    /// Its name in the file, or nothing.
    pub name: String,
    /// Index of an earlier node.
    pub parent: Option<usize>,
    /// Applied third.
    pub translation: DVec3,
    /// Applied second.
    pub rotation: DQuat,
    /// Applied first.
    pub scale: DVec3,
    /// Stands in for those three, until a clip moves the node.
    pub matrix: Option<DAffine3>,
    /// Morph weights; missing ones are 0.
    pub weights: Vec<f32>,
    /// If not, its parts and its children's are not drawn.
    pub visible: bool,
}

impl Default for Node {
    fn default() -> Self {
        Self {
            name: String::new(),
            parent: None,
            translation: DVec3::ZERO,
            rotation: DQuat::IDENTITY,
            scale: DVec3::ONE,
            matrix: None,
            weights: Vec::new(),
            visible: true,
        }
    }
}

/// A skeleton.
#[derive(Debug, Default, Clone)]
pub struct Skin {
    /// For each joint, its node and `joint_from_mesh`.
    pub joints: Vec<(usize, DAffine3)>,
}

/// One clip.
#[derive(Debug, Default, Clone)]
pub struct Animation {
    /// Its name in the file, or nothing.
    pub name: String,
    /// Seconds until its last key.
    pub duration: f64,
    /// What it changes, applied in order.
    pub channels: Vec<Channel>,
}

/// The keys of one property of one node or material.
#[derive(Debug, Clone)]
pub struct Channel {
    /// Index into [`Rig::nodes`]; or into the model's materials or [`Rig::expressions`], if the property is theirs.
    pub node: usize,
    /// What the values are.
    pub property: Property,
    /// What happens between keys.
    pub interpolation: Interpolation,
    /// Seconds, in order; never empty.
    pub times: Vec<f32>,
    /// The same number for each key. A cubic key is its in-tangent, its value and its out-tangent.
    pub values: Vec<f32>,
}

/// What a [`Channel`] changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Property {
    /// Three numbers.
    Translation,
    /// A quaternion: x, y, z, w.
    Rotation,
    /// Three numbers.
    Scale,
    /// A number for each morph target.
    Weights,
    /// The weight of this morph target alone.
    Weight(u16),
    /// The weight of an expression.
    Expression,
    /// One number, which is 0 for hidden.
    Visible,
    /// The field of view or the height of the node's camera, as in [`Lens`](super::Lens).
    Lens,
    /// The near distance of the node's camera.
    Near,
    /// Its far distance.
    Far,
    /// A material's base colour: four numbers.
    BaseColor,
    /// A material's emission: three numbers.
    Emissive,
    /// One number that multiplies the emission.
    EmissiveStrength,
    /// A cut-out material's cutoff.
    Cutoff,
    /// A texture's offset: two numbers.
    UvOffset(Map),
    /// Two numbers that replace a texture's scale and rotation.
    UvScale(Map),
    /// Radians that a texture is turned by after that.
    UvRotation(Map),
}

/// One of a material's textures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Map {
    /// The base colour's.
    Base,
    /// The emission's.
    Emissive,
}

impl Property {
    /// How many numbers a value has; `None` for one each morph target.
    pub fn width(self) -> Option<usize> {
        match self {
            Self::Weights => None,
            Self::Rotation | Self::BaseColor => Some(4),
            Self::Translation | Self::Scale | Self::Emissive => Some(3),
            Self::UvOffset(_) | Self::UvScale(_) => Some(2),
            _ => Some(1),
        }
    }

    /// Whether it changes where vertices are, or which are drawn.
    pub fn of_geometry(self) -> bool {
        use Property::*;
        matches!(self, Translation | Rotation | Scale | Weights | Weight(_) | Visible)
    }

    /// Whether it has a say in the model's shape.
    pub(super) fn shapes(self) -> bool {
        self.of_geometry() || self == Self::Expression
    }

    /// Whether it is a material's, not a node's.
    pub fn of_material(self) -> bool {
        !(self.shapes() || matches!(self, Self::Lens | Self::Near | Self::Far))
    }
}

/// What happens between a [`Channel`]'s keys.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Interpolation {
    /// The earlier key holds.
    Step,
    /// A straight line, or the shorter arc for a rotation.
    #[default]
    Linear,
    /// A Hermite spline.
    CubicSpline,
}

/// The rotation that four numbers mean, whatever their length.
pub(super) fn rotation(xyzw: &[f64]) -> DQuat {
    glam::DVec4::from_slice(xyzw).try_normalize().map_or(DQuat::IDENTITY, DQuat::from_vec4)
}

impl Channel {
    /// How many values a key has.
    pub(super) fn rows(&self) -> usize {
        if self.interpolation == Interpolation::CubicSpline { 3 } else { 1 }
    }

    /// How many numbers a value has.
    pub(super) fn width(&self) -> usize {
        self.values.len() / self.times.len() / self.rows()
    }

    /// How many keys are no later than `time`.
    fn key_after(&self, time: f64) -> usize {
        let (times, is_past) = (&self.times, |key: &f32| f64::from(*key) <= time);
        // A baked clip's keys are evenly spaced, which spares a long one the search.
        let [first, last] = [times[0], times[times.len() - 1]].map(f64::from);
        let guess = ((time - first) / (last - first) * (times.len() - 1) as f64) as usize;
        match times.get(guess..).unwrap_or_default() {
            [from, to, ..] if is_past(from) && !is_past(to) => guess + 1,
            _ => times.partition_point(is_past),
        }
    }

    /// Writes the value at `time` to `out`. Before the first key and after the last, that key holds.
    pub(crate) fn sample(&self, time: f64, out: &mut Vec<f64>) {
        let next = self.key_after(time);
        let (from, to) = (next.saturating_sub(1), next.min(self.times.len() - 1));
        let span = f64::from(self.times[to]) - f64::from(self.times[from]);
        let t = if span > 0.0 { (time - f64::from(self.times[from])) / span } else { 0.0 };
        let width = self.width();
        let value = |row: usize, i: usize| f64::from(self.values[row * width + i]);
        out.clear();
        match self.interpolation {
            Interpolation::Step => out.extend((0..width).map(|i| value(from, i))),
            Interpolation::Linear if self.property == Property::Rotation => {
                let [a, b] = [from, to].map(|row| rotation(&[0, 1, 2, 3].map(|i| value(row, i))));
                out.extend(a.slerp(b, t).to_array());
            }
            Interpolation::Linear => {
                out.extend((0..width).map(|i| value(from, i) * (1.0 - t) + value(to, i) * t))
            }
            Interpolation::CubicSpline => {
                let ease = t * t * (3.0 - 2.0 * t);
                let (leave, arrive) = (span * t * (1.0 - t).powi(2), span * t * t * (t - 1.0));
                out.extend((0..width).map(|i| {
                    value(3 * from + 1, i) * (1.0 - ease)
                        + value(3 * to + 1, i) * ease
                        + value(3 * from + 2, i) * leave
                        + value(3 * to, i) * arrive
                }));
            }
        }
    }
}
