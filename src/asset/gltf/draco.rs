//! Primitives packed with Draco.

use draco_core::{DataType, DecodeLimits, DecoderBuffer, MeshDecoder, PointIndex};

use super::accessor::{Array, Component};
use super::json;
use super::source::Source;
use crate::asset::files::Context;
use crate::asset::limits;
use crate::{Error, Result};

/// A decoded Draco primitive.
pub struct Draco<'a> {
    mesh: draco_core::Mesh,
    extension: &'a json::Draco,
}

impl<'a> Draco<'a> {
    pub fn decode(source: &Source, extension: &'a json::Draco) -> Result<Self> {
        let most =
            DecodeLimits::default().with_max_points(limits::VERTICES).with_max_faces(limits::TRIANGLES);
        let mut buffer = DecoderBuffer::new(source.view(extension.buffer_view)?.0).with_limits(most);
        let mut mesh = draco_core::Mesh::new();
        MeshDecoder::new().decode(&mut buffer, &mut mesh).at("broken Draco data")?;
        source.reserve(size_of_val(mesh.faces()) as u64)?;
        Ok(Self { mesh, extension })
    }

    /// Its triangles; `None` for a point cloud.
    pub fn indices(&self) -> Option<Vec<u32>> {
        (self.mesh.num_faces() > 0)
            .then(|| self.mesh.faces().as_flattened().iter().map(|point| point.0).collect())
    }

    /// An attribute, if it is one of those packed.
    pub fn array(&self, source: &Source, name: &str, normalized: bool) -> Result<Option<Array<'static>>> {
        let Some(&id) = self.extension.attributes.get(name) else { return Ok(None) };
        let Some(attribute) = self.mesh.attribute_by_unique_id(id) else {
            refuse!("Draco attribute {id} is missing")
        };
        let component = match attribute.data_type() {
            DataType::Int8 => Component::I8,
            DataType::Uint8 => Component::U8,
            DataType::Int16 => Component::I16,
            DataType::Uint16 => Component::U16,
            DataType::Int32 | DataType::Uint32 => Component::U32,
            DataType::Float32 => Component::F32,
            other => refuse!("glTF has no numbers of Draco's type {other:?}"),
        };
        let (count, width) = (self.mesh.num_points(), usize::from(attribute.num_components()));
        let size = width * component.size();
        source.reserve((count * size) as u64)?;
        let mut bytes = Vec::with_capacity(count * size);
        for point in 0..count as u32 {
            let start =
                attribute.mapped_index(PointIndex(point)).0 as usize * attribute.byte_stride() as usize;
            let value = attribute.buffer().data().get(start..start + size);
            bytes.extend_from_slice(
                value.ok_or_else(|| Error::input("broken Draco data: a value is missing"))?,
            );
        }
        Ok(Some(Array::new(bytes.into(), 0, count, width, component)?.normalized(normalized)))
    }
}
