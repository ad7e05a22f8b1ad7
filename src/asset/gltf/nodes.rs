//! A glTF scene's nodes as a model: its hierarchy, instances, skins and cameras.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DAffine3, DMat4, DVec3, Mat4, Vec3, Vec4};

use super::accessor::Array;
use super::animation::{self, Targets};
use super::json::{self, Document, entry};
use super::material::Materials;
use super::source::Source;
use super::{avatar, lights, mesh, vrm};
use crate::Result;
use crate::asset::files::Context;
use crate::asset::names::listed;
use crate::asset::rig::{ClipFile, rotation};
use crate::asset::{Lens, Model, ModelCamera, Node, Part, Property, Rig, SceneChoice, Skin, limits, seams};

/// Reads everything that one scene needs.
pub fn build(source: &Source, choice: Option<&SceneChoice>) -> Result<Model> {
    let document = source.document;
    let tree = Tree::new(document)?;
    let inside = tree.inside(document, choice)?;
    let shown = tree.ever_visible(document, &inside);
    check_limits(document, &shown)?;

    let mut builder = Builder {
        source,
        order: &tree.order,
        model: Model { rig: tree.rig(document)?, ..Model::default() },
        materials: Materials::new(animation::changed(
            document,
            &[Property::Emissive, Property::EmissiveStrength],
        )),
        meshes: HashMap::new(),
        skins: HashMap::new(),
    };
    let placed = builder.model.rig.at_rest();
    for &index in &inside {
        limits::check_numbers(&placed[tree.order[index]].to_cols_array())
            .at(format_args!("node {index}'s transform"))?;
        builder.model.cameras.extend(camera(document, &document.nodes[index], tree.order[index])?);
        builder.model.lamps.extend(lights::lamp(document, &document.nodes[index], tree.order[index]));
    }
    shown.into_iter().try_for_each(|index| builder.add_parts(index))?;
    // A file with no nodes at all is a library of meshes.
    if document.nodes.is_empty() {
        for index in 0..document.meshes.len() {
            let meshes = builder.mesh(index)?;
            builder.model.parts.extend(meshes.map(|mesh| Part { mesh, ..Part::default() }));
        }
    }
    let Builder { mut model, materials, .. } = builder;
    let mut cameras = vec![Vec::new(); document.cameras.len()];
    for camera in &model.cameras {
        let file = camera.node.and_then(|node| document.nodes[tree.sorted[node]].camera);
        file.into_iter().for_each(|file| cameras[file].push(camera));
    }
    let targets = Targets { source, order: &tree.order, cameras, materials: &materials };
    animate(&mut model.rig, &targets)?;
    (model.materials, model.images) = materials.finish(source)?;
    Ok(model)
}

/// Reads the nodes and the clips, and no mesh or material.
pub fn clips(source: &Source) -> Result<ClipFile> {
    let (document, materials) = (source.document, Materials::new(Default::default()));
    let tree = Tree::new(document)?;
    let (mut rig, cameras) = (tree.rig(document)?, vec![Vec::new(); document.cameras.len()]);
    animate(&mut rig, &Targets { source, order: &tree.order, cameras, materials: &materials })?;
    let joints = document.skins.iter().flat_map(|skin| &skin.joints);
    rig.joints = joints.filter_map(|&node| tree.order.get(node).copied()).collect();
    let names = |mesh: &json::Mesh| {
        let count = mesh.primitives.first().map_or(0, |first| first.targets.len());
        (0..count).map(|target| mesh.target_name(target).into()).collect()
    };
    let meshes = tree.sorted.iter().map(|&node| document.meshes.get(document.nodes[node].mesh?));
    Ok(ClipFile {
        rig,
        gaze: avatar::gaze(document, &tree.order),
        targets: meshes.map(|mesh| mesh.map(names).unwrap_or_default()).collect(),
    })
}

/// Adds the clips, and what VRM says of the nodes.
fn animate(rig: &mut Rig, targets: &Targets) -> Result<()> {
    let document = targets.source.document;
    for (index, clip) in document.animations.iter().enumerate() {
        rig.animations.push(targets.read(clip).at(format_args!("animation {index}"))?);
    }
    avatar::read(document, targets.order, targets.materials, rig);
    Ok(())
}

/// The hierarchy, by the file's indices.
struct Tree {
    parents: Vec<Option<usize>>,
    /// Parents first.
    sorted: Vec<usize>,
    /// Where each node is in `sorted`.
    order: Vec<usize>,
}

impl Tree {
    fn new(document: &Document) -> Result<Self> {
        let mut parents = vec![None; document.nodes.len()];
        for (index, node) in document.nodes.iter().enumerate() {
            for &child in &node.children {
                if let Some(other) = entry(&parents, child, "node")?.filter(|&other| other != index) {
                    refuse!(
                        "node {child} is a child of both {other} and {index}; nodes must form trees, with no cycle"
                    );
                }
                parents[child] = Some(index);
            }
        }
        let mut stack: Vec<usize> =
            (0..parents.len()).rev().filter(|&node| parents[node].is_none()).collect();
        let (mut sorted, mut order) = (Vec::new(), vec![usize::MAX; parents.len()]);
        while let Some(node) = stack.pop() {
            if order[node] == usize::MAX {
                order[node] = sorted.len();
                sorted.push(node);
                stack.extend(document.nodes[node].children.iter().rev());
            }
        }
        if let Some(node) = order.iter().position(|&place| place == usize::MAX) {
            refuse!("node {node} is in a cycle of nodes, or below one");
        }
        Ok(Self { parents, sorted, order })
    }

    /// The nodes at rest.
    fn rig(&self, document: &Document) -> Result<Rig> {
        let mut rig = Rig::default();
        for &index in &self.sorted {
            let parent = self.parents[index].map(|parent| self.order[parent]);
            rig.nodes
                .push(convert(document, &document.nodes[index], parent).at(format_args!("node {index}"))?);
        }
        if vrm::faces_away(document) {
            rig.model_from_file = DAffine3::from_scale(DVec3::new(-1.0, 1.0, -1.0));
        }
        Ok(rig)
    }

    /// The nodes of a scene, each once.
    fn inside(&self, document: &Document, choice: Option<&SceneChoice>) -> Result<Vec<usize>> {
        let scenes = &document.scenes;
        let scene = match choice {
            None if scenes.is_empty() => None,
            None => Some(entry(scenes, document.scene.unwrap_or(0), "scene")?),
            Some(choice) => {
                let (found, wanted) = match choice {
                    SceneChoice::Index(index) => (scenes.get(*index), index.to_string()),
                    SceneChoice::Named(name) => {
                        (scenes.iter().find(|s| s.name == *name), format!("{name:?}"))
                    }
                };
                if found.is_none() {
                    refuse!(
                        "there is no scene {wanted}; the file has {}",
                        listed(scenes.iter().map(|s| &s.name))
                    );
                }
                found
            }
        };
        let mut inside = vec![scene.is_none(); self.parents.len()];
        for &root in scene.iter().flat_map(|scene| &scene.nodes) {
            entry(&inside, root, "node")?;
            inside[root] = true;
        }
        for &node in &self.sorted {
            inside[node] |= self.parents[node].is_some_and(|parent| inside[parent]);
        }
        Ok((0..inside.len()).filter(|&node| inside[node]).collect())
    }

    /// Those of `nodes` that are visible, or that a clip may make so.
    fn ever_visible(&self, document: &Document, nodes: &[usize]) -> Vec<usize> {
        let switched = animation::changed(document, &[Property::Visible]);
        let mut hidden = vec![false; self.parents.len()];
        for &node in &self.sorted {
            let off = document.nodes[node].extensions.visibility.visible == Some(false);
            hidden[node] =
                off && !switched.contains(&node) || self.parents[node].is_some_and(|it| hidden[it]);
        }
        nodes.iter().copied().filter(|&node| !hidden[node]).collect()
    }
}

/// Refuses a model that is too large, from its JSON alone.
fn check_limits(document: &Document, shown: &[usize]) -> Result<()> {
    let mut copies = vec![u64::from(document.nodes.is_empty()); document.meshes.len()];
    for node in shown.iter().map(|&index| &document.nodes[index]) {
        if let Some(mesh) = node.mesh {
            copies[mesh] = entry(&copies, mesh, "mesh")?.saturating_add(instance_count(document, node)?);
        }
    }
    let (mut stored, mut drawn, mut parts) = (0u64, 0u64, 0u64);
    for (mesh, copies) in document.meshes.iter().zip(copies).filter(|&(_, copies)| copies > 0) {
        for primitive in &mesh.primitives {
            let size = mesh::declared_size(document, primitive)?;
            stored = stored.saturating_add(size);
            drawn = drawn.saturating_add(size.saturating_mul(copies));
            parts = parts.saturating_add(copies);
        }
    }
    limits::check(stored, limits::TRIANGLES, "triangles")?;
    limits::check(parts, limits::INSTANCES, "instances")?;
    limits::check(drawn, limits::DRAWN_TRIANGLES, "triangles, counting instances,")
}

fn instance_count(document: &Document, node: &json::Node) -> Result<u64> {
    let first = node.extensions.instancing.attributes.values().next();
    first.map_or(Ok(1), |&accessor| Ok(entry(&document.accessors, accessor, "accessor")?.count))
}

fn convert(document: &Document, node: &json::Node, parent: Option<usize>) -> Result<Node> {
    let mesh = node.mesh.map(|mesh| entry(&document.meshes, mesh, "mesh")).transpose()?;
    let weights = node.weights.as_ref().or(mesh.map(|mesh| &mesh.weights)).cloned().unwrap_or_default();
    limits::check_numbers(&weights)?;
    let matrix = node.matrix.map(|matrix| DAffine3::from_mat4(DMat4::from_cols_array(&matrix)));
    let (scale, rotation, translation) = match matrix {
        // The specification forbids animating such a node, but exporters do.
        Some(matrix) if matrix.matrix3.determinant().is_normal() => matrix.to_scale_rotation_translation(),
        _ => (node.scale.map_or(DVec3::ONE, DVec3::from), rotation(&node.rotation), node.translation.into()),
    };
    if !(scale.is_finite() && rotation.is_finite()) {
        refuse!("its matrix is past the limit of {:e}", limits::COORDINATE);
    }
    let (name, rotation) = (node.name.clone(), self::rotation(&rotation.to_array()));
    let visible = node.extensions.visibility.visible != Some(false);
    Ok(Node { name, parent, translation, rotation, scale, matrix, weights, visible })
}

/// The camera on a node, which is `ours` in the rig. It is placed once the whole model has been.
fn camera(document: &Document, node: &json::Node, ours: usize) -> Result<Option<ModelCamera>> {
    let Some(index) = node.camera else { return Ok(None) };
    let camera = entry(&document.cameras, index, "camera")?;
    let (lens, given) = match (&camera.perspective, &camera.orthographic) {
        (Some(given), _) if given.yfov > 0.0 && camera.kind != "orthographic" => {
            (Lens::Perspective { fov: 0.0 }.sized(given.yfov.to_degrees()), given)
        }
        (_, Some(given)) if given.ymag != 0.0 => {
            (Lens::Orthographic { height: 0.0 }.sized(2.0 * given.ymag), given)
        }
        // A broken camera is no reason to refuse the meshes.
        _ => return Ok(None),
    };
    let near = given.znear.clamp(0.0, limits::COORDINATE);
    Ok(Some(ModelCamera {
        name: if camera.name.is_empty() { &node.name } else { &camera.name }.clone(),
        position: DVec3::ZERO,
        forward: DVec3::NEG_Z,
        up: DVec3::Y,
        lens,
        near,
        far: given.zfar.filter(|&far| far > near && limits::holds(far)),
        node: Some(ours),
    }))
}

struct Builder<'a> {
    source: &'a Source<'a>,
    order: &'a [usize],
    model: Model,
    materials: Materials,
    /// Our meshes for each of the file's that has been read.
    meshes: HashMap<usize, Range<usize>>,
    skins: HashMap<usize, usize>,
}

impl Builder<'_> {
    fn add_parts(&mut self, index: usize) -> Result<()> {
        let node = &self.source.document.nodes[index];
        let Some(file_mesh) = node.mesh else { return Ok(()) };
        let meshes = self.mesh(file_mesh)?;
        if meshes.is_empty() {
            return Ok(());
        }
        let instances = self.instances(node).at(format_args!("node {index}'s instances"))?;
        for mesh in meshes {
            let mut skin = None;
            if let Some(file_skin) = node.skin.filter(|_| !self.model.meshes[mesh].influences.is_empty()) {
                let ours = self.skin(file_skin).at(format_args!("skin {file_skin}"))?;
                let count = self.model.rig.skins[ours].joints.len();
                if let Some(pull) =
                    self.model.meshes[mesh].influences.iter().find(|p| p.joint as usize >= count)
                {
                    refuse!(
                        "mesh {file_mesh}: joint {} is out of range: skin {file_skin} has {count}",
                        pull.joint
                    );
                }
                skin = Some(ours);
            }
            let node = Some(self.order[index]);
            self.model.parts.extend(instances.iter().map(|&node_from_mesh| Part {
                mesh,
                skin,
                node,
                node_from_mesh,
            }));
        }
        Ok(())
    }

    fn mesh(&mut self, index: usize) -> Result<Range<usize>> {
        if let Some(known) = self.meshes.get(&index) {
            return Ok(known.clone());
        }
        let document = self.source.document;
        let start = self.model.meshes.len();
        for (number, primitive) in document.meshes[index].primitives.iter().enumerate() {
            let (material, uv_sets) = self.materials.get(self.source, primitive.material)?;
            let mesh = mesh::read(self.source, primitive, uv_sets);
            let Some(mut mesh) = mesh.at(format_args!("mesh {index}, primitive {number}"))? else { continue };
            (mesh.name, mesh.material) = (document.meshes[index].name.clone(), material);
            // MToon ignores them, and avatars keep other data there.
            if self.materials.materials[material].cel.is_some() {
                mesh.colors = Vec::new();
            }
            for (i, target) in mesh.targets.iter_mut().enumerate() {
                target.name = document.meshes[index].target_name(i).into();
            }
            self.model.meshes.push(mesh);
        }
        seams::stitch(&mut self.model.meshes[start..]);
        Ok(self.meshes.entry(index).or_insert(start..self.model.meshes.len()).clone())
    }

    fn instances(&self, node: &json::Node) -> Result<Vec<DAffine3>> {
        let count = instance_count(self.source.document, node)? as usize;
        let scales = self.instance_values(node, "SCALE", count, Vec3::ONE)?;
        let turns = self.instance_values(node, "ROTATION", count, Vec4::W)?;
        let places = self.instance_values(node, "TRANSLATION", count, Vec3::ZERO)?;
        let instance = |i: usize| {
            let turn = rotation(&turns[i].as_dvec4().to_array());
            DAffine3::from_scale_rotation_translation(scales[i].as_dvec3(), turn, places[i].as_dvec3())
        };
        Ok((0..count).map(instance).collect())
    }

    fn instance_values<T: bytemuck::Pod>(
        &self,
        node: &json::Node,
        name: &str,
        count: usize,
        default: T,
    ) -> Result<Vec<T>> {
        let Some(&accessor) = node.extensions.instancing.attributes.get(name) else {
            return Ok(vec![default; count]);
        };
        let array = Array::open(self.source, accessor)?;
        if array.count != count {
            refuse!("{name} has {} elements for {count} instances", array.count);
        }
        array.floats(self.source, size_of::<T>() / 4, None).at(name)
    }

    fn skin(&mut self, index: usize) -> Result<usize> {
        if let Some(&known) = self.skins.get(&index) {
            return Ok(known);
        }
        let skin = entry(&self.source.document.skins, index, "skin")?;
        let matrices = match skin.inverse_bind_matrices {
            Some(accessor) => Array::open(self.source, accessor)?.floats(self.source, 16, None)?,
            None => vec![Mat4::IDENTITY; skin.joints.len()],
        };
        if matrices.len() < skin.joints.len() {
            refuse!("it has {} inverse bind matrices for {} joints", matrices.len(), skin.joints.len());
        }
        let joints = skin.joints.iter().zip(matrices).map(|(&node, matrix)| {
            Ok((*entry(self.order, node, "joint node")?, DAffine3::from_mat4(matrix.as_dmat4())))
        });
        self.model.rig.skins.push(Skin { joints: joints.collect::<Result<_>>()? });
        Ok(*self.skins.entry(index).or_insert(self.model.rig.skins.len() - 1))
    }
}
