//! The values that a world has at one time, as the passes take them. This is the one place that reads effects'
//! parameters. It owns nothing on the GPU, so it is cheap to make again whenever a value changes.

pub mod moves;
pub mod surface_program;

use std::collections::HashMap;
use std::sync::Arc;

use glam::Vec3;

use crate::asset::{Alpha, Bounds, Material, Mesh, Model};
use crate::render::blocks::{STENCIL_FIRST_GLITCH, STENCIL_LAST_GLITCH, STENCIL_NONE};
use crate::render::resources::looks::moves::{Move, Mover};
use crate::render::resources::looks::surface_program::SurfaceProgram;
use crate::render::resources::plan::{Plan, intern};
use crate::scene::World;
use crate::style::{Effect, Glitch, Look, Table};
use crate::{Error, Result};

pub struct Looks {
    pub world: Arc<World>,
    pub surfaces: Vec<SurfaceProgram>,
    pub batches: Vec<Batch>,
    /// For each object, one for each of its model's parts.
    pub instances: Vec<Vec<MeshInstance>>,
    /// One for each thing.
    pub extents: Vec<Extent>,
    /// Style `n` has the stencil value `STENCIL_FIRST_GLITCH + n`. One with `xray = "only"` is listed twice.
    pub glitches: Vec<Glitch>,
    pub movers: Vec<Mover>,
    /// For each deformer, what moves it, in order.
    pub chains: Vec<Vec<Move>>,
    pub rounds: Vec<Vec<Move>>,
}

/// Instances that one draw call can take.
pub struct Batch {
    /// The first of its objects; the others differ only in place and colour.
    pub object: usize,
    pub model: Arc<Model>,
    pub mesh: usize,
    pub deformer: Option<usize>,
    /// Index into `Looks::surfaces`.
    pub surface: usize,
    pub stencil: u32,
    pub xray: bool,
    /// Whether what is seen of it writes the next stencil value, which has no fringe.
    pub hidden_only: bool,
    pub casts_shadow: bool,
    /// Whether any of it goes into the see-through layers.
    pub translucent: bool,
    /// How often its shadow changes while it stays in its place: 0 if never, and infinite if at any time.
    pub steps_a_second: f64,
}

/// One part of one object.
#[derive(Clone, Copy)]
pub struct MeshInstance {
    pub batch: usize,
    /// The thing whose box its effects see.
    pub boxed: usize,
    pub tint: Vec3,
    /// False if it is left out.
    pub shown: bool,
}

/// The room that a thing takes, in its model's space.
#[derive(Clone, Copy)]
pub struct Extent {
    /// With room for the effects whose reach is known.
    pub bounds: Bounds,
    /// The sum of the lengths by which the others measure their reach.
    pub sway: f64,
    /// The value of its own glitch.
    pub stencil: u32,
}

/// A look, sorted by what its effects do.
struct Outfit<'a> {
    look: &'a Look,
    /// The add-ons that have a `cutout`.
    cutters: Vec<&'a dyn Effect>,
    /// Indices into `Looks::movers`.
    movers: std::ops::Range<usize>,
    stencil: u32,
}

impl Batch {
    pub fn source(&self) -> (&Mesh, &Material) {
        let mesh = &self.model.meshes[self.mesh];
        (mesh, &self.model.materials[mesh.material])
    }
}

impl Looks {
    pub fn new(world: Arc<World>, plan: &Plan) -> Result<Self> {
        let mut looks = Self {
            world: world.clone(),
            surfaces: Vec::new(),
            batches: Vec::new(),
            instances: Vec::new(),
            extents: Vec::new(),
            glitches: Vec::new(),
            movers: Vec::new(),
            chains: vec![Vec::new(); plan.deformers.len()],
            rounds: Vec::new(),
        };
        // Neighbours often look the same: above all, the thousands of things of a part with `each`.
        let (mut outfits, mut worn) = (Vec::<Outfit>::new(), Vec::new());
        for look in (0..world.things().len()).map(|thing| world.look(thing)) {
            if !outfits.last().is_some_and(|last| std::ptr::eq(last.look, look) || last.look == look) {
                outfits.push(looks.outfit(&world, look)?);
            }
            worn.push(outfits.len() - 1);
        }
        looks.dress(plan, &outfits, &worn)?;
        looks.chain(plan, |thing| &outfits[worn[thing]]);
        Ok(looks)
    }

    fn outfit<'a>(&mut self, world: &World, look: &'a Look) -> Result<Outfit<'a>> {
        let (mut effects, first) = (look.effects(), self.movers.len());
        let moving = effects.iter().enumerate().filter(|(_, effect)| effect.recipe().hooks.vertex);
        self.movers.extend(moving.map(|(nth, effect)| Mover::new(world, *effect, nth)));
        effects.retain(|effect| effect.recipe().hooks.cutout && !effect.recipe().hooks.surface);
        let stencil =
            look.glitch.as_ref().map_or(Ok(STENCIL_NONE), |it| stencil_value(&mut self.glitches, it))?;
        Ok(Outfit { look, cutters: effects, movers: first..self.movers.len(), stencil })
    }

    /// Gives each part its surface program and its batch. `worn` has each thing's outfit.
    fn dress(&mut self, plan: &Plan, outfits: &[Outfit], worn: &[usize]) -> Result<()> {
        let (mut combinations, mut known_surfaces, mut known_batches) =
            (HashMap::new(), HashMap::new(), HashMap::new());
        let world = self.world.clone();
        for (object, (actor, role)) in world.actors.iter().zip(&plan.roles).enumerate() {
            let placement = &world.scene.objects[object].placement;
            let mut instances = Vec::with_capacity(role.deformers.len());
            for (part, (source, &deformer)) in actor.model.parts.iter().zip(&role.deformers).enumerate() {
                let (wearer, holders) = (world.wearer(object, part), world.holders(object, part));
                let mut cutting = holders.clone().filter(|thing| !outfits[worn[*thing]].cutters.is_empty());
                let effect = outfits[worn[wearer.unwrap_or(object)]].look.surface.effect();
                let combination =
                    (worn[wearer.unwrap_or(object)], cutting.clone().map(|it| worn[it]).collect::<Vec<_>>());
                let (surface, tint) = match combinations.get(&combination) {
                    Some(known) => *known,
                    None => {
                        let cutters: Vec<_> =
                            combination.1.iter().flat_map(|it| &outfits[*it].cutters).copied().collect();
                        let (surface, tint) = SurfaceProgram::new(&world, effect, &cutters)?;
                        let (index, new) = intern(&mut known_surfaces, surface.clone());
                        self.surfaces.extend(new.then_some(surface));
                        *combinations.entry(combination).or_insert((index, tint))
                    }
                };

                let glitched =
                    holders.map(|thing| &outfits[worn[thing]]).rfind(|it| it.stencil != STENCIL_NONE);
                let stencil = glitched.map_or(STENCIL_NONE, |outfit| outfit.stencil);
                let casts_shadow = placement.shadow && self.surfaces[surface].is_solid();
                // A switch fades a whole draw.
                let switch = actor.switch.map(|switch| (switch, placement.inverted));
                let key = (role.pose, source.mesh, deformer, surface, stencil, casts_shadow, switch);
                let (batch, new) = intern(&mut known_batches, key);
                if new {
                    let SurfaceProgram { passes, see_through, writes_alpha, has_cutout, .. } =
                        self.surfaces[surface];
                    let blends =
                        actor.model.materials[actor.model.meshes[source.mesh].material].alpha == Alpha::Blend;
                    let glitch = glitched.and_then(|outfit| outfit.look.glitch.as_ref());
                    let is_restless =
                        deformer.is_some() || actor.is_animated() || cutting.clone().next().is_some();
                    let steps_a_second = match (is_restless, has_cutout || writes_alpha) {
                        (true, _) => f64::INFINITY,
                        (false, true) => effect.steps_a_second(),
                        (false, false) => 0.0,
                    };
                    self.batches.push(Batch {
                        object,
                        model: actor.model.clone(),
                        mesh: source.mesh,
                        deformer,
                        surface,
                        stencil,
                        xray: glitch.is_some_and(|glitch| glitch.xray),
                        hidden_only: glitch.is_some_and(Glitch::is_hidden_only),
                        casts_shadow,
                        translucent: passes.is_some() && (see_through || writes_alpha || blends),
                        steps_a_second,
                    });
                }
                let boxed =
                    cutting.next_back().filter(|_| !effect.recipe().reads_box).or(wearer).unwrap_or(object);
                instances.push(MeshInstance { batch, boxed, tint, shown: wearer.is_some() });
            }
            self.instances.push(instances);
        }
        Ok(())
    }

    /// Lists what moves each deformer, and the room that things need for that.
    fn chain<'a>(&mut self, plan: &Plan, outfit: impl Fn(usize) -> &'a Outfit<'a>) {
        let (world, things) = (&self.world, self.world.things());
        let mut reaches = vec![[0.0; 2]; self.chains.len()];
        for (index, deformer) in plan.deformers.iter().enumerate() {
            let Some(wearer) = world.wearer(deformer.object, deformer.part) else { continue };
            for thing in world.holders(deformer.object, deformer.part) {
                // A surface that another has replaced moves nothing.
                for mover in
                    outfit(thing).movers.clone().filter(|it| self.movers[*it].nth > 0 || thing == wearer)
                {
                    let first = self.chains[index].is_empty();
                    self.chains[index].push(Move { deformer: index, mover, thing, first });
                    let longest = things[thing].bounds.size().max_element().max(0.0);
                    match self.movers[mover].reach {
                        Some(reach) => reaches[index][0] += reach * longest,
                        None => reaches[index][1] += longest,
                    }
                }
            }
        }
        self.rounds = moves::rounds(&self.chains, &self.movers);
        for (index, thing) in things.iter().enumerate() {
            let deformers = thing.parts.iter().filter_map(|part| plan.roles[thing.object].deformers[*part]);
            let [reach, sway] = deformers
                .fold([0.0; 2], |most, it| [0, 1].map(|kind| f64::max(most[kind], reaches[it][kind])));
            self.extents.push(Extent {
                bounds: thing.bounds.grown(reach),
                sway,
                stencil: outfit(index).stencil,
            });
        }
    }
}

fn stencil_value(styles: &mut Vec<Glitch>, style: &Glitch) -> Result<u32> {
    let index = styles.iter().position(|known| known == style).unwrap_or_else(|| {
        let first = styles.len();
        styles.resize(first + 1 + usize::from(style.is_hidden_only()), style.clone());
        first
    });
    let value = STENCIL_FIRST_GLITCH + index as u32;
    if value + u32::from(style.is_hidden_only()) > STENCIL_LAST_GLITCH {
        return Err(Error::input(format_args!(
            "the scene has more than {index} different [{}] settings, and the stencil has only {STENCIL_LAST_GLITCH} values for \
             them; give some objects the same settings",
            style.name()
        )));
    }
    Ok(value)
}
