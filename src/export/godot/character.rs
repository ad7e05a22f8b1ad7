//! The nodes that play an object's sequence, pose it, and attach it to another.

use std::collections::BTreeSet;

use glam::{DAffine3, DVec3};

use super::model::ModelScene;
use super::sequence::{Stretch, stretches};
use super::text::{Names, Properties, joined, node_path, number, properties, quoted, transform, vector};
use crate::asset::{Model, Moment, Morph, Posture, Property};
use crate::scene::{Place, Posed, World};

/// A node below an object: its path from there, its script, and its properties.
pub type Child = (String, &'static str, Properties);

/// Its sequence and its pose, as the tables of `now` have it. One that only loops a clip needs none.
pub fn performing(object: usize, scene: &ModelScene, now: &World) -> Vec<Child> {
    let (actor, character) = (&now.actors[object], &now.scene.objects[object].character);
    let Some((rest, fades)) = scene.routines.get(actor.routine()) else { return Vec::new() };
    let (model, mut fades) = (scene.model, fades.iter());
    let stretches = stretches(model, actor.routine());
    let rows = stretches.iter().map(|(start, stretch)| match stretch {
        Stretch::Rest => (*start, "", 0.0, 1.0, false),
        Stretch::Clip(it) => {
            (*start, scene.clips.get(&*it.clips).map_or("", |it| it), it.at, it.speed, it.loops)
        }
        Stretch::Fade(_) => (*start, fades.next().map_or("", |it| it), *start, 1.0, false),
    });
    let rows: Vec<_> = rows.collect();
    let sequence = properties![
        "rest" => format!("&{}", quoted(rest)),
        "starts" => format!("PackedFloat64Array({})", joined(rows.iter().map(|it| it.0))),
        "animations" => format!("Array[StringName]([{}])", joined(rows.iter().map(|it| format!("&{}", quoted(it.1))))),
        "origins" => format!("PackedFloat64Array({})", joined(rows.iter().map(|it| it.2))),
        "speeds" => format!("PackedFloat64Array({})", joined(rows.iter().map(|it| it.3))),
        "loops" => format!("Array[bool]([{}])", joined(rows.iter().map(|it| it.4))),
    ];
    let (mut children, mut names) = (vec![("Sequence".into(), "play/sequence", sequence)], Names::default());
    let posture = actor.acting.posture_of(character);
    for ((name, degrees), (bone, _)) in character.joint.iter().zip(&posture.turns) {
        let joint = properties!["bone" => bone, "degrees" => vector(DVec3::from_slice(degrees.numbers()))];
        children.push((format!("Sequence/{}", names.take(name, "joint")), "play/joint", joint));
    }
    let (weights, set) =
        (model.pose_at(&Moment { layers: Vec::new(), posture: &posture }).weights, targets(model, &posture));
    for (index, part) in model.parts.iter().enumerate() {
        for (shape, target) in model.meshes[part.mesh].targets.iter().enumerate() {
            if part.node.is_some_and(|node| set.contains(&(node, shape))) {
                let mesh = node_path(&format!("../../Model/{}", scene.parts[index]));
                let values =
                    properties!["mesh" => mesh, "shape" => shape, "weight" => number(weights[index][shape])];
                children.push((
                    format!("Sequence/{}", names.take(&target.name, "shape")),
                    "play/shape",
                    values,
                ));
            }
        }
    }
    children
}

/// The morph targets that a posture has a say in, by node and place.
fn targets(model: &Model, posture: &Posture) -> BTreeSet<(usize, usize)> {
    let of = |(morph, _): &(Morph, f32)| match morph {
        Morph::Targets(all) => all.clone(),
        Morph::Expressions(all) => all
            .iter()
            .flat_map(|it| &model.rig.expressions[*it].morphs)
            .map(|it| (it.node, it.target))
            .collect(),
    };
    posture.morphs.iter().flat_map(of).collect()
}

/// For an object that is attached. `carrier` gives the name of any object's node, and its model.
pub fn attachment<'a>(
    object: usize,
    world: &World,
    carrier: impl Fn(usize) -> (&'a str, &'a ModelScene<'a>),
) -> Option<Child> {
    let mount = world.mounts(object).next()?;
    let (name, scene) = carrier(mount.parent);
    let (bone, offset) = match &mount.socket {
        None => (-1, DAffine3::IDENTITY),
        Some(socket) if scene.bones.is_empty() => (-1, socket.way[0]),
        Some(socket) => (socket.node as i64, DAffine3::from_scale(socket.unscale)),
    };
    let values = properties![
        "process_priority" => world.mounts(object).count(),
        "carrier" => node_path(&format!("../../{name}/Model")), "bone" => bone, "offset" => transform(offset),
    ];
    Some(("Attachment".into(), "play/attachment", values))
}

/// What of an object's pose is not carried.
pub fn losses(object: usize, world: &World) -> impl Iterator<Item = &'static str> {
    let actor = &world.actors[object];
    let (model, posture) = (&actor.model, &actor.routine().postures[0]);
    let channels =
        actor.routine().stints.iter().flat_map(|it| &it.clips).flat_map(|clip| &model.clips()[clip].channels);
    let played: BTreeSet<_> =
        channels.filter(|it| it.property == Property::Expression).map(|it| it.node).collect();
    let set =
        posture.morphs.iter().flat_map(|it| if let Morph::Expressions(all) = &it.0 { &all[..] } else { &[] });
    let set: BTreeSet<_> = set.copied().collect();
    let periods = world.tracks.of(Place::Pose(object, Posed::Morph));
    let periods: BTreeSet<_> = periods.map(|it| it.1.period.map(f64::to_bits)).collect();
    let (posed, expressions) = (targets(model, posture), &model.rig.expressions);
    let is_posed =
        |it: &usize| expressions[*it].morphs.iter().any(|bind| posed.contains(&(bind.node, bind.target)));
    let losses = [
        (
            set.union(&played).any(|it| !expressions[*it].materials.is_empty()),
            "expressions do not change materials",
        ),
        (
            played.difference(&set).any(is_posed) || !set.is_empty() && periods.len() > 1,
            "expressions that share a morph target do not add up, if a clip or a track of another period drives one",
        ),
    ];
    losses.into_iter().filter(|it| it.0).map(|it| it.1)
}
