//! Physical devices: what they can do, and which to use.

use std::ffi::CStr;

use ash::{ext, khr, vk};

use super::Tuning;
use super::instance::{Instance, no_driver, offers};
use crate::{Error, ErrorKind, Result};

/// Threads in the largest workgroup. Vulkan promises 128.
const GROUP_THREADS: u32 = 256;

/// A GPU, or a driver that stands in for one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DeviceInfo {
    /// Its place in [`devices`].
    pub index: usize,
    /// Its product name.
    pub name: String,
    /// The driver's name and version.
    pub driver: String,
    /// `discrete`, `integrated`, `virtual`, `software` or `other`.
    pub kind: &'static str,
    /// Whether it runs on the CPU.
    pub software: bool,
    /// Whether it can time passes.
    pub timestamps: bool,
    /// Why tensen cannot use it, if it cannot.
    pub unusable: Option<String>,
}

/// A format for the depth-stencil attachment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DepthFormat {
    /// 32-bit float depth, 8-bit stencil.
    D32S8,
    /// 24-bit depth, 8-bit stencil. AMD GPUs lack it.
    D24S8,
    /// 16-bit depth, 8-bit stencil.
    D16S8,
}

impl DepthFormat {
    /// Every format, the most precise first.
    pub const ALL: [Self; 3] = [Self::D32S8, Self::D24S8, Self::D16S8];

    pub(crate) fn raw(self) -> vk::Format {
        match self {
            Self::D32S8 => vk::Format::D32_SFLOAT_S8_UINT,
            Self::D24S8 => vk::Format::D24_UNORM_S8_UINT,
            Self::D16S8 => vk::Format::D16_UNORM_S8_UINT,
        }
    }

    /// If none is `wanted`, the most precise.
    pub(crate) fn choose(wanted: Option<Self>, supported: &[Self]) -> Result<Self> {
        let usable = |format: &Self| supported.contains(format) && wanted.is_none_or(|it| it == *format);
        Self::ALL.into_iter().find(usable).ok_or_else(|| {
            let text = format!("the device lacks that depth-stencil format; it has {supported:?}");
            Error::new(ErrorKind::Unsupported, text)
        })
    }
}

/// Every Vulkan device on this machine.
pub fn devices() -> Result<Vec<DeviceInfo>> {
    Ok(Adapter::all(&Instance::new(false, &[])?)?.into_iter().map(|adapter| adapter.info).collect())
}

pub struct Adapter {
    pub(super) raw: vk::PhysicalDevice,
    #[cfg(feature = "viewer")]
    pub(super) extensions: Vec<vk::ExtensionProperties>,
    pub(super) queue_family: u32,
    pub(super) timestamp_bits: u32,
    pub(super) largest_allocation: u64,
    /// What it has of the features that a driver on top of Metal may lack.
    pub(super) portability: Option<vk::PhysicalDevicePortabilitySubsetFeaturesKHR<'static>>,
    pub info: DeviceInfo,
    pub tuning: Tuning,
    pub limits: vk::PhysicalDeviceLimits,
    pub features: vk::PhysicalDeviceFeatures,
    pub depth_formats: Vec<DepthFormat>,
    pub post_depth_coverage: bool,
}

impl Adapter {
    pub(super) fn choose(mut all: Vec<Self>, wanted: Option<&str>) -> Result<Self> {
        let infos: Vec<_> = all.iter().map(|adapter| adapter.info.clone()).collect();
        Ok(all.swap_remove(choose(&infos, wanted)?))
    }

    pub(super) fn all(instance: &Instance) -> Result<Vec<Self>> {
        // SAFETY: a query on a live instance.
        let all = unsafe { instance.raw.enumerate_physical_devices() }.map_err(no_driver)?;
        if all.is_empty() {
            return Err(no_driver("the loader lists no device"));
        }
        all.into_iter().enumerate().map(|(index, raw)| Self::new(&instance.raw, index, raw)).collect()
    }

    fn new(instance: &ash::Instance, index: usize, raw: vk::PhysicalDevice) -> Result<Self> {
        // SAFETY: queries on a device that this instance listed.
        let (properties, features, families, extensions) = unsafe {
            (
                instance.get_physical_device_properties(raw),
                instance.get_physical_device_features(raw),
                instance.get_physical_device_queue_family_properties(raw),
                instance.enumerate_device_extension_properties(raw)?,
            )
        };
        let current = properties.api_version >= vk::API_VERSION_1_3;
        let mut driver = vk::PhysicalDeviceDriverProperties::default();
        let mut features12 = vk::PhysicalDeviceVulkan12Features::default();
        let mut properties11 = vk::PhysicalDeviceVulkan11Properties::default();
        let mut portability = offers(&extensions, khr::portability_subset::NAME)
            .then(vk::PhysicalDevicePortabilitySubsetFeaturesKHR::default);
        if current {
            let mut properties =
                vk::PhysicalDeviceProperties2::default().push_next(&mut driver).push_next(&mut properties11);
            let mut features = vk::PhysicalDeviceFeatures2::default().push_next(&mut features12);
            if let Some(portability) = &mut portability {
                features = features.push_next(portability);
            }
            // SAFETY: the device has the version or the extension of each chained structure.
            unsafe {
                instance.get_physical_device_properties2(raw, &mut properties);
                instance.get_physical_device_features2(raw, &mut features);
            }
        }
        // Out of that chain, to be put in another.
        let portability = portability
            .map(|it| vk::PhysicalDevicePortabilitySubsetFeaturesKHR { p_next: std::ptr::null_mut(), ..it });
        let depth_formats = DepthFormat::ALL.into_iter().filter(|format| {
            // SAFETY: a query on a device that this instance listed.
            let properties = unsafe { instance.get_physical_device_format_properties(raw, format.raw()) };
            let needed =
                vk::FormatFeatureFlags::DEPTH_STENCIL_ATTACHMENT | vk::FormatFeatureFlags::SAMPLED_IMAGE;
            properties.optimal_tiling_features.contains(needed)
        });
        let needed = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
        let family = families.iter().position(|family| family.queue_flags.contains(needed));
        let timestamp_bits = family.map_or(0, |family| families[family].timestamp_valid_bits);
        let needs = [
            (current, "Vulkan 1.3"),
            (family.is_some(), "a graphics queue"),
            (features12.buffer_device_address == vk::TRUE, "bufferDeviceAddress"),
            (features12.scalar_block_layout == vk::TRUE, "scalarBlockLayout"),
            (features.fragment_stores_and_atomics == vk::TRUE, "fragmentStoresAndAtomics"),
        ];
        let kind = match properties.device_type {
            vk::PhysicalDeviceType::DISCRETE_GPU => "discrete",
            vk::PhysicalDeviceType::INTEGRATED_GPU => "integrated",
            vk::PhysicalDeviceType::VIRTUAL_GPU => "virtual",
            vk::PhysicalDeviceType::CPU => "software",
            _ => "other",
        };
        let text = |name: Result<&CStr, _>| name.unwrap_or_default().to_string_lossy().into_owned();
        let info = DeviceInfo {
            index,
            name: text(properties.device_name_as_c_str()),
            driver: format!(
                "{} {}",
                text(driver.driver_name_as_c_str()),
                text(driver.driver_info_as_c_str())
            ),
            kind,
            software: kind == "software",
            timestamps: timestamp_bits > 0,
            unusable: (needs.iter().find(|(met, _)| !met).map(|(_, need)| format!("it lacks {need}")))
                .or_else(|| low_limit(&properties.limits)),
        };
        Ok(Self {
            raw,
            post_depth_coverage: offers(&extensions, ext::post_depth_coverage::NAME),
            #[cfg(feature = "viewer")]
            extensions,
            largest_allocation: properties11.max_memory_allocation_size,
            portability,
            queue_family: family.unwrap_or(0) as u32,
            timestamp_bits,
            tuning: if info.software { Tuning::SOFTWARE } else { Tuning::GPU },
            info,
            limits: properties.limits,
            features,
            depth_formats: depth_formats.collect(),
        })
    }
}

/// Names a limit that is lower than tensen needs. It binds no storage buffer, so their limit does not matter.
pub(super) fn low_limit(limits: &vk::PhysicalDeviceLimits) -> Option<String> {
    let threads = limits.max_compute_work_group_invocations;
    (threads < GROUP_THREADS)
        .then(|| format!("its maxComputeWorkGroupInvocations is {threads}, and tensen needs {GROUP_THREADS}"))
}

/// The best device among those that `wanted`, an index or part of a name, allows.
pub(super) fn choose(devices: &[DeviceInfo], wanted: Option<&str>) -> Result<usize> {
    let allowed = |device: &&DeviceInfo| match wanted {
        None => true,
        Some(wanted) => match wanted.parse::<usize>() {
            Ok(index) if index < devices.len() || wanted.len() < 3 => index == device.index,
            // Longer numbers are product names, such as 4090.
            _ => {
                let alias = if device.name.starts_with("llvmpipe") { "lavapipe" } else { "" };
                format!("{} {alias}", device.name).to_lowercase().contains(&wanted.to_lowercase())
            }
        },
    };
    let order = ["discrete", "integrated", "virtual", "other", "software"];
    let rank = |device: &&DeviceInfo| {
        (device.unusable.is_some(), order.iter().position(|kind| *kind == device.kind))
    };
    let cause = match devices.iter().filter(allowed).min_by_key(rank) {
        Some(DeviceInfo { index, unusable: None, .. }) => return Ok(*index),
        Some(DeviceInfo { name, unusable: Some(why), .. }) => {
            format!("cannot use {name}: {why}. Update its driver, or choose another with --device")
        }
        None => {
            let known: Vec<_> =
                devices.iter().map(|device| format!("{}: {}", device.index, device.name)).collect();
            format!("no device matches {:?}; there is {}", wanted.unwrap_or_default(), known.join(", "))
        }
    };
    Err(Error::new(ErrorKind::Unsupported, cause))
}
