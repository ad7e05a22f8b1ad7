//! `--directions`.

use serde_json::Value;

use crate::command::Folder;
use crate::common::pixel;

/// A red ball at the pivot and a green one in front of it, which sinks.
const SCENE: &str = "background = 'transparent'\ncamera = { pitch = 40, ortho_height = 4 }\n\
                     [[object]]\nshape = 'sphere'\nscale = 0.4\nposition = [3, 0, 0]\nunlit.color = '#f00'\n\
                     [[object]]\nshape = 'sphere'\nscale = 0.4\nposition = [3, 0, 1.5]\nunlit.color = '#0f0'\nvelocity = [0, -0.25, 0]\nlap = 1.5\n";

#[test]
fn each_row_is_a_side_at_one_scale_with_its_pivots() {
    let folder = Folder::new();
    folder.write("s.toml", SCENE);
    folder.run("render s.toml --directions 4 --frames 2 --fps 1 --size 80x64 -o a.sheet.png");
    let (image, index) =
        (folder.image("a.sheet.png"), serde_json::from_slice::<Value>(&folder.read("a.sheet.json")).unwrap());
    let cells = index["frames"].as_array().unwrap();
    assert_eq!((image.width, image.height, cells.len()), (160, 256, 8));
    for (cell, nth) in cells.iter().zip(0..) {
        let (left, top) = (nth % 2 * 80, nth / 2 * 64);
        assert!(
            cell["frame"]["x"] == left && cell["frame"]["y"] == top && cell["direction"] == nth / 2 * 90,
            "{cell}"
        );
        let middle = |channel: usize| {
            let pixels = (0..80 * 64)
                .map(|it| [it % 80, it / 80])
                .filter(|[x, y]| pixel(&image, left + x, top + y)[channel] > 128);
            let pixels: Vec<_> = pixels.map(|it| glam::UVec2::from(it).as_dvec2() + 0.5).collect();
            pixels.iter().sum::<glam::DVec2>() / pixels.len() as f64
        };
        let pivot = glam::DVec2::from(["x", "y"].map(|axis| cell["pivot"][axis].as_f64().unwrap()))
            * glam::dvec2(80.0, 64.0);
        assert_eq!(cell["pivot"], cells[0]["pivot"]);
        let (side, pitch) = (f64::from(nth / 2 * 90).to_radians(), 40_f64.to_radians());
        let ahead = glam::dvec2(
            -1.5 * side.sin(),
            1.5 * side.cos() * pitch.sin() + 0.25 * f64::from(nth % 2) * pitch.cos(),
        ) * 16.0;
        assert!(
            middle(0).distance(pivot) < 0.5 && middle(1).distance(pivot + ahead) < 0.5,
            "{cell}: {}",
            middle(1)
        );
    }
    folder.fails("render s.toml --directions 4 -o a.gif", 2, ".sheet.png");
    folder.fails("render s.toml --directions 4 --turntable -o a.sheet.png", 2, "--turntable");
    folder.fails("render s.toml --directions 300 --size 64x64 -o a.sheet.png", 2, "16384");
}
