//! A node for each effect, with its parameters in the inspector.

use std::fmt::Write;

use crate::codegen::file::{NOTICE, Result, capitalized};
use crate::style::{Effect, Kind, Param, Shader, Value};

/// Names of GDScript's own functions.
const BUILT_IN: [&str; 2] = ["floor", "seed"];

pub fn script(effect: &dyn Effect, is_surface: bool) -> Result<String> {
    let (name, recipe) = (effect.name(), effect.recipe());
    let mut text = format!("# {NOTICE}\n@tool\nclass_name Tensen{}\n", capitalized(name));
    // With a relative path the editor finds no base class, and with the base's name a project must be imported first.
    writeln!(text, "extends \"res://addons/tensen/core/effect.gd\"\n{}", comment(effect.doc()))?;
    let mut keys = String::new();
    // Outlines are always traced here.
    for param in effect.params().iter().filter(|param| param.name != "method") {
        let (hint, kind, default, note) = export(param, effect.get(param.name).unwrap_or(Value::Auto))?;
        text += &comment(&format!("{}{note}", param.doc));
        text.extend(
            BUILT_IN.contains(&param.name).then_some("@warning_ignore(\"shadowed_global_identifier\")\n"),
        );
        let declaration = format!("var {}: {kind} = {default}", param.name);
        writeln!(
            text,
            "{hint}{1}{declaration}:\n\tset(value):\n\t\t{0} = value\n\t\t_restyle()",
            param.name,
            if hint.len() + declaration.len() < 99 { " " } else { "\n" }
        )?;
        let words = if let Kind::Choice(words) = param.kind { words } else { &[] };
        writeln!(keys, "\t_keys[&\"{}\"] = {words:?}", param.name)?;
    }
    text.truncate(text.trim_end().len());
    writeln!(
        text,
        "\n\n\nfunc _init() -> void:\n\tkind = &\"{}\"",
        if is_surface { "surface" } else { name }
    )?;
    if is_surface && recipe.shader != Shader::None {
        writeln!(text, "\tshader = preload(\"../materials/{name}.gdshader\")")?;
    }
    for (flag, on) in
        [("see_through", recipe.see_through), ("cuts_out", recipe.cuts_out), ("facets", recipe.facets)]
    {
        text.extend(on.then(|| format!("\t{flag} = true\n")));
    }
    Ok(text + &keys)
}

/// Its annotation, its type, its default, and how it is left out.
fn export(param: &Param, value: Value) -> Result<(String, &'static str, String, &'static str)> {
    let (low, high) = param.range.unwrap_or_default();
    let unit = if param.unit.is_empty() { String::new() } else { format!(", \"suffix:{}\"", param.unit) };
    let range = |low: f64, step: f64| format!("@export_range({low}, {high}, {step}{unit})");
    let choice = |words: &[&str]| format!("@export_enum(\"{}\")", words.join("\", \""));
    let plain = || "@export".to_owned();
    Ok(match (param.kind, value) {
        (Kind::Number, Value::Number(number)) => (range(low, 0.001), "float", format!("{number:?}"), ""),
        (Kind::Number, _) if low >= 0.0 => {
            (range(-1.0, 0.001), "float", "-1.0".into(), " Below 0, it is left out.")
        }
        (Kind::Whole, Value::Number(number)) => (range(low, 1.0), "int", number.to_string(), ""),
        (Kind::Flag, Value::Flag(on)) => (plain(), "bool", on.to_string(), ""),
        (Kind::FlagOr(word), Value::Flag(on)) => {
            (choice(&["false", "true", word]), "String", format!("\"{on}\""), "")
        }
        (Kind::Choice(words), Value::Text(word)) => (choice(words), "String", format!("{word:?}"), ""),
        (Kind::Color, Value::Color(color)) => {
            ("@export_color_no_alpha".into(), "Color", format!("Color(\"{color}\")"), "")
        }
        (Kind::Color, _) => (plain(), "Color", "Color(0, 0, 0, 0)".into(), " With no alpha, it is left out."),
        (Kind::Vector, Value::Auto) => (plain(), "Vector3", "Vector3.ZERO".into(), " Zero is left out."),
        (Kind::Ramp, Value::Auto) => (plain(), "PackedColorArray", "PackedColorArray()".into(), ""),
        (Kind::Text, Value::Auto) => (plain(), "String", "\"\"".into(), ""),
        (Kind::File, _) => (plain(), "Texture2D", "null".into(), ""),
        _ => return Err(format!("{} has no property in Godot", param.name).into()),
    })
}

/// A documentation comment, in lines that gdlint accepts.
fn comment(text: &str) -> String {
    let mut lines = vec!["##".to_owned()];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 100 => line.extend([" ", word]),
            _ => lines.push(format!("## {word}")),
        }
    }
    lines.join("\n") + "\n"
}
