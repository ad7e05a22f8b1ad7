//! The structure of preprocessed code: its brackets, its global names and its call graph. The compiler checks the rest.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::lexer::Kind;
use super::limits::{DEFINITIONS, INLINED_TOKENS, NESTING, TREE_HEIGHT};
use super::word::{Mistake, Word, text_at};

const QUALIFIERS: [&str; 5] = ["const", "precise", "highp", "mediump", "lowp"];
/// Keywords after which a bracket opens no list of arguments.
const STATEMENTS: [&str; 8] = ["if", "else", "for", "while", "do", "switch", "case", "return"];

/// What `hooks.glsl` declares for `post`.
const PIXEL_FUNCTIONS: [&str; 5] = ["color_at", "alpha_at", "depth_at", "normal_at", "inside_at"];

/// The functions of one name, or a struct.
#[derive(Default, Clone, Copy)]
struct Definition {
    /// Its tokens, with all that it uses inlined.
    size: usize,
    /// The same, summed down its costliest chain of calls: a driver inlines into each function of that.
    cost: usize,
    discards: bool,
    /// The index of a call that only `post` may make.
    reads_frame: Option<usize>,
}

#[derive(Default)]
pub struct Syntax {
    /// For an opening bracket, the index of its partner; for any other word, its own.
    pub ends: Vec<usize>,
    /// Each name that is declared at the top level.
    pub globals: HashSet<Rc<str>>,
    /// The indices of the names that structs give to their members.
    pub members: HashSet<usize>,
    /// The index of the name of each function that has a body.
    pub functions: Vec<usize>,
    /// The index of the name of each global variable that has an initialiser, and that initialiser.
    pub initialisers: Vec<(usize, Range<usize>)>,
    definitions: HashMap<Rc<str>, Definition>,
}

impl Syntax {
    /// Refuses code that is too deep or too large for the compiler.
    pub fn new(words: &[Word]) -> Result<Self, Mistake> {
        let mut syntax = Self { ends: match_brackets(words)?, ..Self::default() };
        let bodies = syntax.declare(words);
        syntax.measure(words, &bodies)?;
        Ok(syntax)
    }

    /// The indices in `range` that are not within brackets there. An opening bracket stands for the pair.
    pub fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |at: &usize| Some(self.ends.get(*at)? + 1);
        std::iter::successors(Some(range.start), next).take_while(move |at| *at < range.end)
    }

    /// Whether the function `name`, or one that it calls, has a `discard`.
    pub fn discards(&self, name: &str) -> bool {
        self.definitions.get(name).is_some_and(|it| it.discards)
    }

    /// Where the function `name`, or one that it calls, reads a pixel of the frame.
    pub fn reads_frame(&self, name: &str) -> Option<usize> {
        self.definitions.get(name)?.reads_frame
    }

    /// Finds the declarations. Gives the index of the name and of the opening brace of each function and struct.
    fn declare(&mut self, words: &[Word]) -> Vec<(usize, usize)> {
        let (text, mut bodies, mut is_const) = (|at| text_at(words, at), Vec::new(), false);
        let top: Vec<_> = self.level(0..words.len()).collect();
        for (nth, &at) in top.iter().enumerate() {
            is_const = text(at) == "const" || is_const && ![";", "}"].contains(&text(at.wrapping_sub(1)));
            if !is_declared(words, at) {
                continue;
            }
            self.globals.insert(words[at].text.clone());
            let mut after = top[nth + 1..].iter().copied().skip_while(|at| text(*at) == "[");
            match [after.next(), after.next()].map(|it| it.map_or((0, ""), |at| (at, text(at)))) {
                [(_, "("), (brace, "{")] => {
                    self.functions.push(at);
                    bodies.push((at, brace));
                }
                [(brace, "{"), _] => bodies.push((at, brace)),
                [(_, "="), (start, first)] if !is_const && first != "{" => {
                    let end =
                        after.find(|at| [",", ";", "="].contains(&text(*at))).filter(|at| text(*at) != "=");
                    self.initialisers.extend(end.map(|end| (at, start..end)));
                }
                _ => {}
            }
        }
        for at in (0..words.len()).filter(|at| text(*at) == "struct") {
            let Some(brace) = (at + 1..at + 3).find(|at| text(*at) == "{") else { continue };
            let members: Vec<_> =
                self.level(brace + 1..self.ends[brace]).filter(|at| is_declared(words, *at)).collect();
            self.members.extend(members);
            bodies.extend((brace == at + 2 && top.binary_search(&at).is_err()).then_some((at + 1, brace)));
        }
        bodies
    }

    /// Sums sizes up the call graph, in which each function may double the one before.
    fn measure(&mut self, words: &[Word], bodies: &[(usize, usize)]) -> Result<(), Mistake> {
        let mut by_name = HashMap::<&str, Vec<usize>>::new();
        bodies
            .iter()
            .enumerate()
            .for_each(|(index, body)| by_name.entry(&words[body.0].text).or_default().push(index));
        let (mut uses, mut count) = (Vec::new(), 0);
        for &(name, brace) in bodies {
            let (mut used, mut member_type, is_struct) =
                (HashMap::<&str, usize>::new(), "", brace == name + 1);
            for at in (brace..self.ends[brace]).filter(|at| text_at(words, at - 1) != ".") {
                let text = &*words[at].text;
                if is_struct && by_name.contains_key(text) || text == ";" {
                    member_type = text;
                }
                let target = if is_struct && text == "," { member_type } else { text };
                if by_name.contains_key(target) && (is_struct || text_at(words, at + 1) == "(") {
                    *used.entry(target).or_default() += 1;
                }
            }
            count += 1 + used.len();
            if count > DEFINITIONS {
                let what = "functions and structs, counting each pair in which one uses the other too";
                return words[name].fail(format!("an effect may have {DEFINITIONS} {what}"));
            }
            uses.push(used);
        }
        // Callees come first. GLSL has no recursion, so only overloads of a name can wait for each other.
        let mut left: Vec<_> = (0..bodies.len()).collect();
        let mut waiting: HashMap<_, _> = by_name.iter().map(|(name, all)| (*name, all.len())).collect();
        while !left.is_empty() {
            let name_of = |index: usize| &*words[bodies[index].0].text;
            let is_ready =
                |index: &usize| uses[*index].keys().all(|it| *it == name_of(*index) || waiting[it] == 0);
            let index = left.remove(left.iter().take(NESTING).position(is_ready).unwrap_or(0));
            let (name, body) = (&words[bodies[index].0], &words[bodies[index].1..self.ends[bodies[index].1]]);
            let mut own = Definition {
                size: body.len(),
                cost: 0,
                discards: body.iter().any(|word| word.is("discard")),
                reads_frame: (bodies[index].1..self.ends[bodies[index].1]).find(|at| {
                    let text = &words[*at].text;
                    PIXEL_FUNCTIONS.contains(&&**text)
                        && text_at(words, at + 1) == "("
                        && !self.globals.contains(text)
                }),
            };
            for (used, times) in
                uses[index].iter().filter_map(|(it, n)| Some((self.definitions.get(*it)?, n)))
            {
                own.size += used.size * times;
                own.reads_frame = own.reads_frame.or(used.reads_frame);
                (own.cost, own.discards) = (own.cost.max(used.cost), own.discards | used.discards);
            }
            own.cost += own.size;
            if own.cost > INLINED_TOKENS {
                let limit = format!(
                    "past the limit of {INLINED_TOKENS} tokens; a loop is smaller than repeated calls"
                );
                return name.fail(format!("with all that it uses inlined, `{}` grows {limit}", name.text));
            }
            let all = self.definitions.entry(name.text.clone()).or_default();
            *all = Definition {
                size: all.size.max(own.size),
                cost: all.cost.max(own.cost),
                discards: all.discards | own.discards,
                reads_frame: all.reads_frame.or(own.reads_frame),
            };
            waiting.entry(&name.text).and_modify(|count| *count -= 1);
        }
        Ok(())
    }
}

/// Whether the word at `at`, which is outside any function, is the name in a declaration.
fn is_declared(words: &[Word], at: usize) -> bool {
    let (before, after) = (text_at(words, at.wrapping_sub(1)), text_at(words, at + 1));
    let typed = at > 0 && words[at - 1].kind == Kind::Name && !QUALIFIERS.contains(&before);
    let placed = typed || [",", "]"].contains(&before) || before == "}" && after != "[";
    words[at].kind == Kind::Name && placed && ["(", "=", ";", ",", "[", "{"].contains(&after)
}

/// An open bracket, with a bound on the height of the syntax tree within it.
#[derive(Default)]
struct Open {
    at: usize,
    /// Whether commas part its items, and are no operators.
    is_list: bool,
    /// Of the statement or the item being read: its operators, and its highest bracket.
    operators: usize,
    inner: usize,
    highest: usize,
}

/// Gives [`Syntax::ends`], and refuses code whose syntax tree would be too high.
pub fn match_brackets(words: &[Word]) -> Result<Vec<usize>, Mistake> {
    let (mut ends, mut outer) = (Vec::from_iter(0..words.len()), Vec::new());
    let mut open = Open { is_list: true, ..Open::default() };
    for (at, word) in words.iter().enumerate() {
        let (before, after) = (text_at(words, at.wrapping_sub(1)), text_at(words, at + 1));
        match &*word.text {
            "(" | "[" | "{" if outer.len() == NESTING => {
                return word.fail(format!("brackets may nest {NESTING} deep"));
            }
            "(" | "[" | "{" => {
                let is_call = before == "]"
                    || at > 0 && words[at - 1].kind == Kind::Name && !STATEMENTS.contains(&before);
                let is_list = if word.is("{") {
                    before == "=" || open.is_list && ["{", ","].contains(&before)
                } else {
                    is_call
                };
                outer.push(std::mem::replace(&mut open, Open { at, is_list, ..Open::default() }));
            }
            ")" | "]" | "}" => {
                let pair = |open: &Open| {
                    ["()", "[]", "{}"].contains(&&*format!("{}{}", words[open.at].text, word.text))
                };
                let Some(parent) = outer.pop().filter(|_| pair(&open)) else {
                    return word.fail(format!(
                        "this `{}` has no bracket to close, or another is still open",
                        word.text
                    ));
                };
                let closed = std::mem::replace(&mut open, parent);
                ends[closed.at] = at;
                (open.operators, open.inner) = (open.operators + 1, open.inner.max(closed.highest));
            }
            _ => open.operators += usize::from(word.kind == Kind::Punctuation || word.is("do")),
        }
        open.highest = open.highest.max(open.operators + open.inner);
        if open.highest > TREE_HEIGHT {
            return word.fail(format!(
                "an expression or an `else if` chain may have {TREE_HEIGHT} operators; split it"
            ));
        }
        let starts_anew = after == "{" || words.get(at + 1).is_some_and(|it| it.kind == Kind::Name);
        if after != "else" && (word.is(";") || word.is("}") && starts_anew || word.is(",") && open.is_list) {
            (open.operators, open.inner) = (0, 0);
        }
    }
    if outer.is_empty() {
        Ok(ends)
    } else {
        words[open.at].fail(format!("this `{}` is never closed", words[open.at].text))
    }
}
