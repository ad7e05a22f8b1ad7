//! The sun's shadow maps.

mod casters;
mod kept;

pub use self::kept::KeptShadows;
use super::surface::{self, Purpose};
use crate::Result;
use crate::render::blocks::{BIND_FRAME, Frame, Rect};
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;

pub fn record(
    recorder: &mut Recorder,
    view: &FrameView,
    draws: &Draws,
    kept: &mut KeptShadows,
) -> Result<()> {
    let (Some(atlas), cascades) = (&recorder.targets.shadow, &draws.cascades) else { return Ok(()) };
    let stale = kept.advance(view, draws, atlas);
    let cleared = stale.as_ref().map_or_else(|| vec![Rect::of_size(atlas.desc.size)], |stale| stale.concat());
    recorder.render_pass("shadow", &[surface::keep(atlas)], &[], |recorder| {
        recorder.commands.clear_depth(cleared.into_iter().map(Rect::into));
        for (map, (clip_from_world, area)) in kept.maps.iter().enumerate() {
            let stale = stale.as_ref().map_or(std::slice::from_ref(area), |stale| &stale[map]);
            let draws = casters::draws(
                view,
                &kept.casters,
                (cascades, map),
                stale,
                (&mut kept.lists, recorder.uploads),
            )?;
            let frame = Frame { clip_from_world: *clip_from_world, samples: 1, ..recorder.block };
            recorder.uniform(BIND_FRAME, &[frame])?;
            surface::draw_all(recorder, view, &draws, Purpose::Shadow)?;
        }
        Ok(())
    })
}
