//! Edits that have the last word: a track that would overrule one is dropped.

use std::collections::{HashMap, HashSet};

use super::assign::{assign, locate};
use crate::scene::data::camera::Camera;
use crate::scene::data::effects::Catalog;
use crate::scene::data::place::{Place, Slot};
use crate::scene::data::scene::Scene;
use crate::style::EffectFile;
use crate::text::unknown;
use crate::{Error, Result};

impl Scene {
    /// Applies `PATH=VALUE`, such as `model.outline.period=20` or `background=transparent`. A track
    /// that would overrule it is dropped.
    pub fn set(&mut self, assignment: &str) -> Result<()> {
        let fail = |cause: &dyn std::fmt::Display| Error::input(format_args!("{assignment}: {cause}"));
        let (path, text) = assignment
            .split_once('=')
            .ok_or_else(|| fail(&"expected PATH=VALUE, such as model.outline.period=20"))?;
        let lost = self.overruled(|scene| locate(scene, path).unwrap_or_default(), text.trim() == "false");
        let slots = assign(self, path, text).map_err(|fault| fail(&fault))?;
        self.drop_tracks(&lost);
        slots
            .into_iter()
            .filter(|it| it.1.is_none() && text.trim() == "false")
            .for_each(|it| self.renumber(it.0));
        Ok(())
    }

    /// Gives every object an effect: a built-in one or one of the scene's own by name, or a `.glsl` file,
    /// which is [loaded](Scene::load_effect) first. An object that has it already keeps its values.
    pub fn add_effect(&mut self, name: &str) -> Result<()> {
        let name = if EffectFile::is_named(name.as_ref()) { self.load_effect(name)? } else { name };
        let names = Catalog::new(&self.effects).names;
        let Some(&name) = names.iter().find(|it| **it == name) else {
            return Err(Error::input(match self.post_named(name) {
                Ok(_) => format!("{name} is an effect of the whole frame; give it with --post {name}"),
                Err(_) => unknown("effect", name, names),
            }));
        };
        self.give_effect((0..self.objects.len()).map(|object| (object, None)), name);
        Ok(())
    }

    /// Gives some objects, or parts of them, the effect `name`.
    pub(crate) fn give_effect(
        &mut self,
        wearers: impl Iterator<Item = (usize, Option<usize>)> + Clone,
        name: &'static str,
    ) {
        let slots = wearers.clone().map(|(object, part)| (Place::Effect(object, part, name), None));
        let (lost, catalog) = (self.overruled(|_| slots.collect(), false), Catalog::new(&self.effects));
        for (object, part) in wearers {
            self.look_mut(object, part).map(|look| catalog.ensure(look, name));
            part.into_iter().for_each(|part| self.objects[object].parts[part].note_effect(name));
        }
        self.drop_tracks(&lost);
    }

    /// Takes away the table at `place`, with the tracks that would bring it back.
    #[cfg(feature = "viewer")]
    pub(crate) fn take_away(&mut self, place: Place) {
        let lost = self.overruled(|_| vec![(place, None)], true);
        self.remove(place);
        self.drop_tracks(&lost);
        self.renumber(place);
    }

    /// Makes this the camera, in place of any keys and tracks.
    pub fn fix_camera(&mut self, camera: Camera) {
        let lost = self.overruled(|_| vec![(Place::Camera, None)], true);
        (self.camera, self.camera_keys) = (camera, Vec::new());
        self.drop_tracks(&lost);
    }

    /// The tracks that would only undo an edit of the slots that `find` gives. `off`: it removes a table.
    fn overruled(&self, find: impl FnOnce(&mut Self) -> Vec<Slot>, off: bool) -> Vec<usize> {
        // Locating adds what is missing.
        let Some(mut scratch) = (!self.tracks.is_empty()).then(|| self.clone()) else { return Vec::new() };
        let edited: HashSet<Slot> = find(&mut scratch).into_iter().collect();
        let surfaces = Catalog::new(&self.effects).surfaces;
        let surface = |slot: &Slot| match slot.0 {
            Place::Effect(object, part, name) if surfaces.contains(&name) => Some(((object, part), name)),
            _ => None,
        };
        let worn: HashMap<_, _> =
            edited.iter().filter(|it| !off || it.1.is_some()).filter_map(surface).collect();
        let by_angles = |slot: &Slot| match slot {
            (Place::Camera, Some("yaw" | "pitch")) => Some(true),
            (Place::Camera, Some("position" | "from_model") | None) | (Place::CameraKey(_), _) => Some(false),
            _ => None,
        };
        let placed = edited.iter().filter(|it| it.0 == Place::Camera).find_map(by_angles);
        let is_lost = |slot: &Slot| {
            let removed = |place| off && edited.contains(&(place, None));
            let outer_removed = match slot.0 {
                Place::Effect(object, part, name) => {
                    name.split_once('.').is_some_and(|(outer, _)| removed(Place::Effect(object, part, outer)))
                }
                _ => false,
            };
            let displaced = match slot.0 {
                Place::Effect(object, Some(part), _) => removed(Place::Part(object, part)),
                Place::Sky => edited.contains(&(Place::Settings, Some("background"))),
                _ => placed.zip(by_angles(slot)).is_some_and(|ways| ways != (true, true)),
            };
            let replaced =
                surface(slot).is_some_and(|(wearer, name)| worn.get(&wearer).is_some_and(|it| *it != name));
            edited.contains(slot) || removed(slot.0) || outer_removed || displaced || replaced
        };
        let slots =
            self.tracks.iter().map(|track| locate(&mut scratch, &track.target.set).unwrap_or_default());
        slots
            .enumerate()
            .filter(|(_, slots)| !slots.is_empty() && slots.iter().all(is_lost))
            .map(|it| it.0)
            .collect()
    }

    /// After a lamp has gone, the tracks that name later ones by their indices follow them.
    fn renumber(&mut self, gone: Place) {
        let Place::Lamp(gone) = gone else { return };
        for path in self.tracks.iter_mut().map(|track| &mut track.target.set) {
            if let Some((name, key)) = path.strip_prefix("lamp.").and_then(|rest| rest.split_once('.'))
                && self.lamps.iter().all(|lamp| lamp.name != name)
                && let Some(index) = name.parse::<usize>().ok().filter(|index| *index > gone)
            {
                *path = format!("lamp.{}.{key}", index - 1);
            }
        }
    }

    fn drop_tracks(&mut self, lost: &[usize]) {
        lost.iter().rev().for_each(|index| drop(self.tracks.remove(*index)));
    }
}
