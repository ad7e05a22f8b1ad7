//! What no command may do to the user's files, however it ends.

use crate::command::Folder;

/// `fox.obj` with a texture, a numbered one, and maps that tensen has no use for.
fn with_model() -> Folder {
    let folder = Folder::new();
    folder.run("render s.toml -o fox.png");
    for name in ["skin_02.png", "normal.png", "bump.gif", "a.sheet.json", "shine.glb"] {
        folder.write(name, folder.read("fox.png"));
    }
    let unused = "norm normal.png\nbump bump.gif\nmap_Ks a.sheet.json\nmap_Ns shine.glb";
    folder.write("fox.mtl", format!("newmtl fur\nmap_Kd fox.png\nmap_Ke skin_02.png\n{unused}\n"));
    folder.write("fox.obj", "mtllib fox.mtl\nusemtl fur\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    folder
}

fn contents(folder: &Folder) -> Vec<(String, Option<Vec<u8>>)> {
    folder.names().into_iter().map(|name| (name.clone(), std::fs::read(folder.path(&name)).ok())).collect()
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = with_model();
    std::fs::create_dir(folder.path("glsl")).unwrap();
    folder.write("glsl/toon.frag", "mine");
    let before = contents(&folder);
    for line in [
        "render fox.obj -o fox.png",
        "render fox.obj --frames 4 -o skin_%02d.png",
        "render s.toml --set ring.coin.environment=fox.png -o glsl/../fox.png",
        "profile fox.obj --json fox.mtl",
        "profile fox.obj --csv fox.png",
        "profile fox.obj --trace skin_02.png",
        "profile s.toml --shaders glsl --json glsl/toon.frag",
    ] {
        folder.fails(line, 2, "the scene reads this file");
    }
    folder.fails("profile --json s.toml", 2, "times.json");
    folder.fails("profile --csv fox.obj", 2, "times.json");
    folder.fails("profile s.toml --json new --trace ./new", 2, "names this file too");
    assert!(before == contents(&folder));
    folder.run("render fox.obj --frames 2 -o skin_%02d.png");
}

#[test]
fn nor_a_map_that_is_never_opened() {
    let folder = with_model();
    let before = contents(&folder);
    for line in [
        "render fox.obj -o normal.png",
        "render fox.obj -o bump.gif",
        "render fox.obj -o a.sheet.png",
        "export fox.obj -o shine.glb",
    ] {
        folder.fails(line, 2, "the scene reads this file");
    }
    assert!(before == contents(&folder));
}

#[test]
#[cfg(unix)]
fn nor_an_input_behind_a_link() {
    let folder = with_model();
    let links = [
        ("1.png", "s.toml"),
        ("a.mp4", "fox.obj"),
        ("a.glb", "fox.mtl"),
        ("a.json", "s.toml"),
        ("here", "."),
    ];
    for (name, to) in links {
        std::os::unix::fs::symlink(to, folder.path(name)).unwrap();
    }
    std::fs::hard_link(folder.path("fox.png"), folder.path("twin.png")).unwrap();
    let before = contents(&folder);
    for line in [
        "render s.toml --frames 3 -o %d.png",
        "render fox.obj -o a.mp4",
        "render here/fox.obj -o fox.png",
        "render fox.obj -o twin.png",
        "export fox.obj -o a.glb",
        "profile s.toml --json a.json",
    ] {
        folder.fails(line, 2, "the scene reads this file as");
    }
    assert!(before == contents(&folder));
}

#[test]
fn a_percent_sign_in_a_name_stays() {
    let folder = Folder::new();
    folder.run("render s.toml -o 50%discount.png");
    folder.fails("render s.toml --frames 2 -o 50%discount.png", 2, "%04d");
    assert_eq!(folder.names(), ["50%discount.png", "s.toml"]);
}

#[test]
#[cfg(unix)]
fn an_interrupt_does_not_wait_for_the_frame() {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    for name in ["a.apng", "a.sheet.png", "a.mp4"] {
        let folder = Folder::new();
        folder.write(name, "old");
        // The renderer waits for this shader as it would for a slow frame, with the output's draft open.
        std::fs::create_dir(folder.path("glsl")).unwrap();
        let shader = folder.path("glsl/unlit.frag");
        assert!(Command::new("mkfifo").arg(&shader).status().unwrap().success());
        let before = contents(&folder);
        let line = format!("render s.toml --shaders glsl --frames 2 -o {name}");
        let mut child = folder.command(&line).stderr(Stdio::piped()).spawn().unwrap();
        let _held = std::fs::File::options().write(true).open(&shader).unwrap();
        assert!(folder.names().len() > before.len());
        Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap();
        for _ in 0..3000 {
            if child.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        child.kill().unwrap();
        crate::command::assert_failed(&child.wait_with_output().unwrap(), 130, "interrupted");
        assert!(before == contents(&folder), "{:?}", folder.names());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_frame_too_large_for_memory_is_an_error() {
    for (kib, name) in [(8_000_000, "a.png"), (8 << 20, "a.gif"), (3_000_000, "a.png")] {
        let folder = Folder::new();
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("ulimit -v {kib}; exec \"$@\""), "sh", env!("CARGO_BIN_EXE_tensen")])
            .args("render s.toml --device lavapipe --size 16384x16384 --samples 1 -o".split(' '))
            .arg(name)
            .current_dir(folder.path(""))
            .output();
        crate::command::assert_failed(&output.unwrap(), 1, "a smaller --size");
        assert_eq!(folder.names(), ["s.toml"]);
    }
}
