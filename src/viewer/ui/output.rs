//! The render dialog.

use std::path::Path;

use egui::{
    Align, Button, ComboBox, DragValue, Grid, Label, Layout, ProgressBar, RichText, Slider, TextEdit, Ui,
    vec2,
};

use super::commands::SHOWS;
use super::theme;
use crate::output::{Drafting, MAX_DIRECTIONS, Side};
use crate::render::MAX_FRAME_SIDE;
use crate::viewer::render_job::{FORMATS, JobSettings, RunningJob};
use crate::viewer::session::{Purpose, Session};

const SIZES: [[u32; 2]; 7] =
    [[640, 360], [1280, 720], [1920, 1080], [3840, 2160], [512, 512], [1080, 1080], [1080, 1920]];

pub fn size(ui: &mut Ui, size: &mut [u32; 2]) {
    for side in size.iter_mut() {
        ui.add(DragValue::new(side).range(1..=MAX_FRAME_SIDE).update_while_editing(false));
    }
    ComboBox::from_id_salt("sizes").width(0.0).selected_text("").show_ui(ui, |ui| {
        for usual in SIZES {
            ui.selectable_value(size, usual, format!("{} × {}", usual[0], usual[1]));
        }
    });
}

pub fn progress(ui: &mut Ui, work: &RunningJob) {
    ui.horizontal(|ui| {
        let name = Path::new(&work.path).file_name().unwrap_or_default().to_string_lossy();
        ui.add(ProgressBar::new(work.share()).desired_width(240.0).text(format!("Rendering {name}")));
        if ui.button("Cancel").clicked() {
            work.cancel();
        }
    });
}

fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.weak(label);
    ui.horizontal(contents);
    ui.end_row();
}

/// The pen, the views and the scale of a plot.
fn drawing(ui: &mut Ui, job: &mut JobSettings) {
    row(ui, "Pen, mm", |ui| {
        for pen in [None, Some(0.18), Some(0.25), Some(0.35), Some(0.5), Some(0.7)] {
            ui.selectable_value(&mut job.pen, pen, pen.map_or("auto".into(), |it| it.to_string()));
        }
    });
    if job.is_animation() {
        return;
    }
    let Drafting { views, scale } = &mut job.drafting;
    row(ui, "Views", |ui| {
        for (side, name) in Side::ALL {
            if ui.selectable_label(views.contains(&side), name).clicked()
                && views.extract_if(.., |it| *it == side).count() == 0
            {
                views.push(side);
            }
        }
    });
    row(ui, "Scale", |ui| {
        let name = |scale: Option<f64>| scale.map_or("as large as fits".into(), Drafting::scale_name);
        ComboBox::from_id_salt("scale").width(160.0).selected_text(name(*scale)).show_ui(ui, |ui| {
            let usual = (-3..=3).flat_map(|power| [1.0, 2.0, 5.0].map(|it| Some(it * 10.0_f64.powi(power))));
            for choice in [None].into_iter().chain(usual) {
                ui.selectable_value(scale, choice, name(choice));
            }
        });
    });
}

/// Returns whether the user wants to browse for the file.
fn settings(ui: &mut Ui, job: &mut JobSettings, mut seconds: f64, now: f64) -> bool {
    let mut browse = false;
    row(ui, "Format", |ui| {
        let chosen = job.format();
        let menu = ComboBox::from_id_salt("format").width(160.0).height(400.0);
        menu.selected_text(chosen.map_or("by the name", |it| it.0)).show_ui(ui, |ui| {
            for &format in FORMATS {
                if ui.selectable_label(chosen == Some(format), format.0).clicked() {
                    job.set_ending(format.1);
                }
            }
        });
    });
    row(ui, "File", |ui| {
        ui.add(TextEdit::singleline(&mut job.path).desired_width(300.0));
        browse = ui.button("Browse…").clicked();
    });
    row(ui, "Size", |ui| size(ui, &mut job.options.size));
    if job.is_godot() {
        return browse;
    }
    let animation = job.is_animation();
    row(ui, if animation { "From" } else { "Time" }, |ui| {
        ui.add(DragValue::new(&mut job.time).range(-1e9..=1e9).speed(0.01).suffix(" s"));
        if ui.button("Playhead").on_hover_text("Take the timeline's time.").clicked() {
            job.time = now;
        }
    });
    if animation {
        row(ui, "Length", |ui| {
            let field = DragValue::new(&mut seconds).range(0.01..=1000.0).clamp_existing_to_range(false);
            if ui.add(field.speed(0.02).suffix(" s")).changed() {
                job.seconds = Some(seconds);
            }
            ui.add(DragValue::new(&mut job.fps).range(0.01..=1000.0).speed(0.2).suffix(" fps"));
            ui.checkbox(&mut job.looped, "Loop").on_hover_text("Outline marks meet at its ends.");
            ui.checkbox(&mut job.turntable, "Turntable")
                .on_hover_text("The camera circles once in 8 seconds.");
        });
    }
    if job.is_sheet() && !job.turntable {
        row(ui, "Directions", |ui| {
            _ = ui.add(DragValue::new(&mut job.directions).range(1..=MAX_DIRECTIONS).speed(0.1))
        });
    }
    if job.has_quality() {
        row(ui, "Quality", |ui| _ = ui.add(Slider::new(&mut job.quality, 1..=100)));
    }
    if job.is_svg() {
        row(ui, "Plotter paper", |ui| {
            for paper in [None, Some("A4"), Some("A3"), Some("letter")] {
                ui.selectable_value(&mut job.paper, paper, paper.unwrap_or("none"));
            }
        });
    }
    if job.is_svg() && job.paper.is_some() {
        drawing(ui, job);
    }
    row(ui, "Show", |ui| {
        let mut index = SHOWS.iter().position(|it| it.0 == job.options.show).unwrap_or(0);
        ComboBox::from_id_salt("show").width(160.0).show_index(ui, &mut index, SHOWS.len(), |it| SHOWS[it].1);
        job.options.show = SHOWS[index].0;
    });
    browse
}

/// Returns whether the dialog is over.
pub fn dialog(ui: &mut Ui, session: &mut Session) -> bool {
    let enter = ui.input(|it| it.key_pressed(egui::Key::Enter)) && !ui.ctx().egui_wants_keyboard_input();
    ui.heading("Render");
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    let (world, now) = (session.world().clone(), (session.key_time() * 1e4).round() / 1e4);
    let seconds = session.render_job.seconds(&world);
    let grid = Grid::new("job").spacing(vec2(12.0, 6.0));
    if grid.show(ui, |ui| settings(ui, &mut session.render_job, seconds, now)).inner {
        session.browse(Purpose::Output);
        return true;
    }
    if session.is_off_camera() {
        ui.horizontal(|ui| {
            ui.colored_label(theme::WARNING, "It renders the scene's camera, not your view.");
            if ui.button("Use my view").clicked() {
                session.keep_view();
            }
        });
    }
    let input = session.document.source().map_or_else(|| session.document.free_path(".toml"), Into::into);
    let command = session.render_job.command(&world, &input);
    theme::card().fill(theme::WELL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(RichText::new(&command).monospace()).selectable(true).wrap());
        ui.horizontal(|ui| {
            if ui.button("Copy").clicked() {
                ui.ctx().copy_text(command);
            }
            ui.weak(match session.document.is_on_disk() {
                true => "This command does the same.",
                false => "Once you save, this command does the same.",
            });
        });
    });
    // Replacing a file takes a click, so that Enter never does it by accident.
    let taken = session.render_job.replaces(&world);
    match &taken {
        Ok(true) => _ = ui.colored_label(theme::WARNING, "A file with this name exists."),
        Ok(false) => {}
        Err(error) => _ = ui.colored_label(theme::ERROR, error.to_string()),
    }
    session.work.iter().for_each(|work| progress(ui, work));
    let (ready, taken) =
        (taken.is_ok() && session.work.is_none() && !session.is_loading(), taken.unwrap_or(false));
    ui.spacing_mut().button_padding = vec2(12.0, 4.0);
    let buttons = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let go =
                ui.add_enabled(ready, Button::new(if taken { "Replace" } else { "Render" }).selected(true));
            (go.clicked() || (enter && ready && !taken), ui.button("Close").clicked())
        })
    });
    let (go, close) = buttons.inner.inner;
    if go {
        session.render();
    }
    go || close
}
