//! What post effects and layers draw to. Each is made when a frame first needs it.

use std::cell::{OnceCell, RefCell};

use ash::vk::ImageUsageFlags as Usage;

use crate::Result;
use crate::gpu::{Buffer, Gpu, Image, ImageDesc, Memory, Span};

pub struct PostTargets {
    /// The canvas's, but with the attachments' samples.
    desc: ImageDesc,
    spare: OnceCell<Image>,
    normals: OnceCell<Image>,
    scratch: RefCell<Option<Buffer>>,
}

fn made<'a>(cell: &'a OnceCell<Image>, gpu: &Gpu, name: &str, desc: ImageDesc) -> Result<&'a Image> {
    match cell.get() {
        Some(image) => Ok(image),
        None => Image::new(gpu, "post", name, desc).map(|image| cell.get_or_init(|| image)),
    }
}

impl PostTargets {
    pub fn new(desc: ImageDesc) -> Self {
        Self { desc, spare: OnceCell::new(), normals: OnceCell::new(), scratch: RefCell::default() }
    }

    pub fn free(&mut self) {
        *self = Self::new(self.desc);
    }

    /// A second canvas, for an effect that reads other pixels than its own.
    pub fn spare(&self, gpu: &Gpu) -> Result<&Image> {
        made(&self.spare, gpu, "spare canvas", ImageDesc { samples: 1, ..self.desc })
    }

    /// The attachment of `post/normals.glsl`. Only samples that have a depth hold anything.
    pub fn normals(&self, gpu: &Gpu) -> Result<&Image> {
        let desc = ImageDesc { usage: Usage::COLOR_ATTACHMENT | Usage::SAMPLED, ..self.desc };
        made(&self.normals, gpu, "normals", desc)
    }

    /// Memory that passes take turns in. It keeps its contents unless it has to grow.
    pub fn scratch(&self, gpu: &Gpu, bytes: u64) -> Result<Span> {
        Buffer::reserve(&mut self.scratch.borrow_mut(), gpu, "post", "scratch", bytes, Memory::Device)
    }
}
