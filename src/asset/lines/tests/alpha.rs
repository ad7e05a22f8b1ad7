use glam::{Affine2, Vec2, vec3};

use super::*;
use crate::asset::lines::Cuts;
use crate::asset::{Alpha, Cel, Image, Material, Outline, Sampler, Texture};

const SIZE: u32 = 128;

/// A unit square in `cells` by `cells` quads, which shows an image `tiles` times each way.
fn card(alpha: Alpha, cells: usize, tiles: f32, texel: impl Fn(Vec2) -> f32) -> Model {
    let mut mesh = soup(&grid(cells, cells, |x, y| vec3(x as f32, y as f32, 0.0) / cells as f32));
    mesh.uvs[0] = mesh.positions.iter().map(|it| it.truncate()).collect();
    let places =
        (0..SIZE * SIZE).map(|it| (Vec2::new((it % SIZE) as f32, (it / SIZE) as f32) + 0.5) / SIZE as f32);
    let rgba = places.flat_map(|it| [(texel(it) * 255.0) as u8; 4]).collect();
    let transform = Affine2::from_scale(Vec2::splat(tiles));
    let base_texture = Some(Texture { image: 0, uv_set: 0, transform, sampler: Sampler::default() });
    let model = Model::from_meshes(vec![mesh], vec![Material { alpha, base_texture, ..Material::default() }]);
    Model { images: vec![Image { width: SIZE, height: SIZE, rgba }], ..model }
}

fn disc(at: Vec2) -> f32 {
    f32::from(at.distance(Vec2::splat(0.5)) < 0.3)
}

#[test]
fn a_cut_is_one_closed_chain_within_a_texel_of_its_rim() {
    let specked = |at: Vec2| if (at * 128.0).floor() % 16.0 == Vec2::ONE { 1.0 - disc(at) } else { disc(at) };
    for (alpha, cells) in [(Alpha::Mask(0.5), 1), (Alpha::Mask(0.3), 16), (Alpha::Blend, 7)] {
        let baked = bake_in(&card(alpha, cells, 1.0, specked), 0);
        assert_eq!((baked.lines.cuts, baked.chain_count(FEATURE_CUT)), (Cuts::Baked, 1));
        assert!((baked.length(FEATURE_CUT) - 0.3 * TAU).abs() < 0.05);
        assert!(baked.drawn(FEATURE_CUT).count() < 50 + 6 * cells, "not simplified");
        for feature in baked.drawn(FEATURE_CUT) {
            let off = baked.place(feature.ends.x).distance(vec3(0.5, 0.5, 0.0)) - 0.3;
            assert!(feature.next != NONE && off.abs() < 1.3 / SIZE as f32);
        }
    }
}

#[test]
fn cuts_repeat_with_their_texture_until_they_are_too_fine() {
    let tiled = |tiles: f32| bake_in(&card(Alpha::Mask(0.5), 2, tiles, disc), 0);
    assert_eq!(tiled(3.0).chain_count(FEATURE_CUT), 9);
    assert_eq!(tiled(-2.0).chain_count(FEATURE_CUT), 4);
    let fence = tiled(1000.0);
    assert_eq!((fence.lines.cuts, fence.chain_count(FEATURE_CUT)), (Cuts::TooFine, 0));
}

#[test]
fn a_texture_that_is_solid_on_the_mesh_cuts_nothing() {
    let cuts = |model: &Model| bake_in(model, 0).lines.cuts;
    assert_eq!(cuts(&card(Alpha::Mask(0.5), 1, 1000.0, |_| 1.0)), Cuts::None);
    assert_eq!(cuts(&card(Alpha::Opaque, 1, 1.0, disc)), Cuts::None);
    // The atlas is clear only where the other triangle would be.
    let mut atlas = card(Alpha::Mask(0.5), 1, 1.0, |at| f32::from(at.distance(Vec2::new(0.25, 0.75)) > 0.1));
    assert_eq!(cuts(&atlas), Cuts::Baked);
    atlas.meshes[0].indices.truncate(3);
    assert_eq!(cuts(&atlas), Cuts::None);
}

#[test]
fn a_soft_blush_has_no_ring() {
    let blush = |at: Vec2| 1.0 - at.distance(Vec2::splat(0.5)) / 0.4;
    let baked = bake_in(&card(Alpha::Blend, 1, 1.0, blush), 0);
    assert_eq!((baked.lines.cuts, baked.chain_count(FEATURE_CUT)), (Cuts::Baked, 0));
    assert_eq!(bake_in(&card(Alpha::Mask(0.5), 1, 1.0, blush), 0).chain_count(FEATURE_CUT), 1);
}

#[test]
fn widths_follow_an_avatars_outlines() {
    let mut model = card(Alpha::Opaque, 4, 1.0, |at| f32::from(at.x > 0.4));
    let texture = model.materials[0].base_texture.clone();
    let outline = |width, texture| Some(Outline { width, on_screen: false, texture, channel: 1 });
    let outlines = [outline(0.002, texture), outline(0.004, None), outline(0.0001, None), None, None];
    model.materials = outlines.map(|outline| Material { outline, ..Material::default() }).into();
    model.materials[3].cel = Some(Cel {
        shade: Vec3::ONE,
        shade_texture: None,
        shift: 0.0,
        shift_texture: None,
        shift_scale: 1.0,
        sharpness: 1.0,
    });
    let mut widths = |material: usize| {
        model.meshes[0].material = material;
        bake_in(&model, 0).lines.widths
    };
    let (masked, widest, thin, none) = (widths(0), widths(1), widths(2), widths(3));
    assert_eq!((widest, thin, none), (vec![], vec![0.4; 64], vec![0.0; 64]));
    assert!(widths(4).is_empty());
    for (place, width) in model.meshes[0].positions.iter().zip(masked).filter(|it| it.0.x.fract() > 0.0) {
        assert_eq!(width, if place.x > 0.4 { 0.5 } else { 0.0 });
    }
}
