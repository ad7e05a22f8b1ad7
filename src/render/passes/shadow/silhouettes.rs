//! Fills the silhouette maps, which place a shadow's edge within a texel. See `shadow_edge.glsl`.

use glam::{DMat4, DVec3};

use super::kept::{KeptShadows, Stale};
use crate::Result;
use crate::asset::{Alpha, Topology};
use crate::gpu::{Descriptor, Tuning, Use};
use crate::render::blocks::*;
use crate::render::frame::instances::Instances;
use crate::render::frame::order::Pick;
use crate::render::frame::recorder::{Recorder, in_rows};
use crate::render::frame::view::FrameView;
use crate::render::resources::targets::shadow_maps::ShadowMaps;

/// A mesh whose sides are all shorter than this many texels has no straight edge to keep.
const SHORTEST: f32 = 1.5;
/// Threads share a long side, so that each walks this many cells of it if the device has threads to spare, and never more
/// than that many, which keeps well within lavapipe's limit on loops.
const CELLS_A_THREAD: [f32; 2] = [8.0, 256.0];

/// One frame's work, for all its maps.
pub struct Work<'a> {
    maps: &'a ShadowMaps,
    cleared: Vec<ClearEdgesArgs>,
    jobs: Vec<EdgesJob>,
    groups: u32,
    /// For one caster.
    most_threads: u32,
}

impl<'a> Work<'a> {
    pub fn new(maps: &'a ShadowMaps, tuning: &Tuning) -> Self {
        Self {
            maps,
            cleared: Vec::new(),
            jobs: Vec::new(),
            groups: 0,
            most_threads: (tuning.busy_threads / 16) as u32,
        }
    }

    pub fn add(
        &mut self,
        view: &FrameView,
        (instances, kept): (&Instances, &KeptShadows),
        stale: &Stale,
        casters: &[(Pick, Rect)],
    ) {
        let (side, layer) = (self.maps.depths.desc.size[0] as i32, stale.layer as u32);
        let in_laps =
            |cells: Rect| cells.laps(side, stale.anchor).map(move |lap| (cells.within(lap), lap.min));
        let cleared = stale.rects.iter().copied().flat_map(in_laps);
        self.cleared
            .extend(cleared.map(|(cells, shift)| ClearEdgesArgs { area: cells.shifted(-shift), layer }));

        let cell_from_world = DMat4::from_translation(-DVec3::new(0.5, 0.5, kept.depths[0] / stale.texel))
            * DMat4::from_scale(DVec3::splat(1.0 / stale.texel))
            * DMat4::from(kept.casters.light_from_world);
        for (pick, cells) in casters {
            let entry = &instances.entries[pick.instance as usize];
            let batch = &view.looks.batches[entry.batch as usize];
            let (level, (mesh, material)) = (&view.levels(batch)[pick.level()], batch.source());
            // The edges of holes are not those of triangles.
            let has_holes = view.surface(batch).cuts_out
                || entry.solid < 1.0
                || matches!(material.alpha, Alpha::Mask(0.001..));
            if has_holes || mesh.topology != Topology::Triangles {
                continue;
            }
            let longest = level.longest_side(mesh) * entry.scale / stale.texel as f32;
            if longest < SHORTEST {
                continue;
            }
            let triangles = (level.indices.size / 12) as u32;
            let walk = longest.min(cells.size().max_element() as f32);
            let lanes = ((walk / CELLS_A_THREAD[0]) as u32)
                .min(self.most_threads / triangles)
                .max((walk / CELLS_A_THREAD[1]) as u32 + 1);
            let world_from_mesh = instances.table.records()[pick.instance as usize].world_from_mesh();
            for (area, shift) in in_laps(*cells) {
                self.jobs.push(EdgesJob {
                    first_group: self.groups,
                    triangles,
                    lanes,
                    layer,
                    positions: view.vertices(batch)[0].address,
                    indices: level.indices.address,
                    cell_from_mesh: (cell_from_world * DMat4::from(world_from_mesh.as_daffine3())).as_mat4(),
                    rise: (kept.depths[1] / stale.texel) as f32,
                    area,
                    shift,
                });
                self.groups += (triangles * lanes).div_ceil(GROUP);
            }
        }
    }

    pub fn record(self, recorder: &mut Recorder, view: &FrameView) -> Result<()> {
        if self.cleared.is_empty() {
            return Ok(());
        }
        let ShadowMaps { depths, edges, .. } = self.maps;
        recorder.pass("shadow", &[(depths, Use::Sampled), (edges, Use::Storage)], |recorder| {
            recorder.bind(BIND_SHADOW, Descriptor::Sampled(depths, &view.resources.shadow_sampler));
            recorder.bind(BIND_CANVAS, Descriptor::Storage(edges));
            for (nth, arguments) in self.cleared.iter().enumerate() {
                if nth > 0 {
                    recorder.commands.independent();
                }
                recorder.dispatch("shadow/clear.comp", arguments, arguments.area.groups())?;
            }
            if self.jobs.is_empty() {
                return Ok(());
            }
            let arguments = JobsArgs {
                jobs: recorder.upload(&self.jobs)?,
                count: self.jobs.len() as u32,
                groups: self.groups,
            };
            recorder.dispatch("shadow/edges.comp", &arguments, in_rows(self.groups))
        })
    }
}
