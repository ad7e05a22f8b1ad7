//! From where a world is seen.

use std::ops::Range;

use glam::DVec3;

use super::camera::{Camera, View};
use super::data::Scene;
use super::framing::{Facing, Subject, solid};
use super::gist::Hull;
use super::world::World;
use crate::asset::{Bounds, Lens};

/// Up to this many objects are framed by their vertices, and more by their boxes.
const FEW_OBJECTS: usize = 32;

impl World {
    /// The scene's camera at `time`, or automatic framing, for a frame `aspect` times as wide as high.
    pub fn view(&self, time: f64, aspect: f64) -> View {
        self.placed_view(time).unwrap_or_else(|| self.subject().frame(&self.scene.camera, aspect, false))
    }

    /// The view to pass to [`View::orbited`] for a turntable: automatic framing holds for the whole
    /// turn, and a camera with keys stays at its first.
    pub fn turntable_view(&self, aspect: f64) -> View {
        let start = self.scene.camera_keys.first().map_or(0.0, |key| key.time);
        self.placed_view(start).unwrap_or_else(|| self.subject().frame(&self.scene.camera, aspect, true))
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

    fn placed_view(&self, time: f64) -> Option<View> {
        let Scene { camera, camera_keys, .. } = &self.scene;
        if let Some((object, index)) = self.model_camera {
            return Some(self.through_model(object, index, time));
        }
        if !camera_keys.is_empty() {
            return Some(camera.along(camera_keys, time, self.bounds.center()));
        }
        let target = camera.target.map_or(self.bounds.center(), DVec3::from);
        Some(View::new(camera.position?.into(), target, camera.up.into(), camera.lens()))
    }

    fn through_model(&self, object: usize, index: usize, time: f64) -> View {
        let (camera, transform) = (self.actors[object].camera(index, time), self.transform(object, time));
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

    fn subject_of(&self, objects: Range<usize>) -> Subject {
        let boxed = solid(objects.clone().map(|it| self.sweep(it)).fold(Bounds::EMPTY, Bounds::union));
        let (mut hull, mut facing, mut padding) = (Hull::new(boxed), Facing::default(), 0.0_f64);
        for object in objects.clone().filter(|it| !self.actors[*it].bounds.is_empty()) {
            if objects.len() > FEW_OBJECTS {
                self.sweep(object).corners().into_iter().for_each(|corner| hull.add(corner));
                continue;
            }
            let (placement, gist) = (&self.scene.objects[object].placement, self.actors[object].gist());
            facing.add(&gist.normals, placement.transform(0.0).matrix3);
            let sunk = Some(self.sink(object)).filter(|depth| *depth > 0.0);
            for transform in placement.extremes() {
                for drop in [0.0].into_iter().chain(sunk) {
                    gist.points
                        .iter()
                        .for_each(|point| hull.add(transform.transform_point3(*point - DVec3::Y * drop)));
                }
            }
            padding =
                padding.max(self.throb_reach(object) * DVec3::from(placement.scale.0).abs().max_element());
        }
        Subject::new(hull, boxed, padding, &facing)
    }
}
