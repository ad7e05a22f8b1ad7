//! Skinning and morphing, in one dispatch for the whole scene, and then a pass for each effect that moves vertices.

use glam::{DAffine3, DMat4, Mat4};

use crate::Result;
use crate::render::blocks::{DeformJob, GROUP, JobsArgs, MorphTarget};
use crate::render::frame::placing::LEAST_REACH;
use crate::render::frame::recorder::{Recorder, in_rows};
use crate::render::frame::view::FrameView;
use crate::render::resources::looks::moves::Move;
use crate::render::resources::plan::Deformer;
use crate::render::shaders::program::VERTEX;
use crate::render::shaders::variant::Constants;

pub fn record(recorder: &mut Recorder, view: &FrameView) -> Result<()> {
    // The first effect to move a part that has no skin or morphs puts it in its place too.
    let deformers = view.plan.deformers.iter().zip(&view.looks.chains);
    let deformers = deformers.filter(|(deformer, chain)| deformer.animated || chain.is_empty());
    let jobs: Vec<_> =
        deformers.map(|(deformer, chain)| posing(recorder, view, deformer, chain)).collect::<Result<_>>()?;
    if !jobs.is_empty() {
        recorder.pass("deform", &[], |recorder| {
            recorder.compute("deform.comp")?;
            dispatch(recorder, jobs)
        })?;
    }

    let mover = |step: &Move| &view.looks.movers[step.mover];
    for rounds in view.looks.rounds.chunk_by(|one, other| mover(&one[0]).pass == mover(&other[0]).pass) {
        recorder.pass(mover(&rounds[0][0]).pass, &[], |recorder| {
            let alike = |one: &Move, other: &Move| {
                one.mover == other.mover || mover(one).shading.images == mover(other).shading.images
            };
            for steps in rounds.iter().flat_map(|round| round.chunk_by(alike)) {
                let shading = &mover(&steps[0]).shading;
                view.bind_images(recorder, shading);
                recorder.compute_with(VERTEX, &shading.program, Constants::default())?;
                let jobs = moving(recorder, view, steps)?;
                dispatch(recorder, jobs)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// A job that takes a part from its mesh to its place in its object's box.
fn placing(recorder: &mut Recorder, view: &FrameView, deformer: &Deformer) -> Result<DeformJob> {
    let (batch, pose) = (view.batch(deformer.object, deformer.part), view.pose(deformer.object));
    let box_from_model = DAffine3::from_translation(-view.middle(deformer.object));
    let to_box = |matrix: &DAffine3| DMat4::from(box_from_model * *matrix).as_mat4();
    let matrices = match batch.model.parts[deformer.part].skin {
        Some(skin) => recorder.upload(&pose.joints[skin].iter().map(to_box).collect::<Vec<_>>())?,
        None => recorder.upload(&[to_box(&pose.parts[deformer.part])])?,
    };
    let (mesh, [positions, normals]) = (view.mesh(batch), view.vertices(batch));
    Ok(DeformJob {
        vertex_count: batch.source().0.positions.len() as u32,
        positions: mesh.positions.address,
        normals: mesh.smooth_normals.unwrap_or(mesh.normals).address,
        out_positions: positions.address,
        out_normals: normals.address,
        uvs: mesh.uvs[0].address,
        matrices,
        ..Default::default()
    })
}

/// The same, with its skin and its morphs, in which the effects of `chain` have a say.
fn posing(
    recorder: &mut Recorder,
    view: &FrameView,
    deformer: &Deformer,
    chain: &[Move],
) -> Result<DeformJob> {
    let batch = view.batch(deformer.object, deformer.part);
    let (mesh, source) = (view.mesh(batch), batch.source().0);
    let effects: Vec<_> =
        chain.iter().map(|step| view.look(step.thing).effects()[view.looks.movers[step.mover].nth]).collect();
    let weights = (source.targets.iter().zip(&view.pose(deformer.object).weights[deformer.part])).map(
        |(target, weight)| {
            effects.iter().fold(*weight, |weight, it| it.morph(&target.name, weight, view.shot.time))
        },
    );
    let targets: Vec<_> = (mesh.targets.iter().zip(weights))
        .filter(|(_, weight)| *weight != 0.0)
        .map(|([positions, normals], weight)| MorphTarget {
            positions: positions.address,
            normals: normals.address,
            weight,
        })
        .collect();
    let skinned = batch.model.parts[deformer.part].skin.is_some();
    Ok(DeformJob {
        influences: mesh.influences.address,
        influence_count: if skinned { (source.influences.len() / source.positions.len()) as u32 } else { 0 },
        // Lavapipe 26 reads one entry past the end of a loop, even if it never runs.
        targets: recorder.upload(&[&targets[..], &[MorphTarget::default()]].concat())?,
        target_count: targets.len() as u32,
        ..placing(recorder, view, deformer)?
    })
}

fn moving(recorder: &mut Recorder, view: &FrameView, steps: &[Move]) -> Result<Vec<DeformJob>> {
    let (mut jobs, unmoved) = (Vec::with_capacity(steps.len()), recorder.upload(&[Mat4::IDENTITY])?);
    for steps in steps.chunk_by(|one, other| one.mover == other.mover) {
        let mover = &view.looks.movers[steps[0].mover];
        let effect = recorder.upload(&mover.shading.words)?;
        for step in steps {
            let deformer = &view.plan.deformers[step.deformer];
            let (bounds, middle) = (view.thing(step.thing).bounds, view.middle(deformer.object));
            let mut job = DeformJob {
                effect,
                middle: (bounds.center() - middle).as_vec3(),
                half_size: (bounds.size() / 2.0).as_vec3(),
                model_middle: middle.as_vec3(),
                reach: if mover.reach.is_some() { f32::MAX } else { LEAST_REACH as f32 },
                ..placing(recorder, view, deformer)?
            };
            if deformer.animated || !step.first {
                (job.positions, job.normals, job.matrices) = (job.out_positions, job.out_normals, unmoved);
            }
            jobs.push(job);
        }
    }
    Ok(jobs)
}

/// Gives each vertex of each job a thread.
fn dispatch(recorder: &mut Recorder, mut jobs: Vec<DeformJob>) -> Result<()> {
    let mut groups = 0;
    for job in &mut jobs {
        job.first_group = groups;
        groups += job.vertex_count.div_ceil(GROUP);
    }
    let arguments = JobsArgs { jobs: recorder.upload(&jobs)?, count: jobs.len() as u32, groups };
    recorder.push(&arguments);
    recorder.commands.dispatch(in_rows(groups));
    Ok(())
}
