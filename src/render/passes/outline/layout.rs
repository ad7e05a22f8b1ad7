//! One frame's outlines: their pens, their tiles of the mask, and the meshes that go into them.

use std::collections::HashMap;

use glam::{DMat4, IVec2};

use super::blocks::{Item, Pen, Tile};
use super::history::{History, Sighting};
use super::items::{self, Piece};
use crate::asset::Alpha;
use crate::render::blocks::Rect;
use crate::render::models::identity;
use crate::render::passes::leaves;
use crate::render::plan::intern;
use crate::render::stage::Stage;
use crate::scene::Scene;
use crate::style::{Color, Outline, OutlineMethod, OutlineStyle};
use crate::{Error, Result};

/// The most pixels that all tiles may have together: about 250 frames of 1920×1080.
const MOST_TILE_PIXELS: u32 = 1 << 29;
/// Marks cannot be told apart if they are closer than this many pixels.
const SHORTEST_PERIOD: f64 = 3.0;

/// The objects that share one outline.
pub struct Figure {
    pub objects: Vec<usize>,
    style: Outline,
    layer: u32,
}

/// The scene's figures, and the colours that their layers stand for.
pub fn figures(scene: &Scene) -> (Vec<Figure>, Vec<Color>) {
    let (mut figures, mut colors) = (Vec::<Figure>::new(), Vec::new());
    let (mut groups, mut layers) = (HashMap::new(), HashMap::new());
    for (object, style) in
        scene.objects.iter().enumerate().filter_map(|(i, it)| Some((i, it.look.outline.as_ref()?)))
    {
        let group =
            style.group.as_ref().filter(|name| !name.is_empty() && style.method == OutlineMethod::Trace);
        let (figure, new) = intern(&mut groups, group.ok_or(object));
        if new {
            let (layer, new) = intern(&mut layers, style.color);
            colors.extend(new.then_some(style.color));
            figures.push(Figure { objects: Vec::new(), style: style.clone(), layer: layer as u32 });
        }
        figures[figure].objects.push(object);
    }
    (figures, colors)
}

/// Triangles that one dispatch can mask.
pub struct Triangles {
    pub items: Vec<Item>,
    /// If they have cut-outs, they all have this batch's material.
    pub batch: usize,
    pub cuts_out: bool,
    /// Whether `leaves` has a say in the cut-outs.
    pub leaves: bool,
}

#[derive(Default)]
pub struct Layout {
    /// One for each figure.
    pub pens: Vec<Pen>,
    pub tiles: Vec<Tile>,
    pub runs: u32,
    pub triangles: Vec<Triangles>,
    known_materials: HashMap<Option<(usize, usize, bool)>, usize>,
    pub edges: Vec<Item>,
    /// Vertices of the meshes whose edges are offset.
    pub corners: u32,
    pub ink_area: Rect,
    /// Whether anything can hide marks.
    pub occluders: bool,
    /// Whether the mask needs depth or flow.
    pub cells: bool,
    /// Whether any traced outline is offset, and whether any is solid.
    pub offset: bool,
    pub solid: bool,
}

impl Layout {
    pub fn new(stage: &Stage, figures: &[Figure], history: &mut History) -> Result<Self> {
        history.begin(stage.shot);
        let occludes =
            |draw: &crate::render::stage::Draw| draw.batch.effect.is_some_and(|it| !it.translucent);
        let occluders = !figures.is_empty() && stage.draws.iter().any(occludes);
        let mut layout = Self { ink_area: Rect::EMPTY, occluders, ..Self::default() };
        for (index, figure) in (0..).zip(figures) {
            let pen = pen(stage, figure, history.elapsed);
            layout.pens.push(pen);
            let objects: Vec<_> =
                figure.objects.iter().copied().filter(|it| stage.placed[*it].outlined).collect();
            let cover = objects.iter().fold(Rect::EMPTY, |all, object| all.union(stage.cover(*object)));
            // A sharp corner of offset edges reaches twice as far.
            let reach = f64::from(pen.radius + pen.offset * 2.0) + 2.0;
            let inked = cover.grown(reach, reach).within(stage.frame_rect());
            let pieces = if inked.is_empty() { Vec::new() } else { items::pieces(stage, &objects) };
            if pieces.is_empty() {
                continue;
            }
            layout.ink_area = layout.ink_area.union(inked);
            match figure.style.method {
                OutlineMethod::Trace => layout.add_tile(stage, history, index, cover, &pieces)?,
                OutlineMethod::Edges => layout.add_edges(stage, index, &pieces),
            }
        }
        Ok(layout)
    }

    fn add_tile(
        &mut self,
        stage: &Stage,
        history: &mut History,
        index: u32,
        cover: Rect,
        pieces: &[Piece],
    ) -> Result<()> {
        let pen = self.pens[index as usize];
        // The loop closes along the tile's edge, which must be out of sight with the marks on it.
        let guard = f64::from(pen.period * 2.0 + pen.radius).min(2048.0) + 4.0;
        let room = f64::from(pen.offset) + 2.0;
        let area = cover.grown(room, room).within(stage.frame_rect().grown(guard + room, guard + room));
        // Cells keep their places on the screen, or their steps would crawl.
        let min = area.min & !3;
        let size = (area.max - min + IVec2::new(31, 3)) & !IVec2::new(31, 3);

        let anchor = pieces[0].object;
        let world_from_anchor = stage.placed[anchor].world_from_model;
        let anchor_from_world = world_from_anchor.inverse();
        let meshes = pieces.iter().map(|piece| anchor_from_world * piece.world_from_mesh).collect();
        let middle = stage.plan.roles[anchor].bounds.center();
        let carry = history.see(index, Sighting::new(&stage.camera, world_from_anchor, middle, meshes));
        let tile = Tile {
            first_run: self.runs,
            stride: size.x as u32 / 32,
            area: Rect { min, max: min + size },
            pen: index,
            fresh: carry.is_none().into(),
            ..carry.as_ref().map_or(Tile::default(), |it| Tile {
                back: it.back,
                onward: it.onward,
                roll: it.roll,
                ..Tile::default()
            })
        };
        self.runs += tile.stride * size.y as u32;
        if self.runs > MOST_TILE_PIXELS / 32 {
            return Err(Error::input(format_args!(
                "the traced outlines' objects cover more than {MOST_TILE_PIXELS} pixels between them; \
                 give some the same outline.group, or render a smaller frame"
            )));
        }

        let pixel_from_world =
            DMat4::from_translation(-min.as_dvec2().extend(0.0)) * stage.camera.pixel_from_world();
        let before = carry.map(|carry| carry.meshes).filter(|meshes| meshes.len() == pieces.len());
        for (nth, piece) in pieces.iter().enumerate() {
            let item = piece.triangles(
                stage,
                pixel_from_world,
                before.map(|meshes| world_from_anchor * meshes[nth]),
            );
            self.cells |= item.positions_before != 0;
            let item = Item { owner: self.tiles.len() as u32, ..item };
            self.triangles_like(stage, piece).push(item);
        }
        self.cells |= self.occluders && pen.xray == 0;
        self.offset |= pen.offset > 0.0;
        self.solid |= pen.style == OutlineStyle::Solid as u32;
        self.tiles.push(tile);
        Ok(())
    }

    fn triangles_like(&mut self, stage: &Stage, piece: &Piece) -> &mut Vec<Item> {
        let index = stage.plan.roles[piece.object].batches[piece.part];
        let batch = &stage.plan.batches[index];
        let (mesh, material) = batch.source();
        let leaves = batch.effect == Some(&leaves::LEAVES);
        let look = &stage.plan.world.scene.objects[piece.object].look;
        let cuts_out = material.alpha != Alpha::Opaque || leaves::has_gaps(look);
        let (group, new) = intern(
            &mut self.known_materials,
            cuts_out.then(|| (identity(&batch.model), mesh.material, leaves)),
        );
        self.triangles.extend(new.then(|| Triangles {
            items: Vec::new(),
            batch: index,
            cuts_out,
            leaves: leaves && cuts_out,
        }));
        &mut self.triangles[group].items
    }

    fn add_edges(&mut self, stage: &Stage, pen: u32, pieces: &[Piece]) {
        for piece in pieces {
            self.edges.push(Item { owner: pen, first_corner: self.corners, ..piece.edges(stage) });
            if self.pens[pen as usize].offset > 0.0 {
                self.corners += stage.batch(piece.object, piece.part).source().0.positions.len() as u32;
            }
        }
    }
}

fn pen(stage: &Stage, figure: &Figure, elapsed: f64) -> Pen {
    let (style, scale) = (&figure.style, stage.pixel_scale);
    let period = (style.period * scale).max(SHORTEST_PERIOD);
    let mut rate = style.speed * scale / period;
    // The phase must repeat with a loop. Traced marks only start from it, and keep their exact speed.
    if let Some(seconds) = stage.shot.loop_time
        && rate != 0.0
    {
        rate = (rate.abs() * seconds).round().max(1.0).copysign(rate) / seconds;
    }
    Pen {
        layer: figure.layer,
        style: style.style as u32,
        cap: style.cap as u32,
        holes: style.holes.into(),
        xray: style.xray.into(),
        radius: (style.width * scale / 2.0) as f32,
        period: period as f32,
        dash: style.dash as f32,
        offset: (style.offset * scale) as f32,
        phase: (rate * stage.shot.time).rem_euclid(1.0) as f32,
        march: (style.speed * scale * elapsed) as f32,
    }
}
