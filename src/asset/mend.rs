//! Attributes that exporters and scanners leave as NaN or zero where they had no value.

use glam::{DVec3, Vec2, Vec3, Vec4};

use super::{Mesh, limits};

/// Makes every normal, texture coordinate and colour usable. Unknown normals come from the faces.
pub(super) fn mend(mesh: &mut Mesh) {
    let known = |number: f32, otherwise| if limits::holds(number) { number } else { otherwise };
    mesh.uvs.iter_mut().flatten().for_each(|uv: &mut Vec2| *uv = uv.map(|number| known(number, 0.0)));
    mesh.colors
        .iter_mut()
        .for_each(|it: &mut Vec4| *it = it.map(|number| known(number, 1.0).clamp(0.0, 1.0)));
    let offsets = mesh.targets.iter_mut().flat_map(|target| &mut target.normals);
    offsets.for_each(|offset| *offset = offset.map(|number| known(number, 0.0)));
    mesh.normals.iter_mut().for_each(|normal| *normal = normal.normalize_or_zero());
    if mesh.normals.contains(&Vec3::ZERO) {
        let mut sums = vec![DVec3::ZERO; mesh.normals.len()];
        for triangle in mesh.triangles() {
            let [a, b, c] = triangle.map(|vertex| mesh.positions[vertex as usize].as_dvec3());
            triangle.iter().for_each(|&vertex| sums[vertex as usize] += (b - a).cross(c - a));
        }
        for (normal, sum) in mesh.normals.iter_mut().zip(sums).filter(|(normal, _)| **normal == Vec3::ZERO) {
            *normal = sum.normalize_or(DVec3::Y).as_vec3();
        }
    }
}
