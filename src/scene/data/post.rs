//! The effects that a scene's frame wears.

use std::path::PathBuf;

use super::object::Object;
use super::scene::Scene;
use crate::style::{Custom, Effect, EffectFile, Look, Post};
use crate::text::unknown;
use crate::{Error, Result};

impl Scene {
    /// Gives the frame an effect, after those that it has: a built-in one or one of the scene's own by name, or a
    /// `.glsl` file, which is [loaded](Scene::load_effect) first. One that it has already keeps its values and its place.
    pub fn add_post(&mut self, name: &str) -> Result<()> {
        let name = if EffectFile::is_named(name.as_ref()) { self.load_effect(name)? } else { name };
        let post = self.post_named(name).map_err(Error::input)?;
        self.put_post(post);
        Ok(())
    }

    /// Every effect that its frame can wear, with its defaults. A file of its own wins over a built-in of its name.
    pub fn post_effects(&self) -> Vec<Post> {
        let files = self.effects.iter().map(|entry| &entry.file).filter(|file| file.hooks.post);
        let built_in =
            Post::built_in().into_iter().filter(|it| files.clone().all(|file| file.name != it.name()));
        built_in.chain(files.clone().map(|file| Post::Custom(Custom::new(file.clone())))).collect()
    }

    /// The frame's effect `name` as it is, or as it would be if it were added.
    pub(crate) fn post_named(&self, name: &str) -> Result<Post, String> {
        let known = self.post_effects();
        let new = known.iter().find(|it| it.name() == name);
        let is_outdone = |worn: &Post| worn.custom().is_none() && new.is_some_and(|it| it.custom().is_some());
        let found = self.post.iter().find(|it| it.name() == name && !is_outdone(it)).or(new);
        found.cloned().ok_or_else(|| match self.wearable().iter().any(|it| it.name() == name) {
            true => format!(
                "{name} has no `void post(inout Pixel p)`, so it goes on an object and not on the frame"
            ),
            false => unknown("post effect", name, known.iter().map(Post::name)),
        })
    }

    /// Stores it in place of its namesake, or else last.
    pub(crate) fn put_post(&mut self, post: Post) {
        match self.post.iter_mut().find(|it| it.name() == post.name()) {
            Some(own) => *own = post,
            None => self.post.push(post),
        }
    }

    /// The users' effects that its objects, their parts and its frame wear.
    pub(crate) fn customs(&self) -> impl Iterator<Item = &Custom> {
        let worn = self.objects.iter().flat_map(Object::looks).flat_map(Look::customs);
        worn.chain(self.post.iter().filter_map(Post::custom))
    }

    /// The image files that the frame's effects name, and whether each holds colours.
    pub(crate) fn post_images(&self) -> impl Iterator<Item = (PathBuf, bool)> {
        let images = self.post.iter().filter_map(Post::custom).flat_map(Effect::images);
        images.filter_map(|(path, read)| Some((path?, read.color)))
    }
}
