//! The list of objects, and the switches.

use egui::{Align, ComboBox, Layout, ScrollArea, Ui};

use super::theme;
use super::tree::{ROW, Tree};
use crate::viewer::session::Session;

pub fn show(ui: &mut Ui, tree: &mut Tree, session: &mut Session) {
    theme::caption(ui, "Objects");
    tree.show(ui, session);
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
