//! OpenEXR files for a compositor, with a Cryptomatte of the objects.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Cursor;
use std::path::Path;

use exr::prelude::{
    AnyChannel, AnyChannels, AttributeValue, Encoding, FlatSamples, Image, Layer, LayerAttributes, Text,
    WritableImage, f16,
};

use super::file::{cannot_write, write_atomic};
use crate::Result;
use crate::render::{Layered, Layers};

const MATTE: &str = "CryptoObject";
/// The objects that a pixel can name, as is usual for a Cryptomatte.
const RANKS: usize = 6;
const RGBA: [&str; 4] = ["R", "G", "B", "A"];

/// Writes a frame's layers, atomically. `names` are those of the scene's objects; namesakes are numbered.
///
/// # Panics
/// If the frame shows an object that has no name here.
pub fn write_exr(path: &Path, layers: &Layers, names: &[impl AsRef<str>]) -> Result<()> {
    let names = distinct(names);
    let ids: Vec<_> = names.iter().map(|name| matte_id(name)).collect();
    let manifest: BTreeMap<_, _> =
        names.iter().zip(&ids).map(|(name, id)| (name, format!("{id:08x}"))).collect();
    let (mut attributes, key) = (LayerAttributes::default(), format!("{:07x}", matte_id(MATTE) >> 4));
    for (name, value) in [
        ("name", MATTE),
        ("hash", "MurmurHash3_32"),
        ("conversion", "uint32_to_float32"),
        ("manifest", &serde_json::json!(manifest).to_string()),
    ] {
        let value = AttributeValue::Text(Text::from_slice_unchecked(value.as_bytes()));
        attributes.other.insert(format!("cryptomatte/{key}/{name}").as_str().into(), value);
    }
    let channels = AnyChannels::sort(pictures(layers).into_iter().chain(matte(layers, &ids)).collect());
    let size = (layers.size[0] as usize, layers.size[1] as usize);
    let image = Image::from_layer(Layer::new(size, attributes, Encoding::SMALL_LOSSLESS, channels));
    let mut bytes = Cursor::new(Vec::new());
    image.write().to_buffered(&mut bytes).map_err(|cause| cannot_write(path, cause))?;
    write_atomic(path, bytes.get_ref())
}

fn count(layers: &Layers) -> usize {
    layers.size[0] as usize * layers.size[1] as usize
}

/// Every channel but the Cryptomatte's.
fn pictures(layers: &Layers) -> Vec<AnyChannel<FlatSamples>> {
    let (mut halves, mut depths) = (vec![Vec::new(); 11], Vec::with_capacity(count(layers)));
    for Layered { color, depth, normal, ink } in (0..count(layers)).map(|index| layers.pixel(index)) {
        let values = color.into_iter().chain(ink).chain(normal);
        halves.iter_mut().zip(values).for_each(|(channel, value)| channel.push(f16::from_f32(value)));
        depths.push(depth);
    }
    let names = RGBA.into_iter().chain(["ink.R", "ink.G", "ink.B", "ink.A", "N.X", "N.Y", "N.Z"]);
    let channels = names.zip(halves).map(|(name, values)| AnyChannel::new(name, FlatSamples::F16(values)));
    channels.chain([AnyChannel::new("Z", FlatSamples::F32(depths))]).collect()
}

/// For each rank, a channel of ids and one of coverage.
fn matte(layers: &Layers, ids: &[u32]) -> impl Iterator<Item = AnyChannel<FlatSamples>> {
    let mut channels: Vec<_> = (0..2 * RANKS).map(|_| vec![0.0; count(layers)]).collect();
    for index in 0..count(layers) {
        for (pair, (object, share)) in channels.chunks_mut(2).zip(layers.objects(index)) {
            (pair[0][index], pair[1][index]) = (f32::from_bits(ids[object]), share);
        }
    }
    channels.into_iter().enumerate().map(|(nth, values)| {
        AnyChannel::new(format!("{MATTE}{:02}.{}", nth / 4, RGBA[nth % 4]).as_str(), FlatSamples::F32(values))
    })
}

/// The bits of a name's float. Its exponent is kept off the values that mean subnormal, infinite or no number.
fn matte_id(name: &str) -> u32 {
    let hash = murmur3::murmur3_32(&mut name.as_bytes(), 0).expect("bytes in memory can be read");
    if matches!(hash >> 23 & 255, 0 | 255) { hash ^ 1 << 23 } else { hash }
}

/// `cube`, `cube-2`, `cube-3` for three cubes.
fn distinct(names: &[impl AsRef<str>]) -> Vec<String> {
    let (given, mut counts) = (names.iter().map(AsRef::as_ref).collect::<HashSet<_>>(), HashMap::new());
    let rename = |name| {
        let count: &mut u32 = counts.entry(name).or_default();
        loop {
            *count += 1;
            let numbered = format!("{name}-{count}");
            match *count {
                1 => return String::from(name),
                _ if !given.contains(&*numbered) => return numbered,
                _ => {}
            }
        }
    };
    names.iter().map(AsRef::as_ref).map(rename).collect()
}

#[test]
fn ids_are_those_of_the_specification_and_names_are_distinct() {
    // The example in the Cryptomatte specification.
    assert_eq!([matte_id("bunny"), matte_id("default")], [0x13851a76, 0x42c9679f]);
    assert_eq!(distinct(&["a", "a", "a-2", "a"]), ["a", "a-3", "a-2", "a-4"]);
}
