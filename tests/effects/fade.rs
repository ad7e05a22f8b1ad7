//! A switch that fades takes a surface and its shadow away evenly.

use super::*;
use crate::common::pixel;

#[test]
fn a_fading_block_and_its_shadow_are_as_solid_as_the_switch_says() {
    let text = "[camera]\nposition = [0, 9, 0]\ntarget = [0, 0, 0]\nup = [0, 0, -1]\northo_height = 4\n\
                [light]\ndirection = [1, -1, 0]\nshadows = true\n\
                [[switch]]\nname = 'gate'\npressed = [{ from = 1 }]\nfade = 2\n\
                [[object]]\nshape = 'plane'\nscale = 8\ntoon.ramp = ['#000', '#f00']\n\
                [[object]]\nshape = 'cube'\nposition = [-1, 2, 0]\nswitch = 'gate'\nunlit.color = '#00f'";
    let (scene, mut studio) = (scene(text), Studio::new([256, 256], 4));
    studio.shoot(&scene, 0.0);
    for time in [0.5, 1.5, 2.0, 2.5, 3.5] {
        let solid = studio.renderer().world().solidity(1, time, &Default::default()).unwrap() as f32;
        assert_eq!(solid > 0.0 && solid < 1.0, (1.0..3.0).contains(&time));
        let image = studio.again(time);
        assert!(
            apart(pixel(&image, 64, 128), encoded(Vec3::X.lerp(Vec3::Z, solid).extend(1.0))) <= 1,
            "at {time}"
        );
        let shadow = (168..216).flat_map(|x| (104..152).map(move |y| (x, y)));
        let light: f32 =
            shadow.map(|(x, y)| tensen::style::Color([pixel(&image, x, y)[0]; 3]).linear()[0]).sum();
        assert!((1.0 - light / (48.0 * 48.0) - solid).abs() < 0.12, "{light} at {time}");
    }
}
