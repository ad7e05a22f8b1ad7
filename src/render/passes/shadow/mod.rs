//! The sun's shadows: the depths of the stale parts of each map, and then the silhouettes in them.

mod cascades;
mod casters;
mod kept;
mod silhouettes;

use glam::{DMat4, DVec3, IVec2, Vec3A};

pub use self::kept::KeptShadows;
use self::kept::Stale;
use super::surface::{self, Purpose};
use crate::Result;
use crate::gpu::{Descriptor, Image, Use};
use crate::render::blocks::{BIND_CASCADES, BIND_FRAME, BIND_SHADOW, BIND_SHADOW_EDGES, Frame, Rect};
use crate::render::box_tree::Aabb;
use crate::render::frame::draws::{self, Draw, Draws};
use crate::render::frame::instances::Instances;
use crate::render::frame::order::Pick;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;

/// Depths are drawn this many texels past the cells that are read, since each cell's word depends on its neighbours'.
const APRON: f64 = 6.0;
/// How far a caster's level of detail may be off, in texels.
const LOD_ERROR: f32 = 0.25;

pub fn record(recorder: &mut Recorder, view: &FrameView, draws: &Draws, kept: &KeptShadows) -> Result<()> {
    let Some(maps) = recorder.targets.shadow.as_ref().filter(|_| recorder.block.shadows.texels > 0.0) else {
        return Ok(());
    };
    recorder.cascades = Some(recorder.uploads.push(&kept.cascades)?);
    recorder.pass("shadow", &[], |recorder| {
        let mut silhouettes = silhouettes::Work::new(maps, &recorder.gpu.adapter.tuning);
        for in_layer in kept.stale.chunk_by(|one, other| one.layer == other.layer) {
            let uses = [(&maps.depths, Use::DepthStencilTarget)];
            recorder.draw_in("shadow", &maps.passes[in_layer[0].layer], &uses, |recorder| {
                in_layer.iter().try_for_each(|stale| {
                    let casters = casters_in(kept, draws.instances, stale);
                    silhouettes.add(view, (draws.instances, kept), stale, &casters);
                    depths(recorder, view, (draws.instances, kept), stale, &casters)
                })
            })?;
        }
        silhouettes.record(recorder, view)
    })
}

/// The images that a pass samples to read this frame's maps; none if it has no shadows.
pub fn images<'a>(recorder: &Recorder<'a>) -> Vec<&'a Image> {
    let maps = recorder.targets.shadow.iter().filter(|_| recorder.cascades.is_some());
    maps.flat_map(|maps| [&maps.depths, &maps.edges]).collect()
}

/// Binds those, for `shadow_maps.glsl`.
pub fn bind(recorder: &Recorder, view: &FrameView) {
    for (binding, image) in [BIND_SHADOW, BIND_SHADOW_EDGES].into_iter().zip(images(recorder)) {
        recorder.bind(binding, Descriptor::Sampled(image, &view.resources.shadow_sampler));
    }
    recorder.cascades.into_iter().for_each(|it| recorder.bind(BIND_CASCADES, Descriptor::Uniform(it)));
}

/// What reaches into a map's stale texels, in the order of its draws, each with the cells that it has a say in.
fn casters_in(kept: &KeptShadows, instances: &Instances, stale: &Stale) -> Vec<(Pick, Rect)> {
    let corner = |texel: IVec2, z: f32| Vec3A::from((texel.as_dvec2() * stale.texel).as_vec2().extend(z));
    let boxes: Vec<_> = (stale.rects.iter())
        .map(|rect| Aabb { min: corner(rect.min - 16, f32::MIN), max: corner(rect.max + 16, f32::MAX) })
        .collect();
    let mut casters = Vec::new();
    kept.casters.footprints.visit(
        |bounds| boxes.iter().any(|it| it.touches(bounds)),
        |index, footprint| {
            let (entry, cover) = (&instances.entries[index], kept::cover(footprint, stale.texel));
            let cells = stale.rects.iter().fold(Rect::EMPTY, |all, rect| all.union(rect.within(cover)));
            if kept.casters.casts(index) && entry.solid > 0.0 && !cells.is_empty() {
                let error = LOD_ERROR * stale.texel as f32 / entry.scale;
                let level = instances.batches[entry.batch as usize].level(error);
                casters.push((Pick::new(instances, index, level, 0.0), cells));
            }
        },
    );
    casters.sort_by_key(|(pick, _)| pick.key);
    casters
}

fn depths(
    recorder: &mut Recorder,
    view: &FrameView,
    (instances, kept): (&Instances, &KeptShadows),
    stale: &Stale,
    casters: &[(Pick, Rect)],
) -> Result<()> {
    let (side, apron) = (recorder.block.shadows.texels as i32, |cells: &Rect| cells.grown(APRON, APRON));
    let all = apron(&stale.rects.iter().copied().fold(Rect::EMPTY, Rect::union));
    // Each lap of the lattice has one matrix, so a texel comes out the same whenever it is drawn.
    for lap in all.laps(side, stale.anchor) {
        let in_layer =
            |cells: &Rect| Some(apron(cells).within(lap).shifted(-lap.min)).filter(|it| !it.is_empty());
        recorder.commands.clear_depth(stale.rects.iter().filter_map(in_layer).map(Rect::into));
        let (picks, areas): (Vec<_>, Vec<_>) =
            casters.iter().filter_map(|(pick, cells)| Some((*pick, in_layer(cells)?))).unzip();
        let mut draws = Draw::all(view, instances, &picks, recorder.uploads)?;
        for (draw, (first, run)) in draws.iter_mut().zip(draws::runs(&picks)) {
            draw.scissor = areas[first..][..run.len()].iter().copied().reduce(Rect::union);
        }
        let (half, [back, depth]) = (stale.texel * f64::from(side) / 2.0, kept.depths);
        let middle = lap.min.as_dvec2() * stale.texel + half;
        let clip_from_world = DMat4::from_scale(1.0 / DVec3::new(half, half, depth))
            * DMat4::from_translation(-middle.extend(back))
            * DMat4::from(kept.casters.light_from_world);
        recorder.uniform(
            BIND_FRAME,
            &[Frame { clip_from_world: clip_from_world.as_mat4(), samples: 1, ..recorder.block }],
        )?;
        surface::draw_all(recorder, view, &draws, Purpose::Shadow)?;
    }
    Ok(())
}
