//! Post effects: those of objects and parts, each within its own area, and then those of the frame.

mod bloom;
mod field;
mod hook;

use self::hook::Job;
use super::surface::{self, Purpose};
use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::Show;
use crate::render::blocks::*;
use crate::render::frame::draws::Draws;
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::style::{Grade, Post, Table};

/// Tags what the opaque passes could not: hidden and see-through objects.
pub fn tag(recorder: &mut Recorder, view: &FrameView, draws: &Draws) -> Result<()> {
    let tagged = draws.in_view.iter().filter(|draw| draw.batch.stencil & view.looks.posts.bits() != 0);
    let draws: Vec<_> = tagged.filter(|draw| !draw.is_solid(view) || draw.is_translucent()).collect();
    if draws.is_empty() {
        return Ok(());
    }
    let attachments = [surface::depth_stencil(&recorder.targets.depth_stencil)];
    recorder.render_pass("post.tag", &attachments, &[], |recorder| {
        surface::draw_all(recorder, view, draws, Purpose::Tag)
    })
}

pub fn record(recorder: &mut Recorder, view: &FrameView, draws: &Draws) -> Result<()> {
    if view.show != Show::Color {
        return Ok(());
    }
    let of_frame = &view.looks.world.scene.post;
    let jobs: Vec<_> =
        (0..view.looks.posts.styles.len()).flat_map(|style| Job::of_style(view, style)).collect();
    let frames: Vec<_> =
        of_frame.iter().map(|post| post.custom().map(|it| Job::of_frame(view, it))).collect();
    let with_normals = jobs.iter().chain(frames.iter().flatten()).map(|job| job.normals(view));
    let area = with_normals.fold(Rect::EMPTY, Rect::union);
    if !area.is_empty() {
        surface::normals(recorder, view, &draws.in_view, Purpose::Normals, area)?;
    }
    jobs.iter().try_for_each(|job| job.record(recorder, view))?;
    of_frame.iter().zip(frames).try_for_each(|(post, job)| match post {
        Post::Bloom(settings) => bloom::record(recorder, view, settings),
        Post::Grade(settings) => grade(recorder, view, settings),
        Post::Custom(_) => job.iter().try_for_each(|job| job.record(recorder, view)),
    })
}

fn grade(recorder: &mut Recorder, view: &FrameView, grade: &Grade) -> Result<()> {
    let canvas = recorder.targets.canvas();
    recorder.pass("grade", &[(canvas, Use::Storage)], |recorder| {
        recorder.uniform(BIND_EFFECT, &grade.words())?;
        recorder.bind(BIND_CANVAS, Descriptor::Storage(canvas));
        recorder.dispatch(
            "post/grade.comp",
            &EncodeArgs { background: view.backdrop() },
            view.frame_rect().groups(),
        )
    })
}
