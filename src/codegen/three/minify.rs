//! Makes shaders small, since a web page downloads them.

use std::collections::HashMap;

use crate::shader::lexer::lex;

fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Without the spaces that part neither two words nor two operators.
fn squeezed(code: &str) -> String {
    let is_operator = |letter| "+-*/<>=&|!".contains(letter);
    let mut text = String::new();
    for piece in code.split_whitespace() {
        if let (Some(last), Some(next)) = (text.chars().next_back(), piece.chars().next())
            && (is_word(last) && is_word(next) || is_operator(last) && is_operator(next))
        {
            text.push(' ');
        }
        text += piece;
    }
    text
}

/// Without comments and indentation. Lines stay, as directives need them.
pub fn glsl(code: &str) -> String {
    let bare: String = lex(code).map(|it| it.text).filter(|text| !text.starts_with("//")).collect();
    bare.lines().map(squeezed).filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

/// `code` cut into words and single other characters.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut all = Vec::new();
    while let Some(first) = code.chars().next() {
        let end = code.find(|letter| !is_word(letter)).unwrap_or(code.len());
        let (token, rest) = code.split_at(end.max(first.len_utf8()));
        all.push(token);
        code = rest;
    }
    all
}

/// WGSL as naga writes it, with short names for functions and their variables, and an item on each line.
/// The functions in `exported` get back their names in GLSL.
pub fn wgsl(code: &str, exported: &[&str]) -> String {
    let (mut functions, mut text) = (HashMap::new(), String::new());
    for item in code.split_inclusive("\n}\n") {
        let (head, function) = item.split_at(item.find("\nfn ").unwrap_or(item.len()));
        let (tokens, mut locals) = (tokens(function), HashMap::new());
        text += &squeezed(head);
        let mut renamed = String::from(" ");
        for (at, &token) in tokens.iter().enumerate() {
            let before = |steps: usize| at.checked_sub(steps).map_or("", |at| tokens[at]);
            let is_typed = tokens.get(at + 1) == Some(&":") && token != "default" && before(2) != "case";
            if before(2) == "fn" && token != "main" {
                let own = exported.iter().find(|name| token.split("_u0028").next() == Some(name));
                let name = own.map_or(format!("fn{}", functions.len()), |name| name.to_string());
                functions.insert(token, name);
            } else if before(2) == "let" || before(2) == "var" || is_typed {
                let name = format!("_{:x}", locals.len());
                locals.entry(token).or_insert(name);
            }
            let is_free = before(1) != "." && before(2) != "builtin";
            let name = locals.get(token).or(functions.get(token)).filter(|_| is_free);
            renamed += name.map_or(token, String::as_str);
        }
        text += &(squeezed(&renamed) + "\n");
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn variables_are_renamed_and_members_are_not() {
        let code =
            "\nfn half_u0028_f1(x: vec2<f32>) -> f32 {\n    let _e3 = x.x - -1f;\n    return _e3;\n}\n";
        assert_eq!(super::wgsl(code, &[]), "fn fn0(_0:vec2<f32>)->f32{let _1=_0.x- -1f;return _1;}\n");
        assert!(super::wgsl(code, &["half"]).starts_with("fn half("));
    }
}
