//! Rendering for tests: on lavapipe, under validation, failing on any message.

use std::path::Path;
use std::process::Command;

use tensen::asset::Image;
use tensen::render::{Frame, Options, Renderer, Shot, Tuning};
use tensen::scene::{Scene, World};

/// Lavapipe, unless `TENSEN_TEST_DEVICE` names another device.
pub fn device() -> String {
    std::env::var("TENSEN_TEST_DEVICE").unwrap_or("lavapipe".into())
}

/// Always, but for `scripts/test-windows`: Wine offers programs no layers.
pub fn validates() -> bool {
    !(cfg!(windows) && std::env::var_os("WINEPREFIX").is_some())
}

/// The device's own, unless `TENSEN_TEST_TUNING` is `gpu` or `software`.
pub fn tuning() -> Option<Tuning> {
    std::env::var("TENSEN_TEST_TUNING").ok().map(|name| match &*name {
        "gpu" => Tuning::GPU,
        "software" => Tuning::SOFTWARE,
        _ => panic!("TENSEN_TEST_TUNING is {name:?}, not gpu or software"),
    })
}

pub fn options(size: [u32; 2], samples: u32) -> Options {
    Options {
        size,
        samples,
        device: Some(device()),
        validate: validates(),
        tuning: tuning(),
        ..Options::default()
    }
}

pub fn scene(text: &str) -> Scene {
    Scene::parse(text, Path::new("test.toml")).unwrap_or_else(|error| panic!("{error}"))
}

pub fn world(scene: Scene) -> World {
    World::load(scene).unwrap_or_else(|error| panic!("{error}"))
}

pub fn renderer(scene: Scene, options: &Options) -> Renderer {
    Renderer::new(world(scene), options).unwrap_or_else(|error| panic!("{error}"))
}

/// The frames of one renderer, in order.
pub fn frames(scene: Scene, options: &Options, shots: impl IntoIterator<Item = Shot>) -> Vec<Frame> {
    let mut renderer = renderer(scene, options);
    let render = |shot| renderer.render(&shot).unwrap_or_else(|error| panic!("{error}"));
    let frames = shots.into_iter().map(render).collect();
    renderer.finish().unwrap_or_else(|error| panic!("{error}"));
    frames
}

/// The picture at time 0.
pub fn picture(scene: Scene, options: &Options) -> Image {
    frames(scene, options, [Shot::at(0.0)]).remove(0).image
}

/// An SVG, as another program draws it.
pub fn rasterised(svg: &str) -> Image {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.svg"), svg).unwrap();
    let status = Command::new("rsvg-convert").args(["in.svg", "-o", "out.png"]).current_dir(&folder).status();
    assert!(status.expect("rsvg-convert is installed").success());
    Image::load(&folder.path().join("out.png")).unwrap()
}

pub fn pixel(image: &Image, x: u32, y: u32) -> [u8; 4] {
    image.rgba.as_chunks().0[(y * image.width + x) as usize]
}
