//! The rules that a scene obeys, whether it came from a file or from code.

use std::collections::HashSet;

use super::character;
use super::fault::{Checked, Fault};
use super::value::{not_zero, ranges};
use crate::asset::{SHAPES, matches};
use crate::scene::animate::tracks::Tracks;
use crate::scene::data::effects::Catalog;
use crate::scene::data::object::Object;
use crate::scene::data::part::Part;
use crate::scene::data::scene::{MAX_EFFECTS, MAX_ENTRIES, MAX_LAMPS, MAX_OBJECTS, Scene};
use crate::scene::data::switch::Switch;
use crate::style::{Fog, Look, Table, Which};
use crate::text::unknown;
use crate::{Error, Result};

impl Scene {
    /// Checks every range and every name that one part of the scene gives for another.
    pub fn check(&self) -> Result<()> {
        scene(self).map_err(Error::input)
    }
}

pub(crate) fn scene(scene: &Scene) -> Checked {
    at_most(scene.objects.len(), MAX_OBJECTS, "objects")?;
    at_most(scene.tracks.len(), MAX_ENTRIES, "tracks")?;
    let worn = scene.customs().map(|it| it.file());
    if worn.chain(scene.effects.iter().map(|it| &it.file)).collect::<HashSet<_>>().len() > MAX_EFFECTS {
        return Err(Fault::at("effects", format!("a scene may have {MAX_EFFECTS} effect files")));
    }
    ranges(&scene.settings)?;
    camera(scene).map_err(|fault| fault.under("camera"))?;
    ranges(&scene.light).map_err(|fault| fault.under("light"))?;
    not_zero(&scene.light, "direction").map_err(|fault| fault.under("light"))?;
    scene.sky.iter().try_for_each(|sky| ranges(sky)).map_err(|fault| fault.under("sky"))?;
    lamps(scene)?;
    post(scene).map_err(|fault| fault.under("post"))?;
    scene.fog.iter().try_for_each(fog).map_err(|fault| fault.under("fog"))?;

    let objects = names("object", scene.objects.iter().map(|it| it.placement.name.as_str()))?;
    let switches = names("switch", scene.switches.iter().map(|it| it.wiring.name.as_str()))?;
    for (index, it) in scene.switches.iter().enumerate() {
        switch(it, scene, &objects).map_err(|fault| fault.in_entry("switch", index, &it.wiring.name))?;
    }
    for (index, it) in scene.objects.iter().enumerate() {
        object(it, scene, &switches).map_err(|fault| fault.in_entry("object", index, &it.placement.name))?;
    }
    character::parents(scene)?;
    if !scene.tracks.is_empty() {
        Tracks::new(&mut scene.clone())?;
    }
    Ok(())
}

fn at_most(count: usize, limit: usize, what: &str) -> Checked {
    if count > limit {
        Err(Fault::new(format!("{count} {what} is past the limit of {limit}")))
    } else {
        Ok(())
    }
}

fn look(look: &Look) -> Checked {
    look.tables()
        .into_iter()
        .try_for_each(|effect| ranges(effect).map_err(|fault| fault.under(effect.name())))
}

/// A slip in a name must not leave an add-on on in silence.
fn without(part: &Part, object: &Object, scene: &Scene) -> Checked {
    for pattern in &part.selection.without.0 {
        let catalog = Catalog::new(&scene.effects);
        let listed = catalog.names.iter().copied().filter(|name| !catalog.surfaces.contains(name));
        let add_ons: Vec<_> = listed.chain(object.look.custom.iter().map(Table::name)).collect();
        if !add_ons.iter().any(|name| matches(pattern, name)) {
            return Err(Fault::at("without", unknown("add-on", pattern, add_ons)));
        }
    }
    Ok(())
}

fn names<'a>(list: &str, names: impl Iterator<Item = &'a str>) -> Checked<HashSet<&'a str>> {
    let mut seen = HashSet::new();
    for (index, name) in names.enumerate().filter(|(_, name)| !name.is_empty()) {
        if !seen.insert(name) {
            return Err(
                Fault::at("name", format!("an earlier {list} has the same name")).in_entry(list, index, name)
            );
        }
    }
    Ok(seen)
}

fn camera(scene: &Scene) -> Checked {
    let (camera, keys) = (&scene.camera, &scene.camera_keys);
    ranges(camera)?;
    let ways = [
        ("position", camera.position.is_some()),
        ("key", !keys.is_empty()),
        ("from_model", camera.from_model != Which::Off),
        (if camera.yaw.is_some() { "yaw" } else { "pitch" }, camera.yaw.or(camera.pitch).is_some()),
    ];
    let mut given = ways.iter().filter(|(_, given)| *given).map(|(key, _)| key);
    if let (Some(first), Some(second)) = (given.next(), given.next()) {
        return Err(Fault::at(second, format!("{first} places the camera already; keep one of the two")));
    }
    if camera.position.is_some() && camera.position == camera.target {
        return Err(Fault::at("target", "must differ from position"));
    }
    not_zero(camera, "up")?;
    for (index, key) in keys.iter().enumerate() {
        let rules = ranges(key).and_then(|()| match key.position {
            None => Err(Fault::new("needs a position")),
            at if at == key.target.or(camera.target) => Err(Fault::at("position", "must differ from target")),
            _ if index > 0 && key.time <= keys[index - 1].time => {
                Err(Fault::at("time", "must be later than the key before"))
            }
            _ => Ok(()),
        });
        rules.map_err(|fault| fault.in_entry("key", index, ""))?;
    }
    if camera.period.is_some() && !camera.r#loop {
        return Err(Fault::at("period", "a camera with loop = false does not repeat; keep one of the two"));
    }
    if let (Some(period), [first, .., last]) = (camera.period, keys.as_slice()) {
        let span = last.time - first.time;
        if period < span || (period == span && !last.same_view(first)) {
            return Err(Fault::at(
                "period",
                format!("must be more than the {span} s from the first key to the last"),
            ));
        }
    }
    Ok(())
}

fn lamps(scene: &Scene) -> Checked {
    at_most(scene.lamps.len(), MAX_LAMPS, "lamps")?;
    names("lamp", scene.lamps.iter().map(|it| it.name.as_str()))?;
    scene.lamps.iter().enumerate().try_for_each(|(index, lamp)| {
        let rules = ranges(lamp).and_then(|()| not_zero(lamp, "direction"));
        rules.map_err(|fault| fault.in_entry("lamp", index, &lamp.name))
    })
}

fn post(scene: &Scene) -> Checked {
    scene.post.iter().enumerate().try_for_each(|(index, post)| {
        if scene.post[..index].iter().any(|it| it.name() == post.name()) {
            return Err(Fault::at(post.name(), "the frame has this effect already"));
        }
        if post.custom().is_some_and(|it| !it.file().hooks.post) {
            return Err(Fault::at(post.name(), "its file has no `void post(inout Pixel p)`"));
        }
        ranges(post.table()).map_err(|fault| fault.under(post.name()))
    })
}

fn fog(fog: &Fog) -> Checked {
    ranges(fog)?;
    match fog.start.zip(fog.end) {
        Some((start, end)) if end < start => Err(Fault::at("end", "must not be nearer than start")),
        _ => Ok(()),
    }
}

fn switch(switch: &Switch, scene: &Scene, objects: &HashSet<&str>) -> Checked {
    let wiring = &switch.wiring;
    ranges(wiring)?;
    if wiring.name.is_empty() {
        return Err(Fault::new("needs a name"));
    }
    if wiring.period.is_some_and(|period| wiring.fade > period) {
        return Err(Fault::at("fade", "must not be longer than the switch's period"));
    }
    if let Some(button) = wiring.button.as_deref().filter(|name| !objects.contains(name)) {
        return Err(Fault::at(
            "button",
            unknown("object", button, scene.objects.iter().map(|it| &*it.placement.name)),
        ));
    }
    for (index, interval) in switch.pressed.iter().enumerate() {
        let rules = ranges(interval).and_then(|()| match (interval.to, wiring.period) {
            (Some(to), _) if to <= interval.from => Err(Fault::at("to", "must be later than from")),
            (_, Some(period)) if interval.from >= period => {
                Err(Fault::at("from", "must be less than the switch's period"))
            }
            _ => Ok(()),
        });
        rules.map_err(|fault| fault.in_entry("pressed", index, ""))?;
    }
    Ok(())
}

fn object(object: &Object, scene: &Scene, switches: &HashSet<&str>) -> Checked {
    let placement = &object.placement;
    ranges(placement)?;
    look(&object.look)?;
    match (&placement.model, &placement.shape) {
        (Some(_), Some(_)) => {
            return Err(Fault::at("shape", "an object has either a model or a shape, not both"));
        }
        (None, None) if object.geometry.is_none() => {
            return Err(Fault::new("needs model = \"a file\" or a shape, such as shape = \"cube\""));
        }
        (Some(path), _) if path.as_os_str().is_empty() => {
            return Err(Fault::at("model", "must not be empty"));
        }
        (_, Some(shape)) if !SHAPES.contains(&shape.as_str()) => {
            return Err(Fault::at("shape", unknown("shape", shape, SHAPES.iter().copied())));
        }
        _ => {}
    }
    not_zero(placement, "scale")?;
    character::check(&object.character)?;
    at_most(object.parts.len(), MAX_ENTRIES, "parts")?;
    names("part", object.parts.iter().map(|it| it.selection.name.as_str()))?;
    for (index, part) in object.parts.iter().enumerate() {
        let named = if part.name().is_empty() {
            Err(Fault::new("needs a name, a node or a material"))
        } else {
            Ok(())
        };
        let checked = named.and_then(|()| look(&part.look)).and_then(|()| without(part, object, scene));
        checked.map_err(|fault| fault.in_entry("part", index, part.name()))?;
    }
    match placement.switch.as_deref().filter(|name| !switches.contains(name)) {
        Some(name) => Err(Fault::at(
            "switch",
            unknown("switch", name, scene.switches.iter().map(|it| &*it.wiring.name)),
        )),
        None => Ok(()),
    }
}
