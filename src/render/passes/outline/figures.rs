//! Which things share an outline, and the name under which its marks outlast a change of the world.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::scene::World;
use crate::style::OutlineMethod;

/// The two add-ons that the tracker serves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Outline,
    Lines,
}

/// A thing with lines; or the things that share one outline, which has the first one's style.
pub struct Figure {
    pub kind: Kind,
    pub id: u64,
    pub things: Vec<usize>,
}

pub fn of(world: &World) -> Vec<Figure> {
    let (mut figures, mut known, mut namesakes) = (Vec::<Figure>::new(), HashMap::new(), HashMap::new());
    for (index, thing) in world.things().iter().enumerate() {
        let (object, actor) = (&world.scene.objects[thing.object], &world.actors[thing.object]);
        // Counted with or without an outline, so that giving one to an object does not rename the others.
        let name =
            (object.name(), actor.model.parts.len(), actor.model.meshes.first().map(|it| it.positions.len()));
        let nth = *namesakes.entry(name).and_modify(|count| *count += 1).or_insert(0);
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        if world.look(index).lines.is_some() {
            figures.push(Figure {
                kind: Kind::Lines,
                id: hasher.hash_one(("lines", name, nth)),
                things: vec![index],
            });
        }
        let Some(style) = &world.look(index).outline else { continue };
        let group =
            style.group.as_ref().filter(|name| !name.is_empty() && style.method == OutlineMethod::Trace);
        let id = hasher.hash_one(group.ok_or((name, nth)));
        let figure = *known.entry(id).or_insert_with(|| {
            figures.push(Figure { kind: Kind::Outline, id, things: Vec::new() });
            figures.len() - 1
        });
        figures[figure].things.push(index);
    }
    figures
}
