//! Sprite sheets: the frames in a grid, and a JSON file that says where each lies.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use glam::DVec2;
use png::{ColorType, Encoder, EncodingError, StreamWriter};
use serde_json::json;

use super::file::{Draft, cannot_write};
use super::target::index_of;
use super::{Film, Proceed, Sink, directions};
use crate::Result;
use crate::asset::Image;
use crate::render::Frame;
use crate::scene::World;

/// The longest side of a texture that desktop GPUs load.
const MAX_SIDE: u64 = 16384;

pub(super) struct Sheet {
    film: Film,
    writer: StreamWriter<'static, File>,
    /// The frames of the row being filled; finished rows are on disk.
    row: Vec<Image>,
    picture: Draft,
    index: Draft,
    /// With directions, that of each cell so far.
    pivots: Vec<Option<DVec2>>,
}

/// Columns and rows.
pub(super) fn grid(film: &Film) -> [u32; 2] {
    let count = film.frames.len() as u32;
    if let Some(rows) = film.encoding.directions {
        return [count, rows];
    }
    let square = (f64::from(count) * f64::from(film.size[1]) / f64::from(film.size[0])).sqrt().ceil();
    let columns = film.encoding.columns.unwrap_or((square as u32).min(count)).max(1);
    [columns, count.div_ceil(columns)]
}

fn sheet_size(film: &Film) -> [u64; 2] {
    [0, 1].map(|axis| u64::from(grid(film)[axis]) * u64::from(film.size[axis]))
}

impl Sheet {
    pub fn problem(film: &Film) -> Option<String> {
        let [width, height] = sheet_size(film);
        (width.max(height) > MAX_SIDE).then(|| {
            format!(
                "the sheet would be {width}x{height}, and textures end at {MAX_SIDE} pixels a side; \
                 use fewer or smaller frames"
            )
        })
    }

    pub fn new(path: &Path, film: Film) -> Result<Self> {
        let picture = Draft::create(path)?;
        let index = Draft::create(&index_of(path))?;
        let writer = start(&picture.file, &film).map_err(|cause| cannot_write(path, cause))?;
        Ok(Self { film, writer, row: Vec::new(), picture, index, pivots: Vec::new() })
    }

    /// Cells that no frame fills stay transparent.
    fn write_row(&mut self) -> io::Result<()> {
        let stride = self.film.size[0] as usize * 4;
        let mut line = vec![0; sheet_size(&self.film)[0] as usize * 4];
        for y in 0..self.film.size[1] as usize {
            for (cell, image) in line.chunks_mut(stride).zip(&self.row) {
                cell.copy_from_slice(&image.rgba[y * stride..][..stride]);
            }
            self.writer.write_all(&line)?;
        }
        self.row.clear();
        Ok(())
    }
}

fn start(file: &File, film: &Film) -> Result<StreamWriter<'static, File>, EncodingError> {
    let [width, height] = sheet_size(film);
    let mut encoder = Encoder::new(file.try_clone()?, width as u32, height as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.write_header()?.into_stream_writer_with_size(1 << 16)
}

/// The stream writer drops any error in its last chunks, so check that they arrived.
fn end(writer: StreamWriter<File>, mut file: &File) -> io::Result<()> {
    writer.finish()?;
    let mut last_chunk = [0; 4];
    file.seek(SeekFrom::End(-8))?;
    file.read_exact(&mut last_chunk)?;
    if &last_chunk == b"IEND" { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) }
}

/// The "JSON array" layout that sprite tools share, with the grid added for flipbook materials.
fn describe(path: &Path, film: &Film, pivots: &[Option<DVec2>]) -> serde_json::Value {
    let ([w, h], [columns, rows], [width, height]) = (film.size, grid(film), sheet_size(film));
    let cells = (0..film.encoding.directions.unwrap_or(1)).flat_map(|_| film.frames.clone());
    let frames = cells.zip(0u32..).map(|(number, cell)| {
        let mut frame = json!({
            "filename": format!("{number:04}"),
            "frame": {"x": cell % columns * w, "y": cell / columns * h, "w": w, "h": h},
            "rotated": false,
            "trimmed": false,
            "spriteSourceSize": {"x": 0, "y": 0, "w": w, "h": h},
            "sourceSize": {"w": w, "h": h},
            "duration": (1000.0 / film.fps).round() as u32,
        });
        if film.encoding.directions.is_some() {
            let degrees = directions::degrees(cell / columns, rows);
            frame["filename"] = format!("{}_{number:04}", cell / columns).into();
            frame["direction"] = if degrees.fract() == 0.0 { json!(degrees as u32) } else { json!(degrees) };
            frame["pivot"] =
                json!(pivots.get(cell as usize).copied().flatten().map(|it| json!({"x": it.x, "y": it.y})));
        }
        frame
    });
    json!({
        "frames": frames.collect::<Vec<_>>(),
        "meta": {
            "app": "tensen",
            "image": path.file_name().unwrap_or_default().to_string_lossy(),
            "format": "RGBA8888",
            "size": {"w": width, "h": height},
            "scale": "1",
            "columns": columns,
            "rows": rows,
            "fps": film.fps,
        },
    })
}

impl Sink for Sheet {
    fn push(&mut self, image: Image) -> Result<()> {
        self.row.push(image);
        if self.row.len() == grid(&self.film)[0] as usize {
            self.write_row().map_err(|cause| cannot_write(&self.picture.path, cause))?;
        }
        Ok(())
    }

    fn push_frame(&mut self, frame: Frame, world: &World) -> Result<()> {
        if let Some(count) = self.film.encoding.directions {
            let degrees = directions::degrees((self.pivots.len() / self.film.frames.len()) as u32, count);
            self.pivots.push(directions::pivot(world, self.film.size, degrees, frame.time));
        }
        self.push(frame.image)
    }

    fn finish(mut self: Box<Self>, _: Proceed) -> Result<()> {
        if !self.row.is_empty() {
            self.write_row().map_err(|cause| cannot_write(&self.picture.path, cause))?;
        }
        end(self.writer, &self.picture.file).map_err(|cause| cannot_write(&self.picture.path, cause))?;
        let text = format!("{:#}\n", describe(&self.picture.path, &self.film, &self.pivots));
        (&self.index.file)
            .write_all(text.as_bytes())
            .map_err(|cause| cannot_write(&self.index.path, cause))?;
        Draft::commit_together([self.picture, self.index])
    }
}
