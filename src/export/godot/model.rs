//! A model as a scene of its own. If anything in it moves, each of its nodes is a bone of one skeleton.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use glam::DAffine3;

use super::clips::{Animation, ClipWriter};
use super::sequence::{Sampler, Stretch, stretches};
use super::text::{
    Document, Names, Properties, node_path, number, numbers, properties, quoted, transform, vector,
};
use super::{clips, hatch, material, mesh, texture};
use crate::Result;
use crate::asset::{Model, Node, Posture, Property, Routine, Skin};

pub struct ModelScene<'a> {
    /// Of its file.
    pub path: String,
    pub model: &'a Model,
    /// The path of each part's node.
    pub parts: Vec<String>,
    /// The name of each clip, and of each set of clips that play together.
    pub clips: BTreeMap<Vec<usize>, String>,
    /// For each routine that is more than a looping clip, the names of its pose at rest and of its cross-fades.
    pub routines: HashMap<&'a Routine, (String, Vec<String>)>,
    /// The degrees for which each mesh that is hatched has its field baked.
    pub hatch_angles: BTreeMap<usize, i32>,
    /// One for each node; none without a skeleton.
    pub bones: Vec<String>,
    clip_names: Names,
}

impl<'a> ModelScene<'a> {
    /// If it is `posed`, it has a skeleton even without skins or clips.
    pub fn new(model: &'a Model, path: String, posed: bool) -> Self {
        let (rig, mut names) = (&model.rig, Names::default());
        let moves = posed || !rig.skins.is_empty() || !rig.animations.is_empty();
        let bones: Vec<_> =
            rig.nodes.iter().filter(|_| moves).map(|it| names.take(&it.name, "bone")).collect();
        let mut names = if moves { names } else { Names::default() };
        let parts = model.parts.iter().map(|part| {
            let given =
                [&model.meshes[part.mesh].name].into_iter().chain(part.node.map(|it| &rig.nodes[it].name));
            let name = names.take(given.rev().find(|it| !it.is_empty()).map_or("", |it| it), "Mesh");
            match part.node.filter(|_| part.skin.is_none()) {
                _ if bones.is_empty() => name,
                Some(node) => format!("Skeleton/{}/{name}", bones[node]),
                None => format!("Skeleton/{name}"),
            }
        });
        let (parts, clip_names) = (parts.collect(), Names::besides(&["RESET"]));
        let mut scene = Self {
            path,
            model,
            parts,
            clips: BTreeMap::new(),
            routines: HashMap::new(),
            hatch_angles: BTreeMap::new(),
            bones,
            clip_names,
        };
        (0..rig.animations.len()).for_each(|clip| scene.add_clips(&[clip]));
        scene
    }

    pub fn add_routine(&mut self, routine: &'a Routine) {
        routine.stints.iter().for_each(|stint| self.add_clips(&stint.clips));
        if !(routine.is_one_loop() && routine.postures == [Posture::default()]
            || self.routines.contains_key(routine))
        {
            let fades =
                stretches(self.model, routine).into_iter().filter(|it| matches!(it.1, Stretch::Fade(_)));
            let fades = fades.map(|_| self.clip_names.take("fade", "")).collect();
            self.routines.insert(routine, (self.clip_names.take("rest", ""), fades));
        }
    }

    fn add_clips(&mut self, clips: &[usize]) {
        if !clips.is_empty() && !self.clips.contains_key(clips) {
            let names: Vec<_> =
                clips.iter().take(4).map(|clip| &*self.model.rig.animations[*clip].name).collect();
            self.clips.insert(clips.into(), self.clip_names.take(&names.join("+"), "clip"));
        }
    }

    pub fn scene(&self) -> Result<String> {
        let (model, mut document) = (self.model, Document::default());
        let mut images = vec![String::new(); model.images.len()];
        for image in
            model.materials.iter().flat_map(|it| it.textures()).map(|it| it.image).collect::<BTreeSet<_>>()
        {
            images[image] = texture::add(&mut document, &model.images[image])?;
        }
        let materials = model.materials.iter().map(|it| material::of(it, &images));
        let materials: Vec<_> = materials.map(|it| document.resource("StandardMaterial3D", &it)).collect();
        let hatched = hatch::baked(model, &self.hatch_angles);
        let meshes = model.meshes.iter().enumerate().map(|(index, it)| {
            let (mesh, points) = hatched.get(&index).map_or((it, &[][..]), |(mesh, points)| (mesh, points));
            mesh::of(mesh, points, &materials[it.material])
        });
        let meshes: Vec<_> = meshes.map(|it| document.resource("ArrayMesh", &it)).collect();
        let skins: Vec<_> = model.rig.skins.iter().map(|it| document.resource("Skin", &binds(it))).collect();

        document.node("Model", "Node3D", &Vec::new());
        self.add_skeleton(&mut document);
        let rest = model.pose([], 0.0);
        for (index, (part, path)) in model.parts.iter().zip(&self.parts).enumerate() {
            let mut node = properties!["mesh" => meshes[part.mesh], "visible" => rest.visible[index]];
            node.extend(match part.skin {
                Some(skin) => properties!["skin" => skins[skin], "skeleton" => node_path("..")],
                None if self.bones.is_empty() => properties!["transform" => transform(rest.parts[index])],
                None => properties!["transform" => transform(part.node_from_mesh)],
            });
            let shapes = mesh::shapes(&model.meshes[part.mesh]).into_iter().zip(&rest.weights[index]);
            node.extend(shapes.map(|(name, weight)| (format!("blend_shapes/{name}"), number(*weight))));
            document.node(path, "MeshInstance3D", &node);
        }
        if !self.clips.is_empty() || !self.routines.is_empty() {
            let clip_writer = ClipWriter::new(model, &self.bones, &self.parts);
            let sampler = Sampler { model, bones: &self.bones, parts: &self.parts };
            let all = self.clips.iter().map(|(clips, name)| {
                let mut channels = clips.iter().flat_map(|clip| &model.clips()[*clip].channels);
                // Godot has nothing like an expression.
                if channels.all(|it| it.property != Property::Expression) {
                    return (name.as_str(), clip_writer.animation(clips));
                }
                let routine: Routine = clips.iter().copied().collect();
                (name, Animation { loops: true, ..sampler.between(&routine, [0.0, routine.duration(model)]) })
            });
            clips::add_player(&mut document, "Clips", all.chain(self.baked(&sampler)));
        }
        Ok(document.scene(std::iter::empty()))
    }

    /// What its routines need beside the clips, by name.
    fn baked(&self, sampler: &Sampler) -> BTreeMap<&str, Animation> {
        let mut all = BTreeMap::new();
        for (routine, (rest, names)) in &self.routines {
            let fades =
                stretches(self.model, routine).into_iter().filter_map(|(start, stretch)| match stretch {
                    Stretch::Fade(end) => Some(sampler.between(routine, [start, end])),
                    _ => None,
                });
            all.extend(names.iter().map(String::as_str).zip(fades).chain([(&**rest, sampler.rest(routine))]));
        }
        all
    }

    fn add_skeleton(&self, document: &mut Document) {
        if self.bones.is_empty() {
            return;
        }
        let rig = &self.model.rig;
        let bones = rig.nodes.iter().zip(&self.bones).enumerate().flat_map(|(index, (node, name))| {
            bone(node, name).into_iter().map(move |(key, value)| (format!("bones/{index}/{key}"), value))
        });
        let placed = properties!["transform" => transform(rig.model_from_file)];
        document.node("Skeleton", "Skeleton3D", &placed.into_iter().chain(bones).collect());
        let rigid = self.model.parts.iter().filter(|part| part.skin.is_none());
        for node in rigid.filter_map(|part| part.node).collect::<BTreeSet<_>>() {
            let held = properties!["bone_name" => quoted(&self.bones[node]), "bone_idx" => node];
            document.node(&format!("Skeleton/{}", self.bones[node]), "BoneAttachment3D", &held);
        }
    }
}

fn bone(node: &Node, name: &str) -> Properties {
    let given = (node.scale, node.rotation, node.translation);
    let whole = node.matrix.filter(|it| it.matrix3.determinant() != 0.0);
    let (scale, rotation, position) = whole.map_or(given, |it| it.to_scale_rotation_translation());
    properties![
        "name" => quoted(name),
        "parent" => node.parent.map_or(-1, |it| it as i64),
        "rest" => transform(DAffine3::from_scale_rotation_translation(scale, rotation, position)),
        "position" => vector(position),
        "rotation" => numbers("Quaternion", rotation.normalize().to_array()),
        "scale" => vector(scale),
    ]
}

fn binds(skin: &Skin) -> Properties {
    let joints = skin.joints.iter().enumerate().flat_map(|(index, (node, pose))| {
        properties![format!("bind/{index}/bone") => node, format!("bind/{index}/pose") => transform(*pose)]
    });
    properties!["bind_count" => skin.joints.len()].into_iter().chain(joints).collect()
}
