//! The GLSL preprocessor. The compiler's own cannot be given a budget, and would drop `///` help. The compiler gets
//! only what this one gives, so the two cannot disagree about what a file says.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::condition::holds;
use super::lexer::{Kind, lex};
use super::limits::{INCLUDE_DEPTH, TOKENS};
use super::macros::{Macros, macro_name, too_long};
use super::word::{Cursor, Line, Mistake, Word};
use crate::text::excerpt;

/// What the compiler would define.
const PREDEFINED: &str = "#define __VERSION__ 460\n#define VULKAN 100\n#define GL_core_profile 1\n";
/// What finding a file counts as, in tokens.
const STEPS_TO_INCLUDE: usize = 300;

/// Gives the number and the text of the file that a file, by its number, includes under a name.
pub type Include<'a> = &'a mut dyn FnMut(u32, &str) -> Result<(u32, Rc<str>), String>;

/// A run of `///` lines, or one that follows code on its line.
pub struct Help {
    pub text: String,
    pub trailing: bool,
}

#[derive(Default)]
pub struct Preprocessed {
    pub words: Vec<Word>,
    /// By its last line.
    pub help: BTreeMap<Line, Help>,
    /// The first `#extension`.
    pub extension: Option<Line>,
}

/// An open `#if`.
struct Branch {
    line: Line,
    live: bool,
    /// Whether no later branch can be live.
    settled: bool,
    has_else: bool,
}

struct Preprocessor<'a> {
    out: Preprocessed,
    macros: Macros,
    include: Include<'a>,
    /// The files with `#pragma once`.
    once: HashSet<u32>,
    /// The files that are being read.
    open: Vec<u32>,
}

/// Preprocesses the file 0, whose text is `text`, after the directives in `prelude`.
pub fn preprocess(prelude: &str, text: &str, include: Include) -> Result<Preprocessed, Mistake> {
    let (out, macros) = Default::default();
    let mut preprocessor = Preprocessor { out, macros, include, once: HashSet::new(), open: Vec::new() };
    [PREDEFINED, prelude, text].into_iter().try_for_each(|text| preprocessor.file(0, text))?;
    Ok(preprocessor.out)
}

/// Joins continued lines. Empty ones follow each, so that later lines keep their numbers.
fn spliced(text: &str) -> String {
    let (mut out, mut joined) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        match line.strip_suffix("\\\n") {
            Some(start) => (out, joined) = (out + start, joined + 1),
            None => out.extend([line, &"\n".repeat(std::mem::take(&mut joined))]),
        }
    }
    out
}

impl Preprocessor<'_> {
    fn file(&mut self, file: u32, text: &str) -> Result<(), Mistake> {
        self.open.push(file);
        let (text, mut line) = (spliced(text) + "\n", Line { file, number: 1 });
        // `code` waits for the next directive, since a macro's arguments may span lines.
        let (mut branches, mut code, mut words, mut spaced) =
            (Vec::<Branch>::new(), Vec::new(), Vec::<Word>::new(), false);
        for token in lex(&text) {
            self.macros.spend(1 + token.text.len() / 16, line)?;
            let live = branches.last().is_none_or(|branch| branch.live);
            match token.kind {
                Kind::Newline if words.first().is_some_and(|word| word.is("#")) => {
                    self.flush(&mut code)?;
                    self.directive(&std::mem::take(&mut words), &mut branches)?;
                }
                Kind::Newline if live => code.append(&mut words),
                Kind::Newline => words.clear(),
                Kind::Comment if live => self.comment(token.text, line, !words.is_empty()),
                Kind::Invalid if token.text.starts_with("/*") => {
                    return Err((line, "this comment is never closed".into()));
                }
                _ if code.len() + words.len() > TOKENS => return Err(too_long(line)),
                _ => words.extend(token.is_code().then(|| Word::new(token, line, spaced))),
            }
            spaced = !token.is_code();
            line.number += token.text.matches('\n').count() as u32;
        }
        self.flush(&mut code)?;
        self.open.pop();
        branches.last().map_or(Ok(()), |branch| Err((branch.line, "this has no #endif".into())))
    }

    fn flush(&mut self, code: &mut Vec<Word>) -> Result<(), Mistake> {
        self.out.words.append(&mut self.macros.expand(std::mem::take(code), false)?);
        self.out.words.get(TOKENS).map_or(Ok(()), |word| Err(too_long(word.line)))
    }

    fn comment(&mut self, comment: &str, line: Line, trailing: bool) {
        let Some(text) = comment.strip_prefix("///").filter(|it| !it.starts_with('/')) else { return };
        let (help, above) = (&mut self.out.help, Line { number: line.number - 1, ..line });
        let continues = !trailing && help.get(&above).is_some_and(|it| !it.trailing);
        let start =
            continues.then(|| help.remove(&above)).flatten().map_or(String::new(), |it| it.text + " ");
        help.insert(line, Help { text: start + text.trim(), trailing });
    }

    fn directive(&mut self, words: &[Word], branches: &mut Vec<Branch>) -> Result<(), Mistake> {
        let (mut cursor, line) = (Cursor { rest: &words[1..], last: &words[0] }, words[0].line);
        let live = branches.last().is_none_or(|branch| branch.live);
        match cursor.take() {
            name @ ("if" | "ifdef" | "ifndef") => {
                let holds = live && self.test(name, cursor)?;
                branches.push(Branch { line, live: holds, settled: holds || !live, has_else: false });
            }
            name @ ("elif" | "else") => {
                let Some(branch) = branches.last_mut().filter(|branch| !branch.has_else) else {
                    return cursor.fail(format!("this #{name} follows no #if or #elif"));
                };
                branch.has_else = name == "else";
                branch.live = !branch.settled && (branch.has_else || self.test(name, cursor)?);
                branch.settled |= branch.live;
            }
            "endif" => _ = branches.pop().ok_or((line, "this #endif has no #if".into()))?,
            _ if !live => {}
            "define" => self.macros.define(cursor)?,
            "undef" => self.macros.undefine(&macro_name(&mut cursor)?),
            "include" => self.include(cursor)?,
            "pragma" => self.once.extend(cursor.eat("once").then_some(line.file)),
            "extension" => _ = self.out.extension.get_or_insert(line),
            "error" => return cursor.fail(format!("#error {}", excerpt(&spelled(cursor.rest)))),
            // The template has the version, and errors quote the lines as they are in the file.
            "version" | "line" | "" => {}
            name => return cursor.fail(format!("GLSL has no directive #{}", excerpt(name))),
        }
        Ok(())
    }

    fn test(&mut self, directive: &str, mut cursor: Cursor) -> Result<bool, Mistake> {
        match directive {
            "ifdef" | "ifndef" => {
                Ok(self.macros.is_defined(&macro_name(&mut cursor)?) == (directive == "ifdef"))
            }
            _ => holds(Cursor { rest: &self.macros.expand(cursor.rest.into(), true)?, last: cursor.last }),
        }
    }

    fn include(&mut self, cursor: Cursor) -> Result<(), Mistake> {
        let (written, line) = (spelled(cursor.rest), cursor.last.line);
        let between = |(open, close)| written.strip_prefix(open)?.strip_suffix(close);
        let Some(name) = [('"', '"'), ('<', '>')].into_iter().find_map(between) else {
            return cursor.fail("expected a file's name in straight quotes, as in #include \"noise.glsl\"");
        };
        self.macros.spend(STEPS_TO_INCLUDE, line)?;
        let (file, text) = (self.include)(line.file, name).map_err(|cause| (line, cause))?;
        match self.open.len() {
            _ if self.once.contains(&file) => Ok(()),
            ..=INCLUDE_DEPTH => self.file(file, &text),
            _ if self.open.contains(&file) => cursor.fail(format!(
                "{name} includes itself, directly or through others; start it with #pragma once"
            )),
            _ => cursor.fail(format!("includes may nest {INCLUDE_DEPTH} deep")),
        }
    }
}

/// The words as they were written.
fn spelled(words: &[Word]) -> String {
    let text: String =
        words.iter().flat_map(|word| [if word.spaced { " " } else { "" }, &word.text]).collect();
    text.trim_start().into()
}

#[test]
fn it_agrees_with_the_compilers_preprocessor() {
    let cases = [
        "#define A B + A\n#define B A * 2\nA; B;",
        "#define F(x, y) (x + G(y))\n#define G(x) F(x, 1)\nF((a, b),\n c) F G (2)",
        "#define ID(x) x\n#define CALL ID\nCALL(CALL(3)) ID(ID)(4)",
        "#define CAT(a, b) a##b\n#define N 2\n#define VIA(a, b) CAT(a, b)\nCAT(v, N) VIA(v, N) CAT(+, =)",
        "#define NONE() 1\n#define SPACED (x) x\nNONE() NONE SPACED(1)",
        "#define LONG a \\\n b\nLONG wo\\\nrd // not \\\n code\n/* # */ x",
        "#define N 3\n#if N * 2 - 1 == 5 && !defined(M) && defined N\na\n#elif 1\nb\n#else\nc\n#endif",
        "#if 0\n#if 1 / 0\n#error no\n#else\na\n#endif\n#elif UNSET || 010 << 1 != 0x10\nb\n#elif ~0 < 0\nc\n#endif",
        "#define A 1\n#undef A\n#ifndef A\na\n#endif\n#ifdef GL_ES\nb\n#endif\n#if __VERSION__ >= 450\nc\n#endif",
    ];
    for case in cases {
        let own = preprocess("", case, &mut |_, _| Err(String::new())).unwrap().words;
        let theirs = super::glslang::compiler().unwrap().preprocess(
            &format!("#version 460\n{case}\n"),
            "a",
            "main",
            None,
        );
        let theirs = theirs.unwrap().as_text();
        let lines = theirs.lines().filter(|line| !line.trim_start().starts_with('#'));
        let theirs: Vec<_> = lines.flat_map(lex).filter(|it| it.is_code()).map(|it| it.text).collect();
        assert_eq!(own.iter().map(|word| &*word.text).collect::<Vec<_>>(), theirs, "{case}");
    }
}
