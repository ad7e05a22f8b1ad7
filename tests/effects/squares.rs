//! The sky, fringes and see-through layers run only in the squares of the frame that need them.

use tensen::render::{Options, shader_sources};

use super::*;
use crate::common::{options, picture};

/// Edits that make each search list every square, and the sky paint all of itself in each.
const EVERYWHERE: [(&str, &str, &str); 4] = [
    ("squares/sky.comp", "if (cover >= 1.0) return;", ""),
    ("squares/sky.comp", "has_air && has_ground ?", "true ?"),
    ("squares/glitch.comp", "if (changes == 0u) return;", ""),
    ("squares/layers.comp", "if (heads != 0u)", ""),
];

#[test]
fn leaving_squares_out_changes_no_pixel() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("squares")).unwrap();
    for (name, text) in shader_sources().filter(|(name, _)| name.starts_with("squares/")) {
        let edited =
            EVERYWHERE.iter().filter(|edit| edit.0 == name).fold(text.to_owned(), |text, (_, old, new)| {
                assert!(text.contains(old), "{name} has no `{old}`");
                text.replace(old, new)
            });
        assert_ne!(edited, text, "{name}");
        std::fs::write(folder.path().join(name), edited).unwrap();
    }

    let mut rolled = Scene::builtin();
    rolled.camera_keys.clear();
    rolled.camera =
        Camera { up: [0.7, 1.0, 0.0], fov: 100.0, ..Camera::looking([0.0, 6.0, 9.0], [0.0, 4.0, 0.0]) };
    rolled.set("boss.glitch.offset=90").unwrap();
    for (scene, samples) in [(Scene::builtin(), 4), (rolled, 1)] {
        let usual = options([651, 363], samples);
        let everywhere = Options { shaders: Some(folder.path().into()), ..usual.clone() };
        assert_eq!(differing(&picture(scene.clone(), &usual), &picture(scene, &everywhere), 1), 0);
    }
}
