//! `PATH=VALUE` assignments.

use std::path::{Path, PathBuf};

use toml_edit::{Item, TableLike, Value as Toml};

use crate::scene::data::character::{Character, PoseTable, Posed};
use crate::scene::data::effects::Catalog;
use crate::scene::data::object::Object;
use crate::scene::data::part::Part;
use crate::scene::data::place::{Place, Slot};
use crate::scene::data::scene::Scene;
use crate::scene::file::fault::{Checked, Fault};
use crate::scene::file::value;
use crate::scene::file::{character, fill};
use crate::style::{Kind, Lamp, Look, Param, Table, Value, Which};
use crate::text::unknown;

/// Stores `text` wherever `path` leads, and says where that is.
pub(crate) fn assign(scene: &mut Scene, path: &str, text: &str) -> Checked<Vec<Slot>> {
    follow(scene, path, Some(text))
}

/// Where `path` leads. An effect, a part or a sky on the way is added if it is missing.
pub(crate) fn locate(scene: &mut Scene, path: &str) -> Checked<Vec<Slot>> {
    follow(scene, path, None)
}

fn follow(scene: &mut Scene, path: &str, text: Option<&str>) -> Checked<Vec<Slot>> {
    let folder = scene.folder.clone();
    let path = path.trim();
    let input = Input { text: text.unwrap_or_default().trim(), folder: &folder, stores: text.is_some() };
    // An object may be named like a section, so the section has only the keys that it knows.
    let mut faults = Vec::new();
    for find in [section, objects, atmosphere] {
        match find(scene, path, input) {
            Some(Ok(slots)) => return Ok(slots),
            outcome => faults.push(outcome),
        }
    }
    faults.swap(0, 1);
    faults.into_iter().flatten().next().unwrap_or_else(|| {
        let sections = ["camera", "light", "lamp", "fog", "sky", "post", "switch", "track"];
        let names = scene.objects.iter().map(Object::name).chain(sections);
        let is_effect = |word| scene.wearable().iter().any(|effect| effect.name() == word);
        Err(Fault::new(match path.split_once('.') {
            Some(("bloom" | "grade", _)) => format!("it is an effect of the frame, as in post.{path}"),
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
    /// False if the path is only followed.
    stores: bool,
}

impl Input<'_> {
    fn toml(self) -> Option<Item> {
        self.text.parse::<Toml>().ok().map(Item::Value)
    }

    /// A shell completes paths from the working folder, not from the scene's.
    fn path(self, typed: &Path) -> PathBuf {
        let absolute =
            std::path::absolute(typed).ok().filter(|_| !self.folder.join(typed).exists() && typed.exists());
        absolute.unwrap_or(typed.into())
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
            Kind::File => self.path(bare.as_ref()).to_str().map(Into::into),
            Kind::Number | Kind::Whole | Kind::Vector | Kind::Scale | Kind::Numbers(_) | Kind::Wholes(_) => {
                numbers()
            }
            Kind::Ramp | Kind::Choices(_) => {
                let words = self.text.split([',', ' ', '[', ']', '"', '\'']).filter(|it| !it.is_empty());
                Some(Toml::from_iter(words).into())
            }
            Kind::Patterns => self.toml().filter(Item::is_array),
            Kind::Any => self.toml().or_else(numbers),
            Kind::Flag | Kind::FlagOr(_) | Kind::Which => {
                self.toml().filter(|it| it.is_bool() || it.is_integer())
            }
            _ => None,
        }
        .unwrap_or_else(|| bare.into())
    }

    /// Returns the parameter's key.
    fn store(self, table: &mut dyn Table, key: &str, others: &[&str]) -> Checked<Option<&'static str>> {
        let param = value::find(table, key, others)?;
        let free_text = matches!(param.kind, Kind::Text | Kind::File | Kind::Patterns);
        if self.stores && param.optional && (self.text.is_empty() || (self.text == "auto" && !free_text)) {
            table.set(key, Value::Auto);
        } else if self.stores {
            value::store(table, &param, &self.item(&param))?;
        }
        Ok(Some(param.name))
    }

    /// For a whole table: `true`, `false` or `{ key = value, … }`. Returns whether it is on.
    fn store_all(self, table: &mut dyn Table) -> Checked<bool> {
        let item = if self.stores { self.toml().unwrap_or_default() } else { true.into() };
        match item.as_table_like() {
            Some(values) => fill::fill(table, values, &[]).map(|()| true),
            None => item.as_bool().ok_or_else(|| Fault::new("must be true, false or { key = value, … }")),
        }
    }

    /// For one key, or with none for the whole table. Returns the key, and whether the table is on.
    fn store_either(self, table: &mut dyn Table, key: Option<&str>) -> Checked<(Option<&'static str>, bool)> {
        match key {
            Some(key) => Ok((self.store(table, key, &[])?, true)),
            None => Ok((None, self.store_all(table)?)),
        }
    }

    /// Replaces a whole list, which is no one slot.
    fn store_list<T>(
        self,
        list: &mut Vec<T>,
        key: &str,
        read: impl Fn(&dyn TableLike) -> Checked<T>,
    ) -> Checked<Vec<Slot>> {
        if self.stores {
            *list = fill::list(Some(&self.toml().unwrap_or_default()), key, read)?;
        }
        Ok(Vec::new())
    }
}

/// Sets a key outside the objects, if `path` starts like one.
fn section(scene: &mut Scene, path: &str, input: Input) -> Option<Checked<Vec<Slot>>> {
    Some(match path.split_once('.') {
        None if path == "sky" => optional(&mut scene.sky, Place::Sky, None, input),
        None if path == "track" => input.store_list(&mut scene.tracks, path, fill::track),
        None if path == "effects" => Err(Fault::new("give an effect's file with --effect NAME.glsl")),
        None if scene.settings.get(path).is_some() => {
            input.store(&mut scene.settings, path, &[]).map(|key| {
                // The sky would cover the background that was asked for.
                scene.sky.take_if(|_| path == "background");
                vec![(Place::Settings, key)]
            })
        }
        Some(("camera", key)) => camera(scene, key, input),
        Some(("light", key)) => input.store(&mut scene.light, key, &[]).map(|key| vec![(Place::Light, key)]),
        Some(("sky", key)) => optional(&mut scene.sky, Place::Sky, Some(key), input),
        Some(("switch", rest)) => switch(scene, rest, input),
        Some(("track", rest)) => track(scene, rest, input),
        _ => return None,
    })
}

/// The same for the sections whose names objects often have. Such an object comes first.
fn atmosphere(scene: &mut Scene, path: &str, input: Input) -> Option<Checked<Vec<Slot>>> {
    Some(match path.split_once('.').map_or((path, None), |(head, rest)| (head, Some(rest))) {
        ("fog", key) => optional(&mut scene.fog, Place::Fog, key, input),
        ("post", Some(rest)) => post(scene, rest, input),
        ("lamp", None) => input.store_list(&mut scene.lamps, path, fill::plain),
        ("lamp", Some(rest)) => lamp(&mut scene.lamps, rest, input),
        _ => return None,
    })
}

/// `path` is `EFFECT` or `EFFECT.KEY`.
fn post(scene: &mut Scene, path: &str, input: Input) -> Checked<Vec<Slot>> {
    let (name, key) = path.split_once('.').map_or((path, None), |(name, key)| (name, Some(key)));
    let mut post = scene.post_named(name).map_err(Fault::new)?;
    let (place, (key, on)) = (Place::Post(post.name()), input.store_either(post.table_mut(), key)?);
    if on {
        scene.put_post(post)
    } else {
        scene.remove(place)
    }
    Ok(vec![(place, key)])
}

/// Sets a key of a table that a scene can be without, or with none, the whole table.
fn optional<T: Table + Default + Clone>(
    table: &mut Option<T>,
    place: Place,
    key: Option<&str>,
    input: Input,
) -> Checked<Vec<Slot>> {
    let mut changed = table.clone().unwrap_or_default();
    let (key, on) = input.store_either(&mut changed, key)?;
    *table = on.then_some(changed);
    Ok(vec![(place, key)])
}

/// `path` is a lamp's name, its index or `*`, and perhaps a key. A new name adds a lamp, if that gives it a place.
fn lamp(lamps: &mut Vec<Lamp>, path: &str, input: Input) -> Checked<Vec<Slot>> {
    let split = path.rsplit_once('.').filter(|_| lamps.iter().all(|it| it.name != path));
    let (name, key) = split.map_or((path, None), |(name, key)| (name, Some(key)));
    let name = name.trim_matches('"');
    let numbered = name.parse().ok().filter(|index| *index < lamps.len());
    let chosen = match lamps.iter().position(|it| it.name == name).or(numbered) {
        Some(index) => index..index + 1,
        None if name == "*" && !lamps.is_empty() => 0..lamps.len(),
        None if name != "*" && input.text != "false" && matches!(key, None | Some("position")) => {
            lamps.len()..lamps.len() + 1
        }
        None => {
            let cause = unknown("lamp", name, lamps.iter().map(|it| &*it.name));
            return Err(Fault::new(cause + " (to add one, set lamp.NAME.position first)"));
        }
    };
    let mut slots = Vec::new();
    for index in chosen.rev() {
        let mut lamp = lamps.get(index).cloned().unwrap_or(Lamp { name: name.into(), ..Lamp::default() });
        let (key, stays) = input.store_either(&mut lamp, key)?;
        lamps.splice(index..lamps.len().min(index + 1), stays.then_some(lamp));
        slots.push((Place::Lamp(index), key));
    }
    Ok(slots)
}

fn switch(scene: &mut Scene, path: &str, input: Input) -> Checked<Vec<Slot>> {
    let (name, key) = path.rsplit_once('.').ok_or_else(|| Fault::new("expected switch.NAME.KEY"))?;
    match scene.switches.iter_mut().enumerate().find(|(_, switch)| switch.wiring.name == name) {
        Some((_, switch)) if key == "pressed" => input.store_list(&mut switch.pressed, key, fill::plain),
        Some((index, switch)) => {
            Ok(vec![(Place::Switch(index), input.store(&mut switch.wiring, key, &["pressed"])?)])
        }
        None => Err(Fault::new(unknown("switch", name, scene.switches.iter().map(|it| &*it.wiring.name)))),
    }
}

fn track(scene: &mut Scene, path: &str, input: Input) -> Checked<Vec<Slot>> {
    let (index, track, key) = entry(&mut scene.tracks, path, "tracks")?;
    if let Some(rest) = key.strip_prefix("key.") {
        let (number, entry, key) = entry(&mut track.keys, rest, "keys")?;
        return Ok(vec![(Place::TrackKey(index, number), input.store(entry, key, &[])?)]);
    }
    match key {
        "key" => input.store_list(&mut track.keys, key, fill::plain),
        _ => Ok(vec![(Place::Track(index), input.store(&mut track.target, key, &["key"])?)]),
    }
}

/// The index and the entry that `INDEX.KEY` names, and the key.
fn entry<'a, T>(list: &'a mut [T], path: &'a str, what: &str) -> Checked<(usize, &'a mut T, &'a str)> {
    let message = format!("expected INDEX.KEY; there are {} {what}, numbered from 0", list.len());
    let found = path.split_once('.').and_then(|(index, key)| {
        let index: usize = index.parse().ok()?;
        Some((index, list.get_mut(index)?, key))
    });
    found.ok_or_else(|| Fault::new(message))
}

/// Sets a key of the camera, and drops whatever would overrule it.
fn camera(scene: &mut Scene, key: &str, input: Input) -> Checked<Vec<Slot>> {
    let (camera, keys) = (&mut scene.camera, &mut scene.camera_keys);
    if let Some(rest) = key.strip_prefix("key.") {
        let (index, entry, key) = entry(keys, rest, "camera keys")?;
        return Ok(vec![(Place::CameraKey(index), input.store(entry, key, &[])?)]);
    }
    let stored = match key {
        "key" => input.store_list(keys, key, fill::plain).map(|_| None)?,
        _ => input.store(camera, key, &["key"])?,
    };
    let given =
        camera.get(key).map_or(!keys.is_empty(), |it| !matches!(it, Value::Auto | Value::Flag(false)));
    match key {
        _ if !input.stores => {}
        "loop" if !given => camera.period = None,
        "ortho" if !given => camera.ortho_height = None,
        _ if !given => {}
        "fov" => {
            (camera.ortho, camera.ortho_height) = (false, None);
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
                camera.from_model = Which::Off;
            }
            if !matches!(key, "yaw" | "pitch") {
                (camera.yaw, camera.pitch) = (None, None);
            }
        }
        _ => {}
    }
    Ok(vec![(Place::Camera, stored)])
}

/// Sets a key of the objects that `path` starts with, if any. A name may hold dots; the longest wins.
fn objects(scene: &mut Scene, path: &str, input: Input) -> Option<Checked<Vec<Slot>>> {
    let (catalog, mut first_fault) = (Catalog::new(&scene.effects), None);
    for (dot, _) in path.rmatch_indices('.') {
        let (name, key) = (path[..dot].trim_matches('"'), &path[dot + 1..]);
        let explicit = scene.objects.iter().any(|it| it.placement.name == name);
        let chosen = |(_, it): &(usize, &mut Object)| {
            if explicit { it.placement.name == name } else { name == "*" || it.name() == name }
        };
        let chosen = scene.objects.iter_mut().enumerate().filter(chosen);
        match chosen.map(|(index, it)| object(index, it, &catalog, key, input)).collect::<Checked<Vec<_>>>() {
            Ok(slots) if slots.is_empty() => {}
            Ok(slots) => return Some(Ok(slots.concat())),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    first_fault.map(Err)
}

fn object(
    index: usize,
    object: &mut Object,
    catalog: &Catalog,
    key: &str,
    input: Input,
) -> Checked<Vec<Slot>> {
    if let Some(path) = key.strip_prefix("part.") {
        return Ok(vec![part(index, object, catalog, path, input)?]);
    }
    if key == "part" {
        return input.store_list(&mut object.parts, key, |source| fill::part(source, catalog));
    }
    let (head, rest) = key.split_once('.').map_or((key, None), |(head, rest)| (head, Some(rest)));
    if Character::KEYS.contains(&head) && !catalog.names.contains(&head) {
        return acting(index, &mut object.character, head, rest, input);
    }
    if let Some((name, key, _)) = effect(&mut object.look, catalog, key, input)? {
        return Ok(vec![(Place::Effect(index, None, name), key)]);
    }
    let placement = &mut object.placement;
    let stored = input.store(placement, key, &[&catalog.names[..], &Character::KEYS].concat())?;
    if key == "animation" && input.stores {
        // A sequence would overrule it.
        object.character.play.clear();
    }
    placement.shape.take_if(|_| key == "model");
    placement.model.take_if(|_| key == "shape");
    object.geometry.take_if(|_| matches!(key, "model" | "shape"));
    Ok(vec![(Place::Placement(index), stored)])
}

/// `head` is one of [`Character::KEYS`], and `rest` is what follows it.
fn acting(
    object: usize,
    it: &mut Character,
    head: &str,
    rest: Option<&str>,
    input: Input,
) -> Checked<Vec<Slot>> {
    let is_off = input.stores && matches!(input.text, "" | "false");
    let posed = if head == "morph" { Posed::Morph } else { Posed::Joint };
    Ok(vec![match (head, rest) {
        ("clips", None) if input.stores => {
            let words = input.text.split(',').map(|word| word.trim_matches([' ', '[', ']', '"', '\'']));
            let words = Toml::from_iter(words.filter(|word| !word.is_empty() && !is_off));
            let paths = character::clips(&input.toml().filter(Item::is_array).unwrap_or(words.into()))?;
            it.clips = paths.iter().map(|path| input.path(path)).collect();
            return Ok(Vec::new());
        }
        ("clips", None) => return Ok(Vec::new()),
        ("clips", Some(_)) => return Err(Fault::new("set the whole list, as in clips=run.fbx,wave.fbx")),
        ("play", None) => {
            let input = if is_off { Input { text: "[]", ..input } } else { input };
            return input.store_list(&mut it.play, head, fill::plain);
        }
        ("play", Some(rest)) => {
            let (index, cue, key) = entry(&mut it.play, rest, "entries")?;
            (Place::Cue(object, index), input.store(cue, key, &[])?)
        }
        ("attach", key) => {
            let mut attach = it.attach.clone().unwrap_or_default();
            let (key, on) = match key {
                Some(key) => (input.store(&mut attach, key, &[])?, true),
                None => (None, !is_off && input.store_all(&mut attach)?),
            };
            it.attach = on.then_some(attach);
            (Place::Attachment(object), key)
        }
        (_, Some(name)) => {
            let name = it.pose_mut(posed).ensure(name.trim_matches('"')).name;
            (Place::Pose(object, posed), input.store(it.pose_mut(posed), name, &[])?)
        }
        (_, None) => {
            match input.toml().unwrap_or_default().as_table_like() {
                Some(names) => character::pose(it.pose_mut(posed), names, "")?,
                None if is_off => *it.pose_mut(posed) = PoseTable::new(posed),
                None if input.stores => {
                    return Err(Fault::new(format!(
                        "name one too, as in {head}.NAME; `tensen info` lists them"
                    )));
                }
                None => {}
            }
            (Place::Pose(object, posed), None)
        }
    }])
}

/// `path` is a part's name, which may hold dots, and then nothing, `KEY`, `EFFECT` or `EFFECT.KEY`.
fn part(object: usize, whole: &mut Object, catalog: &Catalog, path: &str, input: Input) -> Checked<Slot> {
    let (mut part, parts) = (Part::default(), &mut whole.parts);
    let mut cuts = path.rmatch_indices('.').map(|(dot, _)| (&path[..dot], &path[dot + 1..]));
    let (short, long) = (cuts.next(), cuts.next());
    let within = |key: &str| match key.split('.').collect::<Vec<_>>()[..] {
        [effect, inner, _, ..] => catalog.within(effect).contains(&inner),
        _ => false,
    };
    let is_effect = |key: &str| catalog.names.contains(&key.split('.').next().unwrap_or(key));
    let (name, key) = match (short, long) {
        _ if parts.iter().any(|it| it.name() == path) => (path, ""),
        _ if let Some(longest) = cuts.take(2).find(|it| within(it.1)) => longest,
        (_, Some(long)) if is_effect(long.1) => long,
        (Some(short), _) if is_effect(short.1) || part.selection.get(short.1).is_some() => short,
        _ => long.or(short).unwrap_or((path, "")),
    };
    let name = name.trim_matches('"');
    let index = parts.iter().position(|it| it.name() == name).unwrap_or(parts.len());
    part = parts.get(index).cloned().unwrap_or_else(|| Part::named(name));
    let (mut stays, before) = (true, part.look.clone());
    let surface = before.surface.table().name();
    let slot = if key.is_empty() {
        stays = input.store_all(&mut part.selection)?;
        (Place::Part(object, index), None)
    } else if let Some((name, key, on)) = effect(&mut part.look, catalog, key, input)? {
        if catalog.surfaces.contains(&name) && (on || surface == name) {
            part.has_surface = on;
        }
        let has = |look: &Look| look.effects().iter().any(|effect| effect.name() == name);
        let is_add_on = catalog.names.contains(&name) && !catalog.surfaces.contains(&name);
        if is_add_on && key.is_none() && input.stores {
            let without = &mut part.selection.without.0;
            let was_without = without.extract_if(.., |it| it == name).count() > 0;
            if !on && (has(&whole.look) || !has(&before)) {
                without.push(name.into());
            } else if was_without && input.text == "true" && has(&whole.look) {
                // It has the object's again, and needs none of its own.
                part.look = before;
            }
        }
        (Place::Effect(object, Some(index), name), key)
    } else {
        (Place::Part(object, index), input.store(&mut part.selection, key, &catalog.names)?)
    };
    parts.splice(index..parts.len().min(index + 1), stays.then_some(part));
    Ok(slot)
}

/// Sets `EFFECT` or `EFFECT.KEY`, if `path` is one. Returns the two, and whether the effect is on.
fn effect(
    look: &mut Look,
    catalog: &Catalog,
    path: &str,
    input: Input,
) -> Checked<Option<(&'static str, Option<&'static str>, bool)>> {
    let inner = catalog.inner.iter().find_map(|name| match path.strip_prefix(name)? {
        "" => Some((*name, None)),
        rest => Some((*name, Some(rest.strip_prefix('.')?))),
    });
    if let Some((holder, rest)) = holder(catalog, path).filter(|_| inner.is_none()) {
        return Err(Fault::new(match rest.split('.').next().filter(|it| !it.is_empty()) {
            Some(key) => unknown("table", key, catalog.within(holder)),
            None => format!("name one of its tables too: {}", catalog.within(holder).join(", ")),
        }));
    }
    let (name, param) =
        inner.or(path.split_once('.').map(|(name, param)| (name, Some(param)))).unwrap_or((path, None));
    let (mut changed, whole) = (look.clone(), input.toml().filter(|_| param.is_none()));
    let outcome = match (catalog.ensure(&mut changed, name).map(|it| (it.name(), it)), param) {
        (Some((name, effect)), Some(param)) => {
            (name, input.store(effect, param, &catalog.within(name))?, true)
        }
        (Some((name, effect)), None) => match whole.as_ref().and_then(Item::as_table_like) {
            Some(values) => fill::effect(&mut changed, name, values, catalog).map(|()| (name, None, true))?,
            None => (name, None, input.store_all(effect)?),
        },
        (None, Some(_)) => return Err(Fault::new(unknown("effect", name, catalog.names.iter().copied()))),
        (None, None) => return Ok(None),
    };
    if outcome.2 {
        *look = changed
    } else {
        look.remove(name)
    }
    Ok(Some(outcome))
}

/// The start of `path` if that only holds tables, as `lines.pen` does, and the rest.
fn holder<'a>(catalog: &Catalog, path: &'a str) -> Option<(&'a str, &'a str)> {
    let end = path.match_indices('.').nth(1).map_or(path.len(), |it| it.0);
    let (start, rest) = (&path[..end], path.get(end + 1..).unwrap_or_default());
    (start.contains('.') && !catalog.within(start).is_empty()).then_some((start, rest))
}
