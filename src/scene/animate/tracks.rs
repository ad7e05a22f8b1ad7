//! A scene's tracks: finding what each one changes, and checking it.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use glam::{DQuat, DVec3};
use toml_edit::Item;

use super::curve::Curve;
use super::integral::Integral;
use crate::scene::data::ease::TIME_EPSILON;
use crate::scene::data::place::{Place, Slot};
use crate::scene::data::scene::Scene;
use crate::scene::data::track::{Track, TrackKey};
use crate::scene::edit::assign::{assign, locate};
use crate::scene::file::fault::{Checked, Fault};
use crate::scene::file::value::{self, literal};
use crate::style::{Kind, Table, Value};

/// What is patched as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    /// Any table but an effect's.
    Table(Place),
    /// The effects of an object, or of one of its parts.
    Look(usize, Option<usize>),
    /// The effects of the frame.
    Post,
}

/// A slot, and the curve that drives it.
pub(crate) type Binding = (Slot, usize);

/// A curve's integrals, each made when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Totals {
    pub plain: OnceLock<Integral<DVec3>>,
    pub reciprocal: OnceLock<Integral<DVec3>>,
    pub turn: OnceLock<Integral<DQuat>>,
}

#[derive(Debug, Default)]
pub(crate) struct Tracks {
    /// One for each track. Where two have the same slot, the later wins.
    pub curves: Vec<Curve>,
    /// One for each curve.
    pub totals: Vec<Totals>,
    /// The integral of one curve over another, for a pen with both `speed` and `period` keyed.
    pub ratios: HashMap<(usize, usize), OnceLock<Integral<DVec3>>>,
    /// Each with the bindings that win, in the order of the tracks.
    pub targets: Vec<(Target, Vec<Binding>)>,
    /// The parameters of each table that are keyed, with the curves that win.
    by_place: HashMap<Place, Vec<(&'static str, usize)>>,
}

impl Tracks {
    /// Checks the tracks, and gives the scene what `--set` of their first values would: effects, parts, a sky.
    pub fn new(scene: &mut Scene) -> Checked<Self> {
        let (mut all, tracks) = (Self::default(), scene.tracks.clone());
        let blame = |index: usize| move |fault: Fault| fault.in_entry("track", index, "");
        for (index, track) in tracks.iter().enumerate() {
            all.curves.push(curve(scene, track).map_err(blame(index))?);
        }
        let (mut seen, mut known) = (HashSet::new(), HashMap::new());
        for (index, curve) in all.curves.iter().enumerate().rev() {
            for &(place, key) in curve.slots.iter().filter(|slot| seen.insert(**slot)) {
                let table = scene.table_mut(place);
                if table.is_none_or(|table| key.is_some_and(|key| table.get(key) == Some(Value::Auto))) {
                    return Err(blame(index)(Fault::at(
                        "set",
                        "a later track overrules this one; keep one of the two",
                    )));
                }
                all.by_place.entry(place).or_default().extend(key.map(|key| (key, index)));
                let target = match place {
                    Place::Effect(object, part, _) => Target::Look(object, part),
                    Place::Post(_) => Target::Post,
                    _ => Target::Table(place),
                };
                let nth = *known.entry(target).or_insert(all.targets.len());
                all.targets.extend((nth == all.targets.len()).then(|| (target, Vec::new())));
                all.targets[nth].1.insert(0, ((place, key), index));
            }
        }
        all.totals.resize_with(all.curves.len(), Totals::default);
        let pens = all
            .by_place
            .keys()
            .filter_map(|place| all.index(*place, "speed").zip(all.index(*place, "period")));
        all.ratios = pens.map(|pair| (pair, OnceLock::new())).collect();
        Ok(all)
    }

    /// The curves of the table at `place`, with their keys.
    pub fn of(&self, place: Place) -> impl Iterator<Item = (&'static str, &Curve)> + Clone {
        self.by_place.get(&place).into_iter().flatten().map(|&(key, curve)| (key, &self.curves[curve]))
    }

    /// The curve that rules one of its parameters: the last to name it.
    pub fn curve(&self, place: Place, key: &str) -> Option<&Curve> {
        self.index(place, key).map(|index| &self.curves[index])
    }

    /// The index of that curve.
    pub fn index(&self, place: Place, key: &str) -> Option<usize> {
        self.by_place.get(&place)?.iter().find(|it| it.0 == key).map(|it| it.1)
    }

    /// Every value that one parameter of `table` has at a key, or its only one.
    pub fn values(&self, place: Place, table: &dyn Table, key: &str) -> Vec<Value> {
        match self.curve(place, key) {
            Some(curve) => curve.keys.iter().map(|key| key.value.clone()).collect(),
            None => table.get(key).into_iter().collect(),
        }
    }

    /// `table`, which is at `place`, with the values that its keys give it at `time`.
    pub fn table<'a, T: Table + Clone>(&self, place: Place, table: &'a T, time: f64) -> Cow<'a, T> {
        let mut table = Cow::Borrowed(table);
        for (key, curve) in self.of(place) {
            table.to_mut().set(key, curve.at(time));
        }
        table
    }

    /// Times that between them show about every state of the table at `place`.
    pub fn moments(&self, place: Place) -> Vec<f64> {
        self.moments_of(&[place])
    }

    /// The same for several tables together.
    pub fn moments_of(&self, places: &[Place]) -> Vec<f64> {
        const STEPS: usize = 16;
        const MOMENTS: usize = 4096;
        const LAPS: f64 = 16.0;
        let keyed = places.iter().flat_map(|&place| self.of(place).map(move |it| (place, it)));
        let curves = keyed.clone().map(|(_, it)| it.1);
        let longest = curves.clone().map(Curve::length).fold(0.0, f64::max);
        // Loops of different lengths meet in ever new ways.
        let in_step = curves.clone().all(|it| it.period.is_none())
            || curves.clone().all(|it| it.period == Some(longest));
        let end = longest * if in_step { 1.0 } else { LAPS };
        let mut times = vec![0.0];
        for (place, (key, curve)) in keyed {
            let laps = if curve.period.is_some() && !in_step { LAPS } else { 1.0 };
            let most = (MOMENTS / curve.keys.len() / laps as usize).max(1);
            for pair in curve.keys.windows(2) {
                let change =
                    pair[0].value.numbers().iter().zip(pair[1].value.numbers()).map(|(a, b)| (a - b).abs());
                let turn =
                    if key == "rotation" || matches!(place, Place::Pose(..)) { change.sum() } else { 0.0 };
                // An odd count does not fall in step with whole turns.
                let steps = (STEPS + (turn / 10.0) as usize).min(most) | 1;
                let span = pair[1].time - pair[0].time;
                let within = (0..=steps)
                    .map(|step| pair[0].time + (span - 2.0 * TIME_EPSILON) * step as f64 / steps as f64);
                times.extend(within.chain([pair[1].time]).flat_map(|time| {
                    let lap = move |lap: u32| {
                        (end * f64::from(lap) / laps / curve.length()).floor() * curve.length()
                    };
                    (0..laps as u32).map(move |it| time + lap(it))
                }));
            }
        }
        times.sort_by(f64::total_cmp);
        times.dedup();
        times
    }
}

fn curve(scene: &mut Scene, track: &Track) -> Checked<Curve> {
    let (path, period) = (&track.target.set, track.target.period);
    value::ranges(&track.target)?;
    if path.is_empty() || track.keys.is_empty() {
        return Err(Fault::new("needs set = \"a path\" and key = [{ time = 0, value = … }, …]"));
    }
    let slots = locate(scene, path).map_err(|fault| Fault::at("set", fault.to_string()))?;
    let fixed = || Fault::at("set", format!("{path} cannot change over time"));
    let slot = *slots.first().ok_or_else(fixed)?;
    let mut table = scene.table_mut(slot.0).ok_or_else(fixed)?.defaults();
    let kind = slot.1.map_or(Ok(Kind::Flag), |key| value::find(&*table, key, &[]).map(|param| param.kind))?;
    if !can_change(scene, slot, kind) {
        return Err(fixed());
    }
    let mut keys: Vec<TrackKey> = Vec::new();
    for (index, key) in track.keys.iter().enumerate() {
        let checked = value::ranges(key).and_then(|()| match key.time {
            time if keys.last().is_some_and(|last| time <= last.time) => {
                Err(Fault::at("time", "must be later than the key before"))
            }
            time if period.is_some_and(|period| time > period) => {
                Err(Fault::at("time", "must not be later than the track's period"))
            }
            _ => typed(&mut *table, slot.1, &key.value).map_err(|fault| Fault::at("value", fault.message)),
        });
        keys.push(TrackKey { value: checked.map_err(|fault| fault.in_entry("key", index, ""))?, ..*key });
    }
    if slot.1.is_some() {
        assign(scene, path, &literal(&keys[0].value)).map_err(|fault| Fault::at("set", fault.to_string()))?;
    }
    Ok(Curve { slots, kind, period, varies: keys.iter().any(|key| key.value != keys[0].value), keys })
}

/// Whatever chooses what is loaded, or sets the timing of something else, is fixed.
pub(crate) fn can_change(scene: &Scene, slot: Slot, kind: Kind) -> bool {
    match slot {
        (Place::Part(..), Some("without")) => true,
        _ if matches!(kind, Kind::Text | Kind::File | Kind::Which | Kind::Patterns) => false,
        (Place::Lamp(_), None) => false,
        (Place::Switch(_) | Place::Track(_) | Place::TrackKey(..), _) => false,
        (Place::Cue(..) | Place::Attachment(_), _) | (Place::Pose(..), None) => false,
        (Place::Camera | Place::CameraKey(_), Some("period" | "loop" | "time" | "ease")) => false,
        (Place::Placement(_), Some("z_up")) | (Place::Part(..), None | Some("each")) => false,
        (Place::Placement(_) | Place::Part(..), Some("receive_shadow")) => false,
        (Place::Effect(.., name), None) => !scene.is_surface(name),
        _ => true,
    }
}

/// A key's value as the parameter `key` of `table` holds it.
fn typed(table: &mut dyn Table, key: Option<&str>, value: &Value) -> Checked<Value> {
    let item = Item::Value(literal(value).parse().map_err(|_| Fault::new("every key needs one"))?);
    let Some(key) = key else {
        return item.as_bool().map(Value::Flag).ok_or_else(|| Fault::new("must be true or false"));
    };
    let param = value::find(table, key, &[])?;
    value::store(table, &param, &item)?;
    value::not_zero(table, key)?;
    match table.get(key) {
        // The output's format depends on it.
        Some(Value::Text(_)) if param.kind == Kind::Background => Err(Fault::new("must be a colour")),
        stored => Ok(stored.unwrap_or(Value::Auto)),
    }
}
