use super::{Effect, Hooks, Recipe, Shader, table};

table! {
    /// Slow breathing and a heartbeat that travels over the body.
    Throb "throb" {
        /// How far a breath swells the object, as a share of its size.
        breath: f64 = 0.05, [0.0, 0.5];
        /// Height of the heartbeat's wave, as a share of the object's size.
        pulse: f64 = 0.07, [0.0, 0.5];
        /// Time for one breath.
        breath_period: f64 = 4.0, [0.05, 600.0] "s";
        /// Time for one heartbeat.
        pulse_period: f64 = 2.0, [0.05, 600.0] "s";
        /// Length of the wave, as a share of the body's.
        width: f64 = 0.6, [0.1, 2.0];
        /// The way the wave travels through the model. Left out, upward, or along a long body.
        direction: Option<[f64; 3]> = None, [-1e6, 1e6];
        /// How far into a breath and a heartbeat it starts, so that neighbours are out of step.
        phase: f64 = 0.0, [0.0, 1.0];
        /// How far each beat drives a morph target named `blink`.
        blink: f64 = 1.0, [0.0, 1.0];
    }
}

impl Effect for Throb {
    fn recipe(&self) -> Recipe<'_> {
        let hooks = Hooks { vertex: true, ..Hooks::default() };
        Recipe { shader: Shader::BuiltIn("throb.comp"), hooks, reads_box: true, ..Recipe::NONE }
    }

    fn reach(&self) -> Option<f64> {
        Some(self.breath + self.pulse)
    }

    fn morph(&self, name: &str, weight: f32, time: f64) -> f32 {
        if !name.eq_ignore_ascii_case("blink") {
            return weight;
        }
        // The eyes are shut as the first wave crosses the middle of the body.
        let beat = (time / self.pulse_period + self.phase).rem_euclid(1.0);
        let closing = ((0.11 - (beat - 0.3).abs()) / 0.06).clamp(0.0, 1.0);
        weight + (1.0 - weight) * (self.blink * closing * closing * (3.0 - 2.0 * closing)) as f32
    }
}
