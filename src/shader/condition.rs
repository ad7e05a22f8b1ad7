//! The integer expression of an `#if`, evaluated by precedence climbing.

use super::lexer::Kind;
use super::limits::NESTING;
use super::word::{Cursor, Mistake, integer};

/// From the loosest to the tightest.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// Whether the expression holds. Its macros have been expanded, and a name that is left counts as 0.
pub fn holds(mut cursor: Cursor) -> Result<bool, Mistake> {
    match binary(&mut cursor, 0, 0)? {
        _ if !cursor.rest.is_empty() => cursor.fail("expected an operator or the end of the line"),
        Some(value) => Ok(value != 0),
        None => cursor.fail("this divides by zero"),
    }
}

/// None stands for a division by zero, which `&&` and `||` may pass over.
fn binary(cursor: &mut Cursor, loosest: usize, depth: usize) -> Result<Option<i32>, Mistake> {
    let mut left = unary(cursor, depth)?;
    while let Some(level) =
        PRECEDENCE.iter().position(|it| it.contains(&cursor.peek())).filter(|it| *it >= loosest)
    {
        let (operator, right) = (cursor.take(), binary(cursor, level + 1, depth + 1)?);
        left = match (operator, left) {
            ("&&", Some(0)) => Some(0),
            ("||", Some(value)) if value != 0 => Some(1),
            _ => left.zip(right).and_then(|(a, b)| apply(operator, a, b)),
        };
    }
    Ok(left)
}

fn apply(operator: &str, a: i32, b: i32) -> Option<i32> {
    Some(match operator {
        "&&" | "||" => (b != 0).into(),
        "|" => a | b,
        "^" => a ^ b,
        "&" => a & b,
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        ">" => (a > b).into(),
        "<=" => (a <= b).into(),
        ">=" => (a >= b).into(),
        "<<" => a.wrapping_shl(b.cast_unsigned()),
        ">>" => a.wrapping_shr(b.cast_unsigned()),
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b)?,
        _ => a.checked_rem(b)?,
    })
}

fn unary(cursor: &mut Cursor, depth: usize) -> Result<Option<i32>, Mistake> {
    if depth > NESTING {
        return cursor.fail(format!("a condition may nest {NESTING} deep"));
    }
    Ok(match cursor.take() {
        "+" => unary(cursor, depth + 1)?,
        "-" => unary(cursor, depth + 1)?.map(i32::wrapping_neg),
        "~" => unary(cursor, depth + 1)?.map(|it| !it),
        "!" => unary(cursor, depth + 1)?.map(|it| (it == 0).into()),
        "(" => binary(cursor, 0, depth + 1).and_then(|value| cursor.expect(")").map(|()| value))?,
        text if !text.is_empty() && cursor.last.kind == Kind::Name => Some(0),
        text => match integer(text) {
            Some(value) => Some(value as i32),
            None => return cursor.fail("expected a whole number or a macro in this condition"),
        },
    })
}
