//! PLY's header, and the numbers after it in text or in either byte order.

use super::text::{Lines, first_word, number, words};
use crate::Result;
use crate::asset::files::Context;
use crate::asset::names;

/// The type of a number, with its size in bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Signed(usize),
    Unsigned(usize),
    Float(usize),
}

pub struct Property {
    /// In lower case.
    pub name: Vec<u8>,
    /// The type of its length, if it is a list.
    pub length: Option<Type>,
    pub kind: Type,
}

pub struct Element {
    /// In lower case.
    pub name: String,
    pub count: u64,
    pub properties: Vec<Property>,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

pub struct Header {
    pub elements: Vec<Element>,
    /// The names on its `TextureFile` comments.
    pub textures: Vec<Vec<u8>>,
    /// Its length in bytes.
    pub size: usize,
    lines: usize,
    encoding: Encoding,
}

impl Type {
    fn parse(name: &[u8]) -> Result<Self> {
        Ok(match name {
            b"char" | b"int8" => Self::Signed(1),
            b"short" | b"int16" => Self::Signed(2),
            b"int" | b"int32" => Self::Signed(4),
            b"long" | b"int64" => Self::Signed(8),
            b"uchar" | b"uint8" | b"bool" => Self::Unsigned(1),
            b"ushort" | b"uint16" => Self::Unsigned(2),
            b"uint" | b"uint32" => Self::Unsigned(4),
            b"ulong" | b"uint64" => Self::Unsigned(8),
            b"half" | b"float16" => Self::Float(2),
            b"float" | b"float32" => Self::Float(4),
            b"double" | b"float64" => Self::Float(8),
            _ => refuse!("{:.40} is not a type of number", names::text(name)),
        })
    }

    /// The number that the low bytes of `bits` hold.
    fn value(self, bits: u64) -> f64 {
        match self {
            Self::Unsigned(_) => bits as f64,
            Self::Signed(size) => ((bits << (64 - 8 * size)) as i64 >> (64 - 8 * size)) as f64,
            Self::Float(8) => f64::from_bits(bits),
            Self::Float(4) => f32::from_bits(bits as u32).into(),
            Self::Float(_) => half::f16::from_bits(bits as u16).into(),
        }
    }
}

impl Header {
    /// Reads the header at the start of `bytes`.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut lines = Lines::new(bytes)?;
        if !lines.rest.trim_ascii_start().get(..3).is_some_and(|magic| magic.eq_ignore_ascii_case(b"ply")) {
            refuse!("not a PLY file: it does not begin with `ply`");
        }
        let mut header =
            Self { elements: Vec::new(), textures: Vec::new(), size: 0, lines: 0, encoding: Encoding::Text };
        while let Some(line) = lines.next()?.filter(|_| !lines.rest.is_empty() || bytes.ends_with(b"\n")) {
            if line.eq_ignore_ascii_case(b"end_header") {
                return Ok(Self { size: bytes.len() - lines.rest.len(), lines: lines.number, ..header });
            }
            header.add(line).at(format_args!("line {}", lines.number))?;
        }
        refuse!("the file is truncated: it ends inside its header, before `end_header`")
    }

    fn add(&mut self, line: &[u8]) -> Result<()> {
        let lower = line.to_ascii_lowercase();
        match words(&lower).collect::<Vec<_>>()[..] {
            [b"comment" | b"obj_info", b"texturefile", _, ..] => {
                self.textures.push(first_word(first_word(line).1).1.into())
            }
            [b"format", b"ascii", ..] => self.encoding = Encoding::Text,
            [b"format", b"binary_little_endian", ..] => self.encoding = Encoding::LittleEndian,
            [b"format", b"binary_big_endian", ..] => self.encoding = Encoding::BigEndian,
            [b"format", ..] => refuse!("the format must be ascii, binary_little_endian or binary_big_endian"),
            [b"element", name, count, ..] => {
                let count = whole(number(count)?)?;
                self.elements.push(Element { name: names::text(name).into(), count, properties: Vec::new() });
            }
            [b"property", b"list", length, kind, name, ..] => self.add_property(Some(length), kind, name)?,
            [b"property", kind, name, ..] => self.add_property(None, kind, name)?,
            [b"element" | b"property", ..] => refuse!("it is cut short"),
            // Writers leave remarks without `comment` before them.
            _ => {}
        }
        Ok(())
    }

    fn add_property(&mut self, length: Option<&[u8]>, kind: &[u8], name: &[u8]) -> Result<()> {
        let Some(element) = self.elements.last_mut() else { refuse!("a property comes before any element") };
        let (length, kind) = (length.map(Type::parse).transpose()?, Type::parse(kind)?);
        element.properties.push(Property { name: name.into(), length, kind });
        Ok(())
    }

    /// Reads `body`, which is what follows the header.
    pub fn values<'a>(&self, body: &'a [u8]) -> Values<'a> {
        Values { encoding: self.encoding, lines: Lines { rest: body, number: self.lines }, line: &[] }
    }
}

fn whole(count: f64) -> Result<u64> {
    if count < 0.0 || count.fract() != 0.0 {
        refuse!("{count} is not a count");
    }
    Ok(count as u64)
}

/// The numbers after a header.
pub struct Values<'a> {
    encoding: Encoding,
    lines: Lines<'a>,
    /// What is left of the current line of text.
    line: &'a [u8],
}

impl Values<'_> {
    /// Reads one row of `element`, and gives `take` each number with the index of its property.
    pub fn row(&mut self, element: &Element, mut take: impl FnMut(usize, f64)) -> Result<()> {
        if self.encoding == Encoding::Text {
            self.next_line()?;
        }
        for (index, property) in element.properties.iter().enumerate() {
            let Some(length) = property.length else {
                take(index, self.next(property.kind)?);
                continue;
            };
            let length = self.next(length)?;
            for _ in 0..self.here(whole(length))? {
                // A strip is one list, which may go on for many lines.
                if self.encoding == Encoding::Text && self.line.is_empty() && element.name == "tristrips" {
                    self.next_line()?;
                }
                take(index, self.next(property.kind)?);
            }
        }
        Ok(())
    }

    /// Puts the line, if there are lines, in front of an error.
    pub fn here<T>(&self, result: Result<T>) -> Result<T> {
        if self.encoding == Encoding::Text {
            result.at(format_args!("line {}", self.lines.number))
        } else {
            result
        }
    }

    fn next_line(&mut self) -> Result<()> {
        while let Some(line) = self.lines.next()? {
            if !(line.starts_with(b"comment") || line.starts_with(b"#")) {
                self.line = line;
                return Ok(());
            }
        }
        refuse!(
            "the file is truncated: it ends at line {}, before all that its header counts",
            self.lines.number
        )
    }

    fn next(&mut self, kind: Type) -> Result<f64> {
        if self.encoding == Encoding::Text {
            let word;
            (word, self.line) = first_word(self.line);
            if word.is_empty() {
                refuse!(
                    "line {} has fewer numbers than the header says; is the file truncated?",
                    self.lines.number
                );
            }
            return self.here(number(word));
        }
        let (Type::Signed(size) | Type::Unsigned(size) | Type::Float(size)) = kind;
        let Some((bytes, rest)) = self.lines.rest.split_at_checked(size) else {
            refuse!("the file is truncated: it ends before all that its header counts");
        };
        self.lines.rest = rest;
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let big = self.encoding == Encoding::BigEndian;
        Ok(kind.value(if big { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }))
    }
}
