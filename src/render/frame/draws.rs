//! What the camera draws: frustum culling, levels of detail, and an order from front to back.
//!
//! What looks largest is drawn in a first wave. If the rest is costly, it waits for a second, in which the GPU leaves
//! out what the first hides. No choice here depends on an earlier frame, so neither do ties in depth.

use glam::{UVec2, Vec3A};

use super::instances::{Instances, MOST_PARTS_IN_ORDER};
use super::view::FrameView;
use crate::Result;
use crate::gpu::{Arena, Buffer, Gpu, Memory, Span};
use crate::render::blocks::{CullArgs, CulledDraw, DrawCommand, Instance, Rect};
use crate::render::box_tree::Aabb;
use crate::render::resources::looks::Batch;
use crate::render::resources::models::INSTANCES_IN_DRAW;

/// How far a level of detail may be off, in pixels.
const LOD_ERROR: f32 = 0.5;
/// This many of the largest things are drawn one by one, in the order of their distances.
const IN_EXACT_ORDER: usize = 12;
/// The others go in shells of like distance, which are as thin as this many draws allow.
const DRAWS_IN_SHELLS: usize = 20;
/// The first wave ends once it may have covered the frame this often, or has this many instances.
const FIRST_WAVE: (f32, usize) = (4.0, 256);
/// About how many pixels cost as much to draw as one triangle.
const PIXELS_IN_TRIANGLE: f32 = 4.0;

/// One instanced draw call.
pub struct Draw<'a> {
    pub batch: &'a Batch,
    /// Those of its level of detail.
    pub indices: Span,
    pub instances: Span,
    /// In the second wave: a [`DrawCommand`], which says how many of `instances` there are.
    pub command: Option<Span>,
    pub mirrored: bool,
    /// Whether its pixels cost far more than its triangles.
    pub is_large: bool,
    /// How solid a switch leaves it.
    pub fade: f32,
    /// What it keeps within, if not the whole of its pass's area.
    pub scissor: Option<Rect>,
}

/// An instance that is to be drawn.
#[derive(Clone, Copy)]
pub struct Pick {
    pub instance: u32,
    pub level: u8,
    /// About how many pixels it covers.
    pub pixels: f32,
}

/// An instance in the frustum. The parts of a model share its size and distance, and so stay together.
#[derive(Clone, Copy)]
struct Seen {
    pick: Pick,
    /// As `Pick::pixels`, but with no limit.
    size: f32,
    /// The distance of its back.
    back: f32,
    /// Whether a draw of its own costs it nothing.
    is_alone: bool,
}

pub struct Draws<'a> {
    pub instances: &'a Instances,
    /// The first wave, and then the second.
    pub in_view: Vec<Draw<'a>>,
    /// The work of culling the second wave, but for the address of the table; and what it needs cleared.
    pub culling: Option<(CullArgs, Span)>,
    /// What is in view, has a hidden surface and hides lines all the same.
    pub inked: Vec<Pick>,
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
        let indices = view.levels(batch)[usize::from(picks[0].level)].indices;
        let triangles = (indices.size / 12) as f32 * picks.len() as f32;
        Self {
            batch,
            indices,
            instances: records,
            command: None,
            mirrored: entry.mirrored,
            is_large: picks.iter().map(|it| it.pixels).sum::<f32>()
                > 2.0 * PIXELS_IN_TRIANGLE * triangles + 1e4,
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
        Ok(runs(instances, picks).map(draw).collect())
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

impl Pick {
    /// Those that can share a draw have the same.
    pub fn key(&self, instances: &Instances) -> u32 {
        let entry = &instances.entries[self.instance as usize];
        instances.batches[entry.batch as usize].rank << 4
            | u32::from(entry.mirrored) << 3
            | u32::from(self.level)
    }
}

/// The stretches of `picks` that one draw can take, each with the index of its first.
pub fn runs<'a>(instances: &Instances, picks: &'a [Pick]) -> impl Iterator<Item = (usize, &'a [Pick])> {
    let alike = picks.chunk_by(|one, other| one.key(instances) == other.key(instances));
    let runs = alike.flat_map(|run| run.chunks(INSTANCES_IN_DRAW as usize));
    runs.scan(0, |first, run| Some((std::mem::replace(first, *first + run.len()), run)))
}

/// Some items of an array.
fn share<T>(array: Span, first: usize, count: usize) -> Span {
    array.slice((first * size_of::<T>()) as u64, (count * size_of::<T>()) as u64)
}

impl<'a> Draws<'a> {
    /// `culled` is where the GPU writes the second wave.
    pub fn new(
        view: &FrameView<'a>,
        instances: &'a Instances,
        (gpu, culled): (&Gpu, &mut Option<Buffer>),
        uploads: &mut Arena,
    ) -> Result<Self> {
        let mut draws = Self {
            instances,
            in_view: Vec::new(),
            culling: None,
            inked: Vec::new(),
            see_through: Rect::EMPTY,
            depths: None,
        };
        let seen = draws.look(view);
        let (picks, waiting) = order(instances, &seen, view.frame_rect().pixels() as f32);
        let (first, second) = picks.split_at(picks.len() - waiting);
        draws.in_view = Draw::all(view, instances, first, uploads)?;
        if second.is_empty() {
            return Ok(draws);
        }

        let runs: Vec<_> = runs(instances, second).collect();
        let sizes = [
            second.len() * size_of::<Instance>(),
            runs.len() * size_of::<DrawCommand>(),
            second.len().div_ceil(32) * 4,
        ];
        let [records, commands, bits] = sizes.map(|it| it as u64);
        let whole =
            Buffer::reserve(culled, gpu, "tables", "second wave", records + commands + bits, Memory::Device)?;
        let (records, commands, bits) =
            (whole.slice(0, records), whole.slice(records, commands), whole.slice(records + commands, bits));
        let (mut candidates, mut culled) = (Vec::with_capacity(second.len()), Vec::with_capacity(runs.len()));
        for (index, (first, run)) in runs.into_iter().enumerate() {
            let draw = Draw::new(view, instances, run, share::<Instance>(records, first, run.len()));
            candidates.extend(run.iter().map(|it| UVec2::new(it.instance, index as u32)));
            culled.push(CulledDraw {
                first: first as u32,
                count: run.len() as u32,
                indices: (draw.indices.size / 4) as u32,
            });
            draws.in_view.push(Draw { command: Some(share::<DrawCommand>(commands, index, 1)), ..draw });
        }
        let arguments = CullArgs {
            candidates: uploads.push(&candidates)?.address,
            count: second.len() as u32,
            draws: uploads.push(&culled)?.address,
            bits: bits.address,
            commands: commands.address,
            instances: records.address,
        };
        Ok(Self { culling: Some((arguments, bits)), ..draws })
    }

    /// Finds what is in the frustum.
    fn look(&mut self, view: &FrameView) -> Vec<Seen> {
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
        let (mut seen, mut see_through) = (Vec::new(), Vec::new());
        let [mut nearest, mut farthest] = [f64::INFINITY, 0.0];
        instances.tree.visit(
            |bounds| frustum.may_hold(bounds),
            |index, bounds| {
                let entry = &instances.entries[index];
                let (info, batch) =
                    (&instances.batches[entry.batch as usize], &view.looks.batches[entry.batch as usize]);
                if entry.solid == 0.0 {
                    return;
                }
                let ([front, back], own) = (distances(bounds), size(bounds));
                let level = info.level(LOD_ERROR * unit(front) / entry.scale) as u8;
                let pick = Pick { instance: index as u32, level, pixels: own.min(most) };
                self.inked.extend((batch.inked && entry.solid == 1.0).then_some(pick));
                if !info.is_drawn {
                    return;
                }
                // From inside, a model of more than a few parts is a level too.
                let is_inside = entry.parts > 16 && entry.whole.touches(Aabb::around(eye, Vec3A::ZERO));
                let is_level = entry.parts as usize > MOST_PARTS_IN_ORDER || is_inside;
                let (size, end) = if is_level || entry.parts == 1 {
                    (own, back)
                } else {
                    (size(entry.whole), distances(entry.whole)[1])
                };
                seen.push(Seen { pick, size, back: end.max(near), is_alone: info.is_alone && !is_level });
                see_through.extend((batch.translucent || entry.solid < 1.0).then_some(entry.object));
                let slack = f64::from(back.abs() + eye.length()) * 1e-5;
                if view.shadows
                    && (f64::from(front.max(near)) - slack < nearest || f64::from(back) + slack > farthest)
                {
                    let [front, back] =
                        camera.depths_of(view.uncentered(bounds)).unwrap_or([nearest, farthest]);
                    (nearest, farthest) = (nearest.min(front), farthest.max(back));
                }
            },
        );
        see_through.sort_unstable();
        see_through.dedup();
        self.see_through =
            see_through.iter().fold(Rect::EMPTY, |all, it| all.union(view.drawn_cover(*it as usize)));
        self.depths = (nearest <= farthest).then_some([nearest, farthest]);
        seen
    }
}

/// Puts instances in the order of their draws, and says how many at the end are the second wave.
fn order(instances: &Instances, seen: &[Seen], frame_pixels: f32) -> (Vec<Pick>, usize) {
    let info = |it: &Seen| &instances.batches[instances.entries[it.pick.instance as usize].batch as usize];
    let [exact_above, first_above] = thresholds(seen, frame_pixels);
    let can_wait = |it: &Seen| it.size <= first_above && info(it).can_be_hidden;
    let cost = |it: &Seen| {
        u64::from(info(it).triangles[usize::from(it.pick.level)])
            + (it.pick.pixels / PIXELS_IN_TRIANGLE) as u64
    };
    // The depth pyramid costs about as much as shading half the frame.
    let is_worth_it = seen.iter().filter(|it| can_wait(it)).map(cost).sum::<u64>() as f32
        * PIXELS_IN_TRIANGLE
        > frame_pixels / 2.0 + 1e5;

    // A positive float's bits go as its logarithm.
    let in_shells = || seen.iter().filter(|it| it.size <= exact_above).map(|it| it.back.to_bits());
    let (least, most) = (in_shells().min().unwrap_or(0), in_shells().max().unwrap_or(0));
    let shells = (DRAWS_IN_SHELLS / instances.shared_batches.max(1)).clamp(1, 4) as u32;
    let thickness = (most - least) / shells + 1;
    let key = |(index, it): (usize, &Seen)| {
        let back = it.back.to_bits();
        let shell = match it.size > exact_above || it.is_alone {
            true => back,
            false => back - (back - least) % thickness + thickness / 2,
        };
        // What ends nearest comes first, and floors last. A glitch waits, so that the rest need not write the stencil.
        let group = u64::from(is_worth_it && can_wait(it)) << 63 | u64::from(info(it).has_glitch) << 62;
        let draw = group | u64::from(shell >> 1) << 32 | u64::from(it.pick.key(instances));
        (u128::from(draw) << 64 | u128::from(back) << 32 | u128::from(it.pick.instance), index)
    };
    let mut keys: Vec<_> = seen.iter().enumerate().map(key).collect();
    keys.sort_unstable_by_key(|it| it.0);
    let waiting = keys.len() - keys.partition_point(|it| it.0 >> 127 == 0);
    (keys.into_iter().map(|(_, index)| seen[index].pick).collect(), waiting)
}

/// The sizes above which things are drawn in exact order, and in the first wave.
fn thresholds(seen: &[Seen], frame_pixels: f32) -> [f32; 2] {
    let mut largest: Vec<_> = seen.iter().map(|it| (it.size, it.pick.pixels)).collect();
    let by_size =
        |one: &(f32, f32), other: &(f32, f32)| other.0.total_cmp(&one.0).then(other.1.total_cmp(&one.1));
    let mut rest = -1.0;
    if largest.len() > FIRST_WAVE.1 {
        rest = largest.select_nth_unstable_by(FIRST_WAVE.1, by_size).1.0;
        largest.truncate(FIRST_WAVE.1);
    }
    largest.sort_unstable_by(by_size);
    let (mut thresholds, mut covered) = ([rest; 2], 0.0);
    for (nth, alike) in largest.chunk_by(|one, other| one.0 == other.0).enumerate() {
        if nth == IN_EXACT_ORDER {
            thresholds[0] = alike[0].0;
        }
        if nth >= IN_EXACT_ORDER && covered > FIRST_WAVE.0 * frame_pixels {
            thresholds[1] = alike[0].0;
            break;
        }
        covered += alike.iter().map(|it| it.1).sum::<f32>();
    }
    thresholds
}
