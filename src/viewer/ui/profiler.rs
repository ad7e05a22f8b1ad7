//! Each pass's GPU time, as a bar and a history.

use egui::{Align2, Color32, FontId, Painter, Rect, ScrollArea, Sense, Ui, pos2, vec2};

use super::state::Facts;
use super::theme;
use crate::scene::Scene;
use crate::viewer::timings::{HISTORY, Series, Timings};

pub fn show(ui: &mut Ui, timings: &Timings, scene: &Scene, facts: &Facts) {
    theme::caption(ui, "GPU time, ms");
    ui.add(egui::Label::new(egui::RichText::new(&facts.device).small().weak()).truncate());
    let [width, height] = facts.size;
    ui.label(
        egui::RichText::new(format!("{width} × {height}, {:.0} MiB", facts.gpu_bytes as f64 / 1048576.0))
            .small()
            .weak(),
    );
    if !facts.timestamps {
        ui.weak("This device has no timestamps.");
        return;
    }
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 58.0), Sense::hover());
    let painter = ui.painter();
    painter.rect_filled(rect, 4.0, theme::WELL);
    graph(
        painter,
        Rect::from_min_max(rect.min + vec2(6.0, 26.0), rect.max - vec2(6.0, 5.0)),
        &timings.frame,
        theme::ACCENT,
    );
    painter.text(
        rect.left_top() + vec2(6.0, 5.0),
        Align2::LEFT_TOP,
        "frame",
        FontId::proportional(13.5),
        theme::BRIGHT,
    );
    let total = timings.frame.recent();
    painter.text(
        rect.right_top() + vec2(-6.0, 5.0),
        Align2::RIGHT_TOP,
        figure(total),
        FontId::monospace(13.0),
        theme::BRIGHT,
    );

    let longest = timings.passes.iter().map(|pass| pass.1.recent()).fold(f32::MIN_POSITIVE, f32::max);
    ScrollArea::vertical().id_salt("passes").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, series) in &timings.passes {
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), Sense::hover());
            let (painter, ms, tint) = (ui.painter(), series.recent(), theme::tint(name, scene));
            let (left, right) = row.split_left_right_at_x(row.right() - 48.0);
            let track = Rect::from_min_max(left.left_bottom() - vec2(0.0, 4.0), left.max - vec2(8.0, 1.0));
            painter.rect_filled(track, 1.5, theme::WELL);
            painter.rect_filled(
                track.with_max_x(track.left() + (track.width() * ms / longest).max(2.0)),
                1.5,
                tint,
            );
            painter.text(left.left_top(), Align2::LEFT_TOP, name, FontId::proportional(12.5), theme::TEXT);
            painter.text(
                pos2(track.right(), row.top() + 1.0),
                Align2::RIGHT_TOP,
                figure(ms),
                FontId::monospace(11.5),
                theme::TEXT,
            );
            painter.rect_filled(right, 3.0, theme::WELL);
            graph(painter, right.shrink(3.0), series, tint);
            response.on_hover_text(format!("{:.0}% of the frame", 100.0 * ms / total.max(f32::MIN_POSITIVE)));
        }
    });
}

/// About three significant digits.
fn figure(ms: f32) -> String {
    let decimals = (2.0 - ms.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{ms:.decimals$}")
}

/// The newest frame is on the right, and zero is at the bottom.
fn graph(painter: &Painter, rect: Rect, series: &Series, color: Color32) {
    let top = series.ms.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let points = series.ms.iter().rev().enumerate().map(|(age, ms)| {
        pos2(
            rect.right() - rect.width() * age as f32 / (HISTORY - 1) as f32,
            rect.bottom() - rect.height() * ms / top,
        )
    });
    let points: Vec<_> = points.collect();
    // Single segments, since a path's mitres spike at sharp turns.
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], (1.0, color));
    }
    if let Some(newest) = points.first() {
        painter.circle_filled(*newest, 1.5, color);
    }
}
