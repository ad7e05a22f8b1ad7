//! A table's controls under its name, and the edits that they make.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Button, Layout, RichText, Sense, Ui, vec2};

use super::controls::{self, Change, Hints, Keyed};
use super::theme;
use crate::Result;
use crate::scene::{Place, Scene};
use crate::style::{Param, Table};
use crate::viewer::session::Session;

/// Made while the scene is borrowed, and applied after.
type Edit = Box<dyn FnOnce(&mut Scene) -> Result<()>>;

pub struct Cards<'a> {
    pub session: &'a Session,
    pub edits: Vec<Edit>,
    /// What else the user asked for, done after the edits.
    pub then: Option<fn(&mut Session)>,
}

impl Cards<'_> {
    pub fn edit(&mut self, edit: impl FnOnce(&mut Scene) + 'static) {
        self.edits.push(Box::new(|scene| {
            edit(scene);
            Ok(())
        }));
    }

    /// Shows `table`, which is at `place`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        title: &str,
        (place, table): (Place, &dyn Table),
        hints: &Hints,
        removable: bool,
    ) {
        let session = self.session;
        let (world, time) = (session.world(), session.key_time());
        let keyed = |param: &Param| match world.keyed_value(place, param.name, session.time) {
            Some(now) => Keyed::Yes { now, here: world.has_key(place, param.name, time) },
            None if session.document.scene().can_key(place, param) => Keyed::No,
            None => Keyed::Never,
        };
        let (mut change, mut remove) = (None, false);
        ui.push_id(place, |ui| {
            theme::card().show(ui, |ui| {
                let mut state =
                    CollapsingState::load_with_default_open(ui.ctx(), ui.scope_id().with("open"), true);
                ui.horizontal(|ui| {
                    let (dot, _) = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover());
                    ui.painter().circle_filled(
                        dot.center(),
                        4.0,
                        theme::tint(table.name(), session.document.scene()),
                    );
                    let title =
                        Button::new(RichText::new(title).size(14.5).color(theme::BRIGHT)).frame(false);
                    if ui.add(title).on_hover_text(table.doc().replace('`', "")).clicked() {
                        state.toggle(ui);
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if !table.params().is_empty() {
                            state.show_toggle_button(ui, egui::collapsing_header::paint_default_icon);
                        }
                        let cross = Button::new(RichText::new("×").size(16.0).weak()).frame(false);
                        remove = removable && ui.add(cross).on_hover_text("Remove").clicked();
                    });
                });
                if !table.params().is_empty() {
                    state.show_body_unindented(ui, |ui| change = controls::table(ui, table, hints, &keyed));
                }
            });
        });
        ui.add_space(2.0);
        if let Some((key, change)) = change {
            if matches!(change, Change::Key(_)) || world.keyed_value(place, key, time).is_some() {
                self.then = Some(Session::hold);
            }
            self.edits.push(Box::new(move |scene| match change {
                Change::Set(value) => scene.store(place, key, value, time),
                Change::Key(value) => scene.toggle_key(place, key, value, time),
            }));
        }
        if remove {
            self.edit(move |scene| scene.take_away(place));
        }
    }
}
