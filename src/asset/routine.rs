//! Clips in sequence, with cross-fades.

use std::hash::{Hash, Hasher};

use super::{Clips, Model, Posture};

/// Clips at one of their times, and their share of a pose.
#[derive(Debug, Clone, Copy)]
pub struct Layer<'a> {
    /// None is the pose at rest.
    pub clips: &'a Clips,
    /// Past their end, the clips hold.
    pub time: f64,
    /// How much of the layers before it, or of the pose at rest, it replaces: from 0 to 1.
    pub weight: f64,
}

/// All that a pose depends on.
#[derive(Debug, Clone)]
pub struct Moment<'a> {
    /// From the bottom up.
    pub layers: Vec<Layer<'a>>,
    /// What lies on top of them.
    pub posture: &'a Posture,
}

/// One entry of a [`Routine`].
#[derive(Debug, Clone, PartialEq)]
pub struct Stint {
    /// What plays.
    pub clips: Clips,
    /// When it starts, from its beginning.
    pub at: f64,
    /// Seconds from then in which it fades in, while what played before goes on.
    pub blend: f64,
    /// Whether it repeats, or holds its last pose.
    pub loops: bool,
    /// How fast it plays; above 0.
    pub speed: f64,
}

impl Stint {
    /// Seconds for one pass.
    pub fn length(&self, model: &Model) -> f64 {
        model.duration(&self.clips) / self.speed
    }

    fn layer(&self, model: &Model, time: f64) -> Layer<'_> {
        let (since, duration) = (time - self.at, model.duration(&self.clips));
        let weight = if self.blend > 0.0 { (since / self.blend).clamp(0.0, 1.0) } else { 1.0 };
        let own = since * self.speed;
        let time =
            if self.loops && duration > 0.0 { own.rem_euclid(duration) } else { own.clamp(0.0, duration) };
        Layer { clips: &self.clips, time, weight }
    }
}

/// All that a model does over time.
#[derive(Debug, Clone, PartialEq)]
pub struct Routine {
    /// In order of time. The model is at rest before the first.
    pub stints: Vec<Stint>,
    /// About every posture that it takes; never empty.
    pub postures: Vec<Posture>,
}

/// Clips that loop from the start.
impl FromIterator<usize> for Routine {
    fn from_iter<I: IntoIterator<Item = usize>>(clips: I) -> Self {
        let stint =
            Stint { clips: clips.into_iter().collect(), at: 0.0, blend: 0.0, loops: true, speed: 1.0 };
        Self {
            stints: Vec::from_iter((!stint.clips.is_empty()).then_some(stint)),
            postures: vec![Posture::default()],
        }
    }
}

impl Routine {
    /// Whether it is no more than one set of clips that loop from the start.
    pub fn is_one_loop(&self) -> bool {
        matches!(&self.stints[..], [] | [Stint { at: 0.0, blend: 0.0, loops: true, speed: 1.0, .. }])
    }

    /// Seconds until its last stint has faded in and played once.
    pub fn duration(&self, model: &Model) -> f64 {
        self.stints.last().map_or(0.0, |last| last.at + last.length(model).max(last.blend))
    }

    /// What plays at `time`. Only a lone loop goes back before 0.
    pub fn layers(&self, model: &Model, time: f64) -> Vec<Layer<'_>> {
        // A frame's time may fall a rounding error short of the stint that it begins.
        const EARLY: f64 = 1e-9;
        if self.is_one_loop() {
            return self.stints.iter().map(|stint| stint.layer(model, time)).collect();
        }
        let time = time.max(0.0);
        let begun = &self.stints[..self.stints.partition_point(|stint| stint.at <= time + EARLY)];
        let whole = begun.iter().rposition(|stint| time + EARLY >= stint.at + stint.blend).unwrap_or(0);
        begun[whole..].iter().map(|stint| stint.layer(model, time.max(stint.at))).collect()
    }

    /// `count` moments, spread evenly over its time and over its postures.
    pub fn spread(&self, model: &Model, count: usize) -> Vec<Moment<'_>> {
        // A loop ends where it began.
        let steps = if self.is_one_loop() { count } else { (count - 1).max(1) };
        let step = self.duration(model) / steps as f64;
        let moment = |nth: usize| Moment {
            layers: self.layers(model, step * nth as f64),
            posture: &self.postures[nth * (self.postures.len() - 1) / (count - 1).max(1)],
        };
        (0..count).map(moment).collect()
    }
}

/// Its numbers are never NaN.
impl Eq for Routine {}

impl Hash for Routine {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |number: f64| (number + 0.0).to_bits();
        self.stints
            .iter()
            .for_each(|it| (&it.clips, bits(it.at), bits(it.blend), bits(it.speed)).hash(state));
        for posture in &self.postures {
            posture.turns.iter().for_each(|(node, turn)| (node, turn.to_array().map(bits)).hash(state));
            posture.morphs.iter().for_each(|(_, weight)| bits((*weight).into()).hash(state));
        }
    }
}
