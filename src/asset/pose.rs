//! A model at one moment of its clips.

use glam::{DAffine3, DQuat, DVec3};

use super::state::{NodeState, State};
use super::{Material, Model, ModelCamera, Moment, Property, Rig, Routine};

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

impl Rig {
    /// `model_from_node` for each node, with no clip playing.
    pub(super) fn at_rest(&self) -> Vec<DAffine3> {
        self.placed(&self.nodes.iter().map(NodeState::of).collect::<Vec<_>>())
    }

    fn placed(&self, states: &[NodeState]) -> Vec<DAffine3> {
        let mut placed: Vec<DAffine3> = Vec::with_capacity(states.len());
        for (node, state) in self.nodes.iter().zip(states) {
            placed.push(node.parent.map_or(self.model_from_file, |parent| placed[parent]) * state.local());
        }
        placed
    }

    /// A node and those above it, from the root down.
    pub(super) fn lineage(&self, node: usize) -> Vec<usize> {
        let mut nodes: Vec<_> = std::iter::successors(Some(node), |&node| self.nodes[node].parent).collect();
        nodes.reverse();
        nodes
    }
}

impl Model {
    /// The model at `time` seconds of `clips`, which loop; at rest without any.
    pub fn pose(&self, clips: impl IntoIterator<Item = usize>, time: f64) -> Pose {
        self.pose_at(&self.looping(&clips.into_iter().collect(), time))
    }

    /// One of [`Model::cameras`] at `time` seconds of `clips`.
    pub fn camera(&self, index: usize, clips: impl IntoIterator<Item = usize>, time: f64) -> ModelCamera {
        self.camera_at(index, &self.looping(&clips.into_iter().collect(), time))
    }

    fn looping<'a>(&self, routine: &'a Routine, time: f64) -> Moment<'a> {
        Moment { layers: routine.layers(self, time), posture: &routine.postures[0] }
    }

    /// One of [`Model::cameras`] at any moment.
    pub fn camera_at(&self, index: usize, moment: &Moment) -> ModelCamera {
        let mut camera = self.cameras[index].clone();
        let Some(node) = camera.node else { return camera };
        for (_, property, value) in State::new(self, moment, Some(&[node])).lenses {
            match property {
                Property::Lens => camera.lens = camera.lens.sized(value),
                Property::Near => camera.near = value.max(0.0),
                _ => camera.far = Some(value),
            }
        }
        camera.far = camera.far.filter(|&far| far > camera.near);
        camera.place(self.node_at(node, moment));
        camera
    }

    /// `model_from_node` for one node. The rest of the model is not posed.
    pub fn node_at(&self, node: usize, moment: &Moment) -> DAffine3 {
        let lineage = self.rig.lineage(node);
        let states = State::new(self, moment, Some(&lineage)).nodes;
        states.iter().fold(self.rig.model_from_file, |parent, state| parent * state.local())
    }

    /// For each node, its translation, rotation and scale within its parent.
    pub(crate) fn locals_at(&self, moment: &Moment) -> Vec<(DVec3, DQuat, DVec3)> {
        State::new(self, moment, None)
            .nodes
            .iter()
            .map(|it| (it.translation, it.rotation, it.scale))
            .collect()
    }

    /// The model at any moment: in a cross-fade, or with a posture.
    pub fn pose_at(&self, moment: &Moment) -> Pose {
        let State { nodes: mut states, materials, .. } = State::new(self, moment, None);
        for (index, node) in self.rig.nodes.iter().enumerate() {
            states[index].visible &= node.parent.is_none_or(|parent| states[parent].visible);
        }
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
