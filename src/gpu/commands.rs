//! Command buffers.

use std::cell::{Cell, RefCell};
use std::ffi::CString;
use std::ops::Range;

use ash::vk;
use bytemuck::Pod;

use super::barrier::Work;
use super::bindings::Bindings;
use super::handle::Owned;
use super::pipeline::{PUSH_BYTES, STAGES};
use super::{Descriptor, Gpu, Image, Layout, Pipeline, RenderPass, Span, Use, barrier};
use crate::{Error, Result};

/// A command buffer with a pool of its own, which can be recorded again and again.
///
/// Validation cannot see what a shader reaches by address. So a dispatch or a render pass is ordered after all
/// earlier work, and all later work after it, unless [`Commands::independent`] says that it need not be.
pub struct Commands {
    pool: Owned<vk::CommandPool>,
    buffer: vk::CommandBuffer,
    recording: bool,
    in_render_pass: Cell<bool>,
    /// What has been recorded since the last barrier, and whether the next work may overlap it.
    unordered: Cell<Work>,
    may_overlap: Cell<bool>,
    bindings: RefCell<Bindings>,
    failure: Cell<Option<Error>>,
    /// What is in force, so that a draw records only what has changed.
    faces: Cell<Option<(vk::CullModeFlags, bool)>>,
    stencil: Cell<Option<u32>>,
    submission: u64,
}

/// Records one `vkCmd*` call.
macro_rules! record {
    ($commands:ident, $function:ident($($argument:expr),*)) => {{
        let (buffer, device) = ($commands.raw(), &$commands.pool.gpu);
        // SAFETY: `raw` checks that we are recording, and the handles are borrowed from live objects,
        // which are not destroyed before this recording has run.
        unsafe { device.raw.$function(buffer, $($argument),*) }
    }};
}

impl Commands {
    pub fn new(gpu: &Gpu, name: &str) -> Result<Self> {
        let info = vk::CommandPoolCreateInfo::default()
            .flags(vk::CommandPoolCreateFlags::TRANSIENT)
            .queue_family_index(gpu.adapter.queue_family);
        // SAFETY: the device has a queue of this family.
        let pool = Owned::new(gpu, name, unsafe { gpu.raw.create_command_pool(&info, None) }?);
        let info = vk::CommandBufferAllocateInfo::default().command_pool(pool.raw).command_buffer_count(1);
        // SAFETY: the pool is ours alone, and frees the buffer when it goes.
        let buffer = unsafe { gpu.raw.allocate_command_buffers(&info) }?[0];
        gpu.name(buffer, name);
        Ok(Self {
            pool,
            buffer,
            recording: false,
            in_render_pass: Cell::new(false),
            unordered: Cell::new(Work::None),
            may_overlap: Cell::new(false),
            bindings: RefCell::default(),
            failure: Cell::new(None),
            faces: Cell::new(None),
            stencil: Cell::new(None),
            submission: 0,
        })
    }

    pub(super) fn raw(&self) -> vk::CommandBuffer {
        assert!(self.recording, "commands are recorded between begin and submit");
        self.buffer
    }

    /// Waits until the last submission has finished.
    pub fn wait(&self) -> Result<()> {
        self.pool.gpu.wait(self.submission)
    }

    pub fn is_done(&self) -> Result<bool> {
        self.pool.gpu.is_done(self.submission)
    }

    /// Waits for the last submission and starts afresh.
    pub fn begin(&mut self) -> Result<()> {
        self.abandon();
        self.wait()?;
        let gpu = &self.pool.gpu;
        let info = vk::CommandBufferBeginInfo::default().flags(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        // SAFETY: the buffer is not pending any more, and `&mut self` gives us its pool.
        unsafe {
            gpu.raw.reset_command_pool(self.pool.raw, vk::CommandPoolResetFlags::empty())?;
            gpu.raw.begin_command_buffer(self.buffer, &info)?;
        }
        self.bindings.get_mut().begin(gpu.begin_recording());
        self.recording = true;
        self.failure.set(None);
        // Earlier submissions may still be running.
        self.unordered.set(Work::Shaders);
        self.may_overlap.set(false);
        self.enter(false);
        Ok(())
    }

    /// Gives up a recording.
    pub fn abandon(&mut self) {
        if std::mem::take(&mut self.recording) {
            self.pool.gpu.queue.lock().unwrap().recording -= 1;
        }
    }

    /// Once it has run, the host can read what it wrote. The semaphores are a swapchain's; other work needs none.
    pub fn submit(
        &mut self,
        waits: &[vk::SemaphoreSubmitInfo],
        signals: &[vk::SemaphoreSubmitInfo],
    ) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)?;
        self.dependency(&[barrier::host()], &[]);
        record!(self, end_command_buffer())?;
        self.recording = false;
        self.submission = self.pool.gpu.submit(self.buffer, waits, signals)?;
        Ok(())
    }

    /// Groups what `record` records under a name, for RenderDoc and Nsight.
    pub fn labelled<T>(&self, name: &str, record: impl FnOnce() -> T) -> T {
        let (Some(debug), Ok(name)) = (&self.pool.gpu.debug, CString::new(name)) else { return record() };
        let label = vk::DebugUtilsLabelEXT::default().label_name(&name);
        // SAFETY: we are recording, and the label is closed below.
        unsafe { debug.cmd_begin_debug_utils_label(self.raw(), &label) };
        let result = record();
        // SAFETY: closes the label opened above.
        unsafe { debug.cmd_end_debug_utils_label(self.raw()) };
        result
    }

    /// Orders later work after earlier work, and readies each image for its next use.
    pub fn barrier(&self, uses: &[(&Image, Use)]) {
        let images = uses.iter().filter_map(|&(image, next)| {
            let barrier = barrier::between(image.last_use.replace(next), next)?;
            Some(barrier.image(image.handle.raw).subresource_range(image.desc.range()))
        });
        self.dependency(&[barrier::buffers()], &images.collect::<Vec<_>>());
        self.unordered.set(Work::None);
    }

    /// Lets the next dispatch, fill or copy overlap the work since the last barrier. The caller promises that
    /// neither writes what the other touches, except with atomics.
    pub fn independent(&self) {
        self.may_overlap.set(true);
    }

    /// Comes before all work that may touch a buffer.
    fn order(&self, next: Work) {
        if !self.may_overlap.take() && self.unordered.get().must_precede(next) {
            self.barrier(&[]);
        }
        self.unordered.set(self.unordered.get().max(next));
    }

    pub(super) fn dependency(&self, memory: &[vk::MemoryBarrier2], images: &[vk::ImageMemoryBarrier2]) {
        let info = vk::DependencyInfo::default().memory_barriers(memory).image_memory_barriers(images);
        record!(self, cmd_pipeline_barrier2(&info));
    }

    /// Runs `draw` inside the render pass, with the viewport and scissor over all of it.
    pub fn render_pass<T>(&self, pass: &RenderPass, draw: impl FnOnce() -> T) -> T {
        let [width, height] = pass.size;
        let info = vk::RenderPassBeginInfo::default()
            .render_pass(pass.handle.raw)
            .framebuffer(pass.framebuffer.raw)
            .render_area(vk::Extent2D { width, height }.into())
            .clear_values(&pass.clears);
        self.order(Work::Shaders);
        record!(self, cmd_begin_render_pass(&info, vk::SubpassContents::INLINE));
        let viewport = vk::Viewport::default().width(width as f32).height(height as f32).max_depth(1.0);
        record!(self, cmd_set_viewport(0, &[viewport]));
        self.scissor(info.render_area);
        self.enter(true);
        self.faces(vk::CullModeFlags::NONE, false);
        self.stencil_reference(0);
        let result = draw();
        self.enter(false);
        record!(self, cmd_end_render_pass());
        result
    }

    fn enter(&self, render_pass: bool) {
        self.in_render_pass.set(render_pass);
        self.faces.set(None);
        self.stencil.set(None);
    }

    pub fn scissor(&self, area: vk::Rect2D) {
        record!(self, cmd_set_scissor(0, &[area]));
    }

    /// Sets parts of the render pass's depth, none of them empty, to the farthest.
    pub fn clear_depth(&self, areas: impl Iterator<Item = vk::Rect2D>) {
        let depth = vk::ClearAttachment::default().aspect_mask(vk::ImageAspectFlags::DEPTH);
        let rects: Vec<_> = areas.map(|rect| vk::ClearRect::default().rect(rect).layer_count(1)).collect();
        if !rects.is_empty() {
            record!(self, cmd_clear_attachments(&[depth], &rects));
        }
    }

    /// Front faces are counter-clockwise unless `mirrored`.
    pub fn faces(&self, cull: vk::CullModeFlags, mirrored: bool) {
        if self.faces.replace(Some((cull, mirrored))) == Some((cull, mirrored)) {
            return;
        }
        let front = if mirrored { vk::FrontFace::CLOCKWISE } else { vk::FrontFace::COUNTER_CLOCKWISE };
        record!(self, cmd_set_cull_mode(cull));
        record!(self, cmd_set_front_face(front));
    }

    pub fn stencil_reference(&self, value: u32) {
        if self.stencil.replace(Some(value)) != Some(value) {
            record!(self, cmd_set_stencil_reference(vk::StencilFaceFlags::FRONT_AND_BACK, value));
        }
    }

    pub fn pipeline(&self, pipeline: &Pipeline) {
        record!(self, cmd_bind_pipeline(pipeline.bind_point, pipeline.handle.raw));
    }

    /// Binds for drawing inside a render pass, and for dispatches outside one.
    pub fn bind(&self, layout: &Layout, binding: u32, descriptor: Descriptor) {
        self.bindings.borrow_mut().bind(self.in_render_pass.get(), layout, binding, descriptor);
    }

    /// Puts the bindings into force. False if there is no memory for that, and so nothing may run.
    fn flush(&self) -> bool {
        let drawing = self.in_render_pass.get();
        let point = if drawing { vk::PipelineBindPoint::GRAPHICS } else { vk::PipelineBindPoint::COMPUTE };
        let flushed = self.bindings.borrow_mut().flush(&self.pool.gpu, drawing);
        if let Ok(Some((layout, set))) = flushed {
            record!(self, cmd_bind_descriptor_sets(point, layout, 0, &[set], &[]));
        }
        flushed.map_err(|error| self.fail(error)).is_ok()
    }

    /// Makes the submission fail, for a command that could not be recorded.
    pub(super) fn fail(&self, error: Error) {
        self.failure.set(Some(error));
    }

    pub fn push<T: Pod>(&self, layout: &Layout, arguments: &T) {
        const { assert!(size_of::<T>() <= PUSH_BYTES as usize) };
        record!(self, cmd_push_constants(layout.handle.raw, STAGES, 0, bytemuck::bytes_of(arguments)));
    }

    pub fn vertices<const N: usize>(&self, streams: [Span; N]) {
        let (buffers, offsets) = (streams.map(|it| it.raw), streams.map(|it| it.offset));
        record!(self, cmd_bind_vertex_buffers(0, &buffers, &offsets));
    }

    /// Draws all of `indices`, which are 32 bits wide.
    pub fn draw(&self, indices: Span, instances: u32) {
        record!(self, cmd_bind_index_buffer(indices.raw, indices.offset, vk::IndexType::UINT32));
        if self.flush() {
            record!(self, cmd_draw_indexed((indices.size / 4) as u32, instances, 0, 0, 0));
        }
    }

    /// Draws as a `VkDrawIndexedIndirectCommand` that the GPU wrote says. That must have [`Span::first_index`], since
    /// lavapipe 22 ignores the offset of the index buffer here.
    pub fn draw_indirect(&self, indices: Span, command: Span) {
        record!(self, cmd_bind_index_buffer(indices.raw, 0, vk::IndexType::UINT32));
        if self.flush() {
            record!(self, cmd_draw_indexed_indirect(command.raw, command.offset, 1, 0));
        }
    }

    pub fn dispatch(&self, [x, y]: [u32; 2]) {
        self.order(Work::Shaders);
        if self.flush() {
            record!(self, cmd_dispatch(x, y, 1));
        }
    }

    /// `groups` holds three counts that the GPU wrote.
    pub fn dispatch_indirect(&self, groups: Span) {
        self.order(Work::Shaders);
        if self.flush() {
            record!(self, cmd_dispatch_indirect(groups.raw, groups.offset));
        }
    }

    pub fn fill(&self, target: Span, word: u32) {
        if target.size > 0 {
            self.order(Work::Transfers);
            record!(self, cmd_fill_buffer(target.raw, target.offset, target.size, word));
        }
    }

    pub fn copy(&self, source: Span, target: Span) {
        assert!(source.size <= target.size, "a copy must fit its target");
        let region =
            vk::BufferCopy { src_offset: source.offset, dst_offset: target.offset, size: source.size };
        self.order(Work::Transfers);
        record!(self, cmd_copy_buffer(source.raw, target.raw, &[region]));
    }

    /// Deals the bytes of `source` out to ranges of `target`, in order.
    pub fn scatter(&self, source: Span, target: Span, ranges: impl Iterator<Item = Range<u64>>) {
        let mut taken = 0;
        let region = |range: Range<u64>| {
            let size = range.end - range.start;
            let (from, to) = (source.slice(taken, size), target.slice(range.start, size));
            taken += size;
            vk::BufferCopy { src_offset: from.offset, dst_offset: to.offset, size }
        };
        let regions: Vec<_> = ranges.map(region).collect();
        self.order(Work::Transfers);
        record!(self, cmd_copy_buffer(source.raw, target.raw, &regions));
    }

    /// The two have the same width and format. A source of fewer rows is repeated.
    pub fn copy_image(&self, source: &Image, target: &Image) {
        let shape = |image: &Image| (image.desc.size[0], image.desc.format, image.desc.samples);
        assert!(shape(source) == shape(target), "a copy must fit");
        self.copy_to_raw(source, target.handle.raw, target.desc.size[1]);
    }

    pub(super) fn copy_to_raw(&self, source: &Image, target: vk::Image, rows: u32) {
        let ([width, height], layers) = (source.desc.size, color_level(0).aspect_mask(source.desc.aspects()));
        let region = |row: u32| {
            vk::ImageCopy::default()
                .src_subresource(layers)
                .dst_subresource(layers)
                .dst_offset(vk::Offset3D { x: 0, y: row as i32, z: 0 })
                .extent(vk::Extent3D { width, height: height.min(rows - row), depth: 1 })
        };
        let regions: Vec<_> = (0..rows).step_by(height as usize).map(region).collect();
        let (from, to) = (Use::CopySource.layout(), Use::CopyTarget.layout());
        record!(self, cmd_copy_image(source.handle.raw, from, target, to, &regions));
    }

    /// Fills the first level of a colour image.
    pub fn copy_to_image(&self, source: Span, target: &Image) {
        let (layout, region) = (Use::CopyTarget.layout(), whole(target, source));
        self.order(Work::Transfers);
        record!(self, cmd_copy_buffer_to_image(source.raw, target.handle.raw, layout, &[region]));
    }

    pub fn copy_from_image(&self, source: &Image, target: Span) {
        let (layout, region) = (Use::CopySource.layout(), whole(source, target));
        self.order(Work::Transfers);
        record!(self, cmd_copy_image_to_buffer(source.handle.raw, layout, target.raw, &[region]));
    }

    /// Fills each level of a copy target from the one before, and leaves the image a copy source.
    pub fn make_mipmaps(&self, image: &Image) {
        let raw = image.handle.raw;
        let corners = |level: u32| {
            let [x, y] = image.desc.size.map(|side| (side >> level).max(1) as i32);
            [vk::Offset3D::default(), vk::Offset3D { x, y, z: 1 }]
        };
        for level in 0..image.desc.levels {
            let range = image.desc.range().base_mip_level(level).level_count(1);
            let barrier = barrier::between(Use::CopyTarget, Use::CopySource);
            self.dependency(&[], barrier.map(|it| it.image(raw).subresource_range(range)).as_slice());
            if level + 1 < image.desc.levels {
                let blit = vk::ImageBlit {
                    src_subresource: color_level(level),
                    src_offsets: corners(level),
                    dst_subresource: color_level(level + 1),
                    dst_offsets: corners(level + 1),
                };
                let (from, to) = (Use::CopySource.layout(), Use::CopyTarget.layout());
                record!(self, cmd_blit_image(raw, from, raw, to, &[blit], vk::Filter::LINEAR));
            }
        }
        image.last_use.set(Use::CopySource);
    }
}

impl Drop for Commands {
    fn drop(&mut self) {
        self.abandon();
    }
}

fn color_level(level: u32) -> vk::ImageSubresourceLayers {
    vk::ImageSubresourceLayers::default()
        .aspect_mask(vk::ImageAspectFlags::COLOR)
        .mip_level(level)
        .layer_count(1)
}

fn whole(image: &Image, buffer: Span) -> vk::BufferImageCopy {
    let [width, height] = image.desc.size;
    vk::BufferImageCopy::default()
        .buffer_offset(buffer.offset)
        .image_subresource(color_level(0))
        .image_extent(vk::Extent3D { width, height, depth: 1 })
}
