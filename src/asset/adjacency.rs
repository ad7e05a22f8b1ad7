//! What line art needs to know of a mesh: how its faces join, where it is smooth, and its creases in long chains.

use std::collections::HashSet;

use glam::{DVec3, UVec2, Vec4};

use super::edges::{Edge, bake_welded};
use super::weld::Buckets;
use super::{Alpha, Bounds, Mesh, Model};
use crate::stroke::source::blocks::{FEATURE_BORDER, FEATURE_SEAM, Feature, SurfacePoint};

/// No twin, or no next feature.
const NONE: u32 = u32::MAX;
/// Degrees between two faces: below the first an edge is never a crease, and above the second never smooth.
const LEAST_CREASE: u32 = 10;
const SMOOTH: u32 = 40;
/// Nor is it where a smooth surface would pass this far from it, in radii of the mesh: a contour would miss its faces.
const MOST_SAG: f64 = 0.008;
/// A chain of features ends at a corner whose cosine is below this.
const LEAST_STRAIGHTNESS: f64 = 0.6;

/// A triangle's corner, and the side that starts at it.
#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Corner {
    /// The corners round a vertex that no hard edge parts are one sector, and share a normal.
    pub sector: u32,
    /// The same side in the face beyond.
    pub twin: u32,
}

/// Whether a material's texture cuts holes in a mesh.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cuts {
    #[default]
    None,
    /// Their rims are among the features.
    #[allow(dead_code)]
    Baked,
    /// They are too many for that.
    TooFine,
}

/// A mesh, baked for line art.
#[derive(Debug, Default)]
pub struct Adjacency {
    /// The faces that contours are found on; empty if they are the mesh's own triangles.
    pub triangles: Vec<[u32; 3]>,
    /// Three for each triangle.
    pub corners: Vec<Corner>,
    /// For each triangle, a byte for each side: 0, or if it is hard, one more than its degrees.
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

fn following(corner: u32) -> u32 {
    corner - corner % 3 + (corner + 1) % 3
}

/// The whole degrees between an edge's faces, and how far a smooth surface would pass from it.
fn bend(mesh: &Mesh, edge: Edge) -> (u32, f64) {
    let [a, b, left, right] =
        [edge.a, edge.b, edge.left, edge.right].map(|v| mesh.positions[v as usize].as_dvec3());
    let (one, other) = ((b - a).cross(left - a), (right - a).cross(b - a));
    let angle = one.cross(other).length().atan2(one.dot(other));
    // The bias keeps a designed angle, such as 45°, from falling either way.
    ((angle.to_degrees() + 0.01) as u32, one.length().max(other.length()) / a.distance(b) * angle / 4.0)
}

impl Adjacency {
    pub fn new(model: &Model, mesh: usize) -> Self {
        let mesh = &model.meshes[mesh];
        if mesh.triangles().is_empty() {
            return Self::default();
        }
        let material = &model.materials[mesh.material];
        let is_cut =
            material.base_texture.is_some() && matches!(material.alpha, Alpha::Mask(cutoff) if cutoff > 0.0);
        let cuts = if is_cut { Cuts::TooFine } else { Cuts::None };
        let (edges, first) = bake_welded(mesh, false);
        let (twins, doubles) = twins(mesh, &first);
        let (hard_sides, smooth) = hard_sides(mesh, &twins);

        // Sector 0 has no faces, so the triangles that do not count never hold a contour.
        let (mut sectors, mut sector_starts, mut sector_corners) =
            (vec![0; twins.len()], vec![0, 0], Vec::new());
        let mut open = Vec::new();
        for start in (0..twins.len() as u32).filter(|corner| !doubles[*corner as usize / 3]) {
            open.push(start);
            while let Some(corner) = open.pop() {
                if sectors[corner as usize] == 0 {
                    sectors[corner as usize] = sector_starts.len() as u32 - 1;
                    sector_corners.push(corner);
                    let (ahead, behind) =
                        (smooth[corner as usize], smooth[following(following(corner)) as usize]);
                    open.extend((ahead != NONE).then(|| following(ahead)));
                    open.extend((behind != NONE).then_some(behind));
                }
            }
            sector_starts
                .extend(Some(sector_corners.len() as u32).filter(|end| Some(end) != sector_starts.last()));
        }
        let corners = sectors.into_iter().zip(twins).map(|(sector, twin)| Corner { sector, twin }).collect();
        let planes = planes(mesh, &sector_starts, &sector_corners);
        Self {
            corners,
            hard_sides,
            sector_starts,
            sector_corners,
            planes,
            features: features(mesh, &edges, &first),
            cuts,
            ..Self::default()
        }
    }
}

fn planes(mesh: &Mesh, starts: &[u32], corners: &[u32]) -> Vec<Vec4> {
    let position = |vertex: u32| mesh.positions[vertex as usize].as_dvec3();
    let normal = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(position);
        (b - a).cross(c - a).normalize_or_zero().as_vec3()
    };
    let normals: Vec<_> = mesh.triangles().iter().map(normal).collect();
    let plane = |ends: &[u32]| {
        let own = &corners[ends[0] as usize..ends[1] as usize];
        let Some(first) = own.first() else { return Vec4::ZERO };
        let mean =
            own.iter().map(|corner| normals[*corner as usize / 3]).sum::<glam::Vec3>() / own.len() as f32;
        mean.extend(-mean.as_dvec3().dot(position(mesh.indices[*first as usize])) as f32)
    };
    starts.windows(2).map(plane).collect()
}

/// [`Adjacency::hard_sides`], and the twin of each side that is smooth.
fn hard_sides(mesh: &Mesh, twins: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let most_sag = MOST_SAG * Bounds::around(mesh.positions.iter().map(|it| it.as_dvec3())).radius();
    let pairs = (0..).zip(twins.iter().copied()).filter(|(side, twin)| side < twin && *twin != NONE);
    let bends: Vec<_> = (pairs.clone())
        .map(|(side, twin)| {
            let corners = [side, following(side), following(following(side)), following(following(twin))];
            let [a, b, left, right] = corners.map(|corner| mesh.indices[corner as usize]);
            let (degrees, sag) = bend(mesh, Edge { a, b, left, right });
            (degrees as u8, sag > most_sag)
        })
        .collect();
    // A mesh with this many coarse edges is made of facets, and is smooth nowhere.
    let gentle = || bends.iter().filter(|(degrees, _)| (1..SMOOTH).contains(&u32::from(*degrees)));
    let faceted = gentle().filter(|(_, coarse)| *coarse).count() * 5 > gentle().count();
    let (mut hard, mut smooth) = (vec![0; twins.len() / 3], vec![NONE; twins.len()]);
    for ((side, twin), &(degrees, coarse)) in pairs.zip(&bends) {
        for (side, twin) in [(side, twin), (twin, side)] {
            if u32::from(degrees) >= SMOOTH || coarse || faceted && degrees > 0 {
                hard[side as usize / 3] |= (u32::from(degrees) + 1) << (side % 3 * 8);
            } else {
                smooth[side as usize] = twin;
            }
        }
    }
    (hard, smooth)
}

/// The twin of each side, and which triangles do not count: they have no area, or repeat another.
pub(super) fn twins(mesh: &Mesh, first: &[u32]) -> (Vec<u32>, Vec<bool>) {
    let at = |corner: u32| first[mesh.indices[corner as usize] as usize];
    let count = mesh.triangles().len() as u32 * 3;
    let ends = |side: u32| [at(side), at(following(side))];
    let by_end = Buckets::new(first.len(), (0..count).map(|side| (at(side).min(at(following(side))), side)));
    let mut doubles: Vec<_> = (0..count / 3)
        .map(|face| (face * 3..face * 3 + 3).any(|side| at(side) == at(following(side))))
        .collect();
    let (mut twins, mut around) = (vec![NONE; count as usize], Vec::new());
    // A triangle is first met at its least vertex, where its doubles are found before any of its sides is paired.
    for vertex in 0..first.len() as u32 {
        around.clear();
        around.extend(by_end.get(vertex).iter().map(|&side| {
            let [a, b] = ends(side);
            (a.max(b), at(following(following(side))), side)
        }));
        around.sort_unstable();
        for pair in around.windows(2).filter(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1)) {
            doubles[pair[1].2 as usize / 3] = true;
        }
        around.retain(|(.., side)| !doubles[*side as usize / 3]);
        for sides in around.chunk_by(|one, other| one.0 == other.0) {
            if let [(.., one), (.., other)] = *sides
                && at(one) != at(other)
            {
                (twins[one as usize], twins[other as usize]) = (other, one);
            }
        }
    }
    (twins, doubles)
}

/// The creases, borders and seams. At each vertex the sharpest go on into each other first, and then the straightest,
/// so the chains are long whatever angle is asked for.
fn features(mesh: &Mesh, edges: &[Edge], first: &[u32]) -> Vec<Feature> {
    let key = |ends: [u32; 2]| {
        let [a, b] = ends.map(|vertex| first[vertex as usize]);
        (a.min(b), a.max(b))
    };
    let feature = |ends: [u32; 2], kind| Feature {
        ends: ends.into(),
        next: NONE,
        kind,
        faces: UVec2::MAX,
        extent: 1e30,
    };
    let seams = mesh.seams.iter().filter_map(|seam| {
        let [a, b] = seam.ends;
        seam.beyond.map(|_| feature([a, b], FEATURE_SEAM))
    });
    let mut flat_seams: Vec<_> = seams.collect();
    let mut unmet: HashSet<_> = flat_seams.iter().map(|seam| key(seam.ends.into())).collect();
    let mut all = Vec::new();
    for edge in edges {
        let (ends, border) = ([edge.a, edge.b], edge.right == Edge::BORDER);
        let seam = if !unmet.is_empty() && unmet.remove(&key(ends)) { FEATURE_SEAM } else { 0 };
        let kind = if border { FEATURE_BORDER } else { bend(mesh, *edge).0 | seam };
        all.extend((kind >= LEAST_CREASE).then_some(feature(ends, kind)));
    }
    flat_seams.retain(|seam| unmet.contains(&key(seam.ends.into())));
    all.extend(flat_seams);

    // An end is twice its feature's index, plus 0 or 1.
    let vertex = |all: &[Feature], end: u32| all[end as usize / 2].ends[end as usize % 2];
    let away = |end: u32| -> DVec3 {
        let [from, to] = [end, end ^ 1].map(|end| mesh.positions[vertex(&all, end) as usize].as_dvec3());
        (to - from).normalize_or_zero()
    };
    let ends = all.len() as u32 * 2;
    let by_vertex = Buckets::new(first.len(), (0..ends).map(|end| (first[vertex(&all, end) as usize], end)));
    let (mut partners, mut pairs) = (vec![NONE; ends as usize], Vec::new());
    // Chains just end at the hub of a fan.
    for meeting in (0..first.len() as u32).map(|it| by_vertex.get(it)).filter(|ends| ends.len() <= 16) {
        for (nth, &one) in meeting.iter().enumerate() {
            for &other in &meeting[..nth] {
                let sharpness = [one, other].map(|end| all[end as usize / 2].kind.min(FEATURE_BORDER) / 10);
                pairs.push((sharpness[0].min(sharpness[1]), -away(one).dot(away(other)), one, other));
            }
        }
        pairs.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
        for (_, straightness, one, other) in pairs.drain(..) {
            if straightness > LEAST_STRAIGHTNESS
                && [one, other].iter().all(|end| partners[*end as usize] == NONE)
            {
                (partners[one as usize], partners[other as usize]) = (other, one);
            }
        }
    }

    // Open chains are walked from a loose end; what is left are loops.
    let mut walked = vec![false; all.len()];
    for mut end in (0..ends).filter(|end| partners[*end as usize] == NONE).chain(0..ends) {
        while end != NONE && !std::mem::replace(&mut walked[end as usize / 2], true) {
            let feature = &mut all[end as usize / 2];
            feature.ends =
                if end % 2 == 1 { UVec2::new(feature.ends.y, feature.ends.x) } else { feature.ends };
            end = partners[end as usize ^ 1];
            feature.next = if end == NONE { NONE } else { end / 2 };
        }
    }
    all
}
