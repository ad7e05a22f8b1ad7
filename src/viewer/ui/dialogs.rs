//! What lies over the picture: errors, questions and the help.

use std::path::Path;

use egui::{Align, Align2, Area, Button, Color32, Grid, Id, Key, Layout, Modal, Rect, RichText, Ui, vec2};

use super::browser::{self, Listing};
use super::commands::MENUS;
use super::state::Facts;
use super::{output, theme};
use crate::viewer::render_job::{FORMATS, short};
use crate::viewer::session::{Dialog, Leave, Purpose, Session, Trouble};

const MOUSE: [(&str, &str); 8] = [
    ("Orbit", "Drag"),
    ("Pan", "Shift+drag"),
    ("Zoom", "Wheel"),
    ("Select, or press a switch", "Click"),
    ("Select several", "Shift+click"),
    ("Select a part", "Click again"),
    ("Snap a gizmo", "Hold Ctrl"),
    ("Add a model or an effect", "Drop it here"),
];
const OPENS: [&str; 9] = [".toml", ".glb", ".gltf", ".vrm", ".fbx", ".obj", ".stl", ".ply", ".glsl"];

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
    if session.troubles.is_empty()
        && session.notes.is_empty()
        && !session.document.conflict
        && !slow
        && session.work.is_none()
    {
        return;
    }
    Area::new(Id::unique("notices")).fixed_pos(place.min + vec2(12.0, 12.0)).constrain(false).show(
        ui.ctx(),
        |ui| {
            if slow {
                theme::card().show(ui, |ui| ui.horizontal(|ui| (ui.spinner(), ui.label("Loading…"))));
            }
            if let Some(work) = session.work.as_ref().filter(|_| session.dialog != Some(Dialog::Render)) {
                theme::card().show(ui, |ui| output::progress(ui, work));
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

pub fn modal(ui: &Ui, listing: &mut Listing, session: &mut Session) {
    let Some(mut dialog) = session.dialog.take() else { return };
    let mut answered = false;
    let response =
        Modal::new(Id::unique("dialog")).frame(theme::card().inner_margin(16)).show(ui.ctx(), |ui| {
            ui.set_width(460.0);
            ui.spacing_mut().item_spacing.y = 10.0;
            ui.spacing_mut().button_padding = vec2(12.0, 4.0);
            answered = ask(ui, &mut dialog, listing, session);
        });
    if !answered && !response.should_close() {
        session.dialog = Some(dialog);
    } else {
        *listing = Listing::default();
    }
}

/// Returns whether the dialog is over.
fn ask(ui: &mut Ui, dialog: &mut Dialog, listing: &mut Listing, session: &mut Session) -> bool {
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
        Dialog::Browse { purpose, folder, name } => {
            let outputs: Vec<_> = FORMATS.iter().map(|it| it.1).filter(|it| it.starts_with('.')).collect();
            let (title, verb, endings) = match purpose {
                Purpose::Open => ("Open a scene, a model or an effect", "Open", &OPENS[..]),
                Purpose::AddModel => ("Add a model", "Add", &OPENS[1..8]),
                Purpose::Clips => ("Add the clips of a file", "Add", &[".fbx", ".glb", ".gltf", ".vrma"][..]),
                Purpose::SaveAs(_) => ("Save the scene as", "Save", &OPENS[..1]),
                Purpose::Effect | Purpose::Post => ("Add an effect", "Add", &OPENS[8..]),
                Purpose::NewEffect => ("Start a new effect file", "Create", &OPENS[8..]),
                Purpose::Output => ("Render to", "Choose", &outputs[..]),
            };
            ui.heading(title);
            let opened = listing.show(ui, folder, name, endings);
            let mut path = browser::typed_path(folder, name);
            if enter && path.is_dir() {
                // On Windows a canonical path starts with `\\?\`, which would show here and in commands.
                let whole = if cfg!(windows) { std::path::absolute(&path) } else { path.canonicalize() };
                (*folder, *name) = (whole.unwrap_or(path), String::new());
                return false;
            }
            let writes = matches!(purpose, Purpose::SaveAs(_) | Purpose::NewEffect);
            if writes && !name.trim().trim_matches(['"', '\'']).to_lowercase().ends_with(endings[0]) {
                path.as_mut_os_string().push(endings[0]);
            }
            // Replacing a file takes a click, so that Enter never does it by accident.
            let taken = writes && path.exists();
            if taken {
                ui.colored_label(theme::WARNING, "A file with this name exists.");
            }
            let verb = if taken && verb == "Save" { "Replace" } else { verb };
            let answer = buttons(ui, &[verb, "Cancel"]).or(((enter || opened) && !taken).then_some(0));
            let answer = answer.filter(|it| *it != 0 || !name.trim().is_empty());
            if answer == Some(0) {
                take_file(session, purpose.clone(), &path);
            }
            if answer.is_some() && *purpose == Purpose::Output {
                session.dialog = Some(Dialog::Render);
            }
            answer
        }
        Dialog::Rename(name) => {
            ui.heading("Rename the object");
            let fresh = ui.memory(|memory| memory.focused().is_none());
            browser::field(ui, name, "name", fresh);
            let answer = buttons(ui, &["Rename", "Cancel"]).or(enter.then_some(0));
            if let Some(object) = session.chosen().filter(|_| answer == Some(0)) {
                session.change(|scene| scene.rename(object, name.trim()));
            }
            answer
        }
        Dialog::Render => return output::dialog(ui, session),
    };
    answer.is_some()
}

fn take_file(session: &mut Session, purpose: Purpose, path: &Path) {
    match purpose {
        Purpose::Open => session.ask_to(Leave::Open(path.into())),
        Purpose::AddModel => session.add_model(path),
        Purpose::Clips => session.add_clips(path),
        Purpose::SaveAs(then) => session.save_as(path, then),
        Purpose::Effect => session.add_effect(path),
        Purpose::Post => session.add_post(path),
        Purpose::NewEffect => session.new_effect(path),
        Purpose::Output => session.render_job.path = short(path),
    }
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
pub fn help(ui: &Ui) -> bool {
    let section = |ui: &mut Ui, title: &str, rows: Vec<(&str, String)>| {
        theme::caption(ui, title);
        Grid::new(title).min_col_width(0.0).min_row_height(17.0).show(ui, |ui| {
            for (label, keys) in rows {
                ui.scope(|ui| (ui.set_min_width(170.0), ui.label(label)));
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
        .fixed_pos(ui.ctx().content_rect().center());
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
                        menu(ui, 4);
                    });
                    ui.add_space(24.0);
                    ui.vertical(|ui| [0, 1, 5].map(|index| menu(ui, index)));
                    ui.add_space(24.0);
                    ui.vertical(|ui| [2, 3, 6].map(|index| menu(ui, index)));
                });
            });
    });
    !response.response.clicked() && !ui.input(|input| input.key_pressed(Key::Escape))
}
