//! An image laid along strokes.

use std::collections::HashMap;

use super::blocks::BrushArgs;
use crate::Result;
use crate::outline::NONE;
use crate::render::blocks::BIND_EFFECT_TEXTURE;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::resources::images::{self, Binding};
use crate::render::resources::plan::intern;
use crate::style::{Lines, Outline, OutlineStyle};

/// The pixels of the frame between the marks that anchor a brush. Closer ones could not follow a line in motion.
const ANCHORS: [f64; 2] = [24.0, 2048.0];

pub struct Brush {
    pub image: Binding,
    /// The pen of the marks that anchor it, which are never drawn.
    pub anchors: Outline,
    /// Copies of the image from one of those to the next.
    pub repeats: f64,
}

impl Brush {
    /// Its image is as high as the line is wide, and keeps its shape.
    pub fn of(stage: &FrameView, style: &Lines) -> Option<Self> {
        let (image, texels) = images::of(&stage.looks.world, style).next()?;
        let texels = texels.filter(|_| style.style != OutlineStyle::Dots)?;
        let length = style.width * stage.pixel_scale * f64::from(texels.width) / f64::from(texels.height);
        let repeats = (ANCHORS[0] / length).ceil();
        let period = (length * repeats).min(ANCHORS[1]) / stage.pixel_scale;
        Some(Self {
            image,
            anchors: Outline { style: OutlineStyle::Dots, period, ..Outline::default() },
            repeats,
        })
    }
}

/// Inks the strokes of the nibs that have these brushes.
pub fn draw(
    recorder: &mut Recorder,
    stage: &FrameView,
    brushes: &[Option<Binding>],
    groups: [u32; 2],
) -> Result<()> {
    let (mut known, mut images) = (HashMap::new(), Vec::new());
    let mut number = |image| {
        let (index, new) = intern(&mut known, image);
        images.extend(new.then_some(image));
        index as u32
    };
    let numbers: Vec<_> = brushes.iter().map(|brush| brush.map_or(NONE, &mut number)).collect();
    if images.is_empty() {
        return Ok(());
    }
    let brushes = recorder.upload(&numbers)?;
    (0..).zip(images).try_for_each(|(brush, image)| {
        recorder.bind(BIND_EFFECT_TEXTURE, stage.resources.images.descriptor(image));
        recorder.dispatch("lines/brush.comp", &BrushArgs { brushes, brush }, groups)
    })
}
