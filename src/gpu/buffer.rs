//! Buffers. Shaders reach them by address, so a storage descriptor's size limit never applies.

use ash::vk;
use gpu_allocator::MemoryLocation;

use super::Gpu;
use super::handle::{Backing, Owned};
use crate::Result;

/// Who writes a buffer and who reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Device,
    Upload,
    Readback,
}

pub struct Buffer {
    _handle: Owned<vk::Buffer>,
    backing: Backing,
    span: Span,
}

/// A range of a buffer, good for as long as that buffer lives.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub(super) raw: vk::Buffer,
    pub(super) offset: u64,
    pub size: u64,
    /// Zero for no buffer.
    pub address: u64,
}

impl Span {
    /// Where it starts in its buffer, counted in indices of 32 bits.
    pub fn first_index(self) -> u32 {
        (self.offset / 4) as u32
    }

    pub fn slice(self, offset: u64, size: u64) -> Self {
        assert!(offset + size <= self.size, "a slice must lie within its buffer");
        Self { raw: self.raw, offset: self.offset + offset, size, address: self.address + offset }
    }
}

impl Buffer {
    /// `purpose` is the heading under which the profiler counts its memory.
    pub fn new(gpu: &Gpu, purpose: &'static str, name: &str, size: u64, memory: Memory) -> Result<Self> {
        use vk::BufferUsageFlags as Usage;
        let usage = Usage::TRANSFER_SRC
            | Usage::TRANSFER_DST
            | Usage::UNIFORM_BUFFER
            | Usage::STORAGE_BUFFER
            | Usage::INDEX_BUFFER
            | Usage::VERTEX_BUFFER
            | Usage::INDIRECT_BUFFER
            | Usage::SHADER_DEVICE_ADDRESS;
        let info = vk::BufferCreateInfo::default().size(size.max(4)).usage(usage);
        // SAFETY: the size is not zero, and buffer addresses are enabled.
        let handle = Owned::new(gpu, name, unsafe { gpu.raw.create_buffer(&info, None) }?);
        // SAFETY: a query on the buffer just made.
        let mut requirements = unsafe { gpu.raw.get_buffer_memory_requirements(handle.raw) };
        // Shaders may read whole vectors from its start.
        requirements.alignment = requirements.alignment.max(16);
        let location = match memory {
            Memory::Device => MemoryLocation::GpuOnly,
            Memory::Upload => MemoryLocation::CpuToGpu,
            Memory::Readback => MemoryLocation::GpuToCpu,
        };
        let backing = Backing::new(gpu, purpose, requirements, location, true)?;
        // SAFETY: the memory meets the buffer's requirements and is bound once, before the query.
        let address = unsafe {
            gpu.raw.bind_buffer_memory(
                handle.raw,
                backing.allocation.memory(),
                backing.allocation.offset(),
            )?;
            gpu.raw.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(handle.raw))
        };
        Ok(Self { span: Span { raw: handle.raw, offset: 0, size, address }, _handle: handle, backing })
    }

    /// Makes `slot` hold a buffer of at least `size` bytes. If it has to grow, its contents are lost.
    pub fn reserve(
        slot: &mut Option<Self>,
        gpu: &Gpu,
        purpose: &'static str,
        name: &str,
        size: u64,
        memory: Memory,
    ) -> Result<Span> {
        let held = slot.take_if(|buffer| buffer.span.size < size).is_some();
        let buffer = match slot {
            Some(buffer) => buffer,
            // What has grown once tends to grow again.
            None => {
                slot.insert(Self::new(gpu, purpose, name, if held { size + size / 2 } else { size }, memory)?)
            }
        };
        Ok(buffer.span.slice(0, size))
    }

    pub fn span(&self) -> Span {
        self.span
    }

    /// The contents of a readback buffer.
    pub fn bytes(&self) -> &[u8] {
        self.backing.allocation.mapped_slice().expect("only host buffers are read")
    }

    /// The contents of an upload buffer.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.backing.allocation.mapped_slice_mut().expect("only host buffers are written")
    }
}
