//! One parameter's value: from TOML, checked against its declaration, and back to TOML.

use glam::DVec3;
use toml_edit::{Item, Value as Toml};

use super::fault::{Checked, Fault};
use crate::style::{Color, Kind, Param, Table, Value, number};
use crate::text::{excerpt, unknown};

/// The least size of a scale on any axis.
pub(crate) const LEAST_SCALE: f64 = 1e-9;

/// `value` as a scene file spells it; `auto` for a value that is left out.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Auto => "auto".into(),
        Value::Number(n) => number(*n),
        Value::Flag(on) => on.to_string(),
        Value::Color(color) => format!("\"{color}\""),
        Value::Rgba(color, alpha) => format!("\"{color}{alpha:02x}\""),
        Value::Vector(_) | Value::Numbers(_) => {
            format!("[{}]", value.numbers().iter().map(|n| number(*n)).collect::<Vec<_>>().join(", "))
        }
        Value::Colors(colors) => Toml::from_iter(colors.iter().map(Color::to_string)).to_string(),
        Value::Texts(texts) => Toml::from_iter(texts).to_string(),
        Value::Text(text) => Toml::from(text.as_str()).to_string(),
    }
}

/// Whether `value` is in `param`'s range.
fn in_range(param: &Param, value: &Value) -> Checked {
    if param.admits(value) { Ok(()) } else { Err(refusal(param, &literal(value))) }
}

/// Whether every parameter is in its range.
pub(crate) fn ranges(table: &dyn Table) -> Checked {
    let mut ranged = table.params().iter().filter(|param| param.range.is_some() || param.kind == Kind::Ramp);
    ranged.try_for_each(|param| table.get(param.name).map_or(Ok(()), |it| in_range(param, &it)))
}

/// A direction has a length, and a scale flattens no axis.
pub(crate) fn not_zero(table: &dyn Table, key: &str) -> Checked {
    let Some(Value::Vector(vector)) = table.get(key) else { return Ok(()) };
    match (table.name(), key) {
        ("object", "scale") if vector.iter().any(|factor| factor.abs() < LEAST_SCALE) => {
            Err(Fault::at(key, "must not be zero on any axis"))
        }
        ("light" | "lamp", "direction") | ("camera", "up")
            if DVec3::from(vector).try_normalize().is_none() =>
        {
            Err(Fault::at(key, "must not be zero"))
        }
        _ => Ok(()),
    }
}

/// The parameter `key` of `table`. `others` are the keys beside them, for the hint.
pub(crate) fn find(table: &dyn Table, key: &str, others: &[&str]) -> Checked<Param> {
    table.params().iter().find(|param| param.name == key).cloned().ok_or_else(|| {
        let known = table.params().iter().map(|param| param.name).chain(others.iter().copied());
        Fault::at(key, unknown("key", key, known))
    })
}

/// Checks `item` and stores it in `table`.
pub(crate) fn store(table: &mut dyn Table, param: &Param, item: &Item) -> Checked {
    let wrong = || refusal(param, &describe(item));
    let value = match item.as_value().ok_or_else(wrong)? {
        Toml::String(text) => from_text(param, text.value())?,
        Toml::Boolean(on) => Value::Flag(*on.value()),
        Toml::Array(list) if let Kind::Choices(words) = param.kind => {
            let chosen = list.iter().map(|it| choice(param, words, it.as_str().ok_or_else(wrong)?));
            Value::Texts(chosen.collect::<Checked<_>>()?)
        }
        Toml::Array(list) if param.kind == Kind::Ramp => {
            let color = |it: &Toml| {
                let text = it.as_str().ok_or_else(wrong)?;
                text.parse().map_err(|_| refusal(param, &describe(&text.into())))
            };
            Value::Colors(list.iter().map(color).collect::<Checked<_>>()?)
        }
        Toml::Array(list)
            if matches!(param.kind, Kind::Patterns | Kind::Any) && list.iter().all(Toml::is_str) =>
        {
            Value::Texts(list.iter().filter_map(Toml::as_str).map(Into::into).collect())
        }
        Toml::Array(list) => {
            let numbers: Option<Vec<f64>> = list.iter().map(as_number).collect();
            match (param.kind, numbers.ok_or_else(wrong)?) {
                (Kind::Numbers(_) | Kind::Wholes(_), numbers) => Value::Numbers(numbers),
                (Kind::Any, numbers) if numbers.len() != 3 => Value::Numbers(numbers),
                (_, numbers) => Value::Vector(numbers.try_into().map_err(|_| wrong())?),
            }
        }
        other => Value::Number(as_number(other).ok_or_else(wrong)?),
    };
    in_range(param, &value)?;
    if table.set(param.name, value) { Ok(()) } else { Err(wrong()) }
}

fn from_text(param: &Param, text: &str) -> Checked<Value> {
    Ok(match param.kind {
        Kind::Background if text.trim().eq_ignore_ascii_case("transparent") => {
            Value::Text("transparent".into())
        }
        Kind::Color | Kind::Background => {
            text.parse().map_or_else(|_| Value::Text(text.into()), Value::Color)
        }
        Kind::Rgba => {
            Color::with_alpha(text).map_or_else(|| Value::Text(text.into()), |it| Value::Rgba(it.0, it.1))
        }
        Kind::Choice(words) => Value::Text(choice(param, words, text)?),
        Kind::Choices(words) => Value::Texts(vec![choice(param, words, text)?]),
        Kind::FlagOr(_) => Value::Text(text.trim().to_lowercase()),
        Kind::File => Value::Text(text.replace('\\', "/")),
        _ => Value::Text(text.into()),
    })
}

fn choice(param: &Param, words: &[&str], text: &str) -> Checked<String> {
    let word = words.iter().find(|word| word.eq_ignore_ascii_case(text.trim())).map(ToString::to_string);
    word.ok_or_else(|| Fault::at(param.name, unknown(param.name, text, words.iter().copied())))
}

fn as_number(value: &Toml) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|n| n as f64))
}

fn describe(item: &Item) -> String {
    match item.as_value() {
        Some(Toml::String(text)) => format!("the text \"{}\"", excerpt(text.value())),
        Some(Toml::Array(list)) if list.len() != 3 => format!("a list of {}", list.len()),
        Some(Toml::InlineTable(_)) | None => "a table".into(),
        Some(value) => excerpt(&value.clone().decorated("", "").to_string()),
    }
}

fn refusal(param: &Param, found: &str) -> Fault {
    Fault::at(param.name, format!("must be {}, not {found}", param.allowed()))
}
