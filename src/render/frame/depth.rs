//! The precision of depth. Floats serve any view, but 24 bits are quicker, so a world that they suit takes those.

use super::camera::{distances, forward, near_plane};
use crate::asset::Bounds;
use crate::scene::{Lens, View, World};
use crate::style::Which;

/// Up to this many times the near plane's distance, 24 bits tell apart two millionths of any distance.
const SHALLOW: f64 = 32.0;
/// With more objects times camera keys than this, floats are taken unseen.
const MOST_TRIED: usize = 1 << 18;

/// Whether 24 bits will do all along the path of a world's own camera. False if that is not known in advance.
pub fn is_shallow(world: &World) -> bool {
    let scene = &world.scene;
    let is_placed = scene.camera.position.is_some() || !scene.camera_keys.is_empty();
    let is_keyed = scene.tracks.iter().any(|track| track.target.set.starts_with("camera"));
    let keys = scene.camera_keys.iter().map(|key| key.time);
    let between = scene.camera_keys.windows(2).map(|pair| pair[0].time.midpoint(pair[1].time));
    let suits = |time: f64| {
        let actors = world.actors.iter().enumerate().filter(|(_, actor)| !actor.bounds.is_empty());
        let boxes: Vec<_> =
            actors.map(|(object, actor)| actor.bounds.transformed(world.transform(object, time))).collect();
        let view = closing_in(world.view(time, 1.0), world.bounds, boxes.iter().copied());
        let farthest = SHALLOW * near_plane(&view, world.bounds);
        matches!(view.lens, Lens::Orthographic { .. })
            || boxes.iter().all(|it| ends(*it, &view)[1] <= farthest)
    };
    is_placed
        && !is_keyed
        && world.actors.len() * scene.camera_keys.len() <= MOST_TRIED
        && scene.camera.from_model == Which::Off
        && [0.0].into_iter().chain(keys).chain(between).all(suits)
}

/// If the scene is deep, moves the near plane up to just before the nearest of these boxes, which makes 24 bits go further.
pub fn closing_in(view: View, scene: Bounds, boxes: impl Iterator<Item = Bounds>) -> View {
    let least = near_plane(&view, scene);
    if matches!(view.lens, Lens::Orthographic { .. }) || ends(scene, &view)[1] <= SHALLOW * least {
        return view;
    }
    let ahead = boxes.map(|it| ends(it, &view)).filter(|[_, back]| *back > 0.0);
    let front = ahead.map(|[front, _]| front).reduce(f64::min).unwrap_or(0.0).max(0.0);
    // In steps, so that faces in one plane do not flicker as other things move.
    let near = (((front * 0.9).log2() * 4.0).floor() / 4.0).exp2();
    View { near: Some(near.max(least)), ..view }
}

fn ends(bounds: Bounds, view: &View) -> [f64; 2] {
    distances(bounds, view.position, forward(view))
}
