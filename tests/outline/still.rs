//! One frame of the `trace` method.

use glam::{Vec3, Vec4};
use tensen::asset::{Alpha, Material};
use tensen::style::{OutlineCap, OutlineStyle, Unlit};

use super::meter::*;
use super::*;

/// Every mark is on the silhouette, and every long loop of it is dotted evenly all round.
#[track_caller]
fn assert_dotted(scene: &Scene) {
    let (image, curves) = (still(scene), contours(&still(&filled(scene))));
    for blob in blobs(&image) {
        assert!(distance(&curves, blob.at) < 1.0, "a mark at {} is off the silhouette", blob.at);
    }
    let marks = blobs(&image);
    let long: Vec<_> = curves.iter().filter(|curve| perimeter(curve) > 10.0 * PERIOD).collect();
    assert!(!long.is_empty());
    for curve in long {
        let gaps = gaps(curve, &marks);
        assert!(spread(&gaps) < 0.02 && (mean(&gaps) / PERIOD - 1.0).abs() < 0.06, "{gaps:?}");
    }
}

#[test]
fn smooth_hard_concave_and_flat_shapes_are_dotted_evenly_in_both_projections() {
    for shape in ["sphere", "cube", "torus", "plane", "cylinder"] {
        for ortho_height in [None, Some(1.8)] {
            let camera = Camera { ortho_height, ..Camera::looking([0.9, 2.0, 1.5], [0.0; 3]) };
            assert_dotted(&staged(camera, [ghost(Object::shape(shape).stretched([-1.1, 0.8, 1.0]), dots())]));
        }
    }
}

fn mesh_of(positions: Vec<Vec3>, colors: Vec<Vec4>, alpha: Alpha) -> Object {
    let mesh = Mesh { indices: (0..positions.len() as u32).collect(), positions, colors, ..Mesh::default() };
    Object::from_model(Model::from_meshes(
        vec![mesh],
        vec![Material { alpha, double_sided: true, ..Material::default() }],
    ))
}

#[test]
fn an_unwelded_soup_with_mixed_winding_has_one_outline() {
    let mut random = fastrand::Rng::with_seed(4);
    let rim = |n: u32| (Vec2::from_angle(n as f32 * std::f32::consts::TAU / 7.0) * 0.9).extend(0.0);
    let mut positions = Vec::new();
    for n in (0..7).flat_map(|n| [n, n]) {
        let mut triangle = [Vec3::Z * random.f32(), rim(n), rim(n + 1)];
        random.shuffle(&mut triangle);
        positions.extend(triangle);
    }
    assert_dotted(&staged(flat(), [ghost(mesh_of(positions, vec![], Alpha::Opaque), dots())]));
}

#[test]
fn a_cut_out_is_outlined_where_it_is_cut() {
    let positions = vec![Vec3::new(-1.4, -1.0, 0.0), Vec3::new(1.4, -1.0, 0.0), Vec3::new(0.0, 1.1, 0.0)];
    let colors = vec![Vec4::ONE, Vec4::ONE, Vec4::ZERO];
    let scene = staged(flat(), [ghost(mesh_of(positions, colors, Alpha::Mask(0.5)), dots())]);
    let marks = blobs(&still(&scene));
    let top = marks.iter().filter(|mark| (mark.at.y - 115.0).abs() < 0.6).count();
    assert!(top >= 8 && marks.iter().all(|mark| mark.at.y > 114.0), "{marks:?}");
}

fn radii(image: &Image) -> Vec<f32> {
    blobs(image).iter().map(|mark| mark.at.distance(vec2(160.5, 120.0))).collect()
}

#[test]
fn holes_and_the_islands_in_them_can_be_left_out() {
    for holes in [true, false] {
        let style = Outline { holes, group: Some("both".into()), ..dots() };
        let ring = Object::shape("torus").rotated([90.0, 0.0, 0.0]).scaled(2.0);
        let radii = radii(&still(&staged(
            flat(),
            [ring, Object::shape("sphere").scaled(0.3)].map(|it| ghost(it, style.clone())),
        )));
        let count =
            |range: std::ops::Range<f32>| radii.iter().filter(|radius| range.contains(radius)).count();
        assert_eq!((count(99.0..101.0), count(20.0..90.0) > 0, count(14.0..16.0) > 0), (39, holes, holes));
    }
}

#[test]
fn overlapping_objects_keep_their_own_outlines_unless_grouped() {
    for group in [None, Some("pair".to_string())] {
        let ball = |x| {
            ghost(
                Object::shape("sphere").scaled(1.4).at([x, 0.0, 0.0]),
                Outline { group: group.clone(), ..dots() },
            )
        };
        let marks = blobs(&still(&staged(flat(), [ball(-0.3), ball(0.3)])));
        let inside = marks.iter().filter(|mark| mark.at.distance(vec2(130.5, 120.0)) < 65.0).count();
        assert_eq!(inside > 5, group.is_none(), "{inside}");
        assert_eq!(inside == 0, group.is_some());
    }
}

#[test]
fn a_solid_thing_in_front_hides_marks_without_moving_them() {
    let ball = |xray| ghost(Object::shape("sphere").scaled(1.8), Outline { xray, ..dots() });
    let wall = |z| {
        Object::shape("cube")
            .stretched([1.0, 3.0, 0.1])
            .at([0.495, 0.0, z])
            .with(Unlit { color: Color::hex(0), ..Unlit::default() })
    };
    let alone = still(&staged(flat(), [ball(false)]));
    for (xray, z, hidden) in [(false, 3.0, true), (true, 3.0, false), (false, -3.0, false)] {
        let image = still(&staged(flat(), [ball(xray), wall(z)]));
        for (x, y) in pixels(&image) {
            let at = (y * SIZE[0] as i32 + x) as usize * 4;
            match x {
                160..260 if hidden => assert_eq!(image.rgba[at], 0),
                160..260 => assert_eq!(image.rgba[at] > 0, alone.rgba[at + 3] > 0),
                _ => assert_eq!(image.rgba[at + 3], alone.rgba[at + 3]),
            }
        }
    }
}

#[test]
fn a_ghost_shows_only_where_a_wall_hides_it() {
    for method in [tensen::style::OutlineMethod::Trace, tensen::style::OutlineMethod::Edges] {
        let black = Unlit { color: Color::hex(0), ..Unlit::default() };
        let style = Outline { method, xray: true, hidden_only: true, ..dots() };
        let crate_ = Object::shape("cube").scaled(1.4).rotated([0.0, 0.0, 30.0]);
        let wall = Object::shape("cube").stretched([2.0, 3.0, 0.1]).at([0.995, 0.0, 3.0]).with(black.clone());
        let alone = still(&staged(flat(), [ghost(crate_.clone(), Outline { method, ..dots() })]));
        let solid = crate_.with(black).with(style);
        let image = still(&staged(flat(), [solid.clone(), wall]));
        // Where the wall begins, `edges` cannot tell it from the crate's own face.
        for (x, y) in pixels(&image).filter(|(x, _)| !(156..160).contains(x)) {
            let inked = crate::common::pixel(&image, x as u32, y as u32)[0] > 0;
            assert_eq!(inked, x >= 160 && alpha(&alone, x, y) > 0.0, "{method:?} at {x}, {y}");
        }
        assert!(still(&staged(flat(), [solid])).rgba.chunks(4).all(|pixel| pixel[0] == 0));
    }
}

#[test]
fn a_halo_lies_round_each_mark_and_under_them_all() {
    let style = Outline { width: 10.0, period: 24.0, halo: Some(Color::hex(0x0000ff)), ..dots() };
    let [plain, image] = [Outline { halo: None, ..style.clone() }, style]
        .map(|style| still(&staged(flat(), [ghost(Object::shape("sphere").scaled(1.8), style)])));
    let marks = blobs(&plain);
    for (x, y) in pixels(&image) {
        let (away, pixel) = (
            nearest(&marks, center(x, y)).distance(center(x, y)),
            crate::common::pixel(&image, x as u32, y as u32),
        );
        match away {
            ..4.4 => assert_eq!(pixel, [255; 4]),
            5.6..7.4 => assert_eq!(pixel, [0, 0, 255, 255]),
            8.6.. => assert_eq!(pixel[3], 0),
            _ => {}
        }
    }
}

#[test]
fn an_objects_own_surface_and_its_floor_never_hide_its_marks() {
    for method in [tensen::style::OutlineMethod::Trace, tensen::style::OutlineMethod::Edges] {
        let camera = Camera::looking([0.56, 1.0, 2.6], [0.0; 3]);
        let (black, style) =
            (Unlit { color: Color::hex(0), ..Unlit::default() }, Outline { method, ..dots() });
        let alone = still(&staged(camera.clone(), [ghost(Object::shape("cube"), style.clone())]));
        let floor = Object::shape("plane").scaled(6.0).at([0.0, -0.5, 0.0]).with(black.clone());
        let solid = still(&staged(camera, [Object::shape("cube").with(black).with(style), floor]));
        let full = pixels(&alone).filter(|&(x, y)| alpha(&alone, x, y) > 0.9);
        let lost: Vec<_> =
            full.filter(|&(x, y)| crate::common::pixel(&solid, x as u32, y as u32)[0] < 200).collect();
        assert!(lost.is_empty(), "{method:?}: {lost:?}");
    }
}

#[test]
fn neither_the_frames_edge_nor_the_near_plane_is_a_silhouette() {
    // A floor that runs under and behind the camera: only its far edge is in view.
    let floor = ghost(Object::shape("plane").stretched([400.0, 1.0, 8.0]), dots());
    let marks = blobs(&still(&staged(Camera::looking([0.0, 0.5, 0.0], [0.0, 0.0, -4.0]), [floor])));
    assert!(marks.len() >= 19 && marks.iter().all(|mark| (mark.at.y - 120.0).abs() < 0.5), "{marks:?}");
    let around = ghost(Object::shape("sphere").scaled(9.0), dots());
    assert!(blobs(&still(&staged(oblique(), [around]))).is_empty());
}

#[test]
fn an_offset_line_keeps_its_distance_and_its_spacing() {
    let image = still(&staged(flat(), [ghost(Object::shape("sphere"), Outline { offset: 20.0, ..dots() })]));
    let radii = radii(&image);
    assert!(radii.len() == 27 && radii.iter().all(|radius| (radius - 70.0).abs() < 0.4), "{radii:?}");
}

#[test]
fn dashes_bend_with_the_line_and_have_their_length_and_caps() {
    for (cap, area) in [(OutlineCap::Flat, 4.0 * 24.0), (OutlineCap::Round, 4.0 * 20.0 + DOT)] {
        let style = Outline { style: OutlineStyle::Dashes, period: 40.0, dash: 0.6, cap, ..dots() };
        let image = still(&staged(flat(), [ghost(Object::shape("sphere").scaled(0.76), style)]));
        let dashes = blobs(&image);
        assert!(
            dashes.len() == 6 && dashes.iter().all(|dash| (dash.area / area - 1.0).abs() < 0.025),
            "{dashes:?}"
        );
        let mut ink = pixels(&image).filter(|&(x, y)| alpha(&image, x, y) > 0.5);
        assert!(ink.all(|(x, y)| (center(x, y).distance(vec2(160.5, 120.0)) - 38.0).abs() < 2.25));
    }
}

#[test]
fn a_solid_line_is_unbroken_smooth_and_sharp_at_corners() {
    let style = Outline { style: OutlineStyle::Solid, ..dots() };
    let image = still(&staged(flat(), [ghost(Object::shape("cube").rotated([0.0, 0.0, 20.0]), style)]));
    let corner = |n: u8| {
        vec2(160.5, 120.0) + Vec2::from_angle((25.0 + 90.0 * f32::from(n)).to_radians()) * 50.0 * 2f32.sqrt()
    };
    let square = [(0..4).map(corner).collect::<Vec<_>>()];
    for (x, y) in pixels(&image) {
        let expected = (2.5 - distance(&square, center(x, y))).clamp(0.0, 1.0);
        let near_corner = square[0].iter().any(|corner| corner.distance(center(x, y)) < 5.0);
        assert!((alpha(&image, x, y) - expected).abs() < if near_corner { 0.75 } else { 0.2 }, "at {x}, {y}");
    }
}

#[test]
fn dots_on_the_two_sides_of_a_wire_do_not_fuse() {
    for thickness in [0.012, 0.025, 0.04] {
        let wire = Object::shape("cube").stretched([2.6, thickness, 0.1]).rotated([0.0, 0.0, 17.0]);
        let marks = blobs(&still(&staged(flat(), [ghost(wire, dots())])));
        assert!(marks.len() >= 16 && marks.iter().all(|mark| mark.area < DOT * 1.35), "{marks:?}");
    }
}

#[test]
fn dashes_on_the_two_sides_of_a_wire_do_not_fuse() {
    let style = Outline { style: OutlineStyle::Dashes, period: 24.0, ..dots() };
    for (thickness, angle) in [(0.012, 17.0), (0.03, -60.0), (0.05, 90.0), (0.065, 0.0)] {
        let wire = Object::shape("cube").stretched([2.2, thickness, 0.1]).rotated([0.0, 0.0, angle]);
        let dashes = blobs(&still(&staged(flat(), [ghost(wire, style.clone())])));
        let whole = 4.0 * (24.0 * 0.6 - 4.0) + DOT;
        assert!(dashes.len() >= 9, "{dashes:?}");
        assert!(dashes.iter().all(|dash| (DOT..whole * 1.1).contains(&dash.area)), "{thickness}: {dashes:?}");
    }
}

#[test]
fn a_line_that_the_frame_cuts_is_an_open_chain_and_as_even() {
    let ball = Object::shape("sphere").scaled(7.0).at([0.0, -3.2, 0.0]);
    for (style, area) in [(OutlineStyle::Dots, DOT), (OutlineStyle::Dashes, 4.0 * (16.0 * 0.6 - 4.0) + DOT)] {
        let mut marks = blobs(&still(&staged(flat(), [ghost(ball.clone(), Outline { style, ..dots() })])));
        marks.retain(|mark| (8.0..313.0).contains(&mark.at.x));
        marks.sort_by(|one, other| one.at.x.total_cmp(&other.at.x));
        let gaps: Vec<_> = marks.windows(2).map(|pair| pair[0].at.distance(pair[1].at)).collect();
        assert!(
            marks.len() >= 19 && marks.iter().all(|mark| (mark.area / area - 1.0).abs() < 0.06),
            "{marks:?}"
        );
        assert!(spread(&gaps) < 0.02 && (mean(&gaps) / PERIOD - 1.0).abs() < 0.03, "{gaps:?}");
    }
}

#[test]
fn a_frame_of_one_pixel_and_a_speck_are_harmless() {
    let objects = [1.0, 1e-9].map(|scale| ghost(Object::shape("cube").scaled(scale), dots()));
    let shots = [0.0, 0.03].map(Shot::at);
    assert_eq!(frames(staged(oblique(), objects), &options([1, 1], 1), shots)[1].image.rgba.len(), 4);
}

#[test]
fn a_boundary_too_long_for_the_first_buffers_is_drawn_whole() {
    // Stripes 2 pixels wide and 2 apart have half as many sides as the frame has pixels.
    let style = Outline { style: OutlineStyle::Solid, width: 1.0, group: Some("comb".into()), ..dots() };
    let stripe = |n| {
        Object::shape("cube").stretched([0.02, 2.3, 0.1]).at([(f64::from(n) * 4.0 - 156.5) / 100.0, 0.0, 0.0])
    };
    let scene = staged(flat(), (0..79).map(|n| ghost(stripe(n), style.clone())));
    let is_whole = |live| {
        let options = tensen::render::Options { live, ..options(SIZE, 4) };
        let image = frames(scene.clone(), &options, ticks(1)).remove(0).image;
        (3..317).all(|x| (8..232).all(|y| (alpha(&image, x, y) - 0.5).abs() < 0.1))
    };
    assert!(!is_whole(true), "a live host draws a frame only once, and that was enough");
    assert!(is_whole(false));
}
