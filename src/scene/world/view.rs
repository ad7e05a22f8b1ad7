//! From where a world is seen.

use std::borrow::Cow;
use std::ops::Range;

use glam::{DAffine3, DVec3};

use super::contents::World;
use super::framing::{Facing, Subject, solid};
use super::proxy::Hull;
use crate::asset::{Bounds, Lens};
use crate::scene::animate::tracks::Target;
use crate::scene::data::camera::{Camera, View};
use crate::scene::data::place::Place;
use crate::scene::data::switch::Presses;

/// Up to this many objects are framed by their vertices, and more by their boxes.
const FEW_OBJECTS: usize = 32;
/// The same, for the places that one object passes through.
const FEW_PLACES: usize = 512;
/// With more than this, an attached object is framed by the box of its whole way.
const MOST_PLACES: usize = 1 << 16;

impl World {
    /// The scene's camera at `time`, or automatic framing, for a frame `aspect` times as wide as high.
    pub fn view(&self, time: f64, aspect: f64) -> View {
        self.placed_view(time, aspect, false)
            .unwrap_or_else(|| self.subject().frame(&self.camera(time), aspect, false))
    }

    fn camera(&self, time: f64) -> Cow<'_, Camera> {
        self.tracks.table(Place::Camera, &self.scene.camera, time)
    }

    /// The view to pass to [`View::orbited`] for a turntable: automatic framing holds for the whole
    /// turn, and a camera with keys stays at its first.
    pub fn turntable_view(&self, aspect: f64) -> View {
        self.circling_view(aspect, |_| {})
    }

    /// The same from the front, unless the scene's camera has a place or a `yaw`. Automatic framing circles the
    /// vertical through `pivot`, if that passes through the scene.
    pub(crate) fn front_view(&self, aspect: f64, pivot: Option<DVec3>) -> View {
        let axis = pivot
            .map(|it| it.with_y(self.bounds.center().y))
            .filter(|it| self.bounds.contains(Bounds::around([*it])));
        self.circling_view(aspect, |camera| {
            camera.yaw.get_or_insert(0.0);
            camera.target = camera.target.or(axis.map(Into::into));
        })
    }

    fn circling_view(&self, aspect: f64, adapt: impl FnOnce(&mut Camera)) -> View {
        let start = self.scene.camera_keys.first().map_or(0.0, |key| key.time);
        let mut camera = self.camera(start).into_owned();
        adapt(&mut camera);
        self.placed_view(start, aspect, true).unwrap_or_else(|| self.subject().frame(&camera, aspect, true))
    }

    /// Frames one object, or all, with the lens, `yaw` and `pitch` of `camera`.
    pub fn frame(&self, object: Option<usize>, camera: &Camera, aspect: f64) -> View {
        match object {
            Some(object) => self.subject_of(object..object + 1).frame(camera, aspect, false),
            None => self.subject().frame(camera, aspect, false),
        }
    }

    fn subject(&self) -> &Subject {
        self.subject.get_or_init(|| self.subject_of(0..self.actors.len()))
    }

    fn placed_view(&self, time: f64, aspect: f64, turning: bool) -> Option<View> {
        let camera = self.camera(time);
        let view = self.as_placed(&camera, time)?;
        if !camera.ortho || camera.ortho_height.is_some() {
            return Some(view);
        }
        // A camera that travels would breathe if it were fitted anew in each frame.
        if camera.position.is_none() {
            return Some(view.flattened());
        }
        let aimed = Camera { ortho: true, target: Some(view.target.into()), ..view.aim() };
        Some(View { lens: self.subject().frame(&aimed, aspect, turning).lens, ..view })
    }

    fn as_placed(&self, camera: &Camera, time: f64) -> Option<View> {
        if let Some((object, index)) = self.model_camera {
            return Some(self.through_model(object, index, time));
        }
        if !self.scene.camera_keys.is_empty() {
            let mut keys = Cow::Borrowed(&self.scene.camera_keys[..]);
            for (target, _) in &self.tracks.targets {
                if let Target::Table(place @ Place::CameraKey(index)) = *target {
                    keys.to_mut()[index] =
                        self.tracks.table(place, &self.scene.camera_keys[index], time).into_owned();
                }
            }
            return Some(camera.along(&keys, time, self.bounds.center()));
        }
        let target = camera.target.map_or(self.bounds.center(), DVec3::from);
        Some(View::new(camera.position?.into(), target, camera.up.into(), camera.lens()))
    }

    fn through_model(&self, object: usize, index: usize, time: f64) -> View {
        let camera =
            self.with_moment(object, time, |moment| self.actors[object].model.camera_at(index, moment));
        let transform = self.transform(object, time);
        let position = transform.transform_point3(camera.position);
        let [forward, up] = [camera.forward, camera.up].map(|it| transform.transform_vector3(it));
        let lens = match camera.lens {
            Lens::Orthographic { height } => Lens::Orthographic { height: height * up.length() },
            perspective => perspective,
        };
        let near = Some(camera.near * forward.length()).filter(|near| *near > 0.0);
        // A file's camera has no target; the point abreast of the scene's middle is one to circle.
        let forward = forward.normalize();
        let distance = forward.dot(self.bounds.center() - position).max(0.1 * self.bounds.radius());
        View { near, ..View::new(position, position + forward * distance, up, lens) }
    }

    /// About every `world_from_model` that an object has, unless they are past counting.
    fn places(&self, object: usize) -> Option<Vec<DAffine3>> {
        let own = |object: usize| {
            let placements = Some(self.placements(object)).filter(|_| !self.tracks.tumbles(object))?;
            Some(placements.iter().flat_map(|it| it.extremes()).collect::<Vec<_>>())
        };
        let within = |outer: &[DAffine3], inner: Vec<DAffine3>| {
            let pairs = outer.iter().flat_map(|outer| inner.iter().map(move |inner| *outer * *inner));
            (outer.len() * inner.len() <= MOST_PLACES).then(|| pairs.collect::<Vec<_>>())
        };
        self.mounts(object).try_fold(own(object)?, |places, mount| {
            let seats = mount.socket.as_ref().map_or(&[DAffine3::IDENTITY][..], |socket| &socket.way);
            within(&own(mount.parent)?, within(seats, places)?)
        })
    }

    fn subject_of(&self, objects: Range<usize>) -> Subject {
        let boxed = solid(objects.clone().map(|it| self.sweep(it)).fold(Bounds::EMPTY, Bounds::union));
        let (mut hull, mut facing, mut padding) = (Hull::new(boxed), Facing::default(), 0.0_f64);
        for object in objects.clone().filter(|it| !self.actors[*it].bounds.is_empty()) {
            let Some(transforms) = (objects.len() <= FEW_OBJECTS).then(|| self.places(object)).flatten()
            else {
                self.sweep(object).corners().into_iter().for_each(|corner| hull.add(corner));
                continue;
            };
            let (placements, actor) = (self.placements(object), &self.actors[object]);
            let carrier = self.carrier(object, 0.0, &Presses::default());
            facing.add(&actor.proxy().normals, (carrier * placements[0].transform(0.0)).matrix3);
            let corners = actor.bounds.corners();
            let points = if transforms.len() > FEW_PLACES { &corners[..] } else { &actor.proxy().points };
            let sunk = Some(self.sink(object)).filter(|depth| *depth > 0.0);
            for transform in transforms {
                for drop in [0.0].into_iter().chain(sunk) {
                    points
                        .iter()
                        .for_each(|point| hull.add(transform.transform_point3(*point - DVec3::Y * drop)));
                }
            }
            let scales = placements.iter().map(|it| DVec3::from(it.scale.0).abs().max_element());
            padding = padding
                .max(self.throb_reach(object) * scales.fold(0.0, f64::max) * carrier.matrix3.x_axis.length());
        }
        Subject::new(hull, boxed, padding, &facing)
    }
}
