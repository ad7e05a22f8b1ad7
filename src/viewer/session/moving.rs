//! Selecting several objects, moving them as one, and setting a new one down.

use glam::{DAffine3, DQuat, DVec3};

use super::Session;
use crate::asset::Bounds;
use crate::scene::{Place, World, turn};
use crate::style::{Table, Value};
use crate::viewer::gizmo::{Tool, angles, rounded};
use crate::viewer::pick;

/// A selected object as it was when a drag began.
#[derive(Debug, Clone, Copy)]
pub struct Held {
    object: usize,
    position: DVec3,
    rotation: DVec3,
    scale: DVec3,
    /// From the space that those are in, to the world.
    carrier: DAffine3,
}

impl Session {
    /// The object that the panel shows, then the others that are selected.
    pub fn selected(&self) -> Vec<usize> {
        let others = self.others.iter().copied().filter(|it| *it < self.document.scene().objects.len());
        self.chosen().map_or(Vec::new(), |first| [first].into_iter().chain(others).collect())
    }

    /// Adds an object to the selection, or takes it out.
    pub fn toggle(&mut self, object: usize) {
        let mut all = self.selected();
        match all.iter().position(|it| *it == object) {
            Some(at) => _ = all.remove(at),
            None => all.insert(0, object),
        }
        self.select_all(all);
    }

    pub fn select_all(&mut self, objects: Vec<usize>) {
        self.select(objects.first().copied(), None);
        self.others = objects.into_iter().skip(1).collect();
    }

    /// An object's position, rotation or scale, as it is now.
    pub fn placed(&self, object: usize, key: &str) -> Option<DVec3> {
        let keyed = self.world().keyed_value(Place::Placement(object), key, self.time);
        match keyed.or_else(|| self.document.scene().objects.get(object)?.placement.get(key))? {
            Value::Vector(vector) => Some(vector.into()),
            _ => None,
        }
    }

    /// The selection, without what another of it carries along.
    pub fn grab(&self) -> Vec<Held> {
        let (world, mut all) = (self.world(), self.selected());
        all.retain(|it| *it < world.actors.len());
        let held = |&object: &usize| {
            let [position, rotation, scale] =
                ["position", "rotation", "scale"].map(|key| self.placed(object, key));
            let carrier = world.carrier(object, self.time, &self.presses);
            Some(Held { object, position: position?, rotation: rotation?, scale: scale?, carrier })
        };
        all.iter()
            .filter(|it| world.mounts(**it).all(|mount| !all.contains(&mount.parent)))
            .filter_map(held)
            .collect()
    }

    /// Does to all that is held what takes the tool's value from `start` to `now`, in the world's axes and about the
    /// first of them. A value that has a track gets a key.
    pub fn drag(&mut self, held: &[Held], tool: Tool, [start, now]: [DVec3; 2]) {
        let Some(first) = held.first() else { return };
        let (pivot, axes) =
            (first.carrier.transform_point3(first.position), first.turned() * turn(first.rotation.into()));
        let (spin, factor) = (turn(now.into()) * turn(start.into()).inverse(), now / start);
        let (step, mut changes) = (self.unit() / 1e4, Vec::new());
        for it in held {
            if it.carrier == DAffine3::IDENTITY
                && Some(it.object) == self.chosen()
                && it.object == first.object
            {
                changes.push((it.object, tool.key(), now));
                continue;
            }
            let from = it.carrier.transform_point3(it.position) - pivot;
            let to = match tool {
                Tool::Move => from + now - start,
                Tool::Turn => spin * from,
                Tool::Scale => axes * (axes.inverse() * from * factor),
            };
            let shift = it.carrier.matrix3.inverse() * (to - from);
            let position = DVec3::select(
                shift.abs().cmplt(DVec3::splat(step / 2.0)),
                it.position,
                (it.position + shift).map(|n| rounded(n, step)),
            );
            changes.extend(
                (tool == Tool::Move || from != DVec3::ZERO).then_some((it.object, "position", position)),
            );
            changes.extend(match tool {
                Tool::Move => None,
                Tool::Turn => {
                    let wanted = it.turned().inverse() * spin * it.turned() * turn(it.rotation.into());
                    Some((it.object, "rotation", angles(wanted, it.rotation)))
                }
                Tool::Scale => Some((it.object, "scale", it.scale * factor)),
            });
        }
        if changes
            .iter()
            .any(|it| self.world().keyed_value(Place::Placement(it.0), it.1, self.time).is_some())
        {
            self.hold();
        }
        let time = self.time;
        self.edit(|scene| {
            changes.into_iter().try_for_each(|(object, key, value)| {
                scene.store(Place::Placement(object), key, Value::Vector(value.into()), time)
            })
        });
    }

    /// Sets each new object down on what is under its middle. Only once it has loaded is its size known.
    pub(super) fn set_down(&mut self) {
        let world = self.world().clone();
        for name in std::mem::take(&mut self.falling) {
            let Some(object) = world.scene.objects.iter().position(|it| it.name() == name) else { continue };
            let bounds = bounds_now(&world, object, self.time);
            // From no higher than the eye, so that indoors it finds the floor and not the roof.
            let from = bounds.center().with_y(bounds.max.y.max(self.view().position.y));
            let below =
                pick::nearest(&world, self.time, &self.presses, (from, DVec3::NEG_Y), |it| it != object);
            let Some((distance, _)) = below.filter(|_| !bounds.is_empty()) else { continue };
            let (rise, step) = (from.y - distance - bounds.min.y, self.unit() / 1e4);
            self.document.amend(|scene| {
                let height = &mut scene.objects[object].placement.position[1];
                *height = rounded(*height + rise, step);
            });
        }
    }
}

/// An object's box in the world. Its actor's would hold all that a clip ever reaches.
fn bounds_now(world: &World, object: usize, time: f64) -> Bounds {
    let (actor, transform) = (&world.actors[object], world.transform(object, time));
    if !actor.is_animated() {
        return actor.bounds.transformed(transform);
    }
    let (model, pose) = (&actor.model, &actor.pose(time));
    let parts = model.parts.iter().enumerate().filter(|it| pose.visible[it.0]);
    Bounds::around(parts.flat_map(|(index, part)| {
        let vertices = 0..model.meshes[part.mesh].positions.len();
        vertices.map(move |vertex| transform.transform_point3(model.posed_vertex(pose, index, vertex)))
    }))
}

impl Held {
    fn turned(&self) -> DQuat {
        self.carrier.to_scale_rotation_translation().1.normalize()
    }
}
