//! What shaders find at their bindings, and the descriptor sets that hold it.

use ash::vk::{self, DescriptorType as Kind};

use super::{Gpu, Image, Sampler, Span, Use};
use crate::Result;

const SETS_IN_POOL: u32 = 64;

/// What a shader finds at a binding.
#[derive(Clone, Copy)]
pub enum Descriptor<'a> {
    Uniform(Span),
    /// A storage buffer.
    /// Validation sees what is bound, so tests of barriers use this in place of an address.
    #[cfg(test)]
    Buffer(Span),
    /// An image's colour, or its depth alone.
    Sampled(&'a Image, &'a Sampler),
    /// An image's stencil alone, as unsigned integers.
    Stencil(&'a Image, &'a Sampler),
    Storage(&'a Image),
}

/// A descriptor as bare handles.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Entry {
    #[default]
    Unbound,
    Buffer(Kind, Span),
    Image(Kind, vk::ImageView, vk::Sampler),
}

impl From<Descriptor<'_>> for Entry {
    fn from(descriptor: Descriptor) -> Self {
        let sampled =
            |view, sampler: &Sampler| Self::Image(Kind::COMBINED_IMAGE_SAMPLER, view, sampler.0.raw);
        match descriptor {
            Descriptor::Uniform(span) => Self::Buffer(Kind::UNIFORM_BUFFER, span),
            #[cfg(test)]
            Descriptor::Buffer(span) => Self::Buffer(Kind::STORAGE_BUFFER, span),
            Descriptor::Sampled(image, sampler) => sampled(image.sampled_view(), sampler),
            Descriptor::Stencil(image, sampler) => sampled(image.stencil_view(), sampler),
            Descriptor::Storage(image) => Self::Image(Kind::STORAGE_IMAGE, image.view(), vk::Sampler::null()),
        }
    }
}

/// One command buffer's sets of one layout.
///
/// A frame binds much what the last one did, in the same order. So the sets are kept, handed out in that
/// order again, and written only where they differ: most frames allocate nothing and write little.
pub(super) struct Sets {
    layout: vk::DescriptorSetLayout,
    kinds: Vec<Kind>,
    pools: Vec<Pool>,
    sets: Vec<vk::DescriptorSet>,
    /// What each set holds, one after another.
    held: Vec<Entry>,
    taken: usize,
}

impl Sets {
    pub fn new(layout: vk::DescriptorSetLayout, kinds: &[Kind]) -> Self {
        Self { layout, kinds: kinds.into(), pools: vec![], sets: vec![], held: vec![], taken: 0 }
    }

    /// Makes every set free again. The GPU must have finished with them, and all that they name be alive.
    pub fn rewind(&mut self) {
        self.taken = 0;
    }

    /// A set that holds `entries`, one for each binding.
    pub fn take(&mut self, gpu: &Gpu, entries: &[Entry]) -> Result<vk::DescriptorSet> {
        if self.taken == self.sets.len() {
            self.grow(gpu)?;
        }
        let (set, held) = (self.sets[self.taken], &mut self.held[self.taken * self.kinds.len()..]);
        self.taken += 1;
        for (binding, (entry, held)) in entries.iter().zip(held).enumerate() {
            if entry != held {
                *held = *entry;
                write(gpu, set, binding as u32, *entry);
            }
        }
        Ok(set)
    }

    fn grow(&mut self, gpu: &Gpu) -> Result<()> {
        let size = |&ty| vk::DescriptorPoolSize { ty, descriptor_count: SETS_IN_POOL };
        let sizes: Vec<_> = self.kinds.iter().map(size).collect();
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(SETS_IN_POOL).pool_sizes(&sizes);
        // SAFETY: no count is zero.
        let pool = Pool { raw: unsafe { gpu.raw.create_descriptor_pool(&info, None) }?, gpu: gpu.clone() };
        let layouts = [self.layout; SETS_IN_POOL as usize];
        let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool.raw).set_layouts(&layouts);
        // SAFETY: the pool is ours alone and was sized for these sets, and the layout outlives the recording.
        self.sets.extend(unsafe { gpu.raw.allocate_descriptor_sets(&info) }?);
        self.held.resize(self.sets.len() * self.kinds.len(), Entry::Unbound);
        self.pools.push(pool);
        Ok(())
    }
}

/// Not an `Owned`, whose drop would count as a reason for every command buffer to drop its own pools.
struct Pool {
    raw: vk::DescriptorPool,
    gpu: Gpu,
}

impl Drop for Pool {
    fn drop(&mut self) {
        let raw = self.raw;
        // SAFETY: we were its only owner, and the device waits for the GPU.
        self.gpu.retire_unnamed(move |device| unsafe { device.raw.destroy_descriptor_pool(raw, None) });
    }
}

fn write(gpu: &Gpu, set: vk::DescriptorSet, binding: u32, entry: Entry) {
    let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding);
    let (buffer, image);
    let write = match entry {
        Entry::Unbound => return,
        Entry::Buffer(kind, span) => {
            buffer = [vk::DescriptorBufferInfo { buffer: span.raw, offset: span.offset, range: span.size }];
            write.descriptor_type(kind).buffer_info(&buffer)
        }
        Entry::Image(kind, image_view, sampler) => {
            let usage = if kind == Kind::STORAGE_IMAGE { Use::Storage } else { Use::Sampled };
            image = [vk::DescriptorImageInfo { sampler, image_view, image_layout: usage.layout() }];
            write.descriptor_type(kind).image_info(&image)
        }
    };
    // SAFETY: no recording or pending work uses the set, and the handles outlive the recording that it is for.
    unsafe { gpu.raw.update_descriptor_sets(&[write], &[]) }
}
