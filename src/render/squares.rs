//! Lists of the squares that a costly image-space shader has work in. The GPU fills them; see `squares.glsl`.

use super::blocks::{GROUP_SIDE, Rect, SQUARE_LISTS, SquareList};
use crate::Result;
use crate::gpu::{Buffer, Commands, Gpu, Memory, Span};

const HEAD: u64 = size_of::<SquareList>() as u64;

pub struct Squares {
    buffer: Buffer,
    /// Those of a whole frame.
    pub count: u32,
}

impl Squares {
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Result<Self> {
        let count = Rect::of_size(size).groups().iter().product();
        let bytes = u64::from(SQUARE_LISTS) * (HEAD + u64::from(count) * 8);
        Ok(Self { buffer: Buffer::new(gpu, "targets", "squares", bytes, Memory::Device)?, count })
    }

    pub fn span(&self) -> Span {
        self.buffer.span()
    }

    /// Runs the shader in force with a workgroup for each square of a list.
    pub fn dispatch(&self, commands: &Commands, list: u32) {
        commands.dispatch_indirect(self.span().slice(u64::from(list) * HEAD, HEAD));
    }
}

/// The workgroups that give each column of each square that touches `area` a thread.
pub fn columns(area: Rect) -> [u32; 2] {
    let side = GROUP_SIDE as i32;
    let [across, down] = Rect { min: area.min / side * side, ..area }.groups();
    [across, down.div_ceil(GROUP_SIDE)]
}
