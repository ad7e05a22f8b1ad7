//! The list of objects, and the switches.

use egui::{Align, Button, ComboBox, Layout, ScrollArea, Ui, vec2};

use super::theme;
use crate::viewer::session::Session;

const ROW: f32 = 20.0;

pub fn show(ui: &mut Ui, session: &mut Session) {
    theme::caption(ui, "Objects");
    let objects = &session.document.scene().objects;
    let (mut selection, mut frame) = (session.selection, false);
    // A click in the picture brings its row into sight.
    let listed = ui.data_mut(|data| data.get_temp::<Option<usize>>(ui.scope_id())).flatten();
    let height = ui.available_height() * 0.3;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut list =
            ScrollArea::vertical().id_salt("objects").max_height(height).auto_shrink([false, true]);
        if let Some(index) = selection.filter(|_| selection != listed) {
            list = list.vertical_scroll_offset(((index + 1) as f32 * (ROW + 1.0) - height / 2.0).max(0.0));
        }
        list.show_rows(ui, ROW, objects.len() + 1, |ui, rows| {
            for index in rows.map(|row| row.checked_sub(1)) {
                let object = index.map(|index| &objects[index]);
                let label = object.map_or("Scene", |it| it.name());
                let button = Button::selectable(selection == index, (label, egui::Atom::grow())).truncate();
                let row = ui.add(button.min_size(vec2(ui.available_width(), ROW)));
                for (count, effect) in object.iter().flat_map(|it| it.look.effects()).rev().enumerate() {
                    let center = row.rect.right_center() - vec2(14.0 + 10.0 * count as f32, 0.0);
                    ui.painter().circle_filled(
                        center,
                        3.0,
                        theme::tint(effect.name(), session.document.scene()),
                    );
                }
                if row.clicked() {
                    (selection, frame) = (index, row.double_clicked());
                }
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), selection));
    session.selection = selection;
    if frame {
        session.frame(selection);
    }
    switches(ui, session);
    ui.add_space(10.0);
}

fn switches(ui: &mut Ui, session: &mut Session) {
    const STATES: [(Option<bool>, &str); 3] =
        [(None, "timed"), (Some(true), "pressed"), (Some(false), "released")];
    let world = session.world().clone();
    if world.scene.switches.is_empty() {
        return;
    }
    ui.add_space(10.0);
    theme::caption(ui, "Switches");
    ScrollArea::vertical().id_salt("switches").max_height(4.0 * ROW).show(ui, |ui| {
        for (index, switch) in world.scene.switches.iter().enumerate() {
            let mut state = STATES.iter().position(|it| it.0 == session.presses.held(index)).unwrap_or(0);
            ui.horizontal(|ui| {
                let down = world.is_pressed(index, session.time, &session.presses);
                ui.colored_label(if down { theme::BRIGHT } else { theme::WEAK }, &switch.wiring.name);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ComboBox::from_id_salt(index).width(88.0).show_index(
                        ui,
                        &mut state,
                        STATES.len(),
                        |it| STATES[it].1,
                    );
                });
            });
            session.presses.hold(index, STATES[state].0);
        }
    });
}
