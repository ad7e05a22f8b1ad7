use glam::{Vec3, vec3};

use super::*;
use crate::asset::weld;

/// With one normal in each place.
fn shaded_smooth(mut mesh: Mesh) -> Mesh {
    let (first, mut sums) = (weld(&mesh.positions), vec![Vec3::ZERO; mesh.positions.len()]);
    for triangle in mesh.triangles() {
        let [a, b, c] = triangle.map(|it| mesh.positions[it as usize]);
        triangle.iter().for_each(|it| sums[first[*it as usize] as usize] += (b - a).cross(c - a));
    }
    mesh.normals = first.iter().map(|it| sums[*it as usize].normalize()).collect();
    mesh
}

/// A box of side 2 whose edges are rounded in twice `steps` steps.
fn rounded(radius: f32, steps: usize) -> Mesh {
    let half = (0..=steps).map(|it| 1.0 - radius + radius * (TAU / 8.0 * it as f32 / steps as f32).tan());
    let cuts: Vec<_> = half.clone().rev().map(|it| -it).chain(half).collect();
    let round = |place: Vec3| {
        let core = place.clamp(Vec3::splat(radius - 1.0), Vec3::splat(1.0 - radius));
        core + (place - core).normalize() * radius
    };
    soup(&cube(|_| cuts.clone(), round))
}

#[test]
fn a_smooth_limb_has_no_wires_but_a_smooth_house_and_a_flat_shaded_nut_have() {
    for sides in [5, 6, 8] {
        let limb = soup(&tube(sides, 4, |ring| [0.2, 0.25, 0.18, 0.2, 0.12][ring]));
        assert!(bake(limb.clone()).length(0) >= 2.0 * sides as f32);
        let baked = bake(shaded_smooth(limb));
        assert_eq!(baked.length(0), 0.0);
        // Or else the contour would leave these edges to creases that are not there.
        assert!((0..baked.faces().len() as u32 * 3).all(|side| baked.hardness(side) <= SHARP.into()));
    }
    bake(shaded_smooth(soup(&cuboid(Vec3::ONE)))).has(24.0, 0.0);
}

#[test]
fn a_scan_keeps_its_long_crease_whole_and_loses_its_stubble() {
    let mut random = fastrand::Rng::with_seed(3);
    let noise: Vec<_> = (0..201 * 201).map(|_| random.f32() * 4e-4).collect();
    let baked = bake(soup(&grid(200, 200, |x, y| {
        // The ridge's angle wavers round the default, from 37° to 47°.
        let slope = (21.0 + 2.0 * (y as f32 / 200.0 * 5.0 * TAU).cos()).to_radians().tan();
        let spike = if x % 40 == 10 && y % 40 == 10 { 0.005 } else { 0.0 };
        let ridge = (0.03 - (x as f32 - 100.0).abs() * 0.01).max(0.0) * slope;
        vec3(x as f32 * 0.01, y as f32 * 0.01, ridge + spike + noise[x * 201 + y] * f32::from(ridge == 0.0))
    })));
    assert!(baked.drawn(0).all(|it| baked.place(it.ends.x).x == 1.0), "stubble");
    assert_eq!(baked.drawn(0).count(), 200);
}

#[test]
fn a_bevelled_box_has_the_lines_of_a_sharp_one() {
    for (radius, steps) in [(0.02, 2), (0.08, 2), (0.05, 3), (0.06, 6)] {
        let baked = bake(rounded(radius, steps));
        // The middle of a bevel is this far out on two axes.
        let out = 1.0 - radius * (1.0 - 0.5_f32.sqrt());
        assert_eq!((baked.length(0), baked.chain_count(FEATURE_BEVEL)), (0.0, 12), "{radius}, {steps}");
        assert!((baked.length(FEATURE_BEVEL) - 24.0 * out).abs() < 0.01, "{}", baked.length(FEATURE_BEVEL));
        for feature in baked.drawn(FEATURE_BEVEL) {
            assert_eq!(feature.kind & 255, 90);
            assert!(
                ((baked.place(feature.ends.x).abs() - out).abs().cmplt(Vec3::splat(1e-4)))
                    .bitmask()
                    .count_ones()
                    >= 2
            );
        }
    }
}

#[test]
fn a_bevel_of_three_steps_round_a_rim_is_one_ring() {
    let profile = |ring: usize| match ring {
        0 => (1.0, -1.0),
        5 => (0.3, 0.05),
        _ => {
            let (sine, cosine) = ((ring - 1) as f32 * TAU / 12.0).sin_cos();
            (0.95 + 0.05 * cosine, 0.05 * sine)
        }
    };
    let mut polygons = tube(48, 5, |ring| profile(ring).0);
    polygons.iter_mut().flatten().for_each(|it| it.z = profile((it.z * 2.5).round() as usize).1);
    let baked = bake(soup(&polygons));
    assert_eq!((baked.drawn(FEATURE_BEVEL).count(), baked.chain_count(FEATURE_BEVEL)), (48, 1));
    let middle = (profile(2).1 + profile(3).1) / 2.0;
    assert!(baked.drawn(FEATURE_BEVEL).all(|it| (baked.place(it.ends.x).z - middle).abs() < 1e-5));
}

#[test]
fn round_forms_have_no_bevel() {
    for mesh in [rounded(0.4, 4), soup(&tube(16, 1, |_| 0.02)), soup(&tube(64, 8, |_| 1.0))] {
        assert_eq!(bake(mesh).drawn(FEATURE_BEVEL).count(), 0);
    }
}
