//! Keeps the renderer in step with the session, and draws only when the picture would change.

use std::path::PathBuf;
use std::sync::Arc;

use super::job::Job;
use super::painter::Content;
use super::session::{Session, Trouble};
use super::watch::Watch;
use crate::gpu::{Gpu, Image};
use crate::render::{Options, Renderer, Shot, Show, Want};
use crate::scene::World;
use crate::{ErrorKind, Result, output};

/// More would only add delay between the hand and the picture.
const FRAMES_IN_FLIGHT: usize = 2;

/// After the view stops, traced marks need this many frames to finish growing and sliding.
const SETTLING_FRAMES: u32 = 8;

/// A picture's moment, size and content.
type Wanted = (Shot, [u32; 2], Show);

/// What comes back from a job.
struct Change {
    renderer: Renderer,
    about: Trouble,
    outcome: Result<()>,
    /// The first frame after it, if that could be submitted.
    first: Option<Wanted>,
}

pub struct Preview {
    /// Away in `job` while it uploads models or compiles shaders.
    renderer: Option<Renderer>,
    job: Option<Job<Change>>,
    /// The last world that the renderer was given, and whether it took it.
    offered: (Arc<World>, bool),
    shaders: Option<PathBuf>,
    shader_files: Watch,
    shaders_changed: bool,
    /// What the picture shows; none if the renderer has changed since.
    drawn: Option<Wanted>,
    /// Whether a job drew that, and the window has yet to get it.
    is_unseen: bool,
    /// Frames still to draw although nothing changes.
    settling: u32,
}

/// Shows an error that the user can mend, and passes on any other.
fn survive<T>(session: &mut Session, about: Trouble, outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error)
            if !matches!(error.kind(), ErrorKind::Input | ErrorKind::Output | ErrorKind::OutOfMemory) =>
        {
            Err(error)
        }
        outcome => Ok(session.report(about, outcome)),
    }
}

impl Preview {
    pub fn new(gpu: Gpu, world: Arc<World>, options: &Options) -> Result<Self> {
        let mut preview = Self {
            renderer: Some(Renderer::on(gpu, world.clone(), &Options { size: [1, 1], ..options.clone() })?),
            job: None,
            offered: (world, true),
            shaders: options.shaders.clone(),
            shader_files: Watch::default(),
            shaders_changed: false,
            drawn: None,
            is_unseen: false,
            settling: 0,
        };
        preview.watch_shaders();
        Ok(preview)
    }

    fn watch_shaders(&mut self) {
        self.shaders.iter().for_each(|folder| self.shader_files.add_tree(folder, 3));
    }

    pub fn poll(&mut self) {
        if self.shader_files.poll() {
            self.shaders_changed = true;
            self.watch_shaders();
        }
    }

    /// Whether [`Preview::advance`] should be called again soon.
    pub fn is_busy(&self) -> bool {
        self.renderer.as_ref().is_none_or(|renderer| renderer.in_flight() > 0)
    }

    pub fn is_slow(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_slow)
    }

    /// Collects what has finished, without waiting, and says whether there was anything.
    pub fn advance(&mut self, session: &mut Session) -> Result<bool> {
        // One picture between jobs, or a long drag of a slider would never show.
        let new_world = !Arc::ptr_eq(&self.offered.0, session.world());
        if let Some((_, size, _)) = self.drawn.clone().filter(|_| !self.is_unseen)
            && let Some(mut renderer) = self.renderer.take_if(|_| new_world || self.shaders_changed)
        {
            let world = session.world().clone();
            self.offered.0 = world.clone();
            self.shaders_changed &= new_world;
            // Marks outlive a change of world, and slide to their new places.
            self.settling = if renderer.has_history() { SETTLING_FRAMES } else { 0 };
            let wanted = (session.shot(), size, session.show);
            self.job = Some(Job::spawn(move || {
                let (about, outcome) = match new_world {
                    true => (Trouble::Upload, renderer.set_world(world)),
                    false => (Trouble::Shaders, renderer.reload_shaders()),
                };
                // The first frame fills tables and builds pipelines. If it fails, so will the next, which says why.
                let has_room = renderer.in_flight() < Renderer::FRAMES_IN_FLIGHT;
                let is_drawn =
                    outcome.is_ok() && has_room && submit(&mut renderer, &wanted, Want::Times).is_ok();
                Change { renderer, about, outcome, first: is_drawn.then_some(wanted) }
            }));
        }
        let mut news = false;
        if let Some(Change { renderer, about, outcome, first }) = Job::finished(&mut self.job) {
            (self.is_unseen, news) = (first.is_some(), true);
            (self.renderer, self.drawn) = (Some(renderer), first);
            session.timings.mark_change();
            let done = survive(session, about, outcome)?.is_some();
            match about {
                Trouble::Upload => self.offered.1 = done,
                _ if done => session.tell("reloaded the shaders".into()),
                _ => {}
            }
        }
        while let Some(renderer) = &mut self.renderer
            && renderer.is_ready()?
        {
            receive(renderer, session)?;
            news = true;
        }
        Ok(news)
    }

    /// Renders the session's moment at `size`, and returns the picture if it is a new one.
    pub fn draw(&mut self, session: &mut Session, size: [u32; 2]) -> Result<Option<(&Image, Content)>> {
        let Some(renderer) = &mut self.renderer else { return Ok(None) };
        let wanted = (session.shot(), size, session.show);
        let content = |show| if show == Show::Stencil { Content::Stencil } else { Content::Picture };
        if std::mem::take(&mut self.is_unseen) {
            return Ok(Some((renderer.picture(), content(renderer.options().show))));
        }
        let screenshot = std::mem::take(&mut session.wants_screenshot);
        let before = self.drawn.replace(wanted.clone());
        self.settling = match &before {
            Some(before) if *before == wanted => self.settling.saturating_sub(1),
            Some((shot, old_size, _)) if *shot != wanted.0 && *old_size == size && renderer.has_history() => {
                SETTLING_FRAMES
            }
            None => self.settling,
            _ => 0,
        };
        // The view belongs to a world that the renderer has refused, so the last picture is better.
        if before.as_ref() == Some(&wanted) && self.settling == 0 && !screenshot || !self.offered.1 {
            return Ok(None);
        }
        if before.is_none_or(|(_, size, show)| (size, show) != (wanted.1, wanted.2)) {
            session.timings.mark_change();
        }
        while renderer.in_flight() >= if screenshot { 1 } else { FRAMES_IN_FLIGHT } {
            receive(renderer, session)?;
        }
        let want = if screenshot { Want::Pixels } else { Want::Times };
        let submitted = submit(renderer, &wanted, want);
        if survive(session, Trouble::Frame, submitted)?.is_none() {
            return Ok(None);
        }
        if screenshot {
            let path = session.document.free_path(".png");
            let written = renderer.receive().and_then(|frame| {
                // A free name may be that of a texture that is missing.
                output::Inputs::of(session.world()).spare([&path])?;
                output::write_png(&path, &frame.image)
            });
            if survive(session, Trouble::Command, written)?.is_some() {
                session.tell(format!("wrote {}", path.display()));
            }
        }
        Ok(Some((renderer.picture(), content(session.show))))
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        // The device must be closed before the window's system goes.
        self.job.take().map(Job::wait);
    }
}

fn submit(renderer: &mut Renderer, (shot, size, show): &Wanted, want: Want) -> Result<()> {
    renderer.set_show(*show);
    renderer.resize(*size)?;
    renderer.submit(shot, want)
}

fn receive(renderer: &mut Renderer, session: &mut Session) -> Result<()> {
    match renderer.receive() {
        // The empty world that the window opens with is not worth a graph.
        Ok(_) if renderer.world().actors.is_empty() => {}
        Ok(frame) => session
            .timings
            .record(frame.times.gpu_ms, frame.times.passes.iter().map(|pass| (pass.name, pass.ms))),
        Err(error) => drop(survive::<()>(session, Trouble::Frame, Err(error))?),
    }
    Ok(())
}
