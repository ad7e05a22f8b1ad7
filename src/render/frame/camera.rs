//! A view as matrices, with clip planes that fit the scene.

use glam::dcamera::rh::proj::vulkan;
use glam::dcamera::rh::view::look_to_affine3;
use glam::{DAffine3, DMat4, DVec2, DVec3, DVec4, Mat4, Vec3A, Vec4};

use crate::asset::Bounds;
use crate::render::blocks::Rect;
use crate::render::box_tree::Aabb;
use crate::scene::{Lens, View};

pub struct Camera {
    pub view_from_world: DAffine3,
    /// Depth is 1 at the near plane and falls with distance.
    pub clip_from_world: DMat4,
    pub eye: DVec3,
    pub orthographic: bool,
    pub near: f64,
    /// The scene's extent along the view.
    pub depth_range: [f64; 2],
    /// Pixels to a unit at distance 1, or at any distance if orthographic.
    pub focal: f64,
    /// The distance of what it looks at.
    pub focus: f64,
    pub size: [u32; 2],
    /// X and Y over W are pixels from the top left corner.
    pub pixel_from_view: DMat4,
    pixel_from_world: DMat4,
    /// The frustum's sides and the plane of the eye, facing in.
    planes: [DVec4; 5],
}

/// Planes that face in, each as its normal and its height at the origin.
pub struct Frustum {
    /// Each row gives the distance inside one side.
    sides: Mat4,
    near: (Vec3A, f32),
}

impl Frustum {
    /// False only if a box is wholly out of view.
    #[inline]
    pub fn may_hold(&self, Aabb { min, max }: Aabb) -> bool {
        let (Mat4 { x_axis: x, y_axis: y, z_axis: z, w_axis: offsets }, (normal, offset)) =
            (self.sides, self.near);
        let farthest = (x * min.x).max(x * max.x) + (y * min.y).max(y * max.y) + (z * min.z).max(z * max.z);
        (farthest + offsets).cmpge(Vec4::ZERO).all()
            && (normal * min).max(normal * max).element_sum() + offset >= 0.0
    }
}

/// The distance of the near plane: as far out as the scene allows, which keeps depth precise.
pub fn near_plane(view: &View, scene: Bounds) -> f64 {
    let front = depth_range(view, scene)[0];
    match view.lens {
        // What is nearer than the scene's front is nothing, so a file's camera need not waste depth on it.
        Lens::Perspective { .. } if let Some(near) = view.near => near.max(front / 2.0),
        Lens::Orthographic { .. } => front.max(view.near.unwrap_or(0.0)),
        Lens::Perspective { .. } => {
            (front / 2.0).max(view.position.distance(view.target).min(scene.radius()).max(1e-12) / 100.0)
        }
    }
}

/// Those of a box's front and back, along a view.
pub fn distances(bounds: Bounds, eye: DVec3, forward: DVec3) -> [f64; 2] {
    let (middle, reach) = ((bounds.center() - eye).dot(forward), bounds.size().dot(forward.abs()) / 2.0);
    [middle - reach, middle + reach]
}

pub fn forward(view: &View) -> DVec3 {
    (view.target - view.position).normalize_or(DVec3::NEG_Z)
}

fn depth_range(view: &View, scene: Bounds) -> [f64; 2] {
    let [front, back] = distances(scene, view.position, forward(view));
    let margin = scene.radius().max(1e-12) / 50.0;
    let (start, reach) = ((front - margin).max(0.0), (back - front) / 2.0 + margin);
    [start, (back + margin).max(start + reach)]
}

impl Camera {
    pub fn new(view: &View, scene: Bounds, size: [u32; 2]) -> Self {
        let forward = forward(view);
        let level = |up: &DVec3| up.cross(forward).length_squared() > 1e-12;
        let up = [view.up.normalize_or_zero(), DVec3::NEG_Z].into_iter().find(level).unwrap_or(DVec3::Y);
        let view_from_world = look_to_affine3(view.position, forward, up);
        let (near, [front, back]) = (near_plane(view, scene), depth_range(view, scene));
        let depth_range = [front, if near < back { back } else { near + (back - front) }];
        let (aspect, height) = (f64::from(size[0]) / f64::from(size[1]), f64::from(size[1]));
        let clip_from_view = match view.lens {
            Lens::Perspective { fov } => vulkan::perspective_infinite_reverse(fov.to_radians(), aspect, near),
            Lens::Orthographic { height } => {
                let (x, y) = (height * aspect / 2.0, height / 2.0);
                vulkan::orthographic(-x, x, -y, y, depth_range[1], near)
            }
        };
        let clip_from_world = clip_from_view * DMat4::from(view_from_world);
        let [x, y, w] = [0, 1, 3].map(|row| clip_from_world.row(row));
        let front = forward.extend(-forward.dot(view.position));
        let half = DVec2::from(size.map(f64::from)) / 2.0;
        let pixel_from_clip = DMat4::from_translation(half.extend(0.0)) * DMat4::from_scale(half.extend(1.0));
        Self {
            pixel_from_view: pixel_from_clip * clip_from_view,
            pixel_from_world: pixel_from_clip * clip_from_world,
            view_from_world,
            clip_from_world,
            eye: view.position,
            orthographic: matches!(view.lens, Lens::Orthographic { .. }),
            near,
            depth_range,
            focal: clip_from_view.y_axis.y.abs() * height / 2.0,
            focus: view.position.distance(view.target),
            size,
            planes: [w + x, w - x, w + y, w - y, front],
        }
    }

    /// Right, up and forward.
    pub fn axes(&self) -> [DVec3; 3] {
        let rows = self.view_from_world.matrix3.transpose();
        [rows.x_axis, rows.y_axis, -rows.z_axis]
    }

    /// False only if a box in world space is wholly out of view.
    pub fn may_see(&self, bounds: Bounds) -> bool {
        let (center, reach) = (bounds.center().extend(1.0), bounds.size() / 2.0);
        self.planes.iter().all(|plane| plane.dot(center) + plane.truncate().abs().dot(reach) >= 0.0)
    }

    /// For boxes about `origin`. It is a few pixels wider than the view, as points and lines are wider than their boxes.
    pub fn frustum(&self, origin: DVec3) -> Frustum {
        let [x, y, w] = [0, 1, 3].map(|row| self.clip_from_world.row(row));
        let [across, down] = self.size.map(|side| w * (1.0 + 10.0 / f64::from(side)));
        let [a, b, c, d, near] = [across + x, across - x, down + y, down - y, self.planes[4]].map(|plane| {
            let plane = plane / plane.truncate().length();
            let offset = plane.dot(origin.extend(1.0));
            plane.with_w(offset + offset.abs() * 1e-6).as_vec4()
        });
        Frustum { sides: Mat4::from_cols(a, b, c, d).transpose(), near: (Vec3A::from_vec4(near), near.w) }
    }

    /// Half the width and height of the view at a distance along it.
    pub fn half_section(&self, distance: f64) -> DVec2 {
        DVec2::from(self.size.map(f64::from)) / (2.0 * self.focal)
            * if self.orthographic { 1.0 } else { distance }
    }

    /// The distances along the view between which a box in world space may be seen.
    pub fn depths_of(&self, bounds: Bounds) -> Option<[f64; 2]> {
        let [right, up, forward] = self.axes();
        let (center, half) = (bounds.center() - self.eye, bounds.size() / 2.0);
        let [front, mut far] = distances(bounds, self.eye, forward);
        let mut near = front.max(self.near);
        // Along each axis, the box must overlap the view's section, whose ends move evenly with the distance.
        let extent = |section: DVec2| right.abs() * section.x + up.abs() * section.y;
        let at_eye = extent(self.half_section(0.0));
        let growth = extent(self.half_section(1.0)) - at_eye;
        for (axis, side) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let (gap, rate) =
                (side * center[axis] - half[axis] - at_eye[axis], side * forward[axis] + growth[axis]);
            match rate {
                0.0 if gap > 0.0 => return None,
                0.0 => {}
                ..0.0 => far = far.min(gap / rate),
                _ => near = near.max(gap / rate),
            }
        }
        (near <= far && self.may_see(bounds)).then_some([near, far])
    }

    /// The distance of the back of a box in world space.
    pub fn back_of(&self, bounds: Bounds) -> f64 {
        distances(bounds, self.eye, self.planes[4].truncate())[1]
    }

    /// Its depth.
    pub fn farthest_depth(&self, bounds: Bounds) -> f64 {
        self.clip_from_world.project_point3(self.eye + self.axes()[2] * self.back_of(bounds).max(self.near)).z
    }

    /// The pixels that a box may cover, on or off the frame.
    pub fn cover(&self, world_from_model: DAffine3, bounds: Bounds) -> Rect {
        let (axes, size) = (world_from_model.matrix3, bounds.size());
        let first = self.pixel_from_world * world_from_model.transform_point3(bounds.min).extend(1.0);
        let [x, y, z] =
            [0, 1, 2].map(|axis| self.pixel_from_world * (axes.col(axis) * size[axis]).extend(0.0));
        let (mut min, mut max, mut in_front) = (DVec2::INFINITY, DVec2::NEG_INFINITY, 0);
        for near in [first, first + x, first + y, first + x + y] {
            for corner in [near, near + z] {
                let point = DVec2::new(corner.x, corner.y) / corner.w;
                (min, max, in_front) = (min.min(point), max.max(point), in_front + u8::from(corner.w > 0.0));
            }
        }
        let pixel = |point: DVec2| point.floor().clamp(DVec2::splat(-1e7), DVec2::splat(1e7)).as_ivec2();
        match in_front {
            0 => Rect::EMPTY,
            8 => Rect { min: pixel(min), max: pixel(max) + 1 },
            _ => Rect::EVERYWHERE,
        }
    }
}
