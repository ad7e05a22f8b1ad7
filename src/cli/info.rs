//! `tensen info`

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::sync::Arc;

use serde_json::{Value as Json, json};
use tensen::asset::{Alpha, Lens, Model, Morph, Routine};
use tensen::scene::World;
use tensen::style::Color;

use super::args::{SceneArgs, load};
use super::console;
use super::outcome::Outcome;

const LISTS: [&str; 7] = ["nodes", "meshes", "materials", "clips", "cameras", "joints", "morphs"];

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  tensen info truck.glb\n  tensen info scene.toml --json",
    mut_arg("camera", |camera| camera.hide(true)),
    mut_arg("effect", |effect| effect.hide(true))
)]
pub struct Args {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scene: SceneArgs,
}

pub fn run(args: &Args) -> Outcome {
    let facts = facts(&load(args.scene.scene()?)?);
    console::print(if args.json { format!("{facts:#}\n") } else { text(&facts) })
}

/// Each model is listed once, under the first object that has it.
fn facts(world: &World) -> Json {
    let (mut lists, mut seen) = (LISTS.map(|_| Vec::new()), HashSet::new());
    for (object, actor) in world.scene.objects.iter().zip(&world.actors) {
        if seen.insert(Arc::as_ptr(&actor.model)) {
            for (list, items) in lists.iter_mut().zip(items(&actor.model, actor.routine())) {
                list.extend(items.into_iter().map(|mut item| {
                    item["object"] = object.name().into();
                    item
                }));
            }
        }
    }
    let mut facts = Json::from_iter(LISTS.into_iter().zip(lists));
    facts["size"] = json!(world.bounds.size().to_array());
    facts["triangles"] = world.actors.iter().map(|actor| actor.model.triangle_count()).sum::<u64>().into();
    facts
}

/// One list for each of [`LISTS`].
fn items(model: &Model, routine: &Routine) -> [Vec<Json>; 7] {
    let playing: HashSet<_> = routine.stints.iter().flat_map(|stint| &stint.clips).collect();
    let mut meshes: Vec<(&str, usize)> = Vec::new();
    for mesh in &model.meshes {
        match meshes.last_mut() {
            // A file's mesh is one of ours for each of its materials.
            Some((name, triangles)) if *name == mesh.name => *triangles += mesh.triangles().len(),
            _ => meshes.push((&mesh.name, mesh.triangles().len())),
        }
    }
    let meshes = meshes.iter().map(|(name, triangles)| json!({ "name": name, "triangles": triangles }));
    let materials = model.materials.iter().map(|it| {
        let alpha = match it.alpha {
            Alpha::Opaque => "opaque",
            Alpha::Mask(_) => "mask",
            Alpha::Blend => "blend",
        };
        let color = Color::from_linear(it.base_color.truncate().into()).to_string();
        json!({ "name": it.name, "color": color, "alpha": alpha, "textured": it.base_texture.is_some() })
    });
    let clips = model.clips().iter().enumerate().map(|(index, it)| {
        json!({ "name": it.name, "index": index, "duration": it.duration, "plays": playing.contains(&index) })
    });
    let cameras = model.cameras.iter().enumerate().map(|(index, it)| match it.lens {
        Lens::Perspective { fov } => json!({ "name": it.name, "index": index, "fov": fov }),
        Lens::Orthographic { height } => json!({ "name": it.name, "index": index, "ortho_height": height }),
    });
    let morphs = model.morphs().into_iter();
    let morphs =
        morphs.map(|(name, it)| json!({ "name": name, "expression": matches!(it, Morph::Expressions(_)) }));
    [
        nodes(model),
        meshes.collect(),
        materials.collect(),
        clips.collect(),
        cameras.collect(),
        joints(model),
        morphs.collect(),
    ]
}

/// Each with its other name, if it is part of a VRM's humanoid.
fn joints(model: &Model) -> Vec<Json> {
    let rig = &model.rig;
    let humanoid: HashMap<_, _> = rig.humanoid.iter().map(|(bone, node)| (*node, bone)).collect();
    let joint = |node: usize| {
        let parent = rig.nodes[node].parent.map(|parent| rig.label(parent));
        json!({ "name": rig.label(node), "parent": parent, "humanoid": humanoid.get(&node) })
    };
    rig.all_joints().into_iter().map(joint).collect()
}

/// Each is followed by its children.
fn nodes(model: &Model) -> Vec<Json> {
    let nodes = &model.rig.nodes;
    let (mut children, mut waiting, mut listed) = (vec![Vec::new(); nodes.len()], Vec::new(), Vec::new());
    for (index, node) in nodes.iter().enumerate().rev() {
        match node.parent {
            Some(parent) => children[parent].push(index),
            None => waiting.push((index, 0)),
        }
    }
    while let Some((index, depth)) = waiting.pop() {
        let parent = nodes[index].parent.map(|parent| &nodes[parent].name);
        listed.push(json!({ "name": nodes[index].name, "parent": parent, "depth": depth }));
        waiting.extend(children[index].iter().map(|child| (*child, depth + 1)));
    }
    listed
}

fn text(facts: &Json) -> String {
    const DEEPEST: u64 = 32;
    let size = [0, 1, 2].map(|axis| short(&facts["size"][axis])).join(" × ");
    let mut text = format!("size: {size}\ntriangles: {}\n", facts["triangles"]);
    let items = |list: &str| facts[list].as_array().into_iter().flatten();
    let several = items("meshes").any(|item| item["object"] != facts["meshes"][0]["object"]);
    for list in LISTS {
        text += &format!("{list}:{}\n", if items(list).next().is_none() { " none" } else { "" });
        for item in items(list) {
            // Quoted as JSON, so that a name cannot steer the terminal.
            let indent = 2 + 2 * item["depth"].as_u64().unwrap_or(0).min(DEEPEST) as usize;
            let mut line = format!("{:indent$}{}", "", item["name"]);
            for (key, value) in item.as_object().into_iter().flatten() {
                _ = match (key.as_str(), value) {
                    ("object", _) if several => write!(line, "  of {value}"),
                    ("name" | "depth" | "parent" | "object", _) | (_, Json::Bool(false) | Json::Null) => {
                        Ok(())
                    }
                    ("humanoid", name) => write!(line, "  or {name}"),
                    (_, Json::Bool(true)) => write!(line, "  {key}"),
                    (_, Json::String(word)) => write!(line, "  {word}"),
                    (_, number) => write!(line, "  {key} {}", short(number)),
                };
            }
            text.extend([&line, "\n"]);
        }
    }
    text
}

/// A fraction to four digits.
fn short(number: &Json) -> String {
    let rounded = number.as_f64().filter(|_| number.is_f64()).and_then(|n| format!("{n:.3e}").parse().ok());
    rounded.map_or_else(|| number.to_string(), |n: f64| n.to_string())
}
