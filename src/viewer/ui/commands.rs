//! The commands, each declared once for its menu, its key and the help.

use egui::{Align, Button, Key, KeyboardShortcut, Layout, Modifiers, Ui};
use glam::DVec3;

use super::state::Panels;
use crate::asset::SHAPES;
use crate::render::Show;
use crate::viewer::gizmo::Tool;
use crate::viewer::orbit;
use crate::viewer::session::{Dialog, Leave, Purpose, Session};

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

pub const SHOWS: [(Show, &str); 8] = [
    (Show::Color, "Colour"),
    (Show::Stencil, "Stencil"),
    (Show::Depth, "Depth"),
    (Show::Normals, "Normals"),
    (Show::Ink, "Ink"),
    (Show::Wireframe, "Wireframe"),
    (Show::Mask, "Outline mask"),
    (Show::Loops, "Outline loops"),
];

pub struct Command {
    pub label: &'static str,
    pub key: KeyboardShortcut,
    run: fn(&mut Panels, &mut Session),
    enabled: fn(&Session) -> bool,
}

const fn command(
    label: &'static str,
    modifiers: Modifiers,
    key: Key,
    run: fn(&mut Panels, &mut Session),
) -> Command {
    Command {
        label,
        key: KeyboardShortcut::new(modifiers, key),
        run,
        enabled: |session| !session.is_opening(),
    }
}

impl Command {
    const fn when(self, enabled: fn(&Session) -> bool) -> Self {
        Self { enabled, ..self }
    }
}

fn look_from(session: &mut Session, axis: DVec3) {
    session.move_view(|view| orbit::from_side(view, axis));
}

pub fn toggle_guide(panels: &mut Panels, session: &mut Session) {
    panels.guide ^= true;
    if panels.guide && !session.moved_by_hand {
        session.follow_scene_camera();
    }
}

fn has_object(session: &Session) -> bool {
    session.chosen().is_some()
}

pub const MENUS: [(&str, &[Command]); 7] = [
    (
        "File",
        &[
            command("New", CTRL, Key::N, |_, session| session.ask_to(Leave::New)),
            command("Open…", CTRL, Key::O, |_, session| session.browse(Purpose::Open)),
            command("Save", CTRL, Key::S, |_, session| session.save(false, None)),
            command("Save as…", CTRL_SHIFT, Key::S, |_, session| session.ask_for_name(None)),
            command("Render…", CTRL, Key::R, |_, session| session.ask_to_render()),
            command("Screenshot", PLAIN, Key::F12, |_, session| session.wants_screenshot = true),
            command("Quit", CTRL, Key::Q, |_, session| session.ask_to(Leave::Quit)).when(|_| true),
        ],
    ),
    (
        "Edit",
        &[
            command("Undo", CTRL, Key::Z, |_, session| session.document.undo())
                .when(|it| it.document.can_undo()),
            command("Redo", CTRL_SHIFT, Key::Z, |_, session| session.document.redo())
                .when(|it| it.document.can_redo()),
        ],
    ),
    ("Add", &[command("Model…", CTRL, Key::I, |_, session| session.browse(Purpose::AddModel))]),
    (
        "Object",
        &[
            command("Move", PLAIN, Key::G, |panels, _| panels.tool = Tool::Move),
            command("Turn", PLAIN, Key::R, |panels, _| panels.tool = Tool::Turn),
            command("Scale", PLAIN, Key::S, |panels, _| panels.tool = Tool::Scale),
            command("Duplicate", CTRL, Key::D, |_, session| session.duplicate()).when(has_object),
            command("Rename…", PLAIN, Key::F2, |_, session| {
                let objects = &session.document.scene().objects;
                session.dialog = session.chosen().map(|index| Dialog::Rename(objects[index].name().into()));
            })
            .when(has_object),
            command("Delete", PLAIN, Key::Delete, |_, session| session.delete())
                .when(|it| has_object(it) || it.key.is_some()),
            command("Copy the look", CTRL, Key::L, |_, session| session.copy_look()).when(has_object),
            command("Paste the look", CTRL_SHIFT, Key::L, |_, session| session.paste_look())
                .when(|it| has_object(it) && it.look_source().is_some()),
        ],
    ),
    (
        "Camera",
        &[
            command("Make this view the camera", PLAIN, Key::C, |_, session| session.keep_view()),
            command("Key the camera here", PLAIN, Key::K, |_, session| session.key_camera()),
            command("Frame guide", PLAIN, Key::B, toggle_guide),
            command("Frame all", PLAIN, Key::Home, |_, session| session.frame(None)),
            command("Frame the selection", PLAIN, Key::F, |_, session| session.frame(session.selection)),
            command("Front", PLAIN, Key::Num1, |_, session| look_from(session, DVec3::Z)),
            command("Back", CTRL, Key::Num1, |_, session| look_from(session, DVec3::NEG_Z)),
            command("Right", PLAIN, Key::Num3, |_, session| look_from(session, DVec3::X)),
            command("Left", CTRL, Key::Num3, |_, session| look_from(session, DVec3::NEG_X)),
            command("Top", PLAIN, Key::Num7, |_, session| look_from(session, DVec3::Y)),
            command("Bottom", CTRL, Key::Num7, |_, session| look_from(session, DVec3::NEG_Y)),
            command("Perspective or orthographic", PLAIN, Key::Num5, |_, session| {
                let fov = session.document.scene().camera.fov;
                session.move_view(|view| orbit::other_lens(view, fov));
            }),
            command("The scene's camera", PLAIN, Key::Num0, |_, session| session.follow_scene_camera())
                .when(Session::has_own_view),
            command("Turntable", PLAIN, Key::T, |_, session| {
                let view = session.view();
                session.turntable ^= true;
                session.move_view(|_| view);
            }),
        ],
    ),
    (
        "Time",
        &[
            command("Play or pause", PLAIN, Key::Space, |_, session| session.playing ^= true),
            command("Step back", PLAIN, Key::ArrowLeft, |_, session| session.step(-1.0)),
            command("Step forward", PLAIN, Key::ArrowRight, |_, session| session.step(1.0)),
            command("Rewind", Modifiers::SHIFT, Key::ArrowLeft, |_, session| session.time = 0.0),
        ],
    ),
    (
        "View",
        &[
            command("Next debug view", PLAIN, Key::V, |_, session| {
                let index = SHOWS.iter().position(|it| it.0 == session.show).unwrap_or(0);
                session.show = SHOWS[(index + 1) % SHOWS.len()].0;
            }),
            command("Hide or show the panels", PLAIN, Key::N, |panels, _| panels.hidden ^= true),
            command("Help", PLAIN, Key::F1, |panels, _| panels.help ^= true).when(|_| true),
        ],
    ),
];

/// Keys that other programs have taught people, and the keys that they stand for.
const ALIASES: [((Modifiers, Key), (Modifiers, Key)); 7] = [
    ((PLAIN, Key::W), (PLAIN, Key::G)),
    ((PLAIN, Key::E), (PLAIN, Key::R)),
    ((PLAIN, Key::X), (PLAIN, Key::Delete)),
    ((CTRL, Key::Y), (CTRL_SHIFT, Key::Z)),
    ((PLAIN, Key::Period), (PLAIN, Key::F)),
    ((PLAIN, Key::A), (PLAIN, Key::Home)),
    ((PLAIN, Key::H), (PLAIN, Key::F1)),
];

pub fn keys(ui: &Ui, panels: &mut Panels, session: &mut Session) {
    let typing = ui.ctx().egui_wants_keyboard_input();
    let presses = ui.input(|input| {
        let presses = input.events.iter().filter_map(|event| match *event {
            egui::Event::Key { key, pressed: true, modifiers, .. } => Some((modifiers, key)),
            _ => None,
        });
        presses.collect::<Vec<_>>()
    });
    for press in presses {
        let is = |press: (Modifiers, Key), modifiers, key| press.1 == key && press.0.matches_exact(modifiers);
        let press =
            ALIASES.iter().find(|((modifiers, key), _)| is(press, *modifiers, *key)).map_or(press, |it| it.1);
        // A text field has plain keys and its own undo.
        if typing && (!press.0.command || press.1 == Key::Z) {
            continue;
        }
        let mut commands = MENUS.iter().flat_map(|menu| menu.1);
        if let Some(command) =
            commands.find(|it| is(press, it.key.modifiers, it.key.logical_key) && (it.enabled)(session))
        {
            (command.run)(panels, session);
        }
    }
}

fn entries(ui: &mut Ui, commands: &[Command], panels: &mut Panels, session: &mut Session) {
    for command in commands {
        let button = Button::new(command.label).shortcut_text(ui.ctx().format_shortcut(&command.key));
        if ui.add_enabled((command.enabled)(session), button).clicked() {
            (command.run)(panels, session);
        }
    }
}

fn shapes(ui: &mut Ui, session: &mut Session) {
    ui.horizontal_top(|ui| {
        for column in SHAPES.chunks(7) {
            ui.vertical(|ui| {
                for shape in column {
                    let button = Button::new((*shape, egui::Atom::grow())).min_size(egui::vec2(72.0, 20.0));
                    if ui.add_enabled(!session.is_opening(), button).clicked() {
                        session.add_shape(shape);
                    }
                }
            });
        }
    });
}

pub fn menu_bar(ui: &mut Ui, panels: &mut Panels, session: &mut Session) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        for (title, commands) in MENUS {
            ui.menu_button(title, |ui| {
                if title == "View" {
                    for (show, label) in SHOWS {
                        ui.radio_value(&mut session.show, show, label);
                    }
                    ui.separator();
                    ui.checkbox(&mut session.vsync, "Vsync")
                        .on_hover_text("Wait for the display between frames.");
                    ui.separator();
                }
                entries(ui, commands, panels, session);
                if title == "Add" {
                    ui.separator();
                    shapes(ui, session);
                }
            });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            panels.help ^= ui.button("Help").clicked();
            if ui.add_enabled(!session.is_opening(), Button::new("Render…")).clicked() {
                session.ask_to_render();
            }
            let status = if session.document.is_dirty() { "unsaved edits" } else { &session.status };
            ui.add(egui::Label::new(egui::RichText::new(status).weak()).truncate());
        });
    });
}

#[test]
fn no_two_commands_share_a_key() {
    let own = MENUS.iter().flat_map(|menu| menu.1).map(|it| (it.key.modifiers, it.key.logical_key));
    let keys: Vec<_> = own.chain(ALIASES.map(|alias| alias.0)).collect();
    assert!(keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key)));
}
