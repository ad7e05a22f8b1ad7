//! A walk across a surface, along its section by a plane.

use glam::Vec3;

use super::surface::{Surface, following, preceding};

/// The most faces that are crossed on one walk.
const MOST_CROSSED: usize = 96;

/// The sides by which the plane through `origin` that is square to `axis` leaves each face, and where, from the face
/// that it enters by `start`.
pub fn walk<'a>(
    surface: &'a Surface,
    start: u32,
    origin: Vec3,
    axis: Vec3,
) -> impl Iterator<Item = (u32, Vec3)> + 'a {
    let height = move |corner: u32| (surface.place(corner) - origin).dot(axis);
    let leave = move |entry: u32| {
        let passes = (height(preceding(entry)) > 0.0) == (height(entry) > 0.0);
        let side = if passes { following(entry) } else { preceding(entry) };
        let share = height(side) / (height(side) - height(following(side)));
        (side, surface.place(side) + surface.along(side) * share)
    };
    std::iter::successors(Some(leave(start)), move |(side, _)| surface.twin(*side).map(leave))
        .take(MOST_CROSSED)
}
