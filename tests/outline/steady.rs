//! An object's marks depend on that object alone.

use tensen::render::{Options, Want};
use tensen::style::{OutlineMethod, OutlineStyle, Unlit};

use super::walk::walker;
use super::*;
use crate::common::{renderer, world};

const FRAMES: u32 = 9;

/// It keeps to the left half of the frame.
fn hero() -> Object {
    ghost(walker(0.8).scaled(0.5).at([-0.8, 0.0, 0.0]), dots())
}

/// Its teeth are far more boundary than its box suggests. They fill the right half from the fifth frame on.
fn comb(style: OutlineStyle) -> Object {
    let tooth = |n: u8| [vec2(f32::from(n) * 0.04, -2.0), vec2(f32::from(n) * 0.04 + 0.02, 200.0)];
    let mut comb = ghost(bars((0..32).map(tooth)), Outline { style, width: 1.0, ..dots() })
        .named("comb")
        .at([0.2, 40.0, 0.0]);
    comb.placement.velocity = [0.0, -300.0, 0.0];
    comb
}

fn half(image: &Image, right: bool) -> Vec<u8> {
    let rows = image.rgba.chunks(SIZE[0] as usize * 4);
    rows.flat_map(|row| if right { &row[170 * 4..] } else { &row[..160 * 4] }).copied().collect()
}

fn left_halves(images: &[Image]) -> Vec<Vec<u8>> {
    images.iter().map(|image| half(image, false)).collect()
}

/// With as many frames in flight as there can be.
fn streamed(scene: &Scene, options: &Options) -> Vec<Image> {
    let (mut renderer, mut images) = (renderer(scene.clone(), options), Vec::new());
    for shot in ticks(FRAMES) {
        if renderer.in_flight() == 3 {
            images.push(renderer.receive().unwrap().image);
        }
        renderer.submit(&shot, Want::Pixels).unwrap();
    }
    images.extend([(); 3].map(|()| renderer.receive().unwrap().image));
    renderer.finish().unwrap();
    images
}

#[test]
fn neither_another_object_nor_growing_lists_nor_frames_in_flight_move_a_mark() {
    let alone = left_halves(&film(&staged(flat(), [hero()]), ticks(FRAMES)));
    let far_wall = Object::shape("cube").at([90.0, 0.0, -500.0]).with(Unlit::default());
    let wires =
        ghost(Object::shape("knot").at([0.9, 0.0, 0.0]), Outline { method: OutlineMethod::Edges, ..dots() });
    for other in [comb(OutlineStyle::Dots), comb(OutlineStyle::Solid), far_wall, wires] {
        let scene = staged(flat(), [other, hero()]);
        let images = streamed(&scene, &options(SIZE, 4));
        assert!(left_halves(&images) == alone, "beside {}", scene.objects[0].name());
        assert!(images == film(&scene, ticks(FRAMES)), "beside {}", scene.objects[0].name());
    }
}

#[test]
fn in_a_live_host_outlines_that_outgrow_their_pools_miss_a_few_frames() {
    let scene = staged(flat(), [comb(OutlineStyle::Solid), hero()]);
    let [exact, live] = [false, true].map(|live| streamed(&scene, &Options { live, ..options(SIZE, 4) }));
    let combed = |image: &Image| half(image, true).iter().any(|byte| *byte > 0);
    assert!(live[..4] == exact[..4]);
    // The dots of the other outline go on meanwhile.
    let dots = |image: &Image| whole_dots(image).iter().filter(|dot| dot.at.x < 160.0).count();
    assert!(live.iter().zip(&exact).all(|(live, exact)| dots(live).abs_diff(dots(exact)) * 8 < dots(exact)));
    assert!(
        combed(&exact[4])
            && !combed(&live[4])
            && half(&live[8], true) == half(&exact[8], true)
            && combed(&live[8])
    );
}

#[test]
fn in_a_live_host_an_outline_that_outgrows_its_lists_keeps_its_marks() {
    let grouped = |mut object: Object| {
        object.look.outline = Some(Outline { group: Some("both".into()), ..dots() });
        object
    };
    let mut ball = grouped(Object::shape("sphere").at([-0.9, 0.0, 0.0]));
    ball.placement.velocity = [0.0, 0.9, 0.0];
    // Marks that were spaced afresh would not be where marching has left these.
    ball.look.outline.as_mut().unwrap().speed = 20.0;
    let scene = staged(flat(), [ball, grouped(comb(OutlineStyle::Dots))]);
    let images = frames(scene, &Options { live: true, ..options(SIZE, 4) }, ticks(7));
    let marks: Vec<_> = images.iter().map(|frame| whole_dots(&frame.image)).collect();
    assert!(marks[4].iter().all(|mark| mark.at.x < 160.0), "the comb has fitted");
    for pair in marks.windows(2) {
        for mark in pair[0].iter().filter(|mark| mark.at.x < 160.0) {
            let carried = mark.at - vec2(0.0, 3.0);
            assert!(meter::nearest(&pair[1], carried).distance(carried) < 1.0, "{mark:?}");
        }
    }
}

#[test]
fn a_new_colour_width_or_neighbour_keeps_the_marks_where_they_would_be() {
    let scene = staged(flat(), [hero()]);
    let usual = film(&scene, ticks(FRAMES));
    let changed = |change: &dyn Fn(&mut Scene)| {
        let (mut renderer, mut scene) = (renderer(scene.clone(), &options(SIZE, 4)), scene.clone());
        let shots: Vec<_> = ticks(FRAMES).collect();
        shots[..8].iter().for_each(|shot| drop(renderer.render(shot).unwrap()));
        change(&mut scene);
        renderer.set_world(world(scene)).unwrap();
        renderer.render(&shots[8]).unwrap().image
    };
    let alphas = |image: &Image| half(image, false).into_iter().skip(3).step_by(4).collect::<Vec<_>>();
    assert!(alphas(&changed(&|scene| scene.set("walker.outline.color=#f00").unwrap())) == alphas(&usual[8]));
    let ball = ghost(Object::shape("sphere").at([0.9, 0.0, 0.0]), dots());
    assert!(alphas(&changed(&|scene| scene.objects.insert(0, ball.clone()))) == alphas(&usual[8]));
    let wider = whole_dots(&changed(&|scene| scene.set("walker.outline.width=4.4").unwrap()));
    let marks = meter::blobs(&usual[8]);
    assert!(
        wider.len() > 20 && wider.iter().all(|mark| meter::nearest(&marks, mark.at).distance(mark.at) < 0.2)
    );
}

#[test]
fn marks_glide_to_a_changing_period() {
    let mut scene = staged(flat(), [ghost(Object::shape("sphere").scaled(2.0), dots())]);
    let (mut renderer, mut marks) = (renderer(scene.clone(), &options(SIZE, 1)), Vec::new());
    for frame in 0..40 {
        scene.set(&format!("sphere.outline.period={}", 16.0 + 0.2 * f64::from(frame.min(25)))).unwrap();
        renderer.set_world(world(scene.clone())).unwrap();
        // As in a paused viewer.
        marks.push(meter::blobs(&renderer.render(&Shot::at(1.0)).unwrap().image));
    }
    for pair in marks.windows(2) {
        let mut whole = pair[1].iter().filter(|mark| mark.area > DOT * 0.75);
        assert!(whole.all(|mark| meter::nearest(&pair[0], mark.at).distance(mark.at) < 3.5), "{pair:?}");
    }
    let gaps = meter::gaps(&meter::contours(&still(&filled(&scene)))[0], &marks[39]);
    assert!(meter::spread(&gaps) < 0.04 && (meter::mean(&gaps) / 21.0 - 1.0).abs() < 0.1, "{gaps:?}");
}
