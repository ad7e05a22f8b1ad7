//! Buffer views packed with meshopt.

use super::json;
use crate::Result;
use crate::asset::files::Context;
use crate::asset::finder::Finder;

/// No meshopt stream expands by more than this.
const MOST_EXPANSION: u64 = 2048;

/// The bytes of a meshopt buffer view.
pub fn meshopt(finder: &Finder, view: &json::Meshopt, packed: &[u8]) -> Result<Vec<u8>> {
    let (count, stride) = (view.count as usize, view.byte_stride as usize);
    let size = u64::from(view.count) * u64::from(view.byte_stride);
    if size > MOST_EXPANSION * packed.len() as u64 {
        refuse!("a count of {count} is more than its {} bytes hold", packed.len());
    }
    finder.reserve(size)?;
    fn bytes<T: bytemuck::Pod>(values: Vec<T>) -> Vec<u8> {
        bytemuck::cast_slice(&values).to_vec()
    }
    let mut decoded = match (view.mode.as_str(), stride) {
        ("ATTRIBUTES", 4..=256) if stride % 4 == 0 => vertices(packed, count, stride / 4),
        ("TRIANGLES", 2) if count % 3 == 0 => meshopt::decode_index_buffer::<u16>(packed, count).map(bytes),
        ("TRIANGLES", 4) if count % 3 == 0 => meshopt::decode_index_buffer::<u32>(packed, count).map(bytes),
        ("INDICES", 2) => meshopt::decode_index_sequence::<u16>(packed, count).map(bytes),
        ("INDICES", 4) => meshopt::decode_index_sequence::<u32>(packed, count).map(bytes),
        (mode, _) => refuse!("meshopt mode {mode:?} cannot have {count} elements of {stride} bytes"),
    }
    .at("broken meshopt data")?;
    match (view.filter.as_deref().unwrap_or("NONE"), stride) {
        ("NONE", _) => {}
        ("OCTAHEDRAL", 4) => filter(&mut decoded, meshopt::decode_filter_oct::<i8>),
        ("OCTAHEDRAL", 8) => filter(&mut decoded, meshopt::decode_filter_oct::<i16>),
        ("QUATERNION", 8) => filter(&mut decoded, meshopt::decode_filter_quat),
        ("EXPONENTIAL", _) if stride % 4 == 0 => filter(&mut decoded, meshopt::decode_filter_exp::<1>),
        ("COLOR", 4) => filter(&mut decoded, meshopt::decode_filter_color::<u8>),
        ("COLOR", 8) => filter(&mut decoded, meshopt::decode_filter_color::<u16>),
        (name, _) => refuse!("meshopt filter {name:?} cannot have a stride of {stride}"),
    }
    Ok(decoded)
}

/// Runs a filter on an aligned copy of `bytes`.
fn filter<T: bytemuck::Pod>(bytes: &mut [u8], run: fn(&mut [T])) {
    let mut values: Vec<T> = bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect();
    run(&mut values);
    bytes.copy_from_slice(bytemuck::cast_slice(&values));
}

/// Decodes vertices of 1 to 64 words. The crate's safe decoder takes their size from a type.
fn vertices(packed: &[u8], count: usize, words: usize) -> meshopt::Result<Vec<u8>> {
    #[derive(Clone)]
    #[repr(transparent)]
    struct Vertex<const WORDS: usize>([[u8; 4]; WORDS]);
    impl<const WORDS: usize> Default for Vertex<WORDS> {
        fn default() -> Self {
            Self([[0; 4]; WORDS])
        }
    }
    fn sized<const WORDS: usize>(packed: &[u8], count: usize) -> meshopt::Result<Vec<u8>> {
        let vertices = meshopt::decode_vertex_buffer::<Vertex<WORDS>>(packed, count)?;
        Ok(vertices.into_iter().map(|vertex| vertex.0).collect::<Vec<_>>().into_flattened().into_flattened())
    }
    macro_rules! by_size {
        ($($words:literal)+) => { [$(sized::<$words>),+] };
    }
    let decoders = by_size!(
        1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36
        37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64
    );
    decoders[words - 1](packed, count)
}
