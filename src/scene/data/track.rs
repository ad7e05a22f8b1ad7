//! A value that changes over time, as a scene file gives it.

use super::ease::Ease;
use crate::style::{Value, table};

table! {
    /// Changes one value over time.
    TrackTarget "track" {
        /// The value, as `--set` names it.
        set: String = String::new();
        /// Time after which the keys repeat. Before the first key and after the last, that key's value holds.
        period: Option<f64> = None, [0.01, 86400.0] "s";
    }
}

table! {
    /// A track's value at one time.
    TrackKey "track.key" {
        /// When it has this value.
        time: f64 = 0.0, [0.0, 86400.0] "s";
        /// Whatever the track's parameter takes. Every key needs it.
        value: Value = Value::Auto;
        /// The pace on the way to this key.
        ease: Ease = Ease::Linear;
    }
}

/// One value's keys.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Track {
    /// What it changes, and whether it repeats.
    pub target: TrackTarget,
    /// In order of time.
    pub keys: Vec<TrackKey>,
}

impl Track {
    /// Takes the value at the `--set` path through these times and values, each reached with `ease`.
    pub fn new(path: impl Into<String>, ease: Ease, keys: impl IntoIterator<Item = (f64, Value)>) -> Self {
        let keys = keys.into_iter().map(|(time, value)| TrackKey { time, value, ease }).collect();
        Self { target: TrackTarget { set: path.into(), period: None }, keys }
    }
}
