//! What effects want to know of a mesh beyond what its file says.

use std::collections::HashMap;

use glam::Vec3;

use crate::asset::{Mesh, Model};

/// A model whose faces look in more directions than an icosahedron's counts as curved.
const MOST_FACETS: usize = 20;

/// Each triangle, with a normal as long as twice its area.
fn faces(mesh: &Mesh) -> impl Iterator<Item = ([Vec3; 3], Vec3)> {
    mesh.triangles().iter().map(|triangle| {
        let [a, b, c] = triangle.map(|vertex| mesh.positions[vertex as usize]);
        ([a, b, c], (b - a).cross(c - a))
    })
}

/// Whether a model is made of a few flat faces.
pub fn is_faceted(model: &Model) -> bool {
    let mut normals = model.meshes.iter().flat_map(faces).filter_map(|(_, normal)| normal.try_normalize());
    let mut facets: Vec<Vec3> = Vec::new();
    normals.all(|normal| {
        if facets.iter().all(|facet| facet.dot(normal) < 0.9999) {
            facets.push(normal);
        }
        facets.len() <= MOST_FACETS
    })
}

/// Whether a mesh is known to lie behind each of its faces. Only one as simple as a slab is looked at.
pub fn is_convex(mesh: &Mesh) -> bool {
    let is_behind = |([corner, ..], normal): ([Vec3; 3], Vec3)| {
        mesh.positions
            .iter()
            .all(|other| (other - corner).normalize_or_zero().dot(normal.normalize_or_zero()) < 1e-5)
    };
    mesh.positions.len().max(mesh.triangles().len()) <= 256 && faces(mesh).all(is_behind)
}

/// Normals for a mesh that has none. Vertices in one place share theirs, so moving along them tears nothing.
pub fn smooth_normals(mesh: &Mesh) -> Vec<Vec3> {
    let place = |position: Vec3| (position + 0.0).to_array().map(f32::to_bits);
    let mut sums = HashMap::<_, Vec3>::new();
    for (corners, normal) in faces(mesh) {
        corners.into_iter().for_each(|corner| *sums.entry(place(corner)).or_default() += normal);
    }
    let normal =
        |position: &Vec3| sums.get(&place(*position)).and_then(|sum| sum.try_normalize()).unwrap_or(Vec3::Y);
    mesh.positions.iter().map(normal).collect()
}

/// Whether a mesh is the outside of a solid: each side of a triangle is another's in reverse, and the volume is positive.
pub fn is_closed(mesh: &Mesh) -> bool {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let place =
        |corner: Vec3| (corner + 0.0).to_array().map(|it| u64::from(it.to_bits())).into_iter().fold(1, mix);
    let (mut unmatched, mut volume) = (0u64, 0.0);
    for (corners, normal) in faces(mesh) {
        let [a, b, c] = corners.map(place);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            unmatched = unmatched.wrapping_add(mix(from, to)).wrapping_sub(mix(to, from));
        }
        volume += f64::from((corners[0] - mesh.positions[0]).dot(normal));
    }
    unmatched == 0 && volume > 0.0
}

#[test]
fn a_cube_is_closed_unless_it_lacks_a_face_or_is_inside_out() {
    let mut cube = crate::asset::shape("cube").unwrap().meshes.remove(0);
    assert!(is_closed(&cube) && !is_closed(&Mesh { indices: cube.indices[3..].into(), ..cube.clone() }));
    cube.indices.reverse();
    assert!(!is_closed(&cube));
}
