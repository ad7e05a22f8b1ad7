//! Where the sun's shadow maps lie. One holds a small scene. In a large one, each stretch of the view gets a map whose
//! texels are about as large as its pixels. No map changes its size with the camera, and each moves by whole texels,
//! so that shadows do not shimmer.

use ash::vk::Format;
use glam::dcamera::rh::view::look_to_affine3;
use glam::{DAffine3, DMat4, DVec2, DVec3, UVec2};

use crate::asset::Bounds;
use crate::render::blocks::{Cascade, MOST_CASCADES, Rect, Shadows};
use crate::render::frame::camera::Camera;

const MOST: usize = MOST_CASCADES as usize;

/// Something that shadows fall on.
pub struct Body {
    pub world_from_own: DAffine3,
    pub bounds: Bounds,
    pub casts: bool,
    /// False for what is flat or convex.
    pub shades_itself: bool,
}

/// A square, as the light sees it.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Map {
    min: DVec2,
    side: f64,
}

#[derive(Default)]
pub struct Cascades {
    /// X and Y are in the world's units, and Z is a depth in any of the maps.
    light_from_world: DAffine3,
    /// The finest first.
    maps: Vec<Map>,
    /// Along a map's side.
    texels: u32,
    /// For each map, the texels in which a shadow can lie.
    areas: Vec<Rect>,
    /// Whether sixteen bits of depth are as fine as a texel.
    shallow: bool,
    /// Of each body, as the light sees it.
    footprints: Vec<Bounds>,
}

impl Map {
    /// Sizes and places come in steps, so that they hold while casters move or the lens zooms.
    fn around(center: DVec2, side: f64, texels: u32) -> Self {
        let side = (((side.max(1e-12) * 1.02).log2() * 4.0).ceil() / 4.0).exp2();
        let step = 8.0 * side / f64::from(texels);
        Self { min: ((center - side / 2.0) / step).round() * step, side }
    }

    /// The texels that a footprint may touch, with room for points and lines.
    fn texels(self, footprint: Bounds, texels: u32) -> Rect {
        let texel = |point: DVec3| {
            ((point.truncate() - self.min) * (f64::from(texels) / self.side))
                .clamp(DVec2::splat(-1e6), DVec2::splat(1e6))
        };
        Rect { min: texel(footprint.min).as_ivec2() - 8, max: texel(footprint.max).as_ivec2() + 8 }
    }

    fn touches(self, footprint: Bounds) -> bool {
        footprint.max.truncate().cmpge(self.min).all()
            && footprint.min.truncate().cmple(self.min + self.side).all()
    }
}

impl Cascades {
    /// `origin` is any point that stays put.
    pub fn fit(bodies: &[Body], camera: &Camera, to_light: DVec3, origin: DVec3) -> Self {
        // Y runs down, as in the camera's frame, so that the same faces are front faces.
        let light_from_world = DAffine3::from_scale(DVec3::new(1.0, -1.0, 1.0))
            * look_to_affine3(origin, -to_light, to_light.any_orthonormal_vector());
        let footprint = |body: &Body| body.bounds.transformed(light_from_world * body.world_from_own);
        let footprints: Vec<_> = bodies.iter().map(footprint).collect();
        let all = || bodies.iter().zip(&footprints).enumerate();

        // A floor that cannot shadow itself needs no map where there is nothing else.
        let floor = (all().filter(|(_, (body, _))| !body.shades_itself))
            .max_by(|(_, (_, one)), (_, (_, other))| one.radius().total_cmp(&other.radius()))
            .map(|(index, _)| index);
        let others =
            || all().filter(|(index, _)| Some(*index) != floor).map(|(_, (_, footprint))| *footprint);
        let casters = all().filter(|(_, (body, _))| body.casts).map(|(_, (_, footprint))| *footprint);
        let (casters, rest) =
            (casters.fold(Bounds::EMPTY, Bounds::union), others().fold(Bounds::EMPTY, Bounds::union));
        let (min, max) = (casters.min.max(rest.min).truncate(), casters.max.min(rest.max).truncate());
        if !min.cmple(max).all() {
            return Self::default();
        }

        let texels = (camera.size[1] * 4 / 3).clamp(1024, 4096);
        let whole = Map::around((min + max) / 2.0, (max - min).max_element() + rest.radius() / 500.0, texels);
        let seen: Vec<_> = bodies
            .iter()
            .filter_map(|body| camera.depths_of(body.bounds.transformed(body.world_from_own)))
            .collect();
        let stretches = Stretches { camera, light_from_world, texels, whole };
        let maps = stretches.maps(&seen);
        let area = |map: &Map| {
            let within =
                others().filter(|footprint| map.touches(*footprint)).fold(Bounds::EMPTY, Bounds::union);
            let Rect { min, max } = map.texels(within, texels);
            let area = Rect { min: min & !31, max: (max + 31) & !31 };
            (!within.is_empty() && map.touches(casters)).then(|| area.within(Rect::of_size([texels; 2])))
        };
        let (maps, areas): (Vec<_>, _) = maps.into_iter().filter_map(|map| Some((map, area(&map)?))).unzip();

        // The depths' range comes in steps too, with one to spare at each end.
        let step = ((casters.size().z + whole.side) / 50.0).log2().floor().exp2();
        let [back, front] = [(casters.min.z / step).floor() - 1.0, (casters.max.z / step).ceil() + 1.0];
        let depth = (front - back) * step;
        let depth_from_light = DAffine3::from_scale(DVec3::new(1.0, 1.0, 1.0 / depth))
            * DAffine3::from_translation(DVec3::Z * -back * step);
        let shallow = maps.iter().all(|map| depth / 65536.0 < map.side / f64::from(texels));
        Self {
            light_from_world: depth_from_light * light_from_world,
            maps,
            areas,
            shallow,
            texels,
            footprints,
        }
    }

    pub fn len(&self) -> usize {
        self.maps.len()
    }

    /// A body's bounds, as the light sees them. A large one is asked how far it really reaches along a way in the world.
    pub fn footprint<R: Fn(DVec3) -> f64>(&self, body: usize, ask: impl FnOnce() -> Option<R>) -> Bounds {
        let mut bounds = self.footprints[body];
        let is_large =
            self.maps.first().is_some_and(|map| bounds.size().truncate().max_element() > map.side / 16.0);
        if let Some(reach) = is_large.then(ask).flatten() {
            for axis in 0..2 {
                let (way, shift) =
                    (self.light_from_world.matrix3.row(axis), self.light_from_world.translation[axis]);
                (bounds.min[axis], bounds.max[axis]) = (shift - reach(-way), shift + reach(way));
            }
        }
        bounds
    }

    /// The texels of a map's area that a footprint may touch.
    pub fn texels(&self, footprint: Bounds, map: usize) -> Rect {
        self.in_atlas(map, self.maps[map].texels(footprint, self.texels).within(self.areas[map]))
    }

    /// Columns and rows of maps in the atlas.
    fn grid(&self) -> UVec2 {
        let count = self.len().max(1) as u32;
        let rows = count.div_ceil(3);
        UVec2::new(count.div_ceil(rows), rows)
    }

    /// The atlas's size and format; none if nothing casts a shadow.
    pub fn atlas(&self) -> Option<([u32; 2], Format)> {
        let format = if self.shallow { Format::D16_UNORM } else { Format::D32_SFLOAT };
        (!self.maps.is_empty()).then(|| ((self.grid() * self.texels).into(), format))
    }

    fn cell(&self, map: usize) -> UVec2 {
        UVec2::new(map as u32 % self.grid().x, map as u32 / self.grid().x)
    }

    /// The texels of the atlas that have to be drawn for a map.
    pub fn area(&self, map: usize) -> Rect {
        self.in_atlas(map, self.areas[map])
    }

    fn in_atlas(&self, map: usize, Rect { min, max }: Rect) -> Rect {
        let corner = (self.cell(map) * self.texels).as_ivec2();
        Rect { min: corner + min, max: corner + max }
    }

    /// Draws into a map's part of the atlas.
    pub fn clip_from_world(&self, map: usize) -> DMat4 {
        let (Map { min, side }, grid) = (self.maps[map], self.grid().as_dvec2());
        let scale = 2.0 / (side * grid);
        let shift = 2.0 * self.cell(map).as_dvec2() / grid - 1.0 - min * scale;
        DMat4::from_translation(shift.extend(0.0))
            * DMat4::from_scale(scale.extend(1.0))
            * DMat4::from(self.light_from_world)
    }

    /// For shaders whose world starts at `origin`.
    pub fn block(&self, origin: DVec3) -> Shadows {
        Shadows {
            light_from_world: DMat4::from(self.light_from_world * DAffine3::from_translation(origin))
                .as_mat4(),
            rise: self.light_from_world.matrix3.row(2).length() as f32,
            count: self.len() as u32,
            share: 1.0 / self.grid().as_vec2(),
            texels: self.texels as f32,
        }
    }

    pub fn blocks(&self) -> [Cascade; MOST] {
        std::array::from_fn(|index| {
            self.maps.get(index).map_or_else(Cascade::default, |map| Cascade {
                min: map.min.as_vec2(),
                side: map.side as f32,
                place: self.cell(index).as_vec2() / self.grid().as_vec2(),
            })
        })
    }
}

/// The view, cut at fixed distances into numbered stretches that are about as long as they are wide.
struct Stretches<'a> {
    camera: &'a Camera,
    light_from_world: DAffine3,
    texels: u32,
    /// Holds every shadow.
    whole: Map,
}

impl Stretches<'_> {
    /// Maps for those in which something is seen, given the distances between which each thing is.
    fn maps(&self, seen: &[[f64; 2]]) -> Vec<Map> {
        let Some([near, far]) = seen.iter().copied().reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]) else {
            return Vec::new();
        };
        let (mut first, mut stride) = (self.number(near), 1.0);
        // Far from the eye, a very narrow view has stretches that no float can tell apart.
        while stride < 1e18 {
            let (mut maps, mut number) = (Vec::new(), (first / stride).ceil() * stride);
            while maps.is_empty() || (maps.len() <= MOST && self.end(number - stride) < far) {
                let (start, end) = (self.end(number - stride), self.end(number));
                let start = if maps.is_empty() && start > near { 0.0 } else { start };
                let map = self.map(start, end);
                if self.whole.side <= 1.5 * map.side {
                    maps.push((self.whole, true));
                    break;
                }
                maps.push((map, seen.iter().any(|[near, far]| *near <= end && *far >= start)));
                number += stride;
            }
            if maps.len() <= MOST {
                return maps.into_iter().filter(|(_, is_seen)| *is_seen).map(|(map, _)| map).collect();
            }
            // There are too many. First those much nearer than what the camera looks at share a map, then all do.
            if self.width() > 0.1
                && !self.camera.orthographic
                && self.end(first + 1.0) < self.camera.focus / 4.0
            {
                first += 1.0;
            } else {
                stride *= 2.0;
            }
        }
        vec![self.whole]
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

    /// Holds the ball round the view between two distances, whose size does not depend on where the camera looks.
    fn map(&self, start: f64, end: f64) -> Map {
        let [near, far] = [start, end].map(|distance| self.camera.half_section(distance).length_squared());
        let middle = ((start + end + (far - near) / (end - start)) / 2.0).min(end);
        let center = self.light_from_world.transform_point3(self.camera.eye + self.camera.axes()[2] * middle);
        Map::around(center.truncate(), 2.0 * ((end - middle).powi(2) + far).sqrt(), self.texels)
    }
}
