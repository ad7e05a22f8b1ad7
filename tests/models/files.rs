//! The files that a model names: where they are found, which may be read, and the record of them.

use std::path::Path;

use serde_json::json;
use tensen::asset::{LoadOptions, Model, check_readable};

use super::fixture::*;
use super::samples::{self, BLUE, OBJ, RED};

/// A model of each format in `pack/model`, whose texture has this name.
fn models(texture: &str) -> [Vec<(&'static str, Vec<u8>)>; 3] {
    let mut gltf = Gltf::textured(&[], json!({}));
    gltf.json["images"][0] = json!({"uri": texture});
    let ply = String::from_utf8(samples::ply("ascii")).unwrap().replace(" 0\n", " 0 0 0\n");
    let ply = ply.replace(
        "float z\n",
        &format!("float z\nproperty float s\nproperty float t\ncomment TextureFile {texture}\n"),
    );
    [
        vec![("pack/model/a.gltf", gltf.embedded())],
        vec![
            ("pack/model/a.obj", format!("mtllib a.mtl\nusemtl a\n{OBJ}").into()),
            ("pack/model/a.mtl", format!("newmtl a\nmap_Kd {texture}").into()),
        ],
        vec![("pack/model/a.ply", ply.into())],
    ]
}

fn open_each(root: &Path, texture: &str, options: &LoadOptions) -> [Result<Model, String>; 3] {
    models(texture).map(|files| {
        files.iter().for_each(|(name, bytes)| write(root, &[(name, bytes)]));
        Model::load(&root.join(files[0].0), options).map_err(|error| error.to_string())
    })
}

#[test]
fn a_texture_that_is_present_is_found() {
    for (name, place, noted) in [
        ("Maps\\Old Wood.PNG", "model/maps/old wood.png", false),
        ("old_wood.png", "model/old wood.png", false),
        ("old%20wood.png", "model/old wood.png", false),
        ("C:\\Users\\me\\chair\\art\\t.png", "model/art/t.png", false),
        ("/home/me/t.png", "model/t.png", false),
        ("file:///C:/me/t.png", "model/t.png", false),
        ("//textures/t.png", "model/textures/t.png", false),
        ("../textures/t.png", "textures/t.png", false),
        ("D:/project/art/t.png", "art/t.png", false),
        ("t.png", "model/chair/4k/t.png", true),
        ("t.png", "Textures/t.png", true),
        ("t.psd", "model/t.png", true),
    ] {
        let root = tempfile::tempdir().unwrap();
        let decoy = png(1, &[BLUE]);
        write(
            &root.path().join("pack"),
            &[(place, &png(1, &[RED])), ("t.png", &decoy), ("model/b/t.png", &decoy), ("model/b/b.obj", b"")],
        );
        for model in open_each(root.path(), name, &LoadOptions::default()) {
            let model = model.unwrap();
            assert_eq!((texel(&model, 0, [0.0; 2]), model.notes.len()), (RED, noted.into()), "{name}");
        }
    }
}

#[test]
fn a_texture_that_could_be_either_of_two_is_refused() {
    let (root, image) = (tempfile::tempdir().unwrap(), png(1, &[RED]));
    write(root.path(), &[("pack/model/day/t.png", &image), ("pack/model/night/t.png", &image)]);
    for error in open_each(root.path(), "t.png", &LoadOptions::default()).map(Result::unwrap_err) {
        let error = error.replace('\\', "/");
        assert!(error.contains("day/t.png or ") && error.contains("night/t.png"), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn only_what_lies_near_the_model_is_read() {
    let root = tempfile::tempdir().unwrap();
    let (root, image) = (root.path(), png(1, &[RED]));
    let places = [
        "far/x.png",
        "pack/art/.y.png",
        "pack/.art/y.png",
        "pack/art/y.txt",
        "pack/model/.own/z.txt",
        "pack/art/z.png",
    ];
    places.iter().for_each(|place| write(root, &[(place, &image)]));
    for (link, target) in [
        ("link.png", "far/x.png"),
        ("door", "far"),
        ("sub/lost.png", "far/x.png"),
        ("text.png", "pack/art/y.txt"),
    ] {
        std::fs::create_dir_all(root.join("pack/model/sub")).unwrap();
        std::os::unix::fs::symlink(root.join(target), root.join("pack/model").join(link)).unwrap();
    }
    let absolute = root.join("far/x.png").display().to_string();
    for (name, folder) in [
        ("../../far/x.png", "far"),
        ("..\\..\\FAR\\x.png", "far"),
        ("%2E%2E/%2E%2E/far/x.png", "far"),
        (&absolute, "far"),
        (&format!("file://{absolute}"), "far"),
        ("link.png", "far"),
        ("door/x.png", "far"),
        ("lost.png", "far"),
        ("text.png", "pack/art"),
        ("../art/y.txt", "pack/art"),
        ("../art/.y.png", "pack/art"),
        ("../.art/y.png", "pack/.art"),
    ] {
        let folder = root.join(folder);
        for error in open_each(root, name, &LoadOptions::default()).map(|it| it.expect_err(name)) {
            assert!(
                error.contains("--allow FOLDER") && error.contains(&format!("{}/", folder.display())),
                "{error}"
            );
        }
        for options in [
            LoadOptions { allow: vec![folder.clone()], ..Default::default() },
            LoadOptions { scene_folder: Some(folder), ..Default::default() },
        ] {
            // The scene's folder opens nothing that is hidden in it.
            let opens = !options.allow.is_empty() || !name.contains("/.y");
            let texels = open_each(root, name, &options).map(|it| Some(texel(&it.ok()?, 0, [0.0; 2])));
            assert_eq!(texels, [opens.then_some(RED); 3], "{name}");
        }
    }
    assert_eq!(open_each(root, "../art/z.png", &LoadOptions::default()).map(Result::err), [None, None, None]);
    let readable = |place| check_readable(&root.join(place), &root.join("pack/model"), &[]).is_ok();
    assert_eq!(places.map(readable), [false, false, false, false, false, true]);
}

#[test]
fn buffers_and_libraries_obey_the_same_rule() {
    let gltf = Gltf::square();
    let obj = |name: &str| format!("mtllib {name}\n{OBJ}").into_bytes();
    load(&[("m/a.gltf", &gltf.text("../b/a.bin")), ("b/a.bin", &gltf.bin)]).unwrap();
    load(&[("m/a.obj", &obj("../b.mtl")), ("b.mtl", b"newmtl a")]).unwrap();
    refused(&[("m/a.gltf", &gltf.text("../b/key")), ("b/key", &gltf.bin)], "--allow FOLDER");
    refused(&[("p/m/a.gltf", &gltf.text("../../a.bin")), ("a.bin", &gltf.bin)], "--allow FOLDER");
    refused(&[("p/m/a.obj", &obj("../../b.mtl")), ("b.mtl", b"newmtl a")], "--allow FOLDER");
    // A library's own folder opens no more doors.
    let library = ("p/b/b.mtl", &b"newmtl a\nmap_Kd t.txt"[..]);
    refused(&[("p/m/a.obj", &obj("../b/b.mtl")), library, ("p/b/t.txt", &png(1, &[RED]))], "--allow FOLDER");
}

#[test]
fn files_that_are_never_opened_are_on_record() {
    let names = |model: Model| -> Vec<_> {
        model.files.iter().map(|it| it.file_name().unwrap().to_owned()).collect()
    };
    let mut gltf = Gltf::square();
    gltf.json["images"] = json!([{"uri": "Normal%20Map.png"}, {"uri": "gone.png"}, {"uri": "data:,"}]);
    let model = load(&[("a.gltf", &gltf.text("a.bin")), ("a.bin", &gltf.bin), ("normal map.png", b"")]);
    let map = if cfg!(windows) { "Normal Map.png" } else { "normal map.png" };
    assert_eq!(names(model.unwrap()), ["a.gltf", "a.bin", map, "gone.png"]);

    let obj = format!("mtllib a.mtl\nusemtl a\n{OBJ}");
    let mtl = b"newmtl a\nmap_Bump -bm 2 n.png\nrefl -type sphere r.png\nnewmtl spare\nmap_Kd C:\\k.png\nmap_Pr p.png";
    let files = [
        ("a.obj", obj.as_bytes()),
        ("a.mtl", mtl),
        ("n.png", b""),
        ("r.png", b""),
        ("k.png", b""),
        ("p.png", b""),
    ];
    assert_eq!(names(load(&files).unwrap()), files.map(|file| file.0));
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_are_compared_as_bytes() {
    use std::os::unix::ffi::OsStrExt;
    let root = tempfile::tempdir().unwrap();
    // In Shift JIS, a backslash is the second byte of this character.
    let (red, blue) = (b"\x95\\.png", b"\xc0\xb6.png");
    let mut gltf = Gltf::textured(&[], json!({}));
    gltf.json["images"][0] = json!({"uri": "@"});
    let gltf = gltf.embedded().split(|&byte| byte == b'@').collect::<Vec<_>>().join(&blue[..]);
    let obj =
        [b"mtllib \xba.mtl\nusemtl \xba\xec\n", OBJ.as_bytes(), b"usemtl \xc0\xb6\nf 1/1 2/2 3/3\n"].concat();
    let mtl = [b"newmtl \xba\xec\nmap_Kd ", &red[..], b"\nnewmtl \xc0\xb6\nmap_Kd ", blue].concat();
    for (name, bytes) in [
        (&red[..], png(1, &[RED])),
        (blue, png(1, &[BLUE])),
        (b"a.gltf", gltf),
        (b"a.obj", obj),
        (b"\xba.mtl", mtl),
    ] {
        std::fs::write(root.path().join(std::ffi::OsStr::from_bytes(name)), bytes).unwrap();
    }
    let [gltf, obj] =
        ["a.gltf", "a.obj"].map(|it| Model::load(&root.path().join(it), &Default::default()).unwrap());
    assert_eq!(
        [(&gltf, 0), (&obj, 0), (&obj, 1)].map(|(model, it)| texel(model, it, [0.0; 2])),
        [BLUE, RED, BLUE]
    );
    assert_eq!((&*obj.materials[0].name, obj.notes.len()), ("%BA%EC", 0));
}
