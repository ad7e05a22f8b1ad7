//! Parts a surface into patches, and solves for both families of strokes over each.

use glam::{DVec3, Vec2, Vec3};

use super::charts::{Chart, Combing};
use super::directions::{Direction, directions};
use super::parallel::in_parallel;
use super::patch::Patch;
use super::phase::{Phase, phase};
use super::stripes::{HatchPoint, Jump, Stripes};
use super::{coarse, flats};

/// The work of rounding jumps grows with the cube of their number. A sponge that has more is hatched in pieces.
const MOST_JUMPS: usize = 600;
const PIECE: usize = 500;

/// A patch is solved for on at least this many faces, however small its share: in a vast model, and in any other.
const LEAST_FACES: [usize; 2] = [150, 400];

#[derive(Clone, Copy)]
pub struct Options {
    /// Turns the strokes, in radians.
    pub angle: f64,
    /// The share of its faces that a patch is solved for on.
    pub detail: f64,
    /// Whether the model is so large that its small patches have to make do with less.
    pub is_vast: bool,
}

/// Those of a surface that has been cut along its creases.
pub fn stripes(surface: Patch, options: Options) -> Stripes {
    in_groups(surface, usize::MAX, &|mut patch| match flats::rule(&mut patch) {
        true => in_groups(patch, usize::MAX, &|patch| of_patch(patch, options)),
        false => of_patch(patch, options),
    })
}

/// Solves for each group of about `most` faces at most that hang together.
fn in_groups(whole: Patch, most: usize, solve: &(dyn Fn(Patch) -> Stripes + Sync)) -> Stripes {
    let groups = whole.groups(most, |_, _| true);
    if groups.count == 1 {
        return solve(whole);
    }
    let (all, mut places): (Vec<_>, _) = (groups.all().collect(), vec![0; whole.faces()]);
    all.iter()
        .flat_map(|faces| faces.iter().zip(0..))
        .for_each(|(face, place)| places[*face as usize] = place);
    let part = |faces: &&[u32]| {
        let is_own = |face: u32| groups.numbers[face as usize] == groups.numbers[faces[0] as usize];
        let part = solve(whole.part(faces, |face| is_own(face).then(|| places[face as usize])));
        Stripes { jumps: Vec::new(), ..part }
    };
    let mut stripes = Stripes { corners: vec![0; whole.twins.len()], ..Stripes::default() };
    in_parallel(&all, whole.faces(), part)
        .into_iter()
        .zip(&all)
        .for_each(|(part, faces)| stripes.take(faces, part));
    stripes
}

fn of_patch(mut patch: Patch, options: Options) -> Stripes {
    let (share, least) =
        ((patch.faces() as f64 * options.detail) as usize, LEAST_FACES[usize::from(!options.is_vast)]);
    let is_hurried = options.is_vast && share < least;
    if let Some([ruling, normal]) = flats::plane(&patch, is_hurried) {
        return straight(&patch, Vec3::rotate_axis(ruling, normal, options.angle as f32), normal);
    }
    let budget = share.max(least);
    coarse::solved(&mut patch, budget, |patch| curved(patch, options.angle, is_hurried)).unwrap_or_else(
        || {
            let most = (PIECE * patch.faces().div_ceil(budget)).min(patch.faces() / 2);
            in_groups(patch, most, &|piece| of_patch(piece, options))
        },
    )
}

/// The phases go by the place alone, so that strokes run on over all the faces of a plane.
fn straight(patch: &Patch, along: Vec3, normal: Vec3) -> Stripes {
    let slopes = [normal.cross(along), -along];
    let point = |place: &Vec3| HatchPoint { phase: slopes.map(|it| it.dot(*place)).into(), slopes };
    Stripes {
        points: patch.positions.iter().map(point).collect(),
        corners: patch.vertices.clone(),
        jumps: Vec::new(),
    }
}

fn curved(patch: &Patch, angle: f64, is_hurried: bool) -> Option<Stripes> {
    let mut first = directions(patch, angle, is_hurried);
    let combing = Combing::new(patch, &mut first);
    let second = first.iter().map(|it| Direction { along: it.normal.cross(it.along), ..*it }).collect();
    let solve = |directions: &Vec<Direction>| {
        Some(phase(patch, Chart::new(patch, &combing, directions, MOST_JUMPS)?, directions, is_hurried))
    };
    let families = [first, second];
    let phases: Vec<Phase> =
        in_parallel(&families, patch.faces(), solve).into_iter().collect::<Option<_>>()?;
    let both = |value: &dyn Fn(&Phase) -> f64| Vec2::new(value(&phases[0]) as f32, value(&phases[1]) as f32);
    let jump = |side: usize| Jump { sign: combing.signs[side] as f32, shift: both(&|it| it.jumps[side]) };
    let mut stripes = Stripes {
        points: Vec::new(),
        corners: vec![0; patch.twins.len()],
        jumps: (0..patch.twins.len()).map(jump).collect(),
    };
    for (vertex, &start) in combing.fans.iter().enumerate() {
        let signed = patch.fan(start).scan(1.0, |sign, corner| {
            *sign *= combing.signs[corner as usize];
            Some((corner as usize, *sign))
        });
        let area = |corner: usize| families[0][corner / 3].area;
        let total: f64 = signed.clone().map(|(corner, _)| area(corner)).sum();
        let means = [0, 1].map(|family| {
            let each = signed.clone().map(|(it, sign)| phases[family].slopes[it / 3] * sign * area(it));
            each.sum::<DVec3>() / total
        });
        for (corner, sign) in signed {
            // At a singular point each face keeps its own slope, which agrees with its neighbour's along their side.
            let slope = |family: usize| match &phases[family] {
                phase if phase.singular[vertex] => phase.slopes[corner / 3].as_vec3(),
                _ => (means[family] * sign).as_vec3(),
            };
            stripes.corners[corner] =
                stripes.add(HatchPoint { phase: both(&|it| it.corners[corner]), slopes: [0, 1].map(slope) });
        }
    }
    Some(stripes)
}
