//! Skinning and morphing, in one dispatch for the whole scene, and then a pass for each effect that moves vertices.

use glam::{DAffine3, DMat4, Mat4};

use crate::Result;
use crate::render::blocks::{DeformJob, GROUP, JobsArgs, MorphTarget};
use crate::render::moves::Move;
use crate::render::pass::{Recorder, in_rows};
use crate::render::plan::Deformer;
use crate::render::shaders::program::VERTEX;
use crate::render::shaders::variant::Constants;
use crate::render::stage::Stage;

pub fn record(recorder: &mut Recorder, stage: &Stage) -> Result<()> {
    // The first effect to move a part that has no skin or morphs puts it in its place too.
    let deformers = stage.plan.deformers.iter().zip(&stage.looks.chains);
    let deformers = deformers.filter(|(deformer, chain)| deformer.animated || chain.is_empty());
    let jobs: Vec<_> =
        deformers.map(|(deformer, chain)| posing(recorder, stage, deformer, chain)).collect::<Result<_>>()?;
    if !jobs.is_empty() {
        recorder.pass("deform", &[], |recorder| {
            recorder.compute("deform.comp")?;
            dispatch(recorder, jobs)
        })?;
    }

    let mover = |step: &Move| &stage.looks.movers[step.mover];
    for rounds in stage.looks.rounds.chunk_by(|one, other| mover(&one[0]).pass == mover(&other[0]).pass) {
        recorder.pass(mover(&rounds[0][0]).pass, &[], |recorder| {
            let alike = |one: &Move, other: &Move| {
                one.mover == other.mover || mover(one).shading.images == mover(other).shading.images
            };
            for steps in rounds.iter().flat_map(|round| round.chunk_by(alike)) {
                let shading = &mover(&steps[0]).shading;
                stage.bind_images(recorder, shading);
                recorder.compute_with(VERTEX, &shading.program, Constants::default())?;
                let jobs = moving(recorder, stage, steps)?;
                dispatch(recorder, jobs)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// A job that takes a part from its mesh to its place in its object's box.
fn placing(recorder: &mut Recorder, stage: &Stage, deformer: &Deformer) -> Result<DeformJob> {
    let (batch, pose) = (stage.batch(deformer.object, deformer.part), stage.pose(deformer.object));
    let box_from_model = DAffine3::from_translation(-stage.middle(deformer.object));
    let to_box = |matrix: &DAffine3| DMat4::from(box_from_model * *matrix).as_mat4();
    let matrices = match batch.model.parts[deformer.part].skin {
        Some(skin) => recorder.upload(&pose.joints[skin].iter().map(to_box).collect::<Vec<_>>())?,
        None => recorder.upload(&[to_box(&pose.parts[deformer.part])])?,
    };
    let (mesh, [positions, normals]) = (stage.mesh(batch), stage.vertices(batch));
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
fn posing(recorder: &mut Recorder, stage: &Stage, deformer: &Deformer, chain: &[Move]) -> Result<DeformJob> {
    let batch = stage.batch(deformer.object, deformer.part);
    let (mesh, source) = (stage.mesh(batch), batch.source().0);
    let effects: Vec<_> = chain
        .iter()
        .map(|step| stage.look(step.thing).effects()[stage.looks.movers[step.mover].nth])
        .collect();
    let weights = (source.targets.iter().zip(&stage.pose(deformer.object).weights[deformer.part])).map(
        |(target, weight)| {
            effects.iter().fold(*weight, |weight, it| it.morph(&target.name, weight, stage.shot.time))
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
        ..placing(recorder, stage, deformer)?
    })
}

fn moving(recorder: &mut Recorder, stage: &Stage, steps: &[Move]) -> Result<Vec<DeformJob>> {
    let (mut jobs, unmoved) = (Vec::with_capacity(steps.len()), recorder.upload(&[Mat4::IDENTITY])?);
    for steps in steps.chunk_by(|one, other| one.mover == other.mover) {
        let mover = &stage.looks.movers[steps[0].mover];
        let effect = recorder.upload(&mover.shading.words)?;
        for step in steps {
            let deformer = &stage.plan.deformers[step.deformer];
            let (bounds, middle) = (stage.thing(step.thing).bounds, stage.middle(deformer.object));
            let mut job = DeformJob {
                effect,
                middle: (bounds.center() - middle).as_vec3(),
                half_size: (bounds.size() / 2.0).as_vec3(),
                model_middle: middle.as_vec3(),
                reach: if mover.reach.is_some() { f32::MAX } else { stage.reach() as f32 },
                ..placing(recorder, stage, deformer)?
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
