//! The images that a window shows. A finished image is copied to them.

use ash::{khr, vk};

use super::handle::Owned;
use super::surface::raw_twin;
use super::{Commands, Image, Surface, Use, barrier};
use crate::Result;

/// A hidden window may never give an image back, and the event loop must go on.
const ACQUIRE_TIMEOUT_NS: u64 = 100_000_000;

pub struct Swapchain {
    raw: vk::SwapchainKHR,
    functions: khr::swapchain::Device,
    /// Each with the semaphore that its presentation waits for. That is free again only once the same
    /// image is acquired again, so it cannot belong to a frame slot.
    images: Vec<(vk::Image, Owned<vk::Semaphore>)>,
    /// The size and format of what [`Swapchain::present`] takes.
    shape: ([u32; 2], vk::Format),
    /// The window size and vsync choice that it was made for; none once it is out of date.
    made_for: Option<([u32; 2], bool)>,
    surface: Surface,
}

/// Signalled when an acquired image may be written. Each frame slot has its own.
pub struct Acquired(Owned<vk::Semaphore>);

impl Swapchain {
    pub fn new(surface: Surface) -> Self {
        let functions = khr::swapchain::Device::new(&surface.gpu.instance.raw, &surface.gpu.raw);
        Self {
            raw: vk::SwapchainKHR::null(),
            functions,
            images: Vec::new(),
            shape: Default::default(),
            made_for: None,
            surface,
        }
    }

    pub fn slot(&self) -> Result<Acquired> {
        self.semaphore("image acquired").map(Acquired)
    }

    fn semaphore(&self, name: &str) -> Result<Owned<vk::Semaphore>> {
        let gpu = &self.surface.gpu;
        // SAFETY: a plain binary semaphore.
        Ok(Owned::new(gpu, name, unsafe { gpu.raw.create_semaphore(&Default::default(), None) }?))
    }

    /// Follows the window, and gives the size and format to draw in; none if there is nothing to draw to.
    pub fn fit(&mut self, window: [u32; 2], vsync: bool) -> Result<Option<([u32; 2], vk::Format)>> {
        if self.made_for == Some((window, vsync)) {
            return Ok(Some(self.shape));
        }
        self.surface.gpu.wait_idle()?;
        let Some(info) = self.surface.plan(window, vsync)? else { return Ok(None) };
        self.images.clear();
        self.made_for = None;
        let old = std::mem::take(&mut self.raw);
        // SAFETY: `info` keeps to what the surface offers, and the idle GPU is done with the old images.
        let images = unsafe {
            let made = self.functions.create_swapchain(&info.old_swapchain(old), None);
            self.functions.destroy_swapchain(old, None);
            self.raw = match made {
                // The window has changed again already, and will ask for another frame.
                Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => return Ok(None),
                made => made?,
            };
            self.functions.get_swapchain_images(self.raw)?
        };
        for image in images {
            self.surface.gpu.name(image, "window");
            self.images.push((image, self.semaphore("image drawn")?));
        }
        let format = raw_twin(info.image_format).expect("the plan's format has a twin");
        self.shape = ([info.image_extent.width, info.image_extent.height], format);
        self.made_for = Some((window, vsync));
        Ok(Some(self.shape))
    }

    /// Submits `commands`, with a copy of `canvas` to the window at their end. The last submission that
    /// used `slot` must be over. False means that the frame has to be drawn again.
    pub fn present(&mut self, commands: &mut Commands, slot: &Acquired, canvas: &Image) -> Result<bool> {
        assert!(
            self.made_for.is_some() && (canvas.desc.size, canvas.desc.format) == self.shape,
            "the canvas must fit"
        );
        // SAFETY: the swapchain is current, and nothing waits for or signals the semaphore.
        let acquired = unsafe {
            self.functions.acquire_next_image(self.raw, ACQUIRE_TIMEOUT_NS, slot.0.raw, vk::Fence::null())
        };
        let (index, suboptimal) = match acquired {
            Err(
                error @ (vk::Result::TIMEOUT | vk::Result::NOT_READY | vk::Result::ERROR_OUT_OF_DATE_KHR),
            ) => {
                self.made_for.take_if(|_| error == vk::Result::ERROR_OUT_OF_DATE_KHR);
                // The recorded layout changes are counted on, so they run all the same.
                return commands.submit(&[], &[]).map(|()| false);
            }
            acquired => acquired?,
        };
        let (image, drawn) = &self.images[index as usize];
        let stage = vk::PipelineStageFlags2::ALL_TRANSFER;
        let change = |before, after| {
            barrier::between(before, after).map(|it| it.image(*image).subresource_range(canvas.desc.range()))
        };
        commands.barrier(&[(canvas, Use::CopySource)]);
        commands.dependency(&[], change(Use::Discarded, Use::CopyTarget).as_slice());
        commands.copy_to_raw(canvas, *image, canvas.desc.size[1]);
        let shown = change(Use::CopyTarget, Use::CopySource).map(|it| {
            it.new_layout(vk::ImageLayout::PRESENT_SRC_KHR).dst_access_mask(vk::AccessFlags2::NONE)
        });
        commands.dependency(&[], shown.as_slice());
        let at =
            |semaphore, stage| [vk::SemaphoreSubmitInfo::default().semaphore(semaphore).stage_mask(stage)];
        commands.submit(&at(slot.0.raw, stage), &at(drawn.raw, vk::PipelineStageFlags2::ALL_COMMANDS))?;

        let (waits, chains, indices) = ([drawn.raw], [self.raw], [index]);
        let info =
            vk::PresentInfoKHR::default().wait_semaphores(&waits).swapchains(&chains).image_indices(&indices);
        self.surface.announce_frame();
        let queue = self.surface.gpu.queue.lock().unwrap();
        // SAFETY: the lock gives us the queue, the image is acquired, and its semaphore's signal is submitted.
        let (shown, current) =
            after_present(suboptimal, unsafe { self.functions.queue_present(queue.raw, &info) })?;
        self.made_for.take_if(|_| !current);
        Ok(shown)
    }
}

/// Whether the frame was shown, and whether the swapchain is still current. A suboptimal image is shown
/// first and the swapchain made anew after, since its semaphore has been signalled and must be waited for.
fn after_present(acquired_suboptimal: bool, presented: Result<bool, vk::Result>) -> Result<(bool, bool)> {
    match presented {
        Err(vk::Result::ERROR_OUT_OF_DATE_KHR) => Ok((false, false)),
        presented => Ok((true, !(presented? || acquired_suboptimal))),
    }
}

impl Drop for Swapchain {
    fn drop(&mut self) {
        // A lost device is idle too.
        self.surface.gpu.wait_idle().ok();
        // SAFETY: nothing uses it any more, and the surface goes after it.
        unsafe { self.functions.destroy_swapchain(self.raw, None) }
    }
}

#[test]
fn a_suboptimal_frame_is_shown_and_then_the_swapchain_is_remade() {
    assert_eq!(after_present(false, Ok(false)), Ok((true, true)));
    assert_eq!(
        [after_present(true, Ok(false)), after_present(false, Ok(true))],
        [Ok((true, false)), Ok((true, false))]
    );
    assert_eq!(after_present(false, Err(vk::Result::ERROR_OUT_OF_DATE_KHR)), Ok((false, false)));
    assert!(after_present(false, Err(vk::Result::ERROR_DEVICE_LOST)).is_err());
}
