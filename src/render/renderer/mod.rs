//! The renderer's public face: what it holds, and how that is changed.

mod flight;
mod record;
mod slot;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::Result;
use crate::gpu::{Buffer, DepthFormat, Device, Gpu, Instance, Memory};
use crate::render::blocks::Status;
use crate::render::frame::depth;
use crate::render::frame::instances::Instances;
use crate::render::frame::lamps::Lamps;
use crate::render::frame::order::WAVES;
use crate::render::frame::placing::{LEAST_REACH, Placing};
use crate::render::passes::hatch::Hatcher;
use crate::render::passes::shadow::KeptShadows;
use crate::render::passes::stroke::{Past, Strokes};
use crate::render::renderer::slot::{Clock, Slot, Submitted};
use crate::render::resources::Resources;
use crate::render::resources::looks::Looks;
use crate::render::resources::pipelines::Pipelines;
use crate::render::resources::plan::Plan;
use crate::render::resources::targets::Targets;
use crate::render::resources::targets::clear_by_copy;
use crate::render::resources::targets::oit::OitBuffers;
use crate::render::{DeviceInfo, Options, Show};
use crate::scene::World;
use crate::style::{EffectFile, OutlineMethod};

/// Renders the frames of a [`World`] on one device.
///
/// [`render`](Self::render) is the simple way. To keep the GPU busy, [`submit`](Self::submit) the next
/// frames before you [`receive`](Self::receive) the first.
pub struct Renderer {
    gpu: Gpu,
    options: Options,
    world: Arc<World>,
    resources: Resources,
    plan: Plan,
    /// The world's values; with tracks, those of the last frame.
    looks: Looks,
    placing: Placing,
    instances: Instances,
    lamps: Lamps,
    /// The draws of each wave after the first, as the GPU leaves them.
    culled: [Option<Buffer>; WAVES - 1],
    /// How far users' effects are expected to move vertices in the next frame. See `placing::reach_for`.
    reach: f64,
    strokes: Strokes,
    hatcher: Hatcher,
    /// Whether the last frame's deformed vertices, by which marks follow limbs, are no longer on the GPU.
    vertices_lost: bool,
    targets: Targets,
    shadows: KeptShadows,
    oit: OitBuffers,
    pipelines: Pipelines,
    status: Buffer,
    idle: Vec<Slot>,
    in_flight: VecDeque<Submitted>,
    clock: Clock,
    frames: usize,
}

impl Renderer {
    /// The most frames that can be submitted and not yet received.
    pub const FRAMES_IN_FLIGHT: usize = 3;

    /// Opens a device and uploads the world.
    pub fn new(world: impl Into<Arc<World>>, options: &Options) -> Result<Self> {
        options.check()?;
        let instance = Arc::new(Instance::new(options.validate, &[])?);
        Self::on(Device::new(instance, options.device.as_deref(), options.tuning)?, world.into(), options)
    }

    /// The same, on a device that a window shares.
    pub(crate) fn on(gpu: Gpu, world: Arc<World>, options: &Options) -> Result<Self> {
        let mut pipelines = Pipelines::new(&gpu, options.shaders.clone())?;
        let mut resources = Resources::new(&gpu, options.anisotropy)?;
        let (plan, looks) = prepare(&gpu, &world, &pipelines, &mut resources)?;
        pipelines.keep_only(files(&world));
        let by_copy = options.clear_by_copy.map_or_else(|| clear_by_copy::is_faster(&gpu), Ok)?;
        Ok(Self {
            strokes: Strokes::default(),
            hatcher: Hatcher::default(),
            vertices_lost: false,
            targets: Targets::new(
                &gpu,
                options,
                (depth_format(&gpu, options, &world)?, is_hdr(&world)),
                by_copy,
            )?,
            shadows: KeptShadows::default(),
            oit: OitBuffers::default(),
            status: Buffer::new(&gpu, "frame data", "status", size_of::<Status>() as u64, Memory::Device)?,
            options: options.clone(),
            placing: Placing::default(),
            instances: Instances::default(),
            lamps: Lamps::default(),
            culled: Default::default(),
            reach: LEAST_REACH,
            idle: Vec::new(),
            in_flight: VecDeque::new(),
            clock: Clock::default(),
            frames: 0,
            pipelines,
            resources,
            plan,
            looks,
            world,
            gpu,
        })
    }

    /// Changes the world. Only models, images and effects that are new are uploaded or compiled, and outlines keep
    /// their marks. On an error the old world stays.
    pub fn set_world(&mut self, world: impl Into<Arc<World>>) -> Result<()> {
        let world = world.into();
        let format = depth_format(&self.gpu, &self.options, &world)?;
        let targets = (format != self.targets.depth_format)
            .then(|| {
                Targets::new(
                    &self.gpu,
                    &self.options,
                    (format, self.targets.hdr),
                    self.targets.clears_by_copy(),
                )
            })
            .transpose()?;
        let changed = prepare(&self.gpu, &world, &self.pipelines, &mut self.resources).map(|prepared| {
            self.pipelines.keep_only(files(&world));
            if let Some(targets) = targets {
                self.targets = targets;
                self.pipelines.forget_drawing();
            }
            if !world.scene.customs().any(|it| it.file().hooks.post) && world.scene.post.is_empty() {
                self.targets.post.free();
            }
            self.targets.discard_shadows();
            ((self.plan, self.looks), self.world) = (prepared, world);
            (self.placing, self.vertices_lost) = (Placing::default(), true);
        });
        self.resources.keep_only(&self.looks);
        changed
    }

    /// Changes the size of later frames.
    pub fn resize(&mut self, size: [u32; 2]) -> Result<()> {
        let options = Options { size, ..self.options.clone() };
        if options != self.options {
            options.check()?;
            let formats = (self.targets.depth_format, self.targets.hdr);
            self.targets = Targets::new(&self.gpu, &options, formats, self.targets.clears_by_copy())?;
            self.oit = OitBuffers::default();
            self.options = options;
            self.cut();
        }
        Ok(())
    }

    /// Gives later frames attachments that keep light above white, or the cheaper ones that do not.
    fn keep_bright_light(&mut self, hdr: bool) -> Result<()> {
        if hdr != self.targets.hdr {
            let formats = (self.targets.depth_format, hdr);
            self.targets = Targets::new(&self.gpu, &self.options, formats, self.targets.clears_by_copy())?;
            self.pipelines.forget_drawing();
        }
        Ok(())
    }

    /// Changes what later frames show.
    pub fn set_show(&mut self, show: Show) {
        self.options.show = show;
    }

    /// Changes [`Options::statistics`] for later frames.
    pub fn set_statistics(&mut self, on: bool) {
        self.options.statistics = on;
    }

    /// Compiles [`Options::shaders`] again. On an error the old shaders stay.
    pub fn reload_shaders(&mut self) -> Result<()> {
        self.pipelines.reload()
    }

    /// Makes the next frame independent of those before it. A jump in time or view does that by itself.
    pub fn cut(&mut self) {
        self.strokes.rewind(Past::default());
        self.targets.discard_shadows();
    }

    /// Whether a frame depends on those before it, as it does with a traced outline or lines.
    pub fn has_history(&self) -> bool {
        (0..self.world.things().len()).map(|thing| self.world.look(thing)).any(|look| {
            look.lines.is_some() || look.outline.as_ref().is_some_and(|it| it.method == OutlineMethod::Trace)
        })
    }

    /// The world being rendered.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The settings in force.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The device in use.
    pub fn device(&self) -> &DeviceInfo {
        &self.gpu.adapter.info
    }

    /// The depth-stencil formats that the device has.
    pub fn depth_formats(&self) -> &[DepthFormat] {
        &self.gpu.adapter.depth_formats
    }

    /// Bytes of GPU memory in use, by purpose.
    pub fn memory(&self) -> Vec<(&'static str, u64)> {
        self.gpu.memory()
    }

    /// The pipelines built so far. Each is built when a frame first needs it.
    pub fn pipeline_count(&self) -> usize {
        self.pipelines.count()
    }

    /// The last submitted frame's picture: sRGB bytes in a UNORM image, with straight alpha.
    #[cfg(feature = "viewer")]
    pub(crate) fn picture(&self) -> &crate::gpu::Image {
        &self.targets.picture
    }

    /// Closes the device. Unlike dropping, this reports what the validation layer says about that.
    pub fn finish(self) -> Result<()> {
        self.gpu.wait_idle()?;
        let messages = self.gpu.instance.messages.clone();
        drop(self);
        messages.check()
    }
}

/// It is chosen once for a world, so that no move of the camera builds new pipelines.
fn depth_format(gpu: &Gpu, options: &Options, world: &World) -> Result<DepthFormat> {
    let supported = &gpu.adapter.depth_formats;
    let quick = Some(DepthFormat::D24S8).filter(|it| supported.contains(it) && depth::is_shallow(world));
    DepthFormat::choose(options.depth_format.or(quick), supported)
}

/// Whether a world's pictures need light above white. With MSAA that doubles the bandwidth of every surface.
fn is_hdr(world: &World) -> bool {
    !world.scene.post.is_empty()
}

/// Checks a world's effects and puts what it needs on the GPU.
fn prepare(
    gpu: &Gpu,
    world: &Arc<World>,
    pipelines: &Pipelines,
    resources: &mut Resources,
) -> Result<(Plan, Looks)> {
    pipelines.check(&files(world))?;
    let plan = Plan::new(gpu, world)?;
    let looks = Looks::new(world.clone(), &plan)?;
    resources.load(&plan, &looks)?;
    Ok((plan, looks))
}

/// The users' effects that a world lists or wears, each once.
fn files(world: &World) -> Vec<Arc<EffectFile>> {
    let worn = world.scene.customs().map(|custom| custom.file());
    let mut files = Vec::new();
    for file in worn.chain(world.scene.effects.iter().map(|entry| &entry.file)) {
        if !files.contains(file) {
            files.push(file.clone());
        }
    }
    files
}
