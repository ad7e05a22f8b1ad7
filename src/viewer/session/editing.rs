//! What the user does to objects, parts and keys.

use std::path::Path;

use glam::{DVec2, DVec3};

use super::{Leave, Session, Trouble};
use crate::Error;
use crate::output::write_new;
use crate::scene::{Object, Place, Scene};
use crate::style::{EffectFile, Value};
use crate::viewer::gizmo::rounded;
use crate::viewer::pieces::{self, Piece};
use crate::viewer::{orbit, pick};

impl Session {
    /// An edit that cannot fail but by leaving the scene invalid.
    pub fn change(&mut self, change: impl FnOnce(&mut Scene)) {
        self.edit(|scene| {
            change(scene);
            Ok(())
        });
    }

    /// The selected object, if the scene still has it.
    pub fn chosen(&self) -> Option<usize> {
        self.selection.filter(|index| *index < self.document.scene().objects.len() && !self.is_opening())
    }

    pub fn select(&mut self, object: Option<usize>, piece: Option<Piece>) {
        let actor = object.and_then(|index| self.world().actors.get(index));
        self.piece = piece.zip(actor).map(|(piece, actor)| (piece.bounds(actor), piece));
        (self.selection, self.key) = (object, None);
        self.others.clear();
    }

    /// The object at a screen position, and the part of its model there.
    pub fn under(&self, at: DVec2) -> Option<(usize, Option<usize>)> {
        pick::pick(self.world(), self.time, &self.presses, orbit::ray(&self.view(), at))
    }

    /// Selects the object at a screen position, and presses it if it is a button. On the selected object,
    /// selects the piece there.
    pub fn click(&mut self, at: DVec2) {
        let world = self.world().clone();
        let Some((object, part)) = self.under(at) else { return self.select(None, None) };
        let actor = &world.actors[object];
        if let Some(switch) = actor.button {
            self.presses.hold(switch, Some(!world.is_pressed(switch, self.time, &self.presses)));
        }
        let part = part.filter(|_| self.selected() == [object] && actor.model.parts.len() > 1);
        // Each further click takes the next piece that holds the spot, and then the whole again.
        let pieces: Vec<_> =
            part.iter().flat_map(|part| pieces::holding(&actor.model, *part)).take(2).collect();
        let now = pieces.iter().position(|it| self.piece.as_ref().is_some_and(|(_, piece)| piece == it));
        self.select(Some(object), pieces.into_iter().nth(now.map_or(0, |index| index + 1)));
    }

    /// An edit that adds objects last, which are then selected.
    fn grow(&mut self, add: impl FnOnce(&mut Scene)) {
        let count = self.document.scene().objects.len();
        self.change(add);
        self.document.end_gesture();
        if self.document.scene().objects.len() > count {
            self.select_all((count..self.document.scene().objects.len()).collect());
        }
    }

    /// A round length that suits the scene.
    pub(super) fn unit(&self) -> f64 {
        let radius = self.world().bounds.radius();
        if (0.2..30.0).contains(&radius) { 1.0 } else { 10_f64.powf((radius / 2.0).log10().round()) }
    }

    /// The first place from `from` along X at which no object stands.
    fn free_spot(&self, from: DVec3) -> DVec3 {
        let (unit, objects) = (self.unit(), &self.document.scene().objects);
        let spots =
            (0..64).map(|step| from.with_x(rounded(from.x + 1.5 * unit * f64::from(step), unit / 1e3)));
        let mut free =
            spots.filter(|spot| objects.iter().all(|it| spot.distance(it.placement.position.into()) > unit));
        free.next().unwrap_or(from)
    }

    fn add(&mut self, object: Object) {
        let spot = match self.document.scene().objects.is_empty() {
            true => DVec3::ZERO,
            false => self.free_spot(self.view().target.map(|n| rounded(n, self.unit()))),
        };
        self.grow(|scene| scene.add_object(object.at(spot)));
        self.falling.extend(self.document.scene().objects.last().map(|it| it.name().to_owned()));
    }

    pub fn add_shape(&mut self, shape: &str) {
        self.add(Object::shape(shape).scaled(self.unit()));
    }

    pub fn add_model(&mut self, path: &Path) {
        let object = self.document.scene().model_object(path);
        self.on_trial.extend(object.placement.model.clone());
        self.add(object);
    }

    /// Gives the selected object the clips of a file.
    pub fn add_clips(&mut self, path: &Path) {
        let Some(object) = self.chosen() else {
            let error = Error::input("select the object that is to play it").in_file(path);
            self.report::<()>(Trouble::Command, Err(error));
            return;
        };
        let path = self.document.scene().model_object(path).placement.model;
        self.change(|scene| scene.objects[object].character.clips.extend(path));
        self.document.end_gesture();
    }

    /// Takes a model that was just added out again if `error` is about it, and says whether it was.
    pub(super) fn refuse_model(&mut self, error: &Error) -> bool {
        let blamed = |path: &Path| {
            path.file_name().is_some_and(|it| error.to_string().contains(&*it.to_string_lossy()))
        };
        let Some(index) = self.on_trial.iter().position(|path| blamed(path)) else { return false };
        let (path, objects) = (Some(self.on_trial.remove(index)), &self.document.scene().objects);
        let Some(object) = objects.iter().rposition(|it| it.placement.model == path) else { return false };
        self.change(|scene| scene.delete(object));
        self.select(None, None);
        self.report::<()>(Trouble::Command, Err(error.clone()));
        true
    }

    /// A model joins the scene, unless that is the untouched showcase. Anything else is opened.
    pub fn drop_file(&mut self, path: &Path) {
        let untouched = self.document.is_showcase() && !self.document.is_dirty();
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("vrma")) {
            self.add_clips(path);
        } else if untouched || self.is_opening() || Scene::is_scene_file(path) || EffectFile::is_named(path) {
            self.ask_to(Leave::Open(path.into()));
        } else {
            self.add_model(path);
        }
    }

    /// The copy stands beside the original, where it can be seen.
    pub fn duplicate(&mut self) {
        let (all, objects) = (self.selected(), &self.document.scene().objects);
        let Some(from) = all.first().map(|it| DVec3::from(objects[*it].placement.position)) else { return };
        let (shift, step) = (self.free_spot(from).x - from.x, self.unit() / 1e4);
        self.grow(|scene| {
            let first = scene.objects.len();
            all.iter().for_each(|object| scene.duplicate(*object));
            // A prop's copy goes with the copy of what carries it.
            let copy = |object: usize| Some(first + all.iter().position(|it| *it == object)?);
            let props: Vec<_> = all
                .iter()
                .flat_map(|it| {
                    scene.carried_by(*it).into_iter().filter_map(move |prop| copy(prop).zip(copy(*it)))
                })
                .collect();
            for object in first..scene.objects.len() {
                let parent =
                    props.iter().find(|it| it.0 == object).map(|it| scene.objects[it.1].name().to_owned());
                let Object { placement, character, .. } = &mut scene.objects[object];
                match character.attach.as_mut().zip(parent) {
                    Some((attach, parent)) => attach.to = parent,
                    None => placement.position[0] = rounded(placement.position[0] + shift, step),
                }
            }
        });
    }

    /// Deletes the selected key, or else hides the selected piece, or else deletes the selected objects.
    pub fn delete(&mut self) {
        let (time, scene) = (self.key_time(), self.document.scene());
        match (self.key.take().filter(|(lane, index)| *index < scene.keys(*lane).len()), self.chosen()) {
            (Some((lane, index)), _) => self.edit(|scene| scene.delete_key(lane, index)),
            (None, Some(object)) if let Some((_, piece)) = self.piece.clone() => self.edit(|scene| {
                let place = Place::Part(object, piece.find_or_add(&mut scene.objects[object]));
                scene.store(place, "visible", Value::Flag(false), time)
            }),
            (None, Some(_)) => {
                let mut all = self.selected();
                all.sort_unstable();
                self.change(|scene| all.into_iter().rev().for_each(|object| scene.delete(object)));
                self.select(None, None);
            }
            (None, None) => {}
        }
    }

    pub fn copy_look(&mut self) {
        self.copied = self.chosen().map(|index| (index, self.document.scene().objects[index].name().into()));
    }

    /// The object whose look was copied, if it is still there.
    pub fn look_source(&self) -> Option<usize> {
        let ((index, name), objects) = (self.copied.as_ref()?, &self.document.scene().objects);
        let same = objects.get(*index).filter(|it| it.name() == name).map(|_| *index);
        same.or_else(|| objects.iter().position(|it| it.name() == name))
    }

    pub fn paste_look(&mut self) {
        if let (Some(from), all) = (self.look_source(), self.selected()) {
            self.change(|scene| all.into_iter().for_each(|to| scene.copy_look(from, to)));
        }
    }

    /// Gives the selected piece or object, or else every object, the effect in a file.
    pub fn add_effect(&mut self, path: &Path) {
        let (chosen, piece) = (self.chosen(), self.piece.clone());
        self.edit(|scene| {
            let name = scene.load_effect(path)?;
            let part =
                chosen.zip(piece).map(|(object, (_, piece))| piece.find_or_add(&mut scene.objects[object]));
            let objects = (0..scene.objects.len()).filter(|it| chosen.is_none_or(|chosen| chosen == *it));
            scene.give_effect(objects.map(|object| (object, part)), name);
            Ok(())
        });
    }

    /// Gives the frame the effect in a file.
    pub fn add_post(&mut self, path: &Path) {
        self.edit(|scene| scene.load_effect(path).and_then(|name| scene.add_post(name)));
    }

    /// Writes an effect to start from, and puts it on.
    pub fn new_effect(&mut self, path: &Path) {
        let written =
            EffectFile::check_name(path).and_then(|_| write_new(path, EffectFile::starter().as_bytes()));
        if self.report(Trouble::Command, written).is_some() {
            self.add_effect(path);
            self.notes = vec![format!("Edit {} in a text editor. Each save shows here.", path.display())];
        }
    }

    /// The frame under the timeline's playhead, where a key would go.
    pub fn key_time(&self) -> f64 {
        (self.playhead() * self.fps).round() / self.fps
    }

    /// Stops on that frame, so that the picture is the key's.
    pub fn hold(&mut self) {
        (self.time, self.playing) = (self.key_time(), false);
    }

    pub fn key_camera(&mut self) {
        let view = self.view();
        self.hold();
        (self.turntable, self.own_view) = (false, Some(view));
        let time = self.time;
        self.change(|scene| scene.key_camera(orbit::to_camera(&view), time));
    }
}
