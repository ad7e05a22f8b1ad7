//! Lines go by what is seen: glass, masks, culled faces, and the crowds and levels that are culled.

use std::f32::consts::TAU;

use glam::{Vec3, Vec4};
use tensen::asset::{Alpha, Material, Texture, Topology, shape};
use tensen::render::Want;
use tensen::style::{Lines, Unlit};

use super::lines::{dotted, drawn, inked, share_beyond, solid, turning};
use super::*;
use crate::common::{renderer, scene};

fn red() -> Lines {
    Lines { hidden: None, ..solid() }
}

fn blue() -> Unlit {
    Unlit { color: Color::hex(0x0000ff), ..Unlit::default() }
}

fn lined(object: Object) -> Object {
    object.with(blue()).with(red())
}

fn ink(scene: &Scene) -> Vec<Vec2> {
    // Lavapipe's anisotropic sampler finds stray opacity in a clear texture.
    let options = tensen::render::Options { anisotropy: false, ..options(SIZE, 4) };
    inked(&frames(scene.clone(), &options, [Shot::at(0.0)])[0].image, 0)
}

#[track_caller]
fn assert_same_ink(one: &[Vec2], other: &[Vec2]) {
    let shares = [share_beyond(one, other, 1.6), share_beyond(other, one, 1.6)];
    assert!(one.len() > 300 && shares.iter().all(|it| *it < 0.01), "{} pixels, {shares:?}", one.len());
}

/// A shape whose material has this mode, and a texture with this alpha at each place from -1 to 1.
fn textured(name: &str, alpha: Alpha, opacity: impl Fn(Vec2) -> f32) -> Object {
    let mut model = shape(name).unwrap();
    let at = |index: u32| (vec2((index % 64) as f32, (index / 64) as f32) - 31.5) / 32.0;
    let rgba = (0..64 * 64).flat_map(|index| [255, 255, 255, (opacity(at(index)) * 255.0) as u8]).collect();
    model.images.push(Image { width: 64, height: 64, rgba });
    let texture = Texture { image: 0, uv_set: 0, transform: Default::default(), sampler: Default::default() };
    model.materials[0] = Material { base_texture: Some(texture), alpha, ..Material::default() };
    Object::from_model(model)
}

fn upright(object: Object) -> Object {
    object.rotated([90.0, 0.0, 0.0])
}

#[test]
fn glass_hides_no_line_unless_it_is_all_but_opaque() {
    let cube = lined(Object::shape("cube").rotated([20.0, 30.0, 0.0]));
    let behind = |opacity: f32| {
        let mut pane = shape("plane").unwrap();
        let base_color = Vec4::new(0.0, 0.0, 1.0, opacity);
        pane.materials[0] = Material { base_color, alpha: Alpha::Blend, ..Material::default() };
        let pane = upright(Object::from_model(pane)).scaled(5.0).at([0.0, 0.0, 2.0]);
        ink(&staged(flat(), [cube.clone(), lined(pane)]))
    };
    assert_same_ink(&behind(0.1), &ink(&staged(flat(), [cube.clone()])));
    assert!(behind(0.95).is_empty());
}

#[test]
fn a_mask_that_cuts_nothing_keeps_every_line() {
    let of = |alpha| ink(&staged(oblique(), [lined(textured("cube", alpha, |_| 1.0).scaled(0.7))]));
    assert_same_ink(&of(Alpha::Mask(0.5)), &of(Alpha::Opaque));
}

#[test]
fn a_card_has_no_ink_where_it_is_clear() {
    let card = |opacity: fn(Vec2) -> f32| {
        ink(&staged(flat(), [lined(upright(textured("plane", Alpha::Blend, opacity)).scaled(2.0))]))
    };
    let on_rim = |at: &&Vec2| (**at - vec2(160.5, 120.0)).abs().max_element() > 90.0;
    assert_eq!(card(|at| f32::from(at.length() < 0.5)).iter().filter(on_rim).count(), 0);
    assert!(card(|_| 1.0).iter().filter(on_rim).count() > 1000);
}

#[test]
fn culled_faces_neither_hide_lines_nor_have_any() {
    let cube = lined(Object::shape("cube").rotated([20.0, 30.0, 0.0]));
    let mut wall = shape("plane").unwrap();
    wall.materials[0].double_sided = false;
    let wall = Object::from_model(wall).rotated([-90.0, 0.0, 0.0]).scaled(2.0).at([0.0, 0.0, 2.0]);
    assert_same_ink(&ink(&staged(flat(), [cube.clone(), lined(wall)])), &ink(&staged(flat(), [cube])));
}

/// A scene file's objects, seen as `flat` sees them.
fn written(objects: &str) -> Scene {
    let mut scene = scene(objects);
    let settings = staged(flat(), []);
    (scene.camera, scene.settings) = (settings.camera, settings.settings);
    scene
}

const BALL: &str = "[[object]]\nshape = 'sphere'\nhidden = {}\nlines = { color = '#ff0000', width = 2 }\n";

#[test]
fn a_released_switch_hides_no_line() {
    let block = "[[switch]]\nname = 'off'\n[[object]]\nshape = 'cube'\nscale = 1.5\nposition = [0, 0, 2]\n\
                 switch = 'off'\nlines = { color = '#ff0000' }\noutline = { color = '#0000ff' }\n";
    assert_same_ink(&ink(&written(&format!("{BALL}{block}"))), &ink(&written(BALL)));
}

#[test]
fn a_short_stretch_of_true_silhouette_is_drawn() {
    let pin = Object::shape("cylinder").stretched([0.5, 1.0, 0.5]);
    let blocks = [-0.54, 0.54].map(|y| Object::shape("cube").at([0.0, y, 0.0]));
    let ink = ink(&staged(flat(), blocks.into_iter().chain([pin]).map(lined)));
    assert_eq!(share_beyond(&[vec2(135.5, 120.0), vec2(185.5, 120.0)], &ink, 1.5), 0.0);
}

#[test]
fn the_wider_of_two_pens_draws_an_edge_that_both_claim() {
    let scene = written(
        "[[object]]\nshape = 'cube'\nrotation = [20, 30, 0]\nhidden = {}\n\
         lines = { kinds = ['crease'], color = '#00ff00', width = 1 }\n\
         [[object]]\nshape = 'cube'\nrotation = [20, 30, 0]\nhidden = {}\n\
         lines = { kinds = ['contour'], color = '#ff0000', width = 2 }",
    );
    let contour = written(
        "[[object]]\nshape = 'cube'\nrotation = [20, 30, 0]\nhidden = {}\n\
         lines = { kinds = ['contour'], color = '#ff0000', width = 2 }",
    );
    assert_same_ink(&ink(&scene), &ink(&contour));
}

#[test]
fn a_floor_keeps_a_cubes_lines_however_long_it_is() {
    let on = |length: f64| {
        let floor = Object::shape("plane").stretched([3.0, 1.0, length]).with(blue());
        let cube = lined(Object::shape("cube").at([0.0, 0.5, 0.0]));
        ink(&staged(Camera::looking([0.0, 1.0, 3.0], [0.0, 0.2, 0.0]), [floor, cube]))
    };
    assert_same_ink(&on(10_000.0), &on(3.0));
}

/// A wall, a cube that peeps out from behind it, and so many that do not.
fn walled(crowd: u32, dress: impl Fn(Object) -> Object) -> Scene {
    let wall = Object::shape("cube").stretched([2.0, 1.6, 0.1]).at([0.0, 0.0, 1.0]);
    let peeping = Object::shape("cube").scaled(0.3).at([0.88, 0.0, -2.0]);
    let crowd = (0..crowd).map(|nth| {
        let at = [f64::from(nth % 10) * 0.15 - 0.7, f64::from(nth / 10) * 0.05 - 0.5, -f64::from(nth % 7)];
        Object::shape("cube").scaled(0.1).at(at)
    });
    staged(flat(), [wall, peeping].into_iter().chain(crowd).map(dress))
}

#[test]
fn a_crowd_behind_a_wall_changes_no_pixel_and_one_that_peeps_out_is_drawn() {
    for dress in [lined, |object| drawn(object, red())] {
        let few = still(&walled(0, dress));
        assert!(inked(&few, 0).iter().any(|at| at.x > 262.0));
        assert!(still(&walled(200, dress)).rgba == few.rgba);
    }
}

#[test]
fn frames_that_are_skipped_leave_a_culled_scenes_dots_as_drawn_ones_do() {
    let mut scene = walled(200, |object| object.with(blue()).with(dotted()));
    scene.camera = Camera::looking([1.5, 0.5, 4.0], [0.0; 3]);
    let shots = turning(&scene, 4);
    let mut renderer = renderer(scene.clone(), &options(SIZE, 4));
    for shot in &shots[..3] {
        renderer.submit(shot, Want::History).unwrap();
        renderer.receive().unwrap();
    }
    assert!(renderer.render(&shots[3]).unwrap().image.rgba == film(&scene, shots)[3].rgba);
}

#[test]
fn dots_fall_into_step_where_one_line_takes_over_from_another() {
    let positions = [-1.2, -0.03, 0.03, 1.2].map(|x| Vec3::X * x).into();
    let mesh = Mesh { positions, indices: vec![0, 1, 2, 3], topology: Topology::Lines, ..Mesh::default() };
    let wires = drawn(Object::from_model(Model::from_meshes(vec![mesh], vec![])), dotted());
    let worst_gap = |image: &Image| {
        let mut dots: Vec<_> = whole_dots(image).iter().map(|dot| dot.at.x).collect();
        dots.sort_by(f32::total_cmp);
        assert!(dots.len() > 10);
        dots.windows(2).map(|pair| (pair[1] - pair[0] - PERIOD).abs()).fold(0.0, f32::max)
    };
    let film = film(&staged(flat(), [wires]), ticks(30));
    let gaps = [0, 29].map(|frame| worst_gap(&film[frame]));
    assert!(gaps.iter().all(|gap| *gap < 0.5), "{gaps:?}");
}

#[test]
fn a_materials_own_outline_colours_its_lines_until_the_scene_chooses() {
    let mut model = shape("cube").unwrap();
    model.materials[0].outline_color = Some([0.0, 0.0, 1.0]);
    let cube = Object::from_model(model);
    let with = |lines| still(&staged(flat(), [drawn(cube.clone(), lines)]));
    let (own, chosen) = (with(Lines { width: 2.0, ..Lines::default() }), with(red()));
    assert_same_ink(&inked(&own, 2), &inked(&chosen, 0));
    assert!(inked(&chosen, 2).is_empty());
}

#[test]
fn thousands_of_faces_that_meet_at_a_point_hide_what_is_behind_them() {
    let bar = lined(bars([[vec2(-1.4, 0.0), vec2(1.4, 0.2)]]).at([0.0, 0.0, -1.0]));
    let with = |sides: u32| ink(&staged(flat(), [cone(sides), bar.clone()]));
    assert_same_ink(&with(6000), &with(64));
}

#[test]
fn a_fine_cones_contour_runs_straight_to_its_tip() {
    let ink = ink(&staged(flat(), [cone(2000).rotated([-90.0, 0.0, 0.0])]));
    let slope = |side: f32| (1..100).map(move |up| vec2(160.5 + side * (100 - up) as f32, (120 - up) as f32));
    assert_eq!(share_beyond(&slope(-1.0).chain(slope(1.0)).collect::<Vec<_>>(), &ink, 1.5), 0.0);
}

fn cone(sides: u32) -> Object {
    let rim = |nth: u32| Vec2::from_angle(TAU * (nth % sides) as f32 / sides as f32).extend(0.0);
    let positions: Vec<_> = (0..sides).flat_map(|nth| [rim(nth), rim(nth + 1), Vec3::Z]).collect();
    let mesh = Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() };
    lined(Object::from_model(Model::from_meshes(vec![mesh], vec![])))
}

#[test]
fn a_plotters_layers_keep_their_numbers() {
    let layers = |lines: Lines, size: f64| {
        let cube = Object::shape("cube").rotated([20.0, 30.0, 0.0]).scaled(size).with(Hidden {}).with(lines);
        let wall = Object::shape("cube").scaled(1.2).at([0.0, 0.0, 3.0]);
        let mut renderer = renderer(staged(flat(), [cube, wall]), &options(SIZE, 1));
        renderer.submit(&Shot::at(0.0), Want::Marks).unwrap();
        let marks = renderer.receive().unwrap().marks;
        let layers = marks.iter().map(|mark| (mark.pen.number, format!("{:?}", mark.pen.kind)));
        Vec::from_iter(layers.collect::<std::collections::BTreeSet<_>>())
    };
    let (lines, hidden) = ((1, "Lines".to_owned()), (2, "HiddenLines".to_owned()));
    assert_eq!(layers(red(), 1.3), std::slice::from_ref(&lines));
    assert_eq!(layers(solid(), 1.3), [lines, hidden.clone()]);
    assert_eq!(layers(solid(), 0.4), [hidden]);
}

#[test]
fn a_files_own_lines_are_inked() {
    let positions = vec![Vec3::ZERO, Vec3::Y, Vec3::X + Vec3::Y];
    let mesh = Mesh { positions, indices: vec![0, 1, 1, 2], topology: Topology::Lines, ..Mesh::default() };
    let ink = ink(&staged(flat(), [lined(Object::from_model(Model::from_meshes(vec![mesh], vec![])))]));
    let wire: Vec<_> = (0..100).flat_map(|px| [vec2(0.0, 100.0 - px as f32), vec2(px as f32, 0.0)]).collect();
    assert_same_ink(&ink, &wire.iter().map(|at| *at + vec2(160.5, 20.0)).collect::<Vec<_>>());
}
