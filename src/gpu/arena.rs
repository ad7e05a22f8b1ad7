//! Many small ranges in a few buffers.

use bytemuck::Pod;

use super::{Buffer, Gpu, Memory, Span};
use crate::Result;

pub struct Arena {
    gpu: Gpu,
    purpose: &'static str,
    name: String,
    memory: Memory,
    /// Each with the bytes taken from it.
    chunks: Vec<(Buffer, u64)>,
}

/// Where `size` bytes start in a chunk of `capacity` whose first `used` are taken, if they fit.
pub(super) fn place(used: u64, size: u64, capacity: u64, alignment: u64) -> Option<u64> {
    Some(used.next_multiple_of(alignment)).filter(|start| start + size <= capacity)
}

impl Arena {
    pub fn new(gpu: &Gpu, purpose: &'static str, name: &str, memory: Memory) -> Self {
        Self { gpu: gpu.clone(), purpose, name: name.into(), memory, chunks: Vec::new() }
    }

    /// A range that is aligned for any use. It is empty, with address zero, if `size` is zero.
    pub fn take(&mut self, size: u64) -> Result<Span> {
        if size == 0 {
            return Ok(Span::default());
        }
        let (chunk, start) = self.find(size)?;
        Ok(chunk.span().slice(start, size))
    }

    /// Copies `items` into an upload arena.
    pub fn push<T: Pod>(&mut self, items: &[T]) -> Result<Span> {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.is_empty() {
            return Ok(Span::default());
        }
        let (chunk, start) = self.find(bytes.len() as u64)?;
        chunk.bytes_mut()[start as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(chunk.span().slice(start, bytes.len() as u64))
    }

    /// Frees every range. The GPU must have finished with them.
    pub fn reset(&mut self) {
        // A chunk that a whole round left unused has been outgrown.
        self.chunks.retain_mut(|(_, used)| std::mem::take(used) > 0);
    }

    fn find(&mut self, size: u64) -> Result<(&mut Buffer, u64)> {
        let limits = &self.gpu.adapter.limits;
        let alignment = limits
            .min_uniform_buffer_offset_alignment
            .max(limits.min_storage_buffer_offset_alignment)
            .max(16);
        let fits = |(index, (chunk, used)): (usize, &(Buffer, u64))| {
            Some((index, place(*used, size, chunk.span().size, alignment)?))
        };
        let (index, start) = match self.chunks.iter().enumerate().find_map(fits) {
            Some(found) => found,
            None => {
                // Doubling keeps the chunks few, without making a small model pay for a large one.
                let capacity = size.max(1 << (16 + self.chunks.len().min(8)));
                let chunk = Buffer::new(&self.gpu, self.purpose, &self.name, capacity, self.memory)?;
                self.chunks.push((chunk, 0));
                (self.chunks.len() - 1, 0)
            }
        };
        let (chunk, used) = &mut self.chunks[index];
        *used = start + size;
        Ok((chunk, start))
    }
}
