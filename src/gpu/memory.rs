//! Device memory: where an allocation goes, and how much each purpose holds.

use std::collections::BTreeMap;

use ash::vk::{self, MemoryPropertyFlags as Flags};
use gpu_allocator::vulkan::{
    Allocation, AllocationCreateDesc, AllocationScheme, Allocator, AllocatorCreateDesc,
};
use gpu_allocator::{AllocationError, AllocationSizes, MemoryLocation};

use super::adapter::Adapter;
use crate::{Error, ErrorKind, Result};

pub(super) struct Heaps {
    allocator: Allocator,
    types: Vec<Flags>,
    largest: u64,
    pub used: BTreeMap<&'static str, u64>,
}

impl Heaps {
    pub fn new(instance: &ash::Instance, device: &ash::Device, adapter: &Adapter) -> Result<Self> {
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.clone(),
            device: device.clone(),
            physical_device: adapter.raw,
            debug_settings: Default::default(),
            buffer_device_address: true,
            allocation_sizes: AllocationSizes::new(32 << 20, 16 << 20),
        })?;
        // SAFETY: a query on a device that this instance listed.
        let memory = unsafe { instance.get_physical_device_memory_properties(adapter.raw) };
        let types = memory.memory_types_as_slice().iter().map(|it| it.property_flags).collect();
        Ok(Self { allocator, types, largest: adapter.largest_allocation, used: BTreeMap::new() })
    }

    pub fn allocate(
        &mut self,
        purpose: &'static str,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Allocation> {
        check_size(purpose, requirements.size, self.largest)?;
        let allocation =
            first_fit(&self.types, requirements.memory_type_bits, location, |bits, location| {
                self.allocator.allocate(&AllocationCreateDesc {
                    name: purpose,
                    requirements: requirements.memory_type_bits(bits),
                    location,
                    linear,
                    allocation_scheme: AllocationScheme::GpuAllocatorManaged,
                })
            })?;
        *self.used.entry(purpose).or_default() += allocation.size();
        Ok(allocation)
    }

    pub fn free(&mut self, purpose: &'static str, allocation: Allocation) {
        *self.used.entry(purpose).or_default() -= allocation.size();
        // This fails only for an allocation from another allocator.
        let _ = self.allocator.free(allocation);
    }
}

/// Drivers need not refuse more than their `largest`, and may go wrong later instead.
pub(super) fn check_size(purpose: &str, size: u64, largest: u64) -> Result<()> {
    if size <= largest {
        return Ok(());
    }
    let cause = format_args!(
        "the {purpose} need {} MiB of memory in one piece, and this device gives at most {} MiB; \
         try a smaller --size, --samples 1 or a lighter scene",
        size.div_ceil(1 << 20),
        largest >> 20
    );
    Err(Error::new(ErrorKind::OutOfMemory, cause))
}

/// An integrated GPU's own heap may be only 256 MiB. Once that is full, any of the `allowed` types will do.
/// The allocator falls back like this by itself only for uploads.
fn first_fit<T>(
    types: &[Flags],
    allowed: u32,
    location: MemoryLocation,
    mut allocate: impl FnMut(u32, MemoryLocation) -> Result<T, AllocationError>,
) -> Result<T, AllocationError> {
    let plain = Flags::DEVICE_LOCAL | Flags::HOST_VISIBLE | Flags::HOST_COHERENT | Flags::HOST_CACHED;
    let mut others = (types.iter().enumerate())
        .filter(|(index, flags)| allowed >> index & 1 == 1 && plain.contains(**flags))
        .filter(|_| location == MemoryLocation::GpuOnly);
    let mut outcome = allocate(allowed, location);
    while let Err(AllocationError::OutOfMemory) = outcome
        && let Some((index, _)) = others.next()
    {
        outcome = allocate(1 << index, MemoryLocation::Unknown);
    }
    outcome
}

#[test]
fn a_full_device_heap_spills_into_the_hosts_but_not_into_special_memory() {
    let host = Flags::HOST_VISIBLE | Flags::HOST_COHERENT;
    let amd_laptop =
        [Flags::DEVICE_LOCAL, host | Flags::DEVICE_COHERENT_AMD, host, host | Flags::HOST_CACHED];
    let placed = |allowed, free: u32, location| {
        let allocate = |bits: u32, _| match bits.trailing_zeros() {
            index if free >> index & 1 == 1 => Ok(index),
            _ => Err(AllocationError::OutOfMemory),
        };
        first_fit(&amd_laptop, allowed, location, allocate).ok()
    };
    assert_eq!(placed(0b1111, 0b1111, MemoryLocation::GpuOnly), Some(0));
    assert_eq!(placed(0b1111, 0b1110, MemoryLocation::GpuOnly), Some(2));
    assert_eq!(placed(0b1001, 0b1110, MemoryLocation::GpuOnly), Some(3));
    assert_eq!(placed(0b0011, 0b1110, MemoryLocation::GpuOnly), None);
    assert_eq!(placed(0b1111, 0b1110, MemoryLocation::GpuToCpu), None, "it has to stay mapped");
}

#[test]
fn a_piece_past_the_devices_limit_is_refused() {
    assert!(check_size("targets", 2 << 30, 2 << 30).is_ok());
    let error = check_size("targets", 4 << 30, 2 << 30).unwrap_err();
    assert!(error.kind() == ErrorKind::OutOfMemory && error.to_string().contains("at most 2048 MiB"));
}
