//! Effects as a template includes them. `build.rs` reads this file too, so built-ins and users' files take one path.

use std::fmt::{self, Write};
use std::sync::Arc;

use crate::style::{Effect, EffectFile, HOOKS, Hook, Hooks, Kind, Param, Shader, Table};

/// The include that stands for a [`Program`].
pub const EFFECT: &str = "effect.glsl";

/// The struct from which a user's uniforms are set, after the file's [`prefix`].
pub const VALUES: &str = "given_values";

/// The shaders that include it.
pub const SURFACE: &str = "surface.frag";
pub const VERTEX: &str = "vertex.comp";
pub const POST: &str = "post/hook.comp";
pub const RASTER: &str = "stroke/mesh/raster.comp";

/// The effects that one shader runs: a surface and any cut-outs on it, or one `vertex`. Only the first may be built in.
pub type Program = Arc<[Code]>;

/// What of an effect goes into a shader, which no value changes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Code {
    pub name: &'static str,
    pub source: Source,
    pub hooks: Hooks,
    pub reads_box: bool,
    pub writes_alpha: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Source {
    BuiltIn(&'static str),
    File(Arc<EffectFile>),
}

impl Code {
    /// None if it has no shader for meshes.
    pub fn of(effect: &dyn Effect) -> Option<Self> {
        let recipe = effect.recipe();
        let source = match recipe.shader {
            Shader::None => return None,
            Shader::BuiltIn(name) => Source::BuiltIn(name),
            Shader::File(file) => Source::File(file.clone()),
        };
        let (hooks, reads_box, writes_alpha) = (recipe.hooks, recipe.reads_box, recipe.writes_alpha);
        Some(Self { name: effect.name(), source, hooks, reads_box, writes_alpha })
    }

    pub fn file(&self) -> Option<&Arc<EffectFile>> {
        if let Source::File(file) = &self.source { Some(file) } else { None }
    }
}

/// An effect's share of its program's parameters. It ends in a spare word, since a struct may not be empty.
pub fn words(effect: &dyn Effect) -> Vec<u32> {
    let mut words = effect.words();
    words.push(0);
    words
}

/// The members of the struct that [`Table::words`] fills, each name after `prefix`.
pub fn members(params: &[Param], prefix: &str) -> String {
    params.iter().filter_map(|param| Some(format!(" {} {prefix}{};", param.glsl?, param.name))).collect()
}

/// The names of the parameters that are images.
pub fn images(params: &[Param]) -> impl Iterator<Item = &'static str> {
    params.iter().filter(|param| param.kind == Kind::File).map(|param| param.name)
}

/// What goes before the hooks, the images and the values of the file at `index` of a program.
pub fn prefix(index: usize) -> String {
    format!("file{index}_")
}

/// What stands for that file's text until the template has been preprocessed.
pub fn marker(index: usize) -> String {
    format!("TEXT_OF_FILE_{index}_")
}

/// The text of [`EFFECT`]. The template says which hooks it calls, and how `parameters` is read.
pub fn glsl(program: &[Code]) -> Result<String, fmt::Error> {
    let (mut types, mut block, mut code) = (String::new(), String::new(), String::new());
    let (built_in, mut slots) = (crate::style::effects(), 0..);
    for (index, Code { name, source, hooks, .. }) in program.iter().enumerate() {
        let (params, prefix) = match source {
            Source::File(file) => (&file.params[..], prefix(index)),
            Source::BuiltIn(_) => (
                built_in.iter().find(|it| it.name() == *name).map_or(&[][..], |it| Table::params(&**it)),
                String::new(),
            ),
        };
        let members = members(params, if prefix.is_empty() { "" } else { "of_" });
        writeln!(types, "struct Values{index} {{{members} uint spare; }};")?;
        write!(block, " Values{index} values{index};")?;

        let own = HOOKS.iter().filter(|hook| hook.is_in(*hooks));
        let wanted: String =
            own.map(|hook| format!(" || defined(CALLS_{})", hook.name.to_uppercase())).collect();
        writeln!(code, "#if 0{wanted}")?;
        for (image, slot) in images(params).zip(&mut slots) {
            writeln!(
                code,
                "layout(binding = BIND_EFFECT_TEXTURE + {slot}) uniform sampler2D {prefix}{image};"
            )?;
        }
        match source {
            Source::File(_) => writeln!(
                code,
                "Values{index} {prefix}{VALUES} = parameters.values{index};\n{}",
                marker(index)
            )?,
            Source::BuiltIn(file) => {
                for (bit, param) in params.iter().filter(|param| param.optional).enumerate() {
                    writeln!(
                        code,
                        "const uint {} = {bit}u;",
                        format!("{name}_{}", param.name).to_uppercase()
                    )?;
                }
                writeln!(code, "#define {name} parameters.values{index}")?;
                writeln!(code, "#define GIVEN(bit) ((GIVEN_BITS >> bit & 1u) != 0u)")?;
                writeln!(code, "#include \"../{file}\"\n#undef {name}")?;
            }
        }
        writeln!(code, "#endif")?;
    }
    if !program.is_empty() {
        writeln!(types, "#define HAS_EFFECTS\nstruct Parameters {{{block} }};\nPARAMETERS(Parameters);")?;
    }
    HOOKS.iter().try_for_each(|hook| caller(&mut code, hook, program))?;
    Ok(types + &code)
}

/// The function that runs one hook of each effect in turn.
fn caller(code: &mut String, hook: &Hook, program: &[Code]) -> fmt::Result {
    let (Hook { name, result, parameter, caller, .. }, asks) = (hook, hook.result == "bool");
    writeln!(code, "#ifdef CALLS_{}\n{result} {caller}({parameter}) {{", name.to_uppercase())?;
    code.extend(asks.then_some("bool answer = false;\n"));
    for (index, effect) in program.iter().enumerate().filter(|it| hook.is_in(it.1.hooks)) {
        let call =
            format!("{}{name}({})", effect.file().map_or(String::new(), |_| prefix(index)), hook.argument());
        let call = if asks { format!("if ({call}) answer = true;") } else { call + ";" };
        match (*name, effect.file()) {
            // A user's surface starts from all of the model's own colour, as `unlit` shows it.
            ("surface", Some(_)) => writeln!(code, "s.color += emission();\n{call}")?,
            ("cutout", None) => writeln!(code, "#ifndef SURFACE_CUTS\n{call}\n#endif")?,
            _ => writeln!(code, "{call}")?,
        }
    }
    writeln!(code, "{}}}\n#endif", if asks { "return answer;\n" } else { "" })
}
