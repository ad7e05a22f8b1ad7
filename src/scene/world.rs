//! A scene with its files read: what the renderer draws.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use glam::{DAffine3, DVec3};

use super::actor::{Actor, Thing};
use super::data::{MAX_PARTS, MAX_TRIANGLES, Scene};
use super::fault::{Fault, unknown};
use super::files::{Files, Stamp, check_named};
use super::framing::{Subject, solid};
use super::switch::Presses;
use crate::asset::{Bounds, HdrImage};
use crate::style::{Clip, Look};
use crate::{Error, Result};

/// A checked scene with its models and images. The GPU relies on the checks, so its [`Contents`] can be
/// read and not changed: change a copy of its scene, and [`reload`](World::reload) that.
///
/// ```compile_fail,E0596
/// let mut world = tensen::scene::World::load(Default::default()).unwrap();
/// world.actors.clear();
/// ```
#[derive(Debug, Clone)]
pub struct World(Contents);

/// What a [`World`] holds.
#[derive(Debug, Clone)]
pub struct Contents {
    /// The scene. An object that follows a switch has an outline here, even if it was given none.
    pub scene: Scene,
    /// One for each of the scene's objects.
    pub actors: Vec<Actor>,
    /// Holds everything at every time, throb included. It is never empty, nor a point.
    pub bounds: Bounds,
    things: Arc<[Thing]>,
    files: Arc<Files>,
    /// The object and the index of the model's camera that the scene looks through.
    pub(super) model_camera: Option<(usize, usize)>,
    pub(super) subject: Arc<OnceLock<Subject>>,
}

impl Deref for World {
    type Target = Contents;

    fn deref(&self) -> &Contents {
        &self.0
    }
}

impl World {
    /// Checks `scene` and reads its files.
    pub fn load(scene: Scene) -> Result<Self> {
        Self::load_beside(scene, &Files::default())
    }

    /// As [`World::load`], but keeps this world's models and images whose files have not changed.
    pub fn reload(&self, scene: Scene) -> Result<Self> {
        Self::load_beside(scene, &self.files)
    }

    fn load_beside(mut scene: Scene, old: &Files) -> Result<Self> {
        scene.check()?;
        scene.paths().collect::<BTreeSet<_>>().iter().try_for_each(|path| check_named(&scene, path))?;
        let switches = scene.switches.iter().map(|switch| &switch.wiring).enumerate();
        let rulers: HashMap<_, _> = switches.clone().map(|(index, it)| (&it.name, index)).collect();
        let buttons: HashMap<_, _> =
            switches.filter_map(|(index, it)| Some((it.button.as_ref()?, index))).collect();
        let mut files = Files::default();
        let (mut actors, mut triangles, mut parts) = (Vec::new(), 0, 0);
        for (index, object) in scene.objects.iter().enumerate() {
            let placement = &object.placement;
            let blame = |error: Error| {
                Error::new(
                    error.kind(),
                    Fault::new(error.to_string()).in_entry("object", index, object.name()),
                )
            };
            for (path, color) in object.images() {
                files.load_image(scene.folder.join(path), color, old)?;
            }
            let measured = match object.geometry {
                Some(_) => files.model(object, &scene, old).map_err(blame)?,
                None => files.model(object, &scene, old)?,
            };
            triangles += measured.triangles;
            parts += measured.model.parts.len() as u64;
            if triangles > MAX_TRIANGLES || parts > MAX_PARTS {
                let limits = format!("{MAX_TRIANGLES} triangles or {MAX_PARTS} mesh instances");
                return Err(blame(Error::input(format_args!(
                    "it takes the scene past the limit of {limits}"
                ))));
            }
            let clips = measured.model.playing(&placement.animation).map_err(blame)?;
            let button = buttons.get(&placement.name).copied();
            let switch = placement.switch.as_ref().and_then(|name| rulers.get(name)).copied();
            let still = placement.is_still() && button.is_none();
            let (bounds, gist) = measured.through(&clips);
            let clip = clips.first().copied();
            actors.push(Actor {
                bounds,
                gist,
                model: measured.model.clone(),
                clips,
                clip,
                still,
                switch,
                button,
            });
        }
        for object in scene.objects.iter_mut().filter(|object| object.placement.switch.is_some()) {
            object.look.outline.get_or_insert_default();
        }
        let model_camera = model_camera(&scene.camera.from_model, &actors)?;
        let whole = |(object, actor): (usize, &Actor)| Thing {
            object,
            parts: (0..actor.model.parts.len()).collect(),
            bounds: actor.bounds,
        };
        let (things, files) = (actors.iter().enumerate().map(whole).collect(), files.into());
        let (bounds, subject) = (Bounds::EMPTY, Arc::default());
        let mut world = Self(Contents { scene, actors, bounds, things, files, model_camera, subject });
        world.0.bounds =
            solid((0..world.actors.len()).map(|it| world.sweep(it)).fold(Bounds::EMPTY, Bounds::union));
        Ok(world)
    }

    /// What effects treat as one: each object in order, then their parts.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// A thing's effects.
    pub fn look(&self, thing: usize) -> &Look {
        &self.scene.objects[self.things[thing].object].look
    }

    /// Every thing that holds one part of an object's model: the object, then its parts in order.
    pub fn holders(&self, object: usize, _part: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        std::iter::once(object)
    }

    /// The thing whose surface and box one part of an object's model takes; none if it is left out.
    pub fn wearer(&self, object: usize, _part: usize) -> Option<usize> {
        Some(object)
    }

    /// The world with the values that its tracks have at `time`; none if it has no tracks.
    pub fn at(&self, _time: f64) -> Option<Self> {
        None
    }

    /// The longest loop of any clip, camera move or switch, in seconds, if anything loops.
    pub fn loop_time(&self) -> Option<f64> {
        let clips = self.actors.iter().map(Actor::loop_time);
        let switches = self.scene.switches.iter().filter_map(|switch| switch.wiring.period);
        let camera = self.scene.camera.loop_time(&self.scene.camera_keys);
        clips.chain(switches).chain(camera).filter(|time| *time > 0.0).reduce(f64::max)
    }

    /// The image that an effect's parameter names, by the path in that parameter.
    pub fn image(&self, path: impl AsRef<Path>) -> Option<&Arc<HdrImage>> {
        self.files.image(self.scene.folder.join(path), true)
    }

    /// The same for a `sampler2D` that is no `source_color`: its values as they are stored.
    pub fn raw_image(&self, path: impl AsRef<Path>) -> Option<&Arc<HdrImage>> {
        self.files.image(self.scene.folder.join(path), false)
    }

    /// Every model, buffer, material and image file that was read, as it was then, and every effect file.
    pub fn files(&self) -> BTreeMap<PathBuf, Stamp> {
        let effects = self.scene.effects.iter().flat_map(|entry| entry.file.paths());
        effects.map(|path| (path.clone(), Stamp::of(&path))).chain(self.files.stamps().cloned()).collect()
    }

    /// What was amiss with the models without keeping them from loading.
    pub fn notes(&self) -> BTreeSet<&str> {
        self.actors.iter().flat_map(|actor| &actor.model.notes).map(String::as_str).collect()
    }

    /// An object's `world_from_model` at `time`, with every switch following its timing.
    pub fn transform(&self, object: usize, time: f64) -> DAffine3 {
        self.transform_pressed(object, time, &Presses::default())
    }

    /// As [`World::transform`], with the buttons of switches held by hand down or up.
    pub fn transform_pressed(&self, object: usize, time: f64, presses: &Presses) -> DAffine3 {
        let placed = self.scene.objects[object].placement.transform(time);
        let Some(switch) = self.actors[object].button else { return placed };
        let travel = presses.held(switch).map_or_else(|| self.scene.switches[switch].travel(time), f64::from);
        placed * DAffine3::from_translation(DVec3::NEG_Y * travel * self.sink(object))
    }

    /// Whether a switch is down.
    pub fn is_pressed(&self, switch: usize, time: f64, presses: &Presses) -> bool {
        presses.held(switch).unwrap_or_else(|| self.scene.switches[switch].is_pressed(time))
    }

    /// `Some(true)`: solid, with no outline. `Some(false)`: outline only. `None`: no switch rules it.
    pub fn switched(&self, object: usize, time: f64, presses: &Presses) -> Option<bool> {
        let pressed = self.is_pressed(self.actors[object].switch?, time, presses);
        Some(pressed != self.scene.objects[object].placement.inverted)
    }

    /// How solid an object is, from 0, outline only, to 1, with no outline. `None`: no switch rules it.
    pub fn solidity(&self, object: usize, time: f64, presses: &Presses) -> Option<f64> {
        self.switched(object, time, presses).map(f64::from)
    }

    /// The farthest that throb moves an object's surface, in model space.
    pub fn throb_reach(&self, object: usize) -> f64 {
        let throb = self.scene.objects[object].look.throb.as_ref();
        throb.map_or(0.0, |throb| {
            (throb.breath + throb.pulse) * self.actors[object].bounds.size().max_element()
        })
    }

    /// A box in the world that holds one object at every time.
    pub fn sweep(&self, object: usize) -> Bounds {
        let mut bounds = self.actors[object].bounds;
        if bounds.is_empty() {
            return Bounds::EMPTY;
        }
        bounds.min.y -= self.sink(object);
        self.scene.objects[object].placement.sweep(bounds.grown(self.throb_reach(object)))
    }

    /// How far a button goes down, in model space.
    pub(super) fn sink(&self, object: usize) -> f64 {
        let actor = &self.actors[object];
        actor
            .button
            .map_or(0.0, |switch| self.scene.switches[switch].wiring.depth * actor.bounds.size().y.max(0.0))
    }
}

/// Finds the camera that `choice` names, counting through the objects' models in order.
fn model_camera(choice: &Clip, actors: &[Actor]) -> Result<Option<(usize, usize)>> {
    let cameras = || {
        actors.iter().enumerate().flat_map(|(object, actor)| {
            actor
                .model
                .cameras
                .iter()
                .enumerate()
                .map(move |(index, camera)| ((object, index), camera.name.as_str()))
        })
    };
    let found = match choice {
        Clip::Off => return Ok(None),
        Clip::First => cameras().next().ok_or_else(|| "no model of the scene has a camera".into()),
        Clip::Index(index) => cameras()
            .nth(*index as usize)
            .ok_or_else(|| format!("the scene's models have {} cameras, numbered from 0", cameras().count())),
        Clip::Named(name) => {
            cameras().find(|it| it.1 == name).ok_or_else(|| unknown("camera", name, cameras().map(|it| it.1)))
        }
    };
    found.map(|it| Some(it.0)).map_err(|cause| Error::input(Fault::at("from_model", cause).under("camera")))
}
