//! Just enough of GLSL to find its declarations: words, numbers and signs, without the comments.

use std::ops::Range;

/// A mistake, and the byte of the text at which it is.
pub type Slip = (usize, String);

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub at: usize,
    /// How many brackets of any kind are open around it.
    pub depth: usize,
}

/// A run of `///` lines, or one that follows code on its line.
pub struct Help {
    pub text: String,
    pub span: Range<usize>,
    pub trailing: bool,
}

#[derive(Default)]
pub struct Lexed<'a> {
    pub tokens: Vec<Token<'a>>,
    pub help: Vec<Help>,
    /// Each `#` line.
    pub directives: Vec<Token<'a>>,
}

pub fn lex(text: &str) -> Result<Lexed<'_>, Slip> {
    let (mut lexed, mut at, mut depth) = (Lexed::default(), 0, 0_usize);
    // Whether the line has had code, and whether that began with `#`.
    let (mut code, mut directive) = (false, false);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        at += if rest.starts_with("\\\n") {
            2
        } else if first.is_ascii_whitespace() {
            (code, directive) = if first == '\n' { (false, false) } else { (code, directive) };
            1
        } else if rest.starts_with("//") {
            lexed.comment(text, at..at + line().len(), code);
            line().len()
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").ok_or((at, "this comment is never closed".into()))? + 4
        } else if first == '#' && !code {
            (code, directive) = (true, true);
            lexed.directives.push(Token { text: line(), at, depth });
            1
        } else {
            let length = token_length(rest, first).map_err(|cause| (at, cause))?;
            if !directive {
                depth = depth.saturating_sub(usize::from(matches!(first, ')' | ']' | '}')));
                lexed.tokens.push(Token { text: &rest[..length], at, depth });
                depth += usize::from(matches!(first, '(' | '[' | '{'));
            }
            code = true;
            length
        };
    }
    Ok(lexed)
}

fn token_length(rest: &str, first: char) -> Result<usize, String> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit()) {
        let mut last = first;
        let ends = |c: char| {
            let exponent = matches!((std::mem::replace(&mut last, c), c), ('e' | 'E', '+' | '-'));
            !(is_word(c) || c == '.' || exponent)
        };
        return Ok(rest.find(ends).unwrap_or(rest.len()));
    }
    match first {
        '"' => match rest[1..].find(['"', '\n']).filter(|end| rest[1 + end..].starts_with('"')) {
            Some(end) => Ok(end + 2),
            None => Err("this quote is never closed".into()),
        },
        '“' | '”' | '‘' | '’' | '„' => Err("use straight quotes".into()),
        _ if first.is_whitespace() => {
            Err("the line holds a special space, such as a no-break one: retype it".into())
        }
        _ if !first.is_ascii() => Err(format!("GLSL allows {first:?} only in a comment")),
        _ if is_word(first) => Ok(rest.find(|c| !is_word(c)).unwrap_or(rest.len())),
        _ => Ok(1),
    }
}

impl Lexed<'_> {
    fn comment(&mut self, text: &str, span: Range<usize>, trailing: bool) {
        let Some(words) = text[span.clone()].strip_prefix("///").filter(|it| !it.starts_with('/')) else {
            return;
        };
        match self.help.last_mut() {
            Some(last) if !trailing && !last.trailing && adjoins(&text[last.span.end..span.start]) => {
                last.text.extend([" ", words.trim()]);
                last.span.end = span.end;
            }
            _ => self.help.push(Help { text: words.trim().into(), span, trailing }),
        }
    }
}

/// Whether `gap` only leads to the next line.
pub fn adjoins(gap: &str) -> bool {
    gap.strip_prefix('\n').is_some_and(|indent| indent.trim_start_matches([' ', '\t']).is_empty())
}

/// Reads tokens in order.
pub struct Cursor<'a> {
    pub rest: &'a [Token<'a>],
    /// The token that was taken last.
    pub last: Token<'a>,
}

impl<'a> Cursor<'a> {
    /// The next token's text; empty at the end.
    pub fn peek(&self) -> &'a str {
        self.rest.first().map_or("", |token| token.text)
    }

    pub fn take(&mut self) -> &'a str {
        let text = self.peek();
        if let Some(token) = self.rest.split_off_first() {
            self.last = *token;
        }
        text
    }

    /// Takes the next token if it is `text`.
    pub fn eat(&mut self, text: &str) -> bool {
        self.peek() == text && !self.take().is_empty()
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Slip> {
        if self.eat(text) {
            Ok(())
        } else {
            self.fail(format!("expected `{text}` after `{}`", self.last.text))
        }
    }

    /// A mistake in the token that was taken last.
    pub fn fail<T>(&self, message: impl Into<String>) -> Result<T, Slip> {
        Err((self.last.at, message.into()))
    }

    /// Reads `(item, item, …)`.
    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, Slip>) -> Result<Vec<T>, Slip> {
        self.expect("(")?;
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        self.expect(")").map(|()| items)
    }

    /// Reads a number, or a product or quotient of numbers such as `-PI / 2.0`.
    pub fn number(&mut self) -> Result<f64, Slip> {
        let (mut value, mut whole) = self.literal()?;
        while let sign @ ("*" | "/") = self.peek() {
            self.take();
            let (other, other_whole) = self.literal()?;
            whole &= other_whole;
            value = if sign == "*" { value * other } else { value / other };
            value = if whole { value.trunc() } else { value };
        }
        if (value as f32).is_finite() { Ok(value) } else { self.fail("this number does not fit a float") }
    }

    /// A number, and whether GLSL takes it for an integer.
    fn literal(&mut self) -> Result<(f64, bool), Slip> {
        let sign = if !self.eat("+") && self.eat("-") { -1.0 } else { 1.0 };
        let text = self.take();
        let digits = text.trim_end_matches(['u', 'U']);
        let whole = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
            Some(hex) => u64::from_str_radix(hex, 16).ok(),
            None => digits.parse().ok(),
        };
        let value = match text {
            "PI" => Some(std::f64::consts::PI),
            "TAU" => Some(std::f64::consts::TAU),
            "true" | "false" => Some(f64::from(text == "true")),
            _ => whole.map(|n| n as f64).or(text.trim_end_matches(['f', 'F']).parse().ok()),
        };
        match value {
            Some(value) => Ok((sign * value, whole.is_some())),
            None => self.fail(format!("expected a number, not `{text}`")),
        }
    }
}
