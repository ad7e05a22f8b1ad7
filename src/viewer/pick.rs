//! Which object is under the pointer.

use glam::{DAffine3, DMat3, DVec3};

use crate::asset::{Bounds, Topology};
use crate::scene::{Actor, Presses, World};

/// The nearest object along a ray, and which of its model's parts is hit. One that shows only as an outline counts too.
pub fn pick(
    world: &World,
    time: f64,
    presses: &Presses,
    ray: (DVec3, DVec3),
) -> Option<(usize, Option<usize>)> {
    nearest(world, time, presses, ray, |_| true).map(|it| it.1)
}

/// The same among some objects, after how far along the ray that is.
pub fn nearest(
    world: &World,
    time: f64,
    presses: &Presses,
    (origin, direction): (DVec3, DVec3),
    among: impl Fn(usize) -> bool,
) -> Option<(f64, (usize, Option<usize>))> {
    let now = world.at(time);
    let world = now.as_ref().unwrap_or(world);
    let hits = world.actors.iter().enumerate().filter(|it| among(it.0)).filter_map(|(index, actor)| {
        let inverse = world.transform_pressed(index, time, presses).inverse();
        let (origin, direction) = (inverse.transform_point3(origin), inverse.transform_vector3(direction));
        let entry = enter_box(actor.bounds.grown(actor.bounds.radius() * 1e-6), origin, direction)?;
        // Points and lines are too thin to hit, so their box stands in.
        let solid = actor.model.meshes.iter().any(|mesh| mesh.topology == Topology::Triangles);
        let hit = || hit_model(actor, &world.things()[index].parts, time, origin, direction);
        let (distance, part) =
            if solid { hit().map(|(distance, part)| (distance, Some(part)))? } else { (entry, None) };
        Some((distance, (index, part)))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0))
}

fn enter_box(bounds: Bounds, origin: DVec3, direction: DVec3) -> Option<f64> {
    let (a, b) = ((bounds.min - origin) / direction, (bounds.max - origin) / direction);
    let (entry, exit) = (a.min(b).max_element().max(0.0), a.max(b).min_element());
    (entry <= exit).then_some(entry)
}

fn hit_model(
    actor: &Actor,
    shown: &[usize],
    time: f64,
    origin: DVec3,
    direction: DVec3,
) -> Option<(f64, usize)> {
    let (model, pose) = (&actor.model, actor.pose(time));
    let (across, up) = direction.normalize_or(DVec3::Z).any_orthonormal_pair();
    let parts = shown.iter().filter(|index| pose.visible[**index]).filter_map(|&index| {
        let part = &model.parts[index];
        let mesh = Some(&model.meshes[part.mesh]).filter(|mesh| mesh.topology == Topology::Triangles)?;
        let posed = |vertex: usize| model.posed_vertex(&pose, index, vertex) - origin;
        // Two planes meet in the ray. A triangle that is all on one side of either is missed, as nearly all are.
        let planes = DMat3::from_cols(across, up, DVec3::ZERO).transpose();
        let sides = |height: DVec3| {
            (height.cmpgt(DVec3::ZERO).bitmask() << 3 | height.cmplt(DVec3::ZERO).bitmask()) as u8
        };
        let codes: Vec<_> = if mesh.deforms() {
            (0..mesh.positions.len()).map(|vertex| sides(planes * posed(vertex))).collect()
        } else {
            let heights =
                DAffine3::from_mat3(planes) * DAffine3::from_translation(-origin) * pose.parts[index];
            mesh.positions.iter().map(|it| sides(heights.transform_point3(it.as_dvec3()))).collect()
        };
        let near = mesh
            .triangles()
            .iter()
            .filter(|[a, b, c]| codes[*a as usize] & codes[*b as usize] & codes[*c as usize] == 0);
        let hits = near.filter_map(|corners| hit_triangle(corners.map(|it| posed(it as usize)), direction));
        Some((hits.reduce(f64::min)?, index))
    });
    parts.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// For a ray from the origin, which passes on the same side of all three edges if it hits.
fn hit_triangle([a, b, c]: [DVec3; 3], direction: DVec3) -> Option<f64> {
    let sides = DVec3::from([(a, b), (b, c), (c, a)].map(|(from, to)| direction.dot(from.cross(to))));
    let distance = a.dot(b.cross(c)) / sides.element_sum();
    ((sides.min_element() >= 0.0 || sides.max_element() <= 0.0) && distance > 0.0 && distance.is_finite())
        .then_some(distance)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Object, Scene};

    #[test]
    fn the_nearest_surface_is_picked_and_not_its_box() {
        let wall = Object::shape("plane").rotated([90.0, 0.0, 0.0]).scaled(4.0).at([0.0, 0.0, -3.0]);
        let world =
            World::load(Scene::of([wall, Object::shape("sphere").stretched([-1.0, 1.0, 2.0])])).unwrap();
        let at = |x, y, z| {
            pick(&world, 0.0, &Presses::default(), (DVec3::new(x, y, z), DVec3::NEG_Z)).map(|it| it.0)
        };
        let picked = [at(0.0, 0.0, 5.0), at(0.45, 0.45, 5.0), at(3.0, 0.0, 5.0), at(0.0, 0.0, -2.0)];
        assert_eq!(picked, [Some(1), Some(0), None, Some(0)]);
    }
}
