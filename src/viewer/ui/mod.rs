//! The panels around the picture.

mod browser;
mod cards;
mod character;
mod commands;
mod controls;
mod dialogs;
mod handles;
mod inspector;
mod lanes;
mod outliner;
mod output;
mod profiler;
mod state;
mod theme;
mod timeline;
mod tree;
mod viewport;

use egui::{CentralPanel, Panel, Rect, Ui};

pub use state::{Facts, PICTURE, Panels};
pub use theme::install;

use super::session::Session;

impl Panels {
    /// Lays out the window, acts on the user's input and returns the picture's place.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, facts: &Facts) -> Rect {
        // Delete goes for a key only until the user turns to something else.
        if ui.input(|input| input.pointer.primary_pressed()) && !egui::Popup::is_any_open(ui.ctx()) {
            session.key = None;
        }
        if session.dialog.is_none() && self.grip.is_none() {
            commands::keys(ui, self, session);
        }
        // As the window shrinks, the panels give way to the picture.
        let room = ui.available_size();
        let shown = !self.hidden && room.x >= 620.0 && room.y >= 240.0;
        if shown {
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
                        outliner::show(ui, &mut self.tree, session);
                        profiler::show(ui, &session.timings, session.document.scene(), facts);
                    },
                );
            }
            Panel::bottom("timeline").frame(theme::bar()).show(ui, |ui| timeline::show(ui, session));
        }
        let mut room = ui.available_rect_before_wrap();
        let place = CentralPanel::no_frame().show(ui, |ui| viewport::show(ui, self, session, shown)).inner;
        room.min.y += if shown { viewport::TOOLBAR } else { 0.0 };
        dialogs::notices(ui, session, facts, room);
        dialogs::modal(ui, &mut self.listing, session);
        if self.help {
            self.help = dialogs::help(ui);
        }
        if !ui.input(|input| input.pointer.any_down()) {
            session.document.end_gesture();
        }
        place
    }
}
