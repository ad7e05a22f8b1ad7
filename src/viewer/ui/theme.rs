//! Fonts, colours and spacing.

use egui::{
    Align2, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Painter, Pos2,
    RichText, Shape, Stroke, TextStyle, Ui, vec2,
};

use crate::scene::Scene;

pub const ACCENT: Color32 = Color32::from_rgb(0x8c, 0x6c, 0xf5);
pub const TEXT: Color32 = Color32::from_rgb(0xdc, 0xda, 0xe6);
pub const BRIGHT: Color32 = Color32::WHITE;
pub const WEAK: Color32 = Color32::from_rgb(0x98, 0x95, 0xaa);
pub const WELL: Color32 = Color32::from_rgb(0x12, 0x11, 0x18);
pub const ERROR: Color32 = Color32::from_rgb(0xff, 0x6b, 0x81);
pub const WARNING: Color32 = Color32::from_rgb(0xff, 0xc8, 0x57);
pub const KEY: Color32 = Color32::from_rgb(0xff, 0xd8, 0x4a);
const PANEL: Color32 = Color32::from_rgb(0x1b, 0x1a, 0x23);
const CARD: Color32 = Color32::from_rgb(0x24, 0x22, 0x2f);
pub const CONTROL: Color32 = Color32::from_rgb(0x36, 0x33, 0x46);
const HOVERED: Color32 = Color32::from_rgb(0x48, 0x44, 0x5e);

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, data) in
        [("text", epaint_default_fonts::UBUNTU_LIGHT), ("code", epaint_default_fonts::HACK_REGULAR)]
    {
        fonts.font_data.insert(name.into(), FontData::from_static(data).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "code".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["code".into(), "text".into()]);
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Body, FontId::proportional(13.5)),
            (TextStyle::Button, FontId::proportional(13.5)),
            (TextStyle::Heading, FontId::proportional(17.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 4.0);
        style.spacing.button_padding = vec2(7.0, 2.0);
        style.spacing.interact_size.y = 20.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.tooltip_width = 320.0;
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, CARD, WELL);
        (visuals.error_fg_color, visuals.warn_fg_color, visuals.weak_text_color) =
            (ERROR, WARNING, Some(WEAK));
        (visuals.selection.bg_fill, visuals.selection.stroke.color) = (ACCENT, BRIGHT);
        visuals.window_stroke = Stroke::new(1.0, CONTROL);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.45 };
        // A blinking cursor would keep a paused window drawing.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = CONTROL;
        for (widget, fill, text) in [
            (&mut widgets.noninteractive, CARD, TEXT),
            (&mut widgets.inactive, CONTROL, TEXT),
            (&mut widgets.hovered, HOVERED, BRIGHT),
            (&mut widgets.active, HOVERED, BRIGHT),
            (&mut widgets.open, HOVERED, BRIGHT),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, text);
            (widget.corner_radius, widget.expansion) = (4.into(), 0.0);
        }
    });
}

pub fn bar() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(10, 6))
}

pub fn side() -> Frame {
    Frame::new().fill(PANEL).inner_margin(10)
}

pub fn card() -> Frame {
    Frame::new().fill(CARD).corner_radius(6).inner_margin(8)
}

/// The title of a part of a panel.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text.to_uppercase()).small().extra_letter_spacing(1.2).color(WEAK));
}

/// A few words over the picture.
pub fn chip(painter: &Painter, anchor: Align2, at: Pos2, text: String, fill: Color32) {
    let text = painter.layout_no_wrap(text, FontId::proportional(13.5), BRIGHT);
    let place = anchor.anchor_size(at, text.size());
    painter.rect_filled(place.expand2(vec2(8.0, 4.0)), 4.0, fill);
    painter.galley(place.min, text, BRIGHT);
}

/// The sign of a key.
pub fn diamond(painter: &Painter, at: Pos2, radius: f32, color: Color32, filled: bool) {
    let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| at + vec2(x, y) * radius);
    let fill = if filled { color } else { Color32::TRANSPARENT };
    painter.add(Shape::convex_polygon(corners.into(), fill, Stroke::new(1.2, color)));
}

/// A colour of its own for each effect, shared by its passes.
pub fn tint(name: &str, scene: &Scene) -> Color32 {
    let effect = name.split('.').next().unwrap_or(name);
    const PALETTE: [u32; 10] =
        [0x5ee6c8, 0xe8d9b0, 0x6f6a8c, 0xffd23f, 0x7ddf4a, 0x5aa9ff, 0xb48cff, 0xff5ce1, 0xffffff, 0xff8a4c];
    let built_in = crate::style::effects().iter().position(|it| it.name() == effect);
    // The scene's own take the bright colours again, from the last back.
    let own = || Some(PALETTE.len() - 1 - scene.effects.iter().position(|it| it.file.name == effect)? % 7);
    let index = built_in.or_else(own);
    index.map_or(WEAK, |index| {
        let [_, red, green, blue] = PALETTE[index % PALETTE.len()].to_be_bytes();
        Color32::from_rgb(red, green, blue)
    })
}
