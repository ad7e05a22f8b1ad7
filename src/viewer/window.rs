//! The window and its events.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use super::autosave::Autosave;
use super::launch::Launch;
use super::painter::{Painter, Painting};
use super::preview::Preview;
use super::session::{Leave, Session, say};
use super::ui::{self, Facts, Panels};
use crate::gpu::{Gpu, Surface};
use crate::{Error, ErrorKind, Result};

/// How often files are looked at.
const POLL: Duration = Duration::from_millis(100);
/// How often a job or a frame that is under way is looked at.
const BUSY_POLL: Duration = Duration::from_millis(4);

struct App {
    launch: Launch,
    session: Session,
    autosave: Autosave,
    screen: Option<Screen>,
    outcome: Result<()>,
}

struct Screen {
    preview: Preview,
    painter: Painter,
    gpu: Gpu,
    egui: egui_winit::State,
    panels: Panels,
    facts: Facts,
    title: String,
    /// When the last frame began, if time was playing.
    played: Option<Instant>,
    next_poll: Instant,
    /// When egui wants another frame, as for a tooltip.
    next_frame: Option<Instant>,
    occluded: bool,
    frames: u64,
    window: Arc<Window>,
}

fn no_display(cause: impl std::fmt::Display) -> Error {
    // winit puts its own source file and line in front of the cause.
    let cause = cause.to_string();
    let cause =
        cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*cause, |it| it.1);
    let cause = cause.trim_end_matches('.');
    let advice = "`tensen render -o picture.png` needs no display";
    Error::new(
        ErrorKind::Unsupported,
        format_args!("cannot open a window: no usable display ({cause}). {advice}"),
    )
}

pub fn run(mut launch: Launch) -> Result<()> {
    let session = Session::new(&mut launch)?;
    let events = EventLoop::new().map_err(no_display)?;
    let mut app = App { launch, session, autosave: Autosave::default(), screen: None, outcome: Ok(()) };
    let ran = events.run_app(&mut app).map_err(no_display);
    app.outcome.clone().and(ran)
}

impl App {
    /// Runs `step`, and ends the loop if it fails or the user has quit.
    fn attempt(&mut self, events: &ActiveEventLoop, step: impl FnOnce(&mut Self) -> Result<()>) {
        if !events.exiting() {
            self.outcome = step(self);
        }
        if self.outcome.is_err() || self.session.quit {
            events.exit();
        }
    }
}

impl Drop for App {
    /// Also runs on a panic.
    fn drop(&mut self) {
        self.session.finish_errands();
        self.autosave.end(&self.session.document, self.session.quit);
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |app| {
            if app.screen.is_none() {
                app.screen = Some(Screen::new(events, &app.launch, &app.session)?);
            }
            Ok(())
        });
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(events, |Self { screen, session, launch, autosave, .. }| {
            let Some(screen) = screen else { return Ok(()) };
            match &event {
                WindowEvent::RedrawRequested => return screen.draw(session, autosave, launch.log),
                WindowEvent::CloseRequested => session.ask_to(Leave::Quit),
                WindowEvent::Destroyed => {
                    return Err(Error::new(ErrorKind::Interrupted, "the window was destroyed"));
                }
                WindowEvent::DroppedFile(path) => session.drop_file(path),
                WindowEvent::Occluded(occluded) => screen.occluded = *occluded,
                _ => {}
            }
            if screen.egui.on_window_event(&screen.window, &event).repaint {
                screen.window.request_redraw();
            }
            Ok(())
        });
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |Self { screen, session, launch, autosave, .. }| {
            if launch.interrupt.load(Ordering::Relaxed) {
                return Err(Error::new(ErrorKind::Interrupted, "interrupted"));
            }
            if autosave.is_busy() {
                autosave.follow(&session.document);
            }
            if let Some(screen) = screen {
                events.set_control_flow(ControlFlow::WaitUntil(screen.tend(session)?));
            }
            Ok(())
        });
    }

    /// The swapchain, the surface and the device go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q on macOS, the process ends without dropping us.
        self.session.finish_errands();
        if !self.session.quit {
            self.autosave.catch_up(&self.session.document);
        }
        if let Some(screen) = self.screen.take() {
            let messages = screen.gpu.instance.messages.clone();
            drop(screen);
            // What the layer says of the teardown matters more than that the user stopped us.
            if self.outcome.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::Interrupted) {
                self.outcome = messages.check().and(self.outcome.clone());
            }
        }
    }
}

impl Screen {
    fn new(events: &ActiveEventLoop, launch: &Launch, session: &Session) -> Result<Self> {
        let size: Size = match launch.size {
            Some([width, height]) => PhysicalSize::new(width, height).into(),
            None => {
                let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
                let room = monitor
                    .map(|it| it.size().to_logical::<f64>(it.scale_factor()))
                    .filter(|it| it.width > 0.0);
                let room = room.unwrap_or(LogicalSize::new(f64::MAX, f64::MAX));
                // Wide, so that the picture between the panels is about 16:9.
                LogicalSize::new((room.width * 0.95).min(1780.0), (room.height * 0.85).min(760.0)).into()
            }
        };
        let attributes = Window::default_attributes().with_title(session.title()).with_inner_size(size);
        let window = Arc::new(events.create_window(attributes).map_err(no_display)?);
        let options = &launch.options;
        let surface = Surface::new(window.clone(), options.validate, options.device.as_deref())?;
        let gpu = surface.gpu.clone();
        let device = &gpu.adapter.info;
        if device.software && options.device.is_none() {
            say(format_args!("note: no GPU found; using the software driver {}, which is slow", device.name));
        }
        if device.software && launch.size.is_none() {
            // Every pixel costs a software driver dearly. Whether it is granted or not, events tell us the size.
            let size = window.inner_size().to_logical::<f64>(window.scale_factor());
            let _ =
                window.request_inner_size(LogicalSize::new(size.width.min(1400.0), size.height.min(560.0)));
        }
        let context = egui::Context::default();
        ui::install(&context);
        let (scale, side) =
            (window.scale_factor() as f32, gpu.adapter.limits.max_image_dimension2_d.min(2048));
        window.request_redraw();
        Ok(Self {
            preview: Preview::new(gpu.clone(), session.world().clone(), options)?,
            painter: Painter::new(surface)?,
            egui: egui_winit::State::new(
                context,
                egui::ViewportId::ROOT,
                &window,
                Some(scale),
                None,
                Some(side as usize),
            ),
            panels: Panels::default(),
            facts: Facts { device: device.name.clone(), timestamps: device.timestamps, ..Facts::default() },
            title: String::new(),
            played: None,
            next_poll: Instant::now(),
            next_frame: None,
            occluded: false,
            frames: 0,
            gpu,
            window,
        })
    }

    /// Does what needs no frame, asks for one if anything has changed, and says when to come back.
    fn tend(&mut self, session: &mut Session) -> Result<Instant> {
        let now = Instant::now();
        let mut news = self.next_frame.take_if(|at| *at <= now).is_some();
        if now >= self.next_poll {
            self.preview.poll();
            news |= session.poll() | session.is_slow() | self.preview.is_slow();
            // A scene of very many files must not be polled all the time.
            self.next_poll = now + POLL.max(now.elapsed() * 10);
        }
        if news | session.advance()? | self.preview.advance(session)? {
            self.window.request_redraw();
        }
        let busy = (session.is_loading() || self.preview.is_busy()).then(|| now + BUSY_POLL);
        Ok([busy, self.next_frame].into_iter().flatten().fold(self.next_poll, Instant::min))
    }

    fn draw(&mut self, session: &mut Session, autosave: &mut Autosave, log: bool) -> Result<()> {
        let (now, played) = (Instant::now(), self.played.take());
        let size = self.window.inner_size();
        // A window that comes back asks for a frame by itself.
        if self.occluded || !self.painter.fit(size.into(), session.vsync)? {
            return Ok(());
        }
        if let Some(last) = played.filter(|_| session.playing) {
            session.play((now - last).as_secs_f64());
        }
        self.facts.slow = self.preview.is_slow();
        self.facts.gpu_bytes = self.gpu.memory().iter().map(|(_, bytes)| bytes).sum();

        let (context, input) = (self.egui.egui_ctx().clone(), self.egui.take_egui_input(&self.window));
        let mut place = egui::Rect::ZERO;
        let output = context.run_ui(input, |ui| place = self.panels.show(ui, session, &self.facts));
        // A drag would write a copy for each of its steps.
        if !context.input(|input| input.pointer.any_down()) {
            autosave.follow(&session.document);
        }
        self.painter.update_textures(output.textures_delta)?;
        self.egui.handle_platform_output(&self.window, output.platform_output);
        let pixels_per_point = output.pixels_per_point;
        let primitives = context.tessellate(output.shapes, pixels_per_point);
        self.facts.size =
            [place.width(), place.height()].map(|side| ((side * pixels_per_point).round() as u32).max(1));

        let said = (session.troubles.clone(), session.status.clone());
        let news = session.advance()? | self.preview.advance(session)?;
        let picture = self.preview.draw(session, self.facts.size)?;
        let shown = self.painter.paint(&Painting { primitives: &primitives, pixels_per_point, picture })?;
        self.gpu.instance.messages.check()?;

        self.played = (session.playing && !session.is_opening()).then_some(now);
        let delay = output.viewport_output.values().map(|it| it.repaint_delay).min();
        self.next_frame = delay.and_then(|delay| now.checked_add(delay));
        if session.playing || news || !shown || (&said.0, &said.1) != (&session.troubles, &session.status) {
            self.window.request_redraw();
        }
        if self.title != session.title() {
            self.title = session.title();
            self.window.set_title(&self.title);
        }
        self.frames += 1;
        if log {
            let (frames, bytes) = (self.frames, self.facts.gpu_bytes);
            say(format_args!(
                "frame {frames}: {}x{} at {:.3} s, {bytes} GPU bytes",
                size.width, size.height, session.time
            ));
        }
        Ok(())
    }
}
