//! The cards for an object's clips, its sequence, its pose and what carries it.

use egui::{Button, Label, ScrollArea, Ui};

use super::cards::Cards;
use super::controls::{self, Choices, Hints, MOST_ROWS, named};
use crate::asset::{Model, Rig};
use crate::scene::{Cue, Place, PoseTable, Posed};
use crate::style::{Param, Table, Value, Which, intern};
use crate::viewer::session::Purpose;

/// A pose as sliders: it may show names that the scene has not set, and its ranges are those in common use.
#[derive(Clone)]
struct Sliders {
    table: PoseTable,
    params: Vec<Param>,
    /// What a name has that is not in the table.
    unset: Value,
    /// Whether these are the defaults. A name that is set goes back to having no value at all.
    resets: bool,
}

impl Sliders {
    fn new<'a>(posed: Posed, table: &PoseTable, names: impl Iterator<Item = &'a str>) -> Self {
        let range = Some(if posed == Posed::Morph { (0.0, 1.0) } else { (-180.0, 180.0) });
        let params =
            names.take(MOST_ROWS).map(|name| Param { range, step: Some(0.0), ..posed.param(intern(name)) });
        Self { table: table.clone(), params: params.collect(), unset: posed.zero(), resets: false }
    }
}

impl Table for Sliders {
    fn name(&self) -> &'static str {
        self.table.name()
    }

    fn doc(&self) -> &str {
        self.table.doc()
    }

    fn params(&self) -> &[Param] {
        &self.params
    }

    fn get(&self, name: &str) -> Option<Value> {
        Some(
            self.table
                .get(name)
                .map_or(self.unset.clone(), |set| if self.resets { Value::Auto } else { set }),
        )
    }

    fn set(&mut self, name: &str, value: Value) -> bool {
        self.table.set(name, value)
    }

    fn defaults(&self) -> Box<dyn Table> {
        Box::new(Self { resets: true, ..self.clone() })
    }

    fn words(&self) -> Vec<u32> {
        Vec::new()
    }
}

/// The names of a rig's joints, with a humanoid's own first.
fn joints(rig: &Rig) -> Vec<String> {
    let others = rig.poseable().into_iter().filter(|node| !rig.humanoid.values().any(|it| it == node));
    rig.humanoid.keys().cloned().chain(others.map(|node| rig.label(node))).take(4 * MOST_ROWS).collect()
}

/// A button with a long list, and the index of what was chosen.
fn menu(
    ui: &mut Ui,
    (title, tip): (&str, &str),
    entries: impl FnOnce() -> Vec<String>,
) -> Option<(usize, String)> {
    let list = |ui: &mut Ui| entries().into_iter().enumerate().filter(|it| ui.button(&it.1).clicked()).last();
    let menu = ui.menu_button(title, |ui| ScrollArea::vertical().max_height(320.0).show(ui, list).inner);
    menu.response.on_hover_text(tip);
    menu.inner.flatten()
}

pub fn show(ui: &mut Ui, cards: &mut Cards, index: usize, hints: &Hints) {
    let session = cards.session;
    let Some(actor) = session.world().actors.get(index) else { return };
    buttons(ui, cards, index, &actor.model);
    files(ui, cards, index);
    sequence(ui, cards, index, &actor.model, hints);
    attachment(ui, cards, index, hints);
    let character = &session.document.scene().objects[index].character;
    // The world has the names that only tracks set, too.
    let mut turned: Vec<_> = character
        .joint
        .iter()
        .chain(session.world().scene.objects[index].character.joint.iter())
        .map(|it| it.0)
        .collect();
    turned.sort_unstable();
    turned.dedup();
    let morphs = actor.model.morphs();
    for (title, posed, names) in
        [("joints", Posed::Joint, turned), ("morphs", Posed::Morph, morphs.iter().map(|it| &*it.0).collect())]
    {
        if !names.is_empty() {
            let sliders = Sliders::new(posed, character.pose(posed), names.into_iter());
            cards.show(ui, title, (Place::Pose(index, posed), &sliders), hints, !sliders.table.is_empty());
        }
    }
}

fn buttons(ui: &mut Ui, cards: &mut Cards, index: usize, model: &Model) {
    let (scene, time) = (cards.session.document.scene(), cards.session.key_time());
    let object = &scene.objects[index];
    ui.horizontal_wrapped(|ui| {
        if !model.rig.nodes.is_empty() {
            if ui.button("Clips…").on_hover_text("Add the clips of another file.").clicked() {
                cards.then = Some(|session| session.browse(Purpose::Clips));
            }
            if let Some((_, name)) =
                menu(ui, ("Turn a joint", "Pose one on top of the clip."), || joints(&model.rig))
                && object.character.joint.get(&name).is_none()
            {
                cards.edit(move |scene| _ = scene.objects[index].character.joint.ensure(&name));
            }
        }
        let clips = || controls::clips(model).split_off(2);
        if !model.clips().is_empty()
            && let Some((nth, _)) =
                menu(ui, ("Then play", "Fade to a clip at the playhead, or after the last."), || {
                    clips().into_iter().map(|it| it.0).collect()
                })
        {
            let mut cue = Cue { blend: 0.25, ..Cue::default() };
            cue.set("clip", clips().swap_remove(nth).1);
            let begun = cards.session.world().actors[index].routine().stints.last().map_or(0.0, |it| it.at);
            cue.at = Some((time * 1e4).round() / 1e4).filter(|time| *time > begun);
            cards.edit(move |scene| {
                let object = &mut scene.objects[index];
                let (first, play) = (object.placement.animation.clone(), &mut object.character.play);
                play.extend(
                    (play.is_empty() && first != Which::Off).then(|| Cue { clip: first, ..Cue::default() }),
                );
                play.push(cue);
            });
        }
        let others = || (0..scene.objects.len()).filter(|it| *it != index).take(4 * MOST_ROWS);
        if object.character.attach.is_none()
            && scene.objects.len() > 1
            && let Some((nth, _)) = menu(ui, ("Attach to", "Let another object carry it."), || {
                others().map(|it| scene.objects[it].name().into()).collect()
            })
        {
            others()
                .nth(nth)
                .into_iter()
                .for_each(|parent| cards.edit(move |scene| scene.attach(index, parent)));
        }
    });
    ui.add_space(4.0);
}

fn files(ui: &mut Ui, cards: &mut Cards, index: usize) {
    let paths = &cards.session.document.scene().objects[index].character.clips;
    for (nth, path) in paths.iter().enumerate().take(MOST_ROWS) {
        ui.horizontal(|ui| {
            if ui.add(Button::new("×").frame(false)).on_hover_text("Remove this file's clips").clicked() {
                cards.edit(move |scene| _ = scene.objects[index].character.clips.remove(nth));
            }
            ui.add(Label::new(path.to_string_lossy()).truncate());
        });
    }
}

fn sequence(ui: &mut Ui, cards: &mut Cards, index: usize, model: &Model, hints: &Hints) {
    let session = cards.session;
    let choices = |param: &Param| (param.name == "clip").then(|| controls::clips(model));
    for (nth, cue) in
        session.document.scene().objects[index].character.play.iter().enumerate().take(MOST_ROWS)
    {
        let automatic =
            |_: &Param| Some(Value::Number(session.world().actors[index].routine().stints.get(nth)?.at));
        let hints = Hints { choices: &choices, automatic: &automatic, ..*hints };
        cards.show(ui, &format!("play {nth}"), (Place::Cue(index, nth), cue), &hints, true);
    }
}

fn attachment(ui: &mut Ui, cards: &mut Cards, index: usize, hints: &Hints) {
    let (scene, world) = (cards.session.document.scene(), cards.session.world());
    let Some(attach) = &scene.objects[index].character.attach else { return };
    let choices = |param: &Param| {
        let others = scene.objects.iter().enumerate().filter(|it| it.0 != index).take(4 * MOST_ROWS);
        Some(match (param.name, world.mounts(index).next()) {
            ("to", _) => named(None, others.map(|it| it.1.name())),
            (_, Some(mount)) => {
                named(Some("none"), joints(&world.actors[mount.parent].model.rig).iter().map(|it| &**it))
            }
            (_, None) => Choices::new(),
        })
    };
    cards.show(
        ui,
        "attach",
        (Place::Attachment(index), attach),
        &Hints { choices: &choices, ..*hints },
        true,
    );
}
