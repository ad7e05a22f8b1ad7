//! What defines each effect, asserted from pixels, and golden images on top.

mod coin;
mod compositing;
mod fade;
mod glsl;
mod golden;
mod hatch;
mod lamps;
mod layers;
mod leaves;
mod materials;
#[cfg(target_os = "linux")]
mod memory;
pub mod own;
mod parameters;
mod pipe;
mod post;
mod shadows;
mod shaft;
mod showcase;
mod squares;
mod throb;
mod toon;

use glam::{Vec2, Vec3, Vec4};
use tensen::asset::{Image, Material, Mesh, Model, Texture};
use tensen::render::{Renderer, Shot, Show};
use tensen::scene::{Camera, Object, Scene};

use crate::common::{options, renderer, scene, world};

/// One renderer for many scenes, so that each pipeline is built once.
struct Studio(Option<Renderer>);

impl Studio {
    fn new(size: [u32; 2], samples: u32) -> Self {
        Self(Some(renderer(
            scene("[[object]]\nshape = 'cube'"),
            &tensen::render::Options { anisotropy: false, ..options(size, samples) },
        )))
    }

    fn renderer(&mut self) -> &mut Renderer {
        self.0.as_mut().unwrap()
    }

    fn shoot(&mut self, scene: &Scene, time: f64) -> Image {
        self.show(scene, time, Show::Color)
    }

    fn show(&mut self, scene: &Scene, time: f64, show: Show) -> Image {
        self.renderer().set_world(world(scene.clone())).unwrap();
        self.renderer().cut();
        self.renderer().set_show(show);
        self.again(time)
    }

    /// The same scene at another time.
    fn again(&mut self, time: f64) -> Image {
        self.renderer().render(&Shot::at(time)).unwrap_or_else(|error| panic!("{error}")).image
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.0.take().unwrap().finish().unwrap();
        }
    }
}

/// `scene` with settings as `--set` takes them, separated by spaces.
fn with(scene: &Scene, settings: &str) -> Scene {
    let mut scene = scene.clone();
    for setting in settings.split_whitespace() {
        scene.set(setting).unwrap_or_else(|error| panic!("{error}"));
    }
    scene
}

/// One shape named `it` on a transparent background.
fn alone(shape: &str, settings: &str) -> Scene {
    with(&scene(&format!("background = 'transparent'\n[[object]]\nname = 'it'\nshape = '{shape}'")), settings)
}

/// A square from -1 to 1 that faces +Z, with no normals.
fn card(material: Material, images: Vec<Image>) -> Model {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(Vec2::from);
    let mesh = Mesh {
        positions: corners.map(|corner| corner.extend(0.0)).into(),
        uvs: [corners.map(|corner| corner * 0.5 + 0.5).into(), Vec::new()],
        indices: vec![0, 1, 2, 0, 2, 3],
        ..Mesh::default()
    };
    let mut model = Model::from_meshes(vec![mesh], vec![material]);
    model.images = images;
    model
}

/// A model's first image.
fn first_texture() -> Option<Texture> {
    Some(Texture { image: 0, uv_set: 0, transform: Default::default(), sampler: Default::default() })
}

/// The objects on a transparent background, seen along -Z in a view that is `height` high.
fn from_the_front(objects: impl IntoIterator<Item = Object>, height: f64) -> Scene {
    let mut scene = Scene::of(objects);
    scene.camera = Camera { ortho_height: Some(height), ..Camera::looking([0.0, 0.0, 9.0], [0.0; 3]) };
    with(&scene, "background=transparent")
}

/// The pixel that shows a linear, premultiplied colour.
fn encoded(color: Vec4) -> [u8; 4] {
    let curve = |it: f32| if it <= 0.0031308 { it * 12.92 } else { 1.055 * it.powf(1.0 / 2.4) - 0.055 };
    let straight: Vec3 = color.truncate() / color.w.max(1e-9);
    straight.map(curve).extend(color.w).to_array().map(|it| (it * 255.0).round() as u8)
}

fn pixels(image: &Image) -> &[[u8; 4]] {
    image.rgba.as_chunks().0
}

/// The greatest difference in any channel.
fn apart(one: [u8; 4], other: [u8; 4]) -> u8 {
    (0..4).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap()
}

/// How many pixels differ by more than `tolerance`.
fn differing(one: &Image, other: &Image, tolerance: u8) -> usize {
    pixels(one).iter().zip(pixels(other)).filter(|(one, other)| apart(**one, **other) > tolerance).count()
}

/// The area that is covered, in pixels.
fn covered(image: &Image) -> f64 {
    pixels(image).iter().map(|pixel| f64::from(pixel[3]) / 255.0).sum()
}

/// The pixels within `reach` of the one at `index`.
fn around(image: &Image, index: usize, reach: u32) -> impl Iterator<Item = usize> + use<> {
    let (width, height) = (image.width, image.height);
    let span = move |at: u32, size: u32| at.saturating_sub(reach)..(at + reach + 1).min(size);
    let (x, y) = (index as u32 % width, index as u32 / width);
    span(y, height).flat_map(move |y| span(x, width).map(move |x| (y * width + x) as usize))
}

/// Asserts that `lined` has ink of pure red along the whole border of `surface`, and nowhere else.
fn assert_outlines(surface: &Image, lined: &Image) {
    let is_in = |index: usize| pixels(surface)[index][3] > 127;
    let is_ink = |index: usize| apart(pixels(lined)[index], [255, 0, 0, 255]) < 40;
    let all = || 0..pixels(surface).len();
    let is_near_border =
        |index, reach| around(surface, index, reach).any(|other| is_in(other) != is_in(index));
    let stray = all().filter(|&index| is_ink(index) && !is_near_border(index, 3)).count();
    let border: Vec<_> = all().filter(|&index| is_near_border(index, 1)).collect();
    let bare = border.iter().filter(|&&index| !around(lined, index, 3).any(is_ink)).count();
    assert!(border.len() > 100 && stray * 50 < border.len(), "{stray} stray pixels of ink");
    assert!(bare * 8 < border.len(), "{bare} of {} pixels of the border have no ink", border.len());
}

const RED_LINE: &str =
    "reference_height=128 it.outline.style=solid it.outline.width=2.5 it.outline.color=#f00";
