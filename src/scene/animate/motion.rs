//! Where a world's objects are at one time, and what its switches do.

use glam::{DAffine3, DVec3};

use super::curve::Curve;
use crate::asset::Moment;
use crate::scene::data::place::Place;
use crate::scene::data::switch::Presses;
use crate::scene::world::actor::{Actor, ClipClock, Thing};
use crate::scene::world::contents::World;
use crate::scene::world::mount::Mount;

impl World {
    /// The longest clip, camera move, track or loop of a switch, in seconds, if there is any.
    pub fn loop_time(&self) -> Option<f64> {
        let clips = self.actors.iter().map(Actor::loop_time);
        let tracks = self.tracks.curves.iter().map(Curve::length);
        let switches = self.scene.switches.iter().filter_map(|switch| switch.wiring.period);
        let camera = self.scene.camera.loop_time(&self.scene.camera_keys);
        clips.chain(tracks).chain(switches).chain(camera).filter(|time| *time > 0.0).reduce(f64::max)
    }

    /// An object's `world_from_model` at `time`, with every switch following its timing.
    pub fn transform(&self, object: usize, time: f64) -> DAffine3 {
        self.transform_pressed(object, time, &Presses::default())
    }

    /// As [`World::transform`], with the buttons of switches held by hand down or up.
    pub fn transform_pressed(&self, object: usize, time: f64, presses: &Presses) -> DAffine3 {
        let own = self.own_transform(object, time, presses);
        if self.actors[object].mount.is_none() { own } else { self.carrier(object, time, presses) * own }
    }

    /// From the space that an object's placement is in, to the world. Only for an attached object do they differ.
    pub(crate) fn carrier(&self, object: usize, time: f64, presses: &Presses) -> DAffine3 {
        self.mounts(object).fold(DAffine3::IDENTITY, |below, Mount { parent, socket }| {
            let seat = socket.as_ref().map_or(DAffine3::IDENTITY, |socket| {
                self.with_moment(*parent, time, |moment| socket.at(&self.actors[*parent].model, moment))
            });
            self.own_transform(*parent, time, presses) * seat * below
        })
    }

    /// Looks at what an object's model does at `time`, whichever time this world has been advanced to.
    pub(crate) fn with_moment<T>(&self, object: usize, time: f64, look: impl FnOnce(&Moment) -> T) -> T {
        self.actors[object].with_moment(ClipClock::new(&self.placement(object, time), None), time, look)
    }

    fn own_transform(&self, object: usize, time: f64, presses: &Presses) -> DAffine3 {
        let placed = self.placement(object, time).transform(time);
        match self.actors[object].button {
            Some(_) => placed * DAffine3::from_translation(DVec3::NEG_Y * self.sunk(object, time, presses)),
            None => placed,
        }
    }

    /// How far a button has gone down, in model space.
    pub(crate) fn sunk(&self, object: usize, time: f64, presses: &Presses) -> f64 {
        let travel =
            |switch| presses.held(switch).map_or_else(|| self.scene.switches[switch].travel(time), f64::from);
        self.actors[object].button.map_or(0.0, travel) * self.sink(object)
    }

    /// How many periods the marks of a thing's pen have marched by `time`, if tracks change its `speed` or its `period`.
    /// `pen` is the name of a table, such as `outline` or `lines.hidden`.
    pub fn marched(&self, thing: usize, pen: &'static str, time: f64) -> Option<f64> {
        let Thing { object, source, .. } = self.things()[thing];
        let place =
            Some(Place::Effect(object, source, pen)).filter(|it| self.tracks.of(*it).next().is_some())?;
        self.tracks.marched(place, *self.look(thing).tables().iter().find(|table| table.name() == pen)?, time)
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
        let switch = self.actors[object].switch?;
        let pressed = presses.held(switch).map_or_else(|| self.scene.switches[switch].faded(time), f64::from);
        Some(if self.scene.objects[object].placement.inverted { 1.0 - pressed } else { pressed })
    }
}
