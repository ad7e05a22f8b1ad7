//! The shadow maps outlast a frame. While they lie where they did, only the texels round a caster that has changed are
//! cleared, and whatever reaches into those is drawn again. That gives the very texels that drawing it all would.

use glam::Mat4;

use super::casters::{self, Caster};
use crate::gpu::Image;
use crate::render::blocks::Rect;
use crate::render::frame::cascades::Cascades;
use crate::render::frame::draws::{Draws, Lists};
use crate::render::frame::view::FrameView;

/// Past this many pairs of a caster and a stale rectangle, one rectangle round them all is quicker.
const MOST_PAIRS: usize = 4096;

/// What a frame leaves in the atlas.
#[derive(Default)]
pub struct KeptShadows {
    /// Each map's `clip_from_world` and its area.
    pub(super) maps: Vec<(Mat4, Rect)>,
    pub(super) casters: Vec<Caster>,
    /// Those of the frame before.
    earlier: Vec<Caster>,
    time: f64,
    pub(super) lists: Lists,
}

impl KeptShadows {
    /// Goes on to a frame. For each map, it gives the texels that may differ from the last frame's; none if any may.
    pub(super) fn advance(
        &mut self,
        view: &FrameView,
        draws: &Draws,
        atlas: &Image,
    ) -> Option<Vec<Vec<Rect>>> {
        let place = |map| (view.for_gpu(draws.cascades.clip_from_world(map)), draws.cascades.area(map));
        let maps: Vec<_> = (0..draws.cascades.len()).map(place).collect();
        std::mem::swap(&mut self.casters, &mut self.earlier);
        self.casters.clear();
        self.casters.extend(casters::of(view, draws));
        let is_alike = !atlas.is_discarded() && maps == self.maps && self.casters.len() == self.earlier.len();
        let stale =
            is_alike.then(|| (0..maps.len()).map(|map| self.stale(view, &draws.cascades, map)).collect());
        (self.maps, self.time) = (maps, view.shot.time);
        stale
    }

    fn stale(&self, view: &FrameView, cascades: &Cascades, map: usize) -> Vec<Rect> {
        let has_changed = |(was, is): &(&Caster, &Caster)| {
            let steps_a_second = view.looks.batches[is.member.batch].steps_a_second;
            was != is || !is_one_step(steps_a_second, [self.time, view.shot.time])
        };
        let changed = self.earlier.iter().zip(&self.casters).filter(has_changed);
        let texels = changed.map(|(was, is)| cascades.texels(was.footprint.union(is.footprint), map));
        let mut stale: Vec<_> = texels.filter(|it| !it.is_empty()).collect();
        // The parts of a posed model come in a row, and all have its box.
        stale.dedup();
        if stale.len() > 1 && stale.len() * self.casters.len() > MOST_PAIRS {
            return vec![stale.into_iter().fold(Rect::EMPTY, Rect::union)];
        }
        stale
    }
}

/// Whether two times surely lie in one step of a motion. A shader works in floats, and so starts each step a little early.
fn is_one_step(steps_a_second: f64, [one, other]: [f64; 2]) -> bool {
    let [first, last] = [one.min(other), one.max(other)].map(|time| time * steps_a_second);
    let [earliest, latest] = [first + 1e-5 - first.abs() * 1e-7, last + 1e-3 + last.abs() * 1e-6];
    steps_a_second.is_finite() && earliest.floor() == latest.floor()
}
