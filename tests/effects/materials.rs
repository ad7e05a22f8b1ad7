//! What surfaces make of a model's own cut-outs and cel shading.

use glam::{vec3, vec4};
use tensen::asset::{Alpha, Cel};

use super::*;
use crate::common::pixel;

fn cut_out(cutoff: f32, alpha: impl FnMut(u32) -> u8) -> Object {
    let rgba = (0..256 * 256).map(alpha).flat_map(|alpha| [220, 30, 30, alpha]).collect();
    let material =
        Material { base_texture: first_texture(), alpha: Alpha::Mask(cutoff), ..Material::default() };
    Object::from_model(card(material, vec![Image { width: 256, height: 256, rgba }])).named("it")
}

#[test]
fn a_cut_out_keeps_its_coverage_and_its_colour_with_distance() {
    for samples in [1, 4] {
        let mut studio = Studio::new([192, 192], samples);
        let mut random = fastrand::Rng::with_seed(1);
        let specks = cut_out(0.5, |_| if random.f32() < 0.3 { 255 } else { 0 });
        let fence = cut_out(0.5, |index| if index % 16 < 2 { 255 } else { 0 });
        let net = cut_out(0.1, |index| if index % 8 < 6 { 200 } else { 0 });
        for (object, right) in [(specks, 0.3), (fence, 0.125), (net, 0.75)] {
            for (effect, height) in [("toon", 4.0), ("unlit", 8.0), ("toon", 16.0), ("unlit", 16.0)] {
                let scene = with(&from_the_front([object.clone()], height), &format!("it.{effect}=true"));
                let image = studio.shoot(&scene, 0.0);
                let share = covered(&image) / f64::powi(384.0 / height, 2);
                assert!((share - right).abs() < 0.02, "{share} for {right} at {height}, {samples} samples");
                let is_red = |it: &[u8; 4]| it[3] == 0 || apart(*it, [220, 30, 30, it[3]]) <= 12;
                assert!(effect == "toon" || pixels(&image).iter().all(is_red));
            }
        }
    }
}

#[test]
fn far_cut_outs_add_up_behind_each_other() {
    let fence = cut_out(0.5, |index| if index % 4 == 0 { 255 } else { 0 });
    let rows = (0..8).map(|row| fence.clone().named(format!("row{row}")).at([0.0, 0.0, -f64::from(row)]));
    let share = covered(&Studio::new([96, 96], 4).shoot(&from_the_front(rows, 8.0), 0.0)) / (24.0 * 24.0);
    assert!(share > 0.7, "{share}");
}

#[test]
fn a_cutoff_of_zero_shows_the_colour_of_clear_texels() {
    let scene = from_the_front([cut_out(0.0, |index| if index % 32 < 16 { 0 } else { 255 })], 1.0);
    let image = Studio::new([32, 32], 4).shoot(&with(&scene, "it.unlit=true"), 0.0);
    assert!(pixels(&image).iter().all(|pixel| *pixel == [220, 30, 30, 255]));
}

#[test]
fn toon_shades_mtoon_as_its_specification_does() {
    let mut studio = Studio::new([16, 16], 1);
    let (base, shade, emissive) = (vec4(0.8, 0.6, 0.2, 1.0), vec3(0.1, 0.5, 0.9), vec3(0.1, 0.0, 0.05));
    let texel = tensen::style::Color([160, 128, 200]);
    for (shift, scale, sharpness, facing) in [
        (0.0, None, 1.0, 0.1),
        (0.0, None, 1.0, -0.1),
        (-0.5, None, 0.9, 0.3),
        (0.3, None, 0.2, -0.2),
        (0.0, None, 0.0, 0.6),
        (0.0, Some(1.0), 0.2, -0.2),
        (0.1, Some(-0.5), 0.5, 0.3),
    ] {
        let (shift_texture, shift_scale) = (scale.and(first_texture()), scale.unwrap_or(1.0));
        let cel =
            Some(Cel { shade, shade_texture: first_texture(), shift, shift_texture, shift_scale, sharpness });
        let material = Material { base_color: base, emissive, cel, ..Material::default() };
        let image = Image { width: 1, height: 1, rgba: [&texel.0[..], &[255]].concat() };
        let scene = from_the_front([Object::from_model(card(material, vec![image]))], 1.0);
        let light = format!("light.direction={},0,{}", f32::sqrt(1.0 - facing * facing), -facing);
        // The shift texture is not sRGB.
        let shift = shift + scale.unwrap_or(0.0) * f32::from(texel.0[0]) / 255.0;
        let lit = (0.5 + (facing + shift) / (2.0 - 2.0 * sharpness)).clamp(0.0, 1.0);
        let right = (shade * Vec3::from(texel.linear())).lerp(base.truncate(), lit) + emissive;
        let got = pixel(&studio.shoot(&with(&scene, &light), 0.0), 8, 8);
        assert!(apart(got, encoded(right.extend(1.0))) <= 1, "{got:?} with {shift}, {sharpness}, {facing}");
    }
}
