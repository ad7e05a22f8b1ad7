//! The outline, measured from its pixels.

mod baked;
mod brush;
mod details;
mod directed;
mod edges;
mod intersections;
mod limits;
mod lines;
mod meter;
mod motion;
mod seen;
mod steady;
mod still;
mod vectors;
mod walk;

use glam::{Vec2, vec2};
use tensen::asset::{Image, Mesh, Model};
use tensen::render::Shot;
use tensen::scene::{Camera, Object, Scene};
use tensen::style::{Background, Color, Hidden, Outline, Surface};

use self::meter::Blob;
use crate::common::{frames, options};

const SIZE: [u32; 2] = [321, 240];
const PERIOD: f32 = 16.0;
/// The ink of a whole dot.
const DOT: f32 = 4.0 * std::f32::consts::PI;

fn dots() -> Outline {
    Outline { width: 4.0, period: PERIOD.into(), color: Color::hex(0xffffff), ..Outline::default() }
}

fn ghost(object: Object, outline: Outline) -> Object {
    object.with(Hidden {}).with(outline)
}

/// In the scene's pixels, on a transparent background.
fn staged(camera: Camera, objects: impl IntoIterator<Item = Object>) -> Scene {
    let mut scene = Scene::of(objects);
    scene.camera = camera;
    scene.settings.background = Background::Transparent;
    scene.settings.reference_height = SIZE[1].into();
    scene
}

fn oblique() -> Camera {
    Camera::looking([1.0, 0.7, 1.7], [0.0; 3])
}

/// Straight on, with 100 pixels to a unit.
fn flat() -> Camera {
    Camera { ortho_height: Some(2.4), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) }
}

fn film(scene: &Scene, shots: impl IntoIterator<Item = Shot>) -> Vec<Image> {
    frames(scene.clone(), &options(SIZE, 4), shots).into_iter().map(|frame| frame.image).collect()
}

fn ticks(count: u32) -> impl Iterator<Item = Shot> + Clone {
    (0..count).map(|frame| Shot::at(f64::from(frame) / 30.0))
}

/// One object of flat boxes, each from one corner to another.
fn bars(corners: impl IntoIterator<Item = [Vec2; 2]>) -> Object {
    let quad = |[low, high]: [Vec2; 2]| [low, vec2(high.x, low.y), high, low, high, vec2(low.x, high.y)];
    let positions: Vec<_> = corners.into_iter().flat_map(quad).map(|corner| corner.extend(0.0)).collect();
    let mesh = Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() };
    Object::from_model(Model::from_meshes(vec![mesh], vec![]))
}

fn still(scene: &Scene) -> Image {
    film(scene, [Shot::at(0.0)]).remove(0)
}

/// The same scene as the hardware rasteriser draws it, with no outlines.
fn filled(scene: &Scene) -> Scene {
    let mut scene = scene.clone();
    for object in &mut scene.objects {
        (object.look.surface, object.look.outline, object.look.lines) = (Surface::default(), None, None);
    }
    scene
}

fn whole_dots(image: &Image) -> Vec<Blob> {
    meter::blobs(image).into_iter().filter(|blob| blob.area > DOT / 2.0).collect()
}
