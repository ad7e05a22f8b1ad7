//! A node for each effect, with its parameters in the inspector.

use std::fmt::Write;

use super::materials;
use crate::codegen::file::{NOTICE, Result, capitalized};
use crate::codegen::sources::TENSEN;
use crate::style::{Effect, Kind, Param, Post, Shader, Table, Value, inner_tables};

/// Names of GDScript's own functions.
const BUILT_IN: [&str; 2] = ["floor", "seed"];
/// What a mesh can draw of `lines`, and of a pen within it.
const OF_LINES: [&str; 12] = [
    "kinds",
    "crease",
    "style",
    "color",
    "width",
    "period",
    "dash",
    "cap",
    "speed",
    "wobble",
    "wavelength",
    "perspective",
];
const OF_PEN: [&str; 7] = ["style", "color", "width", "period", "dash", "cap", "wobble"];
const PENS: [&str; 4] = ["outer", "contour", "crease", "border"];
/// The word of a choice that is left out.
const SAME: &str = "same";

/// The property that stands for a key of a built-in table, if there is one.
pub fn property(table: &str, key: &str) -> Option<String> {
    match table.split('.').collect::<Vec<_>>()[..] {
        // Outlines are always traced here.
        ["outline"] if key == "method" => None,
        ["hatch"] if key == "width" => None,
        ["lines"] => OF_LINES.contains(&key).then(|| key.into()),
        ["lines", "hidden"] => Some(format!("hidden_{key}")),
        ["lines", "pen", pen] => {
            (PENS.contains(&pen) && OF_PEN.contains(&key)).then(|| format!("pen_{pen}_{key}"))
        }
        _ => Some(key.into()),
    }
}

/// A node's script, as it is being written.
#[derive(Default)]
pub struct Script {
    properties: String,
    init: String,
}

pub fn built_in(effect: &dyn Effect, is_surface: bool) -> Result<String> {
    let (name, recipe, mut script) = (effect.name(), effect.recipe(), Script::default());
    let kind = if name == "hatch" { "add_on" } else { name };
    script.set("kind", format_args!("&\"{}\"", if is_surface { "surface" } else { kind }));
    if let (true, Shader::BuiltIn(file)) = (is_surface, recipe.shader) {
        script.set("shader", format_args!("preload(\"../materials/{name}.gdshader\")"));
        let code = TENSEN.expanded(file)?;
        if code.contains("LIGHT_DIRECTION") && !code.contains("sunlight(") {
            script.set("reads_sun", true);
        }
    }
    let flags =
        [("see_through", recipe.see_through), ("cuts_out", recipe.cuts_out), ("facets", recipe.facets)];
    flags.into_iter().filter(|it| it.1).for_each(|(flag, on)| script.set(flag, on));
    if !materials::prefix(name).is_empty() {
        script.set("prefix", quoted(materials::prefix(name)));
    }
    if name == "hatch" {
        script.set("include", "preload(\"../materials/hatch.gdshaderinc\")");
        script.set("hooks", "[\"hatch\"]");
    }
    script.add_table(effect)?;
    if name == "lines" {
        script.add_lines()?;
    }
    let icon = if is_surface {
        "surface"
    } else if name == "lines" {
        name
    } else {
        "effect"
    };
    let head = format!("# {NOTICE}\n@tool\n{}class_name Tensen{}\n", Script::icon(icon), capitalized(name));
    Ok(head + &script.finish(effect.doc()))
}

pub fn of_frame(post: &Post) -> Result<String> {
    let mut script = Script::default();
    script.set("kind", "&\"post\"");
    script.set("post", format_args!("{{&\"pass\": \"{}\"}}", post.name()));
    script.set("whole_frame", true);
    script.add_table(post.table())?;
    let head = format!(
        "# {NOTICE}\n@tool\n{}class_name Tensen{}\n",
        Script::icon("effect"),
        capitalized(post.name())
    );
    Ok(head + &script.finish(post.table().doc()))
}

impl Script {
    pub fn icon(name: &str) -> String {
        format!("@icon(\"res://addons/tensen/icons/{name}.svg\")\n")
    }

    /// Sets a member of the base class.
    pub fn set(&mut self, member: &str, value: impl std::fmt::Display) {
        self.init += &format!("\t{member} = {value}\n");
    }

    /// All from `extends` on.
    pub fn finish(self, doc: &str) -> String {
        // With a relative path the editor finds no base class, and with the base's name a project must be imported first.
        let text =
            format!("extends \"res://addons/tensen/core/effect.gd\"\n{}\n{}", comment(doc), self.properties);
        format!("{}\n\n\nfunc _init() -> void:\n{}", text.trim_end(), self.init)
    }

    fn add_table(&mut self, table: &dyn Table) -> Result<()> {
        for param in table.params() {
            if let Some(name) = property(table.name(), param.name) {
                self.add(&name, param, table.get(param.name).unwrap_or(Value::Auto), &[])?;
            }
        }
        Ok(())
    }

    fn add_lines(&mut self) -> Result<()> {
        let own = |doc: &'static str, kind, range, unit| Param {
            name: "",
            doc: doc.into(),
            kind,
            optional: false,
            range,
            step: None,
            unit,
            glsl: None,
        };
        let doc =
            "The depth at which `perspective` leaves a width as it is, and a wobble has its `wavelength`.";
        self.add(
            "reference_depth",
            &own(doc, Kind::Number, Some((0.01, 1000.0)), "m"),
            Value::Number(5.0),
            &[],
        )?;
        let doc = "Whether the lines that something hides are drawn too.";
        self.add("hidden", &own(doc, Kind::Flag, None, ""), Value::Flag(false), &[])?;
        for table in inner_tables().iter().rev() {
            if let Some(start) = property(table.name(), "width").map(|it| it.replace("width", "")) {
                let title = capitalized(start.replace('_', " ").trim());
                writeln!(self.properties, "\n@export_group(\"{title}\", \"{start}\")")?;
                self.add_table(&**table)?;
            }
        }
        Ok(())
    }

    /// `numbers` are those of a choice's words, unless they count from 0.
    pub fn add(&mut self, name: &str, param: &Param, value: Value, numbers: &[i32]) -> Result<()> {
        let (hint, kind, default, note) = export(param, value)?;
        let words = words(param);
        let text = &mut self.properties;
        *text += &comment(&format!("{}{note}", param.doc));
        text.extend(BUILT_IN.contains(&name).then_some("@warning_ignore(\"shadowed_global_identifier\")\n"));
        let declaration = format!("var {name}: {kind} = {default}");
        let gap = if hint.len() + declaration.len() < 99 { " " } else { "\n" };
        writeln!(text, "{hint}{gap}{declaration}:\n\tset(value):")?;
        text.extend((kind == "Variant").then_some("\t\tvalue = str(value)\n"));
        // An animation sets a property in each frame, whether it has changed or not.
        let condition = match param.kind {
            Kind::Choices(_) => format!("_accepts(&\"{name}\", value)"),
            Kind::Ramp => format!("value != {name} or is_same(value, {name})"),
            _ if words.is_empty() => format!("value != {name}"),
            _ => format!("value != {name} and _accepts(&\"{name}\", [value])"),
        };
        writeln!(text, "\t\tif {condition}:\n\t\t\t{name} = value\n\t\t\t_restyle()")?;

        let entry = |(nth, word): (usize, &&str)| {
            format!("{}: {}", quoted(word), numbers.get(nth).copied().unwrap_or(nth as i32))
        };
        let entries: Vec<_> = words.iter().enumerate().map(entry).collect();
        let entries = match entries.join(", ") {
            line if line.len() + name.len() < 80 => line,
            _ => entries.iter().map(|it| format!("\n\t\t{it},")).collect::<String>() + "\n\t",
        };
        self.set(&format!("_keys[&\"{name}\"]"), format_args!("{{{entries}}}"));
        Ok(())
    }
}

/// GDScript's escapes are JSON's.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn words(param: &Param) -> Vec<&'static str> {
    match param.kind {
        Kind::Choice(words) if param.optional => [&[SAME], words].concat(),
        Kind::Choice(words) | Kind::Choices(words) => words.into(),
        Kind::FlagOr(word) => vec!["false", "true", word],
        _ => Vec::new(),
    }
}

/// Its annotation, its type, its default, and how it is left out.
fn export(param: &Param, value: Value) -> Result<(String, &'static str, String, &'static str)> {
    let (low, high) = param.range.unwrap_or_default();
    let unit = if param.unit.is_empty() { String::new() } else { format!(", \"suffix:{}\"", param.unit) };
    let plain = || "@export".to_owned();
    let range = |low: f64, step: f64| match param.range {
        // A whole number with no hint has the range of its type.
        Some(_) if param.kind != Kind::Whole || high - low < 4e9 => {
            format!("@export_range({low}, {high}, {step}{unit})")
        }
        _ => plain(),
    };
    let list = |words: &[&str]| words.iter().map(|it| quoted(it)).collect::<Vec<_>>().join(", ");
    let choice = || match words(param) {
        // The inspector's list has no way to write these.
        words if words.iter().any(|it| it.contains([',', ':'])) => plain(),
        words => format!("@export_enum({})", list(&words)),
    };
    let vector = |kind: &'static str, numbers: &[f64]| {
        let numbers: Vec<_> = numbers.iter().map(ToString::to_string).collect();
        (plain(), kind, format!("{kind}({})", numbers.join(", ")), "")
    };
    let step = param.step.filter(|it| *it > 0.0);
    Ok(match (param.kind, value) {
        (Kind::Number, Value::Number(number)) => {
            (range(low, step.unwrap_or(0.001)), "float", format!("{number:?}"), "")
        }
        (Kind::Number, _) if low >= 0.0 => {
            (range(-1.0, 0.001), "float", "-1.0".into(), " Below 0, it is left out.")
        }
        (Kind::Whole, Value::Number(number)) => {
            (range(low, step.unwrap_or(1.0)), "int", number.to_string(), "")
        }
        (Kind::Flag, Value::Flag(on)) => (plain(), "bool", on.to_string(), ""),
        (Kind::FlagOr(word), Value::Flag(on)) => (
            format!("@export_custom(PROPERTY_HINT_ENUM, \"false,true,{word}\")"),
            "Variant",
            format!("\"{on}\""),
            "",
        ),
        (Kind::Choice(_), Value::Text(word)) => (choice(), "String", quoted(&word), ""),
        (Kind::Choice(_), _) => (choice(), "String", quoted(SAME), " With `same`, it is left out."),
        (Kind::Choices(_), Value::Texts(on)) => (
            choice(),
            "PackedStringArray",
            format!("[{}]", list(&Vec::from_iter(on.iter().map(|it| &**it)))),
            "",
        ),
        (Kind::Color, Value::Color(color)) => {
            ("@export_color_no_alpha".into(), "Color", format!("Color(\"{color}\")"), "")
        }
        (Kind::Color, _) => (plain(), "Color", "Color(0, 0, 0, 0)".into(), " With no alpha, it is left out."),
        (Kind::Rgba, Value::Rgba(color, alpha)) => {
            (plain(), "Color", format!("Color(\"{color}{alpha:02x}\")"), "")
        }
        (Kind::Vector, Value::Auto) => (plain(), "Vector3", "Vector3.ZERO".into(), " Zero is left out."),
        (Kind::Vector | Kind::Numbers(_) | Kind::Wholes(_), value) => {
            vector(vector_type(param.kind), value.numbers())
        }
        (Kind::Ramp, Value::Auto) => (plain(), "PackedColorArray", "PackedColorArray()".into(), ""),
        (Kind::Text, Value::Auto) => (plain(), "String", "\"\"".into(), ""),
        (Kind::File, _) => (plain(), "Texture2D", "null".into(), ""),
        _ => return Err(format!("{} has no property in Godot", param.name).into()),
    })
}

/// Godot's type for a parameter that has several numbers.
pub fn vector_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Numbers(2) => "Vector2",
        Kind::Numbers(4) => "Vector4",
        Kind::Wholes(2) => "Vector2i",
        Kind::Wholes(3) => "Vector3i",
        Kind::Wholes(_) => "Vector4i",
        _ => "Vector3",
    }
}

/// A documentation comment, in lines that gdlint accepts. What stands in backticks is code.
fn comment(text: &str) -> String {
    let pieces =
        text.split('`').zip(["", "[code]"].into_iter().chain(["[/code]", "[code]"].into_iter().cycle()));
    let text: String = pieces.map(|(piece, tag)| format!("{tag}{piece}")).collect();
    let mut lines = vec!["##".to_owned()];
    for word in text.split_whitespace().map(|it| it.replace(char::is_control, "")) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 100 => line.extend([" ", &word]),
            _ => lines.push(format!("## {word}")),
        }
    }
    lines.join("\n") + "\n"
}
