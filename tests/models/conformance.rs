//! Renders the project's own samples, and every model in the folder that `TENSEN_MODELS` names.
//! With `TENSEN_PICTURES` naming a folder, the pictures are larger and are kept there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tensen::asset::Image;
use tensen::render::Shot;
use tensen::scene::Scene;

use super::{fixture, samples};
use crate::common::{options, renderer, scene, world};

/// Public models that show the same thing in different encodings.
const TWINS: &[&[&str]] = &[
    &["Box.glb", "BoxInterleaved.glb", "Box-Draco/Box.gltf"],
    &[
        "AnimatedMorphCube.glb",
        "AnimatedMorphCube-sparse.glb",
        "AnimatedMorphCube-Quantized/AnimatedMorphCube.gltf",
    ],
    &["RiggedFigure.glb", "RiggedFigure-Draco/RiggedFigure.gltf"],
    &["Fox.glb", "Fox-meshopt.glb"],
    &["penguin.glb", "penguin-meshopt.glb", "penguin-draco.glb"],
    &["spot/spot_triangulated.obj", "spot/spot_quadrangulated.obj"],
];

fn models_in(folder: &Path) -> Vec<PathBuf> {
    let is_model = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        ["glb", "gltf", "obj", "stl", "ply"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() { models_in(&path) } else { Vec::from_iter(is_model(&path).then_some(path)) }
        })
        .collect()
}

/// Each model's picture at two times, by its path in `folder`.
fn render(folder: &Path, models: Vec<PathBuf>) -> BTreeMap<String, [Image; 2]> {
    let keep = std::env::var_os("TENSEN_PICTURES").map(PathBuf::from);
    let size = if keep.is_some() { [640, 480] } else { [160, 120] };
    let mut renderer = renderer(scene("[[object]]\nshape = 'cube'"), &options(size, 4));
    let mut pictures = BTreeMap::new();
    for path in models {
        let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        let mut scene = Scene::open(&path).unwrap();
        scene.set("background=transparent").unwrap();
        renderer.set_world(world(scene)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let images = [0.0, 0.7].map(|time| {
            let image =
                renderer.render(&Shot::at(time)).unwrap_or_else(|error| panic!("{name}: {error}")).image;
            if let Some(keep) = &keep {
                tensen::output::write_png(
                    &keep.join(format!("{}-{time}.png", name.replace('/', "_"))),
                    &image,
                )
                .unwrap();
            }
            assert_framed(&name, &image);
            image
        });
        pictures.insert(name, images);
    }
    renderer.finish().unwrap();
    pictures
}

/// The model is whole, and not lost in the frame, which has room for all of its clip.
fn assert_framed(name: &str, image: &Image) {
    let covered = image.rgba.chunks(4).zip(0..).filter(|(pixel, _)| pixel[3] > 0);
    let places = covered.map(|(_, i)| glam::uvec2(i % image.width, i / image.width));
    let (min, max) =
        places.fold((glam::UVec2::MAX, glam::UVec2::ZERO), |(min, max), p| (min.min(p), max.max(p)));
    assert!(
        min.min_element() > 0 && max.x < image.width - 1 && max.y < image.height - 1,
        "{name} is cut off"
    );
    assert!(max.saturating_sub(min).max_element() > image.height / 8, "{name} is tiny or missing");
}

/// Quantisation moves edges and toon bands a little, so a few of the covered pixels may differ.
fn assert_twins(pictures: &BTreeMap<String, [Image; 2]>, names: &[&str], allowed: f64) {
    let of = |name: &str| pictures.get(name).unwrap_or_else(|| panic!("the twin {name} is missing"));
    assert!(names.len() > 1, "there are no twins to compare");
    for name in &names[1..] {
        for (a, b) in of(names[0]).iter().zip(of(name)) {
            let pairs: Vec<_> =
                a.rgba.chunks(4).zip(b.rgba.chunks(4)).filter(|(a, b)| a[3].max(b[3]) > 0).collect();
            let differing =
                pairs.iter().filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 16)).count();
            let share = differing as f64 / pairs.len() as f64;
            assert!(
                share <= allowed,
                "{name} differs from {} in {:.1}% of its pixels",
                names[0],
                share * 100.0
            );
        }
    }
}

#[test]
#[ignore = "needs the public models, in the folder that TENSEN_MODELS names"]
fn public_twins_match() {
    let folder = PathBuf::from(std::env::var_os("TENSEN_MODELS").expect("TENSEN_MODELS is not set"));
    let pictures = render(&folder, TWINS.concat().iter().map(|name| folder.join(name)).collect());
    TWINS.iter().for_each(|names| assert_twins(&pictures, names, 0.03));
}

#[test]
#[ignore = "needs a folder of models, which TENSEN_MODELS names"]
fn every_model_in_a_folder_renders() {
    let folder = PathBuf::from(std::env::var_os("TENSEN_MODELS").expect("TENSEN_MODELS is not set"));
    assert!(!render(&folder, models_in(&folder)).is_empty(), "TENSEN_MODELS names a folder with no models");
}

#[test]
fn every_model_renders_and_twins_match() {
    let (folder, files) = (tempfile::tempdir().unwrap(), samples::files());
    files.iter().for_each(|(name, bytes)| fixture::write(folder.path(), &[(name, bytes)]));
    let pictures = render(folder.path(), models_in(folder.path()));
    assert_eq!(pictures.len(), files.len());
    let squares: Vec<_> =
        pictures.keys().map(String::as_str).filter(|name| name.starts_with("square")).collect();
    assert_twins(&pictures, &squares, 0.0);
}
