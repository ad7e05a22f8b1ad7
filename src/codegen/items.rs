//! Just enough of GLSL to cut a file into its items and to rename what is in them.

/// A directive, a declaration or a function, with the comments before it. Its tokens add up to its text.
#[derive(Default)]
pub struct Item(pub Vec<String>);

fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_code(token: &str) -> bool {
    !token.trim().is_empty() && !token.starts_with("//")
}

pub fn items_of(text: &str) -> Vec<Item> {
    let (mut items, mut item, mut depth, mut rest) = (Vec::new(), Item::default(), 0, text);
    while let Some(first) = rest.chars().next() {
        let line = || rest.match_indices('\n').map(|it| it.0).find(|end| !rest[..*end].ends_with('\\'));
        let length = match first {
            _ if first == '#' || rest.starts_with("//") => line(),
            _ if is_word(first) => rest.find(|letter| !is_word(letter)),
            _ => Some(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        depth += i32::from(token == "{") - i32::from(token == "}");
        item.0.push(token.into());
        if depth == 0 && (first == '#' || token == ";" || token == "}" && item.is_function()) {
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

    /// Of the function, struct or macro that it defines.
    pub fn name(&self) -> Option<&str> {
        match self.code()[..] {
            [(_, line)] => line.strip_prefix("#define ")?.split(|letter| !is_word(letter)).next(),
            [_, (_, name), ..] => Some(name),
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
