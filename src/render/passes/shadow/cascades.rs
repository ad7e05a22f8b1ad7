//! Cascaded shadow maps. One holds a small scene. In a large one, each stretch of the view gets a map whose texels are
//! about as large as its pixels. A map is a window on a lattice that is fixed in the world, so shadows do not shimmer.

use glam::{DAffine3, DVec2, DVec3, IVec2};

use crate::asset::Bounds;
use crate::render::blocks::{MOST_CASCADES, Rect};
use crate::render::frame::camera::Camera;

const MOST: usize = MOST_CASCADES as usize;
/// A map reaches this many texels past what it is for, and its sides move in steps of that many.
const MARGIN: i32 = 8;
const STEP: i32 = 16;
/// The texels along a side that those two and the apron may take.
const SPARE: u32 = 64;
/// The share of a stretch over which it gives way to the next.
const FADE: f64 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Map {
    /// The side of a texel.
    pub texel: f64,
    /// A texel of its lattice that is the first of its layer.
    pub anchor: IVec2,
    /// The texels of its lattice that this frame may read.
    pub area: Rect,
    /// It serves up to this distance along the view, and over the last `fade` of that so does the next.
    pub end: f64,
    pub fade: f64,
}

/// The view, cut at fixed distances into numbered stretches that are about as long as they are wide.
pub struct Stretches<'a> {
    pub camera: &'a Camera,
    pub light_from_world: DAffine3,
    /// Along a map's side.
    pub texels: u32,
    /// Holds all that shadows fall on, in the world.
    pub scene: Bounds,
    /// Holds every shadow, as the light sees it.
    pub shaded: Bounds,
}

/// The texels along the side of a map, for a frame of this size.
pub fn texels(size: [u32; 2]) -> u32 {
    (size[1] * 7 / 6).next_multiple_of(64).clamp(1024, 3072)
}

/// The texels of a lattice that a footprint may touch, with room for points and lines.
pub fn cover([min, max]: [DVec2; 2], texel: f64) -> Rect {
    let [min, max] =
        [min, max].map(|it| (it / texel).floor().clamp(DVec2::splat(-1e8), DVec2::splat(1e8)).as_ivec2());
    Rect { min: min - MARGIN, max: max + MARGIN + 1 }
}

impl Stretches<'_> {
    /// The maps for what is seen between two distances, the finest first.
    pub fn maps(&self, [near, far]: [f64; 2]) -> Vec<Map> {
        let whole = self.texel(self.shaded.size().max_element());
        let (mut first, mut stride) = (self.number(near), 1.0);
        // Far from the eye, a very narrow view has stretches that no float can tell apart.
        while stride < 1e18 {
            let (mut maps, mut number) = (Vec::<Map>::new(), (first / stride).ceil() * stride);
            while maps.len() <= MOST && maps.last().is_none_or(|last| last.end - last.fade < far) {
                let [before, start, end] = [2.0, 1.0, 0.0].map(|back| self.end(number - back * stride));
                let (from, fade) = (start - FADE * (start - before), FADE * (end - start));
                let from = if maps.is_empty() && from > near { 0.0 } else { from };
                let texel = self.texel(self.diameter(from, end));
                maps.push(match whole <= 1.5 * texel {
                    true => self.whole(whole, [from, far]),
                    false if end >= far => self.last(texel, [from, end]),
                    false => Map { end, fade, ..self.last(texel, [from, end]) },
                });
                number += stride;
            }
            if maps.len() <= MOST {
                return maps;
            }
            // There are too many. First those nearer than what the camera looks at share a map, then all do.
            if self.width() > 0.1 && !self.camera.orthographic && self.end(first + 1.0) <= self.camera.focus {
                first += 1.0;
            } else {
                stride *= 2.0;
            }
        }
        vec![self.whole(whole, [near, far])]
    }

    /// It lies in one lap of its layer, so each caster is drawn once.
    fn whole(&self, texel: f64, distances: [f64; 2]) -> Map {
        let (map, step) = (self.last(texel, distances), f64::from(2 * STEP));
        let middle = (self.shaded.center().truncate() / (texel * step)).round() * step;
        Map { anchor: map.anchor + middle.as_ivec2(), ..map }
    }

    fn last(&self, texel: f64, distances: [f64; 2]) -> Map {
        Map {
            texel,
            anchor: IVec2::splat(self.texels as i32 / -2),
            area: self.area(texel, distances),
            end: f32::MAX.into(),
            fade: 1.0,
        }
    }

    /// That of a map that holds a square. Sizes come in steps, so that they hold while casters move or the lens zooms.
    fn texel(&self, side: f64) -> f64 {
        // Floats place nothing more finely.
        let least = (self.scene.radius() * 5e-7).max(1e-30);
        (((side / f64::from(self.texels - SPARE)).max(least).log2() * 4.0).ceil() / 4.0).exp2()
    }

    /// The texels in which a shadow can fall on what is seen between two distances.
    fn area(&self, texel: f64, distances: [f64; 2]) -> Rect {
        let [right, up, forward] = self.camera.axes();
        let corners = distances.map(|distance| {
            let half = self.camera.half_section(distance);
            [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]]
                .map(|[x, y]| self.camera.eye + forward * distance + right * half.x * x + up * half.y * y)
        });
        let corners = || corners.into_iter().flatten();
        let common =
            |one: Bounds, other: Bounds| Bounds { min: one.min.max(other.min), max: one.max.min(other.max) };
        let filled = common(Bounds::around(corners()), self.scene);
        let seen = Bounds::around(corners().map(|corner| self.light_from_world.transform_point3(corner)));
        let Bounds { min, max } =
            common(common(seen, filled.transformed(self.light_from_world)), self.shaded);
        let [min, max] = [min, max].map(DVec3::truncate);
        if filled.is_empty() || !min.cmple(max).all() {
            return Rect::EMPTY;
        }
        let Rect { min, max } = cover([min, max], texel);
        Rect { min: min & -STEP, max: (max + STEP - 1) & -STEP }
    }

    /// The view's diagonal at distance 1.
    fn width(&self) -> f64 {
        2.0 * self.camera.half_section(1.0).length()
    }

    /// How many times as far a stretch ends as it starts, in perspective.
    fn ratio(&self) -> f64 {
        1.0 + self.width().min(1.0)
    }

    /// The stretch that a distance lies in.
    fn number(&self, distance: f64) -> f64 {
        if self.camera.orthographic { distance / self.width() } else { distance.log(self.ratio()) }.floor()
            + 1.0
    }

    fn end(&self, number: f64) -> f64 {
        if self.camera.orthographic { number * self.width() } else { self.ratio().powf(number) }
    }

    /// That of the ball round the view between two distances, which does not depend on where the camera looks.
    fn diameter(&self, start: f64, end: f64) -> f64 {
        let [near, far] = [start, end].map(|distance| self.camera.half_section(distance).length_squared());
        let middle = ((start + end + (far - near) / (end - start)) / 2.0).min(end);
        2.0 * ((end - middle).powi(2) + far).sqrt()
    }
}
