//! The colour-split fringe around whatever has written the stencil.

use super::compose;
use super::surface::{self, Purpose};
use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::Show;
use crate::render::blocks::*;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::resources::targets::tile_lists;
use crate::render::shaders::variant::Constants;
use crate::style::Table;

/// Up to this many things are each searched for edges in the stencil by themselves, and more all together.
const MOST_SEARCHES: usize = 8;

/// Writes the stencil for what the opaque passes could not: hidden and see-through objects, then those with `xray`.
pub fn stencil(recorder: &mut Recorder, view: &FrameView, draws: &Draws) -> Result<()> {
    let mut draws: Vec<_> = (draws.in_view.iter())
        .filter(|draw| draw.batch.stencil & !view.looks.posts.bits() != STENCIL_NONE)
        .filter(|draw| draw.batch.xray || !draw.is_solid(view) || draw.is_translucent())
        .collect();
    if draws.is_empty() {
        return Ok(());
    }
    draws.sort_by_key(|draw| draw.batch.xray);
    let attachments = [surface::depth_stencil(&recorder.targets.depth_stencil)];
    recorder.render_pass("glitch.mark", &attachments, &[], |recorder| {
        surface::draw_all(recorder, view, draws.iter().copied(), Purpose::Stencil)?;
        surface::draw_all(
            recorder,
            view,
            draws.into_iter().filter(|draw| draw.batch.hidden_only),
            Purpose::StencilSeen,
        )
    })
}

pub fn fringe(recorder: &mut Recorder, view: &FrameView, band: Rect) -> Result<()> {
    let styles = &view.looks.glitches;
    if styles.is_empty() || view.show != Show::Color {
        return Ok(());
    }
    let (mut masks, mut covers) = (vec![(Rect::EMPTY, 1.0); styles.len()], Vec::new());
    for (thing, extent) in view.looks.extents.iter().enumerate() {
        if extent.stencil != STENCIL_NONE && view.placed[thing].solid > 0.0 {
            let (mask, farthest) = &mut masks[(extent.stencil - STENCIL_FIRST_GLITCH) as usize];
            let cover = view.drawn_cover(thing);
            *mask = mask.union(cover);
            covers.extend(Some(cover.within(band)).filter(|it| !it.is_empty()));
            *farthest = view.camera.farthest_depth(view.placed[thing].bounds).min(*farthest);
        }
    }
    let (mut fringes, mut area, mut widest) = (Vec::new(), Rect::EMPTY, 0.0);
    for (stencil, (style, (mask, farthest))) in (STENCIL_FIRST_GLITCH..).zip(styles.iter().zip(masks)) {
        if mask.is_empty() {
            continue;
        }
        let reach = style.offset * view.pixel_scale * f64::from(style.layers) * (1.0 + style.jitter);
        let fringe = Fringe {
            area: mask.grown(reach + 1.0, 0.0).within(band),
            // Frame times such as 7/30 fall a rounding error short of the step that they begin.
            tick: (view.shot.time * style.fps + 1e-6).floor() as i64 as u32,
            stencil,
            seen: stencil + u32::from(style.is_hidden_only()),
            behind: if style.is_hidden_only() { farthest.max(0.0) as f32 } else { -1.0 },
            style: recorder.upload(&style.words())?,
        };
        area = area.union(fringe.area);
        widest = f64::max(widest, reach + 1.0);
        fringes.push(fringe);
    }
    if covers.len() > MOST_SEARCHES {
        covers = vec![area];
    }

    let targets = recorder.targets;
    let mut uses = compose::sample_uses(targets);
    uses.push((&targets.depth_stencil, Use::Sampled));
    recorder.pass("glitch", &uses, |recorder| {
        compose::bind_samples(recorder, view);
        recorder.bind(BIND_DEPTH, Descriptor::Sampled(&targets.depth_stencil, &view.models.exact));
        recorder.bind(BIND_STENCIL, Descriptor::Stencil(&targets.depth_stencil, &view.models.exact));
        let (count, reach) = (fringes.len() as u32, widest.min(band.max.x.into()).ceil() as i32);
        for (nth, &cover) in covers.iter().enumerate() {
            if nth > 0 {
                recorder.commands.independent();
            }
            recorder.dispatch(
                "tile_lists/glitch.comp",
                &EdgeArgs { area: cover, reach },
                tile_lists::columns(cover),
            )?;
        }
        let bits = !view.looks.posts.bits();
        let arguments = GlitchArgs { area, fringes: recorder.upload(&fringes)?, count, bits };
        let has_layers = recorder.oit.is_some();
        recorder.specialised("glitch.comp", Constants { has_layers, ..Constants::default() })?;
        recorder.push(&arguments);
        targets.tile_lists.dispatch(recorder.commands, TILES_OF_FRINGES);
        Ok(())
    })
}
