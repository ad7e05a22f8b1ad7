//! What changes over time in the main scene, baked by sampling the world.
//! Loops of different lengths never meet again, so each length has an animation of its own.

use std::collections::BTreeMap;

use super::clips::{Animation, PIECES};
use super::main_scene::{MainScene, Node};
use super::mesh;
use super::text::number;
use crate::scene::{Ease, Place, Target, Timeline, Track, TrackKey, World};
use crate::style::{Effect, Value, Which};

/// A jump is a key, and another this many seconds before it.
const INSTANT: f64 = 0.001;
/// A camera has this many keys a second, and no more than this in all.
const CAMERA_RATE: f64 = 60.0;
const MOST_CAMERA_KEYS: f64 = 20_000.0;
/// As long as any button takes to sink.
const SINKING: f64 = 0.125;

/// Seconds after which something repeats, or none if it plays once.
type Period = Option<f64>;

/// The animations, and what they could not carry.
pub fn of(main: &MainScene) -> (Vec<Animation>, Vec<String>) {
    let (filmed, others): (Vec<_>, Vec<_>) = main.world.timelines().into_iter().partition(is_camera);
    let (mut baked, mut notes) = (tracks(main, others.iter()), Vec::new());
    baked.extend(switches(main).chain(blinks(main)).chain([camera(main, &filmed, &mut notes)]));
    baked.retain(|animation| !animation.tracks.is_empty());
    (baked, notes)
}

fn values(nodes: impl IntoIterator<Item = Node>) -> Vec<(String, String)> {
    let of = |Node { path, properties, .. }| {
        properties.into_iter().map(move |(key, value)| (format!("{path}:{key}"), value))
    };
    nodes.into_iter().flat_map(of).collect()
}

/// A track for each value that is not the same at all of `times`.
fn record(
    period: Period,
    mut times: Vec<f64>,
    mut at: impl FnMut(f64) -> Vec<(String, String)>,
) -> Animation {
    if let Some(period) = period {
        times = times.into_iter().map(|time| time.rem_euclid(period)).chain([period - INSTANT]).collect();
        times.retain(|time| *time < period - INSTANT / 2.0);
    }
    times.push(0.0);
    times.retain(|time| *time >= 0.0);
    times.sort_by(f64::total_cmp);
    times.dedup_by(|next, last| *next - *last < 1e-7);
    let mut all = BTreeMap::<_, Vec<(f64, String)>>::new();
    for &time in &times {
        for (path, value) in at(time) {
            match all.entry(path).or_default() {
                keys if keys.len() > 1 && keys[keys.len() - 2..].iter().all(|key| key.1 == value) => {
                    keys.last_mut().into_iter().for_each(|key| key.0 = time);
                }
                keys => keys.push((time, value)),
            }
        }
    }
    let length = period.unwrap_or(times[times.len() - 1]);
    let mut animation = Animation { length, loops: period.is_some(), ..Animation::default() };
    for (path, keys) in all.iter().filter(|(_, keys)| keys.iter().any(|key| key.1 != keys[0].1)) {
        animation.add_values(path, keys);
    }
    animation
}

/// From `from` to `to` in equal steps, with the moment before each end.
fn across(from: f64, to: f64, pieces: u32) -> impl Iterator<Item = f64> {
    let steps = (0..=pieces).map(move |piece| from + (to - from) * f64::from(piece) / f64::from(pieces));
    steps.chain([from - INSTANT, to - INSTANT])
}

/// The times at which to sample a track. Only numbers and colours blend.
fn moments(track: &Track) -> impl Iterator<Item = f64> {
    let pieces =
        |from: f64, key: &TrackKey| match key.ease == Ease::Step || matches!(key.value, Value::Flag(_)) {
            true => 1,
            // Keys that are a frame apart need few between them.
            false => (((key.time - from) * 2.0 * CAMERA_RATE).ceil() as u32).clamp(1, PIECES),
        };
    track
        .keys
        .windows(2)
        .flat_map(move |pair| across(pair[0].time, pair[1].time, pieces(pair[0].time, &pair[1])))
}

fn is_camera(timeline: &Timeline) -> bool {
    matches!(timeline.targets[0].0, Target::Table(Place::Camera | Place::CameraKey(_)))
}

/// Each timeline is sampled at its own keys and on its own nodes, so the work grows as the tracks do.
fn tracks<'a>(main: &MainScene, timelines: impl Iterator<Item = &'a Timeline>) -> Vec<Animation> {
    let (mut by_period, mut now) = (BTreeMap::<_, Animation>::new(), main.world.clone());
    for timeline in timelines {
        let (target, period) = (timeline.targets[0].0, timeline.period);
        let times =
            timeline.bindings().flat_map(|(_, track)| moments(&main.world.scene.tracks[*track])).collect();
        let baked = record(period, times, |time| {
            now.show_keys(timeline, time);
            values(main.keyed(target, &now))
        });
        let all = by_period.entry(period.map(f64::to_bits)).or_default();
        (all.length, all.loops) = (all.length.max(baked.length), baked.loops);
        all.tracks.extend(baked.tracks);
        all.rates.extend(
            main.keyed(target, &now)
                .iter()
                .flat_map(Node::rates)
                .filter(|(path, _)| baked.paths.contains(path)),
        );
    }
    by_period.into_values().collect()
}

fn switches<'a>(main: &'a MainScene) -> impl Iterator<Item = Animation> + 'a {
    let world = main.world;
    let mut wired = vec![Vec::new(); world.scene.switches.len()];
    for (object, actor) in world.actors.iter().enumerate() {
        actor.switch.into_iter().for_each(|switch| wired[switch].push((object, ":presence")));
        actor.button.into_iter().for_each(|switch| wired[switch].push((object, ":sink")));
    }
    world.scene.switches.iter().zip(wired).map(move |(switch, wired)| {
        let (period, fade) = (switch.wiring.period, switch.wiring.fade);
        let edges = switch.pressed.iter().flat_map(|it| [Some(it.from), it.to.or(period)]).flatten();
        let times = edges.flat_map(|edge| across(edge, edge + SINKING, PIECES).chain([edge + fade]));
        record(period, times.collect(), |time| {
            let of = |&(object, key)| {
                values(main.object(object, world, time)).into_iter().filter(move |it| it.0.ends_with(key))
            };
            wired.iter().flat_map(of).collect()
        })
    })
}

/// Throb shuts the eyes of a model that has a morph target for that.
fn blinks<'a>(main: &'a MainScene) -> impl Iterator<Item = Animation> + 'a {
    let world = main.world;
    world.things().iter().enumerate().filter_map(move |(index, thing)| {
        let (throb, actor) = (world.look(index).throb.as_ref()?, &world.actors[thing.object]);
        let (model, rest, mut shapes) = (&actor.model, actor.pose(0.0), Vec::new());
        for &part in &thing.parts {
            let source = &model.meshes[model.parts[part].mesh];
            for ((target, name), weight) in
                source.targets.iter().zip(mesh::shapes(source)).zip(&rest.weights[part])
            {
                shapes.push((
                    format!("{}:blend_shapes/{name}", main.part(thing.object, part)),
                    &target.name,
                    *weight,
                ));
            }
        }
        Some(record(
            Some(throb.pulse_period),
            across(0.0, throb.pulse_period, PIECES * 6).collect(),
            |time| {
                shapes
                    .iter()
                    .map(|(path, name, weight)| (path.clone(), number(throb.morph(name, *weight, time))))
                    .collect()
            },
        ))
    })
}

fn camera(main: &MainScene, timelines: &[Timeline], notes: &mut Vec<String>) -> Animation {
    let (world, scene) = (main.world, &main.world.scene);
    let own = || timelines.iter().flat_map(Timeline::bindings).map(|(_, track)| &scene.tracks[*track]);
    let timing = |track: &Track| {
        track.target.period.map_or((moments(track).fold(0.0, f64::max), false), |it| (it, true))
    };
    let mut timings: Vec<_> = own().map(timing).collect();
    timings.extend(scene.camera.loop_time(&scene.camera_keys).map(|length| (length, scene.camera.r#loop)));
    timings.extend(filming(world).map(|length| (length, true)));
    let (length, loops) = timings.iter().fold((0.0, false), |all, it| (it.0.max(all.0), it.1 || all.1));
    if loops && timings.iter().any(|it| *it != (length, true)) {
        notes.push(format!(
            "the camera's moves have different lengths; in Godot they all start again after {length} s"
        ));
    }
    let cuts = scene
        .camera_keys
        .iter()
        .flat_map(|key| [key.time - INSTANT, key.time])
        .chain(own().flat_map(moments));
    let times = across(0.0, length, (length * CAMERA_RATE).clamp(1.0, MOST_CAMERA_KEYS) as u32).chain(cuts);
    record(loops.then_some(length), times.collect(), |time| values([main.camera(world, time)]))
}

/// How long the loop of a model's camera is, if the scene looks through one.
fn filming(world: &World) -> Option<f64> {
    let holders = world.actors.iter().filter(|actor| !actor.model.cameras.is_empty());
    let longest =
        holders.map(|actor| if actor.still { actor.loop_time() } else { actor.loop_time().max(60.0) });
    longest.reduce(f64::max).filter(|length| *length > 0.0 && world.scene.camera.from_model != Which::Off)
}
