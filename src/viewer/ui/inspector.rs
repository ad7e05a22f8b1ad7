//! The parameters of the selected object, or of the scene.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Button, Layout, RichText, ScrollArea, Sense, Ui, vec2};

use super::controls::{self, Choices, Hints};
use super::theme;
use crate::asset::SHAPES;
use crate::scene::{Lens, Scene, literal};
use crate::style::{Param, Sky, Surface, Table, Value};
use crate::viewer::session::Session;
use crate::{Error, Result};

/// Made while the scene is borrowed, and applied after.
type Edit = Box<dyn FnOnce(&mut Scene) -> Result<()>>;

pub fn show(ui: &mut Ui, session: &mut Session) {
    let mut edits = Vec::new();
    ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(egui::Margin { right: 9, ..egui::Margin::ZERO })
        .show(ui, |ui| {
            match session.selection.filter(|index| *index < session.document.scene().objects.len()) {
                Some(index) => ui.push_id(index, |ui| object(ui, session, index, &mut edits)).inner,
                None => scene(ui, session, &mut edits),
            }
        });
    for edit in edits {
        session.edit(edit);
    }
}

/// An edit that stores a changed value in the table that `find` picks.
fn store(
    change: Option<(&'static str, Value)>,
    find: impl FnOnce(&mut Scene) -> Option<&mut dyn Table> + 'static,
) -> Option<Edit> {
    let (key, value) = change?;
    Some(Box::new(move |scene| match find(scene).is_some_and(|table| table.set(key, value)) {
        true => Ok(()),
        false => Err(Error::input(format_args!("{key} does not take that value"))),
    }))
}

fn infallible(edit: impl FnOnce(&mut Scene) + 'static) -> Edit {
    Box::new(|scene| {
        edit(scene);
        Ok(())
    })
}

/// A table's controls under its name. Returns the change made, and whether it is to be removed.
fn card(
    ui: &mut Ui,
    title: &str,
    table: &dyn Table,
    hints: &Hints,
    removable: bool,
) -> (Option<(&'static str, Value)>, bool) {
    let (mut change, mut remove) = (None, false);
    ui.push_id((table.name(), title), |ui| {
        theme::card().show(ui, |ui| {
            let mut state =
                CollapsingState::load_with_default_open(ui.ctx(), ui.scope_id().with("open"), true);
            ui.horizontal(|ui| {
                let (dot, _) = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover());
                ui.painter().circle_filled(dot.center(), 4.0, theme::tint(table.name()));
                let title = Button::new(RichText::new(title).size(14.5).color(theme::BRIGHT)).frame(false);
                if ui.add(title).on_hover_text(table.doc().replace('`', "")).clicked() {
                    state.toggle(ui);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if !table.params().is_empty() {
                        state.show_toggle_button(ui, egui::collapsing_header::paint_default_icon);
                    }
                    let cross = Button::new(RichText::new("×").size(16.0).weak()).frame(false);
                    remove = removable && ui.add(cross).on_hover_text("Remove").clicked();
                });
            });
            if !table.params().is_empty() {
                state.show_body_unindented(ui, |ui| change = controls::table(ui, table, hints));
            }
        });
    });
    ui.add_space(2.0);
    (change, remove)
}

fn named<'a>(none: Option<&str>, names: impl Iterator<Item = &'a str>) -> Choices {
    let names = names.filter(|name| !name.is_empty()).map(|name| (name.into(), Value::Text(name.into())));
    none.map(|label| (label.into(), Value::Auto)).into_iter().chain(names).collect()
}

/// Clips or cameras: by name where that is theirs alone, else by index. Nothing if there are none.
pub fn numbered(names: Vec<&str>) -> Choices {
    let each = names.iter().enumerate().map(|(index, name)| match names.iter().position(|it| it == name) {
        Some(first) if first == index && !name.is_empty() => {
            (name.to_string(), Value::Text(name.to_string()))
        }
        _ => (format!("{index} {name}"), Value::Number(index as f64)),
    });
    let Some(first) = names.first() else { return Choices::new() };
    let first = if first.is_empty() { "default".into() } else { format!("default ({first})") };
    [("none".into(), Value::Flag(false)), (first, Value::Flag(true))].into_iter().chain(each).collect()
}

fn object(ui: &mut Ui, session: &Session, index: usize, edits: &mut Vec<Edit>) {
    let (scene, world) = (session.document.scene(), session.world());
    let object = &scene.objects[index];
    let worn = object.look.effects();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.menu_button("Add effect", |ui| {
                for (caption, surfaces) in [("Surface", true), ("Add-ons", false)] {
                    theme::caption(ui, caption);
                    for effect in scene.wearable().iter().filter(|it| scene.is_surface(it.name()) == surfaces)
                    {
                        let name = effect.name();
                        let button =
                            ui.add_enabled(worn.iter().all(|it| it.name() != name), Button::new(name));
                        if button.on_hover_text(effect.doc()).clicked() {
                            edits.push(infallible(move |scene| _ = scene.dress(index, name)));
                        }
                    }
                }
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(
                    egui::Label::new(RichText::new(object.name()).heading().color(theme::BRIGHT)).truncate(),
                );
            });
        });
    });
    ui.add_space(4.0);

    let length = world.bounds.radius();
    let plain = Hints { length, choices: &|_| None, automatic: &|_| None };
    for effect in &worn {
        let name = effect.name();
        let (change, remove) = card(ui, name, *effect, &plain, name != Surface::default().table().name());
        edits.extend(store(change, move |scene| scene.objects[index].look.add(name)));
        edits.extend(remove.then(|| infallible(move |scene| scene.objects[index].remove(name))));
    }

    let placement = &object.placement;
    let clips = world.actors.get(index).map_or(&[][..], |actor| actor.model.clips());
    let choices = |param: &Param| match param.name {
        "model" | "z_up" | "scene" if placement.model.is_none() => Some(Choices::new()),
        "shape" => Some(named(None, SHAPES.iter().copied().filter(|_| placement.shape.is_some()))),
        "scene" => {
            let each = (0..8).map(|index| (index.to_string(), Value::Number(index.into())));
            Some([("the file's default".into(), Value::Auto)].into_iter().chain(each).collect())
        }
        "animation" => Some(numbered(clips.iter().map(|clip| clip.name.as_str()).collect())),
        "switch" | "inverted" if scene.switches.is_empty() => Some(Choices::new()),
        "switch" => Some(named(Some("none"), scene.switches.iter().map(|it| it.wiring.name.as_str()))),
        _ => None,
    };
    let (change, _) = card(ui, "placement", placement, &Hints { choices: &choices, ..plain }, false);
    edits.extend(store(change, move |scene| Some(&mut scene.objects[index].placement)));
}

fn scene(ui: &mut Ui, session: &Session, edits: &mut Vec<Edit>) {
    let (scene, world, view) = (session.document.scene(), session.world(), session.view());
    ui.label(RichText::new("Scene").heading().color(theme::BRIGHT));
    ui.add_space(4.0);
    let [right, up, back] = view.axes();
    let choices = |param: &Param| match param.name {
        "from_model" => Some(numbered(
            world.actors.iter().flat_map(|it| &it.model.cameras).map(|it| it.name.as_str()).collect(),
        )),
        "button" => Some(named(Some("none"), scene.objects.iter().map(|it| it.placement.name.as_str()))),
        _ => None,
    };
    let automatic = |param: &Param| {
        let now = crate::viewer::orbit::to_camera(&view);
        match param.name {
            "position" | "target" => now.get(param.name),
            "yaw" => Some(Value::Number(back.x.atan2(back.z).to_degrees().round())),
            "pitch" => Some(Value::Number(back.y.clamp(-1.0, 1.0).asin().to_degrees().round())),
            "ortho_height" if matches!(view.lens, Lens::Perspective { .. }) => {
                crate::viewer::orbit::to_camera(&crate::viewer::orbit::other_lens(view, now.fov))
                    .get(param.name)
            }
            "direction" => Some(Value::Vector(((right * 5.0 - up * 8.0 - back * 6.0).round() / 10.0).into())),
            "period" => Some(Value::Number(session.loop_time())),
            _ => None,
        }
    };
    let hints = Hints { length: world.bounds.radius(), choices: &choices, automatic: &automatic };

    let (change, _) = card(ui, "frame", &scene.settings, &hints, false);
    edits.extend(store(change, |scene| Some(&mut scene.settings)));
    let (change, _) = card(ui, "light", &scene.light, &hints, false);
    edits.extend(store(change, |scene| Some(&mut scene.light)));
    if let Some(sky) = &scene.sky {
        let (change, remove) = card(ui, "sky", sky, &hints, true);
        edits.extend(store(change, |scene| Some(scene.sky.as_mut()?)));
        edits.extend(remove.then(|| infallible(|scene| scene.sky = None)));
    }
    if let (Some((key, value)), _) = card(ui, "camera", &scene.camera, &hints, false) {
        // An assignment also drops the keys that would overrule this one.
        edits.push(Box::new(move |scene| scene.set(&format!("camera.{key}={}", literal(&value)))));
    }
    for (index, key) in scene.camera_keys.iter().enumerate() {
        let (change, remove) = card(ui, &format!("camera key {index}"), key, &hints, true);
        edits.extend(store(change, move |scene| Some(scene.camera_keys.get_mut(index)?)));
        edits.extend(remove.then(|| infallible(move |scene| _ = scene.camera_keys.remove(index))));
    }
    for (index, switch) in scene.switches.iter().enumerate() {
        let title = format!("switch {}", switch.wiring.name);
        let (change, _) = card(ui, &title, &switch.wiring, &hints, false);
        edits.extend(store(change, move |scene| Some(&mut scene.switches[index].wiring)));
        for (number, interval) in switch.pressed.iter().enumerate() {
            let (change, _) = card(ui, &format!("{title}, press {number}"), interval, &hints, false);
            edits.extend(store(change, move |scene| Some(&mut scene.switches[index].pressed[number])));
        }
    }
    if scene.sky.is_none() && ui.button("Add a sky").clicked() {
        edits.push(infallible(|scene| scene.sky = Some(Sky::default())));
    }
}
