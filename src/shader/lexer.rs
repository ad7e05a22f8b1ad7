//! The GLSL lexer. It never fails and drops nothing: the tokens of a text add up to that text.

/// What a token is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword.
    Name,
    /// A number with its suffix, valid or not.
    Number,
    /// Text in double quotes, with them, on one line.
    Quoted,
    /// An operator, a bracket, a separator, `#` or `##`.
    Punctuation,
    /// From `//` to before the end of the line, or from `/*` to `*/`.
    Comment,
    /// Blanks within a line, or a backslash with the line end that it continues.
    Space,
    /// The end of a line, which also ends a directive.
    Newline,
    /// A character that GLSL lacks, or the opening of a quote or a comment that is never closed.
    Invalid,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    /// Whether it is more than a comment or white space.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Comment | Kind::Space | Kind::Newline)
    }
}

/// Longest first.
const OPERATORS: [&str; 22] = [
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "##",
];

/// The tokens of `text`, whose lines end in line feeds.
pub fn lex(mut text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    std::iter::from_fn(move || {
        let (kind, length) = first(text, text.chars().next()?);
        let token;
        (token, text) = text.split_at(length);
        Some(Token { kind, text: token })
    })
}

/// The kind and the length of the token that `text` starts with.
fn first(text: &str, initial: char) -> (Kind, usize) {
    let until = |end: Option<usize>| end.unwrap_or(text.len());
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let is_blank = |c: char| matches!(c, ' ' | '\t' | '\r' | '\x0b' | '\x0c');
    match text.as_bytes() {
        [b'\n', ..] => (Kind::Newline, 1),
        [b'\\', b'\n', ..] => (Kind::Space, 2),
        [b'/', b'/', ..] => (Kind::Comment, until(text.find('\n'))),
        [b'/', b'*', ..] => {
            text[2..].find("*/").map_or((Kind::Invalid, text.len()), |end| (Kind::Comment, end + 4))
        }
        [b'"', ..] => match text[1..].find(['"', '\n']) {
            Some(end) if text[1 + end..].starts_with('"') => (Kind::Quoted, end + 2),
            _ => (Kind::Invalid, 1),
        },
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let (is_hex, mut last) = (text.starts_with("0x") || text.starts_with("0X"), initial);
            let ends = |c: char| {
                let exponent = matches!((std::mem::replace(&mut last, c), c), ('e' | 'E', '+' | '-'));
                !(is_word(c) || c == '.' || exponent && !is_hex)
            };
            (Kind::Number, until(text.find(ends)))
        }
        _ if is_word(initial) => (Kind::Name, until(text.find(|c| !is_word(c)))),
        _ if is_blank(initial) => (Kind::Space, until(text.find(|c| !is_blank(c)))),
        _ if "()[]{}.,;:?#~!=<>+-*/%&|^".contains(initial) => {
            (Kind::Punctuation, OPERATORS.iter().find(|it| text.starts_with(**it)).map_or(1, |it| it.len()))
        }
        _ => (Kind::Invalid, initial.len_utf8()),
    }
}

#[test]
fn tokens_are_as_long_as_they_can_be_and_add_up_to_the_text() {
    let text = "#define A(x) x##1 \\\n+.5e-3f\na.b<<=0xE+1; /* \n */ \"q\" // c\n\0é\"";
    let code: Vec<_> = lex(text).filter(Token::is_code).map(|it| it.text).collect();
    assert_eq!(code.join(" "), "# define A ( x ) x ## 1 + .5e-3f a . b <<= 0xE + 1 ; \"q\" \0 é \"");
    assert_eq!(lex(text).map(|it| it.text).collect::<String>(), text);
    let count = |kind| lex(text).filter(|it| it.kind == kind).count();
    assert_eq!([Kind::Newline, Kind::Comment, Kind::Invalid].map(count), [2, 2, 3]);
}
