//! A scene from several sides, for a sprite sheet with a row for each.

use glam::{DVec2, DVec3};

use crate::scene::{View, World};

/// The most sides.
pub const MAX_DIRECTIONS: u32 = 360;

/// Degrees from the first of `count` sides to another, anticlockwise from above.
pub(super) fn degrees(side: u32, count: u32) -> f64 {
    360.0 * f64::from(side) / f64::from(count)
}

/// They differ only by a turn about one upright axis, so all have one scale.
pub(super) fn view(world: &World, [width, height]: [u32; 2], degrees: f64) -> View {
    world.front_view(f64::from(width) / f64::from(height), stand(world, 0.0)).orbited(degrees)
}

/// Where the first object that nothing carries stands.
fn stand(world: &World, time: f64) -> Option<DVec3> {
    let object = world.scene.objects.iter().position(|it| it.character.attach.is_none())?;
    Some(world.placement(object, time).position.into())
}

/// That place in a cell, in shares of its sides from its top left corner.
pub(super) fn pivot(world: &World, size: [u32; 2], degrees: f64, time: f64) -> Option<DVec2> {
    let at = view(world, size, degrees).project(stand(world, time)?)?;
    let share = DVec2::new(0.5 + at.x * f64::from(size[1]) / f64::from(size[0]), 0.5 - at.y);
    // So that equal pivots are written alike.
    Some((share * 1e6).round() / 1e6)
}
