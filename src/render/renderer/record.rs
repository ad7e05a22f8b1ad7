//! Lays a frame out and records its commands.

use super::Renderer;
use crate::Result;
use crate::gpu::{Buffer, Memory, Use};
use crate::render::blocks::Frame as FrameBlock;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::shadow::KeptShadows;
use crate::render::passes::stroke::{Pending, Strokes};
use crate::render::passes::{self, deform};
use crate::render::renderer::slot::Slot;
use crate::render::resources::looks::Looks;
use crate::render::{Shot, Want};

impl Renderer {
    pub(super) fn record(&mut self, slot: &mut Slot, shot: &Shot, want: Want) -> Result<Vec<Pending>> {
        slot.commands.begin()?;
        slot.uploads.reset();
        slot.names.clear();
        let can_count =
            || !self.gpu.adapter.tuning.binds_before_counting || self.pipelines.bind_any(&slot.commands);
        slot.queries.reset(&slot.commands, self.options.statistics && can_count());
        let status = self.status.span();
        slot.commands.barrier(&[]);
        slot.commands.fill(status, 0);
        slot.commands.fill(self.targets.tile_lists.span(), 0);

        if std::mem::take(&mut self.vertices_lost)
            && let Some(last) = self.strokes.past().shot.clone()
        {
            self.with_view(slot, (&last, self.frames + 1), |recorder, view, _, _| {
                deform::record(recorder, view)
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
        let strokes = self.with_view(slot, (shot, self.frames), |recorder, view, draws, kept| {
            let strokes = passes::record(recorder, view, draws, kept, want)?;
            if let Some(pixels) = pixels {
                let picture = &recorder.targets.picture;
                recorder.pass("readback", &[(picture, Use::CopySource)], |recorder| {
                    recorder.commands.copy_from_image(picture, pixels);
                    Ok(())
                })?;
            }
            Ok(strokes)
        })?;
        slot.commands.barrier(&[]);
        slot.commands.copy(status, slot.status.span());
        Ok(strokes)
    }

    /// Lays a shot out as the frame with this number, for `record` to record passes of.
    fn with_view<T>(
        &mut self,
        slot: &mut Slot,
        (shot, number): (&Shot, usize),
        record: impl FnOnce(&mut Recorder, &FrameView, &Draws, (&mut Strokes, &mut KeptShadows)) -> Result<T>,
    ) -> Result<T> {
        if let Some(now) = self.world.at(shot.time) {
            self.looks = Looks::new(now.into(), &self.plan)?;
            self.resources.load(&self.plan, &self.looks)?;
            self.placing.forget_places();
            self.targets.discard_shadows();
        }
        // Edited shaders may move or cut anything at any time.
        if self.options.shaders.is_some() {
            self.targets.discard_shadows();
        }
        self.placing.advance(&self.plan, &self.looks, shot, self.reach);
        let (layout, moment) = ((&self.plan, &self.looks, &self.placing), (&self.options, shot));
        let view = FrameView::new(layout, &self.resources, moment, number % 2, &mut slot.uploads)?;
        let draws = Draws::new(&view, &mut self.lists, &mut slot.uploads)?;
        self.targets.fit_depth(&self.gpu, &self.options, view.camera.is_shallow(draws.farthest))?;
        self.targets.fit_shadow(&self.gpu, draws.cascades.atlas())?;
        let area = Some(draws.see_through).filter(|area| !area.is_empty());
        let oit = area.map(|area| self.oit.provide(&self.gpu, self.options.size, area)).transpose()?;
        let block = FrameBlock {
            shadows: draws.cascades.block(view.origin()),
            oit: oit.map(|lists| lists.block).unwrap_or_default(),
            objects: draws.objects.address,
            status: self.status.span().address,
            tile_lists: self.targets.tile_lists.span().address,
            tile_count: self.targets.tile_lists.count,
            ..view.block(self.options.samples)
        };
        let mut recorder = Recorder {
            frame: slot.uploads.push(&[block])?,
            block,
            oit,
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
        record(&mut recorder, &view, &draws, (&mut self.strokes, &mut self.shadows))
    }
}
