//! What lies over the picture: errors, questions and the help.

use std::path::PathBuf;

use egui::{
    Align, Align2, Area, Button, Color32, Grid, Id, Key, Layout, Modal, Rect, RichText, TextEdit, Ui, vec2,
};

use super::commands::MENUS;
use super::state::Facts;
use super::theme;
use crate::viewer::session::{Dialog, Leave, Session, Trouble};

const MOUSE: [(&str, &str); 5] = [
    ("Orbit", "Drag"),
    ("Pan", "Shift+drag, right drag"),
    ("Zoom", "Wheel, Ctrl+drag"),
    ("Select, or press a switch", "Click"),
    ("Open a model, scene or effect", "Drop it here"),
];

pub fn notices(ui: &Ui, session: &mut Session, facts: &Facts, place: Rect) {
    const MOST_LINES: usize = 12;
    let width = (place.width() - 48.0).clamp(1.0, 760.0);
    let notice = |ui: &mut Ui, color: Color32, body: &mut dyn FnMut(&mut Ui)| {
        theme::card().stroke((1.5, color)).inner_margin(10).show(ui, |ui| {
            ui.set_width(width);
            body(ui);
        });
    };
    let slow = facts.slow || session.is_slow();
    if session.troubles.is_empty() && session.notes.is_empty() && !session.document.conflict && !slow {
        return;
    }
    Area::new(Id::unique("notices")).fixed_pos(place.min + vec2(12.0, 12.0)).constrain(false).show(
        ui.ctx(),
        |ui| {
            if slow {
                theme::card().show(ui, |ui| ui.horizontal(|ui| (ui.spinner(), ui.label("Loading…"))));
            }
            if session.document.conflict {
                notice(ui, theme::WARNING, &mut |ui| {
                    ui.label(format!(
                        "{} has changed on disk, and you have unsaved edits.",
                        session.document.name()
                    ));
                    ui.horizontal_wrapped(|ui| {
                        if ui.button("Load the file").on_hover_text("Undo brings your edits back.").clicked()
                        {
                            session.reload(true);
                        }
                        if ui.button("Overwrite it with mine").clicked() {
                            session.save(true, None);
                        }
                        if ui.button("Save mine as…").clicked() {
                            session.ask_for_name(None);
                        }
                    });
                });
            }
            if !session.notes.is_empty() {
                notice(ui, theme::WARNING, &mut |ui| {
                    ui.label(session.notes[..session.notes.len().min(MOST_LINES)].join("\n"));
                    if ui.button("Dismiss").clicked() {
                        session.notes.clear();
                    }
                });
            }
            for (about, message) in session.troubles.clone() {
                notice(ui, theme::ERROR, &mut |ui| {
                    let lines: Vec<_> = message.trim_end().lines().take(MOST_LINES).collect();
                    ui.label(RichText::new(lines.join("\n")).monospace().color(theme::BRIGHT));
                    match about {
                        Trouble::Command => {
                            if ui.button("Dismiss").clicked() {
                                session.troubles.remove(&about);
                            }
                        }
                        _ => drop(
                            ui.weak("This is the last good picture. It updates when the mistake is mended."),
                        ),
                    }
                });
            }
        },
    );
}

pub fn modal(ui: &Ui, session: &mut Session) {
    let Some(mut dialog) = session.dialog.take() else { return };
    let mut answered = false;
    let response =
        Modal::new(Id::unique("dialog")).frame(theme::card().inner_margin(16)).show(ui.ctx(), |ui| {
            ui.set_width(420.0);
            ui.spacing_mut().item_spacing.y = 10.0;
            ui.spacing_mut().button_padding = vec2(12.0, 4.0);
            answered = ask(ui, &mut dialog, session);
        });
    if !answered && !response.should_close() {
        session.dialog = Some(dialog);
    }
}

/// Returns whether the dialog is over.
fn ask(ui: &mut Ui, dialog: &mut Dialog, session: &mut Session) -> bool {
    let enter = ui.input(|input| input.key_pressed(Key::Enter));
    let answer = match dialog {
        Dialog::Unsaved(leave) => {
            ui.heading(match session.document.file() {
                Some(_) => format!("Save your edits to {}?", session.document.name()),
                None => "Save your edits as a new scene?".into(),
            });
            let answer = buttons(ui, &["Save", "Discard", "Cancel"]).or(enter.then_some(0));
            match answer {
                Some(0) => session.save(false, Some(leave.clone())),
                Some(1) => session.leave(leave.clone()),
                _ => {}
            }
            answer
        }
        Dialog::SaveAs { path, then } => {
            ui.heading("Save the scene as");
            let mut path = path_field(ui, path);
            if !crate::scene::Scene::is_scene_file(&path) {
                path.as_mut_os_string().push(".toml");
            }
            // Replacing a file takes a click, so that Enter never does it by accident.
            let taken = path.exists();
            if taken {
                ui.colored_label(theme::WARNING, "A file with this name exists.");
            }
            let answer = buttons(ui, &[if taken { "Replace" } else { "Save" }, "Cancel"])
                .or((enter && !taken).then_some(0));
            if answer == Some(0) {
                session.save_as(&path, then.take());
            }
            answer
        }
        Dialog::Open { path } => {
            ui.heading("Open a scene, a model or an effect");
            let path = path_field(ui, path);
            let answer = buttons(ui, &["Open", "Cancel"]).or(enter.then_some(0));
            if answer == Some(0) {
                session.ask_to(Leave::Open(path));
            }
            answer
        }
    };
    answer.is_some()
}

fn path_field(ui: &mut Ui, text: &mut String) -> PathBuf {
    let field = ui.add(TextEdit::singleline(text).hint_text("path").margin(6).desired_width(f32::INFINITY));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let text = text.trim().trim_matches(['"', '\'']);
    text.strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or_else(|| text.into())
}

/// The first is the default. Returns the one that was clicked.
fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let clicked: Vec<_> = (0..)
                .zip(labels)
                .map(|(index, label)| ui.add(Button::new(*label).selected(index == 0)).clicked())
                .collect();
            clicked.iter().position(|it| *it)
        })
    });
    row.inner.inner
}

/// Returns whether it stays open.
pub fn help(ui: &Ui, place: Rect) -> bool {
    let section = |ui: &mut Ui, title: &str, rows: Vec<(&str, String)>| {
        theme::caption(ui, title);
        Grid::new(title).min_col_width(0.0).min_row_height(17.0).show(ui, |ui| {
            for (label, keys) in rows {
                ui.scope(|ui| (ui.set_min_width(180.0), ui.label(label)));
                ui.label(RichText::new(keys).monospace().color(theme::WARNING));
                ui.end_row();
            }
        });
        ui.add_space(10.0);
    };
    let menu = |ui: &mut Ui, index: usize| {
        let (title, commands) = MENUS[index];
        section(ui, title, commands.iter().map(|it| (it.label, ui.ctx().format_shortcut(&it.key))).collect());
    };
    let area = Area::new(Id::unique("help"))
        .order(egui::Order::Foreground)
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(place.center());
    let response = area.sense(egui::Sense::CLICK).show(ui.ctx(), |ui| {
        theme::card()
            .inner_margin(egui::Margin { bottom: 6, ..egui::Margin::same(20) })
            .stroke(ui.visuals().window_stroke)
            .show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        section(
                            ui,
                            "Mouse",
                            MOUSE.iter().map(|(label, how)| (*label, how.to_string())).collect(),
                        );
                        menu(ui, 2);
                    });
                    ui.add_space(24.0);
                    ui.vertical(|ui| [0, 1, 3, 4].map(|index| menu(ui, index)));
                });
            });
    });
    !response.response.clicked() && !ui.input(|input| input.key_pressed(Key::Escape))
}
