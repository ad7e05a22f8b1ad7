//! The timeline's ruler, and a row of keys for the camera and for each track.

use egui::{Align2, FontId, Id, Label, Rangef, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};

use super::theme;
use crate::scene::{Ease, Lane};
use crate::style::Value;
use crate::viewer::gizmo::rounded;
use crate::viewer::session::Session;

const ROW: f32 = 20.0;
const MOST_ROWS: f32 = 4.0;
const EASES: [(Ease, &str); 5] = [
    (Ease::Linear, "linear"),
    (Ease::Smooth, "smooth"),
    (Ease::In, "in"),
    (Ease::Out, "out"),
    (Ease::Step, "step"),
];

/// Where times are in the window.
#[derive(Clone, Copy)]
pub struct Scale {
    across: Rangef,
    seconds: f64,
}

impl Scale {
    fn x(self, time: f64) -> f32 {
        egui::lerp(self.across, (time / self.seconds) as f32)
    }

    /// The time of the nearest frame.
    fn time(self, x: f32, fps: f64) -> f64 {
        let share = ((x - self.across.min) / self.across.span()).clamp(0.0, 1.0);
        (f64::from(share) * self.seconds * fps).round() / fps
    }
}

/// Scrubs. The part that is lighter is one loop of the scene.
pub fn ruler(ui: &mut Ui, session: &mut Session, width: f32) -> Scale {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::CLICK | Sense::DRAG);
    // It must not stretch under a key that is being dragged.
    let (id, dragging) = (Id::unique("timeline seconds"), ui.ctx().dragged_id().is_some());
    let seconds = ui.data(|data| data.get_temp(id)).filter(|_| dragging).unwrap_or(session.timeline_length());
    ui.data_mut(|data| data.insert_temp(id, seconds));
    let scale = Scale { across: rect.x_range().shrink(7.0), seconds };
    if let Some(pointer) = response.interact_pointer_pos() {
        (session.time, session.playing) = (scale.time(pointer.x, session.fps), false);
    }
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 4.0, theme::WELL);
    if let Some(end) = session.world().loop_time() {
        painter.rect_filled(rect.with_max_x(scale.x(end)), 4.0, theme::CONTROL);
    }
    let least = seconds * f64::from(44.0 / width.max(44.0));
    let decade = 10_f64.powf(least.log10().floor());
    let step =
        [1.0, 2.0, 5.0].map(|it| it * decade).into_iter().find(|it| *it >= least).unwrap_or(10.0 * decade);
    for time in (0..(seconds / step).ceil() as u32).map(|count| rounded(f64::from(count) * step, step)) {
        painter.vline(scale.x(time), Rangef::new(rect.bottom() - 6.0, rect.bottom()), (1.0, theme::WEAK));
        let at = pos2(scale.x(time) + 3.0, rect.center().y);
        painter.text(at, Align2::LEFT_CENTER, time, FontId::proportional(11.0), theme::WEAK);
    }
    let playhead = Rect::from_center_size(pos2(scale.x(session.playhead()), rect.center().y), vec2(4.0, ROW));
    painter.rect_filled(playhead, 2.0, theme::ACCENT);
    scale
}

pub fn show(ui: &mut Ui, session: &mut Session, scale: Scale) {
    let scene = session.document.scene();
    let camera = (!scene.camera_keys.is_empty()).then_some(Lane::Camera);
    let lanes: Vec<_> = camera.into_iter().chain((0..scene.tracks.len()).map(Lane::Track)).collect();
    if lanes.is_empty() || session.is_opening() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ROW * MOST_ROWS.min(lanes.len() as f32);
    let list = ScrollArea::vertical().min_scrolled_height(height).max_height(height).auto_shrink(false);
    list.show_rows(ui, ROW, lanes.len(), |ui, rows| {
        lanes[rows].iter().for_each(|it| lane(ui, session, *it, scale))
    });
}

fn lane(ui: &mut Ui, session: &mut Session, lane: Lane, scale: Scale) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    let (scene, y) = (session.document.scene(), rect.center().y);
    let name = match lane {
        Lane::Camera => "camera",
        Lane::Track(track) => scene.tracks.get(track).map_or("", |it| &it.target.set),
    };
    let cell = UiBuilder::new().max_rect(rect.with_max_x(scale.across.min - 10.0));
    let cell = cell.layout(egui::Layout::left_to_right(egui::Align::Center));
    ui.new_child(cell).add(Label::new(RichText::new(name).small()).truncate());
    ui.painter().hline(scale.across, y, (1.0, theme::CONTROL));
    ui.painter().vline(scale.x(session.playhead()), rect.y_range(), (1.0, theme::ACCENT));

    // One widget for the lane, since a key's index changes as it is dragged past another.
    let keys = scene.keys(lane);
    let area = Rect::from_x_y_ranges(scale.across.expand(7.0), rect.y_range());
    let response = ui.interact(area, Id::unique(("lane", lane)), Sense::CLICK | Sense::DRAG);
    let key_at = |x: f32| {
        let distances = keys.iter().map(|key| (scale.x(key.0) - x).abs()).enumerate();
        distances.filter(|it| it.1 <= 8.0).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    };
    let pressed = ui.input(|it| it.pointer.press_origin()).or(response.interact_pointer_pos());
    if let Some(at) =
        pressed.filter(|_| response.drag_started() || response.clicked() || response.secondary_clicked())
    {
        session.key = key_at(at.x).map(|index| (lane, index));
        session.time = key_at(at.x).map_or(scale.time(at.x, session.fps), |index| keys[index].0);
        session.playing = false;
    }
    let chosen = session.key.filter(|it| it.0 == lane && it.1 < keys.len()).map(|it| it.1);
    let hovered = response.hover_pos().and_then(|at| key_at(at.x));
    let mut last = f32::MIN;
    for (index, &(time, _)) in keys.iter().enumerate() {
        // A baked move has many keys in a pixel.
        if scale.x(time) < last + 1.0 && ![chosen, hovered].contains(&Some(index)) {
            continue;
        }
        last = scale.x(time);
        let color = if chosen == Some(index) { theme::BRIGHT } else { theme::KEY };
        theme::diamond(
            ui.painter(),
            pos2(scale.x(time), y),
            if hovered == Some(index) { 7.0 } else { 5.5 },
            color,
            true,
        );
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        let time = scale.time(pointer.x, session.fps);
        session.time = time;
        if let Some(mut index) = chosen {
            session.change(|scene| index = scene.move_key(lane, index, time));
            session.key = Some((lane, index));
        }
    }
    if let Some(index) = chosen {
        response.context_menu(|ui| {
            theme::caption(ui, "Ease, on the way here");
            for (ease, word) in EASES {
                if ui.radio(keys[index].1 == ease, word).clicked() {
                    session
                        .edit(|scene| scene.store(lane.place(index), "ease", Value::Text(word.into()), 0.0));
                }
            }
            ui.separator();
            if ui.button("Delete the key").clicked() {
                session.delete();
            }
        });
    }
    if let Some(index) = hovered {
        response.on_hover_text_at_pointer(format!(
            "{} s. Drag to move; right-click to ease or delete.",
            keys[index].0
        ));
    }
}
