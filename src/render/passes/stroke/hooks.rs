//! The `line` functions of users' effects, with their values, as each instance has them.

use std::collections::{BTreeMap, HashMap};

use super::part::Part;
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::surface_program::Shading;
use crate::render::resources::plan::intern;
use crate::style::{Hooks, Table};

/// One function with its values, and the name of its pass.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hook {
    pub pass: &'static str,
    pub shading: Shading,
}

/// The distinct lists of hooks. The first is empty.
pub struct HookSets {
    pub all: Vec<Vec<Hook>>,
    known: HashMap<Vec<Hook>, usize>,
}

/// Whether a `line` function may run on any of a thing's lines.
pub fn is_hooked(view: &FrameView, thing: usize) -> bool {
    let object = &view.looks.world.scene.objects[view.thing(thing).object];
    object.looks().any(|look| look.line_hooks().next().is_some())
}

impl HookSets {
    pub fn new() -> Self {
        Self { all: vec![Vec::new()], known: HashMap::from([(Vec::new(), 0)]) }
    }

    pub fn is_empty(&self) -> bool {
        self.all.len() == 1
    }

    /// The number of the hooks that reach a part: its object's, and then those of its own.
    pub fn number(&mut self, view: &FrameView, Part { object, part }: Part) -> u32 {
        let (world, mut hooks) = (&view.looks.world, Vec::new());
        for thing in world.holders(object, part) {
            for effect in view.look(thing).line_hooks() {
                let (name, own) = (effect.name(), effect.file().hooks);
                let is_worn = if own.surface {
                    world.wearer(object, part) == Some(thing)
                } else {
                    world.reaches(thing, part, name)
                };
                let is_all = own == Hooks { line: true, ..Hooks::NONE };
                let pass = if is_all { name } else { crate::style::intern(&format!("{name}.line")) };
                hooks.extend(is_worn.then(|| Hook { pass, shading: Shading::of(world, &[effect]) }));
            }
        }
        if hooks.is_empty() {
            return 0;
        }
        let (number, new) = intern(&mut self.known, hooks.clone());
        self.all.extend(new.then_some(hooks));
        number as u32
    }

    /// The dispatches that run them all in order. Each has one program and its images, and the hook of some sets.
    pub fn dispatches(&self) -> Vec<Vec<(usize, &Hook)>> {
        let mut by_place = BTreeMap::<_, Vec<Vec<(usize, &Hook)>>>::new();
        for (set, hooks) in self.all.iter().enumerate() {
            for (nth, hook) in hooks.iter().enumerate() {
                let dispatches = by_place.entry((nth, hook.pass)).or_default();
                match dispatches.iter_mut().find(|it| it[0].1.shading.images == hook.shading.images) {
                    Some(dispatch) => dispatch.push((set, hook)),
                    None => dispatches.push(vec![(set, hook)]),
                }
            }
        }
        by_place.into_values().flatten().collect()
    }
}
