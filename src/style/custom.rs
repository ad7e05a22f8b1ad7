//! A user's effect with the values that one object gives it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::effect::{Effect, Recipe, Shader};
use super::file::{EffectFile, ImageUse};
use super::param::{Kind, Param, Table, Value};

/// An effect from a GLSL file. Its parameters are read and set by name, through [`Table`].
#[derive(Debug, Clone)]
pub struct Custom {
    file: Arc<EffectFile>,
    /// The values that were set. One whose uniform has gone stays, in case a later save brings it back.
    values: BTreeMap<&'static str, Value>,
}

impl Custom {
    /// The effect with its defaults.
    pub fn new(file: impl Into<Arc<EffectFile>>) -> Self {
        Self { file: file.into(), values: BTreeMap::new() }
    }

    /// Its file.
    pub fn file(&self) -> &Arc<EffectFile> {
        &self.file
    }

    /// The same values for another version of the file, each brought into its new range.
    pub(crate) fn reread(&self, file: Arc<EffectFile>) -> Self {
        let mut values = self.values.clone();
        for param in &file.params {
            if let Some((value, (min, max))) = values.get_mut(param.name).zip(param.range) {
                value.numbers_mut().iter_mut().for_each(|n| *n = n.clamp(min, max));
            }
        }
        Self { file, values }
    }

    fn value(&self, index: usize) -> &Value {
        let param = &self.file.params[index];
        let own = self.values.get(param.name).filter(|value| fits(param, value));
        own.unwrap_or(&self.file.uniforms[index].default)
    }
}

/// Whether `value` has the type of a uniform.
fn fits(param: &Param, value: &Value) -> bool {
    let whole = matches!(param.kind, Kind::Whole | Kind::Wholes(_));
    value.numbers().iter().all(|n| (*n as f32).is_finite() && (!whole || n.fract() == 0.0))
        && match (param.kind, value) {
            (Kind::Numbers(count) | Kind::Wholes(count), Value::Numbers(list)) => list.len() == count,
            (Kind::Choice(words), Value::Text(word)) => words.contains(&word.as_str()),
            (Kind::Number | Kind::Whole, Value::Number(_))
            | (Kind::Flag, Value::Flag(_))
            | (Kind::Color, Value::Color(_))
            | (Kind::Rgba, Value::Rgba(..))
            | (Kind::Vector, Value::Vector(_))
            | (Kind::File, Value::Text(_) | Value::Auto) => true,
            _ => false,
        }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.file == other.file && (0..self.file.params.len()).all(|it| self.value(it) == other.value(it))
    }
}

impl Table for Custom {
    fn name(&self) -> &'static str {
        self.file.name
    }

    fn doc(&self) -> &str {
        &self.file.doc
    }

    fn params(&self) -> &[Param] {
        &self.file.params
    }

    fn get(&self, name: &str) -> Option<Value> {
        Some(self.value(self.params().iter().position(|param| param.name == name)?).clone())
    }

    fn set(&mut self, name: &str, value: Value) -> bool {
        let param = self.file.params.iter().find(|param| param.name == name && fits(param, &value));
        param.map(|param| self.values.insert(param.name, value)).is_some()
    }

    fn defaults(&self) -> Box<dyn Table> {
        Box::new(Self::new(self.file.clone()))
    }

    fn words(&self) -> Vec<u32> {
        let mut words = Vec::new();
        for (index, (param, uniform)) in self.params().iter().zip(&self.file.uniforms).enumerate() {
            match (param.kind, self.value(index)) {
                (_, Value::Flag(on)) => words.push((*on).into()),
                (_, Value::Color(color)) => words.extend(color.linear().map(f32::to_bits)),
                (_, Value::Rgba(color, alpha)) => {
                    words.extend(color.linear().map(f32::to_bits));
                    words.push((f32::from(*alpha) / 255.0).to_bits());
                }
                (Kind::Choice(choices), Value::Text(word)) => {
                    let chosen = choices.iter().position(|it| it == word).unwrap_or(0);
                    words.push(uniform.numbers[chosen].cast_unsigned());
                }
                (Kind::Whole | Kind::Wholes(_), value) => {
                    words.extend(value.numbers().iter().map(|n| *n as i64 as u32))
                }
                (_, value) => words.extend(value.numbers().iter().map(|n| (*n as f32).to_bits())),
            }
        }
        words
    }
}

impl Effect for Custom {
    fn recipe(&self) -> Recipe<'_> {
        let hooks = self.file.hooks;
        Recipe {
            shader: Shader::File(&self.file),
            hooks,
            // Holes show the far side.
            two_sided: hooks.cutout,
            writes_alpha: self.file.see_through,
            cuts_out: hooks.cutout,
            reads_box: true,
            ..Recipe::NONE
        }
    }

    fn image_use(&self, n: usize) -> ImageUse {
        self.file.images[n]
    }
}
