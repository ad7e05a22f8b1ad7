//! Folding a second texture, such as an opacity map, into the base texture, which is all that shaders read.

use glam::{Affine2, Vec2, Vec4, uvec2};

use super::finder::Finder;
use super::{Image, Texture, Wrap};
use crate::Result;

/// The most texels along a side that tiling may add up to.
const TILED_SIDE: f32 = 4096.0;

/// Adds an image of `texel(base, other)` to `images`, and returns the texture that shows it. Texels are as
/// stored, from 0 to 1, and a missing `base` is white. Textures that lie differently are right for UVs from 0 to 1.
pub(super) fn bake(
    finder: &Finder,
    images: &mut Vec<Image>,
    base: Option<&Texture>,
    other: &Texture,
    texel: impl Fn(Vec4, Vec4) -> Vec4,
) -> Result<Texture> {
    let first = base.unwrap_or(other);
    let alike = first.transform == other.transform;
    let layer = |texture: &Texture| Layer {
        image: &images[texture.image],
        transform: if alike { Affine2::IDENTITY } else { texture.transform },
        wrap: texture.sampler.wrap,
    };
    let (base, other) = (base.map(layer), layer(other));
    let size = base.iter().map(Layer::detail).fold(other.detail(), Vec2::max).ceil();
    let (width, height) = (size.x as u32, size.y as u32);
    finder.reserve(4 * u64::from(width) * u64::from(height))?;
    let mut rgba = Vec::with_capacity(4 * (width * height) as usize);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let at = |layer: &Layer| {
            if alike && (layer.image.width, layer.image.height) == (width, height) {
                return layer.texel(x, y);
            }
            layer.sample((uvec2(x, y).as_vec2() + 0.5) / size)
        };
        let baked = texel(base.as_ref().map_or(Vec4::ONE, at), at(&other));
        rgba.extend((baked * 255.0 + 0.5).to_array().map(|value| value as u8));
    }
    images.push(Image { width, height, rgba });
    let transform = if alike { first.transform } else { Affine2::IDENTITY };
    Ok(Texture { image: images.len() - 1, transform, ..first.clone() })
}

struct Layer<'a> {
    image: &'a Image,
    transform: Affine2,
    wrap: [Wrap; 2],
}

impl Layer<'_> {
    fn size(&self) -> Vec2 {
        uvec2(self.image.width, self.image.height).as_vec2()
    }

    /// How many texels it takes to lose none of this.
    fn detail(&self) -> Vec2 {
        let axes = self.transform.matrix2;
        let tiled = self.size() * Vec2::new(axes.x_axis.length(), axes.y_axis.length());
        tiled.min(Vec2::splat(TILED_SIDE)).max(self.size())
    }

    fn texel(&self, x: u32, y: u32) -> Vec4 {
        let bytes = self.image.rgba.as_chunks::<4>().0[(y * self.image.width + x) as usize];
        Vec4::from(bytes.map(f32::from)) / 255.0
    }

    fn sample(&self, uv: Vec2) -> Vec4 {
        let uv = self.transform.transform_point2(uv);
        let wrapped = [0, 1].map(|axis| match self.wrap[axis] {
            Wrap::Repeat => uv[axis].rem_euclid(1.0),
            Wrap::Mirror => 1.0 - (uv[axis].rem_euclid(2.0) - 1.0).abs(),
            Wrap::Clamp => uv[axis],
        });
        let at = (Vec2::from(wrapped) * self.size() - 0.5).max(Vec2::ZERO).min(self.size() - 1.0);
        let (low, high, share) = (at.floor().as_uvec2(), at.ceil().as_uvec2(), at.fract());
        let row = |y| self.texel(low.x, y).lerp(self.texel(high.x, y), share.x);
        row(low.y).lerp(row(high.y), share.y)
    }
}

/// Lets go of the images that no texture shows, such as those that were only baked from.
pub(super) fn drop_unused(model: &mut super::Model) {
    let mut old = std::mem::take(&mut model.images);
    let mut moved = vec![None; old.len()];
    for texture in model.materials.iter_mut().flat_map(super::Material::textures_mut) {
        texture.image = *moved[texture.image].get_or_insert_with(|| {
            model.images.push(std::mem::take(&mut old[texture.image]));
            model.images.len() - 1
        });
    }
}
