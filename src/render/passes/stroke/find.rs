//! The passes that find an add-on's lines and make their strokes. Nothing is read back but a header of counts.

use super::drawing::Drawing;
use super::instances::Instances;
use super::run::Run;
use super::{bodies, direct};
use crate::Result;
use crate::asset::Alpha;
use crate::render::blocks::{ALPHA_BLENDS, BIND_CUTTERS};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::program::{Program, RASTER};
use crate::render::shaders::variant::Constants;
use crate::render::{Show, Want};
use crate::stroke::batches;
use crate::stroke::blocks::*;
use crate::stroke::schedule::*;
use crate::stroke::source::blocks::JOBS_RASTER;

pub fn outlines(recorder: &mut Recorder, view: &FrameView, drawing: &Drawing, run: &Run) -> Result<()> {
    let (commands, shows_mask) = (recorder.commands, view.show == Show::Mask);
    for batch in 0..batches(&run.capacities) {
        run.pass(recorder, "outline.mask", |recorder| {
            if batch == 0 {
                run.plan(recorder, &drawing.jobs)?;
            } else {
                commands.fill(run.spans.raster, 0);
                commands.fill(run.spans.band_list, 0);
            }
            rasterise(recorder, view, &drawing.subjects.instances, run, batch)
        })?;
        run.pass(recorder, "outline.trace", |recorder| run.all(recorder, TRACE, batch))?;
        if shows_mask {
            run.pass(recorder, "outline.show", |recorder| {
                commands.fill(run.spans.ink.slice(0, if batch == 0 { run.spans.ink.size } else { 0 }), 0);
                run.all(recorder, &[SHOW_MASK], batch)
            })?;
        }
    }

    // The last of these passes ends the frame, and meanwhile clears the ink, which takes the mask's place.
    let traces = run.needs(NEEDS_TRACING);
    let finish = |recorder: &mut Recorder, dispatches: &[&[Dispatch]]| {
        if !shows_mask {
            commands.fill(run.spans.ink, 0);
            commands.independent();
        }
        dispatches.iter().try_for_each(|it| run.all(recorder, it, 0))
    };
    let edges = if view.show == Show::Color { EDGES } else { &[] };
    if !traces {
        return run.pass(recorder, "outline.edges", |recorder| {
            run.plan(recorder, &drawing.jobs)?;
            run.all(recorder, edges, 0)?;
            commands.barrier(&[]);
            finish(recorder, &[BUDGET])
        });
    }
    if run.needs(NEEDS_EDGES) {
        run.pass(recorder, "outline.edges", |recorder| run.all(recorder, edges, 0))?;
    }
    run.pass(recorder, "outline.place", |recorder| finish(recorder, &[TRACK, SILHOUETTE_STROKES, BUDGET]))
}

pub fn lines(
    recorder: &mut Recorder,
    view: &FrameView,
    drawing: &Drawing,
    run: &Run,
    want: Want,
) -> Result<()> {
    run.pass(recorder, "lines.find", |recorder| {
        run.plan(recorder, &drawing.jobs)?;
        run.all(recorder, FIND_LINES, 0)
    })?;
    if run.search.bvh.body_count > 0 {
        run.pass(recorder, "lines.intersect", |recorder| bodies::intersect(recorder, run.search))?;
    }
    run.pass(recorder, "lines.chain", |recorder| run.all(recorder, CHAIN_LINES, 0))?;
    run.pass(recorder, "lines.hide", |recorder| {
        rasterise(recorder, view, &drawing.subjects.instances, run, 0)?;
        run.all(recorder, SORT_LINES, 0)
    })?;
    if run.needs(NEEDS_JOINTS) {
        run.pass(recorder, "lines.join", |recorder| run.all(recorder, JOIN_LINES, 0))?;
    }
    if want != Want::History {
        direct::record(recorder, view, &drawing.subjects.instances.hooks, run)?;
    }
    run.pass(recorder, "lines.place", |recorder| {
        // The ink takes the grid's place.
        recorder.commands.fill(run.spans.ink, 0);
        recorder.commands.independent();
        [TRACK, LINE_STROKES, BUDGET].into_iter().try_for_each(|it| run.all(recorder, it, 0))
    })
}

/// Draws a batch's instances into their tiles; or for line art, all that hides lines over its probes.
fn rasterise(
    recorder: &mut Recorder,
    view: &FrameView,
    instances: &Instances,
    run: &Run,
    batch: u32,
) -> Result<()> {
    let (commands, hides) = (recorder.commands, run.needs(NEEDS_LINES));
    // Each thread of a band sets its triangle up anew, so a CPU has one for a whole row, unless that is very long.
    let threads =
        if recorder.gpu.adapter.tuning.counts_threads && view.camera.size[0] <= 2048 { 8 } else { 32 };
    for (list, raster) in (JOBS_RASTER..).zip(&instances.rasters) {
        if list > JOBS_RASTER {
            commands.fill(run.spans.band_list, 0);
        }
        let source = raster.part.batch(view);
        view.bind(recorder, source, BIND_CUTTERS)?;
        let program =
            if raster.hooked { view.surface(source).shading.program.clone() } else { Program::default() };
        let material = view.material(source);
        let constants = Constants {
            cuts_out: raster.cuts_out,
            cells: !hides && (run.occluders || run.flows || view.has_fog()),
            texture_alpha: raster.cuts_out && material.base_texture.is_some() && material.has_alpha(),
            alpha: if raster.cuts_out && material.alpha == Alpha::Blend { ALPHA_BLENDS } else { 0 },
            hides,
            finds_sides: run.constants.finds_sides,
            ..Constants::default()
        };
        for (bands, groups) in [(false, run.job_list(list)), (true, run.spans.band_list)] {
            recorder.compute_with(RASTER, &program, Constants { bands, ..constants })?;
            recorder.push(&Step { pool: list, threads, batch, ..Step::default() });
            commands.dispatch_indirect(groups);
        }
    }
    Ok(())
}
