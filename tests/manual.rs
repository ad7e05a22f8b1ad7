//! Every `tensen` command in the manual runs, on small stand-ins for the files that it names.
//!
//! A page's commands share a folder. A block of TOML that starts with `# NAME.toml` is written there first.

use std::path::Path;

use serde_json::json;

use crate::characters::{arm, avatar};
use crate::command::Folder;
use crate::models::fixture::Gltf;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The rig of the tests, with a clip of this name and these nodes beside it.
fn character(clip: &str, props: &[&str]) -> Vec<u8> {
    let mut gltf = arm::gltf();
    gltf.json["animations"][0]["name"] = json!(clip);
    let positions = gltf.primitive()["attributes"]["POSITION"].clone();
    let mesh = gltf.push("meshes", json!({"primitives": [{"attributes": {"POSITION": positions}}]}));
    for name in props {
        let node = gltf.push("nodes", json!({"name": name, "mesh": mesh}));
        gltf.json["scenes"][0]["nodes"].as_array_mut().unwrap().push(json!(node));
    }
    gltf.glb()
}

fn stand_ins() -> Folder {
    let folder = avatar::folder();
    let faces: Vec<[[f32; 3]; 3]> = tensen::asset::shape("cube")
        .map(|cube| {
            cube.meshes[0]
                .triangles()
                .iter()
                .map(|it| it.map(|at| cube.meshes[0].positions[at as usize].into()))
                .collect()
        })
        .unwrap();
    let stl = faces.iter().flat_map(|face| [&[0; 12], bytemuck::bytes_of(face), &[0; 2]].concat());
    let stl = Vec::from_iter([0; 80].into_iter().chain((faces.len() as u32).to_le_bytes()).chain(stl));
    let ply = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n\
               element face 4\nproperty list uchar int vertex_indices\nend_header\n\
               0 0 0\n9 0 0\n0 9 0\n0 0 9\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n";
    let mut wave = arm::gltf();
    wave.json["animations"].as_array_mut().unwrap().truncate(1);
    let files: [(&[&str], Vec<u8>); 10] = [
        (&["fox.glb", "crate.glb"], character("Run", &[])),
        (&["truck.glb"], character("drive", &["Wheels"])),
        (&["Rogue_Hooded.glb"], character("Running_A", &["1H_Crossbow", "Throwable", "Knife_Offhand"])),
        (&["sword.glb"], Gltf::square().glb()),
        (&["hero.fbx", "run.fbx", "wave.fbx"], arm::fbx().binary()),
        (&["avatar.vrm"], folder.read("new.vrm")),
        (&["wave.vrma"], wave.glb()),
        (&["part.stl", "nut.stl", "bracket.stl"], stl),
        (&["scan.ply", "bust.ply"], ply.into()),
        (&["scene.toml", "fox.toml"], "[[object]]\nmodel = 'fox.glb'\noutline = {}".into()),
    ];
    files.iter().for_each(|(names, bytes)| names.iter().for_each(|name| folder.write(name, bytes)));
    image::Rgb32FImage::from_pixel(8, 4, [2.0; 3].into()).save(folder.path("room.hdr")).unwrap();
    for entry in Path::new(ROOT).join("examples/effects").read_dir().unwrap().flatten() {
        std::fs::copy(entry.path(), folder.path("").join(entry.file_name())).unwrap();
    }
    folder
}

/// The words of a command, made quick: a tiny frame, two frames at most, and no window.
fn quick(line: &str) -> Vec<String> {
    let in_repository = |word: String| word.replace("scenes/", &format!("{ROOT}/scenes/"));
    let mut words: Vec<_> = shlex::split(line).unwrap().into_iter().skip(1).map(in_repository).collect();
    if words[0] == "view" {
        // The golden tests draw the scenes that are only named.
        let draws = words.len() > 2;
        words[0] = if draws { "render" } else { "info" }.into();
        words.extend(["-o", "view.png"].map(Into::into).into_iter().filter(|_| draws));
    }
    let moves = words[0] == "profile" || words.iter().any(|it| it == "--frames" || it.ends_with(".gif"));
    for option in ["--size", "--frames"] {
        words.iter().position(|it| it == option).into_iter().for_each(|at| drop(words.drain(at..at + 2)));
    }
    words.extend(moves.then(|| "--frames=2".into()));
    words
}

fn follow(page: &Path) -> usize {
    let (text, folder, mut count) = (std::fs::read_to_string(page).unwrap(), stand_ins(), 0);
    for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n')) {
        let name =
            block.lines().next().and_then(|it| it.strip_prefix("# ")).filter(|it| it.ends_with(".toml"));
        name.into_iter().for_each(|name| folder.write(name, block));
        for line in block.lines().filter(|line| language == "sh" && line.starts_with("tensen ")) {
            let words = quick(line);
            let output = folder.command(&words[0]).args(&words[1..]).output().unwrap();
            // A software driver is over every budget.
            let is_done = output.status.success() || words[0] == "profile" && output.status.code() == Some(3);
            assert!(is_done, "{}: {line}: {}", page.display(), String::from_utf8_lossy(&output.stderr));
            count += 1;
        }
    }
    count
}

fn follow_all(folder: &str) -> usize {
    let pages = Path::new(ROOT).join(folder).read_dir().unwrap().map(|it| it.unwrap().path());
    pages.filter(|it| it.extension().is_some_and(|it| it == "md")).map(|it| follow(&it)).sum()
}

#[test]
fn the_commands_of_the_readme_and_the_guides_run() {
    assert!(follow_all("") >= 3 && follow_all("docs") >= 20);
}

#[test]
fn the_commands_on_the_pages_of_effects_run() {
    assert!(follow_all("docs/effects") >= 20);
}
