//! A long recording takes no more memory than a short one, the driver's included.

use std::path::Path;
use std::process::{Command, Stdio};

/// The most kilobytes that rendering `frames` of the scene in `folder` ever held.
fn peak(folder: &Path, frames: u32) -> u64 {
    let device = crate::common::device();
    let arguments =
        format!("render all.toml -o %03d.png --size 96x54 --turntable --frames {frames} --device {device}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_tensen"));
    let mut child =
        command.args(arguments.split(' ')).current_dir(folder).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.and_then(|line| line.split_whitespace().next()?.parse().ok()).unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    peak
}

#[test]
fn peak_memory_at_ten_times_the_frames_is_flat_for_every_effect() {
    let folder = tempfile::tempdir().unwrap();
    // A mesh without normals has shaders of its own.
    std::fs::write(folder.path().join("bare.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\nf 3 2 1\n").unwrap();
    // So has a user's effect, whose uniforms here steer nearly all of it.
    let own = "#include \"noise.glsl\"\nuniform float on = 1.0;\n\
               void surface(inout Surface s) { s.color = vec3(on > TIME ? on : fbm(s.box)); }\n\
               bool cutout(Surface s) { return on < TIME - 9.0 && fbm(s.box) > 0.5; }\n\
               void vertex(inout Vertex v) { if (on < TIME - 9.0) v.position *= fbm(v.box); }";
    std::fs::write(folder.path().join("own.glsl"), own).unwrap();
    let mut text = String::from("effects = ['own.glsl']\n[light]\nshadows = true\n[sky]\n");
    let built_in = tensen::style::effects().into_iter().map(|effect| effect.name());
    for (index, name) in built_in.chain(["own", "own]\n[object.outline"]).enumerate() {
        for (row, geometry) in ["shape = 'cube'", "model = 'bare.obj'"].iter().enumerate() {
            text += &format!("[[object]]\n{geometry}\nposition = [{index}, {row}, 0]\n[object.{name}]\n");
        }
    }
    std::fs::write(folder.path().join("all.toml"), text).unwrap();
    // The first run may have to fill the driver's cache of shaders, which takes more.
    let [_, short, long] = [1, 6, 60].map(|frames| peak(folder.path(), frames));
    assert!(short > 0 && long < short + 12_000, "{short} kB grew to {long} kB");
}
