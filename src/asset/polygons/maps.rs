//! The textures that an MTL, a PLY or an FBX names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use glam::{Affine2, Vec2, Vec4, vec2, vec4};

use super::text::{first_word, number, trim, unquoted};
use crate::Result;
use crate::asset::bake::bake;
use crate::asset::files::{self, Context};
use crate::asset::finder::{Finder, Name};
use crate::asset::{Alpha, Image, Sampler, Texture, Wrap, image, limits};

const LONGEST_LINE: u64 = 4096;
const BRIGHTNESS: Vec4 = vec4(0.2126, 0.7152, 0.0722, 0.0);

/// What follows a keyword such as `map_Kd`.
#[derive(Default)]
pub struct MapLine {
    pub name: Vec<u8>,
    transform: Affine2,
    wrap: Wrap,
    /// The letter after `-imfchan`.
    channel: Option<u8>,
}

impl MapLine {
    /// A file with no options.
    pub fn plain(name: &[u8]) -> Self {
        Self { name: unquoted(name).into(), ..Self::default() }
    }

    /// `None` if it names no file, as exporters write for an empty slot.
    pub fn parse(mut line: &[u8]) -> Result<Option<Self>> {
        limits::check(line.len() as u64, LONGEST_LINE, "bytes on a map's line")?;
        let (mut map, mut scale, mut offset) = (Self::default(), Vec2::ONE, Vec2::ZERO);
        let mut name = None;
        while !line.is_empty() {
            let (option, mut rest) = first_word(line);
            let Some(most) = option_values(option) else {
                // The name may have spaces in it, and options or a comment after it.
                let ends = |at: &usize| {
                    let word = first_word(&line[at + 1..]).0;
                    line[*at] <= b' ' && (word == b"#" || option_values(word).is_some())
                };
                let end = (0..line.len()).filter(|&at| line[at] <= b' ').find(ends).unwrap_or(line.len());
                name = name.or(Some(trim(&line[..end])));
                line = if trim(&line[end..]).starts_with(b"#") { &[] } else { trim(&line[end..]) };
                continue;
            };
            let mut values = Vec::new();
            while values.len() < most && !rest.is_empty() {
                let (word, after) = first_word(rest);
                let numeric = word.iter().all(|byte| b"0123456789+-.,eE".contains(byte));
                if !values.is_empty() && (!numeric || after.is_empty() && name.is_none()) {
                    break;
                }
                values.push(word);
                rest = after;
            }
            let value =
                |at: usize, default| values.get(at).map_or(Ok(default), |it| number(it).map(|it| it as f32));
            let pair = |default| -> Result<Vec2> { Ok(vec2(value(0, default)?, value(1, default)?)) };
            match (option, &values[..]) {
                (b"-s", _) => scale = pair(1.0)?,
                (b"-o", _) => offset = pair(0.0)?,
                (b"-clamp", [b"on"]) => map.wrap = Wrap::Clamp,
                (b"-imfchan", [letter]) => map.channel = letter.first().copied(),
                _ => {}
            }
            line = rest;
        }
        // The file's V runs up the image.
        map.transform =
            Affine2::from_scale_angle_translation(scale, 0.0, vec2(offset.x, 1.0 - scale.y - offset.y));
        limits::check_numbers(&map.transform.to_cols_array())?;
        let name = name.map(unquoted).filter(|name| !matches!(*name, b"" | b"." | b"(null)"));
        Ok(name.map(|name| Self { name: name.into(), ..map }))
    }
}

/// The most values that an option takes; `None` if `word` is not one.
fn option_values(word: &[u8]) -> Option<usize> {
    match word {
        b"-s" | b"-o" | b"-t" => Some(3),
        b"-mm" => Some(2),
        b"-bm" | b"-blendu" | b"-blendv" | b"-boost" | b"-cc" | b"-clamp" | b"-colorspace" => Some(1),
        b"-imfchan" | b"-texres" | b"-type" => Some(1),
        _ => None,
    }
}

/// What an opacity map's bake depends on: the two images, how they lie, and the channel.
type Recipe = ([Option<(usize, [u32; 6], Wrap)>; 2], Option<u8>);

/// The images that have been read or made so far.
pub struct Maps<'a> {
    finder: &'a Finder<'a>,
    by_path: HashMap<PathBuf, usize>,
    baked: HashMap<Recipe, (Option<Texture>, Alpha)>,
    pub images: Vec<Image>,
}

impl<'a> Maps<'a> {
    pub fn new(finder: &'a Finder<'a>) -> Self {
        Self { finder, by_path: HashMap::new(), baked: HashMap::new(), images: Vec::new() }
    }

    /// The texture that a file in `folder` names.
    pub fn texture(&mut self, folder: &Path, map: &MapLine) -> Result<Texture> {
        let image = self.open(self.finder.need(folder, Name::Path(&map.name))?)?;
        let sampler = Sampler { wrap: [map.wrap; 2], ..Sampler::default() };
        Ok(Texture { image, uv_set: 0, transform: map.transform, sampler })
    }

    /// The index of the image in a file that has been found.
    pub fn open(&mut self, path: PathBuf) -> Result<usize> {
        if !self.by_path.contains_key(&path) {
            let image = files::read(&path).and_then(|bytes| self.decode(&bytes)).at(path.display())?;
            self.by_path.insert(path.clone(), image);
        }
        Ok(self.by_path[&path])
    }

    /// Adds the image in `bytes`, and returns its index.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<usize> {
        self.finder.reserve(image::decoded_size(bytes)?)?;
        self.images.push(Image::decode(bytes)?);
        Ok(self.images.len() - 1)
    }

    /// `base`, or white, with its alpha from an opacity map; and what that alpha means.
    pub fn with_opacity(
        &mut self,
        base: Option<Texture>,
        folder: &Path,
        map: &MapLine,
    ) -> Result<(Option<Texture>, Alpha)> {
        let mask = self.texture(folder, map)?;
        self.masked(base, mask, map.channel)
    }

    /// The same for a map that has been read, and the letter of its channel if one is named.
    pub fn masked(
        &mut self,
        base: Option<Texture>,
        mask: Texture,
        channel: Option<u8>,
    ) -> Result<(Option<Texture>, Alpha)> {
        let key =
            |it: &Texture| (it.image, it.transform.to_cols_array().map(f32::to_bits), it.sampler.wrap[0]);
        let recipe = ([base.as_ref().map(key), Some(key(&mask))], channel);
        if let Some(known) = self.baked.get(&recipe) {
            return Ok(known.clone());
        }
        let alphas = || self.images[mask.image].rgba.iter().skip(3).step_by(4);
        // Some programs fill an alpha channel that they do not use with zeros.
        let has_alpha = ![0, 255].iter().any(|blank| alphas().all(|alpha| alpha == blank));
        let own = base.as_ref().is_some_and(|base| base.image == mask.image);
        let channel = match channel {
            Some(b'r') => Vec4::X,
            Some(b'g') => Vec4::Y,
            Some(b'b') => Vec4::Z,
            Some(b'l') if !own => BRIGHTNESS,
            _ if has_alpha => Vec4::W,
            // Exporters name a picture twice whether or not it has alpha.
            _ if own => return Ok(self.baked.entry(recipe).or_insert((base, Alpha::Opaque)).clone()),
            _ => BRIGHTNESS,
        };
        let texture = match base {
            Some(base) if own && channel == Vec4::W => base,
            _ => bake(self.finder, &mut self.images, base.as_ref(), &mask, |base, mask| {
                base.with_w(mask.dot(channel))
            })?,
        };
        let alpha = if has_veils(&self.images[texture.image]) { Alpha::Blend } else { Alpha::Mask(0.5) };
        Ok(self.baked.entry(recipe).or_insert((Some(texture), alpha)).clone())
    }
}

/// Whether whole areas are partly clear, as in glass, and not just the edges of a cut-out.
fn has_veils(image: &Image) -> bool {
    let (width, height) = (image.width as usize, image.height as usize);
    let soft = |at: usize| (8..248).contains(&image.rgba[4 * at + 3]);
    let reach = (width.min(height) / 8).min(2);
    let inner = (reach..height - reach).flat_map(|y| (reach..width - reach).map(move |x| y * width + x));
    let veiled = |&at: &usize| {
        soft(at) && [reach, reach * width].into_iter().all(|step| soft(at - step) && soft(at + step))
    };
    inner.filter(veiled).count() > width * height / 200
}
