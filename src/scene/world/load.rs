//! Reading what a checked scene's objects name, and measuring it.

use std::collections::HashMap;

use super::acting::Acting;
use super::actor::{Actor, ClipClock};
use super::cache::AssetCache;
use super::mount::{Mount, Sockets};
use super::partition::{Partition, Selector};
use crate::asset::Bounds;
use crate::scene::animate::tracks::Tracks;
use crate::scene::data::object::Object;
use crate::scene::data::place::Place;
use crate::scene::data::scene::{MAX_LAMPS, MAX_PARTS, MAX_TRIANGLES, Scene};
use crate::scene::file::character::parents;
use crate::scene::file::fault::{Checked, Fault};
use crate::style::{Look, Value, Which};
use crate::text::unknown;
use crate::{Error, Result};

/// One for each object. What is read goes into `files`, from `old` where that has it still.
pub(crate) fn actors(
    scene: &Scene,
    tracks: &Tracks,
    files: &mut AssetCache,
    old: &AssetCache,
) -> Result<Vec<Actor>> {
    let switches = scene.switches.iter().map(|switch| &switch.wiring).enumerate();
    let rulers: HashMap<_, _> = switches.clone().map(|(index, it)| (&it.name, index)).collect();
    let buttons: HashMap<_, _> =
        switches.filter_map(|(index, it)| Some((it.button.as_ref()?, index))).collect();
    let (mut actors, mut triangles, mut parts, mut things) = (Vec::new(), 0, 0, scene.objects.len());
    scene
        .post_images()
        .try_for_each(|(path, color)| files.load_image(scene.folder.join(path), color, old).map(drop))?;
    for (index, object) in scene.objects.iter().enumerate() {
        let placement = &object.placement;
        let in_object = |fault: Fault| Error::input(fault.in_entry("object", index, object.name()));
        let blame = |error: Error| in_object(Fault::new(error.to_string()));
        for (path, color) in object.images() {
            files.load_image(scene.folder.join(path), color, old)?;
        }
        let selectors = object.parts.iter().enumerate().map(|(number, part)| {
            let visible = tracks.values(Place::Part(index, number), &part.selection, "visible");
            Selector::new(&part.selection, visible.contains(&Value::Flag(true)))
        });
        let selectors: Vec<_> = selectors.collect();
        let measured = files.model(object, &selectors, scene, old);
        // A file's error names the file.
        let measured =
            measured.map_err(|error| if object.geometry.is_some() { blame(error) } else { error })?;
        let acting = Acting::new(index, object, &measured.model, tracks).map_err(in_object)?;
        let partition = measured.partition(&acting.routine, selectors).map_err(in_object)?;
        triangles += measured.triangles;
        let held = partition.groups.iter().map(|group| group.parts.len()).sum();
        parts += measured.model.parts.len().max(held) as u64;
        if triangles > MAX_TRIANGLES || parts > MAX_PARTS {
            let limits = format!("{MAX_TRIANGLES} triangles or {MAX_PARTS} mesh instances");
            return Err(in_object(Fault::new(format!("it takes the scene past the limit of {limits}"))));
        }
        let keyed = || tracks.of(Place::Placement(index)).map(|(key, _)| key);
        let button = buttons.get(&placement.name).copied();
        let first_group = things;
        things += partition.groups.len();
        actors.push(Actor {
            model: measured.model.clone(),
            bounds: partition.bounds,
            still: placement.is_still() && button.is_none() && keyed().next().is_none(),
            switch: placement.switch.as_ref().and_then(|name| rulers.get(name)).copied(),
            clock: ClipClock::new(
                placement,
                keyed().any(|key| key.starts_with("animation")).then_some(index),
            ),
            reach: reach(index, object, &partition, tracks),
            first_group,
            button,
            clips: acting.routine.stints.first().map(|it| it.clips.clone()).unwrap_or_default(),
            acting: acting.into(),
            mount: None,
            partition,
        });
    }
    attach(scene, &mut actors).map_err(Error::input)?;
    Ok(actors)
}

/// Counts the scene's lamps with those of the models whose `lamps` are ever on.
pub(crate) fn check_lamps(scene: &Scene, actors: &[Actor], tracks: &Tracks) -> Result<()> {
    let is_on = |index: usize| {
        let values = tracks.values(Place::Placement(index), &scene.objects[index].placement, "lamps");
        values.contains(&Value::Flag(true))
    };
    let counts = actors.iter().map(|actor| actor.model.lamps.len()).enumerate();
    match scene.lamps.len() + counts.filter(|it| it.1 > 0 && is_on(it.0)).map(|it| it.1).sum::<usize>() {
        ..=MAX_LAMPS => Ok(()),
        count => Err(Error::input(format_args!(
            "{count} lamps is past the limit of {MAX_LAMPS}; give fewer objects lamps = true"
        ))),
    }
}

fn attach(scene: &Scene, actors: &mut [Actor]) -> Checked {
    let (parents, mut sockets) = (parents(scene)?, Sockets::default());
    for (index, object) in scene.objects.iter().enumerate() {
        let Some((parent, attach)) = parents[index].zip(object.character.attach.as_ref()) else { continue };
        let Actor { model, acting, .. } = &actors[parent];
        let socket =
            attach.joint.as_ref().map(|joint| sockets.get(model, &acting.routine, joint)).transpose();
        let socket = socket.map_err(|error| {
            Fault::at("joint", error.to_string()).under("attach").in_entry("object", index, object.name())
        })?;
        actors[index].still &= socket.is_none() || !actors[parent].is_animated();
        actors[index].mount = Some(Mount { parent, socket });
    }
    for index in 0..actors.len() {
        actors[index].still &=
            std::iter::successors(parents[index], |&it| parents[it]).all(|it| actors[it].still);
    }
    Ok(())
}

/// The farthest that the throbs of an object and of its parts ever move a vertex between them.
fn reach(index: usize, object: &Object, partition: &Partition, tracks: &Tracks) -> f64 {
    let one = |part: Option<usize>, look: &Look, bounds: Bounds| {
        let Some(throb) = &look.throb else { return 0.0 };
        let most = |key| {
            let values = tracks.values(Place::Effect(index, part, "throb"), throb, key);
            values.iter().flat_map(Value::numbers).copied().fold(0.0, f64::max)
        };
        (most("breath") + most("pulse")) * bounds.size().max_element().max(0.0)
    };
    let groups: Vec<_> = partition
        .groups
        .iter()
        .map(|it| one(Some(it.selector), &object.parts[it.selector].look, it.bounds))
        .collect();
    let held = partition.groups.iter().flat_map(|group| &group.parts);
    let parts = held.map(|part| partition.holders(*part).iter().map(|group| groups[*group]).sum());
    one(None, &object.look, partition.bounds) + parts.fold(0.0, f64::max)
}

/// Finds the camera that `choice` names, counting through the objects' models in order.
pub(crate) fn model_camera(choice: &Which, actors: &[Actor]) -> Result<Option<(usize, usize)>> {
    let cameras = || {
        actors.iter().enumerate().flat_map(|(object, actor)| {
            actor
                .model
                .cameras
                .iter()
                .enumerate()
                .map(move |(index, camera)| ((object, index), camera.name.as_str()))
        })
    };
    let found = match choice {
        Which::Off => return Ok(None),
        Which::First => cameras().next().ok_or_else(|| "no model of the scene has a camera".into()),
        Which::Index(index) => cameras()
            .nth(*index as usize)
            .ok_or_else(|| format!("the scene's models have {} cameras, numbered from 0", cameras().count())),
        Which::Named(name) => {
            cameras().find(|it| it.1 == name).ok_or_else(|| unknown("camera", name, cameras().map(|it| it.1)))
        }
    };
    found.map(|it| Some(it.0)).map_err(|cause| Error::input(Fault::at("from_model", cause).under("camera")))
}
