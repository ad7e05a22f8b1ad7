//! Bringing a world to another time in place. Only what tracks key is touched.

use std::collections::{BTreeMap, HashMap};

use super::tracks::{Binding, Target};
use crate::scene::data::place::Place;
use crate::scene::data::scene::Scene;
use crate::scene::world::actor::ClipClock;
use crate::scene::world::contents::World;
use crate::style::{Background, Look, Sky, Value, param::Field};

/// What [`World::advance`] changed. Each list rises and has no index twice.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Changes {
    /// The objects with a new value in their placement.
    pub placements: Vec<usize>,
    /// The objects whose clips have another speed or start, or whose morphs or joints changed.
    pub poses: Vec<usize>,
    /// The things with a new value in an effect, or whose object has a new `shadow` or `inverted`.
    pub looks: Vec<usize>,
    /// Those of `looks` that changed in more than values of effects: they gained or lost one, or their object changed.
    pub effects: Vec<usize>,
    /// The objects of which a part was shown or hidden.
    pub visibility: Vec<usize>,
    /// Whether the background or the reference height changed.
    pub settings: bool,
    /// Whether a value of the camera or of its keys did.
    pub camera: bool,
    /// Whether the light did.
    pub light: bool,
    /// Whether the sky did, or came or went.
    pub sky: bool,
    /// Whether a lamp did.
    pub lamps: bool,
    /// Whether the fog did, or came or went.
    pub fog: bool,
    /// Whether an effect of the frame did, or came or went.
    pub post: bool,
}

impl Changes {
    /// Whether nothing changed.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The tracks of one period on one target, which an export bakes together. Parts overlap, so an object's count as one.
pub(crate) struct Timeline {
    pub period: Option<f64>,
    pub targets: Vec<(Target, Vec<Binding>)>,
}

impl Timeline {
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.targets.iter().flat_map(|(_, bindings)| bindings)
    }
}

impl World {
    /// A copy that is [advanced](World::advance) to `time`; none if it has no tracks.
    pub fn at(&self, time: f64) -> Option<Self> {
        let mut now = (!self.tracks.curves.is_empty() && time.is_finite()).then(|| self.clone())?;
        now.advance(time);
        Some(now)
    }

    /// Gives it the values that its tracks have at `time`, which may be earlier than the last. The cost grows with the
    /// tracks alone. Its models, images, things and bounds stay.
    ///
    /// A keyed rate, such as `spin` or an effect's `period`, takes the steady value that would have come just as far
    /// since time 0. For a pen's `speed` and `period`, see [`World::marched`].
    pub fn advance(&mut self, time: f64) -> Changes {
        let (tracks, mut changes) = (self.tracks.clone(), Changes::default());
        for (target, bindings) in tracks.targets.iter().filter(|_| time.is_finite()) {
            self.patch(*target, bindings, (time, true), &mut changes);
        }
        self.finish(&mut changes);
        changes
    }

    /// Its background and its sky at `time`.
    pub(crate) fn surroundings(&self, time: f64) -> (Background, Option<Sky>) {
        let loaded = self.loaded.as_deref().unwrap_or(&self.scene);
        let keyed = self
            .tracks
            .curve(Place::Settings, "background")
            .and_then(|it| Background::from_value(it.at(time)));
        let mut bindings = self.tracks.targets.iter().flat_map(|(_, bindings)| bindings);
        let is_off = bindings.any(|&(slot, curve)| {
            slot == (Place::Sky, None) && self.tracks.curves[curve].at(time) == Value::Flag(false)
        });
        let sky = loaded
            .sky
            .as_ref()
            .filter(|_| !is_off)
            .map(|sky| self.tracks.table(Place::Sky, sky, time).into_owned());
        (keyed.unwrap_or(self.background()), sky)
    }

    /// Its tracks, in groups that change separate values.
    pub(crate) fn timelines(&self) -> Vec<Timeline> {
        let (mut timelines, mut known) = (Vec::<Timeline>::new(), HashMap::new());
        for (target, bindings) in &self.tracks.targets {
            let mut by_period = BTreeMap::<_, Vec<_>>::new();
            for binding in bindings {
                by_period
                    .entry(self.tracks.curves[binding.1].period.map(f64::to_bits))
                    .or_default()
                    .push(*binding);
            }
            let group = if let Target::Table(Place::Part(object, _)) = target {
                Target::Table(Place::Part(*object, 0))
            } else {
                *target
            };
            for (period, bindings) in by_period {
                let nth = *known.entry((group, period)).or_insert(timelines.len());
                timelines.extend(
                    (nth == timelines.len())
                        .then(|| Timeline { period: period.map(f64::from_bits), targets: Vec::new() }),
                );
                timelines[nth].targets.push((*target, bindings));
            }
        }
        timelines
    }

    /// Gives it the values that one timeline's keys have at `time`. Rates are left as they are keyed, and things as they were.
    pub(crate) fn show_keys(&mut self, timeline: &Timeline, time: f64) {
        for (target, bindings) in &timeline.targets {
            self.patch(*target, bindings, (time, false), &mut Changes::default());
        }
    }

    /// Starts a target afresh from the scene as it was loaded, stores the values of `time` in it, and notes what differs.
    fn patch(
        &mut self,
        target: Target,
        bindings: &[Binding],
        (time, steady): (f64, bool),
        changes: &mut Changes,
    ) {
        let contents = self.contents_mut();
        let (scene, tracks) = (&mut contents.scene, &contents.tracks);
        let Some(loaded) = &contents.loaded else { return };
        let store = |scene: &mut Scene| {
            for &((place, key), curve) in bindings {
                key.zip(scene.table_mut(place))
                    .map(|(key, table)| table.set(key, tracks.curves[curve].at(time)));
            }
            for (nth, &((place, key), curve)) in bindings.iter().enumerate() {
                if key.is_none() && tracks.curves[curve].at(time) != Value::Flag(true) {
                    scene.remove(place);
                }
                let is_first = bindings[..nth].iter().all(|earlier| earlier.0.0 != place);
                if let Some(table) = scene.table_mut(place).filter(|_| steady && is_first) {
                    tracks.steady(place, table, time);
                }
            }
            if let Target::Look(object, None) = target {
                scene.objects[object].outline_if_switched();
            }
        };
        /// Gives what `scene.PATH` held before, if that has changed.
        macro_rules! renewed {
            ($($path:tt)+) => {{
                let old = std::mem::replace(&mut scene.$($path)+, Clone::clone(&loaded.$($path)+));
                store(scene);
                Some(old).filter(|old| *old != scene.$($path)+)
            }};
        }
        match target {
            Target::Table(Place::Settings) => changes.settings |= renewed!(settings).is_some(),
            Target::Table(Place::Camera) => changes.camera |= renewed!(camera).is_some(),
            Target::Table(Place::CameraKey(index)) => {
                changes.camera |= renewed!(camera_keys[index]).is_some()
            }
            Target::Table(Place::Light) => changes.light |= renewed!(light).is_some(),
            Target::Table(Place::Lamp(index)) => changes.lamps |= renewed!(lamps[index]).is_some(),
            Target::Table(Place::Fog) => changes.fog |= renewed!(fog).is_some(),
            Target::Table(Place::Sky) => changes.sky |= renewed!(sky).is_some(),
            Target::Table(Place::Part(object, part)) => {
                let Some(old) = renewed!(objects[object].parts[part].selection) else { return };
                let new = &scene.objects[object].parts[part].selection;
                changes.visibility.extend((old.visible != new.visible).then_some(object));
                changes.effects.extend((old.without != new.without).then_some(object));
            }
            Target::Table(Place::Placement(object)) => {
                let Some(old) = renewed!(objects[object].placement) else { return };
                let (new, actor) = (&scene.objects[object].placement, &mut contents.actors[object]);
                let clock =
                    (old.animation_speed, old.animation_start) != (new.animation_speed, new.animation_start);
                actor.clock = ClipClock::new(new, actor.clock.keyed);
                changes.placements.push(object);
                changes.poses.extend(clock.then_some(object));
                if (old.shadow, old.inverted) != (new.shadow, new.inverted) {
                    changes.effects.extend([object].into_iter().chain(actor.groups()));
                }
            }
            Target::Table(Place::Pose(object, posed)) => {
                let old = scene.objects[object].character.pose(posed).clone();
                scene.objects[object]
                    .character
                    .pose_mut(posed)
                    .clone_from(loaded.objects[object].character.pose(posed));
                store(scene);
                changes.poses.extend((old != *scene.objects[object].character.pose(posed)).then_some(object));
            }
            Target::Post => changes.post |= renewed!(post).is_some(),
            Target::Look(object, part) => {
                let old = match part {
                    Some(part) => renewed!(objects[object].parts[part].look),
                    None => renewed!(objects[object].look),
                };
                let Some((old, new)) = old.zip(scene.look_mut(object, part)) else { return };
                let names = |look: &Look| look.tables().iter().map(|table| table.name()).collect::<Vec<_>>();
                let list = if names(&old) == names(new) { &mut changes.looks } else { &mut changes.effects };
                list.extend(contents.actors[object].things(object, part));
            }
            // Nothing else can be keyed.
            Target::Table(_) => {}
        }
    }

    fn finish(&mut self, changes: &mut Changes) {
        changes.looks.extend(&changes.effects);
        let Changes { placements, poses, looks, effects, visibility, .. } = changes;
        for list in [placements, poses, looks, effects, visibility] {
            list.sort_unstable();
            list.dedup();
        }
        changes.visibility.iter().for_each(|object| self.relist_parts(*object));
    }
}
