//! Parameters, declared once. Parsing, range checks, controls, the schema, the reference and the
//! shaders' blocks all follow from a `table!`.

use std::borrow::Cow;
use std::path::PathBuf;

use super::color::{Background, Color, Ramp};

/// A parameter's value, whatever its type.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// Left out: tensen chooses.
    Auto,
    /// A whole or fractional number.
    Number(f64),
    /// True or false.
    Flag(bool),
    /// A colour.
    Color(Color),
    /// A colour and its alpha.
    Rgba(Color, u8),
    /// Three numbers.
    Vector([f64; 3]),
    /// The numbers of any other vector.
    Numbers(Vec<f64>),
    /// A list of colours.
    Colors(Vec<Color>),
    /// A name, a choice, a path or `"transparent"`.
    Text(String),
    /// A list of those.
    Texts(Vec<String>),
}

impl Value {
    /// The number or the numbers that it holds, if any.
    pub fn numbers(&self) -> &[f64] {
        match self {
            Self::Number(n) => std::slice::from_ref(n),
            Self::Vector(list) => list,
            Self::Numbers(list) => list,
            _ => &[],
        }
    }

    /// The same, to change.
    pub fn numbers_mut(&mut self) -> &mut [f64] {
        match self {
            Self::Number(n) => std::slice::from_mut(n),
            Self::Vector(list) => list,
            Self::Numbers(list) => list,
            _ => &mut [],
        }
    }
}

/// What a parameter accepts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// A number within the range.
    Number,
    /// A whole number within the range.
    Whole,
    /// True or false.
    Flag,
    /// True, false or this word, which is true with a difference.
    FlagOr(&'static str),
    /// A hex colour.
    Color,
    /// A hex colour that may have an alpha.
    Rgba,
    /// A hex colour or `"transparent"`.
    Background,
    /// A list of colours: a [`Ramp`].
    Ramp,
    /// Three numbers within the range.
    Vector,
    /// This many numbers within the range.
    Numbers(usize),
    /// This many whole numbers within the range.
    Wholes(usize),
    /// One number for all three axes, or three.
    Scale,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A list of any of these words.
    Choices(&'static [&'static str]),
    /// Any text.
    Text,
    /// A path, relative to the scene file.
    File,
    /// An animation clip's name or index, or a flag.
    Which,
    /// One pattern for names, or a list of them.
    Patterns,
    /// A value for another parameter, which gives it its meaning.
    Any,
}

/// The declaration of one parameter.
#[derive(Debug, Clone, PartialEq)]
pub struct Param {
    /// Its key in a scene file.
    pub name: &'static str,
    /// What it does.
    pub doc: Cow<'static, str>,
    /// What it accepts.
    pub kind: Kind,
    /// Whether it may be [`Value::Auto`].
    pub optional: bool,
    /// Its least and greatest value, for numbers and vectors.
    pub range: Option<(f64, f64)>,
    /// Asks for a slider however wide the range, which moves by this much; 0 is smoothly.
    pub step: Option<f64>,
    /// Its unit, or nothing.
    pub unit: &'static str,
    /// Its type in the shaders' block, if it reaches the GPU.
    pub glsl: Option<&'static str>,
}

/// A named set of parameters: an effect, the camera, the light.
pub trait Table {
    /// Its key in a scene file.
    fn name(&self) -> &'static str;
    /// What it is for.
    fn doc(&self) -> &str;
    /// Its parameters.
    fn params(&self) -> &[Param];
    /// The value of the parameter `name`, if there is one.
    fn get(&self, name: &str) -> Option<Value>;
    /// Stores a value with no range check; false if the name or the value's type is wrong.
    fn set(&mut self, name: &str, value: Value) -> bool;
    /// The same table with every parameter at its default.
    fn defaults(&self) -> Box<dyn Table>;
    /// The values as the shaders' generated struct lays them out. An automatic value is zero.
    fn words(&self) -> Vec<u32>;
}

/// A Rust type that a parameter can have.
pub trait Field: Sized {
    const KIND: Kind;
    const OPTIONAL: bool = false;
    /// The GLSL type and its size in words.
    const GLSL: Option<(&'static str, usize)> = None;
    fn value(&self) -> Value;
    fn from_value(value: Value) -> Option<Self>;
    fn pack(&self, _words: &mut Vec<u32>) {}
}

/// `field!(Type, Kind, |it| value, [pattern => it, …], glsl type, word count, words)`
macro_rules! field {
    ($type:ty, $kind:expr, |$it:ident| $value:expr, [$($from:pat $(if $guard:expr)? => $to:expr),+]
     $(, $glsl:literal, $size:literal, $words:expr)?) => {
        impl Field for $type {
            const KIND: Kind = $kind;
            $(const GLSL: Option<(&'static str, usize)> = Some(($glsl, $size));)?
            fn value(&self) -> Value {
                let $it = self;
                $value
            }
            fn from_value(value: Value) -> Option<Self> {
                match value {
                    $($from $(if $guard)? => Some($to),)+
                    _ => None,
                }
            }
            $(fn pack(&self, words: &mut Vec<u32>) {
                let $it = self;
                words.extend($words);
            })?
        }
    };
}

field!(f64, Kind::Number, |it| Value::Number(*it), [Value::Number(n) => n],
    "float", 1, [(*it as f32).to_bits()]);
field!(u32, Kind::Whole, |it| Value::Number((*it).into()),
    [Value::Number(n) if n.fract() == 0.0 => n as u32], "uint", 1, [*it]);
field!(bool, Kind::Flag, |it| Value::Flag(*it), [Value::Flag(on) => on], "uint", 1, [u32::from(*it)]);
field!(Color, Kind::Color, |it| Value::Color(*it), [Value::Color(color) => color],
    "vec3", 3, it.linear().map(f32::to_bits));
field!([f64; 3], Kind::Vector, |it| Value::Vector(*it), [Value::Vector(v) => v],
    "vec3", 3, it.map(|n| (n as f32).to_bits()));
field!(Ramp, Kind::Ramp, |it| Value::Colors(it.0.clone()), [Value::Colors(colors) => Ramp(colors)],
    "vec4[8]", 32, it.words());
field!(String, Kind::Text, |it| Value::Text(it.clone()), [Value::Text(text) => text]);
field!(PathBuf, Kind::File, |it| Value::Text(it.to_string_lossy().into()), [Value::Text(text) => text.into()]);
field!(Scale, Kind::Scale, |it| Value::Vector(it.0), [Value::Vector(v) => Scale(v), Value::Number(n) => Scale([n; 3])]);
field!(Patterns, Kind::Patterns,
    |it| if let [one] = &it.0[..] { Value::Text(one.clone()) } else { Value::Texts(it.0.clone()) },
    [Value::Text(one) => Patterns(vec![one]), Value::Texts(list) if !list.is_empty() => Patterns(list)]);
field!(Names, Kind::Patterns, |it| Value::Texts(it.0.clone()),
    [Value::Text(list) => Names(list.split(',').map(str::trim).filter(|it| !it.is_empty()).map(Into::into).collect()),
     Value::Texts(list) => Names(list)]);
field!(Which, Kind::Which,
    |it| match it {
        Which::First => Value::Flag(true),
        Which::Off => Value::Flag(false),
        Which::Index(index) => Value::Number((*index).into()),
        Which::Named(name) => Value::Text(name.clone()),
    },
    [Value::Flag(on) => if on { Which::First } else { Which::Off },
     Value::Number(n) if n >= 0.0 && n.fract() == 0.0 => Which::Index(n as u32),
     Value::Text(name) => Which::Named(name)]);

impl Field for Background {
    const KIND: Kind = Kind::Background;
    const OPTIONAL: bool = true;

    fn value(&self) -> Value {
        match self {
            Self::Auto => Value::Auto,
            Self::Transparent => Value::Text("transparent".into()),
            Self::Color(color) => Value::Color(*color),
        }
    }

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Auto => Some(Self::Auto),
            Value::Color(color) => Some(Self::Color(color)),
            Value::Text(text) if text == "transparent" => Some(Self::Transparent),
            _ => None,
        }
    }
}

impl Field for Value {
    const KIND: Kind = Kind::Any;

    fn value(&self) -> Value {
        self.clone()
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(value)
    }
}

impl<T: Field> Field for Option<T> {
    const KIND: Kind = T::KIND;
    const OPTIONAL: bool = true;
    const GLSL: Option<(&'static str, usize)> = T::GLSL;

    fn value(&self) -> Value {
        self.as_ref().map_or(Value::Auto, T::value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Auto { Some(None) } else { T::from_value(value).map(Some) }
    }

    fn pack(&self, words: &mut Vec<u32>) {
        match self {
            Some(value) => value.pack(words),
            None => words.resize(words.len() + T::GLSL.map_or(0, |(_, size)| size), 0),
        }
    }
}

/// Patterns for names, in which `*` and `?` are wildcards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Patterns(pub Vec<String>);

/// Any number of patterns for the names of effects.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Names(pub Vec<String>);

/// A scale along X, Y and Z.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scale(pub [f64; 3]);

/// Which of a model's clips, cameras or scenes is used.
#[derive(Debug, Clone, PartialEq)]
pub enum Which {
    /// The first, if there is any. Of clips, also each that shares no target with those before it.
    First,
    /// None of them.
    Off,
    /// The one at this index.
    Index(u32),
    /// The one with this name.
    Named(String),
}

/// A field's key in a scene file, where no word is reserved.
pub const fn key(field: &str) -> &str {
    if let [b'r', b'#', ..] = field.as_bytes() { field.split_at(2).1 } else { field }
}

/// Declares a [`Table`]. A parameter is its doc, then `name: Type = default, [min, max] "unit";`.
/// A flag may end in `=> "word" field`: it then takes that word too, which also sets a second field.
/// After the braces come any fields that are no parameters, as `name: Type;`. The key may be followed by
/// `=> function`, which then gives each value its own.
macro_rules! table {
    ($(#[doc = $doc:literal])+ $table:ident $key:literal $(=> $own_key:path)? {
        $($(#[doc = $field_doc:literal])+ $field:ident: $type:ty = $default:expr
          $(, [$min:expr, $max:expr] $($unit:literal)?)? $(=> $word:literal $twin:ident)?;)*
    } $($(#[doc = $inner_doc:literal])+ $inner:ident: $inner_type:ty;)*) => {
        $(#[doc = $doc])+
        #[derive(Debug, Clone, PartialEq)]
        pub struct $table {
            $($(#[doc = $field_doc])+ pub $field: $type,
              $(#[doc = concat!("With `", stringify!($field), "`: it is `\"", $word, "\"`.")] pub $twin: bool,)?)*
            $($(#[doc = $inner_doc])+ pub $inner: $inner_type,)*
        }

        #[allow(clippy::derivable_impls)]
        impl Default for $table {
            fn default() -> Self {
                Self { $($field: $default, $($twin: false,)?)* $($inner: Default::default(),)* }
            }
        }

        // A table may have no parameters.
        #[allow(unused)]
        impl $crate::style::Table for $table {
            fn name(&self) -> &'static str {
                $(return $own_key(self);)?
                $key
            }

            fn doc(&self) -> &str {
                concat!($($doc),+).trim()
            }

            fn params(&self) -> &[$crate::style::Param] {
                use $crate::style::{Param, param::Field};
                const PARAMS: &[Param] = &[$(Param {
                    name: $crate::style::param::key(stringify!($field)),
                    doc: std::borrow::Cow::Borrowed(concat!($($field_doc),+).trim_ascii()),
                    kind: ($($crate::style::Kind::FlagOr($word),)? <$type>::KIND,).0,
                    optional: <$type>::OPTIONAL,
                    range: ($(Some(($min, $max)),)? None::<(f64, f64)>,).0,
                    step: None,
                    unit: concat!($($($unit)?)?),
                    glsl: match <$type>::GLSL {
                        Some((name, _)) => Some(name),
                        None => None,
                    },
                },)*];
                PARAMS
            }

            fn get(&self, name: &str) -> Option<$crate::style::Value> {
                $(if name == const { $crate::style::param::key(stringify!($field)) } {
                    $(if self.$field && self.$twin {
                        return Some($crate::style::Value::Text($word.into()));
                    })?
                    return Some($crate::style::param::Field::value(&self.$field));
                })*
                None
            }

            fn set(&mut self, name: &str, value: $crate::style::Value) -> bool {
                $(if name == const { $crate::style::param::key(stringify!($field)) } {
                    $(if matches!(&value, $crate::style::Value::Text(word) if word == $word) {
                        (self.$field, self.$twin) = (true, true);
                        return true;
                    }
                    self.$twin &= !matches!(value, $crate::style::Value::Flag(_));)?
                    return $crate::style::param::Field::from_value(value).map(|it| self.$field = it).is_some();
                })*
                false
            }

            fn defaults(&self) -> Box<dyn $crate::style::Table> {
                Box::new(Self::default())
            }

            fn words(&self) -> Vec<u32> {
                let mut words = Vec::new();
                $($crate::style::param::Field::pack(&self.$field, &mut words);)*
                words
            }
        }
    };
}

/// Declares an enum that a parameter can choose from. Shaders see `TABLE_PARAM_WORD` constants.
macro_rules! choice {
    ($(#[$meta:meta])+ $choice:ident { $($(#[$variant_meta:meta])+ $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])+
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $choice {
            $($(#[$variant_meta])+ $variant,)+
        }

        impl $crate::style::param::Field for $choice {
            const KIND: $crate::style::Kind = $crate::style::Kind::Choice(&[$($word),+]);
            const GLSL: Option<(&'static str, usize)> = Some(("uint", 1));

            fn value(&self) -> $crate::style::Value {
                $crate::style::Value::Text(match self { $(Self::$variant => $word,)+ }.into())
            }

            fn from_value(value: $crate::style::Value) -> Option<Self> {
                let $crate::style::Value::Text(word) = value else { return None };
                match word.as_str() {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn pack(&self, words: &mut Vec<u32>) {
                words.push(*self as u32);
            }
        }
    };
}

pub(crate) use {choice, table};
