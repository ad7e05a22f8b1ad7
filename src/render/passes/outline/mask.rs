//! Draws the traced figures into their tiles, with a rasteriser in compute.

use std::collections::HashMap;

use glam::{DMat4, DVec4};

use super::blocks::{Item, TileArgs};
use super::{Found, items};
use crate::Result;
use crate::asset::Alpha;
use crate::gpu::Descriptor;
use crate::outline::{Batch, Job, List, NONE, Tile};
use crate::render::blocks::{BIND_EFFECT, Rect};
use crate::render::camera::Camera;
use crate::render::models::identity;
use crate::render::pass::Recorder;
use crate::render::passes::leaves;
use crate::render::stage::Stage;

/// Triangles that one dispatch can mask.
struct Triangles {
    items: Vec<Item>,
    /// If they have cut-outs, they all have this batch's material.
    batch: usize,
    cuts_out: bool,
    /// Whether `leaves` has a say in the cut-outs.
    leaves: bool,
}

impl Found {
    pub(super) fn mask(
        &self,
        recorder: &mut Recorder,
        stage: &Stage,
        job: &Job,
        batch: &Batch,
    ) -> Result<()> {
        let (lists, commands) = (&self.lists, recorder.commands);
        let cells = job.tiles[batch.figures.clone()].iter().any(|tile| tile.cells != NONE);
        let no_bands = recorder.uploads.push(&[0u32, 1, 1, 0])?;
        recorder.pass("outline.mask", &[], |recorder| {
            recorder.bind(BIND_EFFECT, Descriptor::Uniform(self.block));
            commands.fill(lists.of(List::Mask).slice(0, batch.mask_size), 0);
            if batch.figures.start == 0 {
                commands.fill(lists.of(List::Words), 0);
            }
            for group in self.triangles(stage, job, batch) {
                commands.copy(no_bands, lists.band_counter);
                let drawn = &stage.plan.batches[group.batch];
                stage.models.bind_material(
                    recorder,
                    stage.models.get(&drawn.model),
                    drawn.source().0.material,
                );
                let (arguments, groups) = items::upload(recorder, &group.items)?;
                let constants = |bands: bool| [bands, group.cuts_out, cells, group.leaves].map(u32::from);
                recorder.compute("outline/mask.comp", &constants(false))?;
                recorder.push(&arguments);
                commands.dispatch(groups);
                recorder.compute("outline/mask.comp", &constants(true))?;
                commands.dispatch_indirect(lists.band_counter);
            }
            Ok(())
        })
    }

    fn triangles(&self, stage: &Stage, job: &Job, batch: &Batch) -> Vec<Triangles> {
        let (mut groups, mut known) = (Vec::<Triangles>::new(), HashMap::new());
        for figure in batch.figures.clone() {
            let pixel_from_world = pixel_from_world(&stage.camera, &job.tiles[figure]);
            for piece in &self.layout.pieces[figure] {
                let index = stage.plan.roles[piece.object].batches[piece.part];
                let drawn = &stage.plan.batches[index];
                let (mesh, material) = drawn.source();
                let look = &stage.plan.world.scene.objects[piece.object].look;
                let cuts_out = material.alpha != Alpha::Opaque || leaves::has_gaps(look);
                let leaves = cuts_out && drawn.effect == Some(&leaves::LEAVES);
                let key = cuts_out.then(|| (identity(&drawn.model), mesh.material, leaves));
                let group = *known.entry(key).or_insert_with(|| {
                    groups.push(Triangles { items: Vec::new(), batch: index, cuts_out, leaves });
                    groups.len() - 1
                });
                groups[group]
                    .items
                    .push(Item { owner: figure as u32, ..piece.triangles(stage, pixel_from_world) });
            }
        }
        groups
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

/// To a tile's pixels, with nearness as Z.
fn pixel_from_world(camera: &Camera, tile: &Tile) -> DMat4 {
    let [zoom, near, far] = [tile.zoom, tile.near, tile.far].map(f64::from);
    let (frame, origin) = (camera.pixel_from_world(), { tile.origin }.as_dvec2());
    let nearness = (DMat4::from(camera.view_from_world).row(2) + DVec4::W * far) / (far - near);
    let [x, y, w] = [0, 1, 3].map(|row| frame.row(row));
    let z = if tile.cells == NONE { DVec4::ZERO } else { nearness };
    DMat4::from_cols(x / zoom - w * origin.x, y / zoom - w * origin.y, z, w).transpose()
}
