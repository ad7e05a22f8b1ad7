//! The handles that move, turn and scale an object. Screen positions are as in [`super::orbit`].

use std::f64::consts::{PI, TAU};

use glam::{DQuat, DVec2, DVec3, EulerRot};

use super::orbit;
use crate::scene::{View, turn};

const TURN_STEP: f64 = 15.0;
const SCALE_STEP: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Tool {
    #[default]
    Move,
    Turn,
    Scale,
}

impl Tool {
    /// The parameter that it changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Move => "position",
            Self::Turn => "rotation",
            Self::Scale => "scale",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Handle {
    /// Along an axis, or round it.
    Axis(usize),
    /// In the plane across an axis.
    Plane(usize),
    /// In the plane of the screen, or on all axes.
    Middle,
}

/// The handles of one object, as they are now.
#[derive(Debug, Clone, Copy)]
pub struct Gizmo {
    pub tool: Tool,
    view: View,
    origin: DVec3,
    /// The world's; the object's own for scaling.
    axes: [DVec3; 3],
    /// The length of an arm, in the world and on the screen.
    arm: f64,
    size: f64,
    pub middle: DVec2,
}

/// The nearest multiple of `step`, in few digits.
pub fn rounded(n: f64, step: f64) -> f64 {
    let decimals = (-step.log10().floor()).clamp(0.0, 16.0) as usize;
    format!("{:.decimals$}", (n / step).round() * step).parse().unwrap_or(n) + 0.0
}

impl Gizmo {
    /// None if `origin` is behind the eye.
    pub fn new(tool: Tool, view: View, origin: DVec3, rotation: DQuat, size: f64) -> Option<Self> {
        let middle = view.project(origin)?;
        let arm = size * view.span(view.axes()[2].dot(view.position - origin));
        let axes = DVec3::AXES.map(|axis| if tool == Tool::Scale { rotation * axis } else { axis });
        Some(Self { tool, view, origin, axes, arm, size, middle })
    }

    /// Each handle's line on the screen. Those seen end on or edge on are left out: a drag of one would leap.
    pub fn handles(&self) -> Vec<(Handle, Vec<DVec2>)> {
        let sight = orbit::ray(&self.view, self.middle).1.normalize();
        let line = |points: &[DVec3]| -> Vec<_> {
            points.iter().filter_map(|it| self.view.project(self.origin + *it * self.arm)).collect()
        };
        let mut handles = Vec::new();
        for index in 0..3 {
            let [axis, u, v] = [0, 1, 2].map(|step| self.axes[(index + step) % 3]);
            let facing = axis.dot(sight).abs();
            if self.tool == Tool::Turn {
                // The near half, or all of a ring that faces us.
                let near = (-v.dot(sight)).atan2(-u.dot(sight));
                let reach = if facing > 0.9 { PI } else { 0.55 * PI };
                let angles = (-24..=24).map(|step| near + reach * f64::from(step) / 24.0);
                let ring: Vec<_> = angles.map(|angle| u * angle.cos() + v * angle.sin()).collect();
                handles.push((Handle::Axis(index), line(&ring)));
            } else if facing < 0.985 {
                handles.push((Handle::Axis(index), line(&[axis * 0.2, axis])));
            }
            if self.tool == Tool::Move && facing > 0.25 {
                let corners = [(0.3, 0.3), (0.48, 0.3), (0.48, 0.48), (0.3, 0.48), (0.3, 0.3)];
                handles.push((Handle::Plane(index), line(&corners.map(|(a, b)| u * a + v * b))));
            }
        }
        if self.tool != Tool::Turn {
            let ring =
                (0..=16).map(|step| DVec2::from_angle(TAU * f64::from(step) / 16.0) * 0.08 * self.size);
            handles.push((Handle::Middle, ring.map(|it| self.middle + it).collect()));
        }
        handles.retain(|it| it.1.len() > 1);
        handles
    }

    /// The nearest handle within reach of the pointer.
    pub fn handle_at(&self, at: DVec2) -> Option<Handle> {
        let distance = |pair: &[DVec2]| {
            let (from, along) = (at - pair[0], pair[1] - pair[0]);
            from.distance(along * (from.dot(along) / along.length_squared().max(1e-30)).clamp(0.0, 1.0))
        };
        let handles = self.handles().into_iter();
        let near =
            handles.map(|(handle, line)| (handle, line.windows(2).map(distance).fold(f64::MAX, f64::min)));
        near.filter(|it| it.1 < 0.1 * self.size).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// Where the pointer is on a handle's axis or plane, from the origin.
    fn point(&self, handle: Handle, at: DVec2) -> Option<DVec3> {
        let ((eye, direction), back) = (orbit::ray(&self.view, at), self.view.axes()[2]);
        let sight = orbit::ray(&self.view, self.middle).1;
        let normal = match handle {
            Handle::Axis(index) => sight.reject_from(self.axes[index]),
            Handle::Plane(index) => self.axes[index],
            Handle::Middle => back,
        };
        let distance = normal.dot(self.origin - eye) / normal.dot(direction);
        let point =
            (distance > 0.0 && distance.is_finite()).then(|| eye + direction * distance - self.origin)?;
        Some(if let Handle::Axis(index) = handle { point.project_onto(self.axes[index]) } else { point })
    }
}

/// A drag of one handle.
#[derive(Debug, Clone, Copy)]
pub struct Grip {
    pub gizmo: Gizmo,
    pub handle: Handle,
    /// The parameter's value when the drag began.
    pub start: DVec3,
    from: DVec2,
    last: DVec2,
    /// Radians that the pointer has gone round the middle, counting whole turns.
    wound: f64,
}

impl Grip {
    pub fn new(gizmo: Gizmo, from: DVec2, start: DVec3) -> Option<Self> {
        Some(Self { gizmo, handle: gizmo.handle_at(from)?, start, from, last: from, wound: 0.0 })
    }

    /// The parameter's value with the pointer at `at`; none while that is past the horizon.
    pub fn drag(&mut self, at: DVec2, snap: bool) -> Option<DVec3> {
        let Self { gizmo, handle, start, from, .. } = *self;
        let touched = |axis: usize| match handle {
            Handle::Axis(index) => axis == index,
            Handle::Plane(index) => axis != index,
            Handle::Middle => true,
        };
        let each = |value: &dyn Fn(usize) -> f64| {
            DVec3::from([0, 1, 2].map(|axis| if touched(axis) { value(axis) } else { start[axis] }))
        };
        let decade = |size: f64| 10_f64.powf(size.log10().floor());
        Some(match (gizmo.tool, handle) {
            (Tool::Turn, Handle::Axis(index)) => {
                let degrees = self.wind(gizmo.axes[index], at).to_degrees();
                turned(start, index, rounded(degrees, if snap { TURN_STEP } else { 0.1 }))
            }
            (Tool::Scale, _) => {
                let factor = match handle {
                    Handle::Axis(_) => {
                        let (from, to) = (gizmo.point(handle, from)?, gizmo.point(handle, at)?);
                        to.dot(from) / from.length_squared()
                    }
                    _ => ((at - from).element_sum() / gizmo.size).exp2(),
                };
                let step = if snap { SCALE_STEP } else { 0.001 };
                let factor = rounded(factor, step).max(step);
                each(&|axis| rounded(start[axis] * factor, decade(start[axis].abs() * factor) / 1e3))
            }
            _ => {
                let moved = start + gizmo.point(handle, at)? - gizmo.point(handle, from)?;
                let step = decade(gizmo.arm) / if snap { 1.0 } else { 100.0 };
                each(&|axis| rounded(moved[axis], step))
            }
        })
    }

    /// Radians round `axis` so far.
    fn wind(&mut self, axis: DVec3, at: DVec2) -> f64 {
        let Gizmo { view, middle, size, .. } = self.gizmo;
        let facing = -axis.dot(orbit::ray(&view, middle).1.normalize());
        if facing.abs() < 0.35 {
            // A ring seen nearly edge on is rolled like a wheel.
            let [right, up, back] = view.axes();
            let way = axis.cross(back);
            return (at - self.from).dot(DVec2::new(way.dot(right), way.dot(up))) / size;
        }
        let (before, now) = (std::mem::replace(&mut self.last, at) - middle, at - middle);
        self.wound += before.perp_dot(now).atan2(before.dot(now));
        self.wound * facing.signum()
    }
}

/// A rotation after a further turn about one of the world's axes.
fn turned(start: DVec3, axis: usize, degrees: f64) -> DVec3 {
    let wanted = DQuat::from_axis_angle(DVec3::AXES[axis], degrees.to_radians()) * turn(start.into());
    // Where one angle can take it all, whole turns are kept for keys to blend through.
    let plain = start + DVec3::AXES[axis] * degrees;
    if turn(plain.into()).dot(wanted).abs() < 1.0 - 1e-12 {
        angles(wanted, start)
    } else {
        plain.map(|it| rounded(it, 0.001))
    }
}

/// A rotation in degrees, with the whole turns of `near`.
pub fn angles(rotation: DQuat, near: DVec3) -> DVec3 {
    let (z, y, x) = rotation.to_euler(EulerRot::ZYX);
    let angles = DVec3::new(x, y, z).map(f64::to_degrees);
    (angles + ((near - angles) / 360.0).round() * 360.0).map(|angle| rounded(angle, 0.001))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Lens;

    fn view() -> View {
        View::new(DVec3::new(4.0, 5.0, 6.0), DVec3::ZERO, DVec3::Y, Lens::Perspective { fov: 40.0 })
    }

    /// Drags from one point of the world to another, both in arms from the origin.
    fn dragged(tool: Tool, start: DVec3, [from, to]: [DVec3; 2], snap: bool) -> (DVec3, f64) {
        let gizmo = Gizmo::new(tool, view(), DVec3::ZERO, DQuat::IDENTITY, 0.2).unwrap();
        let [from, to] = [from, to].map(|it| view().project(it * gizmo.arm).unwrap());
        (Grip::new(gizmo, from, start).unwrap().drag(to, snap).unwrap(), gizmo.arm)
    }

    #[test]
    fn a_handle_stays_under_the_pointer_and_changes_its_own_axis() {
        for axis in DVec3::AXES {
            let (moved, arm) = dragged(Tool::Move, DVec3::ZERO, [axis * 0.9, axis * 2.3], false);
            assert!(moved.abs_diff_eq(axis * 1.4 * arm, 0.006), "{moved}");
            assert_eq!(dragged(Tool::Move, DVec3::ZERO, [axis * 0.9, axis * 2.3], true).0, moved.round());
            assert_eq!(dragged(Tool::Scale, DVec3::ONE, [axis * 0.9, axis * 1.8], true).0, DVec3::ONE + axis);
        }
    }

    #[test]
    fn a_ring_turns_about_the_worlds_axis_in_steps() {
        let ends = [DVec3::new(0.6, 0.0, 0.8), DVec3::X];
        let degrees = dragged(Tool::Turn, DVec3::Y * 720.0, ends, true).0 - DVec3::Y * 720.0;
        assert!(degrees.y > 0.0 && degrees.y % TURN_STEP == 0.0 && degrees.with_y(0.0) == DVec3::ZERO);
        let start = DVec3::new(20.0, -50.0, 110.0);
        for (index, axis) in DVec3::AXES.into_iter().enumerate() {
            let wanted = DQuat::from_axis_angle(axis, 0.5) * turn(start.into());
            assert!(turn(turned(start, index, 0.5_f64.to_degrees()).into()).angle_between(wanted) < 1e-4);
        }
    }
}
