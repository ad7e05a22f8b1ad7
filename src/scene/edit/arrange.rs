//! Adding, copying, renaming and deleting objects, with the tracks and switches that name them.

use std::collections::HashSet;
use std::path::Path;

use super::assign::locate;
use crate::scene::data::character::Attachment;
use crate::scene::data::object::Object;
use crate::scene::data::paths::seen_from;
use crate::scene::data::place::{Place, Slot};
use crate::scene::data::scene::Scene;
use crate::scene::file::character::parents;

impl Place {
    fn object(self) -> Option<usize> {
        match self {
            Self::Placement(object) | Self::Part(object, _) | Self::Effect(object, ..) => Some(object),
            Self::Cue(object, _) | Self::Pose(object, _) | Self::Attachment(object) => Some(object),
            _ => None,
        }
    }

    /// The same table of another object.
    fn of(self, object: usize) -> Self {
        match self {
            Self::Placement(_) => Self::Placement(object),
            Self::Part(_, part) => Self::Part(object, part),
            Self::Effect(_, part, name) => Self::Effect(object, part, name),
            Self::Pose(_, posed) => Self::Pose(object, posed),
            other => other,
        }
    }
}

impl Scene {
    /// An object for the model file at `path`, which is relative to the working folder.
    pub(crate) fn model_object(&self, path: &Path) -> Object {
        Object::model(seen_from(&self.folder, path))
    }

    /// Adds it last, under a name of its own.
    pub(crate) fn add_object(&mut self, object: Object) {
        let name = self.free_name(object.name());
        self.objects.push(object.named(name));
    }

    /// Adds a copy last, with copies of its tracks.
    pub(crate) fn duplicate(&mut self, object: usize) {
        let copy = self.objects.len();
        self.keeping_tracks(
            |scene| scene.add_object(scene.objects[object].clone()),
            |place| if place.object() == Some(object) { vec![place, place.of(copy)] } else { vec![place] },
        );
    }

    pub(crate) fn delete(&mut self, object: usize) {
        self.rewire(object, "");
        self.carried_by(object).into_iter().for_each(|prop| self.remove(Place::Attachment(prop)));
        self.keeping_tracks(
            |scene| drop(scene.objects.remove(object)),
            |place| match place.object() {
                Some(index) if index == object => Vec::new(),
                Some(index) if index > object => vec![place.of(index - 1)],
                _ => vec![place],
            },
        );
    }

    pub(crate) fn rename(&mut self, object: usize, name: &str) {
        self.rewire(object, name);
        self.keeping_names(object, |scene| scene.objects[object].placement.name = name.into());
    }

    /// Makes a change by which an object may get another name, and gives that to the tracks and the props that have the old one.
    pub(crate) fn keeping_names(&mut self, object: usize, change: impl Fn(&mut Self)) {
        let props = self.carried_by(object);
        self.keeping_tracks(change, |place| vec![place]);
        for prop in props {
            let name = self.objects[object].name().to_owned();
            self.objects[prop].character.attach.iter_mut().for_each(|it| it.to.clone_from(&name));
        }
    }

    /// Puts an object at the origin of another, which then carries it.
    pub(crate) fn attach(&mut self, object: usize, parent: usize) {
        self.name_apart(parent);
        let to = self.objects[parent].name().into();
        self.objects[object].character.attach = Some(Attachment { to, joint: None });
        self.objects[object].placement.position = [0.0; 3];
    }

    /// The objects that are attached to this one.
    pub(crate) fn carried_by(&self, object: usize) -> Vec<usize> {
        let parents = parents(self).unwrap_or_default().into_iter().enumerate();
        parents.filter(|it| it.1 == Some(object)).map(|it| it.0).collect()
    }

    /// Gives one object the effects of another, and their tracks, in place of its own.
    pub(crate) fn copy_look(&mut self, from: usize, to: usize) {
        if from == to {
            return;
        }
        self.name_apart(to);
        self.keeping_tracks(
            |scene| scene.objects[to].look = scene.objects[from].look.clone(),
            |place| match place {
                Place::Effect(object, None, _) if object == to => Vec::new(),
                Place::Effect(object, None, _) if object == from => vec![place, place.of(to)],
                _ => vec![place],
            },
        );
    }

    /// The path by which a track reaches this slot and no other. An object is named for it if need be.
    pub(crate) fn own_path(&mut self, slot: Slot) -> Option<String> {
        slot.0.object().into_iter().for_each(|object| self.name_apart(object));
        self.path_to(slot)
    }

    fn name_apart(&mut self, object: usize) {
        let it = &self.objects[object];
        if it.placement.name.is_empty()
            && self.objects.iter().filter(|twin| twin.name() == it.name()).count() > 1
        {
            self.rename(object, &self.free_name(it.name()));
        }
    }

    /// `cube`, or else the first of `cube-2`, `cube-3` and so on that no object has.
    fn free_name(&self, wanted: &str) -> String {
        let taken: HashSet<_> = self.objects.iter().map(Object::name).collect();
        let numbered = wanted.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
        let stem = numbered.map_or(wanted, |it| it.0);
        let names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        names.take(taken.len() + 2).find(|name| !taken.contains(name.as_str())).unwrap_or_default()
    }

    /// The switches whose button this object is take the object `name`, or none if that is empty.
    fn rewire(&mut self, object: usize, name: &str) {
        let old = &self.objects[object].placement.name;
        for switch in self.switches.iter_mut().filter(|it| it.wiring.button.as_ref() == Some(old)) {
            switch.wiring.button = (!name.is_empty()).then(|| name.into());
        }
    }

    fn path_to(&self, (place, key): Slot) -> Option<String> {
        let object = |index: usize| match self.objects[index].name() {
            name @ ("camera" | "light" | "sky" | "switch" | "track") => format!("\"{name}\""),
            name => name.into(),
        };
        let part =
            |index, part: usize| format!("{}.part.{}", object(index), self.objects[index].parts[part].name());
        let table = match place {
            Place::Settings => return key.map(Into::into),
            Place::Camera => "camera".into(),
            Place::CameraKey(index) => format!("camera.key.{index}"),
            Place::Light => "light".into(),
            Place::Sky => "sky".into(),
            Place::Post(name) => format!("post.{name}"),
            Place::Fog => "fog".into(),
            Place::Lamp(index) if self.lamps[index].name.is_empty() => format!("lamp.{index}"),
            Place::Lamp(index) => format!("lamp.{}", self.lamps[index].name),
            Place::Placement(index) => object(index),
            Place::Pose(index, posed) => format!("{}.{}", object(index), posed.key()),
            Place::Part(index, number) => part(index, number),
            Place::Effect(index, None, name) => format!("{}.{name}", object(index)),
            Place::Effect(index, Some(number), name) => format!("{}.{name}", part(index, number)),
            _ => return None,
        };
        Some(key.map_or_else(|| table.clone(), |key| format!("{table}.{key}")))
    }

    /// Makes `change`, and points each track at the places to which `moved` says that its tables went.
    pub(crate) fn keeping_tracks(&mut self, change: impl Fn(&mut Self), moved: impl Fn(Place) -> Vec<Place>) {
        let tracks = std::mem::take(&mut self.tracks);
        // Locating adds what is missing.
        let Some(mut scratch) = (!tracks.is_empty()).then(|| self.clone()) else { return change(self) };
        let before: Vec<_> =
            tracks.iter().map(|it| locate(&mut scratch, &it.target.set).unwrap_or_default()).collect();
        change(self);
        change(&mut scratch);
        for (track, slots) in tracks.into_iter().zip(before) {
            let wanted =
                slots.iter().flat_map(|&(place, key)| moved(place).into_iter().map(move |it| (it, key)));
            let wanted: Vec<Slot> = wanted.collect();
            let mut seen = HashSet::new();
            let mut paths: Vec<_> = wanted.iter().filter_map(|slot| scratch.path_to(*slot)).collect();
            paths.retain(|path| seen.insert(path.clone()));
            // As it was spelt, if that still fits: it may be a `*`.
            let now = locate(&mut scratch, &track.target.set).unwrap_or_default();
            if !now.is_empty() && HashSet::<Slot>::from_iter(now) == HashSet::from_iter(wanted) {
                paths = vec![track.target.set.clone()];
            }
            for set in paths {
                let mut track = track.clone();
                track.target.set = set;
                self.tracks.push(track);
            }
        }
    }
}
