//! The moments at which to look at a routine, so as to miss little of where it reaches.

use std::collections::HashMap;

use super::rig::rotation;
use super::{Channel, Clips, Interpolation, Layer, Model, Moment, Property, Routine};

/// The most that a node turns between two moments, in radians.
const TURN: f64 = 0.05;
/// Moments in each second of a cross-fade, and the fewest and the most in one.
const FADE_RATE: f64 = 120.0;
const FADE_STEPS: [f64; 2] = [32.0, 512.0];
/// The most pairs of a time and a posture.
const PAIRS: usize = 2048;

impl Routine {
    /// With this many postures, some have been left out between them.
    pub(crate) const MOST_POSTURES: usize = PAIRS / 2;

    /// About `most` moments at most, in an order that finds the extremes early; and the share of the model's radius
    /// that may be missed between them.
    pub(crate) fn moments(&self, model: &Model, most: usize) -> (Vec<Moment<'_>>, f64) {
        let (mut stacks, mut margin) = (Vec::new(), 0.0_f64);
        // How far each set of clips gets, before the next stint has wholly taken over.
        let (mut order, mut reached) = (Vec::<&Clips>::new(), HashMap::new());
        for (index, stint) in self.stints.iter().enumerate() {
            let end = self.stints.get(index + 1).map_or(f64::INFINITY, |next| next.at + next.blend);
            let reached = reached.entry(&stint.clips).or_insert_with(|| {
                order.push(&stint.clips);
                0.0_f64
            });
            *reached = reached.max(((end - stint.at) * stint.speed).min(model.duration(&stint.clips)));
        }
        for clips in &order {
            let channels: Vec<_> = model.channels(clips).filter(|it| it.property.shapes()).collect();
            let (times, missed) = times(&channels, reached[clips], most / order.len());
            stacks.extend(times.into_iter().map(|time| vec![Layer { clips, time, weight: 1.0 }]));
            margin = margin.max(missed);
        }
        if self.stints.first().is_none_or(|first| first.at > 0.0) {
            stacks.push(Vec::new());
        }
        for stint in self.stints.iter().filter(|stint| stint.blend > 0.0) {
            let wanted = (stint.blend * stint.speed.max(1.0) * FADE_RATE).max(FADE_STEPS[0]);
            let steps = wanted.min(FADE_STEPS[1]).min((most / self.stints.len()).max(4) as f64).ceil();
            let times = (0..=steps as usize).map(|step| stint.at + stint.blend * step as f64 / steps);
            stacks.extend(times.map(|time| self.layers(model, time)));
            margin = margin.max(if steps < wanted { 0.1 } else { 0.02 });
        }

        // Tracks and clips keep different time, so any posture may meet any pose.
        let (poses, postures) = (stacks.len(), self.postures.len());
        let count = (poses * postures).min(most.min(PAIRS).max(poses).max(postures));
        if postures > 1 {
            margin = margin.max(if count < poses * postures || postures >= Self::MOST_POSTURES {
                0.1
            } else {
                0.02
            });
        }
        let moment = |nth: usize| {
            let (pose, posture) = match count < poses * postures {
                // A Fibonacci lattice spreads the pairs evenly.
                true => (
                    nth * poses / count,
                    ((nth as f64 * 0.618_033_988_749_895).fract() * postures as f64) as usize,
                ),
                false => (nth / postures, nth % postures),
            };
            Moment { layers: stacks[pose].clone(), posture: &self.postures[posture] }
        };
        (coarse_to_fine(count).map(moment).collect(), margin)
    }
}

/// About `most` times up to `duration` at which to look at `channels`, and the share of the radius that may be missed between them.
fn times(channels: &[&Channel], duration: f64, most: usize) -> (Vec<f64>, f64) {
    let mut times = vec![0.0, duration];
    let (mut value, mut crowded) = (Vec::new(), 1 << 16);
    for channel in channels {
        let mut turned = |time| {
            channel.sample(time, &mut value);
            rotation(&value)
        };
        times.extend(channel.times.iter().map(|&time| f64::from(time)));
        for span in channel.times.windows(2) {
            let (from, to) = (f64::from(span[0]), f64::from(span[1]));
            let steps = match (channel.interpolation, channel.property) {
                (Interpolation::Step, _) => {
                    times.push(to.next_down());
                    1
                }
                (Interpolation::CubicSpline, _) => 32,
                (_, Property::Rotation) => (turned(from).angle_between(turned(to)) / TURN) as usize + 1,
                _ => 4,
            };
            // Powers of two let channels with the same keys share their moments.
            let steps = steps.next_power_of_two();
            times.extend((1..steps).map(|step| from + (to - from) * step as f64 / steps as f64));
        }
        if times.len() > crowded {
            times.sort_by(f64::total_cmp);
            times.dedup();
            crowded = crowded.max(2 * times.len());
        }
    }
    times.retain(|time| (0.0..=duration).contains(time));
    times.sort_by(f64::total_cmp);
    times.dedup();
    let stride = times.len().div_ceil(most.max(16));
    if stride > 1 {
        return (times.into_iter().step_by(stride).chain([duration]).collect(), 0.1);
    }
    let straight = |c: &&Channel| {
        matches!(c.property, Property::Translation | Property::Visible)
            && c.interpolation != Interpolation::CubicSpline
    };
    (times, if channels.iter().all(straight) { 0.0 } else { 0.01 })
}

/// The indices below `count`, with both ends first and ever finer steps between.
/// After a few hundred the rest come in turn, since leaping about in a long clip misses the cache.
fn coarse_to_fine(count: usize) -> impl Iterator<Item = usize> {
    let (mut order, finest) = (Vec::from_iter(0..count), (count / 256).next_power_of_two());
    order.sort_by_key(|&i| (i + 1 != count, if i % finest == 0 { i.reverse_bits() } else { usize::MAX }));
    order.into_iter()
}
