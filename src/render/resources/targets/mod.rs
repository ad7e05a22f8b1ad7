//! The images that a frame draws to, and the render passes over them.

pub mod clear_by_copy;
pub mod depth_pyramid;
pub mod oit;
pub mod post;
pub mod shadow_maps;
pub mod tile_lists;

use std::cell::RefCell;
use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Arc;

use ash::vk::{Format, ImageUsageFlags as Usage};

use self::depth_pyramid::DepthPyramid;
use self::post::PostTargets;
use self::shadow_maps::ShadowMaps;
use crate::Result;
use crate::gpu::{Attachment, Gpu, Image, ImageDesc, Load, RenderPass};
use crate::render::blocks::STENCIL_NONE;
use crate::render::resources::targets::tile_lists::TileLists;
use crate::render::{DepthFormat, Options};

const LINEAR: Format = Format::R16G16B16A16_SFLOAT;
const BYTES: Format = Format::R8G8B8A8_UNORM;
const SRGB: Format = Format::R8G8B8A8_SRGB;

/// Colours are linear and premultiplied, up to `picture`.
pub struct Targets {
    render_passes: RefCell<BTreeMap<(&'static str, usize), Arc<RenderPass>>>,
    pub color: Image,
    pub depth_stencil: Image,
    pub depth_format: DepthFormat,
    pub depth_pyramid: DepthPyramid,
    pub shadow: Option<ShadowMaps>,
    /// None if `color` has one sample.
    pub resolved: Option<Image>,
    /// sRGB with straight alpha.
    pub picture: Image,
    /// What to copy over each of [`Targets::cleared`]; none if load operations clear them.
    pub blanks: Vec<Image>,
    pub tile_lists: TileLists,
    pub post: PostTargets,
    /// Whether light above white is kept.
    pub hdr: bool,
}

fn cleared_depth(image: &Image) -> Attachment<'_> {
    Attachment { image, load: Load::Clear(0.0), stencil: Some(Load::Clear(STENCIL_NONE as f32)) }
}

impl Targets {
    /// They are cleared `by_copy` or by load operations.
    pub fn new(
        gpu: &Gpu,
        options: &Options,
        (depth_format, hdr): (DepthFormat, bool),
        by_copy: bool,
    ) -> Result<Self> {
        let cleared = if by_copy { Usage::TRANSFER_DST } else { Usage::empty() };
        let image = |name, desc| Image::new(gpu, "targets", name, desc);
        let desc = |format, usage| ImageDesc::new(options.size, format, usage);
        let (samples, drawn) = (options.samples, Usage::COLOR_ATTACHMENT | Usage::SAMPLED | cleared);
        let depth = Usage::DEPTH_STENCIL_ATTACHMENT | Usage::SAMPLED | cleared;
        // Opaque colours need no more than eight bits, and with four samples, bandwidth is their cost.
        let written = if gpu.adapter.tuning.encodes_in_shader { BYTES } else { SRGB };
        let color = match samples {
            1 => desc(LINEAR, drawn | Usage::STORAGE),
            _ if hdr => ImageDesc { samples, ..desc(LINEAR, drawn) },
            _ => ImageDesc { samples, sampled_as: SRGB, ..desc(written, drawn) },
        };
        let mut targets = Self {
            blanks: Vec::new(),
            render_passes: RefCell::default(),
            color: image("color", color)?,
            depth_stencil: image(
                "depth and stencil",
                ImageDesc { samples, ..desc(depth_format.raw(), depth) },
            )?,
            depth_pyramid: DepthPyramid::new(gpu, options.size)?,
            depth_format,
            shadow: None,
            post: PostTargets::new(ImageDesc { samples, ..desc(LINEAR, Usage::STORAGE) }),
            hdr,
            tile_lists: TileLists::new(gpu, options.size)?,
            resolved: (samples > 1).then(|| image("resolved", desc(LINEAR, Usage::STORAGE))).transpose()?,
            picture: image("picture", desc(BYTES, Usage::STORAGE | Usage::SAMPLED | Usage::TRANSFER_SRC))?,
        };
        if by_copy {
            targets.blanks =
                targets.cleared().iter().map(|it| clear_by_copy::blank(gpu, it)).collect::<Result<_>>()?;
        }
        Ok(targets)
    }

    /// Shadow maps of at least this many layers. They never shrink, since new ones have to be drawn whole.
    pub fn fit_shadow(&mut self, gpu: &Gpu, texels: u32, layers: u32) -> Result<&ShadowMaps> {
        let maps = self.shadow.take().filter(|maps| maps.passes.len() >= layers as usize);
        Ok(self.shadow.insert(maps.map_or_else(|| ShadowMaps::new(gpu, texels, layers), Ok)?))
    }

    /// Whether surfaces have to write `color` as sRGB.
    pub fn takes_srgb(&self) -> bool {
        self.color.desc.format == BYTES
    }

    /// The brightest light that a see-through fragment can hold. It has 16 bits for the whole range.
    pub fn brightest(&self) -> f32 {
        if self.hdr { 16.0 } else { 1.0 }
    }

    pub fn clears_by_copy(&self) -> bool {
        !self.blanks.is_empty()
    }

    /// The camera's attachments, as a frame starts.
    pub fn cleared(&self) -> [Attachment<'_>; 2] {
        [
            Attachment { image: &self.color, load: Load::Clear(0.0), stencil: None },
            cleared_depth(&self.depth_stencil),
        ]
    }

    /// The single-sampled image that image-space effects paint on.
    pub fn canvas(&self) -> &Image {
        self.resolved.as_ref().unwrap_or(&self.color)
    }

    /// Forgets the last frame, but for its shadows.
    pub fn discard(&self) {
        let always = [&self.color, &self.depth_stencil, &self.picture].into_iter();
        always.chain(&self.resolved).for_each(Image::discard);
    }

    /// Has the next frame draw all of its shadows.
    pub fn discard_shadows(&self) {
        self.shadow.iter().for_each(|maps| maps.depths.discard());
    }

    /// The render pass object of the pass `name`, whose attachments follow from their number.
    pub fn render_pass(
        &self,
        gpu: &Gpu,
        name: &'static str,
        attachments: &[Attachment],
    ) -> Result<Arc<RenderPass>> {
        let mut made = self.render_passes.borrow_mut();
        Ok(match made.entry((name, attachments.len())) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(Arc::new(RenderPass::new(gpu, name, attachments)?)).clone(),
        })
    }
}
