//! Macro definitions and their expansion, as in C, on a budget.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::lexer::{Kind, lex};
use super::limits::{NESTING, STEPS, TOKENS};
use super::word::{Cursor, Line, Mistake, Word};

struct Macro {
    /// The index of each parameter; none for a macro without brackets.
    parameters: Option<HashMap<Rc<str>, usize>>,
    body: Vec<Word>,
}

/// What is still to be scanned.
enum Pending {
    Word(Word),
    /// The end of a macro's replacement, after which it may expand again.
    End(Rc<str>),
}

#[derive(Default)]
pub struct Macros {
    defined: HashMap<Rc<str>, Rc<Macro>>,
    expanding: HashSet<Rc<str>>,
    steps: usize,
}

impl Macros {
    /// Counts work against the budget.
    pub fn spend(&mut self, steps: usize, line: Line) -> Result<(), Mistake> {
        self.steps += steps;
        if self.steps > STEPS { Err(too_long(line)) } else { Ok(()) }
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.defined.contains_key(name) || ["__LINE__", "__FILE__"].contains(&name)
    }

    pub fn undefine(&mut self, name: &str) {
        self.defined.remove(name);
    }

    /// Reads what follows `#define`.
    pub fn define(&mut self, mut cursor: Cursor) -> Result<(), Mistake> {
        let name = macro_name(&mut cursor)?;
        let parameters = match cursor.rest {
            [open, close, rest @ ..] if open.is("(") && !open.spaced && close.is(")") => {
                cursor.rest = rest;
                Some(HashMap::new())
            }
            [open, ..] if open.is("(") && !open.spaced => {
                let names = cursor.list(macro_name)?;
                let (count, indices) = (names.len(), HashMap::from_iter(names.into_iter().zip(0..)));
                if indices.len() < count {
                    return cursor.fail("two parameters of this macro have the same name");
                }
                Some(indices)
            }
            _ => None,
        };
        let new = Rc::new(Macro { parameters, body: cursor.rest.into() });
        let same_body =
            |old: &Macro| old.body.iter().map(|it| &it.text).eq(new.body.iter().map(|it| &it.text));
        match self.defined.insert(name.clone(), new.clone()) {
            Some(old) if old.parameters != new.parameters || !same_body(&old) => {
                cursor.fail(format!("the macro {name} is defined differently already; #undef it first"))
            }
            _ => Ok(()),
        }
    }

    /// `words` with every macro replaced. In the `condition` of an `#if`, `defined` is replaced too.
    pub fn expand(&mut self, words: Vec<Word>, condition: bool) -> Result<Vec<Word>, Mistake> {
        self.scan(words, condition, 0)
    }

    fn scan(&mut self, words: Vec<Word>, condition: bool, depth: usize) -> Result<Vec<Word>, Mistake> {
        let mut pending: Vec<_> = words.into_iter().rev().map(Pending::Word).collect();
        let mut done = Vec::new();
        while let Some(mut word) = self.next(&mut pending) {
            self.spend(1 + word.text.len() / 8, word.line)?;
            if pending.len() + done.len() > TOKENS {
                return Err(too_long(word.line));
            }
            let number = match &*word.text {
                "__LINE__" => Some(word.line.number),
                "__FILE__" => Some(word.line.file),
                "defined" if condition => Some(self.operand_is_defined(&word, &mut pending)?.into()),
                _ => None,
            };
            if let Some(number) = number {
                done.extend(Word::all(&number.to_string(), word.line));
                continue;
            }
            word.painted |= self.expanding.contains(&word.text);
            let found = self.defined.get(&word.text).filter(|_| !word.painted).cloned();
            let Some(found) = found.filter(|it| it.parameters.is_none() || self.eat("(", &mut pending))
            else {
                done.push(word);
                continue;
            };
            if depth > NESTING {
                return word.fail(format!("macro calls may nest {NESTING} deep"));
            }
            let arguments = match &found.parameters {
                Some(parameters) => self.arguments(&word, parameters.len(), &mut pending)?,
                None => Vec::new(),
            };
            let replacement = self.substitute(&found, &arguments, word.line, condition, depth)?;
            self.expanding.insert(word.text.clone());
            pending.push(Pending::End(word.text));
            pending.extend(replacement.into_iter().rev().map(Pending::Word));
        }
        Ok(done)
    }

    fn next(&mut self, pending: &mut Vec<Pending>) -> Option<Word> {
        loop {
            match pending.pop()? {
                Pending::Word(word) => return Some(word),
                Pending::End(name) => self.expanding.remove(&name),
            };
        }
    }

    /// Takes the next word if it is `text`.
    fn eat(&mut self, text: &str, pending: &mut Vec<Pending>) -> bool {
        let Some(word) = self.next(pending) else { return false };
        let found = word.is(text);
        pending.extend((!found).then_some(Pending::Word(word)));
        found
    }

    fn operand_is_defined(&mut self, keyword: &Word, pending: &mut Vec<Pending>) -> Result<bool, Mistake> {
        let bracketed = self.eat("(", pending);
        match self.next(pending) {
            Some(name) if name.kind == Kind::Name && (!bracketed || self.eat(")", pending)) => {
                Ok(self.is_defined(&name.text))
            }
            _ => keyword.fail("expected `defined(NAME)`"),
        }
    }

    /// Reads the arguments of a call, after its opening bracket.
    fn arguments(
        &mut self,
        name: &Word,
        count: usize,
        pending: &mut Vec<Pending>,
    ) -> Result<Vec<Vec<Word>>, Mistake> {
        let (mut arguments, mut argument, mut open) = (Vec::new(), Vec::new(), 1);
        while open > 0 {
            let Some(word) = self.next(pending) else {
                return name.fail(format!("this call of the macro {} is never closed", name.text));
            };
            self.spend(1, name.line)?;
            open += i32::from(word.is("(")) - i32::from(word.is(")"));
            if open == 0 || open == 1 && word.is(",") {
                arguments.push(std::mem::take(&mut argument));
            } else {
                argument.push(word);
            }
        }
        if arguments.len() != count.max(1) || count == 0 && !arguments[0].is_empty() {
            return name.fail(format!("the macro {} takes {count} arguments", name.text));
        }
        Ok(arguments)
    }

    /// A macro's body with its arguments in place. They are expanded first, except beside `##`.
    fn substitute(
        &mut self,
        Macro { parameters, body }: &Macro,
        arguments: &[Vec<Word>],
        line: Line,
        condition: bool,
        depth: usize,
    ) -> Result<Vec<Word>, Mistake> {
        let (mut words, mut left_is_empty) = (Vec::<Word>::new(), true);
        self.spend(body.len(), line)?;
        for (index, word) in body.iter().enumerate().filter(|it| !it.1.is("##")) {
            let [pasted, pastes] =
                [index.wrapping_sub(1), index + 1].map(|at| body.get(at).is_some_and(|it| it.is("##")));
            let mut piece = match parameters.as_ref().and_then(|all| all.get(&word.text)) {
                Some(&nth) if pasted || pastes => arguments[nth].clone(),
                Some(&nth) => self.scan(arguments[nth].clone(), condition, depth + 1)?,
                None => vec![Word { line, ..word.clone() }],
            };
            self.spend(piece.len(), line)?;
            let joins = pasted && !left_is_empty;
            left_is_empty = piece.is_empty() && !joins;
            if let Some(right) = piece.first_mut().filter(|_| joins)
                && let Some(left) = words.pop()
            {
                let text = format!("{}{}", left.text, right.text);
                self.spend(text.len(), line)?;
                let token = lex(&text).next().filter(|token| token.is_code() && token.text == text);
                *right = Word::new(token.ok_or((line, "`##` must make a single token".into()))?, line, true);
            }
            words.append(&mut piece);
            if words.len() > TOKENS {
                return Err(too_long(line));
            }
        }
        Ok(words)
    }
}

pub fn macro_name(cursor: &mut Cursor) -> Result<Rc<str>, Mistake> {
    match cursor.take() {
        name if !name.is_empty() && cursor.last.kind == Kind::Name => Ok(cursor.last.text.clone()),
        _ => cursor.fail("expected a name"),
    }
}

pub fn too_long(line: Line) -> Mistake {
    (line, format!("with its macros and includes expanded, the code grows past the limit of {TOKENS} tokens"))
}
