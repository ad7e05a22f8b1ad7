//! Parameter tables for the manual.

use super::value::literal;
use crate::scene::data::camera::{Camera, CameraKey};
use crate::scene::data::character::{Attachment, Cue};
use crate::scene::data::object::Placement;
use crate::scene::data::part::Selection;
use crate::scene::data::scene::Settings;
use crate::scene::data::switch::{Interval, Wiring};
use crate::scene::data::track::{TrackKey, TrackTarget};
use crate::style::{
    Bloom, Fog, Grade, Kind, Lamp, Light, Param, Ramp, Sky, Table, Value, effects, inner_tables, number,
};
use crate::text::unknown;
use crate::{Error, Result};

/// Every table that a scene file can hold, with its defaults; the effects come last.
pub fn tables() -> Vec<Box<dyn Table>> {
    let own: [Box<dyn Table>; _] = [
        Box::new(Settings::default()),
        Box::new(Camera::default()),
        Box::new(CameraKey::default()),
        Box::new(Light::default()),
        Box::new(Lamp::default()),
        Box::new(Fog::default()),
        Box::new(Sky::default()),
        Box::new(Bloom::default()),
        Box::new(Grade::default()),
        Box::new(Placement::default()),
        Box::new(Selection::default()),
        Box::new(Cue::default()),
        Box::new(Attachment::default()),
        Box::new(TrackTarget::default()),
        Box::new(TrackKey::default()),
        Box::new(Wiring::default()),
        Box::new(Interval::default()),
    ];
    own.into_iter().chain(effects()).chain(inner_tables()).collect()
}

/// The one of [`tables`] that has this name.
pub fn table(name: &str) -> Result<Box<dyn Table>> {
    let found = tables().into_iter().find(|table| [name, &format!("post.{name}")].contains(&table.name()));
    found.ok_or_else(|| Error::input(unknown("effect or table", name, tables().iter().map(|it| it.name()))))
}

/// A Markdown table of `table`'s parameters, with their defaults and ranges.
pub fn reference(table: &dyn Table) -> String {
    if table.params().is_empty() {
        return "It has no parameters.\n".into();
    }
    let defaults = table.defaults();
    let rows = table.params().iter().map(|param| {
        let default = match defaults.get(param.name) {
            None | Some(Value::Auto) => String::new(),
            Some(value) => format!("`{}`", literal(&value)),
        };
        format!("| `{}` | {default} | {} | {} |\n", param.name, values(param), param.doc.replace('|', "\\|"))
    });
    format!("| Key | Default | Values | Meaning |\n|---|---|---|---|\n{}", rows.collect::<String>())
}

fn values(param: &Param) -> String {
    let (min, max) = param.range.map_or_else(Default::default, |(min, max)| (number(min), number(max)));
    let range = format!("{min} to {max} {}", param.unit).trim_end().to_owned();
    match param.kind {
        Kind::Number | Kind::Whole | Kind::Vector if param.range.is_none() => param.allowed(),
        Kind::Numbers(_) | Kind::Wholes(_) | Kind::Rgba => param.allowed(),
        Kind::Number => range,
        Kind::Whole => format!("{range}, whole"),
        Kind::Vector => format!("three of {range}"),
        Kind::Scale => format!("one or three of {range}"),
        Kind::Flag => "`true`, `false`".into(),
        Kind::Ramp => format!("list of 1 to {} colours", Ramp::MOST),
        Kind::FlagOr(word) => format!("`true`, `false`, `\"{word}\"`"),
        Kind::Color => "colour".into(),
        Kind::Background => "colour, `\"transparent\"`".into(),
        Kind::Choice(words) => format!("`\"{}\"`", words.join("\"`, `\"")),
        Kind::Patterns => "pattern, list of patterns".into(),
        Kind::Any => "any".into(),
        Kind::Choices(words) => format!("list of `\"{}\"`", words.join("\"`, `\"")),
        Kind::Text => "text".into(),
        Kind::File => "path".into(),
        Kind::Which => "name, index, `true`, `false`".into(),
    }
}
