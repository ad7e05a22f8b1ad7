//! Pictures that depend on what is done to suit other drivers.

use crate::command::Folder;

fn on_swiftshader(folder: &Folder, line: &str) {
    let driver = "/usr/lib/chromium/vk_swiftshader_icd.json";
    let output = folder.command(line).env("VK_DRIVER_FILES", driver).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "it needs SwiftShader, from Debian's chromium-common; .ci/run runs it"]
fn swiftshader_draws_the_showcase_as_lavapipe_does() {
    let folder = Folder::new();
    let line = |device| format!("render --size 640x360 --time 0.1 --device {device} -o {device}.png");
    folder.run(&line("lavapipe"));
    on_swiftshader(&folder, &line("swiftshader"));

    let [one, other] = ["lavapipe.png", "swiftshader.png"].map(|name| folder.image(name).rgba);
    let errors: Vec<_> = one.iter().zip(&other).map(|(a, b)| u32::from(a.abs_diff(*b))).collect();
    let mean = errors.iter().sum::<u32>() as f32 / errors.len() as f32;
    // Each rounds vertices in its own way, so edges differ. No area may.
    let differs = |x: usize, y: usize| errors[(y * 640 + x) * 4..][..4].iter().any(|error| *error > 32);
    let blocks = (0..360 / 8).flat_map(|y| (0..640 / 8).map(move |x| (x * 8, y * 8)));
    let worst = blocks.map(|(x, y)| (0..64).filter(|at| differs(x + at % 8, y + at / 8)).count()).max();
    assert!(mean < 0.6 && worst < Some(32), "a mean error of {mean}, and {worst:?} pixels of one block");
}

#[test]
#[ignore = "it needs SwiftShader, from Debian's chromium-common; .ci/run runs it"]
fn swiftshader_has_no_gap_in_a_shadow_between_two_maps() {
    let folder = Folder::new();
    // A roof shades all of the floor that is in view, over many maps.
    folder.write(
        "s.toml",
        "background = '#000'\ncamera = { position = [0, 2, 8], target = [0, 0.5, 0] }\n\
         light = { direction = [0.2, -1, 0.3], shadows = true }\n\
         [[object]]\nshape = 'sphere'\nscale = [400, 0.001, 400]\ntoon = { shade = '#000', bands = 1 }\n\
         [[object]]\nshape = 'sphere'\nposition = [0, 5, 0]\nscale = [900, 1, 900]\nunlit.color = '#000'",
    );
    on_swiftshader(&folder, "render s.toml --size 320x180 --device swiftshader -o s.png");
    assert_eq!(folder.image("s.png").rgba.chunks(4).filter(|pixel| pixel[1] > 64).count(), 0);
}

#[test]
fn thousands_of_copies_of_a_mesh_with_no_colours_are_each_drawn() {
    let folder = Folder::new();
    folder.write("square.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
    let camera = "[camera]\nposition = [49, 49, 9]\ntarget = [49, 49, 0]\northo_height = 100\n";
    let square = |at: u32| {
        let (x, y) = (at % 50 * 2, at / 50 * 2);
        format!("[[object]]\nmodel = 'square.obj'\nposition = [{x}, {y}, 0]\nunlit = {{ color = '#f00' }}\n")
    };
    folder.write("wall.toml", format!("{camera}{}", (0..2500).map(square).collect::<String>()));
    folder.run("render wall.toml --size 50x50 --samples 1 -o wall.png");
    let image = folder.image("wall.png");
    assert!(image.rgba[0] > 128 && image.rgba.chunks(4).all(|pixel| pixel == &image.rgba[..4]));
}
