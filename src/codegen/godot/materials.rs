//! tensen's shaders in Godot's shading language. That has no global variables, no struct of uniforms and no shadowing,
//! and is otherwise the same.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::blocks;
use crate::codegen::file::{NOTICE, Result};
use crate::codegen::items::{Item, items_of};
use crate::codegen::sources::{GODOT, TENSEN};
use crate::style::{Effect, Glitch, Hatch, Hidden, Kind, Sky, Table, Throb, Value};

/// The functions that make a `Host` of their own.
const ENTRIES: [&str; 5] = ["vertex", "fragment", "light", "sky", "throb_within"];
/// The line at which the add-on includes the code of hooks.
pub const ADD_ONS: &str = "// Add-ons are included here.\n";

/// Each shader and include that is no surface, by its name.
pub fn others() -> Result<Vec<(&'static str, String)>> {
    // The template has these two variables.
    let sky = TENSEN.expanded("sky.glsl")?.replace("float pixel_size, phase;\n", "");
    let sky = sky.replace(", int(cell.y))", ", uint(int(cell.y)))");
    let throb = TENSEN.expanded("throb.comp")?.replace("void vertex(", "void move_vertex(");
    let none = &Hidden::default();
    let all: [(_, _, &dyn Table); 10] = [
        ("clock.gdshaderinc", String::new(), none),
        ("color.gdshaderinc", String::new(), none),
        ("hooks.gdshaderinc", String::new(), none),
        ("shape.gdshaderinc", GODOT.read("billboard.glsl")?, none),
        ("throb.gdshaderinc", throb, &Throb::default()),
        ("hatch.gdshaderinc", TENSEN.expanded("core/hatch.glsl")?, &Hatch::default()),
        ("glitch.gdshader", TENSEN.expanded("core/glitch.glsl")?, &Glitch::default()),
        ("lines.gdshader", TENSEN.expanded("core/mesh_lines.glsl")?, none),
        ("overlay.gdshader", String::new(), none),
        ("sky.gdshader", sky, &Sky::default()),
    ];
    let file = |(name, code, table): (&'static str, String, &dyn Table)| {
        let text = translated(name, &code, table)?;
        let text = if table.name() == "throb" { with_own_names(&text) } else { text };
        let text = if name.ends_with("inc") { with_own_variables(&text) } else { text };
        Ok((name, format!("// {NOTICE}\n{text}")))
    };
    all.into_iter().map(file).collect()
}

/// The shader of a built-in surface, whose GLSL is `file`.
pub fn built_in(effect: &dyn Effect, file: &str) -> Result<String> {
    let code = TENSEN.expanded(file)?;
    let head = format!("// {NOTICE}\n// {}\n", effect.doc());
    Ok(head + &surface(effect, effect, &code, code.contains("sunlight("))?)
}

/// A surface that runs `code`, which reads the parameters of `table`.
pub fn surface(effect: &dyn Effect, table: &dyn Table, code: &str, is_lit: bool) -> Result<String> {
    let (recipe, mut head) = (effect.recipe(), blocks::shadings());
    let cull = if recipe.two_sided { "cull_disabled" } else { "cull_back" };
    writeln!(head, "#ifndef CULL\n#define CULL {cull}\n#endif")?;
    writeln!(head, "#define TINT {}", if recipe.tinted { "from_source(color)" } else { "vec3(1.0)" })?;
    for (flag, on) in
        [("SEE_THROUGH", recipe.see_through), ("WRITES_ALPHA", recipe.writes_alpha), ("LIT", is_lit)]
    {
        head.extend(on.then(|| format!("#define {flag}\n")));
    }
    Ok(head + translated("material.gdshader", code, table)?.split_once('\n').map_or("", |it| it.1))
}

/// What goes before the uniforms of an add-on that shares a shader with a surface.
pub fn prefix(effect: &str) -> &'static str {
    match effect {
        "throb" => "throb_",
        "hatch" => "hatching_",
        _ => "",
    }
}

/// A template with tensen's `code` in it, which reads the parameters of `table`.
fn translated(template: &str, code: &str, table: &dyn Table) -> Result<String> {
    let prefix = prefix(table.name());
    let parameters = uniforms(table, prefix)?;
    let text = GODOT.read(template)?.replace("#pragma effects", code).replace("[[unroll]] ", "");
    let mut items = items_of(&text);
    items.iter_mut().for_each(spell_out_casts);
    avoid_uniforms(&mut items, table, prefix);
    let mut items = items_of(&read_uniforms(joined(&items), table, prefix));
    decode_textures(&mut items, &(text + &parameters));
    call_globals(&mut items);
    let mut items = items_of(&joined(&items));
    pass_host(&mut items);
    Ok(joined(&items).replace("#pragma parameters", parameters.trim_end()))
}

/// Throb goes into games' own shaders, so none of its names may be one that they have.
fn with_own_names(text: &str) -> String {
    let mut items = items_of(text);
    let name = |item: &Item| match item.code()[..] {
        [(_, "const"), _, (_, name), ..] | [(_, "struct"), (_, name), ..] | [_, (_, name), (_, "("), ..] => {
            Some(name.to_owned())
        }
        _ => None,
    };
    let names: BTreeSet<_> = items.iter().filter_map(name).filter(|it| !it.starts_with("throb_")).collect();
    for item in &mut items {
        for at in item.free_words() {
            if names.contains(&item.0[at]) {
                item.0[at].insert_str(0, "throb_");
            }
        }
    }
    joined(&items)
}

/// Godot takes any variable that has the name of a uniform for that uniform, and an include cannot know those names.
fn with_own_variables(text: &str) -> String {
    let mut items = items_of(text);
    for item in items.iter_mut().filter(|item| item.is_function()) {
        let code = item.code();
        let declared = code.windows(3).filter(|it| item.declares(it[1].1) && ",)=;[".contains(it[2].1));
        let mut names: BTreeSet<_> = declared.map(|it| it[1].1.to_owned()).collect();
        names.retain(|it| it.starts_with(char::is_lowercase));
        // The macros that call hooks name these.
        if item.text().contains("MOVE_VERTEX") || item.text().contains("IS_CUT") {
            names.retain(|it| !["v", "s", "given"].contains(&&**it));
        }
        for at in item.free_words() {
            if names.contains(&item.0[at]) {
                item.0[at] += "_here";
            }
        }
    }
    joined(&items)
}

/// `texture(x, …)` becomes `from_source(texture(x, …))`, if `declarations` say that `x` holds colours.
fn decode_textures(items: &mut [Item], declarations: &str) {
    for Item(tokens) in items {
        for at in 0..tokens.len() {
            if let [call, _, image, rest @ ..] = &mut tokens[at..]
                && ["texture", "textureLod"].contains(&&**call)
                && declarations.contains(&format!("sampler2D {image} : source_color"))
            {
                let mut depth = 1;
                let close = rest.iter_mut().find(|it| {
                    depth += i32::from(it.starts_with('(')) - i32::from(it.starts_with(')'));
                    depth == 0
                });
                close.into_iter().for_each(|it| *it += ")");
                call.insert_str(0, "from_source(");
            }
        }
    }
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
            // The add-on chooses a depth test by it.
            (Kind::FlagOr(_), _) => continue,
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

/// The uniforms have tensen's names, so a variable or a function that has one of them gives way.
fn avoid_uniforms(items: &mut [Item], effect: &dyn Table, prefix: &str) {
    let is_taken = |word: &str| {
        effect.params().iter().any(|it| it.kind != Kind::File && uniform_name(prefix, it.name) == word)
    };
    for item in items.iter_mut().filter(|item| item.code().first().is_none_or(|it| it.1 != "struct")) {
        for at in item.free_words() {
            if is_taken(&item.0[at]) {
                item.0[at] += "_";
            }
        }
    }
}

/// `toon.bands` becomes `uint(bands)`, and so on.
fn read_uniforms(mut text: String, effect: &dyn Table, prefix: &str) -> String {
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
            let name = uniform_name(prefix, member);
            let uniform = match effect.params().iter().find(|it| it.name == member).map(|it| it.kind) {
                _ if dot != "." => None,
                _ if owner == "material" => Some(format!("material_{member}")),
                _ if owner != effect.name() => None,
                Some(Kind::Whole | Kind::Flag | Kind::Choice(_)) => Some(format!("uint({name})")),
                Some(Kind::Color) => Some(format!("from_source({name})")),
                kind => kind.map(|_| name),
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
fn pass_host(items: &mut [Item]) {
    let Some(host) = items.iter().find(|item| item.name() == Some("Host")) else { return };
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
}

fn is_type(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}
