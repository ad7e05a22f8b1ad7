//! The phases over some faces, and how they jump from one face to the next.

use glam::{Vec2, Vec3};

/// What hatching knows of one vertex. `shaders/include/core/hatch.glsl` makes strokes of it.
#[derive(Debug, Default, Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct HatchPoint {
    /// Strokes lie where the first is a multiple of a power of two, and those that cross them where the second is.
    /// Each grows by about one for each unit of the mesh.
    pub phase: Vec2,
    /// Their gradients, in the mesh's space at rest.
    pub slopes: [Vec3; 2],
}

/// What takes a point into a face's chart, from that of the face beyond a side.
#[derive(Clone, Copy, PartialEq)]
pub struct Jump {
    pub sign: f32,
    pub shift: Vec2,
}

#[derive(Default)]
pub struct Stripes {
    pub points: Vec<HatchPoint>,
    /// For each corner, an index into `points`.
    pub corners: Vec<u32>,
    /// For each side.
    pub jumps: Vec<Jump>,
}

impl HatchPoint {
    /// How much the phases grow over a short step.
    pub fn rise(&self, step: Vec3) -> Vec2 {
        self.slopes.map(|slope| slope.dot(step)).into()
    }
}

impl Jump {
    pub const NONE: Self = Self { sign: 1.0, shift: Vec2::ZERO };

    pub fn apply(self, point: HatchPoint) -> HatchPoint {
        HatchPoint {
            phase: point.phase * self.sign + self.shift,
            slopes: point.slopes.map(|it| it * self.sign),
        }
    }

    pub fn then(self, next: Self) -> Self {
        Self { sign: self.sign * next.sign, shift: self.shift * next.sign + next.shift }
    }

    pub fn inverse(self) -> Self {
        Self { sign: self.sign, shift: self.shift * -self.sign }
    }
}

impl Stripes {
    /// Takes on the points of a part that has these faces.
    pub fn take(&mut self, faces: &[u32], part: Self) {
        for (corner, point) in faces.iter().flat_map(|face| face * 3..face * 3 + 3).zip(part.corners) {
            self.corners[corner as usize] = self.points.len() as u32 + point;
        }
        self.points.extend(part.points);
    }

    /// The index of a point, which is new unless it equals the last.
    pub fn add(&mut self, point: HatchPoint) -> u32 {
        if self.points.last() != Some(&point) {
            self.points.push(point);
        }
        self.points.len() as u32 - 1
    }
}
