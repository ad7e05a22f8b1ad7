//! Line art, held against rays cast on the CPU and measured from its pixels.

use std::collections::HashMap;
use std::f32::consts::TAU;

use glam::{Vec3, vec3};
use tensen::asset::{Alpha, Material, Texture, Topology, shape};
use tensen::render::Want;
use tensen::style::{HiddenLines, LineKinds, Lines, OutlineStyle};

use super::meter::*;
use super::walk::walker;
use super::*;
use crate::common::{pixel, renderer, world};

const EYE: Vec3 = vec3(1.0, 0.7, 1.7);

/// Solid: visible lines red, and hidden ones green.
pub fn solid() -> Lines {
    let hidden = HiddenLines {
        style: OutlineStyle::Solid,
        color: Some(Color::hex(0x00ff00)),
        width: Some(2.0),
        ..HiddenLines::default()
    };
    Lines { color: Color::hex(0xff0000), width: 2.0, hidden: Some(hidden), ..Lines::default() }
}

pub fn dotted() -> Lines {
    Lines { style: OutlineStyle::Dots, width: 4.0, period: PERIOD.into(), ..Lines::default() }
}

pub fn drawn(object: Object, lines: Lines) -> Object {
    object.with(Hidden {}).with(lines)
}

/// The middles of the pixels that are mostly of one pen: 0 for visible lines, 1 for hidden ones.
pub fn inked(image: &Image, channel: usize) -> Vec<Vec2> {
    let is_inked =
        |&(x, y): &(i32, i32)| alpha(image, x, y) > 0.4 && pixel(image, x as u32, y as u32)[channel] > 180;
    pixels(image).filter(is_inked).map(|(x, y)| center(x, y)).collect()
}

/// The share of `points` that are farther than `reach` from all of `others`.
pub fn share_beyond(points: &[Vec2], others: &[Vec2], reach: f32) -> f32 {
    let far = points.iter().filter(|point| others.iter().all(|other| other.distance(**point) > reach));
    far.count() as f32 / points.len().max(1) as f32
}

fn triangles(scene: &Scene) -> Vec<[Vec3; 3]> {
    let world = world(scene.clone());
    let mut all = Vec::new();
    for (index, actor) in world.actors.iter().enumerate() {
        for (part, place) in actor.model.parts.iter().zip(actor.pose(0.0).parts) {
            let (mesh, place) = (&actor.model.meshes[part.mesh], world.transform(index, 0.0) * place);
            let corner =
                |vertex: u32| place.transform_point3(mesh.positions[vertex as usize].into()).as_vec3();
            all.extend(mesh.triangles().iter().map(|triangle| triangle.map(corner)));
        }
    }
    all
}

/// How far in front of `point` the first triangle on the way to it from the eye lies.
fn cover_of(triangles: &[[Vec3; 3]], point: Vec3) -> f32 {
    let way = (point - EYE).normalize();
    let hits = triangles.iter().filter_map(|&[a, b, c]| {
        let volumes = [(a, b), (b, c), (c, a)].map(|(from, to)| (from - EYE).cross(to - EYE).dot(way));
        let normal = (b - a).cross(c - a);
        (volumes.iter().all(|it| *it > 0.0) || volumes.iter().all(|it| *it < 0.0))
            .then(|| (a - EYE).dot(normal) / way.dot(normal))
    });
    point.distance(EYE) - hits.fold(point.distance(EYE), f32::min)
}

/// Points about two pixels apart on the mesh's own contours, creases and borders, each with its cover.
fn reference(scene: &Scene) -> Vec<(Vec2, f32)> {
    let triangles = triangles(scene);
    let mut edges = HashMap::<_, Vec<_>>::new();
    for &[a, b, c] in &triangles {
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let mut key = [from, to].map(|end| (end * 1e4).round().as_ivec3().to_array());
            key.sort_unstable();
            edges.entry(key).or_default().push((from, to, (b - a).cross(c - a).normalize_or_zero()));
        }
    }
    let (forward, focal) = (-EYE.normalize(), 120.0 / (scene.camera.fov as f32 / 2.0).to_radians().tan());
    let right = forward.cross(Vec3::Y).normalize();
    let project = |point: Vec3| {
        vec2(160.5, 120.0)
            + vec2(right.dot(point - EYE), forward.cross(right).dot(point - EYE)) * focal
                / forward.dot(point - EYE)
    };
    let is_line = |faces: &&Vec<(Vec3, Vec3, Vec3)>| match faces[..] {
        [(at, _, one), (.., other)] => {
            one.dot(other) < 0.76 || (one.dot(EYE - at) > 0.0) != (other.dot(EYE - at) > 0.0)
        }
        _ => faces.len() == 1,
    };
    let along = edges.values().filter(is_line).flat_map(|faces| {
        let (from, to, _) = faces[0];
        let count = (project(from).distance(project(to)) / 2.0).ceil();
        (0..count as u32).map(move |nth| from.lerp(to, (nth as f32 + 0.5) / count))
    });
    along.map(|point| (project(point), cover_of(&triangles, point))).collect()
}

#[test]
fn visible_and_hidden_lines_agree_with_rays_cast_on_the_cpu() {
    let knot = || Object::from_model(Model::from_meshes(vec![tensen::asset::knot(8000)], vec![]));
    let cube = || Object::shape("cube").scaled(0.7);
    let sheet = Object::shape("plane").rotated([70.0, 0.0, 20.0]).scaled(0.6).at([0.3, 0.2, 0.7]);
    let mirrored = Object::shape("cylinder").stretched([-0.5, 0.8, 0.5]).at([-0.4, 0.0, -0.3]);
    for objects in [
        vec![cube()],
        vec![knot().scaled(0.6)],
        vec![cube(), sheet],
        vec![mirrored, cube().scaled(0.4).at([0.1, 0.0, 0.4])],
    ] {
        let scene = staged(oblique(), objects.into_iter().map(|it| drawn(it, solid())));
        let (image, points) = (still(&scene), reference(&scene));
        let chosen = |wanted: &dyn Fn(f32) -> bool| {
            points.iter().filter(|it| wanted(it.1)).map(|it| it.0).collect::<Vec<_>>()
        };
        let (seen, near, covered) =
            (chosen(&|cover| cover < 1e-3), chosen(&|cover| cover < 0.03), chosen(&|cover| cover > 0.1));
        let clear: Vec<_> = covered.into_iter().filter(|it| share_beyond(&[*it], &near, 4.0) > 0.0).collect();
        let [red, green] = [0, 1].map(|channel| inked(&image, channel));
        let shares = [
            share_beyond(&seen, &red, 2.0),
            share_beyond(&red, &near, 3.0),
            share_beyond(&clear, &green, 2.0),
            share_beyond(&green, &chosen(&|cover| cover > 1e-3), 3.0),
        ];
        assert!(
            seen.len() > 200 && clear.len() > 20 && shares.iter().all(|it| *it < 0.03),
            "{}: {shares:?}",
            scene.objects[0].name()
        );
    }
}

#[test]
fn the_thinnest_cover_hides_a_line_but_touching_does_not() {
    let tile = drawn(
        Object::shape("cube").stretched([1.0, 1.0, 0.1]).at([0.0, 0.0, -0.05]),
        Lines { hidden: None, ..solid() },
    );
    let lines_under = |gap: f64, effect: &str| {
        let mut cover = Object::shape("plane").rotated([90.0, 0.0, 0.0]).scaled(2.0).at([0.0, 0.0, gap]);
        cover.look.add(effect).unwrap();
        let image = still(&staged(flat(), [tile.clone(), cover]));
        pixels(&image)
            .filter(|&(x, y)| {
                matches!(pixel(&image, x as u32, y as u32), [200..=255, 0..100, 0..100, 100..=255])
            })
            .count()
    };
    // Half a pixel thick.
    assert_eq!(lines_under(0.005, "unlit"), 0);
    assert!(lines_under(0.0, "unlit") > 500 && lines_under(0.5, "hidden") > 500);
}

/// The length of all the marks that an SVG would have.
pub fn lengths(scene: &Scene) -> f32 {
    let mut renderer = renderer(scene.clone(), &options(SIZE, 1));
    renderer.submit(&Shot::at(0.0), Want::Marks).unwrap();
    let marks = renderer.receive().unwrap().marks;
    marks
        .iter()
        .flat_map(|mark| mark.points.windows(2))
        .map(|pair| Vec2::from(pair[0]).distance(pair[1].into()))
        .sum()
}

#[test]
fn edges_that_coincide_are_drawn_once_and_no_triangulation_shows() {
    // Head-on, each edge of the square has another behind it, and the second cube repeats them all.
    let scene = staged(flat(), [(); 2].map(|()| drawn(Object::shape("cube"), solid())));
    let (image, length) = (still(&scene), lengths(&scene));
    let square = [vec![vec2(110.5, 70.0), vec2(210.5, 70.0), vec2(210.5, 170.0), vec2(110.5, 170.0)]];
    assert!(inked(&image, 1).is_empty() && inked(&image, 0).iter().all(|at| distance(&square, *at) < 1.5));
    assert!((length - 400.0).abs() < 8.0, "{length}");
}

#[test]
fn each_kind_can_be_asked_for_alone() {
    let none = LineKinds {
        contour: false,
        crease: false,
        border: false,
        material: false,
        intersection: false,
        wire: false,
        detail: false,
        tangent: false,
    };
    let length = |shape: &str, kinds, crease| {
        let object = Object::shape(shape).rotated([90.0, 0.0, 0.0]);
        let lines = Lines { kinds, crease, hidden: None, ..solid() };
        lengths(&staged(
            Camera { ortho_height: Some(2.4), ..Camera::looking([9.0; 3], [0.0; 3]) },
            [drawn(object, lines)],
        ))
    };
    // Seen along its diagonal, each edge of a cube is this long.
    let edge = 100.0 * (2f32 / 3.0).sqrt();
    for (shape, kinds, crease, expected) in [
        ("cube", LineKinds { contour: true, ..none }, 40.0, 6.0 * edge),
        ("cube", LineKinds { crease: true, ..none }, 90.0, 9.0 * edge),
        ("cube", LineKinds::default(), 91.0, 6.0 * edge),
        ("cube", LineKinds { border: true, material: true, ..none }, 40.0, 0.0),
        ("plane", LineKinds { border: true, ..none }, 40.0, 4.0 * edge),
        ("sphere", LineKinds::default(), 40.0, 50.0 * TAU),
    ] {
        let length = length(shape, kinds, crease);
        assert!((length - expected).abs() <= expected * 0.03, "{shape} {kinds:?}: {length}");
    }
}

pub fn turning(scene: &Scene, count: u32) -> Vec<Shot> {
    let view = world(scene.clone()).view(0.0, 4.0 / 3.0);
    (0..)
        .zip(ticks(count))
        .map(|(frame, shot)| Shot { view: Some(view.orbited(f64::from(frame) * 0.5)), ..shot })
        .collect()
}

#[test]
fn dots_neither_pop_nor_swim_as_a_model_turns() {
    // The hidden pen follows the chains of the visible one, here all within a ball that has no lines of its own.
    let hidden = HiddenLines {
        style: OutlineStyle::Dots,
        width: Some(4.0),
        period: PERIOD.into(),
        ..HiddenLines::default()
    };
    let cage = Object::shape("cube").scaled(0.8);
    let cover = Object::shape("sphere").scaled(3.0);
    let behind = Lines {
        kinds: LineKinds { contour: false, ..LineKinds::default() },
        hidden: Some(hidden),
        ..Lines::default()
    };
    for objects in [
        vec![drawn(Object::shape("knot").scaled(1.3), dotted())],
        vec![drawn(cage.clone(), dotted())],
        vec![drawn(Object::shape("robot").scaled(1.5), dotted())],
        vec![drawn(cage, behind.clone()), drawn(cover, behind)],
    ] {
        let scene = staged(oblique(), objects);
        let marks: Vec<_> = film(&scene, turning(&scene, 20)).iter().map(blobs).collect();
        let (mut pops, mut jitters) = (vec![], vec![]);
        for three in marks.windows(3) {
            for mark in three[1].iter().filter(|mark| (mark.area / DOT - 1.0).abs() < 0.25) {
                let [before, after] = [0, 2].map(|other| nearest(&three[other], mark.at) - mark.at);
                let popped = before.length().max(after.length()) > PERIOD / 4.0;
                pops.push(f32::from(popped));
                jitters.extend((!popped).then(|| (before + after).length()));
            }
        }
        let (popped, jitter) = (mean(&pops), mean(&jitters));
        assert!(
            pops.len() > 800 && popped <= 0.01 && jitter <= 0.25,
            "{} marks: pops {popped}, jitter {jitter}",
            pops.len()
        );
    }
}

#[test]
fn a_walk_is_followed_with_the_same_bytes_every_time() {
    let lines = Lines { wobble: 1.0, taper: 10.0, hidden: Some(HiddenLines::default()), ..solid() };
    let scene = staged(flat(), [drawn(walker(0.8), lines)]);
    let images = film(&scene, ticks(6));
    assert!(images == film(&scene, ticks(6)));
    let silhouette = contours(&film(&filled(&scene), ticks(6))[5]).concat();
    assert!(share_beyond(&silhouette, &inked(&images[5], 0), 2.5) < 0.05);
}

#[test]
fn a_wobble_rides_with_its_line() {
    let mut ball =
        drawn(Object::shape("sphere").scaled(1.8), Lines { wobble: 4.0, wavelength: 60.0, ..solid() });
    ball.placement.velocity = [0.9, 0.0, 0.0];
    let images = film(&staged(flat(), [ball]), ticks(6));
    let (first, last) = (inked(&images[0], 0), inked(&images[5], 0));
    let aside: Vec<_> = first.iter().map(|at| (at.distance(vec2(160.5, 120.0)) - 90.0).abs()).collect();
    assert!(mean(&aside) > 1.0 && aside.iter().all(|it| *it < 5.5), "{}", mean(&aside));
    let carried: Vec<_> = first.iter().map(|at| at + vec2(15.0, 0.0)).collect();
    assert!(share_beyond(&carried, &last, 0.1) < 0.03);
}

#[test]
fn creases_overshoot_their_corners_and_taper_to_their_tips() {
    let column = |lines: Lines, x| {
        let image = still(&staged(flat(), [drawn(bars([[Vec2::splat(-0.5), Vec2::splat(0.5)]]), lines)]));
        (60..80).map(|y| alpha(&image, x, y)).sum::<f32>()
    };
    let plain = Lines { width: 6.0, overshoot: 30.0, ..Lines::default() };
    let tapered = Lines { taper: 40.0, ..plain.clone() };
    let widths = [(&plain, 160), (&plain, 235), (&plain, 245), (&tapered, 160), (&tapered, 230)]
        .map(|(lines, x)| column(lines.clone(), x));
    assert!(
        widths.iter().zip([6.0, 6.0, 0.0, 6.0, 3.0]).all(|(width, right)| (width - right).abs() < 0.4),
        "{widths:?}"
    );
}

#[test]
fn a_cut_out_has_its_line_where_it_is_cut_and_hides_only_where_it_is_solid() {
    let mut model = shape("plane").unwrap();
    let is_solid =
        |index: u32| vec2((index % 64) as f32, (index / 64) as f32).distance(Vec2::splat(31.5)) < 16.0;
    let rgba = (0..64 * 64).flat_map(|index| [255, 255, 255, u8::from(is_solid(index)) * 255]).collect();
    model.images.push(Image { width: 64, height: 64, rgba });
    let texture = Texture { image: 0, uv_set: 0, transform: Default::default(), sampler: Default::default() };
    model.materials[0] =
        Material { base_texture: Some(texture), alpha: Alpha::Mask(0.5), ..Material::default() };
    let disc = drawn(Object::from_model(model).rotated([90.0, 0.0, 0.0]).scaled(2.0), solid());
    let bar = drawn(bars([[vec2(-1.4, -0.1), vec2(1.4, 0.1)]]).at([0.0, 0.0, -1.0]), solid());
    let image = still(&staged(flat(), [disc, bar]));
    let from_middle = |at: &Vec2| at.distance(vec2(160.5, 120.0));
    let (red, green) = (inked(&image, 0), inked(&image, 1));
    assert!(green.len() > 300 && green.iter().all(|at| from_middle(at) < 53.0));
    assert!(
        red.iter()
            .all(|at| from_middle(at) > 46.0 && (from_middle(at) < 54.0 || (at.y - 120.0).abs() < 12.0))
    );
    assert!(red.iter().filter(|at| (at.y - 120.0).abs() > 12.0).count() > 400);
}

/// A smooth wire round a circle of radius 1, in separate pieces of uneven lengths, every other one reversed.
fn broken_ring() -> Object {
    let at = |step: u32| (Vec2::from_angle(step as f32 / 200.0 * TAU)).extend(0.0);
    let piece = |(nth, ends): (usize, &[u32])| {
        let mut positions: Vec<_> = (ends[0]..=ends[1]).map(at).collect();
        if nth % 2 == 1 {
            positions.reverse();
        }
        let indices = (1..positions.len() as u32).flat_map(|it| [it - 1, it]).collect();
        Mesh { positions, indices, topology: Topology::Lines, ..Mesh::default() }
    };
    let pieces = [0, 13, 41, 50, 87, 104, 133, 171, 200].windows(2).enumerate().map(piece).collect();
    Object::from_model(Model::from_meshes(pieces, vec![]))
}

#[test]
fn marks_pass_in_step_from_one_line_to_the_next() {
    for style in [OutlineStyle::Dots, OutlineStyle::Dashes] {
        let mut ring = drawn(broken_ring(), Lines { style, dash: 0.5, ..dotted() });
        ring.placement.spin = [0.0, 0.0, 30.0];
        for image in film(&staged(flat(), [ring]), ticks(4)) {
            let marks = blobs(&image);
            let mut angles: Vec<_> = marks.iter().map(|it| (it.at - vec2(160.5, 120.0)).to_angle()).collect();
            angles.sort_by(f32::total_cmp);
            angles.push(angles[0] + TAU);
            let gaps: Vec<_> = angles.windows(2).map(|pair| (pair[1] - pair[0]) * 100.0).collect();
            assert!(gaps.iter().all(|gap| (gap - PERIOD).abs() < 0.7), "{style:?}: {gaps:?}");
            assert!(marks.iter().all(|it| (it.area / marks[0].area - 1.0).abs() < 0.15), "{style:?}");
        }
    }
}

#[test]
fn wide_dots_have_their_whole_width() {
    let ball = drawn(Object::shape("sphere").scaled(1.8), Lines { width: 30.0, period: 60.0, ..dotted() });
    let dots = blobs(&still(&staged(flat(), [ball])));
    assert!(dots.len() == 9 && dots.iter().all(|dot| (dot.area / (TAU / 2.0 * 225.0) - 1.0).abs() < 0.03));
}

#[test]
fn dots_are_even_on_a_contour_that_folds_back_on_itself() {
    // A rod whose ripples lie aslant along the view: each hides the next, by a pixel or two.
    let at = |along: u32, round: u32| {
        let (x, way) = (along as f32 / 200.0 - 1.5, Vec2::from_angle((round % 160) as f32 / 160.0 * TAU));
        let radius = 0.5 + 0.006 * (x * 25.0 + way.y * 30.0).sin();
        vec3(x, way.x * radius, way.y * radius)
    };
    let quad =
        |n: u32| [(0, 0), (1, 1), (1, 0), (0, 0), (0, 1), (1, 1)].map(|(a, b)| at(n / 160 + a, n % 160 + b));
    let positions: Vec<_> = (0..600 * 160).flat_map(quad).collect();
    let rod = Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() };
    let rod = drawn(Object::from_model(Model::from_meshes(vec![rod], vec![])), dotted());
    let dots = blobs(&still(&staged(flat(), [rod])));
    let on_top = dots.iter().filter(|dot| (dot.at.y - 70.0).abs() < 2.0 && (30.0..290.0).contains(&dot.at.x));
    let mut places: Vec<_> = on_top.map(|dot| dot.at.x).collect();
    places.sort_by(f32::total_cmp);
    let gaps: Vec<_> = places.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(gaps.len() > 13 && gaps.iter().all(|gap| (gap - PERIOD).abs() < 1.5), "{gaps:?}");
}
