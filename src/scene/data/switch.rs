//! Switches, which turn objects from solid to outline and back.

use std::collections::BTreeMap;

use super::ease::TIME_EPSILON;
use crate::style::table;

/// Seconds that a button takes to sink or to rise.
const TRAVEL_TIME: f64 = 0.12;

table! {
    /// Turns the objects that name it from an outline to solid while it is pressed.
    Wiring "switch" {
        /// What objects give as their `switch`.
        name: String = String::new();
        /// The object that sinks while the switch is pressed, and that a click in the viewer presses.
        button: Option<String> = None;
        /// How far the button sinks, as a share of its height.
        depth: f64 = 0.6, [0.0, 1.0];
        /// Time after which `pressed` repeats. Left out, it plays once.
        period: Option<f64> = None, [0.01, 86400.0] "s";
        /// Time that solid takes to become outline, and back. It starts when the switch moves.
        fade: f64 = 0.0, [0.0, 600.0] "s";
    }
}

table! {
    /// A stretch of time in which a switch is pressed.
    Interval "switch.pressed" {
        /// When it goes down.
        from: f64 = 0.0, [0.0, 86400.0] "s";
        /// When it comes up. Left out, at the end of the period, or never.
        to: Option<f64> = None, [0.0, 86400.0] "s";
    }
}

/// A switch and its timing.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Switch {
    /// Its name, button and period.
    pub wiring: Wiring,
    /// When it is pressed.
    pub pressed: Vec<Interval>,
}

impl Switch {
    /// Whether its timing has it pressed at `time`. An interval that ends past the period wraps round.
    pub fn is_pressed(&self, time: f64) -> bool {
        let time = time + TIME_EPSILON;
        self.pressed.iter().any(|&Interval { from, to }| match self.wiring.period {
            Some(period) => (time - from).rem_euclid(period) < to.unwrap_or(period) - from,
            None => time >= from && to.is_none_or(|to| time < to),
        })
    }

    /// The share of the `fade` before `time` for which it was pressed.
    pub(crate) fn faded(&self, time: f64) -> f64 {
        let Wiring { period, fade, .. } = self.wiring;
        if fade == 0.0 {
            return self.is_pressed(time).into();
        }
        let moves = self.pressed.iter().flat_map(|it| [Some(it.from), it.to.or(period)]).flatten();
        let ago = moves.map(|moved| period.map_or(time - moved, |period| (time - moved).rem_euclid(period)));
        let mut ago: Vec<_> =
            ago.filter(|ago| (TIME_EPSILON..fade - TIME_EPSILON).contains(ago)).chain([0.0, fade]).collect();
        ago.sort_by(f64::total_cmp);
        let down = ago.windows(2).filter(|span| self.is_pressed(time - (span[0] + span[1]) / 2.0));
        down.fold(0.0, |sum, span| sum + span[1] - span[0]).min(fade) / fade
    }

    /// How far down its button is at `time`, from 0 to 1.
    pub(crate) fn travel(&self, time: f64) -> f64 {
        const STEPS: u32 = 32;
        let down = (0..STEPS)
            .filter(|&step| self.is_pressed(time - TRAVEL_TIME * f64::from(step) / f64::from(STEPS)));
        let share = down.count() as f64 / f64::from(STEPS);
        share * share * (3.0 - 2.0 * share)
    }
}

/// Switches held down or up by hand, by their index in the scene, whatever their timing says.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Presses(BTreeMap<usize, bool>);

impl Presses {
    /// Holds a switch down or up, or with `None` returns it to its timing.
    pub fn hold(&mut self, switch: usize, pressed: Option<bool>) {
        match pressed {
            Some(pressed) => self.0.insert(switch, pressed),
            None => self.0.remove(&switch),
        };
    }

    /// Whether a switch is held down or up; `None` if it follows its timing.
    pub fn held(&self, switch: usize) -> Option<bool> {
        self.0.get(&switch).copied()
    }
}
