//! `PATH=VALUE` assignments.

use std::path::Path;

use toml_edit::{Item, Value as Toml};

use super::data::Scene;
use super::effects::Wardrobe;
use super::fault::{Checked, Fault, unknown};
use super::object::Object;
use super::{parse, value};
use crate::style::{Clip, Kind, Param, Table, Value};
use crate::{Error, Result};

impl Scene {
    /// Applies `PATH=VALUE`, such as `model.outline.period=20` or `background=transparent`.
    pub fn set(&mut self, assignment: &str) -> Result<()> {
        apply(self, assignment).map_err(|cause| Error::input(format_args!("{assignment}: {cause}")))
    }
}

fn apply(scene: &mut Scene, assignment: &str) -> Checked {
    let (path, text) = assignment
        .split_once('=')
        .ok_or_else(|| Fault::new("expected PATH=VALUE, such as model.outline.period=20"))?;
    let folder = scene.folder.clone();
    let (path, input) = (path.trim(), Input { text: text.trim(), folder: &folder });
    // An object may be named like a section, so the section has only the keys that it knows.
    let outcome = section(scene, path, input);
    if matches!(outcome, Some(Ok(()))) {
        return Ok(());
    }
    objects(scene, path, input).or(outcome).unwrap_or_else(|| {
        let names = scene.objects.iter().map(Object::name).chain(["camera", "light", "sky", "switch"]);
        let is_effect = |word| scene.wearable().iter().any(|effect| effect.name() == word);
        Err(Fault::new(match path.split_once('.') {
            Some((head, _)) if is_effect(head) => {
                let object = scene.objects.first().map_or("model", Object::name);
                format!("name an object first, as in {object}.{path}, or '*.{path}' for every one")
            }
            Some((head, _)) => unknown("object", head, names),
            None if scene.objects.iter().any(|it| it.name() == path) => {
                format!("name a key too, as in {path}.scale")
            }
            None => unknown("key", path, scene.settings.params().iter().map(|param| param.name)),
        }))
    })
}

/// A value as typed in a shell, which has eaten its quotes.
#[derive(Clone, Copy)]
struct Input<'a> {
    text: &'a str,
    folder: &'a Path,
}

impl Input<'_> {
    fn toml(self) -> Option<Item> {
        self.text.parse::<Toml>().ok().map(Item::Value)
    }

    fn item(self, param: &Param) -> Item {
        let unquoted = |quote| self.text.strip_prefix(quote)?.strip_suffix(quote);
        let bare = unquoted('"').or(unquoted('\'')).unwrap_or(self.text);
        let numbers = || {
            let list = bare.trim_matches(['[', ']']).split([',', ' ']).filter(|it| !it.is_empty());
            let numbers: Vec<f64> = list.map(|it| it.parse().ok()).collect::<Option<_>>()?;
            Some(if let [one] = numbers[..] { one.into() } else { Toml::from_iter(numbers).into() })
        };
        match param.kind {
            // A shell completes paths from the working folder, not from the scene's.
            Kind::File if !self.folder.join(bare).exists() && Path::new(bare).exists() => {
                std::path::absolute(bare).ok().and_then(|path| Some(path.to_str()?.into()))
            }
            Kind::Number | Kind::Whole | Kind::Vector | Kind::Scale | Kind::Numbers(_) | Kind::Wholes(_) => {
                numbers()
            }
            Kind::Ramp => {
                let colors = self.text.split([',', ' ', '[', ']', '"', '\'']).filter(|it| !it.is_empty());
                Some(Toml::from_iter(colors).into())
            }
            Kind::Flag | Kind::FlagOr(_) | Kind::Clip => {
                self.toml().filter(|it| it.is_bool() || it.is_integer())
            }
            _ => None,
        }
        .unwrap_or_else(|| bare.into())
    }

    fn store(self, table: &mut dyn Table, key: &str, others: &[&str]) -> Checked {
        let param = value::find(table, key, others)?;
        let free_text = matches!(param.kind, Kind::Text | Kind::File);
        if param.optional && (self.text.is_empty() || (self.text == "auto" && !free_text)) {
            table.set(key, Value::Auto);
            return Ok(());
        }
        value::store(table, &param, &self.item(&param))
    }

    /// For a whole table: `true`, `false` or `{ key = value, … }`. Returns whether it is on.
    fn store_all(self, table: &mut dyn Table) -> Checked<bool> {
        let item = self.toml().unwrap_or_default();
        match item.as_table_like() {
            Some(values) => parse::fill(table, values, &[]).map(|()| true),
            None => item.as_bool().ok_or_else(|| Fault::new("must be true, false or { key = value, … }")),
        }
    }

    fn list<T: Table + Default>(self, key: &str) -> Checked<Vec<T>> {
        parse::list(Some(&self.toml().unwrap_or_default()), key, parse::plain)
    }
}

/// Sets a key outside the objects, if `path` starts like one.
fn section(scene: &mut Scene, path: &str, input: Input) -> Option<Checked> {
    Some(match path.split_once('.') {
        None if path == "sky" => {
            let mut sky = scene.sky.clone().unwrap_or_default();
            input.store_all(&mut sky).map(|on| scene.sky = on.then_some(sky))
        }
        None if scene.settings.get(path).is_some() => {
            // The sky would cover the background that was asked for.
            input
                .store(&mut scene.settings, path, &[])
                .map(|()| _ = scene.sky.take_if(|_| path == "background"))
        }
        Some(("camera", key)) => camera(scene, key, input),
        Some(("light", key)) => input.store(&mut scene.light, key, &[]),
        Some(("sky", key)) => {
            let mut sky = scene.sky.clone().unwrap_or_default();
            input.store(&mut sky, key, &[]).map(|()| scene.sky = Some(sky))
        }
        Some(("switch", rest)) => switch(scene, rest, input),
        _ => return None,
    })
}

fn switch(scene: &mut Scene, path: &str, input: Input) -> Checked {
    let (name, key) = path.rsplit_once('.').ok_or_else(|| Fault::new("expected switch.NAME.KEY"))?;
    match scene.switches.iter_mut().find(|switch| switch.wiring.name == name) {
        Some(switch) if key == "pressed" => input.list(key).map(|list| switch.pressed = list),
        Some(switch) => input.store(&mut switch.wiring, key, &["pressed"]),
        None => Err(Fault::new(unknown("switch", name, scene.switches.iter().map(|it| &*it.wiring.name)))),
    }
}

/// Sets a key of the camera, and drops whatever would overrule it.
fn camera(scene: &mut Scene, key: &str, input: Input) -> Checked {
    let (camera, keys) = (&mut scene.camera, &mut scene.camera_keys);
    if let Some((index, key)) = key.strip_prefix("key.").and_then(|rest| rest.split_once('.')) {
        let message = format!("the camera has {} keys, numbered from 0", keys.len());
        let entry = index.parse().ok().and_then(|index: usize| keys.get_mut(index));
        return input.store(entry.ok_or_else(|| Fault::new(message))?, key, &[]);
    }
    match key {
        "key" => *keys = input.list(key)?,
        _ => input.store(camera, key, &["key"])?,
    }
    let given =
        camera.get(key).map_or(!keys.is_empty(), |it| !matches!(it, Value::Auto | Value::Flag(false)));
    match key {
        "loop" if !given => camera.period = None,
        _ if !given => {}
        "fov" => {
            camera.ortho_height = None;
            keys.iter_mut().for_each(|it| it.fov = None);
        }
        "period" => camera.r#loop = true,
        "target" => keys.iter_mut().for_each(|it| it.target = None),
        "position" | "key" | "from_model" | "yaw" | "pitch" => {
            if key != "key"
                && let Some(first) = std::mem::take(keys).first()
            {
                camera.target = first.target.or(camera.target);
                camera.fov = first.fov.unwrap_or(camera.fov);
            }
            camera.position.take_if(|_| key != "position");
            if key != "from_model" {
                camera.from_model = Clip::Off;
            }
            if !matches!(key, "yaw" | "pitch") {
                (camera.yaw, camera.pitch) = (None, None);
            }
        }
        _ => {}
    }
    Ok(())
}

/// Sets a key of the objects that `path` starts with, if any. A name may hold dots; the longest wins.
fn objects(scene: &mut Scene, path: &str, input: Input) -> Option<Checked> {
    let (wardrobe, mut first_fault) = (Wardrobe::new(&scene.effects), None);
    for (dot, _) in path.rmatch_indices('.') {
        let (name, key) = (path[..dot].trim_matches('"'), &path[dot + 1..]);
        let explicit = scene.objects.iter().any(|it| it.placement.name == name);
        let chosen = |it: &&mut Object| {
            if explicit { it.placement.name == name } else { name == "*" || it.name() == name }
        };
        let mut chosen = scene.objects.iter_mut().filter(chosen).peekable();
        if chosen.peek().is_some() {
            match chosen.try_for_each(|it| object(it, &wardrobe, key, input)) {
                Ok(()) => return Some(Ok(())),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
    }
    first_fault.map(Err)
}

fn object(object: &mut Object, wardrobe: &Wardrobe, key: &str, input: Input) -> Checked {
    let names = &wardrobe.names;
    let (name, param) = key.split_once('.').map_or((key, None), |(name, param)| (name, Some(param)));
    let mut look = object.look.clone();
    match (wardrobe.dress(&mut look, name), param) {
        (Some(effect), Some(param)) => input.store(effect, param, &[])?,
        (Some(effect), None) => {
            if !input.store_all(effect)? {
                object.remove(name);
                return Ok(());
            }
        }
        (None, Some(_)) => return Err(Fault::new(unknown("effect", name, names.iter().copied()))),
        (None, None) => {
            let placement = &mut object.placement;
            input.store(placement, key, names)?;
            placement.shape.take_if(|_| key == "model");
            placement.model.take_if(|_| key == "shape");
            object.geometry.take_if(|_| matches!(key, "model" | "shape"));
        }
    }
    object.look = look;
    Ok(())
}
