//! Where the user looks from: the scene's camera, or a view of their own.

use super::{Session, TURN_TIME};
use crate::render::Shot;
use crate::scene::{Lens, View, World};
use crate::viewer::orbit;

impl Session {
    pub(super) fn scene_view(&self, world: &World) -> View {
        if self.turntable { world.turntable_view(self.aspect) } else { world.view(self.time, self.aspect) }
    }

    fn turn(&self) -> f64 {
        if self.turntable { 360.0 * self.time / TURN_TIME } else { 0.0 }
    }

    pub fn view(&self) -> View {
        let view = self.own_view.unwrap_or_else(|| self.scene_view(self.world()));
        if self.turntable { view.orbited(self.turn()) } else { view }
    }

    pub fn shot(&self) -> Shot {
        Shot { view: Some(self.view()), presses: self.presses.clone(), ..Shot::at(self.time) }
    }

    pub fn move_view(&mut self, change: impl FnOnce(View) -> View) {
        self.own_view = Some(View { near: None, ..change(self.view()).orbited(-self.turn()) });
        self.moved_by_hand = true;
    }

    pub fn has_own_view(&self) -> bool {
        self.own_view.is_some()
    }

    /// Whether a render would be seen from elsewhere.
    pub fn is_off_camera(&self) -> bool {
        self.view() != self.world().view(self.time, self.aspect)
    }

    pub fn follow_scene_camera(&mut self) {
        (self.own_view, self.moved_by_hand) = (None, false);
    }

    /// Makes the view the scene's camera.
    pub fn keep_view(&mut self) {
        let (view, fov) = (self.view(), self.document.scene().camera.fov);
        (self.turntable, self.own_view) = (false, Some(view));
        self.edit(|scene| {
            scene.fix_camera(orbit::to_camera(&view));
            if scene.camera.ortho_height.is_some() {
                scene.camera.fov = fov;
            }
            Ok(())
        });
    }

    /// Fills the frame with one object, or all, from where we look now.
    pub fn frame(&mut self, object: Option<usize>) {
        let (view, world) = (self.view(), self.world().clone());
        let mut camera = view.aim();
        if let Lens::Perspective { fov } = view.lens {
            camera.fov = fov;
        }
        let framed = world.frame(object.filter(|it| *it < world.actors.len()), &camera, self.aspect);
        self.move_view(|view| match view.lens {
            Lens::Perspective { .. } => framed,
            Lens::Orthographic { .. } => orbit::other_lens(framed, camera.fov),
        });
    }
}
