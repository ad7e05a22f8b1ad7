//! The field that hatching follows, as attributes of a mesh's vertices.

use std::collections::{BTreeMap, HashMap};

use crate::asset::{HatchField, HatchPoint, Mesh, Model, MorphTarget, Topology};
use crate::scene::World;

/// The degrees that each hatched mesh of an object's model is baked for. A part's own hatching comes last, and wins.
pub fn angles(world: &World, object: usize) -> BTreeMap<usize, i32> {
    let (actor, mut angles) = (&world.actors[object], BTreeMap::new());
    for thing in [object].into_iter().chain(actor.groups()) {
        let Some(hatch) = &world.look(thing).hatch else { continue };
        let meshes = world.things()[thing].parts.iter().map(|part| actor.model.parts[*part].mesh);
        let faced = meshes.filter(|mesh| actor.model.meshes[*mesh].topology == Topology::Triangles);
        angles.extend(faced.map(|mesh| (mesh, hatch.baked_angle())));
    }
    angles
}

/// Those meshes with a vertex for each point of their fields, and the points.
pub fn baked(model: &Model, angles: &BTreeMap<usize, i32>) -> HashMap<usize, (Mesh, Vec<HatchPoint>)> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    angles.iter().for_each(|(mesh, angle)| alike.entry(*angle).or_default().push(*mesh));
    let fields = alike.iter().flat_map(|(angle, meshes)| {
        let all = HatchField::bake_all(model, meshes, f64::from(*angle));
        all.into_iter().filter(move |it| angles.get(&it.0) == Some(angle))
    });
    fields.map(|(mesh, field)| (mesh, split(&model.meshes[mesh], &field))).collect()
}

fn split(mesh: &Mesh, field: &HatchField) -> (Mesh, Vec<HatchPoint>) {
    let (mut known, mut vertices, mut points) = (HashMap::new(), Vec::new(), Vec::new());
    let mut index = |(vertex, point): (&u32, &u32)| {
        *known.entry((*vertex, *point)).or_insert_with(|| {
            vertices.push(*vertex as usize);
            points.push(field.points[*point as usize]);
            points.len() as u32 - 1
        })
    };
    let indices = mesh.indices.iter().zip(&field.corners).map(&mut index).collect();
    let count = mesh.positions.len();
    let target = |it: &MorphTarget| MorphTarget {
        name: it.name.clone(),
        positions: chosen(&it.positions, count, &vertices),
        normals: chosen(&it.normals, count, &vertices),
    };
    let split = Mesh {
        name: mesh.name.clone(),
        positions: chosen(&mesh.positions, count, &vertices),
        normals: chosen(&mesh.normals, count, &vertices),
        uvs: [0, 1].map(|set| chosen(&mesh.uvs[set], count, &vertices)),
        colors: chosen(&mesh.colors, count, &vertices),
        indices,
        topology: mesh.topology,
        material: mesh.material,
        influences: chosen(&mesh.influences, count, &vertices),
        targets: mesh.targets.iter().map(target).collect(),
        seams: Vec::new(),
    };
    (split, points)
}

/// The entries of some vertices, from a list that has as many for each of `count`.
fn chosen<T: Copy>(all: &[T], count: usize, vertices: &[usize]) -> Vec<T> {
    let each = all.len() / count;
    vertices.iter().flat_map(|vertex| &all[vertex * each..][..each]).copied().collect()
}
