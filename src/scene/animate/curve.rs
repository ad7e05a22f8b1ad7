//! A checked track, and its value at any time.

use crate::scene::data::ease::TIME_EPSILON;
use crate::scene::data::place::Slot;
use crate::scene::data::track::TrackKey;
use crate::scene::file::value::LEAST_SCALE;
use crate::style::{Color, Kind, Value};

#[derive(Debug, Clone)]
pub(crate) struct Curve {
    /// The same parameter, of one object or of many.
    pub slots: Vec<Slot>,
    pub kind: Kind,
    pub period: Option<f64>,
    /// Never empty, with values of the parameter's own type.
    pub keys: Vec<TrackKey>,
    /// Whether they differ.
    pub varies: bool,
}

impl Curve {
    /// How long one loop takes, or the way to the last key.
    pub fn length(&self) -> f64 {
        self.period.unwrap_or(self.keys[self.keys.len() - 1].time)
    }

    /// The times up to about `end` between which it is smooth. A loop that repeats very often by then gives only its first laps.
    pub fn corners(&self, end: f64) -> impl Iterator<Item = f64> {
        const MOST: usize = 1 << 16;
        let laps = self.period.map_or(1, |period| ((end / period) as usize).min(MOST / self.keys.len()) + 1);
        let starts = (0..laps).map(|lap| lap as f64 * self.period.unwrap_or(0.0));
        starts.flat_map(|start| self.keys.iter().map(move |key| start + key.time).chain([start]))
    }

    pub fn at(&self, time: f64) -> Value {
        let time = self.period.map_or(time, |period| (time + TIME_EPSILON).rem_euclid(period) - TIME_EPSILON);
        let next = self.keys.partition_point(|key| key.time <= time + TIME_EPSILON);
        let from = &self.keys[next.saturating_sub(1)];
        match self.keys.get(next).filter(|_| time > from.time) {
            Some(to) => {
                self.blend(&from.value, &to.value, to.ease.apply((time - from.time) / (to.time - from.time)))
            }
            None => from.value.clone(),
        }
    }

    fn blend(&self, from: &Value, to: &Value, share: f64) -> Value {
        let mix = |a: f64, b: f64| (a + (b - a) * share).clamp(a.min(b), a.max(b));
        let color = |a: &Color, b: &Color| {
            let (a, b) = (a.linear(), b.linear());
            Color::from_linear([0, 1, 2].map(|it| mix(a[it].into(), b[it].into()) as f32))
        };
        match (from, to) {
            _ if matches!(self.kind, Kind::Whole | Kind::Wholes(_)) => from.clone(),
            (Value::Color(a), Value::Color(b)) => Value::Color(color(a, b)),
            (Value::Rgba(a, m), Value::Rgba(b, n)) => {
                Value::Rgba(color(a, b), mix((*m).into(), (*n).into()).round() as u8)
            }
            (Value::Colors(a), Value::Colors(b)) if a.len() == b.len() => {
                Value::Colors(a.iter().zip(b).map(|(a, b)| color(a, b)).collect())
            }
            _ => {
                let mut value = from.clone();
                for (number, end) in value.numbers_mut().iter_mut().zip(to.numbers()) {
                    *number = mix(*number, *end);
                    // On the way to a mirror image, a scale passes zero.
                    if self.kind == Kind::Scale && number.abs() < LEAST_SCALE {
                        *number = LEAST_SCALE;
                    }
                }
                value
            }
        }
    }
}
