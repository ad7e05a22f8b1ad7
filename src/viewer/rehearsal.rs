//! What a user does in the viewer, done with no window, so that the benchmark can time it.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::DVec2;

use super::autosave::Autosave;
use super::launch::Launch;
use super::preview::Preview;
use super::session::{Leave, Session};
use super::ui::{self, Facts, Panels};
use crate::gpu::{Device, Instance};
use crate::render::Options;
use crate::{Error, Result};

type Step = (&'static str, fn(&mut Session));

const STEPS: [Step; 12] = [
    ("opening", |_| {}),
    ("picking", |session| session.click(DVec2::ZERO)),
    ("picking a part", |session| session.click(DVec2::ZERO)),
    ("a colour's slider", |session| session.edit(|scene| scene.set("it.toon.color=#c84"))),
    ("moving an object", |session| session.edit(|scene| scene.set("it.rotation=0,20,0"))),
    ("adding lines to all", |session| session.edit(|scene| scene.add_effect("lines"))),
    ("a pen's slider", |session| session.edit(|scene| scene.set("it.lines.width=5"))),
    ("undo", |session| session.document.undo()),
    ("seeking", |session| session.time = 1.5),
    ("saving", |session| session.save(false, None)),
    ("reloading", |session| {
        let path = session.document.file().expect("it was opened from a file");
        let text = std::fs::read_to_string(path).unwrap_or_default();
        _ = std::fs::write(path, format!("{text}\n[light]\nshadows = true\n"));
    }),
    ("opening again", |session| {
        session.ask_to(Leave::Open(session.document.file().unwrap_or("".as_ref()).into()))
    }),
];

/// Edits and saves the scene file at `path`, which has an object named `it`. Tells `report` each step's longest turn
/// of the window's loop by `clock`, and the seconds until its picture was drawn.
pub fn rehearse(
    path: &Path,
    options: &Options,
    clock: impl Fn() -> f64,
    mut report: impl FnMut(&str, f64, f64),
) -> Result<()> {
    let mut session =
        Session::new(&mut Launch { input: Some(path.into()), paused: true, ..Launch::default() })?;
    let gpu = Device::new(Arc::new(Instance::new(false, &[])?), options.device.as_deref(), None)?;
    let mut preview = Preview::new(gpu, session.world().clone(), options)?;
    let (context, mut panels, mut autosave) =
        (egui::Context::default(), Panels::default(), Autosave::default());
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1780.0, 760.0));
    ui::install(&context);
    for (name, step) in STEPS {
        let (start, mut before, mut stall, mut calm) = (Instant::now(), clock(), 0.0f64, 0);
        step(&mut session);
        // A changed file is noticed by the second poll.
        while calm < 3 {
            let input = egui::RawInput { screen_rect: Some(window), ..Default::default() };
            context
                .run_ui(input, |ui| _ = panels.show(ui, &mut session, &Facts::default()))
                .textures_delta
                .clear();
            autosave.follow(&session.document);
            let news = session.poll() | session.advance()? | preview.advance(&mut session)?;
            preview.draw(&mut session, options.size)?;
            let now = clock();
            stall = stall.max(now - std::mem::replace(&mut before, now));
            calm = if news || session.is_loading() || autosave.is_busy() || preview.is_busy() {
                0
            } else {
                calm + 1
            };
            std::thread::sleep(Duration::from_millis(4));
        }
        session.troubles.values().next().map_or(Ok(()), |cause| Err(Error::input(cause)))?;
        report(name, stall, start.elapsed().as_secs_f64());
    }
    autosave.end(&session.document, true);
    Ok(())
}
