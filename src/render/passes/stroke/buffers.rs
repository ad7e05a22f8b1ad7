//! An add-on's memory on the GPU: scratch that lasts a frame, and the history that the next frame goes on from.

use std::sync::Arc;

use crate::Result;
use crate::gpu::{Buffer, Gpu, Memory, Span};

/// The heading under which the profiler counts it all.
const PURPOSE: &str = "outline";

/// A buffer that is cut into ranges anew for each frame.
#[derive(Default)]
pub struct Scratch(Option<Buffer>);

/// Buffers that are used again once nothing else holds them.
#[derive(Default)]
pub struct Recycled(Vec<Arc<Buffer>>);

/// Whether a buffer is large enough, and not wastefully so.
fn suits(buffer: &Buffer, size: u64) -> bool {
    (size..=size + size / 2 + (1 << 20)).contains(&buffer.span().size)
}

fn total<const N: usize>(sizes: [u64; N]) -> u64 {
    sizes.iter().map(|size| size.next_multiple_of(16)).sum::<u64>().max(16)
}

/// Consecutive ranges of these sizes.
fn carve<const N: usize>(buffer: &Buffer, sizes: [u64; N]) -> [Span; N] {
    let mut end = 0;
    sizes.map(|size| {
        let start = end;
        end += size.next_multiple_of(16);
        buffer.span().slice(start, size.next_multiple_of(4))
    })
}

impl Scratch {
    /// Ranges of these sizes, and the one that holds them all.
    pub fn take<const N: usize>(
        &mut self,
        gpu: &Gpu,
        name: &str,
        sizes: [u64; N],
    ) -> Result<([Span; N], Span)> {
        let size = total(sizes);
        self.0.take_if(|buffer| !suits(buffer, size));
        let buffer = match &mut self.0 {
            Some(buffer) => buffer,
            none => none.insert(Buffer::new(gpu, PURPOSE, name, size, Memory::Device)?),
        };
        Ok((carve(buffer, sizes), buffer.span().slice(0, size)))
    }
}

impl Recycled {
    /// Ranges of these sizes, which last as long as the buffer is held.
    pub fn take<const N: usize>(
        &mut self,
        gpu: &Gpu,
        name: &str,
        sizes: [u64; N],
        memory: Memory,
    ) -> Result<([Span; N], Arc<Buffer>)> {
        let (size, is_free) = (total(sizes), |buffer: &Arc<Buffer>| Arc::strong_count(buffer) == 1);
        self.0.retain(|buffer| !is_free(buffer) || suits(buffer, size));
        let buffer = match self.0.iter().find(|buffer| is_free(buffer)) {
            Some(buffer) => buffer.clone(),
            None => self.0.push_mut(Buffer::new(gpu, PURPOSE, name, size, memory)?.into()).clone(),
        };
        Ok((carve(&buffer, sizes), buffer))
    }
}
