//! Levels of detail: shorter lists of triangles over a mesh's own vertices, each with its measured error.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use glam::{Vec3, Vec3A};
use meshopt::{SimplifyOptions, SimplifyVertex, VertexDataAdapter};

use crate::asset::{Mesh, Model};
use crate::render::box_tree::{Aabb, BoxTree};
use crate::scene::World;

/// The most levels that a mesh has, its own triangles included.
pub const MOST_LEVELS: usize = 8;
/// The share of its triangles that a level aims to hand on to the next.
const KEPT: f64 = 0.4;

/// A world of fewer triangles is quick enough as it is, and a mesh of fewer has little to lose.
const LEAST_TRIANGLES: [usize; 2] = [50_000, 128];
/// Simplifying a mesh takes as long as drawing it thousands of times. So only this many triangles are, of meshes
/// that are placed fewer than this many times, and only in a world of this many instances.
const RARE: (usize, usize, usize) = (300_000, 4, 32);

pub struct Level {
    pub indices: Vec<u32>,
    /// How far its surface, or a feature of its shading, may be from the mesh's, in the mesh's units.
    pub error: f32,
}

/// The meshes of a world that are worth simplifying, each as its model and its index.
pub fn worth_it(world: &World) -> HashSet<(*const Model, usize)> {
    let (mut known, mut meshes) = (HashMap::new(), Vec::new());
    for model in world.actors.iter().map(|actor| &*actor.model) {
        for part in &model.parts {
            let key = (std::ptr::from_ref(model), part.mesh);
            let index = *known.entry(key).or_insert_with(|| {
                meshes.push((key, model.meshes[part.mesh].triangles().len(), 0));
                meshes.len() - 1
            });
            meshes[index].2 += 1;
        }
    }
    let triangles: usize = meshes.iter().map(|(_, triangles, uses)| triangles * uses).sum();
    let mut left = if meshes.iter().map(|it| it.2).sum::<usize>() >= RARE.2 { RARE.0 } else { 0 };
    meshes.retain(|it| triangles >= LEAST_TRIANGLES[0] && it.1 >= LEAST_TRIANGLES[1]);
    meshes.sort_by_key(|&(_, triangles, uses)| (std::cmp::Reverse(uses), triangles));
    let is_affordable = |&(_, triangles, uses): &(_, usize, usize)| {
        uses >= RARE.1 || left.checked_sub(triangles).map(|rest| left = rest).is_some()
    };
    meshes.into_iter().filter(is_affordable).map(|it| it.0).collect()
}

/// The levels after the mesh itself, each coarser than the last.
pub fn simplify(mesh: &Mesh) -> Vec<Level> {
    let Ok(vertices) = VertexDataAdapter::new(bytemuck::cast_slice(&mesh.positions), size_of::<Vec3>(), 0)
    else {
        return Vec::new();
    };
    let extent = meshopt::simplify_scale(&vertices);
    let ((attributes, count), seams) = (attributes(mesh, extent), seams(mesh));
    let mut options = SimplifyOptions::Permissive | SimplifyOptions::Prune | SimplifyOptions::ErrorClamped;
    // A limb that is straight at rest still needs vertices to bend at.
    options.set(SimplifyOptions::Regularize, mesh.deforms());
    // The surface goes on in another mesh, which takes its own level.
    options.set(SimplifyOptions::LockBorder, !mesh.seams.is_empty());
    let mut used = mesh.indices.clone();
    used.sort_unstable();
    used.dedup();

    let mut levels: Vec<Level> = Vec::new();
    while levels.len() + 1 < MOST_LEVELS {
        let (last, before) = levels.last().map_or((&mesh.indices, 0.0), |it| (&it.indices, it.error));
        let mut estimate = 0.0;
        let indices = meshopt::simplify_with_attributes_and_locks(
            last,
            &vertices,
            &attributes,
            &vec![1.0; count],
            count * size_of::<f32>(),
            &seams,
            (last.len() as f64 * KEPT) as usize,
            0.1,
            options,
            Some(&mut estimate),
        );
        if indices.is_empty() || indices.len() * 4 > last.len() * 3 {
            break;
        }
        // Without normals each facet shows, and one of three pixels is as much as goes unseen.
        let facet = if mesh.normals.is_empty() {
            (area(mesh) * 6.0 / indices.len() as f32).sqrt() / 6.0
        } else {
            0.0
        };
        let least = (estimate * extent).max(before).max(facet).max(extent * 1e-6);
        let error = farthest_vertex(mesh, &used, indices.as_chunks().0, least);
        levels.push(Level { indices: meshopt::optimize_vertex_cache(&indices, mesh.positions.len()), error });
    }
    levels
}

/// The longest side of some triangles over a mesh's vertices.
pub fn longest_side(mesh: &Mesh, indices: &[u32]) -> f32 {
    let corners =
        indices.as_chunks().0.iter().map(|it: &[u32; 3]| it.map(|vertex| mesh.positions[vertex as usize]));
    corners.flat_map(|[a, b, c]| [b - a, c - b, a - c]).map(Vec3::length_squared).fold(0.0, f32::max).sqrt()
}

fn area(mesh: &Mesh) -> f32 {
    let corners = mesh.triangles().iter().map(|it| it.map(|vertex| mesh.positions[vertex as usize]));
    corners.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum()
}

/// What must be kept beside the shape, weighted, and how many floats a vertex has of that.
fn attributes(mesh: &Mesh, extent: f32) -> (Vec<f32>, usize) {
    // Any number of joints and targets fit in three floats, each along a way of its own.
    let way =
        |index: usize| Vec3::from([12.9898, 78.233, 37.719].map(|it: f32| (it * (index + 1) as f32).sin()));
    let mut values = Vec::new();
    for vertex in 0..mesh.positions.len() {
        values.extend(mesh.normals.get(vertex).unwrap_or(&Vec3::ZERO).to_array());
        values
            .extend(mesh.uvs.iter().filter_map(|uvs| uvs.get(vertex)).flat_map(|uv| (uv * 10.0).to_array()));
        values.extend(mesh.colors.get(vertex).into_iter().flat_map(|color| color.to_array()));
        if mesh.deforms() {
            let joints = mesh.influences_of(vertex).iter().map(|it| way(it.joint as usize) * it.weight);
            let shifts = mesh
                .targets
                .iter()
                .enumerate()
                .filter_map(|(index, it)| Some(it.positions.get(vertex)? * way(index)));
            values
                .extend([joints.sum(), shifts.sum::<Vec3>() * 10.0 / extent].iter().flat_map(Vec3::to_array));
        }
    }
    let count = values.len() / mesh.positions.len();
    (values, count)
}

/// Marks the vertices at which a texture or a colour breaks off. Hard edges may go, where they are small.
fn seams(mesh: &Mesh) -> Vec<SimplifyVertex> {
    let paint = |vertex: usize| (mesh.uvs.each_ref().map(|uvs| uvs.get(vertex)), mesh.colors.get(vertex));
    let mut firsts = HashMap::new();
    let flag = |(vertex, position): (usize, &Vec3)| {
        let first = *firsts.entry((position + 0.0).to_array().map(f32::to_bits)).or_insert(vertex);
        if paint(first) == paint(vertex) { SimplifyVertex::None } else { SimplifyVertex::Protect }
    };
    mesh.positions.iter().enumerate().map(flag).collect()
}

/// The one-sided Hausdorff distance from some vertices to `triangles`, if that is above `least`. The simplifier's own
/// figure is a mean, which a thin spike passes several times over.
fn farthest_vertex(mesh: &Mesh, vertices: &[u32], triangles: &[[u32; 3]], least: f32) -> f32 {
    let position = |vertex: u32| Vec3A::from(mesh.positions[vertex as usize]);
    let bounds = |[a, b, c]: [Vec3A; 3]| Aabb { min: a.min(b).min(c), max: a.max(b).max(c) };
    let tree = BoxTree::new(triangles.iter().map(|it| bounds(it.map(position))));
    vertices.iter().map(|vertex| position(*vertex)).fold(least, |farthest, point| {
        let nearest = Cell::new(f32::INFINITY);
        // Nearly every vertex is settled by the first search, which is small.
        for reach in (0..12).map(|step| farthest * 4f32.powi(step)) {
            let near = Aabb::around(point, Vec3A::splat(reach));
            tree.visit(
                |bounds| nearest.get() > farthest && bounds.touches(near),
                |index, _| nearest.set(nearest.get().min(distance(point, triangles[index].map(position)))),
            );
            if nearest.get() <= reach {
                break;
            }
        }
        farthest.max(nearest.get())
    })
}

fn distance(point: Vec3A, [a, b, c]: [Vec3A; 3]) -> f32 {
    let (normal, sides) = ((b - a).cross(c - a).normalize_or_zero(), [(a, b - a), (b, c - b), (c, a - c)]);
    if sides.iter().all(|(from, along)| along.cross(point - from).dot(normal) > 0.0) {
        return (point - a).dot(normal).abs();
    }
    let to_side = |(from, along): (Vec3A, Vec3A)| {
        let share = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
        point.distance(from + along * share.clamp(0.0, 1.0))
    };
    sides.into_iter().map(to_side).fold(f32::INFINITY, f32::min)
}

#[test]
fn each_level_is_coarser_and_no_vertex_is_farther_from_it_than_it_says() {
    let model = crate::asset::shape("blob").unwrap();
    let (mesh, levels) = (&model.meshes[0], simplify(&model.meshes[0]));
    assert!(
        levels.len() >= 3
            && levels.is_sorted_by(|a, b| a.error <= b.error && a.indices.len() > b.indices.len())
    );
    let position = |vertex: u32| Vec3A::from(mesh.positions[vertex as usize]);
    for Level { indices, error } in &levels[1..] {
        for point in mesh.indices.iter().step_by(7).map(|vertex| position(*vertex)) {
            let mut triangles = indices.as_chunks::<3>().0.iter();
            assert!(triangles.any(|it| distance(point, it.map(position)) <= *error));
        }
    }
}
