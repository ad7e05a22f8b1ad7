//! Both families of strokes over one patch.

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

/// The stripes are solved for on about `budget` faces, and turned by `angle` radians. The patch hangs together.
pub fn stripes_of(patch: &mut Patch, budget: usize, angle: f64) -> Stripes {
    if let Some([ruling, normal]) = flats::plane(patch) {
        return straight(patch, Vec3::rotate_axis(ruling, normal, angle as f32), normal);
    }
    coarse::solved(patch, budget, |patch| curved(patch, angle)).unwrap_or_else(|| {
        let mut whole = Stripes { corners: vec![0; patch.twins.len()], ..Stripes::default() };
        let (mut numbers, most) = (vec![0; patch.faces()], PIECE * patch.faces().div_ceil(budget));
        for faces in patch.groups(most.min(patch.faces() / 2), |_, _| true) {
            let share = (budget * faces.len() / patch.faces()).max(PIECE);
            whole.take(&faces, stripes_of(&mut patch.part(&faces, &mut numbers), share, angle));
        }
        whole
    })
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

fn curved(patch: &Patch, angle: f64) -> Option<Stripes> {
    let mut first = directions(patch, angle);
    let combing = Combing::new(patch, &mut first);
    let second = first.iter().map(|it| Direction { along: it.normal.cross(it.along), ..*it }).collect();
    let solve = |directions: &Vec<Direction>| {
        Some(phase(patch, Chart::new(patch, &combing, directions, MOST_JUMPS)?, directions))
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
