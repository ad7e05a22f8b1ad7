//! The add-on, as every project gets it.

/// The effects that it has a node for.
pub const CARRIED: [&str; 10] =
    ["toon", "unlit", "hidden", "coin", "leaves", "pipe", "shaft", "glitch", "outline", "throb"];

macro_rules! embedded {
    ($($folder:literal: $($name:literal)+, $extension:literal;)+) => {
        [$($((
            concat!("addons/tensen/", $folder, "/", $name, ".", $extension),
            include_str!(concat!("../../../ports/godot/addons/tensen/", $folder, "/", $name, ".", $extension)),
        ),)+)+]
    };
}

/// Each file's path in a project, and its text.
pub fn files() -> impl Iterator<Item = (String, String)> {
    let files = embedded! {
        "core": "clock" "coat" "effect" "fringes" "geometry" "gpu" "outlines", "gd";
        "core": "painter" "pens" "piece" "record" "stage" "subject" "subjects" "table" "view", "gd";
        "generated": "blocks", "gd";
        "generated": "shaders", "tres";
        "materials": "toon" "unlit" "coin" "leaves" "pipe" "shaft" "sky", "gdshader";
        "nodes": "toon" "unlit" "hidden" "coin" "leaves" "pipe" "shaft" "glitch" "outline" "throb", "gd";
        "play": "attachment" "joint" "placement" "playback" "rate" "sequence" "shape", "gd";
    };
    files.into_iter().map(|(path, text)| (path.into(), text.into()))
}
