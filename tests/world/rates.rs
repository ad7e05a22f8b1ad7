//! A keyed rate adds up over time, and a world is patched in place.

use glam::DQuat;
use tensen::scene::Changes;

use super::files::{garage, loaded};
use super::*;

const CUBE: &str = "[[object]]\nname = 'a'\nshape = 'cube'\n";
const EASES: [&str; 5] = ["linear", "smooth", "in", "out", "step"];
/// Of the references' sums. Every key lies on one.
const STEP: f64 = 1.0 / 2048.0;

/// A track as text, with its value at any time.
struct Keys {
    text: String,
    keys: Vec<(f64, DVec3, usize)>,
    period: Option<f64>,
}

impl Keys {
    fn new(random: &mut fastrand::Rng, path: &str, (least, most): (f64, f64), is_vector: bool) -> Self {
        let period = random.choice([None, Some(3.0), Some(4.5)]).unwrap();
        let keys = [0.5, 1.25, 2.5]
            .map(|time| (time, (vector(random, 0.5) + 0.5) * (most - least) + least, random.usize(..5)));
        let spelled = keys.map(|(time, value, ease)| {
            let value = if is_vector { format!("{:?}", value.to_array()) } else { format!("{:?}", value.x) };
            format!("{{ time = {time}, value = {value}, ease = '{}' }}", EASES[ease])
        });
        let repeats = period.map_or(String::new(), |period| format!("period = {period}"));
        Self {
            text: format!("[[track]]\nset = '{path}'\n{repeats}\nkey = [{}]\n", spelled.join(", ")),
            keys: keys.into(),
            period,
        }
    }

    fn at(&self, time: f64) -> DVec3 {
        let time = self.period.map_or(time, |period| time % period);
        self.keys.windows(2).fold(self.keys[0].1, |value, pair| {
            let t = ((time - pair[0].0) / (pair[1].0 - pair[0].0)).clamp(0.0, 1.0);
            value.lerp(pair[1].1, [t, t * t * (3.0 - 2.0 * t), t * t, t * (2.0 - t), t.floor()][pair[1].2])
        })
    }
}

/// The middle of each step up to `time`.
fn steps(time: f64) -> impl Iterator<Item = f64> {
    (0..(time / STEP) as u32).map(|step| (f64::from(step) + 0.5) * STEP)
}

#[test]
fn a_clip_that_is_slowed_to_a_stop_stays_where_it_got_to() {
    let text = "[[object]]\nname = 'a'\nmodel = 'truck.gltf'\n\
                [[track]]\nset = 'a.animation_speed'\nkey = [{ time = 0, value = 1 }, { time = 2, value = 0 }]";
    let world = loaded(&garage(), text).unwrap();
    // The truck drives 4 units in each second of its clip.
    for (time, clip_time) in [(0.0, 0.0), (1.0, 0.75), (1.5, 0.9375), (2.0, 1.0), (900.0, 1.0)] {
        let driven = world.at(time).unwrap().actors[0].pose(time).parts[0].translation.z;
        assert!((driven - 4.0 * clip_time).abs() < 1e-6, "{driven} at {time}");
    }
}

#[test]
fn spin_velocity_and_bob_add_up_and_stay_within_the_bounds() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..24 {
        let spin = Keys::new(&mut random, "a.spin", (-200.0, 200.0), true);
        let velocity = Keys::new(&mut random, "a.velocity", (-2.0, 2.0), true);
        let [bob, lap] =
            ["a.bob_period", "a.lap"].map(|path| Keys::new(&mut random, path, (1.0, 4.0), false));
        let (keys_lap, tracks) = (round % 2 == 0, [&spin, &velocity, &bob].map(|it| &*it.text).concat());
        let world =
            world(&format!("{CUBE}bob = 1\nlap = 4\n{tracks}{}", if keys_lap { &lap.text } else { "" }));
        let time = f64::from(random.u32(1..160)) / 8.0 + 0.0625;
        let (mut turn, mut travel, mut cycles, mut laps) = (DQuat::IDENTITY, DVec3::ZERO, 0.0, 0.0_f64);
        for now in steps(time) {
            turn = DQuat::from_scaled_axis(spin.at(now).map(f64::to_radians) * STEP) * turn;
            cycles += STEP / bob.at(now).x;
            laps += STEP / if keys_lap { lap.at(now).x } else { 4.0 };
            (travel, laps) = if laps >= 1.0 {
                (DVec3::ZERO, laps - 1.0)
            } else {
                (travel + velocity.at(now) * STEP, laps)
            };
        }
        let place = travel + DVec3::Y * (std::f64::consts::TAU * cycles).sin();
        for transform in [world.transform(0, time), world.at(time).unwrap().transform(0, time)] {
            assert!(DQuat::from_affine3(&transform).angle_between(turn) < 3e-3, "round {round}");
            assert!(transform.translation.distance(place) < 3e-3, "round {round}");
        }
        assert!(world.bounds.contains(Bounds::around(vertices(&world, time))), "round {round}");
    }
}

#[test]
fn the_rates_and_periods_of_effects_add_up() {
    let mut random = fastrand::Rng::with_seed(2);
    let speeds = ["pipe.flow", "leaves.fps", "glitch.fps"].map(|path| (path, false));
    let periods =
        ["throb.breath_period", "throb.pulse_period", "shaft.period", "sky.period"].map(|path| (path, true));
    for (path, is_period) in speeds.into_iter().chain(periods) {
        let (name, key) = path.split_once('.').unwrap();
        let keys = Keys::new(
            &mut random,
            &format!("{}{path}", if name == "sky" { "" } else { "a." }),
            (0.2, 8.0),
            false,
        );
        let rate = |value: f64| if is_period { 1.0 / value } else { value };
        for time in [0.25, 2.0, 11.0] {
            let now = world(&format!("{CUBE}{}", keys.text)).at(time).unwrap();
            let tables = now.look(0).tables().into_iter().chain(now.scene.sky.as_ref().map(|sky| sky as _));
            let value = tables.filter(|table| table.name() == name).find_map(|table| table.get(key)).unwrap();
            let right: f64 = steps(time).map(|now| rate(keys.at(now).x) * STEP).sum();
            assert!((rate(value.numbers()[0]) * time - right).abs() < 1e-3, "{path} at {time}");
        }
    }
}

#[test]
fn a_pen_marches_by_its_speed_over_its_period() {
    let mut random = fastrand::Rng::with_seed(3);
    for (round, pen) in ["outline", "lines", "lines.hidden"].into_iter().cycle().take(18).enumerate() {
        let [speed, period] = ["speed", "period"]
            .map(|key| Keys::new(&mut random, &format!("a.{pen}.{key}"), (4.0, 40.0), false));
        let keyed = [[true, false], [false, true], [true, true]][round / 6];
        let tracks: String =
            [&speed, &period].iter().zip(keyed).filter(|it| it.1).map(|it| &*it.0.text).collect();
        let world = world(&format!("{CUBE}{pen} = {{ speed = 10, period = 10 }}\n{tracks}"));
        let value = |keys: &Keys, is_keyed: bool, time| if is_keyed { keys.at(time).x } else { 10.0 };
        let right: f64 =
            steps(25.0).map(|now| value(&speed, keyed[0], now) / value(&period, keyed[1], now) * STEP).sum();
        assert!((world.marched(0, pen, 25.0).unwrap() - right).abs() < 1e-3, "round {round}");
    }
}

#[test]
fn advancing_in_any_order_gives_the_world_of_that_time_and_says_what_changed() {
    let tracks = [
        ("b.position", 1, "[0, 0, 0]", "[1, 0, 0]"),
        ("a.glitch.offset", 2, "0", "9"),
        ("a.part.Axle.outline", 3, "false", "true"),
        ("a.part.Body.visible", 4, "true", "false"),
        ("a.animation_start", 5, "0", "1"),
        ("light.intensity", 6, "1", "2"),
        ("sky", 7, "true", "false"),
        ("b.shadow", 8, "true", "false"),
    ];
    let tracks = tracks.map(|(path, time, from, to)| {
        format!("[[track]]\nset = '{path}'\nkey = [{{ value = {from} }}, {{ time = {time}, value = {to}, ease = 'step' }}]\n")
    });
    let objects = "[[object]]\nname = 'a'\nmodel = 'truck.gltf'\n[[object]]\nname = 'b'\nshape = 'cube'\n";
    let world = loaded(&garage(), &(objects.to_owned() + &tracks.concat())).unwrap();
    let (mut now, none) = (world.at(0.0).unwrap(), Changes::default);
    let expected = [
        Changes { placements: vec![1], ..none() },
        Changes { looks: vec![0], ..none() },
        Changes { looks: vec![2], effects: vec![2], ..none() },
        Changes { visibility: vec![0], ..none() },
        Changes { placements: vec![0], poses: vec![0], ..none() },
        Changes { light: true, ..none() },
        Changes { sky: true, ..none() },
        Changes { placements: vec![1], looks: vec![1], effects: vec![1], ..none() },
        none(),
    ];
    for (time, expected) in (1..).zip(expected) {
        assert_eq!(now.advance(time.into()), expected, "at {time}");
    }
    let mut random = fastrand::Rng::with_seed(4);
    for time in (0..40).map(|_| random.f64() * 9.0) {
        now.advance(time);
        let fresh = world.at(time).unwrap();
        assert!(now.scene == fresh.scene && now.advance(time).is_empty(), "at {time}");
        assert_eq!(now.things()[0].parts.len(), if time < 4.0 { 3 } else { 2 });
    }
}
