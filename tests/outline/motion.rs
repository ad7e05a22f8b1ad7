//! The `trace` method from frame to frame.

use tensen::output::Timeline;
use tensen::scene::{Lens, View};
use tensen::style::{OutlineMethod, Throb};

use super::meter::*;
use super::*;
use crate::common::{renderer, world};

fn views(scene: &Scene, count: u32, change: impl Fn(View, f64) -> View) -> Vec<Shot> {
    let view = world(scene.clone()).view(0.0, 4.0 / 3.0);
    (0..)
        .zip(ticks(count))
        .map(|(frame, shot)| Shot { view: Some(change(view, f64::from(frame))), ..shot })
        .collect()
}

/// The mean distance of each mark from where `carry` takes the last frame's.
fn slide(images: &[Image], carry: impl Fn(Vec2) -> Vec2) -> f32 {
    let marks: Vec<_> = images.iter().map(whole_dots).collect();
    let misses = marks.windows(2).flat_map(|pair| {
        pair[0]
            .iter()
            .map(|mark| carry(mark.at))
            .map(|expected| nearest(&pair[1], expected).distance(expected))
    });
    mean(&misses.collect::<Vec<_>>())
}

#[track_caller]
fn assert_even_and_steady(scene: &Scene, shots: &[Shot]) {
    let images = film(scene, shots.to_vec());
    let (all, whole): (Vec<_>, Vec<_>) = images.iter().map(|image| (blobs(image), whole_dots(image))).unzip();
    let (mut spreads, mut means, mut pops, mut jitters) = (vec![], vec![], vec![], vec![]);
    for (frame, mask) in film(&filled(scene), shots.to_vec()).iter().enumerate().take(shots.len() - 1).skip(1)
    {
        let outer = contours(mask).into_iter().max_by_key(Vec::len).unwrap();
        let gaps = gaps(&outer, &whole[frame]);
        spreads.push(spread(&gaps));
        means.push(mean(&gaps) / PERIOD);
        for mark in whole[frame].iter().filter(|mark| mark.area > DOT * 0.75) {
            let [before, after] = [frame - 1, frame + 1].map(|other| nearest(&all[other], mark.at) - mark.at);
            let popped = before.length().max(after.length()) > PERIOD / 4.0;
            let (away, _, along) = locate(&outer, mark.at);
            pops.push(f32::from(popped));
            jitters.extend((!popped && away < 1.0).then(|| (before + after).dot(along).abs()));
        }
    }
    let [spread, gap, pops, jitter] = [spreads, means, pops, jitters].map(|values| mean(&values));
    let good = spread <= 0.06 && (0.85..1.18).contains(&gap) && pops <= 0.005 && jitter <= 0.2;
    assert!(good, "spread {spread}, gap {gap}, pops {pops}, jitter {jitter}");
}

#[test]
fn a_turning_shape_stays_even_and_steady() {
    for (shape, scale) in [("knot", 1.3), ("cube", 0.8)] {
        let scene = staged(oblique(), [ghost(Object::shape(shape).scaled(scale), dots())]);
        assert_even_and_steady(&scene, &views(&scene, 30, |view, frame| view.orbited(frame * 0.5)));
    }
}

#[test]
fn a_zoom_gains_marks_without_pops() {
    let scene = staged(flat(), [ghost(Object::shape("sphere").stretched([2.0, 1.5, 1.0]), dots())]);
    let zoom = |view, frame: f64| View {
        lens: Lens::Orthographic { height: 2.4 / 1.5f64.powf(frame / 59.0) },
        ..view
    };
    assert_even_and_steady(&scene, &views(&scene, 60, zoom));
}

#[test]
fn marks_are_carried_by_a_pan_also_across_the_frames_edge() {
    for x in [0.0, 1.3] {
        let mut object =
            ghost(Object::shape("torus").rotated([60.0, 0.0, 0.0]).scaled(2.0).at([x, 0.0, 0.0]), dots());
        object.placement.velocity = [0.111, 0.0, 0.0];
        let images = film(&staged(flat(), [object]), ticks(12));
        let slide = slide(&images, |at| at + vec2(0.37, 0.0));
        assert!(slide < if x == 0.0 { 0.08 } else { 0.3 }, "{slide}");
    }
}

#[test]
fn a_spinning_ball_keeps_its_marks_still_whatever_the_axis() {
    for spin in [[0.0, 30.0, 0.0], [0.0, 0.0, 30.0], [20.0, 20.0, 20.0]] {
        let mut ball = ghost(Object::shape("sphere").scaled(1.8), dots());
        ball.placement.spin = spin;
        let slide = slide(&film(&staged(flat(), [ball]), ticks(8)), |at| at);
        assert!(slide < 0.08, "{spin:?}: {slide}");
    }
}

#[test]
fn a_roll_and_a_swinging_limb_carry_their_marks() {
    let middle = vec2(160.5, 120.0);
    let turned = |at: Vec2| middle + Vec2::from_angle(-3f32.to_radians()).rotate(at - middle);
    let style = Outline { group: Some("body".into()), ..dots() };
    let mut bar = ghost(Object::shape("cube").stretched([2.0, 0.6, 0.5]), style.clone());
    bar.placement.spin = [0.0, 0.0, 90.0];
    // A group moves as its first object does, so to that the bar is a limb.
    let hub = ghost(Object::shape("cube").scaled(0.1), style);
    for objects in [vec![bar.clone()], vec![hub, bar]] {
        let slide = slide(&film(&staged(flat(), objects), ticks(8)), turned);
        assert!(slide < 0.3, "{slide}");
    }
}

#[test]
fn marks_march_clockwise_at_their_speed() {
    let middle = vec2(160.5, 120.0);
    let scene =
        staged(flat(), [ghost(Object::shape("sphere").scaled(2.0), Outline { speed: 60.0, ..dots() })]);
    let slide = slide(&film(&scene, ticks(6)), |at| middle + Vec2::from_angle(0.02).rotate(at - middle));
    assert!(slide < 0.1, "{slide}");
}

#[test]
fn marks_keep_marching_where_a_loop_wraps() {
    // At this speed, marks end the loop about a third of a period from where others began it.
    for (method, shape, speed) in [
        (OutlineMethod::Trace, "sphere", 86.0),
        (OutlineMethod::Trace, "sphere", -86.0),
        (OutlineMethod::Edges, "cube", 86.0),
    ] {
        let scene =
            staged(flat(), [ghost(Object::shape(shape).scaled(2.0), Outline { method, speed, ..dots() })]);
        let (timeline, world) = (Timeline { period: Some(1.0), ..Timeline::default() }, world(scene.clone()));
        let images = film(&scene, (0..=30).map(|frame| timeline.shot(frame, &world, SIZE)));
        let steps: Vec<_> = images.windows(2).map(|pair| slide(pair, |at| at)).collect();
        assert!(steps.iter().all(|step| (step - 86.0 / 30.0).abs() < 0.8), "{method:?}: {steps:?}");
    }
}

#[test]
fn what_does_not_fit_a_loop_keeps_its_marks_to_the_end() {
    let mut bar = ghost(Object::shape("cube").stretched([2.0, 0.3, 0.3]), dots());
    bar.placement.spin = [0.0, 0.0, 90.0];
    let scene = staged(flat(), [bar]);
    let (timeline, world) = (Timeline { period: Some(1.0), ..Timeline::default() }, world(scene.clone()));
    let images = film(&scene, (0..30).map(|frame| timeline.shot(frame, &world, SIZE)));
    let counts: Vec<_> = images.iter().map(|image| whole_dots(image).len()).collect();
    assert!(counts.iter().all(|count| count * 10 >= counts[0] * 7), "{counts:?}");
}

#[test]
fn the_same_frames_give_the_same_bytes() {
    let knot = |x, color| {
        ghost(Object::shape("knot").at([x, 0.0, 0.0]), Outline { color, ..dots() }).with(Throb::default())
    };
    let scene = staged(oblique(), [knot(-0.1, Color::hex(0xff0000)), knot(0.1, Color::hex(0x00ff00))]);
    let shots = views(&scene, 12, |view, frame| view.orbited(frame * 2.0));
    assert!(film(&scene, shots.clone()) == film(&scene, shots));
}

#[test]
fn a_cut_a_resize_or_a_new_object_leaves_no_stale_marks() {
    let scene = staged(oblique(), [ghost(Object::shape("knot"), dots())]);
    let replaced = staged(oblique(), [ghost(Object::shape("torus"), dots())]);
    let shots = views(&scene, 5, |view, frame| view.orbited(frame));
    let after = |change: &dyn Fn(&mut tensen::render::Renderer), shot: &Shot| {
        let mut renderer = renderer(scene.clone(), &options(SIZE, 4));
        shots.iter().for_each(|shot| drop(renderer.render(shot).unwrap()));
        change(&mut renderer);
        renderer.render(shot).unwrap().image
    };
    let last = &shots[4];
    let cut = Shot { view: last.view.map(|view| view.orbited(70.0)), ..last.clone() };
    assert!(after(&|_| {}, &cut) == film(&scene, [cut.clone()])[0]);
    assert!(
        after(&|it| it.set_world(world(replaced.clone())).unwrap(), last)
            == film(&replaced, [last.clone()])[0]
    );
    let resized = frames(scene.clone(), &options([300, 230], 4), [last.clone()]).remove(0).image;
    assert!(after(&|it| it.resize([300, 230]).unwrap(), last) == resized);
}

#[test]
fn a_turntable_meets_its_first_frame() {
    let scene = staged(oblique(), [ghost(Object::shape("knot").scaled(1.2), dots())]);
    let (timeline, world) = (
        Timeline { turntable: true, fps: 30.0, frames: 0..240, ..Timeline::default() },
        world(scene.clone()),
    );
    let mut renderer = renderer(scene, &options(SIZE, 1));
    let mut marks = Vec::new();
    for frame in 0..240 {
        let shown = frame == 0 || frame >= 228;
        let want = if shown { tensen::render::Want::Pixels } else { tensen::render::Want::History };
        renderer.submit(&timeline.shot(frame, &world, SIZE), want).unwrap();
        marks.extend(Some(whole_dots(&renderer.receive().unwrap().image)).filter(|_| shown));
    }
    let step = |from: &[Blob], to: &[Blob]| {
        mean(&from.iter().map(|it| nearest(to, it.at).distance(it.at)).collect::<Vec<_>>())
    };
    let (usual, wrap) = (step(&marks[1], &marks[2]), step(&marks[12], &marks[0]));
    assert!(wrap < usual * 1.2, "{wrap} against {usual}");
    let steps: Vec<_> = marks[1..].windows(2).map(|pair| step(&pair[0], &pair[1])).collect();
    assert!(steps.iter().all(|step| *step < usual + 1.0), "{steps:?}");
}
