//! A look on its way into a game: a [`GodotProject`], or the `edges` outline as a mesh that any engine can draw
//! with only a material.
//!
//! ```
//! use tensen::scene::{Object, Scene, World};
//!
//! let world = World::load(Scene::of([Object::shape("cube")]))?;
//! let glb = tensen::export::edges_glb(&world, 0.0)?;
//! assert!(glb.starts_with(b"glTF"));
//! # Ok::<(), tensen::Error>(())
//! ```

mod glb;
mod godot;
mod strips;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::DQuat;
use serde_json::{Value as Json, json};

use crate::scene::{Placement, Thing, World};
use crate::style::{Outline, OutlineMethod, Scale, Table, Value};
use crate::{Error, Result};
use glb::Glb;
pub use godot::GodotProject;
use strips::Strips;

/// A GLB with a node for each object or part that has an outline, or for every object if none has.
/// Objects stand and are posed as at `time`; the file has no animation.
pub fn edges_glb(world: &World, time: f64) -> Result<Vec<u8>> {
    let now = world.at(time);
    let world = now.as_ref().unwrap_or(world);
    let mut glb = Glb::default();
    let (mut geometries, mut materials, mut meshes) = (HashMap::new(), HashMap::new(), HashMap::new());
    let mut nodes = Vec::new();
    for (thing, outline) in outlined(world) {
        let (index, outline) = (thing.object, outline.cloned().unwrap_or_default());
        let (object, actor) = (&world.scene.objects[index], &world.actors[index]);
        let reached = |part: &usize| thing.source.is_some() || world.reaches(index, *part, "outline");
        let key = (actor.pose_key(), thing.parts.iter().copied().filter(reached).collect::<Vec<_>>());
        if let Entry::Vacant(entry) = geometries.entry(key.clone()) {
            let strips = Strips::new(&actor.model, &key.1, &actor.pose(time), glb.room())?;
            entry.insert(strips.map(|strips| (strips.origin, strips.add_to(&mut glb))));
        }
        let Some((origin, primitive)) = &geometries[&key] else { continue };
        let material = material(&outline, world.scene.settings.reference_height);
        let material =
            *materials.entry(material.to_string()).or_insert_with(|| glb.push("materials", material));
        let mesh = *meshes.entry((key, material)).or_insert_with(|| {
            let mut primitive = primitive.clone();
            primitive["material"] = material.into();
            glb.push("meshes", json!({"name": format!("{}_edges", object.name()), "primitives": [primitive]}))
        });
        // The scale is taken as given, since a matrix does not say which axis is mirrored.
        let transform = world.transform(index, time);
        let unscaled = Placement { scale: Scale([1.0; 3]), ..object.placement.clone() }.transform(time);
        let (scale, rotation) = match actor.mount {
            Some(_) => (
                transform.to_scale_rotation_translation().0,
                transform.to_scale_rotation_translation().1.normalize(),
            ),
            None => (object.placement.scale.0.into(), DQuat::from_affine3(&unscaled)),
        };
        let node = json!({
            "name": object.name(),
            "mesh": mesh,
            "translation": transform.transform_point3(*origin).to_array(),
            "rotation": rotation.to_array(),
            "scale": scale.to_array(),
        });
        nodes.push(glb.push("nodes", node));
    }
    if nodes.is_empty() {
        return Err(Error::input("there are no edges to export: nothing in the scene has triangles"));
    }
    glb.push("scenes", json!({"nodes": nodes}));
    glb.push("extensionsUsed", json!("KHR_materials_unlit"));
    glb.finish()
}

/// What [`edges_glb`] cannot carry over from this world, in words for the user.
pub fn edges_notes(world: &World, time: f64) -> Vec<String> {
    let mut notes = Vec::new();
    if outlined(world).any(|(_, outline)| outline.is_some_and(|it| it.method == OutlineMethod::Trace)) {
        notes.push("a mesh cannot trace a silhouette, so `trace` outlines are exported as `edges`".into());
    }
    if outlined(world).any(|(thing, _)| world.actors[thing.object].is_animated()) {
        notes.push(format!("the file has no animation: clips are frozen at {time} s, which --time changes"));
    }
    notes
}

/// What is exported, with its own outline if it has one.
fn outlined(world: &World) -> impl Iterator<Item = (&Thing, Option<&Outline>)> {
    let things = || {
        world.things().iter().enumerate().map(|(index, thing)| (thing, world.look(index).outline.as_ref()))
    };
    let all = things().all(|(_, outline)| outline.is_none());
    let count = if all { world.actors.len() } else { usize::MAX };
    things().take(count).filter(move |(_, outline)| all || outline.is_some())
}

/// A stand-in of the outline's colour, whose `extras` carry the rest for the engine's own material.
fn material(outline: &Outline, reference_height: f64) -> Json {
    let mut extras = json!({"reference_height": reference_height});
    for name in ["style", "width", "period", "dash", "cap", "speed", "xray"] {
        extras[name] = match outline.get(name) {
            Some(Value::Number(number)) => number.into(),
            Some(Value::Text(word)) => word.into(),
            Some(Value::Flag(flag)) => flag.into(),
            _ => Json::Null,
        };
    }
    let [red, green, blue] = outline.color.linear();
    json!({
        "name": "outline",
        "doubleSided": true,
        "pbrMetallicRoughness": {"baseColorFactor": [red, green, blue, 1.0], "metallicFactor": 0},
        "extensions": {"KHR_materials_unlit": {}},
        "extras": extras,
    })
}
