//! A control for every parameter, made from its declaration.

use egui::{
    Align, Button, ComboBox, DragValue, Label, Layout, RichText, Slider, SliderClamping, TextEdit, Ui, vec2,
};

use super::theme;
use crate::asset::Model;
use crate::scene::literal;
use crate::style::{Color, Kind, Param, Ramp, Table, Value, Which};

const LABEL_WIDTH: f32 = 103.0;
const NUMBER_WIDTH: f32 = 58.0;
const RESET_WIDTH: f32 = 16.0;
/// A range wider than this is a safety limit, and no use as a slider's.
const SLIDER_SPAN: f64 = 1024.0;

/// A longer list of parts, tracks, keys or names is the scene file's to show.
pub const MOST_ROWS: usize = 200;

/// Values to choose from, each with its label.
pub type Choices = Vec<(String, Value)>;

pub fn named<'a>(none: Option<&str>, names: impl Iterator<Item = &'a str>) -> Choices {
    let names = names.filter(|name| !name.is_empty()).map(|name| (name.into(), Value::Text(name.into())));
    none.map(|label| (label.into(), Value::Auto)).into_iter().chain(names).collect()
}

/// A model's clips.
pub fn clips(model: &Model) -> Choices {
    let default = model.playing(&Which::First).ok().and_then(|clips| clips.first().copied());
    numbered(model.clips().iter().map(|clip| clip.name.as_str()).collect(), default.unwrap_or(0))
}

/// Clips or cameras: by name where that is theirs alone, else by index. Nothing if there are none.
pub fn numbered(names: Vec<&str>, default: usize) -> Choices {
    let each = names.iter().enumerate().map(|(index, name)| match names.iter().position(|it| it == name) {
        Some(first) if first == index && !name.is_empty() => {
            (name.to_string(), Value::Text(name.to_string()))
        }
        _ => (format!("{index} {name}"), Value::Number(index as f64)),
    });
    let Some(first) = names.get(default) else { return Choices::new() };
    let first = if first.is_empty() { "default".into() } else { format!("default ({first})") };
    [("none".into(), Value::Flag(false)), (first, Value::Flag(true))].into_iter().chain(each).collect()
}

/// What a table's controls need to know of the scene.
pub struct Hints<'a> {
    /// The size of things, by which lengths are dragged.
    pub length: f64,
    /// For a parameter that names something in the scene, what there is; empty to leave its row out.
    pub choices: &'a dyn Fn(&Param) -> Option<Choices>,
    /// What an automatic value comes to now, if that is known.
    pub automatic: &'a dyn Fn(&Param) -> Option<Value>,
}

/// Whether a parameter has a track.
pub enum Keyed {
    Never,
    No,
    /// With its value now, and whether that is a key's.
    Yes {
        now: Value,
        here: bool,
    },
}

pub enum Change {
    Set(Value),
    /// Set or delete a key with this value.
    Key(Value),
}

/// Shows a row for each parameter, and returns the change that the user made.
pub fn table(
    ui: &mut Ui,
    table: &dyn Table,
    hints: &Hints,
    keyed: &dyn Fn(&Param) -> Keyed,
) -> Option<(&'static str, Change)> {
    let defaults = table.defaults();
    let mut change = None;
    for param in table.params() {
        let (Some(old), Some(default)) = (table.get(param.name), defaults.get(param.name)) else { continue };
        let choices = (hints.choices)(param).or_else(|| match param.kind {
            Kind::Choice(words) => {
                Some(words.iter().map(|word| (word.to_string(), Value::Text(word.to_string()))).collect())
            }
            Kind::FlagOr(word) => {
                let flags = [("off", false), ("on", true)].map(|(label, on)| (label.into(), Value::Flag(on)));
                Some(flags.into_iter().chain([(word.into(), Value::Text(word.into()))]).collect())
            }
            _ => None,
        });
        if choices.as_ref().is_some_and(Vec::is_empty) {
            continue;
        }
        let (keyed, old) = match keyed(param) {
            Keyed::Yes { now, here } => (Keyed::Yes { now: now.clone(), here }, now),
            _ if old == Value::Auto => (Keyed::Never, old),
            keyed => (keyed, old),
        };
        let (mut value, mut key) = (old.clone(), false);
        let row = |ui: &mut Ui| {
            key = key_button(ui, &keyed);
            name(ui, param, &default, old != default);
            let size = vec2(ui.available_width() - RESET_WIDTH - ui.spacing().item_spacing.x, 20.0);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(size);
                match choices {
                    Some(choices) => choose(ui, &mut value, choices),
                    None => control(ui, param, &mut value, hints),
                }
            });
            // An object's name and geometry have no default to go back to.
            let resettable = !(matches!(keyed, Keyed::Yes { .. }) && default == Value::Auto)
                && old != default
                && !matches!(param.name, "name" | "model" | "shape" | "set" | "value");
            if resettable
                && ui
                    .add(Button::new(RichText::new("↺").size(18.0).weak()).frame(false))
                    .on_hover_text("Reset to the default")
                    .clicked()
            {
                value = default;
            }
        };
        ui.push_id(param.name, |ui| ui.horizontal(row));
        if key || value != old {
            change = Some((param.name, if key { Change::Key(value) } else { Change::Set(value) }));
        }
    }
    change
}

fn key_button(ui: &mut Ui, keyed: &Keyed) -> bool {
    let (rect, cell) = ui.allocate_exact_size(vec2(8.0, 20.0), egui::Sense::hover());
    let (color, here, tip) = match keyed {
        Keyed::Never => return false,
        Keyed::No => (theme::WEAK.gamma_multiply(0.7), false, "Key it at this time."),
        Keyed::Yes { here: false, .. } => {
            (theme::KEY, false, "Add a key at this time. So does changing the value.")
        }
        Keyed::Yes { here: true, .. } => (theme::KEY, true, "Delete this key."),
    };
    let response = ui.interact(rect.expand2(vec2(5.0, 0.0)), cell.id.with("key"), egui::Sense::CLICK);
    theme::diamond(
        ui.painter(),
        rect.center(),
        4.0,
        if response.hovered() { theme::BRIGHT } else { color },
        here,
    );
    response.on_hover_text(tip).clicked()
}

fn name(ui: &mut Ui, param: &Param, default: &Value, changed: bool) {
    let text = RichText::new(param.name).color(if changed { theme::BRIGHT } else { theme::WEAK });
    let size = vec2(LABEL_WIDTH, 20.0);
    let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(text).truncate().show_tooltip_when_elided(false));
    });
    ui.interact(cell.response.rect, ui.scope_id().with("name"), egui::Sense::hover()).on_hover_ui(|ui| {
        ui.label(RichText::new(param.name).monospace().color(theme::BRIGHT));
        ui.label(param.doc.replace('`', ""));
        ui.weak(format!("Takes {}. Default: {}.", param.allowed(), literal(default)));
    });
}

pub fn choose(ui: &mut Ui, value: &mut Value, choices: Choices) {
    let chosen = choices.iter().find(|it| it.1 == *value).map_or_else(|| literal(value), |it| it.0.clone());
    ComboBox::from_id_salt("choice").width(ui.available_width()).truncate().selected_text(chosen).show_ui(
        ui,
        |ui| {
            for (label, choice) in choices {
                ui.selectable_value(value, choice, label);
            }
        },
    );
}

fn choose_any(ui: &mut Ui, words: &[&str], chosen: &mut Vec<String>) {
    let menu = ComboBox::from_id_salt("choices").width(ui.available_width()).truncate();
    menu.selected_text(chosen.join(", ")).show_ui(ui, |ui| {
        let ticked = words.iter().filter(|word| {
            let mut on = chosen.iter().any(|it| it == *word);
            ui.checkbox(&mut on, **word);
            on
        });
        *chosen = ticked.map(ToString::to_string).collect();
    });
}

fn control(ui: &mut Ui, param: &Param, value: &mut Value, hints: &Hints) {
    match (param.kind, &mut *value) {
        (Kind::Text | Kind::File | Kind::Patterns, _) | (Kind::Any, Value::Text(_)) => text(ui, param, value),
        (Kind::Choices(words), Value::Texts(chosen)) => choose_any(ui, words, chosen),
        (_, Value::Texts(_)) => text(ui, param, value),
        (Kind::Background, Value::Color(_) | Value::Text(_)) => {
            let mut clear = !matches!(value, Value::Color(_));
            if let Value::Color(color) = value {
                ui.color_edit_button_srgb(&mut color.0);
            }
            if ui.checkbox(&mut clear, "transparent").changed() {
                *value = if clear {
                    Value::Text("transparent".into())
                } else {
                    Value::Color(Color::hex(0x101018))
                };
            }
        }
        (_, Value::Auto) => {
            if ui
                .add_sized(ui.available_size(), Button::new(RichText::new("auto").weak()))
                .on_hover_text("Click to set it.")
                .clicked()
            {
                *value = (hints.automatic)(param).unwrap_or_else(|| first_value(param));
            }
        }
        (_, Value::Flag(on)) => drop(ui.checkbox(on, "")),
        (_, Value::Color(color)) => {
            ui.color_edit_button_srgb(&mut color.0);
            if let Some(Ok(typed)) = line(ui, color.to_string(), "").map(|text| text.parse()) {
                *color = typed;
            }
        }
        (_, Value::Colors(colors)) => ramp(ui, colors),
        (_, Value::Rgba(Color([r, g, b]), a)) => {
            let mut rgba = [*r, *g, *b, *a];
            if ui.color_edit_button_srgba_unmultiplied(&mut rgba).changed() {
                [*r, *g, *b, *a] = rgba;
            }
            let typed = line(ui, literal(value).replace('"', ""), "");
            if let Some((color, alpha)) = typed.as_deref().and_then(Color::with_alpha) {
                *value = Value::Rgba(color, alpha);
            }
        }
        (_, Value::Number(n)) => number(ui, param, n, hints.length),
        // The angles of a joint.
        (_, Value::Vector(angles)) if param.unit == "°" && param.step.is_some() => {
            ui.vertical(|ui| {
                for angle in angles {
                    let size = vec2(ui.available_width(), 20.0);
                    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                        number(ui, param, angle, hints.length)
                    });
                }
            });
        }
        (_, Value::Vector(_) | Value::Numbers(_)) => {
            let vector = value.numbers_mut();
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 2.0;
            let (count, before) = (vector.len() as f32, vector.to_vec());
            let size = vec2((ui.available_width() + 3.0) / count - 3.0, 20.0);
            for n in vector.iter_mut() {
                ui.add_sized(size, field(param, n, hints.length));
                if matches!(param.kind, Kind::Wholes(_)) {
                    *n = n.round();
                }
            }
            // A uniform scale stays uniform, unless Alt is held.
            let uniform =
                param.kind == Kind::Scale && before == [before[0]; 3] && !ui.input(|it| it.modifiers.alt);
            if let Some(changed) = vector.iter().copied().find(|n| uniform && *n != before[0]) {
                vector.fill(changed);
            }
        }
        (_, Value::Text(text)) => drop(ui.label(text.as_str())),
    }
}

/// A swatch for each colour, and buttons for one fewer and one more.
fn ramp(ui: &mut Ui, colors: &mut Vec<Color>) {
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.x, spacing.button_padding.x, spacing.interact_size.x) = (2.0, 2.0, 15.0);
    for (index, color) in colors.iter_mut().enumerate() {
        ui.push_id(index, |ui| ui.color_edit_button_srgb(&mut color.0));
    }
    if colors.len() > 1 && ui.button("-").clicked() {
        colors.pop();
    }
    if colors.len() < Ramp::MOST && ui.button("+").clicked() {
        colors.extend(colors.last().copied());
    }
}

/// What a parameter starts from when it stops being automatic.
fn first_value(param: &Param) -> Value {
    let one = param.range.map_or(1.0, |(min, max)| 1.0_f64.clamp(min, max));
    match param.kind {
        Kind::Number | Kind::Whole => Value::Number(one),
        Kind::Vector | Kind::Scale => Value::Vector([one; 3]),
        Kind::Color | Kind::Background => Value::Color(Color::hex(0xffffff)),
        Kind::Ramp => Value::Colors([0x5a4a9a, 0xffffff].map(Color::hex).into()),
        _ => Value::Flag(true),
    }
}

fn number(ui: &mut Ui, param: &Param, n: &mut f64, length: f64) {
    ui.spacing_mut().button_padding.x = 2.0;
    if let Some((min, max)) =
        param.range.filter(|(min, max)| max - min <= SLIDER_SPAN || param.step.is_some())
    {
        ui.spacing_mut().slider_width = ui.available_width() - NUMBER_WIDTH - ui.spacing().item_spacing.x;
        let slider = Slider::new(n, min..=max).show_value(false).clamping(SliderClamping::Edits);
        // Widths, periods and rates are mostly tuned near their low end.
        let slider =
            slider.logarithmic(min >= 0.0 && max >= 48.0 && param.unit != "°").smallest_positive(0.5);
        ui.add(slider.step_by(param.step.unwrap_or(f64::from(param.kind == Kind::Whole))));
    }
    let unit = match param.unit {
        "" | "°" | "°/s" => param.unit.into(),
        "1/s" => "/s".into(),
        unit => format!(" {unit}"),
    };
    ui.add_sized(ui.available_size(), field(param, n, length).suffix(unit));
    if param.kind == Kind::Whole {
        *n = n.round();
    }
}

fn field<'a>(param: &Param, n: &'a mut f64, length: f64) -> DragValue<'a> {
    let (min, max) = param.range.unwrap_or((f64::MIN, f64::MAX));
    let speed = match param.kind {
        Kind::Whole | Kind::Wholes(_) => 0.1,
        Kind::Scale => n.abs().max(1e-6) / 200.0,
        _ if param.unit.starts_with('°') => 0.5,
        _ if max - min <= SLIDER_SPAN => (max - min) / 400.0,
        _ if param.unit.is_empty()
            && param.range.is_some()
            && param.step.is_none()
            && param.name != "direction"
            && param.name != "up" =>
        {
            length / 400.0
        }
        _ => n.abs().max(1.0) / 100.0,
    };
    let shown = |n: f64, _| {
        let decimals = (2.0 - n.abs().log10().floor()).clamp(0.0, 9.0) as usize;
        format!("{n:.decimals$}").parse().map_or_else(|_| n.to_string(), |n: f64| (n + 0.0).to_string())
    };
    // Committed on Enter, since the start of a number is often out of range.
    DragValue::new(n)
        .range(min..=max)
        .clamp_existing_to_range(false)
        .speed(speed)
        .custom_formatter(shown)
        .update_while_editing(false)
}

fn text(ui: &mut Ui, param: &Param, value: &mut Value) {
    let old = match value {
        Value::Text(text) => text.clone(),
        Value::Texts(texts) => texts.join(", "),
        _ => String::new(),
    };
    match line(ui, old.clone(), "none").filter(|text| *text != old) {
        Some(text) if text.is_empty() && param.optional => *value = Value::Auto,
        Some(text) if param.kind == Kind::File => {
            *value = Value::Text(text.trim_matches('"').replace('\\', "/"))
        }
        Some(text) if matches!(param.kind, Kind::Patterns | Kind::Any) && text.contains(',') => {
            *value = Value::Texts(text.split(',').map(|it| it.trim().into()).collect())
        }
        Some(text) => *value = Value::Text(text),
        None => {}
    }
}

/// A text field that gives its text once, when the user has finished with it.
fn line(ui: &mut Ui, current: String, hint: &str) -> Option<String> {
    let id = ui.scope_id().with("draft");
    let mut draft = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(current);
    let response = ui.add_sized(ui.available_size(), TextEdit::singleline(&mut draft).hint_text(hint));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, draft.clone()));
    }
    (response.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape)))
        .then(|| draft.trim().into())
}
