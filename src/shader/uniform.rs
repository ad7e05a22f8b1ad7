//! One `uniform TYPE name : hints = default;`, as a parameter and as valid GLSL.

use super::program::VALUES;
use super::word::{Cursor, Mistake, integer};
use crate::style::file::{Uniform, intern_all};
use crate::style::{Color, HOOKS, ImageUse, Kind, Param, Value, intern, number};
use crate::text::{excerpt, unknown};

const IMAGE: &str = "sampler2D";
/// Each type, with the type and the number of its components.
const TYPES: [(&str, &str, usize); 14] = [
    ("float", "float", 1),
    ("int", "int", 1),
    ("uint", "uint", 1),
    ("bool", "bool", 1),
    ("vec2", "float", 2),
    ("vec3", "float", 3),
    ("vec4", "float", 4),
    ("ivec2", "int", 2),
    ("ivec3", "int", 3),
    ("ivec4", "int", 4),
    ("uvec2", "uint", 2),
    ("uvec3", "uint", 3),
    ("uvec4", "uint", 4),
    (IMAGE, IMAGE, 0),
];
const HINTS: [&str; 3] = ["hint_range", "hint_enum", "source_color"];
const IMAGE_HINTS: [&str; 12] = [
    "filter_nearest",
    "filter_linear",
    "filter_nearest_mipmap",
    "filter_linear_mipmap",
    "filter_nearest_mipmap_anisotropic",
    "filter_linear_mipmap_anisotropic",
    "repeat_enable",
    "repeat_disable",
    "hint_default_white",
    "hint_default_black",
    "hint_default_transparent",
    "hint_normal",
];
/// What every effect is given, or cannot have.
const TAKEN: [&str; 7] = ["TIME", "PI", "TAU", "Surface", "Vertex", "main", VALUES];
/// The most bytes in a name or in a word of a choice, and the most words.
const LONGEST: usize = 64;

pub struct Declaration {
    pub param: Param,
    pub uniform: Uniform,
    pub image: Option<ImageUse>,
    /// How many words its value takes.
    words: usize,
    glsl_type: &'static str,
    component: &'static str,
}

impl Declaration {
    /// Reads what follows the word `uniform`, up to and with its semicolon.
    pub fn read(cursor: &mut Cursor) -> Result<Self, Mistake> {
        let mut declaration = Self::head(cursor)?;
        if cursor.eat(":") {
            declaration.hint(cursor)?;
            while cursor.eat(",") {
                declaration.hint(cursor)?;
            }
        }
        declaration.default(cursor)?;
        match cursor.peek() {
            ":" => cursor.fail("hints come before the default: uniform float size : hint_range(0, 1) = 0.5;"),
            "," => cursor.fail("declare each uniform on its own"),
            "[" => cursor.fail("a uniform cannot be an array"),
            _ => cursor.expect(";").map(|()| declaration),
        }
    }

    /// The global that takes its place. The template declares an image.
    pub fn glsl(&self) -> String {
        let (glsl_type, name) = (self.glsl_type, self.param.name);
        if self.image.is_some() {
            String::new()
        } else {
            format!("{glsl_type} {name} = {glsl_type}({VALUES}.of_{name});")
        }
    }

    fn head(cursor: &mut Cursor) -> Result<Self, Mistake> {
        _ = cursor.eat("lowp") || cursor.eat("mediump") || cursor.eat("highp");
        let written = cursor.take();
        let Some(&(glsl_type, component, words)) = TYPES.iter().find(|it| it.0 == written) else {
            let types = TYPES.map(|it| it.0).join(", ");
            return cursor.fail(format!("a uniform cannot be of type `{written}`; the types are {types}"));
        };
        let name = cursor.take();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') || name.len() > LONGEST {
            return cursor.fail(format!("expected a name of up to {LONGEST} letters after `{written}`"));
        }
        if TAKEN.contains(&name)
            || HOOKS.iter().any(|hook| hook.name == name && hook.is_reserved())
            || name.starts_with("gl_")
        {
            return cursor.fail(format!("`{name}` is a built-in name; give the uniform another"));
        }
        let kind = match (component, words) {
            (IMAGE, _) => Kind::File,
            ("bool", _) => Kind::Flag,
            ("float", 1) => Kind::Number,
            ("float", 3) => Kind::Vector,
            ("float", count) => Kind::Numbers(count),
            (_, 1) => Kind::Whole,
            (_, count) => Kind::Wholes(count),
        };
        let range = match component {
            "int" => Some((i32::MIN.into(), i32::MAX.into())),
            "uint" => Some((0.0, u32::MAX.into())),
            _ => None,
        };
        let optional = kind == Kind::File;
        let image = optional.then_some(ImageUse::DATA);
        let (name, glsl) =
            (intern(name), (!optional).then_some(if kind == Kind::Flag { "uint" } else { glsl_type }));
        let param = Param { name, doc: "".into(), kind, optional, range, step: None, unit: "", glsl };
        let uniform = Uniform { default: Value::Auto, numbers: Vec::new() };
        Ok(Self { param, uniform, image, words, glsl_type, component })
    }

    fn hint(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let hint = cursor.take();
        let known = HINTS.into_iter().chain(IMAGE_HINTS);
        if !known.clone().any(|it| it == hint) {
            return cursor.fail(unknown("hint", hint, known));
        }
        match (hint, self.param.kind, &mut self.image) {
            (
                "hint_range",
                Kind::Number | Kind::Whole | Kind::Vector | Kind::Numbers(_) | Kind::Wholes(_),
                _,
            ) => self.range(cursor)?,
            ("hint_enum", Kind::Whole, _) => self.choices(cursor)?,
            ("source_color", Kind::Vector, _) if self.param.range.is_none() => self.param.kind = Kind::Color,
            ("source_color", Kind::Numbers(4), _) if self.param.range.is_none() => {
                self.param.kind = Kind::Rgba
            }
            ("source_color", _, Some(image)) => image.color = true,
            ("hint_default_white", _, Some(image)) => image.missing = [1.0; 4],
            ("hint_default_black", _, Some(image)) => image.missing = [0.0, 0.0, 0.0, 1.0],
            ("hint_default_transparent", _, Some(image)) => image.missing = [0.0; 4],
            ("hint_normal", _, Some(image)) => image.missing = [0.5, 0.5, 1.0, 1.0],
            (_, _, Some(image)) if hint.starts_with("filter") => image.nearest = hint.contains("nearest"),
            (_, _, Some(image)) if hint.starts_with("repeat") => image.repeat = [hint == "repeat_enable"; 2],
            _ => {
                let fitting = match hint {
                    "hint_range" => "a number or a vector that is no colour or enum",
                    "hint_enum" => "an int",
                    "source_color" => "a sampler2D, or a vec3 or vec4 with no range",
                    _ => "a sampler2D",
                };
                return cursor.fail(format!("{}: {hint} is for {fitting}", self.param.name));
            }
        }
        Ok(())
    }

    fn range(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        const FORM: &str = "hint_range takes (min, max) or (min, max, step)";
        let numbers = cursor.list(Cursor::number).map_err(|(at, cause)| (at, format!("{cause}; {FORM}")))?;
        let (min, max, step) = match numbers[..] {
            [min, max] => (min, max, None),
            [min, max, step] => (min, max, Some(step)),
            _ => return cursor.fail(FORM),
        };
        if min >= max || step.is_some_and(|step| step <= 0.0) {
            return cursor.fail("hint_range needs a min below its max, and a step above 0");
        }
        let outside = self.param.range.is_some_and(|(least, most)| min < least || max > most);
        if self.component != "float" && (outside || numbers.iter().any(|n| n.fract() != 0.0)) {
            return cursor.fail(format!("this hint_range does not fit the type {}", self.glsl_type));
        }
        (self.param.range, self.param.step) =
            (Some((min, max)), step.or(Some(f64::from(self.component != "float"))));
        Ok(())
    }

    /// Words count up from 0, or from the last that is written as `"word:5"`.
    fn choices(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let entries = cursor.list(|cursor| match cursor.take().strip_prefix('"') {
            Some(quoted) => Ok(quoted.trim_end_matches('"')),
            None => cursor.fail("hint_enum takes words in quotes, as in hint_enum(\"dots\", \"lines\")"),
        })?;
        if entries.len() > LONGEST || entries.iter().any(|entry| entry.len() > LONGEST) {
            return cursor.fail(format!("hint_enum takes up to {LONGEST} words of up to {LONGEST} letters"));
        }
        let (mut words, numbers) = (Vec::<&str>::new(), &mut self.uniform.numbers);
        for entry in entries {
            let numbered = entry.rsplit_once(':').and_then(|(word, n)| Some((word, n.trim().parse().ok()?)));
            let (word, number) = numbered.unwrap_or((entry, numbers.last().map_or(0, |n| n.wrapping_add(1))));
            let word = word.trim();
            if word.is_empty() || words.iter().any(|it| it.eq_ignore_ascii_case(word)) {
                return cursor.fail("the words of hint_enum must differ, and none may be empty");
            }
            words.push(intern(word));
            numbers.push(number);
        }
        (self.param.kind, self.param.range) = (Kind::Choice(intern_all(&words)), None);
        Ok(())
    }

    /// Left out, it is the value nearest to zero, the first word, or opaque black.
    fn default(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let Param { name, kind, range, .. } = self.param;
        let numbers = match (cursor.eat("="), kind) {
            (true, Kind::File) => return cursor.fail("an image has no default; the scene gives its path"),
            (true, _) => self.constant(cursor)?,
            (false, Kind::Choice(_)) => vec![self.uniform.numbers[0].into()],
            (false, Kind::Rgba) => vec![0.0, 0.0, 0.0, 1.0],
            (false, _) => vec![range.map_or(0.0, |(min, max)| 0.0_f64.clamp(min, max)); self.words],
        };
        let refuse = |what: &str| {
            let written = numbers.iter().map(|n| number(*n)).collect::<Vec<_>>().join(", ");
            cursor.fail(format!("the default of {name} must be {what}, not {written}"))
        };
        let byte = |index: usize| (numbers[index] * 255.0).round() as u8;
        let value = match kind {
            Kind::Color | Kind::Rgba if numbers.iter().any(|n| !(0.0..=1.0).contains(n)) => {
                return refuse("a colour of numbers from 0 to 1");
            }
            _ if self.component != "float" && numbers.iter().any(|n| n.fract() != 0.0) => {
                return refuse("whole");
            }
            Kind::Color => Value::Color(Color([0, 1, 2].map(byte))),
            Kind::Rgba => Value::Rgba(Color([0, 1, 2].map(byte)), byte(3)),
            Kind::Choice(words) => {
                match self.uniform.numbers.iter().position(|n| f64::from(*n) == numbers[0]) {
                    Some(index) => Value::Text(words[index].into()),
                    None => return refuse(&format!("one of {:?}", self.uniform.numbers)),
                }
            }
            Kind::File => Value::Auto,
            Kind::Flag => Value::Flag(numbers[0] != 0.0),
            Kind::Number | Kind::Whole => Value::Number(numbers[0]),
            Kind::Vector => Value::Vector([0, 1, 2].map(|index| numbers[index])),
            _ => Value::Numbers(numbers.clone()),
        };
        if !self.param.admits(&value) {
            return refuse(&self.param.allowed());
        }
        self.uniform.default = value;
        Ok(())
    }

    /// The components of `0.5`, `vec3(0.5)` or `vec3(0.1, 0.2, 0.3)`.
    fn constant(&self, cursor: &mut Cursor) -> Result<Vec<f64>, Mistake> {
        let (glsl_type, count) = (self.glsl_type, self.words);
        let numbers = match cursor.eat(glsl_type) {
            true => cursor.list(Cursor::number)?,
            false if count == 1 => vec![cursor.number()?],
            false => Vec::new(),
        };
        match numbers[..] {
            [one] => Ok(vec![one; count]),
            _ if numbers.len() == count => Ok(numbers),
            _ => cursor.fail(format!("expected {glsl_type}(…) with one number or {count}")),
        }
    }
}

impl Cursor<'_> {
    /// Reads a number, or a product or quotient of numbers such as `-PI / 2.0`.
    fn number(&mut self) -> Result<f64, Mistake> {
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
    fn literal(&mut self) -> Result<(f64, bool), Mistake> {
        let sign = if !self.eat("+") && self.eat("-") { -1.0 } else { 1.0 };
        let text = self.take();
        let whole = integer(text);
        let value = match text {
            "PI" => Some(std::f64::consts::PI),
            "TAU" => Some(std::f64::consts::TAU),
            "true" | "false" => Some(f64::from(text == "true")),
            _ => whole.map(|n| n as f64).or(text.trim_end_matches(['f', 'F']).parse().ok()),
        };
        match value {
            Some(value) => Ok((sign * value, whole.is_some())),
            None => self.fail(format!("expected a number, not `{}`", excerpt(text))),
        }
    }
}
