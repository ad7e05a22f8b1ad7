//! Samplers.

use ash::vk;

use super::Gpu;
use super::handle::Owned;
use crate::Result;

pub struct Sampler(pub(super) Owned<vk::Sampler>);

impl Sampler {
    /// Anisotropy is cut down to what the device has.
    pub fn new(gpu: &Gpu, name: &str, info: vk::SamplerCreateInfo) -> Result<Self> {
        let adapter = &gpu.adapter;
        let offered = adapter.features.sampler_anisotropy == vk::TRUE && adapter.tuning.anisotropy;
        let anisotropy = info.max_anisotropy.min(adapter.limits.max_sampler_anisotropy);
        let info = info.anisotropy_enable(offered && anisotropy > 1.0).max_anisotropy(anisotropy);
        // SAFETY: the only optional feature that it could ask for was checked above.
        Ok(Self(Owned::new(gpu, name, unsafe { gpu.raw.create_sampler(&info, None) }?)))
    }
}
