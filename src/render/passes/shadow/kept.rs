//! The shadow maps outlast a frame. A layer wraps round, as a clipmap does, so a camera that moves needs only the strips
//! that come into its map, and a caster that changes only the texels round it. That gives the very texels that drawing
//! it all would.

use glam::{DAffine3, DMat4, IVec2, Vec2, Vec4};

use super::cascades::{self, Map, Stretches};
use super::casters::Casters;
use crate::Result;
use crate::asset::Bounds;
use crate::gpu::Gpu;
use crate::render::blocks::{Cascade, MOST_CASCADES, Rect, Shadows};
use crate::render::box_tree::Aabb;
use crate::render::frame::draws::Draws;
use crate::render::frame::view::FrameView;
use crate::render::resources::targets::Targets;

/// Past this many stale rectangles in a map, one round them all is quicker.
const MOST_RECTS: usize = 24;

#[derive(Default)]
pub struct KeptShadows {
    pub(super) casters: Casters,
    /// What each layer of the images holds.
    layers: Vec<Option<Map>>,
    /// Whether `casters` saw the last frame.
    follows: bool,
    /// The height toward the light at which depth is 0, and how far above that it is 1.
    pub(super) depths: [f64; 2],
    /// This frame's maps.
    pub(super) cascades: [Cascade; MOST_CASCADES as usize],
    pub(super) stale: Vec<Stale>,
}

/// Texels of one map that are drawn together.
pub struct Stale {
    pub layer: usize,
    pub texel: f64,
    pub anchor: IVec2,
    pub rects: Vec<Rect>,
}

impl KeptShadows {
    /// Goes on to a frame, and gives its maps images. None if it has no shadows, or they are not `wanted`.
    pub fn advance(
        &mut self,
        view: &FrameView,
        draws: &Draws,
        (gpu, targets): (&Gpu, &mut Targets),
        wanted: bool,
    ) -> Result<Option<Shadows>> {
        self.stale.clear();
        let follows = std::mem::replace(&mut self.follows, view.shadows && wanted);
        if !view.shadows {
            targets.shadow = None;
        }
        if !self.follows {
            return Ok(None);
        }
        let changes = self.casters.advance(view, draws.instances, follows);
        let (texels, light_from_world) = (cascades::texels(view.camera.size), self.casters.light_from_world);
        let from_scene = light_from_world * DAffine3::from_translation(-view.origin());
        let scene = view.uncentered(draws.instances.tree.bounds());
        let maps = self.casters.shaded.zip(draws.depths).map_or_else(Vec::new, |(shaded, depths)| {
            let shaded = Bounds { min: shaded.min.as_dvec3(), max: shaded.max.as_dvec3() };
            Stretches { camera: &view.camera, light_from_world: from_scene, texels, scene, shaded }
                .maps(depths)
        });
        let count = maps.iter().filter(|map| !map.area.is_empty()).count();
        if count == 0 {
            self.layers.clear();
            return Ok(None);
        }

        let images = targets.fit_shadow(gpu, texels, count as u32)?;
        let depths = depth_range(view.bounds.union(scene).transformed(from_scene));
        if std::mem::replace(&mut self.depths, depths) != depths
            || changes.is_none()
            || images.depths.is_discarded()
        {
            self.layers.clear();
        }
        self.layers.resize(images.passes.len(), None);
        self.assign(&maps, &changes.unwrap_or_default(), texels);
        let ends: [f32; MOST_CASCADES as usize] =
            std::array::from_fn(|at| maps.get(at).map_or(f32::MAX, |map| map.end as f32));
        Ok(Some(Shadows {
            light_from_world: DMat4::from(light_from_world).as_mat4(),
            back: depths[0] as f32,
            depth: depths[1] as f32,
            texels: texels as f32,
            near_ends: Vec4::from_slice(&ends),
            far_ends: Vec4::from_slice(&ends[4..]),
        }))
    }

    /// Gives each map the layer that has some of it already, or else a free one.
    fn assign(&mut self, maps: &[Map], changes: &[Aabb], texels: u32) {
        let mut held = std::mem::take(&mut self.layers);
        self.layers.resize(held.len(), None);
        let mut claim = |map: &Map| {
            let fits = |it: &Option<Map>| {
                it.is_some_and(|it| {
                    (it.texel, it.anchor) == (map.texel, map.anchor) && !it.area.within(map.area).is_empty()
                })
            };
            let layer = held.iter().position(fits)?;
            self.layers[layer] = Some(*map);
            Some((layer, held[layer].take()?.area))
        };
        let claimed: Vec<_> = maps.iter().map(&mut claim).collect();
        for ((map, claimed), cascade) in maps.iter().zip(claimed).zip(&mut self.cascades) {
            let (end, fade, scale) = (map.end as f32, map.fade as f32, (1.0 / map.texel) as f32);
            *cascade = Cascade { scale, end, fade, min: Vec2::MAX, ..Cascade::default() };
            let free = || self.layers.iter().position(Option::is_none).map(|layer| (layer, Rect::EMPTY));
            let Some((layer, kept)) = claimed.or_else(free).filter(|_| !map.area.is_empty()) else {
                continue;
            };
            self.layers[layer] = Some(*map);
            let shift = map.area.laps(texels as i32, map.anchor).next().unwrap_or(map.area).min;
            // A cell's corners are the middles of texels. The taps of a pixel keep within four cells of it.
            let (min, max) = ((map.area.min - shift + 4).as_vec2(), (map.area.max - shift - 5).as_vec2());
            *cascade = Cascade { shift: shift.as_vec2() + 0.5, layer: layer as f32, min, max, ..*cascade };

            let changed = changes.iter().map(|it| cover(*it, map.texel).within(kept).within(map.area));
            let mut rects: Vec<_> = changed.filter(|it| !it.is_empty()).collect();
            if rects.len() > MOST_RECTS {
                rects = vec![rects.into_iter().fold(Rect::EMPTY, Rect::union)];
            }
            // Each strip goes by itself, or a caster that reaches into two would be drawn over all that lies between.
            let strips =
                map.area.without(kept).into_iter().filter(|it| !it.is_empty()).map(|strip| vec![strip]);
            let groups = strips.chain((!rects.is_empty()).then_some(rects));
            self.stale.extend(groups.map(|rects| Stale {
                layer,
                texel: map.texel,
                anchor: map.anchor,
                rects,
            }));
        }
    }
}

/// The texels that a footprint may touch.
pub fn cover(footprint: Aabb, texel: f64) -> Rect {
    cascades::cover([footprint.min, footprint.max].map(|it| it.truncate().as_dvec2()), texel)
}

/// It comes in steps, so that it holds while things move, with one to spare at each end.
fn depth_range(scene: Bounds) -> [f64; 2] {
    let step = (scene.radius() / 8.0).log2().floor().exp2();
    let [back, front] = [(scene.min.z / step).floor() - 1.0, (scene.max.z / step).ceil() + 1.0];
    [back * step, (front - back) * step]
}
