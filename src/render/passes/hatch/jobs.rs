//! What hatching has to rasterise in one frame.

use std::collections::HashMap;

use glam::{UVec2, Vec4};

use crate::asset::{Alpha, Topology, Wrap};
use crate::render::blocks::*;
use crate::render::frame::draws::Draws;
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::Batch;
use crate::render::resources::plan::intern;
use crate::render::shaders::variant::Constants;
use crate::style::{Hatch, Table};
use crate::{Error, Result};

/// A see-through surface has strokes, and hides others, where it is at least this opaque.
const LEAST_OPACITY: f32 = 0.5;

pub struct Jobs {
    pub jobs: Vec<HatchJob>,
    pub meshes: Vec<HatchMesh>,
    /// The words of each style.
    pub styles: Vec<u32>,
    pub triangles: u32,
    pub chunks: u32,
    /// The pixels that may get ink.
    pub area: Rect,
    /// What any of them needs of the shaders.
    pub needs: Constants,
}

impl Jobs {
    pub fn new(view: &FrameView, draws: &Draws) -> Result<Self> {
        let mut all = Self {
            jobs: Vec::with_capacity(draws.hatched.len()),
            meshes: Vec::new(),
            styles: Vec::new(),
            triangles: 0,
            chunks: 0,
            area: Rect::EMPTY,
            needs: Constants::default(),
        };
        let (mut known_meshes, mut last, mut last_object) = (HashMap::new(), None::<(&Hatch, u32)>, None);
        for &index in &draws.hatched {
            let entry = &draws.instances.entries[index as usize];
            let instance = &view.looks.instances[entry.object as usize][draws.instances.part(index as usize)];
            let batch = &view.looks.batches[instance.batch];
            if batch.source().0.topology != Topology::Triangles {
                continue;
            }
            let hatch = instance.hatch.and_then(|thing| view.look(thing).hatch.as_ref());
            if let Some(hatch) = hatch {
                // Neighbours mostly have the same.
                if last.is_none_or(|last| last.0 != hatch) {
                    last = Some((hatch, last.map_or(0, |last| last.1 + 1)));
                    all.styles.extend(hatch.words());
                    all.needs.painted |= hatch.base > 0.0;
                    all.needs.wobbles |= hatch.wobble > 0.0;
                }
                if last_object.replace(entry.object) != Some(entry.object) && all.area != view.frame_rect() {
                    all.area = all.area.union(view.drawn_cover(entry.object as usize));
                }
            }
            let angle = hatch.map(Hatch::baked_angle);
            let (mesh, is_new) = intern(&mut known_meshes, (instance.batch, angle));
            all.meshes.extend(is_new.then(|| mesh_record(view, batch, angle)));
            all.jobs.push(HatchJob {
                first: all.triangles,
                instance: index,
                mesh: mesh as u32,
                style: hatch.and(last).map_or(HATCH_BLANK, |last| last.1),
                thing: instance.hatch.unwrap_or(0) as u32,
                flags: if entry.mirrored { HATCH_MIRRORED } else { 0 },
                solid: entry.solid,
            });
            let triangles = all.meshes[mesh].triangles;
            all.chunks += triangles.div_ceil(GROUP);
            all.triangles = all.triangles.saturating_add(triangles);
            if all.triangles >= 1 << 31 {
                return Err(Error::input(
                    "the hatched objects in view have over 2 billion triangles; hatch fewer",
                ));
            }
        }
        let any = |flag: u32| all.meshes.iter().any(|mesh| mesh.flags & flag != 0);
        (all.needs.texture_alpha, all.needs.cuts_out) = (any(HATCH_HAS_ALPHA), any(HATCH_IS_CUT));
        Ok(all)
    }
}

/// With no `angle`, it only hides strokes.
fn mesh_record(view: &FrameView, batch: &Batch, angle: Option<i32>) -> HatchMesh {
    let (mesh, surface, material) = (view.mesh(batch), view.surface(batch), view.material(batch));
    let (fields, [positions, normals]) = (&view.resources.hatching, view.vertices(batch));
    let field = angle.map(|angle| fields.field(&batch.model, batch.mesh, angle));
    let address = |span: crate::gpu::Span| if span.size > 0 { span.address } else { 0 };
    let mut paint = HatchPaint {
        color: material.base_color,
        colors: address(mesh.colors),
        cutoff: if let Alpha::Mask(cutoff) = material.alpha { cutoff } else { LEAST_OPACITY },
        ..HatchPaint::default()
    };
    if let Some(texture) = &material.base_texture
        && let Some(tones) = fields.tones(&batch.model, texture.image)
    {
        let wrap = |wrap| match wrap {
            Wrap::Repeat => HATCH_REPEAT,
            Wrap::Mirror => HATCH_MIRROR,
            Wrap::Clamp => HATCH_CLAMP,
        };
        paint = HatchPaint {
            texels: tones.texels.address,
            side: tones.side,
            wrap: UVec2::from(texture.sampler.wrap.map(wrap)),
            uvs: address(mesh.uvs[texture.uv_set]),
            uv_axes: Vec4::from(texture.transform.matrix2.to_cols_array()),
            uv_shift: texture.transform.translation,
            ..paint
        };
    }
    let flags = [
        (HATCH_TWO_SIDED, surface.draws_backs(material)),
        (HATCH_HAS_ALPHA, material.has_alpha()),
        (HATCH_IS_CUT, surface.cuts_out && surface.is_solid() && !batch.translucent),
        (HATCH_SHADOWED, batch.receives_shadow),
    ];
    HatchMesh {
        positions: positions.address,
        normals: if batch.source().0.normals.is_empty() { 0 } else { normals.address },
        rest: mesh.positions.address,
        indices: mesh.indices.address,
        corners: field.map_or(0, |it| it.corners.address),
        points: field.map_or(0, |it| it.points.address),
        triangles: batch.source().0.triangles().len() as u32,
        flags: flags.iter().filter(|it| it.1).map(|it| it.0).sum(),
        lod_error: batch.lod_error(),
        own_radius: view.own_radius(batch),
        paint,
    }
}
