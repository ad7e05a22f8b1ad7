//! Tokens that know their line, and mistakes at them.

use std::rc::Rc;

use super::lexer::{Kind, Token, lex};
use crate::text::excerpt;

/// A line of one of the files that were read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// The effect's own file is 0, and what it includes counts on from there.
    pub file: u32,
    /// From 1.
    pub number: u32,
}

/// A token of code. One that a macro made has the line on which the macro was used.
#[derive(Debug, Clone)]
pub struct Word {
    pub text: Rc<str>,
    pub kind: Kind,
    pub line: Line,
    /// Whether white space or a comment comes before it.
    pub spaced: bool,
    /// It names a macro and arose within that macro, so it is never expanded.
    pub painted: bool,
}

/// A line, and what is wrong there.
pub type Mistake = (Line, String);

impl Word {
    pub fn new(token: Token, line: Line, spaced: bool) -> Self {
        Self { text: token.text.into(), kind: token.kind, line, spaced, painted: false }
    }

    /// The words of generated code that stands on `line`.
    pub fn all(code: &str, line: Line) -> impl Iterator<Item = Self> {
        lex(code).filter(Token::is_code).map(move |token| Self::new(token, line, true))
    }

    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub fn fail<T>(&self, message: impl Into<String>) -> Result<T, Mistake> {
        Err((self.line, message.into()))
    }
}

/// The text of the word at `index`; empty outside the list.
pub fn text_at(words: &[Word], index: usize) -> &str {
    words.get(index).map_or("", |word| &word.text)
}

/// Reads words in order.
pub struct Cursor<'a> {
    pub rest: &'a [Word],
    /// The word that was taken last.
    pub last: &'a Word,
}

impl<'a> Cursor<'a> {
    /// The next word's text; empty at the end.
    pub fn peek(&self) -> &'a str {
        text_at(self.rest, 0)
    }

    pub fn take(&mut self) -> &'a str {
        let text = self.peek();
        self.last = self.rest.split_off_first().unwrap_or(self.last);
        text
    }

    /// Takes the next word if it is `text`.
    pub fn eat(&mut self, text: &str) -> bool {
        self.peek() == text && !self.take().is_empty()
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Mistake> {
        if self.eat(text) {
            Ok(())
        } else {
            self.fail(format!("expected `{text}` after `{}`", excerpt(&self.last.text)))
        }
    }

    /// A mistake in the word that was taken last.
    pub fn fail<T>(&self, message: impl Into<String>) -> Result<T, Mistake> {
        self.last.fail(message)
    }

    /// Reads `(item, item, …)`.
    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, Mistake>) -> Result<Vec<T>, Mistake> {
        self.expect("(")?;
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        self.expect(")").map(|()| items)
    }
}

/// The value of an integer literal: decimal, octal or hexadecimal.
pub fn integer(text: &str) -> Option<i64> {
    let digits = text.trim_end_matches(['u', 'U']);
    match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hex) => i64::from_str_radix(hex, 16).ok(),
        None => i64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }).ok(),
    }
}
