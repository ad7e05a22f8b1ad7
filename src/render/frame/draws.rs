//! What the camera draws: frustum culling, levels of detail, and the draw calls.

use glam::{UVec2, Vec3A};

use super::instances::{Instances, MOST_PARTS_IN_ORDER};
use super::order::{self, Pick, Seen};
use super::view::FrameView;
use crate::Result;
use crate::gpu::{Arena, Buffer, Gpu, Memory, Span};
use crate::render::blocks::{CullArgs, CulledDraw, DrawCommand, Instance, Rect};
use crate::render::box_tree::Aabb;
use crate::render::resources::looks::Batch;
use crate::render::resources::models::INSTANCES_IN_DRAW;

/// How far a level of detail may be off, in pixels.
const LOD_ERROR: f32 = 0.5;
/// A draw call costs as much as this many pixels.
const DRAW_CALL: f32 = 1e4;

/// One instanced draw call.
pub struct Draw<'a> {
    pub batch: &'a Batch,
    /// That of its first instance.
    pub object: u32,
    /// Those of its level of detail.
    pub indices: Span,
    pub instances: Span,
    pub wave: usize,
    /// After the first wave: a [`DrawCommand`], which says how many of `instances` there are.
    pub command: Option<Span>,
    pub mirrored: bool,
    /// About how many pixels each of its triangles has, beyond those that pay for a draw call.
    pub pixels_a_triangle: f32,
    /// How solid a switch leaves it.
    pub fade: f32,
    /// What it keeps within, if not the whole of its pass's area.
    pub scissor: Option<Rect>,
}

pub struct Draws<'a> {
    pub instances: &'a Instances,
    /// Wave by wave.
    pub in_view: Vec<Draw<'a>>,
    /// The instances that those were made from.
    pub waves: [Vec<Pick>; order::WAVES],
    /// For each wave after the first, the work of culling it, and what that needs cleared.
    pub culling: Vec<(CullArgs, Span)>,
    /// What is in view, has a hidden surface and hides lines all the same.
    pub inked: Vec<Pick>,
    /// The instances in view that have hatching, or hide it though their surface is hidden. They are in order.
    pub hatched: Vec<u32>,
    /// The pixels in which there may be see-through layers.
    pub see_through: Rect,
    /// The distances between which anything is seen, if shadows need them.
    pub depths: Option<[f64; 2]>,
}

impl<'a> Draw<'a> {
    /// Instances that have one batch, level of detail and winding.
    fn new(view: &FrameView<'a>, instances: &Instances, picks: &[Pick], records: Span) -> Self {
        let entry = &instances.entries[picks[0].instance as usize];
        let batch = &view.looks.batches[entry.batch as usize];
        let indices = view.levels(batch)[picks[0].level()].indices;
        let triangles = (indices.size / 12) as f32 * picks.len() as f32;
        Self {
            object: entry.object,
            batch,
            indices,
            instances: records,
            wave: 0,
            command: None,
            mirrored: entry.mirrored,
            pixels_a_triangle: (picks.iter().map(|it| it.pixels).sum::<f32>() - DRAW_CALL) / triangles,
            fade: entry.solid,
            scissor: None,
        }
    }

    /// Draws that take all of `picks`, in their order.
    pub fn all(
        view: &FrameView<'a>,
        instances: &Instances,
        picks: &[Pick],
        uploads: &mut Arena,
    ) -> Result<Vec<Self>> {
        let records: Vec<_> =
            picks.iter().map(|it| instances.table.records()[it.instance as usize].instance).collect();
        let records = uploads.push(&records)?;
        let draw = |(first, run): (usize, &[Pick])| {
            Self::new(view, instances, run, share::<Instance>(records, first, run.len()))
        };
        Ok(runs(picks).map(draw).collect())
    }

    /// Whether any of it goes into the see-through layers.
    pub fn is_translucent(&self) -> bool {
        self.batch.translucent || self.fade < 1.0
    }

    /// Whether any of it hides what is behind it.
    pub fn is_solid(&self, view: &FrameView) -> bool {
        view.surface(self.batch).is_solid() && self.fade == 1.0
    }
}

/// The stretches of `picks` that one draw can take, each with the index of its first.
pub fn runs(picks: &[Pick]) -> impl Iterator<Item = (usize, &[Pick])> {
    let alike = picks.chunk_by(|one, other| one.key == other.key);
    let runs = alike.flat_map(|run| run.chunks(INSTANCES_IN_DRAW as usize));
    runs.scan(0, |first, run| Some((std::mem::replace(first, *first + run.len()), run)))
}

/// Some items of an array.
fn share<T>(array: Span, first: usize, count: usize) -> Span {
    array.slice((first * size_of::<T>()) as u64, (count * size_of::<T>()) as u64)
}

impl<'a> Draws<'a> {
    /// `culled` is where the GPU writes the waves after the first.
    pub fn new(
        view: &FrameView<'a>,
        instances: &'a Instances,
        (gpu, culled): (&Gpu, &mut [Option<Buffer>]),
        uploads: &mut Arena,
    ) -> Result<Self> {
        let mut draws = Self {
            instances,
            in_view: Vec::new(),
            culling: Vec::new(),
            waves: Default::default(),
            inked: Vec::new(),
            hatched: Vec::new(),
            see_through: Rect::EMPTY,
            depths: None,
        };
        let seen = draws.look(view);
        let waves = order::waves(instances, &seen, view.frame_rect().pixels() as f32, &gpu.adapter.tuning);
        draws.in_view = Draw::all(view, instances, &waves[0], uploads)?;
        for (picks, buffer) in waves[1..].iter().filter(|it| !it.is_empty()).zip(culled) {
            draws.add_wave(view, picks, (gpu, buffer), uploads)?;
        }
        draws.waves = waves;
        Ok(draws)
    }

    /// Adds draws whose instances the GPU will fill in.
    fn add_wave(
        &mut self,
        view: &FrameView<'a>,
        picks: &[Pick],
        (gpu, buffer): (&Gpu, &mut Option<Buffer>),
        uploads: &mut Arena,
    ) -> Result<()> {
        let (instances, wave) = (self.instances, self.culling.len() + 1);
        let runs: Vec<_> = runs(picks).collect();
        let sizes = [
            picks.len() * size_of::<Instance>(),
            runs.len() * size_of::<DrawCommand>(),
            picks.len().div_ceil(32) * 4,
        ];
        let [records, commands, bits] = sizes.map(|it| it as u64);
        let whole = Buffer::reserve(
            buffer,
            gpu,
            "tables",
            "culled draws",
            records + commands + bits,
            Memory::Device,
        )?;
        let (records, commands, bits) =
            (whole.slice(0, records), whole.slice(records, commands), whole.slice(records + commands, bits));
        let (mut candidates, mut culled) = (Vec::with_capacity(picks.len()), Vec::with_capacity(runs.len()));
        for (index, (first, run)) in runs.into_iter().enumerate() {
            let draw = Draw::new(view, instances, run, share::<Instance>(records, first, run.len()));
            candidates.extend(run.iter().map(|it| UVec2::new(it.instance, index as u32)));
            culled.push(CulledDraw {
                first: first as u32,
                count: run.len() as u32,
                first_index: draw.indices.first_index(),
                indices: (draw.indices.size / 4) as u32,
            });
            self.in_view.push(Draw { wave, command: Some(share::<DrawCommand>(commands, index, 1)), ..draw });
        }
        let arguments = CullArgs {
            candidates: uploads.push(&candidates)?.address,
            count: picks.len() as u32,
            draws: uploads.push(&culled)?.address,
            bits: bits.address,
            commands: commands.address,
            instances: records.address,
        };
        self.culling.push((arguments, bits));
        Ok(())
    }

    /// Finds what is in the frustum.
    fn look(&mut self, view: &FrameView) -> Vec<Seen<'a>> {
        let (instances, camera, frustum) = (self.instances, &view.camera, view.camera.frustum(view.origin()));
        let (eye, forward) = ((camera.eye - view.origin()).as_vec3a(), camera.axes()[2].as_vec3a());
        let (near, focal, most) =
            (camera.near as f32, camera.focal as f32, view.frame_rect().pixels() as f32 / 2.0);
        let distances = |bounds: Aabb| bounds.along(forward).map(|it| it - eye.dot(forward));
        let unit = |distance: f32| if camera.orthographic { 1.0 / focal } else { distance.max(near) / focal };
        // A convex body's mean cross-section is a quarter of its surface.
        let size = |bounds: Aabb| {
            let half = bounds.half_size() / unit(bounds.center().distance(eye));
            2.0 * half.dot(Vec3A::new(half.y, half.z, half.x))
        };
        let in_frustum = instances.tree.select(|bounds| frustum.may_hold(bounds));
        let (mut seen, mut see_through) = (Vec::with_capacity(in_frustum.len()), Vec::new());
        let [mut nearest, mut farthest] = [f64::INFINITY, 0.0];
        let has_hatching = view.looks.batches.iter().any(|batch| batch.hatched);
        for index in in_frustum {
            let (entry, bounds) = (&instances.entries[index], instances.tree.get(index));
            let (info, batch) =
                (&instances.batches[entry.batch as usize], &view.looks.batches[entry.batch as usize]);
            if entry.solid == 0.0 {
                continue;
            }
            let ([front, back], own) = (distances(bounds), size(bounds));
            let level = info.level(LOD_ERROR * unit(front) / entry.scale);
            let pick = Pick::new(instances, index, level, own.min(most));
            let hides_lines = batch.inked && entry.solid == 1.0;
            if hides_lines {
                self.inked.push(pick);
            }
            if batch.hatched || hides_lines && has_hatching {
                self.hatched.push(index as u32);
            }
            if !info.is_drawn && !batch.hatched {
                continue;
            }
            // From inside, a model of more than a few parts is a level too.
            let is_inside = entry.parts > 16 && entry.whole.touches(Aabb::around(eye, Vec3A::ZERO));
            let is_level = entry.parts as usize > MOST_PARTS_IN_ORDER || is_inside;
            let (size, end) = if is_level || entry.parts == 1 {
                (own, back)
            } else {
                (size(entry.whole), distances(entry.whole)[1])
            };
            let is_alone = info.is_alone && !is_level;
            if info.is_drawn {
                seen.push(Seen { pick, info, size, back: end.max(near), is_alone });
                if batch.translucent || entry.solid < 1.0 {
                    see_through.push(entry.object);
                }
            }
            let slack = f64::from(back.abs() + eye.length()) * 1e-5;
            if view.shadows
                && (f64::from(front.max(near)) - slack < nearest || f64::from(back) + slack > farthest)
            {
                let [front, back] = camera.depths_of(view.uncentered(bounds)).unwrap_or([nearest, farthest]);
                (nearest, farthest) = (nearest.min(front), farthest.max(back));
            }
        }
        see_through.dedup();
        self.see_through =
            see_through.iter().fold(Rect::EMPTY, |all, it| all.union(view.drawn_cover(*it as usize)));
        self.depths = (nearest <= farthest).then_some([nearest, farthest]);
        seen
    }
}
