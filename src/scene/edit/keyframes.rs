//! Setting, moving and deleting the keys of tracks and of the camera.

use super::assign::locate;
use crate::scene::animate::tracks::can_change;
use crate::scene::data::camera::{Camera, CameraKey};
use crate::scene::data::character::Attachment;
use crate::scene::data::ease::Ease;
use crate::scene::data::place::Place;
use crate::scene::data::scene::Scene;
use crate::scene::data::track::{Track, TrackKey};
use crate::scene::file::value::literal;
use crate::scene::world::contents::World;
use crate::style::{Param, Value};
use crate::{Error, Result};

/// Keys nearer in time than this are one key. It is under a frame at the highest rate.
const SAME_TIME: f64 = 6e-4;

/// A row of keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    Camera,
    Track(usize),
}

impl Lane {
    pub fn place(self, key: usize) -> Place {
        match self {
            Self::Camera => Place::CameraKey(key),
            Self::Track(track) => Place::TrackKey(track, key),
        }
    }
}

/// `time` within the first lap, whose end counts as in it, and short enough to read.
fn within(time: f64, period: Option<f64>) -> f64 {
    let time = period.filter(|period| time > *period).map_or(time, |period| time % period);
    ((time * 1e4).round() / 1e4).min(period.unwrap_or(f64::MAX))
}

/// The index of the key at `time`, or else where one would go.
fn seek<T>(keys: &[T], time: f64, of: impl Fn(&T) -> f64) -> Result<usize, usize> {
    let index = keys.partition_point(|key| of(key) < time - SAME_TIME);
    keys.get(index).filter(|key| of(key) <= time + SAME_TIME).map(|_| index).ok_or(index)
}

impl World {
    /// Whether a track has a key for this parameter at `time`.
    pub(crate) fn has_key(&self, place: Place, key: &str, time: f64) -> bool {
        let curve = self.tracks.curve(place, key);
        curve.is_some_and(|it| seek(&it.keys, within(time, it.period), |key| key.time).is_ok())
    }
}

impl Scene {
    pub(crate) fn can_key(&self, place: Place, param: &Param) -> bool {
        match place {
            Place::CameraKey(_) | Place::Press(..) => false,
            // Such a track would take the sky away.
            Place::Settings if param.name == "background" && self.sky.is_some() => false,
            _ => can_change(self, (place, Some(param.name)), param.kind),
        }
    }

    /// The track that has the last word on a parameter.
    fn track_of(&self, place: Place, key: &'static str) -> Option<usize> {
        let mut scratch = (!self.tracks.is_empty()).then(|| self.clone())?;
        let mut slots = self.tracks.iter().map(|track| locate(&mut scratch, &track.target.set));
        slots.rposition(|slots| slots.is_ok_and(|slots| slots.contains(&(place, Some(key)))))
    }

    /// Sets a parameter; or if it has a track, its key at `time`.
    pub(crate) fn store(&mut self, place: Place, key: &'static str, value: Value, time: f64) -> Result<()> {
        if let Some(track) = self.track_of(place, key) {
            let Track { target, keys } = &mut self.tracks[track];
            let time = within(time, target.period);
            match seek(keys, time, |key| key.time) {
                Ok(index) => keys[index].value = value,
                Err(index) => keys.insert(index, TrackKey { time, value, ease: Ease::Linear }),
            }
            return Ok(());
        }
        let set =
            |scene: &mut Self| scene.table_mut(place).is_some_and(|table| table.set(key, value.clone()));
        match (place, key, &value) {
            // An assignment also drops the keys that would overrule this one.
            (Place::Camera, ..) => return self.set(&format!("camera.{key}={}", literal(&value))),
            (Place::Placement(object), "name", Value::Text(name)) => self.rename(object, name),
            (Place::Lamp(_), "name", _) => self.keeping_tracks(|scene| _ = set(scene), |place| vec![place]),
            // The joint was the other object's.
            (Place::Attachment(object), "to", Value::Text(to)) => {
                self.objects[object].character.attach = Some(Attachment { to: to.clone(), joint: None })
            }
            // Tracks know objects and parts by these.
            (
                Place::Placement(object) | Place::Part(object, _),
                "name" | "shape" | "model" | "node" | "material",
                _,
            ) => self.keeping_names(object, |scene| _ = set(scene)),
            _ if set(self) => {}
            _ => return Err(Error::input(format_args!("{key} does not take that value"))),
        }
        Ok(())
    }

    /// Keys a parameter with `value` at `time`, or deletes the key that is there.
    pub(crate) fn toggle_key(
        &mut self,
        place: Place,
        key: &'static str,
        value: Value,
        time: f64,
    ) -> Result<()> {
        let Some(track) = self.track_of(place, key) else {
            let path = self.own_path((place, Some(key)));
            let path = path.ok_or_else(|| Error::input(format_args!("{key} cannot change over time")))?;
            self.tracks.push(Track::new(path, Ease::Linear, [(within(time, None), value)]));
            return Ok(());
        };
        let Track { target, keys } = &self.tracks[track];
        match seek(keys, within(time, target.period), |key| key.time) {
            Ok(index) => self.delete_key(Lane::Track(track), index),
            Err(_) => self.store(place, key, value, time),
        }
    }

    /// Keys the camera at `time` with the place and the lens of a fixed one.
    pub(crate) fn key_camera(&mut self, fixed: Camera, time: f64) {
        if self.camera_keys.is_empty() {
            // Like a track, it holds at its last key.
            self.fix_camera(Camera { position: None, target: None, r#loop: false, ..fixed.clone() });
        }
        let own_fov = fixed.ortho_height.is_none() && fixed.fov != self.camera.fov;
        let (time, keys) = (within(time, self.camera.period), &mut self.camera_keys);
        let (position, target, fov) = (fixed.position, fixed.target, own_fov.then_some(fixed.fov));
        match seek(keys, time, |key| key.time) {
            Ok(index) => keys[index] = CameraKey { position, target, fov, ..keys[index] },
            Err(index) => keys.insert(index, CameraKey { time, position, target, fov, ease: Ease::Linear }),
        }
    }

    /// The time and the ease of each key.
    pub(crate) fn keys(&self, lane: Lane) -> Vec<(f64, Ease)> {
        match lane {
            Lane::Camera => self.camera_keys.iter().map(|key| (key.time, key.ease)).collect(),
            Lane::Track(track) => self
                .tracks
                .get(track)
                .iter()
                .flat_map(|it| &it.keys)
                .map(|key| (key.time, key.ease))
                .collect(),
        }
    }

    /// Moves a key to `time`, unless another is there, and returns its index after that.
    pub(crate) fn move_key(&mut self, lane: Lane, index: usize, time: f64) -> usize {
        fn shift<T>(keys: &mut Vec<T>, index: usize, to: usize, set: impl FnOnce(&mut T)) {
            let mut key = keys.remove(index);
            set(&mut key);
            keys.insert(to, key);
        }
        let period = if let Lane::Track(track) = lane { self.tracks[track].target.period } else { None };
        let time = within(time.clamp(0.0, period.unwrap_or(f64::MAX)), period);
        let Err(to) = seek(&self.keys(lane), time, |key| key.0) else { return index };
        let to = to - usize::from(to > index);
        match lane {
            Lane::Camera => shift(&mut self.camera_keys, index, to, |key| key.time = time),
            Lane::Track(track) => shift(&mut self.tracks[track].keys, index, to, |key| key.time = time),
        }
        to
    }

    /// The last key of a lane leaves its value behind.
    pub(crate) fn delete_key(&mut self, lane: Lane, index: usize) -> Result<()> {
        match lane {
            _ if self.keys(lane).len() > 1 => self.take_away(lane.place(index)),
            Lane::Camera => {
                let (key, camera) = (self.camera_keys[index].clone(), self.camera.clone());
                let (target, fov) = (key.target.or(camera.target), key.fov.unwrap_or(camera.fov));
                self.fix_camera(Camera {
                    position: key.position,
                    target,
                    fov,
                    period: None,
                    r#loop: true,
                    ..camera
                });
            }
            Lane::Track(track) => {
                let Track { target, keys } = self.tracks.remove(track);
                return self.set(&format!("{}={}", target.set, literal(&keys[index].value)));
            }
        }
        Ok(())
    }
}
