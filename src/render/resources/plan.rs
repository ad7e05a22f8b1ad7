//! What is fixed for a world, whatever values its tracks give: which poses are shared, and what has to be deformed.

use std::collections::HashMap;
use std::hash::Hash;

use crate::Result;
use crate::gpu::{Arena, Gpu, Memory, Span};
use crate::scene::World;
use crate::style::Look;

pub struct Plan {
    /// One for each object.
    pub roles: Vec<Role>,
    /// For each distinct model and set of clips, the first object that has them.
    pub posed: Vec<usize>,
    pub deformers: Vec<Deformer>,
    _memory: Arena,
}

/// An object's part in the frame.
pub struct Role {
    /// Index into `Plan::posed`.
    pub pose: usize,
    /// For each of its model's parts, an index into `Plan::deformers`.
    pub deformers: Vec<Option<usize>>,
}

/// A part whose vertices are computed each frame.
pub struct Deformer {
    /// The first object that shows it; the only one, if an effect moves it.
    pub object: usize,
    pub part: usize,
    /// Whether a skin or morph targets move it.
    pub animated: bool,
    /// They take turns, so the last frame's are still there.
    pub positions: [Span; 2],
    pub normals: Span,
}

/// Gives each distinct key the next index, and says whether it is new.
pub fn intern<K: Hash + Eq>(known: &mut HashMap<K, usize>, key: K) -> (usize, bool) {
    let next = known.len();
    let index = *known.entry(key).or_insert(next);
    (index, index == next)
}

impl Plan {
    pub fn new(gpu: &Gpu, world: &World) -> Result<Self> {
        let mut memory = Arena::new(gpu, "deformed", "deformed vertices", Memory::Device);
        let (mut roles, mut posed, mut deformers) = (vec![], vec![], vec![]);
        let (mut known_poses, mut known_deformers) = (HashMap::new(), HashMap::new());
        let has_vertex = |look: &Look| look.effects().iter().any(|effect| effect.recipe().hooks.vertex);
        let moving: Vec<_> = (0..world.things().len()).map(|thing| has_vertex(world.look(thing))).collect();
        for (object, actor) in world.actors.iter().enumerate() {
            let (pose, new) = intern(&mut known_poses, actor.pose_key());
            posed.extend(new.then_some(object));
            let mut own = vec![None; actor.model.parts.len()];
            for (part, source) in actor.model.parts.iter().enumerate() {
                let mesh = &actor.model.meshes[source.mesh];
                let animated = source.skin.is_some() || !mesh.targets.is_empty();
                let moved = world.holders(object, part).any(|thing| moving[thing]);
                if !(animated || moved) {
                    continue;
                }
                let outlined = world
                    .holders(object, part)
                    .map(|thing| world.look(thing))
                    .any(|look| look.outline.is_some() || look.lines.is_some());
                // Vertices are kept about the middle of the object, which depends on the parts that it shows.
                let middle = actor.bounds.center().to_array().map(f64::to_bits);
                let (index, new) =
                    intern(&mut known_deformers, (pose, part, middle, outlined, moved.then_some(object)));
                own[part] = Some(index);
                if new {
                    let size = size_of_val(&mesh.positions[..]) as u64;
                    let first = memory.take(size)?;
                    let positions = [first, if outlined { memory.take(size)? } else { first }];
                    let normals = memory.take(if moved || !mesh.normals.is_empty() { size } else { 0 })?;
                    deformers.push(Deformer { object, part, animated, positions, normals });
                }
            }
            roles.push(Role { pose, deformers: own });
        }
        Ok(Self { roles, posed, deformers, _memory: memory })
    }
}
