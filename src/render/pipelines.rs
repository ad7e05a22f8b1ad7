//! Pipelines, each built when a frame first uses it.

use std::path::PathBuf;

use ash::vk::DescriptorType;

use super::blocks::{BIND_BASE_TEXTURE, BIND_CANVAS, BIND_PICTURE};
use super::shaders::Shaders;
use crate::Result;
use crate::gpu::{Commands, Gpu, GraphicsState, Layout, Pipeline, RenderPass};
use crate::outline::List;

/// Everything that tells one pipeline from another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    /// A compute or vertex shader.
    pub shader: &'static str,
    pub fragment: Option<&'static str>,
    pub flags: u32,
    pub constants: [u32; 6],
    /// Whether it is one of [`crate::outline`]'s, which have bindings of their own.
    pub portable: bool,
    /// The pass that it draws in, and how.
    pub graphics: Option<(&'static str, GraphicsState)>,
}

pub struct Pipelines {
    pub layout: Layout,
    pub portable_layout: Layout,
    shaders: Shaders,
    /// They are few, and comparing recipes is quicker than hashing one.
    built: Vec<(Recipe, Pipeline)>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, shaders: Option<PathBuf>) -> Result<Self> {
        let kind = |binding| match binding {
            ..BIND_BASE_TEXTURE => DescriptorType::UNIFORM_BUFFER,
            BIND_BASE_TEXTURE..BIND_CANVAS => DescriptorType::COMBINED_IMAGE_SAMPLER,
            _ => DescriptorType::STORAGE_IMAGE,
        };
        let layout = Layout::new(gpu, "effects", &(0..=BIND_PICTURE).map(kind).collect::<Vec<_>>())?;
        let lists = List::ALL.map(|_| DescriptorType::STORAGE_BUFFER);
        let portable_layout =
            Layout::new(gpu, "outline", &[&[DescriptorType::UNIFORM_BUFFER], &lists[..]].concat())?;
        Ok(Self { layout, portable_layout, shaders: Shaders::new(shaders)?, built: Vec::new() })
    }

    pub fn get(&mut self, recipe: Recipe, pass: Option<&RenderPass>) -> Result<&Pipeline> {
        if let Some(index) = self.built.iter().position(|(known, _)| *known == recipe) {
            return Ok(&self.built[index].1);
        }
        let first = self.shaders.get(recipe.shader, recipe.flags)?;
        let fragment = recipe.fragment.map(|name| self.shaders.get(name, recipe.flags)).transpose()?;
        let pipeline = match recipe.graphics.zip(pass) {
            Some(((name, state), pass)) => Pipeline::graphics(
                &self.layout,
                name,
                pass,
                (&first, fragment.as_deref()),
                &recipe.constants,
                &state,
            )?,
            None => {
                let layout = if recipe.portable { &self.portable_layout } else { &self.layout };
                Pipeline::compute(layout, recipe.shader, &first, &recipe.constants)?
            }
        };
        Ok(&self.built.push_mut((recipe, pipeline)).1)
    }

    /// Binds any compute and any graphics pipeline; false if one kind has not been built yet.
    pub fn bind_any(&self, commands: &Commands) -> bool {
        let any = |graphics| self.built.iter().find(|(recipe, _)| recipe.graphics.is_some() == graphics);
        [false, true].into_iter().all(|graphics| any(graphics).map(|(_, it)| commands.pipeline(it)).is_some())
    }

    pub fn reload(&mut self) -> Result<()> {
        self.shaders.reload()?;
        self.built.clear();
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.built.len()
    }
}
