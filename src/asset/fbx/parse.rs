//! What ufbx is asked for, and its errors in our words.

use ufbx::{AllocatorOpts, CoordinateAxes, ErrorType, LoadOpts, SceneRoot};

use crate::asset::files::{Input, text_of};
use crate::asset::limits;
use crate::{Error, Result};

/// The file's scene, in metres and with Y up.
pub fn parse(input: &Input, clips_only: bool) -> Result<SceneRoot> {
    let options = LoadOpts {
        temp_allocator: bounded(),
        result_allocator: bounded(),
        file_format: ufbx::FileFormat::Fbx,
        ignore_geometry: clips_only,
        ignore_embedded: clips_only,
        target_axes: CoordinateAxes::right_handed_y_up(),
        target_camera_axes: CoordinateAxes::right_handed_y_up(),
        target_light_axes: CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        // Maya's joints need not inherit their parents' scale, and our nodes always do.
        inherit_mode_handling: ufbx::InheritModeHandling::HelperNodes,
        // Exporters write -1 for a corner that has no UV.
        index_error_handling: ufbx::IndexErrorHandling::NoIndex,
        node_depth_limit: limits::FBX_DEPTH,
        use_blender_pbr_material: true,
        ..LoadOpts::default()
    };
    ufbx::load_memory(text_of(&input.all()?)?, options).map_err(explain)
}

pub fn bounded() -> AllocatorOpts {
    AllocatorOpts { memory_limit: limits::DECODED_BYTES as usize, ..AllocatorOpts::default() }
}

pub fn explain(error: ufbx::Error) -> Error {
    Error::input(match error.type_ {
        ErrorType::TruncatedFile => "the file is truncated".into(),
        ErrorType::UnrecognizedFileFormat => "not an FBX file".into(),
        ErrorType::MemoryLimit => {
            format!("it is past the limit of {} bytes of decoded data", limits::DECODED_BYTES)
        }
        ErrorType::NodeDepthLimit => format!("its nodes are past the limit of {} deep", limits::FBX_DEPTH),
        ErrorType::Unknown if &*error.description == "Failed to load" => {
            "not valid FBX: it is truncated or damaged, or an index is out of range".into()
        }
        _ => format!("not valid FBX: {}", error.description),
    })
}
