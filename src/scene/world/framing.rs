//! Automatic framing: from where to look, and how far back to stand.

use glam::{DMat3, DVec3, Vec3Swizzles};

use super::proxy::Hull;
use crate::asset::{Bounds, Lens};
use crate::scene::data::camera::{Camera, View};

/// The share of the frame that the subject spans along its tighter side.
const FILL: f64 = 0.84;
/// Sides to look from, as yaw and pitch, in order of preference.
const YAWS: [f64; 8] = [32.0, 58.0, -32.0, -58.0, 148.0, -148.0, 122.0, -122.0];
const PITCHES: [f64; 3] = [25.0, 45.0, -45.0];

/// What must be in frame.
#[derive(Debug, Clone)]
pub(crate) struct Subject {
    center: DVec3,
    radius: f64,
    /// Points that span about the same convex hull as the objects, from `center`.
    points: Vec<DVec3>,
    /// Room for throb around every point.
    padding: f64,
    /// The default yaw and pitch.
    side: (f64, f64),
}

impl Subject {
    /// `boxed` stands in for a hull that is empty or a point.
    pub fn new(hull: Hull, boxed: Bounds, padding: f64, facing: &Facing) -> Self {
        let mut points = hull.into_points();
        if Bounds::around(points.iter().copied()).size().max_element() <= 0.0 {
            points = boxed.corners().into();
        }
        let bounds = Bounds::around(points.iter().copied());
        let center = bounds.center();
        points.iter_mut().for_each(|point| *point -= center);
        Self { center, radius: bounds.radius() + padding, points, padding, side: facing.side(bounds.size()) }
    }

    /// The nearest view that holds the subject; with `turning`, from every yaw.
    pub fn frame(&self, camera: &Camera, aspect: f64, turning: bool) -> View {
        let back = direction(camera.yaw.unwrap_or(self.side.0), camera.pitch.unwrap_or(self.side.1));
        let up = match camera.yaw {
            // From straight above or below, yaw turns the picture.
            Some(yaw) if back.xz().length() < 1e-6 && camera.up == [0.0, 1.0, 0.0] => {
                direction(yaw, 0.0) * -back.y
            }
            _ => camera.up.into(),
        };
        let mut aim = View::new(back, DVec3::ZERO, up, camera.lens());
        let [right, up, back] = aim.axes();
        let origin = camera.target.map_or(self.center, DVec3::from);
        // How far the subject reaches from `origin` along a direction, times that direction's length.
        let reach = |along: DVec3| {
            let each =
                self.points.iter().map(|point| *point + (self.center - origin)).map(|point| match turning {
                    true => point.y * along.y + point.xz().length() * along.xz().length(),
                    false => point.dot(along),
                });
            each.fold(f64::MIN, f64::max) + self.padding * along.length()
        };
        // The two planes that touch the subject on either side of `axis`, leaning in by `slope`, meet
        // this far along `axis`, and this far back times `slope`.
        let wedge = |axis: DVec3, slope: f64| {
            let (high, low) = (reach(back * slope + axis), reach(back * slope - axis));
            if camera.target.is_some() {
                (0.0, high.max(low))
            } else {
                ((high - low) / 2.0, (high + low) / 2.0)
            }
        };
        let clear = reach(back) + 0.2 * self.radius;
        if camera.ortho && camera.ortho_height.is_none() {
            let half = f64::max(wedge(up, 0.0).1, wedge(right, 0.0).1 / aspect).max(self.radius * 1e-6);
            aim.lens = Lens::Orthographic { height: 2.0 * half / FILL };
        }
        let (distance, [x, y]) = match aim.lens {
            Lens::Orthographic { .. } => {
                (clear.max(0.0) + 2.0 * self.radius, [right, up].map(|axis| wedge(axis, 0.0).0))
            }
            Lens::Perspective { fov } => {
                let slope = (fov / 2.0).to_radians().tan() * FILL;
                let sides = [(right, slope * aspect), (up, slope)];
                let distance =
                    sides.iter().map(|&(axis, slope)| wedge(axis, slope).1 / slope).fold(clear, f64::max);
                // The narrowest wedge that still fits at that distance leaves equal margins.
                let centered = sides.map(|(axis, slope)| {
                    let (mut narrow, mut wide) = (0.0, slope);
                    for _ in 0..12 {
                        let middle = (narrow + wide) / 2.0;
                        if wedge(axis, middle).1 <= distance * middle {
                            wide = middle
                        } else {
                            narrow = middle
                        }
                    }
                    wedge(axis, wide).0
                });
                (distance, centered)
            }
        };
        let shift = right * x + up * y;
        // A turntable's target slides along the line of sight onto the axis that was allowed for.
        let slide = if turning && back.xz().length() > 0.05 {
            -shift.xz().dot(back.xz()) / back.xz().length_squared()
        } else {
            0.0
        };
        View {
            position: origin + shift + back * distance,
            target: origin + shift + back * slide.min(0.9 * distance),
            ..aim
        }
    }
}

/// `bounds` with some size, also for a scene of nothing or of one point.
pub(crate) fn solid(bounds: Bounds) -> Bounds {
    match bounds.size().max_element() {
        size if size > 0.0 => bounds,
        0.0 => bounds.grown(0.5),
        _ => Bounds::around([DVec3::ZERO]).grown(0.5),
    }
}

/// The unit vector toward an eye at this yaw and pitch.
fn direction(yaw: f64, pitch: f64) -> DVec3 {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    DVec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos())
}

/// Which way the faces look, weighted by area.
#[derive(Default)]
pub(crate) struct Facing {
    area: f64,
    sum: DVec3,
    /// The columns of the sum of each normal times itself, in which opposite faces do not cancel.
    spread: [DVec3; 3],
}

impl Facing {
    pub fn add(&mut self, normals: &[DVec3], linear: DMat3) {
        let for_normals = linear.inverse().transpose() * linear.determinant().abs();
        for normal in normals.iter().map(|normal| for_normals * *normal) {
            self.area += normal.length();
            self.sum += normal;
            self.spread =
                std::array::from_fn(|axis| self.spread[axis] + normal.normalize_or_zero() * normal[axis]);
        }
    }

    /// A three-quarter view from which a flat subject shows its front.
    fn side(&self, size: DVec3) -> (f64, f64) {
        let [x, y, z] = self.spread.map(|column| column / self.area);
        let spread = DMat3::from_cols(x, y, z);
        let main = (0..24).fold(DVec3::new(0.6, 0.5, 0.7), |it, _| (spread * it).normalize_or_zero());
        let (normal, one_sided) = if main.dot(spread * main) > 0.8 {
            let facing = self.sum.dot(main) / self.area;
            (main * facing.signum(), facing.abs() > 0.3)
        } else if size.min_element() < 0.05 * size.max_element() && self.area == 0.0 {
            (DVec3::AXES[size.min_position()], false)
        } else {
            // Something long, like a car or a fox, shows more of itself from further round.
            return (YAWS[usize::from(size.z > 1.6 * size.x)], PITCHES[0]);
        };
        let shown = |&(yaw, pitch): &(f64, f64)| match direction(yaw, pitch).dot(normal) {
            cosine if one_sided => cosine,
            cosine => cosine.abs(),
        };
        let mut sides = PITCHES.into_iter().flat_map(|pitch| YAWS.map(|yaw| (yaw, pitch)));
        sides.find(|side| shown(side) > 0.65).unwrap_or((YAWS[0], PITCHES[0]))
    }
}
