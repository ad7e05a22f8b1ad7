//! Bloom: the light above white goes down a pyramid, and the four levels nearest to the radius come back up.

use glam::{IVec2, Vec2};

use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::blocks::{BIND_CANVAS, BloomArgs, Rect};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::shaders::variant::Constants;
use crate::style::Bloom;

const OCTAVES: f64 = 4.0;
const MOST_LEVELS: usize = 14;

/// The share of the glow that each level gives. They go by the radius alone, so a glow looks the same at any size.
fn weights(radius: f64) -> Vec<f32> {
    // Level `n` reaches about 4 << n pixels.
    let top = (radius.log2() - 2.0).clamp(0.0, MOST_LEVELS as f64 - 1.0);
    let share =
        |level: f64| (top - level + 1.0).clamp(0.0, 1.0) * (OCTAVES - top + level).clamp(0.0, 1.0) / OCTAVES;
    let mut weights: Vec<_> = (0..=top.ceil() as u32).map(|level| share(level.into()) as f32).collect();
    // The first also stands for those that would be finer.
    weights[0] = 1.0 - weights[1..].iter().sum::<f32>();
    weights
}

pub fn record(recorder: &mut Recorder, view: &FrameView, bloom: &Bloom) -> Result<()> {
    let (canvas, weights) = (recorder.targets.canvas(), weights(bloom.radius * view.pixel_scale));
    // The canvas, then each level: its size, and where it starts.
    let (mut levels, mut bytes) = (vec![(view.frame_rect().max, 0)], 0);
    for finer in 0..weights.len() {
        let size = (levels[finer].0 + 1) / 2;
        levels.push((size, bytes));
        bytes += size.as_u64vec2().element_product() * 8;
    }
    let memory = recorder.targets.post.scratch(recorder.gpu, bytes)?.address;
    let step = |recorder: &mut Recorder, shader, [source, target]: [usize; 2], weights: Vec2| {
        recorder
            .specialised(shader, Constants { is_first: source.min(target) == 0, ..Constants::default() })?;
        recorder.push(&BloomArgs {
            background: view.backdrop(),
            source: memory + levels[source].1,
            source_size: levels[source].0,
            target: memory + levels[target].1,
            size: levels[target].0,
            threshold: bloom.threshold as f32,
            weights,
        });
        recorder.commands.dispatch(Rect { min: IVec2::ZERO, max: levels[source.max(target)].0 }.groups());
        Result::Ok(())
    };
    recorder.pass("bloom", &[(canvas, Use::Storage)], |recorder| {
        recorder.bind(BIND_CANVAS, Descriptor::Storage(canvas));
        let top = weights.len();
        (0..top)
            .try_for_each(|level| step(recorder, "post/bloom_down.comp", [level, level + 1], Vec2::ZERO))?;
        (0..top).rev().try_for_each(|level| {
            let coarser = if level + 1 == top { weights[level] } else { 1.0 };
            let weights = match level {
                0 => Vec2::new(coarser * bloom.intensity as f32, 1.0),
                _ => Vec2::new(coarser, weights[level - 1]),
            };
            step(recorder, "post/bloom_up.comp", [level + 1, level], weights)
        })
    })
}
