//! What an effect is to the renderer, whether it is built in or a user's file.

use std::path::PathBuf;
use std::sync::Arc;

use super::file::{EffectFile, ImageUse};
use super::hooks::Hooks;
use super::param::{Kind, Table, Value};

/// A surface or an add-on. Its [`Table`] gives its name, its help and its parameters.
pub trait Effect: Table + Listed {
    /// How it is drawn with the values that it has now.
    fn recipe(&self) -> Recipe<'_>;

    /// The farthest that its `vertex` moves a point, in lengths of the object's longest side, if that is known.
    fn reach(&self) -> Option<f64> {
        None
    }

    /// How often in a second its `cutout` and its opacity change, if they hold still in between.
    fn steps_a_second(&self) -> f64 {
        f64::INFINITY
    }

    /// The weight that it gives at `time` to a morph target of this name and weight, if it has a `vertex`.
    fn morph(&self, _name: &str, weight: f32, _time: f64) -> f32 {
        weight
    }

    /// How its `n`th image is read.
    fn image_use(&self, _n: usize) -> ImageUse {
        ImageUse { color: true, ..ImageUse::DATA }
    }

    /// The path in each of its image parameters, in order.
    fn images(&self) -> Vec<(Option<PathBuf>, ImageUse)> {
        let files = self.params().iter().filter(|param| param.kind == Kind::File);
        let path = |value| match value {
            Some(Value::Text(path)) if !path.is_empty() => Some(path.into()),
            _ => None,
        };
        files.enumerate().map(|(n, param)| (path(self.get(param.name)), self.image_use(n))).collect()
    }

    /// Bit `n` is set if its `n`th optional parameter is given: to a shader, one left out reads as zero.
    fn given(&self) -> u32 {
        let optional = self.params().iter().filter(|param| param.optional).zip(0..u32::BITS);
        optional.map(|(param, bit)| u32::from(self.get(param.name) != Some(Value::Auto)) << bit).sum()
    }
}

/// Only the list in `look.rs` implements this, so an effect that is left out of it does not compile.
#[diagnostic::on_unimplemented(message = "add `{Self}` to the `effects!` list in src/style/look.rs")]
pub trait Listed {}

/// Where an effect's GLSL is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shader<'a> {
    /// It has none to run on a mesh: it draws nothing, or has passes of its own.
    None,
    /// A file of `shaders/`.
    BuiltIn(&'static str),
    /// A user's file.
    File(&'a Arc<EffectFile>),
}

/// An effect's shader, and what that needs of a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe<'a> {
    /// Its GLSL.
    pub shader: Shader<'a>,
    /// The functions that it has.
    pub hooks: Hooks,
    /// Back faces are drawn, whatever the material.
    pub two_sided: bool,
    /// All of it is see-through, whatever the material.
    pub see_through: bool,
    /// It may change opacity, so that some of it is solid and some see-through.
    pub writes_alpha: bool,
    /// Its first parameter is a colour that multiplies the model's own. Objects that differ only in it share a draw.
    pub tinted: bool,
    /// Whether a built-in surface calls `sunlight`.
    pub shadowed: bool,
    /// It cuts holes with these values. Without any, a draw keeps its early depth test.
    pub cuts_out: bool,
    /// It reads the object's box.
    pub reads_box: bool,
    /// It is told whether the model is made of a few flat faces.
    pub facets: bool,
}

impl Recipe<'static> {
    /// An effect with no shader for meshes.
    pub const NONE: Self = Self {
        shader: Shader::None,
        hooks: Hooks::NONE,
        two_sided: false,
        see_through: false,
        writes_alpha: false,
        tinted: false,
        shadowed: false,
        cuts_out: false,
        reads_box: false,
        facets: false,
    };

    /// An opaque surface that needs nothing more than its fragment shader.
    pub const fn surface(fragment: &'static str) -> Self {
        let hooks = Hooks { surface: true, ..Hooks::NONE };
        Self { shader: Shader::BuiltIn(fragment), hooks, ..Self::NONE }
    }
}
