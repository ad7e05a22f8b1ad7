//! The mesh instances that the outline's shaders work through.

use glam::{DAffine3, DMat3, DMat4, DVec4};

use super::blocks::{Cutting, Item, ItemsArgs};
use crate::Result;
use crate::asset::{Alpha, Topology};
use crate::render::blocks::GROUP;
use crate::render::frame::recorder::{Recorder, in_rows};
use crate::render::frame::view::FrameView;
use crate::render::resources::models::geometry;

/// One part of one object.
#[derive(Clone, Copy)]
pub struct Piece {
    /// What has the outline.
    pub thing: usize,
    pub object: usize,
    pub part: usize,
    pub world_from_mesh: DAffine3,
    /// Places last frame's vertices, had its figure stood as it does now; none if it moves only with that.
    pub world_from_before: Option<DAffine3>,
}

/// The parts of these things that have faces.
pub fn pieces(stage: &FrameView, things: &[usize]) -> impl Iterator<Item = Piece> {
    let parts = move |&thing: &usize| {
        stage.thing(thing).parts.iter().map(move |&part| (thing, stage.thing(thing).object, part))
    };
    (things.iter().flat_map(parts))
        .filter(|&(_, object, part)| stage.pose(object).visible[part])
        .filter(|&(_, object, part)| stage.batch(object, part).source().0.topology == Topology::Triangles)
        .map(|(thing, object, part)| Piece {
            thing,
            object,
            part,
            world_from_mesh: stage.placed[object].world_from_model * stage.model_from_vertices(object, part),
            world_from_before: None,
        })
}

/// Notes which pieces have moved within their figure since they were at `before`, and gives where they are now.
pub fn follow(stage: &FrameView, pieces: &mut [Piece], before: Option<&Vec<DAffine3>>) -> Vec<DAffine3> {
    let world_from_anchor = stage.placed[pieces[0].object].world_from_model;
    let anchor_from_world = world_from_anchor.inverse();
    let before = before.filter(|before| before.len() == pieces.len());
    for (piece, before) in pieces.iter_mut().zip(before.into_iter().flatten()) {
        let before = Some(world_from_anchor * *before).filter(|before| before.is_finite());
        piece.world_from_before = match stage.batch(piece.object, piece.part).deformer {
            Some(_) => before.or(Some(piece.world_from_mesh)),
            None => before.filter(|before| !is_same(*before, piece.world_from_mesh)),
        };
    }
    pieces.iter().map(|piece| anchor_from_world * piece.world_from_mesh).collect()
}

fn is_same(one: DAffine3, other: DAffine3) -> bool {
    let size = one.matrix3.abs().to_cols_array().into_iter().fold(0.0, f64::max);
    one.abs_diff_eq(other, size * 1e-9 + one.translation.length() * 1e-12)
}

impl Piece {
    /// About how many pixels its largest triangle spans. It steers only speed.
    pub fn largest_triangle(self, stage: &FrameView) -> f64 {
        let (batch, camera) = (stage.batch(self.object, self.part), &stage.camera);
        let mesh = stage.mesh(batch);
        let bounds = mesh.bounds.transformed(camera.view_from_world * self.world_from_mesh);
        let nearest = if camera.orthographic { 1.0 } else { -bounds.max.z };
        if batch.deformer.is_some() || nearest <= 0.0 {
            return f64::INFINITY;
        }
        let axes = self.world_from_mesh.matrix3;
        let scale =
            axes.x_axis.length_squared().max(axes.y_axis.length_squared()).max(axes.z_axis.length_squared());
        let side = *mesh.longest_side.get_or_init(|| geometry::longest_side(batch.source().0));
        f64::from(side) * scale.sqrt() * camera.focal / nearest
    }

    /// Whether a texture or an effect cuts holes in it.
    pub fn is_cut_out(self, stage: &FrameView) -> bool {
        let batch = stage.batch(self.object, self.part);
        let material = stage.material(batch);
        stage.surface(batch).cuts_out
            || material.base_texture.is_some()
                && matches!(material.alpha, Alpha::Mask(cutoff) if cutoff > 0.0)
    }

    /// Its triangles.
    pub fn triangles(self, stage: &FrameView, pixel_from_world: DMat4) -> Item {
        let batch = stage.batch(self.object, self.part);
        let (mesh, [positions, _]) = (stage.mesh(batch), stage.vertices(batch));
        let matrix = |world_from_mesh| (pixel_from_world * DMat4::from(world_from_mesh)).as_mat4();
        let positions_before = match (self.world_from_before, batch.deformer) {
            (None, _) => 0,
            (Some(_), Some(deformer)) => stage.plan.deformers[deformer].positions[1 - stage.parity].address,
            (Some(_), None) => positions.address,
        };
        Item {
            count: (mesh.indices.size / 12) as u32,
            pixel_from_mesh: matrix(self.world_from_mesh),
            pixel_from_before: self.world_from_before.map(matrix).unwrap_or_default(),
            positions: positions.address,
            positions_before,
            indices: mesh.indices.address,
            first_uvs: mesh.uvs[0].address,
            second_uvs: mesh.uvs[1].address,
            colors: mesh.colors.address,
            ..Item::default()
        }
    }

    /// What a `cutout` needs beside its triangles.
    pub fn cutting(self, stage: &FrameView) -> Cutting {
        let batch = stage.batch(self.object, self.part);
        Cutting {
            object: stage.object(self.object, self.part),
            world_from_mesh: stage.centered(self.world_from_mesh),
            rest_positions: stage.mesh(batch).positions.address,
            normals: if batch.source().0.normals.is_empty() { 0 } else { stage.vertices(batch)[1].address },
            tint: stage.looks.instances[self.object][self.part].tint,
            winding: if stage.is_mirrored(self.object, self.part) { -1.0 } else { 1.0 },
        }
    }

    /// Its baked edges.
    pub fn edges(self, stage: &FrameView) -> Item {
        let (batch, camera) = (stage.batch(self.object, self.part), &stage.camera);
        let edges = stage.mesh(batch).edges.unwrap_or_default();
        let pixel_from_mesh = camera.pixel_from_world() * DMat4::from(self.world_from_mesh);
        Item {
            count: (edges.size / 16) as u32,
            pixel_from_mesh: pixel_from_mesh.as_mat4(),
            eye: eye(pixel_from_mesh).as_vec4(),
            positions: stage.vertices(batch)[0].address,
            indices: edges.address,
            ..Item::default()
        }
    }
}

/// The one point that a projection takes to X = Y = W = 0. Unlike an inverse, it exists for a flattened mesh too.
pub fn eye(projection: DMat4) -> DVec4 {
    let minor = |columns: [usize; 3]| {
        let [a, b, c] = columns.map(|column| projection.col(column)).map(|it| glam::dvec3(it.x, it.y, it.w));
        DMat3::from_cols(a, b, c).determinant()
    };
    DVec4::new(minor([1, 2, 3]), -minor([0, 2, 3]), minor([0, 1, 3]), -minor([0, 1, 2])).normalize_or_zero()
}

/// Deals the items out to workgroups.
pub fn upload(recorder: &mut Recorder, items: &mut [Item]) -> Result<(ItemsArgs, [u32; 2])> {
    // A thread takes several triangles, to spread the cost of reading its item, once there are threads enough.
    let count: u64 = items.iter().map(|item| u64::from(item.count)).sum();
    let tuning = recorder.gpu.adapter.tuning;
    let small = tuning.band_from[usize::from(count >= 0x8000)];
    let share = (count / tuning.busy_threads).clamp(1, 8) as u32;
    let mut groups = 0;
    for item in items.iter_mut() {
        item.first_group = groups;
        groups += item.count.div_ceil(GROUP * share);
    }
    Ok((
        ItemsArgs { items: recorder.upload(items)?, count: items.len() as u32, share, small },
        in_rows(groups),
    ))
}
