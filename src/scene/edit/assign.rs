//! `PATH=VALUE` assignments.

use super::input::{Input, entry};
use super::objects::objects;
use crate::scene::data::object::Object;
use crate::scene::data::place::{Place, Slot};
use crate::scene::data::scene::Scene;
use crate::scene::file::fault::{Checked, Fault};
use crate::scene::file::fill;
use crate::style::{Lamp, Table, Value, Which};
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
