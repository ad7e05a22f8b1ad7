//! The effects that a scene's objects can wear: the built-in ones, and its own files.

use std::path::Path;

use super::object::Object;
use super::paths::seen_from;
use super::scene::{EffectEntry, MAX_EFFECTS, Scene};
use crate::style::{Custom, EffectFile, Look, Post, Surface, Table, effects, inner_tables};
use crate::{Error, Result};

impl Scene {
    /// Reads an effect file, adds it to the scene's `effects` and returns its name. No object wears it yet.
    /// A relative path is looked for in the working folder, then beside the scene.
    pub fn load_effect(&mut self, path: impl AsRef<Path>) -> Result<&'static str> {
        let (typed, beside) = (path.as_ref(), self.folder.join(&path));
        let file = EffectFile::open(if !typed.exists() && beside.exists() { &beside } else { typed })?;
        let (name, path) = (file.name, seen_from(&self.folder, &file.path));
        if !self.effects.iter().any(|it| seen_from(&self.folder, &self.folder.join(&it.path)) == path) {
            let entry = EffectEntry { path: path.into(), file: file.into() };
            enter(&mut self.effects, entry).map_err(|cause| Error::input(cause).in_file(typed))?;
        }
        Ok(name)
    }

    /// Whether the effect `name` is a surface, and not an add-on or unknown.
    #[doc(hidden)]
    pub fn is_surface(&self, name: &str) -> bool {
        Catalog::new(&self.effects).surfaces.contains(&name)
    }

    /// Every effect that its objects can wear, with its defaults: the built-in ones, then its own.
    pub fn wearable(&self) -> Vec<Box<dyn Table>> {
        let own = self.effects.iter().map(|entry| Box::new(Custom::new(entry.file.clone())) as _);
        effects().into_iter().chain(own).collect()
    }

    /// Takes a newer version of one of its effect files. Parameters that still exist keep their values.
    pub fn replace_effect(&mut self, file: &std::sync::Arc<EffectFile>) {
        for entry in self.effects.iter_mut().filter(|entry| entry.file.name == file.name) {
            entry.file = file.clone();
        }
        self.post.retain(|post| file.hooks.post || post.custom().is_none_or(|it| it.name() != file.name));
        if let Some(worn) = self.post.iter().filter_map(Post::custom).find(|it| it.name() == file.name) {
            self.put_post(Post::Custom(worn.reread(file.clone())));
        }
        let renew = |look: &mut Look| {
            let worn = look.customs().find(|it| it.name() == file.name).map(|it| it.reread(file.clone()));
            worn.into_iter().for_each(|effect| look.wear(effect));
        };
        for Object { look, parts, .. } in &mut self.objects {
            renew(look);
            for part in parts {
                // The file may have gained or lost its surface.
                part.has_surface &= part.look.surface.table().name() != file.name;
                renew(&mut part.look);
                part.note_effect(file.name);
            }
        }
    }
}

/// Adds an entry to a scene's `effects`.
pub(crate) fn enter(entries: &mut Vec<EffectEntry>, entry: EffectEntry) -> Result<(), String> {
    if let Some(other) = entries.iter().find(|it| it.file.name == entry.file.name) {
        return Err(format!(
            "{} is an effect named {} too; rename one",
            other.path.display(),
            entry.file.name
        ));
    }
    if entries.len() == MAX_EFFECTS {
        return Err(format!("a scene may have {MAX_EFFECTS} effect files"));
    }
    entries.push(entry);
    Ok(())
}

/// A scene's effects by name.
pub(crate) struct Catalog {
    pub names: Vec<&'static str>,
    pub surfaces: Vec<&'static str>,
    /// As `lines.hidden`.
    pub inner: Vec<&'static str>,
    own: Vec<Custom>,
}

impl Catalog {
    pub fn new(entries: &[EffectEntry]) -> Self {
        let own: Vec<_> = entries.iter().map(|entry| Custom::new(entry.file.clone())).collect();
        let names = effects().into_iter().map(|it| it.name()).chain(own.iter().map(Table::name)).collect();
        let own_surfaces = own.iter().filter(|it| it.file().hooks.surface).map(Table::name);
        let surfaces = Surface::all().into_iter().map(|it| it.table().name()).chain(own_surfaces).collect();
        Self { names, surfaces, inner: inner_tables().iter().map(|it| it.name()).collect(), own }
    }

    /// The keys of the tables that can stand within the table `name`.
    pub fn within(&self, name: &str) -> Vec<&'static str> {
        let paths = self.inner.iter().filter_map(|inner| inner.strip_prefix(name)?.strip_prefix('.'));
        let mut keys: Vec<_> = paths.filter_map(|path| path.split('.').next()).collect();
        keys.dedup();
        keys
    }

    /// The effect `name` of `look`, which is given it first if it lacks it.
    pub fn ensure<'a>(&self, look: &'a mut Look, name: &str) -> Option<&'a mut dyn Table> {
        if let Some(effect) = self.own.iter().find(|it| it.name() == name)
            && look.customs().all(|it| it.name() != name)
        {
            look.wear(effect.clone());
        }
        look.add(name)
    }
}
