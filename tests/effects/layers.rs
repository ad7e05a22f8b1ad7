//! See-through layers against the sum that a painter would make on the CPU.

use glam::vec4;
use tensen::asset::Alpha;
use tensen::style::{Pipe, Unlit};

use super::*;
use crate::common::pixel;

fn pane(color: Vec4) -> Object {
    let material =
        Material { base_color: color, alpha: Alpha::Blend, double_sided: true, ..Material::default() };
    Object::from_model(card(material, Vec::new())).with(Unlit::default())
}

/// Straight colours, from the front.
fn over(layers: impl IntoIterator<Item = Vec4>) -> Vec4 {
    layers.into_iter().fold(Vec4::ZERO, |sum, it| sum + it.truncate().extend(1.0) * it.w * (1.0 - sum.w))
}

fn colors(count: usize, most_alpha: f32) -> Vec<Vec4> {
    let mut random = fastrand::Rng::with_seed(count as u64);
    let mut next = move || random.f32();
    (0..count).map(|_| vec4(next(), next(), next(), most_alpha * (0.3 + 0.7 * next()))).collect()
}

#[test]
fn slanted_layers_cover_each_other_in_order_at_every_pixel_seams_too() {
    for samples in [1, 4] {
        let mut studio = Studio::new([48, 48], samples);
        for (count, alpha, tolerance) in [(2, 0.9, 1), (8, 0.5, 1), (24, 0.15, 1), (150, 0.2, 4)] {
            let colors = colors(count, alpha);
            let at = |index: usize| [0.0, 0.0, -0.01 * index as f64];
            let mut panes: Vec<_> = (0..count)
                .map(|index| pane(colors[index]).rotated([20.0, 30.0, 0.0]).at(at(index)))
                .collect();
            fastrand::Rng::with_seed(1).shuffle(&mut panes);
            let image = studio.shoot(&from_the_front(panes, 1.0), 0.0);
            let right = encoded(over(colors));
            let worst = pixels(&image).iter().map(|pixel| apart(*pixel, right)).max().unwrap();
            assert!(worst <= tolerance, "{count} layers at {samples} samples are off by {worst}");
        }
    }
}

#[test]
fn crossing_panes_and_their_edges_are_right_at_each_sample() {
    let (red, blue) = (vec4(1.0, 0.0, 0.0, 0.9), vec4(0.0, 0.0, 1.0, 0.8));
    // They cross a quarter of a pixel from a pixel's edge, and end in the middle of a pixel.
    let lean = |color, degrees| pane(color).rotated([0.0, degrees, 0.0]).at([0.025, 0.05, 0.0]);
    let image =
        Studio::new([32, 32], 4).shoot(&from_the_front([lean(red, 30.0), lean(blue, -30.0)], 3.2), 0.0);
    let (left, right) = (over([red, blue]), over([blue, red]));
    for (x, y, color) in
        [(12, 16, left), (20, 16, right), (16, 16, left * 0.25 + right * 0.75), (12, 5, left * 0.5)]
    {
        assert!(apart(pixel(&image, x, y), encoded(color)) <= 1, "{x}, {y} is {:?}", pixel(&image, x, y));
    }
}

#[test]
fn panes_in_one_plane_do_not_speckle() {
    let flat = |color, size| pane(color).scaled(size).rotated([25.0, 40.0, 0.0]);
    let panes = [flat(vec4(1.0, 0.0, 0.0, 0.5), 1.0), flat(vec4(0.0, 0.0, 1.0, 0.5), 1.37)];
    let image = Studio::new([64, 64], 4).shoot(&from_the_front(panes, 0.8), 0.0);
    assert!(pixels(&image).iter().all(|it| *it == pixel(&image, 0, 0)));
}

#[test]
fn a_pipe_takes_its_place_among_the_layers() {
    let mut studio = Studio::new([32, 32], 4);
    let (front, back) = (vec4(1.0, 0.2, 0.0, 0.6), vec4(0.0, 0.2, 1.0, 0.9));
    let pipe = || {
        Object::shape("sphere").with(Pipe { fade_start: Some(1e3), fade_end: Some(2e3), ..Pipe::default() })
    };
    let [red, green, blue, alpha] = pixel(&studio.shoot(&from_the_front([pipe()], 2.0), 0.0), 16, 16);
    let tube = Vec3::from(tensen::style::Color([red, green, blue]).linear()).extend(f32::from(alpha) / 255.0);
    let objects = [pane(front).at([0.0, 0.0, 1.0]), pipe(), pane(back).at([0.0, 0.0, -1.0])];
    let image = studio.shoot(&from_the_front(objects, 2.0), 0.0);
    assert!(apart(pixel(&image, 16, 16), encoded(over([front, tube, back]))) <= 2);
}

#[test]
fn more_fragments_than_are_held_at_once_give_the_same_colour_in_bounded_memory() {
    let colors = colors(56, 0.9);
    let panes = (0..56).map(|index| pane(colors[index]).at([0.0, 0.0, -0.01 * index as f64]));
    let mut studio = Studio::new([512, 512], 1);
    let image = studio.shoot(&from_the_front(panes, 1.0), 0.0);
    let right = encoded(over(colors));
    assert!(pixels(&image).iter().all(|pixel| apart(*pixel, right) <= 1));
    let memory = studio.renderer().memory();
    assert!(
        memory.iter().any(|(purpose, bytes)| *purpose == "see-through" && *bytes < 250 << 20),
        "{memory:?}"
    );
}
