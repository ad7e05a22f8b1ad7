//! An object's `play`, `morph` and `joint`, with their names looked up in its model.

use std::collections::HashMap;
use std::sync::Arc;

use crate::asset::{JointNames, Model, Morph, Posture, Routine, Stint};
use crate::scene::animate::curve::Curve;
use crate::scene::animate::tracks::Tracks;
use crate::scene::data::character::{Character, Posed};
use crate::scene::data::object::{Object, turn};
use crate::scene::data::place::Place;
use crate::scene::file::fault::{Checked, Fault};
use crate::style::{Table, Value};
use crate::text::unknown;

/// What one name of a pose stands for.
#[derive(Debug)]
enum Control {
    Morph(Morph),
    Joint(usize),
}

#[derive(Debug)]
struct Entry {
    name: &'static str,
    control: Control,
    value: Value,
    curve: Option<Curve>,
}

#[derive(Debug)]
pub(crate) struct Acting {
    pub routine: Arc<Routine>,
    entries: Vec<Entry>,
}

impl Acting {
    /// For the scene's object `index`.
    pub fn new(index: usize, object: &Object, model: &Model, tracks: &Tracks) -> Checked<Self> {
        let (stints, entries) = (stints(object, model)?, entries(index, &object.character, model, tracks)?);
        let places = Posed::ALL.map(|posed| Place::Pose(index, posed));
        let times =
            if entries.iter().any(|it| it.curve.is_some()) { tracks.moments_of(&places) } else { vec![0.0] };
        let count = times.len().min(Routine::MOST_POSTURES);
        let times = (0..count).map(|nth| times[nth * (times.len() - 1) / (count - 1).max(1)]);
        let mut postures: Vec<_> = times.map(|time| posture(&entries, |it| it.at(time))).collect();
        postures.dedup();
        Ok(Self { routine: Routine { stints, postures }.into(), entries })
    }

    /// Whether tracks change its posture.
    pub fn is_keyed(&self) -> bool {
        self.entries.iter().any(|it| it.curve.is_some())
    }

    /// At `time` of the scene.
    pub fn posture(&self, time: f64) -> Posture {
        posture(&self.entries, |it| it.at(time))
    }

    /// With the values that the object's tables have now.
    pub fn posture_of(&self, character: &Character) -> Posture {
        posture(&self.entries, |it| {
            let table = if let Control::Morph(_) = it.control { &character.morph } else { &character.joint };
            table.get(it.name).unwrap_or(it.value.clone())
        })
    }
}

impl Entry {
    fn at(&self, time: f64) -> Value {
        self.curve.as_ref().map_or(self.value.clone(), |curve| curve.at(time))
    }
}

fn posture(entries: &[Entry], value: impl Fn(&Entry) -> Value) -> Posture {
    let mut posture = Posture::default();
    for entry in entries {
        match (&entry.control, value(entry)) {
            (Control::Morph(morph), Value::Number(weight)) => {
                posture.morphs.push((morph.clone(), weight as f32))
            }
            (Control::Joint(node), Value::Vector(degrees)) => posture.turns.push((*node, turn(degrees))),
            _ => {}
        }
    }
    posture
}

fn stints(object: &Object, model: &Model) -> Checked<Vec<Stint>> {
    if object.character.play.is_empty() {
        let clips =
            model.playing(&object.placement.animation).map_err(|error| Fault::new(error.to_string()))?;
        return Ok(Routine::from_iter(&clips).stints);
    }
    let mut stints: Vec<Stint> = Vec::new();
    for (index, cue) in object.character.play.iter().enumerate() {
        let blame = |key, message: String| Fault::at(key, message).in_entry("play", index, "");
        let clips = model.playing(&cue.clip).map_err(|error| blame("clip", error.to_string()))?;
        let follows = |last: &Stint| last.at + (last.length(model) - cue.blend).max(last.blend);
        let at = cue.at.or(stints.last().map(follows)).unwrap_or(0.0);
        if let Some(last) = stints.last().filter(|last| last.at > at) {
            return Err(blame(
                "at",
                format!("must be later than the entry before, which starts at {:.3} s", last.at),
            ));
        }
        stints.push(Stint { clips, at, blend: cue.blend, loops: cue.r#loop, speed: cue.speed });
    }
    Ok(stints)
}

fn entries(index: usize, character: &Character, model: &Model, tracks: &Tracks) -> Checked<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut add = |posed, name, value: &Value, control| {
        let curve = tracks.curve(Place::Pose(index, posed), name).cloned();
        entries.push(Entry { name, control, value: value.clone(), curve });
    };
    if !character.morph.is_empty() {
        let morphs = model.morphs();
        let known: HashMap<_, _> = morphs.iter().map(|(name, morph)| (name.as_str(), morph)).collect();
        for (name, value) in character.morph.iter() {
            let morph = known.get(name).ok_or_else(|| {
                let names = morphs.iter().map(|it| it.0.as_str());
                Fault::at("morph", unknown("morph", name, names) + " (`tensen info` lists them)")
            })?;
            add(Posed::Morph, name, value, Control::Morph((*morph).clone()));
        }
    }
    if !character.joint.is_empty() {
        let names = JointNames::new(&model.rig);
        for (name, value) in character.joint.iter() {
            let node = names.find(name).map_err(|error| Fault::at("joint", error.to_string()))?;
            add(Posed::Joint, name, value, Control::Joint(node));
        }
    }
    Ok(entries)
}
