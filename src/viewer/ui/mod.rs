//! The panels around the picture.

mod cards;
mod commands;
mod controls;
mod dialogs;
mod inspector;
mod outliner;
mod profiler;
mod state;
mod theme;
mod timeline;
mod viewport;

use egui::{CentralPanel, Panel, Rect, Ui};

pub use state::{Facts, PICTURE, Panels};
pub use theme::install;

use super::session::Session;

impl Panels {
    /// Lays out the window, acts on the user's input and returns the picture's place.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, facts: &Facts) -> Rect {
        if session.dialog.is_none() {
            commands::keys(ui, self, session);
        }
        // As the window shrinks, the panels give way to the picture.
        let room = ui.available_size();
        if !self.hidden && room.x >= 620.0 && room.y >= 240.0 {
            Panel::top("menu").frame(theme::bar()).show(ui, |ui| commands::menu_bar(ui, self, session));
            // The scroll bar runs in the right margin, which the contents keep for themselves.
            let frame = theme::side().inner_margin(egui::Margin { right: 1, ..egui::Margin::same(10) });
            Panel::right("inspector").frame(frame).resizable(false).exact_size(336.0).show(ui, |ui| {
                ui.add_enabled_ui(!session.is_opening(), |ui| inspector::show(ui, session));
            });
            if room.x >= 870.0 {
                Panel::left("outliner").frame(theme::side()).resizable(false).exact_size(248.0).show(
                    ui,
                    |ui| {
                        outliner::show(ui, session);
                        profiler::show(ui, &session.timings, session.document.scene(), facts);
                    },
                );
            }
            Panel::bottom("timeline").frame(theme::bar()).show(ui, |ui| timeline::show(ui, session));
        }
        let place = CentralPanel::no_frame().show(ui, |ui| viewport::show(ui, session, !self.hidden)).inner;
        dialogs::notices(ui, session, facts, place);
        dialogs::modal(ui, session);
        if self.help {
            self.help = dialogs::help(ui, place);
        }
        if !ui.input(|input| input.pointer.any_down()) {
            session.document.end_gesture();
        }
        place
    }
}
