//! Runs a pass: its label, its timestamps, its barriers and, if it draws, its render pass.

use std::sync::Arc;

use bytemuck::Pod;

use crate::Result;
use crate::gpu::{
    Arena, Attachment, Commands, Descriptor, Gpu, GraphicsState, Image, Queries, RenderPass, Span, Use,
};
use crate::render::blocks::{BIND_FRAME, Frame, GROUPS_IN_ROW, SurfaceArgs};
use crate::render::resources::pipelines::{Key, Pipelines};
use crate::render::resources::targets::Targets;
use crate::render::resources::targets::oit::OitLists;
use crate::render::shaders::program::Program;
use crate::render::shaders::variant::{Constants, MULTISAMPLED};

/// What a pass records with.
pub struct Recorder<'a> {
    pub gpu: &'a Gpu,
    pub commands: &'a Commands,
    pub targets: &'a Targets,
    /// Data that lasts for this frame.
    pub uploads: &'a mut Arena,
    pub pipelines: &'a mut Pipelines,
    pub queries: &'a mut Queries,
    pub names: &'a mut Vec<&'static str>,
    pub block: Frame,
    /// Where `block` is.
    pub frame: Span,
    /// None if nothing see-through is in view.
    pub oit: Option<OitLists>,
    /// The shadow maps' blocks, once the maps are drawn.
    pub cascades: Option<Span>,
    /// Whether a pass is being timed. Those within it count toward it.
    pub timing: bool,
    /// What the draws of this render pass were last told.
    pub told: Option<SurfaceArgs>,
    /// The render pass's name, and the pass itself.
    pub drawing: Option<(&'static str, Arc<RenderPass>)>,
    /// The number of the pipeline in force.
    pub bound: Option<usize>,
    /// Whether any draw so far has written the stencil.
    pub stenciled: bool,
}

impl Recorder<'_> {
    /// A timed pass that uses these images, and any buffers.
    pub fn pass(
        &mut self,
        name: &'static str,
        uses: &[(&Image, Use)],
        record: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let commands = self.commands;
        commands.labelled(name, || {
            let nested = std::mem::replace(&mut self.timing, true);
            if !nested {
                self.names.push(name);
                self.queries.begin(commands);
            }
            commands.barrier(uses);
            self.bind(BIND_FRAME, Descriptor::Uniform(self.frame));
            record(self)?;
            if !nested {
                self.queries.end(commands);
                self.timing = false;
            }
            Ok(())
        })
    }

    /// A timed pass that draws in a render pass of its own, and may sample `reads`.
    pub fn render_pass(
        &mut self,
        name: &'static str,
        attachments: &[Attachment],
        reads: &[&Image],
        draw: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let written = attachments.iter().map(|attachment| (attachment.image, attachment.usage()));
        let uses: Vec<_> = written.chain(reads.iter().map(|image| (*image, Use::Sampled))).collect();
        let render_pass = self.targets.render_pass(self.gpu, name, attachments)?;
        self.draw_in(name, &render_pass, &uses, draw)
    }

    /// The same in a given render pass, whose attachments are among `uses`.
    pub fn draw_in(
        &mut self,
        name: &'static str,
        render_pass: &Arc<RenderPass>,
        uses: &[(&Image, Use)],
        draw: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.pass(name, uses, |this| {
            this.commands.render_pass(render_pass, || {
                this.drawing = Some((name, render_pass.clone()));
                this.told = None;
                this.bind(BIND_FRAME, Descriptor::Uniform(this.frame));
                draw(this)?;
                this.drawing = None;
                Ok(())
            })
        })
    }

    pub fn bind(&self, binding: u32, descriptor: Descriptor) {
        self.commands.bind(&self.pipelines.layout, binding, descriptor);
    }

    /// Binds `items` as a uniform block.
    pub fn uniform<T: Pod>(&mut self, binding: u32, items: &[T]) -> Result<()> {
        let span = self.uploads.push(items)?;
        self.bind(binding, Descriptor::Uniform(span));
        Ok(())
    }

    /// Copies `items` to the GPU for this frame, and gives their address.
    pub fn upload<T: Pod>(&mut self, items: &[T]) -> Result<u64> {
        Ok(self.uploads.push(items)?.address)
    }

    pub fn push<T: Pod>(&self, arguments: &T) {
        self.commands.push(&self.pipelines.layout, arguments);
    }

    /// Pushes the arguments of the draws that follow, unless they have them already.
    pub fn tell(&mut self, arguments: SurfaceArgs) {
        if self.told.replace(arguments) != Some(arguments) {
            self.push(&arguments);
        }
    }

    /// Selects a compute shader.
    pub fn compute(&mut self, shader: &'static str) -> Result<()> {
        self.specialised(shader, Constants::default())
    }

    /// The same, with specialisation constants.
    pub fn specialised(&mut self, shader: &'static str, constants: Constants) -> Result<()> {
        self.compute_with(shader, &Program::default(), constants)
    }

    /// The same for a template, with the effects that it includes.
    pub fn compute_with(
        &mut self,
        shader: &'static str,
        program: &Program,
        constants: Constants,
    ) -> Result<()> {
        self.compute_variant(shader, program, 0, constants)
    }

    /// The same, with flags of its own.
    pub fn compute_variant(
        &mut self,
        shader: &'static str,
        program: &Program,
        flags: u32,
        constants: Constants,
    ) -> Result<()> {
        let flags = flags | if self.targets.color.desc.samples > 1 { MULTISAMPLED } else { 0 };
        self.select(Key { shader, program: program.clone(), flags, constants, ..Key::default() })
    }

    /// Selects shaders and state for drawing in the current render pass.
    pub fn graphics(
        &mut self,
        (shader, fragment): (&'static str, Option<&'static str>),
        program: Program,
        flags: u32,
        constants: Constants,
        state: GraphicsState,
    ) -> Result<()> {
        let graphics = self.drawing.as_ref().map(|(name, _)| (*name, state));
        self.select(Key { shader, fragment, program, flags, constants, graphics })
    }

    /// Runs a compute shader that has no specialisation constants.
    pub fn dispatch<T: Pod>(&mut self, shader: &'static str, arguments: &T, groups: [u32; 2]) -> Result<()> {
        self.compute(shader)?;
        self.push(arguments);
        self.commands.dispatch(groups);
        Ok(())
    }

    fn select(&mut self, key: Key) -> Result<()> {
        let pass = self.drawing.as_ref().map(|(_, pass)| &**pass);
        self.bound = Some(self.pipelines.bind(self.commands, key, pass, self.bound)?);
        Ok(())
    }
}

/// At least `groups` workgroups, in rows that every device can dispatch.
pub fn in_rows(groups: u32) -> [u32; 2] {
    let rows = groups.div_ceil(GROUPS_IN_ROW).max(1);
    [groups.div_ceil(rows), rows]
}
