//! A mesh, baked for line art.

use glam::Vec4;

use crate::stroke::source::blocks::{Feature, SurfacePoint};

/// No twin, no next feature, or no one face.
pub const NONE: u32 = u32::MAX;
/// The default `crease`. An edge that bends by this many degrees is never smooth.
pub const SHARP: u8 = 40;

/// A triangle's corner, and the side that starts at it.
#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Corner {
    /// The corners round a vertex that no hard edge parts are one sector, and share a normal.
    pub sector: u32,
    /// The same side in the face beyond.
    pub twin: u32,
}

/// Whether a material's alpha cuts a mesh.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cuts {
    #[default]
    None,
    /// It does, and the sharp rims are among the features.
    Baked,
    /// It may, but its rims are not among the features.
    TooFine,
}

/// The kinds of line that are baked only if they are asked for.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Extras {
    pub details: bool,
    pub tangents: bool,
}

impl Extras {
    pub fn and(self, other: Self) -> Self {
        Self { details: self.details || other.details, tangents: self.tangents || other.tangents }
    }
}

/// A mesh, baked for line art.
#[derive(Debug, Default)]
pub struct Adjacency {
    /// The faces that contours are found on; empty if they are the mesh's own.
    pub triangles: Vec<[u32; 3]>,
    /// Three for each of those.
    pub corners: Vec<Corner>,
    /// For each of those, a byte for each side: 0, or if it is hard, one more than the degrees that it counts as.
    pub hard_sides: Vec<u32>,
    /// Sector `n` has the corners `sector_corners[sector_starts[n]..sector_starts[n + 1]]`.
    pub sector_starts: Vec<u32>,
    pub sector_corners: Vec<u32>,
    /// For each sector, the plane through its vertex that has the mean of its faces' normals.
    pub planes: Vec<Vec4>,
    pub features: Vec<Feature>,
    pub points: Vec<SurfacePoint>,
    /// For each vertex, its share of the pen's width; empty if all are 1.
    pub widths: Vec<f32>,
    pub cuts: Cuts,
}
