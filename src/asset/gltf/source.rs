//! A glTF file's bytes: buffers, views and URIs, each read when it is first needed.

use std::cell::OnceCell;
use std::ops::Range;

use base64::Engine;
use percent_encoding::percent_decode_str;

use super::json::{Document, entry};
use super::packed::meshopt;
use crate::Result;
use crate::asset::files::{self, Context, Input};
use crate::asset::finder::{Finder, Name};

/// A document and the data behind it.
pub struct Source<'a> {
    pub document: &'a Document,
    binary: Option<(&'a Input, Range<u64>)>,
    pub finder: &'a Finder<'a>,
    buffers: Vec<OnceCell<Vec<u8>>>,
    views: Vec<OnceCell<Vec<u8>>>,
}

impl<'a> Source<'a> {
    pub fn new(
        document: &'a Document,
        binary: Option<(&'a Input, Range<u64>)>,
        finder: &'a Finder<'a>,
    ) -> Self {
        let buffers = vec![OnceCell::new(); document.buffers.len()];
        let views = vec![OnceCell::new(); document.buffer_views.len()];
        Self { document, binary, finder, buffers, views }
    }

    /// Counts `bytes` that are about to be allocated against the model's limit.
    pub fn reserve(&self, bytes: u64) -> Result<()> {
        self.finder.reserve(bytes)
    }

    /// The bytes in a data URI or a local file.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>> {
        if let Some((head, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
            let data: std::borrow::Cow<[u8]> = percent_decode_str(data).into();
            if !head.ends_with(";base64") {
                return Ok(data.into_owned());
            }
            return base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT
                .decode(data)
                .at("broken data URI");
        }
        let path = self.finder.need(self.finder.folder, Name::Uri(uri))?;
        let bytes = files::read(&path).at(path.display())?;
        self.reserve(bytes.len() as u64)?;
        Ok(bytes)
    }

    fn buffer(&self, index: usize) -> Result<&[u8]> {
        let buffer = entry(&self.document.buffers, index, "buffer")?;
        let (bytes, name) = match (&buffer.uri, &self.binary) {
            (Some(uri), _) => {
                let bytes =
                    cached(&self.buffers[index], || self.fetch(uri).at(format_args!("buffer {index}")))?;
                (bytes, if uri.starts_with("data:") { "a data URI" } else { uri })
            }
            (None, Some((input, range))) if index == 0 => {
                (cached(&self.buffers[0], || input.part(range.clone()))?, "the binary chunk")
            }
            (None, _) => refuse!("buffer {index} has no data"),
        };
        if (bytes.len() as u64) < buffer.byte_length {
            refuse!(
                "buffer {index} ({name}) is truncated: it has {} of its {} bytes",
                bytes.len(),
                buffer.byte_length
            );
        }
        Ok(bytes)
    }

    fn range(&self, buffer: usize, offset: u32, length: u32) -> Result<&[u8]> {
        let bytes = self.buffer(buffer)?;
        match bytes.get(offset as usize..).and_then(|rest| rest.get(..length as usize)) {
            Some(range) => Ok(range),
            None => refuse!(
                "{length} bytes at {offset} run past the end of buffer {buffer}, which has {}",
                bytes.len()
            ),
        }
    }

    /// A buffer view's bytes, and its stride or 0.
    pub fn view(&self, index: usize) -> Result<(&[u8], usize)> {
        let view = entry(&self.document.buffer_views, index, "buffer view")?;
        if let Some(packed) = &view.extensions.meshopt {
            let bytes = self.range(packed.buffer, packed.byte_offset, packed.byte_length)?;
            let decode = || meshopt(self.finder, packed, bytes).at(format_args!("buffer view {index}"));
            return Ok((cached(&self.views[index], decode)?, view.byte_stride as usize));
        }
        Ok((self.range(view.buffer, view.byte_offset, view.byte_length)?, view.byte_stride as usize))
    }
}

fn cached(cell: &OnceCell<Vec<u8>>, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<&[u8]> {
    if let Some(bytes) = cell.get() {
        return Ok(bytes);
    }
    let bytes = make()?;
    Ok(cell.get_or_init(|| bytes))
}
