//! Runs the stroke pipeline's dispatches.

use super::bodies::Search;
use super::jobs::Jobs;
use crate::Result;
use crate::gpu::{Descriptor, Span};
use crate::render::blocks::BIND_EFFECT;
use crate::render::frame::recorder::Recorder;
use crate::render::shaders::variant::Constants;
use crate::stroke::blocks::*;
use crate::stroke::schedule::{Dispatch, Over, groups};
use crate::stroke::source::blocks::{IndirectArgs, JobList};

/// The ranges that the host itself fills, copies or dispatches by.
#[derive(Clone, Copy)]
pub struct Spans {
    /// The `StrokeBuffers`.
    pub block: Span,
    pub cleared: Span,
    pub words: Span,
    /// The mask, or the grid.
    pub raster: Span,
    pub ink: Span,
    pub strokes: Span,
    pub job_lists: Span,
    pub band_list: Span,
    pub blend_groups: Span,
    pub groups: Span,
}

/// One frame of one add-on, once it has its memory.
pub struct Run {
    pub needs: u32,
    pub capacities: Counts,
    /// For the shaders that plan, and those of lines.
    pub constants: Constants,
    /// Whether anything can hide marks.
    pub occluders: bool,
    /// Whether the meshes of any subject move within it.
    pub flows: bool,
    pub spans: Spans,
    pub search: Search,
}

impl Run {
    pub fn needs(&self, needs: u32) -> bool {
        self.needs & needs == needs
    }

    pub fn bind(&self, recorder: &Recorder) {
        recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.spans.block));
    }

    /// A timed pass that uses no image.
    pub fn pass(
        &self,
        recorder: &mut Recorder,
        name: &'static str,
        record: impl FnOnce(&mut Recorder) -> Result<()>,
    ) -> Result<()> {
        recorder.pass(name, &[], |recorder| {
            self.bind(recorder);
            record(recorder)
        })
    }

    /// Runs those of these dispatches that the subjects need.
    pub fn all(&self, recorder: &mut Recorder, dispatches: &[Dispatch], batch: u32) -> Result<()> {
        for (nth, dispatch) in dispatches.iter().enumerate().filter(|it| self.needs(it.1.needs)) {
            // Counted dispatches share one range for their size.
            let overlaps = dispatch.overlaps && !recorder.gpu.adapter.tuning.counts_threads;
            if overlaps && self.needs(dispatches[nth - 1].needs) {
                recorder.commands.independent();
            }
            // The others are the same for both add-ons, and are built once.
            let constants = match dispatch.shader {
                "stroke/plan.comp" => self.planning(),
                name if name.starts_with("stroke/lines/") => self.constants,
                _ => Constants::default(),
            };
            self.one(recorder, dispatch, batch, constants)?;
        }
        Ok(())
    }

    pub fn one(
        &self,
        recorder: &mut Recorder,
        dispatch: &Dispatch,
        batch: u32,
        constants: Constants,
    ) -> Result<()> {
        self.dispatch(recorder, dispatch, |recorder| {
            recorder.specialised(dispatch.shader, constants)?;
            recorder.push(&dispatch.step(batch));
            Ok(())
        })
    }

    /// Runs the shader that `select` selects, with the threads of `dispatch`.
    pub fn dispatch(
        &self,
        recorder: &mut Recorder,
        dispatch: &Dispatch,
        select: impl FnOnce(&mut Recorder) -> Result<()>,
    ) -> Result<()> {
        let counted = match dispatch.over {
            Over::Jobs(list) => Some(self.job_list(list)),
            Over::Pool(pool) if pool != POOL_SUBJECTS && recorder.gpu.adapter.tuning.counts_threads => {
                let (count, groups) =
                    (self.spans.words.address + u64::from(pool) * 4, self.spans.groups.address);
                let arguments = IndirectArgs {
                    count,
                    groups,
                    capacity: self.capacities[pool as usize],
                    threads: dispatch.threads,
                };
                recorder.dispatch("stroke/indirect.comp", &arguments, [1, 1])?;
                Some(self.spans.groups)
            }
            _ => None,
        };
        select(recorder)?;
        let entries = if let Over::Pool(pool) = dispatch.over { self.capacities[pool as usize] } else { 1 };
        match counted {
            Some(groups) => recorder.commands.dispatch_indirect(groups),
            None => recorder.commands.dispatch(groups(u64::from(entries) * u64::from(dispatch.threads))),
        }
        Ok(())
    }

    pub fn job_list(&self, list: u32) -> Span {
        let size = size_of::<JobList>() as u64;
        self.spans.job_lists.slice(u64::from(list) * size, size)
    }

    /// Starts the frame: plans each subject, and culls each instance.
    pub fn plan(&self, recorder: &mut Recorder, jobs: &Jobs) -> Result<()> {
        let commands = recorder.commands;
        commands.fill(self.spans.cleared, 0);
        commands.fill(self.spans.raster, 0);
        self.all(recorder, crate::stroke::schedule::PLAN, 0)?;
        recorder.specialised("stroke/mesh/instances.comp", self.planning())?;
        recorder.push(&Step::default());
        commands.dispatch(groups(jobs.chunks.records().len() as u64));
        Ok(())
    }

    fn planning(&self) -> Constants {
        Constants { culls: self.constants.culls, ..Constants::default() }
    }
}
