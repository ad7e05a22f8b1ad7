//! Normals for meshes that have none: smooth, except across creases.

use glam::Vec3;

use crate::asset::Mesh;
use crate::asset::weld::{Buckets, weld};

/// Faces that meet at more than this many degrees keep a sharp edge.
const CREASE: f32 = 40.0;
/// A vertex with more faces than this, not all alike, is left sharp: comparing them all would be slow.
const MOST_FACES: usize = 512;

/// Gives a triangle mesh normals, splitting vertices along creases and joining those that are the same.
pub fn add(mesh: &mut Mesh) {
    split(mesh, false);
}

/// As [`add`], and returns the old vertex of each new one. If it `deforms`, vertices in one place may yet part.
pub fn split(mesh: &mut Mesh, deforms: bool) -> Vec<u32> {
    let first = weld(&mesh.positions);
    let corners = mesh.indices.iter().zip(0..).map(|(&vertex, corner)| (first[vertex as usize], corner));
    let by_vertex = Buckets::new(first.len(), corners);
    let bare = !deforms && mesh.uvs[0].is_empty() && mesh.colors.is_empty();
    let [alike, all_alike] = [CREASE, CREASE / 2.0].map(|angle| angle.to_radians().cos());

    let mut indices = vec![0; mesh.indices.len()];
    let (mut picked, mut normals, mut faces) = (Vec::new(), Vec::new(), Vec::new());
    for place in 0..first.len() as u32 {
        let corners = by_vertex.get(place);
        faces.clear();
        faces.extend(corners.iter().map(|&corner| face(mesh, corner as usize)));
        let mean = |like: Vec3, least: f32| {
            let near = faces.iter().filter(|(normal, _)| normal.dot(like) >= least);
            near.map(|&(normal, weight)| normal.as_dvec3() * weight)
                .sum::<glam::DVec3>()
                .normalize_or_zero()
                .as_vec3()
        };
        let overall = mean(Vec3::ZERO, 0.0).normalize_or(Vec3::Y);
        let smooth = faces.iter().all(|&(normal, weight)| weight == 0.0 || normal.dot(overall) >= all_alike);
        let start = picked.len();
        for (&corner, &(own, weight)) in corners.iter().zip(&faces) {
            let normal = match (smooth || weight == 0.0, faces.len() > MOST_FACES) {
                (true, _) => overall,
                (false, true) => own,
                (false, false) => mean(own, alike).normalize_or(own),
            };
            let vertex = if bare { place } else { mesh.indices[corner as usize] };
            let same = (start..picked.len()).take(32).find(|&i| picked[i] == vertex && normals[i] == normal);
            indices[corner as usize] = same.unwrap_or_else(|| {
                picked.push(vertex);
                normals.push(normal);
                picked.len() - 1
            }) as u32;
        }
    }
    *mesh = Mesh { normals, name: std::mem::take(&mut mesh.name), ..super::pick(mesh, &picked, indices) };
    picked
}

/// The normal of the face at a corner, and its say: area times angle, so that a machined part's large
/// flat faces stay flat beside its fillets, however they were cut into triangles.
fn face(mesh: &Mesh, corner: usize) -> (Vec3, f64) {
    let triangle = mesh.triangles()[corner / 3];
    let [at, next, last] = [0, 1, 2].map(|i| mesh.positions[triangle[(corner + i) % 3] as usize].as_dvec3());
    let (u, v) = (next - at, last - at);
    let area = u.cross(v).length();
    if area == 0.0 {
        return (Vec3::ZERO, 0.0);
    }
    let angle = ((u.dot(v) / area) as f32).atan();
    ((u.cross(v) / area).as_vec3(), area * f64::from(std::f32::consts::FRAC_PI_2 - angle).max(0.0))
}
