//! The most that a model or an image may hold. Counts that a file declares are checked before its data is read.

use crate::Result;

/// Triangles, lines and points stored in one model; a mesh counts once however often it is drawn.
pub const TRIANGLES: u64 = 50_000_000;
/// Triangles, lines and points drawn by one model, counting every instance. A whole scene has the same limit.
pub const DRAWN_TRIANGLES: u64 = 200_000_000;
/// Vertices in one mesh.
pub const VERTICES: u64 = 3 * TRIANGLES;
/// Parts in one model: each instance of each mesh. A whole scene has the same limit.
pub const INSTANCES: u64 = 2_000_000;
/// Pixels along either side of an image.
pub const TEXTURE_SIDE: u32 = 16_384;
/// Bytes in one file.
pub const FILE_BYTES: u64 = 4 << 30;
/// Bytes of geometry, animation and pixels that one model decodes to.
pub const DECODED_BYTES: u64 = 8 << 30;
/// Nodes from the root of an FBX file to its deepest.
pub const FBX_DEPTH: u32 = 4096;
/// The size of any coordinate, so that its square and cube still fit the GPU's floats.
pub const COORDINATE: f64 = 1e12;

/// Refuses `count` of `what` if that is more than `limit`.
pub(super) fn check(count: u64, limit: u64, what: &str) -> Result<()> {
    if count > limit {
        refuse!("{count} {what} are more than the limit of {limit}");
    }
    Ok(())
}

/// Whether a number is neither NaN, infinite nor past [`COORDINATE`].
pub(super) fn holds(number: impl Into<f64>) -> bool {
    number.into().abs() <= COORDINATE
}

/// Refuses NaN, infinity and numbers past [`COORDINATE`].
pub(super) fn check_numbers<T: Copy + Into<f64>>(numbers: &[T]) -> Result<()> {
    match numbers.iter().map(|&number| number.into()).find(|&number: &f64| !holds(number)) {
        None => Ok(()),
        Some(number) if number.is_finite() => refuse!("{number:e} is past the limit of {COORDINATE:e}"),
        Some(number) => refuse!("{number} is not a finite number"),
    }
}

/// How many pixels an image has, if its size is within the limit.
pub(super) fn pixels(width: u32, height: u32) -> Result<u64> {
    if width.min(height) == 0 || width.max(height) > TEXTURE_SIDE {
        refuse!("the image is {width}x{height}; the limit is 1 to {TEXTURE_SIDE} pixels a side");
    }
    Ok(u64::from(width) * u64::from(height))
}
