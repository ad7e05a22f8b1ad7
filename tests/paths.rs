//! Paths as each system's users write them: with spaces and accents, and on Windows with drives and backslashes.

use std::fs;
use std::path::Path;

use tensen::scene::{Scene, World};

use crate::command::{Folder, assert_failed};
use crate::common::pixel;

const ART: &str = "Zoë's art";

/// A red triangle in [`ART`], whose library names its texture as `texture` spells the whole path.
fn with_model(texture: impl Fn(&Path) -> String) -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path(ART).join("peaux d'été")).unwrap();
    let image = folder.path(ART).join("peaux d'été").join("rouge.png");
    image::save_buffer(&image, &[255, 0, 0], 1, 1, image::ColorType::Rgb8).unwrap();
    folder.write(&format!("{ART}/pièce.mtl"), format!("newmtl a\r\nmap_Kd {}\r\n", texture(&image)));
    let faces = "v -1 -1 0\r\nv 1 -1 0\r\nv 0 1 0\r\nvt 0 0\r\nf 1/1 2/1 3/1\r\n";
    folder.write(&format!("{ART}/pièce.obj"), format!("mtllib pièce.mtl\r\nusemtl a\r\n{faces}"));
    folder
}

fn whole(path: &Path) -> String {
    path.display().to_string()
}

fn url(path: &Path) -> String {
    format!("file:///{}", whole(path).replace('\\', "/").trim_start_matches('/'))
}

#[test]
fn a_model_renders_however_its_paths_are_spelt() {
    let spellings: [&dyn Fn(&Path) -> String; 3] = [&whole, &url, &|_| r"peaux d'été\rouge.png".into()];
    for texture in spellings {
        let folder = with_model(texture);
        let (model, output) = (folder.path(ART).join("pièce.obj"), folder.path(ART).join("vue %d.png"));
        // On Windows that starts with `\\?\`.
        for model in [model.canonicalize().unwrap(), model] {
            let run = folder.command("render --effect unlit").arg(model).arg("-o").arg(&output).output();
            let said = String::from_utf8(run.unwrap().stderr).unwrap();
            assert!(!said.contains("error") && !said.contains("missing"), "{said}");
            assert_eq!(pixel(&folder.image(&format!("{ART}/vue 0.png")), 48, 27), [255, 0, 0, 255]);
        }
    }
}

#[test]
fn a_texture_in_an_allowed_folder_is_found_by_its_url() {
    let other = Folder::new();
    let image = other.path("vert.png");
    image::save_buffer(&image, &[0, 255, 0], 1, 1, image::ColorType::Rgb8).unwrap();
    let folder = with_model(|_| url(&image));
    let mut command = folder.command("render --effect unlit -o a.png");
    let output = command.arg(Path::new(ART).join("pièce.obj")).arg("--allow").arg(other.path("")).output();
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(!said.contains("error") && !said.contains("missing"), "{said}");
    assert_eq!(pixel(&folder.image("a.png"), 48, 27), [0, 255, 0, 255]);
}

#[test]
fn a_scene_saved_in_another_folder_names_its_model_with_forward_slashes() {
    let folder = with_model(whole);
    let text = "[[object]]\nmodel = 'pièce.obj'";
    let mut scene = Scene::parse(text, folder.path(ART).join("scène.toml")).unwrap();
    fs::create_dir(folder.path("autre lieu")).unwrap();
    scene.move_to(&folder.path("autre lieu"));
    let model = scene.objects[0].placement.model.clone().unwrap();
    assert_eq!(model.to_str().unwrap(), format!("../{ART}/pièce.obj"));
    World::load(scene).unwrap();
}

#[test]
fn an_input_is_spared_under_any_spelling() {
    let folder = with_model(whole);
    let texture = folder.path(ART).join("peaux d'été").join("rouge.png");
    let mut spellings = vec![whole(&texture), whole(&texture.canonicalize().unwrap())];
    if cfg!(windows) {
        spellings.extend([
            whole(&texture).to_uppercase(),
            whole(&texture).replace('\\', "/"),
            whole(&texture)[2..].into(),
        ]);
    }
    for output in spellings {
        let run =
            folder.command("render").arg(Path::new(ART).join("pièce.obj")).args(["-o", &output]).output();
        assert_failed(&run.unwrap(), 2, "the scene reads this file");
    }
}

/// Windows takes 260 characters at most, unless a path is given to it in another form.
#[test]
fn a_long_path_is_written_and_replaced() {
    let folder = Folder::new();
    let deep = folder.path(&["a long folder's name"; 14].join("/"));
    fs::create_dir_all(&deep).unwrap();
    let path = deep.join("scène.toml");
    tensen::output::write_new(&path, b"old").unwrap();
    tensen::output::write_atomic(&path, b"new").unwrap();
    assert_eq!((fs::read(path).unwrap(), deep.read_dir().unwrap().count()), (b"new".into(), 1));
}

#[test]
fn a_name_that_the_system_refuses_is_refused_before_the_work() {
    let folder = Folder::new();
    let long = format!("{}.gif", "x".repeat(300));
    let names = if cfg!(windows) { vec!["take 12:30.gif", "why?.gif"] } else { vec![&*long] };
    for name in names {
        assert!(tensen::output::check_writable(&folder.path(name)).is_err(), "{name}");
    }
    assert_eq!(folder.names(), ["s.toml"]);
}
