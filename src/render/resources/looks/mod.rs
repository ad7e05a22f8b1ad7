//! The values that a world has at one time, as the passes take them. This is the one place that reads effects'
//! parameters. It owns nothing on the GPU.

pub mod moves;
mod patch;
pub mod posts;
pub mod surface_program;

use std::collections::HashMap;
use std::sync::Arc;

use glam::Vec3;

use crate::asset::{Alpha, Bounds, Material, Mesh, Model};
use crate::render::blocks::{STENCIL_FIRST_GLITCH, STENCIL_LAST_GLITCH, STENCIL_NONE};
use crate::render::resources::looks::moves::{Move, Mover};
use crate::render::resources::looks::posts::Posts;
use crate::render::resources::looks::surface_program::SurfaceProgram;
use crate::render::resources::models::lod;
use crate::render::resources::plan::{Plan, intern};
use crate::scene::World;
use crate::style::{Effect, Glitch, Hatch, Look, OutlineMethod, Table};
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
    pub posts: Posts,
    pub movers: Vec<Mover>,
    /// For each deformer, what moves it, in order.
    pub chains: Vec<Vec<Move>>,
    pub rounds: Vec<Vec<Move>>,
    /// One for each thing.
    worn: Vec<Worn>,
    /// How many instances have each surface, and how many things each glitch.
    surface_uses: Vec<usize>,
    glitch_uses: Vec<usize>,
    /// Whether the world has gone on to values that they could not take.
    is_stale: bool,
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
    /// The value of its glitch, and above that the tag of its post effects.
    pub stencil: u32,
    pub xray: bool,
    /// Whether what is seen of it writes the next stencil value, which has no fringe.
    pub hidden_only: bool,
    pub casts_shadow: bool,
    pub receives_shadow: bool,
    /// Whether it has levels of detail.
    pub simplified: bool,
    /// Whether its surface is hidden, and it hides lines all the same.
    pub inked: bool,
    pub hatched: bool,
    /// Whether any of it goes into the see-through layers.
    pub translucent: bool,
    /// How often its holes change: 0 if never, and infinite if at any time.
    pub steps_a_second: f64,
}

/// One part of one object.
#[derive(Clone, Copy)]
pub struct MeshInstance {
    pub batch: usize,
    /// The thing whose box its effects see.
    pub boxed: usize,
    /// The thing whose hatching it has.
    pub hatch: Option<usize>,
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
    worn: Worn,
}

/// What a thing's look has become.
#[derive(Clone)]
struct Worn {
    /// Indices into `Looks::movers`, and whether no other thing has them.
    movers: std::ops::Range<usize>,
    owns_movers: bool,
    stencil: u32,
    /// See [`Hatch::bakes`].
    hatch: Option<(i32, bool)>,
    /// See [`bakes`].
    bakes: [bool; 4],
}

impl Batch {
    /// How far a level of detail may be from what cast its shadow, in texels.
    pub fn lod_error(&self) -> f32 {
        if self.simplified { 0.4 } else { 0.0 }
    }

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
            posts: Posts::default(),
            movers: Vec::new(),
            chains: vec![Vec::new(); plan.deformers.len()],
            rounds: Vec::new(),
            worn: Vec::new(),
            surface_uses: Vec::new(),
            glitch_uses: Vec::new(),
            is_stale: false,
        };
        // Neighbours often look the same: above all, the thousands of things of a part with `each`.
        let (mut outfits, mut worn) = (Vec::<Outfit>::new(), Vec::new());
        for look in (0..world.things().len()).map(|thing| world.look(thing)) {
            if !outfits.last().is_some_and(|last| std::ptr::eq(last.look, look) || last.look == look) {
                outfits.push(looks.outfit(&world, look)?);
            }
            worn.push(outfits.len() - 1);
        }
        looks.posts = Posts::new(&world, looks.glitches.len());
        looks.dress(plan, &outfits, &worn)?;
        looks.worn = worn.iter().map(|it| outfits[*it].worn.clone()).collect();
        looks.chain(plan);
        looks.extents = (0..worn.len()).map(|thing| looks.extent(plan, thing)).collect();
        (looks.surface_uses, looks.glitch_uses) =
            (vec![0; looks.surfaces.len()], vec![0; looks.glitches.len()]);
        looks
            .instances
            .iter()
            .flatten()
            .for_each(|it| looks.surface_uses[looks.batches[it.batch].surface] += 1);
        let glitches = looks.worn.iter().filter_map(|it| it.stencil.checked_sub(STENCIL_FIRST_GLITCH));
        glitches.for_each(|index| looks.glitch_uses[index as usize] += 1);
        Ok(looks)
    }

    fn outfit<'a>(&mut self, world: &World, look: &'a Look) -> Result<Outfit<'a>> {
        let first = self.movers.len();
        self.movers.extend(movers(world, look));
        let stencil =
            look.glitch.as_ref().map_or(Ok(STENCIL_NONE), |it| stencil_value(&mut self.glitches, it))?;
        let worn = Worn {
            movers: first..self.movers.len(),
            owns_movers: false,
            stencil,
            hatch: look.hatch.as_ref().map(Hatch::bakes),
            bakes: bakes(look),
        };
        Ok(Outfit { look, cutters: cutters(look), worn })
    }

    /// Gives each part its surface program and its batch. `worn` has each thing's outfit.
    fn dress(&mut self, plan: &Plan, outfits: &[Outfit], worn: &[usize]) -> Result<()> {
        let (mut combinations, mut known_surfaces, mut known_batches) =
            (HashMap::new(), HashMap::new(), HashMap::new());
        let world = self.world.clone();
        let simplified = lod::worth_it(&world);
        for (object, (actor, role)) in world.actors.iter().zip(&plan.roles).enumerate() {
            let placement = &world.scene.objects[object].placement;
            let mut instances = Vec::with_capacity(role.deformers.len());
            for (part, (source, &deformer)) in actor.model.parts.iter().zip(&role.deformers).enumerate() {
                let (wearer, holders) = (world.wearer(object, part), world.holders(object, part));
                // Each cut-out by its thing, and its place among that one's.
                let cutting: Vec<_> = (holders.clone())
                    .flat_map(|thing| (0..outfits[worn[thing]].cutters.len()).map(move |nth| (thing, nth)))
                    .filter(|&(thing, nth)| {
                        world.reaches(thing, part, outfits[worn[thing]].cutters[nth].name())
                    })
                    .collect();
                let effect = outfits[worn[wearer.unwrap_or(object)]].look.surface.effect();
                let combination = (
                    worn[wearer.unwrap_or(object)],
                    cutting.iter().map(|it| (worn[it.0], it.1)).collect::<Vec<_>>(),
                );
                let (surface, tint) = match combinations.get(&combination) {
                    Some(known) => *known,
                    None => {
                        let cutters: Vec<_> =
                            combination.1.iter().map(|it| outfits[it.0].cutters[it.1]).collect();
                        let (surface, tint) = SurfaceProgram::new(&world, effect, &cutters)?;
                        let (index, new) = intern(&mut known_surfaces, surface.clone());
                        self.surfaces.extend(new.then_some(surface));
                        *combinations.entry(combination).or_insert((index, tint))
                    }
                };

                let glitched = (holders.filter(|thing| world.reaches(*thing, part, "glitch")))
                    .map(|thing| &outfits[worn[thing]])
                    .rfind(|it| it.worn.stencil != STENCIL_NONE);
                let stencil = glitched.map_or(STENCIL_NONE, |outfit| outfit.worn.stencil)
                    | self.posts.tag(&world, object, part)?;
                let hatch = world.holders(object, part).rfind(|thing| {
                    outfits[worn[*thing]].look.hatch.is_some() && world.reaches(*thing, part, "hatch")
                });
                // Strokes stand in for a hidden surface.
                let is_drawn_in_ink = hatch.is_some() && self.surfaces[surface].passes.is_none();
                let casts_shadow = placement.shadow && (self.surfaces[surface].is_solid() || is_drawn_in_ink);
                let mut picks = world.holders(object, part).filter_map(|thing| world.things()[thing].source);
                let receives_shadow = placement.receive_shadow
                    && picks.all(|it| world.scene.objects[object].parts[it].selection.receive_shadow);
                let inked = self.surfaces[surface].passes.is_none()
                    && world.holders(object, part).any(|thing| outfits[worn[thing]].look.lines.is_some());
                // A switch fades a whole draw.
                let switch = actor.switch.map(|switch| (switch, placement.inverted));
                let key = (
                    role.pose,
                    source.mesh,
                    deformer,
                    surface,
                    stencil,
                    [casts_shadow, receives_shadow, inked, hatch.is_some()],
                    switch,
                );
                let (batch, new) = intern(&mut known_batches, key);
                if new {
                    let SurfaceProgram { passes, see_through, writes_alpha, .. } = self.surfaces[surface];
                    let blends =
                        actor.model.materials[actor.model.meshes[source.mesh].material].alpha == Alpha::Blend;
                    let glitch = glitched.and_then(|outfit| outfit.look.glitch.as_ref());
                    // What an effect does to vertices is not known.
                    let is_moved =
                        world.holders(object, part).any(|thing| !outfits[worn[thing]].worn.movers.is_empty());
                    let steps_a_second = self.surfaces[surface].steps_a_second(effect, !cutting.is_empty());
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
                        receives_shadow,
                        simplified: !is_moved
                            && simplified.contains(&(Arc::as_ptr(&actor.model), source.mesh)),
                        inked,
                        hatched: hatch.is_some(),
                        translucent: passes.is_some() && (see_through || writes_alpha || blends),
                        steps_a_second,
                    });
                }
                let boxed = cutting
                    .last()
                    .map(|it| it.0)
                    .filter(|_| !effect.recipe().reads_box)
                    .or(wearer)
                    .unwrap_or(object);
                instances.push(MeshInstance { batch, boxed, hatch, tint, shown: wearer.is_some() });
            }
            self.instances.push(instances);
        }
        Ok(())
    }

    /// Lists what moves each deformer.
    fn chain(&mut self, plan: &Plan) {
        for (index, (deformer, chain)) in plan.deformers.iter().zip(&mut self.chains).enumerate() {
            chain.clear();
            let Some(wearer) = self.world.wearer(deformer.object, deformer.part) else { continue };
            for thing in self.world.holders(deformer.object, deformer.part) {
                // A surface that another has replaced moves nothing.
                let moves = |mover: &Mover| match mover.nth {
                    0 => thing == wearer,
                    _ => self.world.reaches(thing, deformer.part, mover.shading.program[0].name),
                };
                for mover in self.worn[thing].movers.clone().filter(|it| moves(&self.movers[*it])) {
                    chain.push(Move { deformer: index, mover, thing, first: chain.is_empty() });
                }
            }
        }
        self.rounds = moves::rounds(&self.chains, &self.movers);
    }

    fn extent(&self, plan: &Plan, thing: usize) -> Extent {
        let things = self.world.things();
        let add = |[reach, sway]: [f64; 2], step: &Move| {
            let longest = things[step.thing].bounds.size().max_element().max(0.0);
            self.movers[step.mover].reach.map_or([reach, sway + longest], |own| [reach + own * longest, sway])
        };
        let deformers =
            things[thing].parts.iter().filter_map(|part| plan.roles[things[thing].object].deformers[*part]);
        let reaches = deformers.map(|deformer| self.chains[deformer].iter().fold([0.0; 2], add));
        let [reach, sway] =
            reaches.fold([0.0; 2], |most, it| [0, 1].map(|kind| f64::max(most[kind], it[kind])));
        Extent { bounds: things[thing].bounds.grown(reach), sway, stencil: self.worn[thing].stencil }
    }
}

/// The add-ons that have a `cutout`.
fn cutters(look: &Look) -> Vec<&dyn Effect> {
    look.effects().into_iter().filter(|it| it.recipe().hooks.cutout && !it.recipe().hooks.surface).collect()
}

fn movers(world: &World, look: &Look) -> Vec<Mover> {
    let moving = look.effects().into_iter().enumerate().filter(|(_, effect)| effect.recipe().hooks.vertex);
    moving.map(|(nth, effect)| Mover::new(world, effect, nth)).collect()
}

/// The values for which more has to be baked of a mesh, in `Resources::load`.
fn bakes(look: &Look) -> [bool; 4] {
    let has_edges = look.outline.as_ref().is_some_and(|it| it.method == OutlineMethod::Edges);
    let kinds = look.lines.as_ref().map(|it| it.kinds).unwrap_or_default();
    [has_edges, kinds.intersection, kinds.detail, kinds.tangent]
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
