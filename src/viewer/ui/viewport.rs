//! The picture, and what the mouse does on it.

use egui::emath::GuiRounding;
use egui::{Align2, Area, Color32, FontId, Id, PointerButton, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use glam::DVec2;

use super::commands::{self, SHOWS};
use super::state::{PICTURE, Panels};
use super::{handles, output, theme};
use crate::render::Show;
use crate::viewer::gizmo::Tool;
use crate::viewer::orbit;
use crate::viewer::session::Session;

/// The height that the tools take at the top.
pub const TOOLBAR: f32 = 36.0;

/// Returns the picture's place, which lies on whole pixels.
pub fn show(ui: &mut Ui, panels: &mut Panels, session: &mut Session, overlays: bool) -> Rect {
    let (room, frame) = (ui.max_rect(), Vec2::from(session.render_job.options.size.map(|side| side as f32)));
    let mut rect = room;
    if panels.guide {
        ui.painter().rect_filled(room, 0.0, Color32::BLACK);
        let free = room.shrink2(if overlays { vec2(8.0, TOOLBAR + 6.0) } else { Vec2::ZERO });
        rect = Rect::from_center_size(room.center(), frame * (free.size() / frame).min_elem());
        ui.painter().rect_filled(rect.expand(1.5), 0.0, theme::WEAK);
    }
    let rect = rect.round_to_pixels(ui.pixels_per_point());
    let response = ui.allocate_rect(room, Sense::CLICK | Sense::DRAG);
    ui.painter().image(PICTURE, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    if !rect.is_positive() {
        return rect;
    }
    let pixels = (rect.size() * ui.pixels_per_point()).round().max(Vec2::splat(1.0));
    let shape = if panels.guide { frame } else { pixels };
    session.aspect = f64::from(shape.x) / f64::from(shape.y);
    let screen = |offset: Vec2| DVec2::new(offset.x.into(), (-offset.y).into()) / f64::from(rect.height());

    let (drag, radius) = (screen(response.drag_delta()), session.world().bounds.radius());
    let (modifiers, scroll, pinch) = ui.input(|it| (it.modifiers, it.smooth_scroll_delta.y, it.zoom_delta()));
    if overlays {
        session.selected().into_iter().for_each(|object| _ = mark_selection(ui, session, object, rect));
    }
    let gripped = overlays && handles::show(ui, &response, rect, panels, session);
    if drag != DVec2::ZERO && !gripped {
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
        let at = screen(pointer - rect.center());
        if modifiers.shift || modifiers.command {
            session.under(at).into_iter().for_each(|(object, _)| session.toggle(object));
        } else {
            session.click(at);
        }
    }

    if overlays {
        toolbar(ui, panels, session, room);
        if session.document.scene().objects.is_empty() && !session.is_opening() {
            let hint = "An empty scene.\nUse the Add menu, or drop a model here.";
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                hint,
                FontId::proportional(15.0),
                theme::WEAK,
            );
        }
    }
    if let Some((_, label)) =
        SHOWS.iter().find(|it| it.0 == session.show && it.0 != Show::Color && !panels.hidden)
    {
        let at = rect.left_bottom() + vec2(18.0, -14.0);
        theme::chip(ui.painter(), Align2::LEFT_BOTTOM, at, label.to_string(), theme::ACCENT);
    }
    rect
}

fn toolbar(ui: &Ui, panels: &mut Panels, session: &mut Session, room: Rect) {
    let bar = |name: &str, pivot: Align2, contents: &mut dyn FnMut(&mut Ui)| {
        let area = Area::new(Id::unique(name)).pivot(pivot).fixed_pos(pivot.pos_in_rect(&room.shrink(6.0)));
        area.show(ui.ctx(), |ui| theme::card().inner_margin(4).show(ui, |ui| ui.horizontal(contents)));
    };
    bar("tools", Align2::LEFT_TOP, &mut |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (tool, label, key) in
            [(Tool::Move, "Move", "G"), (Tool::Turn, "Turn", "R"), (Tool::Scale, "Scale", "S")]
        {
            ui.selectable_value(&mut panels.tool, tool, label)
                .on_hover_text(format!("{label} the selection ({key})"));
        }
        ui.separator();
        ui.toggle_value(&mut panels.snap, "Snap").on_hover_text("Drag in steps. Ctrl does the opposite.");
        if ui.selectable_label(panels.guide, "Frame").on_hover_text("Show what a render holds (B)").clicked()
        {
            commands::toggle_guide(panels, session);
        }
        if panels.guide {
            output::size(ui, &mut session.render_job.options.size);
        }
    });
    if panels.guide && session.is_off_camera() {
        bar("off camera", Align2::CENTER_BOTTOM, &mut |ui| {
            ui.colored_label(theme::WARNING, "Not the camera's view");
            if ui.button("Go back").clicked() {
                session.turntable = false;
                session.follow_scene_camera();
            }
            if ui.button("Make it so").on_hover_text("Make this view the camera (C)").clicked() {
                session.keep_view();
            }
        });
    }
}

/// Brackets round a selected object or piece. A line along its edge could be taken for an effect.
fn mark_selection(ui: &Ui, session: &Session, object: usize, rect: Rect) -> Option<()> {
    let (world, view) = (session.world(), session.view());
    let object = Some(object)
        .filter(|it| *it < world.actors.len() && (world.actors.len() > 1 || session.piece.is_some()))?;
    let held = session.piece.as_ref().map_or(world.actors[object].bounds, |it| it.0);
    let transform = world.transform_pressed(object, session.time, &session.presses);
    let mut bounds = Rect::NOTHING;
    for corner in Some(held).filter(|it| !it.is_empty())?.corners() {
        bounds.extend_with(handles::in_window(rect, view.project(transform.transform_point3(corner))?));
    }
    let (bounds, painter) = (bounds.expand(4.0).round_to_pixels(ui.pixels_per_point()), ui.painter_at(rect));
    if let Some((_, piece)) = &session.piece {
        theme::chip(
            &painter,
            Align2::CENTER_BOTTOM,
            rect.shrink(rect.size().min_elem().min(48.0) / 2.0).clamp(bounds.center_top() - vec2(0.0, 8.0)),
            piece.name.clone(),
            theme::ACCENT,
        );
    }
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
