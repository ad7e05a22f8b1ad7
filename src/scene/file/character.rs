//! Reading and checking an object's `clips`, `play`, `morph`, `joint` and `attach`.

use std::collections::HashMap;
use std::path::PathBuf;

use toml_edit::{Item, TableLike};

use super::fault::{Checked, Fault};
use super::value::{self, ranges};
use crate::scene::data::character::{Character, PoseTable, Posed};
use crate::scene::data::scene::{MAX_ATTACHED_DEPTH, MAX_ENTRIES, Scene};
use crate::text::{excerpt, unknown};

/// One path, or a list of them.
pub(crate) fn clips(item: &Item) -> Checked<Vec<PathBuf>> {
    let paths = match item.as_array() {
        Some(list) => list.iter().map(|it| it.as_str()).collect(),
        None => item.as_str().map(|one| vec![one]),
    };
    let paths = paths.ok_or_else(|| Fault::at("clips", "must be a list of paths, such as [\"run.fbx\"]"))?;
    Ok(paths.into_iter().map(|path| path.replace('\\', "/").into()).collect())
}

/// Reads the names in `source`. TOML takes a name with dots and no quotes for tables, so `prefix` has the steps so far.
pub(crate) fn pose(table: &mut PoseTable, source: &dyn TableLike, prefix: &str) -> Checked {
    source.iter().try_for_each(|(key, item)| match item.as_table_like() {
        Some(inner) => pose(table, inner, &format!("{prefix}{key}.")).map_err(|fault| fault.under(key)),
        None => {
            let param = table.ensure(&format!("{prefix}{key}"));
            at_most(table.iter().size_hint().0, "names")?;
            value::store(table, &param, item).map_err(|fault| Fault::at(key, fault.message))
        }
    })
}

fn at_most(count: usize, what: &str) -> Checked {
    if count > MAX_ENTRIES { Err(Fault::new(format!("it may have {MAX_ENTRIES} {what}"))) } else { Ok(()) }
}

pub(crate) fn check(character: &Character) -> Checked {
    at_most(character.clips.len(), "files").map_err(|fault| fault.under("clips"))?;
    if character.clips.iter().any(|path| path.as_os_str().is_empty()) {
        return Err(Fault::at("clips", "a path must not be empty"));
    }
    at_most(character.play.len(), "entries").map_err(|fault| fault.under("play"))?;
    let mut latest = None;
    for (index, cue) in character.play.iter().enumerate() {
        let ordered = match cue.at.zip(latest) {
            Some((at, latest)) if at <= latest => Err(Fault::at("at", "must be later than the entry before")),
            _ => Ok(()),
        };
        ranges(cue).and(ordered).map_err(|fault| fault.in_entry("play", index, ""))?;
        latest = cue.at.or(latest).or(Some(0.0));
    }
    Posed::ALL
        .into_iter()
        .try_for_each(|posed| ranges(character.pose(posed)).map_err(|fault| fault.under(posed.key())))
}

/// For each object, the one that it is attached to.
pub(crate) fn parents(scene: &Scene) -> Checked<Vec<Option<usize>>> {
    let objects = &scene.objects;
    if objects.iter().all(|object| object.character.attach.is_none()) {
        return Ok(vec![None; objects.len()]);
    }
    let blame = |index: usize, message: String| {
        Fault::at("to", message).under("attach").in_entry("object", index, &objects[index].placement.name)
    };
    // As in `--set`, a name that was given wins over a shape or a file's stem.
    let mut named = HashMap::<_, Vec<_>>::new();
    for (index, object) in objects.iter().enumerate() {
        named.entry((object.name(), object.placement.name.is_empty())).or_default().push(index);
    }
    let parent = |index: usize, to: &str| match named
        .get(&(to, false))
        .or(named.get(&(to, true)))
        .map(Vec::as_slice)
    {
        Some(&[only]) => Ok(only),
        Some(_) => Err(blame(index, format!("several objects are \"{}\"; give one a name", excerpt(to)))),
        None if to.is_empty() => Err(blame(index, "needs the name of another object".into())),
        None => Err(blame(index, unknown("object", to, objects.iter().map(|it| it.name())))),
    };
    let attachments = objects.iter().map(|object| object.character.attach.as_ref()).enumerate();
    let parents: Vec<_> = attachments
        .map(|(index, it)| it.map(|it| parent(index, &it.to)).transpose())
        .collect::<Checked<_>>()?;
    for index in 0..objects.len() {
        let above = || std::iter::successors(parents[index], |&it| parents[it]).take(MAX_ATTACHED_DEPTH + 1);
        if above().count() <= MAX_ATTACHED_DEPTH {
            continue;
        }
        let way: Vec<_> = [index].into_iter().chain(above()).collect();
        let circle = way
            .iter()
            .enumerate()
            .find_map(|(end, it)| Some(&way[way[..end].iter().position(|start| start == it)?..=end]));
        return Err(match circle {
            Some(circle) => {
                let names: Vec<_> =
                    circle.iter().map(|&it| format!("\"{}\"", excerpt(objects[it].name()))).collect();
                blame(circle[0], format!("the objects are attached in a circle: {}", names.join(" to ")))
            }
            None => blame(index, format!("it hangs from more than {MAX_ATTACHED_DEPTH} objects in a row")),
        });
    }
    Ok(parents)
}
