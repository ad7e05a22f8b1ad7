//! The JSON schema, with which editors complete and check scene files.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value as Json, json};

use super::value::literal;
use crate::asset::SHAPES;
use crate::scene::data::camera::{Camera, CameraKey};
use crate::scene::data::character::{Attachment, Cue, PoseTable, Posed};
use crate::scene::data::object::Placement;
use crate::scene::data::part::Selection;
use crate::scene::data::scene::{MAX_EFFECTS, MAX_OBJECTS, Scene, Settings, VERSION};
use crate::scene::data::switch::{Interval, Wiring};
use crate::scene::data::track::{TrackKey, TrackTarget};
use crate::style::{COLOR_NAMES, Fog, Kind, Lamp, Light, Param, Ramp, Sky, Table, Value, inner_tables};

/// The JSON schema (draft 7) of a scene file.
pub fn schema() -> String {
    schema_with(&Scene::default())
}

/// The same, with the tables of `scene`'s own effects.
pub fn schema_with(scene: &Scene) -> String {
    let list = |items: Json| json!({ "type": "array", "items": items });
    let mut key = table(&CameraKey::default());
    key["required"] = json!(["position"]);
    let mut camera = table(&Camera::default());
    camera["properties"]["key"] = list(key);

    let mut object = table(&Placement::default());
    object["oneOf"] = json!([{ "required": ["model"] }, { "required": ["shape"] }]);
    object["properties"]["shape"]["enum"] = json!(SHAPES);
    object["properties"]["clips"] = json!({
        "description": "FBX, glTF or VRM animation files whose clips the model borrows, relative to the scene file.",
        "type": ["array", "string"], "items": { "type": "string" },
    });
    object["properties"]["play"] = list(table(&Cue::default()));
    object["properties"]["attach"] = table(&Attachment::default());
    object["properties"]["attach"]["required"] = json!(["to"]);
    for posed in Posed::ALL {
        let names = &mut object["properties"][posed.key()];
        *names = table(&PoseTable::new(posed));
        // A name with dots and no quotes is a table.
        names["additionalProperties"] =
            json!({ "anyOf": [param(&posed.param(""), None), { "type": "object" }] });
    }
    let mut part = table(&Selection::default());
    let mut definitions = json!({});
    for effect in scene.wearable() {
        let name = utf8_percent_encode(effect.name(), NON_ALPHANUMERIC);
        let link = json!({ "$ref": format!("#/definitions/effect-{name}") });
        definitions[format!("effect-{}", effect.name())] = table(&*effect);
        (object["properties"][effect.name()], part["properties"][effect.name()]) = (link.clone(), link);
    }
    for inner in inner_tables() {
        let (effect, path) = inner.name().split_once('.').expect("an inner table is named by its path");
        let mut at = &mut definitions[format!("effect-{effect}")];
        for key in path.split('.') {
            at["additionalProperties"] = json!(false);
            at = &mut at["properties"][key];
        }
        // Tables that stand side by side, as pens do, are the same.
        let shared = inner.name().rsplit_once('.').map(|it| it.0).filter(|holder| *holder != effect);
        *at = shared.map_or(table(&*inner), |holder| json!({ "$ref": format!("#/definitions/{holder}") }));
        shared.into_iter().for_each(|holder| definitions[holder] = table(&*inner));
    }
    // Any other table may be a user's effect.
    object["additionalProperties"] = json!({ "type": "object" });
    part["additionalProperties"] = json!({ "type": "object" });
    object["properties"]["part"] = list(part);
    let mut track = table(&TrackTarget::default());
    track["required"] = json!(["set", "key"]);
    track["properties"]["key"] = list(table(&TrackKey::default()));
    track["properties"]["key"]["items"]["required"] = json!(["value"]);
    let mut switch = table(&Wiring::default());
    switch["required"] = json!(["name"]);
    switch["properties"]["pressed"] = list(table(&Interval::default()));

    let mut root = table(&Settings::default());
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("tensen scene");
    let names: Vec<_> = COLOR_NAMES.iter().map(|it| it.0).collect();
    let pattern = format!("^(#?([0-9a-fA-F]{{3}}){{1,2}}|{})$", names.join("|"));
    definitions["color"] = json!({ "type": "string", "pattern": pattern });
    root["definitions"] = definitions;
    let keys = &mut root["properties"];
    keys["version"] = json!({
        "description": "The scene format that the file is written in.",
        "type": "integer", "minimum": 1, "maximum": VERSION,
    });
    keys["effects"] = json!({
        "description": "Effects of your own: GLSL files, relative to the scene file.",
        "type": "array", "items": { "type": "string", "pattern": "\\.[gG][lL][sS][lL]$" }, "maxItems": MAX_EFFECTS,
    });
    keys["camera"] = camera;
    keys["light"] = table(&Light::default());
    keys["lamp"] = list(table(&Lamp::default()));
    keys["fog"] = table(&Fog::default());
    keys["sky"] = table(&Sky::default());
    keys["post"] = json!({
        "description": "The effects of the whole frame. They run last, in the order of their tables.",
        "type": "object",
        "additionalProperties": { "type": "object" },
        "properties": Json::from_iter(scene.post_effects().iter().map(|it| (it.name(), table(it.table())))),
    });
    keys["object"] = list(object);
    keys["object"]["maxItems"] = json!(MAX_OBJECTS);
    keys["switch"] = list(switch);
    keys["track"] = list(track);
    format!("{root:#}\n")
}

fn table(table: &dyn Table) -> Json {
    let keys = table.params().iter().map(|it| (it.name, param(it, table.get(it.name))));
    json!({
        "type": "object",
        "description": table.doc(),
        "additionalProperties": false,
        "properties": Json::from_iter(keys),
    })
}

fn param(param: &Param, default: Option<Value>) -> Json {
    let color = json!({ "$ref": "#/definitions/color" });
    let number = |kind| match param.range {
        Some((min, max)) => json!({ "type": kind, "minimum": min, "maximum": max }),
        None => json!({ "type": kind }),
    };
    let list =
        |kind, count| json!({ "type": "array", "items": number(kind), "minItems": count, "maxItems": count });
    let mut schema = match param.kind {
        Kind::Number => number("number"),
        Kind::Whole => number("integer"),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::FlagOr(word) => json!({ "enum": [true, false, word] }),
        Kind::Color => json!({ "allOf": [color] }),
        Kind::Rgba => {
            json!({ "anyOf": [color, { "type": "string", "pattern": "^#?([0-9a-fA-F]{4}){1,2}$" }] })
        }
        Kind::Background => json!({ "anyOf": [color, { "const": "transparent" }] }),
        Kind::Ramp => json!({ "type": "array", "items": color, "minItems": 1, "maxItems": Ramp::MOST }),
        Kind::Vector => list("number", 3),
        Kind::Numbers(count) => list("number", count),
        Kind::Wholes(count) => list("integer", count),
        Kind::Scale => json!({ "anyOf": [number("number"), list("number", 3)] }),
        Kind::Choice(words) => json!({ "enum": words }),
        Kind::Choices(words) => json!({ "type": "array", "items": { "enum": words } }),
        Kind::Text | Kind::File => json!({ "type": "string" }),
        Kind::Patterns => {
            json!({ "type": ["string", "array"], "items": { "type": "string" }, "minItems": 1 })
        }
        Kind::Any => json!({ "type": ["number", "boolean", "string", "array"] }),
        Kind::Which => json!({ "type": ["string", "integer", "boolean"], "minimum": 0 }),
    };
    schema["description"] = match param.unit {
        "" => json!(param.doc),
        unit => json!(format!("{} ({unit})", param.doc)),
    };
    schema["default"] = match default {
        None | Some(Value::Auto) => return schema,
        Some(Value::Number(n)) if param.kind == Kind::Whole => json!(n as i64),
        Some(Value::Number(n)) => json!(n),
        Some(Value::Flag(on)) => json!(on),
        Some(Value::Color(color)) => json!(color.to_string()),
        Some(rgba @ Value::Rgba(..)) => json!(literal(&rgba).trim_matches('"')),
        Some(Value::Vector(v)) => json!(v),
        Some(Value::Colors(colors)) => colors.iter().map(ToString::to_string).collect(),
        Some(Value::Numbers(list)) => json!(list),
        Some(Value::Texts(texts)) => json!(texts),
        Some(Value::Text(text)) => json!(text),
    };
    schema
}
