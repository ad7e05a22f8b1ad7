//! Boxes as files really have them, held to the drawing of a clean one.

use glam::Vec3;
use tensen::asset::Material;
use tensen::style::Lines;

use super::lines::{drawn, inked, lengths, share_beyond, solid};
use super::*;

/// A unit box whose nth face is cut at `cuts(n)` both ways, with its edges rounded by `radius`.
fn cube(cuts: impl Fn(usize) -> Vec<f32>, radius: f32) -> Vec<[Vec3; 4]> {
    let mut quads = Vec::new();
    for nth in 0..6 {
        let (cuts, sign) = (cuts(nth), if nth < 3 { 1.0 } else { -1.0 });
        let at = |(x, y): (f32, f32)| {
            let mut place = [x * sign, y, sign / 2.0];
            place.rotate_left(nth % 3);
            let core = Vec3::from(place).clamp(Vec3::splat(radius - 0.5), Vec3::splat(0.5 - radius));
            core + (Vec3::from(place) - core).normalize_or_zero() * radius
        };
        for (x, y) in cuts.windows(2).flat_map(|x| cuts.windows(2).map(move |y| (x, y))) {
            quads.push([(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])].map(at));
        }
    }
    quads
}

#[test]
fn a_messy_box_and_a_bevelled_one_are_drawn_as_a_clean_one() {
    let drawing = |quads: Vec<[Vec3; 4]>| {
        let positions: Vec<_> = quads.into_iter().flat_map(|[a, b, c, d]| [a, b, c, a, c, d]).collect();
        let mesh = Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() };
        let model =
            Model::from_meshes(vec![mesh], vec![Material { double_sided: true, ..Material::default() }]);
        let scene = staged(oblique(), [drawn(Object::from_model(model), Lines { hidden: None, ..solid() })]);
        (inked(&still(&scene), 0), lengths(&scene))
    };
    let (clean, clean_length) = drawing(cube(|_| vec![-0.5, 0.5], 0.0));

    let mut messy = cube(|nth| (0..=nth + 1).map(|it| it as f32 / (nth + 1) as f32 - 0.5).collect(), 0.0);
    messy.iter_mut().step_by(3).for_each(|quad| quad.reverse());
    messy.extend(messy.clone().into_iter().step_by(2).map(|[a, b, c, d]| [d, c, b, a]));
    messy.iter_mut().flatten().step_by(5).for_each(|corner| *corner += 3e-6);
    let bevelled = cube(|_| vec![-0.5, -0.488, -0.48, 0.48, 0.488, 0.5], 0.02);
    for (quads, reach) in [(messy, 1.1), (bevelled, 4.0)] {
        let (ink, length) = drawing(quads);
        assert_eq!([share_beyond(&ink, &clean, reach), share_beyond(&clean, &ink, reach)], [0.0; 2]);
        assert!((length / clean_length - 1.0).abs() < 0.04, "{length}, not {clean_length}");
    }
}
