//! Render pass objects, each with its framebuffer.

use ash::vk;

use super::handle::Owned;
use super::{Gpu, Image, Use};
use crate::Result;

/// What a render pass starts from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Load {
    Keep,
    /// This value in every channel.
    Clear(f32),
}

/// An image that a render pass draws to. Whatever it loads, it stores.
#[derive(Clone, Copy)]
pub struct Attachment<'a> {
    pub image: &'a Image,
    /// For colour or depth.
    pub load: Load,
    /// None if the image has no stencil.
    pub stencil: Option<Load>,
}

impl Attachment<'_> {
    pub fn usage(&self) -> Use {
        let color = self.image.desc.aspects() == vk::ImageAspectFlags::COLOR;
        if color { Use::ColorTarget } else { Use::DepthStencilTarget }
    }
}

pub struct RenderPass {
    pub(super) framebuffer: Owned<vk::Framebuffer>,
    pub(super) handle: Owned<vk::RenderPass>,
    pub(super) clears: Vec<vk::ClearValue>,
    pub(super) size: [u32; 2],
    pub(super) samples: u32,
    pub(super) colors: usize,
}

impl RenderPass {
    /// The attachments, colours first, share one size and sample count and must outlive its use.
    pub fn new(gpu: &Gpu, name: &str, attachments: &[Attachment]) -> Result<Self> {
        let views: Vec<_> = attachments.iter().map(|attachment| attachment.image.view()).collect();
        Self::over(gpu, name, attachments, &views)
    }

    /// One that draws over what one layer of an array holds.
    pub fn over_layer(gpu: &Gpu, name: &str, image: &Image, layer: u32) -> Result<Self> {
        Self::over(
            gpu,
            name,
            &[Attachment { image, load: Load::Keep, stencil: None }],
            &[image.layer_view(layer)],
        )
    }

    fn over(gpu: &Gpu, name: &str, attachments: &[Attachment], views: &[vk::ImageView]) -> Result<Self> {
        let operation = |load| match load {
            Load::Keep => vk::AttachmentLoadOp::LOAD,
            Load::Clear(_) => vk::AttachmentLoadOp::CLEAR,
        };
        let value = |load| if let Load::Clear(value) = load { value } else { 0.0 };
        let (mut descriptions, mut clears, mut colors, mut depth) = (vec![], vec![], vec![], None);
        for (index, attachment) in attachments.iter().enumerate() {
            // Layouts change in our own barriers, never in the render pass.
            let layout = attachment.usage().layout();
            descriptions.push(vk::AttachmentDescription {
                flags: vk::AttachmentDescriptionFlags::empty(),
                format: attachment.image.desc.format,
                samples: vk::SampleCountFlags::from_raw(attachment.image.desc.samples),
                load_op: operation(attachment.load),
                store_op: vk::AttachmentStoreOp::STORE,
                stencil_load_op: attachment.stencil.map_or(vk::AttachmentLoadOp::DONT_CARE, operation),
                stencil_store_op: match attachment.stencil {
                    Some(_) => vk::AttachmentStoreOp::STORE,
                    None => vk::AttachmentStoreOp::DONT_CARE,
                },
                initial_layout: layout,
                final_layout: layout,
            });
            let reference = vk::AttachmentReference { attachment: index as u32, layout };
            if attachment.usage() == Use::ColorTarget {
                colors.push(reference);
                clears.push(vk::ClearValue {
                    color: vk::ClearColorValue { float32: [value(attachment.load); 4] },
                });
            } else {
                depth = Some(reference);
                let stencil = attachment.stencil.map_or(0.0, value) as u32;
                let depth_stencil = vk::ClearDepthStencilValue { depth: value(attachment.load), stencil };
                clears.push(vk::ClearValue { depth_stencil });
            }
        }
        let mut subpass = [vk::SubpassDescription::default().color_attachments(&colors)];
        if let Some(depth) = &depth {
            subpass[0] = subpass[0].depth_stencil_attachment(depth);
        }
        let info = vk::RenderPassCreateInfo::default().attachments(&descriptions).subpasses(&subpass);
        // SAFETY: every reference indexes `descriptions`, and all of it outlives the call.
        let handle = Owned::new(gpu, name, unsafe { gpu.raw.create_render_pass(&info, None) }?);

        let first = attachments[0].image.desc;
        let info = vk::FramebufferCreateInfo::default()
            .render_pass(handle.raw)
            .attachments(views)
            .width(first.size[0])
            .height(first.size[1])
            .layers(1);
        // SAFETY: the render pass was described from these very images.
        let framebuffer = Owned::new(gpu, name, unsafe { gpu.raw.create_framebuffer(&info, None) }?);
        Ok(Self {
            framebuffer,
            handle,
            clears,
            size: first.size,
            samples: first.samples,
            colors: colors.len(),
        })
    }
}
