//! The passes that give the samples of lines widths and colours of their own. Marks do not depend on them.

use super::hooks::HookSets;
use super::run::Run;
use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::blocks::{BIND_CUTTERS, BIND_DEPTH};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::{compose, shadow};
use crate::render::shaders::program::Program;
use crate::render::shaders::variant::{Constants, SHADOWED};
use crate::stroke::blocks::{NEEDS_TINT, NEEDS_WEIGHTS};
use crate::stroke::schedule::{TINT_LINES, WEIGH_LINES};
use crate::stroke::source::blocks::HookArgs;

pub fn record(recorder: &mut Recorder, view: &FrameView, hooks: &HookSets, run: &Run) -> Result<()> {
    if run.needs(NEEDS_TINT) {
        let (depths, mut uses) = (&recorder.targets.depth_stencil, compose::sample_uses(recorder.targets));
        uses.push((depths, Use::Sampled));
        recorder.pass("lines.tint", &uses, |recorder| {
            run.bind(recorder);
            compose::bind_samples(recorder, view);
            recorder.bind(BIND_DEPTH, Descriptor::Sampled(depths, &view.models.exact));
            run.one(recorder, &TINT_LINES, 0, run.constants)
        })?;
    }
    if run.needs(NEEDS_WEIGHTS) {
        weigh(recorder, view, run, "lines.weigh", &Program::default(), |_| Ok(0))?;
    }
    for dispatch in hooks.dispatches() {
        let first = dispatch[0].1;
        weigh(recorder, view, run, first.pass, &first.shading.program, |recorder| {
            view.bind_images(recorder, &first.shading);
            let mut parameters = vec![0; hooks.all.len()];
            for (set, hook) in &dispatch {
                parameters[*set] = recorder.upload(&hook.shading.words)?;
            }
            recorder.upload(&parameters)
        })?;
    }
    Ok(())
}

/// A pass of the template that knows the surface at each sample. `bind` gives [`HookArgs::parameters`].
fn weigh(
    recorder: &mut Recorder,
    view: &FrameView,
    run: &Run,
    name: &'static str,
    program: &Program,
    bind: impl FnOnce(&mut Recorder) -> Result<u64>,
) -> Result<()> {
    let uses: Vec<_> = shadow::images(recorder).into_iter().map(|image| (image, Use::Sampled)).collect();
    recorder.pass(name, &uses, |recorder| {
        run.bind(recorder);
        shadow::bind(recorder, view);
        let arguments = HookArgs { parameters: bind(recorder)? };
        let constants = Constants {
            has_lamps: recorder.block.lamps.lamps != 0,
            software: recorder.gpu.adapter.tuning.counts_threads,
            ..run.constants
        };
        run.dispatch(recorder, &WEIGH_LINES, |recorder| {
            recorder.compute_variant(
                WEIGH_LINES.shader,
                program,
                if uses.is_empty() { 0 } else { SHADOWED },
                constants,
            )?;
            recorder.uniform(BIND_CUTTERS, &[arguments])
        })
    })
}
