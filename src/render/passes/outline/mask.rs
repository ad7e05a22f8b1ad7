//! Draws the traced figures into their tiles, with a rasteriser in compute.

use std::collections::HashMap;

use glam::{DMat4, DVec4};

use super::blocks::{Item, TileArgs};
use super::found::Found;
use super::items;
use crate::Result;
use crate::asset::{Alpha, Material};
use crate::gpu::Descriptor;
use crate::outline::{Batch, Job, List, NONE, Tile};
use crate::render::blocks::{BIND_CUTTERS, BIND_EFFECT, Rect};
use crate::render::frame::camera::Camera;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::resources::looks;
use crate::render::shaders::program::{MASK, Program};
use crate::render::shaders::variant::Constants;

/// If no triangle spans this many pixels, the dispatch for large ones is not worth its wait.
const MOST_UNBANDED: f64 = 16.0;

/// Nor is asking that worth its time for more pieces than this.
const MOST_MEASURED: usize = 256;

/// Triangles that one dispatch can mask.
struct Triangles<'a> {
    items: Vec<Item>,
    /// If they have cut-outs, they all have this batch's material, and its coat if that has a say.
    batch: &'a looks::Batch,
    cuts_out: bool,
    /// The pixels across the largest, as far as it matters.
    largest: f64,
    program: Program,
}

impl Found {
    pub(super) fn mask(
        &self,
        recorder: &mut Recorder,
        stage: &FrameView,
        job: &Job,
        batch: &Batch,
    ) -> Result<()> {
        let (lists, commands) = (&self.lists, recorder.commands);
        let cells = job.tiles[batch.figures.clone()].iter().any(|tile| tile.cells != NONE);
        recorder.pass("outline.mask", &[], |recorder| {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.block));
            commands.fill(lists.of(List::Mask).slice(0, batch.mask_size), 0);
            if batch.figures.start == 0 {
                commands.fill(lists.of(List::Words), 0);
            }
            let tiles = batch.figures.clone().map(|it| (it, pixel_from_world(&stage.camera, &job.tiles[it])));
            self.rasterise(recorder, stage, tiles, [cells, false])
        })
    }

    /// Runs the rasteriser over the pieces of these tiles, each with its `pixel_from_world`. It keeps cells if asked
    /// to, or hides probes in place of filling samples.
    pub(super) fn rasterise(
        &self,
        recorder: &mut Recorder,
        stage: &FrameView,
        tiles: impl IntoIterator<Item = (usize, DMat4)>,
        [cells, hides]: [bool; 2],
    ) -> Result<()> {
        let (lists, commands) = (&self.lists, recorder.commands);
        let no_bands = recorder.uploads.push(&[0u32, 1, 1, 0])?;
        for mut group in self.triangles(recorder, stage, tiles)? {
            stage.bind(recorder, group.batch, BIND_CUTTERS)?;
            let (mut arguments, groups) = items::upload(recorder, &mut group.items)?;
            let banded = group.largest >= MOST_UNBANDED;
            if banded {
                commands.copy(no_bands, lists.band_counter);
            } else {
                arguments.small = f32::MAX;
            }
            let material = stage.material(group.batch);
            let texture_alpha = material.base_texture.is_some() && has_alpha(material);
            let constants =
                Constants { cuts_out: group.cuts_out, cells, texture_alpha, hides, ..Constants::default() };
            recorder.compute_with(MASK, &group.program, constants)?;
            recorder.push(&arguments);
            commands.dispatch(groups);
            if banded {
                recorder.compute_with(MASK, &group.program, Constants { bands: true, ..constants })?;
                commands.dispatch_indirect(lists.band_counter);
            }
        }
        Ok(())
    }

    fn triangles<'a>(
        &self,
        recorder: &mut Recorder,
        stage: &FrameView<'a>,
        tiles: impl IntoIterator<Item = (usize, DMat4)>,
    ) -> Result<Vec<Triangles<'a>>> {
        let (mut groups, mut whole, mut cut) = (Vec::new(), None, HashMap::new());
        let largest = if self.layout.pieces.len() > MOST_MEASURED { f64::INFINITY } else { 0.0 };
        for (figure, pixel_from_world) in tiles {
            for piece in &self.layout.pieces[self.layout.spans[figure].clone()] {
                let batch = stage.batch(piece.object, piece.part);
                let (material, coat) = (stage.material(batch), stage.surface(batch));
                let cuts_out = has_alpha(material) || coat.cuts_out;
                let hooked = cuts_out && coat.has_cutout;
                let add_group = || {
                    let program = if hooked { coat.shading.program.clone() } else { Program::default() };
                    let items = Vec::with_capacity(if cuts_out { 0 } else { self.layout.pieces.len() });
                    groups.push(Triangles { items, batch, cuts_out, largest, program });
                    groups.len() - 1
                };
                let key = (std::ptr::from_ref(material), hooked.then_some(batch.surface));
                let group = match cuts_out {
                    true => *cut.entry(key).or_insert_with(add_group),
                    false => *whole.get_or_insert_with(add_group),
                };
                let cutting = if hooked { recorder.upload(&[piece.cutting(stage)])? } else { 0 };
                if groups[group].largest < MOST_UNBANDED {
                    groups[group].largest = groups[group].largest.max(piece.largest_triangle(stage));
                }
                groups[group].items.push(Item {
                    owner: figure as u32,
                    cutting,
                    ..piece.triangles(stage, pixel_from_world)
                });
            }
        }
        Ok(groups)
    }

    /// Inks a batch's tiles themselves, for the debug view.
    pub(super) fn show_mask(&self, recorder: &mut Recorder, job: &Job, batch: &Batch) -> Result<()> {
        recorder.pass("outline.show", &[], |recorder| {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.block));
            if batch.figures.start == 0 {
                recorder.commands.fill(self.lists.ink, 0);
            }
            for figure in batch.figures.clone() {
                let (tile, layer) = (job.tiles[figure], job.figures[figure].pen.label);
                let area = Rect {
                    min: tile.origin * tile.zoom as i32,
                    max: (tile.origin + tile.size) * tile.zoom as i32,
                };
                let groups = area.within(self.layout.ink_area).groups();
                recorder.dispatch(
                    "outline/show_mask.comp",
                    &TileArgs { tile: figure as u32, layer },
                    groups,
                )?;
            }
            Ok(())
        })
    }
}

fn has_alpha(material: &Material) -> bool {
    !matches!(material.alpha, Alpha::Opaque | Alpha::Mask(..=0.0))
}

/// To a tile's pixels, with nearness as Z.
fn pixel_from_world(camera: &Camera, tile: &Tile) -> DMat4 {
    let [zoom, near, far] = [tile.zoom, tile.near, tile.far].map(f64::from);
    let (frame, origin) = (camera.pixel_from_world(), { tile.origin }.as_dvec2());
    let nearness = (DMat4::from(camera.view_from_world).row(2) + DVec4::W * far) / (far - near);
    let [x, y, w] = [0, 1, 3].map(|row| frame.row(row));
    let z = if tile.cells == NONE { DVec4::ZERO } else { nearness };
    DMat4::from_cols(x / zoom - w * origin.x, y / zoom - w * origin.y, z, w).transpose()
}
