//! A scene with its files read: what the renderer draws.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::actor::{Actor, Thing};
use super::cache::{AssetCache, Stamp, check_named};
use super::framing::{Subject, solid};
use super::load::{actors, check_lamps, model_camera};
use super::mount::Mount;
use crate::asset::{Bounds, HdrImage, matches};
use crate::scene::animate::tracks::Tracks;
use crate::scene::data::object::{Object, Placement};
use crate::scene::data::place::Place;
use crate::scene::data::scene::Scene;
use crate::style::{Background, Color, Look};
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
    /// The scene. An object that follows a switch has an outline here, even if it was given none,
    /// and whatever a track names is here, with its first key's value.
    pub scene: Scene,
    /// One for each of the scene's objects.
    pub actors: Vec<Actor>,
    /// Holds everything at every time, throb included. It is never empty, nor a point.
    pub bounds: Bounds,
    things: Arc<[Thing]>,
    sweeps: Arc<[Bounds]>,
    files: Arc<AssetCache>,
    pub(crate) tracks: Arc<Tracks>,
    /// The scene before any track has patched it, if it has tracks.
    pub(crate) loaded: Option<Arc<Scene>>,
    /// Chosen once, so that it does not flicker as tracks change the inks.
    backdrop: Color,
    /// The object and the index of the model's camera that the scene looks through.
    pub(crate) model_camera: Option<(usize, usize)>,
    pub(crate) subject: Arc<OnceLock<Subject>>,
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
        Self::load_beside(scene, &AssetCache::default())
    }

    /// As [`World::load`], but keeps this world's models and images whose files have not changed.
    pub fn reload(&self, scene: Scene) -> Result<Self> {
        Self::load_beside(scene, &self.files)
    }

    fn load_beside(mut scene: Scene, old: &AssetCache) -> Result<Self> {
        scene.check()?;
        scene.paths().collect::<BTreeSet<_>>().iter().try_for_each(|path| check_named(&scene, path))?;
        let tracks = Arc::new(Tracks::new(&mut scene).map_err(Error::input)?);
        scene.objects.iter_mut().for_each(Object::outline_if_switched);
        scene.objects.iter_mut().for_each(Object::lines_if_directed);
        let mut files = AssetCache::default();
        let actors = actors(&scene, &tracks, &mut files, old)?;
        check_lamps(&scene, &actors, &tracks)?;
        let mut world = Self(Contents {
            model_camera: model_camera(&scene.camera.from_model, &actors)?,
            bounds: Bounds::EMPTY,
            things: Arc::default(),
            sweeps: Arc::default(),
            subject: Arc::default(),
            files: files.into(),
            loaded: (!scene.tracks.is_empty()).then(|| scene.clone().into()),
            backdrop: scene.backdrop(),
            scene,
            actors,
            tracks,
        });
        world.0.things = world.list_things();
        (0..world.actors.len()).for_each(|object| world.relist_parts(object));
        world.0.sweeps = (0..world.actors.len()).map(|object| world.measure(object)).collect();
        world.0.bounds = solid(world.sweeps.iter().copied().fold(Bounds::EMPTY, Bounds::union));
        Ok(world)
    }

    /// For tracks, which keep every value within what was checked.
    pub(in crate::scene) fn contents_mut(&mut self) -> &mut Contents {
        &mut self.0
    }

    /// What lies behind the scene where there is no sky. It is never [`Background::Auto`].
    pub fn background(&self) -> Background {
        match self.scene.settings.background {
            Background::Auto => {
                Background::Color(self.scene.fog.as_ref().and_then(|fog| fog.color).unwrap_or(self.backdrop))
            }
            given => given,
        }
    }

    /// The colour of its fog, if it has any.
    pub fn fog_color(&self) -> Option<Color> {
        let behind = if let Background::Color(color) = self.background() { color } else { self.backdrop };
        let horizon = self.scene.shown_sky().map(|sky| sky.horizon);
        Some(self.scene.fog.as_ref()?.color.or(horizon).unwrap_or(behind))
    }

    /// What effects treat as one: each object in order, then their parts.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    fn list_things(&self) -> Arc<[Thing]> {
        let thing = |object, source, bounds| Thing { object, source, parts: Vec::new(), bounds };
        let actors = || self.actors.iter().enumerate();
        let groups =
            actors().flat_map(|(object, it)| it.partition.groups.iter().map(move |group| (object, group)));
        let groups = groups.map(|(object, group)| thing(object, Some(group.selector), group.bounds));
        actors().map(|(object, it)| thing(object, None, it.bounds)).chain(groups).collect()
    }

    /// Gives each thing of an object the parts of the model that it holds and that are visible.
    pub(crate) fn relist_parts(&mut self, object: usize) {
        let actor = &self.actors[object];
        let is_shown = |part: &usize| self.wearer(object, *part).is_some();
        let groups =
            actor.partition.groups.iter().map(|group| group.parts.iter().copied().filter(is_shown).collect());
        let whole = (object, (0..actor.model.parts.len()).filter(is_shown).collect());
        let lists: Vec<_> = actor.groups().zip(groups).chain([whole]).collect();
        let things = Arc::make_mut(&mut self.0.things);
        lists.into_iter().for_each(|(thing, parts)| things[thing].parts = parts);
    }

    /// A thing's effects. Its surface counts only where it is the [wearer](World::wearer).
    pub fn look(&self, thing: usize) -> &Look {
        let object = &self.scene.objects[self.things[thing].object];
        self.things[thing].source.map_or(&object.look, |part| &object.parts[part].look)
    }

    /// Every thing that holds one part of an object's model: the object, then its parts in order.
    pub fn holders(&self, object: usize, part: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let actor = &self.actors[object];
        [object]
            .into_iter()
            .chain(actor.partition.holders(part).iter().map(|group| actor.first_group + group))
    }

    /// Whether a thing's add-on `name` reaches one part of its object's model. Only an object's can be declined, by `without`.
    pub fn reaches(&self, thing: usize, part: usize, name: &str) -> bool {
        let Thing { object, source, .. } = self.things[thing];
        let parts = &self.scene.objects[object].parts;
        let holders = self.holders(object, part).filter_map(|thing| self.things[thing].source);
        let mut declined = holders.flat_map(|holder| &parts[holder].selection.without.0);
        source.is_some() || !declined.any(|pattern| matches(pattern, name))
    }

    /// The thing whose surface and box one part of an object's model takes; none if it is left out.
    pub fn wearer(&self, object: usize, part: usize) -> Option<usize> {
        let actor = &self.actors[object];
        actor.partition.holders(part).iter().try_fold(object, |wearer, &group| {
            let part = &self.scene.objects[object].parts[actor.partition.groups[group].selector];
            part.selection.visible.then_some(if part.has_surface {
                actor.first_group + group
            } else {
                wearer
            })
        })
    }

    /// The value that a track gives a parameter at `time`, if one does.
    #[cfg(feature = "viewer")]
    pub(crate) fn keyed_value(&self, place: Place, key: &str, time: f64) -> Option<crate::style::Value> {
        self.tracks.curve(place, key).map(|curve| curve.at(time))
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

    /// The farthest that throb ever moves an object's surface, in model space.
    pub fn throb_reach(&self, object: usize) -> f64 {
        self.actors[object].reach
    }

    /// A box in the world that holds one object at every time.
    pub fn sweep(&self, object: usize) -> Bounds {
        self.sweeps[object]
    }

    fn measure(&self, object: usize) -> Bounds {
        let bounds = self.actors[object].bounds;
        if bounds.is_empty() {
            return Bounds::EMPTY;
        }
        let own = self.swept(object, bounds.grown(self.throb_reach(object)));
        self.mounts(object).fold(own, |bounds, Mount { parent, socket }| {
            let seated = socket.as_ref().map_or(bounds, |socket| {
                let all =
                    socket.way.iter().map(|it| bounds.transformed(*it)).fold(Bounds::EMPTY, Bounds::union);
                all.grown(if socket.way.len() > 1 { socket.margin * all.radius() } else { 0.0 })
            });
            self.swept(*parent, seated)
        })
    }

    /// What carries an object, then what carries that, and so on.
    pub(crate) fn mounts(&self, object: usize) -> impl Iterator<Item = &Mount> {
        std::iter::successors(self.actors[object].mount.as_ref(), |it| self.actors[it.parent].mount.as_ref())
    }

    /// All that an object's own motion makes of a box in its model's space.
    fn swept(&self, object: usize, mut bounds: Bounds) -> Bounds {
        bounds.min.y -= self.sink(object);
        let (placements, tumbles) = (self.placements(object), self.tracks.tumbles(object));
        let swept = placements.iter().map(|it| it.sweep(bounds, tumbles)).fold(Bounds::EMPTY, Bounds::union);
        // For what lies between the moments that were looked at.
        if placements.len() > 1 { swept.grown(0.01 * swept.radius()) } else { swept }
    }

    /// An object's placement at `time`, with its tracks and with steady rates.
    pub(crate) fn placement(&self, object: usize, time: f64) -> Cow<'_, Placement> {
        let mut placement = self.keyed_placement(object, time);
        if let Cow::Owned(placement) = &mut placement {
            self.tracks.steady(Place::Placement(object), placement, time);
        }
        placement
    }

    fn keyed_placement(&self, object: usize, time: f64) -> Cow<'_, Placement> {
        let loaded = self.loaded.as_deref().unwrap_or(&self.scene);
        self.tracks.table(Place::Placement(object), &loaded.objects[object].placement, time)
    }

    /// About every placement that its keys give an object. A mean of velocities reaches no farther than they do.
    pub(crate) fn placements(&self, object: usize) -> Vec<Cow<'_, Placement>> {
        let moments = self.tracks.moments(Place::Placement(object)).into_iter();
        let mut placements: Vec<_> = moments.map(|time| self.keyed_placement(object, time)).collect();
        placements.dedup();
        placements
    }

    /// How far a button goes down, in model space.
    pub(crate) fn sink(&self, object: usize) -> f64 {
        let actor = &self.actors[object];
        actor
            .button
            .map_or(0.0, |switch| self.scene.switches[switch].wiring.depth * actor.bounds.size().y.max(0.0))
    }
}
