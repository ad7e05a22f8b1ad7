//! Lays a frame out and records its commands.

use super::Renderer;
use crate::Result;
use crate::gpu::{Buffer, Memory, Use};
use crate::render::blocks::{Frame as FrameBlock, Oit};
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::hatch::Hatcher;
use crate::render::passes::shadow::KeptShadows;
use crate::render::passes::stroke::{Pending, Strokes};
use crate::render::passes::{self, deform, layers};
use crate::render::renderer::slot::Slot;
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
            self.with_view(slot, (&last, self.frames + 1), Want::History, |recorder, view, _, _| {
                deform::record(recorder, view)
            })?;
            self.targets.discard_shadows();
            // How far those vertices moved is no news of this frame.
            slot.commands.barrier(&[]);
            slot.commands.fill(status, 0);
        }
        let mut pixels = None;
        if let Want::Pixels | Want::Marks | Want::Layers = want {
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
        let bytes = layers::bytes(self.options.size);
        let reserve =
            || Buffer::reserve(&mut slot.layers, &self.gpu, "readback", "layers", bytes, Memory::Readback);
        let layers = (want == Want::Layers).then(reserve).transpose()?;
        let strokes = self.with_view(slot, (shot, self.frames), want, |recorder, view, draws, kept| {
            let strokes = passes::record(recorder, view, draws, kept, want)?;
            if let Some(pixels) = pixels {
                let picture = &recorder.targets.picture;
                recorder.pass("readback", &[(picture, Use::CopySource)], |recorder| {
                    recorder.commands.copy_from_image(picture, pixels);
                    Ok(())
                })?;
            }
            layers.into_iter().try_for_each(|target| layers::read_back(recorder, target))?;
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
        want: Want,
        record: impl FnOnce(
            &mut Recorder,
            &FrameView,
            &Draws,
            (&mut Strokes, &mut Hatcher, &KeptShadows),
        ) -> Result<T>,
    ) -> Result<T> {
        match self.looks.advance(&self.plan, shot.time)? {
            Some(things) => self.placing.restyle(things),
            None => {
                self.placing.forget_places();
                self.resources.load(&self.plan, &self.looks)?;
            }
        }
        // Edited shaders may move or cut anything at any time.
        if self.options.shaders.is_some() {
            self.targets.discard_shadows();
        }
        self.placing.advance(&self.plan, &self.looks, shot, self.reach);
        let (layout, moment) =
            ((&self.plan, &self.looks, &self.placing), (&self.options, self.targets.depth_format, shot));
        let view = FrameView::new(layout, &self.resources, moment, number % 2, &mut slot.uploads)?;
        self.instances.advance(&view);
        let objects = self.instances.objects.flush(&self.gpu, &slot.commands, &mut slot.uploads)?;
        let instances = self.instances.table.flush(&self.gpu, &slot.commands, &mut slot.uploads)?;
        let draws = Draws::new(&view, &self.instances, (&self.gpu, &mut self.culled), &mut slot.uploads)?;
        // Depth alone needs no shadows, unless a surface's opacity may go by them.
        let needs_shadows = want != Want::History || self.looks.surfaces.iter().any(|it| it.writes_alpha);
        let shadows = self.shadows.advance(&view, &draws, (&self.gpu, &mut self.targets), needs_shadows)?;
        let area = Some(draws.see_through).filter(|area| !area.is_empty());
        let oit = area.map(|area| self.oit.provide(&self.gpu, self.options.size, area)).transpose()?;
        let block = FrameBlock {
            shadows: shadows.unwrap_or_default(),
            oit: Oit {
                brightest: self.targets.brightest(),
                ..oit.map(|lists| lists.block).unwrap_or_default()
            },
            pyramid: self.targets.depth_pyramid.block,
            instances: instances.address,
            lamps: self.lamps.advance(&view, &self.gpu, &slot.commands, &mut slot.uploads)?,
            objects: objects.address,
            status: self.status.span().address,
            tile_lists: self.targets.tile_lists.span().address,
            tile_count: self.targets.tile_lists.count,
            ..view.block(self.options.samples)
        };
        let mut recorder = Recorder {
            frame: slot.uploads.push(&[block])?,
            block,
            oit,
            cascades: None,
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
        record(&mut recorder, &view, &draws, (&mut self.strokes, &mut self.hatcher, &self.shadows))
    }
}
