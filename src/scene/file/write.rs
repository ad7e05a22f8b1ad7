//! A [`Scene`] back to text, by changing only what differs in the text that it came from.

use std::collections::HashMap;
use std::fmt::Debug;

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value as Toml};

use super::parse;
use super::section::{Section, changes};
use super::value;
use super::value::literal;
use crate::scene::data::character::{Character, Posed};
use crate::scene::data::effects::Catalog;
use crate::scene::data::object::Object;
use crate::scene::data::part::Part;
use crate::scene::data::scene::{Scene, VERSION};
use crate::scene::data::switch::Switch;
use crate::scene::data::track::Track;
use crate::style::{Custom, Look, Post, Table};
use crate::{Error, Result};

impl Scene {
    /// The text of a file that holds this scene, with the comments and layout of `text`, which is a
    /// valid scene file or empty.
    pub fn to_text(&self, text: &str) -> Result<String> {
        self.check()?;
        if self.objects.iter().any(|object| object.geometry.is_some()) {
            return Err(Error::input("a model made in memory cannot be written to a scene file"));
        }
        let normalized = parse::normalized(text, &self.effects);
        let (heading, body) = normalized.split_at(heading_length(&normalized));
        let mut document: DocumentMut = body.parse().map_err(Error::input)?;
        let bare = document.as_table().get_values().is_empty();
        let mut old = Self { effects: self.effects.clone(), ..Self::default() };
        prune(document.as_table_mut(), self);
        parse::root(&mut old, document.as_table()).map_err(Error::input)?;
        root(&mut Section { table: document.as_table_mut(), inline: false }, &old, self);
        keep_empty_tables(document.as_item_mut());
        if bare && !body.is_empty() {
            set_apart(document.as_table_mut());
        }
        let mut new = format!("{heading}{document}");
        // An empty file is taken for a mistake.
        if document.is_empty() {
            new += &format!("version = {VERSION}\n");
        }
        if text.contains("\r\n") {
            new = new.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        // What is written must open again.
        self.parse_saved(&new, "the text to save".as_ref())?;
        Ok(if text.starts_with('\u{feff}') { format!("\u{feff}{new}") } else { new })
    }
}

/// The comments that open a file, up to their last blank line. New top-level keys go below them.
fn heading_length(text: &str) -> usize {
    let lines: Vec<_> =
        text.split_inclusive('\n').take_while(|it| it.trim().is_empty() || it.starts_with('#')).collect();
    let count = lines.iter().rposition(|line| line.trim().is_empty()).map_or(0, |last| last + 1);
    lines[..count].iter().map(|line| line.len()).sum()
}

/// Dotted keys cannot spell a table that has none left, so it becomes `{}`.
fn keep_empty_tables(item: &mut Item) {
    match item.as_table_like_mut() {
        Some(table) if table.is_dotted() && table.is_empty() => *item = InlineTable::new().into(),
        Some(table) => table.iter_mut().for_each(|(_, item)| keep_empty_tables(item)),
        None => {
            for index in 0.. {
                let Some(entry) = item.get_mut(index) else { break };
                keep_empty_tables(entry);
            }
        }
    }
}

/// Puts a blank line after the top-level keys.
fn set_apart(root: &mut toml_edit::Table) {
    if let Some(last) = root.iter_mut().filter_map(|(_, item)| item.as_value_mut()).last() {
        last.decor_mut().set_suffix("\n");
    }
}

/// Takes out what no longer reads because an effect's file has changed, or has left the scene.
fn prune(root: &mut toml_edit::Table, scene: &Scene) {
    let paths = parse::effect_paths(root).unwrap_or_default();
    if paths.is_empty() && scene.effects.is_empty() {
        return;
    }
    let mut names = Catalog::new(&scene.effects).names;
    names.extend(
        paths
            .iter()
            .filter_map(|path| std::path::Path::new(path).file_stem()?.to_str())
            .map(crate::style::intern),
    );
    if let Some(tables) = root.get_mut("post").and_then(Item::as_table_like_mut) {
        for name in names.iter().filter(|name| scene.post.iter().all(|it| it.name() != **name)) {
            tables.remove(name);
        }
        prune_values(tables, scene.post.iter().filter_map(Post::custom));
    }
    let Some(objects) = root.get_mut("object") else { return };
    let by_name: HashMap<_, _> = scene.objects.iter().map(|it| (it.placement.name.as_str(), it)).collect();
    for index in 0.. {
        let Some(table) = objects.get_mut(index).and_then(Item::as_table_like_mut) else { break };
        let named = table.get("name").and_then(|name| by_name.get(name.as_str()?).copied());
        let object = named.or(scene.objects.get(index)).cloned().unwrap_or_default();
        prune_look(table, &names, &object.look);
        let Some(parts) = table.get_mut("part") else { continue };
        for index in 0.. {
            let Some(table) = parts.get_mut(index).and_then(Item::as_table_like_mut) else { break };
            prune_look(table, &names, &object.parts.get(index).cloned().unwrap_or_default().look);
        }
    }
}

fn prune_look(table: &mut dyn TableLike, names: &[&str], look: &Look) {
    let worn = look.effects();
    for name in names.iter().filter(|name| worn.iter().all(|it| it.name() != **name)) {
        table.remove(name);
    }
    prune_values(table, look.customs());
}

fn prune_values<'a>(table: &mut dyn TableLike, effects: impl Iterator<Item = &'a Custom>) {
    for mut effect in effects.cloned() {
        let Some(values) = table.get_mut(effect.name()).and_then(Item::as_table_like_mut) else { continue };
        let stale = values.iter().filter(|(key, item)| {
            value::find(&effect, key, &[]).and_then(|param| value::store(&mut effect, &param, item)).is_err()
        });
        let stale: Vec<_> = stale.map(|(key, _)| key.to_owned()).collect();
        stale.iter().for_each(|key| drop(values.remove(key)));
    }
}

fn root(root: &mut Section, old: &Scene, new: &Scene) {
    let paths: Vec<_> = new.effects.iter().map(|entry| entry.path.to_string_lossy().into_owned()).collect();
    if parse::effect_paths(root.table).is_ok_and(|written| written != paths) {
        root.put("effects", (!paths.is_empty()).then(|| Toml::from_iter(paths)));
    }
    root.update(&old.settings, &new.settings);
    if (&old.camera, &old.camera_keys) != (&new.camera, &new.camera_keys) {
        let mut camera = root.child("camera");
        camera.update(&old.camera, &new.camera);
        if new.camera.ortho_height.is_some() {
            camera.table.remove("fov");
        }
        camera.list(
            "key",
            &old.camera_keys,
            &new.camera_keys,
            |it| tags(it.time, it.position),
            |section, old, new| section.update(old, new),
        );
    }
    if old.light != new.light {
        root.child("light").update(&old.light, &new.light);
    }
    root.list(
        "lamp",
        &old.lamps,
        &new.lamps,
        |it| tags(&it.name, it.position),
        |section, old, new| section.update(old, new),
    );
    root.optional(&old.fog, &new.fog);
    root.optional(&old.sky, &new.sky);
    post(root, &old.post, &new.post);
    root.list("object", &old.objects, &new.objects, |it| tags(it.name(), it.placement.position), object);
    root.list(
        "track",
        &old.tracks,
        &new.tracks,
        |it| tags(&it.target.set, ()),
        |section, old: &Track, new| {
            section.update(&old.target, &new.target);
            // A line for each key reads better than a table.
            section.inline |= !section.table.contains_key("key");
            section.list(
                "key",
                &old.keys,
                &new.keys,
                |it| tags(it.time, &it.value),
                |section, old, new| section.update(old, new),
            );
        },
    );
    root.list(
        "switch",
        &old.switches,
        &new.switches,
        |it| tags(&it.wiring.name, ()),
        |section, old: &Switch, new| {
            section.update(&old.wiring, &new.wiring);
            section.list(
                "pressed",
                &old.pressed,
                &new.pressed,
                |it| tags(it.from, it.to),
                |section, old, new| section.update(old, new),
            );
        },
    );
}

fn post(root: &mut Section, old: &[Post], new: &[Post]) {
    if new.is_empty() {
        root.table.remove("post");
    }
    if old == new || new.is_empty() {
        return;
    }
    let mut tables = root.child("post");
    for gone in old.iter().filter(|old| new.iter().all(|new| new.name() != old.name())) {
        tables.table.remove(gone.name());
    }
    for post in new.iter().filter(|it| !old.contains(it)) {
        let (before, defaults) = (old.iter().find(|it| it.name() == post.name()), post.table().defaults());
        tables.child(post.name()).update(before.map_or(&*defaults, Post::table), post.table());
    }
    tables.order(new.iter().map(Post::name));
    // `[post]` alone says nothing.
    root.table.get_mut("post").and_then(Item::as_table_mut).into_iter().for_each(|it| it.set_implicit(true));
}

/// What an entry is known by in its list, with and without what tells it from a namesake.
fn tags(name: impl Debug, detail: impl Debug) -> [String; 2] {
    [format!("{name:?} {detail:?}"), format!("{name:?}")]
}

fn object(section: &mut Section, old: &Object, new: &Object) {
    section.update(&old.placement, &new.placement);
    character(section, &old.character, &new.character);
    effects(section, old.look.tables(), new.look.tables());
    section.order(new.look.custom.iter().map(Table::name));
    section.list(
        "part",
        &old.parts,
        &new.parts,
        |it| tags(it.name(), ()),
        |section, old: &Part, new| {
            section.update(&old.selection, &new.selection);
            effects(section, old.tables(), new.tables());
            section.order(new.look.custom.iter().map(Table::name));
        },
    );
}

fn character(section: &mut Section, old: &Character, new: &Character) {
    if old.clips != new.clips {
        let paths = new.clips.iter().map(|path| path.to_string_lossy().into_owned());
        section.put("clips", (!new.clips.is_empty()).then(|| Toml::from_iter(paths)));
    }
    // These are short, so they stay on a line unless the file has headers for them.
    let inline = section.inline;
    section.inline |= !section.table.contains_key("play") && !new.play.is_empty();
    section.list(
        "play",
        &old.play,
        &new.play,
        |it| tags(&it.clip, it.at),
        |section, old, new| section.update(old, new),
    );
    section.inline = inline;
    match &new.attach {
        _ if old.attach == new.attach => {}
        Some(attach) => {
            if old.attach.is_none() {
                section.insert("attach", InlineTable::new().into());
            }
            section.child("attach").update(&old.attach.clone().unwrap_or_default(), attach)
        }
        None => drop(section.table.remove("attach")),
    }
    for posed in Posed::ALL.into_iter().filter(|&posed| old.pose(posed) != new.pose(posed)) {
        let (key, new) = (posed.key(), new.pose(posed));
        if new.is_empty() {
            section.table.remove(key);
            continue;
        }
        let mut names = section.child(key);
        // A name that was written with dots and no quotes comes back with them.
        let gone = names.table.iter().filter(|(name, item)| item.is_table_like() || new.get(name).is_none());
        let gone: Vec<_> = gone.map(|it| it.0.to_owned()).collect();
        gone.iter().for_each(|name| drop(names.table.remove(name)));
        for (name, value) in new.iter() {
            if !names.table.contains_key(name) || old.pose(posed).get(name).as_ref() != Some(value) {
                names.put(name, literal(value).parse().ok());
            }
        }
    }
}

/// An inner table comes after its effect.
fn effects(section: &mut Section, old: Vec<&dyn Table>, new: Vec<&dyn Table>) {
    for gone in old.iter().rev().filter(|old| new.iter().all(|new| new.name() != old.name())) {
        section.remove_at(gone.name());
    }
    for table in new {
        let (before, defaults) =
            (old.iter().copied().find(|old| old.name() == table.name()), table.defaults());
        if before.is_some_and(|before| changes(before, table).next().is_none()) {
            continue;
        }
        let before = before.unwrap_or(&*defaults);
        section.update_at(table.name(), before, table);
    }
}
