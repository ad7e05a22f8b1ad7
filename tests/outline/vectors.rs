//! SVG, held against the PNG by an independent renderer, and against the geometry of the scene.

mod drafting;
mod plot;

use tensen::render::{Frame, Mark, Want};
use tensen::style::{HiddenLines, Lines, OutlineCap, OutlineMethod, OutlineStyle, Unlit};

use super::meter::{alpha, pixels};
use super::*;
use crate::command::Folder;
use crate::common::{pixel, rasterised, renderer, world};

const METHODS: [OutlineMethod; 2] = [OutlineMethod::Trace, OutlineMethod::Edges];
const BLACK: Color = Color::hex(0);

fn drawn(scene: Scene) -> (Frame, String) {
    let mut renderer = renderer(scene, &options(SIZE, 4));
    renderer.submit(&Shot::at(0.0), Want::Marks).unwrap();
    let frame = renderer.receive().unwrap();
    let svg = tensen::output::svg(&frame, renderer.world());
    (frame, svg)
}

/// The points of each path; a closed one ends with its first.
fn paths(svg: &str) -> Vec<Vec<Vec2>> {
    let path = |text: &str| {
        let data = text.split('"').next().unwrap();
        let numbers: Vec<f32> = data.trim_end_matches('z').split(' ').map(|it| it.parse().unwrap()).collect();
        let mut points: Vec<_> = numbers.chunks(2).map(Vec2::from_slice).collect();
        points.extend(data.ends_with('z').then_some(points[0]));
        points
    };
    svg.split("<path d=\"M").skip(1).map(path).collect()
}

fn length(path: &[Vec2]) -> f32 {
    path.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

fn solid(method: OutlineMethod) -> Outline {
    Outline { method, style: OutlineStyle::Solid, ..dots() }
}

fn black(object: Object) -> Object {
    object.with(Unlit { color: BLACK, ..Unlit::default() })
}

/// Seen [`flat`], it covers the pixels from x = 150.3 to 190.3.
fn pillar() -> Object {
    black(bars([[vec2(-0.102, -2.0), vec2(0.298, 2.0)]]).at([0.0, 0.0, 2.0]))
}

/// Seen [`flat`], it is 200 pixels by 100.
fn card(outline: Outline) -> Object {
    ghost(bars([[vec2(-1.0, -0.5), vec2(1.0, 0.5)]]), outline)
}

#[test]
fn every_style_of_both_methods_matches_its_picture_also_behind_a_wall() {
    let wall = black(Object::shape("cube").stretched([0.2, 3.0, 0.1]).at([0.5, 0.0, 0.9]));
    let cover = still(&staged(oblique(), [wall.clone()]));
    let styles = [OutlineStyle::Dots, OutlineStyle::Dashes, OutlineStyle::Solid];
    for (method, shape) in [(OutlineMethod::Trace, "knot"), (OutlineMethod::Edges, "cylinder")] {
        for (style, cap) in styles
            .map(|it| (it, OutlineCap::Round))
            .into_iter()
            .chain([(OutlineStyle::Dashes, OutlineCap::Flat)])
        {
            let shape =
                if cap == OutlineCap::Flat && method == OutlineMethod::Edges { "cube" } else { shape };
            let object = ghost(
                Object::shape(shape).named("<a> & \"b\"\u{1}"),
                Outline { method, style, cap, ..dots() },
            );
            let (frame, svg) = drawn(staged(oblique(), [object, wall.clone()]));
            assert!(svg.matches("<g ").count() == 1 && svg.contains("<title>&lt;a&gt; &amp; \"b\"</title>"));
            assert_eq!(svg.contains("<circle"), style == OutlineStyle::Dots);
            assert!(!svg.contains("clip") && !svg.contains("dasharray"));

            let (ours, theirs) = (&frame.image, rasterised(&svg));
            let ink = |x, y| Color([pixel(ours, x as u32, y as u32)[0]; 3]).linear()[0] * alpha(ours, x, y);
            // The picture cuts a dot on the wall's edge, and the drawing has it whole or not at all.
            let compared = |&(x, y): &(i32, i32)| {
                style != OutlineStyle::Dots || alpha(&cover, x - 3, y) == alpha(&cover, x + 3, y)
            };
            let total: f32 = pixels(ours).filter(compared).map(|(x, y)| ink(x, y)).sum();
            let error: f32 =
                pixels(ours).filter(compared).map(|(x, y)| (ink(x, y) - alpha(&theirs, x, y)).abs()).sum();
            assert!(
                total > 200.0 && error < total * 0.08,
                "{method:?} {style:?} {cap:?}: {error} of {total}"
            );
        }
    }
}

#[test]
fn a_line_is_one_loop_until_something_cuts_it_and_a_ghost_is_the_rest() {
    for method in METHODS {
        let lines = |outline: Outline| paths(&drawn(staged(flat(), [card(outline), pillar()])).1);
        let whole = lines(Outline { xray: true, ..solid(method) });
        assert!(whole.len() == 1 && whole[0].first() == whole[0].last(), "{method:?}: {whole:?}");
        assert!((length(&whole[0]) - 600.0).abs() < 8.0 && whole[0].len() < 30, "{method:?}: {whole:?}");

        // An end stops so short of the pillar's edge that its cap has the ink which that takes away.
        let cap = std::f32::consts::FRAC_PI_2;
        for (hidden_only, cap) in [(false, cap), (true, -cap)] {
            let cut = lines(Outline { xray: hidden_only, hidden_only, ..solid(method) });
            assert_eq!(cut.len(), 2, "{method:?}: {cut:?}");
            for end in cut.iter().flat_map(|path| [path[0], path[path.len() - 1]]) {
                assert!(((end.x - 170.3).abs() - 20.0 - cap).abs() < 0.4, "{method:?}: {cut:?}");
            }
            let behind = |point: &Vec2| (point.x - 170.3).abs() < 20.0;
            assert!(cut.iter().flatten().all(|point| behind(point) == hidden_only));
        }
    }
}

#[test]
fn a_dot_is_in_or_out_by_its_middle() {
    for method in METHODS {
        let middles = |xray| {
            let outline = Outline { method, xray, width: 6.0, period: 9.0, ..dots() };
            let marks = drawn(staged(flat(), [card(outline), pillar()])).0.marks;
            let middles = marks.iter().map(|mark| mark.points[0]);
            middles.filter(|[x, _]| ((x - 170.3).abs() - 20.0).abs() > 0.3).collect::<Vec<_>>()
        };
        let mut expected = middles(true);
        assert!(expected.iter().any(|[x, _]| ((x - 170.3).abs() - 20.0).abs() < 3.0), "none is half hidden");
        expected.retain(|[x, _]| (x - 170.3).abs() > 20.0);
        assert_eq!(middles(false), expected);
    }
}

#[test]
fn halos_lie_under_all_marks_and_colours_stack_as_in_the_picture() {
    for cap in [OutlineCap::Round, OutlineCap::Flat] {
        let ring = |x: f64, color: u32| {
            let (color, halo) = (Color::hex(color), Some(Color::hex(0x00ff00)));
            let outline = Outline {
                style: OutlineStyle::Dashes,
                width: 10.0,
                period: 40.0,
                color,
                halo,
                cap,
                ..dots()
            };
            ghost(Object::shape("sphere").at([x, 0.0, 0.0]), outline)
        };
        let (frame, svg) =
            drawn(staged(flat(), [ring(-0.1, 0xff0000), ring(0.0, 0x0000ff), ring(0.1, 0xff0000)]));
        let (ours, theirs) = (&frame.image, rasterised(&svg));
        let pairs = ours.rgba.as_chunks::<4>().0.iter().zip(theirs.rgba.as_chunks::<4>().0);
        let pure: Vec<_> = pairs.filter(|(it, _)| it[3] == 255 && it[..3].contains(&255)).collect();
        let wrong = pure.iter().filter(|(ours, theirs)| (0..4).any(|it| ours[it].abs_diff(theirs[it]) > 127));
        let wrong = wrong.count();
        assert!(pure.len() > 2000 && wrong * 100 < pure.len(), "{cap:?}: {wrong} of {}", pure.len());
    }
}

#[test]
fn lines_match_their_picture_and_plot_as_few_strokes_in_two_layers() {
    let white = Lines { color: Color::hex(0xffffff), width: 4.0, ..Lines::default() };
    let hidden = Some(HiddenLines { width: Some(3.0), ..HiddenLines::default() });
    let patent = Lines { hidden, ..white.clone() };
    let sketch = Lines { taper: 30.0, wobble: 2.0, overshoot: 6.0, ..white };
    for (shape, lines) in [("knot", patent.clone()), ("cube", sketch), ("cube", patent)] {
        let is_patent_cube = shape == "cube" && lines.hidden.is_some();
        let camera = Camera::looking([1.3, 0.9, 2.2], [0.0; 3]);
        let (frame, svg) = drawn(staged(camera, [Object::shape(shape).with(Hidden {}).with(lines)]));
        let (ours, theirs) = (&frame.image, rasterised(&svg));
        let total: f32 = pixels(ours).map(|(x, y)| alpha(ours, x, y)).sum();
        let error: f32 = pixels(ours).map(|(x, y)| (alpha(ours, x, y) - alpha(&theirs, x, y)).abs()).sum();
        assert!(total > 1000.0 && error < total * 0.05, "{shape}: {error} of {total}");

        if is_patent_cube {
            let plot = tensen::output::plot(&frame, &tensen::output::Paper::named("A4", 10.0).unwrap());
            let [_, visible, hidden] = plot.split("<g ").collect::<Vec<_>>()[..] else { panic!("{plot}") };
            assert!(hidden.contains("\"2 hidden lines\"") && visible.contains("\"1 lines\""));
            // Three edges meet at four of its corners, so two strokes are the fewest.
            assert!(paths(visible).len() <= 3 && paths(hidden).len() > 10, "{plot}");
        }
    }
}

#[test]
fn a_line_that_two_meshes_share_is_drawn_once() {
    let halves = bars([[vec2(-1.0, -0.5), vec2(-0.001, 0.5)], [vec2(0.001, -0.5), vec2(1.0, 0.5)]]);
    let lines = paths(&drawn(staged(flat(), [ghost(halves, solid(OutlineMethod::Edges))])).1);
    let total: f32 = lines.iter().map(|line| length(line)).sum();
    assert!(lines.len() == 2 && (total - 700.0).abs() < 3.0, "{total}: {lines:?}");
}

#[test]
fn paths_keep_within_a_tenth_of_a_pixel_of_their_marks_and_follow_their_widths() {
    let scene = staged(oblique(), [ghost(Object::shape("knot"), solid(OutlineMethod::Trace))]);
    let (mut frame, svg) = drawn(scene.clone());
    assert_eq!(drawn(scene.clone()).1, svg);
    for (mark, path) in frame.marks.iter().zip(paths(&svg)) {
        assert!(mark.points.len() < 100 || path.len() * 2 < mark.points.len());
        assert!(mark.points.iter().all(|point| meter::locate(&path, Vec2::from(*point)).0 <= 0.1));
    }

    let points = (0..=200).map(|x| [50.0 + x as f32, 100.0]).collect();
    let widths: Vec<_> = (0..200).map(|x| 1.0 + x as f32 / 40.0).collect();
    frame.marks = vec![Mark { points, width: 6.0, widths: widths.clone(), ..frame.marks[0].clone() }];
    let picture = rasterised(&tensen::output::svg(&frame, &world(scene)));
    for (x, width) in (50..).zip(widths).skip(2) {
        let across: f32 = (90..110).map(|y| alpha(&picture, x, y)).sum();
        assert!((across - width).abs() < 0.6, "{across} for {width}");
    }
}

#[test]
fn the_command_writes_numbered_drawings_and_refuses_a_scene_with_no_outline() {
    let folder = Folder::new();
    folder.write("s.toml", "[[object]]\nshape = 'cube'\n");
    folder.fails("render s.toml -o a.svg", 1, "add --effect outline");
    folder.run("render s.toml --effect outline --frames 2 -o a%d.svg");
    assert_eq!(folder.names(), ["a0.svg", "a1.svg", "s.toml"]);

    folder.write("s.toml", "[[object]]\nshape = 'cube'\n[[object.part]]\nmaterial = '*'\noutline = {}\n");
    folder.run("render s.toml -o part.svg");
    assert!(String::from_utf8(folder.read("part.svg")).unwrap().contains("<circle"));
}
