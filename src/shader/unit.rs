//! A user's file as the compiler will read it: preprocessed, with its uniforms as globals and its hooks found.

use super::includes::Sources;
use super::lexer::Kind;
use super::preprocess::{Preprocessed, preprocess};
use super::syntax::Syntax;
use super::uniform::Declaration;
use super::word::{Cursor, Line, Mistake, Word, text_at};
use crate::style::{HOOKS, Hooks, MAX_IMAGES, MAX_UNIFORMS, PixelReads};

/// A translation unit.
pub struct Unit {
    pub words: Vec<Word>,
    pub syntax: Syntax,
    pub uniforms: Vec<Declaration>,
    /// The file's opening `///` comment.
    pub doc: String,
    /// The hooks that the file defines.
    pub hooks: Hooks,
    /// The line of the first of them.
    pub first_hook: Option<Line>,
}

impl Unit {
    pub fn new(text: &str, sources: &mut Sources) -> Result<Self, Mistake> {
        let mut code = preprocess("", text, &mut |from, name| sources.include(from, name))?;
        if let Some(line) = code.extension {
            return Err((line, "an effect cannot turn extensions on".into()));
        }
        code.words.iter().filter(|word| word.kind == Kind::Invalid).try_for_each(check)?;
        let first_code = code.words.iter().map(|word| word.line).find(|line| line.file == 0);
        let (words, uniforms) = take_uniforms(&mut code)?;
        words.iter().try_for_each(check)?;
        let opening = code.help.first_key_value().filter(|(line, _)| Some(**line) < first_code);
        let doc = opening.map_or("", |(_, help)| help.text.trim()).into();
        let syntax = Syntax::new(&words)?;
        let mut unit = Self { words, syntax, uniforms, doc, hooks: Hooks::NONE, first_hook: None };
        unit.find_hooks()?;
        Ok(unit)
    }

    /// Whether a `discard` makes it a cut-out.
    pub fn discards(&self) -> bool {
        self.hooks.surface && self.syntax.discards("surface")
            || self.hooks.cutout && self.syntax.discards("cutout")
    }

    /// It goes by the words alone, so it may say more than is so.
    pub fn pixel_reads(&self) -> PixelReads {
        let member = |name: &str| self.words.windows(2).any(|pair| pair[0].is(".") && pair[1].is(name));
        let calls = |name: &str| self.words.iter().any(|word| word.is(name));
        PixelReads {
            inside: member("inside") || calls("inside_at"),
            distance: member("distance"),
            depth: member("depth") || member("position") || calls("depth_at"),
            normal: member("normal"),
            other_normals: calls("normal_at"),
            other_colors: calls("color_at") || calls("alpha_at"),
        }
    }

    /// A function of a hook's name with other parameters is an overload if the hook is there too, and else a mistake.
    fn find_hooks(&mut self) -> Result<(), Mistake> {
        let (words, syntax) = (&self.words, &self.syntax);
        for hook in HOOKS {
            let wanted: Vec<_> =
                [hook.result, hook.name, "("].into_iter().chain(hook.parameter.split(' ')).collect();
            let fits = |at: &usize| {
                let head = words[at - 1..syntax.ends[at + 1]].iter().map(|word| &*word.text);
                let head: Vec<_> = head.filter(|it| !["in", "const", "precise"].contains(it)).collect();
                head.len() <= wanted.len() && head.starts_with(&wanted[..wanted.len() - 1])
            };
            let mut named = syntax.functions.iter().copied().filter(|at| words[*at].is(hook.name));
            let Some(first) = named.clone().next() else { continue };
            let takes_it =
                |at: usize| words[at..syntax.ends[at + 1]].iter().any(|word| word.is(hook.subject()));
            let is_helper = syntax.globals.contains(hook.subject()) || !named.clone().any(takes_it);
            if is_helper && !hook.is_reserved() {
                continue;
            }
            if !named.any(|at| fits(&at)) {
                return words[first].fail(format!("this must be `{hook}`"));
            }
            if let Some(call) =
                syntax.reads_frame(hook.name).filter(|_| hook.name != "post").map(|at| &words[at])
            {
                return call.fail(format!(
                    "only `post` can call `{}`: `{}` runs before there is a frame to read",
                    call.text, hook.name
                ));
            }
            *(hook.flag)(&mut self.hooks) = true;
            self.first_hook.get_or_insert(words[first].line);
        }
        Ok(())
    }
}

/// Reads each uniform with its help, and gives the code with a plain global in its place.
fn take_uniforms(code: &mut Preprocessed) -> Result<(Vec<Word>, Vec<Declaration>), Mistake> {
    let (mut words, mut uniforms, mut rest) =
        (Vec::<Word>::new(), Vec::<Declaration>::new(), &code.words[..]);
    while let Some(word) = rest.split_off_first() {
        match text_at(&words, words.len().wrapping_sub(1)) {
            ")" if word.is("uniform") => {
                return word.fail("leave out `layout(…)`: tensen binds an effect's uniforms itself");
            }
            _ if word.is("uniform") => {}
            _ => {
                words.push(word.clone());
                continue;
            }
        }
        let mut cursor = Cursor { rest, last: word };
        let mut declared = Declaration::read(&mut cursor)?;
        if uniforms.iter().any(|it| it.param.name == declared.param.name) {
            return word.fail(format!("an earlier uniform is named {} too", declared.param.name));
        }
        rest = cursor.rest;
        let above = Line { number: word.line.number - 1, ..word.line };
        let ends_line = rest.first().is_none_or(|next| next.line != cursor.last.line);
        let places = [(above, false)].into_iter().chain(ends_line.then_some((cursor.last.line, true)));
        let help = places.filter_map(|(line, trailing)| {
            code.help.extract_if(line..=line, |_, it| it.trailing == trailing).next()
        });
        declared.param.doc =
            help.map(|(_, help)| help.text.trim().to_owned()).collect::<Vec<_>>().join(" ").into();
        words.extend(Word::all(&declared.glsl(), word.line));
        uniforms.push(declared);
        if uniforms.len() > MAX_UNIFORMS
            || uniforms.iter().filter(|it| it.image.is_some()).count() > MAX_IMAGES
        {
            return cursor
                .fail(format!("an effect may have {MAX_UNIFORMS} uniforms, {MAX_IMAGES} of them images"));
        }
    }
    Ok((words, uniforms))
}

/// Refuses a word that cannot stand in an effect. Validating the SPIR-V would find the keywords too, but not their lines.
fn check(word: &Word) -> Result<(), Mistake> {
    let (text, first) = (&*word.text, word.text.chars().next().unwrap_or_default());
    word.fail(match text {
        "buffer" | "shared" | "layout" | "imageStore" => {
            format!("`{text}` is not allowed: an effect has plain uniforms, and no pointers, storage or image writes")
        }
        _ if text.starts_with("gl_") => format!("`{text}` is not available: an effect reads the parameter of its function"),
        "#" | "##" => "a directive must start its line".into(),
        "\0" => "the line holds a NUL byte, so the file is damaged or is UTF-16; save it as UTF-8".into(),
        "\"" => "this quote is never closed".into(),
        "“" | "”" | "‘" | "’" | "„" => "use straight quotes".into(),
        _ if word.kind == Kind::Quoted => "GLSL has no text in quotes".into(),
        _ if word.kind != Kind::Invalid => return Ok(()),
        _ if first.is_whitespace() => "the line holds a special space, such as a no-break one: retype it".into(),
        _ => format!("GLSL allows {first:?} only in a comment"),
    })
}
