//! What the outline costs, and how it takes the extreme.

use tensen::ErrorKind;
use tensen::render::{Renderer, Want};
use tensen::style::{OutlineCap, OutlineMethod, OutlineStyle};

use super::*;
use crate::common::{renderer, world};

fn mebibytes(renderer: &Renderer) -> u64 {
    renderer.memory().iter().filter(|(purpose, _)| *purpose == "outline").map(|(_, bytes)| bytes >> 20).sum()
}

#[test]
fn memory_at_1080p_has_a_ceiling() {
    let cube = Object::shape("cube").stretched([4.2, 2.35, 1.0]);
    let ring = |n: u8| {
        Object::shape("torus").rotated([90.0, 0.0, 0.0]).stretched([4.2 - f64::from(n) / 100.0, 1.0, 2.35])
    };
    for (objects, ceiling) in [(vec![cube], 16), ((0..32).map(ring).collect(), 200)] {
        // Something that can hide marks makes the mask larger.
        let speck = Object::shape("cube").scaled(0.1);
        let mut scene =
            staged(flat(), objects.into_iter().map(|it| ghost(it, Outline::default())).chain([speck]));
        scene.settings.reference_height = 1080.0;
        let mut renderer = renderer(scene, &options([1920, 1080], 1));
        ticks(3).for_each(|shot| renderer.submit(&shot, Want::History).unwrap());
        (0..3).for_each(|_| drop(renderer.receive().unwrap()));
        assert!((1..ceiling).contains(&mebibytes(&renderer)), "{} MiB", mebibytes(&renderer));
    }
}

#[test]
fn outlines_that_take_several_batches_are_as_each_is_alone() {
    // The first tiles fill a batch between them, and have no line in sight.
    let filler = ghost(Object::shape("cube").scaled(200.0), Outline { period: 512.0, ..dots() });
    let knot = ghost(Object::shape("knot").scaled(1.5), dots());
    let alone = film(&staged(flat(), [knot.clone()]), ticks(2));
    let crowd =
        frames(staged(flat(), std::iter::repeat_n(filler, 4).chain([knot])), &options(SIZE, 4), ticks(2));
    assert!(crowd[1].times.passes.iter().filter(|pass| pass.name == "outline.trace").count() >= 2);
    assert!(crowd[1].image == alone[1]);
}

#[test]
fn a_fence_of_pinholes_is_outlined_as_a_plain_square_is() {
    let at = |n: u8| f32::from(n) * 0.04 - 1.0;
    let rows = (0..=50).map(|n| [vec2(-1.0, at(n)), vec2(1.02, at(n) + 0.02)]);
    let fence = bars(rows.flat_map(|row| [row, row.map(|corner| vec2(corner.y, corner.x))]));
    let square = bars([[Vec2::splat(-1.0), Vec2::splat(1.02)]]);
    let [fence, square] = [fence, square].map(|it| film(&staged(flat(), [ghost(it, dots())]), ticks(2)));
    assert!(fence == square && whole_dots(&fence[1]).len() == 50);
}

#[test]
fn the_edges_of_a_huge_floor_are_cut_to_the_frame() {
    let style = Outline { method: OutlineMethod::Edges, ..dots() };
    // Its left edge runs from far behind the eye to the horizon.
    let floor = ghost(Object::shape("plane").scaled(1e5).at([5e4 - 1.0, 0.0, 0.0]), style);
    let image = still(&staged(Camera::looking([0.0, 1.0, 0.0], [0.0, 1.0, -1.0]), [floor]));
    let mut along: Vec<_> =
        whole_dots(&image).iter().map(|dot| dot.at - vec2(160.5, 120.0)).filter(|at| at.y > 6.0).collect();
    along.sort_by(|one, other| one.y.total_cmp(&other.y));
    assert!(along.len() >= 9 && along.iter().all(|at| (at.x + at.y).abs() < 1.0), "{along:?}");
    assert!(along[..9].windows(2).all(|pair| (pair[0].distance(pair[1]) - PERIOD).abs() < 0.3), "{along:?}");
}

#[test]
fn extreme_parameters_give_a_frame_or_a_clear_error() {
    let mut random = fastrand::Rng::with_seed(13);
    let mut pick = |values: &[f64]| values[random.usize(..values.len())];
    let mut renderer = renderer(staged(flat(), [Object::shape("cube")]), &options([8, 8], 1));
    let (mut drawn, mut refused) = (0, 0);
    for case in 0..60 {
        let style = Outline {
            method: [OutlineMethod::Trace, OutlineMethod::Edges][case % 2],
            style: [OutlineStyle::Dots, OutlineStyle::Dashes, OutlineStyle::Solid][case % 3],
            cap: [OutlineCap::Round, OutlineCap::Flat][case % 5 % 2],
            width: pick(&[0.5, 7.0, 64.0]),
            period: pick(&[2.0, 512.0]),
            dash: pick(&[0.05, 0.95]),
            offset: pick(&[0.0, 0.0, 64.0]),
            speed: pick(&[-500.0, 0.0, 500.0]),
            ..Outline::default()
        };
        let object = Object::shape("cube").scaled(pick(&[1e-9, 1.0, 1.0, -1e6])).at([
            pick(&[0.0, 0.0, 1e12]),
            0.0,
            0.0,
        ]);
        let mut scene = staged(if case % 4 < 2 { oblique() } else { flat() }, [ghost(object, style)]);
        scene.settings.reference_height = pick(&[1.0, 1080.0, 16384.0]);
        renderer.set_world(world(scene)).unwrap();
        renderer
            .resize([[1, 1], [8, 4096], [4096, 2], [40, 30]][pick(&[0.0, 1.0, 2.0, 3.0]) as usize])
            .unwrap();
        let start = pick(&[0.0, -1e9, 1e9]);
        for time in [start, start + 0.5] {
            match renderer.render(&Shot::at(time)) {
                Ok(_) => drawn += 1,
                Err(error) => {
                    assert!(
                        error.kind() == ErrorKind::Input && error.to_string().contains("limit"),
                        "{case}: {error}"
                    );
                    refused += 1;
                }
            }
        }
    }
    renderer.finish().unwrap();
    assert!(drawn > 80 && refused > 4, "{drawn} drawn, {refused} refused");
}
