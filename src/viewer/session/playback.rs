//! Time on the timeline.

use super::{Session, TURN_TIME};

impl Session {
    /// How long one loop of the scene takes.
    pub fn loop_time(&self) -> f64 {
        self.world().loop_time().filter(|_| !self.turntable).unwrap_or(TURN_TIME)
    }

    /// There is room after the last key, for the next.
    pub fn timeline_length(&self) -> f64 {
        let room = if self.has_keys() { 1.25 } else { 1.0 };
        (self.world().loop_time().unwrap_or(0.0) * room).max(self.reach).max(TURN_TIME).ceil()
    }

    fn has_keys(&self) -> bool {
        let scene = self.document.scene();
        !scene.tracks.is_empty() || !scene.camera_keys.is_empty()
    }

    /// The time on the timeline. Time itself runs on past the end, since not everything in a scene loops together.
    pub fn playhead(&self) -> f64 {
        let length = self.timeline_length();
        if (0.0..=length).contains(&self.time) { self.time } else { self.time.rem_euclid(length) }
    }

    /// Lets time pass. A shot whose keys do not repeat starts over at its end, as its animation would.
    pub fn play(&mut self, seconds: f64) {
        let scene = self.document.scene();
        let ends = scene.tracks.iter().any(|it| it.target.period.is_none())
            || (!scene.camera_keys.is_empty() && !scene.camera.r#loop);
        self.time += seconds;
        if ends {
            self.time %= self.loop_time();
        }
    }

    /// Pauses, on the frame `frames` away.
    pub fn step(&mut self, frames: f64) {
        self.playing = false;
        self.time = ((self.time * self.fps).round() + frames) / self.fps;
    }
}
