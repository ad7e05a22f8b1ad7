//! A part of an object's model, with effects of its own.

use crate::style::{Effect, Look, Names, Patterns, Table, table};

table! {
    /// Which nodes or materials of the object's model have other effects, or are left out.
    Selection "object.part" {
        /// How `--set` refers to it. With no `node` or `material` it is the pattern too, tried on nodes, then meshes, then materials.
        name: String = String::new();
        /// Nodes, with their children; an OBJ's objects and groups count as nodes.
        node: Option<Patterns> = None;
        /// Faces with these materials. With `node` too, both must hold.
        material: Option<Patterns> = None;
        /// If false, it is left out of the picture, shadows, outlines and framing.
        visible: bool = true;
        /// If false, no shadow falls on it. It still casts its own.
        receive_shadow: bool = true;
        /// Add-ons of the object that it does not have, such as `["lines"]`.
        without: Names = Names::default();
        /// Effects treat every matching node as a thing of its own.
        each: bool = false;
    }
}

/// Some of an object's model.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Part {
    /// What it holds.
    pub selection: Selection,
    /// Its add-ons, which come on top of the object's, and its surface if it has one.
    pub look: Look,
    /// Whether the surface of `look` replaces the object's. Otherwise that one is not used.
    pub has_surface: bool,
}

impl Part {
    /// The nodes, or else the meshes, or else the materials, whose names fit `pattern`.
    pub fn named(pattern: impl Into<String>) -> Self {
        Self { selection: Selection { name: pattern.into(), ..Selection::default() }, ..Self::default() }
    }

    /// The same part with this surface or add-on.
    ///
    /// # Panics
    /// If `effect` is a table but no effect, such as the light.
    pub fn with(mut self, effect: impl Table + 'static) -> Self {
        self.look.take_on(&effect);
        self.note_effect(effect.name());
        self
    }

    /// Takes the effect `name` off. Without its surface, a part has the object's.
    pub fn remove(&mut self, name: &str) {
        self.has_surface &= self.look.surface.table().name() != name;
        self.look.remove(name);
    }

    /// Its own effects.
    pub fn effects(&self) -> Vec<&dyn Effect> {
        self.look.effects().split_off(usize::from(!self.has_surface))
    }

    /// The same, with the tables within them.
    pub fn tables(&self) -> Vec<&dyn Table> {
        self.look.tables().split_off(usize::from(!self.has_surface))
    }

    /// Its name, or else its first pattern.
    pub fn name(&self) -> &str {
        let Selection { name, node, material, .. } = &self.selection;
        let patterns = node.iter().chain(material).flat_map(|patterns| &patterns.0);
        [name].into_iter().chain(patterns).find(|it| !it.is_empty()).unwrap_or(name)
    }

    /// Notes that its look was given the effect `name`.
    pub(crate) fn note_effect(&mut self, name: &str) {
        self.has_surface |= self.look.surface.table().name() == name;
    }
}
