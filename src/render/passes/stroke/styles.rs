//! The styles that an add-on's subjects have, each once, and their tables on the GPU.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use crate::render::frame::view::FrameView;
use crate::render::resources::images::Binding;
use crate::render::resources::plan::intern;
use crate::render::resources::table::Table;
use crate::stroke::blocks::Pen;
use crate::stroke::pen::{Layers, Style, Timing};
use crate::stroke::source::blocks::LineStyle;

/// A style, with what it has of the scene.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub style: Style,
    pub brush: Option<Binding>,
    /// The thing that has it to itself, because tracks key how its marks march.
    pub keyed: Option<usize>,
}

impl Entry {
    fn pen(&self, view: &FrameView, row: u32, brush: u32, layers: &Layers) -> Pen {
        let (time, loop_time) = (view.shot.time, view.shot.loop_time);
        let pen =
            self.style.pen(row, brush, layers, Timing { pixel_scale: view.pixel_scale, time, loop_time });
        let keyed = self.keyed.zip(self.style.table(row));
        let marched = keyed.and_then(|(thing, table)| view.looks.world.marched(thing, table, time));
        Pen { phase: marched.map_or(pen.phase, |periods| periods.rem_euclid(1.0) as f32), ..pen }
    }
}

pub struct Styles {
    /// By their numbers, some of which are free.
    all: Vec<Option<Entry>>,
    free: Vec<u32>,
    by_hash: HashMap<u64, Vec<u32>>,
    hasher: RandomState,
    /// Those whose pens change with time.
    marching: Vec<u32>,
    pub layers: Layers,
    /// The images of the brushes, which are numbered from 1.
    pub brushes: Vec<Binding>,
    /// The pens that each style has room for.
    pub rows: u32,
    /// The `NEEDS_` bits of them all.
    pub needs: u32,
    /// The mean width of the subjects' first pens, in pixels of the scene.
    pub width: f32,
    pub pens: Table<Pen>,
    pub lines: Table<LineStyle>,
    pub colors: Table<[f32; 4]>,
}

impl Styles {
    pub fn new() -> Self {
        Self {
            all: Vec::new(),
            free: Vec::new(),
            by_hash: HashMap::new(),
            hasher: RandomState::new(),
            marching: Vec::new(),
            layers: Layers::default(),
            brushes: Vec::new(),
            rows: 1,
            needs: 0,
            width: 0.0,
            pens: Table::new("pens"),
            lines: Table::new("line styles"),
            colors: Table::new("ink colours"),
        }
    }

    pub fn get(&self, number: u32) -> &Style {
        &self.entry(number).style
    }

    fn entry(&self, number: u32) -> &Entry {
        self.all[number as usize].as_ref().expect("a subject's style is kept")
    }

    /// The number of a style, which is added if it is new. The tables have it after [`keep_only`](Self::keep_only).
    pub fn number(&mut self, style: Entry) -> u32 {
        let namesakes = self
            .by_hash
            .entry(self.hasher.hash_one((style.style.key(), style.brush, style.keyed)))
            .or_default();
        if let Some(known) = namesakes.iter().find(|it| self.all[**it as usize].as_ref() == Some(&style)) {
            return *known;
        }
        let number = self.free.pop().unwrap_or(self.all.len() as u32);
        self.all.resize(self.all.len().max(number as usize + 1), None);
        self.all[number as usize] = Some(style);
        namesakes.push(number);
        number
    }

    /// Forgets all styles but these, whose order is that of their colours, and writes the tables.
    pub fn keep_only(&mut self, used: &[u32], view: &FrameView) {
        self.width = used.iter().map(|it| self.get(*it).width()).sum::<f32>() / used.len().max(1) as f32;
        let mut is_used = vec![false; self.all.len()];
        let order: Vec<_> =
            used.iter().copied().filter(|it| !std::mem::replace(&mut is_used[*it as usize], true)).collect();
        self.free = (0..self.all.len() as u32).filter(|it| !is_used[*it as usize]).collect();
        self.free.iter().for_each(|number| self.all[*number as usize] = None);
        self.by_hash.retain(|_, namesakes| {
            namesakes.retain(|it| is_used[*it as usize]);
            !namesakes.is_empty()
        });

        let styles = || order.iter().map(|number| self.get(*number));
        let (layers, needs) = (Layers::new(styles()), styles().fold(0, |needs, style| needs | style.needs()));
        let rows = styles().map(|style| style.rows.len() as u32).fold(1, u32::max);
        let marches = |entry: &Entry| entry.style.marches() || entry.keyed.is_some();
        self.marching = order.iter().copied().filter(|number| marches(self.entry(*number))).collect();
        (self.layers, self.needs, self.rows) = (layers, needs, rows);

        let (mut known, mut pens) = (HashMap::new(), Vec::new());
        self.brushes.clear();
        for entry in &self.all {
            let Some(entry) = entry else {
                pens.resize(pens.len() + rows as usize, Pen::default());
                continue;
            };
            let brush = entry.brush.map_or(0, |image| {
                let (index, new) = intern(&mut known, image);
                self.brushes.extend(new.then_some(image));
                index as u32 + 1
            });
            pens.extend((0..rows).map(|row| entry.pen(view, row, brush, &self.layers)));
        }
        self.pens.reset(pens);
        let of_row = |entry: &Option<Entry>, row| {
            entry.as_ref().map(|it| it.style.line_style(row)).unwrap_or_default()
        };
        self.lines.reset(self.all.iter().flat_map(|entry| (0..rows).map(move |row| of_row(entry, row))));
        self.colors.reset(self.layers.colors.iter().copied());
    }

    /// Brings the marching pens to this time.
    pub fn advance(&mut self, view: &FrameView) {
        for (&number, row) in self.marching.iter().flat_map(|it| (0..self.rows).map(move |row| (it, row))) {
            let index = (number * self.rows + row) as usize;
            let pen = self.entry(number).pen(view, row, self.pens.records()[index].brush, &self.layers);
            self.pens.set(index, pen);
        }
    }
}
