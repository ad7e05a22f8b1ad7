//! What holds for every frame of a world: which draws can be merged, and what has to be deformed.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use glam::Vec3;

use super::blocks::{STENCIL_FIRST_GLITCH, STENCIL_LAST_GLITCH, STENCIL_NONE};
use super::passes::surface::{self, SurfaceEffect};
use crate::asset::{Alpha, Bounds, Material, Mesh, Model};
use crate::gpu::{Arena, Gpu, Memory, Span};
use crate::scene::World;
use crate::style::{Color, Glitch, OutlineMethod, Surface, Table, Value};
use crate::{Error, Result};

pub struct Plan {
    pub world: Arc<World>,
    /// One for each object.
    pub roles: Vec<Role>,
    pub batches: Vec<Batch>,
    /// For each distinct model and clip, the first object that has them.
    pub posed: Vec<usize>,
    pub deformers: Vec<Deformer>,
    /// Style `n` marks the stencil with `STENCIL_FIRST_GLITCH + n`.
    pub glitches: Vec<Glitch>,
    /// Whether anything casts a shadow.
    pub shadows: bool,
    _memory: [Arena; 2],
}

/// An object's part in the frame.
pub struct Role {
    /// Index into `Plan::posed`.
    pub pose: usize,
    /// The batch of each of its model's parts.
    pub batches: Vec<usize>,
    /// In model space, with room for `throb`.
    pub bounds: Bounds,
    pub tint: Vec3,
    pub stencil: u32,
    pub effect: Option<&'static SurfaceEffect>,
}

/// Instances that one draw call can take.
pub struct Batch {
    /// The first of its objects; the others differ only in place and colour.
    pub object: usize,
    pub model: Arc<Model>,
    pub mesh: usize,
    pub deformer: Option<usize>,
    /// None if hidden.
    pub effect: Option<&'static SurfaceEffect>,
    /// The surface's parameters.
    pub params: Span,
    pub stencil: u32,
    pub xray: bool,
    pub casts_shadow: bool,
}

/// A part whose vertices are computed each frame.
pub struct Deformer {
    /// The first object that shows it; the only one, if it throbs.
    pub object: usize,
    pub part: usize,
    /// They take turns, so the last frame's are still there.
    pub positions: [Span; 2],
    pub normals: Span,
}

impl Batch {
    pub fn source(&self) -> (&Mesh, &Material) {
        let mesh = &self.model.meshes[self.mesh];
        (mesh, &self.model.materials[mesh.material])
    }

    /// Whether any of it goes into the see-through layers.
    pub fn is_translucent(&self) -> bool {
        self.effect.is_some_and(|effect| effect.translucent || self.source().1.alpha == Alpha::Blend)
    }
}

/// Gives each distinct key the next index, and says whether it is new.
pub fn intern<K: Hash + Eq>(known: &mut HashMap<K, usize>, key: K) -> (usize, bool) {
    let next = known.len();
    let index = *known.entry(key).or_insert(next);
    (index, index == next)
}

/// A surface with its colour taken out, which instances carry instead.
fn untinted(surface: &Surface) -> (Surface, Vec3) {
    let mut surface = surface.clone();
    let Some(Value::Color(color)) = surface.table().get("color") else { return (surface, Vec3::ONE) };
    surface.table_mut().set("color", Value::Color(Color::hex(0xffffff)));
    (surface, color.linear().into())
}

impl Plan {
    pub fn new(gpu: &Gpu, world: Arc<World>) -> Result<Self> {
        let mut deformed = Arena::new(gpu, "deformed", "deformed vertices", Memory::Device);
        let (mut roles, mut batches, mut posed, mut deformers) = (vec![], vec![], vec![], vec![]);
        let (mut known_poses, mut known_surfaces) = (HashMap::new(), HashMap::new());
        let (mut known_deformers, mut known_batches) = (HashMap::new(), HashMap::new());
        let mut uniforms = Arena::new(gpu, "frame data", "surface parameters", Memory::Upload);
        let (mut glitches, mut params) = (Vec::new(), Vec::new());
        for (index, (object, actor)) in world.scene.objects.iter().zip(&world.actors).enumerate() {
            let (look, model) = (&object.look, &actor.model);
            let (pose, new) = intern(&mut known_poses, actor.pose_key());
            posed.extend(new.then_some(index));
            let (surface, tint) = untinted(&look.surface);
            let (style, new) = intern(&mut known_surfaces, format!("{surface:?}"));
            if new {
                params.push(uniforms.push(&surface.table().words())?);
            }
            let effect = surface::effect(&surface);
            let stencil =
                look.glitch.as_ref().map_or(Ok(STENCIL_NONE), |it| stencil_value(&mut glitches, it))?;
            let casts_shadow = object.placement.shadow && effect.is_some_and(|effect| !effect.translucent);
            let traced = look.outline.as_ref().is_some_and(|outline| outline.method == OutlineMethod::Trace);

            let mut own = Vec::with_capacity(model.parts.len());
            for (part_index, part) in model.parts.iter().enumerate() {
                let mesh = &model.meshes[part.mesh];
                let mut deformer = None;
                if part.skin.is_some() || !mesh.targets.is_empty() || look.throb.is_some() {
                    let key = (pose, part_index, traced, look.throb.as_ref().map(|_| index));
                    let (found, new) = intern(&mut known_deformers, key);
                    if new {
                        let size = size_of_val(&mesh.positions[..]) as u64;
                        let first = deformed.take(size)?;
                        let positions = [first, if traced { deformed.take(size)? } else { first }];
                        let normals = deformed.take(size_of_val(&mesh.normals[..]) as u64)?;
                        deformers.push(Deformer { object: index, part: part_index, positions, normals });
                    }
                    deformer = Some(found);
                }
                let key = (pose, part.mesh, deformer, style, stencil, casts_shadow);
                let (batch, new) = intern(&mut known_batches, key);
                batches.extend(new.then(|| Batch {
                    object: index,
                    model: model.clone(),
                    mesh: part.mesh,
                    deformer,
                    effect,
                    params: params[style],
                    stencil,
                    xray: look.glitch.as_ref().is_some_and(|glitch| glitch.xray),
                    casts_shadow,
                }));
                own.push(batch);
            }
            let bounds = actor.bounds.grown(world.throb_reach(index));
            roles.push(Role { pose, batches: own, bounds, tint, stencil, effect });
        }
        let shadows = world.scene.light.shadows && batches.iter().any(|batch| batch.casts_shadow);
        Ok(Self { world, roles, batches, posed, deformers, glitches, shadows, _memory: [deformed, uniforms] })
    }
}

fn stencil_value(styles: &mut Vec<Glitch>, style: &Glitch) -> Result<u32> {
    let index = styles.iter().position(|known| known == style).unwrap_or_else(|| {
        styles.push(style.clone());
        styles.len() - 1
    });
    let value = STENCIL_FIRST_GLITCH + index as u32;
    if value > STENCIL_LAST_GLITCH {
        return Err(Error::input(format_args!(
            "the scene has more than {index} different [{}] settings, and the stencil has only {index} values for \
             them; give some objects the same settings",
            style.name()
        )));
    }
    Ok(value)
}
