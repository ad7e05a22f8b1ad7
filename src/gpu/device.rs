//! The logical device: its queue, its memory, and the release of objects once the GPU is done with them.

use std::collections::VecDeque;
use std::ffi::{CStr, CString};
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex};

use ash::{ext, khr, vk};
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::Allocation;

use super::adapter::Adapter;
use super::memory::Heaps;
use super::{Instance, Tuning};
use crate::Result;

pub type Gpu = Arc<Device>;

type Garbage = Box<dyn FnOnce(&Device) + Send>;

pub struct Device {
    pub(super) raw: ash::Device,
    pub(super) debug: Option<ext::debug_utils::Device>,
    pub(super) queue: Mutex<Queue>,
    /// Counts finished submissions.
    timeline: vk::Semaphore,
    heaps: ManuallyDrop<Mutex<Heaps>>,
    pub adapter: Adapter,
    pub instance: Arc<Instance>,
}

#[derive(Default)]
pub(super) struct Queue {
    pub raw: vk::Queue,
    submitted: u64,
    /// Command buffers being recorded, any of which may name what is in `dropped`.
    pub recording: usize,
    dropped: Vec<Garbage>,
    /// Counts dropped objects that a descriptor set might name.
    drops: u64,
    /// With the submission that must finish first.
    waiting: VecDeque<(u64, Garbage)>,
}

impl Queue {
    fn seal(&mut self) {
        if self.recording == 0 {
            let last = self.submitted;
            self.waiting.extend(self.dropped.drain(..).map(|garbage| (last, garbage)));
        }
    }
}

impl Device {
    /// `wanted` is an index or part of a name. `tuning` replaces the device's own.
    pub fn new(instance: Arc<Instance>, wanted: Option<&str>, tuning: Option<Tuning>) -> Result<Gpu> {
        let mut adapter = Adapter::choose(Adapter::all(&instance)?, wanted)?;
        if let Some(tuning) = tuning {
            adapter.tuning = adapter.tuning.changed_to(tuning);
        }
        Self::on(instance, adapter, &[])
    }

    /// `extensions` are the window system's.
    pub(super) fn on(instance: Arc<Instance>, adapter: Adapter, extensions: &[&CStr]) -> Result<Gpu> {
        let mut extensions: Vec<_> = extensions.iter().map(|name| name.as_ptr()).collect();
        if adapter.portability.is_some() {
            extensions.push(khr::portability_subset::NAME.as_ptr());
        }
        if adapter.post_depth_coverage {
            extensions.push(ext::post_depth_coverage::NAME.as_ptr());
        }
        let has = adapter.features;
        let features = vk::PhysicalDeviceFeatures {
            fragment_stores_and_atomics: vk::TRUE,
            fill_mode_non_solid: has.fill_mode_non_solid,
            full_draw_index_uint32: has.full_draw_index_uint32,
            large_points: has.large_points,
            pipeline_statistics_query: has.pipeline_statistics_query,
            sampler_anisotropy: has.sampler_anisotropy,
            ..Default::default()
        };
        let mut features12 = vk::PhysicalDeviceVulkan12Features::default()
            .buffer_device_address(true)
            .scalar_block_layout(true)
            .timeline_semaphore(true);
        let mut features13 = vk::PhysicalDeviceVulkan13Features::default().synchronization2(true);
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(adapter.queue_family)
            .queue_priorities(&[1.0])];
        let mut portability = adapter.portability;
        let mut info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_extension_names(&extensions)
            .enabled_features(&features)
            .push_next(&mut features12)
            .push_next(&mut features13);
        // What all other devices simply have, such as comparison samplers, has to be asked for here.
        if let Some(features) = &mut portability {
            info = info.push_next(features);
        }
        // SAFETY: the adapter has every feature and extension asked for.
        let raw = unsafe { instance.raw.create_device(adapter.raw, &info, None) }?;
        let heaps = Heaps::new(&instance.raw, &raw, &adapter)
            // SAFETY: nothing was made from the device.
            .inspect_err(|_| unsafe { raw.destroy_device(None) })?;

        // SAFETY: the device was made with this queue.
        let queue = unsafe { raw.get_device_queue(adapter.queue_family, 0) };
        let mut device = Self {
            debug: instance.debug_utils.then(|| ext::debug_utils::Device::new(&instance.raw, &raw)),
            queue: Mutex::new(Queue { raw: queue, ..Default::default() }),
            timeline: vk::Semaphore::null(),
            heaps: ManuallyDrop::new(Mutex::new(heaps)),
            raw,
            adapter,
            instance,
        };
        let mut kind = vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        let info = vk::SemaphoreCreateInfo::default().push_next(&mut kind);
        // SAFETY: timeline semaphores are enabled.
        device.timeline = unsafe { device.raw.create_semaphore(&info, None) }?;
        device.name(device.timeline, "submissions");
        device.name(queue, "tensen");
        Ok(Arc::new(device))
    }

    /// Names an object for the validation layer, RenderDoc and Nsight.
    pub(super) fn name(&self, handle: impl vk::Handle, name: &str) {
        if let (Some(debug), Ok(name)) = (&self.debug, CString::new(name)) {
            let info = vk::DebugUtilsObjectNameInfoEXT::default().object_handle(handle).object_name(&name);
            // SAFETY: the handle is this device's and its maker has not yet shared it.
            // A name that fails to stick harms nothing.
            let _ = unsafe { debug.set_debug_utils_object_name(&info) };
        }
    }

    pub(super) fn allocate(
        &self,
        purpose: &'static str,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
        linear: bool,
    ) -> Result<Allocation> {
        self.heaps.lock().unwrap().allocate(purpose, requirements, location, linear)
    }

    pub(super) fn free(&self, purpose: &'static str, allocation: Allocation) {
        self.heaps.lock().unwrap().free(purpose, allocation);
    }

    /// Bytes in use, by purpose.
    pub fn memory(&self) -> Vec<(&'static str, u64)> {
        let heaps = self.heaps.lock().unwrap();
        heaps.used.iter().map(|(purpose, bytes)| (*purpose, *bytes)).filter(|it| it.1 > 0).collect()
    }

    /// Holds back destruction until a submission, and gives the number of objects dropped so far.
    pub(super) fn begin_recording(&self) -> u64 {
        let mut queue = self.queue.lock().unwrap();
        queue.recording += 1;
        queue.drops
    }

    /// Runs `destroy` once the GPU has finished everything recorded so far.
    pub(super) fn retire(&self, destroy: impl FnOnce(&Device) + Send + 'static) {
        self.queue.lock().unwrap().drops += 1;
        self.retire_unnamed(destroy);
    }

    /// The same, for what no descriptor set can name.
    pub(super) fn retire_unnamed(&self, destroy: impl FnOnce(&Device) + Send + 'static) {
        self.queue.lock().unwrap().dropped.push(Box::new(destroy));
    }

    /// Submits a recorded command buffer and returns the number to [`wait`](Self::wait) for.
    pub(super) fn submit(
        &self,
        commands: vk::CommandBuffer,
        waits: &[vk::SemaphoreSubmitInfo],
        signals: &[vk::SemaphoreSubmitInfo],
    ) -> Result<u64> {
        let mut queue = self.queue.lock().unwrap();
        queue.recording -= 1;
        let done = vk::SemaphoreSubmitInfo::default()
            .semaphore(self.timeline)
            .value(queue.submitted + 1)
            .stage_mask(vk::PipelineStageFlags2::ALL_COMMANDS);
        let signals = [signals, &[done]].concat();
        let commands = [vk::CommandBufferSubmitInfo::default().command_buffer(commands)];
        let info = vk::SubmitInfo2::default()
            .wait_semaphore_infos(waits)
            .command_buffer_infos(&commands)
            .signal_semaphore_infos(&signals);
        // SAFETY: the lock gives us the queue, and what the commands name outlives them (see `retire`).
        unsafe { self.raw.queue_submit2(queue.raw, &[info], vk::Fence::null()) }?;
        queue.submitted += 1;
        queue.seal();
        Ok(queue.submitted)
    }

    /// Whether a submission has finished.
    pub fn is_done(&self, submission: u64) -> Result<bool> {
        // SAFETY: the semaphore lives as long as the device.
        Ok(unsafe { self.raw.get_semaphore_counter_value(self.timeline) }? >= submission)
    }

    /// Waits for a submission, and destroys what only it still needed.
    pub fn wait(&self, submission: u64) -> Result<()> {
        let (semaphores, values) = ([self.timeline], [submission]);
        let info = vk::SemaphoreWaitInfo::default().semaphores(&semaphores).values(&values);
        // SAFETY: the semaphore lives as long as the device.
        unsafe { self.raw.wait_semaphores(&info, u64::MAX) }?;
        self.collect(submission);
        Ok(())
    }

    /// Waits for all work, presentation included.
    pub fn wait_idle(&self) -> Result<()> {
        let queue = self.queue.lock().unwrap();
        // SAFETY: the lock gives us the only queue.
        let (result, submitted) = (unsafe { self.raw.device_wait_idle() }, queue.submitted);
        drop(queue);
        // A lost device has stopped too, so its objects can go.
        self.collect(submitted);
        Ok(result?)
    }

    fn collect(&self, finished: u64) {
        let mut queue = self.queue.lock().unwrap();
        queue.seal();
        while let Some((_, destroy)) = queue.waiting.pop_front_if(|(last, _)| *last <= finished) {
            destroy(self);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let _ = self.wait_idle();
        // SAFETY: every object held the device, so all are gone, and the GPU is idle.
        unsafe {
            self.raw.destroy_semaphore(self.timeline, None);
            ManuallyDrop::drop(&mut self.heaps);
            self.raw.destroy_device(None);
        }
    }
}
