//! Keyed rates. Motion is `rate × time` everywhere, so a rate that changes is replaced by the steady one that would have
//! come just as far.

use glam::{DQuat, DVec3};

use super::curve::Curve;
use super::integral::Integral;
use super::tracks::{Totals, Tracks};
use crate::scene::data::place::Place;
use crate::style::{Table, Value};

/// How a parameter adds up over time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rate {
    /// So much each second.
    Speed,
    /// Seconds for each cycle.
    Period,
    /// Degrees each second about an axis.
    Spin,
    /// Distance each second, from the start of each `lap`.
    Velocity,
}

impl Rate {
    /// The parameters that are rates. A pen's are not listed, since its tracked marks need the speed of the moment.
    pub fn of(table: &str, key: &str) -> Option<Self> {
        Some(match (table, key) {
            ("object", "animation_speed") | ("pipe", "flow") | ("leaves" | "glitch", "fps") => Self::Speed,
            ("object", "bob_period" | "lap")
            | ("throb", "breath_period" | "pulse_period")
            | ("shaft" | "sky", "period") => Self::Period,
            ("object", "spin") => Self::Spin,
            ("object", "velocity") => Self::Velocity,
            _ => return None,
        })
    }
}

fn vector(value: &Value) -> DVec3 {
    DVec3::from(std::array::from_fn(|axis| value.numbers().get(axis).copied().unwrap_or(0.0)))
}

impl Curve {
    fn sum(&self, totals: &Totals, time: f64) -> DVec3 {
        let rate = |time| vector(&self.at(time));
        totals.plain.get_or_init(|| Integral::new(&[self], &rate)).at(&rate, time)
    }

    /// For a curve of periods.
    fn cycles(&self, totals: &Totals, time: f64) -> f64 {
        let rate = |time| DVec3::X / vector(&self.at(time)).x;
        totals.reciprocal.get_or_init(|| Integral::new(&[self], &rate)).at(&rate, time).x
    }

    fn turn(&self, totals: &Totals, time: f64) -> DQuat {
        let rate = |time| vector(&self.at(time));
        totals.turn.get_or_init(|| Integral::new(&[self], &rate)).at(&rate, time)
    }
}

impl Tracks {
    /// The curve of a parameter and its totals, if its value ever changes.
    fn varying(&self, place: Place, key: &str) -> Option<(&Curve, &Totals)> {
        let index = self.index(place, key).filter(|index| self.curves[*index].varies)?;
        Some((&self.curves[index], &self.totals[index]))
    }

    /// Replaces the keyed rates of `table`, which is at `place` and holds the values of `time`, by steady ones.
    pub fn steady(&self, place: Place, table: &mut dyn Table, time: f64) {
        // A total that is a whole number of cycles must not fall a rounding error short of it in some frames.
        const UPWARD: f64 = 1.0 + 1e-12;
        let (name, mut travels) = (table.name(), false);
        for (key, rate) in self.of(place).filter_map(|(key, _)| Some((key, Rate::of(name, key)?))) {
            let Some((curve, totals)) = self.varying(place, key).filter(|_| time != 0.0) else { continue };
            travels |= rate == Rate::Velocity || key == "lap";
            let value = match rate {
                Rate::Speed => Value::Number(curve.sum(totals, time).x * UPWARD / time),
                Rate::Period => Value::Number(time / (curve.cycles(totals, time) * UPWARD)),
                Rate::Spin => Value::Vector(
                    (curve.turn(totals, time).to_scaled_axis().map(f64::to_degrees) / time).into(),
                ),
                Rate::Velocity => continue,
            };
            table.set(key, value);
        }
        let [lap, velocity] =
            ["lap", "velocity"].map(|key| table.get(key).filter(|_| travels).map(|it| vector(&it)));
        if let Some((lap, velocity)) = lap.zip(velocity).filter(|(lap, _)| time.rem_euclid(lap.x) > 0.0) {
            let start = self.lap_start(place, lap.x, time);
            let travel = match self.varying(place, "velocity") {
                Some((curve, totals)) => curve.sum(totals, time) - curve.sum(totals, start),
                None => velocity * (time - start),
            };
            table.set("velocity", Value::Vector((travel / time.rem_euclid(lap.x)).into()));
        }
    }

    /// When the lap began that runs at `time`, by bisection if `lap` is keyed.
    fn lap_start(&self, place: Place, steady_lap: f64, time: f64) -> f64 {
        let Some((curve, totals)) = self.varying(place, "lap") else {
            return time - time.rem_euclid(steady_lap);
        };
        let longest = curve.keys.iter().map(|key| vector(&key.value).x).fold(0.0, f64::max);
        let (laps, mut early, mut late) = (time.div_euclid(steady_lap), time - longest, time);
        for _ in 0..48 {
            let middle = early.midpoint(late);
            *(if curve.cycles(totals, middle) < laps { &mut early } else { &mut late }) = middle;
        }
        late
    }

    /// The integral of `speed / period` of the pen at `place`, unless neither changes.
    pub fn marched(&self, place: Place, pen: &dyn Table, time: f64) -> Option<f64> {
        let fixed = |key| pen.get(key)?.numbers().first().copied();
        Some(match ["speed", "period"].map(|key| self.varying(place, key)) {
            [None, None] => return None,
            [Some((speed, totals)), None] => speed.sum(totals, time).x / fixed("period")?,
            [None, Some((period, totals))] => fixed("speed")? * period.cycles(totals, time),
            [Some((speed, _)), Some((period, _))] => {
                let rate = |time| vector(&speed.at(time)) / vector(&period.at(time)).x;
                let known = self.ratios.get(&(self.index(place, "speed")?, self.index(place, "period")?))?;
                known.get_or_init(|| Integral::new(&[speed, period], &rate)).at(&rate, time).x
            }
        })
    }

    /// Whether the axis of an object's `spin` changes, so that it may come to face any way.
    pub fn tumbles(&self, object: usize) -> bool {
        let keys = self.curve(Place::Placement(object), "spin").into_iter().flat_map(|curve| &curve.keys);
        let mut axes = keys.filter_map(|key| vector(&key.value).try_normalize());
        axes.next().is_some_and(|first| axes.any(|axis| axis.cross(first).length() > 1e-9))
    }
}
