//! Output files, from made-up frames, read back by other decoders.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;
use tensen::asset::Image;
use tensen::output::{Encoding, Recording, Target, Timeline, write_atomic, write_new};
use tensen::{Error, ErrorKind};

fn paint([width, height]: [u32; 2], mut color: impl FnMut(u32, u32) -> [u8; 4]) -> Image {
    Image { width, height, rgba: (0..width * height).flat_map(|at| color(at % width, at / width)).collect() }
}

const PINK: [u8; 4] = [255, 51, 153, 255];

/// A flat pink square that moves over a two-way gradient of thousands of colours.
fn square_on_gradient(frame: u32) -> Image {
    paint([128, 96], |x, y| match (x.wrapping_sub(5 * frame), y.wrapping_sub(30)) {
        (0..24, 0..24) => PINK,
        _ => [(20 + x / 2) as u8, (60 + y) as u8, (220 - y) as u8, 255],
    })
}

/// A square that moves over nothing.
fn square_alone(frame: u32) -> Image {
    paint([33, 17], |x, y| if x.wrapping_sub(4 * frame) < 8 && (4..12).contains(&y) { PINK } else { [0; 4] })
}

fn begin(path: &Path, frames: &[Image], fps: f64, encoding: &Encoding) -> Recording {
    let timeline = Timeline { fps, frames: 0..frames.len() as u32, ..Timeline::default() };
    let size = [frames[0].width, frames[0].height];
    let mut recording = Recording::new(&Target::new(path).unwrap(), &timeline, size, encoding).unwrap();
    frames.iter().for_each(|frame| recording.push(frame.clone()).unwrap());
    recording
}

fn record(path: &Path, frames: &[Image], fps: f64, encoding: &Encoding) {
    begin(path, frames, fps, encoding).finish(|| Ok(())).unwrap();
}

/// The frames as a viewer composes them, by ffmpeg.
fn play(path: &Path, [width, height]: [u32; 2], decoder: &[&str]) -> Vec<Image> {
    let output = (Command::new("ffmpeg").args(["-v", "error"]).args(decoder).arg("-i").arg(path))
        .args(
            "-vf settb=1,setpts=N -r 1 -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -"
                .split(' '),
        )
        .output()
        .unwrap();
    assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    output
        .stdout
        .chunks((width * height * 4) as usize)
        .map(|rgba| Image { width, height, rgba: rgba.into() })
        .collect()
}

fn round_trip(name: &str, frames: &[Image], encoding: &Encoding) -> Vec<Image> {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    record(&path, frames, 30.0, encoding);
    let played = play(&path, [frames[0].width, frames[0].height], &[]);
    assert_eq!(played.len(), frames.len());
    played
}

fn pixel(image: &Image, x: u32, y: u32) -> [u8; 4] {
    image.rgba.as_chunks().0[(y * image.width + x) as usize]
}

#[test]
fn a_gif_of_few_colours_is_lossless_at_full_quality() {
    let mut random = fastrand::Rng::with_seed(7);
    // The largest is compressed in several bands, and fills the dictionary many times.
    for (size, colors) in [([1, 1], 2), ([7, 3], 3), ([97, 61], 255), ([700, 500], 9)] {
        let palette: Vec<_> =
            (0..colors).map(|_| [random.u8(..), random.u8(..), random.u8(..), 255]).collect();
        let mut frames = vec![paint(size, |_, _| palette[random.usize(..colors)])];
        for changes in [0.0, 0.001, 0.5] {
            let last = frames.last().unwrap();
            let next = |x, y| {
                if random.f32() < changes { palette[random.usize(..colors)] } else { pixel(last, x, y) }
            };
            frames.push(paint(size, next));
        }
        frames.push(paint(size, |_, _| palette[0]));
        let played = round_trip("a.gif", &frames, &Encoding { quality: 100, ..Encoding::default() });
        assert!(played == frames, "{size:?}");
    }
}

#[test]
fn a_gif_keeps_flat_colours_and_gradients_and_still_areas_do_not_shimmer() {
    let frames: Vec<_> = (0..8).map(square_on_gradient).collect();
    let played = round_trip("a.gif", &frames, &Encoding::default());
    for ((shown, source), number) in played.iter().zip(&frames).zip(0..) {
        assert!((1..23).all(|step| pixel(shown, 5 * number + step, 30 + step) == PINK));
        let errors: Vec<_> =
            shown.rgba.iter().zip(&source.rgba).map(|(a, b)| u32::from(a.abs_diff(*b))).collect();
        let (mean, worst) =
            (errors.iter().sum::<u32>() as f32 / errors.len() as f32, errors.iter().max().unwrap());
        assert!(mean < 1.5 && *worst < 24, "frame {number} is off by {mean}, and at most {worst}");
        assert!((0..128).all(|x| (0..29).all(|y| pixel(shown, x, y) == pixel(&played[0], x, y))));
    }
}

#[test]
fn a_gif_stores_only_changes_and_keeps_time() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.gif");
    for fps in [30, 24, 12, 50] {
        record(
            &path,
            &(0..fps).map(|it| square_on_gradient(it / 2)).collect::<Vec<_>>(),
            fps.into(),
            &Encoding::default(),
        );
        let decoder = gif::DecodeOptions::new().read_info(File::open(&path).unwrap()).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
        assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 100);
        assert!(frames.iter().all(|frame| frame.delay >= 2 && frame.palette.is_none()));
        assert!(frames[1..].iter().all(|frame| frame.width <= 31 && frame.height <= 26));
    }
}

#[test]
fn a_lower_quality_makes_a_smaller_gif() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.gif");
    let bytes = [100, 90, 50].map(|quality| {
        record(&path, &[square_on_gradient(0)], 30.0, &Encoding { quality, ..Encoding::default() });
        fs::metadata(&path).unwrap().len()
    });
    assert!(bytes[0] > bytes[1] && bytes[1] > bytes[2], "{bytes:?}");
}

#[test]
fn a_see_through_gif_leaves_no_trail() {
    let frames: Vec<_> = (0..5).map(square_alone).collect();
    for (shown, source) in round_trip("a.gif", &frames, &Encoding::default()).iter().zip(&frames) {
        assert!(
            shown.rgba.chunks(4).zip(source.rgba.chunks(4)).all(|(a, b)| a == b || (a[3], b[3]) == (0, 0))
        );
    }
}

#[test]
fn an_apng_is_lossless_and_keeps_time() {
    for frames in [[0, 1, 1, 5, 2].map(square_alone), [0, 9, 9, 1, 2].map(square_on_gradient)] {
        assert!(round_trip("a.apng", &frames, &Encoding::default()) == frames);
    }
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.apng");
    for fps in [30.0, 29.97, 0.25, 999.5] {
        record(&path, &[0, 1].map(square_alone), fps, &Encoding::default());
        let reader = png::Decoder::new(BufReader::new(File::open(&path).unwrap())).read_info().unwrap();
        let control = reader.info().frame_control.unwrap();
        assert!((f64::from(control.delay_den) / f64::from(control.delay_num) / fps - 1.0).abs() < 1e-4);
    }
}

#[test]
fn a_sprite_sheet_has_each_frame_where_its_json_says() {
    let stem = if cfg!(windows) { "a 'b'" } else { "a \"b\"" };
    let folder = tempdir().unwrap();
    let frames: Vec<_> = (0..7).map(square_alone).collect();
    for (columns, grid) in [(None, [2, 4]), (Some(7), [7, 1]), (Some(3), [3, 3])] {
        record(
            &folder.path().join(format!("{stem}.sheet.png")),
            &frames,
            25.0,
            &Encoding { columns, ..Encoding::default() },
        );
        let text = fs::read_to_string(folder.path().join(format!("{stem}.sheet.json"))).unwrap();
        let json: serde_json::Value = serde_json::from_str(&text).unwrap();
        let sheet = Image::load(&folder.path().join(json["meta"]["image"].as_str().unwrap())).unwrap();
        assert_eq!([sheet.width, sheet.height], [33 * grid[0], 17 * grid[1]]);
        assert_eq!(json["frames"].as_array().unwrap().len(), 7);
        for (entry, frame) in json["frames"].as_array().unwrap().iter().zip(&frames) {
            let [left, top, w, h] =
                ["x", "y", "w", "h"].map(|key| entry["frame"][key].as_u64().unwrap() as u32);
            assert!(paint([w, h], |x, y| pixel(&sheet, left + x, top + y)) == *frame);
            assert_eq!(entry["duration"], 40);
        }
    }
}

#[test]
fn videos_keep_their_colours_at_odd_sizes_and_webm_its_alpha() {
    let folder = tempdir().unwrap();
    let near = |a: [u8; 4], b: [u8; 4]| a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 5);
    let mp4 = folder.path().join("-a: b.mp4");
    record(&mp4, &vec![paint([33, 17], |_, _| PINK); 3], 30.0, &Encoding::default());
    let played = play(&mp4, [34, 18], &[]);
    assert_eq!(played.len(), 3);
    assert!(near(pixel(&played[2], 9, 9), PINK) && near(pixel(&played[2], 33, 17), PINK));

    let webm = folder.path().join("a.webm");
    record(&webm, &[0, 1, 2].map(square_alone), 30.0, &Encoding { transparent: true, ..Encoding::default() });
    let played = play(&webm, [33, 17], &["-c:v", "libvpx-vp9"]);
    assert_eq!(played.len(), 3);
    assert!(pixel(&played[2], 12, 8)[3] > 250 && pixel(&played[2], 28, 8)[3] < 5);
    let corner = pixel(&played[2], 8, 4);
    assert!(
        corner.iter().zip(PINK).all(|(got, wanted)| got.abs_diff(wanted) < 20),
        "a dark edge: {corner:?}"
    );
}

#[test]
fn an_unfinished_recording_keeps_the_old_file_and_leaves_nothing_else() {
    for name in ["a.gif", "a.apng", "a.sheet.png", "a.mp4", "a.webm"] {
        let folder = tempdir().unwrap();
        let (path, frames) = (folder.path().join(name), [0, 1].map(square_on_gradient));
        fs::write(&path, "old").unwrap();
        drop(begin(&path, &frames, 30.0, &Encoding::default()));
        if name == "a.gif" {
            let stop = || Err(Error::new(ErrorKind::Interrupted, "stop"));
            assert!(begin(&path, &frames, 30.0, &Encoding::default()).finish(stop).is_err());
        }
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{name}");
    }
}

#[test]
fn a_finished_render_that_cannot_replace_its_file_is_kept_beside_it() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("a-new.gif"), "mine").unwrap();
    let cases = [("a.gif", &["a-new2.gif"][..]), ("b.sheet.png", &["b-new.sheet.png", "b-new.sheet.json"])];
    for (name, kept) in cases {
        let target = Target::new(path(name)).unwrap();
        let mut recording =
            Recording::new(&target, &Timeline::default(), [33, 17], &Encoding::default()).unwrap();
        recording.push(square_alone(0)).unwrap();
        // As a player holds a file: others may read it, and no more.
        #[cfg(windows)]
        let _player =
            std::os::windows::fs::OpenOptionsExt::share_mode(File::options().create_new(true).write(true), 1)
                .open(path(name))
                .unwrap();
        #[cfg(not(windows))]
        fs::create_dir(path(name)).unwrap();
        let error = recording.finish(|| Ok(())).unwrap_err().to_string();
        assert!(kept.iter().all(|name| error.contains(name) && path(name).is_file()), "{error}");
        assert_eq!(Image::load(&path(kept[0])).unwrap().width, 33);
    }
    assert_eq!(fs::read(path("a-new.gif")).unwrap(), b"mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [real, link, plain] = ["real", "link", "plain"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    write_new(&real, b"first").unwrap();
    assert_eq!(mode(&real), mode(&plain));
    assert!(write_new(&real, b"second").is_err());

    symlink(&real, &link).unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    write_atomic(&link, b"third").unwrap();
    assert!(link.is_symlink() && mode(&real) == 0o640);

    fs::set_permissions(&real, PermissionsExt::from_mode(0o444)).unwrap();
    assert!(write_atomic(&real, b"fourth").unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&real).unwrap(), b"third");
}

#[test]
#[cfg(unix)]
fn a_link_to_no_file_yet_is_written_through() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("out")).unwrap();
    let links = [("a", "out/b"), ("out/b", "../real"), ("lost", "none/a"), ("circle", "circle")];
    let [chain, _, lost, circle] = links.map(|(name, to)| {
        std::os::unix::fs::symlink(to, folder.path().join(name)).unwrap();
        folder.path().join(name)
    });
    assert!(write_new(&chain, b"new").is_err());
    write_atomic(&chain, b"new").unwrap();
    assert_eq!(fs::read(folder.path().join("real")).unwrap(), b"new");
    assert!(write_atomic(&lost, b"new").unwrap_err().to_string().contains("no folder"));
    assert!(write_atomic(&circle, b"new").unwrap_err().to_string().contains("circle"));
    assert!(links.iter().all(|(name, _)| folder.path().join(name).is_symlink()));
}

#[test]
fn glass_in_a_gif_covers_as_much_as_its_alpha_and_solid_edges_stay_clean() {
    let covered = |image: &Image, x, y| pixel(image, x, y)[3] == 255;
    for alpha in [5, 30, 77, 128, 200] {
        // A pane, and a faint line beside it.
        let glass = |x, y| (4..44).contains(&y) && ((4..44).contains(&x) || x == 50);
        let frame = paint([56, 48], |x, y| [255, 51, 153, if glass(x, y) { alpha } else { 0 }]);
        let shown = round_trip("a.gif", &[frame], &Encoding::default()).remove(0);
        let share =
            (0..32 * 32).filter(|at| covered(&shown, 8 + at % 32, 8 + at / 32)).count() as f32 / 1024.0;
        assert!(share > 0.0 && (share - f32::from(alpha) / 255.0).abs() < 1.0 / 16.0, "{alpha}: {share}");
        assert!((4..44).all(|y| covered(&shown, 50, y) == (alpha > 5) && !covered(&shown, 47, y)));
    }
    // A slanted edge, as anti-aliasing leaves it.
    let alpha = |x: u32, y: u32| (255.0 * (x as f32 - y as f32 / 7.0 - 3.0)) as u8;
    let frame = paint([16, 48], |x, y| [255, 51, 153, alpha(x, y)]);
    let shown = round_trip("a.gif", &[frame], &Encoding::default()).remove(0);
    assert!((0..16).all(|x| (0..48).all(|y| covered(&shown, x, y) == (alpha(x, y) >= 128))));
}

#[test]
fn videos_say_what_their_colours_mean() {
    let folder = tempdir().unwrap();
    for name in ["a.mp4", "a.webm"] {
        let path = folder.path().join(name);
        record(&path, &[0, 1].map(square_on_gradient), 30.0, &Encoding::default());
        let probe = "-v error -show_entries stream=color_range,color_space,color_transfer,color_primaries -of csv=p=0";
        let output = Command::new("ffprobe").args(probe.split(' ')).arg(&path).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "tv,bt709,iec61966-2-1,bt709", "{name}");
    }
}
