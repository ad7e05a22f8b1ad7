//! One frame's outlines: their pens, and the meshes that go into them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use glam::{DAffine3, DVec2};

use super::blocks::{Item, Nib};
use super::figures::{Figure, Kind};
use super::items::{self, Piece};
use super::marks::Label;
use super::pens::{self, check, described, halo_width, pen};
use crate::asset::Bounds;
use crate::outline::{Shape, Sighting, Subject};
use crate::render::PenKind;
use crate::render::blocks::Rect;
use crate::render::frame::draws::Draws;
use crate::render::frame::view::FrameView;
use crate::render::resources::images::Binding;
use crate::style::{Color, OutlineMethod};
use crate::{Error, Result};

/// The most vertices of the meshes whose edges are offset.
const MOST_CORNERS: u64 = 1 << 28;

/// By the figures' ids: where each of their meshes is, in the space of their first object.
pub type Meshes = HashMap<u64, Vec<DAffine3>>;

#[derive(Default)]
pub struct Layout {
    /// One for each figure.
    pub nibs: Vec<Nib>,
    pub labels: Vec<Label>,
    /// One for each nib of line art.
    pub brushes: Vec<Option<Binding>>,
    /// One for each layer.
    pub colors: Vec<[f32; 3]>,
    /// The traced figures that can be seen, and which of the pieces each has.
    pub subjects: Vec<Subject>,
    pub spans: Vec<Range<usize>>,
    pub pieces: Vec<Piece>,
    pub meshes: Arc<Meshes>,
    pub edges: Vec<Item>,
    /// Vertices of the meshes whose edges are offset.
    pub corners: u64,
    pub ink_area: Rect,
    /// Whether anything can hide marks.
    pub occluders: bool,
}

/// Numbers colours in the order in which they are first asked for. One that is to lie below has a number of its own.
#[derive(Default)]
pub struct Layers {
    known: HashMap<(Color, bool), u32>,
    /// Thousands of figures in a row may ask for the same.
    last: Option<((Color, bool), u32)>,
    pub colors: Vec<[f32; 3]>,
}

impl Layers {
    pub fn of(&mut self, color: Color, below: bool) -> u32 {
        let key = (color, below);
        self.last.take_if(|last| last.0 != key);
        let find = || {
            let layer = self.known.entry(key).or_insert_with(|| {
                self.colors.push(color.linear());
                self.colors.len() as u32 - 1
            });
            (key, *layer)
        };
        self.last.get_or_insert_with(find).1
    }
}

impl Layout {
    pub fn new(stage: &FrameView, draws: &Draws, figures: &[Figure], before: &Meshes) -> Result<Self> {
        let mut layout = Self {
            ink_area: Rect::EMPTY,
            occluders: draws.in_view.iter().any(|draw| draw.is_solid(stage)),
            ..Self::default()
        };
        // A cut-out's edge is on no edge of its mesh, so line art has it traced.
        let style_of = |figure: &Figure| match (figure.kind, stage.look(figure.things[0])) {
            (Kind::Outline, look) => look.outline.as_ref().map(Cow::Borrowed),
            (Kind::Lines, look) => look.lines.as_ref().map(pens::visible).map(Cow::Owned),
        };
        let styled = || figures.iter().filter_map(|figure| Some((figure, style_of(figure)?)));
        let mut layers = Layers::default();
        styled().filter_map(|(_, style)| style.halo).for_each(|halo| _ = layers.of(halo, true));
        let (mut meshes, mut things, mut pieces) = (Meshes::new(), Vec::new(), Vec::new());
        layout.nibs.reserve(figures.len());
        layout.labels.reserve(figures.len());
        layout.subjects.reserve(figures.len());
        layout.spans.reserve(figures.len());
        layout.pieces.reserve(figures.len());
        for (label, (figure, style)) in (0..).zip(styled()) {
            let owner = figure.things[0];
            let shown =
                |thing: usize| if figure.kind == Kind::Lines { 1.0 } else { stage.placed[thing].outlined };
            if figure.kind == Kind::Outline {
                check(stage, owner, [("outline.width", style.width), ("outline.offset", style.offset)])?;
            }
            let outlined = figure.things.iter().map(|thing| shown(*thing)).fold(0.0, f64::max);
            let offset = style.offset * stage.pixel_scale;
            let pen = pen(stage, &style, label, outlined);
            let nib = Nib {
                pen,
                layer: layers.of(style.color, false),
                halo_layer: style.halo.map_or(0, |halo| layers.of(halo, true)),
                halo: style.halo.map_or(0.0, |_| halo_width(pen.radius * 2.0)),
                where_seen: f32::from(!(style.xray && style.hidden_only)),
                where_hidden: f32::from(style.xray),
                offset: offset as f32,
            };
            layout.nibs.push(nib);
            layout.labels.push(described(
                owner,
                if figure.kind == Kind::Lines { PenKind::Lines } else { PenKind::Outline },
                &style,
                &nib,
            ));

            things.clear();
            things.extend(figure.things.iter().copied().filter(|it| shown(*it) > 0.0));
            let cover = things.iter().fold(Rect::EMPTY, |all, thing| all.union(stage.cover(*thing)));
            // A sharp corner of offset edges reaches twice as far.
            let reach = f64::from(pen.radius + nib.halo) + offset * 2.0 + 2.0;
            let inked = cover.grown(reach, reach).within(stage.frame_rect());
            let is_traced = |piece: &Piece| figure.kind == Kind::Outline || piece.is_cut_out(stage);
            pieces.clear();
            if !inked.is_empty() {
                pieces.extend(items::pieces(stage, &things).filter(is_traced));
            }
            if pieces.is_empty() {
                continue;
            }
            layout.ink_area = layout.ink_area.union(inked);
            if style.method == OutlineMethod::Edges {
                layout.add_edges(stage, &nib, &pieces)?;
                continue;
            }
            // The parts of one rigid object cannot move within their figure.
            let is_rigid = |piece: &Piece| {
                piece.object == pieces[0].object
                    && !stage.is_animated(piece.object)
                    && stage.batch(piece.object, piece.part).deformer.is_none()
            };
            if !pieces.iter().all(is_rigid) {
                meshes.insert(figure.id, items::follow(stage, &mut pieces, before.get(&figure.id)));
            }
            let has_cells = layout.occluders && nib.where_seen != nib.where_hidden
                || pieces.iter().any(|it| it.world_from_before.is_some());
            let shape = Shape {
                cover: [cover.min, cover.max].map(|corner| corner.as_dvec2()),
                depths: has_cells.then(|| depths(stage, &things)),
                offset,
                holes: style.holes,
            };
            let sighting = sighting(stage, pieces[0].thing);
            layout.subjects.push(Subject { id: figure.id, pen: nib.pen, sighting, shape });
            layout.spans.push(layout.pieces.len()..layout.pieces.len() + pieces.len());
            layout.pieces.append(&mut pieces);
        }
        Ok(Self { meshes: meshes.into(), colors: layers.colors, ..layout })
    }

    fn add_edges(&mut self, stage: &FrameView, nib: &Nib, pieces: &[Piece]) -> Result<()> {
        for piece in pieces {
            let nearest = depths(stage, &[piece.thing])[0];
            self.edges.push(Item {
                owner: nib.pen.label,
                first_corner: self.corners as u32,
                nearest,
                ..piece.edges(stage)
            });
            if nib.offset > 0.0 {
                self.corners += stage.batch(piece.object, piece.part).source().0.positions.len() as u64;
            }
        }
        if self.corners > MOST_CORNERS {
            return Err(Error::input(format_args!(
                "outlines with method = \"edges\" and an offset have more than {MOST_CORNERS} vertices between them"
            )));
        }
        Ok(())
    }

    /// A first guess at the strokes of the `edges` method.
    pub fn edge_strokes(&self) -> u32 {
        let each = |item: &Item| item.count.min(64) * 8;
        self.edges.iter().map(each).fold(if self.edges.is_empty() { 0 } else { 1 << 13 }, u32::saturating_add)
    }
}

/// The distances along the view between which these things lie, never the same. The rest of the scene has no say.
fn depths(stage: &FrameView, things: &[usize]) -> [f32; 2] {
    let in_view =
        things.iter().map(|thing| stage.placed[*thing].bounds.transformed(stage.camera.view_from_world));
    let bounds = in_view.fold(Bounds::EMPTY, Bounds::union);
    let slack = (bounds.radius() * 1e-3).max(bounds.min.z.abs() * 1e-5).max(1e-30);
    [-bounds.max.z - slack, slack - bounds.min.z].map(|distance| distance as f32)
}

pub fn sighting(stage: &FrameView, thing: usize) -> Sighting {
    let (camera, placed) = (&stage.camera, stage.placed[thing]);
    let middle = placed.world_from_model.transform_point3(stage.thing(thing).bounds.center());
    let pixel = camera.pixel_from_world() * middle.extend(1.0);
    let in_front = camera.orthographic || pixel.w > placed.bounds.radius() / 100.0;
    Sighting {
        view_from_model: camera.view_from_world.matrix3 * placed.world_from_model.matrix3,
        middle: in_front.then(|| (DVec2::new(pixel.x, pixel.y) / pixel.w, camera.focal / pixel.w)),
    }
}
