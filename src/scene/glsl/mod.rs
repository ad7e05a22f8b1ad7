//! Reading a user's effect: one GLSL file with hinted uniforms and hooks.

mod tokens;
mod uniform;

use std::path::{Path, PathBuf};

use tokens::{Cursor, Lexed, Slip, Token, adjoins, lex};
use uniform::{Declaration, LONGEST};

use super::file::reference::tables;
use super::file::text::{located, read_text};
use crate::style::{EffectFile, Hooks, Include, MAX_IMAGES, MAX_UNIFORMS, intern};
use crate::{Error, Result};

/// The longest effect file or included file, in bytes.
pub const MAX_EFFECT_BYTES: u64 = 1 << 20;
const MAX_INCLUDES: usize = 64;

/// Each hook, as it must be declared.
const HOOKS: [(&str, &str); 3] = [
    ("surface", "void surface(inout Surface s)"),
    ("cutout", "bool cutout(Surface s)"),
    ("vertex", "void vertex(inout Vertex v)"),
];
/// Names of passes and of keys that no table has. An effect's table, passes and budget go by its name.
const RESERVED: [&str; 8] = ["part", "track", "frame", "clear", "deform", "resolve", "encode", "readback"];

impl Include {
    /// As [`EffectFile::error`].
    pub fn error(&self, line: usize, message: &str) -> Error {
        in_line(&self.text, &self.path, line, message)
    }
}

fn in_line(text: &str, path: &Path, line: usize, message: &str) -> Error {
    let start = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    located(text, path, Some(start), message)
}

impl EffectFile {
    /// Whether `path` ends in `.glsl`.
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("glsl"))
    }

    /// Whether an effect can be named after `path`.
    pub fn check_name(path: &Path) -> Result<()> {
        name(path).map(drop).map_err(|cause| Error::input(cause).in_file(path))
    }

    /// The text of a small, commented effect to start from.
    pub fn starter() -> &'static str {
        include_str!("../../../scenes/starter.glsl")
    }

    /// Reads an effect. Its GLSL is compiled when a renderer is given it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        // Errors quote the file, so a scene must not lead to any other kind through a link.
        if !Self::is_named(path) || path.canonicalize().is_ok_and(|real| !Self::is_named(&real)) {
            return Err(Error::input("an effect is a file whose name ends in .glsl").in_file(path));
        }
        Self::parse(&read(path)?, path)
    }

    /// Reads an effect from `text`. `path` gives its name, and the folder of what it includes.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self> {
        let (path, text) = (path.as_ref(), plain(text));
        let blame = |(at, cause): Slip| located(&text, path, Some(at), &cause);
        let lexed = lex(&text).map_err(blame)?;
        let mut file = Self {
            name: "",
            doc: String::new(),
            path: path.into(),
            text: text.clone(),
            glsl: String::new(),
            includes: Vec::new(),
            hooks: Hooks::default(),
            see_through: false,
            params: Vec::new(),
            images: Vec::new(),
            uniforms: Vec::new(),
        };
        file.name = name(path).map_err(|cause| match first_hook(&lexed) {
            Some(token) => blame((token.at, cause)),
            None => Error::input(cause).in_file(path),
        })?;
        file.declare(&text, &lexed).and_then(|()| file.find_hooks(&lexed.tokens)).map_err(blame)?;
        file.include(path, &text, &lexed)?;
        if file.hooks == Hooks::default() {
            let hooks = HOOKS.map(|it| it.1).join("`, `");
            return Err(Error::input(format_args!("an effect needs one or more of `{hooks}`")).in_file(path));
        }
        file.see_through &= file.hooks.surface;
        Ok(file)
    }

    /// An error in a line of the file, counted from 1, with that line's text.
    pub fn error(&self, line: usize, message: &str) -> Error {
        in_line(&self.text, &self.path, line, message)
    }

    /// The file, then those that it includes.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        [&self.path].into_iter().chain(self.includes.iter().map(|it| &it.path)).cloned()
    }

    /// Makes the parameters, the help and the GLSL.
    fn declare(&mut self, text: &str, lexed: &Lexed) -> Result<(), Slip> {
        let mut edits = Vec::new();
        let mut help: Vec<_> = lexed.help.iter().collect();
        for (index, token) in lexed.tokens.iter().enumerate().filter(|it| is_uniform(it.1)) {
            let mut cursor = Cursor { rest: &lexed.tokens[index + 1..], last: *token };
            if index > 0 && lexed.tokens[index - 1].text == ")" {
                return cursor.fail("leave out `layout(…)`: tensen binds an effect's uniforms itself");
            }
            let mut declared = Declaration::read(&mut cursor)?;
            let span = token.at..cursor.last.at + 1;
            if self.params.iter().any(|param| param.name == declared.param.name) {
                return Err((token.at, format!("an earlier uniform is named {} too", declared.param.name)));
            }
            let own = help.extract_if(.., |it| match it.trailing {
                true => text.get(span.end..it.span.start).is_some_and(|gap| gap.trim().is_empty()),
                false => text.get(it.span.end..span.start).is_some_and(adjoins),
            });
            declared.param.doc = own.map(|it| it.text.trim()).collect::<Vec<_>>().join(" ").into();
            edits.push((span, declared.glsl(self.images.len())));
            self.params.push(declared.param);
            self.uniforms.push(declared.uniform);
            self.images.extend(declared.image);
            if self.params.len() > MAX_UNIFORMS || self.images.len() > MAX_IMAGES {
                return cursor.fail(format!(
                    "an effect may have {MAX_UNIFORMS} uniforms, {MAX_IMAGES} of them images"
                ));
            }
        }
        let opening =
            help.first().filter(|it| lexed.tokens.first().is_some_and(|code| it.span.end < code.at));
        self.doc = opening.map_or("", |it| it.text.trim()).into();

        // The renderer's template has the version.
        let versions = lexed.directives.iter().filter(|it| it.text[1..].trim_start().starts_with("version"));
        let length = |it: &Token| it.text.find('/').unwrap_or(it.text.len());
        edits.extend(versions.map(|it| (it.at..it.at + length(it), String::new())));
        edits.sort_by_key(|(span, _)| span.start);
        let mut done = 0;
        for (span, glsl) in edits {
            let Some(before) = text.get(done..span.start) else { continue };
            self.glsl.extend([before, &glsl].into_iter().chain(text[span.clone()].matches('\n')));
            done = span.end;
        }
        self.glsl += &text[done..];
        Ok(())
    }

    fn find_hooks(&mut self, tokens: &[Token]) -> Result<(), Slip> {
        let Hooks { surface, cutout, vertex } = &mut self.hooks;
        for (found, (name, form)) in [surface, cutout, vertex].into_iter().zip(HOOKS) {
            for start in (1..tokens.len()).filter(|&at| is_function(&tokens[at..], name)) {
                let words = tokens[start - 1..].iter().map(|it| it.text).take_while(|it| *it != ")");
                let words: Vec<_> = words.filter(|it| !matches!(*it, "(" | "in" | "const")).take(6).collect();
                let wanted: Vec<_> = form.split([' ', '(']).collect();
                if words.len() > wanted.len() || !words.starts_with(&wanted[..wanted.len() - 1]) {
                    return Err((tokens[start].at, format!("this must be `{form}`")));
                }
                *found = true;
            }
        }
        let words: Vec<_> = tokens.iter().map(|it| it.text).collect();
        let lent = words.windows(2).any(|it| matches!(it, ["out" | "inout", "float"]));
        self.see_through |= words.windows(4).any(|it| match it {
            [".", "alpha", "=", next] => *next != "=",
            [".", "alpha", "*" | "/" | "+" | "-", "="] => true,
            [".", "alpha", "," | ")", _] => lent,
            _ => false,
        });
        Ok(())
    }

    /// Reads the files of the effect's folder that `path` includes. Any other is one of tensen's, or the
    /// compiler's to refuse.
    fn include(&mut self, path: &Path, text: &str, lexed: &Lexed) -> Result<()> {
        for line in lexed.directives.iter().filter(|it| it.text[1..].trim_start().starts_with("include")) {
            let written = line.text.split(['"', '<', '>']).nth(1).unwrap_or_default().replace('\\', "/");
            let places = [path, &self.path].map(|beside| beside.with_file_name(&written));
            let found = places.into_iter().find_map(|it| Some((self.own_name(&it)?, it)));
            let Some((name, included)) = found else { continue };
            if self.includes.iter().any(|known| known.name == name) {
                continue;
            }
            if self.includes.len() == MAX_INCLUDES {
                return Err(located(
                    text,
                    path,
                    Some(line.at),
                    &format!("an effect may include {MAX_INCLUDES} files"),
                ));
            }
            let text = plain(&read(&included)?);
            let blame = |(at, cause): Slip| located(&text, &included, Some(at), &cause);
            let lexed = lex(&text).map_err(blame)?;
            if let Some(token) = lexed.tokens.iter().find(|it| is_uniform(it)) {
                return Err(blame((token.at, "declare uniforms in the effect's own file".into())));
            }
            self.find_hooks(&lexed.tokens).map_err(blame)?;
            self.includes.push(Include { name, path: included.clone(), text: text.clone() });
            self.include(&included, &text, &lexed)?;
        }
        Ok(())
    }

    /// The [`Include::name`] of `path`, if it is other GLSL in the effect's folder once links are followed.
    fn own_name(&self, path: &Path) -> Option<String> {
        let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
        let (home, found) = (real(self.path.parent()?)?, real(path)?);
        let name = found.strip_prefix(home).ok()?.to_str()?.replace('\\', "/");
        let source =
            ["glsl", "glslinc", "inc", "h"].iter().any(|it| name.to_lowercase().ends_with(&format!(".{it}")));
        (source && real(&self.path) != Some(found)).then_some(name)
    }
}

fn read(path: &Path) -> Result<String> {
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return Err(Error::input("this is a folder or a device, not an ordinary file").in_file(path));
    }
    read_text(path, "effect", MAX_EFFECT_BYTES)
}

fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn is_uniform(token: &Token) -> bool {
    token.depth == 0 && token.text == "uniform"
}

fn is_function(tokens: &[Token], name: &str) -> bool {
    matches!(tokens, [first, second, ..] if first.depth == 0 && first.text == name && second.text == "(")
}

fn first_hook<'a>(lexed: &'a Lexed) -> Option<&'a Token<'a>> {
    let is_hook = |pair: &&[Token]| HOOKS.iter().any(|(name, _)| is_function(pair, name));
    lexed.tokens.windows(2).find(is_hook).map(|pair| &pair[0])
}

/// The name of the effect in `path`.
fn name(path: &Path) -> Result<&'static str, String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let tables = tables();
    let mut keyed = tables.iter().filter(|table| matches!(table.name(), "object" | "object.part"));
    let cause = if !name.chars().all(|c| c.is_alphanumeric() || "_- ()".contains(c)) {
        "may hold only letters, digits, spaces, round brackets, - and _".into()
    } else if !(1..=LONGEST).contains(&name.chars().count()) {
        format!("must have 1 to {LONGEST} letters")
    } else if tables.iter().any(|table| table.name() == name) {
        "is that of a built-in".into()
    } else if RESERVED.contains(&&*name) || keyed.any(|table| table.get(&name).is_some()) {
        "is that of a built-in key or pass".into()
    } else {
        return Ok(intern(&name));
    };
    Err(format!("an effect is named after its file, and the name \"{name}\" {cause}; rename the file"))
}
