//! Sequences and animations, through the binary.

use std::collections::HashSet;
use std::process::{Command, Stdio};
use std::time::Duration;

use glam::Vec2;
use tensen::asset::Image;
use tensen::output::{Encoding, Recording, Target, Timeline};
use tensen::scene::{Object, Scene, World};

use crate::command::{Folder, assert_failed};
use crate::common::pixel;

#[test]
fn a_range_has_the_bytes_of_the_whole_run() {
    // The loop is 16 frames here, so the range holds those on which marks are steered to wrap.
    for (options, whole) in [("--time 1.5", "--frames 16"), ("--turntable --loop 0.8 --fps 20", "")] {
        let folder = Folder::new();
        folder.run(&format!("render s.toml --set ring.outline.speed=9 {options} {whole} -o all%02d.png"));
        folder.run(&format!(
            "render s.toml --set ring.outline.speed=9 {options} --frames 11..15 -o part%02d.png"
        ));
        assert_eq!(folder.names().len(), 16 + 4 + 1);
        for number in 11..15 {
            let part = folder.read(&format!("part{number}.png"));
            assert!(part == folder.read(&format!("all{number}.png")), "{options}: frame {number}");
            assert!(part != folder.read(&format!("all{}.png", number + 1)));
        }
    }
}

#[test]
fn frame_k_is_at_time_plus_k_over_fps() {
    let folder = Folder::new();
    let line = "render s.toml --turntable";
    folder.run(&format!("{line} --time -1 --fps 4 --frames 10..12 -o new/%d.png"));
    folder.run(&format!("{line} --time 1.75 -o still.png"));
    assert!(
        folder.read("new/11.png") == folder.read("still.png")
            && folder.read("new/10.png") != folder.read("still.png")
    );
}

#[test]
fn a_turntable_circles_in_eight_seconds_and_counts_down_to_its_wrap() {
    let world = World::load(Scene::of([Object::shape("cube")])).unwrap();
    let timeline = Timeline { turntable: true, ..Timeline::default() };
    let shots = [0, 120, 239, 240].map(|number| timeline.shot(number, &world, [16, 9]));
    assert_eq!(shots.each_ref().map(|shot| shot.wrap_in), [240, 120, 1, 240].map(Some));
    let [first, opposite, _, again] = shots.map(|shot| shot.view.unwrap());
    assert_eq!(first, again);
    let across = (first.position - first.target) + (opposite.position - opposite.target);
    assert!(across.x.hypot(across.z) < 1e-9 && first.position.y == opposite.position.y);
}

#[test]
fn a_turntable_keeps_a_long_model_in_frame() {
    let folder = Folder::new();
    folder.write("bar.toml", "background = 'transparent'\n[[object]]\nshape = 'cube'\nscale = [1, 1, 5]");
    folder.run("render bar.toml --size 64x48 --turntable --fps 2 -o %d.png");
    for number in 0..16 {
        let image = folder.image(&format!("{number}.png"));
        let mut border =
            (0..64).flat_map(|x| [(x, 0), (x, 47)]).chain((0..48).flat_map(|y| [(0, y), (63, y)]));
        assert!(border.all(|(x, y)| pixel(&image, x, y)[3] == 0), "frame {number} is cropped");
        assert_eq!(pixel(&image, 32, 24)[3], 255);
    }
}

/// The centres of the patches of bright pixels.
fn dots(image: &Image) -> Vec<Vec2> {
    let spots = (0..image.height).flat_map(|y| (0..image.width).map(move |x| (x, y)));
    let mut bright: HashSet<_> = spots.filter(|&(x, y)| pixel(image, x, y)[1] > 128).collect();
    let mut centres = Vec::new();
    while let Some(&seed) = bright.iter().next() {
        let (mut open, mut sum, mut count) = (vec![seed], Vec2::ZERO, 0.0);
        while let Some((x, y)) = open.pop() {
            if bright.remove(&(x, y)) {
                (sum, count) = (sum + Vec2::new(x as f32, y as f32), count + 1.0);
                open.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
        centres.push(sum / count);
    }
    centres
}

#[test]
fn dots_do_not_jump_where_a_turntable_wraps() {
    let folder = Folder::new();
    let egg = "shape = 'sphere'\nscale = [1, 0.7, 0.5]\nrotation = [20, 0, 35]\nhidden = {}";
    folder.write(
        "egg.toml",
        format!("reference_height = 120\n[[object]]\n{egg}\noutline = {{ color = '#fff', width = 4, period = 16 }}"),
    );
    folder.run("render egg.toml --size 160x120 --turntable --fps 15 -o %d.png");
    let frames: Vec<_> = (0..120).map(|number| dots(&folder.image(&format!("{number}.png")))).collect();
    assert!(frames.iter().all(|dots| dots.len() > 8));
    let step = |number: usize| {
        let (from, to) = (&frames[number], &frames[(number + 1) % 120]);
        let nearest = |dot: &Vec2| from.iter().map(|it| it.distance(*dot)).fold(f32::MAX, f32::min);
        to.iter().map(nearest).sum::<f32>() / to.len() as f32
    };
    // An ellipsoid looks the same after half a turn, so the step there is the natural one.
    let (wrap, natural) = (step(119), step(59).max(step(0)));
    assert!(wrap < natural + 0.5, "dots move {wrap} px at the wrap, and {natural} px elsewhere");
}

#[test]
fn every_animation_holds_one_turn() {
    let folder = Folder::new();
    for name in ["a.gif", "a.apng", "a.mp4", "a.webm"] {
        folder.run(&format!("render s.toml --turntable --fps 1 -o {name}"));
        let probe = "-v error -count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0";
        let output = Command::new("ffprobe").args(probe.split(' ')).arg(folder.path(name)).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "96,54,8", "{name}");
    }
    folder.run("render s.toml --turntable --fps 1 --columns 4 -o a.sheet.png");
    assert_eq!((folder.image("a.sheet.png").width, folder.names().len()), (4 * 96, 7));
}

#[test]
#[cfg(unix)]
fn an_interrupt_keeps_the_old_file_and_leaves_no_other() {
    for (name, signal) in [("a.gif", "INT"), ("a.mp4", "TERM")] {
        let folder = Folder::new();
        folder.write(name, "old");
        let line = format!("render s.toml --frames 100000 -o {name}");
        let child = folder.command(&line).stderr(Stdio::piped()).spawn().unwrap();
        // The draft that lasts is the one that frames go into.
        let mut seen = Vec::new();
        for _ in 0..600 {
            std::thread::sleep(Duration::from_millis(200));
            let before = std::mem::replace(&mut seen, folder.names());
            if seen.len() > 2 && seen == before {
                break;
            }
        }
        Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())).status().unwrap();
        assert_failed(&child.wait_with_output().unwrap(), 130, "interrupted");
        assert_eq!((folder.names(), folder.read(name)), (vec![name.into(), "s.toml".into()], b"old".into()));
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_keeps_the_old_file_and_leaves_no_other() {
    // A limit on the size of files makes writes fail as a full disk does. It binds a whole process, and
    // stops some drivers, so this test runs itself again to record noise under it.
    if let Ok(name) = std::env::var("TENSEN_TEST_FULL_DISK") {
        let timeline = Timeline { frames: 0..if name == "a.png" { 1 } else { 4 }, ..Timeline::default() };
        let (target, mut random) = (Target::new(&name).unwrap(), fastrand::Rng::with_seed(1));
        let mut noise =
            || Image { width: 64, height: 64, rgba: (0..64 * 64 * 4).map(|_| random.u8(..)).collect() };
        let recorded =
            Recording::new(&target, &timeline, [64, 64], &Encoding::default()).and_then(|mut recording| {
                timeline.frames.clone().try_for_each(|_| recording.push(noise()))?;
                recording.finish(|| Ok(()))
            });
        let error = recorded.unwrap_err().to_string();
        return assert!(error.contains(&format!("cannot write {}", name.trim_end_matches("png"))), "{error}");
    }
    for name in ["a.png", "a.gif", "a.apng", "a.sheet.png", "a.mp4"] {
        let folder = Folder::new();
        folder.write(name, "old");
        let output = (Command::new("sh").args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" a_full_disk"]))
            .arg(std::env::current_exe().unwrap())
            .env("TENSEN_TEST_FULL_DISK", name)
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("ok. 1 passed"), "{name}: {said}");
        assert_eq!((folder.names(), folder.read(name)), (vec![name.into(), "s.toml".into()], b"old".into()));
    }
}

#[test]
fn with_no_frames_an_animation_lasts_as_long_as_the_scene_moves() {
    let folder = Folder::new();
    let keys = |end: f64| {
        let key =
            |time, x| format!("[[camera.key]]\ntime = {time}\nposition = [{x}, 0, 5]\ntarget = [0, 0, 0]\n");
        folder.write(
            "keys.toml",
            format!("[camera]\nperiod = {end}\n{}{}[[object]]\nshape = 'cube'", key(0.0, 0), key(1.0, 2)),
        );
    };
    keys(1.5);
    folder.run("render keys.toml --fps 4 -o keys/%d.png");
    folder.run("render s.toml --fps 4 -o still/%d.png");
    let count = |name| std::fs::read_dir(folder.path(name)).unwrap().count();
    assert_eq!([count("keys"), count("still")], [6, 1]);
    keys(3600.0);
    folder.fails("render keys.toml --fps 1000 -o a.apng", 2, "--frames");
}
