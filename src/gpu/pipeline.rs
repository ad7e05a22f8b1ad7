//! Pipelines and their layout.

use ash::vk;

use super::handle::Owned;
use super::{Gpu, Image, ImageDesc, RenderPass, Sampler};
use crate::Result;

/// The size of push constants that every device has.
pub(super) const PUSH_BYTES: u32 = 128;
pub(super) const STAGES: vk::ShaderStageFlags = vk::ShaderStageFlags::from_raw(
    vk::ShaderStageFlags::VERTEX.as_raw()
        | vk::ShaderStageFlags::FRAGMENT.as_raw()
        | vk::ShaderStageFlags::COMPUTE.as_raw(),
);

/// One set of descriptors, and push constants.
pub struct Layout {
    pub(super) handle: Owned<vk::PipelineLayout>,
    pub(super) set: Owned<vk::DescriptorSetLayout>,
    pub(super) kinds: Vec<vk::DescriptorType>,
    /// Lavapipe 22 crashes on a set with an unwritten sampler, even one that no shader uses, so each starts with this.
    /// Its image is never made ready, so validation still reports a shader that does use it.
    pub(super) stand_in: (Image, Sampler),
}

impl Layout {
    /// Binding `n` has the type `bindings[n]`.
    pub fn new(gpu: &Gpu, name: &str, bindings: &[vk::DescriptorType]) -> Result<Self> {
        let binding = |(index, kind): (u32, &vk::DescriptorType)| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(index)
                .descriptor_type(*kind)
                .descriptor_count(1)
                .stage_flags(STAGES)
        };
        let kinds = bindings.into();
        let bindings: Vec<_> = (0..).zip(bindings).map(binding).collect();
        let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        // SAFETY: each binding has a number of its own.
        let set = Owned::new(gpu, name, unsafe { gpu.raw.create_descriptor_set_layout(&info, None) }?);
        let (sets, push) =
            ([set.raw], [vk::PushConstantRange::default().stage_flags(STAGES).size(PUSH_BYTES)]);
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&push);
        // SAFETY: the set layout is alive and the range is one that every device has.
        let handle = Owned::new(gpu, name, unsafe { gpu.raw.create_pipeline_layout(&info, None) }?);
        let desc = ImageDesc::new([1, 1], vk::Format::R8G8B8A8_UNORM, vk::ImageUsageFlags::SAMPLED);
        let stand_in = (
            Image::new(gpu, "textures", "unbound", desc)?,
            Sampler::new(gpu, "unbound", Default::default())?,
        );
        Ok(Self { handle, set, kinds, stand_in })
    }
}

/// How a colour attachment takes a fragment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Replace,
    /// It stays as it is.
    Keep,
    /// Premultiplied alpha, over what is there.
    #[cfg_attr(not(feature = "viewer"), allow(dead_code))]
    Over,
}

/// One vertex buffer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct VertexStream {
    /// Never zero, and fixed: Metal has strides that change only from macOS 14, and none of zero.
    pub stride: u32,
    /// Formats and offsets; locations count on from the stream before.
    pub attributes: &'static [(vk::Format, u32)],
}

/// All that a draw reads. Two are the same only if they are one static, which is quick to tell.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Streams(pub &'static [VertexStream]);

impl PartialEq for Streams {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

/// The fixed-function state. Viewport, culling, winding and the stencil reference are set while recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GraphicsState {
    pub streams: Streams,
    /// Bit `n` makes stream `n` step with each instance, not each vertex.
    pub per_instance: u32,
    pub topology: vk::PrimitiveTopology,
    pub wireframe: bool,
    /// Nearer is greater.
    pub depth_test: bool,
    pub depth_write: bool,
    /// The stencil bits that take the reference wherever the depth test passes.
    pub stencil_write: u32,
    /// One for each colour attachment.
    pub blend: &'static [Blend],
}

pub struct Pipeline {
    pub(super) handle: Owned<vk::Pipeline>,
    pub(super) bind_point: vk::PipelineBindPoint,
}

fn module(gpu: &Gpu, name: &str, spirv: &[u32]) -> Result<Owned<vk::ShaderModule>> {
    let info = vk::ShaderModuleCreateInfo::default().code(spirv);
    // SAFETY: the words come from shaderc.
    Ok(Owned::new(gpu, name, unsafe { gpu.raw.create_shader_module(&info, None) }?))
}

/// Calls `build` with the stages, in which specialisation constant `n` is `constants[n]`.
fn with_stages<T>(
    gpu: &Gpu,
    name: &str,
    shaders: &[(vk::ShaderStageFlags, &[u32])],
    constants: &[u32],
    build: impl FnOnce(&[vk::PipelineShaderStageCreateInfo]) -> Result<T>,
) -> Result<T> {
    let entry = |id| vk::SpecializationMapEntry { constant_id: id, offset: id * 4, size: 4 };
    let entries: Vec<_> = (0..constants.len() as u32).map(entry).collect();
    let constants =
        vk::SpecializationInfo::default().map_entries(&entries).data(bytemuck::cast_slice(constants));
    let modules = shaders.iter().map(|(_, spirv)| module(gpu, name, spirv)).collect::<Result<Vec<_>>>()?;
    let stages = shaders.iter().zip(&modules).map(|((stage, _), module)| {
        vk::PipelineShaderStageCreateInfo::default()
            .stage(*stage)
            .module(module.raw)
            .name(c"main")
            .specialization_info(&constants)
    });
    build(&stages.collect::<Vec<_>>())
}

impl Pipeline {
    pub fn compute(layout: &Layout, name: &str, spirv: &[u32], constants: &[u32]) -> Result<Self> {
        let gpu = &layout.handle.gpu;
        with_stages(gpu, name, &[(vk::ShaderStageFlags::COMPUTE, spirv)], constants, |stages| {
            let info = vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(layout.handle.raw);
            // SAFETY: the module and the layout are alive for the call.
            let made = unsafe { gpu.raw.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) };
            let handle = Owned::new(gpu, name, made.map_err(|(_, error)| error)?[0]);
            Ok(Self { handle, bind_point: vk::PipelineBindPoint::COMPUTE })
        })
    }

    /// Without a fragment shader it writes only depth and stencil.
    pub fn graphics(
        layout: &Layout,
        name: &str,
        pass: &RenderPass,
        (vertex, fragment): (&[u32], Option<&[u32]>),
        constants: &[u32],
        state: &GraphicsState,
    ) -> Result<Self> {
        assert_eq!(state.blend.len(), pass.colors, "each colour attachment needs its blend");
        let gpu = &layout.handle.gpu;
        let (mut bindings, mut attributes) = (vec![], vec![]);
        for (binding, stream) in (0..).zip(state.streams.0) {
            let rate = if state.per_instance >> binding & 1 == 1 {
                vk::VertexInputRate::INSTANCE
            } else {
                vk::VertexInputRate::VERTEX
            };
            bindings.push(vk::VertexInputBindingDescription {
                binding,
                stride: stream.stride,
                input_rate: rate,
            });
            for &(format, offset) in stream.attributes {
                let location = attributes.len() as u32;
                attributes.push(vk::VertexInputAttributeDescription { location, binding, format, offset });
            }
        }
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(state.topology);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let wireframe = state.wireframe && gpu.adapter.features.fill_mode_non_solid == vk::TRUE;
        let raster = vk::PipelineRasterizationStateCreateInfo::default()
            .polygon_mode(if wireframe { vk::PolygonMode::LINE } else { vk::PolygonMode::FILL })
            .line_width(1.0);
        let multisample = vk::PipelineMultisampleStateCreateInfo::default()
            .rasterization_samples(vk::SampleCountFlags::from_raw(pass.samples));
        let stencil = vk::StencilOpState {
            fail_op: vk::StencilOp::KEEP,
            pass_op: vk::StencilOp::REPLACE,
            depth_fail_op: vk::StencilOp::KEEP,
            compare_op: vk::CompareOp::ALWAYS,
            compare_mask: 0,
            write_mask: state.stencil_write,
            reference: 0,
        };
        let depth_stencil = vk::PipelineDepthStencilStateCreateInfo::default()
            .depth_test_enable(state.depth_test)
            .depth_write_enable(state.depth_write)
            .depth_compare_op(vk::CompareOp::GREATER_OR_EQUAL)
            .stencil_test_enable(state.stencil_write != 0)
            .front(stencil)
            .back(stencil);
        let blends: Vec<_> = state.blend.iter().map(|blend| blend.state()).collect();
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&blends);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&[
            vk::DynamicState::VIEWPORT,
            vk::DynamicState::SCISSOR,
            vk::DynamicState::CULL_MODE,
            vk::DynamicState::FRONT_FACE,
            vk::DynamicState::STENCIL_REFERENCE,
        ]);

        let mut shaders = vec![(vk::ShaderStageFlags::VERTEX, vertex)];
        shaders.extend(fragment.map(|spirv| (vk::ShaderStageFlags::FRAGMENT, spirv)));
        with_stages(gpu, name, &shaders, constants, |stages| {
            let info = vk::GraphicsPipelineCreateInfo::default()
                .stages(stages)
                .vertex_input_state(&input)
                .input_assembly_state(&assembly)
                .viewport_state(&viewport)
                .rasterization_state(&raster)
                .multisample_state(&multisample)
                .depth_stencil_state(&depth_stencil)
                .color_blend_state(&blend)
                .dynamic_state(&dynamic)
                .layout(layout.handle.raw)
                .render_pass(pass.handle.raw);
            // SAFETY: all that `info` points to is alive for the call, and uses only enabled features.
            let made = unsafe { gpu.raw.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
            let handle = Owned::new(gpu, name, made.map_err(|(_, error)| error)?[0]);
            Ok(Self { handle, bind_point: vk::PipelineBindPoint::GRAPHICS })
        })
    }
}

impl Blend {
    fn state(self) -> vk::PipelineColorBlendAttachmentState {
        use vk::BlendFactor as Factor;
        let (new, old) = match self {
            Self::Replace | Self::Keep => (Factor::ONE, Factor::ZERO),
            Self::Over => (Factor::ONE, Factor::ONE_MINUS_SRC_ALPHA),
        };
        vk::PipelineColorBlendAttachmentState::default()
            .blend_enable(self == Self::Over)
            .src_color_blend_factor(new)
            .dst_color_blend_factor(old)
            .src_alpha_blend_factor(new)
            .dst_alpha_blend_factor(old)
            .color_write_mask(if self == Self::Keep {
                vk::ColorComponentFlags::empty()
            } else {
                vk::ColorComponentFlags::RGBA
            })
    }
}
