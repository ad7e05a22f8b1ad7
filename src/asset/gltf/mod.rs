//! glTF 2.0, as JSON or GLB.

mod accessor;
mod animation;
mod avatar;
mod draco;
mod json;
mod layers;
mod lights;
mod material;
mod mesh;
mod nodes;
mod packed;
mod source;
mod textures;
mod vrm;

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;

use super::files::{Input, text_of};
use super::finder::{Finder, Name};
use super::rig::ClipFile;
use super::{Model, SceneChoice, names};
use crate::{Error, Result};
use source::Source;

/// Extensions that are read.
const READ: &[&str] = &[
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_basisu",
    "KHR_texture_transform",
    "VRM",
    "VRMC_materials_hdr_emissiveMultiplier",
    "VRMC_materials_mtoon",
    "VRMC_vrm",
    "VRMC_vrm_animation",
];

/// Extensions that change nothing in a stylised picture, so a file may require them.
const HARMLESS: &[&str] = &[
    "EXT_lights_ies",
    "EXT_lights_image_based",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_diffuse_transmission",
    "KHR_materials_dispersion",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_variants",
    "KHR_materials_volume",
    "KHR_materials_volume_scatter",
    "KHR_xmp",
    "KHR_xmp_json_ld",
    "VRMC_node_constraint",
    "VRMC_springBone",
];

/// Reads a file.
pub(super) fn read(input: &Input, finder: &Finder, scene: Option<&SceneChoice>) -> Result<Model> {
    with_source(input, finder, |source| nodes::build(source, scene))
}

/// Reads only what moves.
pub(super) fn read_clips(input: &Input, finder: &Finder) -> Result<ClipFile> {
    with_source(input, finder, nodes::clips)
}

fn with_source<T>(input: &Input, finder: &Finder, read: impl FnOnce(&Source) -> Result<T>) -> Result<T> {
    let [text, binary] =
        if input.part(0..4)? == b"glTF" { chunks(input)? } else { [Some(0..input.size), None] };
    let Some(text) = text else { refuse!("the GLB has no JSON chunk") };
    let mut document = parse(&input.part(text)?)?;
    vrm::upgrade(&mut document);
    let uris = document.buffers.iter().map(|it| &it.uri).chain(document.images.iter().map(|it| &it.uri));
    for uri in uris.flatten().filter(|uri| !uri.starts_with("data:")) {
        finder.mention(finder.folder, Name::Uri(uri));
    }
    read(&Source::new(&document, binary.map(|range| (input, range)), finder))
}

/// Where a GLB's JSON and binary chunks are.
fn chunks(input: &Input) -> Result<[Option<Range<u64>>; 2]> {
    let words = |at: u64| match input.part(at..at + 8)?.as_chunks().0 {
        &[first, second] => Ok([first, second].map(u32::from_le_bytes)),
        _ => refuse!("the file is truncated: it ends inside a header"),
    };
    let [version, length] = words(4)?;
    check_version(&format!("{version}.0"))?;
    if u64::from(length) > input.size {
        refuse!("the file is truncated: it has {} of its {length} bytes", input.size);
    }
    let (mut chunks, mut at) = ([None, None], 12);
    for (chunk, name) in chunks.iter_mut().zip([b"JSON", b"BIN\0"]) {
        if at + 8 <= length.into() {
            let [size, kind] = words(at)?;
            let range = at + 8..at + 8 + u64::from(size);
            if range.end > input.size {
                refuse!(
                    "the file is truncated: a chunk has {} of its {size} bytes",
                    input.size - range.start
                );
            }
            at = range.end;
            *chunk = (kind.to_le_bytes() == *name).then_some(range);
        }
    }
    Ok(chunks)
}

fn parse(text: &[u8]) -> Result<json::Document> {
    // Some exporters pad the JSON with zeros, and some write names in a local code page.
    let text = names::text(text_of(text)?);
    let text = text.trim_end_matches('\0');
    let document: json::Document = match serde_json::from_str(text) {
        Ok(document) => document,
        Err(error) if error.is_eof() => refuse!("the file is truncated: {error}"),
        Err(_) => {
            let text = &json::without_nan(text);
            let mut value: Value = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
            // Version 1 has objects where version 2 has arrays.
            check_asset(&json::Asset::deserialize(&value["asset"]).unwrap_or_default())?;
            json::loosen(&mut value);
            serde_json::from_value(value).map_err(|error| {
                // Only an error in the text knows its line.
                explain(text, &serde_json::from_str::<json::Document>(text).err().unwrap_or(error))
            })?
        }
    };
    check_asset(&document.asset)?;
    let known = |name: &&str| READ.contains(name) || HARMLESS.contains(name);
    let lacking: Vec<_> =
        document.extensions_required.iter().map(String::as_str).filter(|n| !known(n)).collect();
    if !lacking.is_empty() {
        refuse!("it requires {}, which tensen does not support; export it without", lacking.join(" and "));
    }
    Ok(document)
}

/// A JSON error, with its cause if that is a number written with a decimal comma.
fn explain(text: &str, error: &serde_json::Error) -> Error {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default().as_bytes();
    let column = error.column();
    match line.get(column.saturating_sub(3)..column) {
        Some([b'0'..=b'9', b',', b'0'..=b'9']) if error.is_syntax() => Error::input(format_args!(
            "line {}, column {column}: a number has a decimal comma, or a list has too many numbers",
            error.line()
        )),
        _ => Error::input(format_args!("not valid glTF: {error}")),
    }
}

fn check_asset(asset: &json::Asset) -> Result<()> {
    if asset.version.is_null() {
        refuse!("not valid glTF: it has no asset.version");
    }
    if let Some(least) = asset.min_version.as_ref().filter(|least| *least != "2.0") {
        refuse!("it needs glTF {least}, and tensen reads glTF 2.0");
    }
    check_version(asset.version.to_string().trim_matches('"'))
}

fn check_version(version: &str) -> Result<()> {
    if version.split('.').next() != Some("2") {
        refuse!("this is glTF {version}; export it again as glTF 2.0");
    }
    Ok(())
}
