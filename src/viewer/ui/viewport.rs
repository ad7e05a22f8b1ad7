//! The picture, and what the mouse does on it.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, PointerButton, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use glam::DVec2;

use super::commands::SHOWS;
use super::state::PICTURE;
use super::theme;
use crate::render::Show;
use crate::viewer::orbit;
use crate::viewer::session::Session;

/// Returns the picture's place, which lies on whole pixels.
pub fn show(ui: &mut Ui, session: &mut Session, overlays: bool) -> Rect {
    let rect = ui.max_rect().round_to_pixels(ui.pixels_per_point());
    let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
    ui.painter().image(PICTURE, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    if !rect.is_positive() {
        return rect;
    }
    let pixels = (rect.size() * ui.pixels_per_point()).round().max(Vec2::splat(1.0));
    session.aspect = f64::from(pixels.x) / f64::from(pixels.y);
    let screen = |offset: Vec2| DVec2::new(offset.x.into(), (-offset.y).into()) / f64::from(rect.height());

    let (drag, radius) = (screen(response.drag_delta()), session.world().bounds.radius());
    let (modifiers, scroll, pinch) = ui.input(|it| (it.modifiers, it.smooth_scroll_delta.y, it.zoom_delta()));
    if drag != DVec2::ZERO {
        session.move_view(|view| match () {
            () if modifiers.shift || response.dragged_by(PointerButton::Secondary) => {
                orbit::panned(view, drag)
            }
            () if modifiers.command => orbit::zoomed(view, (drag.y * 3.0).exp(), radius),
            () => orbit::turned(view, drag),
        });
    }
    let zoom = f64::from(pinch * (scroll / 300.0).exp());
    if response.hovered() && zoom != 1.0 {
        session.move_view(|view| orbit::zoomed(view, zoom, radius));
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        session.click(screen(pointer - rect.center()));
    }

    if overlays {
        mark_selection(ui, session, rect);
        if let Some((_, label)) = SHOWS.iter().find(|it| it.0 == session.show && it.0 != Show::Color) {
            let text =
                ui.painter().layout_no_wrap(label.to_string(), FontId::proportional(13.5), theme::BRIGHT);
            let place = Align2::LEFT_BOTTOM.anchor_size(rect.left_bottom() + vec2(18.0, -14.0), text.size());
            ui.painter().rect_filled(place.expand2(vec2(8.0, 4.0)), 4.0, theme::ACCENT);
            ui.painter().galley(place.min, text, theme::BRIGHT);
        }
    }
    rect
}

/// Brackets round the selected object. A line along its edge could be taken for an effect.
fn mark_selection(ui: &Ui, session: &Session, rect: Rect) -> Option<()> {
    let (world, view) = (session.world(), session.view());
    let object = session.selection.filter(|it| *it < world.actors.len() && world.actors.len() > 1)?;
    let transform = world.transform_pressed(object, session.time, &session.presses);
    let mut bounds = Rect::NOTHING;
    for corner in world.actors[object].bounds.corners() {
        let at = orbit::project(&view, transform.transform_point3(corner))?.as_vec2() * rect.height();
        bounds.extend_with(rect.center() + vec2(at.x, -at.y));
    }
    let (bounds, painter) = (bounds.expand(4.0).round_to_pixels(ui.pixels_per_point()), ui.painter_at(rect));
    let arm = (bounds.size().min_elem() / 3.0).min(12.0);
    for corner in [bounds.left_top(), bounds.right_top(), bounds.left_bottom(), bounds.right_bottom()] {
        let inward = bounds.center() - corner;
        let points = vec![
            corner + vec2(arm.copysign(inward.x), 0.0),
            corner,
            corner + vec2(0.0, arm.copysign(inward.y)),
        ];
        painter.line(points.clone(), (4.0, Color32::from_black_alpha(110)));
        painter.line(points, (2.0, theme::BRIGHT));
    }
    Some(())
}
