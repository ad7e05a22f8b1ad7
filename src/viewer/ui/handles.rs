//! The gizmo on the picture.

use egui::{Align2, Color32, Key, PointerButton, Pos2, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};
use glam::DVec2;

use super::state::Panels;
use super::theme;
use crate::viewer::gizmo::{Gizmo, Grip, Handle, Tool};
use crate::viewer::session::Session;

/// The length of an arm, in points.
const ARM: f32 = 80.0;
const COLORS: [Color32; 3] = [
    Color32::from_rgb(0xf5, 0x4f, 0x5e),
    Color32::from_rgb(0x8b, 0xdc, 0x3c),
    Color32::from_rgb(0x48, 0x9b, 0xff),
];

/// A point of the window as a screen position of the picture in `rect`.
pub fn on_screen(rect: Rect, point: Pos2) -> DVec2 {
    let offset = (point - rect.center()) / rect.height();
    DVec2::new(offset.x.into(), (-offset.y).into())
}

pub fn in_window(rect: Rect, at: DVec2) -> Pos2 {
    rect.center() + vec2(at.x as f32, -at.y as f32) * rect.height()
}

fn gizmo(session: &Session, tool: Tool, rect: Rect) -> Option<Gizmo> {
    let world = session.world();
    let object = session.chosen().filter(|it| *it < world.actors.len() && session.piece.is_none())?;
    let transform = world.transform(object, session.time);
    // Mirrored or not, each arm lies along one of the object's own axes.
    let rotation = transform.to_scale_rotation_translation().1;
    Gizmo::new(tool, session.view(), transform.translation, rotation, (ARM / rect.height()).into())
}

/// Draws the gizmo and acts on a drag of it. Returns whether it has the pointer.
pub fn show(ui: &Ui, response: &Response, rect: Rect, panels: &mut Panels, session: &mut Session) -> bool {
    let gizmo = gizmo(session, panels.tool, rect);
    let (origin, pointer, ctrl, escape) = ui.input(|it| {
        (
            it.pointer.press_origin(),
            it.pointer.latest_pos(),
            it.modifiers.command,
            it.key_pressed(Key::Escape),
        )
    });
    if response.drag_started_by(PointerButton::Primary) {
        let start = origin.zip(session.chosen().and_then(|object| session.placed(object, panels.tool.key())));
        panels.held = session.grab();
        panels.grip = start.and_then(|(at, value)| Grip::new(gizmo?, on_screen(rect, at), value));
    }
    let held = panels.grip.is_some();
    if let Some((grip, pointer)) = panels.grip.as_mut().zip(pointer) {
        let value =
            if escape { Some(grip.start) } else { grip.drag(on_screen(rect, pointer), panels.snap != ctrl) };
        if let Some(value) = value {
            session.drag(&panels.held, grip.gizmo.tool, [grip.start, value]);
            let text = format!("{}  {}  {}", value.x, value.y, value.z);
            theme::chip(
                &ui.painter_at(rect),
                Align2::LEFT_BOTTOM,
                pointer + vec2(22.0, -14.0),
                text,
                theme::WELL,
            );
        }
    }
    panels.grip.take_if(|_| escape || !response.dragged());

    let Some(gizmo) = gizmo else { return held };
    let hovered = response.hover_pos().filter(|_| !response.dragged());
    let hot = panels.grip.map(|it| it.handle).or_else(|| gizmo.handle_at(on_screen(rect, hovered?)));
    let painter = ui.painter_at(rect);
    for (handle, line) in gizmo.handles() {
        let mut points: Vec<_> = line.into_iter().map(|at| in_window(rect, at)).collect();
        let color = match handle {
            _ if hot == Some(handle) => theme::KEY,
            Handle::Axis(axis) | Handle::Plane(axis) => COLORS[axis],
            Handle::Middle => theme::BRIGHT,
        };
        let shade = Stroke::new(1.0, Color32::from_black_alpha(140));
        if let Handle::Plane(_) = handle {
            points.pop();
            painter.add(Shape::convex_polygon(points, color.gamma_multiply(0.45), Stroke::new(1.0, color)));
            continue;
        }
        let (tip, way) = (points[1], (points[1] - points[0]).normalized());
        painter.line(points.clone(), (4.5, shade.color));
        painter.line(points, (2.5, color));
        match (gizmo.tool, handle) {
            (Tool::Move, Handle::Axis(_)) => {
                let corners = vec![
                    tip + way * 7.0,
                    tip - way * 7.0 - way.rot90() * 5.5,
                    tip - way * 7.0 + way.rot90() * 5.5,
                ];
                painter.add(Shape::convex_polygon(corners, color, shade));
            }
            (Tool::Scale, Handle::Axis(_)) => {
                _ = painter.rect_filled(Rect::from_center_size(tip, Vec2::splat(10.0)), 1.5, color)
            }
            _ => {}
        }
    }
    held
}
