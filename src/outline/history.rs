//! What is remembered of the last frame: where each figure's marks are, and enough to say how its picture has moved.

use std::sync::Arc;

use glam::{DMat3, DQuat, DVec2, Vec2};

use super::blocks::{Figure, Motion, Share};
use super::roster::Roster;

/// Marks steer toward the first frame's during this many frames at the end of a loop.
const STEERING_FRAMES: u32 = 10;
/// Past any of these from one frame to the next, the picture is a new one: seconds, degrees, and zoom.
const LONGEST_STEP: f64 = 0.51;
const SHARPEST_TURN: f64 = 20.0;
const STRONGEST_ZOOM: f64 = 1.4;
/// Marks settle at least as far as in a thirtieth of a second while a figure turns by these degrees, or zooms by this share.
const BRISK_TURN: f64 = 0.5;
const BRISK_ZOOM: f64 = 0.006;

/// A frame.
#[derive(Debug, Default, Clone, Copy)]
pub struct Moment {
    /// Its width and height in pixels.
    pub size: [u32; 2],
    /// Seconds of the scene.
    pub time: f64,
    /// In a looping sequence, the frames until it is back at its first: 1 on its last frame.
    pub wrap_in: Option<u32>,
    /// About how many strokes the host will add itself. The list grows if they are more.
    pub other_strokes: u32,
}

/// How an object stands in one frame.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    /// Its turn and scale. The view looks along -Z, with Y up.
    pub view_from_model: DMat3,
    /// Where its middle is on the screen, and the pixels to a unit there; none if that is behind the eye.
    pub middle: Option<(DVec2, f64)>,
}

impl Sighting {
    /// From this picture to `other`'s, turned on the way by the angle of the unit vector `way`.
    fn motion(&self, other: &Self, way: DVec2) -> Motion {
        let Some(((from, scale), (to, other_scale))) = self.middle.zip(other.middle) else {
            return Motion { factor: Vec2::X, ..Motion::default() };
        };
        let factor = way * other_scale / scale;
        Motion { from: from.as_vec2(), to: to.as_vec2(), factor: factor.as_vec2() }
    }
}

/// How an object has turned in the view from one frame to the next.
#[derive(Clone, Copy)]
struct Turn {
    /// Its [`Sighting::view_from_model`] in the two.
    between: [DMat3; 2],
    radians: f64,
    /// What of that turns its picture, and the way back as a unit vector.
    roll: f64,
    unroll: DVec2,
}

impl Turn {
    fn new(between @ [before, now]: [DMat3; 2]) -> Self {
        let turn = now * before.inverse();
        // An object squashed flat has no turn to speak of.
        let turn = if turn.is_finite() { DQuat::from_mat3(&turn).normalize() } else { DQuat::IDENTITY };
        let turn = (if turn.w < 0.0 { -turn } else { turn }).to_scaled_axis();
        // A turn about an axis that lies across the view is no roll of the picture, even if it leans a little.
        let facing = turn.z.abs() / turn.length().max(1e-12);
        let roll = -turn.z * ((facing - 0.55) / 0.35).clamp(0.0, 1.0);
        Self { between, radians: turn.length(), roll, unroll: DVec2::from_angle(-roll) }
    }
}

/// By the figures' ids: how each stood, and its share of that frame's marks.
pub(super) type Seen = Roster<(Sighting, Share)>;

/// All that the next frame depends on, beside its old marks and guides. It is cheap to clone.
#[derive(Debug, Default, Clone)]
pub struct History {
    last: Option<Moment>,
    seen: Arc<Seen>,
    /// In the first frame of a loop.
    first: Arc<Seen>,
}

/// The way from one frame to the next.
pub(super) struct Passage {
    before: History,
    moment: Moment,
    elapsed: f64,
    /// That of the last figure. The thousands of parts of a level all turn alike.
    turn: Option<Turn>,
    pub starts_loop: bool,
    pub steering: u32,
}

impl Passage {
    pub fn new(history: &History, moment: &Moment) -> Self {
        let mut before = history.clone();
        let last = before.last.filter(|last| last.size == moment.size);
        let mut elapsed = last.map_or(f64::INFINITY, |last| moment.time - last.time);
        let starts_loop = moment.wrap_in > last.and_then(|last| last.wrap_in);
        if starts_loop || !(0.0..LONGEST_STEP).contains(&elapsed) {
            (before.seen, elapsed) = (Arc::default(), 0.0);
        }
        let steering = moment.wrap_in.filter(|left| *left <= STEERING_FRAMES && !starts_loop).unwrap_or(0);
        Self { before, moment: *moment, elapsed, turn: None, starts_loop, steering }
    }

    /// In thirtieths of a second. While time stands still, as it does in an editor, marks still settle.
    fn pace(&self) -> f32 {
        if self.elapsed > 0.0 { (self.elapsed * 30.0).max(1.0 / 64.0) as f32 } else { 1.0 }
    }

    /// Says in `figure` how to carry its marks into this frame, or that they must be spaced afresh.
    pub fn carry(&mut self, (place, id): (usize, u64), now: &Sighting, figure: &mut Figure) {
        (figure.fresh, figure.pace) = (1, self.pace());
        let Some((before, marks)) = self.before.seen.get(place, id).filter(|(_, marks)| marks.count > 0)
        else {
            return;
        };
        let between = [before.view_from_model, now.view_from_model];
        self.turn.take_if(|turn| turn.between != between);
        let &mut Turn { radians, roll, unroll, .. } = self.turn.get_or_insert_with(|| Turn::new(between));
        let back = now.motion(before, unroll);
        let zoom = f64::from({ back.factor }.length());
        if radians > SHARPEST_TURN.to_radians() || zoom.max(1.0 / zoom) > STRONGEST_ZOOM {
            return;
        }
        (figure.fresh, figure.back, figure.old_marks) = (0, back, *marks);
        figure.roll = if now.middle.and(before.middle).is_some() { roll as f32 } else { 0.0 };
        let haste = (radians.to_degrees() / BRISK_TURN).max(zoom.ln().abs() / BRISK_ZOOM);
        figure.pace = figure.pace.max(haste.min(1.0) as f32);
        figure.march = (f64::from(figure.pen.speed) * self.elapsed) as f32;
        if self.steering > 0
            && let Some((first, guides)) = self.before.first.get(place, id)
        {
            (figure.onward, figure.guides) = (first.motion(before, DVec2::X), *guides);
        }
    }

    /// What the next frame is to remember.
    pub fn end(self, seen: Seen) -> History {
        let seen = Arc::new(seen);
        let first = if self.starts_loop { seen.clone() } else { self.before.first };
        History { last: Some(self.moment), seen, first }
    }
}
