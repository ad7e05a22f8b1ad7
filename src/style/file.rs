//! A user's effect file, once it has been read.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::hooks::Hooks;
use super::param::{Param, Value};

/// The most uniforms in an effect file, images included.
pub const MAX_UNIFORMS: usize = 64;
/// The most images in an effect file.
pub const MAX_IMAGES: usize = 8;

/// An effect written in GLSL. Two are equal when their paths and their texts are.
#[derive(Debug)]
pub struct EffectFile {
    /// The file's stem.
    pub name: &'static str,
    /// Its opening `///` comment.
    pub doc: String,
    /// Where it was read from.
    pub path: PathBuf,
    /// As it was written, but with no byte-order mark and with plain line feeds.
    pub text: String,
    /// The files of its own folder that it includes, at any depth.
    pub includes: Vec<Include>,
    /// The functions that it has. A `discard` counts as a `cutout`.
    pub hooks: Hooks,
    /// Whether its surface writes `alpha`.
    pub see_through: bool,
    /// One for each uniform, in order.
    pub params: Vec<Param>,
    /// How each image is read, in order.
    pub images: Vec<ImageUse>,
    /// One for each of `params`.
    pub(crate) uniforms: Vec<Uniform>,
    pub(crate) reads: PixelReads,
}

/// A file that an effect includes.
#[derive(Debug, PartialEq, Eq)]
pub struct Include {
    /// Its path from the effect's folder, with forward slashes and no `.` or `..`.
    pub name: String,
    /// Where it was read from.
    pub path: PathBuf,
    /// With no byte-order mark and with plain line feeds.
    pub text: String,
}

/// What a [`Param`] does not say of a uniform.
#[derive(Debug)]
pub(crate) struct Uniform {
    pub default: Value,
    /// The number that each word of a choice stands for.
    pub numbers: Vec<i32>,
}

/// What a file's `post` may read of a `Pixel`. A frame works out nothing else for it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PixelReads {
    /// `inside`, here or elsewhere.
    pub inside: bool,
    pub distance: bool,
    /// `depth` or `position`, here or elsewhere.
    pub depth: bool,
    /// Its own normal, and those of other pixels.
    pub normal: bool,
    pub other_normals: bool,
    /// The colours of other pixels.
    pub other_colors: bool,
}

/// What the hints of a `sampler2D` ask for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ImageUse {
    /// It holds sRGB colours, to be read in linear light. Otherwise it holds data, read as stored.
    pub color: bool,
    /// Blocky, not filtered.
    pub nearest: bool,
    /// It tiles, along U and along V; otherwise its edge goes on.
    pub repeat: [bool; 2],
    /// What is read when the scene names no image.
    pub missing: [f32; 4],
}

impl ImageUse {
    /// A `sampler2D` with no hints.
    pub const DATA: Self = Self { color: false, nearest: false, repeat: [true; 2], missing: [1.0; 4] };
}

impl PartialEq for EffectFile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (&self.path, &self.text, &self.includes) == (&other.path, &other.text, &other.includes)
    }
}

impl Eq for EffectFile {}

impl Hash for EffectFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.name, self.text.len()).hash(state);
    }
}

/// The one copy of a name, which lasts as long as a built-in's. Reading a file again adds nothing.
pub(crate) fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    shared(&NAMES, name, || String::from(name).leak())
}

/// As [`intern`], for the words of a choice.
pub(crate) fn intern_all(words: &[&'static str]) -> &'static [&'static str] {
    static LISTS: Mutex<BTreeSet<&[&str]>> = Mutex::new(BTreeSet::new());
    shared(&LISTS, words, || words.to_vec().leak())
}

fn shared<T: Ord + ?Sized>(
    known: &Mutex<BTreeSet<&'static T>>,
    wanted: &T,
    keep: impl FnOnce() -> &'static T,
) -> &'static T {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = known.get(wanted).copied().unwrap_or_else(keep);
    known.insert(kept);
    kept
}
