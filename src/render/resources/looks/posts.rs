//! The post effects that things wear, and their tags in the stencil.

use std::collections::HashMap;

use super::surface_program::Shading;
use crate::render::blocks::{Mask, STENCIL_BITS};
use crate::render::resources::plan::intern;
use crate::scene::World;
use crate::style::{Custom, Post, Table};
use crate::{Error, Result};

#[derive(Default)]
pub struct Posts {
    /// In the order of the first thing that has each.
    pub styles: Vec<PostStyle>,
    /// The style of each thing that has one.
    worn: HashMap<usize, usize>,
    /// Each set of effects that some mesh instance has, by their styles and their places in those. Its tag is one more.
    tags: HashMap<Vec<(usize, usize)>, usize>,
    /// How many of the stencil's low bits are the glitches'.
    shift: u32,
}

/// Post effects with their values. The things that have the same ones count as one shape.
pub struct PostStyle {
    pub effects: Vec<Custom>,
    pub things: Vec<usize>,
}

/// The users' effects that a world's frame wears, also those that a track has turned off for now.
pub fn of_frame(world: &World) -> impl Iterator<Item = &Custom> {
    world.loaded.as_deref().unwrap_or(&world.scene).post.iter().filter_map(Post::custom)
}

fn styles(world: &World, things: impl Iterator<Item = usize>) -> Vec<PostStyle> {
    let (mut styles, mut known) = (Vec::new(), HashMap::new());
    for thing in things {
        let effects = || world.look(thing).customs().filter(|it| it.file().hooks.post);
        let values: Vec<_> = effects().map(|effect| Shading::of(world, &[effect])).collect();
        if !values.is_empty() {
            let (index, new) = intern(&mut known, values);
            styles
                .extend(new.then(|| PostStyle { effects: effects().cloned().collect(), things: Vec::new() }));
            styles[index].things.push(thing);
        }
    }
    styles
}

impl Posts {
    /// `glitches` is the greatest stencil value that those have.
    pub fn new(world: &World, glitches: usize) -> Self {
        let styles = styles(world, 0..world.things().len());
        let worn =
            styles.iter().zip(0..).flat_map(|(style, index)| style.things.iter().map(move |it| (*it, index)));
        Self {
            worn: worn.collect(),
            styles,
            tags: HashMap::new(),
            shift: usize::BITS - glitches.leading_zeros(),
        }
    }

    /// The high bits of the stencil value of one part of an object's model.
    pub fn tag(&mut self, world: &World, object: usize, part: usize) -> Result<u32> {
        let mut effects = Vec::new();
        for (thing, style) in world.holders(object, part).filter_map(|it| Some((it, *self.worn.get(&it)?))) {
            let own = self.styles[style].effects.iter().enumerate();
            effects.extend(own.filter(|it| world.reaches(thing, part, it.1.name())).map(|it| (style, it.0)));
        }
        if effects.is_empty() {
            return Ok(0);
        }
        let (tag, most) = (intern(&mut self.tags, effects).0 as u32 + 1, STENCIL_BITS >> self.shift);
        if tag > most {
            let beside = if self.shift > 0 { " beside those of [glitch]" } else { "" };
            return Err(Error::input(format_args!(
                "the scene's objects and parts have more than {most} different settings of post effects, and the stencil \
                 has only {most} values for them{beside}; give some objects the same settings"
            )));
        }
        Ok(tag << self.shift)
    }

    /// The bits of the stencil that hold tags.
    pub fn bits(&self) -> u32 {
        if self.styles.is_empty() { 0 } else { STENCIL_BITS >> self.shift << self.shift }
    }

    /// That of the `nth` effect of a style.
    pub fn mask(&self, style: usize, nth: usize) -> Mask {
        let mut words = [0; 8];
        for tag in self
            .tags
            .iter()
            .filter(|(effects, _)| effects.contains(&(style, nth)))
            .map(|(_, index)| index + 1)
        {
            words[tag / 32] |= 1 << (tag % 32);
        }
        let [low_tags, high_tags] = [0, 4].map(|first| glam::UVec4::from_slice(&words[first..]));
        Mask { shift: self.shift, low_tags, high_tags }
    }

    /// Takes the world's new values. None if things that shared a style part ways, or two styles become one.
    pub fn patch(&mut self, world: &World, changed: &[usize]) -> Option<()> {
        if changed.iter().any(|thing| self.worn.contains_key(thing)) {
            let new = styles(world, self.styles.iter().flat_map(|style| &style.things).copied());
            new.iter().map(|it| &it.things).eq(self.styles.iter().map(|it| &it.things)).then_some(())?;
            self.styles = new;
        }
        Some(())
    }
}
