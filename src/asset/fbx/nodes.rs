//! An FBX scene's hierarchy, cameras and lights. ufbx has folded pivots and pre-rotations into each node's transform.

use std::collections::HashSet;
use std::f64::consts::PI;

use glam::{DAffine3, DVec3, Vec3};

use crate::asset::rig::rotation;
use crate::asset::{Lens, ModelCamera, ModelLamp, Node, Rig, limits};

pub fn vector(value: ufbx::Vec3) -> DVec3 {
    DVec3::new(value.x, value.y, value.z)
}

pub fn affine(m: &ufbx::Matrix) -> DAffine3 {
    DAffine3::from_cols_array(&[
        m.m00, m.m10, m.m20, m.m01, m.m11, m.m21, m.m02, m.m12, m.m22, m.m03, m.m13, m.m23,
    ])
}

/// The nodes below the root, which only converts units and axes.
pub struct Tree<'a> {
    /// Each is followed by its children.
    pub nodes: Vec<&'a ufbx::Node>,
    /// Where each of the scene's nodes is among those.
    order: Vec<Option<usize>>,
}

impl<'a> Tree<'a> {
    pub fn new(scene: &'a ufbx::Scene) -> Self {
        let mut tree = Self { nodes: Vec::new(), order: vec![None; scene.nodes.len()] };
        let mut stack: Vec<_> = scene.root_node.children.iter().rev().collect();
        while let Some(node) = stack.pop() {
            tree.order[node.element.typed_id as usize] = Some(tree.nodes.len());
            tree.nodes.push(node);
            stack.extend(node.children.iter().rev());
        }
        tree
    }

    /// Our index for the node with this `typed_id`.
    pub fn index(&self, id: u32) -> Option<usize> {
        *self.order.get(id as usize)?
    }

    pub fn name(&self, index: usize) -> String {
        match &self.nodes[index].parent {
            Some(parent) if self.nodes[index].is_scale_helper => format!("{} (scale)", parent.element.name),
            _ => self.nodes[index].element.name.to_string(),
        }
    }

    /// The nodes at rest, and which are joints.
    pub fn rig(&self, scene: &ufbx::Scene) -> Rig {
        // The children of a LOD group are one thing, finest first.
        let groups = scene.lod_groups.iter().flat_map(|group| &group.element.instances);
        let coarse = groups.flat_map(|group| group.children.iter().skip(1));
        let coarse: HashSet<_> = coarse.map(|node| node.element.typed_id).collect();
        let nodes = self.nodes.iter().enumerate().map(|(index, node)| {
            let (local, turn) = (&node.local_transform, node.local_transform.rotation);
            Node {
                name: self.name(index),
                parent: node.parent.as_ref().and_then(|parent| self.index(parent.element.typed_id)),
                translation: vector(local.translation),
                rotation: rotation(&[turn.x, turn.y, turn.z, turn.w]),
                scale: vector(local.scale),
                visible: node.visible && !coarse.contains(&node.element.typed_id),
                ..Node::default()
            }
        });
        let bones = scene.bones.iter().flat_map(|bone| &bone.element.instances);
        let bound = scene.skin_clusters.iter().filter_map(|cluster| cluster.bone_node.as_deref());
        let joints = bones.chain(bound).filter_map(|node| {
            let named = if node.is_scale_helper { node.parent.as_deref()? } else { node };
            self.index(named.element.typed_id)
        });
        Rig {
            model_from_file: affine(&scene.root_node.node_to_world),
            nodes: nodes.collect(),
            joints: joints.collect(),
            ..Rig::default()
        }
    }
}

/// The camera on a node, which is `ours` in the rig. A broken one is no reason to refuse the meshes.
pub fn camera(scene: &ufbx::Scene, node: &ufbx::Node, ours: usize) -> Option<ModelCamera> {
    let camera = node.camera.as_ref()?;
    let (lens, size) = match camera.projection_mode {
        ufbx::ProjectionMode::Perspective => (Lens::Perspective { fov: 0.0 }, camera.field_of_view_deg.y),
        ufbx::ProjectionMode::Orthographic => {
            let scale = affine(&node.node_to_world).matrix3.y_axis.length();
            (Lens::Orthographic { height: 0.0 }, camera.orthographic_size.y * scale)
        }
    };
    let unit = affine(&scene.root_node.node_to_world).matrix3.x_axis.length();
    let near =
        Some(camera.near_plane * unit).filter(|&near| near > 0.0 && limits::holds(near)).unwrap_or(0.0);
    (size > 0.0).then(|| ModelCamera {
        name: node.element.name.to_string(),
        position: DVec3::ZERO,
        forward: DVec3::NEG_Z,
        up: DVec3::Y,
        lens: lens.sized(size),
        near,
        far: Some(camera.far_plane * unit).filter(|&far| far > near && limits::holds(far)),
        node: Some(ours),
    })
}

/// The light on a node, which is `ours` in the rig. One that has an area shines from its middle.
pub fn lamp(scene: &ufbx::Scene, node: &ufbx::Node, ours: usize) -> Option<ModelLamp> {
    let light = node.light.as_ref().filter(|it| it.cast_light)?;
    let (color, distant) = (vector(light.color), light.type_ == ufbx::LightType::Directional);
    let in_watts = !distant && scene.metadata.exporter == ufbx::Exporter::BlenderBinary;
    let numbers = [color.x, color.y, color.z, light.intensity, light.inner_angle, light.outer_angle];
    let cone = [light.inner_angle.min(light.outer_angle), light.outer_angle];
    numbers.into_iter().all(limits::holds).then(|| ModelLamp {
        node: ours,
        color: color.as_vec3().clamp(Vec3::ZERO, Vec3::ONE),
        intensity: light.intensity.max(0.0) / if in_watts { 4.0 * PI } else { 1.0 },
        range: None,
        cone: (light.type_ == ufbx::LightType::Spot)
            .then(|| cone.map(|across| across.clamp(0.0, 180.0).to_radians() / 2.0)),
        distant,
    })
}
