//! A surface's GLSL, with throb's, and the sky's, in Godot's shading language. That has no global variables, no struct of
//! uniforms and no shadowing, and is otherwise the same.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::blocks;
use crate::codegen::file::{NOTICE, Result};
use crate::codegen::items::{Item, items_of};
use crate::codegen::sources::{GODOT, TENSEN};
use crate::style::{Effect, Kind, Sky, Table, Throb, Value};

const ENTRIES: [&str; 4] = ["vertex", "fragment", "light", "sky"];

pub fn shader(effect: &dyn Effect, file: &str) -> Result<String> {
    let (recipe, throb, mut seen) = (effect.recipe(), Throb::default(), BTreeSet::new());
    let surface = TENSEN.expanded_after(file, &mut seen)?;
    let moves = TENSEN.expanded_after("throb.comp", &mut seen)?.replace("void vertex(", "void move_vertex(");
    let text = translated("material.gdshader", &format!("{surface}\n{moves}"), effect)?;

    let mut head = format!("// {NOTICE}\n// {}\n", effect.doc()) + &blocks::shadings();
    let cull = if recipe.two_sided { "cull_disabled" } else { "cull_back" };
    writeln!(head, "#ifndef CULL\n#define CULL {cull}\n#endif")?;
    writeln!(head, "#define TINT {}", if recipe.tinted { "color" } else { "vec3(1.0)" })?;
    for (flag, on) in [("SEE_THROUGH", recipe.see_through), ("LIT", surface.contains("sunlight("))] {
        head.extend(on.then(|| format!("#define {flag}\n")));
    }
    let (own, throb) = (uniforms(effect, "")?, uniforms(&throb, "throb_")?);
    let parameters = format!("{own}\ngroup_uniforms throb;\nuniform bool has_throb = false;\n{throb}");
    Ok(head + &text.replace("#pragma parameters", parameters.trim_end()))
}

pub fn sky() -> Result<String> {
    let (sky, painter) = (Sky::default(), TENSEN.expanded("sky.glsl")?);
    // The template has these two variables.
    let painter =
        painter.replace("float pixel_size, phase;\n", "").replace(", int(cell.y))", ", uint(int(cell.y)))");
    let text = translated("sky.gdshader", &painter, &sky)?;
    Ok(format!("// {NOTICE}\n{}", text.replace("#pragma parameters", uniforms(&sky, "")?.trim_end())))
}

/// A template with tensen's `code` in it, which reads the parameters of `table`.
fn translated(template: &str, code: &str, table: &dyn Table) -> Result<String> {
    let text = GODOT.read(template)?.replace("#pragma effects", code).replace("[[unroll]] ", "");
    let mut items = items_of(text.split_once('\n').map_or("", |it| it.1));
    items.iter_mut().for_each(spell_out_casts);
    avoid_uniforms(&mut items, table);
    let mut items = items_of(&read_uniforms(joined(&items), table, &Throb::default()));
    call_globals(&mut items);
    let mut items = items_of(&joined(&items));
    pass_host(&mut items)?;
    Ok(joined(&items))
}

fn joined(items: &[Item]) -> String {
    items.iter().map(Item::text).collect()
}

/// Godot's own function keeps the name `floor`.
fn uniform_name(prefix: &str, name: &str) -> String {
    format!("{prefix}{name}{}", if name == "floor" { "_" } else { "" })
}

fn uniforms(table: &dyn Table, prefix: &str) -> Result<String> {
    let mut text = String::new();
    for param in table.params().iter().filter(|it| it.glsl.is_some() || it.kind == Kind::File) {
        let (name, value) = (uniform_name(prefix, param.name), table.get(param.name).unwrap_or(Value::Auto));
        let (number, (low, high)) =
            (value.numbers().first().unwrap_or(&0.0), param.range.unwrap_or_default());
        let declaration = match (param.kind, &value) {
            (Kind::Number, _) => format!("float {name} : hint_range({low:?}, {high:?}) = {number:?}"),
            (Kind::Whole, _) => format!("int {name} : hint_range({low}, {high}) = {number}"),
            (Kind::Color, Value::Color(color)) => {
                let [r, g, b] = color.0.map(|byte| f32::from(byte) / 255.0);
                format!("vec3 {name} : source_color = vec3({r:?}, {g:?}, {b:?})")
            }
            (Kind::Choice(words), Value::Text(word)) => {
                let index = words.iter().position(|it| it == word).unwrap_or(0);
                format!("int {name} : hint_enum(\"{}\") = {index}", words.join("\", \""))
            }
            (Kind::Flag, Value::Flag(on)) => format!("bool {name} = {on}"),
            (Kind::Vector, Value::Auto) => format!("vec3 {name} = vec3(0.0)"),
            (Kind::Ramp, _) => format!("vec4 {name}[8]"),
            (Kind::File, _) => format!("sampler2D {name} : source_color, filter_linear_mipmap"),
            _ => return Err(format!("{}.{} has no uniform in Godot", table.name(), param.name).into()),
        };
        writeln!(text, "/** {} */\nuniform {declaration};", param.doc)?;
        if param.optional && matches!(param.kind, Kind::Number | Kind::File) {
            writeln!(text, "uniform bool has_{name} = false;")?;
        }
        let words = if let Kind::Choice(words) = param.kind { words } else { &[] };
        for (index, word) in words.iter().enumerate() {
            let constant = format!("{}_{}_{word}", table.name(), param.name).to_uppercase();
            writeln!(text, "const uint {constant} = {index}u;")?;
        }
    }
    Ok(text)
}

/// `vec3(a == b, …)` becomes `vec3(bvec3(a == b, …))`, and `>> 8` becomes `>> 8u`.
fn spell_out_casts(Item(tokens): &mut Item) {
    for at in 0..tokens.len() {
        if let [kind, open, _, _, equals, _, _, comma, rest @ ..] = &mut tokens[at..]
            && kind.starts_with("vec")
            && [&**open, equals, comma] == ["(", "==", ","]
            && let Some(close) = rest.iter_mut().find(|it| *it == ")")
        {
            (*open, *close) = (format!("(b{kind}("), "))".into());
        }
        if let [shift, _, bits, ..] = &mut tokens[at..]
            && shift == ">>"
            && bits.parse::<u32>().is_ok()
        {
            *bits += "u";
        }
    }
}

/// The uniforms have tensen's names, so whatever else has one of them gives way.
fn avoid_uniforms(items: &mut [Item], effect: &dyn Table) {
    let is_taken = |word: &str| {
        effect.params().iter().any(|it| it.kind != Kind::File && uniform_name("", it.name) == word)
    };
    for Item(tokens) in items {
        for at in 0..tokens.len() {
            let owner = if at >= 2 && tokens[at - 1] == "." { &tokens[at - 2] } else { "" };
            if is_taken(&tokens[at]) && ![effect.name(), "throb", "material"].contains(&owner) {
                tokens[at] += "_";
            }
        }
    }
}

/// `toon.bands` becomes `uint(bands)`, and so on.
fn read_uniforms(mut text: String, effect: &dyn Table, throb: &Throb) -> String {
    for param in effect.params() {
        let given = format!("GIVEN({}_{})", effect.name(), param.name).to_uppercase();
        // A ramp says by itself how many colours it has.
        let has = if param.kind == Kind::Ramp { "true".into() } else { format!("has_{}", param.name) };
        text = text.replace(&given, &has);
    }
    let mut items = items_of(&text);
    for item in &mut items {
        for at in item.free_words() {
            let [owner, dot, member, ..] = &mut item.0[at..] else { continue };
            let read = |table: &dyn Table, prefix| {
                let kind = table.params().iter().find(|it| it.name == member)?.kind;
                let name = uniform_name(prefix, member);
                Some(if matches!(kind, Kind::Whole | Kind::Flag | Kind::Choice(_)) {
                    format!("uint({name})")
                } else {
                    name
                })
            };
            let uniform = match &**owner {
                _ if dot != "." => None,
                "material" => Some(format!("material_{member}")),
                "throb" => read(throb, "throb_"),
                name => read(effect, "").filter(|_| name == effect.name()),
            };
            if let Some(uniform) = uniform {
                (*owner, *dot, *member) = (uniform, String::new(), String::new());
            }
        }
    }
    joined(&items)
}

/// A global variable that is set once becomes a function.
fn call_globals(items: &mut [Item]) {
    let mut globals = Vec::new();
    for item in items {
        if let [_, (at, name), (equals, "="), ..] = item.code()[..] {
            globals.push(name.to_owned());
            item.0[at] += "_now()";
            item.0[equals] = "{ return".into();
            item.0.push(" }".into());
        }
        for at in item.free_words() {
            if globals.contains(&item.0[at]) && !item.declares(&item.0[at]) && item.is_function() {
                item.0[at] += "_now()";
            }
        }
    }
}

/// Hands `Host` to each function that reads one of its fields as a global, or calls one that does.
fn pass_host(items: &mut [Item]) -> Result<()> {
    let host = items.iter().find(|item| item.name() == Some("Host")).ok_or("the template has no Host")?;
    let fields: Vec<_> =
        host.code().windows(2).filter(|it| it[1].1 == ";").map(|it| it[0].1.to_owned()).collect();
    let mut takers = Vec::new();
    for item in items.iter_mut().filter(|item| item.is_function()) {
        let ((own, name), mut takes) = (item.code()[1], false);
        let (name, is_entry) = (name.to_owned(), ENTRIES.contains(&name));
        let first = |tokens: &mut [String], at: usize, argument: &str| {
            tokens[at + 1] = format!("({argument}{}", if tokens[at + 2] == ")" { "" } else { ", " });
        };
        for at in item.free_words().into_iter().filter(|at| *at > own) {
            let field = item.0[at].trim_start_matches("gl_").to_lowercase();
            if takers.contains(&item.0[at]) && item.0[at + 1] == "(" {
                first(&mut item.0, at, "host");
                takes = true;
            } else if !is_entry
                && fields.contains(&field)
                && !item.declares(&item.0[at])
                && !is_type(&item.0[at])
            {
                item.0[at] = format!("host.{field}");
                takes = true;
            }
        }
        if takes && !is_entry {
            first(&mut item.0, own, "inout Host host");
            takers.push(name);
        }
    }
    Ok(())
}

fn is_type(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}
