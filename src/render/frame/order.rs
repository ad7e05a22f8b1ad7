//! The order of the camera's draws: in waves, and from front to back within each.
//!
//! What looks largest is drawn first. If the rest is costly it waits for a later wave, of which the GPU leaves out what
//! the earlier ones hide. No choice here depends on an earlier frame, so neither do ties in depth.

use super::instances::Instances;
use crate::gpu::Tuning;

pub const WAVES: usize = 3;
/// The first wave ends once it may have covered the frame this often, and the second does after that many instances.
const FIRST_WAVE: f32 = 2.0;
const SECOND_WAVE: usize = 128;
/// This many of the largest things are drawn one by one, in the order of their distances.
const IN_EXACT_ORDER: usize = 12;
/// With no more instances in view than this, all are.
const FEW: usize = 72;
/// The others go in shells of like distance, which are as thin as this many draws allow.
const DRAWS_IN_SHELLS: usize = 20;

/// An instance that is to be drawn.
#[derive(Clone, Copy)]
pub struct Pick {
    pub instance: u32,
    /// Of detail.
    pub level: u8,
    /// About how many pixels it covers.
    pub pixels: f32,
}

/// An instance in the frustum. The parts of a model share its size and distance, and so stay together.
pub struct Seen {
    pub pick: Pick,
    /// As `Pick::pixels`, but with no limit.
    pub size: f32,
    /// The distance of its back.
    pub back: f32,
    /// Whether a draw of its own costs it nothing.
    pub is_alone: bool,
}

impl Pick {
    /// Those that can share a draw have the same.
    pub fn key(&self, instances: &Instances) -> u32 {
        instances.batch(self.instance).rank << 4
            | u32::from(instances.entries[self.instance as usize].mirrored) << 3
            | u32::from(self.level)
    }
}

/// The instances of each wave, in the order of their draws.
pub fn waves(instances: &Instances, seen: &[Seen], frame_pixels: f32, tuning: &Tuning) -> [Vec<Pick>; WAVES] {
    let info = |it: &Seen| instances.batch(it.pick.instance);
    let [exact_above, ends @ ..] = thresholds(seen, frame_pixels);
    let rank = |it: &Seen| ends.iter().filter(|end| it.size <= **end && info(it).can_be_hidden).count();
    let mut costs = [0; WAVES];
    for it in seen {
        let triangles = info(it).triangles[usize::from(it.pick.level)];
        costs[rank(it)] += u64::from(triangles) + (it.pick.pixels * tuning.hidden_pixel) as u64;
    }
    // What is too cheap to be culled by itself goes with the wave before it.
    // Of a few things, seldom more than a third are hidden.
    let share = if seen.len() > FEW { 1.0 } else { 0.3 };
    let pays = |cost: u64| cost as f32 * share > tuning.culling[0] + tuning.culling[1] * frame_pixels;
    let second = usize::from(pays(costs[1] + if pays(costs[2]) { 0 } else { costs[2] }));
    let wave_of_rank = [0, second, second + usize::from(pays(costs[2]))];

    // A positive float's bits go as its logarithm.
    let mut spans = [(u32::MAX, 0); WAVES];
    for it in seen.iter().filter(|it| it.size <= exact_above) {
        let (least, most) = &mut spans[wave_of_rank[rank(it)]];
        (*least, *most) = (it.back.to_bits().min(*least), it.back.to_bits().max(*most));
    }
    let shells =
        (DRAWS_IN_SHELLS / instances.shared_batches.max(1) / (wave_of_rank[2] + 1)).clamp(1, 4) as u32;
    let mut keys: [Vec<(u128, Pick)>; WAVES] = Default::default();
    for it in seen {
        let (wave, back) = (wave_of_rank[rank(it)], it.back.to_bits());
        let shell = if it.size > exact_above || it.is_alone {
            back
        } else {
            let (least, most) = spans[wave];
            let thickness = (most - least) / shells + 1;
            back - (back - least) % thickness + thickness / 2
        };
        // What ends nearest comes first, and floors last. A glitch waits, so that the rest need not write the stencil.
        let order =
            [u32::from(info(it).has_glitch) << 31 | shell, it.pick.key(instances), back, it.pick.instance];
        keys[wave].push((order.into_iter().fold(0, |key, word| key << 32 | u128::from(word)), it.pick));
    }
    keys.map(|mut keys| {
        keys.sort_unstable_by_key(|it| it.0);
        keys.into_iter().map(|it| it.1).collect()
    })
}

/// The sizes above which things are drawn in exact order, in the first wave, and in the second at the latest.
fn thresholds(seen: &[Seen], frame_pixels: f32) -> [f32; WAVES] {
    let mut largest: Vec<_> = seen.iter().map(|it| (it.size, it.pick.pixels)).collect();
    let by_size =
        |one: &(f32, f32), other: &(f32, f32)| other.0.total_cmp(&one.0).then(other.1.total_cmp(&one.1));
    let mut rest = -1.0;
    if largest.len() > SECOND_WAVE {
        rest = largest.select_nth_unstable_by(SECOND_WAVE, by_size).1.0;
        largest.truncate(SECOND_WAVE);
    }
    largest.sort_unstable_by(by_size);
    let sizes = || largest.chunk_by(|one, other| one.0 == other.0);
    let mut covered = 0.0;
    let first_left_out = sizes().find(|alike| {
        let is_full = covered > FIRST_WAVE * frame_pixels;
        covered += alike.iter().map(|it| it.1).sum::<f32>();
        is_full
    });
    [sizes().nth(IN_EXACT_ORDER).filter(|_| seen.len() > FEW), first_left_out, None]
        .map(|alike| alike.map_or(rest, |it| it[0].0))
}
