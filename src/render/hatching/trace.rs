//! Follows a stroke from pixel to pixel: a step along it, and then back onto it.

use glam::{IVec2, Vec2};

use super::spacing::Spacing;
use crate::render::blocks::HatchPixel;

/// In pixels.
const STEP: f32 = 0.7;
/// A pixel starts a stroke that passes its middle this near.
const NEAR: f32 = 0.55;
/// What is further off than this after a step, or turns by more than this cosine, is another stroke.
const ASTRAY: f32 = 0.7;
const SHARPEST: f32 = 0.6;
/// A stroke goes on over this many steps that find none, such as a pixel on a sliver.
const BLIND_STEPS: usize = 2;

#[derive(Debug, Clone, Default)]
pub struct Phases {
    /// In the frame. Places here are measured from it.
    pub corner: IVec2,
    pub size: IVec2,
    pub pixels: Vec<HatchPixel>,
}

/// Points, each with its width.
type Stroke = Vec<(Vec2, f32)>;

impl Phases {
    /// The index of the pixel that holds a place.
    pub fn index(&self, place: Vec2) -> Option<usize> {
        let at = place.floor().as_ivec2();
        (at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    /// The whole stroke that passes a pixel's middle, unless it has been traced. `inked` has a bit for each family.
    pub fn stroke_from(
        &self,
        middle: Vec2,
        family: usize,
        spacing: Spacing,
        inked: &mut [u8],
    ) -> Option<Stroke> {
        let index = self.index(middle).filter(|index| inked[*index] >> family & 1 == 0)?;
        let first = spacing
            .nearest(&self.pixels[index], family, Vec2::ZERO, false)
            .filter(|it| it.shift.length() < NEAR)?;
        let start = (middle + first.shift, first.width);
        // A stroke may have cut this pixel's corner, or run along its side.
        let beside = first.along.perp() * 0.1;
        let around =
            [beside, -beside, first.along * STEP, first.along * -STEP].map(|step| self.index(start.0 + step));
        if around.into_iter().flatten().any(|index| inked[index] >> family & 1 != 0) {
            return None;
        }
        inked[self.index(start.0).filter(|own| self.pixels[*own].thing == self.pixels[index].thing)?] |=
            1 << family;
        let mut stroke = self.followed(start, first.along, (family, spacing), inked);
        if stroke.len() < 3 || stroke[stroke.len() - 1] != start {
            stroke.reverse();
            stroke.extend(&self.followed(start, -first.along, (family, spacing), inked)[1..]);
        }
        let length: f32 = stroke.windows(2).map(|pair| pair[0].0.distance(pair[1].0)).sum();
        (length >= spacing.shortest()).then_some(stroke)
    }

    fn followed(
        &self,
        start: (Vec2, f32),
        mut way: Vec2,
        (family, spacing): (usize, Spacing),
        inked: &mut [u8],
    ) -> Stroke {
        let first = self.index(start.0);
        let thing = first.map(|index| self.pixels[index].thing);
        let (mut stroke, mut place, mut blind) = (vec![start], start.0, 0);
        // A step may stay in its pixel, or come back to the one before, but not for ever.
        let (mut recent, mut idle) = ([first; 2], 0);
        while blind <= BLIND_STEPS && idle < 4 {
            place += way * STEP;
            let Some(index) = self.index(place).filter(|index| Some(self.pixels[*index].thing) == thing)
            else {
                break;
            };
            let found = spacing.nearest(&self.pixels[index], family, place - place.floor() - 0.5, true);
            let Some(found) =
                found.filter(|it| it.shift.length() < ASTRAY && it.along.dot(way).abs() > SHARPEST)
            else {
                blind += 1;
                continue;
            };
            (place, way, blind) = (place + found.shift, found.along * found.along.dot(way).signum(), 0);
            let Some(index) = self.index(place) else { break };
            if recent.contains(&Some(index)) {
                idle += 1;
            } else if inked[index] >> family & 1 != 0 {
                stroke.extend((stroke.len() > 8 && place.distance(start.0) < 2.0).then_some(start));
                break;
            } else {
                inked[index] |= 1 << family;
                (recent, idle) = ([Some(index), recent[0]], 0);
            }
            stroke.push((place, found.width));
        }
        stroke
    }
}
