//! An image laid along strokes, measured from its pixels.

use std::f32::consts::TAU;

use image::{Rgba, RgbaImage};
use tempfile::TempDir;
use tensen::style::Lines;

use super::lines::drawn;
use super::meter::*;
use super::*;

const INK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const PAPER: Rgba<u8> = Rgba([255; 4]);

/// 8 pixels wide, with a brush that is 40 long there. `shape` is told the shares along and across it.
fn brushed([ink, blank]: [Rgba<u8>; 2], shape: fn(Vec2) -> bool) -> (TempDir, Lines) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("brush.png");
    let texel = |x, y| if shape(center(x as i32, y as i32) / vec2(80.0, 16.0)) { ink } else { blank };
    RgbaImage::from_fn(80, 16, texel).save(&path).unwrap();
    (folder, Lines { width: 8.0, brush: Some(path), ..Lines::default() })
}

fn bar(lines: Lines, y: f32) -> Object {
    drawn(bars([[vec2(-1.4, y - 0.5), vec2(1.4, y)]]), lines)
}

#[test]
fn the_image_is_as_high_as_the_line_and_keeps_its_shape() {
    // Dark on white, and any colour on nothing.
    let (_folder, blocks) = brushed([INK, PAPER], |at| at.x < 0.25);
    let (_other, rail) = brushed([PAPER, Rgba([0; 4])], |at| at.y < 0.25);
    let plain = Lines { brush: None, ..rail.clone() };
    let image = still(&staged(flat(), [bar(blocks, 1.0), bar(rail, 0.3), bar(plain, -0.4)]));
    let column = |x, y: i32| (y - 8..y + 8).map(|y| alpha(&image, x, y)).sum::<f32>();

    let row: Vec<_> = (40..280).map(|x| column(x, 20)).collect();
    let starts: Vec<_> = (1..row.len()).filter(|x| row[x - 1] < 4.0 && row[*x] >= 4.0).collect();
    assert!(starts.len() == 6 && starts.windows(2).all(|it| (it[1] - it[0]).abs_diff(40) <= 1), "{starts:?}");
    assert!((mean(&row) - 2.0).abs() < 0.15 && row.iter().any(|it| *it > 7.9), "{}", mean(&row));
    for x in 40..280 {
        assert!((column(x, 90) - 2.0).abs() < 0.3 && alpha(&image, x, 89) + alpha(&image, x, 90) == 0.0);
        assert!((column(x, 160) - 8.0).abs() < 0.1);
    }
}

#[test]
fn a_brush_does_not_swim_on_a_contour_that_slides_and_moves() {
    let (_folder, lines) = brushed([INK, PAPER], |at| at.x < 0.2);
    let mut ball = drawn(Object::shape("sphere").scaled(1.8), lines);
    // Spinning renews the triangles under the contour, and with them the start of its chain.
    (ball.placement.velocity, ball.placement.spin) = ([0.6, 0.0, 0.0], [0.0, 40.0, 0.0]);
    let scene = staged(flat(), [ball]);
    let images = film(&scene, ticks(11));
    assert!(images == film(&scene, ticks(11)));
    let (first, last) = (blobs(&images[0]), blobs(&images[10]));
    assert_eq!([first.len(), last.len()], [(90.0 * TAU / 40.0).round() as usize; 2]);
    for carried in first.iter().map(|block| block.at + vec2(20.0, 0.0)) {
        let slip = nearest(&last, carried).distance(carried);
        assert!(slip < 1.0, "{slip}");
    }
}

#[test]
fn a_missing_brush_is_an_error_that_names_it() {
    let lines = Lines { brush: Some("no-such-brush.png".into()), ..Lines::default() };
    let error = tensen::scene::World::load(staged(flat(), [bar(lines, 0.0)])).err().unwrap().to_string();
    assert!(error.contains("no-such-brush.png"), "{error}");
}
