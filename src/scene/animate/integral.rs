//! The integral of a keyed rate over time, by adaptive Gauss-Legendre quadrature. It is worked out once, up to where the
//! keys repeat, so a query costs the same at any time.

use glam::{DQuat, DVec3};

use super::curve::Curve;

/// What a rate adds up to.
pub(crate) trait Total: Copy {
    /// The most pieces into which a rate's keys are split, beyond a few for each.
    const PIECES: usize;
    /// After a short while, in which the rate adds up to `sum`.
    fn of(sum: DVec3) -> Self;
    fn then(self, later: Self) -> Self;
    fn repeated(self, times: f64) -> Self;
    fn is_near(self, other: Self) -> bool;
}

impl Total for DVec3 {
    const PIECES: usize = 1 << 20;

    fn of(sum: DVec3) -> Self {
        sum
    }

    fn then(self, later: Self) -> Self {
        self + later
    }

    fn repeated(self, times: f64) -> Self {
        self * times
    }

    fn is_near(self, other: Self) -> bool {
        self.distance(other) <= 1e-9 * self.length().max(1.0)
    }
}

/// Turns about different axes do not commute, so they are composed in order. The rate is in degrees.
impl Total for DQuat {
    const PIECES: usize = 1 << 12;

    fn of(sum: DVec3) -> Self {
        Self::from_scaled_axis(sum.map(f64::to_radians))
    }

    fn then(self, later: Self) -> Self {
        (later * self).normalize()
    }

    fn repeated(self, times: f64) -> Self {
        Self::from_scaled_axis(self.to_scaled_axis() * times)
    }

    fn is_near(self, other: Self) -> bool {
        self.abs_diff_eq(other, 1e-6)
    }
}

/// A rate at a time.
pub(crate) type Integrand<'a> = &'a dyn Fn(f64) -> DVec3;

#[derive(Debug)]
pub(crate) struct Integral<T> {
    /// From this time on, the rate repeats with this period.
    start: f64,
    period: f64,
    /// The totals from 0 to times before `start`, and from `start` to times within one period.
    lead_in: Vec<(f64, T)>,
    lap: Vec<(f64, T)>,
}

impl<T: Total> Integral<T> {
    /// For a rate that follows from these curves.
    pub fn new(curves: &[&Curve], rate: Integrand) -> Self {
        let start = curves.iter().filter(|it| it.period.is_none()).map(|it| it.length()).fold(0.0, f64::max);
        let period = curves.iter().filter_map(|it| it.period).reduce(common_period).unwrap_or(1.0);
        let totals = |from: f64, to: f64| {
            let mut times: Vec<_> = curves
                .iter()
                .flat_map(|it| it.corners(to))
                .filter(|it| (from..to).contains(it))
                .chain([to])
                .collect();
            times.sort_by(f64::total_cmp);
            let (mut totals, depth) =
                (vec![(from, T::of(DVec3::ZERO))], (T::PIECES / times.len()).max(4).ilog2());
            times.into_iter().for_each(|time| extend(&mut totals, rate, time, depth));
            totals
        };
        Self { start, period, lead_in: totals(0.0, start), lap: totals(start, start + period) }
    }

    /// The total from 0 to `time`, of the rate that it was made with.
    pub fn at(&self, rate: Integrand, time: f64) -> T {
        let within = |totals: &[(f64, T)], time: f64| {
            let (from, total) = totals[totals.partition_point(|it| it.0 <= time).saturating_sub(1)];
            total.then(step(rate, from, time))
        };
        if time < self.start && self.start > 0.0 {
            return within(&self.lead_in, time);
        }
        let laps = ((time - self.start) / self.period).floor();
        let [lead_in, lap] = [&self.lead_in, &self.lap].map(|totals| totals[totals.len() - 1].1);
        lead_in.then(lap.repeated(laps)).then(within(&self.lap, time - laps * self.period))
    }
}

/// The least common multiple. Loops that have none soon are taken to meet after the most laps that are tried.
fn common_period(one: f64, other: f64) -> f64 {
    const LAPS: u32 = 64;
    let (short, long) = (one.min(other), one.max(other));
    let meets = |laps: &u32| {
        let count = long * f64::from(*laps) / short;
        (count - count.round()).abs() < 1e-9
    };
    long * f64::from((1..LAPS).find(meets).unwrap_or(LAPS))
}

/// Adds totals up to the time `to`, halving each piece until that changes nothing.
fn extend<T: Total>(totals: &mut Vec<(f64, T)>, rate: Integrand, to: f64, depth: u32) {
    let (from, total) = totals[totals.len() - 1];
    let (middle, whole) = (from.midpoint(to), step::<T>(rate, from, to));
    if depth == 0 || whole.is_near(step::<T>(rate, from, middle).then(step(rate, middle, to))) {
        totals.push((to, total.then(whole)));
    } else {
        [middle, to].into_iter().for_each(|end| extend(totals, rate, end, depth - 1));
    }
}

/// Three points are exact for every ease.
fn step<T: Total>(rate: Integrand, from: f64, to: f64) -> T {
    let (middle, aside) = (from.midpoint(to), (to - from) * 0.15_f64.sqrt());
    T::of((rate(middle) * 8.0 + (rate(middle - aside) + rate(middle + aside)) * 5.0) * (to - from) / 18.0)
}
