//! Images and their views.

use std::cell::Cell;

use ash::vk::{self, ImageAspectFlags as Aspect};
use gpu_allocator::MemoryLocation;

use super::handle::{Backing, Owned};
use super::{Gpu, Use};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy)]
pub struct ImageDesc {
    pub size: [u32; 2],
    pub format: vk::Format,
    /// What shaders sample it as: `format`, or its sRGB twin.
    pub sampled_as: vk::Format,
    pub samples: u32,
    pub levels: u32,
    /// None unless shaders see it as an array.
    pub layers: Option<u32>,
    pub usage: vk::ImageUsageFlags,
}

impl ImageDesc {
    pub fn new(size: [u32; 2], format: vk::Format, usage: vk::ImageUsageFlags) -> Self {
        Self { size, format, sampled_as: format, samples: 1, levels: 1, layers: None, usage }
    }

    pub(super) fn aspects(&self) -> Aspect {
        use vk::Format;
        match self.format {
            Format::D16_UNORM | Format::D32_SFLOAT => Aspect::DEPTH,
            Format::D16_UNORM_S8_UINT | Format::D24_UNORM_S8_UINT | Format::D32_SFLOAT_S8_UINT => {
                Aspect::DEPTH | Aspect::STENCIL
            }
            _ => Aspect::COLOR,
        }
    }

    pub(super) fn range(&self) -> vk::ImageSubresourceRange {
        vk::ImageSubresourceRange::default()
            .aspect_mask(self.aspects())
            .level_count(self.levels)
            .layer_count(self.layers.unwrap_or(1))
    }
}

pub struct Image {
    /// The whole image; then the same as it is sampled, or its depth alone and its stencil alone, or each layer.
    views: Vec<Owned<vk::ImageView>>,
    pub(super) handle: Owned<vk::Image>,
    _backing: Backing,
    /// As of the commands recorded so far.
    pub(super) last_use: Cell<Use>,
    pub desc: ImageDesc,
}

impl Image {
    /// `purpose` is the heading under which the profiler counts its memory.
    pub fn new(gpu: &Gpu, purpose: &'static str, name: &str, desc: ImageDesc) -> Result<Self> {
        let ([width, height], most) = (desc.size, gpu.adapter.limits.max_image_dimension2_d);
        if width.max(height) > most {
            return Err(Error::input(format_args!(
                "{name} is {width}x{height} pixels, and this device takes at most {most} a side"
            )));
        }
        let formats = [desc.format, desc.sampled_as];
        let mut formats = vk::ImageFormatListCreateInfo::default().view_formats(&formats);
        let mut info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(desc.format)
            .extent(vk::Extent3D { width, height, depth: 1 })
            .mip_levels(desc.levels)
            .array_layers(desc.layers.unwrap_or(1))
            .samples(vk::SampleCountFlags::from_raw(desc.samples))
            .usage(desc.usage);
        let mut views = vec![(desc.format, desc.aspects())];
        if desc.sampled_as != desc.format {
            info = info.flags(vk::ImageCreateFlags::MUTABLE_FORMAT).push_next(&mut formats);
            views.push((desc.sampled_as, desc.aspects()));
        } else if desc.aspects().contains(Aspect::STENCIL) {
            views.extend([(desc.format, Aspect::DEPTH), (desc.format, Aspect::STENCIL)]);
        }
        // SAFETY: the size is within the limit, and callers use required or queried formats.
        let handle = Owned::new(gpu, name, unsafe { gpu.raw.create_image(&info, None) }?);
        // SAFETY: a query on the image just made.
        let requirements = unsafe { gpu.raw.get_image_memory_requirements(handle.raw) };
        let backing = Backing::new(gpu, purpose, requirements, MemoryLocation::GpuOnly, false)?;
        // SAFETY: the memory meets the image's requirements and is bound once.
        unsafe {
            gpu.raw.bind_image_memory(handle.raw, backing.allocation.memory(), backing.allocation.offset())
        }?;

        let kind =
            if desc.layers.is_some() { vk::ImageViewType::TYPE_2D_ARRAY } else { vk::ImageViewType::TYPE_2D };
        let whole =
            views.into_iter().map(|(format, aspect)| (kind, format, desc.range().aspect_mask(aspect)));
        let layers = (0..desc.layers.unwrap_or(0)).map(|layer| {
            (vk::ImageViewType::TYPE_2D, desc.format, desc.range().base_array_layer(layer).layer_count(1))
        });
        let views = whole.chain(layers).map(|(kind, format, range)| {
            let info = vk::ImageViewCreateInfo::default()
                .image(handle.raw)
                .view_type(kind)
                .format(format)
                .subresource_range(range);
            // SAFETY: the view has one of the image's formats and a part of its range.
            Ok(Owned::new(gpu, name, unsafe { gpu.raw.create_image_view(&info, None) }?))
        });
        let views = views.collect::<Result<_>>()?;
        Ok(Self { views, handle, _backing: backing, last_use: Cell::new(Use::Discarded), desc })
    }

    /// Lets the next use throw the contents away.
    pub fn discard(&self) {
        self.last_use.set(Use::Discarded);
    }

    /// Whether it is new, or has not been used since [`Image::discard`].
    pub fn is_discarded(&self) -> bool {
        self.last_use.get() == Use::Discarded
    }

    pub(super) fn view(&self) -> vk::ImageView {
        self.views[0].raw
    }

    /// The colour, or the depth alone.
    pub(super) fn sampled_view(&self) -> vk::ImageView {
        self.views.get(1).filter(|_| self.desc.layers.is_none()).unwrap_or(&self.views[0]).raw
    }

    pub(super) fn layer_view(&self, layer: u32) -> vk::ImageView {
        self.views[1 + layer as usize].raw
    }

    pub(super) fn stencil_view(&self) -> vk::ImageView {
        self.views[2].raw
    }
}
