//! What is saved reads back as the same scene, whatever was edited, undone and saved before.

use std::path::Path;

use fastrand::Rng;

use super::keyframes::Lane;
use crate::Result;
use crate::scene::{Camera, Object, Place, Scene, literal};
use crate::style::{Color, Kind, Param, Value};

const EFFECTS: [(&str, &str); 4] = [
    ("shift", "uniform float by;\nvoid vertex(inout Vertex v) { v.position.x += by; }"),
    ("flip", "uniform bool on;\nvoid vertex(inout Vertex v) { v.position.x *= -1.0; }"),
    ("hole", "uniform sampler2D mask;\nuniform vec2 at;\nbool cutout(Surface s) { return false; }"),
    ("tint", "uniform vec4 veil : source_color;\nvoid surface(inout Surface s) {}"),
];
const LIST: &str = "effects = ['shift.glsl', 'flip.glsl', 'hole.glsl', 'tint.glsl']\n";
/// The ways in which TOML spells a table: headers, dotted keys and braces.
const STARTS: [&str; 3] = [
    "[[object]]\nname = 'a'\nshape = 'cube'\n# first\n[object.shift]\n[object.flip]\n[object.lines.hidden]\n\
     [[object.part]]\nname = 'p'\n[object.part.flip]\n[object.part.shift]\n[[object]]\nshape = 'cube'\n[camera]\nyaw = 3\n\
     [[track]]\nset = 'a.shift.by'\n[[track.key]]\nvalue = 1\n",
    "sky.stars = 0\ncamera.yaw = 3\n[[object]]\nname = 'a'\nshape = 'cube'\nhole.mask = 'a.png'\nshift.by = 2 # two\nflip = {}\n\
     outline.halo = 'red'\nlines.hidden.width = 2\nlines.pen.outer.width = 5\ncoin.environment = 'a.png'\n[object.throb]\n",
    "object = [{ name = 'a', shape = 'cube', flip = {}, hole.mask = 'a.png', shift = { by = 1 }, part = [{ name = 'p', tint = {} }] }]\n\
     track = [{ set = '*.flip', key = [{ value = true }, { time = 1, value = false }] }]\n",
];

fn value(random: &mut Rng, param: &Param) -> Value {
    let (min, max) =
        param.range.map_or((-4.0, 4.0), |(min, max)| (min.max(-4.0), max.min(min.max(0.0) + 4.0)));
    let [x, y, z] = [(); 3].map(|()| min + (max - min) * random.f64());
    match param.kind {
        _ if param.optional && random.bool() => Value::Auto,
        Kind::Number => Value::Number(x),
        Kind::Whole => Value::Number(x.ceil()),
        Kind::Vector | Kind::Scale => Value::Vector([x, y, z]),
        Kind::Numbers(count) => Value::Numbers(vec![x; count]),
        Kind::Color | Kind::Background => Value::Color(Color::hex(random.u32(..1 << 24))),
        Kind::Rgba => Value::Rgba(Color::hex(random.u32(..1 << 24)), random.u8(..)),
        Kind::Ramp => Value::Colors(vec![Color::hex(7); random.usize(1..4)]),
        Kind::FlagOr(word) if random.bool() => Value::Text(word.into()),
        Kind::Choice(words) => Value::Text(words[random.usize(..words.len())].into()),
        Kind::Choices(words) => {
            Value::Texts(words.iter().filter(|_| random.bool()).map(ToString::to_string).collect())
        }
        Kind::Patterns if param.name == "without" => Value::Texts(vec!["lines".into(); random.usize(..2)]),
        Kind::Text | Kind::File | Kind::Patterns => {
            Value::Text(["a", "b.c", "sky", "é \"q\" #"][random.usize(..4)].into())
        }
        _ => Value::Flag(random.bool()),
    }
}

/// One of the viewer's edits.
fn edit(random: &mut Rng, scene: &mut Scene) -> Result<()> {
    let count = scene.objects.len();
    let (object, other, time) = (random.usize(..count), random.usize(..count), f64::from(random.u8(..4)));
    let part = random.choice(0..scene.objects[object].parts.len()).filter(|_| random.bool());
    let wearable = scene.wearable();
    let effect = if random.bool() {
        EFFECTS[random.usize(..4)].0
    } else {
        wearable[random.usize(..wearable.len())].name()
    };
    let worn =
        part.map_or(scene.objects[object].look.tables(), |part| scene.objects[object].parts[part].tables());
    let mut places: Vec<_> = worn.iter().map(|table| Place::Effect(object, part, table.name())).collect();
    places.push(part.map_or(Place::Placement(object), |part| Place::Part(object, part)));
    places.push([Place::Settings, Place::Camera, Place::Light, Place::Sky][random.usize(..4)]);
    let place = places[random.usize(..places.len())];
    let param = scene.table_mut(place).and_then(|table| random.choice(table.params()).cloned());
    let lane = random.choice(0..scene.tracks.len()).map_or(Lane::Camera, Lane::Track);
    match (random.u8(..20), param) {
        (0..4, _) => scene.give_effect([(object, part)].into_iter(), effect),
        (4..7, _) => scene.take_away(place),
        (7..12, Some(param)) => scene.store(place, param.name, value(random, &param), time)?,
        (12, Some(param)) if scene.can_key(place, &param) => {
            scene.toggle_key(place, param.name, value(random, &param), time)?
        }
        (13, _) if count < 4 => scene.duplicate(object),
        (13, _) => scene.delete(object),
        (14, _) => scene.copy_look(other, object),
        (15, _) if count > 1 => scene.delete(object),
        (15, _) => scene.add_object(Object::shape("torus")),
        (16, _) => scene.key_camera(Camera::looking([time, 1.0, 5.0], [0.0; 3]), time),
        (17, _) if !scene.keys(lane).is_empty() && random.bool() => scene.delete_key(lane, 0)?,
        (17, _) if !scene.keys(lane).is_empty() => _ = scene.move_key(lane, 0, time),
        (18, _) => {
            scene.set(&format!("*.part.{}.{effect}={}", random.choice(["p", "q"]).unwrap(), random.bool()))?
        }
        _ => scene.set(&format!(
            "{}={}",
            random.choice(["sky", "*.lines.hidden", "*.lines.pen.outer", "*.lines.pen.wire"]).unwrap(),
            random.bool()
        ))?,
    }
    scene.check()
}

#[test]
fn what_is_saved_reads_back_as_the_same_scene() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.toml");
    EFFECTS
        .iter()
        .for_each(|(name, text)| std::fs::write(folder.path().join(format!("{name}.glsl")), text).unwrap());
    let starts =
        STARTS.map(|start| LIST.to_owned() + start).map(|text| (Scene::parse(&text, &path).unwrap(), text));
    let seeds = 0..std::env::var("SEEDS").map_or(150, |it| it.parse().unwrap());
    let failure = |seed: u64| {
        Some(format!("seed {seed}: {}", session(seed, starts[seed as usize % 3].clone(), &path).err()?))
    };
    let mut failures: Vec<_> = seeds.filter_map(failure).collect();
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} fail, such as\n{}",
        failures.len(),
        failures[..failures.len().min(5)].join("\n")
    );
}

/// Edits, undoes and saves at random.
fn session(seed: u64, (start, mut text): (Scene, String), path: &Path) -> Result<(), String> {
    let (mut random, mut history) = (Rng::with_seed(seed), vec![start]);
    for _ in 0..30 {
        let mut scene = history[history.len() - 1].clone();
        if random.u8(..5) == 0 {
            history.truncate(random.usize(1..=history.len()));
        } else if edit(&mut random, &mut scene).is_ok() {
            history.push(scene);
        }
        if random.bool() {
            let scene = &history[history.len() - 1];
            let saved = scene.to_text(&text).map_err(|error| format!("{error}\n{text}"))?;
            let [right, read] = [scene.clone(), scene.parse_saved(&saved, path).unwrap()].map(spelled);
            if right != read {
                return Err(format!(
                    "over\n{text}--- it wrote\n{saved}--- for\n{}",
                    scene.to_text("").unwrap()
                ));
            }
            text = saved;
        }
    }
    Ok(())
}

/// A key's value gets its type only from its track's parameter, so a colour is read back as the text that spells it.
fn spelled(mut scene: Scene) -> Scene {
    for key in scene.tracks.iter_mut().flat_map(|track| &mut track.keys) {
        key.value = Value::Text(literal(&key.value));
    }
    scene
}

#[test]
fn an_add_on_that_comes_back_keeps_its_place_and_the_others_their_comments() {
    let folder = tempfile::tempdir().unwrap();
    EFFECTS
        .iter()
        .for_each(|(name, text)| std::fs::write(folder.path().join(format!("{name}.glsl")), text).unwrap());
    let text = format!(
        "{LIST}[[object]]\nshape = 'cube'\n\n[object.shift]\n\n# mirror\n[object.flip]\non = true # yes\n"
    );
    let scene = Scene::parse(&text, folder.path().join("scene.toml")).unwrap();
    let mut without = scene.clone();
    without.objects[0].remove("shift");
    assert_eq!(scene.to_text(&without.to_text(&text).unwrap()).unwrap(), text);
}
