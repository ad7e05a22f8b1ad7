//! One frame's line art: its pens, the meshes that lines are found on, and those that hide them.

use std::collections::HashMap;

use glam::{DMat4, IVec2, UVec4};

use super::blocks::{KIND_BORDER, KIND_CONTOUR, KIND_SEAM, Manner, Wire};
use super::bodies::{Askers, Bodies};
use super::brush::Brush;
use crate::Result;
use crate::outline::{NONE, Strand, Tile};
use crate::render::PenKind;
use crate::render::blocks::Rect;
use crate::render::frame::view::FrameView;
use crate::render::passes::outline::blocks::Nib;
use crate::render::passes::outline::figures::{Figure, Kind};
use crate::render::passes::outline::items::{self, Piece};
use crate::render::passes::outline::layout::{self, Layers, Layout};
use crate::render::passes::outline::marks::Label;
use crate::render::passes::outline::pens::{self, check};
use crate::style::{Lines, Outline, OutlineStyle};

/// The marks that anchor a wobble or a brush are far apart and need not be even. So that they do not drag it along, they
/// slide no faster than dots that are this many pixels apart.
const ANCHOR_PACE: f32 = 8.0;

/// By the figures' ids: from each of their meshes to the pixels of a frame.
pub type Views = HashMap<u64, Vec<DMat4>>;

#[derive(Default)]
pub struct Sheet {
    /// Its pieces are those that hide lines.
    pub layout: Layout,
    /// These two have an entry for each of the tracker's figures.
    pub strands: Vec<Strand>,
    pub manners: Vec<Manner>,
    /// With no scratch yet, each with its numbers of sectors and features.
    pub wires: Vec<(Wire, [u32; 2])>,
    pub views: Views,
    pub bodies: Bodies,
    askers: Askers,
}

impl Sheet {
    pub fn new(stage: &FrameView, figures: &[Figure], before: &Views) -> Result<Self> {
        let (mut sheet, mut layers) = (Self::default(), Layers::default());
        sheet.layout.ink_area = Rect::EMPTY;
        let styled = |figure: &Figure| {
            stage.look(figure.things[0]).lines.as_ref().filter(|_| figure.kind == Kind::Lines)
        };
        let figures: Vec<_> = figures.iter().filter_map(|figure| Some((figure, styled(figure)?))).collect();
        // Hidden lines lie below all others.
        figures
            .iter()
            .filter_map(|(_, style)| pens::hidden(style))
            .for_each(|pen| _ = layers.of(pen.color, true));
        for (figure, style) in figures {
            sheet.add(stage, figure, style, &mut layers, before.get(&figure.id))?;
        }
        sheet.layout.colors = layers.colors;
        if !sheet.strands.is_empty() {
            sheet.layout.pieces = occluders(stage, sheet.probed());
            sheet.layout.spans.push(0..sheet.layout.pieces.len());
            sheet.bodies = Bodies::new(stage, &sheet.layout.pieces, &sheet.askers)?;
        }
        Ok(sheet)
    }

    fn add(
        &mut self,
        stage: &FrameView,
        figure: &Figure,
        style: &Lines,
        layers: &mut Layers,
        before: Option<&Vec<DMat4>>,
    ) -> Result<()> {
        let (thing, scale) = (figure.things[0], stage.pixel_scale);
        let hand =
            Outline { style: OutlineStyle::Dots, period: style.wavelength / 2.0, ..Outline::default() };
        let (hand, brush) = (Some(hand).filter(|_| style.wobble > 0.0), Brush::of(stage, style));
        let styles = [
            Some(pens::visible(style)),
            pens::hidden(style),
            hand,
            brush.as_ref().map(|it| it.anchors.clone()),
        ];
        let widest = styles.iter().take(2).flatten().map(|pen| pen.width).fold(0.0, f64::max);
        check(stage, thing, [("lines.width", widest), ("lines.overshoot", style.overshoot)])?;
        let reach = (widest / 2.0 + style.wobble * 2.0 + style.overshoot) * scale + 2.0;
        let inked = stage.cover(thing).grown(reach, reach).within(stage.frame_rect());
        let mut pieces = if inked.is_empty() { Vec::new() } else { items::pieces(stage, &[thing]).collect() };
        pieces.retain(|piece| !piece.is_cut_out(stage));
        if pieces.is_empty() {
            return Ok(());
        }
        self.layout.ink_area = self.layout.ink_area.union(inked);

        let first = self.strands.len() as u32;
        let (mut indices, tapers) = ([NONE; 4], style.taper > 0.0);
        let rigid = !stage.is_animated(pieces[0].object)
            && pieces.iter().all(|it| stage.batch(it.object, it.part).deformer.is_none());
        for (nth, style) in styles.iter().enumerate().filter_map(|(nth, style)| Some((nth, style.as_ref()?)))
        {
            indices[nth] = self.strands.len() as u32;
            let pen = pens::pen(stage, style, indices[nth], 1.0);
            let (id, sighting) = (figure.id.wrapping_add(nth as u64), layout::sighting(stage, thing));
            let perimeter = inked.size().element_sum() as u32 * 4;
            let anchors = nth >= 2;
            let pace = if anchors { (ANCHOR_PACE / pen.period).min(1.0) } else { 1.0 };
            self.strands.push(Strand { id, pen, sighting, perimeter, follows: nth > 0, rigid, pace });
            let layer = if anchors { 0 } else { layers.of(style.color, nth == 1) };
            // A brush inks in place of the plain nib.
            let image = brush.as_ref().filter(|_| nth == 0).map(|it| it.image);
            let plain = f32::from(image.is_none());
            let nib = Nib { pen, layer, where_seen: plain, where_hidden: plain, ..Nib::default() };
            self.layout.brushes.push(image);
            let kind = if nth == 1 { PenKind::HiddenLines } else { PenKind::Lines };
            self.layout.labels.push(Label { tapers, ..pens::described(thing, kind, style, &nib) });
            self.layout.nibs.push(nib);
        }
        let kinds = [
            (style.kinds.contour, KIND_CONTOUR),
            (style.kinds.border, KIND_BORDER),
            (style.kinds.material, KIND_SEAM),
        ];
        let manner = Manner {
            figures: UVec4::from(indices),
            kinds: kinds.iter().map(|(wanted, bit)| u32::from(*wanted) * bit).sum(),
            crease: if style.kinds.crease { style.crease.ceil() as u32 } else { 255 },
            taper: (style.taper * scale) as f32,
            wobble: (style.wobble * scale) as f32,
            overshoot: (style.overshoot * scale) as f32,
            repeats: brush.map_or(0.0, |it| it.repeats as f32),
        };
        self.manners.resize(self.strands.len(), manner);

        let mut pixel_from_world = stage.camera.pixel_from_world().transpose();
        pixel_from_world.z_axis = -DMat4::from(stage.camera.view_from_world).row(2);
        let views: Vec<_> =
            pieces.iter().map(|it| pixel_from_world.transpose() * DMat4::from(it.world_from_mesh)).collect();
        let before = before.filter(|before| before.len() == views.len());
        for (nth, piece) in pieces.iter().enumerate() {
            let (wire, counts) = wire(stage, piece, views[nth], before.map(|before| before[nth]));
            if style.kinds.intersection {
                self.askers.insert((piece.object, piece.part), self.wires.len() as u32);
            }
            self.wires.push((Wire { figure: first, seed: piece.part as u32, ..wire }, counts));
        }
        self.views.insert(figure.id, views);
        Ok(())
    }

    /// Where lines can be hidden: a little more than where they are inked, in whole cells.
    pub fn probed(&self) -> Rect {
        let area = self.layout.ink_area.grown(12.0, 12.0);
        Rect { min: area.min, max: area.min + ((area.size() + 3) & IVec2::new(!3, -1)) }
    }

    /// What the rasteriser takes that area as. What is nearer than the near plane hides nothing.
    pub fn tile(&self, stage: &FrameView) -> Tile {
        let area = self.probed();
        Tile {
            origin: area.min,
            size: area.size(),
            zoom: 1.0,
            near: stage.camera.near as f32,
            ..Tile::default()
        }
    }
}

fn wire(stage: &FrameView, piece: &Piece, view: DMat4, before: Option<DMat4>) -> (Wire, [u32; 2]) {
    let batch = stage.batch(piece.object, piece.part);
    let (mesh, [positions, _]) = (stage.mesh(batch), stage.vertices(batch));
    let wiring = mesh.wiring.expect("it was loaded with the world");
    let deformer = batch.deformer.filter(|_| before.is_some()).map(|index| &stage.plan.deformers[index]);
    let wire = Wire {
        pixel_from_mesh: view.as_mat4(),
        pixel_from_before: before.unwrap_or(view).as_mat4(),
        eye: items::eye(view).as_vec4(),
        positions: positions.address,
        positions_before: deformer.map_or(positions, |it| it.positions[1 - stage.parity]).address,
        indices: mesh.indices.address,
        corners: wiring.corners.address,
        hard_sides: wiring.hard_sides.address,
        sector_starts: wiring.sector_starts.address,
        sector_faces: wiring.sector_faces.address,
        features: wiring.features.address,
        triangles: (mesh.indices.size / 12) as u32,
        ..Wire::default()
    };
    (wire, [wiring.sector_starts.size / 4 - 1, wiring.features.size / 16].map(|count| count as u32))
}

/// All that is solid, and all that has lines, whatever its surface.
fn occluders(stage: &FrameView, area: Rect) -> Vec<Piece> {
    let world = &stage.looks.world;
    let objects: Vec<_> =
        (0..world.actors.len()).filter(|object| !stage.cover(*object).within(area).is_empty()).collect();
    let mut pieces: Vec<_> = items::pieces(stage, &objects).collect();
    pieces.retain(|&Piece { object, part, .. }| {
        let batch = stage.batch(object, part);
        let is_solid = stage.surface(batch).is_solid() && stage.placed[object].solid == 1.0;
        is_solid || world.holders(object, part).any(|thing| stage.look(thing).lines.is_some())
    });
    pieces
}
