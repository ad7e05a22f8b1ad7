//! The outline's GPU memory.

use std::sync::Arc;

use super::blocks::{Band, Inking};
use super::layout::Layout;
use crate::Result;
use crate::gpu::{Buffer, Gpu, Memory, Span};
use crate::outline::{Job, List};
use crate::render::Show;
use crate::render::blocks::Rect;
use crate::render::frame::recorder::Recorder;

/// A thread that finds no room for its bands fills them itself, so this bounds only speed.
const MOST_BANDS: u64 = 1 << 19;
/// The bands follow the three words of a dispatch, and their number.
const BAND_COUNTER: u64 = 16;

#[derive(Default)]
pub struct Buffers {
    /// For what lasts one frame: each of the job's lists, then the host's own.
    lists: [Option<Buffer>; List::ALL.len()],
    bands: Option<Buffer>,
    corners: Option<Buffer>,
    ink: Option<Buffer>,
    marks: Pool,
    counters: Pool,
}

/// The marks that later frames go on from.
#[derive(Default, Clone)]
pub struct Kept {
    marks: Option<Arc<Buffer>>,
    guides: Option<Arc<Buffer>>,
}

/// Buffers that are used again once nothing else holds them.
#[derive(Default)]
struct Pool(Vec<Arc<Buffer>>);

/// One frame's ranges.
pub struct Lists {
    job: [Span; List::ALL.len()],
    pub band_counter: Span,
    bands: Span,
    pub corners: Span,
    /// One plane, or two if colours can overlap.
    pub ink: Span,
}

/// Makes `slot` hold at least `size` bytes. What has grown once tends to grow again.
pub fn reserve(slot: &mut Option<Buffer>, gpu: &Gpu, name: &str, size: u64) -> Result<Span> {
    let spare = if slot.take_if(|buffer| buffer.span().size < size).is_some() { size / 8 } else { 0 };
    Ok(Buffer::reserve(
        slot,
        gpu,
        "outline",
        name,
        if slot.is_some() { size } else { size + spare },
        Memory::Device,
    )?
    .slice(0, size))
}

impl Pool {
    fn take(&mut self, gpu: &Gpu, name: &str, size: u64, memory: Memory) -> Result<Arc<Buffer>> {
        let is_free = |buffer: &Arc<Buffer>| Arc::strong_count(buffer) == 1;
        self.0.retain(|buffer| !is_free(buffer) || buffer.span().size >= size);
        if let Some(buffer) = self.0.iter().find(|buffer| is_free(buffer)) {
            return Ok(buffer.clone());
        }
        Ok(self.0.push_mut(Buffer::new(gpu, "outline", name, size + size / 8, memory)?.into()).clone())
    }
}

impl Buffers {
    pub fn counters(&mut self, gpu: &Gpu, size: u64) -> Result<Arc<Buffer>> {
        self.counters.take(gpu, "outline counters", size, Memory::Readback)
    }

    /// Makes room for a frame, and notes in `kept` what the next one will go on from.
    pub fn prepare(
        &mut self,
        recorder: &mut Recorder,
        (layout, job): (&Layout, &Job),
        show: Show,
        kept: &mut Kept,
    ) -> Result<Lists> {
        let gpu = recorder.gpu;
        let planes = if layout.colors.len() > 1 || show != Show::Color { 2 } else { 1 };
        let ink_size = layout.ink_area.size().as_u64vec2().element_product() * 4 * planes;
        // The mask is traced before anything is inked, so the two share a buffer unless the mask is to be shown.
        let mask_size = job.size(List::Mask);
        let shared_size = if show == Show::Mask { mask_size } else { mask_size.max(ink_size) };
        let shared =
            reserve(&mut self.lists[List::Mask as usize - 1], gpu, "outline mask and ink", shared_size)?;
        let ink = match show {
            Show::Mask => reserve(&mut self.ink, gpu, "outline ink", ink_size)?,
            _ => shared.slice(0, ink_size),
        };

        let marks = self.marks.take(gpu, "outline marks", job.size(List::Marks), Memory::Device)?;
        let largest = u64::from(gpu.adapter.limits.max_storage_buffer_range);
        let bound = |buffer: &Buffer| buffer.span().slice(0, buffer.span().size.min(largest));
        // Where there are no marks, something must still be bound.
        let nothing = recorder.uploads.push(&[0u32; 16])?;
        let mut spans = [Span::default(); List::ALL.len()];
        for ((list, span), slot) in List::ALL.into_iter().zip(&mut spans).zip(&mut self.lists) {
            *span = match list {
                List::Figures => recorder.uploads.push(&job.figures)?,
                List::Tiles => recorder.uploads.push(&job.tiles)?,
                List::Mask => shared.slice(0, mask_size),
                List::Marks => bound(&marks),
                List::OldMarks => kept.marks.as_deref().map_or(nothing, bound),
                List::Guides => kept.guides.as_deref().map_or(nothing, bound),
                _ => reserve(slot, gpu, "outline list", job.size(list))?,
            };
        }
        if job.starts_loop {
            kept.guides = Some(marks.clone());
        }
        kept.marks = Some(marks);

        // A band is 8 rows of a triangle, and few triangles of so many are that large.
        let band_count = (mask_size.max(ink_size / 2) / 128).min(MOST_BANDS) + 1024;
        let bands = reserve(
            &mut self.bands,
            gpu,
            "outline bands",
            BAND_COUNTER + band_count * size_of::<Band>() as u64,
        )?;
        Ok(Lists {
            job: spans,
            band_counter: bands.slice(0, BAND_COUNTER),
            bands: bands.slice(BAND_COUNTER, bands.size - BAND_COUNTER),
            corners: reserve(&mut self.corners, gpu, "outline corners", layout.corners * 12)?,
            ink,
        })
    }
}

impl Lists {
    pub fn of(&self, list: List) -> Span {
        self.job[list as usize - 1]
    }

    pub fn stroke_capacity(&self) -> u32 {
        (self.of(List::Strokes).size / List::Strokes.stride()) as u32
    }

    pub fn inking(&self, ink_area: Rect) -> Inking {
        let plane = ink_area.size().as_u64vec2().element_product() * 4;
        Inking {
            tiles: self.of(List::Tiles).address,
            mask: self.of(List::Mask).address,
            band_counter: self.band_counter.address,
            bands: self.bands.address,
            band_capacity: (self.bands.size / size_of::<Band>() as u64) as u32,
            stroke_counter: self.of(List::Words).address,
            strokes: self.of(List::Strokes).address,
            stroke_capacity: self.stroke_capacity(),
            corners: self.corners.address,
            ink: self.ink.address,
            under_ink: if self.ink.size > plane { self.ink.address + plane } else { 0 },
            ink_area,
            ..Inking::default()
        }
    }
}
