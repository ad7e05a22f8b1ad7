//! Cuts GLSL into its top-level items, so that what is in them can be renamed.

use crate::shader::lexer::{Kind, lex};

/// A directive, a declaration or a function, with the comments before it. Its tokens add up to its text.
#[derive(Default)]
pub struct Item(pub Vec<String>);

fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_code(token: &str) -> bool {
    lex(token).any(|it| it.is_code())
}

/// A whole directive counts as one token.
pub fn items_of(text: &str) -> Vec<Item> {
    let (mut items, mut item, mut depth, mut tokens) = (Vec::new(), Item::default(), 0, lex(text).peekable());
    while let Some(token) = tokens.next().map(|it| it.text) {
        let directive = std::iter::from_fn(|| tokens.next_if(|it| token == "#" && it.kind != Kind::Newline));
        item.0.push(directive.fold(token.to_owned(), |line, it| line + it.text));
        depth += i32::from(token == "{") - i32::from(token == "}");
        if depth == 0 && (token == "#" || token == ";" || token == "}" && item.is_function()) {
            items.push(std::mem::take(&mut item));
        }
    }
    items.push(item);
    items
}

impl Item {
    pub fn text(&self) -> String {
        self.0.concat()
    }

    /// Its tokens without space and comments, each with its place.
    pub fn code(&self) -> Vec<(usize, &str)> {
        self.0.iter().map(String::as_str).enumerate().filter(|it| is_code(it.1)).collect()
    }

    pub fn is_function(&self) -> bool {
        matches!(self.code()[..], [_, _, (_, "("), ..])
    }

    /// Of the function, struct, constant or macro that it defines.
    pub fn name(&self) -> Option<&str> {
        match self.code()[..] {
            [(_, line)] => line.strip_prefix("#define ")?.split(|letter| !is_word(letter)).next(),
            [(_, "const"), _, (_, name), ..] | [_, (_, name), ..] => Some(name),
            [] => None,
        }
    }

    /// Whether `name` is a parameter or a variable of its own.
    pub fn declares(&self, name: &str) -> bool {
        self.code().windows(3).any(|near| {
            let typed = near[0].1.chars().all(is_word) && !["return", "else"].contains(&near[0].1);
            near[1].1 == name && (typed || near[0].1 == "," && near[2].1 == "=")
        })
    }

    /// The places of the words that are no member of anything.
    pub fn free_words(&self) -> Vec<usize> {
        let is_free = |at: &usize| self.0[*at].chars().all(is_word) && (*at == 0 || self.0[at - 1] != ".");
        (0..self.0.len()).filter(is_free).collect()
    }
}
