//! Rectangles of pixels, which bound image-space work.

use ash::vk;
use glam::IVec2;

use super::blocks::{GROUP_SIDE, Rect};

impl Rect {
    pub const EMPTY: Self = Self { min: IVec2::splat(1 << 28), max: IVec2::splat(-(1 << 28)) };
    pub const EVERYWHERE: Self = Self { min: Self::EMPTY.max, max: Self::EMPTY.min };

    pub fn of_size([width, height]: [u32; 2]) -> Self {
        Self { min: IVec2::ZERO, max: IVec2::new(width as i32, height as i32) }
    }

    pub fn size(self) -> IVec2 {
        (self.max - self.min).max(IVec2::ZERO)
    }

    pub fn pixels(self) -> u64 {
        self.size().as_u64vec2().element_product()
    }

    pub fn is_empty(self) -> bool {
        self.size().min_element() == 0
    }

    pub fn union(self, other: Self) -> Self {
        if other.is_empty() {
            self
        } else {
            Self { min: self.min.min(other.min), max: self.max.max(other.max) }
        }
    }

    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn grown(self, x: f64, y: f64) -> Self {
        let margin = IVec2::new(x.min(1e6).ceil() as i32, y.min(1e6).ceil() as i32);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn shifted(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// What is left of it round a hole, in four rectangles of which any may be empty.
    pub fn without(self, hole: Self) -> [Self; 4] {
        let (Self { min, max }, hole) = (self, hole.within(self));
        if hole.is_empty() {
            return [self, Self::EMPTY, Self::EMPTY, Self::EMPTY];
        }
        [
            Self { min, max: max.with_y(hole.min.y) },
            Self { min: min.with_y(hole.max.y), max },
            Self { min: hole.min.with_x(min.x), max: hole.max.with_x(hole.min.x) },
            Self { min: hole.min.with_x(hole.max.x), max: hole.max.with_x(max.x) },
        ]
    }

    /// The squares that it touches of a grid through `anchor`: the laps that it makes of an image that wraps round.
    pub fn laps(self, side: i32, anchor: IVec2) -> impl Iterator<Item = Self> {
        let [first, last] = [self.min, self.max - 1].map(|it| (it - anchor).div_euclid(IVec2::splat(side)));
        let corners = (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| anchor + IVec2::new(x, y) * side));
        corners.map(move |min| Self { min, max: min + side })
    }

    /// The workgroups that give each pixel a thread.
    pub fn groups(self) -> [u32; 2] {
        self.size().to_array().map(|side| (side as u32).div_ceil(GROUP_SIDE))
    }
}

impl From<Rect> for vk::Rect2D {
    fn from(rect: Rect) -> Self {
        let [width, height] = rect.size().as_uvec2().into();
        Self { offset: vk::Offset2D { x: rect.min.x, y: rect.min.y }, extent: vk::Extent2D { width, height } }
    }
}
