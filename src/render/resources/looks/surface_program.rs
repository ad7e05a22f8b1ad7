//! Effects with their values, ready to run in one shader.

use glam::Vec3;

use crate::asset::Material;
use crate::render::resources::images::{self, Binding};
use crate::render::shaders::program::{self, Code, Program};
use crate::scene::World;
use crate::style::{Effect, MAX_IMAGES, Recipe, Shader, Surface, intern};
use crate::{Error, Result};

/// A program and what is bound for it.
#[derive(Debug, Default, Clone, PartialEq, Eq, Hash)]
pub struct Shading {
    pub program: Program,
    /// Its parameters.
    pub words: Vec<u32>,
    pub images: Vec<Binding>,
}

/// How faces are drawn: a surface, unless they are hidden, and any add-ons that cut them.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct SurfaceProgram {
    pub shading: Shading,
    /// None if hidden.
    pub passes: Option<Passes>,
    /// As the fields of [`Recipe`], for all its effects together.
    pub two_sided: bool,
    pub see_through: bool,
    pub writes_alpha: bool,
    pub cuts_out: bool,
    pub reads_box: bool,
    pub facets: bool,
    pub tinted: bool,
    pub shadowed: bool,
    /// Whether its surface is a user's, which may read `Surface::light`.
    pub reads_light: bool,
    /// Which of a built-in surface's optional parameters are given.
    pub given: u32,
    /// Whether any has a `cutout`, even one that cuts nothing with these values.
    pub has_cutout: bool,
}

/// The passes that a surface program is drawn in. They run in the order in which these sort.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Passes {
    /// Floors mostly have the default surface, and what is drawn before them saves shading them.
    last: bool,
    pub opaque: &'static str,
    pub translucent: &'static str,
}

impl Shading {
    pub fn of(world: &World, effects: &[&dyn Effect]) -> Self {
        let effects = || effects.iter().filter_map(|effect| Some((*effect, Code::of(*effect)?)));
        Self {
            program: effects().map(|(_, code)| code).collect(),
            words: effects().flat_map(|(effect, _)| program::words(effect)).collect(),
            images: effects().flat_map(|(effect, _)| images::of(world, effect)).map(|it| it.0).collect(),
        }
    }
}

impl SurfaceProgram {
    /// Also gives the surface's tint, which instances carry so that it does not keep them apart.
    pub fn new(world: &World, surface: &dyn Effect, cutters: &[&dyn Effect]) -> Result<(Self, Vec3)> {
        let effects = [&[surface], cutters].concat();
        let (mut shading, recipe) = (Shading::of(world, &effects), surface.recipe());
        if shading.images.len() > MAX_IMAGES {
            let names: Vec<_> = effects.iter().map(|effect| effect.name()).collect();
            return Err(Error::input(format_args!(
                "{} have {} images between them, and one surface with its cut-outs may have {MAX_IMAGES}",
                names.join(" and "),
                shading.images.len()
            )));
        }
        let mut tint = Vec3::ONE;
        if recipe.tinted {
            tint =
                Vec3::from(std::array::from_fn(|at| f32::from_bits(std::mem::take(&mut shading.words[at]))));
        }
        // A cut-out has no pass but the surface's, which then goes by its name.
        let opaque = cutters.first().unwrap_or(&surface).name();
        let passes = recipe.hooks.surface.then(|| Passes {
            last: opaque == Surface::default().table().name(),
            opaque,
            translucent: if recipe.see_through && cutters.is_empty() {
                opaque
            } else {
                intern(&format!("{opaque}.blend"))
            },
        });
        let any = |has: fn(Recipe) -> bool| effects.iter().any(|effect| has(effect.recipe()));
        let program = Self {
            shading,
            passes,
            two_sided: any(|it| it.two_sided),
            see_through: recipe.see_through,
            writes_alpha: recipe.writes_alpha,
            cuts_out: any(|it| it.cuts_out),
            reads_box: any(|it| it.reads_box),
            facets: recipe.facets,
            tinted: recipe.tinted,
            shadowed: recipe.shadowed,
            reads_light: recipe.hooks.surface && !matches!(recipe.shader, Shader::BuiltIn(_)),
            given: if matches!(recipe.shader, Shader::BuiltIn(_)) { surface.given() } else { 0 },
            has_cutout: any(|it| it.hooks.cutout),
        };
        Ok((program, tint))
    }

    /// How often its holes change, given its surface and whether add-ons cut it.
    pub fn steps_a_second(&self, surface: &dyn Effect, is_cut: bool) -> f64 {
        match (is_cut, self.has_cutout || self.writes_alpha) {
            (true, _) => f64::INFINITY,
            (false, true) => surface.steps_a_second(),
            (false, false) => 0.0,
        }
    }

    /// Whether the backs of faces with this material are drawn. A leaf that its texture cuts out has two sides.
    pub fn draws_backs(&self, material: &Material) -> bool {
        material.double_sided || self.two_sided || self.has_cutout && material.has_alpha()
    }

    /// Whether any of it can hide what is behind it, and cast a shadow.
    pub fn is_solid(&self) -> bool {
        self.passes.is_some() && !self.see_through
    }
}
