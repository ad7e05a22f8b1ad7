//! Drawings to scale, and directed ink as vectors.

use tensen::scene::Lens;

use super::*;

/// A block of 40 by 20 by 10 millimetres, away from the origin, with a peg on its right front corner.
const PART: &str = "[[object]]\nshape = 'cube'\nposition = [500, 30, -70]\nscale = [40, 20, 10]\n\
                    lines = { pen.outer.width = 6 }\n\
                    [[object]]\nshape = 'cube'\nposition = [518, 44, -67]\nscale = [4, 8, 4]\nlines = {}";

fn bounds<'a>(points: impl Iterator<Item = &'a Vec2> + Clone) -> [Vec2; 2] {
    [Vec2::min, Vec2::max].map(|pick| points.clone().copied().reduce(pick).unwrap())
}

fn sheet(folder: &Folder, options: &str) -> String {
    folder.write("part.toml", PART);
    folder.run(&format!("render part.toml --size 480x270 --samples 1 {options} -o sheet.svg"));
    String::from_utf8(folder.read("sheet.svg")).unwrap()
}

#[test]
fn views_are_aligned_in_third_angle_at_a_true_scale_with_pens_in_millimetres() {
    let svg = sheet(&Folder::new(), "--paper 200x150mm --views right,front,top --scale 1:2 --pen 0.35");
    let layers = [
        r##""1 lines" fill="none" stroke="#101018" stroke-width="0.350""##,
        r##""3 outer lines" fill="none" stroke="#101018" stroke-width="0.700""##,
    ];
    assert!(layers.iter().all(|layer| svg.contains(layer)), "{svg}");
    let points = paths(&svg).concat();
    let [low, high] = bounds(points.iter());
    let view = |is_right: bool, is_low: bool| {
        bounds(
            points
                .iter()
                .filter(move |it| (it.x > low.x + 25.0) == is_right && (it.y > low.y + 10.0) == is_low),
        )
    };
    let (top, front, right) = (view(false, false), view(false, true), view(true, true));
    for ([low, high], size) in [(top, vec2(20.0, 5.0)), (front, vec2(20.0, 14.0)), (right, vec2(5.0, 14.0))] {
        assert!((high - low).abs_diff_eq(size, 0.03), "{low} {high}");
    }
    assert!((top[0].x - front[0].x).abs() < 0.03 && (right[0].y - front[0].y).abs() < 0.03);
    assert!(low.midpoint(high).abs_diff_eq(vec2(100.0, 75.0), 0.1));
    // The peg is at the front, and in third angle that is toward the front view.
    let peg = paths(svg.split("<g ").nth(1).unwrap()).concat();
    let corners = [top[1], right[0], vec2(front[1].x, front[0].y)];
    assert!(corners.iter().all(|corner| peg.iter().any(|it| it.distance(*corner) < 2.1)));
    assert!(peg.iter().all(|it| it.y > top[0].y + 2.9 && it.x < right[0].x + 2.1));
}

#[test]
fn a_drawing_that_does_not_fit_names_a_scale_that_does() {
    let folder = Folder::new();
    let svg = sheet(&folder, "--paper 70x60mm --views front,iso --scale 1:5");
    assert!(svg.contains(r#"stroke-width="0.500""#));
    let line = "render part.toml --paper 70x60mm --views front,iso -o sheet.svg";
    folder.fails(&format!("{line} --scale 1:1"), 1, "--scale 1:2 fits");
    assert_eq!(folder.read("sheet.svg"), svg.as_bytes());
    let [low, high] = bounds(paths(&sheet(&folder, "--paper 70x60mm --views front,iso")).iter().flatten());
    assert!((10.0..10.3).contains(&low.x) && (59.7..=60.0).contains(&high.x), "{low} {high}");
    folder.fails(&line.replace("iso", "side"), 2, "unknown view");
    folder.fails(&format!("{line} --scale 1:0"), 2, "such as 1:2");
    folder.fails(&line.replace("sheet", "%04d"), 2, "make one sheet");
}

#[test]
fn an_orthographic_camera_frames_itself_with_or_without_a_position() {
    for camera in ["yaw = 0\npitch = 0", "position = [500, 34, 90]\ntarget = [500, 34, 0]"] {
        let world = world(crate::common::scene(&format!("[camera]\northo = true\n{camera}\n{PART}")));
        // It is 40 wide and 28 high, and fills 84% of the tighter side.
        for (aspect, needed) in [(2.0, 28.0), (0.5, 80.0)] {
            let Lens::Orthographic { height } = world.view(0.0, aspect).lens else { panic!("{camera}") };
            assert!((height * 0.84 - needed).abs() < 0.01, "{camera}: {height}");
        }
    }
}

#[test]
fn an_svg_has_the_widths_and_colours_of_directed_ink() {
    let hook = "void line(inout Line l) { l.width = 5.0 + 6.0 * l.position.x; l.color = vec3(l.position.y + 0.5, 0.0, 0.0); }";
    let folder = crate::effects::own::folder(&[("ramp.glsl", hook)]);
    let mut scene = staged(flat(), [Object::shape("sphere").with(Hidden {})]);
    scene.add_effect(folder.path().join("ramp.glsl").to_str().unwrap()).unwrap();
    let (frame, svg) = drawn(scene);
    let (picture, vectors) = (&frame.image, rasterised(&svg));
    let both: Vec<_> =
        pixels(picture).map(|(x, y)| [picture, &vectors].map(|it| pixel(it, x as u32, y as u32))).collect();
    let inked = both.iter().filter(|[one, _]| one[3] > 0).count();
    let unlike = |[one, other]: &&[[u8; 4]; 2]| {
        one[3].abs_diff(other[3]) > 80 || one[3].min(other[3]) > 200 && one[0].abs_diff(other[0]) > 30
    };
    assert!(inked > 1500 && both.iter().filter(unlike).count() < inked / 50);
}
