//! Runs users' `post` functions.

use glam::DVec2;

use super::field::{self, over_each};
use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::MAX_FRAME_SIDE;
use crate::render::blocks::*;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::passes::compose;
use crate::render::resources::looks::surface_program::Shading;
use crate::render::shaders::program::POST;
use crate::render::shaders::variant::Constants;
use crate::style::{Custom, Hooks, Table, intern};

/// Past this many separate areas, one round them all is cheaper than their dispatches.
const MOST_AREAS: usize = 24;
/// No two pixels are further apart.
const FARTHEST: f64 = 1.5 * MAX_FRAME_SIDE as f64;

/// Effects that share a mask, and so its distance field.
pub struct Job<'a> {
    effects: &'a [Custom],
    /// None for the whole frame.
    mask: Option<Mask>,
    /// They do not overlap.
    areas: Vec<Rect>,
    /// The farthest that any of them reaches, in pixels.
    reach: f64,
}

/// How far outside its object an effect runs, in pixels.
fn reach(view: &FrameView, effect: &Custom) -> f64 {
    let given = effect.get("reach").and_then(|it| it.numbers().iter().copied().reduce(f64::max));
    (given.unwrap_or(0.0) * view.pixel_scale).clamp(0.0, FARTHEST)
}

/// Rectangles that hold all of these, and do not overlap.
fn disjoint(mut rects: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut areas = Vec::<Rect>::new();
    while let Some(mut rect) = rects.next() {
        while let Some(met) = areas.iter().position(|it| !it.within(rect).is_empty()) {
            rect = rect.union(areas.swap_remove(met));
        }
        areas.push(rect);
        if areas.len() > MOST_AREAS {
            return vec![areas.into_iter().chain(rects).fold(Rect::EMPTY, Rect::union)];
        }
    }
    areas
}

impl<'a> Job<'a> {
    /// The jobs of a style. It has more than one only if a part does without some of its effects.
    pub fn of_style(view: &FrameView<'a>, index: usize) -> Vec<Self> {
        let (posts, style) = (&view.looks.posts, &view.looks.posts.styles[index]);
        let masks: Vec<_> = (0..style.effects.len()).map(|nth| posts.mask(index, nth)).collect();
        let mut rest = &style.effects[..];
        let job = |run: &[Mask]| Self::of_things(view, &style.things, rest.split_off(..run.len())?, run[0]);
        masks.chunk_by(Mask::eq).filter_map(job).collect()
    }

    /// None if none of them is in view.
    fn of_things(view: &FrameView, things: &[usize], effects: &'a [Custom], mask: Mask) -> Option<Self> {
        let reach = effects.iter().map(|effect| reach(view, effect)).fold(0.0, f64::max);
        let shown = things.iter().filter(|thing| view.placed[**thing].solid > 0.0);
        let covers = shown.map(|thing| view.drawn_cover(*thing)).filter(|cover| !cover.is_empty());
        let areas = disjoint(covers.map(|cover| cover.grown(reach, reach).within(view.frame_rect())));
        (!areas.is_empty()).then_some(Self { effects, mask: Some(mask), areas, reach })
    }

    pub fn of_frame(view: &FrameView, effect: &'a Custom) -> Self {
        Self { effects: std::slice::from_ref(effect), mask: None, areas: vec![view.frame_rect()], reach: 0.0 }
    }

    /// Where it may read normals.
    pub fn normals(&self, view: &FrameView) -> Rect {
        let mut reads = self.effects.iter().map(|effect| effect.file().reads);
        if reads.clone().any(|it| it.other_normals) {
            return view.frame_rect();
        }
        let areas = if reads.any(|it| it.normal) { &self.areas[..] } else { &[] };
        areas.iter().copied().fold(Rect::EMPTY, Rect::union)
    }

    pub fn record(&self, recorder: &mut Recorder, view: &FrameView) -> Result<()> {
        let reads_distance = self.effects.iter().any(|effect| effect.file().reads.distance);
        let outside = if self.mask.is_some() { self.reach + 2.0 } else { FARTHEST };
        let limits = DVec2::new(outside, if reads_distance { FARTHEST } else { 2.0 }).as_ivec2();
        let arguments = |&area| PostArgs {
            background: view.backdrop(),
            mask: self.mask.unwrap_or_default(),
            field: Field { area, limits, ..Field::default() },
            reach: 0.0,
        };
        let (mut areas, mut is_measured) = (self.areas.iter().map(arguments).collect::<Vec<_>>(), false);
        for effect in self.effects {
            let reach = self.mask.map_or(0.0, |_| reach(view, effect));
            let has_field = reach > 0.0 || effect.file().reads.distance;
            if has_field && !std::mem::replace(&mut is_measured, true) {
                let name = intern(&format!("{}.distance", effect.name()));
                field::record(recorder, view, name, &mut areas, self.mask.is_none())?;
            }
            areas.iter_mut().for_each(|it| it.reach = reach as f32);
            self.run(recorder, view, effect, &areas, has_field)?;
        }
        Ok(())
    }

    fn run(
        &self,
        recorder: &mut Recorder,
        view: &FrameView,
        effect: &Custom,
        areas: &[PostArgs],
        has_field: bool,
    ) -> Result<()> {
        let (targets, exact, file) = (recorder.targets, &view.models.exact, effect.file());
        let (reads, whole_frame) = (file.reads, self.mask.is_none());
        let reads_normals = reads.normal || reads.other_normals;
        let rate = match reads.distance || reads.depth || reads_normals {
            true => RATE_SAMPLE,
            false if reads.inside || !whole_frame => RATE_EDGES,
            false => RATE_PIXEL,
        };
        let target = if reads.other_colors { targets.post.spare(recorder.gpu)? } else { targets.canvas() };
        // What it never reads still has to be bound.
        let normals =
            if reads_normals { targets.post.normals(recorder.gpu)? } else { &targets.depth_stencil };
        let mut uses = compose::sample_uses(targets);
        uses.push((&targets.depth_stencil, Use::Sampled));
        uses.extend(reads.other_colors.then_some((target, Use::Storage)));
        uses.extend(reads_normals.then_some((normals, Use::Sampled)));

        let is_alone = Hooks { post: false, ..file.hooks } == Hooks::NONE;
        let name = if is_alone { file.name } else { intern(&format!("{}.post", file.name)) };
        recorder.pass(name, &uses, |recorder| {
            let shading = Shading::of(&view.looks.world, &[effect]);
            compose::bind_samples(recorder, view);
            recorder.bind(BIND_DEPTH, Descriptor::Sampled(&targets.depth_stencil, exact));
            recorder.bind(BIND_STENCIL, Descriptor::Stencil(&targets.depth_stencil, exact));
            recorder.bind(BIND_NORMALS, Descriptor::Sampled(normals, exact));
            recorder.bind(BIND_PICTURE, Descriptor::Storage(target));
            recorder.uniform(BIND_EFFECT, &shading.words)?;
            view.bind_images(recorder, &shading);
            let in_place = !reads.other_colors;
            let constants = Constants { rate, whole_frame, has_field, in_place, ..Constants::default() };
            recorder.compute_with(POST, &shading.program, constants)?;
            over_each(recorder, areas, Rect::groups);
            if !in_place {
                recorder.compute("post/copy.comp")?;
                over_each(recorder, areas, Rect::groups);
            }
            Ok(())
        })
    }
}
