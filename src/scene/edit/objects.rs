//! Assignments to objects, their parts and their effects.

use toml_edit::{Item, Value as Toml};

use super::input::{Input, entry};
use crate::scene::data::character::{Character, PoseTable, Posed};
use crate::scene::data::effects::Catalog;
use crate::scene::data::object::Object;
use crate::scene::data::part::Part;
use crate::scene::data::place::{Place, Slot};
use crate::scene::data::scene::Scene;
use crate::scene::file::fault::{Checked, Fault};
use crate::scene::file::{character, fill};
use crate::style::{Look, Table};
use crate::text::unknown;

/// Sets a key of the objects that `path` starts with, if any. A name may hold dots; the longest wins.
pub fn objects(scene: &mut Scene, path: &str, input: Input) -> Option<Checked<Vec<Slot>>> {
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
