//! The images that effects' parameters name, on the GPU. Each is uploaded once, however its effect's values change.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use ash::vk;
use half::f16;

use crate::Result;
use crate::asset::HdrImage;
use crate::gpu::{Descriptor, Gpu, Image, Sampler, Uploader};
use crate::scene::World;
use crate::style::Effect;

/// An image and how it is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Binding {
    texels: Texels,
    nearest: bool,
    repeat: [bool; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Texels {
    /// Where the world keeps them.
    At(usize),
    /// One, in half floats.
    Flat([u16; 4]),
}

#[derive(Default)]
pub struct Images {
    /// Holding the source keeps its address from being used again.
    loaded: HashMap<Texels, (Image, Option<Arc<HdrImage>>)>,
    samplers: HashMap<(bool, [bool; 2]), Sampler>,
}

/// An effect's images in order, each with its texels if it was given any.
pub fn of<'a>(
    world: &'a World,
    effect: &dyn Effect,
) -> impl Iterator<Item = (Binding, Option<&'a Arc<HdrImage>>)> + use<'a> {
    effect.images().into_iter().map(move |(path, usage)| {
        let source =
            path.and_then(|path| if usage.color { world.image(path) } else { world.raw_image(path) });
        let texels = source
            .map_or(Texels::Flat(usage.missing.map(half_float)), |it| Texels::At(Arc::as_ptr(it).addr()));
        (Binding { texels, nearest: usage.nearest, repeat: usage.repeat }, source)
    })
}

impl Images {
    /// Uploads an image if it is new.
    pub fn load(
        &mut self,
        gpu: &Gpu,
        uploader: &mut Uploader,
        binding: Binding,
        source: Option<&Arc<HdrImage>>,
    ) -> Result<()> {
        if let Entry::Vacant(entry) = self.samplers.entry((binding.nearest, binding.repeat)) {
            entry.insert(sampler(gpu, binding)?);
        }
        if let Entry::Vacant(entry) = self.loaded.entry(binding.texels) {
            let (size, texels) = match (binding.texels, source) {
                (Texels::Flat(texel), _) => ([1, 1], texel.into()),
                (_, source) => {
                    let source = source.expect("an image that was given has texels");
                    (
                        [source.width, source.height],
                        source.rgba.as_flattened().iter().copied().map(half_float).collect::<Vec<_>>(),
                    )
                }
            };
            let format = vk::Format::R16G16B16A16_SFLOAT;
            let image = uploader.texture("an effect's image", size, format, bytemuck::cast_slice(&texels))?;
            entry.insert((image, source.cloned()));
        }
        Ok(())
    }

    pub fn keep_only(&mut self, wanted: impl Iterator<Item = Binding>) {
        let wanted: HashSet<_> = wanted.map(|binding| binding.texels).collect();
        self.loaded.retain(|texels, _| wanted.contains(texels));
    }

    pub fn descriptor(&self, binding: Binding) -> Descriptor<'_> {
        Descriptor::Sampled(
            &self.loaded[&binding.texels].0,
            &self.samplers[&(binding.nearest, binding.repeat)],
        )
    }
}

fn sampler(gpu: &Gpu, binding: Binding) -> Result<Sampler> {
    let [u, v] = binding.repeat.map(|repeat| match repeat {
        true => vk::SamplerAddressMode::REPEAT,
        false => vk::SamplerAddressMode::CLAMP_TO_EDGE,
    });
    let filter = if binding.nearest { vk::Filter::NEAREST } else { vk::Filter::LINEAR };
    let info = vk::SamplerCreateInfo::default()
        .mag_filter(filter)
        .min_filter(filter)
        .mipmap_mode(vk::SamplerMipmapMode::LINEAR)
        .max_lod(if binding.nearest { 0.0 } else { vk::LOD_CLAMP_NONE })
        .address_mode_u(u)
        .address_mode_v(v);
    Sampler::new(gpu, "an effect's image", info)
}

/// The nearest 16-bit float that is finite and not negative. Every device can filter those.
fn half_float(value: f32) -> u16 {
    f16::from_f32(if value > 0.0 { value.min(f16::MAX.into()) } else { 0.0 }).to_bits()
}
