use glam::{Quat, Vec3, vec3};

use super::*;
use crate::asset::seams::stitch;
use crate::asset::{Influence, MorphTarget, Topology};
use crate::stroke::source::blocks::{FEATURE_SEAM, FEATURE_WIRE};

/// A box of side 2 whose faces are each cut differently, so that all its edges are T-junctions.
fn mismatched() -> Vec<Polygon> {
    cube(|nth| (0..=nth + 1).map(|it| it as f32 / (nth + 1) as f32 * 2.0 - 1.0).collect(), |it| it)
}

fn shaken(mut mesh: Mesh, by: f32, seed: u64) -> Mesh {
    let mut random = fastrand::Rng::with_seed(seed);
    mesh.positions
        .iter_mut()
        .for_each(|it| *it += (Vec3::from([(); 3].map(|()| random.f32())) * 2.0 - 1.0) * by);
    mesh
}

fn with_reversed_copies(polygons: &[Polygon]) -> Vec<Polygon> {
    polygons.iter().cloned().chain(polygons.iter().map(|it| it.iter().rev().copied().collect())).collect()
}

#[test]
fn a_clean_mesh_keeps_its_triangles() {
    let baked = bake(soup(&cuboid(Vec3::ONE)));
    baked.has(24.0, 0.0);
    assert!(baked.lines.triangles.is_empty() && baked.lines.widths.is_empty());
    assert!(baked.drawn(0).all(|it| it.kind == 90 && it.extent == 24.0));
}

#[test]
fn every_fault_at_once_changes_nothing_at_any_scale_or_offset() {
    let placings = [(1.0, 0.0), (1e-4, 0.0), (1e5, 0.0), (1.0, 900.0), (0.01, 3.0)];
    for (seed, (scale, offset)) in (0..40).zip(placings.into_iter().cycle()) {
        let (mut random, mut polygons) = (fastrand::Rng::with_seed(seed), mismatched());
        polygons.iter_mut().filter(|_| random.bool()).for_each(|it| it.reverse());
        if seed % 2 == 1 {
            polygons = with_reversed_copies(&polygons);
        }
        random.shuffle(&mut polygons);
        // Far out, rounding would sort shaken copies into two closed sheets, which is what a thin plate is.
        let shakes = seed % 4 == 0 || seed % 4 == 1 && offset == 0.0;
        let mut mesh = shaken(soup(&polygons), if shakes { 1e-5 } else { 0.0 }, seed);
        let turn = Quat::from_scaled_axis(vec3(random.f32(), random.f32(), random.f32()));
        mesh.positions.iter_mut().for_each(|it| *it = turn * *it * scale + offset);
        let baked = bake(mesh);
        baked.has(24.0 * scale, 0.0);
        assert!(baked.lines.corners.iter().all(|it| it.twin != NONE), "seed {seed}");
        let middle = Vec3::splat(offset).extend(1.0);
        assert!(baked.lines.planes.iter().all(|it| it.dot(middle) < 0.0), "seed {seed} is not wound outward");
    }
}

#[test]
fn a_triangle_with_no_area_joins_its_neighbours() {
    let [a, b, middle] = [Vec3::ZERO, Vec3::X * 2.0, Vec3::X];
    let (up, down) = (Vec3::X + Vec3::Y, Vec3::X - Vec3::Y);
    let polygons = [vec![a, b, up], vec![a, middle, b], vec![a, down, middle], vec![middle, down, b]];
    bake(soup(&polygons)).has(0.0, 4.0 * 2.0_f32.sqrt());
    assert_eq!(bake(soup(&polygons[1..2])).faces(), [[0; 3]]);
}

#[test]
fn a_real_gap_and_a_thin_plate_stay() {
    let tile = |x: f32| grid(1, 1, move |u, v| vec3(x + u as f32, v as f32, 0.0));
    bake(soup(&[tile(0.0), tile(1.001)].concat())).has(0.0, 8.0);
    bake(soup(&[tile(0.0), tile(1.000_01)].concat())).has(0.0, 6.0);
    // The far tile makes the mesh so large that the gap is a millionth of it.
    bake(soup(&[tile(0.0), tile(1.02), tile(20_000.0)].concat())).has(0.0, 12.0);
    let plate = soup(&cuboid(vec3(1.0, 1.0, 2e-5)));
    bake(plate.clone()).has(16.0, 0.0);
    bake(shaken(plate, 1e-6, 1)).has(16.0, 0.0);
}

#[test]
fn reversed_copies_count_once_and_are_seen_from_both_sides() {
    let mut warped = tube(24, 3, |ring| 1.0 + 0.1 * ring as f32);
    warped.iter_mut().flatten().for_each(|it| *it = Quat::from_rotation_z(it.z * 0.2) * *it);
    let heptagon = vec![(0..7).map(|it| Quat::from_rotation_z(it as f32 * TAU / 7.0) * Vec3::X).collect()];
    for polygons in [warped, heptagon] {
        let (clean, doubled) = (bake(soup(&polygons)), bake(soup(&with_reversed_copies(&polygons))));
        doubled.has(0.0, clean.length(FEATURE_BORDER));
        assert_eq!(doubled.lines.planes, clean.lines.planes);
        assert!(doubled.lines.features.iter().all(|it| it.faces.x == NONE));
        assert!(clean.lines.features.iter().all(|it| it.faces.max_element() != NONE));
    }
}

#[test]
fn many_faces_on_an_edge_make_one_line_and_a_fin_parts_no_surface() {
    let page = |turn: f32| vec![Vec3::ZERO, Vec3::Z, Quat::from_rotation_z(turn) * Vec3::X];
    let book: Vec<_> = (0..500).map(|it| page(it as f32 * 0.01)).collect();
    bake(soup(&book)).has(1.0, 500.0 * (1.0 + 2.0_f32.sqrt()));

    let mut finned = tube(48, 1, |_| 1.0);
    finned.push(vec![Vec3::X, vec3(1.0, 0.0, 2.0), Vec3::X * 2.0]);
    let baked = bake(soup(&finned));
    assert_eq!(baked.length(0), 2.0);
    assert_eq!(baked.lines.corners.iter().filter(|it| it.twin == NONE).count(), 2 * 48 + 3);
}

#[test]
fn a_moebius_band_has_just_its_border() {
    let band = grid(64, 1, |x, y| {
        let turn = TAU * x as f32 / 64.0;
        Quat::from_rotation_z(turn)
            * (Vec3::X + Quat::from_rotation_y(turn / 2.0) * Vec3::Z * (y as f32 - 0.5) * 0.2)
    });
    let baked = bake(soup(&band));
    assert_eq!((baked.drawn(0).count(), baked.drawn(FEATURE_BORDER).count()), (0, 128));
}

#[test]
fn vertices_that_only_touch_at_rest_stay_apart() {
    let lips = soup(&grid(1, 2, |x, y| vec3(x as f32, y as f32, 0.0)));
    let skinned = |joints: [u32; 2]| {
        let influences = (0..8).map(|it| Influence { joint: joints[it / 4], weight: 1.0 }).collect();
        bake(Mesh { influences, ..lips.clone() })
    };
    skinned([3, 3]).has(0.0, 6.0);
    skinned([3, 4]).has(0.0, 8.0);
    let positions = (0..8).map(|it| Vec3::Y * (it / 4) as f32).collect();
    bake(Mesh { targets: vec![MorphTarget { positions, ..MorphTarget::default() }], ..lips }).has(0.0, 8.0);
}

#[test]
fn the_meshes_of_one_surface_join() {
    for (polygons, shake) in
        [(cuboid(Vec3::ONE), 0.0), (cuboid(Vec3::ONE), 1e-5), (mismatched(), 0.0), (mismatched(), 1e-5)]
    {
        let (top, rest): (Vec<_>, Vec<_>) =
            polygons.into_iter().partition(|it| it.iter().all(|it| it.y == 1.0));
        for halves in [[&top, &rest], [&rest, &top]] {
            let mut meshes = halves.map(|it| shaken(soup(it), shake, it.len() as u64)).to_vec();
            stitch(&mut meshes);
            let model = Model::from_meshes(meshes, Vec::new());
            let both = [0, 1].map(|mesh| bake_in(&model, mesh));
            let lengths =
                [0, FEATURE_SEAM, FEATURE_BORDER].map(|bits| both[0].length(bits) + both[1].length(bits));
            assert!(Vec3::from(lengths).distance(vec3(24.0, 8.0, 0.0)) < 0.01, "{lengths:?}");
        }
    }
}

#[test]
fn line_primitives_are_chained_wires() {
    let places = (0..=20).map(|it| Quat::from_rotation_z(it as f32 * 0.1) * Vec3::X).collect::<Vec<_>>();
    let mut lines: Vec<_> = places.windows(2).map(<[Vec3]>::to_vec).collect();
    lines.extend([vec![places[4], places[3]], vec![places[5]; 2]]);
    lines.iter_mut().step_by(3).for_each(|it| it.reverse());
    fastrand::Rng::with_seed(1).shuffle(&mut lines);
    let (positions, indices) = (lines.concat(), (0..44).collect());
    let baked = bake(Mesh { positions, indices, topology: Topology::Lines, ..Mesh::default() });
    assert_eq!((baked.drawn(FEATURE_WIRE).count(), baked.chain_count(FEATURE_WIRE)), (20, 1));
    assert!((baked.lines.features[0].extent - 2.0).abs() < 0.01);
}
