//! The list of objects, which unfold into their nodes and materials.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::{Arc, Weak};

use egui::{
    Align2, Atom, Button, FontId, Id, Rect, RichText, ScrollArea, Sense, Shape, Stroke, TextEdit, Ui, vec2,
};

use super::theme;
use crate::asset::Model;
use crate::viewer::pieces::{self, Piece, Sort};
use crate::viewer::session::Session;

pub const ROW: f32 = 20.0;
const INDENT: f32 = 10.0;
/// A search of many copies of a large model stops here.
const MOST_FOUND: usize = 50_000;

/// A model's pieces, each with its depth and its name in lower case.
type Pieces = Rc<[(Piece, usize, String)]>;

#[derive(Default)]
pub struct Tree {
    search: String,
    unfolded: HashSet<usize>,
    /// By the model's address, which the weak pointer keeps from being used again.
    pieces: HashMap<usize, (Weak<Model>, Pieces)>,
    /// What was selected when the list was last shown.
    listed: (Option<usize>, Option<Piece>),
}

/// The scene, an object, or a piece of one by its index.
type Row = (Option<usize>, Option<usize>);

impl Tree {
    fn pieces(&mut self, session: &Session, object: usize) -> Pieces {
        let Some(model) = session.world().actors.get(object).map(|it| &it.model) else {
            return Rc::default();
        };
        let list = || {
            let file = session.world().scene.objects[object].placement.model.as_deref();
            let groups = file.and_then(|it| it.extension()).is_some_and(|it| it.eq_ignore_ascii_case("obj"));
            let divisible = model.parts.len() > 1 || (groups && model.rig.nodes.len() > 1);
            let pieces = pieces::list(model, groups).into_iter().filter(|_| divisible);
            (
                Arc::downgrade(model),
                pieces.map(|(it, depth)| (it.clone(), depth, it.name.to_lowercase())).collect(),
            )
        };
        self.pieces.entry(Arc::as_ptr(model).addr()).or_insert_with(list).1.clone()
    }

    fn rows(&mut self, session: &Session) -> Vec<Row> {
        let (search, mut rows) = (self.search.trim().to_lowercase(), vec![(None, None)]);
        for (index, object) in session.document.scene().objects.iter().enumerate() {
            let open =
                if search.is_empty() { self.unfolded.contains(&index) } else { rows.len() < MOST_FOUND };
            let pieces = if open { self.pieces(session, index) } else { Rc::default() };
            let found = pieces.iter().enumerate().filter(|it| it.1.2.contains(&search));
            let mut found = found.map(|it| (Some(index), Some(it.0))).peekable();
            if search.is_empty() || found.peek().is_some() || object.name().to_lowercase().contains(&search) {
                rows.extend([(Some(index), None)].into_iter().chain(found));
            }
        }
        rows
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        self.pieces.retain(|_, (model, _)| model.strong_count() > 0);
        ui.add(
            TextEdit::singleline(&mut self.search)
                .hint_text("Search objects and parts")
                .desired_width(f32::INFINITY),
        );
        let height = ui.available_height() * 0.42;
        let mut list =
            ScrollArea::vertical().id_salt("objects").max_height(height).auto_shrink([false, true]);
        // A click in the picture brings its row into sight.
        let selected = |session: &Session| (session.selection, session.piece.as_ref().map(|it| it.1.clone()));
        let (now, moved) = (selected(session), selected(session) != self.listed);
        self.unfolded.extend(now.0.filter(|_| moved && now.1.is_some()));
        let rows = self.rows(session);
        if let Some(object) = now.0.filter(|_| moved) {
            let piece = self.pieces(session, object).iter().position(|it| Some(&it.0) == now.1.as_ref());
            let row = rows.iter().position(|row| *row == (now.0, piece)).unwrap_or(0);
            list = list.vertical_scroll_offset((row as f32 * (ROW + 1.0) - height / 2.0).max(0.0));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            list.show_rows(ui, ROW, rows.len(), |ui, shown| {
                rows[shown].iter().for_each(|row| self.row(ui, session, *row))
            });
        });
        self.listed = selected(session);
    }

    fn row(&mut self, ui: &mut Ui, session: &mut Session, (index, piece): Row) {
        let pieces = index.map(|index| self.pieces(session, index)).unwrap_or_default();
        let (scene, piece) = (session.document.scene(), piece.map(|it| &pieces[it]));
        let object = index.map(|index| &scene.objects[index]);
        let part = object.zip(piece).and_then(|(object, piece)| Some(&object.parts[piece.0.find(object)?]));
        let mut label = RichText::new(piece.map_or(object.map_or("Scene", |it| it.name()), |it| &it.0.name));
        if part.is_some_and(|it| !it.selection.visible) {
            label = label.strikethrough().weak();
        }
        let worn =
            if piece.is_some() { part.map(|it| it.effects()) } else { object.map(|it| it.look.effects()) };
        let (worn, sort) =
            (worn.unwrap_or_default(), piece.map(|it| it.0.sort).filter(|it| *it == Sort::Material));
        let dots = 10.0 * worn.len() as f32;
        let gap = |width: f32| Atom { size: Some(vec2(width, 0.0)), ..Atom::default() };
        let indent = piece.map_or(6.0, |it| 6.0 + INDENT * (1 + it.1.min(8)) as f32);
        let atoms = (gap(indent), label, Atom::grow(), gap(dots + sort.map_or(0.0, |_| 44.0)));
        let chosen = session.selection == index
            && session.piece.as_ref().map(|it| &it.1) == piece.map(|it| &it.0)
            || piece.is_none()
                && index.is_some_and(|it| {
                    it != session.selection.unwrap_or(it) && session.selected().contains(&it)
                });
        let row =
            ui.add(Button::selectable(chosen, atoms).truncate().min_size(vec2(ui.available_width(), ROW)));
        let end = row.rect.right_center() - vec2(14.0, 0.0);
        for (count, effect) in worn.iter().rev().enumerate() {
            ui.painter().circle_filled(
                end - vec2(10.0 * count as f32, 0.0),
                3.0,
                theme::tint(effect.name(), scene),
            );
        }
        if let Some(sort) = sort {
            let color = if chosen { theme::BRIGHT } else { theme::WEAK };
            ui.painter().text(
                end - vec2(dots - 3.0, 0.0),
                Align2::RIGHT_CENTER,
                sort.word(),
                FontId::proportional(11.0),
                color,
            );
        }
        if let Some(index) = index.filter(|_| piece.is_none() && !pieces.is_empty()) {
            self.arrow(ui, row.rect.with_max_x(row.rect.left() + 18.0), index);
        }
        match index.filter(|_| piece.is_none() && ui.input(|it| it.modifiers.shift || it.modifiers.command)) {
            _ if !row.clicked() => {}
            Some(object) => session.toggle(object),
            None => session.select(index, piece.map(|it| it.0.clone())),
        }
        if row.double_clicked() {
            session.frame(index);
        }
    }

    fn arrow(&mut self, ui: &Ui, rect: Rect, object: usize) {
        let response = ui.interact(rect, Id::unique(("unfold", object)), Sense::CLICK);
        if response.clicked() && !self.unfolded.remove(&object) {
            self.unfolded.insert(object);
        }
        let open = self.unfolded.contains(&object) || !self.search.trim().is_empty();
        let way = if open { vec2(0.0, 3.0) } else { vec2(3.0, 0.0) };
        let corners = [way, -way - way.rot90() * 1.3, -way + way.rot90() * 1.3].map(|it| rect.center() + it);
        let color = if response.hovered() { theme::BRIGHT } else { theme::TEXT };
        ui.painter().add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
    }
}
