//! The buffer of the depth pyramid. See `depth_pyramid.glsl`.

use crate::Result;
use crate::gpu::{Buffer, Gpu, Memory};
use crate::render::blocks::{self, PYRAMID_CELL, PYRAMID_LEVELS};

pub struct DepthPyramid {
    _buffer: Buffer,
    pub block: blocks::DepthPyramid,
    /// The address of a spare finest level, for what hides lines and nothing else.
    pub inked: u64,
}

impl DepthPyramid {
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Result<Self> {
        let [columns, rows] =
            size.map(|side| side.div_ceil(PYRAMID_CELL).next_multiple_of(1 << (PYRAMID_LEVELS - 1)));
        let finest = u64::from(columns * rows) * 4;
        let buffer = Buffer::new(gpu, "targets", "depth pyramid", 2 * finest + finest / 3, Memory::Device)?;
        let inked = buffer.span().address;
        let block = blocks::DepthPyramid { distances: inked + finest, columns, cells: columns * rows };
        Ok(Self { _buffer: buffer, block, inked })
    }
}
