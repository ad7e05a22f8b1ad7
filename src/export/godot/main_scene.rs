//! The main scene: a node for each object, effect, camera and light, and their properties at any time.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use glam::{DAffine3, DMat3, DVec3};

use super::character;
use super::clips::{self, Animation};
use super::effects::{Effects, values};
use super::model::ModelScene;
use super::text::*;
use super::{hatch, lamps};
use crate::Result;
use crate::scene::{Lens, OVER_THE_SHOULDER, Place, PlacedLamp, Presses, Rate, Target, View, World};
use crate::style::{Background, Effect, Post, Toon};

/// The keys of an object that its script has too.
const MOTION: [&str; 8] =
    ["animation_speed", "animation_start", "spin", "velocity", "lap", "bob", "bob_period", "bob_phase"];

/// The degrees of sky that an orthographic camera sees.
const SKY_LENS: f64 = 39.31;
/// The path from the background's node to the sky's material.
const SKY: &str = "environment:sky:sky_material:";

/// What a node is, beside its properties.
pub enum Class {
    Engine(&'static str),
    /// A `Node3D` with this script of the add-on's.
    Script(String),
    /// A `Node3D` with the script at this path, which is an effect's.
    Effect(String),
    /// A `WorldEnvironment`, whose properties are paths into its resources.
    Environment,
    Model(usize),
    /// A node of a model, some of whose properties the object changes.
    Part,
}

pub struct Node {
    pub path: String,
    pub class: Class,
    pub properties: Properties,
}

impl Node {
    /// The paths of its properties that add up over time.
    pub fn rates(&self) -> impl Iterator<Item = (String, Rate)> {
        let table = match &self.class {
            Class::Script(_) => "object",
            Class::Effect(path) => {
                path.strip_prefix("addons/tensen/nodes/").unwrap_or_default().trim_end_matches(".gd")
            }
            Class::Environment => "sky",
            _ => "",
        };
        let rate = move |key: &String| {
            Some((format!("{}:{key}", self.path), Rate::of(table, key.rsplit('/').next()?)?))
        };
        self.properties.iter().filter_map(move |(key, _)| rate(key))
    }
}

pub struct MainScene<'a> {
    pub world: &'a World,
    pub models: Vec<ModelScene<'a>>,
    pub effects: Effects,
    /// For each object: its node's name and its model.
    objects: Vec<(String, usize)>,
    /// How far the scene reaches from the camera.
    reach: f64,
    aspect: f64,
}

/// Adds the resources that the background's properties lead into.
fn environment(document: &mut Document, properties: Properties) -> String {
    let (mut own, mut sky) = (Properties::new(), Properties::new());
    for (path, value) in properties {
        let key = path.rsplit(':').next().unwrap_or_default().into();
        (if path.starts_with(SKY) { &mut sky } else { &mut own }).push((key, value));
    }
    if !sky.is_empty() {
        let is_painted = sky[0].0.starts_with("shader_parameter");
        if is_painted {
            sky.insert(
                0,
                ("shader".into(), document.external("Shader", "addons/tensen/materials/sky.gdshader")),
            );
        }
        let class = if is_painted { "ShaderMaterial" } else { "ProceduralSkyMaterial" };
        let sky = properties!["sky_material" => document.resource(class, &sky), "radiance_size" => 0];
        own.extend(properties!["sky" => document.resource("Sky", &sky)]);
    }
    document.resource("Environment", &own)
}

impl<'a> MainScene<'a> {
    pub fn new(world: &'a World, aspect: f64) -> Result<Self> {
        let (mut models, mut objects, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        let mut names = Names::besides(&["Camera", "Sun", "Background"]);
        let turned = world.actors.iter().filter(|actor| !actor.routine().postures[0].turns.is_empty());
        let turned: HashSet<_> = turned.map(|actor| Arc::as_ptr(&actor.model)).collect();
        for (index, (object, actor)) in world.scene.objects.iter().zip(&world.actors).enumerate() {
            let angles = hatch::angles(world, index);
            let model = *known.entry((Arc::as_ptr(&actor.model), angles.clone())).or_insert_with(|| {
                let path = format!("models/{}.tscn", file_name(models.len(), object.name()));
                models.push(ModelScene::new(&actor.model, path, turned.contains(&Arc::as_ptr(&actor.model))));
                models.len() - 1
            });
            models[model].hatch_angles = angles;
            models[model].add_routine(actor.routine());
            objects.push((names.take(object.name(), "Object"), model));
        }
        let reach = world.view(0.0, aspect).position.distance(world.bounds.center()) + world.bounds.radius();
        Ok(Self { world, models, effects: Effects::of(world)?, objects, reach, aspect })
    }

    /// Its file, with a player for each of `baked`.
    pub fn text(&self, baked: Vec<Animation>) -> String {
        let (mut document, mut editable) = (Document::default(), BTreeSet::new());
        let script = |document: &mut Document, name: &str| {
            document.external("Script", &format!("addons/tensen/{name}.gd"))
        };
        let root = properties![
            "script" => script(&mut document, "play/playback"),
            "reference_height" => number(self.world.scene.settings.reference_height),
        ];
        document.node("Main", "Node3D", &root);
        self.effects.image_paths().for_each(|path| _ = document.external("Texture2D", path));
        let now = self.world.at(0.0);
        let now = now.as_ref().unwrap_or(self.world);
        let objects = (0..self.objects.len()).flat_map(|object| self.object(object, now, 0.0));
        for Node { path, class, mut properties } in [self.camera(now, 0.0)]
            .into_iter()
            .chain(self.surroundings(now))
            .chain(self.lamps(now))
            .chain(objects)
            .chain(self.posts(now))
        {
            let kind = match class {
                Class::Environment => {
                    properties = properties!["environment" => environment(&mut document, properties)];
                    "WorldEnvironment".into()
                }
                Class::Engine(class) => class.into(),
                Class::Effect(path) => {
                    properties.insert(0, ("script".into(), document.external("Script", &path)));
                    // Or the editor would save this as an override of every effect.
                    properties.push((
                        "_files".into(),
                        document.external("Resource", "addons/tensen/generated/files.tres"),
                    ));
                    "Node3D".into()
                }
                Class::Script(name) => {
                    properties.insert(0, ("script".into(), script(&mut document, &name)));
                    "Node3D".into()
                }
                Class::Model(model) => document.external("PackedScene", &self.models[model].path),
                Class::Part if properties.iter().all(|it| ["true", "1"].contains(&&*it.1)) => continue,
                Class::Part => {
                    editable.insert(path.split('/').take(2).collect::<Vec<_>>().join("/"));
                    String::new()
                }
            };
            document.node(&path, &kind, &properties);
        }
        for (index, animation) in baked.into_iter().enumerate() {
            // No other name has a comma.
            clips::add_player(
                &mut document,
                &format!("Tracks, {}", index + 1),
                [("play", animation)].into_iter(),
            );
        }
        document.scene(editable.into_iter())
    }

    pub fn camera(&self, now: &World, time: f64) -> Node {
        let view = now.view(time, self.aspect);
        let [right, up, back] = view.axes();
        let (radius, middle) = (now.bounds.radius() * 1.02, back.dot(view.position - now.bounds.center()));
        let near =
            view.near.unwrap_or(view.position.distance(view.target).min(radius) / 100.0).max(radius / 1e3);
        // A game's camera goes where it likes. Godot spreads an orthographic one's shadows over all that it sees.
        let room = if matches!(view.lens, Lens::Perspective { .. }) { 100.0 } else { 4.0 };
        let mut properties = properties![
            "transform" => transform(DAffine3::from_cols(right, up, back, view.position)),
            "near" => number(near),
            "far" => number(((middle.max(0.0) + radius) * room).min(near * 1e6).max(middle + radius)),
        ];
        properties.extend(match view.lens {
            Lens::Perspective { fov } => {
                properties!["projection" => 0, "fov" => number(fov.clamp(1.0, 179.0))]
            }
            Lens::Orthographic { height } => properties!["projection" => 1, "size" => number(height)],
        });
        Node { path: "Camera".into(), class: Class::Engine("Camera3D"), properties }
    }

    /// The sun and the background.
    pub fn surroundings(&self, now: &World) -> [Node; 2] {
        let light = &now.scene.light;
        let fixed = self.world.scene.light.direction.and(light.direction).map(|way| -DVec3::from(way));
        let [right, up, back] =
            View::new(fixed.unwrap_or(OVER_THE_SHOULDER), DVec3::ZERO, DVec3::Y, now.scene.camera.lens())
                .axes();
        let sun = properties![
            "transform" => transform(DAffine3::from_mat3(DMat3::from_cols(right, up, back))),
            "light_color" => color(light.color), "light_energy" => number(light.intensity),
            "shadow_enabled" => light.shadows, "directional_shadow_max_distance" => number(self.reach * 4.0),
            "directional_shadow_fade_start" => number(1), "directional_shadow_split_1" => number(0.1),
            "directional_shadow_split_2" => number(0.17), "directional_shadow_split_3" => number(0.26),
        ];
        let backdrop = match now.background() {
            Background::Color(flat) => color(flat),
            _ => numbers("Color", [0; 4]),
        };
        // Behind fog, Godot 4.6 darkens a flat background. A sky of one colour stays as it is.
        let is_flat_sky = self.world.scene.fog.is_some() && self.world.scene.sky.is_none();
        let mut background = properties![
            "environment:background_mode" => if now.scene.shown_sky().is_some() || is_flat_sky { 2 } else { 1 },
            "environment:background_color" => backdrop,
            "environment:reflected_light_source" => 1,
            "environment:sky_custom_fov" => number(if now.scene.camera.is_orthographic() { SKY_LENS } else { 0.0 }),
        ];
        let sky = now
            .scene
            .sky
            .as_ref()
            .or(self.world.scene.sky.as_ref())
            .map(|sky| values(sky, |key| Some(key.into())));
        background.extend(
            sky.into_iter().flatten().map(|(key, value)| (format!("{SKY}shader_parameter/{key}"), value)),
        );
        if is_flat_sky {
            let colors = ["sky_top", "sky_horizon", "ground_horizon", "ground_bottom"];
            background.extend(colors.map(|key| (format!("{SKY}{key}_color"), backdrop.clone())));
            background.extend(properties![format!("{SKY}sun_angle_max") => number(0), format!("{SKY}use_debanding") => false]);
        }
        let fog = lamps::fog(now, &self.world.view(0.0, self.aspect)).into_iter();
        background.extend(fog.map(|(key, value)| (format!("environment:{key}"), value)));
        let path = if fixed.is_some() { "Sun" } else { "Camera/Sun" };
        [
            Node { path: path.into(), class: Class::Engine("DirectionalLight3D"), properties: sun },
            Node { path: "Background".into(), class: Class::Environment, properties: background },
        ]
    }

    fn lamp(&self, index: usize, now: &World) -> Node {
        let lamp = &now.scene.lamps[index];
        let (class, properties) = lamps::light(&PlacedLamp::from(lamp));
        // No other name has a comma.
        let path = format!("{}, {}", Names::default().take(&lamp.name, "Lamp"), index + 1);
        Node { path, class: Class::Engine(class), properties }
    }

    fn lamps(&self, now: &World) -> impl Iterator<Item = Node> {
        (0..now.scene.lamps.len()).map(move |index| self.lamp(index, now))
    }

    /// The effects of the frame. They are the same ones at every time.
    fn posts(&self, now: &World) -> Vec<Node> {
        let node = |(post, nth): (&Post, u32)| {
            let current = now.scene.post.iter().find(|it| it.name() == post.name());
            let (script, mut properties) = self.effects.of_frame(current.unwrap_or(post))?;
            properties.extend(properties!["visible" => current.is_some()]);
            let path = format!("{}, post {nth}", Names::default().take(post.name(), "effect"));
            Some(Node { path, class: Class::Effect(script), properties })
        };
        self.world.scene.post.iter().zip(1..).filter_map(node).collect()
    }

    /// The lights of an object's own file.
    fn own_lamps(&self, object: usize, now: &World) -> impl Iterator<Item = Node> {
        lamps::of_model(self.world, object).into_iter().enumerate().map(move |(index, lamp)| {
            let (class, mut properties) = lamps::light(&lamp);
            properties.extend(properties!["visible" => now.scene.objects[object].placement.lamps]);
            let path = format!("{}/Model/Lamp, {}", self.objects[object].0, index + 1);
            Node { path, class: Class::Engine(class), properties }
        })
    }

    /// The path of the node of one part of an object's model.
    pub fn part(&self, object: usize, part: usize) -> String {
        let (name, model) = &self.objects[object];
        format!("{name}/Model/{}", self.models[*model].parts[part])
    }

    /// The nodes whose properties a target's tracks may change.
    pub fn keyed(&self, target: Target, now: &World) -> Vec<Node> {
        match target {
            Target::Look(object, part) => now.actors[object]
                .things(object, part)
                .flat_map(|thing| self.effects(thing, now, 0.0))
                .collect(),
            Target::Table(Place::Placement(object)) => self.object(object, now, 0.0),
            Target::Table(Place::Pose(object, _)) => self.character(object, now).collect(),
            Target::Table(Place::Lamp(index)) => vec![self.lamp(index, now)],
            Target::Table(Place::Part(object, _)) => self.parts(object, now).collect(),
            Target::Post => self.posts(now),
            Target::Table(_) => {
                let properties =
                    properties!["reference_height" => number(now.scene.settings.reference_height)];
                let root = Node { path: ".".into(), class: Class::Engine("Node3D"), properties };
                self.surroundings(now).into_iter().chain([root]).collect()
            }
        }
    }

    /// An object's nodes. They are the same ones at every time.
    pub fn object(&self, object: usize, now: &World, time: f64) -> Vec<Node> {
        let ((name, model), placement) = (&self.objects[object], &now.scene.objects[object].placement);
        let (scene, actor) = (&self.models[*model], &now.actors[object]);
        let mut placed = properties![
            "rotation_order" => 5,
            "position" => vector(placement.position),
            "rotation" => vector(placement.rotation.map(f64::to_radians)),
            "scale" => vector(placement.scale.0),
            "clip" => format!("&{}", quoted(scene.clips.get(&*actor.clips).filter(|_| !scene.routines.contains_key(actor.routine())).map_or("", |it| it))),
            "sink" => number(now.sunk(object, time, &Presses::default())),
            "metadata/name" => quoted(now.scene.objects[object].name()),
        ];
        placed.extend(values(placement, |key| MOTION.contains(&key).then(|| key.into())));
        let mut nodes = vec![
            Node { path: name.clone(), class: Class::Script("play/placement".into()), properties: placed },
            Node { path: format!("{name}/Model"), class: Class::Model(*model), properties: Vec::new() },
        ];
        nodes.extend(self.parts(object, now).chain(self.character(object, now)));
        nodes.extend(
            [object].into_iter().chain(actor.groups()).flat_map(|thing| self.effects(thing, now, time)),
        );
        nodes.extend(self.own_lamps(object, now));
        nodes
    }

    fn character(&self, object: usize, now: &World) -> impl Iterator<Item = Node> {
        let of = |object: usize| (self.objects[object].0.as_str(), &self.models[self.objects[object].1]);
        let children = character::performing(object, of(object).1, now).into_iter();
        children.chain(character::attachment(object, now, of)).map(move |(path, script, properties)| Node {
            path: format!("{}/{path}", of(object).0),
            class: Class::Script(script.into()),
            properties,
        })
    }

    fn parts(&self, object: usize, now: &World) -> impl Iterator<Item = Node> {
        let shadow = u8::from(now.scene.objects[object].placement.shadow);
        (0..now.actors[object].model.parts.len()).map(move |part| Node {
            path: self.part(object, part),
            class: Class::Part,
            properties: properties!["visible" => now.wearer(object, part).is_some(), "cast_shadow" => shadow],
        })
    }

    /// A node for each effect of a thing.
    fn effects(&self, index: usize, now: &World, time: f64) -> Vec<Node> {
        let (thing, present) = (&self.world.things()[index], now.look(index).effects());
        let ((name, model), actor) = (&self.objects[thing.object], &self.world.actors[thing.object]);
        let (paths, solidity) =
            (&self.models[*model].parts, now.solidity(thing.object, time, &Presses::default()));
        let part = thing
            .source
            .map(|part| (&self.world.scene.objects[thing.object].parts[part], index - actor.groups().start));
        let (plain, mut effects) = (Toon::default(), self.world.look(index).effects());
        if part.is_some_and(|it| !it.0.has_surface) {
            effects.remove(0);
        } else if !self.effects.has_surface(effects[0]) {
            effects.insert(0, &plain);
        }
        let node = |effect: &dyn Effect| {
            let script = self.effects.script(effect)?;
            let current = present.iter().copied().find(|it| it.name() == effect.name());
            let presence = match (solidity, effect.name()) {
                (None, _) | (_, "throb") => 1.0,
                (Some(solid), "outline") => 1.0 - solid,
                (Some(solid), _) => solid,
            };
            let look = if current.is_some() { now.look(index) } else { self.world.look(index) };
            let mut properties = self.effects.properties(current.unwrap_or(effect), look);
            if script.ends_with("/nodes/lines.gd") {
                let view = self.world.view(0.0, self.aspect);
                properties.push(("reference_depth".into(), number(view.position.distance(view.target))));
            }
            properties.extend(properties![
                "visible" => current.is_some() || std::ptr::addr_eq(effect, &plain),
                "presence" => number(presence),
                "bounds" => aabb(thing.bounds),
            ]);
            let own = Names::default().take(effect.name(), "effect");
            let mut path = format!("{name}/Model/{own}");
            // No other name has a comma.
            if let Some((part, group)) = part {
                path += &format!(", {} {}", Names::default().take(&part.selection.name, "part"), group + 1);
            } else if ["Skeleton", "Clips"].contains(&&*own) || paths.contains(&own) {
                path += ", effect";
            }
            let held = part.map_or(&thing.parts, |it| &actor.partition.groups[it.1].parts).iter();
            let held: Vec<_> = held.filter(|it| self.world.reaches(index, **it, effect.name())).collect();
            if part.is_some() || held.len() < thing.parts.len() {
                // With no targets at all it would be on its parent.
                let own = held.is_empty().then(|| node_path("."));
                let held = held.iter().map(|it| node_path(&format!("../{}", paths[**it]))).chain(own);
                properties.push(("targets".into(), format!("Array[NodePath]([{}])", joined(held))));
            }
            Some(Node { path, class: Class::Effect(script), properties })
        };
        effects.into_iter().filter(|_| !paths.is_empty()).filter_map(node).collect()
    }
}
