//! The renderer's public face, and its frames in flight.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use super::blocks::{Frame as FrameBlock, Status};
use super::draws::{Draws, Lists};
use super::layers::Layers;
use super::looks::Looks;
use super::pass::Recorder;
use super::passes::deform;
use super::passes::outline::{Outlines, Past, Pending};
use super::pipelines::Pipelines;
use super::placing::Placing;
use super::plan::Plan;
use super::resources::Resources;
use super::slot::{Clock, Slot, Submitted};
use super::stage::Stage;
use super::targets::Targets;
use super::{DeviceInfo, Frame, Options, Shot, Show, Want, frame};
use crate::gpu::{Buffer, Device, Gpu, Instance, Memory, Use};
use crate::scene::World;
use crate::style::{EffectFile, OutlineMethod};
use crate::{Error, ErrorKind, Result, asset};

/// How far a user's effect is taken to move vertices, in lengths of its object, until a frame shows otherwise.
const FIRST_REACH: f64 = 0.5;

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
    lists: Lists,
    /// See [`FIRST_REACH`].
    reach: f64,
    outlines: Outlines,
    /// Whether the last frame's deformed vertices, by which marks follow limbs, are no longer on the GPU.
    vertices_lost: bool,
    targets: Targets,
    layers: Layers,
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
        Self::on(Device::new(instance, options.device.as_deref(), &[])?, world.into(), options)
    }

    /// The same, on a device that a window shares.
    pub(crate) fn on(gpu: Gpu, world: Arc<World>, options: &Options) -> Result<Self> {
        let mut pipelines = Pipelines::new(&gpu, options.shaders.clone())?;
        let mut resources = Resources::new(&gpu, options.anisotropy)?;
        let (plan, looks) = prepare(&gpu, &world, &pipelines, &mut resources)?;
        pipelines.keep_only(files(&world));
        Ok(Self {
            outlines: Outlines::new(&gpu, &world),
            vertices_lost: false,
            targets: Targets::new(&gpu, options)?,
            layers: Layers::default(),
            status: Buffer::new(&gpu, "frame data", "status", size_of::<Status>() as u64, Memory::Device)?,
            options: options.clone(),
            placing: Placing::default(),
            lists: Lists::new(),
            reach: FIRST_REACH,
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
        let changed = prepare(&self.gpu, &world, &self.pipelines, &mut self.resources).map(|prepared| {
            if self.pipelines.keep_only(files(&world)) {
                self.reach = FIRST_REACH;
            }
            self.outlines.set_world(&world);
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
            self.targets = Targets::new(&self.gpu, &options)?;
            self.layers = Layers::default();
            self.options = options;
            self.cut();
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
        self.outlines.rewind(Past::default());
    }

    /// Renders one frame and waits for it. Frames still in flight are dropped.
    pub fn render(&mut self, shot: &Shot) -> Result<Frame> {
        while self.in_flight() > 0 {
            self.receive()?;
        }
        self.submit(shot, Want::Pixels)?;
        self.receive()
    }

    /// Gives the GPU a frame without waiting for it.
    pub fn submit(&mut self, shot: &Shot, want: Want) -> Result<()> {
        if self.in_flight() == Self::FRAMES_IN_FLIGHT {
            return Err(Error::input("too many frames are in flight; receive one first"));
        }
        if !shot.time.is_finite() {
            return Err(Error::input(format_args!("cannot render at time {}", shot.time)));
        }
        let mut slot = self.idle.pop().map_or_else(|| Slot::new(&self.gpu), Ok)?;
        let (start, past) = (Instant::now(), self.outlines.past().clone());
        let outlines = self.record(&mut slot, shot, want).inspect_err(|_| self.cut())?;
        let recorded = start.elapsed();
        slot.commands.submit(&[], &[])?;
        let [record_ms, submit_ms] =
            [recorded, start.elapsed() - recorded].map(|time| time.as_secs_f64() * 1e3);
        self.in_flight.push_back(Submitted {
            slot,
            shot: shot.clone(),
            want,
            past,
            outlines,
            size: self.options.size,
            start,
            record_ms,
            submit_ms,
        });
        self.frames += 1;
        Ok(())
    }

    fn record(&mut self, slot: &mut Slot, shot: &Shot, want: Want) -> Result<Vec<Pending>> {
        slot.commands.begin()?;
        slot.uploads.reset();
        slot.names.clear();
        // Lavapipe 22 crashes if a statistics query begins before both kinds of pipeline have been bound.
        let can_count = || !self.device().software || self.pipelines.bind_any(&slot.commands);
        slot.queries.reset(&slot.commands, self.options.statistics && can_count());
        let status = self.status.span();
        slot.commands.barrier(&[]);
        slot.commands.fill(status, 0);

        if std::mem::take(&mut self.vertices_lost)
            && let Some(last) = self.outlines.past().shot.clone()
        {
            self.on_stage(slot, (&last, self.frames + 1), |recorder, stage, _, _| {
                deform::record(recorder, stage)
            })?;
        }
        let mut pixels = None;
        if let Want::Pixels | Want::Marks = want {
            let size = self.options.size.map(u64::from).iter().product::<u64>() * 4;
            pixels = Some(Buffer::reserve(
                &mut slot.pixels,
                &self.gpu,
                "readback",
                "pixels",
                size,
                Memory::Readback,
            )?);
        }
        let outlines = self.on_stage(slot, (shot, self.frames), |recorder, stage, draws, outlines| {
            let outlines = frame::record(recorder, stage, draws, outlines, want)?;
            if let Some(pixels) = pixels {
                let picture = &recorder.targets.picture;
                recorder.pass("readback", &[(picture, Use::CopySource)], |recorder| {
                    recorder.commands.copy_from_image(picture, pixels);
                    Ok(())
                })?;
            }
            Ok(outlines)
        })?;
        slot.commands.barrier(&[]);
        slot.commands.copy(status, slot.status.span());
        Ok(outlines)
    }

    /// Lays a shot out as the frame with this number, for `record` to record passes of.
    fn on_stage<T>(
        &mut self,
        slot: &mut Slot,
        (shot, number): (&Shot, usize),
        record: impl FnOnce(&mut Recorder, &Stage, &Draws, &mut Outlines) -> Result<T>,
    ) -> Result<T> {
        if let Some(now) = self.world.at(shot.time) {
            self.looks = Looks::new(now.into(), &self.plan)?;
            self.resources.load(&self.plan, &self.looks)?;
            self.outlines.set_world(&self.looks.world);
            self.placing.forget_places();
        }
        self.placing.advance(&self.plan, &self.looks, shot, self.reach);
        let (layout, moment) = ((&self.plan, &self.looks, &self.placing), (&self.options, shot));
        let stage = Stage::new(layout, &self.resources, moment, number % 2, &mut slot.uploads)?;
        let draws = Draws::new(&stage, &mut self.lists, &mut slot.uploads)?;
        self.targets.fit_shadow(&self.gpu, draws.cascades.atlas())?;
        let area = Some(draws.see_through).filter(|area| !area.is_empty());
        let layers = area.map(|area| self.layers.provide(&self.gpu, self.options.size, area)).transpose()?;
        let block = FrameBlock {
            shadows: draws.cascades.block(stage.origin()),
            layers: layers.map(|room| room.block).unwrap_or_default(),
            objects: draws.objects.address,
            status: self.status.span().address,
            ..stage.block(self.options.samples)
        };
        let mut recorder = Recorder {
            frame: slot.uploads.push(&[block])?,
            block,
            layers,
            timing: false,
            told: None,
            gpu: &self.gpu,
            commands: &slot.commands,
            targets: &self.targets,
            uploads: &mut slot.uploads,
            pipelines: &mut self.pipelines,
            queries: &mut slot.queries,
            names: &mut slot.names,
            drawing: None,
            bound: None,
            marked: false,
        };
        record(&mut recorder, &stage, &draws, &mut self.outlines)
    }

    /// Waits for the oldest frame in flight.
    pub fn receive(&mut self) -> Result<Frame> {
        let mut room = self.make_room();
        while let Ok(true) = room {
            self.submit_again()?;
            room = self.make_room();
        }
        let submitted = self.in_flight.pop_front().ok_or_else(|| Error::input("no frame is in flight"))?;
        let frame = room.and_then(|_| self.read(&submitted));
        self.idle.push(submitted.slot);
        frame
    }

    /// Whether the oldest frame's outlines, layers or moved vertices did not fit their room, and it should be drawn again.
    fn make_room(&mut self) -> Result<bool> {
        let Some(oldest) = self.in_flight.front() else { return Ok(false) };
        let status = oldest.slot.wait()?;
        let fits_later = self.layers.learn(status, oldest.size);
        let mut fitted = true;
        for pending in &oldest.outlines {
            fitted &= self.outlines.learn(pending)?;
        }
        let reach = f64::from(f32::from_bits(status.reach));
        self.reach = self.reach.max((reach * 1.5).log2().ceil().exp2());
        Ok(((!fitted || reach > 0.0) && !self.options.live) || (status.crowded != 0 && fits_later))
    }

    /// Draws the frames in flight again, from where the oldest started.
    fn submit_again(&mut self) -> Result<()> {
        let is_cut = |past: &Past| past.shot.is_none();
        let ends_in_a_cut = is_cut(self.outlines.past());
        self.vertices_lost = true;
        for (nth, Submitted { slot, shot, want, past, .. }) in
            std::mem::take(&mut self.in_flight).into_iter().enumerate()
        {
            if nth == 0 || is_cut(&past) {
                self.outlines.rewind(past);
            }
            self.idle.push(slot);
            self.submit(&shot, want)?;
        }
        if ends_in_a_cut {
            self.cut();
        }
        Ok(())
    }

    fn read(&mut self, submitted: &Submitted) -> Result<Frame> {
        let slot = &submitted.slot;
        let status = slot.wait()?;
        let times = submitted.times(&mut self.clock)?;
        self.gpu.instance.messages.check()?;
        if status.crowded != 0 {
            return Err(Error::input(
                "the frame has thousands of see-through layers; use fewer, or a narrower frame",
            ));
        }
        if self.options.validate && status.not_finite > 0 {
            let message = format!("{} pixels of the frame are NaN or infinite", status.not_finite);
            return Err(Error::new(ErrorKind::Validation, message));
        }
        let mut image = asset::Image::default();
        if let (Want::Pixels | Want::Marks, Some(pixels)) = (submitted.want, &slot.pixels) {
            let [width, height] = submitted.size;
            let bytes = &pixels.bytes()[..width as usize * height as usize * 4];
            (image.width, image.height) = (width, height);
            image.rgba.try_reserve_exact(bytes.len()).map_err(|_| {
                Error::new(ErrorKind::OutOfMemory, "the computer is out of memory; try a smaller --size")
            })?;
            image.rgba.extend_from_slice(bytes);
        }
        Ok(Frame { image, times, marks: submitted.outlines.iter().flat_map(Pending::marks).collect() })
    }

    /// The frames submitted and not yet received.
    pub fn in_flight(&self) -> usize {
        self.in_flight.len()
    }

    /// Whether [`receive`](Self::receive) has a frame to give without waiting.
    pub fn is_ready(&self) -> Result<bool> {
        self.in_flight.front().map_or(Ok(false), |oldest| oldest.slot.commands.is_done())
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
    pub fn depth_formats(&self) -> &[super::DepthFormat] {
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
    let worn =
        (0..world.things().len()).flat_map(|thing| world.look(thing).customs()).map(|custom| custom.file());
    let mut files = Vec::new();
    for file in worn.chain(world.scene.effects.iter().map(|entry| &entry.file)) {
        if !files.contains(file) {
            files.push(file.clone());
        }
    }
    files
}
