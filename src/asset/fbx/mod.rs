//! FBX, text and binary. ufbx parses it, and opens no file itself.

mod material;
mod mesh;
mod nodes;
mod parse;
mod shapes;
mod takes;

use std::collections::HashMap;
use std::ops::Range;

use glam::DAffine3;

use super::files::{Context, Input};
use super::finder::Finder;
use super::rig::ClipFile;
use super::{Model, Part, limits};
use crate::Result;
use material::Materials;
use nodes::{Tree, affine};
use parse::parse;

/// Reads a file as a model.
pub(super) fn read(input: &Input, finder: &Finder) -> Result<Model> {
    let scene = parse(input, false)?;
    let tree = Tree::new(&scene);
    check_limits(&tree)?;
    let mut model = Model { rig: takes::rig(&scene, &tree, finder)?, ..Model::default() };
    let mut materials = Materials::new(&scene, finder);
    let mut known = HashMap::<_, (Range<usize>, Option<usize>, DAffine3)>::new();
    for (index, node) in tree.nodes.iter().enumerate() {
        model.cameras.extend(nodes::camera(&scene, node, index));
        model.lamps.extend(nodes::lamp(&scene, node, index));
        let Some(source) = &node.mesh else { continue };
        let key = variant(node, source);
        if !known.contains_key(&key) {
            let place = format_args!("mesh {:?}", &*tree.name(index));
            let (meshes, origin) = mesh::read(node, source, &tree.name(index), &mut materials).at(place)?;
            let skin = mesh::skin(source, &tree, index, origin).map(|skin| {
                model.rig.skins.push(skin);
                model.rig.skins.len() - 1
            });
            let range = model.meshes.len()..model.meshes.len() + meshes.len();
            model.meshes.extend(meshes);
            known.insert(key.clone(), (range, skin, origin));
        }
        let (meshes, skin, origin) = known[&key].clone();
        let node_from_mesh = affine(&node.geometry_to_node) * origin;
        model.parts.extend(meshes.map(|mesh| Part { mesh, skin, node: Some(index), node_from_mesh }));
    }
    (model.materials, model.images) = materials.finish();
    let left_out = [
        (scene.nurbs_surfaces.len() + scene.nurbs_trim_surfaces.len(), "its NURBS surfaces are left out"),
        (scene.cache_deformers.len(), "its geometry caches are not played"),
        (
            scene.skin_deformers.iter().filter(|it| it.vertices.iter().any(|it| it.dq_weight > 0.0)).count(),
            "its dual quaternion skins are blended linearly",
        ),
    ];
    left_out.iter().filter(|it| it.0 > 0).for_each(|it| finder.note(format_args!("{}", it.1)));
    model.check()?;
    Ok(model)
}

/// Reads only what moves.
pub(super) fn read_clips(input: &Input, finder: &Finder) -> Result<ClipFile> {
    let scene = parse(input, true)?;
    let tree = Tree::new(&scene);
    let targets = tree.nodes.iter().map(|node| node.mesh.as_deref().map(shapes::names).unwrap_or_default());
    Ok(ClipFile { gaze: None, targets: targets.collect(), rig: takes::rig(&scene, &tree, finder)? })
}

/// Instances share our meshes only if they also have the same materials.
fn variant(node: &ufbx::Node, mesh: &ufbx::Mesh) -> (u32, Vec<u32>) {
    (mesh.element.typed_id, node.materials.iter().map(|it| it.element.typed_id).collect())
}

/// Refuses a model that is too large, before any of it is converted.
fn check_limits(tree: &Tree) -> Result<()> {
    let (mut stored, mut drawn, mut parts) = (HashMap::new(), 0, 0);
    for (node, mesh) in tree.nodes.iter().filter_map(|node| Some((node, node.mesh.as_ref()?))) {
        let size = (mesh.num_triangles + mesh.num_line_faces + mesh.num_point_faces) as u64;
        stored.insert(variant(node, mesh), size);
        drawn += size;
        parts += mesh.material_parts.len() as u64;
    }
    limits::check(stored.values().sum(), limits::TRIANGLES, "triangles")?;
    limits::check(parts, limits::INSTANCES, "instances")?;
    limits::check(drawn, limits::DRAWN_TRIANGLES, "triangles, counting instances,")
}
