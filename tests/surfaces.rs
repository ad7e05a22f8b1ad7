//! The plain surfaces, and the frame around them.

use glam::DVec3;
use tensen::render::{Options, Show};

use crate::common::{options, picture, pixel, scene};

fn cube(background: &str, effect: &str) -> tensen::scene::Scene {
    scene(&format!("background = '{background}'\n[[object]]\nshape = 'cube'\n{effect}"))
}

#[test]
fn an_unlit_colour_and_the_background_come_out_as_typed() {
    for samples in [1, 4] {
        let image =
            picture(cube("#102030", "[object.unlit]\ncolor = '#3366cc'"), &options([64, 48], samples));
        assert_eq!(pixel(&image, 32, 24), [0x33, 0x66, 0xcc, 255]);
        assert_eq!(pixel(&image, 0, 0), [0x10, 0x20, 0x30, 255]);
    }
}

#[test]
fn encoders_are_told_of_a_transparent_background_that_leaves_out_a_sky() {
    for background in ["transparent", "#102030"] {
        let scene = cube(background, "[sky]");
        let is_clear = pixel(&picture(scene.clone(), &options([64, 48], 1)), 0, 0)[3] == 0;
        assert_eq!([is_clear, scene.is_transparent()], [background == "transparent"; 2]);
    }
}

#[test]
fn edges_on_a_transparent_background_keep_their_colour() {
    let image = picture(cube("transparent", "[object.unlit]\ncolor = '#3366cc'"), &options([64, 48], 4));
    let seen: Vec<_> = image.rgba.as_chunks::<4>().0.iter().filter(|pixel| pixel[3] > 0).collect();
    assert!(seen.iter().any(|pixel| pixel[3] < 255));
    assert!(seen.iter().all(|pixel| pixel[..3] == [0x33, 0x66, 0xcc]));
}

#[test]
fn a_hidden_object_draws_nothing() {
    let image = picture(cube("transparent", "[object.hidden]"), &options([32, 32], 4));
    assert!(image.rgba.iter().all(|byte| *byte == 0));
}

#[test]
fn normals_and_depth_show_the_face_in_front() {
    let front = || cube("#000", "[camera]\nposition = [0, 0, 3]");
    let show = |show| picture(front(), &Options { show, ..options([33, 33], 1) });
    let [x, y, z, _] = pixel(&show(Show::Normals), 16, 16);
    assert!(x.abs_diff(128) <= 1 && y.abs_diff(128) <= 1 && z == 255);
    let depth = show(Show::Depth);
    assert!(pixel(&depth, 16, 16)[0] > 240 && pixel(&depth, 0, 0)[0] == 0);
}

#[test]
fn a_shadow_falls_where_the_light_is_blocked() {
    let text = "[camera]\nposition = [0, 9, 0]\ntarget = [0, 0, 0]\nup = [0, 0, -1]\northo_height = 8\n\
                [light]\ndirection = [1, -1, 0]\nshadows = true\n\
                [[object]]\nshape = 'plane'\nscale = 8\n[[object]]\nshape = 'sphere'\nposition = [0, 2, 0]";
    let image = picture(scene(text), &options([80, 80], 4));
    let red = |x, y| pixel(&image, x, y)[0];
    assert!(red(60, 40) + 40 < red(20, 40));
    assert_eq!(red(60, 20), red(20, 40));
}

#[test]
fn every_grey_survives_the_trip_through_linear_light() {
    let tile = |n| {
        format!(
            "[[object]]\nshape = 'cube'\nposition = [{n}, 0, 0]\nunlit.color = '#{n:02x}{n:02x}{n:02x}'\n"
        )
    };
    let tiles: String = (0..=255).map(tile).collect();
    let text =
        format!("[camera]\nposition = [127.5, 0, 9]\ntarget = [127.5, 0, 0]\northo_height = 1\n{tiles}");
    for samples in [1, 4] {
        let image = picture(scene(&text), &options([256, 1], samples));
        assert_eq!(
            (0..256).map(|x| pixel(&image, x, 0)[1]).collect::<Vec<_>>(),
            (0..=255).collect::<Vec<u8>>()
        );
    }
}

#[test]
fn clearing_by_copy_gives_the_same_frames() {
    use crate::common::frames;
    for samples in [1, 4] {
        let [one, other] = [true, false].map(|by_copy| {
            let options = Options { clear_by_copy: Some(by_copy), ..options([161, 91], samples) };
            let shots = [0.0, 1.5].map(tensen::render::Shot::at);
            frames(tensen::scene::Scene::builtin(), &options, shots).remove(1).image
        });
        assert!(one == other);
    }
}

#[test]
fn depth_tells_apart_two_millionths_of_any_distance() {
    use tensen::render::Shot;
    use tensen::scene::{Lens, View};
    // A red sheet lies just behind a green one and is drawn after it, so it would win a tie. A speck sets the near plane.
    let sheet = |color, z| {
        format!(
            "[[object]]\nshape = 'plane'\nrotation = [90, 0, 0]\nposition = [0, 0, {z}]\nscale = 300\nunlit.color = '{color}'\n"
        )
    };
    let text = sheet("#0f0", 0.0)
        + &sheet("#f00", -0.002)
        + "[[object]]\nshape = 'cube'\nposition = [0, 9, 900]\nscale = 0.01";
    for by_copy in [false, true] {
        let options = Options { clear_by_copy: Some(by_copy), ..options([64, 64], 4) };
        let mut renderer = crate::common::renderer(scene(&text), &options);
        let mut bytes_from = |z: f64| {
            let view = View::new(DVec3::Z * z, DVec3::ZERO, DVec3::Y, Lens::Perspective { fov: 10.0 });
            let image = renderer.render(&Shot { view: Some(view), ..Shot::at(0.0) }).unwrap().image;
            assert_eq!(pixel(&image, 32, 32), [0, 255, 0, 255], "from {z}");
            renderer.memory().into_iter().find(|it| it.0 == "targets").unwrap().1
        };
        // The format is chosen once, so the targets never change.
        let first = bytes_from(1000.0);
        (901..1000).for_each(|z: i32| assert_eq!(bytes_from(z.into()), first));
        renderer.finish().unwrap();
    }
}
