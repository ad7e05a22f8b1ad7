//! The images of the sun's shadows: a layer of each for a cascade.

use std::sync::Arc;

use ash::vk::{Format, ImageUsageFlags as Usage};

use crate::Result;
use crate::gpu::{Gpu, Image, ImageDesc, RenderPass};

pub struct ShadowMaps {
    pub depths: Image,
    /// For each cell between four texels, the silhouette that crosses it. See `shadow_edge.glsl`.
    pub edges: Image,
    /// One for each layer of `depths`.
    pub passes: Vec<Arc<RenderPass>>,
}

impl ShadowMaps {
    pub fn new(gpu: &Gpu, texels: u32, layers: u32) -> Result<Self> {
        let image = |name, format, usage| {
            let desc = ImageDesc::new([texels; 2], format, usage | Usage::SAMPLED);
            Image::new(gpu, "shadow", name, ImageDesc { layers: Some(layers), ..desc })
        };
        let depths = image("shadow depths", Format::D32_SFLOAT, Usage::DEPTH_STENCIL_ATTACHMENT)?;
        let passes =
            (0..layers).map(|layer| RenderPass::over_layer(gpu, "shadow", &depths, layer).map(Arc::new));
        Ok(Self {
            passes: passes.collect::<Result<_>>()?,
            edges: image("shadow edges", Format::R32_UINT, Usage::STORAGE)?,
            depths,
        })
    }
}
