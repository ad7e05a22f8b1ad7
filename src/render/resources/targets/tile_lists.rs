//! Lists of the tiles that a costly image-space shader has work in. The GPU fills them; see `tile_lists.glsl`.

use crate::Result;
use crate::gpu::{Buffer, Commands, Gpu, Memory, Span};
use crate::render::blocks::{GROUP_SIDE, Rect, TILE_LISTS, TileListHead};

const HEAD: u64 = size_of::<TileListHead>() as u64;

pub struct TileLists {
    buffer: Buffer,
    /// Those of a whole frame.
    pub count: u32,
}

impl TileLists {
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Result<Self> {
        let count = Rect::of_size(size).groups().iter().product();
        let bytes = u64::from(TILE_LISTS) * (HEAD + u64::from(count) * 8);
        Ok(Self { buffer: Buffer::new(gpu, "targets", "tile lists", bytes, Memory::Device)?, count })
    }

    pub fn span(&self) -> Span {
        self.buffer.span()
    }

    /// Runs the shader in force with a workgroup for each tile of a list.
    pub fn dispatch(&self, commands: &Commands, list: u32) {
        commands.dispatch_indirect(self.span().slice(u64::from(list) * HEAD, HEAD));
    }
}

/// The workgroups that give each column of each tile that touches `area` a thread.
pub fn columns(area: Rect) -> [u32; 2] {
    let side = GROUP_SIDE as i32;
    let [across, down] = Rect { min: area.min / side * side, ..area }.groups();
    [across, down.div_ceil(GROUP_SIDE)]
}
