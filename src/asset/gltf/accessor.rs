//! Typed arrays in every form that glTF allows: strided, normalised and sparse.

use std::borrow::Cow;

use bytemuck::Pod;

use super::json::{self, entry};
use super::source::Source;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::limits;

/// The type of each number in an array.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn from_code(code: u32) -> Result<Self> {
        Ok(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => refuse!("{code} is not a component type"),
        })
    }

    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }
}

/// `count` elements of `width` numbers each, all of which lie within `bytes`.
pub struct Array<'a> {
    bytes: Cow<'a, [u8]>,
    stride: usize,
    pub count: usize,
    pub width: usize,
    pub component: Component,
    normalized: bool,
}

impl<'a> Array<'a> {
    /// An accessor's data.
    pub fn open(source: &'a Source, index: usize) -> Result<Self> {
        let accessor = entry(&source.document.accessors, index, "accessor")?;
        Self::resolve(source, accessor).at(format_args!("accessor {index}"))
    }

    fn resolve(source: &'a Source, accessor: &json::Accessor) -> Result<Self> {
        limits::check(accessor.count, limits::VERTICES, "elements")?;
        let width = match accessor.shape.as_str() {
            "SCALAR" => 1,
            "VEC2" => 2,
            "VEC3" => 3,
            "VEC4" => 4,
            "MAT4" => 16,
            other => refuse!("its type cannot be {other:?}"),
        };
        let (component, count) = (Component::from_code(accessor.component_type)?, accessor.count as usize);
        let in_view = |view, offset: u32, count, width, component| {
            let (bytes, stride) = source.view(view)?;
            Self::new(
                bytes.get(offset as usize..).unwrap_or_default().into(),
                stride,
                count,
                width,
                component,
            )
        };
        let mut array = match accessor.buffer_view {
            Some(view) => in_view(view, accessor.byte_offset, count, width, component)?,
            None => {
                Self { bytes: Cow::Borrowed(&[0; 64]), stride: 0, count, width, component, normalized: false }
            }
        };
        if let Some(json::Sparse { count: changed, indices, values }) = &accessor.sparse {
            let (changed, index_type) = (*changed as usize, Component::from_code(indices.component_type)?);
            let indices = in_view(indices.buffer_view, indices.byte_offset, changed, 1, index_type)?;
            let values = in_view(values.buffer_view, values.byte_offset, changed, width, component)?;
            let size = width * component.size();
            source.reserve(accessor.count * size as u64)?;
            let mut bytes = Vec::with_capacity(count * size);
            (0..count).for_each(|i| bytes.extend_from_slice(array.element(i)));
            for (i, index) in indices.integers(source, 1, None)?.into_iter().enumerate() {
                if index as usize >= count {
                    refuse!("sparse index {index} is out of range: there are {count} elements");
                }
                bytes[index as usize * size..][..size].copy_from_slice(values.element(i));
            }
            array = Self::new(bytes.into(), 0, count, width, component)?;
        }
        Ok(array.normalized(accessor.normalized))
    }

    /// An array over `bytes`; a `stride` of 0 means that the elements are packed.
    pub fn new(
        bytes: Cow<'a, [u8]>,
        stride: usize,
        count: usize,
        width: usize,
        component: Component,
    ) -> Result<Self> {
        let size = width * component.size();
        let stride = if stride == 0 { size } else { stride };
        if stride < size {
            refuse!("a stride of {stride} is too short for elements of {size} bytes");
        }
        if count > 0 && (count as u64 - 1) * stride as u64 + size as u64 > bytes.len() as u64 {
            refuse!("a count of {count} is more than its {} bytes hold", bytes.len());
        }
        Ok(Self { bytes, stride, count, width, component, normalized: false })
    }

    /// Sets whether integers stand for fractions.
    pub fn normalized(self, normalized: bool) -> Self {
        Self { normalized, ..self }
    }

    fn element(&self, index: usize) -> &[u8] {
        &self.bytes[index * self.stride..][..self.width * self.component.size()]
    }

    /// Converts every number of the `picked` elements, or of all, into values of type `T`.
    fn convert<const SIZE: usize, N: Pod, T: Pod>(
        &self,
        source: &Source,
        picked: Option<&[u32]>,
        number: impl Fn([u8; SIZE]) -> N,
    ) -> Result<Vec<T>> {
        let size = picked.map_or(self.count, <[u32]>::len) * self.width * size_of::<N>();
        source.reserve(size as u64)?;
        let mut values = vec![T::zeroed(); size / size_of::<T>()];
        let numbers: &mut [N] = bytemuck::cast_slice_mut(&mut values);
        let fill = |numbers: &mut [N], bytes: &[u8]| {
            numbers.iter_mut().zip(bytes.as_chunks().0).for_each(|(out, &bytes)| *out = number(bytes));
        };
        if picked.is_none() && self.stride == self.width * SIZE {
            fill(numbers, &self.bytes);
        } else {
            for (i, numbers) in numbers.chunks_exact_mut(self.width).enumerate() {
                fill(numbers, self.element(picked.map_or(i, |picked| picked[i] as usize)));
            }
        }
        Ok(values)
    }

    fn check_width(&self, width: usize) -> Result<()> {
        if self.width != width {
            refuse!("its elements have {} numbers each, not {width}", self.width);
        }
        Ok(())
    }

    /// The `picked` elements, or all, as finite floats or vectors of them. Elements must be `width` wide.
    pub fn floats<T: Pod>(&self, source: &Source, width: usize, picked: Option<&[u32]>) -> Result<Vec<T>> {
        let values = self.any_floats(source, width, picked)?;
        limits::check_numbers::<f32>(bytemuck::cast_slice(&values))?;
        Ok(values)
    }

    /// As [`Array::floats`], with NaN and infinity left in.
    pub fn any_floats<T: Pod>(
        &self,
        source: &Source,
        width: usize,
        picked: Option<&[u32]>,
    ) -> Result<Vec<T>> {
        self.check_width(width)?;
        let scaled = |value: f32, most: f32| if self.normalized { (value / most).max(-1.0) } else { value };
        match self.component {
            Component::I8 => self.convert(source, picked, |b| scaled(i8::from_le_bytes(b).into(), 127.0)),
            Component::U8 => self.convert(source, picked, |b| scaled(u8::from_le_bytes(b).into(), 255.0)),
            Component::I16 => self.convert(source, picked, |b| scaled(i16::from_le_bytes(b).into(), 32767.0)),
            Component::U16 => self.convert(source, picked, |b| scaled(u16::from_le_bytes(b).into(), 65535.0)),
            Component::U32 => self.convert(source, picked, |b| u32::from_le_bytes(b) as f32),
            Component::F32 => self.convert(source, picked, f32::from_le_bytes),
        }
    }

    /// As [`Array::floats`], for indices and joints.
    pub fn integers(&self, source: &Source, width: usize, picked: Option<&[u32]>) -> Result<Vec<u32>> {
        self.check_width(width)?;
        match self.component {
            Component::U8 => self.convert(source, picked, |b| u32::from(u8::from_le_bytes(b))),
            Component::U16 => self.convert(source, picked, |b| u32::from(u16::from_le_bytes(b))),
            Component::U32 => self.convert(source, picked, u32::from_le_bytes),
            _ => refuse!("its numbers must be unsigned integers"),
        }
    }
}
