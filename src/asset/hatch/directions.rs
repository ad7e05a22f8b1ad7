//! A smooth field of directions that wraps round the form.
//!
//! A direction has no sign, so it is held as the square of a complex number in its face's plane. The field starts as the
//! blurred curvature tensor. Rounds of diffusion and renormalising then remove small whorls, while each face is drawn
//! toward whichever principal direction is nearer.

use glam::{DVec2, DVec3};

use super::cholesky::{Cholesky, Scalar, dissected};
use super::patch::Patch;

/// How far one round of diffusion reaches, in sizes of the patch.
const BLUR: f64 = 0.04;
/// On a coarse patch it is this over the root of the number of faces, if that is more.
const COARSE: f64 = 2.4;
/// Principal curvatures that differ by this much, over the patch's size, have half of a full say.
const PLAIN: f64 = 1.5;
/// The say that being level has.
const LEVEL: f64 = 0.03;
/// The rounds that only blur, and those that follow. In each, the curvature pulls this hard.
const SPREAD: usize = 20;
const ROUNDS: usize = 14;
const PULL: f64 = 0.7;

/// What one face's strokes should do.
#[derive(Clone, Copy)]
pub struct Direction {
    /// Of unit length, and either way round.
    pub along: DVec3,
    pub normal: DVec3,
    pub area: f64,
    /// How much the form cares: 0 on a ball, 1 on a cylinder.
    pub firmness: f64,
}

/// `angle` turns the strokes, in radians.
pub fn directions(patch: &Patch, angle: f64, is_hurried: bool) -> Vec<Direction> {
    let (size, faces) = (patch.size(), 0..patch.faces());
    let areas: Vec<_> =
        faces.clone().map(|face| patch.area(face).length().max(1e-14 * size * size)).collect();
    let frame = |face: usize| {
        let x = patch.along(face as u32 * 3).normalize_or(DVec3::X);
        let normal = patch.area(face).normalize_or(x.any_orthonormal_vector());
        [x, normal.cross(x), normal]
    };
    let frames: Vec<_> = faces.clone().map(frame).collect();
    let squared = |face: usize, way: DVec3| {
        let flat = DVec2::new(way.dot(frames[face][0]), way.dot(frames[face][1]));
        flat.times(flat)
    };

    let reach = size * BLUR.max(COARSE / (areas.len() as f64).sqrt());
    let masses: Vec<_> = areas.iter().map(|area| area / (reach * reach)).collect();
    let mut entries: Vec<_> = (0..).zip(&masses).map(|(face, mass)| (face, face, DVec2::X * *mass)).collect();
    let (mut curvature, mut convexity) = (vec![DVec2::ZERO; areas.len()], 0.0);
    for (side, twin) in patch.pairs() {
        let ([one, other], edge) = ([side, twin].map(|it| it as usize / 3), patch.along(side));
        let way = edge.normalize_or_zero();
        let bend =
            frames[one][2].cross(frames[other][2]).dot(way).atan2(frames[one][2].dot(frames[other][2]));
        convexity += bend * edge.length();
        for face in [one, other] {
            curvature[face] -= squared(face, way) * (bend * edge.length() / 2.0 / areas[face]);
        }
        // The connection Laplacian of the dual graph.
        let weight = (1.5 * edge.length_squared() / (areas[one] + areas[other])).min(1e6);
        let transport = squared(other, way).times(squared(one, way).conjugate());
        let [one, other] = [one as u32, other as u32];
        entries.extend([(one, one, DVec2::X * weight), (other, other, DVec2::X * weight)]);
        entries.push((other, one, transport * -weight));
    }
    let diffusion = Cholesky::new(dissected(areas.len(), &entries), &entries);
    let blurred = |field: &dyn Fn(usize) -> DVec2| {
        diffusion.solve(&faces.clone().map(|face| field(face) * masses[face]).collect::<Vec<_>>())
    };

    // Strokes go round a bore as they go round a rod.
    let curvature = blurred(&|face| curvature[face] * size * convexity.signum());
    let is_ruled = |face: usize| patch.rulings[face] != glam::Vec3::ZERO;
    let guide = |face: usize| match curvature[face] {
        _ if is_ruled(face) => squared(face, patch.rulings[face].as_dvec3()).normalize_or(DVec2::X),
        bend => bend * bend.length() / (bend.length_squared() + PLAIN * PLAIN),
    };
    let guides: Vec<_> = faces.clone().map(guide).collect();
    // Where the form has no say, strokes lie level.
    let mut field = blurred(&|face| guides[face] - squared(face, DVec3::Y) * LEVEL);
    let haste = if is_hurried { 4 } else { 1 };
    for _ in 0..SPREAD / haste {
        field = blurred(&|face| field[face]);
    }
    for _ in 0..ROUNDS / haste {
        field = blurred(&|face| {
            let own = field[face].normalize_or(DVec2::X);
            let agreement = own.dot(guides[face].normalize_or_zero());
            (own + guides[face] * PULL * (2.0 * agreement).clamp(-1.0, 1.0)).normalize_or(own)
        });
    }

    let direction = |face: usize| {
        let is_held = is_ruled(face);
        let own = if is_held { guides[face] * guides[face].dot(field[face]).signum() } else { field[face] };
        let ([x, y, normal], way) = (frames[face], DVec2::from_angle(own.to_angle() / 2.0 + angle));
        let firmness = if is_held { 10.0 } else { guides[face].length() * own.length_squared() };
        Direction { along: x * way.x + y * way.y, normal, area: areas[face], firmness }
    };
    faces.clone().map(direction).collect()
}
