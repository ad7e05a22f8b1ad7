//! What an object plays, and how it is posed.

use std::borrow::Cow;
use std::path::PathBuf;

use crate::style::{Kind, Param, Table, Value, Which, intern, table};

table! {
    /// One clip of an object's sequence.
    Cue "object.play" {
        /// The clip's name or index, or false for the pose at rest.
        clip: Which = Which::First;
        /// When it starts. Left out, the first starts at 0, and each other so that its fade ends with one pass of the clip before.
        at: Option<f64> = None, [0.0, 86400.0] "s";
        /// How long it takes to fade in from `at`, while the clip before plays on.
        blend: f64 = 0.0, [0.0, 60.0] "s";
        /// Whether it repeats. If not, it plays once and holds its last pose.
        r#loop: bool = true;
        /// How fast it plays.
        speed: f64 = 1.0, [0.01, 100.0];
    }
}

impl Cue {
    /// The clip with this name, looping.
    pub fn named(clip: impl Into<String>) -> Self {
        Self { clip: Which::Named(clip.into()), ..Self::default() }
    }
}

/// One of the two tables of a pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Posed {
    /// `[object.morph]`
    Morph,
    /// `[object.joint]`
    Joint,
}

impl Posed {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Morph, Self::Joint];

    /// Its key in an object.
    pub fn key(self) -> &'static str {
        match self {
            Self::Morph => "morph",
            Self::Joint => "joint",
        }
    }

    /// The declaration of the value for one name.
    pub(crate) fn param(self, name: &'static str) -> Param {
        let (kind, most, unit, doc) = match self {
            Self::Morph => (
                Kind::Number,
                10.0,
                "",
                "The weight of a morph target or an expression, in place of the clip's.",
            ),
            Self::Joint => (
                Kind::Vector,
                1e6,
                "°",
                "Turns about the joint's own X axis, then Y, then Z, on top of the clip.",
            ),
        };
        let (doc, range) = (Cow::Borrowed(doc), Some((-most, most)));
        Param { name, doc, kind, optional: true, range, step: None, unit, glsl: None }
    }

    /// The value that does nothing.
    pub(crate) fn zero(self) -> Value {
        match self {
            Self::Morph => Value::Number(0.0),
            Self::Joint => Value::Vector([0.0; 3]),
        }
    }
}

/// Values by the names that a model has. [`Table::set`] adds a name, and with [`Value::Auto`] takes it out.
#[derive(Debug, Clone, PartialEq)]
pub struct PoseTable {
    posed: Posed,
    /// Sorted by name.
    params: Vec<Param>,
    values: Vec<Value>,
}

impl PoseTable {
    /// One with no names.
    pub fn new(posed: Posed) -> Self {
        Self { posed, params: Vec::new(), values: Vec::new() }
    }

    /// Its names and values.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.params.iter().map(|param| param.name).zip(&self.values)
    }

    /// Whether it has no names.
    pub fn is_empty(&self) -> bool {
        self.params.is_empty()
    }

    /// The declaration for `name`, which is added at zero if it is missing.
    pub(crate) fn ensure(&mut self, name: &str) -> Param {
        if self.find(name).is_err() {
            self.set(name, self.posed.zero());
        }
        self.posed.param(intern(name))
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.params.binary_search_by_key(&name, |param| param.name)
    }
}

impl Table for PoseTable {
    fn name(&self) -> &'static str {
        match self.posed {
            Posed::Morph => "object.morph",
            Posed::Joint => "object.joint",
        }
    }

    fn doc(&self) -> &str {
        match self.posed {
            Posed::Morph => "Weights of morph targets and VRM expressions, by name.",
            Posed::Joint => "Turns of joints in degrees, by name, on top of the clip.",
        }
    }

    fn params(&self) -> &[Param] {
        &self.params
    }

    fn get(&self, name: &str) -> Option<Value> {
        Some(self.values[self.find(name).ok()?].clone())
    }

    fn set(&mut self, name: &str, value: Value) -> bool {
        match (self.find(name), value) {
            (Ok(at), Value::Auto) => drop((self.params.remove(at), self.values.remove(at))),
            (Err(_), Value::Auto) => {}
            (_, value) if std::mem::discriminant(&value) != std::mem::discriminant(&self.posed.zero()) => {
                return false;
            }
            (Ok(at), value) => self.values[at] = value,
            (Err(at), value) => {
                self.params.insert(at, self.posed.param(intern(name)));
                self.values.insert(at, value);
            }
        }
        true
    }

    fn defaults(&self) -> Box<dyn Table> {
        Box::new(Self { values: vec![self.posed.zero(); self.values.len()], ..self.clone() })
    }

    fn words(&self) -> Vec<u32> {
        Vec::new()
    }
}

table! {
    /// What carries the object. Its `position`, `rotation` and `scale` are then measured from there.
    Attachment "object.attach" {
        /// The other object's name.
        to: String = String::new();
        /// A joint or any node of that object's model. Left out, the object itself.
        joint: Option<String> = None;
    }
}

/// An object's clips from other files, its sequence, its pose, and what carries it.
#[derive(Debug, Clone, PartialEq)]
pub struct Character {
    /// Files whose clips its model borrows, relative to the scene's folder.
    pub clips: Vec<PathBuf>,
    /// The clips that it plays in turn, in place of `animation`.
    pub play: Vec<Cue>,
    /// Weights of morph targets and expressions.
    pub morph: PoseTable,
    /// Turns of joints.
    pub joint: PoseTable,
    /// What carries it.
    pub attach: Option<Attachment>,
}

impl Default for Character {
    fn default() -> Self {
        let [morph, joint] = Posed::ALL.map(PoseTable::new);
        Self { clips: Vec::new(), play: Vec::new(), morph, joint, attach: None }
    }
}

impl Character {
    /// Its keys in an object.
    pub(crate) const KEYS: [&str; 5] = ["clips", "play", "morph", "joint", "attach"];

    pub(crate) fn pose(&self, posed: Posed) -> &PoseTable {
        match posed {
            Posed::Morph => &self.morph,
            Posed::Joint => &self.joint,
        }
    }

    pub(crate) fn pose_mut(&mut self, posed: Posed) -> &mut PoseTable {
        match posed {
            Posed::Morph => &mut self.morph,
            Posed::Joint => &mut self.joint,
        }
    }
}
