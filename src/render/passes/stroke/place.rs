//! Places in the world, as the stroke pipeline's records have them.

use glam::{DAffine3, DMat3, DMat4, DVec3, Mat4, Vec3};

use crate::asset::Bounds;

/// A transform in floats, and what that rounding took from its translation.
pub fn split(transform: DAffine3) -> (Mat4, Vec3) {
    let coarse = DMat4::from(transform).as_mat4();
    (coarse, (transform.translation - coarse.w_axis.truncate().as_dvec3()).as_vec3())
}

/// Takes the cube from -1 to 1 to a box of some space, measured from the point `origin` of the world.
pub fn box_from(origin: DVec3, world_from_any: DAffine3, bounds: Bounds) -> Mat4 {
    let matrix3 = world_from_any.matrix3 * DMat3::from_diagonal(bounds.size() / 2.0);
    DMat4::from(DAffine3 { matrix3, translation: world_from_any.transform_point3(bounds.center()) - origin })
        .as_mat4()
}
