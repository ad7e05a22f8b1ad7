//! Every parameter of every effect does something, and nothing in its range gives a NaN, which validation reports.

use tensen::style::{self, Kind, Param, Sky};

use super::*;

/// A scene in which all of an effect's parameters can be seen. A second object partly hides the first.
fn stage(effect: &str) -> Scene {
    let text = "reference_height = 160\n[camera]\nposition = [0.5, 0.9, 1.9]\ntarget = [0, 0, 0]\n\
                [[object]]\nname = 'it'\nshape = 'blob'\n\
                [[object]]\nname = 'other'\nshape = 'cube'\nscale = 0.3\nposition = [0.45, 0.1, 0.6]";
    let settings = match effect {
        "shaft" => "it.shape=cube",
        "toon" => "it.toon.color=#f84",
        "outline" => "it.shape=torus it.rotation=50,0,0 it.outline.style=dashes other.outline.group=both",
        "lines" => "it.shape=cube it.scale=0.8 it.lines.style=dashes it.lines.wobble=2",
        "hatch" => "it.shape=torus it.rotation=50,0,0 it.toon.color=#f84",
        "sky" => "camera.position=0,0,4 camera.fov=70",
        _ => "",
    };
    with(&scene(text), settings)
}

/// Values from one end of a parameter's range to the other.
fn values(param: &Param, image: &str) -> Vec<String> {
    let words = |words: &[&str]| words.iter().map(|word| word.to_string()).collect();
    match (param.kind, param.range) {
        (Kind::Number | Kind::Whole, Some((least, most))) => {
            let between = least + (most - least) * 0.37;
            [least, if param.kind == Kind::Whole { between.ceil() } else { between }, most]
                .map(|it| it.to_string())
                .into()
        }
        (Kind::Vector, Some((least, most))) => {
            vec!["0,0,0".into(), format!("{least},0,0"), format!("0,{most},{most}")]
        }
        (Kind::Flag, _) => words(&["false", "true"]),
        (Kind::FlagOr(word), _) => words(&["false", "true", word]),
        (Kind::Color, _) => words(&["#000", "#fff"]),
        (Kind::Ramp, _) => words(&["#f00", "#f00,#00f", "#000,#111,#222,#333,#444,#555,#666,#fff"]),
        (Kind::Choice(choices) | Kind::Choices(choices), _) => words(choices),
        (Kind::Text, _) => words(&["", "both"]),
        (Kind::File, _) => words(&["", image]),
        other => panic!("no values for {other:?}"),
    }
}

#[test]
fn every_parameter_changes_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("environment.png");
    image::RgbImage::from_fn(16, 16, |x, y| [x as u8 * 16, y as u8 * 16, 99].into()).save(&path).unwrap();
    let (path, mut studio, mut idle) = (path.display().to_string(), Studio::new([80, 64], 4), Vec::new());
    for table in style::effects().into_iter().chain([Box::new(Sky::default()) as _]) {
        let prefix = if table.name() == "sky" { "sky".into() } else { format!("it.{}", table.name()) };
        // The pen of hatching draws only on paper.
        for param in table.params().iter().filter(|param| (table.name(), param.name) != ("hatch", "width")) {
            let mut scene = stage(table.name());
            if matches!(param.name, "overshoot" | "wavelength") {
                scene.set("it.lines.style=solid").unwrap();
            }
            if matches!(param.name, "paint" | "thinning") {
                // It has vertex colours, and lines that lie close.
                scene = with(&scene, "it.shape=robot it.lines.style=solid it.lines.width=6");
            }
            if param.name == "mapping" {
                scene.set(&format!("it.coin.environment={path}")).unwrap();
            }
            let pictures = values(param, &path).into_iter().map(|value| {
                scene.set(&format!("{prefix}.{}={value}", param.name)).unwrap();
                let first = studio.shoot(&scene, 0.59);
                // Marks march from one frame to the next.
                if matches!(table.name(), "outline" | "lines") { studio.again(0.61) } else { first }
            });
            let pictures: Vec<_> = pictures.collect();
            if pictures.iter().all(|picture| differing(picture, &pictures[0], 4) < 3) {
                idle.push(format!("{prefix}.{}", param.name));
            }
        }
    }
    assert!(idle.is_empty(), "these change nothing: {idle:?}");
}

#[test]
fn no_surface_gives_a_nan_when_flattened_tiny_or_seen_from_within() {
    let mut studio = Studio::new([32, 32], 4);
    for effect in ["toon", "shaft", "leaves", "coin", "pipe"] {
        for odd in [
            "it.scale=1,1e-7,1",
            "it.scale=1e-6",
            "it.scale=-1e6",
            "camera.position=0.1,0,0.05 camera.target=1,0,0",
        ] {
            let image = studio.shoot(&alone("torus", &format!("it.{effect}=true it.throb=true {odd}")), 0.6);
            assert!(covered(&image) > 0.0, "{effect} with {odd}");
        }
    }
}
