//! A user's code as a template takes it in. Its global names get a prefix, so that they clash with nothing, and a
//! wrapper stands for each hook.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Write};
use std::ops::Range;

use super::program::VALUES;
use super::unit::Unit;
use super::word::{Line, text_at};
use crate::style::{HOOKS, Hook};

/// In a compute shader, a point has no neighbours.
const NO_DERIVATIVES: [&str; 3] = ["dFdx", "dFdy", "fwidth"];
/// The turns that loops may take after a `discard`. Enough finish the colour of a pixel at the edge of a hole, and
/// a loop that only the `discard` would end still ends.
const TURNS_AFTER_DISCARD: u32 = 1024;

/// How the compiler's messages name a file, before its number.
pub const FILE: &str = "own file ";
/// How they name the calls of the file's own functions in a probe. The line is the index of the function's name.
pub const CALL: &str = "own call";

pub struct Emitter<'a> {
    pub unit: &'a Unit,
    /// What the template puts before the hooks, the images and the values of this file.
    pub prefix: &'a str,
    pub is_fragment: bool,
    /// The calls that go to a function of GLSL's although the file has one of the same name.
    pub built_in: &'a HashSet<usize>,
    /// Whether messages are to name [`CALL`]s, in place of lines.
    pub probes: bool,
}

/// What goes before the names that the file declares.
pub fn own_prefix(prefix: &str) -> String {
    format!("own_{prefix}")
}

impl Emitter<'_> {
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text).expect("a string takes any text");
        text
    }

    fn write(&self, out: &mut String) -> fmt::Result {
        let (unit, prefix) = (self.unit, self.prefix);
        for name in NO_DERIVATIVES.iter().filter(|_| !self.is_fragment) {
            ["", "Fine", "Coarse"]
                .iter()
                .try_for_each(|kind| writeln!(out, "\n#define {name}{kind}(x) (0.0 * (x))"))?;
        }
        let has_discard = unit.words.iter().any(|word| word.is("discard"));
        if has_discard {
            writeln!(out, "bool discarded_{prefix} = false; int turns_{prefix} = 0;")?;
            writeln!(
                out,
                "bool goes_on_{prefix}() {{ return !discarded_{prefix} || ++turns_{prefix} < {TURNS_AFTER_DISCARD}; }}"
            )?;
        }
        let (mut line, mut before) =
            (Line::default(), if has_discard { self.loop_guards() } else { HashMap::new() });
        for at in (0..unit.words.len()).filter(|at| self.probes && self.is_own(*at) && self.is_call(*at)) {
            // The compiler places a call at its closing bracket.
            before.insert(unit.syntax.ends[at + 1], format!("\n#line {at} \"{CALL}\"\n"));
        }
        for (at, word) in unit.words.iter().enumerate() {
            if std::mem::replace(&mut line, word.line) != word.line {
                writeln!(out, "\n#line {} \"{FILE}{}\"", line.number, line.file)?;
            }
            if let Some(insertion) = before.get(&at) {
                *out += insertion;
                line = if self.probes { Line::default() } else { line };
            }
            self.word(out, at)?;
        }
        writeln!(out, "\n#line 1 \"hooks\"")?;
        HOOKS.iter().try_for_each(|hook| self.wrapper(out, hook))
    }

    fn is_call(&self, at: usize) -> bool {
        text_at(&self.unit.words, at + 1) == "("
    }

    /// Whether the word names something that the file declares at its top level.
    fn is_own(&self, at: usize) -> bool {
        self.unit.syntax.globals.contains(&self.unit.words[at].text)
            && !self.is_member(at)
            && !self.built_in.contains(&at)
    }

    fn is_member(&self, at: usize) -> bool {
        self.unit.syntax.members.contains(&at) || text_at(&self.unit.words, at.wrapping_sub(1)) == "."
    }

    fn word(&self, out: &mut String, at: usize) -> fmt::Result {
        let (Unit { words, uniforms, .. }, prefix) = (self.unit, self.prefix);
        let text = &*words[at].text;
        let is_given =
            text == VALUES || uniforms.iter().any(|it| it.image.is_some() && it.param.name == text);
        let has_bias = || self.is_call(at) && self.separators(at + 1, ",").count() == 2;
        match text {
            _ if is_given && !self.is_member(at) => write!(out, "{prefix}{text} "),
            _ if self.is_own(at) => write!(out, "{}{text} ", own_prefix(prefix)),
            "discard" => write!(out, "discarded_{prefix} = true "),
            // Only fragment shaders take a bias. Elsewhere it would be added to level 0.
            "texture" if !self.is_fragment && has_bias() => write!(out, "textureLod "),
            _ => write!(out, "{text} "),
        }
    }

    /// The indices of `separator` directly within the bracket at `open`.
    fn separators(&self, open: usize, separator: &str) -> impl Iterator<Item = usize> {
        let Unit { words, syntax, .. } = self.unit;
        syntax.level(open + 1..syntax.ends[open]).filter(move |at| words[*at].is(separator))
    }

    /// What to insert before which words, so that each loop's condition also asks whether to go on.
    fn loop_guards(&self) -> HashMap<usize, String> {
        let (Unit { words, syntax, .. }, mut before) = (self.unit, HashMap::new());
        for (at, word) in words.iter().enumerate().filter(|it| self.is_call(it.0)) {
            let condition = match (&*word.text, &self.separators(at + 1, ";").collect::<Vec<_>>()[..]) {
                ("while", []) => at + 2..syntax.ends[at + 1],
                ("for", &[first, second]) => first + 1..second,
                _ => continue,
            };
            let (Range { start, end }, guard) = (condition, format!("goes_on_{}()", self.prefix));
            before.extend(if start == end {
                vec![(end, guard)]
            } else {
                vec![(start, guard + " && ("), (end, ")".into())]
            });
        }
        before
    }

    fn reset_globals(&self, out: &mut String) -> fmt::Result {
        for (variable, initialiser) in &self.unit.syntax.initialisers {
            self.word(out, *variable)?;
            *out += "= ";
            initialiser.clone().try_for_each(|at| self.word(out, at))?;
            *out += ";\n";
        }
        Ok(())
    }

    /// A file that discards has a cut-out which runs `surface` for that alone. Each run starts with fresh globals.
    fn wrapper(&self, out: &mut String, hook: &Hook) -> fmt::Result {
        let (Self { unit, prefix, .. }, own) = (self, own_prefix(self.prefix));
        let (Hook { name, result, parameter, .. }, discards) = (hook, unit.discards());
        let (is_cutout, argument) = (*name == "cutout", hook.argument());
        if !(hook.is_in(unit.hooks) || is_cutout && discards) {
            return Ok(());
        }
        writeln!(out, "{result} {prefix}{name}({parameter}) {{")?;
        if discards && (is_cutout || *name == "surface") {
            // A cut-out has its answer at the `discard`.
            writeln!(
                out,
                "discarded_{prefix} = false; turns_{prefix} = {};",
                if is_cutout { TURNS_AFTER_DISCARD } else { 0 }
            )?;
            self.reset_globals(out)?;
            writeln!(
                out,
                "bool cut = {};",
                if unit.hooks.cutout { format!("{own}cutout(s)") } else { "false".into() }
            )?;
        }
        // It may run once for each sample.
        if *name == "post" {
            self.reset_globals(out)?;
        }
        if *name == "post" && unit.syntax.discards(name) {
            writeln!(out, "discarded_{prefix} = false; turns_{prefix} = 0; Pixel given = p;")?;
            writeln!(out, "{own}post(p);\nif (discarded_{prefix}) p = given;\n}}")
        } else if is_cutout && discards {
            out.extend(unit.syntax.discards("surface").then(|| format!("{own}surface(s);\n")));
            writeln!(out, "return cut || discarded_{prefix};\n}}")
        } else {
            writeln!(out, "{}{own}{name}({argument});\n}}", if *result == "void" { "" } else { "return " })
        }
    }
}
