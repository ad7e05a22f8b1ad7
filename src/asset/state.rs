//! The values that clips and a posture give a model's nodes and materials, each in its own space.

use std::borrow::Cow;
use std::collections::BTreeMap;

use glam::{DAffine3, DQuat, DVec3, FloatExt, Mat2, Vec2, Vec3, Vec4};

use super::expression::settle;
use super::rig::rotation;
use super::{Alpha, Layer, Map, Material, Model, Moment, Morph, Node, Property, Texture};

/// A model at one moment.
pub(super) struct State<'a> {
    model: &'a Model,
    /// The nodes that were asked for, rising, if not all were.
    only: Option<&'a [usize]>,
    /// One for each of those.
    pub nodes: Vec<NodeState<'a>>,
    /// Those that differ from the model's own.
    pub materials: BTreeMap<usize, Material>,
    /// The values of cameras, by their nodes.
    pub lenses: Vec<(usize, Property, f64)>,
    expressions: Vec<f32>,
}

impl<'a> State<'a> {
    pub fn new(model: &'a Model, moment: &Moment, only: Option<&'a [usize]>) -> Self {
        let mut layers = moment.layers.iter().peekable();
        let mut state = Self::of(model, layers.next_if(|first| first.weight >= 1.0), only);
        layers.for_each(|layer| state.fade_to(Self::of(model, Some(layer), only), layer.weight));
        for &(node, turn) in &moment.posture.turns {
            state.node(node).into_iter().for_each(|node| node.turn(turn));
        }
        for (morph, weight) in &moment.posture.morphs {
            match morph {
                Morph::Expressions(all) => all.iter().for_each(|&it| state.expressions[it] = *weight),
                Morph::Targets(all) => all.iter().for_each(|&(node, target)| {
                    state.node(node).into_iter().for_each(|node| *node.weight(target) = *weight)
                }),
            }
        }
        state.express();
        state
    }

    /// With one layer alone, or at rest.
    fn of(model: &'a Model, layer: Option<&Layer>, only: Option<&'a [usize]>) -> Self {
        let all = &model.rig.nodes;
        let nodes = match only {
            Some(only) => only.iter().map(|&node| NodeState::of(&all[node])).collect(),
            None => all.iter().map(NodeState::of).collect(),
        };
        let expressions = model.rig.expressions.iter().map(|it| it.weight).collect();
        let mut state =
            Self { model, only, nodes, materials: BTreeMap::new(), lenses: Vec::new(), expressions };
        let (Some(layer), mut value) = (layer, Vec::new()) else { return state };
        for channel in model.channels(layer.clips) {
            let (index, property) = (channel.node, channel.property);
            if only.is_some_and(|only| only.binary_search(&index).is_err()) {
                continue;
            }
            channel.sample(layer.time, &mut value);
            match property {
                Property::Expression => state.expressions[index] = value[0] as f32,
                _ if property.of_material() => set_material(state.material(index), property, &value),
                _ if property.of_geometry() => {
                    state.node(index).into_iter().for_each(|it| it.set(property, &value))
                }
                _ => state.lenses.push((index, property, value[0])),
            }
        }
        state
    }

    fn node(&mut self, index: usize) -> Option<&mut NodeState<'a>> {
        self.nodes.get_mut(self.only.map_or(Some(index), |only| only.binary_search(&index).ok())?)
    }

    fn material(&mut self, index: usize) -> &mut Material {
        self.materials.entry(index).or_insert_with(|| self.model.materials[index].clone())
    }

    fn fade_to(&mut self, other: Self, share: f64) {
        self.nodes.iter_mut().zip(&other.nodes).for_each(|(node, other)| node.fade_to(other, share));
        self.expressions
            .iter_mut()
            .zip(other.expressions)
            .for_each(|(it, to)| *it = it.lerp(to, share as f32));
        other.materials.keys().for_each(|&index| _ = self.material(index));
        for (index, material) in &mut self.materials {
            fade_material(
                material,
                other.materials.get(index).unwrap_or(&self.model.materials[*index]),
                share as f32,
            );
        }
        for (node, property, value) in other.lenses {
            let before =
                self.lenses.iter().rfind(|it| (it.0, it.1) == (node, property)).map_or(value, |it| it.2);
            self.lenses.push((node, property, before.lerp(value, share)));
        }
    }

    /// Adds what the expressions do.
    fn express(&mut self) {
        let (model, mut weights) = (self.model, std::mem::take(&mut self.expressions));
        settle(&model.rig.expressions, &mut weights);
        for (expression, weight) in model.rig.expressions.iter().zip(weights).filter(|it| it.1 != 0.0) {
            for bind in &expression.morphs {
                self.node(bind.node)
                    .into_iter()
                    .for_each(|node| *node.weight(bind.target) += bind.at(weight));
            }
            for &(index, bind) in &expression.materials {
                bind.apply(self.material(index), &model.materials[index], weight);
            }
        }
    }
}

/// What clips can change of a [`Node`].
#[derive(Clone)]
pub(super) struct NodeState<'a> {
    pub translation: DVec3,
    pub rotation: DQuat,
    pub scale: DVec3,
    matrix: Option<DAffine3>,
    pub weights: Cow<'a, [f32]>,
    pub visible: bool,
}

impl<'a> NodeState<'a> {
    pub fn of(node: &'a Node) -> Self {
        let Node { translation, rotation, scale, matrix, visible, .. } = *node;
        Self { translation, rotation, scale, matrix, weights: Cow::Borrowed(&node.weights), visible }
    }

    pub fn set(&mut self, property: Property, value: &[f64]) {
        match property {
            Property::Translation => (self.translation, self.matrix) = (DVec3::from_slice(value), None),
            Property::Rotation => (self.rotation, self.matrix) = (rotation(value), None),
            Property::Scale => (self.scale, self.matrix) = (DVec3::from_slice(value), None),
            Property::Weights => self.weights = value.iter().map(|&weight| weight as f32).collect(),
            Property::Weight(target) => *self.weight(target.into()) = value[0] as f32,
            Property::Visible => self.visible = value[0] != 0.0,
            _ => {}
        }
    }

    fn weight(&mut self, target: usize) -> &mut f32 {
        let weights = self.weights.to_mut();
        weights.resize(weights.len().max(target + 1), 0.0);
        &mut weights[target]
    }

    /// `parent_from_node`.
    pub fn local(&self) -> DAffine3 {
        self.matrix.unwrap_or_else(|| {
            DAffine3::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
        })
    }

    fn fade_to(&mut self, other: &Self, share: f64) {
        self.translation = self.translation.lerp(other.translation, share);
        self.rotation = self.rotation.slerp(other.rotation, share);
        self.scale = self.scale.lerp(other.scale, share);
        self.matrix = self.matrix.filter(|_| self.matrix == other.matrix);
        self.visible = if share < 0.5 { self.visible } else { other.visible };
        if self.weights != other.weights {
            for target in 0..self.weights.len().max(other.weights.len()) {
                let weight = self.weight(target);
                *weight = weight.lerp(other.weights.get(target).copied().unwrap_or(0.0), share as f32);
            }
        }
    }

    fn turn(&mut self, turn: DQuat) {
        self.rotation *= turn;
        self.matrix = None;
    }
}

fn fade_material(material: &mut Material, other: &Material, share: f32) {
    material.base_color = material.base_color.lerp(other.base_color, share);
    material.emissive = material.emissive.lerp(other.emissive, share);
    if let (Alpha::Mask(cutoff), Alpha::Mask(other)) = (&mut material.alpha, other.alpha) {
        *cutoff = cutoff.lerp(other, share);
    }
    for (Texture { transform, .. }, other) in material.textures_mut().zip(other.textures()) {
        transform.matrix2 += (other.transform.matrix2 - transform.matrix2) * share;
        transform.translation = transform.translation.lerp(other.transform.translation, share);
    }
}

fn set_material(material: &mut Material, property: Property, value: &[f64]) {
    let value = Vec4::from_array(std::array::from_fn(|i| value.get(i).map_or(0.0, |&number| number as f32)));
    let pair = Vec2::new(value.x, value.y);
    match property {
        Property::BaseColor => material.base_color = value.clamp(Vec4::ZERO, Vec4::ONE),
        Property::Emissive => material.emissive = value.truncate().max(Vec3::ZERO),
        Property::EmissiveStrength => material.emissive *= value.x.max(0.0),
        Property::Cutoff if matches!(material.alpha, Alpha::Mask(_)) => {
            material.alpha = Alpha::Mask(value.x.clamp(0.0, 2.0))
        }
        Property::UvOffset(map) | Property::UvScale(map) | Property::UvRotation(map) => {
            let texture = match map {
                Map::Base => &mut material.base_texture,
                Map::Emissive => &mut material.emissive_texture,
            };
            let Some(transform) = texture.as_mut().map(|texture| &mut texture.transform) else { return };
            match property {
                Property::UvOffset(_) => transform.translation = pair,
                Property::UvScale(_) => transform.matrix2 = Mat2::from_diagonal(pair),
                _ => transform.matrix2 = Mat2::from_angle(value.x) * transform.matrix2,
            }
        }
        _ => {}
    }
}
