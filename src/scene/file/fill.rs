//! TOML tables to a scene's, led by their declarations.

use toml_edit::{Item, TableLike};

use super::character;
use super::fault::{Checked, Fault};
use super::reference::tables;
use super::value;
use crate::scene::data::character::{Character, Posed};
use crate::scene::data::effects::Catalog;
use crate::scene::data::object::Object;
use crate::scene::data::part::Part;
use crate::scene::data::track::Track;
use crate::style::{Look, Table, effects};
use crate::text::unknown;

pub(crate) fn object(source: &dyn TableLike, catalog: &Catalog) -> Checked<Object> {
    let mut object = Object::default();
    fill(&mut object.placement, source, &[&catalog.names[..], &["part"], &Character::KEYS].concat())?;
    object.character = acting(source, catalog)?;
    look(&mut object.look, source, catalog)?;
    object.parts = list(source.get("part"), "part", |source| part(source, catalog))?;
    Ok(object)
}

fn acting(source: &dyn TableLike, catalog: &Catalog) -> Checked<Character> {
    // A user's effect wins over a key of the same name.
    let (mut it, own) =
        (Character::default(), |key: &str| source.get(key).filter(|_| !catalog.names.contains(&key)));
    it.clips = own("clips").map_or(Ok(Vec::new()), character::clips)?;
    it.play = list(own("play"), "play", plain)?;
    for posed in Posed::ALL.into_iter().filter(|posed| own(posed.key()).is_some()) {
        section(source, posed.key(), |names| character::pose(it.pose_mut(posed), names, ""))?;
    }
    if own("attach").is_some() {
        section(source, "attach", |values| fill(it.attach.insert(Default::default()), values, &[]))?;
    }
    Ok(it)
}

pub(crate) fn part(source: &dyn TableLike, catalog: &Catalog) -> Checked<Part> {
    let mut part = Part::default();
    fill(&mut part.selection, source, &catalog.names)?;
    part.has_surface = look(&mut part.look, source, catalog)?;
    Ok(part)
}

pub(crate) fn track(source: &dyn TableLike) -> Checked<Track> {
    let mut track = Track::default();
    fill(&mut track.target, source, &["key"])?;
    track.keys = list(source.get("key"), "key", plain)?;
    Ok(track)
}

/// Reads the effects' tables, and says whether one is a surface.
fn look(look: &mut Look, source: &dyn TableLike, catalog: &Catalog) -> Checked<bool> {
    let mut surface = None;
    for (name, _) in source.iter() {
        if catalog.surfaces.contains(&name)
            && let Some(first) = surface.replace(name)
        {
            return Err(Fault::at(
                name,
                format!("an object or a part has one surface, and this one is {first} already"),
            ));
        }
        if catalog.names.contains(&name) {
            section(source, name, |values| effect(look, name, values, catalog))?;
        }
    }
    Ok(surface.is_some())
}

/// Gives `look` the effect or the inner table `name`, with these values.
pub(crate) fn effect(look: &mut Look, name: &str, values: &dyn TableLike, catalog: &Catalog) -> Checked {
    let inner = catalog.within(name);
    match catalog.ensure(look, name) {
        Some(table) => fill(table, values, &inner)?,
        // It only holds tables, as `lines.pen` does.
        None if let Some((key, _)) = values.iter().find(|(key, _)| !inner.contains(key)) => {
            return Err(Fault::at(key, unknown("table", key, inner)));
        }
        None => {}
    }
    inner.iter().try_for_each(|key| {
        section(values, key, |values| effect(look, &format!("{name}.{key}"), values, catalog))
    })
}

/// Stores every key of `source` in `table`, except `others`, which the caller reads.
pub(crate) fn fill(table: &mut dyn Table, source: &dyn TableLike, others: &[&str]) -> Checked {
    source.iter().filter(|(key, _)| !others.contains(key)).try_for_each(|(key, item)| {
        let param = value::find(table, key, others).map_err(|fault| misplaced(fault, table, key, item))?;
        value::store(table, &param, item)
    })
}

/// A key belongs to the last header above it, so a right key under the wrong header is a common slip.
fn misplaced(mut fault: Fault, here: &dyn Table, key: &str, item: &Item) -> Fault {
    const TOP: &str = "the top of the file, above every header";
    let homes =
        tables().into_iter().filter(|table| table.get(key).is_some()).map(|table| match table.name() {
            "settings" => TOP.into(),
            "object" | "lamp" | "switch" | "camera.key" | "switch.pressed" | "object.part" | "track"
            | "track.key" => {
                format!("[[{}]]", table.name())
            }
            "object.play" => "[[object.play]]".into(),
            "camera" | "light" | "fog" | "sky" | "object.attach" | "post.bloom" | "post.grade" => {
                format!("[{}]", table.name())
            }
            pen if pen.starts_with("lines.pen.") => "[object.lines.pen.KIND]".into(),
            effect => format!("[object.{effect}]"),
        });
    let effect = effects().iter().any(|effect| effect.name() == key);
    let mut homes: Vec<String> = match key {
        "effects" => vec![TOP.into()],
        "part" => vec!["[[object.part]]".into()],
        _ if Character::KEYS.contains(&key) && here.name() != "object" => vec!["[[object]]".into()],
        "track" => vec!["[[track]]".into()],
        "bloom" | "grade" => vec![format!("[post.{key}]")],
        _ if effect => vec![format!("[object.{key}]")],
        _ => homes.collect(),
    };
    homes.dedup();
    let built_in = tables().iter().any(|table| table.name() == here.name());
    if !homes.is_empty() && built_in {
        fault.message = format!("unknown key here; it belongs in {}", homes.join(" or "));
    } else if !homes.is_empty() {
        fault.message += &format!(" (it is a key of {})", homes.join(" and "));
    } else if item.is_table_like() && here.name().starts_with("object") && !fault.message.ends_with('?') {
        fault.message =
            format!("unknown effect; for one of your own, put effects = [\"{key}.glsl\"] at {TOP}");
    }
    fault
}

pub(crate) fn plain<T: Table + Default>(source: &dyn TableLike) -> Checked<T> {
    let mut table = T::default();
    fill(&mut table, source, &[])?;
    Ok(table)
}

pub(crate) fn section(
    parent: &dyn TableLike,
    key: &str,
    read: impl FnOnce(&dyn TableLike) -> Checked,
) -> Checked {
    let Some(item) = parent.get(key) else { return Ok(()) };
    let message = || format!("must be a table: a header in single brackets, or {key} = {{}}");
    read(item.as_table_like().ok_or_else(|| Fault::at(key, message()))?).map_err(|fault| fault.under(key))
}

/// Reads the entries of the list `key`, written as `[[key]]` or inline.
pub(crate) fn list<T>(
    item: Option<&Item>,
    key: &str,
    read: impl Fn(&dyn TableLike) -> Checked<T>,
) -> Checked<Vec<T>> {
    let Some(item) = item else { return Ok(Vec::new()) };
    let entries = entries(item).ok_or_else(|| {
        Fault::at(key, "must be a list of tables: a header in double brackets for each, or [{ … }, { … }]")
    })?;
    let read_entry = |(index, entry): (usize, &dyn TableLike)| {
        let name = entry.get("name").and_then(Item::as_str).unwrap_or("");
        read(entry).map_err(|fault| fault.in_entry(key, index, name))
    };
    entries.into_iter().enumerate().map(read_entry).collect()
}

fn entries(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match item.as_array_of_tables() {
        Some(tables) => Some(tables.iter().map(|table| table as _).collect()),
        None => item.as_array()?.iter().map(|value| Some(value.as_inline_table()? as _)).collect(),
    }
}
