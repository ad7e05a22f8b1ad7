//! The viewer and its window system.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use tensen::scene::Scene;

use super::{Desktop, KillOnDrop, terminate};
use crate::common;
use crate::viewer::{SCENE, drag_a_slider, opened};

#[test]
fn unsaved_edits_survive_a_broken_connection() {
    let mut desktop = opened();
    drag_a_slider(&desktop);
    desktop.wait_until_idle();
    desktop.server.kill().unwrap();
    desktop.expect_exit(1);
    assert_eq!(desktop.read("scene.toml"), SCENE);
    let rescued = Scene::open(desktop.path("scene.unsaved.toml")).unwrap();
    assert!(rescued.objects[0].look.glitch.as_ref().unwrap().offset > 7.0);
}

#[test]
fn a_name_is_pasted_from_another_program() {
    let mut desktop = opened();
    desktop.save("pasted.toml", SCENE);
    let xclip = |mode: &str| {
        let mut command = Command::new("xclip");
        command
            .args([mode, "-selection", "clipboard"])
            .env("DISPLAY", &desktop.display)
            .stderr(Stdio::null());
        command
    };
    let mut owner = KillOnDrop(xclip("-quiet").stdin(Stdio::piped()).spawn().expect("xclip is installed"));
    owner.0.stdin.take().unwrap().write_all(b"pasted.toml").unwrap();
    desktop.wait("the clipboard", || xclip("-out").output().unwrap().stdout == b"pasted.toml");
    for keys in ["key ctrl+o", "key ctrl+a", "key ctrl+v", "key Return"] {
        desktop.wait_until_idle();
        desktop.act(keys);
    }
    desktop.wait_for_line("opened pasted.toml", 1);
    desktop.quit();
}

#[test]
fn it_plays_and_reloads_on_wayland() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scene.toml"), SCENE).unwrap();
    let command = |program: &str| {
        let mut command = Command::new(program);
        command.current_dir(&folder).env("XDG_RUNTIME_DIR", folder.path()).env_remove("WAYLAND_SOCKET");
        command.env_remove("DISPLAY");
        command
    };
    let weston = "--backend=headless-backend.so --idle-time=0 --use-pixman --no-config --socket=test";
    let server =
        command("weston").args(weston.split(' ')).stderr(Stdio::null()).spawn().expect("weston is installed");
    let mut viewer = command(env!("CARGO_BIN_EXE_tensen"));
    viewer.args("view scene.toml --validate --log --samples 1 --device".split(' ')).arg(common::device());
    viewer.env("WAYLAND_DISPLAY", "test").stderr(File::create(folder.path().join("log")).unwrap());

    let mut desktop = Desktop { folder, server, display: String::new(), viewer: None, window: String::new() };
    desktop.wait("the compositor", || desktop.path("test").exists());
    desktop.viewer = Some(viewer.spawn().unwrap());
    desktop.wait("time to run", || desktop.frame().number > 20 && desktop.frame().time > 0.2);
    desktop.save("scene.toml", &SCENE.replace("cube", "torus"));
    desktop.wait_for_line("reloaded scene.toml", 1);
    let reloaded = desktop.frame().number;
    desktop.wait("more frames", || desktop.frame().number > reloaded + 10);
    terminate(desktop.viewer.as_ref().unwrap());
    desktop.expect_exit(130);
}
