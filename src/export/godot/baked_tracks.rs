//! What changes over time in the main scene, found by looking at the world at many moments.
//! Loops of different lengths never meet again, so each length has an animation of its own.

use std::collections::{BTreeMap, BTreeSet};

use super::clips::{Animation, PIECES};
use super::main_scene::{MainScene, Node};
use super::mesh;
use super::text::number;
use crate::Result;
use crate::scene::{Ease, Scene, Track, World};
use crate::style::{Effect, Which};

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
pub fn of(main: &MainScene) -> Result<(Vec<Animation>, Vec<String>)> {
    let (mut baked, mut notes) = (tracks(main)?, Vec::new());
    baked.extend(switches(main).chain(blinks(main)).chain([camera(main, &mut notes)]));
    baked.retain(|animation| !animation.tracks.is_empty());
    Ok((baked, notes))
}

fn values(nodes: impl IntoIterator<Item = Node>) -> Vec<(String, String)> {
    let of = |Node { path, properties, .. }| {
        properties.into_iter().map(move |(key, value)| (format!("{path}:{key}"), value))
    };
    nodes.into_iter().flat_map(of).collect()
}

/// A track for each value that is not the same at all of `times`.
fn record(period: Period, mut times: Vec<f64>, at: impl Fn(f64) -> Vec<(String, String)>) -> Animation {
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
    let mut animation = Animation { length, loops: period.is_some(), tracks: Vec::new() };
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

fn moments(track: &Track) -> impl Iterator<Item = f64> {
    let pieces = |ease| if ease == Ease::Step { 1 } else { PIECES };
    track.keys.windows(2).flat_map(move |pair| across(pair[0].time, pair[1].time, pieces(pair[1].ease)))
}

fn tracks(main: &MainScene) -> Result<Vec<Animation>> {
    let mut by_period = BTreeMap::<_, Vec<Track>>::new();
    for track in &main.world.scene.tracks {
        by_period.entry(track.target.period.map(f64::to_bits)).or_default().push(track.clone());
    }
    let bake = |tracks: Vec<Track>| {
        let (period, times): (_, Vec<_>) =
            (tracks[0].target.period, tracks.iter().flat_map(moments).collect());
        let alone = main.world.reload(Scene { tracks, ..main.world.scene.clone() })?;
        let at = |time| alone.at(time).unwrap_or_else(|| alone.clone());
        let mut keyed = BTreeSet::new();
        for now in times.iter().map(|time| at(*time)) {
            keyed.extend(
                (0..now.actors.len()).filter(|it| now.scene.objects[*it] != main.world.scene.objects[*it]),
            );
        }
        Ok(record(period, times, |time| {
            let now = at(time);
            values(
                keyed
                    .iter()
                    .flat_map(|object| main.object(*object, &now, 0.0))
                    .chain(main.surroundings(&now)),
            )
        }))
    };
    by_period.into_values().map(bake).collect()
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

fn camera(main: &MainScene, notes: &mut Vec<String>) -> Animation {
    let (world, scene) = (main.world, &main.world.scene);
    let own = scene.tracks.iter().filter(|track| track.target.set.starts_with("camera."));
    let timing = |track: &Track| {
        track.target.period.map_or((moments(track).fold(0.0, f64::max), false), |it| (it, true))
    };
    let mut timings: Vec<_> = own.clone().map(timing).collect();
    timings.extend(scene.camera.loop_time(&scene.camera_keys).map(|length| (length, scene.camera.r#loop)));
    timings.extend(filming(world).map(|length| (length, true)));
    let (length, loops) = timings.iter().fold((0.0, false), |all, it| (it.0.max(all.0), it.1 || all.1));
    if loops && timings.iter().any(|it| *it != (length, true)) {
        notes.push(format!(
            "the camera's moves have different lengths; in Godot they all start again after {length} s"
        ));
    }
    let cuts =
        scene.camera_keys.iter().flat_map(|key| [key.time - INSTANT, key.time]).chain(own.flat_map(moments));
    let times = across(0.0, length, (length * CAMERA_RATE).clamp(1.0, MOST_CAMERA_KEYS) as u32).chain(cuts);
    record(loops.then_some(length), times.collect(), |time| {
        values([main.camera(world.at(time).as_ref().unwrap_or(world), time)])
    })
}

/// How long the loop of a model's camera is, if the scene looks through one.
fn filming(world: &World) -> Option<f64> {
    let holders = world.actors.iter().filter(|actor| !actor.model.cameras.is_empty());
    let longest =
        holders.map(|actor| if actor.still { actor.loop_time() } else { actor.loop_time().max(60.0) });
    longest.reduce(f64::max).filter(|length| *length > 0.0 && world.scene.camera.from_model != Which::Off)
}
