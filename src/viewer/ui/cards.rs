//! A table's controls under its name, and the edits that they make.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Button, Layout, RichText, Sense, Ui, vec2};

use super::controls::{self, Hints};
use super::theme;
use crate::scene::{Place, Scene, literal};
use crate::style::{Table, Value};
use crate::viewer::session::Session;
use crate::{Error, Result};

/// Made while the scene is borrowed, and applied after.
type Edit = Box<dyn FnOnce(&mut Scene) -> Result<()>>;

pub struct Cards<'a> {
    pub session: &'a Session,
    pub edits: Vec<Edit>,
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
        let keyed = |key: &str| session.world().keyed_value(place, key, session.time);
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
        if let Some((key, value)) = change {
            self.edits.push(Box::new(move |scene| store(scene, place, key, value)));
        }
        if remove {
            self.edit(move |scene| scene.take_away(place));
        }
    }
}

fn store(scene: &mut Scene, place: Place, key: &str, value: Value) -> Result<()> {
    if place == Place::Camera {
        // An assignment also drops the keys that would overrule this one.
        return scene.set(&format!("camera.{key}={}", literal(&value)));
    }
    match scene.table_mut(place).is_some_and(|table| table.set(key, value)) {
        true => Ok(()),
        false => Err(Error::input(format_args!("{key} does not take that value"))),
    }
}
