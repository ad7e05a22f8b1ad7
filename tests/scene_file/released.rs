//! Files in `format1/` came from the first release and those in `0.2.0/` from the second, and must open whole for ever. Never edit them.

use toml_edit::{DocumentMut, Item, TableLike};

use super::*;

/// Every key of `written` must be in `saved` with its value, unless that is the default.
fn assert_kept(written: &dyn TableLike, saved: Option<&dyn TableLike>, table: &str) {
    for (key, item) in written.iter().filter(|(key, _)| *key != "version") {
        let kept = saved.and_then(|it| it.get(key));
        let child = [format!("{table}.{key}"), key.into()].into_iter().find(|it| scene::table(it).is_ok());
        match child {
            Some(child) if item.is_table_like() => {
                assert!(kept.is_some() || matches!(key, "toon" | "light" | "camera"), "{child} is lost");
                assert_kept(item.as_table_like().unwrap(), kept.and_then(Item::as_table_like), &child);
            }
            Some(child) if !item.is_str() => {
                for (index, entry) in (0..).map_while(|index| item.get(index)?.as_table_like()).enumerate() {
                    assert_kept(entry, Some(kept.unwrap()[index].as_table_like().unwrap()), &child);
                }
            }
            _ => {
                let default =
                    || scene::literal(&scene::table(table).unwrap().get(key).unwrap()).parse().unwrap();
                assert_eq!(spelled(item), spelled(&kept.cloned().unwrap_or_else(default)), "{table}.{key}");
            }
        }
    }
}

/// One spelling for `2`, `2.0` and `[2, 2, 2]`, and for `"#36c"` and `"#3366cc"`.
fn spelled(item: &Item) -> Vec<String> {
    let values = item.as_array().map_or(vec![item.as_value().unwrap()], |list| list.iter().collect());
    let each = values.into_iter().map(|it| {
        match (it.as_str(), it.as_float().or(it.as_integer().map(|n| n as f64))) {
            (Some(text), _) => text.parse::<Color>().map_or(text.into(), |color| color.to_string()),
            (_, Some(number)) => number.to_string(),
            _ => it.as_bool().unwrap().to_string(),
        }
    });
    let mut spelled: Vec<_> = each.collect();
    spelled.dedup();
    spelled
}

#[test]
fn scenes_of_the_first_release_open_whole() {
    let paths = files_under(&root().join("tests/scene_file/format1"), "toml");
    assert_eq!(paths.len(), 10);
    for path in paths {
        let (scene, text) = (Scene::open(&path).unwrap(), fs::read_to_string(&path).unwrap());
        let [written, saved] =
            [&text, &scene.to_text("").unwrap()].map(|it| it.parse::<DocumentMut>().unwrap());
        assert_kept(written.as_table(), Some(saved.as_table()), "settings");
        assert_eq!(scene.to_text(&text).unwrap(), text);
        World::load(scene).unwrap();
    }
}

#[test]
fn scenes_and_an_effect_of_the_second_release_open_whole() {
    let folder = root().join("tests/scene_file/0.2.0");
    for name in ["init.toml", "showcase.toml", "saved.toml"] {
        let (path, text) = (folder.join(name), fs::read_to_string(folder.join(name)).unwrap());
        let scene = Scene::open(&path).unwrap();
        assert_eq!(scene.to_text(&text).unwrap(), text);
        assert_eq!(Scene::parse(&scene.to_text("").unwrap(), &path).unwrap(), scene);
        World::load(scene).unwrap();
    }
    // The viewer wrote this one, with no default in it, so writing it afresh gives each line again.
    let saved = Scene::open(folder.join("saved.toml")).unwrap();
    let afresh = saved.to_text("").unwrap();
    for line in fs::read_to_string(folder.join("saved.toml")).unwrap().lines() {
        assert!(afresh.lines().any(|it| it == line), "{line}");
    }
    let effect = &saved.effects[0].file;
    tensen::render::check_effect(effect).unwrap();
    assert_eq!(effect.params.len(), effect.text.lines().filter(|line| line.starts_with("uniform")).count());
    assert!(effect.hooks.surface && effect.params.iter().all(|param| !param.doc.is_empty()));
}
