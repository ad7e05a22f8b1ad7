//! Moving a view by hand, and the way between the screen and the world.
//!
//! Screen positions are in frame heights from the middle, with Y up.

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec2, DVec3};

use crate::scene::{Camera, Lens, View};

/// Radians turned by a drag across the frame's height.
const TURN: f64 = 3.6;

fn distance(view: &View) -> f64 {
    view.position.distance(view.target)
}

/// Turns the scene with the pointer, as far as straight above or below.
pub fn turned(view: View, drag: DVec2) -> View {
    let [right, up, back] = view.axes();
    let pitch = back.y.clamp(-1.0, 1.0).asin();
    let rise = (pitch - drag.y * TURN).clamp(-FRAC_PI_2, FRAC_PI_2) - pitch;
    let turn = DQuat::from_rotation_y(-drag.x * TURN) * DQuat::from_axis_angle(right, -rise);
    View { position: view.target + turn * (view.position - view.target), up: turn * up, ..view }
}

/// Slides the view so that what is at the target follows the pointer.
pub fn panned(view: View, drag: DVec2) -> View {
    let [right, up, _] = view.axes();
    let shift = (right * drag.x + up * drag.y) * view.span(distance(&view));
    View { position: view.position - shift, target: view.target - shift, ..view }
}

/// Enlarges the picture by `factor`, within reason for a scene of this `radius`.
pub fn zoomed(view: View, factor: f64, radius: f64) -> View {
    let limited = |size: f64| (size / factor).clamp(size.min(radius * 1e-4), size.max(radius * 1e3));
    match view.lens {
        Lens::Orthographic { height } => {
            View { lens: Lens::Orthographic { height: limited(height) }, ..view }
        }
        Lens::Perspective { .. } => {
            View { position: view.target + view.axes()[2] * limited(distance(&view)), ..view }
        }
    }
}

/// Looks at the same target from along `axis`.
pub fn from_side(view: View, axis: DVec3) -> View {
    View::new(view.target + axis * distance(&view), view.target, DVec3::Y, view.lens)
}

/// The other kind of lens, with things at the target the same size.
pub fn other_lens(view: View, fov: f64) -> View {
    match view.lens {
        Lens::Perspective { .. } => {
            View { lens: Lens::Orthographic { height: view.span(distance(&view)) }, ..view }
        }
        Lens::Orthographic { height } => {
            let view = View { lens: Lens::Perspective { fov }, ..view };
            View { position: view.target + view.axes()[2] * height / view.span(1.0), ..view }
        }
    }
}

/// Where the ray through a screen position starts, and its direction.
pub fn ray(view: &View, at: DVec2) -> (DVec3, DVec3) {
    let [right, up, back] = view.axes();
    let across = (right * at.x + up * at.y) * view.span(1.0);
    match view.lens {
        Lens::Perspective { .. } => (view.position, across - back),
        Lens::Orthographic { .. } => (view.position + across, -back),
    }
}

/// A fixed camera with this view, in numbers short enough to read.
pub fn to_camera(view: &View) -> Camera {
    let size = distance(view).min(view.span(distance(view)));
    let round = |n: f64, size: f64| {
        let decimals = (4.0 - size.log10().floor()).clamp(0.0, 16.0) as usize;
        format!("{n:.decimals$}").parse().unwrap_or(n)
    };
    let short = |point: DVec3, size| point.to_array().map(|n| round(n, size));
    let mut camera = Camera::looking(short(view.position, size), short(view.target, size));
    let [_, up, back] = view.axes();
    let level = View { up: DVec3::Y, ..*view };
    if back.y.abs() > 0.9999 || !level.axes()[1].abs_diff_eq(up, 1e-4) {
        camera.up = short(up, 1.0);
    }
    match view.lens {
        Lens::Perspective { fov } => camera.fov = round(fov, 100.0),
        Lens::Orthographic { height } => camera.ortho_height = Some(round(height, height)),
    }
    camera
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Scene, World};

    fn views() -> [View; 2] {
        let view = View::new(DVec3::new(3.0, 2.0, 5.0), DVec3::X, DVec3::Y, Lens::Perspective { fov: 40.0 });
        [view, other_lens(view, 40.0)]
    }

    #[test]
    fn the_picture_follows_the_pointer() {
        for view in views() {
            let drag = DVec2::new(0.1, -0.05);
            assert!(panned(view, drag).project(view.target).unwrap().abs_diff_eq(drag, 1e-9));
            let near = turned(view, drag).project(view.target + view.axes()[2]).unwrap();
            assert!(near.x > 0.0 && near.y < 0.0);
            let beside = |view: &View| view.project(views()[0].target + view.axes()[0]).unwrap().x;
            assert!((beside(&zoomed(view, 2.0, 1.0)) - 2.0 * beside(&view)).abs() < 1e-9);
            assert!((beside(&other_lens(view, 25.0)) - beside(&view)).abs() < 1e-9);
            let (origin, direction) = ray(&view, drag);
            assert!(view.project(origin + direction * 3.0).unwrap().abs_diff_eq(drag, 1e-9));
        }
    }

    #[test]
    fn a_saved_camera_gives_the_same_view_even_from_straight_above() {
        for view in views().into_iter().flat_map(|view| [view, turned(view, DVec2::new(0.2, -9.0))]) {
            let saved =
                World::load(Scene { camera: to_camera(&view), ..Scene::default() }).unwrap().view(0.0, 1.0);
            for point in DVec3::AXES {
                assert!(saved.project(point).unwrap().abs_diff_eq(view.project(point).unwrap(), 1e-4));
            }
        }
    }
}
