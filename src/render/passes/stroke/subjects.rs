//! The things that have one add-on, as lasting records. A frame patches only those that have changed.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use glam::DAffine3;

use super::hooks::is_hooked;
use super::instances::{Instances, Role, own_colors};
use super::part::{AddOn, finds_sides, parts, presence};
use super::place;
use super::styles::{Entry, Styles};
use crate::asset::Bounds;
use crate::render::Show;
use crate::render::frame::view::FrameView;
use crate::render::resources::images;
use crate::render::resources::table::Table;
use crate::stroke::blocks::*;
use crate::stroke::pen::{PenNumbers, Style, Wearer};
use crate::stroke::vector::Label;
use crate::style::{OutlineMethod, OutlineStyle, Table as Parameters};
use crate::{Error, Result};

/// The things that make one subject: one, or a group that shares an outline in the first one's style.
struct Members {
    /// The add-on whose parameters it has. The outline's passes also trace the cut-outs of line art.
    styled_by: AddOn,
    things: Vec<usize>,
    /// It outlasts a change of the world, and so do the subject's marks.
    name: u64,
    /// Its record.
    slot: usize,
    flows: bool,
}

pub struct Subjects {
    add_on: AddOn,
    /// In the order of their first things, each with the number of its style.
    members: Vec<Members>,
    style_numbers: Vec<u32>,
    /// For each thing: the subjects that it is a member of, and what decided that.
    memberships: Vec<[Option<u32>; 2]>,
    signatures: Vec<u64>,
    /// What the records were made for, beside the things.
    setting: Option<(f64, Show)>,
    /// Whether the meshes of any move within it.
    pub flows: bool,
    pub table: Table<Subject>,
    pub styles: Styles,
    pub instances: Instances,
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// The thing, if tracks key how its marks march.
fn keyed(view: &FrameView, thing: usize) -> Option<usize> {
    let world = &view.looks.world;
    let is_keyed = |table: &&dyn Parameters| world.marched(thing, table.name(), 0.0).is_some();
    (!world.scene.tracks.is_empty() && view.look(thing).tables().iter().any(is_keyed)).then_some(thing)
}

/// The group that a thing's outline shares.
fn group<'a>(view: &FrameView<'a>, thing: usize) -> Option<&'a str> {
    let outline = view.look(thing).outline.as_ref().filter(|it| it.method == OutlineMethod::Trace)?;
    outline.group.as_deref().filter(|name| !name.is_empty())
}

/// Differs whenever a thing's values change which records there are, and not just what those hold.
fn signature(view: &FrameView, thing: usize) -> u64 {
    let look = view.look(thing);
    let outline = look.outline.as_ref().map(|it| (it.method == OutlineMethod::Trace, group(view, thing)));
    let lines = look
        .lines
        .as_ref()
        .map(|it| (it.kinds.intersection, it.pens.len(), finds_sides(it), own_colors(view, thing)));
    hash((outline, lines, parts(view, thing).map(|part| part.kind(view)).collect::<Vec<_>>()))
}

impl Subjects {
    pub fn new(add_on: AddOn) -> Self {
        Self {
            add_on,
            members: Vec::new(),
            style_numbers: Vec::new(),
            memberships: Vec::new(),
            signatures: Vec::new(),
            setting: None,
            flows: false,
            table: Table::new("subjects"),
            styles: Styles::new(),
            instances: Instances::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The `NEEDS_` bits of them all.
    pub fn needs(&self) -> u32 {
        self.styles.needs | self.instances.needs
    }

    /// Brings the records up to this frame, and says whether that took making them all anew.
    pub fn update(&mut self, view: &FrameView) -> Result<bool> {
        // After an error nothing is patched.
        let (changes, setting) = (view.changes, (view.pixel_scale, view.show));
        let lasts = self.setting.take() == Some(setting) && !changes.all;
        let needs = self.styles.needs;
        let patches = lasts && changes.restyled.iter().all(|thing| self.has_same_records(view, *thing));
        if patches {
            self.patch(view)?;
        } else {
            self.rebuild(view)?;
        }
        if !patches || self.styles.needs != needs {
            self.instances.make_cuttings(view, self.styles.needs & NEEDS_WEIGHTS != 0);
        }
        self.setting = Some(setting);
        Ok(!patches)
    }

    fn has_same_records(&self, view: &FrameView, thing: usize) -> bool {
        match self.signatures.get(thing) {
            Some(known) => *known == signature(view, thing),
            None => !self.wants(view, thing),
        }
    }

    fn wants(&self, view: &FrameView, thing: usize) -> bool {
        self.ways(view, thing).next().is_some()
    }

    /// The add-ons by which a thing is a subject here.
    fn ways(&self, view: &FrameView, thing: usize) -> impl Iterator<Item = AddOn> + use<> {
        let (look, add_on) = (view.look(thing), self.add_on);
        let has = |styled_by| parts(view, thing).any(|part| part.is_drawn(view, thing, add_on, styled_by));
        let lines = look.lines.is_some() && has(AddOn::Lines);
        let outline = look.outline.is_some() && add_on == AddOn::Outline && has(AddOn::Outline);
        [(AddOn::Lines, lines), (AddOn::Outline, outline)].into_iter().filter(|it| it.1).map(|it| it.0)
    }

    fn patch(&mut self, view: &FrameView) -> Result<()> {
        let changes = view.changes;
        let of = |things: &[usize]| {
            let memberships = things.iter().filter_map(|thing| self.memberships.get(*thing));
            let mut subjects: Vec<_> = memberships.flatten().flatten().map(|it| *it as usize).collect();
            subjects.sort_unstable();
            subjects.dedup();
            subjects
        };
        let (restyled, moved, mut has_new_style) = (of(&changes.restyled), of(&changes.moved), false);
        for &subject in &restyled {
            let number = self.styles.number(self.style(view, &self.members[subject])?);
            has_new_style |= std::mem::replace(&mut self.style_numbers[subject], number) != number;
        }
        if has_new_style {
            self.styles.keep_only(&self.style_numbers, view);
        }
        self.styles.advance(view);
        for subject in restyled.into_iter().chain(moved) {
            self.table.set(self.members[subject].slot, self.record(view, subject));
        }
        self.instances.rehook(view, &changes.restyled);
        self.instances.patch(view, changes.restyled.iter().chain(&changes.moved).copied());
        Ok(())
    }

    fn rebuild(&mut self, view: &FrameView) -> Result<()> {
        let old_slots: HashMap<_, _> = self.members.iter().map(|it| (it.name, it.slot)).collect();
        self.gather(view);
        self.flows = self.members.iter().any(|it| it.flows);
        let slots = self.give_slots(&old_slots);
        let things = 0..self.memberships.len();
        self.signatures = things.map(|thing| signature(view, thing)).collect();

        self.style_numbers.clear();
        for (index, members) in self.members.iter().enumerate() {
            // Neighbours often look the same.
            let is_same = |last: &Members| {
                let [one, other] = [last, members].map(|it| view.look(it.things[0]));
                [last, members].iter().all(|it| keyed(view, it.things[0]).is_none())
                    && last.styled_by == members.styled_by
                    && (&one.outline, &one.lines) == (&other.outline, &other.lines)
                    && own_colors(view, last.things[0]) == own_colors(view, members.things[0])
                    && is_hooked(view, last.things[0]) == is_hooked(view, members.things[0])
            };
            let number = match index.checked_sub(1).filter(|last| is_same(&self.members[*last])) {
                Some(last) => self.style_numbers[last],
                None => self.styles.number(self.style(view, members)?),
            };
            self.style_numbers.push(number);
        }
        self.styles.keep_only(&self.style_numbers, view);

        let mut records = vec![Subject::default(); slots];
        (0..self.members.len()).for_each(|it| records[self.members[it].slot] = self.record(view, it));
        self.table.reset(records);
        let role = |subject: u32| {
            let (members, number) = (&self.members[subject as usize], self.style_numbers[subject as usize]);
            let source = self.styles.get(number).source;
            Role { slot: members.slot as u32, name: members.name, styled_by: members.styled_by, source }
        };
        let roles = self.memberships.iter().map(|subjects| subjects.map(|it| it.map(role)));
        self.instances.rebuild(view, self.add_on, roles)
    }

    /// Finds the subjects, and the things that each has.
    fn gather(&mut self, view: &FrameView) {
        let (world, mut namesakes, mut known) = (&view.looks.world, HashMap::new(), HashMap::new());
        self.members.clear();
        self.memberships.clear();
        if !(0..world.things().len()).any(|thing| self.wants(view, thing)) {
            return;
        }
        for (thing, object) in world.things().iter().map(|it| it.object).enumerate() {
            // Counted with or without an add-on, so that giving one to an object does not rename the others.
            let model = &world.actors[object].model;
            let name =
                (view.name(thing), model.parts.len(), model.meshes.first().map(|it| it.positions.len()));
            let nth = *namesakes.entry(name).and_modify(|count| *count += 1).or_insert(0);
            let mut subjects = [None; 2];
            for styled_by in self.ways(view, thing) {
                let shared = group(view, thing).filter(|_| styled_by == AddOn::Outline);
                let name = hash((styled_by, shared.ok_or((name, nth))));
                let subject = *known.entry(name).or_insert_with(|| {
                    self.members.push(Members { styled_by, things: Vec::new(), name, slot: 0, flows: false });
                    self.members.len() - 1
                });
                let members = &mut self.members[subject];
                members.things.push(thing);
                members.flows |= object != view.thing(members.things[0]).object
                    || view.is_animated(object)
                    || parts(view, thing).any(|part| part.batch(view).deformer.is_some());
                subjects[styled_by as usize] = Some(subject as u32);
            }
            self.memberships.push(subjects);
        }
    }

    /// Marks name their subjects by slot, so a subject that is still there keeps its own. Gives the number of slots.
    fn give_slots(&mut self, old: &HashMap<u64, usize>) -> usize {
        let mut taken = vec![false; old.values().max().map_or(0, |last| last + 1) + self.members.len()];
        self.members.iter().filter_map(|it| old.get(&it.name)).for_each(|slot| taken[*slot] = true);
        let mut free = (0..taken.len()).filter(|slot| !taken[*slot]);
        for members in &mut self.members {
            members.slot = old.get(&members.name).copied().or_else(|| free.next()).unwrap_or_default();
        }
        self.members.iter().map(|it| it.slot + 1).max().unwrap_or(0)
    }

    fn style(&self, view: &FrameView, members: &Members) -> Result<Entry> {
        let (thing, scale) = (members.things[0], view.pixel_scale);
        let (look, mut image) = (view.look(thing), None);
        let style = match (members.styled_by, &look.outline, &look.lines) {
            (AddOn::Outline, Some(outline), _) => Style::of_outline(outline, scale),
            (_, _, Some(lines)) if self.add_on == AddOn::Outline => Ok(Style::of_cut_outs(lines)),
            (_, _, Some(lines)) => {
                let brush =
                    images::of(&view.looks.world, lines).next().filter(|_| lines.style != OutlineStyle::Dots);
                let brush = brush.and_then(|(binding, texels)| Some((binding, texels?)));
                image = brush.map(|it| it.0);
                let brush = brush.map(|(_, it)| f64::from(it.width) / f64::from(it.height));
                let wearer =
                    Wearer { colors: &own_colors(view, thing), brush, hooked: is_hooked(view, thing) };
                Style::of_lines(lines, wearer, scale)
            }
            _ => unreachable!("a subject has the add-on that it is styled by"),
        };
        let style = style.map_err(|cause| Error::input(format_args!("{}: {cause}", view.name(thing))))?;
        let style = if view.show == Show::Loops { style.thinned(scale) } else { style };
        Ok(Entry { style, brush: image, keyed: keyed(view, thing) })
    }

    fn record(&self, view: &FrameView, subject: usize) -> Subject {
        let (members, number) = (&self.members[subject], self.style_numbers[subject]);
        let presence = |thing: &usize| presence(view, *thing, members.styled_by);
        let mut present = members.things.iter().filter(|thing| presence(thing) > 0.0);
        let Some(&first) = present.clone().next() else { return Subject::default() };
        let placed = view.placed[first];
        let middle = placed.world_from_model.transform_point3(view.thing(first).bounds.center());
        let (world_from_model, fine) =
            place::split(DAffine3 { translation: middle, ..placed.world_from_model });
        let held = match members.things[..] {
            [_] => place::box_from(middle, placed.world_from_model, placed.own_bounds),
            _ => {
                let bounds = present
                    .by_ref()
                    .map(|thing| view.placed[*thing].bounds)
                    .fold(Bounds::EMPTY, Bounds::union);
                place::box_from(middle, DAffine3::IDENTITY, bounds)
            }
        };
        if !(world_from_model.is_finite() && held.is_finite()) {
            return Subject::default();
        }
        let style = self.styles.get(number);
        Subject {
            world_from_model,
            bounds: held,
            fine,
            presence: members.things.iter().map(presence).fold(0.0, f64::max) as f32,
            id: members.name as u32 | 1,
            style: number,
            source: style.source,
            flags: u32::from(members.flows) * SUBJECT_FLOWS + u32::from(style.is_xray()) * SUBJECT_XRAY,
        }
    }

    /// The styles of all subjects, in order.
    pub fn all_styles(&self) -> impl Iterator<Item = &Style> {
        self.style_numbers.iter().map(|number| self.styles.get(*number))
    }

    /// What vector output is to know of each figure, by its name.
    pub fn labels(&self, view: &FrameView, numbers: &PenNumbers) -> HashMap<u32, Label> {
        let mut labels = HashMap::new();
        for (members, number) in self.members.iter().zip(&self.style_numbers) {
            let scale = view.pixel_scale as f32 * self.table.records()[members.slot].presence;
            for row in 0..self.styles.rows {
                let label = self.styles.get(*number).label(
                    row,
                    members.things[0],
                    (&self.styles.layers, numbers),
                    scale,
                );
                labels.extend(label.map(|label| (members.slot as u32 * MOST_ROWS + row, label)));
            }
        }
        labels
    }
}
