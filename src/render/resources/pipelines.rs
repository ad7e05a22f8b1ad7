//! Pipelines, each built when a frame first uses it.

use std::path::PathBuf;
use std::sync::Arc;

use ash::vk::DescriptorType;

use crate::Result;
use crate::gpu::{Commands, Gpu, GraphicsState, Layout, Pipeline, RenderPass};
use crate::render::blocks::{BIND_BASE_TEXTURE, BIND_CANVAS, BIND_PICTURE};
use crate::render::shaders::program::Program;
use crate::render::shaders::variant::Constants;
use crate::render::shaders::{self, Shaders};
use crate::style::EffectFile;

/// Everything that tells one pipeline from another.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Key {
    /// A compute or vertex shader.
    pub shader: &'static str,
    pub fragment: Option<&'static str>,
    /// The effects that the fragment or compute shader includes.
    pub program: Program,
    pub flags: u32,
    pub constants: Constants,
    /// The pass that it draws in, and how it draws.
    pub graphics: Option<(&'static str, GraphicsState)>,
}

pub struct Pipelines {
    pub layout: Layout,
    shaders: Shaders,
    /// The users' effects that have been checked.
    files: Vec<Arc<EffectFile>>,
    /// They are few, and comparing keys is quicker than hashing one.
    built: Vec<Built>,
}

struct Built {
    key: Key,
    pipeline: Pipeline,
    /// The number of the one that last came after it. A frame asks for much what the last did, in the same order.
    next: usize,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, shaders: Option<PathBuf>) -> Result<Self> {
        let kind = |binding| match binding {
            ..BIND_BASE_TEXTURE => DescriptorType::UNIFORM_BUFFER,
            BIND_BASE_TEXTURE..BIND_CANVAS => DescriptorType::COMBINED_IMAGE_SAMPLER,
            _ => DescriptorType::STORAGE_IMAGE,
        };
        let layout = Layout::new(gpu, "effects", &(0..=BIND_PICTURE).map(kind).collect::<Vec<_>>())?;
        Ok(Self { layout, shaders: Shaders::new(shaders)?, files: Vec::new(), built: Vec::new() })
    }

    /// Binds the pipeline with this key, unless it is number `bound`, and gives its number.
    pub fn bind(
        &mut self,
        commands: &Commands,
        key: Key,
        pass: Option<&RenderPass>,
        bound: Option<usize>,
    ) -> Result<usize> {
        let likely = bound.into_iter().flat_map(|bound| [bound, self.built[bound].next]);
        let known =
            likely.chain(0..self.built.len()).find(|it| self.built.get(*it).is_some_and(|it| it.key == key));
        let number = known.unwrap_or(self.built.len());
        if known.is_none() {
            let pipeline = self.build(&key, pass)?;
            self.built.push(Built { key, pipeline, next: 0 });
        }
        if bound != Some(number) {
            commands.pipeline(&self.built[number].pipeline);
            bound.into_iter().for_each(|bound| self.built[bound].next = number);
        }
        Ok(number)
    }

    fn build(&mut self, key: &Key, pass: Option<&RenderPass>) -> Result<Pipeline> {
        let program = if key.graphics.is_some() { &Program::default() } else { &key.program };
        let first = self.shaders.get(key.shader, program, key.flags)?;
        let fragment =
            key.fragment.map(|name| self.shaders.get(name, &key.program, key.flags)).transpose()?;
        match key.graphics.zip(pass) {
            Some(((name, state), pass)) => Pipeline::graphics(
                &self.layout,
                name,
                pass,
                (&first, fragment.as_deref()),
                &key.constants.words(),
                &state,
            ),
            None => Pipeline::compute(&self.layout, key.shader, &first, &key.constants.words()),
        }
    }

    /// Binds any compute and any graphics pipeline; false if one kind has not been built yet.
    pub fn bind_any(&self, commands: &Commands) -> bool {
        let any = |graphics| self.built.iter().find(|it| it.key.graphics.is_some() == graphics);
        [false, true]
            .into_iter()
            .all(|graphics| any(graphics).map(|it| commands.pipeline(&it.pipeline)).is_some())
    }

    /// Checks those of the users' effects that are new.
    pub fn check(&self, files: &[Arc<EffectFile>]) -> Result<()> {
        files.iter().filter(|file| !self.files.contains(file)).try_for_each(|file| self.shaders.check(file))
    }

    /// Forgets any users' effects but these, which have been checked.
    pub fn keep_only(&mut self, files: Vec<Arc<EffectFile>>) {
        self.built.retain(|it| shaders::has_only(&it.key.program, &files));
        self.shaders.keep_only(&files);
        self.files = files;
    }

    /// For when the attachments have other formats.
    pub fn forget_drawing(&mut self) {
        self.built.retain(|it| it.key.graphics.is_none());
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
