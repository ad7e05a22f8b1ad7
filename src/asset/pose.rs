//! A model at one moment of its clips.

use std::borrow::Cow;
use std::collections::BTreeMap;

use glam::{DAffine3, DQuat, DVec3, Mat2, Vec2, Vec3, Vec4};

use super::rig::rotation;
use super::{Alpha, Clips, Map, Material, Model, ModelCamera, Node, Property, Rig};

/// A model at one moment of its clips.
#[derive(Debug, Default, Clone)]
pub struct Pose {
    /// `model_from_mesh` for each part; unused for a skinned part.
    pub parts: Vec<DAffine3>,
    /// For each part, whether it is drawn.
    pub visible: Vec<bool>,
    /// For each part, the weight of each of its mesh's morph targets.
    pub weights: Vec<Vec<f32>>,
    /// For each skin, `model_from_mesh` for each joint, with the inverse bind matrix included.
    pub joints: Vec<Vec<DAffine3>>,
    /// `model_from_node` for each of the model's lamps; none while its node is hidden.
    pub lamps: Vec<Option<DAffine3>>,
    /// The materials that the clips change, by rising index. Images, samplers and the kind of alpha stay.
    pub materials: Vec<(usize, Material)>,
}

impl Pose {
    /// One of `model`'s materials as it is now.
    pub fn material<'a>(&'a self, model: &'a Model, index: usize) -> &'a Material {
        let changed = self.materials.binary_search_by_key(&index, |entry| entry.0);
        changed.map_or(&model.materials[index], |at| &self.materials[at].1)
    }
}

/// What clips can change of a [`Node`].
struct State<'a> {
    translation: DVec3,
    rotation: DQuat,
    scale: DVec3,
    matrix: Option<DAffine3>,
    weights: Cow<'a, [f32]>,
    visible: bool,
}

impl<'a> State<'a> {
    fn of(node: &'a Node) -> Self {
        let Node { translation, rotation, scale, matrix, visible, .. } = *node;
        Self { translation, rotation, scale, matrix, weights: Cow::Borrowed(&node.weights), visible }
    }

    fn set(&mut self, property: Property, value: &[f64]) {
        match property {
            Property::Translation => (self.translation, self.matrix) = (DVec3::from_slice(value), None),
            Property::Rotation => (self.rotation, self.matrix) = (rotation(value), None),
            Property::Scale => (self.scale, self.matrix) = (DVec3::from_slice(value), None),
            Property::Weights => self.weights = value.iter().map(|&weight| weight as f32).collect(),
            Property::Weight(target) => {
                let (weights, target) = (self.weights.to_mut(), usize::from(target));
                weights.resize(weights.len().max(target + 1), 0.0);
                weights[target] = value[0] as f32;
            }
            Property::Visible => self.visible = value[0] != 0.0,
            _ => {}
        }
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

impl Rig {
    /// `model_from_node` for each node, with no clip playing.
    pub(super) fn at_rest(&self) -> Vec<DAffine3> {
        self.placed(&self.nodes.iter().map(State::of).collect::<Vec<_>>())
    }

    fn placed(&self, states: &[State]) -> Vec<DAffine3> {
        let mut placed: Vec<DAffine3> = Vec::with_capacity(states.len());
        for (node, state) in self.nodes.iter().zip(states) {
            let local = state.matrix.unwrap_or_else(|| {
                DAffine3::from_scale_rotation_translation(state.scale, state.rotation, state.translation)
            });
            placed.push(node.parent.map_or(self.model_from_file, |parent| placed[parent]) * local);
        }
        placed
    }
}

impl Model {
    /// The model at `time` seconds of `clips`, which loop; at rest without any.
    pub fn pose(&self, clips: impl IntoIterator<Item = usize>, time: f64) -> Pose {
        let clips = clips.into_iter().collect();
        self.pose_once(&clips, self.looped(&clips, time))
    }

    /// One of [`Model::cameras`] at `time` seconds of `clips`.
    pub fn camera(&self, index: usize, clips: impl IntoIterator<Item = usize>, time: f64) -> ModelCamera {
        let (mut camera, clips) = (self.cameras[index].clone(), clips.into_iter().collect());
        let Some(node) = camera.node else { return camera };
        let states =
            self.states(&clips, self.looped(&clips, time), |target, property, value| match property {
                Property::Lens if target == node => camera.lens = camera.lens.sized(value[0]),
                Property::Near if target == node => camera.near = value[0].max(0.0),
                Property::Far if target == node => camera.far = Some(value[0]),
                _ => {}
            });
        camera.far = camera.far.filter(|&far| far > camera.near);
        camera.place(self.rig.placed(&states)[node]);
        camera
    }

    fn looped(&self, clips: &Clips, time: f64) -> f64 {
        let duration = self.duration(clips);
        if duration > 0.0 { time.rem_euclid(duration) } else { 0.0 }
    }

    /// The nodes at `time`. The values of cameras and materials go to `other`, with their targets.
    fn states(
        &self,
        clips: &Clips,
        time: f64,
        mut other: impl FnMut(usize, Property, &[f64]),
    ) -> Vec<State<'_>> {
        let mut states: Vec<_> = self.rig.nodes.iter().map(State::of).collect();
        let mut value = Vec::new();
        for channel in self.channels(clips) {
            channel.sample(time, &mut value);
            if channel.property.of_geometry() {
                states[channel.node].set(channel.property, &value);
            } else {
                other(channel.node, channel.property, &value);
            }
        }
        for (index, node) in self.rig.nodes.iter().enumerate() {
            states[index].visible &= node.parent.is_none_or(|parent| states[parent].visible);
        }
        states
    }

    /// As [`Model::pose`], but the clips stop at their end.
    pub(super) fn pose_once(&self, clips: &Clips, time: f64) -> Pose {
        let mut materials = BTreeMap::new();
        let states = self.states(clips, time, |index, property, value| {
            if property.of_material() {
                let material = materials.entry(index).or_insert_with(|| self.materials[index].clone());
                set_material(material, property, value);
            }
        });
        let placed = self.rig.placed(&states);
        let parts = self.parts.iter().map(|part| {
            part.node.map_or(self.rig.model_from_file, |node| placed[node]) * part.node_from_mesh
        });
        let weights = self.parts.iter().map(|part| {
            let given = part.node.iter().flat_map(|&node| states[node].weights.iter()).copied();
            given.chain(std::iter::repeat(0.0)).take(self.meshes[part.mesh].targets.len()).collect()
        });
        let joints = self.rig.skins.iter().map(|skin| {
            skin.joints.iter().map(|&(node, joint_from_mesh)| placed[node] * joint_from_mesh).collect()
        });
        Pose {
            parts: parts.collect(),
            visible: self
                .parts
                .iter()
                .map(|part| part.node.is_none_or(|node| states[node].visible))
                .collect(),
            weights: weights.collect(),
            joints: joints.collect(),
            lamps: self.lamps.iter().map(|it| states[it.node].visible.then(|| placed[it.node])).collect(),
            materials: materials.into_iter().collect(),
        }
    }
}
