//! Lays a frame out and records its commands.

use super::Renderer;
use crate::Result;
use crate::gpu::{Buffer, Memory, Use};
use crate::render::blocks::Frame as FrameBlock;
use crate::render::draws::Draws;
use crate::render::looks::Looks;
use crate::render::pass::Recorder;
use crate::render::passes::deform;
use crate::render::passes::outline::{Outlines, Pending};
use crate::render::passes::shadow::KeptShadows;
use crate::render::slot::Slot;
use crate::render::stage::Stage;
use crate::render::{Shot, Want, frame};

impl Renderer {
    pub(super) fn record(&mut self, slot: &mut Slot, shot: &Shot, want: Want) -> Result<Vec<Pending>> {
        slot.commands.begin()?;
        slot.uploads.reset();
        slot.names.clear();
        // Lavapipe 22 crashes if a statistics query begins before both kinds of pipeline have been bound.
        let can_count = || !self.device().software || self.pipelines.bind_any(&slot.commands);
        slot.queries.reset(&slot.commands, self.options.statistics && can_count());
        let status = self.status.span();
        slot.commands.barrier(&[]);
        slot.commands.fill(status, 0);
        slot.commands.fill(self.targets.squares.span(), 0);

        if std::mem::take(&mut self.vertices_lost)
            && let Some(last) = self.outlines.past().shot.clone()
        {
            self.on_stage(slot, (&last, self.frames + 1), |recorder, stage, _, _| {
                deform::record(recorder, stage)
            })?;
        }
        let mut pixels = None;
        if let Want::Pixels | Want::Marks = want {
            let size = self.options.size.map(u64::from).iter().product::<u64>() * 4;
            pixels = Some(Buffer::reserve(
                &mut slot.pixels,
                &self.gpu,
                "readback",
                "pixels",
                size,
                Memory::Readback,
            )?);
        }
        let outlines = self.on_stage(slot, (shot, self.frames), |recorder, stage, draws, kept| {
            let outlines = frame::record(recorder, stage, draws, kept, want)?;
            if let Some(pixels) = pixels {
                let picture = &recorder.targets.picture;
                recorder.pass("readback", &[(picture, Use::CopySource)], |recorder| {
                    recorder.commands.copy_from_image(picture, pixels);
                    Ok(())
                })?;
            }
            Ok(outlines)
        })?;
        slot.commands.barrier(&[]);
        slot.commands.copy(status, slot.status.span());
        Ok(outlines)
    }

    /// Lays a shot out as the frame with this number, for `record` to record passes of.
    fn on_stage<T>(
        &mut self,
        slot: &mut Slot,
        (shot, number): (&Shot, usize),
        record: impl FnOnce(&mut Recorder, &Stage, &Draws, (&mut Outlines, &mut KeptShadows)) -> Result<T>,
    ) -> Result<T> {
        if let Some(now) = self.world.at(shot.time) {
            self.looks = Looks::new(now.into(), &self.plan)?;
            self.resources.load(&self.plan, &self.looks)?;
            self.outlines.set_world(&self.looks.world);
            self.placing.forget_places();
            self.targets.discard_shadows();
        }
        // Edited shaders may move or cut anything at any time.
        if self.options.shaders.is_some() {
            self.targets.discard_shadows();
        }
        self.placing.advance(&self.plan, &self.looks, shot, self.reach);
        let (layout, moment) = ((&self.plan, &self.looks, &self.placing), (&self.options, shot));
        let stage = Stage::new(layout, &self.resources, moment, number % 2, &mut slot.uploads)?;
        let draws = Draws::new(&stage, &mut self.lists, &mut slot.uploads)?;
        self.targets.fit_depth(&self.gpu, &self.options, stage.camera.is_shallow(draws.farthest))?;
        self.targets.fit_shadow(&self.gpu, draws.cascades.atlas())?;
        let area = Some(draws.see_through).filter(|area| !area.is_empty());
        let layers = area.map(|area| self.layers.provide(&self.gpu, self.options.size, area)).transpose()?;
        let block = FrameBlock {
            shadows: draws.cascades.block(stage.origin()),
            layers: layers.map(|room| room.block).unwrap_or_default(),
            objects: draws.objects.address,
            status: self.status.span().address,
            squares: self.targets.squares.span().address,
            square_count: self.targets.squares.count,
            ..stage.block(self.options.samples)
        };
        let mut recorder = Recorder {
            frame: slot.uploads.push(&[block])?,
            block,
            layers,
            timing: false,
            told: None,
            gpu: &self.gpu,
            commands: &slot.commands,
            targets: &self.targets,
            uploads: &mut slot.uploads,
            pipelines: &mut self.pipelines,
            queries: &mut slot.queries,
            names: &mut slot.names,
            drawing: None,
            bound: None,
            stenciled: false,
        };
        record(&mut recorder, &stage, &draws, (&mut self.outlines, &mut self.shadows))
    }
}
