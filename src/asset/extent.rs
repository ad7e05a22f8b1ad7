//! How far a model's deformed vertices reach over a whole clip.
//!
//! Runs of vertices have boxes that are cheap to move. Only a run whose box pokes out of what has been
//! found so far is deformed vertex by vertex, so the result is exact at each moment that is looked at.

use std::ops::Range;

use glam::{DAffine3, DVec3, Vec3};

use super::{Bounds, Mesh, Model, Pose, Routine};

/// Vertices in a run.
const RUN: usize = 256;
/// Boxes and vertices to move before settling for loose boxes, and for fewer moments.
const BUDGET: usize = 30_000_000;

impl Model {
    /// Where a vertex of a part is in `pose`, after morphing and skinning.
    pub fn posed_vertex(&self, pose: &Pose, part: usize, vertex: usize) -> DVec3 {
        let mesh = &self.meshes[self.parts[part].mesh];
        let offsets = mesh.targets.iter().zip(&pose.weights[part]).map(|(t, &w)| t.positions[vertex] * w);
        let point = (mesh.positions[vertex] + offsets.sum::<Vec3>()).as_dvec3();
        let Some(skin) = self.parts[part].skin else { return pose.parts[part].transform_point3(point) };
        let pulls = mesh.influences_of(vertex).iter().filter(|pull| pull.weight > 0.0);
        let (sum, total) = pulls.fold((DVec3::ZERO, 0.0), |(sum, total), pull| {
            let weight = f64::from(pull.weight);
            (sum + pose.joints[skin][pull.joint as usize].transform_point3(point) * weight, total + weight)
        });
        // Far from the origin, the rounding in the weights' sum would show.
        sum / total
    }

    /// A box round the deformed vertices while `clips` play: exact at rest, and with a margin of about 1% if
    /// they curve. Hidden parts count only if nothing ever shows.
    pub fn bounds(&self, clips: impl IntoIterator<Item = usize>) -> Bounds {
        self.bounds_in(&clips.into_iter().collect())
    }

    /// As [`Model::bounds`], through a whole routine.
    pub fn bounds_in(&self, routine: &Routine) -> Bounds {
        self.boxes(routine, 1, |_| 0)[0]
    }

    /// As [`Model::bounds`], for each part. One that never shows has an empty box.
    pub fn part_bounds(&self, clips: impl IntoIterator<Item = usize>) -> Vec<Bounds> {
        self.part_bounds_in(&clips.into_iter().collect())
    }

    /// As [`Model::part_bounds`], through a whole routine.
    pub fn part_bounds_in(&self, routine: &Routine) -> Vec<Bounds> {
        self.boxes(routine, self.parts.len(), |part| part)
    }

    /// `count` boxes, each round the parts for which `slot` gives its index.
    fn boxes(&self, routine: &Routine, count: usize, slot: fn(usize) -> usize) -> Vec<Bounds> {
        let shown = self.reach(routine, count, slot, false);
        if shown.iter().all(|it| it.is_empty()) { self.reach(routine, count, slot, true) } else { shown }
    }

    fn reach(
        &self,
        routine: &Routine,
        count: usize,
        slot: fn(usize) -> usize,
        hidden_too: bool,
    ) -> Vec<Bounds> {
        let runs: Vec<Vec<Run>> = self.meshes.iter().map(Run::split).collect();
        let wholes: Vec<Run> = self.meshes.iter().map(|mesh| Run::new(mesh, 0..drawn(mesh))).collect();
        let cost =
            1 + 4 * self.rig.nodes.len() + self.parts.iter().map(|p| wholes[p.mesh].cost()).sum::<usize>();
        let (moments, margin) = routine.moments(self, BUDGET / cost);
        let mut budget = BUDGET + self.meshes.iter().map(|mesh| mesh.positions.len()).sum::<usize>();
        let (mut boxes, mut moved) = (vec![Bounds::EMPTY; count], vec![false; count]);
        let mut first: Option<Pose> = None;
        for moment in moments {
            let pose = self.pose_at(&moment);
            for (index, part) in self.parts.iter().enumerate().filter(|it| hidden_too || pose.visible[it.0]) {
                let joints = part.skin.map(|skin| &pose.joints[skin][..]);
                if let Some(first) = &first {
                    let still = first.parts[index] == pose.parts[index]
                        && first.weights[index] == pose.weights[index];
                    if still && joints.is_none() && first.visible[index] {
                        continue;
                    }
                    moved[slot(index)] = true;
                }
                let all = &mut boxes[slot(index)];
                let reach = |run: &Run| run.reach(pose.parts[index], &pose.weights[index], joints);
                let whole = reach(&wholes[part.mesh]);
                if budget == 0 || all.contains(whole) {
                    *all = all.union(whole);
                    continue;
                }
                for run in &runs[part.mesh] {
                    budget = budget.saturating_sub(run.cost());
                    if !all.contains(reach(run)) {
                        budget = budget.saturating_sub(run.vertices.len());
                        let points =
                            run.vertices.clone().map(|vertex| self.posed_vertex(&pose, index, vertex));
                        *all = all.union(Bounds::around(points));
                    }
                }
            }
            first.get_or_insert(pose);
        }
        let margin = margin * boxes.iter().copied().fold(Bounds::EMPTY, Bounds::union).radius();
        boxes.into_iter().zip(moved).map(|(it, moved)| if moved { it.grown(margin) } else { it }).collect()
    }
}

/// How many vertices a mesh has before those that only its seams use, which are its neighbours'.
fn drawn(mesh: &Mesh) -> usize {
    let last = if mesh.seams.is_empty() { None } else { mesh.indices.iter().max() };
    last.map_or(mesh.positions.len(), |&last| last as usize + 1)
}

/// Consecutive vertices of a mesh, as boxes.
struct Run {
    vertices: Range<usize>,
    rest: Bounds,
    /// The offsets of each morph target.
    targets: Vec<Bounds>,
    /// The vertices that each joint pulls on.
    joints: Vec<(u32, Bounds)>,
}

impl Run {
    fn split(mesh: &Mesh) -> Vec<Self> {
        let count = drawn(mesh);
        (0..count).step_by(RUN).map(|start| Self::new(mesh, start..count.min(start + RUN))).collect()
    }

    fn new(mesh: &Mesh, vertices: Range<usize>) -> Self {
        let around = |points: &[Vec3]| Bounds::around(points[vertices.clone()].iter().map(|p| p.as_dvec3()));
        let mut joints = std::collections::BTreeMap::new();
        for vertex in vertices.clone().take(mesh.influences.len()) {
            for pull in mesh.influences_of(vertex).iter().filter(|pull| pull.weight > 0.0) {
                let bounds = joints.entry(pull.joint).or_insert(Bounds::EMPTY);
                *bounds = bounds.union(Bounds::around([mesh.positions[vertex].as_dvec3()]));
            }
        }
        Self {
            rest: around(&mesh.positions),
            targets: mesh.targets.iter().map(|target| around(&target.positions)).collect(),
            joints: joints.into_iter().collect(),
            vertices,
        }
    }

    fn cost(&self) -> usize {
        2 + self.targets.len() + self.joints.len()
    }

    /// A box that is sure to hold the run: a skinned vertex lies between the places its joints would put it.
    fn reach(&self, model_from_mesh: DAffine3, weights: &[f32], joints: Option<&[DAffine3]>) -> Bounds {
        let (mut low, mut high) = (DVec3::ZERO, DVec3::ZERO);
        for (target, &weight) in self.targets.iter().zip(weights) {
            let (a, b) = (target.min * f64::from(weight), target.max * f64::from(weight));
            (low, high) = (low + a.min(b), high + a.max(b));
        }
        let morphed = |rest: Bounds| Bounds { min: rest.min + low, max: rest.max + high };
        let Some(joints) = joints else { return morphed(self.rest).transformed(model_from_mesh) };
        let moved =
            self.joints.iter().map(|&(joint, rest)| morphed(rest).transformed(joints[joint as usize]));
        moved.fold(Bounds::EMPTY, Bounds::union)
    }
}
