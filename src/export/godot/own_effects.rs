//! The users' effects that a world wears, translated.

use std::collections::BTreeMap;

use super::text::Names;
use crate::codegen::godot::own::{Translation, translate};
use crate::scene::World;
use crate::style::{Effect, Post, Shader};
use crate::{Error, Result};

/// By their names.
pub struct OwnEffects(BTreeMap<&'static str, Translation>);

impl OwnEffects {
    pub fn of(world: &World) -> Result<Self> {
        let (mut all, mut names) = (BTreeMap::new(), Names::default());
        let of_frame = world.scene.post.iter().filter_map(Post::custom);
        for file in (0..world.things().len())
            .flat_map(|thing| world.look(thing).customs())
            .chain(of_frame)
            .map(|it| it.file())
        {
            if !all.contains_key(file.name) {
                let plain = file.name.to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "_");
                let plain =
                    if plain.starts_with(char::is_alphabetic) { plain } else { format!("effect{plain}") };
                let translation = translate(file, &names.take(&plain, ""));
                all.insert(file.name, translation.map_err(|cause| Error::input(cause.to_string()))?);
            }
        }
        Ok(Self(all))
    }

    /// None if the effect is built in.
    pub fn get(&self, effect: &dyn Effect) -> Option<&Translation> {
        self.0.get(effect.name()).filter(|_| matches!(effect.recipe().shader, Shader::File(_)))
    }

    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        self.0.values().flat_map(|it| it.files.clone())
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .flat_map(|(name, it)| it.losses.iter().map(move |loss| format!("the effect `{name}`: {loss}")))
    }
}
