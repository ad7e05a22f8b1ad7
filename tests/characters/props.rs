//! `attach`.

use glam::{DMat4, DVec3};
use tensen::asset::Bounds;
use tensen::render::Shot;
use tensen::scene::Scene;

use super::arm::{self, Arm, about_z};
use super::{corners, refused, world};
use crate::common;
use crate::models::fixture::assert_near;

/// A gem on a sword in a hand. Each comes before what carries it.
fn armed(model: &str) -> String {
    format!(
        "[[object]]\nshape = 'sphere'\nposition = [0, 2, 0]\nattach.to = 'sword'\n\
         [[object]]\nname = 'sword'\nshape = 'cube'\nscale = 0.25\nposition = [0.5, 0, 0]\nattach = {{ to = 'arm', joint = 'hand' }}\n\
         [[object]]\nmodel = '{model}'\nanimation = 0\nscale = 2\nspin = [0, 40, 0]\nposition = [5, 0, 0]\njoint.hand = [0, 0, 20]\n"
    )
}

#[test]
fn a_prop_follows_its_joint_at_its_own_size_in_any_units() {
    let folder = arm::folder();
    for model in ["arm.glb", "arm.fbx"] {
        let world = world(&folder, &armed(model));
        for time in [0.0, 0.8, 1.7] {
            let mut arm = Arm::waving(time);
            arm.turns[2] = about_z(20.0);
            let hero = DMat4::from_translation(DVec3::X * 5.0)
                * DMat4::from_rotation_y((40.0 * time).to_radians())
                * DMat4::from_scale(DVec3::splat(2.0));
            let gem = hero
                * arm.joints()[2]
                * DMat4::from_translation(DVec3::new(0.5, 0.5, 0.0))
                * DMat4::from_scale(DVec3::splat(0.25));
            let actual = DVec3::AXES.map(|it| world.transform(0, time).transform_point3(it));
            assert_near(&actual, &DVec3::AXES.map(|it| gem.transform_point3(it)), 1e-5);
        }
        let seen = Bounds::around((0..200).flat_map(|step| corners(&world, 1, f64::from(step) * 0.093)));
        assert!(world.sweep(1).contains(seen) && world.sweep(1).radius() < 1.5 * seen.radius());
        assert!(world.actors.iter().all(|it| !it.still));
    }
}

#[test]
fn a_prop_is_drawn_where_it_is_carried_and_stays_in_frame() {
    let folder = arm::folder();
    let text = "background = 'black'\n[[object]]\nmodel = 'arm.glb'\nanimation = 0\nhidden = {}\n\
                [[object]]\nshape = 'sphere'\nscale = 0.5\nposition = [2, 0, 0]\nunlit = {}\nattach = { to = 'arm', joint = 'hand' }";
    let (scene, times) = (Scene::parse(text, folder.path("scene.toml")).unwrap(), [0.0, 1.0, 1.95]);
    let view = common::world(scene.clone()).view(0.0, 1.0);
    for (frame, time) in
        common::frames(scene, &common::options([96, 96], 1), times.map(Shot::at)).iter().zip(times)
    {
        let lit: Vec<_> = (0..96 * 96)
            .filter(|it| frame.image.rgba[it * 4] > 128)
            .map(|it| DVec3::new((it % 96) as f64, (it / 96) as f64, 0.0))
            .collect();
        let at = view.project(Arm::waving(time).joints()[2].transform_point3(DVec3::X * 2.0)).unwrap() * 96.0;
        assert_near(
            &[lit.iter().sum::<DVec3>() / lit.len() as f64],
            &[DVec3::new(47.5 + at.x, 47.5 - at.y, 0.0)],
            0.5,
        );
    }
}

#[test]
fn a_circle_and_a_wrong_name_are_errors() {
    let (folder, text) = (arm::folder(), armed("arm.glb"));
    refused(&folder, &format!("{text}attach.to = 'sword'"), &["circle", "\"sword\" to \"arm\" to \"sword\""]);
    refused(&folder, &format!("{text}attach.to = 'arm'"), &["circle"]);
    refused(&folder, &text.replace("to = 'arm'", "to = 'amr'"), &["scene.toml:10", "did you mean \"arm\""]);
    refused(&folder, &text.replace("'hand'", "'foot'"), &["sword", "attach.joint", "hips"]);
    refused(&folder, &format!("{text}[[object]]\nmodel = 'arm.fbx'"), &["several objects"]);
    let link = |nth| format!("[[object]]\nname = 'o{nth}'\nshape = 'cube'\nattach.to = 'o{}'\n", nth + 1);
    refused(
        &folder,
        &((0..300).map(link).collect::<String>() + "[[object]]\nname = 'o300'\nshape = 'cube'"),
        &["256"],
    );
}
