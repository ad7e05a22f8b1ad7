//! A window as Vulkan sees it, and the choices that depend on what its system offers.

use std::ffi::CStr;
use std::sync::Arc;

use ash::khr;
use ash::vk::{self, Format, PresentModeKHR as Mode};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use super::adapter::Adapter;
use super::instance::offers;
use super::{Device, Gpu, Instance};
use crate::{Error, ErrorKind, Result};

pub struct Surface {
    handle: Handle,
    pub gpu: Gpu,
}

struct Handle {
    raw: vk::SurfaceKHR,
    functions: khr::surface::Instance,
    /// These two must outlive the surface.
    _instance: Arc<Instance>,
    window: Arc<Window>,
}

fn unsupported(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Unsupported, format_args!("cannot draw to a window: {cause}"))
}

impl Surface {
    /// Opens the best device that can draw to `window`. `wanted` is as for [`Device::new`].
    pub fn new(window: Arc<Window>, validate: bool, wanted: Option<&str>) -> Result<Self> {
        let display = window.display_handle().map_err(unsupported)?.as_raw();
        let handle = window.window_handle().map_err(unsupported)?.as_raw();
        // SAFETY: these are ash's own static, terminated names.
        let names = ash_window::enumerate_required_extensions(display)?
            .iter()
            .map(|name| unsafe { CStr::from_ptr(*name) });
        let instance = Arc::new(Instance::new(validate, &names.collect::<Vec<_>>())?);
        // SAFETY: the extensions are enabled, and we hold the window for as long as the surface.
        let raw =
            unsafe { ash_window::create_surface(&instance.entry, &instance.raw, display, handle, None) }?;
        let functions = khr::surface::Instance::new(&instance.entry, &instance.raw);
        let handle = Handle { raw, functions, _instance: instance.clone(), window };
        let mut adapters = Adapter::all(&instance)?;
        for adapter in
            adapters.iter_mut().filter(|it| it.info.unusable.is_none() && !handle.is_reached_by(it))
        {
            adapter.info.unusable = Some("it cannot draw to this display".into());
        }
        let gpu = Device::on(instance, Adapter::choose(adapters, wanted)?, &[khr::swapchain::NAME])?;
        Ok(Self { handle, gpu })
    }

    /// Call just before presenting, and only then: Wayland sends no more frames until one has been presented.
    pub(super) fn announce_frame(&self) {
        self.handle.window.pre_present_notify();
    }

    /// How to make a swapchain now, for a window of this size; none if it has no area.
    pub(super) fn plan(
        &self,
        window: [u32; 2],
        vsync: bool,
    ) -> Result<Option<vk::SwapchainCreateInfoKHR<'static>>> {
        let (Handle { raw, functions, .. }, adapter) = (&self.handle, self.gpu.adapter.raw);
        // SAFETY: queries on live handles, of a surface that the adapter supports.
        let (offer, formats, modes) = unsafe {
            (
                functions.get_physical_device_surface_capabilities(adapter, *raw)?,
                functions.get_physical_device_surface_formats(adapter, *raw)?,
                functions.get_physical_device_surface_present_modes(adapter, *raw)?,
            )
        };
        let Some(extent) = extent(&offer, window) else { return Ok(None) };
        let format = format(&formats).ok_or_else(|| unsupported("it takes no 8-bit sRGB format"))?;
        if !offer.supported_usage_flags.contains(vk::ImageUsageFlags::TRANSFER_DST) {
            return Err(unsupported("its images cannot be copied to"));
        }
        let info = vk::SwapchainCreateInfoKHR::default()
            .surface(*raw)
            .min_image_count(image_count(&offer))
            .image_format(format)
            .image_color_space(vk::ColorSpaceKHR::SRGB_NONLINEAR)
            .image_extent(extent)
            .image_array_layers(1)
            .image_usage(vk::ImageUsageFlags::TRANSFER_DST)
            .pre_transform(offer.current_transform)
            .composite_alpha(composite_alpha(&offer))
            .present_mode(present_mode(&modes, vsync))
            .clipped(true);
        Ok(Some(info))
    }
}

impl Handle {
    fn is_reached_by(&self, adapter: &Adapter) -> bool {
        let (device, family) = (adapter.raw, adapter.queue_family);
        // SAFETY: a query on live handles of one instance.
        offers(&adapter.extensions, khr::swapchain::NAME)
            && unsafe { self.functions.get_physical_device_surface_support(device, family, self.raw) }
                == Ok(true)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: the swapchain owns the surface, and is destroyed first.
        unsafe { self.functions.destroy_surface(self.raw, None) }
    }
}

fn extent(offer: &vk::SurfaceCapabilitiesKHR, [width, height]: [u32; 2]) -> Option<vk::Extent2D> {
    let (min, max) = (offer.min_image_extent, offer.max_image_extent);
    let extent = match offer.current_extent.width {
        // Wayland's way to say that the window takes the size of what we present.
        u32::MAX => vk::Extent2D {
            width: width.max(min.width).min(max.width),
            height: height.max(min.height).min(max.height),
        },
        _ => offer.current_extent,
    };
    (![width, height, extent.width, extent.height].contains(&0)).then_some(extent)
}

/// One more than the least, so that we seldom wait for the system. A maximum of zero means no limit.
fn image_count(offer: &vk::SurfaceCapabilitiesKHR) -> u32 {
    (offer.min_image_count + 1).min(if offer.max_image_count == 0 { u32::MAX } else { offer.max_image_count })
}

fn format(offered: &[vk::SurfaceFormatKHR]) -> Option<Format> {
    let usable = |it: &&vk::SurfaceFormatKHR| {
        it.color_space == vk::ColorSpaceKHR::SRGB_NONLINEAR && raw_twin(it.format).is_some()
    };
    offered.iter().find(usable).map(|it| it.format)
}

/// The format with the same bytes that never encodes: what we draw is sRGB already, and is copied as it is.
pub(super) fn raw_twin(format: Format) -> Option<Format> {
    match format {
        Format::B8G8R8A8_UNORM | Format::B8G8R8A8_SRGB => Some(Format::B8G8R8A8_UNORM),
        Format::R8G8B8A8_UNORM | Format::R8G8B8A8_SRGB => Some(Format::R8G8B8A8_UNORM),
        _ => None,
    }
}

/// Only FIFO is sure to exist.
fn present_mode(offered: &[Mode], vsync: bool) -> Mode {
    [Mode::MAILBOX, Mode::IMMEDIATE]
        .into_iter()
        .find(|mode| !vsync && offered.contains(mode))
        .unwrap_or(Mode::FIFO)
}

/// Our pixels are opaque, so any will do; the lowest bit is `OPAQUE`, where that is offered.
fn composite_alpha(offer: &vk::SurfaceCapabilitiesKHR) -> vk::CompositeAlphaFlagsKHR {
    let bits = offer.supported_composite_alpha.as_raw();
    vk::CompositeAlphaFlagsKHR::from_raw(bits & bits.wrapping_neg())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extent_follows_each_window_system() {
        let side = |side| vk::Extent2D { width: side, height: side };
        let chosen = |current, max, window| {
            let offer = vk::SurfaceCapabilitiesKHR::default().current_extent(side(current));
            extent(&offer.min_image_extent(side(1.min(max))).max_image_extent(side(max)), window)
                .map(|it| [it.width, it.height])
        };
        assert_eq!(chosen(500, 500, [640, 480]), Some([500, 500]), "X11, in the middle of a resize");
        assert_eq!(chosen(u32::MAX, 4096, [640, 9000]), Some([640, 4096]), "Wayland");
        assert_eq!(chosen(u32::MAX, 4096, [640, 0]), None);
        assert_eq!(chosen(0, 0, [640, 480]), None, "Windows, minimised");
    }

    #[test]
    fn the_image_count_keeps_to_a_limit_if_there_is_one() {
        let count = |min, max| {
            image_count(&vk::SurfaceCapabilitiesKHR::default().min_image_count(min).max_image_count(max))
        };
        assert_eq!([count(3, 0), count(2, 8), count(2, 2)], [4, 3, 2]);
    }

    #[test]
    fn the_format_is_eight_bit_srgb_or_none() {
        let srgb = |format| vk::SurfaceFormatKHR { format, color_space: vk::ColorSpaceKHR::SRGB_NONLINEAR };
        let wide = srgb(Format::B8G8R8A8_UNORM).color_space(vk::ColorSpaceKHR::DISPLAY_P3_NONLINEAR_EXT);
        let offered = [srgb(Format::A2B10G10R10_UNORM_PACK32), wide, srgb(Format::R8G8B8A8_SRGB)];
        assert_eq!(format(&offered).and_then(raw_twin), Some(Format::R8G8B8A8_UNORM));
        assert_eq!(format(&offered[..2]), None);
    }

    #[test]
    fn only_modes_that_are_offered_are_used() {
        use vk::CompositeAlphaFlagsKHR as Alpha;
        assert_eq!(present_mode(&[Mode::IMMEDIATE, Mode::FIFO], true), Mode::FIFO);
        assert_eq!(present_mode(&[Mode::IMMEDIATE, Mode::FIFO], false), Mode::IMMEDIATE);
        assert_eq!(present_mode(&[Mode::FIFO], false), Mode::FIFO);
        let alpha = |offered| {
            composite_alpha(&vk::SurfaceCapabilitiesKHR::default().supported_composite_alpha(offered))
        };
        assert_eq!(
            [alpha(Alpha::OPAQUE | Alpha::INHERIT), alpha(Alpha::INHERIT)],
            [Alpha::OPAQUE, Alpha::INHERIT]
        );
    }
}
