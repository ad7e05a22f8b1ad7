//! Everything that posing and drawing take on trust, for models and images that were built by hand.

use bytemuck::{Pod, cast_slice};
use glam::DAffine3;

use super::files::Context;
use super::{
    Alpha, Channel, Expression, HdrImage, Image, Lens, Material, MaterialBind, Mesh, Model, ModelCamera,
    Node, Part, Property, Rig, limits,
};
use crate::Result;

impl Model {
    /// Refuses a model with an index out of range, lengths that disagree, a number that is not finite or a size
    /// past the [limits], in time linear in its size. What [`Model::load`] gives always passes.
    pub fn check(&self) -> Result<()> {
        let rig = &self.rig;
        each(&self.images, "image", |_, image| image.check())?;
        each(&self.materials, "material", |_, material| self.check_material(material))?;
        each(&self.meshes, "mesh", |_, mesh| {
            within(mesh.material, self.materials.len(), "material")?;
            check_mesh(mesh)
        })?;
        self.check_limits()?;
        rig.check_nodes()?;
        within(rig.borrowed, rig.animations.len() + 1, "the count of borrowed clips")?;
        each(&rig.expressions, "expression", |_, expression| self.check_expression(expression))?;
        each(&rig.skins, "skin", |_, skin| {
            each(&skin.joints, "joint", |_, &(node, joint_from_mesh)| {
                within(node, rig.nodes.len(), "node")?;
                limits::check_numbers(&joint_from_mesh.to_cols_array())
            })
        })?;
        let placed = rig.at_rest();
        let last_joint = |mesh: &Mesh| mesh.influences.iter().map(|pull| pull.joint as usize).max();
        let last_joints: Vec<_> = self.meshes.iter().map(last_joint).collect();
        each(&self.parts, "part", |_, part| self.check_part(part, last_joints[part.mesh], &placed))?;
        each(&self.lamps, "lamp", |_, lamp| within(lamp.node, self.rig.nodes.len(), "node"))?;
        each(&self.cameras, "camera", |_, camera| self.check_camera(camera))?;
        each(&rig.animations, "animation", |_, clip| {
            if !(limits::holds(clip.duration) && clip.duration >= 0.0) {
                refuse!("it cannot last {} seconds", clip.duration);
            }
            each(&clip.channels, "channel", |_, channel| {
                if channel.property.of_material() {
                    within(channel.node, self.materials.len(), "material")?;
                } else if channel.property == Property::Expression {
                    within(channel.node, rig.expressions.len(), "expression")?;
                } else {
                    within(channel.node, rig.nodes.len(), "node")?;
                }
                channel.check()
            })
        })
    }

    fn check_limits(&self) -> Result<()> {
        let size = |mesh: &Mesh| (mesh.indices.len() / mesh.topology.corners()) as u64;
        limits::check(self.meshes.iter().map(size).sum(), limits::TRIANGLES, "triangles")?;
        limits::check(self.parts.len() as u64, limits::INSTANCES, "instances")?;
        each(&self.parts, "part", |_, part| within(part.mesh, self.meshes.len(), "mesh"))?;
        let drawn = || self.parts.iter().map(|part| &self.meshes[part.mesh]);
        limits::check(drawn().map(size).sum(), limits::DRAWN_TRIANGLES, "triangles, counting instances,")?;
        let targets = drawn().map(|mesh| mesh.targets.len() as u64).sum();
        limits::check(targets, limits::VERTICES, "morph targets, counting instances,")
    }

    fn check_material(&self, material: &Material) -> Result<()> {
        floats(&[material.base_color]).at("base_color")?;
        floats(&[material.emissive]).at("emissive")?;
        if let Alpha::Mask(cutoff) = material.alpha {
            floats(&[cutoff]).at("its cutoff")?;
        }
        if let Some(cel) = &material.cel {
            floats(&[cel.shade.x, cel.shade.y, cel.shade.z, cel.shift, cel.shift_scale, cel.sharpness])
                .at("cel")?;
        }
        floats(material.outline_color.as_slice()).at("outline_color")?;
        if let Some(outline) = &material.outline {
            floats(&[outline.width]).and_then(|()| within(outline.channel, 4, "channel")).at("outline")?;
        }
        material.textures().try_for_each(|texture| {
            within(texture.image, self.images.len(), "image")?;
            within(texture.uv_set, 2, "UV set")?;
            floats(&texture.transform.to_cols_array()).at("a texture's transform")
        })
    }

    fn check_expression(&self, expression: &Expression) -> Result<()> {
        floats(&[expression.weight])?;
        each(&expression.morphs, "morph", |_, bind| {
            within(bind.node, self.rig.nodes.len(), "node")?;
            within(bind.target, 1 << 16, "morph target")?;
            floats(&bind.curve)
        })?;
        each(&expression.materials, "material", |_, &(material, bind)| {
            within(material, self.materials.len(), "material")?;
            match bind {
                MaterialBind::Color(it) | MaterialBind::Emissive(it) | MaterialBind::Shade(it) => {
                    floats(&[it])
                }
                MaterialBind::Uv(scale, offset) => floats(&[scale, offset]),
            }
        })
    }

    fn check_part(&self, part: &Part, last_joint: Option<usize>, placed: &[DAffine3]) -> Result<()> {
        part.node.map_or(Ok(()), |node| within(node, placed.len(), "node"))?;
        finite(&part.node_from_mesh.to_cols_array())?;
        let model_from_node = part.node.map_or(self.rig.model_from_file, |node| placed[node]);
        limits::check_numbers(&model_from_node.to_cols_array()).at("its node's transform")?;
        let Some(skin) = part.skin else { return Ok(()) };
        within(skin, self.rig.skins.len(), "skin")?;
        let Some(joint) = last_joint else { refuse!("it has a skin, but its mesh has no influences") };
        within(joint, self.rig.skins[skin].joints.len(), "joint")
    }

    fn check_camera(&self, camera: &ModelCamera) -> Result<()> {
        camera.node.map_or(Ok(()), |node| within(node, self.rig.nodes.len(), "node"))?;
        limits::check_numbers(&camera.position.to_array())?;
        if !camera.forward.cross(camera.up).length().is_normal() {
            refuse!("forward and up must be two different directions");
        }
        let sees = match camera.lens {
            Lens::Perspective { fov } => fov > 0.0 && fov < 180.0,
            Lens::Orthographic { height } => height > 0.0 && limits::holds(height),
        };
        let far = camera.far.is_none_or(|far| far > camera.near);
        if !(sees && far && camera.near >= 0.0 && limits::holds(camera.near)) {
            refuse!("it can see nothing with its lens, near and far");
        }
        Ok(())
    }
}

impl Rig {
    pub(super) fn check_nodes(&self) -> Result<()> {
        finite(&self.model_from_file.to_cols_array()).at("model_from_file")?;
        each(&self.nodes, "node", check_node)?;
        let mut joints = self.joints.iter().chain(self.humanoid.values());
        joints.try_for_each(|&joint| within(joint, self.nodes.len(), "a joint's node"))
    }
}

impl Channel {
    pub(super) fn check(&self) -> Result<()> {
        floats(&self.times).at("times")?;
        floats(&self.values).at("values")?;
        if self.times.is_empty() {
            refuse!("it has no keys");
        }
        if !self.times.is_sorted() {
            refuse!("its times are out of order");
        }
        let (rows, count, width) = (self.times.len() * self.rows(), self.values.len(), self.property.width());
        if !width.map_or(count.is_multiple_of(rows), |width| count == rows * width) {
            refuse!("it has {} values for {} times", count / width.unwrap_or(1), self.times.len());
        }
        Ok(())
    }
}

impl Image {
    /// Refuses an image that is empty, is past the [limits], or has too few or too many bytes for its size.
    pub fn check(&self) -> Result<()> {
        exactly(self.rgba.len(), 4 * limits::pixels(self.width, self.height)?, "bytes")
    }
}

impl HdrImage {
    /// As [`Image::check`], and refuses numbers that are not finite.
    pub fn check(&self) -> Result<()> {
        exactly(self.rgba.len(), limits::pixels(self.width, self.height)?, "pixels")?;
        finite(self.rgba.as_flattened())
    }
}

fn check_mesh(mesh: &Mesh) -> Result<()> {
    let count = mesh.positions.len();
    limits::check(count as u64, limits::VERTICES, "vertices")?;
    if mesh.indices.is_empty() || !mesh.indices.len().is_multiple_of(mesh.topology.corners()) {
        refuse!("{} indices are not a whole number of {:?}, or none", mesh.indices.len(), mesh.topology);
    }
    within(mesh.indices.iter().fold(0, |most, &index| most.max(index)) as usize, count, "index")?;
    let mut seams = mesh.seams.iter().flat_map(|seam| seam.ends.into_iter().chain(seam.beyond));
    seams.try_for_each(|vertex| within(vertex as usize, count, "a seam's vertex"))?;
    floats(&mesh.positions).at("positions")?;
    attribute(&mesh.normals, count).at("normals")?;
    attribute(&mesh.colors, count).at("colors")?;
    each(&mesh.uvs, "UV set", |_, uvs| attribute(uvs, count))?;
    each(&mesh.targets, "morph target", |_, target| {
        exactly(target.positions.len(), count as u64, "positions")?;
        floats(&target.positions).at("positions")?;
        attribute(&target.normals, count).at("normals")
    })?;
    if !mesh.influences.len().is_multiple_of(count) {
        refuse!("{} influences cannot be shared equally by {count} vertices", mesh.influences.len());
    }
    // Shaders count them in 32 bits.
    limits::check(mesh.influences.len() as u64, u32::MAX.into(), "influences")?;
    for vertex in (0..count).take(mesh.influences.len()) {
        let weights = || mesh.influences_of(vertex).iter().map(|pull| pull.weight);
        if !(weights().all(|weight| weight >= 0.0) && (weights().sum::<f32>() - 1.0).abs() < 0.02) {
            refuse!("the weights of vertex {vertex} are not shares that sum to 1");
        }
    }
    Ok(())
}

fn check_node(index: usize, node: &Node) -> Result<()> {
    if let Some(parent) = node.parent.filter(|&parent| parent >= index) {
        refuse!("its parent is node {parent}; parents come before their children, so that there is no cycle");
    }
    finite([node.translation.to_array(), node.scale.to_array()].as_flattened())?;
    finite(&node.matrix.unwrap_or_default().to_cols_array())?;
    if !node.rotation.is_normalized() {
        refuse!("its rotation is not of unit length");
    }
    floats(&node.weights)
}

/// Checks each of a list of `what`, and says which one failed.
fn each<T>(list: &[T], what: &str, mut check: impl FnMut(usize, &T) -> Result<()>) -> Result<()> {
    list.iter()
        .enumerate()
        .try_for_each(|(index, item)| check(index, item).at(format_args!("{what} {index}")))
}

fn within(index: usize, count: usize, what: &str) -> Result<()> {
    if index >= count {
        refuse!("{what} {index} is out of range: there are {count}");
    }
    Ok(())
}

fn exactly(count: usize, wanted: u64, what: &str) -> Result<()> {
    if count as u64 != wanted {
        refuse!("it has {count} {what}, and needs {wanted}");
    }
    Ok(())
}

/// Values that are either absent or one for each of `count` vertices.
fn attribute<T: Pod>(values: &[T], count: usize) -> Result<()> {
    if !values.is_empty() {
        exactly(values.len(), count as u64, "entries")?;
    }
    floats(values)
}

fn floats<T: Pod>(values: &[T]) -> Result<()> {
    limits::check_numbers::<f32>(cast_slice(values))
}

fn finite<T: Copy + Into<f64>>(numbers: &[T]) -> Result<()> {
    match numbers.iter().map(|&number| number.into()).find(|number: &f64| !number.is_finite()) {
        Some(number) => refuse!("{number} is not a finite number"),
        None => Ok(()),
    }
}
