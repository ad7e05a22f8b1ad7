//! What a parameter accepts: as a check, and in words.

use super::color::Ramp;
use super::param::{Kind, Param, Value};

impl Param {
    /// What it accepts, in words: "a number from 2 to 512 px".
    #[doc(hidden)]
    pub fn allowed(&self) -> String {
        let range = self.range.map_or_else(String::new, |(min, max)| {
            format!(" from {} to {} {}", number(min), number(max), self.unit).trim_end().into()
        });
        match self.kind {
            Kind::Number => format!("a number{range}"),
            Kind::Whole => format!("a whole number{range}"),
            Kind::Flag => "true or false".into(),
            Kind::FlagOr(word) => format!("true, false or \"{word}\""),
            Kind::Color => "a colour such as \"#3366cc\"".into(),
            Kind::Rgba => "a colour such as \"#3366cc\", or \"#3366cc80\" with alpha".into(),
            Kind::Background => "a colour such as \"#3366cc\", or \"transparent\"".into(),
            Kind::Ramp => format!("a list of 1 to {} colours, such as [\"#336\", \"#fff\"]", Ramp::MOST),
            Kind::Vector => format!("three numbers{range}, as [x, y, z]"),
            Kind::Numbers(count) => format!("a list of {count} numbers{range}"),
            Kind::Wholes(count) => format!("a list of {count} whole numbers{range}"),
            Kind::Scale => format!("one number or three{range}"),
            Kind::Choice(words) => format!("one of \"{}\"", words.join("\", \"")),
            Kind::Choices(words) => format!("a list of any of \"{}\"", words.join("\", \"")),
            Kind::Text => "text in quotes".into(),
            Kind::File => "a path in quotes".into(),
            Kind::Patterns => "a pattern in quotes, or a list of them".into(),
            Kind::Any => "a value of the track's parameter".into(),
            Kind::Which => "a name, an index from 0, true or false".into(),
        }
    }

    /// Whether `value` is in its range.
    pub(crate) fn admits(&self, value: &Value) -> bool {
        let (min, max) = self.range.unwrap_or((f64::MIN, f64::MAX));
        match value {
            Value::Colors(colors) => (1..=Ramp::MOST).contains(&colors.len()),
            _ => value.numbers().iter().all(|n| (min..=max).contains(n)),
        }
    }
}

/// A number as a scene file spells it.
pub(crate) fn number(n: f64) -> String {
    let plain = (n + 0.0).to_string();
    let short = format!("{n:e}");
    if n.abs() >= 1e15 || short.len() + 3 < plain.len() { short } else { plain }
}
