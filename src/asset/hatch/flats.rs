//! Flat faces, whose strokes are straight and run along their edges.

use glam::{DVec3, Vec3};

use super::patch::Patch;

/// Normals that differ by less than this are those of one plane.
const COPLANAR: f32 = 2e-3;
/// A whole patch counts as flat if it shows this share of its area from one side, as the face of a scanned part does.
/// In a hurry, so does a leaf.
const FLATNESS: [f64; 2] = [0.997, 0.85];
/// A flat stretch is a face in its own right, and no facet of a curve, if it is this many times as wide as its neighbours.
const WIDER: f64 = 3.0;
/// It also has this share of the area of the surface that it is part of.
const LEAST_SHARE: f64 = 0.002;
/// A face that is only roughly flat has normals this near, and this share of the area.
const ROUGHLY: f32 = 0.12;
const ROUGH_SHARE: f64 = 0.03;
/// With fewer triangles than this, it is a facet of a coarse curve.
const ROUGH_FACES: usize = 40;
/// The cosine within which two edges are parallel.
const PARALLEL: f64 = 0.999;

/// Gives the flat faces of a patch their rulings. Strokes run on from such a face into its fillets if those all bend about
/// one axis. Otherwise no straight stroke could follow them all, and the face is cut free. Says whether any was.
pub fn rule(patch: &mut Patch) -> bool {
    let areas: Vec<_> = (0..patch.faces()).map(|face| patch.area(face)).collect();
    let normals: Vec<_> = areas.iter().map(|area| area.normalize_or_zero().as_vec3()).collect();
    let least = LEAST_SHARE * areas.iter().map(|area| area.length()).sum::<f64>();
    let is_level = |one: u32, other: u32| normals[one as usize].distance(normals[other as usize]) < COPLANAR;
    rule_roughly(patch, &areas, &normals);
    let planes = patch.groups(usize::MAX, is_level);
    let faces = |plane: usize| planes.faces.get(plane as u32).iter();
    let beyond =
        |patch: &Patch, side: u32| patch.twin(side).map(|twin| planes.numbers[twin as usize / 3] as usize);
    let rim = |patch: &Patch, plane: usize| -> Vec<u32> {
        let sides = faces(plane).flat_map(|face| face * 3..face * 3 + 3);
        sides.filter(|side| beyond(patch, *side) != Some(plane)).collect()
    };
    let area = |plane: usize| faces(plane).map(|face| areas[*face as usize]).sum::<DVec3>();
    let (mut widths, mut is_cut) = (vec![None; planes.count as usize], false);
    let mut width = |patch: &Patch, plane: usize| {
        let length = || rim(patch, plane).iter().map(|side| patch.along(*side).length()).sum::<f64>();
        *widths[plane].get_or_insert_with(|| area(plane).length() / length())
    };
    for plane in (0..planes.count as usize).filter(|plane| area(*plane).length() >= least) {
        let (sides, normal, own) =
            (rim(patch, plane), area(plane).normalize_or(DVec3::Y), width(patch, plane));
        let smooth: Vec<_> = sides.iter().filter_map(|side| Some((*side, beyond(patch, *side)?))).collect();
        let excess =
            |(side, other): &(u32, usize)| patch.along(*side).length() * (own - WIDER * width(patch, *other));
        if smooth.iter().map(excess).sum::<f64>() < 0.0 {
            continue;
        }
        let ways: Vec<_> = smooth.iter().map(|(side, _)| patch.along(*side).normalize_or_zero()).collect();
        let ruling = if !ways.is_empty() && ways.iter().all(|way| way.dot(ways[0]).abs() > PARALLEL) {
            normal.cross(ways[0])
        } else {
            smooth.iter().for_each(|(side, _)| patch.cut(*side));
            is_cut |= !smooth.is_empty();
            along_edges(normal, sides.iter().map(|side| patch.along(*side)))
        };
        faces(plane).for_each(|face| patch.rulings[*face as usize] = ruling.as_vec3());
    }
    is_cut
}

/// Straightens the strokes of large stretches that are flat but for noise, and that have creases for much of their rim.
fn rule_roughly(patch: &mut Patch, areas: &[DVec3], normals: &[Vec3]) {
    let least = ROUGH_SHARE * areas.iter().map(|area| area.length()).sum::<f64>();
    let planes = patch
        .groups(usize::MAX, |one, other| normals[one as usize].distance(normals[other as usize]) < ROUGHLY);
    for (faces, plane) in planes.all().zip(0..).filter(|it| it.0.len() >= ROUGH_FACES) {
        let area: DVec3 = faces.iter().map(|face| areas[*face as usize]).sum();
        let Some(normal) = area.try_normalize().filter(|_| area.length() >= least) else { continue };
        let sides = || faces.iter().flat_map(|face| face * 3..face * 3 + 3);
        let borders = || sides().filter(|side| patch.twin(*side).is_none()).map(|side| patch.along(side));
        let is_open =
            |side: &u32| patch.twin(*side).is_some_and(|twin| planes.numbers[twin as usize / 3] != plane);
        let open: f64 = sides().filter(is_open).map(|side| patch.along(side).length()).sum();
        if borders().map(DVec3::length).sum::<f64>() > 0.5 * open {
            let ruling = along_edges(normal, borders()).as_vec3();
            faces.iter().for_each(|face| patch.rulings[*face as usize] = ruling);
        }
    }
}

/// The one ruling of a patch that is flat but for noise, and its normal.
pub fn plane(patch: &Patch, is_hurried: bool) -> Option<[Vec3; 2]> {
    let areas = || (0..patch.faces()).map(|face| patch.area(face));
    let (sum, first) = (areas().sum::<DVec3>(), patch.rulings[0]);
    let normal = sum.try_normalize().filter(|_| {
        sum.length() > FLATNESS[usize::from(is_hurried)] * areas().map(DVec3::length).sum::<f64>()
    })?;
    if first != Vec3::ZERO && patch.rulings.iter().all(|it| *it == first) {
        return Some([first, normal.as_vec3()]);
    }
    let borders = patch.sides().filter(|side| patch.twin(*side).is_none());
    Some([along_edges(normal, borders.map(|side| patch.along(side))), normal].map(|it| it.as_vec3()))
}

/// The way that most of a face's edges run, by length. A square or a disc has level strokes.
fn along_edges(normal: DVec3, edges: impl Iterator<Item = DVec3>) -> DVec3 {
    const BINS: usize = 90;
    let level = if normal.y.abs() > 0.999 { DVec3::X.reject_from(normal) } else { DVec3::Y.cross(normal) }
        .normalize();
    let (mut lengths, mut longest) = ([0.0; BINS], [DVec3::ZERO; BINS]);
    for edge in edges {
        let turn = normal.cross(level).dot(edge).atan2(level.dot(edge)) / std::f64::consts::PI;
        let bin = ((turn + 1.0) * BINS as f64).round() as usize % BINS;
        lengths[bin] += edge.length() * if bin == 0 { 1.25 } else { 1.0 };
        if edge.length_squared() > longest[bin].length_squared() {
            longest[bin] = edge;
        }
    }
    let best = (0..BINS).max_by(|one, other| lengths[*one].total_cmp(&lengths[*other])).unwrap_or(0);
    if lengths[best] < 0.12 * lengths.iter().sum::<f64>() {
        return level;
    }
    // Either way round would do, but neighbours in one plane have to agree.
    let way = longest[best].reject_from(normal).normalize_or(level);
    way * way.dot(level + 0.01 * normal.cross(level)).signum()
}
