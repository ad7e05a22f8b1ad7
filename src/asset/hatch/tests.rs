use glam::{DVec2, Vec3};

use super::cholesky::{Cholesky, Scalar, dissected};
use super::*;
use crate::asset::{knot, shape, weld};

fn baked(mesh: &Mesh, detail: f64) -> HatchField {
    HatchField::of(mesh, false, Options { angle: 0.0, detail, is_vast: false })
}

/// Over the sides that two triangles share, the share at which strokes this far apart do not meet.
fn broken(mesh: &Mesh, field: &HatchField, family: usize, spacing: f32) -> f32 {
    let (first, mut sides, mut flaws) = (weld(&mesh.positions), HashMap::<_, [f32; 2]>::new(), Vec::new());
    for corner in 0..mesh.indices.len() {
        let corners = [corner, corner - corner % 3 + (corner + 1) % 3];
        let [from, to] = corners.map(|it| first[mesh.indices[it] as usize]);
        let phases = corners.map(|it| field.points[field.corners[it] as usize].phase[family] / spacing);
        if let Some([end, start]) = sides.remove(&(to, from)) {
            let meets = |sign: f32| {
                let jumps = [phases[0] - sign * start, phases[1] - sign * end];
                jumps.iter().all(|jump| (jump - jumps[0].round()).abs() < 0.02)
            };
            flaws.push(!meets(1.0) && !meets(-1.0));
        }
        sides.insert((from, to), phases);
    }
    flaws.iter().filter(|it| **it).count() as f32 / flaws.len() as f32
}

/// An egg with a dent, whose directions have singular points of every kind.
fn egg() -> Mesh {
    let mut mesh = shape("sphere").unwrap().meshes.remove(0);
    mesh.normals.clear();
    mesh.positions.iter_mut().for_each(|it| *it *= Vec3::new(1.5, 0.8, 1.0 + 0.3 * (it.x * 9.0).sin()));
    mesh
}

/// A knot whose vertices are so far off that many of its edges are sharp.
fn rough_scan() -> Mesh {
    let (mut mesh, mut random) = (knot(8000), fastrand::Rng::with_seed(4));
    let (first, step) = (
        weld(&mesh.positions),
        mesh.positions[mesh.indices[0] as usize].distance(mesh.positions[mesh.indices[1] as usize]),
    );
    let noise: Vec<_> =
        first.iter().map(|_| Vec3::from([(); 3].map(|()| random.f32() - 0.5)) * step * 0.7).collect();
    mesh.positions.iter_mut().zip(first).for_each(|(it, first)| *it += noise[first as usize]);
    Mesh { normals: Vec::new(), ..mesh }
}

#[test]
fn strokes_meet_across_every_side_of_a_smooth_surface_also_from_a_coarse_solution() {
    for (mesh, detail) in [(knot(2000), 1.0), (knot(6000), 0.3), (egg(), 0.2), (rough_scan(), 0.3)] {
        let field = baked(&mesh, detail);
        assert_eq!([0, 1].map(|family| broken(&mesh, &field, family, 1.0 / 64.0)), [0.0; 2]);
        assert!(field == baked(&mesh, detail));
    }
}

#[test]
fn strokes_ring_a_torus_whose_faces_are_wound_both_ways_or_copied() {
    let mut mesh = shape("torus").unwrap().meshes.remove(0);
    let mut random = fastrand::Rng::with_seed(1);
    mesh.indices.extend_from_within(..300);
    mesh.indices.chunks_mut(3).filter(|_| random.bool()).for_each(|triangle| triangle.swap(0, 1));
    let field = baked(&mesh, 0.2);
    for (vertex, point) in mesh.indices.iter().zip(&field.corners) {
        let onward = Vec3::Y.cross(mesh.positions[*vertex as usize]).normalize();
        let [first, second] = field.points[*point as usize].slopes.map(|it| it.normalize().dot(onward).abs());
        assert!(first > 0.98 && second < 0.15, "{first} {second}");
    }
}

#[test]
fn a_sheet_with_too_many_holes_to_solve_at_once_is_hatched_in_pieces() {
    let place = |at: u32| Vec3::new((at % 53) as f32, (at / 53) as f32, ((at % 53) as f32 / 8.0).sin() * 8.0);
    let cells = (0..52 * 53).filter(|at| at % 53 < 52 && (at % 53 % 2 == 0 || at / 53 % 2 == 0));
    let indices = cells.flat_map(|at| [at, at + 1, at + 54, at, at + 54, at + 53]).collect();
    let mesh = Mesh { positions: (0..53 * 53).map(place).collect(), indices, ..Mesh::default() };
    let field = baked(&mesh, 1.0);
    let is_sound = |point: &&u32| (0.3..3.0).contains(&field.points[**point as usize].slopes[0].length());
    assert!(field.corners.iter().filter(is_sound).count() * 100 > field.corners.len() * 98);
    assert!((0.001..0.1).contains(&broken(&mesh, &field, 0, 1.0 / 64.0)));
}

#[test]
fn any_triangles_get_finite_points() {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..60 {
        let scale = [1.0, 1e-9, 1e9][round % 3];
        let place =
            |_| Vec3::from([(); 3].map(|()| random.u8(..4) as f32 * scale)) * Vec3::new(1.0, 0.05, 1.0);
        let positions = (0..12).map(place).collect();
        let mesh = Mesh {
            positions,
            indices: (0..3 + round * 3).map(|_| random.u32(..12)).collect(),
            ..Mesh::default()
        };
        let field = baked(&mesh, 1.0);
        let is_finite = |it: &HatchPoint| it.phase.is_finite() && it.slopes.iter().all(|it| it.is_finite());
        assert!(field.corners.len() == mesh.indices.len(), "round {round}");
        assert!(field.corners.iter().all(|it| is_finite(&field.points[*it as usize])), "round {round}");
    }
}

#[test]
fn the_factor_solves_a_sparse_hermitian_system() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut number = || DVec2::new(random.f64() - 0.5, random.f64() - 0.5);
    let mut entries: Vec<_> = (0..200).map(|row| (row, row, DVec2::X * 5.0)).collect();
    entries.extend((0..400).map(|nth| (nth % 200, (nth + 1 + nth / 200 * 16) % 200, number())));
    let right: Vec<_> = (0..200).map(|_| number()).collect();
    let (solution, mut residual) = (Cholesky::new(dissected(200, &entries), &entries).solve(&right), right);
    for (row, column, value) in entries.into_iter().map(|it| (it.0 as usize, it.1 as usize, it.2)) {
        residual[row] -= value.times(solution[column]);
        if row != column {
            residual[column] -= value.conjugate().times(solution[row]);
        }
    }
    assert!(residual.iter().all(|it| it.length() < 1e-12));
}
