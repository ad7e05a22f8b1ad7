//! The order of the camera's draws: in waves, and from front to back within each.
//!
//! What looks largest is drawn first. If the rest is costly it waits for a later wave, of which the GPU leaves out what
//! the earlier ones hide. No choice here depends on an earlier frame, so neither do ties in depth.

use super::instances::{BatchInfo, Instances};
use crate::gpu::Tuning;

pub const WAVES: usize = 4;
/// The first wave ends once it may have covered the frame this often, and the next two after so many instances in all.
const FIRST_WAVE: f32 = 2.0;
const SECOND_WAVE: usize = 24;
const THIRD_WAVE: usize = 160;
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
    /// Its batch's rank, its winding and its level of detail. Those that can share a draw have the same.
    pub key: u32,
    /// About how many pixels it covers.
    pub pixels: f32,
}

/// An instance in the frustum. The parts of a model share its size and distance, and so stay together.
pub struct Seen<'a> {
    pub pick: Pick,
    pub info: &'a BatchInfo,
    /// As `Pick::pixels`, but with no limit.
    pub size: f32,
    /// The distance of its back.
    pub back: f32,
    /// Whether a draw of its own costs it nothing.
    pub is_alone: bool,
}

impl Pick {
    pub fn new(instances: &Instances, index: usize, level: usize, pixels: f32) -> Self {
        let entry = &instances.entries[index];
        let key =
            instances.batches[entry.batch as usize].rank << 4 | u32::from(entry.mirrored) << 3 | level as u32;
        Self { instance: index as u32, key, pixels }
    }

    /// Of detail.
    pub fn level(&self) -> usize {
        self.key as usize % 8
    }
}

/// The instances of each wave, in the order of their draws. `seen` is in the order of their numbers.
pub fn waves(instances: &Instances, seen: &[Seen], frame_pixels: f32, tuning: &Tuning) -> [Vec<Pick>; WAVES] {
    let [exact_above, ends @ ..] = thresholds(seen, frame_pixels);
    // A positive float's bits go as its logarithm.
    let (mut costs, mut spans) = ([0; WAVES], [(u32::MAX, 0); WAVES]);
    let weigh = |it: &Seen| {
        let rank = ends.iter().filter(|end| it.size <= **end).count() * usize::from(it.info.can_be_hidden);
        let triangles = it.info.triangles[it.pick.level()];
        costs[rank] += u64::from(triangles) + u64::from((it.pick.pixels * tuning.hidden_pixel) as u32);
        if it.size <= exact_above {
            spans[rank] = union(spans[rank], (it.back.to_bits(), it.back.to_bits()));
        }
        rank as u8
    };
    let ranks: Vec<_> = seen.iter().map(weigh).collect();
    // What is too cheap to be culled by itself goes with the wave before it.
    // Of a few things, seldom more than a third are hidden.
    let share = if seen.len() > FEW { 1.0 } else { 0.3 };
    let pays = |cost: u64| cost as f32 * share > tuning.culling[0] + tuning.culling[1] * frame_pixels;
    let (mut wave_of_rank, mut cost) = ([0; WAVES], 0);
    for rank in (1..WAVES).rev() {
        cost += costs[rank];
        if pays(cost) {
            wave_of_rank[rank..].iter_mut().for_each(|wave| *wave += 1);
            cost = 0;
        }
    }

    let shells = (DRAWS_IN_SHELLS / instances.shared_batches.max(1) / (wave_of_rank[WAVES - 1] + 1))
        .clamp(1, 4) as u32;
    let layouts: [_; WAVES] = std::array::from_fn(|wave| {
        let own = (0..WAVES).filter(|rank| wave_of_rank[*rank] == wave);
        let (least, most) = own.map(|rank| spans[rank]).fold((u32::MAX, 0), union);
        (least, most.saturating_sub(least) / shells + 1)
    });
    let mut keys: [Vec<u128>; WAVES] = Default::default();
    for ((it, rank), index) in seen.iter().zip(ranks).zip(0..) {
        let (wave, back) = (wave_of_rank[usize::from(rank)], it.back.to_bits());
        let shell = if it.size > exact_above || it.is_alone {
            back
        } else {
            let (least, thickness) = layouts[wave];
            back - (back - least) % thickness + thickness / 2
        };
        // What ends nearest comes first, and floors last. A glitch waits, so that the rest need not write the stencil.
        let order = [u32::from(it.info.has_glitch) << 31 | shell, it.pick.key, back, index];
        keys[wave].push(order.into_iter().fold(0, |key, word| key << 32 | u128::from(word)));
    }
    // Within a draw, distances need only be in order to a hundredth.
    keys.map(|keys| radix_sorted(keys, 6).into_iter().map(|key| seen[key as u32 as usize].pick).collect())
}

fn union(one: (u32, u32), other: (u32, u32)) -> (u32, u32) {
    (one.0.min(other.0), one.1.max(other.1))
}

/// Sorts stably by all but the `ignored` lowest bytes. Those that all keys share cost nothing, and most do.
fn radix_sorted(mut keys: Vec<u128>, ignored: usize) -> Vec<u128> {
    let differences = keys.iter().fold(0, |all, key| all | key ^ keys[0]).to_le_bytes();
    let mut spare = vec![0; keys.len()];
    for byte in (ignored..16).filter(|it| differences[*it] != 0) {
        let digit = |key: &u128| usize::from(bytemuck::bytes_of(key)[byte]);
        let (mut places, mut taken) = ([0u32; 256], 0);
        keys.iter().for_each(|key| places[digit(key)] += 1);
        places.iter_mut().for_each(|place| taken += std::mem::replace(place, taken));
        for key in &keys {
            spare[places[digit(key)] as usize] = *key;
            places[digit(key)] += 1;
        }
        std::mem::swap(&mut keys, &mut spare);
    }
    keys
}

/// The sizes above which things are drawn in exact order, and in each wave but the last at the latest.
fn thresholds(seen: &[Seen], frame_pixels: f32) -> [f32; WAVES] {
    // The bits of positive floats sort as they do, and faster.
    let key = |it: &Seen| !(u64::from(it.size.to_bits()) << 32 | u64::from(it.pick.pixels.to_bits()));
    let values = |key: u64| (f32::from_bits((!key >> 32) as u32), f32::from_bits(!key as u32));
    let (mut keys, mut rest): (Vec<_>, _) = (seen.iter().map(key).collect(), -1.0);
    if keys.len() > THIRD_WAVE {
        rest = values(*keys.select_nth_unstable(THIRD_WAVE).1).0;
        keys.truncate(THIRD_WAVE);
    }
    keys.sort_unstable();
    let largest: Vec<_> = keys.into_iter().map(values).collect();
    let sizes = || largest.chunk_by(|one, other| one.0 == other.0);
    let mut covered = 0.0;
    let first_left_out = sizes().find(|alike| {
        let is_full = covered > FIRST_WAVE * frame_pixels;
        covered += alike.iter().map(|it| it.1).sum::<f32>();
        is_full
    });
    let size = |alike: Option<&[(f32, f32)]>| alike.map_or(rest, |it| it[0].0);
    let (exact, first) =
        (size(sizes().nth(IN_EXACT_ORDER).filter(|_| seen.len() > FEW)), size(first_left_out));
    [exact, first, largest.get(SECOND_WAVE).map_or(rest, |it| it.0).min(first), rest]
}

#[test]
fn the_radix_sort_agrees_with_a_stable_one() {
    let mut random = fastrand::Rng::with_seed(26);
    for count in [0, 1, 300] {
        let mut keys: Vec<_> =
            (0..count).map(|_| random.u128(..) & 0x0301_0000_0700_ffff_u128 << 32).collect();
        let sorted = radix_sorted(keys.clone(), 6);
        keys.sort_by_key(|key| key >> 48);
        assert_eq!(sorted, keys);
    }
}
