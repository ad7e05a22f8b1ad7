//! Inks the strokes of any source, and lays the ink over the frame.

use super::part::AddOn;
use super::run::Run;
use super::styles::Styles;
use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::Show;
use crate::render::blocks::{BIND_CANVAS, BIND_DEPTH, BIND_EFFECT_TEXTURE};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::variant::Constants;
use crate::stroke::blocks::{NEEDS_TRACING, STROKE_THREADS};
use crate::stroke::schedule::{Dispatch, INK, RECOLOR, VISIBLE};

pub fn draw(
    recorder: &mut Recorder,
    view: &FrameView,
    add_on: AddOn,
    styles: &Styles,
    run: &Run,
) -> Result<()> {
    let (targets, debugging) = (recorder.targets, matches!(view.show, Show::Mask | Show::Loops));
    if !(matches!(view.show, Show::Color | Show::Ink) || debugging && run.needs(NEEDS_TRACING)) {
        return Ok(());
    }
    let name = if add_on == AddOn::Lines { "lines.draw" } else { "outline.draw" };
    recorder.pass(
        name,
        &[(&targets.depth_stencil, Use::Sampled), (targets.canvas(), Use::Storage)],
        |recorder| {
            run.bind(recorder);
            recorder.bind(BIND_DEPTH, Descriptor::Sampled(&targets.depth_stencil, &view.models.exact));
            recorder.bind(BIND_CANVAS, Descriptor::Storage(targets.canvas()));
            recorder.bind(BIND_EFFECT_TEXTURE, view.models.no_texture());
            let shown = Constants {
                shows_chains: debugging,
                recolored: !debugging && (run.constants.recolored || view.has_fog()),
                has_fog: view.has_fog(),
                ..Constants::default()
            };
            let halos = styles.pens.records().iter().any(|pen| pen.halo > 0.0);
            let plain = Constants {
                occluders: run.occluders && !debugging && add_on == AddOn::Outline,
                halos,
                ..shown
            };
            let threads = threads(recorder, view, styles);
            for ink in [INK].into_iter().chain(shown.recolored.then_some(RECOLOR)) {
                let ink = Dispatch { threads, ..ink };
                if view.show != Show::Mask {
                    run.one(recorder, &ink, 0, plain)?;
                }
                for (round, image) in (1..).zip(&styles.brushes) {
                    recorder.bind(BIND_EFFECT_TEXTURE, view.resources.images.descriptor(*image));
                    run.one(recorder, &Dispatch { round, ..ink }, 0, Constants { brushed: true, ..plain })?;
                }
            }
            recorder.specialised("stroke/ink/blend.comp", shown)?;
            recorder.commands.dispatch_indirect(run.spans.blend_groups);
            Ok(())
        },
    )
}

/// The threads that ink one stroke. Where each thread's start costs as much as many pixels do, only a wide pen has many.
fn threads(recorder: &Recorder, view: &FrameView, styles: &Styles) -> u32 {
    if !recorder.gpu.adapter.tuning.counts_threads {
        return STROKE_THREADS;
    }
    let widest = styles.pens.records().iter().map(|pen| pen.radius).fold(0.0, f32::max)
        * 2.0
        * view.pixel_scale as f32;
    ((widest * widest / 256.0) as u32).next_power_of_two().min(STROKE_THREADS * 4)
}

/// Finds what is drawn of the middle line of each of an outline's strokes.
pub fn find_visible(recorder: &mut Recorder, view: &FrameView, run: &Run) -> Result<()> {
    let depths = &recorder.targets.depth_stencil;
    recorder.pass("outline.sight", &[(depths, Use::Sampled)], |recorder| {
        run.bind(recorder);
        recorder.bind(BIND_DEPTH, Descriptor::Sampled(depths, &view.models.exact));
        run.one(recorder, &VISIBLE, 0, Constants { occluders: run.occluders, ..Constants::default() })
    })
}
