//! What a project cannot carry.

use std::collections::{BTreeMap, BTreeSet};

use super::character;
use super::effects::Effects;
use super::lamps::WIDEST_SPOT;
use super::mesh::MOST_INFLUENCES;
use super::text::joined;
use crate::asset::{Model, Wrap};
use crate::codegen::godot::property;
use crate::scene::{Lens, Place, World};
use crate::style::{Look, OutlineMethod, Value, Which};

const TRACED: &str = "`edges` outlines are traced instead";

/// Each loss once, with the first few objects that it touches.
pub fn of(world: &World, effects: &Effects) -> Vec<String> {
    let mut losses = BTreeMap::<String, BTreeSet<usize>>::new();
    let mut lose = |what: &str, object| _ = losses.entry(what.into()).or_default().insert(object);
    for (index, thing) in world.things().iter().enumerate() {
        let (look, actor) = (world.look(index), &world.actors[thing.object]);
        let worn = look.effects();
        if !effects.has_surface(worn[0]) {
            lose(&format!("`toon` stands in for `{}`", worn[0].name()), thing.object);
        }
        for effect in
            worn.iter().filter(|it| effects.script(**it).is_none() && effects.own.get(**it).is_none())
        {
            lose(&format!("the effect `{}` is not carried", effect.name()), thing.object);
        }
        of_lines(look).iter().for_each(|what| lose(what, thing.object));
        let shapes = look.customs().any(|it| it.file().hooks.vertex || it.file().hooks.cutout);
        if shapes
            && (look.outline.is_some()
                || look.glitch.is_some()
                || look.customs().any(|it| it.file().hooks.post))
        {
            lose(
                "on Forward+, outline, glitch and post effects do not follow what your own effects move or cut out",
                thing.object,
            );
        }
        if look.outline.as_ref().is_some_and(|it| it.method == OutlineMethod::Edges) {
            lose(TRACED, thing.object);
        }
        let source = &world.scene.objects[thing.object];
        if !thing
            .source
            .map_or(source.placement.receive_shadow, |part| source.parts[part].selection.receive_shadow)
        {
            lose("`receive_shadow` is not carried", thing.object);
        }
        if look.surface.table().name() == "leaves" && actor.is_animated() {
            lose("leaves stay with the object, and do not follow its clip", thing.object);
        }
        if thing.source.is_some() && look.throb.is_some() && world.look(thing.object).throb.is_some() {
            lose("a part's throb replaces its object's", thing.object);
        }
    }
    for (object, actor) in world.actors.iter().enumerate() {
        of_model(&actor.model).chain(character::losses(object, world)).for_each(|what| lose(what, object));
        let lamps = if world.scene.objects[object].placement.lamps { &actor.model.lamps[..] } else { &[] };
        if lamps.iter().any(|it| it.distant || actor.is_animated()) {
            lose("a file's lamps do not follow its clip, and its distant ones are left out", object);
        }
        let repeats = actor.still && actor.routine().is_one_loop();
        if !repeats && !actor.model.cameras.is_empty() && world.scene.camera.from_model != Which::Off {
            lose("a camera that an object carries along starts again after a while", object);
        }
    }
    for ((place, key), _) in world.timelines().iter().flat_map(|timeline| timeline.bindings()) {
        match (*place, *key) {
            (Place::Effect(object, _, "outline"), Some("method")) => lose(TRACED, object),
            (Place::Effect(object, _, "throb"), Some("pulse_period" | "phase" | "blink"))
                if blinks(&world.actors[object].model) =>
            {
                lose("the eyes blink as at the first keys of `throb`", object);
            }
            (Place::Effect(object, _, "hatch"), Some("angle")) => {
                lose("`hatch.angle` keeps its first value", object)
            }
            (Place::Placement(object), Some("spin")) if world.tracks.tumbles(object) => {
                lose("a `spin` whose axis changes turns about its mean axis", object);
            }
            (Place::Placement(object), Some("lap")) => {
                lose("a keyed `lap` starts on time, and its way is only close", object)
            }
            _ => {}
        }
    }
    let named = losses.into_iter().map(|(what, objects)| {
        let names = joined(objects.iter().take(3).map(|it| format!("{:?}", world.scene.objects[*it].name())));
        let more = if objects.len() > 3 { format!(" and {} more", objects.len() - 3) } else { String::new() };
        format!("{what} ({names}{more})")
    });
    named.chain(effects.own.notes()).chain(of_scene(world).map(Into::into)).collect()
}

/// What lines as a mesh cannot do.
fn of_lines(look: &Look) -> Vec<String> {
    let (mut losses, Some(lines)) = (Vec::new(), &look.lines) else { return Vec::new() };
    for table in look.tables().into_iter().filter(|it| it.name().split('.').next() == Some("lines")) {
        let (name, defaults) = (table.name(), table.defaults());
        let keys = table.params().iter().map(|it| it.name);
        let lost = keys.filter(|key| property(name, key).is_none() && table.get(key) != defaults.get(key));
        losses.extend(lost.map(|key| format!("`{name}.{key}` is not carried")));
    }
    if let Some(Value::Texts(kinds)) = crate::style::Table::get(lines, "kinds") {
        let lost = kinds.iter().filter(|it| !["contour", "crease", "border", "wire"].contains(&it.as_str()));
        losses.extend(lost.map(|kind| format!("lines of the kind `{kind}` are not carried")));
    }
    losses
}

fn blinks(model: &Model) -> bool {
    model.meshes.iter().flat_map(|mesh| &mesh.targets).any(|target| target.name.eq_ignore_ascii_case("blink"))
}

fn of_model(model: &Model) -> impl Iterator<Item = &'static str> {
    let channels = || model.rig.animations.iter().flat_map(|clip| &clip.channels);
    let textures = || model.materials.iter().flat_map(|it| it.textures());
    let is_odd = |[u, v]: [Wrap; 2]| u != v || u == Wrap::Mirror;
    let losses = [
        (channels().any(|it| it.property.of_material()), "clips do not change materials"),
        (
            textures().any(|it| is_odd(it.sampler.wrap)),
            "textures that mirror, or repeat one way only, repeat both ways",
        ),
        (
            model.meshes.iter().any(|it| it.influences.len() > it.positions.len() * MOST_INFLUENCES),
            "each vertex keeps its 8 strongest joints",
        ),
    ];
    losses.into_iter().filter(|it| it.0).map(|it| it.1)
}

fn of_scene(world: &World) -> impl Iterator<Item = &'static str> {
    let losses = [
        (
            world.scene.lamps.iter().any(|it| it.direction.is_some() && it.angle > WIDEST_SPOT),
            "a spot wider than 89° is narrowed to that, or past 135° shines all round",
        ),
        (
            world.actors.iter().any(|it| it.button.is_some()),
            "switches follow their timing, and their buttons cannot be clicked",
        ),
        (
            matches!(world.view(0.0, 1.0).lens, Lens::Perspective { fov } if fov < 1.0),
            "the field of view is widened to 1°",
        ),
        (
            world.bounds.center().length() > 1e3 * world.bounds.radius(),
            "the scene lies far from the origin, where Godot's single precision makes it shake",
        ),
    ];
    losses.into_iter().filter(|it| it.0).map(|it| it.1)
}
