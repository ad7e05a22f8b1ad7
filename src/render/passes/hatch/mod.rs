//! Hatching, in compute: a visibility buffer of the hatched triangles, and then the ink of each pixel.

mod jobs;

use std::collections::BTreeMap;

use self::jobs::Jobs;
use super::{cull, shadow};
use crate::Result;
use crate::gpu::{Buffer, Descriptor, Memory, Use};
use crate::render::Show;
use crate::render::blocks::*;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::{Recorder, in_rows};
use crate::render::frame::view::FrameView;
use crate::render::hatching::{self, Hatching};
use crate::render::shaders::program::Program;
use crate::render::shaders::variant::{Constants, SHADOWED};
use crate::stroke::vector::Pen;

/// Up to so many instances, a depth pyramid costs more than it saves.
const FEW_INSTANCES: usize = 48;
/// The tiles of large triangles that there is room for at first, and at most.
const TILES: [u32; 2] = [1 << 16, 1 << 26];

/// The memory of the pass, and what the last frame left for vector output.
#[derive(Default)]
pub struct Hatcher {
    memory: Option<Buffer>,
    /// Room for as many tiles as any frame has needed.
    tiles: u32,
    pub pending: Option<PendingHatching>,
}

/// A frame's visibility buffer.
pub struct Found {
    arguments: HatchArgs,
    needs: Constants,
}

/// A frame's phases, once the GPU has finished it.
pub struct PendingHatching {
    area: Rect,
    pixels: Buffer,
    pens: BTreeMap<usize, Pen>,
}

impl Hatcher {
    /// Whether a finished frame had no room for its tiles, and will the next time.
    pub fn learn(&mut self, status: Status) -> bool {
        let can_grow = (1..=TILES[1]).contains(&{ status.hatch_tiles });
        if can_grow {
            self.tiles = self.tiles.max(status.hatch_tiles + status.hatch_tiles / 2);
        }
        can_grow
    }

    /// None if nothing hatched is in view. `has_pyramid` says whether the depth pyramid is there already.
    /// For vector output, `last_pen` is the number that its pens follow.
    pub fn find(
        &mut self,
        recorder: &mut Recorder,
        view: &FrameView,
        draws: &Draws,
        has_pyramid: bool,
        last_pen: Option<u32>,
    ) -> Result<Option<Found>> {
        self.pending = None;
        let all = Jobs::new(view, draws)?;
        if all.area.is_empty() || !matches!(view.show, Show::Color | Show::Ink) {
            return Ok(None);
        }
        let (area, targets) = (all.area, recorder.targets);
        let tile_capacity = self.tiles.max(TILES[0]);
        let lists = 2 * size_of::<HatchList>() as u64;
        let cleared = lists + area.pixels() * u64::from(recorder.block.samples) * 8;
        let (chunks, tiles) = (u64::from(all.chunks) * 8, u64::from(tile_capacity) * 12);
        let memory = Buffer::reserve(
            &mut self.memory,
            recorder.gpu,
            "hatching",
            "visibility",
            cleared + chunks + tiles,
            Memory::Device,
        )?;
        if let Some(last_pen) = last_pen {
            let size = area.pixels() * size_of::<HatchPixel>() as u64;
            let pixels = Buffer::new(recorder.gpu, "readback", "phases", size, Memory::Readback)?;
            let hatches =
                (0..view.placed.len()).filter_map(|thing| Some((thing, view.look(thing).hatch.as_ref()?)));
            let pens = hatching::pens(hatches, view.pixel_scale, last_pen);
            self.pending = Some(PendingHatching { area, pixels, pens });
        }
        let pixels = self.pending.as_ref().map(|it| it.pixels.span());
        let arguments = HatchArgs {
            area,
            band: area,
            jobs: recorder.upload(&all.jobs)?,
            count: all.jobs.len() as u32,
            meshes: recorder.upload(&all.meshes)?,
            styles: recorder.upload(&all.styles)?,
            lists: memory.address,
            visibility: memory.address + lists,
            chunks: memory.address + cleared,
            tiles: memory.address + cleared + chunks,
            tile_capacity,
            pixels: pixels.map_or(0, |it| it.address),
            small: recorder.gpu.adapter.tuning.band_from[1].powi(2) as u32 / 4,
            round: 0,
            depth_step: cull::depth_step(recorder, view),
        };
        let culls = all.jobs.len() > FEW_INSTANCES && !draws.in_view.is_empty() || has_pyramid;
        recorder.pass("hatch.find", &[(&targets.depth_stencil, Use::Sampled)], |recorder| {
            if culls && !has_pyramid {
                cull::pyramid(recorder, view, false)?;
            }
            recorder.bind(BIND_COLOR, Descriptor::Sampled(&targets.depth_stencil, &view.models.exact));
            pixels.into_iter().for_each(|pixels| recorder.commands.fill(pixels, 0));
            recorder.commands.fill(memory.slice(0, cleared), 0);
            recorder.specialised("hatch/cull.comp", Constants { culls, ..Constants::default() })?;
            recorder.push(&arguments);
            recorder.commands.dispatch(in_rows(arguments.count));
            let (cuts_out, texture_alpha) = (all.needs.cuts_out, all.needs.texture_alpha);
            for (round, list) in [(0, HATCH_CHUNKS), (0, HATCH_TILES), (1, HATCH_CHUNKS), (1, HATCH_TILES)] {
                if round == 0 {
                    recorder.dispatch("hatch/groups.comp", &arguments, [1, 1])?;
                } else if list == HATCH_TILES {
                    recorder.commands.independent();
                }
                let constants =
                    Constants { bands: list == HATCH_TILES, cuts_out, texture_alpha, ..Constants::default() };
                recorder.specialised("hatch/raster.comp", constants)?;
                recorder.push(&HatchArgs { round, ..arguments });
                recorder.commands.dispatch_indirect(memory.slice(u64::from(list) * lists / 2, 12));
            }
            Ok(())
        })?;
        let needs =
            Constants { cuts_out: false, texture_alpha: false, keeps_phases: pixels.is_some(), ..all.needs };
        Ok(Some(Found { arguments, needs }))
    }
}

impl Found {
    /// Inks a band of rows, or the whole frame.
    pub fn draw(&self, recorder: &mut Recorder, view: &FrameView, band: Rect) -> Result<()> {
        // Of several bands, only the latest has its layers listed.
        let has_layers =
            recorder.oit.is_some_and(|lists| lists.block.bands == 1 || band != view.frame_rect());
        let (targets, band) = (recorder.targets, band.within(self.arguments.area));
        if band.is_empty() {
            return Ok(());
        }
        let read = shadow::images(recorder).into_iter().chain([&targets.depth_stencil]);
        let uses: Vec<_> =
            read.map(|image| (image, Use::Sampled)).chain([(targets.canvas(), Use::Storage)]).collect();
        recorder.pass("hatch.draw", &uses, |recorder| {
            shadow::bind(recorder, view);
            recorder.bind(BIND_COLOR, Descriptor::Sampled(&targets.depth_stencil, &view.models.exact));
            recorder.bind(BIND_CANVAS, Descriptor::Storage(targets.canvas()));
            let constants = Constants {
                has_layers,
                has_lamps: recorder.block.lamps.lamps != 0,
                has_fog: recorder.block.fog.rate > 0.0,
                software: recorder.gpu.adapter.tuning.indexes_uniforms,
                ..self.needs
            };
            let flags = if recorder.cascades.is_some() { SHADOWED } else { 0 };
            recorder.compute_variant("hatch/draw.comp", &Program::default(), flags, constants)?;
            recorder.push(&HatchArgs { band, ..self.arguments });
            recorder.commands.dispatch(band.groups());
            Ok(())
        })
    }
}

impl PendingHatching {
    pub fn read(&self) -> Hatching {
        let bytes = &self.pixels.bytes()[..self.pixels.span().size as usize];
        Hatching::new(self.area, bytemuck::cast_slice(bytes), self.pens.clone())
    }
}
