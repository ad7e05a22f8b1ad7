//! Play, pause, step and scrub.

use egui::{Button, DragValue, Rect, Shape, Stroke, Ui, vec2};

use super::{controls, lanes, theme};
use crate::style::Table;
use crate::viewer::session::Session;

pub fn show(ui: &mut Ui, session: &mut Session) {
    let scale = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if button(ui, "Step back", &[Mark::Bar(-4.0), Mark::Arrow(1.0, -1.0)]) {
            session.step(-1.0);
        }
        session.playing ^= match session.playing {
            true => button(ui, "Pause", &[Mark::Bar(-2.5), Mark::Bar(2.5)]),
            false => button(ui, "Play", &[Mark::Arrow(0.5, 1.0)]),
        };
        if button(ui, "Step forward", &[Mark::Arrow(-1.0, 1.0), Mark::Bar(4.0)]) {
            session.step(1.0);
        }
        ui.add_space(6.0);
        let field = DragValue::new(&mut session.time).range(-1e9..=1e9).speed(0.01).fixed_decimals(2);
        if ui.add_sized(vec2(58.0, 20.0), field.suffix(" s").update_while_editing(false)).changed() {
            (session.playing, session.reach) = (false, session.time.min(86400.0));
        }
        clip(ui, session);
        lanes::ruler(ui, session, ui.available_width().max(20.0))
    });
    lanes::show(ui, session, scale.inner);
}

/// The selected object's clip, if its model has any and it plays no sequence.
fn clip(ui: &mut Ui, session: &mut Session) -> Option<()> {
    let index = session.selection.filter(|_| ui.available_width() > 400.0 && !session.is_opening())?;
    let old = session
        .document
        .scene()
        .objects
        .get(index)
        .filter(|it| it.character.play.is_empty())?
        .placement
        .get("animation")?;
    let choices =
        Some(controls::clips(&session.world().actors.get(index)?.model)).filter(|it| !it.is_empty())?;
    let mut value = old.clone();
    ui.allocate_ui(vec2(120.0, 20.0), |ui| controls::choose(ui, &mut value, choices));
    ui.add_space(6.0);
    if value != old {
        session.edit(|scene| {
            scene.objects[index].placement.set("animation", value);
            Ok(())
        });
    }
    Some(())
}

/// Part of an icon, by its distance from the middle.
enum Mark {
    Bar(f32),
    /// And the way that it points.
    Arrow(f32, f32),
}

fn button(ui: &mut Ui, tip: &str, marks: &[Mark]) -> bool {
    let response = ui.add_sized(vec2(28.0, 20.0), Button::new("")).on_hover_text(tip);
    let at = |x, y| response.rect.center() + vec2(x, y);
    for mark in marks {
        ui.painter().add(match *mark {
            Mark::Bar(x) => {
                Shape::rect_filled(Rect::from_center_size(at(x, 0.0), vec2(2.5, 10.0)), 0.5, theme::TEXT)
            }
            Mark::Arrow(x, way) => {
                let corners =
                    vec![at(x + 4.0 * way, 0.0), at(x - 4.0 * way, 5.0 * way), at(x - 4.0 * way, -5.0 * way)];
                Shape::convex_polygon(corners, theme::TEXT, Stroke::NONE)
            }
        });
    }
    response.clicked()
}
