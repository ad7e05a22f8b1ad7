//! Expressions: one weight that drives morph targets and materials, as VRM has them.

use glam::{Affine2, Mat2, Vec2, Vec4};

use super::Material;

/// A VRM avatar's expression, or an FBX blend shape that has in-betweens.
#[derive(Debug, Default, Clone)]
pub struct Expression {
    /// A VRM preset has its VRM 1.0 name.
    pub name: String,
    /// Its weight at rest.
    pub weight: f32,
    /// What it adds to morph targets.
    pub morphs: Vec<MorphBind>,
    /// What it does to materials, by their index.
    pub materials: Vec<(usize, MaterialBind)>,
    /// Whether it is either off or whole, from a weight above a half.
    pub binary: bool,
    /// What it does to the presets of blinking, of the gaze and of the mouth.
    pub overrides: [Override; 3],
}

/// How an [`Expression`] drives one morph target.
#[derive(Debug, Clone)]
pub struct MorphBind {
    /// Index into [`Rig::nodes`](super::Rig::nodes).
    pub node: usize,
    /// Which of that node's weights.
    pub target: usize,
    /// Rising weights of the expression, each with the target's. It goes straight between them, and on past its ends.
    pub curve: Vec<[f32; 2]>,
}

/// The value that a whole [`Expression`] gives a material.
#[derive(Debug, Clone, Copy)]
pub enum MaterialBind {
    /// The base colour.
    Color(Vec4),
    /// The emission.
    Emissive(Vec4),
    /// MToon's colour in shade.
    Shade(Vec4),
    /// The scale and the offset of its textures.
    Uv(Vec2, Vec2),
}

/// What an [`Expression`] does to a group of presets, such as a smile that shuts the eyes does to blinking.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Override {
    /// Nothing.
    #[default]
    None,
    /// Any weight turns them off.
    Block,
    /// They fade as it rises.
    Blend,
}

const GROUPS: [&[&str]; 3] = [
    &["blink", "blinkLeft", "blinkRight"],
    &["lookUp", "lookDown", "lookLeft", "lookRight"],
    &["aa", "ih", "ou", "ee", "oh"],
];

/// Turns the weights that were asked for into those that apply.
pub(super) fn settle(expressions: &[Expression], weights: &mut [f32]) {
    let mut left = [1.0_f32; 3];
    for (expression, weight) in expressions.iter().zip(&mut *weights) {
        if expression.binary {
            *weight = f32::from(*weight > 0.5);
        }
        for (group, kind) in expression.overrides.iter().enumerate() {
            left[group] -= match kind {
                _ if GROUPS[group].contains(&&*expression.name) => 0.0,
                Override::None => 0.0,
                Override::Block => f32::from(*weight > 0.0),
                Override::Blend => weight.max(0.0),
            };
        }
    }
    for (expression, weight) in expressions.iter().zip(weights) {
        let Some(group) = GROUPS.iter().position(|group| group.contains(&&*expression.name)) else {
            continue;
        };
        *weight *= if expression.binary && left[group] < 1.0 { 0.0 } else { left[group].max(0.0) };
    }
}

impl MorphBind {
    /// What it adds to its target at this weight of the expression.
    pub(super) fn at(&self, weight: f32) -> f32 {
        let next =
            self.curve.partition_point(|point| point[0] < weight).min(self.curve.len().saturating_sub(1));
        match self.curve.get(next.saturating_sub(1)..) {
            Some(&[[x0, y0], [x1, y1], ..]) if x1 > x0 => y0 + (y1 - y0) * (weight - x0) / (x1 - x0),
            _ => 0.0,
        }
    }
}

impl MaterialBind {
    /// Adds a share of the way from `rest` to its value, so that expressions sum.
    pub(super) fn apply(self, material: &mut Material, rest: &Material, weight: f32) {
        let color = |now: Vec4, rest: Vec4, to: Vec4| (now + (to - rest) * weight).max(Vec4::ZERO);
        match self {
            Self::Color(to) => {
                material.base_color = color(material.base_color, rest.base_color, to).min(Vec4::ONE)
            }
            Self::Emissive(to) => {
                material.emissive =
                    color(material.emissive.extend(0.0), rest.emissive.extend(0.0), to).truncate()
            }
            Self::Shade(to) => {
                if let Some((cel, rest)) = material.cel.as_mut().zip(rest.cel.as_ref()) {
                    cel.shade =
                        color(cel.shade.extend(0.0), rest.shade.extend(0.0), to).min(Vec4::ONE).truncate();
                }
            }
            Self::Uv(scale, offset) => {
                for (texture, rest) in material.textures_mut().zip(rest.textures()) {
                    let Affine2 { matrix2, translation } = rest.transform;
                    texture.transform.matrix2 += (Mat2::from_diagonal(scale) - matrix2) * weight;
                    texture.transform.translation += (offset - translation) * weight;
                }
            }
        }
    }
}
