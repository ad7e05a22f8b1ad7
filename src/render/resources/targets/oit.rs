//! OitLists for the see-through fragments of a frame. It follows what frames turn out to need, and past a limit the frame
//! is drawn in bands that take turns in it. Neither changes a pixel.

use glam::IVec2;

use crate::Result;
use crate::gpu::{Buffer, Gpu, Memory, Span};
use crate::render::blocks::{self, FRAGMENT_BUNDLE, Fragment, Rect, Status};

/// The most fragments that are held at once: 240 MiB of them.
const MOST: u64 = 12 << 20;

#[derive(Default)]
pub struct OitBuffers {
    /// The count of fragments, then the head of each pixel's list.
    heads: Option<Buffer>,
    fragments: Option<Buffer>,
    /// The fragments that the next frame is expected to have, once a frame has said.
    expected: Option<u64>,
}

/// One frame's share of [`OitBuffers`].
#[derive(Clone, Copy)]
pub struct OitLists {
    pub heads: Span,
    pub block: blocks::Oit,
}

impl OitBuffers {
    /// OitLists for a frame of `size` whose see-through things lie within `area`.
    pub fn provide(&mut self, gpu: &Gpu, size: [u32; 2], area: Rect) -> Result<OitLists> {
        // To spare, since a frame that does not fit has to be drawn again.
        let expected = self.expected.unwrap_or(0);
        let capacity = (2 * expected).max(area.pixels() / 2).clamp(1 << 16, MOST);
        let bands = (expected + expected / 4).div_ceil(MOST).next_power_of_two().min(size[1].into()) as u32;

        let each = size_of::<Fragment>() as u64;
        // They are numbered from 1.
        let held = self.fragments.as_ref().map_or(0, |buffer| buffer.span().size / each - 1);
        if held < capacity * 3 / 4 || (capacity == MOST && held < MOST) {
            self.fragments = None;
            let bytes = (capacity + 1) * each;
            self.fragments = Some(Buffer::new(gpu, "see-through", "fragments", bytes, Memory::Device)?);
        }
        let fragments = self.fragments.as_ref().expect("made above").span();
        let bytes = (Rect::of_size(size).pixels() + 1) * 4;
        let heads = Buffer::reserve(&mut self.heads, gpu, "see-through", "heads", bytes, Memory::Device)?;
        let block = blocks::Oit {
            count: heads.address,
            heads: heads.address + 4,
            fragments: fragments.address,
            capacity: (fragments.size / each - 1) as u32,
            bands,
            ..Default::default()
        };
        Ok(OitLists { heads, block })
    }

    /// Takes note of what a frame of `size` needed. False if not even one row at a time would fit.
    pub fn learn(&mut self, status: Status, size: [u32; 2]) -> bool {
        let needed = u64::from(status.fragments) * u64::from(FRAGMENT_BUNDLE);
        let at_least = if status.crowded != 0 { 2 * self.expected.unwrap_or(0) } else { 0 };
        if needed > 0 {
            self.expected = Some(needed.max(at_least));
        }
        let fits = needed.max(at_least / 4) <= MOST * u64::from(size[1]);
        self.expected = self.expected.filter(|_| fits);
        fits
    }
}

/// The rows of `frame` in the bands that `lists` asks for.
pub fn bands(lists: Option<OitLists>, frame: Rect) -> impl ExactSizeIterator<Item = Rect> {
    let count = lists.map_or(1, |lists| lists.block.bands as i32);
    let row = move |band: i32| frame.max.y * band / count;
    (0..count)
        .map(move |band| Rect { min: IVec2::new(0, row(band)), max: IVec2::new(frame.max.x, row(band + 1)) })
}
