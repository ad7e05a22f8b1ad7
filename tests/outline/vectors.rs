//! SVG, held against the PNG by an independent renderer.

use std::process::Command;

use tensen::render::Want;
use tensen::style::{OutlineCap, OutlineMethod, OutlineStyle, Unlit};

use super::meter::{alpha, pixels};
use super::*;
use crate::command::Folder;
use crate::common::renderer;

fn rasterised(svg: &str) -> Image {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.svg"), svg).unwrap();
    let status = Command::new("rsvg-convert").args(["in.svg", "-o", "out.png"]).current_dir(&folder).status();
    assert!(status.expect("rsvg-convert is installed").success());
    Image::load(&folder.path().join("out.png")).unwrap()
}

#[test]
fn every_style_of_both_methods_matches_its_picture_also_behind_a_wall() {
    let wall = Object::shape("cube")
        .stretched([0.2, 3.0, 0.1])
        .at([0.5, 0.0, 0.9])
        .with(Unlit { color: Color::hex(0), ..Unlit::default() });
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
            let mut renderer = renderer(staged(oblique(), [object, wall.clone()]), &options(SIZE, 4));
            renderer.submit(&Shot::at(0.0), Want::Marks).unwrap();
            let frame = renderer.receive().unwrap();
            let svg = tensen::output::svg(&frame, renderer.world());
            assert!(svg.matches("<g ").count() == 1 && svg.contains("<title>&lt;a&gt; &amp; \"b\"</title>"));
            assert_eq!(svg.contains("<circle"), style == OutlineStyle::Dots);

            let (ours, theirs) = (&frame.image, rasterised(&svg));
            let ink = |x, y| {
                let [red, ..] = crate::common::pixel(ours, x as u32, y as u32);
                Color([red; 3]).linear()[0] * alpha(ours, x, y)
            };
            let total: f32 = pixels(ours).map(|(x, y)| ink(x, y)).sum();
            let error: f32 = pixels(ours).map(|(x, y)| (ink(x, y) - alpha(&theirs, x, y)).abs()).sum();
            assert!(
                total > 200.0 && error < total * 0.08,
                "{method:?} {style:?} {cap:?}: {error} of {total}"
            );
        }
    }
}

#[test]
fn the_command_writes_numbered_drawings_and_refuses_a_scene_with_no_outline() {
    let folder = Folder::new();
    folder.write("s.toml", "[[object]]\nshape = 'cube'\n");
    folder.fails("render s.toml -o a.svg", 1, "add --effect outline");
    folder.run("render s.toml --effect outline --frames 2 -o a%d.svg");
    assert_eq!(folder.names(), ["a0.svg", "a1.svg", "s.toml"]);
}
