//! What outlasts a frame: models, images, pipelines, targets and tables, each kept for as long as some world needs it.

pub mod hatching;
pub mod images;
pub mod looks;
pub mod models;
pub mod pipelines;
pub mod plan;
pub mod table;
pub mod targets;

use std::collections::HashSet;

use crate::Result;
use crate::asset::Extras;
use crate::gpu::{Gpu, Sampler, Uploader};
use crate::render::resources::hatching::HatchFields;
use crate::render::resources::images::Images;
use crate::render::resources::looks::{Looks, posts};
use crate::render::resources::models::{Models, identity};
use crate::render::resources::plan::Plan;
use crate::scene::World;
use crate::style::{Lines, OutlineMethod};

pub struct Resources {
    pub models: Models,
    pub images: Images,
    pub hatching: HatchFields,
    /// Unfiltered, and repeating as the maps wrap round.
    pub shadow_sampler: Sampler,
    gpu: Gpu,
}

impl Resources {
    pub fn new(gpu: &Gpu, anisotropy: bool) -> Result<Self> {
        let mut uploader = Uploader::new(gpu)?;
        let models = Models::new(gpu, &mut uploader, anisotropy)?;
        uploader.flush()?;
        Ok(Self {
            models,
            images: Images::default(),
            hatching: HatchFields::default(),
            shadow_sampler: Sampler::new(gpu, "shadow", Default::default())?,
            gpu: gpu.clone(),
        })
    }

    /// Uploads whatever is not there yet.
    pub fn load(&mut self, plan: &Plan, looks: &Looks) -> Result<()> {
        let mut uploader = Uploader::new(&self.gpu)?;
        let loaded = self.upload(&mut uploader, plan, looks);
        // Even after an error: what has been kept must really be there.
        uploader.flush()?;
        loaded
    }

    fn upload(&mut self, uploader: &mut Uploader, plan: &Plan, looks: &Looks) -> Result<()> {
        let world: &World = &looks.world;
        for (object, actor) in world.scene.objects.iter().zip(&world.actors) {
            self.models.load(uploader, object.name(), &actor.model)?;
        }
        for batch in looks.batches.iter().filter(|batch| batch.simplified) {
            self.models.load_levels(uploader, &batch.model, batch.mesh)?;
        }
        for step in looks.chains.iter().flatten().filter(|step| looks.movers[step.mover].reach.is_none()) {
            let deformer = &plan.deformers[step.deformer];
            let model = &world.actors[deformer.object].model;
            self.models.load_normals(uploader, model, model.parts[deformer.part].mesh)?;
        }
        let (mut last, intersects) = (None, lines(world).any(|lines| lines.kinds.intersection));
        for (index, thing) in world.things().iter().enumerate() {
            let (look, model) = (world.look(index), &world.actors[thing.object].model);
            if look.outline.as_ref().is_some_and(|outline| outline.method == OutlineMethod::Edges) {
                thing
                    .parts
                    .iter()
                    .try_for_each(|part| self.models.load_edges(uploader, model, model.parts[*part].mesh))?;
            }
            for (part, lines) in thing.parts.iter().zip(look.lines.iter().cycle()) {
                let extras = Extras { details: lines.kinds.detail, tangents: lines.kinds.tangent };
                self.models.load_adjacency(uploader, model, model.parts[*part].mesh, extras)?;
            }
            for part in thing.parts.iter().filter(|_| intersects) {
                self.models.load_leaves(uploader, model, model.parts[*part].mesh)?;
            }
            if !last.replace(look).is_some_and(|last| std::ptr::eq(last, look)) {
                for (binding, source) in
                    look.effects().into_iter().flat_map(|effect| images::of(world, effect))
                {
                    self.images.load(&self.gpu, uploader, binding, source)?;
                }
            }
        }
        posts::of_frame(world)
            .flat_map(|effect| images::of(world, effect))
            .try_for_each(|(binding, source)| self.images.load(&self.gpu, uploader, binding, source))?;
        self.hatching.load(&self.gpu, uploader, looks)
    }

    /// Frees what these looks do not need.
    pub fn keep_only(&mut self, looks: &Looks) {
        let wanted: HashSet<_> = looks.world.actors.iter().map(|actor| identity(&actor.model)).collect();
        self.models.keep_only(|model| wanted.contains(&model));
        let shadings = looks
            .surfaces
            .iter()
            .map(|surface| &surface.shading)
            .chain(looks.movers.iter().map(|it| &it.shading));
        let brushes = lines(&looks.world).flat_map(|lines| images::of(&looks.world, lines)).map(|it| it.0);
        let hooks = (0..looks.world.things().len()).flat_map(|thing| looks.world.look(thing).line_hooks());
        let of_lines = brushes.chain(hooks.flat_map(|hook| images::of(&looks.world, hook)).map(|it| it.0));
        let posts = looks.posts.styles.iter().flat_map(|it| &it.effects).chain(posts::of_frame(&looks.world));
        let painted = posts.flat_map(|effect| images::of(&looks.world, effect)).map(|it| it.0);
        self.images
            .keep_only(shadings.flat_map(|shading| &shading.images).copied().chain(of_lines).chain(painted));
    }
}

fn lines(world: &World) -> impl Iterator<Item = &Lines> {
    (0..world.things().len()).filter_map(|thing| world.look(thing).lines.as_ref())
}
