//! The parameters of the selected object, or of the scene.

use egui::{Align, Button, CollapsingHeader, Layout, Panel, RichText, ScrollArea, Ui};

use super::cards::Cards;
use super::controls::{self, Choices, Hints, MOST_ROWS, named, numbered};
use super::{character, theme};
use crate::asset::SHAPES;
use crate::scene::{Lens, Place};
use crate::style::{Effect, Fog, Lamp, Param, Sky, Surface, Table, Value, inner_tables};
use crate::viewer::gizmo::rounded;
use crate::viewer::pieces::Piece;
use crate::viewer::session::{Purpose, Session};

/// The keys of a placement that stay in sight, however many effects there are.
const PINNED: [&str; 3] = ["position", "rotation", "scale"];

pub fn show(ui: &mut Ui, session: &mut Session) {
    let mut cards = Cards { session, edits: Vec::new(), then: None };
    if let Some(index) = session.chosen().filter(|_| session.piece.is_none()) {
        let frame = egui::Frame::NONE.inner_margin(egui::Margin { right: 9, top: 6, ..egui::Margin::ZERO });
        Panel::bottom("placement").frame(frame).resizable(false).show(ui, |ui| {
            let choices = |param: &Param| (!PINNED.contains(&param.name)).then(Choices::new);
            let hints =
                Hints { length: session.world().bounds.radius(), choices: &choices, automatic: &|_| None };
            let placement = &session.document.scene().objects[index].placement;
            cards.show(ui, "placement", (Place::Placement(index), placement), &hints, false);
        });
    }
    ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(egui::Margin { right: 9, ..egui::Margin::ZERO })
        .show(ui, |ui| {
            match session.selection.filter(|index| *index < session.document.scene().objects.len()) {
                Some(index) if let Some((_, chosen)) = &session.piece => {
                    ui.push_id(index, |ui| piece(ui, &mut cards, index, chosen)).inner
                }
                Some(index) => ui.push_id(index, |ui| object(ui, &mut cards, index)).inner,
                None => scene(ui, &mut cards),
            }
        });
    let Cards { edits, then, .. } = cards;
    if !edits.is_empty() {
        session.edit(|scene| edits.into_iter().try_for_each(|edit| edit(scene)));
    }
    then.into_iter().for_each(|act| act(session));
}

/// A name, and a menu of the effects that an object or a part of it lacks.
fn heading(
    ui: &mut Ui,
    cards: &mut Cards,
    title: &str,
    wearer: (usize, Option<usize>),
    worn: &[&dyn Effect],
) {
    let scene = cards.session.document.scene();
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
                            cards.edit(move |scene| scene.give_effect([wearer].into_iter(), name));
                        }
                    }
                }
                ui.separator();
                if ui.button("From a file…").clicked() {
                    cards.then = Some(|session| session.browse(Purpose::Effect));
                }
                if ui
                    .button("New effect file…")
                    .on_hover_text("Start an effect of your own, in GLSL.")
                    .clicked()
                {
                    cards.then = Some(|session| session.browse(Purpose::NewEffect));
                }
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(title).heading().color(theme::BRIGHT)).truncate());
            });
        });
    });
    ui.add_space(4.0);
}

/// A card for each table of an object or a part, and a menu of those that could stand within one.
fn effects(
    ui: &mut Ui,
    cards: &mut Cards,
    wearer: (usize, Option<usize>),
    tables: &[&dyn Table],
    hints: &Hints,
) {
    for table in tables {
        let name = table.name();
        let removable = wearer.1.is_some() || name != Surface::default().table().name();
        // A pen's key starts from the value that it had from its effect.
        let effect = tables.iter().find(|it| name.split('.').next() == Some(it.name()));
        let automatic = |param: &Param| effect?.get(param.name).filter(|it| *it != Value::Auto);
        let hints = &Hints { automatic: &automatic, ..*hints };
        cards.show(ui, name, (Place::Effect(wearer.0, wearer.1, name), *table), hints, removable);
        let mut lacking = inner_tables();
        lacking.retain(|inner| {
            inner.name().split('.').next() == Some(name) && tables.iter().all(|it| it.name() != inner.name())
        });
        if !lacking.is_empty() {
            ui.menu_button("Add a pen", |ui| {
                for inner in &lacking {
                    let name = inner.name();
                    if ui.button(name.rsplit('.').next().unwrap_or(name)).on_hover_text(inner.doc()).clicked()
                    {
                        cards.edit(move |scene| scene.give_effect([wearer].into_iter(), name));
                    }
                }
            });
        }
    }
}

fn parts(ui: &mut Ui, cards: &mut Cards, index: usize, hints: &Hints) {
    let session = cards.session;
    let parts = &session.document.scene().objects[index].parts;
    for (number, part) in parts.iter().enumerate().take(MOST_ROWS) {
        ui.add_space(8.0);
        ui.push_id(number, |ui| heading(ui, cards, part.name(), (index, Some(number)), &part.effects()));
        effects(ui, cards, (index, Some(number)), &part.tables(), hints);
        cards.show(ui, "part", (Place::Part(index, number), &part.selection), hints, true);
    }
}

/// The selected piece. It becomes a part of the scene with its first edit.
fn piece(ui: &mut Ui, cards: &mut Cards, index: usize, piece: &Piece) {
    let object = &cards.session.document.scene().objects[index];
    let (found, new) = (piece.find(object), piece.part(object));
    let (number, part) = found.map_or((object.parts.len(), &new), |number| (number, &object.parts[number]));
    let hints =
        Hints { length: cards.session.world().bounds.radius(), choices: &|_| None, automatic: &|_| None };
    heading(ui, cards, &piece.name, (index, Some(number)), &part.effects());
    ui.horizontal(|ui| {
        ui.weak(format!("A {} of", piece.sort.word()));
        if ui.button(object.name()).on_hover_text("Select the whole object.").clicked() {
            cards.then = Some(|session| session.select(session.selection, None));
        }
    });
    ui.add_space(4.0);
    effects(ui, cards, (index, Some(number)), &part.tables(), &hints);
    cards.show(ui, "part", (Place::Part(index, number), &part.selection), &hints, found.is_some());
    if found.is_none() && !cards.edits.is_empty() {
        let piece = piece.clone();
        cards.edit(move |scene| _ = piece.find_or_add(&mut scene.objects[index]));
        cards.edits.rotate_right(1);
    }
}

fn object(ui: &mut Ui, cards: &mut Cards, index: usize) {
    let (scene, world) = (cards.session.document.scene(), cards.session.world());
    let object = &scene.objects[index];
    let worn = object.look.effects();
    heading(ui, cards, object.name(), (index, None), &worn);
    let plain = Hints { length: world.bounds.radius(), choices: &|_| None, automatic: &|_| None };
    effects(ui, cards, (index, None), &object.look.tables(), &plain);
    character::show(ui, cards, index, &plain);

    let placement = &object.placement;
    let clips = world.actors.get(index).map_or(Choices::new(), |actor| controls::clips(&actor.model));
    let choices = |param: &Param| match param.name {
        "lamps" if world.actors.get(index).is_none_or(|it| it.model.lamps.is_empty()) => Some(Choices::new()),
        name if PINNED.contains(&name) => Some(Choices::new()),
        "animation" if !object.character.play.is_empty() => Some(Choices::new()),
        "model" | "z_up" | "scene" if placement.model.is_none() => Some(Choices::new()),
        "shape" => Some(named(None, SHAPES.iter().copied().filter(|_| placement.shape.is_some()))),
        "scene" => {
            let each = (0..8).map(|index| (index.to_string(), Value::Number(index.into())));
            Some([("the file's default".into(), Value::Auto)].into_iter().chain(each).collect())
        }
        "animation" => Some(clips.clone()),
        "animation_speed" | "animation_start" if clips.is_empty() => Some(Choices::new()),
        "switch" | "inverted" if scene.switches.is_empty() => Some(Choices::new()),
        "switch" => Some(named(Some("none"), scene.switches.iter().map(|it| it.wiring.name.as_str()))),
        _ => None,
    };
    cards.show(
        ui,
        "object",
        (Place::Placement(index), placement),
        &Hints { choices: &choices, ..plain },
        false,
    );
    parts(ui, cards, index, &plain);
}

/// Of a long list in order of time, only the entries round the playhead get cards.
fn near_playhead<'a, T>(
    all: &'a [T],
    session: &Session,
    time: fn(&T) -> f64,
) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
    const MOST: usize = 32;
    let next = all.partition_point(|it| time(it) < session.playhead());
    all.iter().enumerate().skip(next.saturating_sub(MOST / 2).min(all.len().saturating_sub(MOST))).take(MOST)
}

fn scene(ui: &mut Ui, cards: &mut Cards) {
    let session = cards.session;
    let (scene, world, view) = (session.document.scene(), session.world(), session.view());
    ui.label(RichText::new("Scene").heading().color(theme::BRIGHT));
    ui.add_space(4.0);
    let [right, up, back] = view.axes();
    let choices = |param: &Param| match param.name {
        "from_model" => Some(numbered(
            world.actors.iter().flat_map(|it| &it.model.cameras).map(|it| it.name.as_str()).collect(),
            0,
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
            "background" => Some(crate::style::param::Field::value(&world.background())),
            "color" => world.fog_color().map(Value::Color),
            "start" => Some(Value::Number(0.0)),
            "end" => Some(Value::Number((2.0 * view.position.distance(view.target)).ceil())),
            "period" => Some(Value::Number(session.loop_time())),
            _ => None,
        }
    };
    let hints = Hints { length: world.bounds.radius(), choices: &choices, automatic: &automatic };

    cards.show(ui, "frame", (Place::Settings, &scene.settings), &hints, false);
    cards.show(ui, "light", (Place::Light, &scene.light), &hints, false);
    if let Some(sky) = &scene.sky {
        cards.show(ui, "sky", (Place::Sky, sky), &hints, true);
    }
    if let Some(fog) = &scene.fog {
        cards.show(ui, "fog", (Place::Fog, fog), &hints, true);
    }
    for (index, lamp) in scene.lamps.iter().enumerate().take(MOST_ROWS) {
        let title = if lamp.name.is_empty() { index.to_string() } else { lamp.name.clone() };
        cards.show(ui, &format!("lamp {title}"), (Place::Lamp(index), lamp), &hints, true);
    }
    for post in &scene.post {
        cards.show(
            ui,
            &format!("post {}", post.name()),
            (Place::Post(post.name()), post.table()),
            &hints,
            true,
        );
    }
    cards.show(ui, "camera", (Place::Camera, &scene.camera), &hints, false);
    for (index, key) in near_playhead(&scene.camera_keys, session, |key| key.time) {
        cards.show(ui, &format!("camera key {index}"), (Place::CameraKey(index), key), &hints, true);
    }
    for (index, switch) in scene.switches.iter().enumerate().take(MOST_ROWS) {
        let title = format!("switch {}", switch.wiring.name);
        cards.show(ui, &title, (Place::Switch(index), &switch.wiring), &hints, false);
        for (number, interval) in near_playhead(&switch.pressed, session, |it| it.from) {
            cards.show(
                ui,
                &format!("{title}, press {number}"),
                (Place::Press(index, number), interval),
                &hints,
                false,
            );
        }
    }
    for (index, track) in scene.tracks.iter().enumerate().take(MOST_ROWS) {
        CollapsingHeader::new(&track.target.set).id_salt(index).show_unindented(ui, |ui| {
            cards.show(ui, "track", (Place::Track(index), &track.target), &hints, true);
            for (number, key) in near_playhead(&track.keys, session, |key| key.time) {
                let place = Place::TrackKey(index, number);
                cards.show(ui, &format!("key {number}"), (place, key), &hints, track.keys.len() > 1);
            }
        });
    }
    if scene.sky.is_none() && ui.button("Add a sky").clicked() {
        cards.edit(|scene| scene.sky = Some(Sky::default()));
    }
    ui.menu_button("Add a post effect", |ui| {
        for post in scene.post_effects() {
            let button = ui
                .add_enabled(scene.post.iter().all(|it| it.name() != post.name()), Button::new(post.name()));
            if button.on_hover_text(post.table().doc()).clicked() {
                cards.edit(move |scene| scene.put_post(post));
            }
        }
        ui.separator();
        if ui.button("From a file…").clicked() {
            cards.then = Some(|session| session.browse(Purpose::Post));
        }
    });
    if scene.fog.is_none() && ui.button("Add fog").clicked() {
        cards.edit(|scene| scene.fog = Some(Fog::default()));
    }
    if ui.button("Add a lamp").on_hover_text("It starts above what the camera looks at.").clicked() {
        let reach = view.position.distance(view.target);
        let position = (view.target + (up + back) * reach / 4.0).map(|it| rounded(it, reach / 100.0)).into();
        let lamp = Lamp { position, range: rounded(reach, reach / 100.0), ..Lamp::default() };
        cards.edit(|scene| scene.lamps.push(lamp));
    }
}
