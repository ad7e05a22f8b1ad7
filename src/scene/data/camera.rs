//! The camera, its keyframes and the view at one moment.

use glam::{DQuat, DVec2, DVec3, DVec4};

use super::ease::{Ease, TIME_EPSILON};
use crate::asset::Lens;
use crate::style::{Which, table};

table! {
    /// Where the scene is seen from. Whatever is left out is chosen so that the whole scene is in frame.
    Camera "camera" {
        /// Where the camera is.
        position: Option<[f64; 3]> = None, [-1e12, 1e12];
        /// The point in the middle of the frame.
        target: Option<[f64; 3]> = None, [-1e12, 1e12];
        /// The direction that is up in the frame; tilt it to roll the camera.
        up: [f64; 3] = [0.0, 1.0, 0.0], [-1e6, 1e6];
        /// Vertical field of view.
        fov: f64 = 40.0, [0.1, 175.0] "°";
        /// Makes the camera orthographic. With no `ortho_height`, the frame is as high as holds the scene.
        ortho: bool = false;
        /// Makes the camera orthographic, with a frame this high in the scene's units.
        ortho_height: Option<f64> = None, [1e-9, 1e12];
        /// With no `position`: the side to look from. 0 is the front (+Z) and 90 is +X.
        yaw: Option<f64> = None, [-360.0, 360.0] "°";
        /// With no `position`: how far above the horizon to look from.
        pitch: Option<f64> = None, [-90.0, 90.0] "°";
        /// Look through a camera of a model file: its name or index, or true for the first.
        from_model: Which = Which::Off;
        /// Time after which the keys repeat. Left out, the way back to the first takes an average step.
        period: Option<f64> = None, [0.01, 86400.0] "s";
        /// Whether the keys repeat. If not, the camera waits at the first and stays at the last.
        r#loop: bool = true;
    }
}

table! {
    /// A keyframe of the camera. A smooth curve runs through the keys and, in a loop, back to the first.
    CameraKey "camera.key" {
        /// When the camera is here.
        time: f64 = 0.0, [0.0, 86400.0] "s";
        /// Where the camera is. Every key needs it.
        position: Option<[f64; 3]> = None, [-1e12, 1e12];
        /// The point in the middle of the frame. Left out, the camera's own.
        target: Option<[f64; 3]> = None, [-1e12, 1e12];
        /// Vertical field of view. Left out, the camera's own.
        fov: Option<f64> = None, [0.1, 175.0] "°";
        /// The pace along the curve on the way to this key; `step` is a cut.
        ease: Ease = Ease::Linear;
    }
}

impl Camera {
    /// A perspective camera at `position` that looks at `target`.
    pub fn looking(position: impl Into<[f64; 3]>, target: impl Into<[f64; 3]>) -> Self {
        Self { position: Some(position.into()), target: Some(target.into()), ..Self::default() }
    }

    /// Its lens. One that is `ortho` with no height has a perspective one, until a [`World`](crate::scene::World) frames it.
    pub fn lens(&self) -> Lens {
        self.ortho_height.map_or(Lens::Perspective { fov: self.fov }, |height| Lens::Orthographic { height })
    }

    /// Whether it has `ortho` or an `ortho_height`.
    pub fn is_orthographic(&self) -> bool {
        self.ortho || self.ortho_height.is_some()
    }

    /// How long one loop through `keys` takes, or the way to the last; `None` if the camera does not move.
    pub fn loop_time(&self, keys: &[CameraKey]) -> Option<f64> {
        let [first, .., last] = keys else { return None };
        if !self.r#loop {
            return Some(last.time);
        }
        let span = last.time - first.time;
        let way_back = if last.same_view(first) { 0.0 } else { span / (keys.len() - 1) as f64 };
        Some(self.period.unwrap_or(span + way_back))
    }

    /// The view at `time` on a Catmull-Rom curve through `keys`, which is not empty.
    pub(crate) fn along(&self, keys: &[CameraKey], time: f64, center: DVec3) -> View {
        let (start, end, last) = (keys[0].time, keys[keys.len() - 1].time, keys.len() as isize - 1);
        let period = self.loop_time(keys).filter(|_| self.r#loop);
        // A last key that falls on the first one's next turn is the same key.
        let count = last + isize::from(period.is_none_or(|period| end - start < period - TIME_EPSILON));
        let known = |index: isize| if period.is_some() { index } else { index.clamp(0, last) };
        let key = |index: isize| &keys[known(index).rem_euclid(count) as usize];
        let when = |index: isize| key(index).time + index.div_euclid(count) as f64 * period.unwrap_or(0.0);
        let time = period.map_or(time.max(start), |period| {
            start + (time - start + TIME_EPSILON).rem_euclid(period) - TIME_EPSILON
        });
        let at = (keys[..count as usize].partition_point(|key| key.time <= time + TIME_EPSILON) as isize - 1)
            .max(0);
        let length = when(at + 1) - when(at);
        let ease = |index: isize| {
            if (1..=last).contains(&index) { keys[index as usize].ease } else { key(index).ease }
        };
        let t =
            if length > 0.0 { ease(at + 1).apply(((time - when(at)) / length).clamp(0.0, 1.0)) } else { 0.0 };
        let curve = |of: &dyn Fn(&CameraKey) -> DVec4| {
            // The curve does not bend toward what lies across a cut.
            let slope = |i: isize| {
                let (from, to) =
                    (i - isize::from(ease(i) != Ease::Step), i + isize::from(ease(i + 1) != Ease::Step));
                (of(key(to)) - of(key(from))) / (when(to) - when(from)).max(f64::MIN_POSITIVE) * length
            };
            of(key(at)).lerp(of(key(at + 1)), Ease::Smooth.apply(t))
                + (slope(at) * (1.0 - t) - slope(at + 1) * t) * t * (1.0 - t)
        };
        let eye = curve(&|key| key.position.map_or(center, DVec3::from).extend(key.fov.unwrap_or(self.fov)));
        let target = curve(&|key| key.target.or(self.target).map_or(center, DVec3::from).extend(0.0));
        let lens = Self { fov: eye.w.clamp(0.1, 175.0), ..self.clone() }.lens();
        View::new(eye.truncate(), target.truncate(), self.up.into(), lens)
    }
}

impl CameraKey {
    pub(crate) fn same_view(&self, other: &Self) -> bool {
        (self.position, self.target, self.fov) == (other.position, other.target, other.fov)
    }
}

/// Toward the light, as the camera sees it, if the scene gives it no direction.
pub(crate) const OVER_THE_SHOULDER: DVec3 = DVec3::new(-0.6, 0.75, 0.55);

/// A camera at one moment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    /// The eye.
    pub position: DVec3,
    /// The point in the middle of the frame.
    pub target: DVec3,
    /// Roughly up in the frame; not along the line of sight.
    pub up: DVec3,
    /// How it projects.
    pub lens: Lens,
    /// What is nearer than this is cut away. Left out, it is chosen to suit the scene.
    pub near: Option<f64>,
}

impl View {
    /// A view that always has a line of sight and an `up` across it: straight down, -Z is up.
    pub fn new(position: DVec3, target: DVec3, up: DVec3, lens: Lens) -> Self {
        let target = if position == target { target - DVec3::Z } else { target };
        let forward = (target - position).normalize_or(DVec3::NEG_Z);
        let up = [up.normalize_or_zero(), DVec3::Y, DVec3::Z * forward.y.signum()]
            .into_iter()
            .find(|up| up.cross(forward).length() > 1e-6)
            .unwrap_or(DVec3::X);
        Self { position, target, up, lens, near: None }
    }

    /// The view after circling `degrees` about the vertical through its target, anticlockwise from above.
    pub fn orbited(self, degrees: f64) -> Self {
        let turn = DQuat::from_rotation_y(degrees.rem_euclid(360.0).to_radians());
        Self { position: self.target + turn * (self.position - self.target), up: turn * self.up, ..self }
    }

    /// A camera that frames itself from the same side.
    pub(crate) fn aim(&self) -> Camera {
        let [_, up, back] = self.axes();
        let (yaw, pitch) = (back.x.atan2(back.z).to_degrees(), back.y.clamp(-1.0, 1.0).asin().to_degrees());
        Camera { yaw: Some(yaw), pitch: Some(pitch), up: up.into(), ..Camera::default() }
    }

    /// The orthographic view that shows as much at the target.
    pub(crate) fn flattened(self) -> Self {
        let height = self.span(self.position.distance(self.target));
        Self { lens: Lens::Orthographic { height }, ..self }
    }

    /// How much of the world a frame's height spans at `depth` in front of the eye.
    pub fn span(&self, depth: f64) -> f64 {
        match self.lens {
            Lens::Perspective { fov } => 2.0 * depth * (fov / 2.0).to_radians().tan(),
            Lens::Orthographic { height } => height,
        }
    }

    /// Where `point` is in the frame, in frame heights from its middle with Y up, unless it is behind the eye.
    pub fn project(&self, point: DVec3) -> Option<DVec2> {
        let [x, y, z] = self.axes().map(|axis| axis.dot(point - self.position));
        (z < 0.0).then(|| DVec2::new(x, y) / self.span(-z))
    }

    /// Unit vectors to the right, up and toward the eye.
    pub fn axes(&self) -> [DVec3; 3] {
        let back = (self.position - self.target).normalize();
        let right = self.up.cross(back).normalize();
        [right, back.cross(right), back]
    }
}
