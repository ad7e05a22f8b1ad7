//! GIF with one palette for the whole animation, so that colours do not flicker.
//!
//! The palette needs every frame, so frames wait in a temporary file and are compressed at the end.

mod band;
mod coverage;
mod lzw;
mod palette;

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use self::band::Band;
use self::palette::{CLEAR, Histogram, Palette};
use super::delta::{Region, pixels};
use super::file::{Draft, cannot_write, folder_of};
use super::{Film, Proceed, Sink, cores};
use crate::Result;
use crate::asset::Image;

/// Pixels that are compressed as one piece. It is fixed, so the bytes do not depend on the cores.
const BAND: usize = 1 << 18;

type Step<T> = Result<T, Box<dyn Error>>;

pub(super) struct Gif {
    film: Film,
    histogram: Histogram,
    /// Each frame as its length, then a PNG.
    spool: File,
    draft: Draft,
}

impl Gif {
    pub fn problem(film: &Film) -> Option<String> {
        if film.fps > 50.0 {
            Some("browsers slow down a GIF of more than 50 frames a second; use 50, or .apng or .mp4".into())
        } else {
            film.size.iter().any(|&side| side > 65535).then(|| "a GIF ends at 65535 pixels a side".into())
        }
    }

    pub fn new(path: &Path, film: Film) -> Result<Self> {
        let draft = Draft::create(path)?;
        // Beside the output, as the system's temporary folder is often memory.
        let spool = tempfile::tempfile_in(folder_of(path)).map_err(|cause| cannot_write(path, cause))?;
        Ok(Self { film, histogram: Histogram::new(), spool, draft })
    }

    fn store(&mut self, image: &Image) -> Step<()> {
        let bytes = super::png::encode(self.film.size, png::ColorType::Rgba, &image.rgba)?;
        self.spool.write_all(&bytes.len().to_le_bytes())?;
        Ok(self.spool.write_all(&bytes)?)
    }
}

impl Sink for Gif {
    fn push(&mut self, mut image: Image) -> Result<()> {
        coverage::harden(&mut image);
        self.histogram.add(pixels(&image));
        self.store(&image).map_err(|cause| cannot_write(&self.draft.path, cause))
    }

    fn finish(self: Box<Self>, proceed: Proceed) -> Result<()> {
        let Self { film, histogram, spool, draft } = *self;
        let failed = |cause| cannot_write(&draft.path, cause);
        let mut writer = Writer::new(&draft.file, spool, Palette::new(histogram), &film).map_err(failed)?;
        for number in 0..film.frames.len() {
            writer.write_next(delay(number, film.fps)).map_err(failed)?;
            proceed()?;
        }
        writer.finish().map_err(failed)?;
        draft.commit()
    }
}

/// In centiseconds. Rounding each frame's end, not its length, keeps the rate exact: 3, 4, 3 at 30 a second.
fn delay(number: usize, fps: f64) -> u16 {
    let start = |number: usize| (number as f64 * 100.0 / fps).round();
    (start(number + 1) - start(number)) as u16
}

struct Writer<'a> {
    encoder: Encoder<BufWriter<&'a File>>,
    spool: BufReader<File>,
    palette: Palette,
    film: &'a Film,
    previous: Option<Image>,
    /// The palette index that a viewer shows at each pixel.
    canvas: Vec<u8>,
}

impl<'a> Writer<'a> {
    fn new(file: &'a File, mut spool: File, palette: Palette, film: &'a Film) -> Step<Self> {
        let [width, height] = film.size.map(|side| side as u16);
        let mut encoder = Encoder::new(BufWriter::new(file), width, height, palette.rgb.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        spool.rewind()?;
        let canvas = vec![CLEAR; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, spool: BufReader::new(spool), palette, film, previous: None, canvas })
    }

    fn read(&mut self) -> Step<Image> {
        let mut length = 0usize.to_le_bytes();
        self.spool.read_exact(&mut length)?;
        let mut bytes = vec![0; usize::from_le_bytes(length)];
        self.spool.read_exact(&mut bytes)?;
        let [width, height] = self.film.size;
        let mut rgba = vec![0; self.canvas.len() * 4];
        png::Decoder::new(std::io::Cursor::new(bytes)).read_info()?.next_frame(&mut rgba)?;
        Ok(Image { width, height, rgba })
    }

    fn write_next(&mut self, delay: u16) -> Step<()> {
        let image = self.read()?;
        let region = Region::changed(self.previous.as_ref(), &image).grown(&image);
        let codes = self.compress(&image, &region);
        // The one transparent index means either "see through" or "as before", so see-through frames are whole.
        let whole = self.palette.see_through;
        self.encoder.write_lzw_pre_encoded_frame(&Frame {
            delay,
            dispose: if whole { DisposalMethod::Background } else { DisposalMethod::Keep },
            transparent: (whole || self.previous.is_some()).then_some(CLEAR),
            left: region.columns.start as u16,
            top: region.rows.start as u16,
            width: region.columns.len() as u16,
            height: region.rows.len() as u16,
            buffer: lzw::pack(&codes).into(),
            ..Frame::default()
        })?;
        if whole {
            self.canvas.fill(CLEAR);
        } else {
            self.previous = Some(image);
        }
        Ok(())
    }

    /// The codes of each band of the region's rows.
    fn compress(&mut self, image: &Image, region: &Region) -> Vec<Vec<lzw::Code>> {
        let width = image.width as usize;
        let rows = (BAND / region.columns.len()).max(1);
        let canvas = &mut self.canvas[region.rows.start * width..region.rows.end * width];
        let mut bands = canvas.chunks_mut(rows * width).zip(region.rows.clone().step_by(rows)).peekable();
        let mut codes = Vec::new();
        while bands.peek().is_some() {
            std::thread::scope(|scope| {
                let threads = bands.by_ref().take(cores()).map(|(canvas, top)| {
                    let region =
                        Region { columns: region.columns.clone(), rows: top..top + canvas.len() / width };
                    let (previous, quality) = (self.previous.as_ref(), self.film.encoding.quality);
                    let band = Band { image, previous, palette: &self.palette, region, quality };
                    scope.spawn(move || band.compress(canvas))
                });
                let results = threads.collect::<Vec<_>>().into_iter().map(|thread| thread.join());
                codes.extend(results.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
            });
        }
        codes
    }

    fn finish(self) -> Step<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
