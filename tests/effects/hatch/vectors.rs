//! Hatching in an SVG, held against the picture by an independent renderer.

use tensen::output::{Paper, plot, svg};
use tensen::render::{Frame, Mark, Want};

use super::*;
use crate::common::rasterised;

fn drawn(studio: &mut Studio, scene: &Scene) -> Frame {
    studio.renderer().set_world(world(scene.clone())).unwrap();
    studio.renderer().submit(&Shot::at(0.0), Want::Marks).unwrap();
    studio.renderer().receive().unwrap()
}

fn length(mark: &Mark) -> f32 {
    mark.points.windows(2).map(|pair| Vec2::from(pair[0]).distance(pair[1].into())).sum()
}

#[test]
fn the_svg_has_the_pictures_strokes_in_long_paths() {
    let mut studio = Studio::new([SIDE; 2], 4);
    // A dot at the rim is cut in the picture, and smaller in the SVG.
    for (settings, slack) in
        [("style=lines", 0.06), ("style=cross", 0.06), ("wobble=1.5", 0.06), ("style=dots", 0.15)]
    {
        // The ring hides some of itself.
        let scene = inked(Object::shape("torus"), 0.9, &format!("it.rotation=35,0,20 it.hatch.{settings}"));
        let frame = drawn(&mut studio, &scene);
        let image = rasterised(&svg(&frame, studio.renderer().world()));
        let (inked, wrong) = (covered(&frame.image), differing(&image, &frame.image, 140) as f64);
        assert!(
            wrong < slack * inked && (covered(&image) / inked - 1.0).abs() < slack,
            "{settings}: {wrong} of {inked}"
        );
        let lengths: Vec<_> = frame.hatching.marks().iter().map(length).collect();
        let short: f32 = lengths.iter().filter(|it| **it < 12.0).sum();
        assert!(short <= 0.15 * lengths.iter().sum::<f32>(), "{settings}");
    }
}

#[test]
fn a_plotters_pen_has_one_width_and_draws_more_strokes_in_deeper_shade() {
    let mut studio = Studio::new([SIDE; 2], 1);
    for darkness in [0.1, 0.17, 0.3, 0.45] {
        let frame =
            drawn(&mut studio, &plain_wall(&format!("it.hatch.darkness={darkness} it.hatch.width=1.5")));
        let marks = frame.hatching.plotted(1.0);
        assert!(marks.iter().all(|mark| mark.width == 1.5 && mark.widths.is_empty() && length(mark) > 155.0));
        let share = marks.iter().map(length).sum::<f32>() * 1.5 / (SIDE * SIDE) as f32;
        assert!((share / darkness - 1.0).abs() < 0.25, "{share} for {darkness}");
    }
    let frame = drawn(&mut studio, &ball(0.9, "it.lines=true"));
    let sheet = plot(&frame, &Paper::named("A4", 10.0).unwrap());
    assert!(sheet.contains(r#"inkscape:label="1 lines""#) && sheet.contains(r#"inkscape:label="2 hatch""#));
}
